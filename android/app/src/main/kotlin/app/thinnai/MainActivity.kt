package app.thinnai

import android.content.Intent
import android.media.AudioManager
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.compose.BackHandler
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import app.thinnai.ui.ThinnaiApp
import app.thinnai.view.Input

class MainActivity : ComponentActivity() {
    internal val model by lazy { AppModel.of(application) }
    private lateinit var phone: AndroidPhone
    private lateinit var calls: Calls

    override fun onCreate(savedInstanceState: Bundle?) {
        enableEdgeToEdge()
        super.onCreate(savedInstanceState)
        volumeControlStream = AudioManager.STREAM_MUSIC
        val shell = model.shell
        phone = AndroidPhone(this, model)
        // A call can ring in a banner while the app stays in front.
        calls = Calls(this, model.soundThread, model.scheduler) {
            leave()
            shell.send(Input.Returned)
        }
        model.connect(phone)

        val isOldIntent = savedInstanceState != null || intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (!isOldIntent) phone.sharing.receive(intent)

        setContent {
            with(rememberSystemSettings()) {
                ThinnaiApp(shell, tableMargins(), reducedMotion, screenReader, appLanguage, facts)
            }
            shell.shown?.screen?.let { screen ->
                BackHandler(screen.handlesBack) { shell.send(Input.Back) }
                WindowFor(phone.screen, atTable = screen.page == null, dark = screen.palette.dark)
            }
        }
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        phone.sharing.receive(intent)
    }

    override fun onResume() {
        super.onResume()
        model.shell.send(Input.Returned)
        model.watch.clear()
        model.speech.connect()
        calls.listen()
        phone.screen.extend()
    }

    override fun onUserInteraction() {
        super.onUserInteraction()
        phone.screen.extend()
    }

    override fun onPause() {
        calls.ignore()
        leave()
        model.speech.disconnect()
        super.onPause()
    }

    override fun onDestroy() {
        model.disconnect(phone)
        super.onDestroy()
    }

    private fun leave() {
        model.shell.send(Input.Interrupted)
        phone.hush()
    }
}
