package app.thinnai

import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityManager
import app.thinnai.ffi.Turn
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner
import org.robolectric.ParameterizedRobolectricTestRunner.Parameters
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import kotlin.random.Random

/** Buttons that lead away from playing on. */
private val ASIDES = setOf("menu", "far-menu", "take-back", "hint", "show-again", "finish", "tally", "count-up")

/** A whole game of each engine, knowing only what TalkBack is told and doing only what it can do. */
@RunWith(ParameterizedRobolectricTestRunner::class)
class ScreenReaderTest(private val game: String) {
    @get:Rule val phone = TestPhone()

    @Test
    fun aWholeGameCanBeFinishedWithoutSeeingIt(): Unit = with(phone) {
        val talkBack = shadowOf(RuntimeEnvironment.getApplication().getSystemService(AccessibilityManager::class.java))
        talkBack.setEnabled(true)
        talkBack.setTouchExplorationEnabled(true)
        val save = addSave(game)
        launch()
        activate(node("resume-${save.nameWithoutExtension}"))
        settle()

        val random = Random(6)
        var steps = 0
        while (screen.sheet == null) {
            assertTrue("the game never ended: ${texts()}", steps++ < 10_000)
            val spots = nodes().filter { it.tag != null }
            for (spot in spots) assertTrue("${spot.tag} has no label", spot.label.isNotEmpty())
            val offers = spots.filter { it.action != null && it.tag !in ASIDES }
            for (offer in offers) {
                assertTrue(
                    "${offer.tag} does not say what it does",
                    !offer.action?.label.isNullOrEmpty(),
                )
            }
            if (offers.isEmpty()) pass(300) else activate(offers.random(random))
        }

        val summaries = talkBack.sentAccessibilityEvents.count { it.eventType == ANNOUNCEMENT }
        val finished = savedGame()
        assertTrue(finished.turn() is Turn.Over)
        assertTrue(
            "$summaries summaries of ${finished.actions().size} actions",
            summaries >= finished.actions().size / 3,
        )
    }

    companion object {
        @Suppress("DEPRECATION")
        private const val ANNOUNCEMENT = AccessibilityEvent.TYPE_ANNOUNCEMENT

        @JvmStatic
        @Parameters(name = "{0}")
        fun games() = listOf("pallanguzhi", "aadu-puli", "navakankari", "sholo-gutti", "thayam", "pagade", "taabla")
    }
}
