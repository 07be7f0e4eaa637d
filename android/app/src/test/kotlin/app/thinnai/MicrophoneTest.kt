package app.thinnai

import android.Manifest
import android.content.pm.PackageManager
import app.thinnai.view.Input
import app.thinnai.view.ShellInput
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowAudioRecord

@RunWith(RobolectricTestRunner::class)
class MicrophoneTest {
    @get:Rule val phone = TestPhone()

    private val told = mutableListOf<ShellInput>()
    private lateinit var microphone: Microphone

    @Before
    fun start() {
        phone.launch { microphone = Microphone(it, MainThread(), told::add) }
    }

    @Suppress("DEPRECATION")
    private fun answer(result: Int) {
        val request = shadowOf(phone.activity).lastRequestedPermission
        assertEquals(listOf(Manifest.permission.RECORD_AUDIO), request.requestedPermissions.toList())
        phone.activity.onRequestPermissionsResult(request.requestCode, request.requestedPermissions, intArrayOf(result))
        phone.settle()
    }

    @Test
    fun theMicrophoneIsAskedForOnlyToRecordAndMayBeRefused() {
        assertNull(shadowOf(phone.activity).lastRequestedPermission)

        microphone.record(1000)
        answer(PackageManager.PERMISSION_DENIED)

        assertEquals(listOf(ShellInput(Input.MicrophoneRefused)), told)
    }

    @Test
    fun onceAllowedItRecordsForTheTimeAsked() {
        microphone.record(500)
        shadowOf(phone.activity).grantPermissions(Manifest.permission.RECORD_AUDIO)
        answer(PackageManager.PERMISSION_GRANTED)

        val recording = told.last().input as Input.Recorded
        assertEquals(recording.sampleRate.toInt(), recording.pcm.size)
        assertEquals(List(6) { 0f }, told.dropLast(1).map { it.microphoneLevel })
    }

    @Test
    fun itTellsItsLevelAndStopsEarlyWithWhatItHasHeard() {
        shadowOf(phone.activity).grantPermissions(Manifest.permission.RECORD_AUDIO)
        val halfAsLoudAsItCanBe = object : ShadowAudioRecord.AudioRecordSource {
            override fun readInByteArray(data: ByteArray, offset: Int, size: Int, isBlocking: Boolean): Int {
                data[offset + 1] = 0x40
                microphone.stop()
                return size
            }
        }
        ShadowAudioRecord.setSourceProvider { halfAsLoudAsItCanBe }

        microphone.record(40_000)
        phone.settle()

        assertEquals(listOf(0f, 0.5f), told.mapNotNull { it.microphoneLevel })
        assertEquals(8820, (told.last().input as Input.Recorded).pcm.size)
    }

    @Test
    fun aMicrophoneThatFailsIsNotCalledARefusal() {
        shadowOf(phone.activity).grantPermissions(Manifest.permission.RECORD_AUDIO)
        ShadowAudioRecord.setSourceProvider { throw IllegalStateException("another app holds the microphone") }

        microphone.record(500)
        phone.settle()

        assertEquals(
            listOf(ShellInput(Input.MicrophoneRefused, microphoneFailed = true)),
            told.filter { it.microphoneLevel == null },
        )
    }
}
