import Foundation
import Network
import ThinnaiBindings

/// Listening, advertising and discovering on the Wi-Fi or hotspot of the room.
@MainActor
final class Room {
    private static let service = "_thinnai._tcp"

    private let accept: @MainActor (NWConnection) -> Void
    private let tell: @MainActor (SocketNews) -> Void
    private var listener: NWListener?
    private var browser: NWBrowser?
    private var monitor: NWPathMonitor?

    init(accept: @escaping @MainActor (NWConnection) -> Void, tell: @escaping @MainActor (SocketNews) -> Void)
    {
        self.accept = accept
        self.tell = tell
    }

    func listen(on port: NWEndpoint.Port) {
        guard listener == nil else { return }
        let parameters = NWParameters.tcp
        parameters.allowLocalEndpointReuse = true
        parameters.prohibitedInterfaceTypes = [.cellular]
        listener = try? NWListener(using: parameters, on: port)
        listener?.service = NWListener.Service(name: "Thinnai", type: Self.service)
        listener?.newConnectionHandler = { [accept] connection in
            MainActor.assumeIsolated { accept(connection) }
        }
        listener?.stateUpdateHandler = { [weak self] state in
            MainActor.assumeIsolated { self?.follow(state, wanted: port) }
        }
        listener?.start(queue: .main)
    }

    private func follow(_ state: NWListener.State, wanted: NWEndpoint.Port) {
        if case .failed = state, wanted != .any {
            stopListening()
            listen(on: .any)
        } else if state == .ready, let port = listener?.port, let address = Self.ownAddress() {
            tell(SocketNews(kind: "listening", text: address, port: port.rawValue))
        }
    }

    func stopListening() {
        listener?.cancel()
        listener = nil
    }

    func browse(usualPort: UInt16) {
        guard browser == nil else { return }
        browser = NWBrowser(for: .bonjour(type: Self.service, domain: nil), using: .tcp)
        browser?.browseResultsChangedHandler = { [weak self] _, changes in
            MainActor.assumeIsolated {
                for case .added(let result) in changes { self?.resolve(result.endpoint) }
            }
        }
        browser?.start(queue: .main)

        // On a hotspot, where discovery often fails, the gateway is a phone.
        monitor = NWPathMonitor(requiredInterfaceType: .wifi)
        monitor?.pathUpdateHandler = { [weak self] path in
            MainActor.assumeIsolated {
                for gateway in path.gateways { self?.found(gateway, port: usualPort) }
            }
        }
        monitor?.start(queue: .main)
    }

    func stopBrowsing() {
        browser?.cancel()
        monitor?.cancel()
        (browser, monitor) = (nil, nil)
    }

    /// A service gives up its address only to a connection.
    private func resolve(_ service: NWEndpoint) {
        let parameters = NWParameters.tcp
        (parameters.defaultProtocolStack.internetProtocol as? NWProtocolIP.Options)?.version = .v4
        let connection = NWConnection(to: service, using: parameters)
        connection.stateUpdateHandler = { [weak self] state in
            guard state != .setup, state != .preparing else { return }
            let remote = state == .ready ? connection.currentPath?.remoteEndpoint : nil
            connection.stateUpdateHandler = nil
            connection.cancel()
            MainActor.assumeIsolated {
                if let remote { self?.found(remote, port: nil) }
            }
        }
        connection.start(queue: .main)
    }

    private func found(_ endpoint: NWEndpoint, port usual: UInt16?) {
        guard case .hostPort(.ipv4(let address), let port) = endpoint else { return }
        let text = address.rawValue.map(String.init).joined(separator: ".")
        tell(SocketNews(kind: "found", text: text, port: usual ?? port.rawValue))
    }

    /// That of the Wi-Fi, or of this phone's own hotspot.
    private static func ownAddress() -> String? {
        var first: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&first) == 0, let first else { return nil }
        defer { freeifaddrs(first) }
        for interface in sequence(first: first, next: { $0.pointee.ifa_next }) {
            let name = String(cString: interface.pointee.ifa_name)
            guard name == "en0" || name.hasPrefix("bridge"), let address = interface.pointee.ifa_addr,
                address.pointee.sa_family == sa_family_t(AF_INET)
            else { continue }
            let number = address.withMemoryRebound(to: sockaddr_in.self, capacity: 1) { $0.pointee.sin_addr }
            return String(cString: inet_ntoa(number))
        }
        return nil
    }
}
