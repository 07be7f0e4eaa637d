import TestPhone
import ThinnaiBindings
import XCTest

@testable import Letterbox
@testable import ThinnaiKit

@MainActor
final class ShellTests: XCTestCase, @unchecked Sendable {
    func testThePagesOnTheWayAreKeptUntilBackPassesThem() async throws {
        let phone = try TestPhone(pressing: "language-en", "game-pallanguzhi")
        XCTAssertEqual(phone.shell.trail.screens.map(\.screen.key), ["home", "set-up"])
        phone.shell.send(.back)
        XCTAssertEqual(phone.shell.trail.screens.map(\.screen.key), ["home"])
    }

    func testEveryScreenHoldsExactlyThePicturesItUses() async throws {
        let phone = try TestPhone()
        for tag in [
            "language-en", "game-pallanguzhi", "seat-1-computer", "start", "menu", "home", "settings",
        ] {
            try phone.press(tag)
            let front = try XCTUnwrap(phone.shell.trail.front)
            XCTAssertEqual(Set(front.pictures.keys), Set(front.screen.illustrations), "after \(tag)")
        }
    }

    func testLargePicturesComeInTheBackgroundAndOnlyOnceForThePagesOnTheWay() async throws {
        let phone = try TestPhone(pressing: "language-en")
        func pictures() -> [UInt32: Picture] { phone.shell.trail.front?.pictures ?? [:] }
        let places = pictures().mapValues(\.size)
        XCTAssertFalse(pictures().values.allSatisfy(\.isWhole))
        phone.clockwork.finishWork()
        XCTAssertTrue(pictures().values.allSatisfy(\.isWhole))
        XCTAssertEqual(pictures().mapValues(\.size), places, "nothing moves as they come")

        try phone.press("settings")
        phone.clockwork.finishWork()
        phone.shell.send(.back)
        XCTAssertTrue(pictures().values.allSatisfy(\.isWhole))
        XCTAssertTrue(phone.clockwork.work.isEmpty)
    }

    func testAPageThatWasLeftBeforeItsPicturesCameGetsThemOnReturn() async throws {
        let phone = try TestPhone(pressing: "language-en", "settings")
        phone.clockwork.finishWork()
        phone.shell.send(.back)
        phone.clockwork.finishWork()
        XCTAssertEqual(phone.shell.trail.front?.pictures.values.allSatisfy(\.isWhole), true)
    }

    func testALinkThatComesBeforeTheWindowIsMeasuredWaitsForIt() async throws {
        let phone = try TestPhone(pressing: "language-en")
        phone.shell.connect(phone)
        phone.shell.open(try XCTUnwrap(URL(string: "thinnai://nonsense")), folders: phone.folders)
        let before = phone.screen
        XCTAssertNil(before?.notice)
        phone.shell.describe(TestPhone.device)
        XCTAssertNotEqual(phone.screen, before)
    }

    func testRulesSharedFromAChatAreOfferedOnceWhenTheAppOpens() async throws {
        let phone = try TestPhone(pressing: "language-en")
        let letterbox = Letterbox(folder: phone.folders.cache.appendingPathComponent("letters"))
        try letterbox.post("Paati plays thn-2400r-1pe2n-wrj, try it!")
        phone.shell.empty(letterbox)
        XCTAssertTrue(phone.tags.contains("keep"))
        XCTAssertEqual(letterbox.collect(), [])
    }

    func testASharedTextThatIsTooLongIsRefusedAsSuch() async throws {
        let phone = try TestPhone(pressing: "language-en")
        let letterbox = Letterbox(folder: phone.folders.cache.appendingPathComponent("letters"))
        try letterbox.post("THN-2400R-1PE2N-WRJ " + String(repeating: "ழ", count: Letterbox.mostKept))
        phone.shell.empty(letterbox)
        XCTAssertEqual(phone.screen?.notice?.text, "That text is too long. Paste only the code.")
    }

    func testASharedSaveOpensOnTheTableAndLeavesNoCopy() async throws {
        let game = try GameSession(game: "pallanguzhi", rules: [:])
        try game.play(action: "a3")
        let phone = try TestPhone(pressing: "language-en")
        let file = phone.folders.data.appendingPathComponent("from a cousin.json")
        try Data(game.save().utf8).write(to: file)

        phone.shell.open(file, folders: phone.folders, isSpare: true)
        phone.settle()
        XCTAssertEqual(try phone.savedGame().actions(), ["a3"])
        XCTAssertFalse(FileManager.default.fileExists(atPath: file.path))
        XCTAssertEqual(try FileManager.default.contentsOfDirectory(atPath: phone.folders.cache.path), [])
    }

    func testAFileThatCannotBeReadIsReported() async throws {
        let phone = try TestPhone(pressing: "language-en")
        phone.shell.open(phone.folders.data.appendingPathComponent("gone.json"), folders: phone.folders)
        phone.clockwork.finishWork()
        XCTAssertNotNil(phone.screen?.notice)
    }

    func testFramesAreWantedOnlyWhileSomethingMoves() async throws {
        let phone = try TestPhone(pressing: "language-en", "quick-start")
        try phone.drag("pit:a1", "pit:a2")
        XCTAssertTrue(phone.shell.stage.isMoving)
        phone.wait(ms: 5_000)
        XCTAssertFalse(phone.shell.stage.isMoving)
    }

    func testTheComputerRepliesFromItsOwnThreadOnTheRealClock() async throws {
        let phone = try TestPhone(
            pressing: "language-en", "find", "game-tigers-1", "seat-0", "seat-0-computer")
        let shell = Shell(rust: phone.rust, clockwork: SystemClockwork())
        shell.connect(phone)
        shell.describe(TestPhone.device)
        shell.press("start")
        func isMyTurn() -> Bool {
            shell.stage.spots.contains { $0.tag.hasPrefix("point:") && $0.action != nil }
        }
        XCTAssertFalse(isMyTurn())
        for _ in 0..<6_000 where !isMyTurn() { try await Task.sleep(for: .milliseconds(10)) }
        XCTAssertTrue(isMyTurn())
        shell.disconnect()
    }

    func testACancelledAlarmDoesNotRing() async {
        let clockwork = SystemClockwork()
        clockwork.at(0) { XCTFail("it was cancelled") }.cancel()
        await withCheckedContinuation { rung in _ = clockwork.at(20) { rung.resume() } }
        XCTAssertGreaterThanOrEqual(clockwork.now, 20)
    }
}
