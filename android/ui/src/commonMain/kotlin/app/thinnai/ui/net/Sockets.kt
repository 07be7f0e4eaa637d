package app.thinnai.ui.net

import app.thinnai.ui.Scheduler
import app.thinnai.ui.attempt
import app.thinnai.view.SocketNews
import app.thinnai.view.SocketOrder
import java.io.IOException
import java.net.InetAddress
import java.net.InetSocketAddress
import java.net.ServerSocket
import java.net.Socket
import java.security.cert.CertificateException
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.LinkedBlockingQueue
import java.util.concurrent.Semaphore
import java.util.concurrent.atomic.AtomicInteger
import javax.net.ssl.SSLPeerUnverifiedException
import javax.net.ssl.SSLSocket
import javax.net.ssl.SSLSocketFactory
import kotlin.concurrent.thread

private const val PATIENCE_MS = 10_000

/** What is read is handed to the UI thread no faster than that takes it. */
private const val MOST_UNREAD = 8

/** The byte pipes of linked games. Each has a thread that writes and one that reads. */
class Sockets(
    private val scheduler: Scheduler,
    private val local: LocalNetwork,
    private val tls: () -> SSLSocketFactory = { SSLSocketFactory.getDefault() as SSLSocketFactory },
    private val tell: (SocketNews) -> Unit,
) {
    /** An empty write ends a pipe. */
    private val writes = ConcurrentHashMap<UInt, LinkedBlockingQueue<ByteArray>>()
    private val nextAccepted = AtomicInteger(Int.MIN_VALUE)
    private val unread = Semaphore(MOST_UNREAD)
    private var listening: ServerSocket? = null
    private var browsing: AutoCloseable? = null

    val isInUse: Boolean get() = writes.isNotEmpty() || listening != null || browsing != null

    fun carryOut(order: SocketOrder) {
        val port = order.port.toInt()
        when (order.kind) {
            "open" -> start("opened", order.pipe) { connect(order.host, port) { Socket() } }
            "open-tls" -> start("opened", order.pipe) { secure(connect(order.host, port) { Socket() }, order.host) }
            "open-nearby" -> start("opened", order.pipe) { connect(order.host, port, local::socketFor) }
            "write" -> if (order.bytes.isNotEmpty()) writes[order.pipe]?.add(order.bytes)
            "close" -> writes.remove(order.pipe)?.add(ByteArray(0))
            "listen" -> listening = listening ?: attempt { listen(port) }
            "stop-listening" -> stopListening()
            "browse" -> browsing = browsing ?: attempt { local.discover(port) { host, at -> post("found", host, at) } }
            "stop-browsing" -> stopBrowsing()
        }
    }

    fun closeAll() {
        writes.keys.forEach { writes.remove(it)?.add(ByteArray(0)) }
        stopListening()
        stopBrowsing()
    }

    private fun stopListening() {
        attempt { listening?.close() }
        listening = null
    }

    private fun stopBrowsing() {
        attempt { browsing?.close() }
        browsing = null
    }

    /** Tries each of a name's addresses, since a network may give IPv6 ones that it cannot reach. */
    private fun connect(host: String, port: Int, create: (InetAddress) -> Socket): Socket {
        var failure = IOException("$host has no address")
        for (address in InetAddress.getAllByName(host)) {
            val socket = create(address)
            try {
                return socket.apply { connect(InetSocketAddress(address, port), PATIENCE_MS / 2) }
            } catch (refusal: IOException) {
                socket.close()
                failure = refusal
            }
        }
        throw failure
    }

    /** A bare SSLSocket would take any trusted certificate, whatever name is on it. */
    private fun secure(plain: Socket, host: String): Socket = try {
        (tls().createSocket(plain, host, plain.port, true) as SSLSocket).apply {
            sslParameters = sslParameters.apply { endpointIdentificationAlgorithm = "HTTPS" }
            soTimeout = PATIENCE_MS
            startHandshake()
            soTimeout = 0
        }
    } catch (refusal: IOException) {
        plain.close()
        throw refusal
    }

    private fun listen(usualPort: Int): ServerSocket {
        val server = ServerSocket().apply { reuseAddress = true }
        thread(name = THREAD, isDaemon = true) {
            try {
                runCatching { server.bind(InetSocketAddress(local.only, usualPort)) }
                    .onFailure { server.bind(InetSocketAddress(local.only, 0)) }
                local.ownAddress()?.let { post("listening", it, server.localPort) }
                attempt { local.advertise(server.localPort) }.use { while (true) accept(server.accept()) }
            } catch (_: IOException) {
                server.close()
            }
        }
        return server
    }

    private fun accept(socket: Socket) = start("accepted", nextAccepted.getAndIncrement().toUInt()) { socket }

    private fun start(opened: String, pipe: UInt, open: () -> Socket) {
        val queue = LinkedBlockingQueue<ByteArray>()
        writes[pipe] = queue
        onThread(pipe) {
            open().use { socket ->
                socket.tcpNoDelay = true
                post(SocketNews(opened, pipe))
                onThread(pipe) { read(pipe, socket) }
                generateSequence { queue.take().takeIf(ByteArray::isNotEmpty) }.forEach(socket.getOutputStream()::write)
            }
        }
    }

    private fun read(pipe: UInt, socket: Socket) {
        val buffer = ByteArray(16 * 1024)
        while (true) {
            val count = socket.getInputStream().read(buffer)
            if (count < 0) throw IOException("it closed the connection")
            unread.acquire()
            post(SocketNews("read", pipe, bytes = buffer.copyOf(count)), unread::release)
        }
    }

    private fun onThread(pipe: UInt, work: () -> Unit) = thread(name = THREAD, isDaemon = true) {
        try {
            work()
        } catch (failure: Exception) {
            writes.remove(pipe)?.add(ByteArray(0)) ?: return@thread
            val causes = generateSequence<Throwable>(failure) { it.cause }
            val isDistrust = causes.any { it is CertificateException || it is SSLPeerUnverifiedException }
            post(SocketNews(if (isDistrust) "distrusted" else "closed", pipe, failure.message.orEmpty()))
        }
    }

    private fun post(kind: String, address: InetAddress, port: Int) =
        post(SocketNews(kind, text = address.hostAddress.orEmpty(), port = port.toUShort()))

    private fun post(news: SocketNews, taken: () -> Unit = {}) = scheduler.soon {
        tell(news)
        taken()
    }

    private companion object {
        const val THREAD = "thinnai-socket"
    }
}
