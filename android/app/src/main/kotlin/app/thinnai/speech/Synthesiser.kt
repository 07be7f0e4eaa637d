package app.thinnai.speech

import android.content.Context
import android.speech.tts.Voice
import app.thinnai.Worker
import app.thinnai.ui.attempt
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.android.asCoroutineDispatcher
import kotlinx.coroutines.launch
import kotlinx.coroutines.yield
import java.io.File
import java.util.UUID

/** The second try has a new connection, which revives an engine that had died. */
private const val TRIES = 2

/** A voice that fails this many phrases in a row is given up until the app is next opened. */
private const val MOST_FAILURES = 2

/** Turns phrases into clips on disk, each with the first engine that can. Call it on [worker], where it answers. */
internal class Synthesiser(
    private val context: Context,
    worker: Worker,
    private val onVoices: OnVoices,
    private val onClip: (Phrase, File) -> Unit,
) {
    private class Speaker(val language: String, val engine: Engine, val voice: Voice, val manner: List<String?>) {
        var failures = 0
    }

    private val scope = CoroutineScope(worker.handler.asCoroutineDispatcher())
    private val files by lazy { ClipFiles(File(context.cacheDir, "speech")) }
    private var speakers: List<Speaker>? = null

    /** Each language's engine and voice. They are used only to [fetch], which a grown-up has asked for. */
    private var online = emptyMap<String, Pair<String, Voice>>()
    private var searching: Job? = null
    private var making: Job? = null

    // An engine's own queue cannot be jumped, so it is given one phrase at a time.
    private val queue = ArrayDeque<Phrase>()

    /** The voices found last time go on speaking meanwhile. */
    fun connect() {
        searching?.cancel()
        searching = scope.launch {
            val found = findSpeakers()
            stopMaking()
            use(found)
            startMaking()
        }
    }

    fun disconnect() {
        searching?.cancel()
        stopMaking()
    }

    fun makeLater(phrases: List<Phrase>) {
        queue += phrases.filterNot(queue::contains)
        startMaking()
    }

    fun makeNext(phrase: Phrase) {
        queue.remove(phrase)
        queue.addFirst(phrase)
        startMaking()
    }

    /** It has a connection of its own, so that no other phrase can be sent to the network by mistake. */
    fun fetch(phrase: Phrase, then: (ByteArray) -> Unit) {
        val (name, voice) = online[phrase.language] ?: return then(ByteArray(0))
        scope.launch {
            val engine = Engine(context, name)
            val file = File(context.cacheDir, "fetched-${UUID.randomUUID()}.wav")
            val isWritten = engine.synthesise(phrase.text, voice, file)
            engine.close()
            val wav = if (isWritten) attempt { withoutSilence(file.readBytes()) } else null
            file.delete()
            then(wav ?: ByteArray(0))
        }
    }

    private suspend fun findSpeakers(): List<Speaker> {
        val engines = attempt { engineNames(context) }.orEmpty().map { Engine(context, it) }
        val manner = attempt { mannerOfSpeech(context) }.orEmpty()
        var inUse = emptyList<Engine>()
        val fetchable = mutableMapOf<String, Pair<String, Voice>>()
        try {
            val found = engines.flatMap { engine ->
                val voices = engine.voices()
                for ((language, voice) in attempt { bestOnline(voices) }.orEmpty()) {
                    fetchable.getOrPut(language) { engine.name to voice }
                }
                attempt { bestOffline(voices) }.orEmpty().map { Speaker(it.key, engine, it.value, manner) }
            }
            online = fetchable
            inUse = found.distinctBy { it.language }.map { it.engine }
            return found
        } finally {
            engines.filterNot(inUse::contains).forEach(Engine::close)
        }
    }

    private fun use(found: List<Speaker>) {
        speakers = found
        onVoices(found.map { it.language }.distinct(), online.keys.toList())
    }

    private fun startMaking() {
        if (speakers == null || making?.isActive == true) return
        making = scope.launch {
            while (queue.isNotEmpty()) {
                // It stays in the queue until it is done, in case this is stopped.
                val phrase = queue.first()
                make(phrase)?.let { onClip(phrase, it) }
                queue.remove(phrase)
                // Lets a word that is wanted now come in.
                yield()
            }
        }
    }

    private fun stopMaking() {
        making?.cancel()
        speakers?.forEach { it.engine.close() }
    }

    private suspend fun make(phrase: Phrase): File? {
        for (speaker in speakers.orEmpty().filter { it.language == phrase.language.substringBefore('-') }) {
            val name = listOf(speaker.engine.name, speaker.voice.name, speaker.manner, phrase.text).toString()
            val clip = files.find(name) ?: synthesise(speaker, phrase.text, name)
            if (clip != null) return clip
        }
        return null
    }

    private suspend fun synthesise(speaker: Speaker, text: String, name: String): File? {
        repeat(TRIES) {
            val draft = files.draft()
            val isWritten = speaker.engine.synthesise(text, speaker.voice, draft)
            val clip = if (isWritten) attempt { files.keep(name, draft) } else null
            if (clip != null) {
                speaker.failures = 0
                return clip
            }
        }
        speaker.failures++
        if (speaker.failures == MOST_FAILURES) use(speakers.orEmpty() - speaker)
        return null
    }
}
