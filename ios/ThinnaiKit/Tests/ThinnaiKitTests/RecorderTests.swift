import TestPhone
import ThinnaiBindings
import XCTest

@testable import ThinnaiKit

@MainActor
final class RecorderTests: XCTestCase, @unchecked Sendable {
    private func askedToRecord() throws -> Rig {
        try Rig(pressing: "settings", "record-voice", "record")
    }

    private func recordings(_ rig: Rig) -> [String] {
        let folder = rig.phone.folders.data.appendingPathComponent("voice/en")
        return (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    }

    private func assertAsksToTryAgain(
        _ rig: Rig, saying words: String = "Nothing was heard", line: UInt = #line
    ) {
        XCTAssertEqual(rig.phone.warnings.map { $0.hasPrefix(words) }, [true], line: line)
        XCTAssertFalse(rig.input.isOpen, line: line)
        XCTAssertEqual(recordings(rig), [], line: line)
    }

    func testAWordIsRecordedAndPlayedBackThroughTheSilentSwitch() async throws {
        let rig = try askedToRecord()
        rig.input.answer(true)
        XCTAssertTrue(rig.input.isOpen)
        XCTAssertEqual(rig.output.mode, .recording)

        rig.phone.settle()
        XCTAssertFalse(rig.input.isOpen)
        XCTAssertEqual(recordings(rig), ["1.wav"])
        XCTAssertEqual(rig.mouth.clipsPlayed, 1)
        XCTAssertEqual(rig.output.mode, .speech)
    }

    func testTheMicrophoneWaitsUntilTheSystemsQuestionHasGone() async throws {
        let rig = try askedToRecord()
        rig.controller.leave()
        rig.input.answer(true)
        XCTAssertFalse(rig.input.isOpen)
        rig.comeBack()
        rig.phone.settle()
        XCTAssertEqual(recordings(rig), ["1.wav"])
    }

    func testARunOfWordsFollowsTheMicrophoneAndCanBeStopped() async throws {
        let rig = try Rig(pressing: "settings", "record-voice", "record-all")
        rig.phone.wait(ms: 9_000)
        rig.input.answer(true)
        XCTAssertTrue(try rig.phone.spot("word").label.hasPrefix("Get ready"))
        rig.phone.wait(ms: 3_500)
        XCTAssertEqual(try rig.phone.spot("word").label, "Say this now one")
        XCTAssertEqual(rig.input.levelsRead, 36)

        try rig.phone.press("stop")
        XCTAssertFalse(rig.input.isOpen)
        XCTAssertTrue(rig.phone.tags.contains("record-all"))
    }

    func testARefusalIsCalledOne() async throws {
        let rig = try askedToRecord()
        rig.input.answer(false)
        XCTAssertEqual(rig.phone.warnings.map { $0.contains("not allowed") }, [true])
        XCTAssertEqual(rig.output.mode, .board)
    }

    func testAMicrophoneThatFailsIsNotCalledARefusal() async throws {
        for atStart in [true, false] {
            let rig = try askedToRecord()
            (rig.input.failsToStart, rig.input.failsToStop) = (atStart, !atStart)
            rig.input.answer(true)
            rig.phone.settle()
            assertAsksToTryAgain(rig, saying: "The microphone gave no sound")
            XCTAssertEqual(rig.log.errors.count, 1)
            XCTAssertEqual(rig.output.mode, .board)
        }
    }

    func testACallThrowsHalfAWordAway() async throws {
        let rig = try askedToRecord()
        rig.input.answer(true)
        rig.controller.ring()
        rig.phone.settle()
        assertAsksToTryAgain(rig)
    }

    func testAWindowThatIsTakenAwayLeavesNoRequestWaiting() async throws {
        let rig = try askedToRecord()
        rig.controller.disconnect()
        rig.input.answer(true)
        rig.phone.attach()
        assertAsksToTryAgain(rig)
    }

    func testLeavingThePageClosesTheMicrophone() async throws {
        let rig = try askedToRecord()
        rig.input.answer(true)
        rig.phone.shell.send(.back)
        XCTAssertFalse(rig.input.isOpen)
        XCTAssertEqual(rig.output.mode, .board)
    }

    func testASecondRequestDropsTheFirstAndGetsItsWholeTime() async throws {
        let rig = try askedToRecord()
        rig.input.answer(true)
        rig.phone.wait(ms: 2_000)
        rig.controller.perform(.record(ms: 2_500))
        rig.controller.perform(.record(ms: 2_500))
        rig.input.answer(true)
        XCTAssertFalse(rig.input.isOpen, "that answer was for a request that was dropped")
        rig.input.answer(true)
        rig.phone.wait(ms: 2_499)
        XCTAssertEqual(recordings(rig), [])
        rig.phone.wait(ms: 1)
        XCTAssertEqual(recordings(rig), ["1.wav"])
    }
}
