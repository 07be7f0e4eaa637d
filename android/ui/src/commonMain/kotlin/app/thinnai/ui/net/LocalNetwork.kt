package app.thinnai.ui.net

import java.net.Inet4Address
import java.net.InetAddress
import java.net.NetworkInterface
import java.net.Socket

/** The network of the room. As it stands it serves a computer, which neither advertises nor discovers. */
open class LocalNetwork(
    /** The only address to listen on, or null for all of them. */
    val only: InetAddress? = null,
) {
    /** A socket that will reach [address] even if that network has no internet. */
    open fun socketFor(address: InetAddress): Socket = Socket()

    open fun advertise(port: Int): AutoCloseable = AutoCloseable {}

    /** [found] may be called on any thread. A host that cannot be discovered is tried on [usualPort]. */
    open fun discover(usualPort: Int, found: (InetAddress, Int) -> Unit): AutoCloseable = AutoCloseable {}

    /** A mobile network's address looks private too, and a VPN's, but no neighbour can reach those. */
    fun ownAddress(): InetAddress? = only ?: NetworkInterface.getNetworkInterfaces().toList()
        .filter { it.isUp }
        .flatMap { it.interfaceAddresses }
        .firstOrNull { it.address is Inet4Address && it.address.isSiteLocalAddress && it.broadcast != null }
        ?.address
}
