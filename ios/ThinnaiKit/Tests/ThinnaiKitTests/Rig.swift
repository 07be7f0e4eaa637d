import Foundation
import TestPhone
import ThinnaiBindings
import ThinnaiKit

/// A `PhoneController` over the real Rust library. Its parts only note what they are asked to do.
@MainActor
final class Rig {
    let phone: TestPhone
    let controller: PhoneController
    let display = NotingDisplay()
    let output = NotingOutput()
    let input = NotingInput()
    let mouth = NotingMouth()
    let haptics = NotingHaptics()
    let otherApps = NotingApps()
    let log = Log()
    let language: AppLanguage
    private let domain = "thinnai-test-\(UUID())"

    /// In front, with an English voice, after these tags have been pressed.
    init(pressing tags: String...) throws {
        phone = try TestPhone(pressing: "language-en")
        language = AppLanguage(defaults: UserDefaults(suiteName: domain) ?? .standard, domain: domain)
        let parts = PhoneParts(
            display: display, output: output, input: input, mouth: mouth, haptics: haptics,
            otherApps: otherApps,
            installedVoices: { [InstalledVoice(identifier: "rishi", language: "en-IN", quality: 1)] },
            log: { [log] in log.errors.append($0) })
        controller = PhoneController(
            shell: phone.shell, clockwork: phone.clockwork, folders: phone.folders, language: language,
            parts: parts)
        phone.shell.describe(TestPhone.device)
        comeBack()
        for tag in tags { try phone.press(tag) }
    }

    deinit {
        UserDefaults(suiteName: domain)?.removePersistentDomain(forName: domain)
    }

    func comeBack() {
        controller.comeBack(letterbox: nil)
        phone.clockwork.finishWork()
    }
}

struct Broken: Error {}

@MainActor
final class Log {
    var errors: [any Error] = []
}

final class NotingDisplay: Display {
    var rules: WindowRules?
    var screenChanges = 0
    var isAwake = false
    var announced: [String] = []

    func follow(_ rules: WindowRules) { self.rules = rules }
    func screenChanged() { screenChanges += 1 }
    func keepAwake(_ isAwake: Bool) { self.isAwake = isAwake }
    func announce(_ text: String, language: String) { announced.append("\(language): \(text)") }
}

final class NotingOutput: AudioOutput {
    var isRunning = false
    var isBroken = false
    var mode: AudioMode?
    var starts = 0
    var hushes = 0
    var played: [CueKind] = []
    var takes: [Int] = []
    var onChange: (@MainActor () -> Void)?

    func use(_ mode: AudioMode) throws {
        if isBroken { throw Broken() }
        self.mode = mode
    }

    func start(onChange: @escaping @MainActor () -> Void) throws {
        self.onChange = onChange
        isRunning = true
        starts += 1
    }

    func stop() { isRunning = false }
    func hush() { hushes += 1 }

    func play(_ kind: CueKind, take: Int) {
        played.append(kind)
        takes.append(take)
    }
}

final class NotingInput: AudioInput {
    /// Half a second of tone between two silences, which Rust takes for a word.
    private static let word = Samples(
        levels: (0..<40_000).map { (12_000..<20_000).contains($0) ? sin(Float($0) / 10) / 4 : 0 },
        rate: 16_000)

    var questions: [@MainActor (Bool) -> Void] = []
    var isOpen = false
    var levelsRead = 0
    var failsToStart = false
    var failsToStop = false

    func askPermission(then answer: @escaping @MainActor (Bool) -> Void) { questions.append(answer) }

    func answer(_ isGranted: Bool) { questions.removeFirst()(isGranted) }

    func start() throws {
        if failsToStart { throw Broken() }
        isOpen = true
    }

    func level() -> Float {
        levelsRead += 1
        return 0.25
    }

    func stop() throws -> Samples {
        isOpen = false
        if failsToStop { throw Broken() }
        return Self.word
    }
}

final class NotingMouth: Mouth {
    var said: [String] = []
    var clipsPlayed = 0
    var stops = 0

    func say(_ text: String, voice: String) { said.append(text) }
    func synthesise(_ text: String, voice: String) async -> Data? { nil }
    func play(wav: Data) { clipsPlayed += 1 }
    func stop() { stops += 1 }
}

final class NotingHaptics: HapticOutput {
    var played: [Feel] = []
    var stops = 0

    func play(_ feel: Feel) { played.append(feel) }
    func stop() { stops += 1 }
}

final class NotingApps: OtherApps {
    var clipboard: String?
    var texts: [String] = []
    var files: [URL] = []
    var pick: (@MainActor (URL) -> Void)?

    func share(text: String) { texts.append(text) }
    func share(file: URL) { files.append(file) }
    func pickFile(then open: @escaping @MainActor (URL) -> Void) { pick = open }

    func png(of picture: ThinnaiKit.Picture, language: String) throws -> Data {
        Data("\(Int(picture.size.width)) wide in \(language)".utf8)
    }
}
