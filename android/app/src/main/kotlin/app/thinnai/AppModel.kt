package app.thinnai

import android.app.Application
import androidx.annotation.VisibleForTesting
import app.thinnai.ffi.Thinnai
import app.thinnai.link.Watch
import app.thinnai.link.WiFi
import app.thinnai.speech.Speech
import app.thinnai.ui.Phone
import app.thinnai.ui.Shell
import app.thinnai.view.Input
import app.thinnai.view.ShellInput

/** What lasts as long as the process: Rust, which must be the only writer of its files, and the loaded sounds. */
internal class AppModel private constructor(application: Application) {
    val rust = Thinnai(application.filesDir.path, application.cacheDir.path)
    val scheduler = MainThread()
    private val crashes = Crashes(application, scheduler, rust::noteCrash)
    val watch = Watch(application)
    val shell = Shell(rust, scheduler, WiFi(application), watch)

    /** For whatever calls the system's audio or vibrator. */
    val soundThread = Worker("thinnai-sound")
    val sounds = Sounds(application.cacheDir, soundThread, rust::soundTakes)
    val speech = Speech(application) { offline, online ->
        scheduler.soon { shell.tell(ShellInput(Input.Voices(offline), onlineVoices = online)) }
    }
    private var connected: Phone? = null

    fun connect(phone: Phone) {
        connected = phone
        shell.connect(phone)
    }

    /** An Activity that has finished may be destroyed after the next has started. */
    fun disconnect(phone: Phone) {
        if (connected !== phone) return
        connected = null
        shell.disconnect()
    }

    // Not in a subclass of Application, which Android leaves out of a process that it starts for a backup.
    companion object {
        private var only: AppModel? = null

        fun of(application: Application) = only ?: AppModel(application).also { only = it }

        /** Does what the end of the process would. */
        @VisibleForTesting
        fun end() {
            only?.run {
                crashes.stopWatching()
                scheduler.stop()
                shell.sockets.closeAll()
                speech.release()
                soundThread.quit()
                rust.close()
            }
            only = null
        }
    }
}
