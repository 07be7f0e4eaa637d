package app.thinnai

import android.content.Intent
import android.os.HandlerThread
import android.os.Looper
import android.view.View
import android.view.ViewGroup
import android.view.accessibility.AccessibilityNodeInfo
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.node.RootForTest
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getAllSemanticsNodes
import androidx.compose.ui.semantics.getOrNull
import app.thinnai.view.Input
import app.thinnai.view.ShellFacts
import app.thinnai.view.ShellInput
import org.junit.Assert.assertTrue
import org.junit.rules.ExternalResource
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.shadows.ShadowChoreographer
import java.io.File
import java.time.Duration

/** Long frames, so that minutes of play pass quickly. */
private const val FRAME_MS = 50L

/** In the order in which they hand work on. */
private val AUDIO_THREADS = listOf("thinnai-synthesis", "thinnai-speech", "thinnai-sound")

/** The real Activity, on a phone whose clock moves only when a test waits. */
class TestPhone : ExternalResource() {
    private var running: ActivityController<MainActivity>? = null
    val controller get() = checkNotNull(running) { "the app is not running" }
    val activity: MainActivity get() = controller.get()
    internal val model get() = activity.model
    val screen get() = checkNotNull(model.shell.shown).screen
    val files: File get() = RuntimeEnvironment.getApplication().filesDir
    val hand = Hand { activity.dispatchTouchEvent(it) }

    /** The view that Compose draws in. */
    val view: View get() = (
        activity.findViewById<ViewGroup>(
            android.R.id.content,
        ).getChildAt(0) as ViewGroup
        ).getChildAt(0)

    override fun before() {
        AudioLog.calls.clear()
        FakeEngine.installed.clear()
        ShadowChoreographer.setPaused(true)
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(FRAME_MS))
    }

    override fun after() = quit()

    /** Starts the app, and answers its first question if it asks. */
    fun launch(intent: Intent? = null, language: String? = "en", onCreated: (MainActivity) -> Unit = {}) {
        running = Robolectric.buildActivity(MainActivity::class.java, intent).create()
        onCreated(activity)
        controller.start().postCreate(null).resume().visible().topActivityResumed(true)
        settle()
        if (language != null && screen.key == "language") press("language-$language")
    }

    /** Closes the app, and ends its process. */
    fun quit() {
        val closing = running ?: return
        running = null
        finishJobs()
        closing.close()
        pass(1000)
        AppModel.end()
        awaitTheThreadsEnd()
    }

    /** Ends the app with no warning: whatever it writes while it is being taken down is thrown away. */
    fun kill() {
        val disk = files.walk().filter {
            it.isFile
        }.mapNotNull { runCatching { it to it.readBytes() }.getOrNull() }.toList()
        quit()
        files.deleteRecursively()
        for ((file, bytes) in disk) file.apply { parentFile?.mkdirs() }.writeBytes(bytes)
    }

    fun recreate() {
        // Robolectric waits inside this call for the new window's first frame.
        ShadowChoreographer.setPaused(false)
        controller.recreate()
        ShadowChoreographer.setPaused(true)
        settle()
    }

    /** Goes to another app and comes back, by when everything is on disk. */
    fun leaveAndReturn() {
        controller.pause().stop().restart().resume()
        settle()
    }

    /** A frame at a time, since Robolectric gives only one frame for each move of its clock. */
    fun pass(ms: Long) = repeat(((ms + FRAME_MS - 1) / FRAME_MS).toInt()) {
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(FRAME_MS))
        // Compose lays out as it draws, and Robolectric draws only for a screenshot.
        if (running != null) (view as RootForTest).measureAndLayoutForTest()
    }

    /** Moves the clock with no frames on the way, for a table at rest. */
    fun jump(ms: Long) = shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(ms))

    fun finishJobs() {
        threads(MainThread.WORKER).forEach(Thread::join)
        AUDIO_THREADS.forEach(::finishWorkOn)
    }

    fun finishWorkOn(thread: String) = threads(thread).forEach { shadowOf((it as HandlerThread).looper).idle() }

    fun awaitTheThreadsEnd() = AUDIO_THREADS.flatMap(::threads).forEach(Thread::join)

    private fun threads(name: String) = Thread.getAllStackTraces().keys.filter { it.name == name }

    /** Long enough for a transition, and for pictures that are ordered only once others have come. */
    fun settle() {
        repeat(3) {
            pass(2 * FRAME_MS)
            finishJobs()
        }
        pass(300)
    }

    fun waitUntil(what: String, isSo: () -> Boolean) {
        repeat(1000) { if (isSo()) return else settle() }
        throw AssertionError("$what never happened; the screen shows ${texts()}")
    }

    /** What a screen reader can reach. */
    fun nodes() = (view as RootForTest).semanticsOwner.getAllSemanticsNodes(mergingEnabled = true)

    fun texts() = nodes().map { it.label }.filter { it.isNotEmpty() }

    fun shown(tag: String) = nodes().firstOrNull { it.tag == tag }

    /** Scrolls the page or sheet by [pixels], and says whether it could. */
    fun scroll(pixels: Float): Boolean {
        val list = nodes().lastOrNull { SemanticsProperties.VerticalScrollAxisRange in it.config } ?: return false
        val range = list.config[SemanticsProperties.VerticalScrollAxisRange]
        val before = range.value()
        list.config[SemanticsActions.ScrollBy].action?.invoke(0f, pixels)
        pass(800)
        return range.value() != before
    }

    /** Finds a node, scrolling until its middle is in view. */
    fun node(tag: String): SemanticsNode {
        fun inView() = shown(tag)?.takeIf { it.boundsInRoot.height >= minOf(it.size.height * 0.6f, 200f) }
        for (step in listOf(300f, -300f)) {
            do inView()?.let { return it } while (scroll(step))
        }
        throw AssertionError("nothing is tagged $tag on ${screen.key}, which has ${nodes().mapNotNull { it.tag }}")
    }

    fun centre(tag: String): Offset = node(tag).boundsInRoot.center

    /** Touches each in turn, with a finger. */
    fun press(vararg tags: String) = tags.forEach { tag ->
        hand.stroke(listOf(centre(tag)))
        settle()
    }

    /** With no time between them, and so with the guard against double taps off. */
    fun atOnce(vararg tags: String) = tags.forEach { model.shell.tell(ShellInput(Input.Press(it), ShellFacts())) }

    fun drag(vararg tags: String) {
        hand.stroke(tags.map(::centre))
        settle()
    }

    /** Double-taps as TalkBack does, which fails on a node that Android's accessibility tree lacks. */
    fun activate(node: SemanticsNode) {
        val done = view.accessibilityNodeProvider.performAction(node.id, AccessibilityNodeInfo.ACTION_CLICK, null)
        assertTrue("a screen reader cannot activate ${node.tag} (${node.label})", done)
        pass(2 * FRAME_MS)
    }

    fun back() {
        activity.onBackPressedDispatcher.onBackPressed()
        settle()
    }
}

val SemanticsNode.tag get() = config.getOrNull(SemanticsProperties.TestTag)

val SemanticsNode.label: String
    get() {
        val description = config.getOrNull(SemanticsProperties.ContentDescription).orEmpty()
        return (description + config.getOrNull(SemanticsProperties.Text).orEmpty()).joinToString(" ").trim()
    }

val SemanticsNode.action get() = config.getOrNull(SemanticsActions.OnClick)
