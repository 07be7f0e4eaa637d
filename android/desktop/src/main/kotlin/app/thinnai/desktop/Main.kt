package app.thinnai.desktop

import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.type
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Window
import androidx.compose.ui.window.WindowPosition
import androidx.compose.ui.window.application
import androidx.compose.ui.window.rememberWindowState
import app.thinnai.ffi.Thinnai
import app.thinnai.ui.Alarm
import app.thinnai.ui.Scheduler
import app.thinnai.ui.Shell
import app.thinnai.ui.ThinnaiApp
import app.thinnai.ui.net.LocalNetwork
import app.thinnai.view.Input
import app.thinnai.view.ShellFacts
import java.awt.EventQueue
import java.io.File
import java.net.InetAddress
import javax.swing.Timer
import kotlin.concurrent.thread

/** The phone's screens in a phone-sized window. Escape is Back. */
fun main() {
    val home = File(System.getenv("THINNAI_HOME") ?: "${System.getProperty("user.home")}/.local/share/thinnai")
    val cache = home.resolve("cache").apply { mkdirs() }
    val rust = Thinnai(home.path, cache.path)
    val shell = Shell(rust, EventThread, LocalNetwork(System.getenv("THINNAI_NEARBY")?.let(InetAddress::getByName)))
    shell.connect(DesktopPhone(cache, Speaker(rust::sound), shell))
    // There is no speech here, so counting shows its captions.
    shell.send(Input.Voices(emptyList()))

    application {
        Window(
            onCloseRequest = {
                shell.send(Input.Interrupted)
                exitApplication()
            },
            state = rememberWindowState(size = windowSize(), position = windowPosition()),
            title = "Thinnai",
            onKeyEvent = { event ->
                val isBack = event.key == Key.Escape && event.type == KeyEventType.KeyDown
                if (isBack && shell.shown?.screen?.handlesBack == true) shell.send(Input.Back)
                isBack
            },
        ) {
            val model = "A window on ${System.getProperty("os.name")}"
            val relays = System.getenv("THINNAI_RELAYS")
            ThinnaiApp(shell, facts = ShellFacts(model, relays = relays, standsUpright = true, guardsPresses = true))
        }
    }
}

private fun windowSize(): DpSize {
    val wanted = System.getenv("THINNAI_WINDOW") ?: "390x780"
    val sides = wanted.split('x').mapNotNull(String::toIntOrNull)
    require(sides.size == 2) { "THINNAI_WINDOW is \"$wanted\", and should be like 390x780" }
    return DpSize(sides[0].dp, sides[1].dp)
}

/** The windows of `cargo xtask run --phones` stand side by side. */
private fun windowPosition(): WindowPosition {
    val place = System.getenv("THINNAI_PLACE")?.toIntOrNull() ?: return WindowPosition.PlatformDefault
    return WindowPosition((windowSize().width + 10.dp) * (place - 1), 0.dp)
}

internal object EventThread : Scheduler {
    private val start = System.nanoTime()

    override fun now() = (System.nanoTime() - start) / 1_000_000

    override fun at(time: Long, action: () -> Unit): Alarm {
        // Swing's timer may fire within the millisecond before.
        val timer = Timer((time + 1 - now()).coerceIn(0, Int.MAX_VALUE.toLong()).toInt()) { action() }
        timer.isRepeats = false
        timer.start()
        return Alarm(timer::stop)
    }

    override fun soon(action: () -> Unit) = EventQueue.invokeLater(action)

    override fun inBackground(work: () -> Unit, then: () -> Unit) {
        thread(isDaemon = true) {
            work()
            EventQueue.invokeLater(then)
        }
    }
}
