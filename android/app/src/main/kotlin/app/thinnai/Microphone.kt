package app.thinnai

import android.Manifest
import android.content.pm.PackageManager
import android.media.AudioFormat
import android.media.AudioRecord
import android.media.MediaRecorder
import androidx.activity.ComponentActivity
import androidx.activity.result.contract.ActivityResultContracts
import androidx.annotation.RequiresPermission
import androidx.lifecycle.lifecycleScope
import androidx.lifecycle.withResumed
import app.thinnai.ui.attempt
import app.thinnai.view.Input
import app.thinnai.view.ShellInput
import kotlinx.coroutines.launch
import java.nio.ByteBuffer
import java.nio.ByteOrder
import kotlin.math.abs

/** The one rate that every phone can record at. */
private const val SAMPLE_RATE = 44_100

/** A tenth of a second, after which the level is told. */
private const val LEVEL_BYTES = SAMPLE_RATE / 10 * Short.SIZE_BYTES

/** Records for a set time. This is the only place where the microphone is asked for. */
internal class Microphone(
    private val activity: ComponentActivity,
    private val scheduler: MainThread,
    private val tell: (ShellInput) -> Unit,
) {
    private class Take {
        @Volatile var isStopped = false
    }

    private var wantedMs = 0

    @Volatile private var latest: Take? = null
    private val ask = activity.registerForActivityResult(ActivityResultContracts.RequestPermission()) { granted ->
        // The answer arrives while the system's question still covers the app.
        activity.lifecycleScope.launch {
            activity.withResumed {
                if (granted && wantedMs > 0) record(wantedMs) else tell(noRecording(isAllowed = granted))
            }
        }
    }

    /** Rust takes any answer for its latest request, so an earlier one is dropped. */
    fun record(ms: Int) {
        stop()
        latest = null
        if (activity.checkSelfPermission(Manifest.permission.RECORD_AUDIO) != PackageManager.PERMISSION_GRANTED) {
            wantedMs = ms
            return ask.launch(Manifest.permission.RECORD_AUDIO)
        }
        val take = Take().also { latest = it }
        var pcm: ByteArray? = null
        scheduler.inBackground(
            work = { pcm = attempt { listen(ms, take) } },
            then = {
                val heard = pcm?.let { ShellInput(Input.Recorded(it, SAMPLE_RATE.toUInt())) }
                if (take === latest) tell(heard ?: noRecording(isAllowed = true))
            },
        )
    }

    /** The answer then holds what has been heard so far. */
    fun stop() {
        latest?.isStopped = true
    }

    private fun tellLevel(level: Float, take: Take) = scheduler.soon {
        if (take === latest) tell(ShellInput(Input.Wake, microphoneLevel = level))
    }

    private fun noRecording(isAllowed: Boolean) = ShellInput(Input.MicrophoneRefused, microphoneFailed = isAllowed)

    @RequiresPermission(Manifest.permission.RECORD_AUDIO)
    private fun listen(ms: Int, take: Take): ByteArray {
        val pcm = ByteArray((SAMPLE_RATE.toLong() * ms / 1000).toInt() * Short.SIZE_BYTES)
        val recorder = AudioRecord(
            MediaRecorder.AudioSource.MIC,
            SAMPLE_RATE,
            AudioFormat.CHANNEL_IN_MONO,
            AudioFormat.ENCODING_PCM_16BIT,
            SAMPLE_RATE * Short.SIZE_BYTES,
        )
        try {
            recorder.startRecording()
            tellLevel(0f, take)
            var filled = 0
            while (filled < pcm.size && !take.isStopped) {
                val count = recorder.read(pcm, filled, minOf(LEVEL_BYTES, pcm.size - filled))
                check(count > 0) { "the microphone stopped, with code $count" }
                tellLevel(loudest(pcm, filled, count), take)
                filled += count
            }
            return pcm.copyOf(filled)
        } finally {
            recorder.release()
        }
    }
}

/** From 0 to 1. */
private fun loudest(pcm: ByteArray, start: Int, bytes: Int): Float {
    val samples = ByteBuffer.wrap(pcm, start, bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer()
    return ((0 until samples.limit()).maxOfOrNull { abs(samples[it].toInt()) } ?: 0) / 32_768f
}
