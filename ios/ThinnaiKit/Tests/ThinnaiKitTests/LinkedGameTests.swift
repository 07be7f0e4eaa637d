import Foundation
import TestPhone
import ThinnaiBindings
import ThinnaiKit
import XCTest

/// Against the terminal, through the relay that `cargo xtask test ios` starts on loopback.
@MainActor
final class LinkedGameTests: XCTestCase, @unchecked Sendable {
    func testAWholeGameIsPlayedWithTheTerminal() async throws {
        let table = try LinkedTable()
        try table.answer(with: "b1")
        XCTAssertTrue(try table.terminal("a2").contains("Seat 1 (Anu) played b1"))
        try table.answer(with: "b2")
        XCTAssertTrue(try table.terminal("a3").contains("Seat 0 (Paati) wins"))
        try table.wait { table.phone.showsResult }
        XCTAssertEqual(try table.phone.savedGame().actions(), ["a1", "b1", "a2", "b2", "a3"])
    }

    func testABackgroundRefreshWithNoWindowFetchesAMoveAndNotifies() async throws {
        let table = try LinkedTable()
        try table.answer(with: "b1")
        XCTAssertTrue(table.isWatching)
        table.phone.shell.interrupt()
        table.phone.shell.disconnect()
        var checks = 0
        table.phone.shell.checkLinks { checks += 1 }
        try table.wait { checks == 1 }
        XCTAssertEqual(table.notified, [])

        try table.terminal("a2")
        table.phone.shell.checkLinks { checks += 1 }
        try table.wait { checks == 2 }
        XCTAssertEqual(table.notified.map { $0.hasSuffix(": Your turn") }, [true])
    }
}

/// The terminal hosts and has played a1. The phone has opened its link, and has been let in.
@MainActor
private final class LinkedTable: Watcher {
    let phone: TestPhone
    private(set) var isWatching = false
    private(set) var notified: [String] = []
    private let sockets = LoopbackSockets()
    private let relay: String

    init() throws {
        relay = try XCTUnwrap(ProcessInfo.processInfo.environment["THINNAI_TEST_RELAY"])
        phone = try TestPhone(pressing: "language-en")
        try phone.restart { [phone, relay] in
            let online = #"{"format":1,"data":{"is_on":true,"relays":["\#(relay)"]}}"#
            try Data(online.utf8).write(
                to: phone.folders.data.appendingPathComponent("documents/online.json"))
        }
        phone.shell.link(through: sockets, watcher: self)

        phone.shell.send(.receivedText(text: try terminal("", "--remote", "1", "--name", "0=Paati")))
        try wait { self.phone.tags.contains("seat-1-name") }
        phone.shell.send(.typed(tag: "seat-1-name", text: "Anu"))
        try phone.press("sit")
        try wait { "\(String(describing: self.phone.screen))".contains("Waiting for the host") }
        try terminal("a1")
    }

    func askToNotify() {}
    func watch(_ isWanted: Bool) { isWatching = isWanted }
    func notify(title: String, text: String) { notified.append(text) }

    func answer(with point: String) throws {
        try wait { (try? self.phone.spot("point:\(point)"))?.action != nil }
        try phone.tap("point:\(point)")
        try wait { (try? self.phone.spot("link"))?.label == "Sent. Waiting for Paati" }
    }

    func wait(until isSo: () -> Bool) throws {
        for _ in 0..<10_000 where !isSo() {
            phone.clockwork.finishWork()
            sockets.read()
            phone.wait(ms: 25)
        }
        guard isSo() else { throw XCTestError(.failureWhileWaiting, userInfo: ["table": phone.table]) }
    }

    @discardableResult
    func terminal(_ input: String, _ more: String...) throws -> String {
        let run = Process()
        let (typed, said) = (Pipe(), Pipe())
        let save = phone.folders.data.deletingLastPathComponent().appendingPathComponent("game.json")
        run.executableURL = ProcessInfo.processInfo.environment["THINNAI_TERMINAL"].map(
            URL.init(fileURLWithPath:))
        run.arguments = ["play", "three-in-a-row", "--save", save.path, "--relay", relay] + more
        (run.standardInput, run.standardOutput) = (typed, said)
        try run.run()
        try typed.fileHandleForWriting.write(contentsOf: Data(input.utf8))
        try typed.fileHandleForWriting.close()
        let output = String(decoding: said.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
        run.waitUntilExit()
        XCTAssertEqual(run.terminationStatus, 0, output)
        return output
    }
}
