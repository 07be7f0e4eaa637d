package app.thinnai

import android.app.NotificationManager
import android.app.job.JobParameters
import android.app.job.JobScheduler
import android.content.Intent
import android.net.Uri
import app.thinnai.link.LinkCheck
import app.thinnai.ui.net.LocalNetwork
import app.thinnai.ui.net.Sockets
import app.thinnai.view.Input
import app.thinnai.view.SocketNews
import app.thinnai.view.SocketOrder
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadow.api.Shadow
import java.net.InetAddress
import java.security.KeyStore
import java.security.cert.CertificateFactory
import javax.net.ssl.SSLContext
import javax.net.ssl.TrustManagerFactory

private const val GAME = "play three-in-a-row"

@RunWith(RobolectricTestRunner::class)
class LinkedGameTest {
    @get:Rule(order = 0)
    val loopback = Loopback()

    @get:Rule(order = 1)
    val phone = TestPhone()

    private val application get() = RuntimeEnvironment.getApplication()

    /** The relay keeps real time, so the phone's clock is held back for it. */
    private fun await(what: String, isSo: () -> Boolean) {
        repeat(3000) {
            if (isSo()) return
            Thread.sleep(10)
            phone.pass(50)
            phone.finishJobs()
        }
        throw AssertionError("$what never happened")
    }

    private fun awaitText(text: String) = await(text) { phone.texts().any { text in it } }

    /** The terminal hosts and has played a1. The phone has opened its link, and has been let in. */
    private fun join() {
        val online = phone.files.resolve("documents/online.json").apply { parentFile?.mkdirs() }
        online.writeText("""{"format":1,"data":{"is_on":true,"relays":["${loopback.url}"]}}""")
        val code = Regex("""(\d{4} ?){4}""").find(loopback.terminal("$GAME --remote 1 --name 0=Paati"))?.value
        phone.launch()
        phone.controller.newIntent(Intent(Intent.ACTION_VIEW, Uri.parse("thinnai://join/${code?.replace(" ", "")}")))
        awaitText("Give your name first")
        phone.model.shell.send(Input.Typed("seat-1-name", "Anu"))
        phone.settle()
        phone.press("sit")
        awaitText("Waiting for the host")
        loopback.terminal(GAME, "a1")
    }

    private fun answerWith(point: String) {
        await("a turn") { phone.shown("point:$point")?.action != null }
        phone.press("point:$point")
        awaitText("Sent. Waiting for Paati")
    }

    @Test
    fun aWholeGameIsPlayedBetweenTheActivityAndTheTerminal() {
        join()
        answerWith("b1")
        assertTrue("Seat 1 (Anu) played b1" in loopback.terminal(GAME, "a2"))
        answerWith("b2")
        assertTrue("Seat 0 (Paati) wins" in loopback.terminal(GAME, "a3"))
        await("the result") { phone.shown("rematch") != null }
        assertEquals(listOf("a1", "b1", "a2", "b2", "a3"), phone.savedGame().actions())
    }

    @Test
    fun withTheAppClosedTheSystemsCheckFetchesAMoveAndNotifies() {
        join()
        answerWith("b1")
        phone.quit()
        assertTrue(application.getSystemService(JobScheduler::class.java).allPendingJobs.single().isPeriodic)
        loopback.terminal(GAME, "a2")

        val service = Robolectric.buildService(LinkCheck::class.java).create().get()
        service.onStartJob(Shadow.newInstanceOf(JobParameters::class.java))
        await("the end of the check") { shadowOf(service).isJobFinished }
        val notifications = shadowOf(application.getSystemService(NotificationManager::class.java))
        assertTrue(shadowOf(notifications.allNotifications.single()).contentText.endsWith(": Your turn"))

        phone.launch()
        assertEquals(0, notifications.size())
        assertEquals(listOf("a1", "b1", "a2"), phone.savedGame().actions())
    }

    @Test
    fun tlsNeedsATrustedCertificateWithTheRightName() {
        val authority = loopback.authority.inputStream().use(
            CertificateFactory.getInstance("X.509")::generateCertificate,
        )
        val trusted = KeyStore.getInstance(KeyStore.getDefaultType()).apply { load(null) }
        trusted.setCertificateEntry("loopback", authority)
        val trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm()).apply { init(trusted) }
        val trusting = SSLContext.getInstance("TLS").apply { init(null, trust.trustManagers, null) }

        fun open(host: String, context: SSLContext): String {
            val told = mutableListOf<SocketNews>()
            val sockets = Sockets(MainThread(), LocalNetwork(), context::getSocketFactory, told::add)
            val port = loopback.secureUrl.substringAfterLast(':').toUShort()
            sockets.carryOut(SocketOrder("open-tls", 1u, host, port, ByteArray(0)))
            await("an answer", told::isNotEmpty)
            sockets.closeAll()
            return told.first().kind
        }
        assertEquals("opened", open("localhost", trusting))
        assertEquals("distrusted", open("127.0.0.1", trusting))
        assertEquals("distrusted", open("localhost", SSLContext.getDefault()))
    }

    @Test
    fun aPipeInTheRoomIsAcceptedCarriesBytesAndIsSeenToEnd() {
        val told = mutableListOf<SocketNews>()
        val sockets = Sockets(MainThread(), LocalNetwork(InetAddress.getLoopbackAddress()), tell = told::add)
        fun order(kind: String, port: UShort = 0u, text: String = "") =
            sockets.carryOut(SocketOrder(kind, 1u, "127.0.0.1", port, text.toByteArray()))

        // The relay has this port, so another must be found.
        order("listen", loopback.url.substringAfterLast(':').toUShort())
        await("listening", told::isNotEmpty)
        order("open-nearby", told.first().port)
        order("write", text = "hello")
        order("close")
        await("the end") { told.last().kind == "closed" }
        sockets.closeAll()
        val accepted = told.filter { it.pipe >= 0x8000_0000u }
        assertEquals(listOf("accepted", "read", "closed"), accepted.map { it.kind })
        assertEquals("hello", accepted[1].bytes?.decodeToString())
    }
}
