import Foundation
import Network
import ThinnaiBindings
import ThinnaiKit

/// Byte pipes through the Network framework, whose TLS checks the host's name. All of it runs on the main queue.
@MainActor
final class NetworkSockets: Sockets {
    var tell: @MainActor (SocketNews) -> Void = { _ in }

    private var pipes: [UInt32: NWConnection] = [:]
    private var nextAccepted: UInt32 = 1 << 31
    private lazy var room = Room(
        accept: { [weak self] in self?.accept($0) }, tell: { [weak self] in self?.tell($0) })

    func carryOut(_ order: SocketOrder) {
        let port = NWEndpoint.Port(rawValue: order.port) ?? .any
        switch order.kind {
        case "open", "open-tls", "open-nearby":
            let tcp = NWProtocolTCP.Options()
            tcp.noDelay = true
            let parameters = NWParameters(tls: order.kind == "open-tls" ? .init() : nil, tcp: tcp)
            if order.kind == "open-nearby" { parameters.prohibitedInterfaceTypes = [.cellular] }
            let connection = NWConnection(host: .init(order.host), port: port, using: parameters)
            start(connection, as: order.pipe, saying: "opened")
        case "write": pipes[order.pipe]?.send(content: order.bytes, completion: .idempotent)
        case "close":
            guard let connection = pipes.removeValue(forKey: order.pipe) else { return }
            guard connection.state == .ready else { return connection.cancel() }
            connection.send(
                content: nil, isComplete: true, completion: .contentProcessed { _ in connection.cancel() })
        case "listen": room.listen(on: port)
        case "stop-listening": room.stopListening()
        case "browse": room.browse(usualPort: order.port)
        case "stop-browsing": room.stopBrowsing()
        default: break
        }
    }

    private func accept(_ connection: NWConnection) {
        start(connection, as: nextAccepted, saying: "accepted")
        nextAccepted += 1
    }

    private func start(_ connection: NWConnection, as pipe: UInt32, saying opened: String) {
        pipes[pipe] = connection
        connection.stateUpdateHandler = { [weak self] state in
            MainActor.assumeIsolated {
                switch state {
                case .ready:
                    self?.tell(SocketNews(kind: opened, pipe: pipe))
                    self?.read(pipe)
                // Rust decides when to try again.
                case .waiting(let error), .failed(let error): self?.end(pipe, error)
                default: break
                }
            }
        }
        connection.start(queue: .main)
    }

    private func read(_ pipe: UInt32) {
        pipes[pipe]?.receive(minimumIncompleteLength: 1, maximumLength: 16 * 1024) {
            [weak self] bytes, _, isComplete, error in
            MainActor.assumeIsolated {
                if let bytes { self?.tell(SocketNews(kind: "read", pipe: pipe, bytes: bytes)) }
                if isComplete || error != nil { self?.end(pipe, error) } else { self?.read(pipe) }
            }
        }
    }

    private func end(_ pipe: UInt32, _ error: NWError?) {
        guard let connection = pipes.removeValue(forKey: pipe) else { return }
        connection.cancel()
        let kind = if case .tls? = error { "distrusted" } else { "closed" }
        tell(
            SocketNews(
                kind: kind, pipe: pipe, text: error?.localizedDescription ?? "it closed the connection"))
    }
}
