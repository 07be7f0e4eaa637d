import TestPhone
import ThinnaiBindings
import XCTest

@testable import ThinnaiKit

private final class Parrot: Mouth {
    var heard: [String] = []

    func say(_ text: String, voice: String) { heard.append("\(voice) says \(text)") }
    func synthesise(_ text: String, voice: String) async -> Data? { Data("clip of \(text)".utf8) }
    func play(wav: Data) { heard.append(String(decoding: wav, as: UTF8.self)) }
    func stop() { heard.append("stop") }
}

@MainActor
final class PhoneTests: XCTestCase, @unchecked Sendable {
    private let installed = [
        InstalledVoice(identifier: "american", language: "en-US", quality: 3),
        InstalledVoice(identifier: "indian", language: "en-IN", quality: 1),
        InstalledVoice(identifier: "tamil", language: "ta-IN", quality: 1),
        InstalledVoice(identifier: "french", language: "fr-FR", quality: 1),
    ]

    func testAnIndianVoiceIsPreferredAndALanguageWithNoneStaysSilent() async {
        let parrot = Parrot()
        let speech = Speech(mouth: parrot)
        XCTAssertEqual(speech.use(installed), ["en", "ta"])
        speech.speak("one", language: "en")
        speech.speak("ಒಂದು", language: "kn")
        XCTAssertEqual(parrot.heard, ["stop", "indian says one", "stop"])
    }

    func testAPreparedNumberIsPlayedFromItsClip() async {
        let parrot = Parrot()
        let speech = Speech(mouth: parrot)
        _ = speech.use(installed)
        speech.prepare(["ஒன்று"], language: "ta")
        await speech.preparing?.value
        speech.speak("ஒன்று", language: "ta")
        speech.speak("இரண்டு", language: "ta")
        XCTAssertEqual(parrot.heard, ["stop", "clip of ஒன்று", "stop", "tamil says இரண்டு"])
    }

    func testEachCueHasItsOwnSoundAndItsOwnFeelEvenWithoutCoreHaptics() async throws {
        let rust = try TestPhone().rust
        let sounds = try CueKind.all.map { try XCTUnwrap(Samples(wav: rust.sound(kind: $0))) }
        XCTAssertEqual(Set(sounds.map(\.levels)).count, 6)
        XCTAssertTrue(sounds.allSatisfy { $0.rate == 44_100 && $0.levels.contains { $0 > 0.05 } })
        XCTAssertEqual(Set(CueKind.all.map { Feel($0).stock }).count, 6)
    }

    func testSamplesAreWrittenAsRustWritesThemAndClippedAtFullScale() async throws {
        let wav = try TestPhone().rust.sound(kind: .drop)
        XCTAssertEqual(Samples(wav: wav)?.wav, wav)
        XCTAssertEqual(
            [UInt8](Samples(levels: [0.5, 7, -7], rate: 8_000).pcm), [0, 0x40, 0xFF, 0x7F, 0, 0x80])
        XCTAssertNil(Samples(wav: wav.prefix(30)))
    }

    func testAReusedTouchIsANewFingerAndPointsComeOldestFirst() async {
        var fingers = Fingers<String>()
        func sample(_ key: String, at seconds: Double = 0) -> Fingers<String>.Sample {
            .init(key: key, seconds: seconds, point: CGPoint(x: seconds, y: 0), radius: 10)
        }
        let down = fingers.touches(.down, [sample("thumb"), sample("palm", at: 1)])
        let moved = fingers.touches(
            .move, [sample("thumb", at: 2), sample("thumb", at: 4), sample("palm", at: 3)])
        _ = fingers.touches(.up, [sample("thumb")])
        XCTAssertEqual(down.map(\.size), [20, 20])
        XCTAssertEqual(moved.map(\.finger), [1, 2, 1])
        XCTAssertEqual(fingers.touches(.move, [sample("thumb")]), [])
        XCTAssertEqual(fingers.touches(.down, [sample("thumb")]).map(\.finger), [3])
    }

    func testAPlayersNameInAPicturesNameStaysText() async throws {
        let phone = try TestPhone()
        let long = "../Amma/" + String(repeating: "ழ்", count: 200)
        let file = try phone.folders.writePicture(Data([1]), named: long)
        XCTAssertEqual(file.deletingLastPathComponent().lastPathComponent, "shared")
        XCTAssertTrue(file.lastPathComponent.hasPrefix("..-Amma-"))
        XCTAssertEqual(try Data(contentsOf: file), Data([1]))
    }

    func testCopyingAnIncomingFileStopsAtTheLimit() async throws {
        let phone = try TestPhone()
        let large = try phone.folders.writePicture(Data(count: 3_000_000), named: "large")
        XCTAssertEqual(try Data(contentsOf: phone.folders.takeIn(large, limit: 2_000_001)).count, 2_000_001)
    }

    func testTheAppDeclaresEveryLanguageThatTheFirstScreenOffers() async throws {
        let offered = try TestPhone().tags.filter { $0.hasPrefix("language-") }.map {
            String($0.dropFirst(9))
        }
        let app = checkout.appendingPathComponent("ios/App")
        let info = try PropertyListSerialization.propertyList(
            from: Data(contentsOf: app.appendingPathComponent("Info.plist")), format: nil)
        XCTAssertEqual((info as? [String: Any])?["CFBundleLocalizations"] as? [String], Speech.languages)
        XCTAssertEqual(Set(offered), Set(Speech.languages))
        for question in ["NSMicrophoneUsageDescription", "NSPhotoLibraryAddUsageDescription"] {
            XCTAssertNotNil((info as? [String: Any])?[question], "without it, iOS ends the app")
        }
    }

    func testEveryLanguageHasEveryWordThatIOSReadsForItself() async throws {
        let tables = [
            "App/Resources/*.lproj/InfoPlist.strings": [
                "NSLocalNetworkUsageDescription", "NSMicrophoneUsageDescription",
                "NSPhotoLibraryAddUsageDescription",
            ],
            "Share/*.lproj/Localizable.strings": ["done", "open-the-app", "open-the-app-for-file"],
        ]
        for (pattern, keys) in tables {
            for language in Speech.languages {
                let path = "ios/" + pattern.replacingOccurrences(of: "*", with: language)
                let text = try String(contentsOf: checkout.appendingPathComponent(path), encoding: .utf8)
                let words = try PropertyListSerialization.propertyList(
                    from: Data("{\(text)}".utf8), format: nil)
                XCTAssertEqual((words as? [String: String])?.keys.sorted(), keys, path)
            }
        }
    }
}
