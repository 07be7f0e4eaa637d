package app.thinnai.link

import android.app.Notification
import android.app.NotificationChannel
import android.app.NotificationManager
import android.app.PendingIntent
import android.app.job.JobInfo
import android.app.job.JobParameters
import android.app.job.JobScheduler
import android.app.job.JobService
import android.content.ComponentName
import android.content.Context
import android.content.Intent
import app.thinnai.AppModel
import app.thinnai.MainActivity
import app.thinnai.R
import app.thinnai.ui.Watcher

private const val ID = 1
private const val CHANNEL = "linked-games"

/** Has the system check linked games while the app is closed, and tells of what a check found. */
internal class Watch(private val context: Context) : Watcher {
    private val jobs get() = context.getSystemService(JobScheduler::class.java)
    private val notifications get() = context.getSystemService(NotificationManager::class.java)

    override fun watch(isWanted: Boolean) {
        if (!isWanted) return jobs.cancel(ID)
        // Scheduling it again would stop a check that is running.
        if (jobs.getPendingJob(ID) != null) return
        val job = JobInfo.Builder(ID, ComponentName(context, LinkCheck::class.java))
            .setRequiredNetworkType(JobInfo.NETWORK_TYPE_ANY)
            .setPeriodic(JobInfo.getMinPeriodMillis())
            .setPersisted(true)
        jobs.schedule(job.build())
    }

    override fun notify(title: String, text: String) {
        if (!notifications.areNotificationsEnabled()) return
        val channel = NotificationChannel(CHANNEL, title, NotificationManager.IMPORTANCE_DEFAULT)
        notifications.createNotificationChannel(channel)
        val open = Intent(context, MainActivity::class.java)
        val notification = Notification.Builder(context, CHANNEL)
            .setSmallIcon(R.drawable.icon_outline)
            .setContentTitle(title)
            .setContentText(text)
            .setStyle(Notification.BigTextStyle().bigText(text))
            .setContentIntent(PendingIntent.getActivity(context, 0, open, PendingIntent.FLAG_IMMUTABLE))
            .setAutoCancel(true)
        notifications.notify(ID, notification.build())
    }

    fun clear() = notifications.cancel(ID)
}

class LinkCheck : JobService() {
    override fun onStartJob(job: JobParameters): Boolean {
        AppModel.of(application).shell.checkLinks { jobFinished(job, false) }
        return true
    }

    // Rust ends a check by itself, and the next period tries again.
    override fun onStopJob(job: JobParameters): Boolean = false
}
