import TestPhone
import ThinnaiBindings
import XCTest

@testable import ThinnaiKit

@MainActor
final class AudioTests: XCTestCase, @unchecked Sendable {
    func testTheEngineRunsOnlyAtATableThatIsInFront() async throws {
        let rig = try Rig()
        XCTAssertFalse(rig.output.isRunning)
        try rig.phone.press("quick-start")
        XCTAssertTrue(rig.output.isRunning)

        rig.controller.leave()
        XCTAssertFalse(rig.output.isRunning)
        rig.output.mode = nil
        rig.comeBack()
        XCTAssertTrue(rig.output.isRunning)
        XCTAssertEqual(rig.output.mode, .board, "the session is asked for again")

        try rig.phone.tap("resume")
        try rig.phone.press("menu")
        try rig.phone.press("home")
        XCTAssertFalse(rig.output.isRunning)
    }

    func testThePlayersAreStartedOnceThroughSowingAndHushing() async throws {
        let rig = try Rig(pressing: "quick-start")
        rig.phone.dragOneMove()
        let before = (rig.output.hushes, rig.mouth.stops, rig.haptics.stops)
        rig.controller.perform(.hush)
        XCTAssertTrue(
            (rig.output.hushes, rig.mouth.stops, rig.haptics.stops) == (
                before.0 + 1, before.1 + 1, before.2 + 1
            ))
        rig.phone.dragOneMove()
        XCTAssertTrue(rig.output.played.contains(.drop))
        XCTAssertEqual(rig.haptics.played, rig.output.played.map(Feel.init))
        XCTAssertEqual(rig.output.starts, 1)
    }

    func testCountingIsHeardThroughTheSilentSwitchAndAnOrdinaryGameIsNot() async throws {
        let rig = try Rig(pressing: "counting")
        XCTAssertEqual(rig.output.mode?.obeysSilentSwitch, false)
        rig.controller.perform(.speak(language: "en", text: "seven"))
        XCTAssertEqual(rig.mouth.said.last, "seven")

        // The gate is a page, and so a new screen.
        rig.phone.shell.send(.back)
        XCTAssertEqual(rig.output.mode?.obeysSilentSwitch, true)

        let game = try Rig(pressing: "quick-start")
        game.phone.dragOneMove()
        XCTAssertEqual(game.output.mode?.obeysSilentSwitch, true)
    }

    func testASeedSoundsDifferentInAnEmptyPitAndAmongOthers() async throws {
        let rig = try Rig(pressing: "counting", "step:free", "step:free")
        rig.phone.wait(ms: 4_000)
        rig.output.takes = []
        for _ in 1...2 {
            try rig.phone.press("pit:a1")
            rig.phone.wait(ms: 1_000)
        }
        XCTAssertEqual(rig.output.takes, [0, 1])
    }

    func testNoPlayerStartsUntilTheHeadphonesHaveStoppedChanging() async throws {
        let rig = try Rig(pressing: "quick-start")
        for _ in 1...3 {
            rig.output.onChange?()
            rig.phone.wait(ms: Audio.settlingMs - 1)
            rig.controller.sound(.drop, take: 0)
        }
        XCTAssertEqual(rig.output.starts, 1)
        XCTAssertEqual(rig.output.played, [])

        rig.phone.wait(ms: 1)
        XCTAssertEqual(rig.output.starts, 2)
        rig.controller.sound(.drop, take: 0)
        XCTAssertEqual(rig.output.played, [.drop])
    }

    func testACallInABannerPausesTheGameAndSoundComesBackAfterIt() async throws {
        let rig = try Rig(pressing: "quick-start")
        try rig.phone.drag("pit:a1", "pit:a2")
        rig.output.isBroken = true
        rig.controller.ring()
        rig.phone.wait(ms: 60_000)
        XCTAssertTrue(rig.phone.tags.contains("resume"))
        XCTAssertFalse(rig.output.isRunning)
        XCTAssertFalse(rig.log.errors.isEmpty)

        rig.output.isBroken = false
        rig.output.played = []
        try rig.phone.tap("resume")
        try rig.phone.tap("pit:a3")
        rig.phone.wait(ms: 1_000)
        XCTAssertEqual(rig.output.played, [.drop])
    }

    func testACallWhileTheAppIsAwayDoesNotBringItBack() async throws {
        let rig = try Rig(pressing: "quick-start")
        rig.controller.leave()
        rig.controller.ring()
        rig.phone.settle()
        XCTAssertFalse(rig.output.isRunning)
    }

    func testAClipEndsWhenTheVoiceFinishesOrOnAnEmptyPiece() async {
        let endings: [@Sendable (ClipBuilder) -> Void] = [{ $0.finish() }, { $0.add(nil) }]
        for end in endings {
            let clockwork = TestClockwork()
            let clip = ClipBuilder(clockwork: clockwork)
            Task.detached {
                clip.add(Samples(levels: [0.5, 0.25], rate: 22_050))
                clip.add(Samples(levels: [0], rate: 22_050))
                end(clip)
            }
            let wav = await clip.wav()
            XCTAssertEqual(wav, Samples(levels: [0.5, 0.25, 0], rate: 22_050).wav)
            XCTAssertNil(clockwork.nextAlarm)
        }
    }

    func testAClipThatNeverEndsIsGivenUp() async {
        let clockwork = TestClockwork()
        let clip = ClipBuilder(clockwork: clockwork)
        clip.add(Samples(levels: [0.5], rate: 22_050))
        clockwork.advance(to: clockwork.now + ClipBuilder.patienceMs)
        let wav = await clip.wav()
        XCTAssertNil(wav)
    }
}
