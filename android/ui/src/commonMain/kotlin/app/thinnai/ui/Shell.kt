package app.thinnai.ui

import androidx.compose.runtime.Immutable
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import app.thinnai.ffi.ThinnaiInterface
import app.thinnai.ui.paint.Album
import app.thinnai.ui.paint.PagePicture
import app.thinnai.ui.table.Stage
import app.thinnai.view.Cue
import app.thinnai.view.Device
import app.thinnai.view.Effect
import app.thinnai.view.Input
import app.thinnai.view.Screen
import app.thinnai.view.ShellFacts
import app.thinnai.view.ShellInput
import app.thinnai.view.ShellRequest
import app.thinnai.view.ShellUpdate
import java.util.logging.Level
import java.util.logging.Logger

/** A screen with its pictures, which it keeps while it slides away. */
@Immutable
data class Shown(val screen: Screen, val pictures: Map<UInt, PagePicture>)

/** Passes inputs to Rust and holds what it answered. It outlives any one window. Use it on the UI thread. */
@Stable
class Shell(private val rust: ThinnaiInterface, private val scheduler: Scheduler) {
    var shown: Shown? by mutableStateOf(null)
        private set
    val stage = Stage(scheduler)
    internal val album = Album(scheduler, rust::picture)

    private var phone: Phone? = null
    private var device: Device? = null
    private var facts: ShellFacts? = null
    private val waiting = ArrayDeque<ShellInput>()
    private var busy = false
    private var wake: Alarm? = null
    private val dueCues = mutableSetOf<Alarm>()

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
            while (device != null) exchange(waiting.removeFirstOrNull() ?: break)
        } finally {
            busy = false
        }
    }

    private fun exchange(input: ShellInput) {
        // Rust recovers from a panic by itself, and throws only if it cannot even start again.
        attempt { rust.exchange(input, scheduler.now().toULong()) }?.let(::apply)
    }

    private fun apply(reply: ShellUpdate) {
        val update = reply.update
        update.screen?.let { screen ->
            val kept = shown?.pictures.orEmpty().filterKeys(screen.illustrations.toSet()::contains)
            val new = update.illustrations.map(::PagePicture) + reply.pictures.map(::PagePicture)
            shown = Shown(screen, kept + new.associateBy(PagePicture::id))
        }
        update.scene?.let(stage::apply)
        for (effect in update.effects) {
            if (effect is Effect.Hush) dropCues()
            phone?.perform(effect)
        }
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
