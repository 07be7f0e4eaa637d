package app.thinnai

import android.media.AudioAttributes
import android.media.SoundPool
import app.thinnai.view.CueKind
import java.io.File
import kotlin.random.Random

private const val STREAMS = 6

/** What nearly every phone mixes at. Any other rate is resampled, and misses the path with the least delay. */
private const val SAMPLE_RATE = 48_000u

/** The cues' sounds, which Rust synthesises. Only the media volume silences them, as with any game. */
internal class Sounds(folder: File, private val worker: Worker, synthesise: (CueKind, UInt) -> List<ByteArray>) {
    private val pool by lazy { soundPool(STREAMS, AudioAttributes.CONTENT_TYPE_SONIFICATION) }
    private val samples = HashMap<CueKind, List<Int>>()
    private val playing = ArrayDeque<Int>()

    init {
        for (kind in CueKind.entries) {
            worker.post {
                // SoundPool reads only from files.
                samples[kind] = synthesise(kind, SAMPLE_RATE).mapIndexed { take, wav ->
                    pool.load(File(folder, "cue-${kind.name}-$take.wav").apply { writeBytes(wav) }.path, 1)
                }
            }
        }
    }

    fun play(kind: CueKind, take: Int) = worker.post {
        // No two seeds sound quite alike.
        val pitch = if (kind == CueKind.DROP) 0.94f + Random.nextFloat() * 0.12f else 1f
        playing += pool.play(samples[kind]?.getOrNull(take) ?: return@post, 1f, 1f, 1, 0, pitch)
        if (playing.size > STREAMS) playing.removeFirst()
    }

    fun stop() = worker.post {
        playing.forEach(pool::stop)
        playing.clear()
    }
}

internal fun soundPool(streams: Int, content: Int): SoundPool {
    val attributes = AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).setContentType(content).build()
    return SoundPool.Builder().setMaxStreams(streams).setAudioAttributes(attributes).build()
}
