import Foundation
import ThinnaiBindings
import ThinnaiKit

/// POSIX sockets to a relay on 127.0.0.1, which are read only when a test asks.
@MainActor
final class LoopbackSockets: Sockets {
    var tell: @MainActor (SocketNews) -> Void = { _ in }
    private var pipes: [UInt32: Int32] = [:]

    func carryOut(_ order: SocketOrder) {
        switch order.kind {
        case "open":
            precondition(order.host == "127.0.0.1")
            pipes[order.pipe] = Self.connected(to: order.port)
            tell(SocketNews(kind: pipes[order.pipe] == nil ? "closed" : "opened", pipe: order.pipe))
        case "write":
            guard let socket = pipes[order.pipe] else { return }
            try? FileHandle(fileDescriptor: socket).write(contentsOf: order.bytes)
        case "close": _ = pipes.removeValue(forKey: order.pipe).map(close)
        default: break
        }
    }

    /// Passes on what arrives within a few milliseconds.
    func read() {
        Thread.sleep(forTimeInterval: 0.005)
        for (pipe, socket) in pipes {
            var buffer = [UInt8](repeating: 0, count: 16 * 1024)
            let count = recv(socket, &buffer, buffer.count, Int32(MSG_DONTWAIT))
            if count > 0 { tell(SocketNews(kind: "read", pipe: pipe, bytes: Data(buffer[..<count]))) }
            if count == 0 { tell(SocketNews(kind: "closed", pipe: pipe)) }
        }
    }

    private static func connected(to port: UInt16) -> Int32? {
        #if canImport(Glibc)
            let stream = Int32(SOCK_STREAM.rawValue)
        #else
            let stream = SOCK_STREAM
        #endif
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = port.bigEndian
        address.sin_addr.s_addr = inet_addr("127.0.0.1")
        let descriptor = socket(AF_INET, stream, 0)
        let result = withUnsafePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                connect(descriptor, $0, socklen_t(MemoryLayout<sockaddr_in>.size))
            }
        }
        if result != 0 { close(descriptor) }
        return result == 0 ? descriptor : nil
    }
}
