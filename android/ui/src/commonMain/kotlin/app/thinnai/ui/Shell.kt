package app.thinnai.ui

import androidx.compose.runtime.Immutable
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import app.thinnai.ffi.ThinnaiInterface
import app.thinnai.ui.net.LocalNetwork
import app.thinnai.ui.net.Sockets
import app.thinnai.ui.paint.Album
import app.thinnai.ui.paint.PagePicture
import app.thinnai.ui.table.Stage
import app.thinnai.view.Cue
import app.thinnai.view.Device
import app.thinnai.view.Effect
import app.thinnai.view.Input
import app.thinnai.view.Panes
import app.thinnai.view.Screen
import app.thinnai.view.ShellFacts
import app.thinnai.view.ShellInput
import app.thinnai.view.ShellRequest
import app.thinnai.view.ShellUpdate
import java.util.logging.Level
import java.util.logging.Logger

/** A screen with its pictures, which it keeps while it slides away. */
@Immutable
data class Shown(val screen: Screen, val pictures: Map<UInt, PagePicture>, val panes: Panes = Panes())

/** Passes inputs to Rust and holds what it answered. It outlives any one window. Use it on the UI thread. */
@Stable
class Shell(
    private val rust: ThinnaiInterface,
    private val scheduler: Scheduler,
    localNetwork: LocalNetwork = LocalNetwork(),
    private val watcher: Watcher? = null,
) {
    var shown: Shown? by mutableStateOf(null)
        private set
    val stage = Stage(scheduler)
    internal val album = Album(scheduler, rust::picture)
    val sockets: Sockets =
        Sockets(scheduler, localNetwork) { news -> tell(ShellInput(Input.Wake, sockets = listOf(news))) }

    private var phone: Phone? = null
    private var device: Device? = null
    private var facts: ShellFacts? = null
    private val waiting = ArrayDeque<ShellInput>()
    private var busy = false
    private var wake: Alarm? = null
    private val dueCues = mutableSetOf<Alarm>()

    /** Those who wait for a check of the linked games to end. */
    private val checks = mutableListOf<() -> Unit>()

    /** A window has come. Inputs wait until it has been measured and [describe]d. */
    fun connect(phone: Phone) {
        this.phone = phone
        device = null
    }

    fun disconnect() {
        phone = null
        device = null
        wake?.cancel()
        dropCues()
        if (sockets.isInUse) checkLinks {}
    }

    /** Reads and sends what the linked games have waiting, even with no window, and then closes their sockets. */
    fun checkLinks(then: () -> Unit) {
        checks += then
        tell(ShellInput(Input.Wake, checksLinks = true))
    }

    fun describe(now: Device, facts: ShellFacts) {
        if ((now == device && facts == this.facts) || phone == null) return
        if (device == null) {
            waiting.addFirst(ShellInput(Input.Attached(now), facts))
        } else {
            waiting.addLast(ShellInput(Input.Changed(now), facts))
        }
        device = now
        this.facts = facts
        drain()
    }

    fun send(input: Input): Unit = tell(ShellInput(input))

    fun tell(input: ShellInput) {
        waiting.addLast(input)
        drain()
    }

    /** An effect may answer at once, and its answer must not overtake the rest of the update. */
    private fun drain() {
        if (busy) return
        busy = true
        try {
            while (true) exchange(waiting.firstOrNull(::isDue)?.also(waiting::remove) ?: break)
        } finally {
            busy = false
        }
    }

    /** What a person did or sent waits for a window. A check needs only the clock, the jobs and the sockets. */
    private fun isDue(next: ShellInput): Boolean = device != null ||
        next.sockets.isNotEmpty() ||
        (checks.isNotEmpty() && (next.input is Input.Wake || next.input is Input.JobDone))

    private fun exchange(input: ShellInput) {
        // Rust recovers from a panic by itself, and throws only if it cannot even start again.
        attempt { rust.exchange(input, scheduler.now().toULong()) }?.let(::apply)
    }

    private fun apply(reply: ShellUpdate) {
        val update = reply.update
        update.screen?.let { screen ->
            val kept = shown?.pictures.orEmpty().filterKeys(screen.illustrations.toSet()::contains)
            val new = update.illustrations.map(::PagePicture) + reply.pictures.map(::PagePicture)
            shown = Shown(screen, kept + new.associateBy(PagePicture::id), reply.panes ?: Panes())
        }
        update.scene?.let(stage::apply)
        for (effect in update.effects) {
            if (effect is Effect.Hush) dropCues()
            phone?.perform(effect)
        }
        reply.sockets.forEach(sockets::carryOut)
        reply.requests.forEach(::serve)
        update.cues.forEachIndexed { index, cue -> schedule(cue, reply.takes.getOrNull(index)?.toInt() ?: 0) }
        for (job in update.jobs) {
            scheduler.inBackground({ attempt { rust.work(job) } }, then = { send(Input.JobDone(job)) })
        }
        wake?.cancel()
        wake = update.wakeAtMs?.let { scheduler.at(it.toLong()) { send(Input.Wake) } }
    }

    private fun serve(request: ShellRequest) {
        when (request.kind) {
            "save-file" -> phone?.saveFile(request.argument)

            "ask-to-notify" -> attempt { phone?.askToNotify() }

            "watch-links" -> attempt { watcher?.watch(request.argument.toBoolean()) }

            "notify" -> request.argument.split('\n', limit = 2).let { attempt { watcher?.notify(it[0], it[1]) } }

            "links-checked" -> checks.toList().also { checks.clear() }.forEach { it() }

            "stop-recording" -> phone?.stopRecording()

            "fetch-speech" -> request.argument.let {
                phone?.fetchSpeech(it.substringBefore(' '), it.substringAfter(' '))
            }

            "count-frames" -> stage.timeFrames(request.argument.toLong()) {
                tell(ShellInput(Input.Wake, framesMs = it))
            }
        }
    }

    private fun schedule(cue: Cue, take: Int) {
        if (cue.atMs.toLong() <= scheduler.now()) {
            phone?.play(cue, take)
            return
        }
        lateinit var alarm: Alarm
        alarm = scheduler.at(cue.atMs.toLong()) {
            dueCues -= alarm
            phone?.play(cue, take)
        }
        dueCues += alarm
    }

    private fun dropCues() {
        dueCues.forEach(Alarm::cancel)
        dueCues.clear()
    }
}

/** Runs what must not take a game down with it. A failure is logged (to logcat on a phone) and gives null. */
fun <T> attempt(work: () -> T): T? = try {
    work()
} catch (failure: Exception) {
    Logger.getLogger("thinnai").log(Level.WARNING, failure.message, failure)
    null
}
