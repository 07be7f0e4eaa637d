package app.thinnai

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.Path
import android.graphics.Rect
import androidx.activity.compose.setContent
import androidx.compose.runtime.Recomposer
import androidx.compose.ui.platform.findViewTreeCompositionContext
import androidx.core.graphics.createBitmap
import app.thinnai.ffi.ThinnaiInterface
import app.thinnai.ffi.gameIds
import app.thinnai.ui.Phone
import app.thinnai.ui.Shell
import app.thinnai.ui.ThinnaiApp
import app.thinnai.view.Art
import app.thinnai.view.Cue
import app.thinnai.view.Effect
import app.thinnai.view.Figure
import app.thinnai.view.ShellInput
import app.thinnai.view.ShellUpdate
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import java.util.concurrent.ConcurrentHashMap

/** What a frame asks of Android. */
private class Tally(size: Bitmap) : Canvas(size) {
    var paths = 0
    var layers = 0
    val bitmaps = mutableSetOf<Bitmap>()

    override fun drawPath(path: Path, paint: Paint) {
        paths++
    }

    @Deprecated("Compose still calls it")
    override fun saveLayer(left: Float, top: Float, right: Float, bottom: Float, paint: Paint?, flags: Int): Int {
        layers++
        return save()
    }

    override fun drawBitmap(bitmap: Bitmap, left: Float, top: Float, paint: Paint?) {
        bitmaps += bitmap
    }

    override fun drawBitmap(bitmap: Bitmap, from: Rect?, to: Rect, paint: Paint?) {
        bitmaps += bitmap
    }
}

/** Notes the threads that fetch a page's pictures, and that read the figures of a table's boards. */
private class Watched(private val rust: ThinnaiInterface) : ThinnaiInterface by rust {
    val fetchers: MutableSet<String> = ConcurrentHashMap.newKeySet()
    val bakers: MutableSet<String> = ConcurrentHashMap.newKeySet()

    override fun picture(id: UInt) = rust.picture(id).also { fetchers += Thread.currentThread().name }

    override fun exchange(input: ShellInput, nowMs: ULong): ShellUpdate {
        val reply = rust.exchange(input, nowMs)
        val scene = reply.update.scene?.run { copy(art = art.map { if (it.still) watch(it) else it }) }
        return reply.copy(update = reply.update.copy(scene = scene))
    }

    private fun watch(art: Art) = art.copy(
        figures = object : AbstractList<Figure>() {
            override val size = art.figures.size

            override fun get(index: Int) = art.figures[index].also { bakers += Thread.currentThread().name }
        },
    )
}

private object Mute : Phone {
    override fun perform(effect: Effect) = Unit

    override fun play(cue: Cue) = Unit
}

@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w412dp-h915dp-port-420dpi")
class PaintingTest {
    @get:Rule val phone = TestPhone()

    private fun frame() = Tally(createBitmap(1, 1)).also(phone.view::draw)

    private val isMoving
        get() = with(phone.model) { shell.stage.sprites.any { it.keyframes.last().atMs.toLong() > scheduler.now() } }

    @Test
    fun seedsInFlightNeedNoPathAndNoLayer(): Unit = with(phone) {
        launch()
        startPallanguzhi("seat-0", "seat-0-sow-for-me")
        hand.stroke(listOf(centre("pit:a1")))

        val frames = (1..60).mapNotNull {
            pass(50)
            // New art, such as the hand, is paths until it is baked, and one bake may be waiting for another.
            repeat(2) {
                finishJobs()
                jump(0)
            }
            if (isMoving) frame() else null
        }

        assertTrue("only ${frames.size} frames moved", frames.size >= 30)
        assertTrue(frames.all { it.bitmaps.size > 3 })
        assertEquals(setOf(0 to 0), frames.map { it.paths to it.layers }.toSet())
    }

    @Test
    @Config(qualifiers = "w412dp-h915dp-port-560dpi")
    fun everyTablesBitmapsStayUnder24MbOnTheSharpestPhone(): Unit = with(phone) {
        launch()
        for (game in gameIds()) {
            atOnce("find", "game-$game", "start")
            settle()
            val bytes = frame().bitmaps.sumOf(Bitmap::getByteCount)
            assertTrue("$game has $bytes bytes", screen.page == null && bytes in 1_000_000..24_000_000)
            atOnce("menu", "home")
        }
    }

    @Test
    fun aTableAtRestAsksForNoFrames(): Unit = with(phone) {
        launch()
        startPallanguzhi()
        val compose = view.findViewTreeCompositionContext() as Recomposer
        drag("pit:a1", "pit:a2")
        hand.stroke(listOf(centre("pit:a3")))
        pass(100)
        assertTrue(compose.hasPendingWork)

        pass(5000)

        assertFalse(compose.hasPendingWork)
    }

    @Test
    fun picturesAreFetchedAndBoardsAreBakedOffTheUiThread(): Unit = with(phone) {
        launch()
        val rust = Watched(model.rust)
        val shell = Shell(rust, model.scheduler).apply { connect(Mute) }
        activity.setContent { ThinnaiApp(shell) }
        do settle() while (scroll(1500f))
        startPallanguzhi()

        assertTrue(frame().bitmaps.isNotEmpty())
        assertEquals(listOf(setOf(MainThread.WORKER), setOf(MainThread.WORKER)), listOf(rust.fetchers, rust.bakers))
    }
}
