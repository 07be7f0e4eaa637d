import TestPhone
import ThinnaiBindings
import XCTest

@testable import ThinnaiKit

@MainActor
final class WindowTests: XCTestCase, @unchecked Sendable {
    private let almostIdle = ScreenTimeout.idleMs - 1

    func testATableTakesTheWholeScreenAndOnlyAnInnerPageSwipesBack() async throws {
        let rig = try Rig()
        func rules() -> [Bool?] {
            [rig.display.rules?.isImmersive, rig.display.rules?.locksRotation, rig.display.rules?.swipesBack]
        }
        XCTAssertEqual(rules(), [false, false, false])
        try rig.phone.press("game-pallanguzhi")
        XCTAssertEqual(rules(), [false, false, true])
        try rig.phone.press("start")
        XCTAssertEqual(rules(), [true, true, false])
    }

    func testTheScreenReaderStartsAgainForANewPageOrSheetButNotForARefresh() async throws {
        let rig = try Rig()
        for (tag, changes) in [("game-pallanguzhi", 1), ("seat-1-computer", 0), ("start", 1), ("menu", 1)] {
            rig.display.screenChanges = 0
            try rig.phone.press(tag)
            XCTAssertEqual(rig.display.screenChanges, changes, tag)
        }
    }

    func testAnnouncementsAreInTheChosenLanguage() async throws {
        let rig = try Rig(pressing: "settings", "language-ta")
        XCTAssertEqual(rig.language.chosen, "ta")
        XCTAssertEqual(rig.display.rules?.language, "ta")
        rig.controller.perform(.announce(text: "ஐந்து"))
        XCTAssertEqual(rig.display.announced, ["ta: ஐந்து"])
    }

    func testANoticeIsAnnouncedOnce() async throws {
        let rig = try Rig()
        rig.phone.shell.send(.receivedText(text: "no code here"))
        let screen = try XCTUnwrap(rig.phone.screen)
        rig.controller.prepare(for: screen)
        XCTAssertEqual(rig.display.announced, ["en: \(try XCTUnwrap(screen.notice).text)"])
    }

    func testAnUntouchedTableSleepsAndATouchWakesIt() async throws {
        let rig = try Rig(pressing: "quick-start")
        rig.phone.wait(ms: almostIdle)
        XCTAssertTrue(rig.display.isAwake)
        rig.phone.wait(ms: 1)
        XCTAssertFalse(rig.display.isAwake)
        rig.phone.touch(.down, at: .zero)
        XCTAssertTrue(rig.display.isAwake)
    }

    func testAScreenReadersPressOrFocusPutsSleepOff() async throws {
        let rig = try Rig(pressing: "quick-start")
        rig.phone.wait(ms: almostIdle)
        rig.controller.noteActivity()
        rig.phone.wait(ms: almostIdle)
        XCTAssertTrue(rig.display.isAwake)
        try rig.phone.press("menu")
        rig.phone.wait(ms: almostIdle)
        XCTAssertTrue(rig.display.isAwake)
        rig.phone.wait(ms: 1)
        XCTAssertFalse(rig.display.isAwake, "a paused table sleeps")
    }

    func testTheComputersMovePutsSleepOff() async throws {
        let rig = try Rig(pressing: "find", "game-tigers-1", "seat-0", "seat-0-computer", "start")
        rig.phone.wait(ms: almostIdle)
        XCTAssertEqual(rig.output.played, [], "the computer is still thinking")
        rig.phone.clockwork.finishWork()
        rig.phone.wait(ms: 60_000)
        XCTAssertTrue(rig.display.isAwake)
        rig.phone.settle()
        XCTAssertFalse(rig.display.isAwake)
    }

    func testAPageOrAWindowThatHasGoneNeverKeepsTheScreenOn() async throws {
        let rig = try Rig(pressing: "quick-start", "menu", "home", "settings")
        XCTAssertFalse(rig.display.isAwake)
        rig.phone.shell.send(.back)
        try rig.phone.press("quick-start")
        XCTAssertTrue(rig.display.isAwake)
        rig.controller.disconnect()
        XCTAssertFalse(rig.display.isAwake)
    }
}
