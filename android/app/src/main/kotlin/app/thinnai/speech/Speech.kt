package app.thinnai.speech

import android.app.Application
import app.thinnai.Worker
import java.io.File

internal data class Phrase(val language: String, val text: String)

internal typealias OnVoices = (offline: List<String>, online: List<String>) -> Unit

/** A number can be recorded again under the same name. */
private data class Recording(val file: File, val modified: Long = file.lastModified())

/**
 * Says phrases and recordings. A phrase is synthesised to a clip and played from there, because an engine takes
 * too long to start for a word to land with its seed. Clips are played on one thread and made on another, so a
 * slow engine delays no word that is ready. [onVoices] is told, on the second, which languages can be spoken and
 * which can be fetched.
 */
internal class Speech(private val application: Application, onVoices: OnVoices) {
    private val player = Worker("thinnai-speech")
    private val maker = Worker("thinnai-synthesis")
    private val clips by lazy { Clips() }
    private val synthesiser = Synthesiser(application, maker, onVoices) { phrase, file ->
        player.post { clips.load(phrase, file) }
    }

    /** Asks the engines afresh: one may have died, or gained a voice, while the app was away. */
    fun connect() = maker.post(synthesiser::connect)

    /** Lets the engines' processes end. */
    fun disconnect() = maker.post(synthesiser::disconnect)

    fun prepare(language: String, phrases: List<String>) {
        player.post { loadRecordings(File(application.filesDir, "voice/$language")) }
        maker.post { synthesiser.makeLater(phrases.map { Phrase(language, it) }) }
    }

    fun speak(language: String, text: String) {
        val phrase = Phrase(language, text)
        player.post { clips.play(phrase) }
        maker.post { synthesiser.makeNext(phrase) }
    }

    /** Has an online voice say a phrase. [then] gets its WAV file, or nothing at all, on another thread. */
    fun fetch(language: String, text: String, then: (ByteArray) -> Unit) = maker.post {
        synthesiser.fetch(Phrase(language, text), then)
    }

    fun play(file: File) = player.post {
        val recording = Recording(file)
        clips.play(recording)
        // With no voice on the phone nothing is prepared, so the first number brings the rest.
        if (recording !in clips) {
            clips.load(recording, file)
            file.parentFile?.let(::loadRecordings)
        }
    }

    fun stop() = player.post { clips.stop() }

    fun release() {
        disconnect()
        maker.quit()
        player.quit()
    }

    private fun loadRecordings(folder: File) {
        for (file in folder.listFiles { it.extension == "wav" }.orEmpty()) clips.load(Recording(file), file)
    }
}
