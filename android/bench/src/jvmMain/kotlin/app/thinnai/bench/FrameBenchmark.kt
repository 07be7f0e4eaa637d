package app.thinnai.bench

import androidx.compose.ui.ImageComposeScene
import androidx.compose.ui.unit.Density
import app.thinnai.ffi.GameSession
import app.thinnai.ffi.Thinnai
import app.thinnai.view.Input
import app.thinnai.view.Spot
import java.io.File
import kotlin.io.path.createTempDirectory
import kotlin.random.Random
import kotlin.system.exitProcess
import kotlin.time.DurationUnit
import kotlin.time.measureTime

private const val FRAME_MS = 16L
private const val FRAMES = 200
private const val ROUNDS = 3
private const val LIMIT = 0.25

/** [presses] gives a fresh player, which names the spot to press whenever the table is at rest. */
private class Game(val id: String, val setUp: List<String>, val presses: () -> (List<Spot>) -> String?)

private fun sower(): (List<Spot>) -> String? = { spots ->
    spots.firstOrNull { it.action != null && it.tag.startsWith("pit:") }?.tag
}

private fun mover(game: String): (List<Spot>) -> String? {
    val session = GameSession(game, emptyMap())
    val random = Random(1)
    val taps = ArrayDeque<String>()
    return { spots ->
        if (taps.isEmpty()) taps += session.legalActions().random(random).also(session::play).split('-', 'x')
        val tap = taps.removeFirst()
        spots.first { it.tag == "point:$tap" || it.tag == tap }.tag
    }
}

private class Times(val frames: List<Double>, val opening: Double, val baking: Double)

/** The whole app in a window of 1080 × 2400 pixels, which Skia paints on the processor. */
private class Window(make: (Thinnai, Clock) -> Painter) : AutoCloseable {
    private val home = createTempDirectory("thinnai").toFile()
    private val rust = Thinnai(home.path, home.resolve("cache").path)
    private val clock = Clock()
    private val painter = make(rust, clock)
    private val scene = ImageComposeScene(1080, 2400, Density(2.625f), content = painter.content)
    private var backgroundMs = 0.0

    fun play(game: Game, picture: File): Times {
        for (tag in listOf("language-en", "settings", "speed-fast")) settle { press(tag) }
        settle { painter.send(Input.Back) }
        for (tag in listOf("game-${game.id}", "first-0") + game.setUp) settle { press(tag) }
        backgroundMs = 0.0
        val opening = settle { press("start") }
        val baking = backgroundMs
        val player = game.presses()
        val frames = buildList {
            while (size < FRAMES) {
                val choice = if (isMoving()) null else player(painter.spots())
                val ms = frame { choice?.let(::press) }
                if (isMoving()) add(ms)
            }
        }
        scene.render(clock.now() * 1_000_000).use { picture.writeBytes(checkNotNull(it.encodeToData()).bytes) }
        return Times(frames, opening, baking)
    }

    private fun press(tag: String) = painter.send(Input.Press(tag))

    private fun isMoving() = painter.sprites().any { it.keyframes.last().atMs.toLong() > clock.now() }

    /** Gives the longest frame. */
    private fun settle(input: () -> Unit): Double = maxOf(frame(input), (1..25).maxOf { frame {} })

    /** All that the UI thread does for one frame: inputs, timers, Rust, composition, layout and pixels. */
    private fun frame(input: () -> Unit): Double {
        backgroundMs += measureTime(clock::doBackgroundWork).toDouble(DurationUnit.MILLISECONDS)
        return measureTime {
            input()
            clock.advance(FRAME_MS)
            scene.render(clock.now() * 1_000_000).close()
        }.toDouble(DurationUnit.MILLISECONDS)
    }

    override fun close() {
        scene.close()
        rust.close()
        home.deleteRecursively()
    }
}

private fun List<Double>.percentile(percent: Int): Double = sorted()[(size - 1) * percent / 100]

private fun report(name: String, rounds: List<Times>): Double {
    val frames = rounds.flatMap(Times::frames)
    println(
        "  %-8s median %.2f ms, 99th percentile %.2f ms, of %d; opening: longest frame %.0f ms, background %.0f ms"
            .format(
                name,
                frames.percentile(50),
                frames.percentile(99),
                frames.size,
                rounds.map(Times::opening).percentile(50),
                rounds.map(Times::baking).percentile(50),
            ),
    )
    return frames.percentile(50)
}

fun main() {
    val pictures = File(System.getProperty("thinnai.screenshots")).apply { mkdirs() }
    val games = listOf(
        Game("pallanguzhi", listOf("seat-1-sow-for-me", "seat-0", "seat-0-sow-for-me"), ::sower),
        Game("sholo-gutti", emptyList()) { mover("sholo-gutti") },
    )
    val shares = games.map { game ->
        fun run(name: String, make: (Thinnai, Clock) -> Painter) =
            Window(make).use { it.play(game, pictures.resolve("${game.id}-$name.png")) }

        // The painters take turns, so that they meet the same machine. The first round warms the JIT.
        val (before, now) = List(ROUNDS + 1) { run("ae81905", ::released) to run("now", ::present) }.drop(1).unzip()
        println("A frame of ${game.id}, while something moves:")
        val share = 1 / report("ae81905", before) * report("now", now)
        println("  The median is %.0f%% of that of ae81905".format(100 * share))
        share
    }
    if (shares.any { it > LIMIT }) System.err.println("A frame should cost at most a quarter of that of ae81905")
    exitProcess(if (shares.any { it > LIMIT }) 1 else 0)
}
