package app.thinnai.ui

import app.thinnai.view.Cue
import app.thinnai.view.Effect

/** What only the platform can do. */
interface Phone {
    fun perform(effect: Effect)

    /** Sounds the cue and lets it be felt, now. */
    fun play(cue: Cue)

    /** The same, with one of the takes of its sound. A phone that keeps only the first need not override it. */
    fun play(cue: Cue, take: Int): Unit = play(cue)

    /** Ends a recording early. It is still answered, with what was heard. */
    fun stopRecording(): Unit = Unit

    /** Only a phone that has told of online voices is asked to. It answers with `fetchedSpeech`. */
    fun fetchSpeech(language: String, text: String): Unit = Unit

    /** Only a phone whose facts say that it saves files is asked to. It answers with `fileSaved`. */
    fun saveFile(path: String): Unit = Unit

    /** Asks for leave to notify, where that is needed. */
    fun askToNotify(): Unit = Unit
}

/** What the system does for linked games while the app has no window. */
interface Watcher {
    fun watch(isWanted: Boolean)

    fun notify(title: String, text: String)
}

/** The platform's clock and threads. Everything but the work of [inBackground] runs on the UI thread. */
interface Scheduler {
    /** Milliseconds on a monotonic clock. */
    fun now(): Long

    fun at(time: Long, action: () -> Unit): Alarm

    /** May be called from any thread. Actions run in the order in which they were given. */
    fun soon(action: () -> Unit) {
        at(now(), action)
    }

    fun inBackground(work: () -> Unit, then: () -> Unit)
}

fun interface Alarm {
    fun cancel()
}
