package app.thinnai

import android.graphics.Bitmap
import android.graphics.Canvas
import android.os.Handler
import android.os.Looper
import android.view.PixelCopy
import androidx.compose.ui.node.RootForTest
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.getAllSemanticsNodes
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.text.TextLayoutResult
import app.thinnai.ffi.GameSession
import app.thinnai.ffi.Turn
import app.thinnai.ffi.gameIds
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import java.io.File
import kotlin.random.Random

private const val MOST_SCREENFULS = 8

/** Run by `cargo xtask screenshots`. It fails on any text that is cut short. */
@RunWith(RobolectricTestRunner::class)
class Screenshots {
    @get:Rule val phone = TestPhone()

    private val clipped = mutableSetOf<String>()

    @Test
    fun phone() = tour("phone")

    @Test
    @Config(qualifiers = "+night")
    fun dark() = tour("dark")

    @Test
    @Config(qualifiers = "w1280dp-h800dp-land-mdpi")
    fun tablet() = tour("tablet")

    @Test
    fun largeEnglish() = largeType("en")

    @Test
    fun largeTamil() = largeType("ta")

    @Test
    fun largeKannada() = largeType("kn")

    @Test
    fun largeTelugu() = largeType("te")

    @Test
    fun largeMalayalam() = largeType("ml")

    @Test
    fun largeHindi() = largeType("hi")

    @Test
    fun boards() = everyBoard("phone")

    @Test
    @Config(qualifiers = "w1280dp-h800dp-land-mdpi")
    fun boardsOnATablet() = everyBoard("tablet")

    private fun largeType(language: String) {
        RuntimeEnvironment.setFontScale(2f)
        tour("large-$language", language)
    }

    private fun tour(folder: String, language: String = "en") {
        phone.addSave("pallanguzhi") { playAtRandom(5) }
        phone.addSave("aadu-puli") { playAtRandom(1000) }
        phone.launch(language = null)
        shoot("$folder/language")
        phone.press("language-$language")
        phone.checkThisPhone { shoot("$folder/check-$it") }
        phone.goHome()
        Tour(phone) { shoot("$folder/$it") }.explore()
        assertEquals(emptySet<String>(), clipped)
    }

    private fun everyBoard(folder: String) {
        for (game in gameIds()) {
            val save = phone.addSave(game) {
                playAtRandom(if ("a1" in legalActions()) 3 else 40)
                // Only an unfinished game can be resumed.
                if (turn() is Turn.Over) repeat(2) { undo() }
            }
            phone.launch()
            phone.atOnce("resume-${save.nameWithoutExtension}")
            phone.settle()
            phone.goOn()
            phone.pass(1000)
            shoot("$folder/board-$game")
            phone.quit()
            phone.files.deleteRecursively()
        }
    }

    private fun GameSession.playAtRandom(actions: Int) {
        val random = Random(1)
        repeat(actions) {
            when (val turn = turn()) {
                is Turn.Choose -> play(legalActions().random(random))
                is Turn.Toss -> play(turn.fall)
                is Turn.Over -> return
            }
        }
    }

    /** A long page is written as its screenfuls, side by side. */
    private fun shoot(name: String) {
        phone.settle()
        repeat(20) { if (phone.screen.notice != null) phone.pass(1000) }
        val (width, height) = phone.view.run { width to height }
        val screenfuls = buildList {
            do {
                phone.settle()
                add(capture())
                clipped += clippedTexts().map { "$name: $it" }
            } while (size < MOST_SCREENFULS && phone.scroll(height * 0.7f))
        }
        val sheet = Bitmap.createBitmap(width * screenfuls.size, height, Bitmap.Config.ARGB_8888)
        screenfuls.forEachIndexed { index, it -> Canvas(sheet).drawBitmap(it, index * width.toFloat(), 0f, null) }
        val file = File(System.getProperty("thinnai.screenshots"), "$name.png").apply { parentFile?.mkdirs() }
        file.outputStream().use { sheet.compress(Bitmap.CompressFormat.PNG, 100, it) }
    }

    private fun capture() = Bitmap.createBitmap(phone.view.width, phone.view.height, Bitmap.Config.ARGB_8888).also {
        PixelCopy.request(phone.activity.window, it, {}, Handler(Looper.getMainLooper()))
    }

    private fun clippedTexts(): List<String> {
        val layouts = mutableListOf<TextLayoutResult>()
        for (node in (phone.view as RootForTest).semanticsOwner.getAllSemanticsNodes(mergingEnabled = false)) {
            node.config.getOrNull(SemanticsActions.GetTextLayoutResult)?.action?.invoke(layouts)
        }
        return layouts.filter { it.didOverflowHeight }.map { it.layoutInput.text.text }
    }
}
