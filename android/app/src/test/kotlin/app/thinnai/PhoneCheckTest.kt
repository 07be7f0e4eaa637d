package app.thinnai

import android.Manifest
import android.app.ActivityManager
import android.app.ApplicationExitInfo
import android.content.Intent
import android.provider.Settings
import androidx.core.content.IntentCompat
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowActivityManager.ApplicationExitInfoBuilder

/** Goes through Check this phone, and calls [atEachStep] with the step's name. */
fun TestPhone.checkThisPhone(atEachStep: (String) -> Unit = {}) {
    press("settings", "check", "start")
    waitUntil("the end of the sowing") { shown("next") != null }
    atEachStep("touch")
    press("next")
    atEachStep("cue")
    while (shown("both") != null) press("both")
    if (shown("yes") != null) press("yes")
    atEachStep("microphone")
    shadowOf(activity).grantPermissions(Manifest.permission.RECORD_AUDIO)
    press("record")
    atEachStep("report")
}

@RunWith(RobolectricTestRunner::class)
class PhoneCheckTest {
    @get:Rule val phone = TestPhone()

    private val application = RuntimeEnvironment.getApplication()

    private fun sharedReport(): String = with(phone) {
        launch()
        checkThisPhone()
        press("share")
        val chooser = shadowOf(activity).nextStartedActivity
        val offer = IntentCompat.getParcelableExtra(chooser, Intent.EXTRA_INTENT, Intent::class.java)
        checkNotNull(offer?.getStringExtra(Intent.EXTRA_TEXT))
    }

    @Test
    fun theReportHoldsWhatOnlyAndroidKnows() {
        Settings.System.putInt(application.contentResolver, "haptic_feedback_enabled", 0)
        val exit = ApplicationExitInfoBuilder.newBuilder()
            .setReason(ApplicationExitInfo.REASON_CRASH_NATIVE).setStatus(11).setTimestamp(1_768_180_000_000).build()
        shadowOf(application.getSystemService(ActivityManager::class.java)).addApplicationExitInfo(exit)

        val report = sharedReport()

        for (fact in listOf("Android 16", "touch feedback", "a native crash, with signal 11", "median 50", "40 dp")) {
            assertTrue("$fact is not in:\n$report", fact in report)
        }
        assertEquals(6, AudioLog.files("play").map { it.name.substringBeforeLast('-') }.toSet().size)
    }

    @Test
    fun anUncaughtExceptionIsReportedByItsPlaceAndNeverItsMessage() {
        val passedOn = mutableListOf<Throwable>()
        val before = Thread.getDefaultUncaughtExceptionHandler()
        Thread.setDefaultUncaughtExceptionHandler { _, failure -> passedOn += failure }
        val failure = IllegalStateException("Paati is missing", NullPointerException("Paati"))
        phone.launch()
        Thread { throw failure }.apply { start() }.join()
        phone.kill()
        Thread.setDefaultUncaughtExceptionHandler(before)

        val report = sharedReport()

        assertEquals(listOf(failure), passedOn)
        assertTrue(report, "caused by java.lang.NullPointerException" in report && "PhoneCheckTest.kt:" in report)
        assertFalse(report, "Paati" in report)
    }
}
