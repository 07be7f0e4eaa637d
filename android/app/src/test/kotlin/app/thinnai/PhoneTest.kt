package app.thinnai

import android.app.LocaleManager
import android.graphics.Canvas
import android.graphics.Color
import android.media.AudioAttributes
import android.media.AudioManager
import android.os.LocaleList
import android.os.Vibrator
import android.provider.Settings
import android.view.HapticFeedbackConstants
import android.view.View
import androidx.compose.ui.unit.round
import androidx.core.graphics.createBitmap
import androidx.core.graphics.get
import app.thinnai.view.CueKind
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Assert.assertSame
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowVibrator

/** What only a phone has. */
@RunWith(RobolectricTestRunner::class)
class PhoneTest {
    @get:Rule val phone = TestPhone()

    private val audio get() = phone.activity.getSystemService(AudioManager::class.java)
    private val vibrator get() = shadowOf(phone.activity.getSystemService(Vibrator::class.java))

    private fun timesHeard(kind: CueKind): Int {
        phone.finishJobs()
        return AudioLog.files("play").count { it.name.startsWith("cue-$kind-") }
    }

    /** The system's constant, or the rhythm played in its place. */
    private fun feelOf(kind: CueKind): Any? {
        val view = View(phone.activity)
        ShadowVibrator.reset()
        Haptics(view, phone.model.soundThread).play(kind)
        phone.finishJobs()
        return shadowOf(view).lastHapticFeedbackPerformed().takeIf { it >= 0 } ?: vibrator.pattern?.toList()
    }

    private fun lastFelt() = shadowOf(phone.activity.window.decorView).lastHapticFeedbackPerformed()

    @Test
    fun everyCueHasItsOwnFeel() {
        phone.launch()
        val feels = CueKind.entries.map { checkNotNull(feelOf(it)) { "$it is not felt" } }
        assertEquals(feels.distinct(), feels)
    }

    @Test
    fun aDropIsAFullClickAndACaptureARhythm() {
        phone.launch()
        assertEquals(HapticFeedbackConstants.VIRTUAL_KEY, feelOf(CueKind.DROP))
        assertTrue(feelOf(CueKind.CAPTURE) is List<*>)
    }

    @Test
    fun aFastSwipeOverFourPitsLiftsOnceAndClacksFourTimes(): Unit = with(phone) {
        launch()
        startPallanguzhi()

        hand.down(centre("pit:a1"))
        settle()
        assertEquals(feelOf(CueKind.LIFT), lastFelt())
        hand.move(centre("pit:a5"))
        hand.up()
        settle()

        assertEquals(feelOf(CueKind.DROP), lastFelt())
        assertEquals(listOf(1, 4), listOf(CueKind.LIFT, CueKind.DROP).map(::timesHeard))
    }

    @Test
    fun doNotDisturbDoesNotSilenceTheBoard(): Unit = with(phone) {
        launch()
        // This is how Do Not Disturb looks to an app.
        audio.ringerMode = AudioManager.RINGER_MODE_SILENT
        startPallanguzhi()
        drag("pit:a1", "pit:a2")

        assertEquals(1, timesHeard(CueKind.DROP))
        assertEquals(AudioManager.STREAM_MUSIC, activity.volumeControlStream)
    }

    @Test
    @Config(maxSdk = 32)
    @Suppress("DEPRECATION")
    fun anOldPhoneWithTouchFeedbackOffPlaysNoRhythm() {
        phone.launch()
        Settings.System.putInt(phone.activity.contentResolver, Settings.System.HAPTIC_FEEDBACK_ENABLED, 0)
        assertNull(feelOf(CueKind.WIN))
    }

    private fun TestPhone.assertPausesInSilence(interrupt: () -> Unit) {
        launch()
        startPallanguzhi()
        press("pit:a1", "finish")

        interrupt()
        val heard = timesHeard(CueKind.DROP)
        pass(20_000)
        assertNotNull(shown("resume"))
        assertEquals(heard, timesHeard(CueKind.DROP))

        press("resume")
        pass(20_000)
        assertNull(shown("resume"))
        assertTrue(timesHeard(CueKind.DROP) > heard)
    }

    @Test
    fun anotherAppPausesTheGameUntilATap() = phone.assertPausesInSilence { phone.leaveAndReturn() }

    @Test
    fun aCallInABannerPausesTheGameUntilATap() = phone.assertPausesInSilence {
        val ringtone = AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_NOTIFICATION_RINGTONE).build()
        shadowOf(audio).setActivePlaybackConfigurationsFor(listOf(ringtone), true)
        phone.finishJobs()
        phone.jump(0)
        assertEquals(setOf("thinnai-sound"), AudioLog.threads()["getMode"])
    }

    @Test
    fun jobsAreNotDemotedToTheBackgroundClass() {
        var priority = 0
        MainThread().inBackground({ priority = Thread.currentThread().priority }, {})
        phone.finishJobs()
        assertEquals(Thread.currentThread().priority, priority)
    }

    @Test
    fun aSecondActivityTakesOverTheSameRustEvenBeforeTheFirstIsDestroyed(): Unit = with(phone) {
        launch()
        val rust = model.rust
        val first = controller.pause()

        launch()
        first.stop().destroy()
        press("settings")

        assertSame(rust, model.rust)
        assertEquals("settings", screen.key)
    }

    @Test
    fun framesRunOnlyWhileSomethingMoves(): Unit = with(phone) {
        launch()
        startPallanguzhi()
        val stage = model.shell.stage
        fun frames(count: Int) = List(count) {
            pass(1)
            stage.time to stage.sprites
        }
        pass(10_000)
        assertEquals(1, frames(100).distinctBy { (time, _) -> time }.size)

        hand.stroke(listOf(centre("pit:a1"), centre("pit:a2")))
        val withoutRust = frames(6).zipWithNext().count { (a, b) -> a.first != b.first && a.second === b.second }
        assertTrue("only $withoutRust frames moved with no word from Rust", withoutRust >= 3)
    }

    @Test
    @Config(minSdk = 36)
    fun aLiftedPitIsPaintedEmpty(): Unit = with(phone) {
        fun brightnessOf(tag: String): Float {
            val picture = createBitmap(view.width, view.height).also { view.draw(Canvas(it)) }
            val middle = centre(tag).round()
            val around = (-12..12).flatMap { x -> (-12..12).map { y -> picture[middle.x + x, middle.y + y] } }
            return around.maxOf(Color::luminance)
        }
        launch()
        startPallanguzhi()
        assertTrue(brightnessOf("pit:a1") > 0.6f)

        drag("pit:a1", "pit:a4")
        pass(2_000)

        assertEquals(0f, brightnessOf("pit:a1"), 0.2f)
    }

    @Test
    fun backLeavesTheAppOnlyFromHome(): Unit = with(phone) {
        launch()
        press("settings")
        back()
        assertEquals("home", screen.key)
        assertFalse(activity.isFinishing)
        assertFalse(activity.onBackPressedDispatcher.hasEnabledCallbacks())
    }

    @Test
    @Config(minSdk = 33)
    fun theAppAndTheSystemAgreeOnItsLanguage(): Unit = with(phone) {
        launch(language = "ta")
        val system = activity.getSystemService(LocaleManager::class.java)
        assertEquals("ta", system.applicationLocales.toLanguageTags())

        system.applicationLocales = LocaleList.forLanguageTags("kn")
        leaveAndReturn()
        assertEquals("kn", screen.language)
    }
}
