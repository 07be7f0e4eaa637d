package app.thinnai

import android.os.Handler
import android.os.Looper
import android.os.SystemClock
import app.thinnai.ui.Alarm
import app.thinnai.ui.Scheduler
import kotlin.concurrent.thread

internal class MainThread : Scheduler {
    private val handler = Handler(Looper.getMainLooper())
    private var stopped = false

    override fun now() = SystemClock.uptimeMillis()

    override fun at(time: Long, action: () -> Unit): Alarm {
        val task = Runnable { if (!stopped) action() }
        handler.postAtTime(task, time)
        return Alarm { handler.removeCallbacks(task) }
    }

    // One step below normal priority is Android's background class, where the computer would think at a crawl.
    override fun inBackground(work: () -> Unit, then: () -> Unit) {
        thread(name = WORKER, isDaemon = true) {
            work()
            soon(then)
        }
    }

    fun stop() {
        stopped = true
    }

    companion object {
        const val WORKER = "thinnai-worker"
    }
}
