package app.thinnai.link

import android.content.Context
import android.net.ConnectivityManager
import android.net.LinkProperties
import android.net.Network
import android.net.NetworkCapabilities
import android.net.NetworkRequest
import android.net.nsd.NsdManager
import android.net.nsd.NsdServiceInfo
import app.thinnai.ui.attempt
import app.thinnai.ui.net.LocalNetwork
import java.net.Inet4Address
import java.net.InetAddress
import java.net.Socket

private const val SERVICE = "_thinnai._tcp"

/** The Wi-Fi or hotspot of the room. Android prefers mobile data to a network with no internet. */
internal class WiFi(private val context: Context) : LocalNetwork() {
    private val services get() = context.getSystemService(NsdManager::class.java)

    @Volatile private var network: Network? = null

    override fun socketFor(address: InetAddress): Socket =
        network?.takeUnless { address.isLoopbackAddress }?.socketFactory?.createSocket() ?: Socket()

    override fun advertise(port: Int): AutoCloseable {
        val service = NsdServiceInfo().also {
            it.serviceName = "Thinnai"
            it.serviceType = SERVICE
            it.port = port
        }
        // If it fails, the invitation's link and the gateway still lead here.
        val listener = object : NsdManager.RegistrationListener {
            override fun onServiceRegistered(service: NsdServiceInfo) = Unit

            override fun onServiceUnregistered(service: NsdServiceInfo) = Unit

            override fun onRegistrationFailed(service: NsdServiceInfo, error: Int) = Unit

            override fun onUnregistrationFailed(service: NsdServiceInfo, error: Int) = Unit
        }
        services.registerService(service, NsdManager.PROTOCOL_DNS_SD, listener)
        return AutoCloseable { attempt { services.unregisterService(listener) } }
    }

    override fun discover(usualPort: Int, found: (InetAddress, Int) -> Unit): AutoCloseable {
        val connectivity = context.getSystemService(ConnectivityManager::class.java)
        val watcher = object : ConnectivityManager.NetworkCallback() {
            override fun onLinkPropertiesChanged(changed: Network, properties: LinkProperties) {
                network = changed
                // On a hotspot, where discovery often fails, the gateway is a phone.
                val gateways = properties.routes.filter { it.isDefaultRoute }.mapNotNull { it.gateway }
                gateways.filterIsInstance<Inet4Address>().forEach { found(it, usualPort) }
            }

            override fun onLost(lost: Network) {
                if (network == lost) network = null
            }
        }
        val wiFi = NetworkRequest.Builder().addTransportType(NetworkCapabilities.TRANSPORT_WIFI).build()
        connectivity.registerNetworkCallback(wiFi, watcher)
        val finder = Finder(services, found)
        attempt { services.discoverServices(SERVICE, NsdManager.PROTOCOL_DNS_SD, finder) }
        return AutoCloseable {
            network = null
            connectivity.unregisterNetworkCallback(watcher)
            services.stopServiceDiscovery(finder)
        }
    }
}

/** Resolves one service at a time, which is all that older versions allow. Their successors need Android 14. */
@Suppress("DEPRECATION")
private class Finder(private val services: NsdManager, private val found: (InetAddress, Int) -> Unit) :
    NsdManager.DiscoveryListener {
    private val unresolved = ArrayDeque<NsdServiceInfo>()

    @Synchronized
    override fun onServiceFound(service: NsdServiceInfo) {
        unresolved.addLast(service)
        if (unresolved.size == 1) resolve(service)
    }

    private fun resolve(service: NsdServiceInfo) {
        val listener = object : NsdManager.ResolveListener {
            override fun onServiceResolved(resolved: NsdServiceInfo) {
                resolved.host?.let { found(it, resolved.port) }
                resolveNext()
            }

            override fun onResolveFailed(service: NsdServiceInfo, error: Int) = resolveNext()
        }
        services.resolveService(service, listener)
    }

    @Synchronized
    private fun resolveNext() {
        unresolved.removeFirstOrNull()
        unresolved.firstOrNull()?.let(::resolve)
    }

    override fun onServiceLost(service: NsdServiceInfo) = Unit

    override fun onDiscoveryStarted(type: String) = Unit

    override fun onDiscoveryStopped(type: String) = Unit

    override fun onStartDiscoveryFailed(type: String, error: Int) = Unit

    override fun onStopDiscoveryFailed(type: String, error: Int) = Unit
}
