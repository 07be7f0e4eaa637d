package app.thinnai

import androidx.compose.ui.geometry.Offset
import app.thinnai.ffi.GameSession
import app.thinnai.ffi.Mishap
import app.thinnai.ffi.Turn
import org.json.JSONObject
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import kotlin.random.Random

@RunWith(RobolectricTestRunner::class)
class NeverLoseAGameTest {
    @get:Rule val phone = TestPhone()

    private fun TestPhone.table() = nodes().filter { it.tag != null }.map { Triple(it.tag, it.label, it.action?.label) }

    /** Gives the number of seeds in the game. */
    private fun TestPhone.sowUntilThreeAreInHand(): Int {
        launch()
        startPallanguzhi()
        val total = seeds().sum()
        press("pit:a1")
        while (total - seeds().sum() > 3) press(checkNotNull(glowingPit()))
        assertEquals(3, total - seeds().sum())
        return total
    }

    private fun TestPhone.assertSays(words: String) =
        assertTrue("no \"$words\" in ${texts()}", texts().any { it.contains(words, ignoreCase = true) })

    @Test
    fun recreatingTheActivityKeepsThreeSeedsInHand(): Unit = with(phone) {
        sowUntilThreeAreInHand()
        val before = table()

        recreate()
        goOn()

        assertEquals(before, table())
    }

    @Test
    fun aKilledProcessComesBackWithThreeSeedsInHand(): Unit = with(phone) {
        sowUntilThreeAreInHand()
        val before = table()
        val dropped = seeds()
        // This only waits for the writer thread, which a person's pace leaves time enough.
        model.rust.rehearse(Mishap.DISK_FREED)

        kill()
        launch()
        if (screen.page != null) open(saves.single()) else goOn()

        assertEquals(dropped, seeds())
        assertEquals(before, table())
    }

    @Test
    fun aPanicInRustLosesNothing(): Unit = with(phone) {
        sowUntilThreeAreInHand()
        val before = seeds()

        model.rust.rehearse(Mishap.PANIC)
        press(checkNotNull(glowingPit()))
        assertNotNull(screen.notice)
        goOn()

        assertEquals(before, seeds())
    }

    @Test
    fun theOldGameIsStillListedAfterANewOneStarts(): Unit = with(phone) {
        sowUntilThreeAreInHand()
        val before = seeds()
        leaveAndReturn()
        val old = saves.single()

        goHome()
        startPallanguzhi()
        drag("pit:a3", "pit:a4")
        goHome()
        open(old)

        assertEquals(before, seeds())
        assertEquals(2, saves.size)
    }

    /** Plays a move and lets no time pass, so that the computer's reply is still on its way. */
    private fun TestPhone.moveAndSetTheComputerThinking() {
        hand.stroke(listOf(centre("pit:a1"), centre("pit:a2")))
        atOnce("finish", "skip")
    }

    @Test
    fun undoWhileTheComputerThinksDropsItsReply(): Unit = with(phone) {
        launch()
        startPallanguzhi("seat-1-computer")
        val start = seeds()
        moveAndSetTheComputerThinking()

        assertTrue(model.shell.stage.spots.any { "Thinking" in it.label })
        atOnce("take-back")
        settle()
        pass(30_000)

        assertEquals(start, seeds())
        assertEquals(emptyList<String>(), savedGame().actions())
    }

    @Test
    fun oneUndoReturnsToMyOwnLastChoice(): Unit = with(phone) {
        launch()
        startPallanguzhi("seat-1-computer")
        val start = seeds()
        moveAndSetTheComputerThinking()
        settle()
        waitUntil("my turn") { texts().any { "Your turn" in it } }
        assertEquals(2, savedGame().actions().size)
        goOn()

        press("take-back")

        assertEquals(start, seeds())
    }

    @Test
    fun restartingTwentyTimesWhileTheComputerThinksLandsNoLateReply(): Unit = with(phone) {
        launch()
        startPallanguzhi("seat-1-computer")
        val start = seeds()

        repeat(20) {
            moveAndSetTheComputerThinking()
            pass(it * 50L)
            atOnce("menu", "restart")
            settle()
            pass(5_000)
            assertEquals(start, seeds())
        }
    }

    @Test
    fun strayFingersAndPalmsLoseNoSeed(): Unit = with(phone) {
        launch()
        startPallanguzhi()
        val total = seeds().sum()
        val pits = PITS.map(::centre)
        val beyondEachEdge = listOf(Offset(-50f, 600f), Offset(800f, 600f), Offset(360f, -50f), Offset(360f, 1400f))
        val random = Random(3)
        fun somePit() = pits.random(random)

        repeat(12) { round ->
            hand.down(somePit(), finger = 2, size = 500f)
            hand.down(centre(PITS.first { shown(it)?.action != null }))
            repeat(6) { hand.move(somePit()) }
            hand.stroke(listOf(somePit(), somePit()), finger = 1)
            hand.move(beyondEachEdge[round % 4])
            pass(50)
            if (round % 3 == 0) hand.cancel() else listOf(0, 2).forEach(hand::up)
            hand.stroke(listOf(somePit()))
            // A button that has just taken another's place ignores fingers.
            pass(400)

            if (shown("finish") != null) press("finish")
            goOn()
            assertEquals("after round $round", total, seeds().sum())
            if (round % 4 == 3) press("menu", "restart")
        }
    }

    @Test
    fun aHandThatRestsOnAPitBlocksNobodyWhateverSizeThePhoneGivesIt(): Unit = with(phone) {
        launch()
        startPallanguzhi()
        val start = seeds()

        for (size in listOf(8f, 500f)) {
            hand.down(centre("pit:a6"), finger = 1, size = size)
            settle()
            drag("pit:a1", "pit:a2", "pit:a3")
            hand.up(finger = 1)
            settle()

            assertEquals(listOf(0, start[1] + 1, start[2] + 1) + start.subList(3, 7), seeds().take(7))
            press("take-back", "allow")
        }
    }

    @Test
    fun badSavesAreNamedAndLeftAloneWhileOthersOpen(): Unit = with(phone) {
        val good = addSave("pallanguzhi") { play("a1") }
        val spoilers = mapOf<String, (String) -> String>(
            "cut off" to { it.take(it.length / 2) },
            "damaged" to { it.replace("\"a1\"", "\"b9\"") },
            "newer" to { JSONObject(it).put("format", 99).toString() },
            "too large" to { it + " ".repeat(1_000_000) },
        )
        val bad = spoilers.values.associate { spoil ->
            val file = addSave("pallanguzhi") { play("a1") }
            file to spoil(file.readText()).also(file::writeText)
        }

        launch()
        val said = readWholePage().joinToString("\n")
        open(good)
        val stores = seeds().takeLast(2)
        quit()

        for (name in spoilers.keys) assertTrue("no save is called $name in:\n$said", name in said)
        assertEquals(GameSession.load(good.readText()).score().map { it.toInt() }, stores)
        for ((file, text) in bad) assertEquals(text, file.readText())
    }

    @Test
    fun aSaveThatWentThroughAnEditorOpensTheSame(): Unit = with(phone) {
        val plain = addSave("pallanguzhi") { play("a3") }
        val edited = addSave("pallanguzhi") { play("a3") }
        val json = JSONObject(edited.readText())
        val reordered = JSONObject(json, json.keys().asSequence().toList().reversed().toTypedArray())
        edited.writeText("\uFEFF" + reordered.toString(4).replace("\n", "\r\n"))

        launch()
        open(plain)
        val expected = table()
        goHome()
        open(edited)

        assertEquals(expected, table())
    }

    @Test
    fun aFullDiskIsReportedAndPlayGoesOn(): Unit = with(phone) {
        launch()
        startPallanguzhi()
        model.rust.rehearse(Mishap.DISK_FULL)

        press("pit:a1", "pit:a2")
        leaveAndReturn()
        assertSays("full")
        goOn()
        press("finish")
        goOn()
        assertNull(glowingPit())

        model.rust.rehearse(Mishap.DISK_FREED)
        val saved = savedGame()
        assertEquals(listOf("a1"), saved.actions())
        assertEquals(Turn.Choose(1u), saved.turn())
    }
}
