import Foundation
import Letterbox
import ThinnaiBindings

/// Hands each effect to the part of the phone that carries it out, and follows the app in and out of
/// the foreground. There is one for each window.
@MainActor
public final class PhoneController: Phone {
    private let shell: Shell
    private let clockwork: any Clockwork
    private let folders: Folders
    private let appLanguage: AppLanguage
    private let parts: PhoneParts
    private let audio: Audio
    private let speech: Speech
    private let recorder: Recorder
    private let timeout: ScreenTimeout
    private var shown: Screen?

    public init(
        shell: Shell, clockwork: any Clockwork, folders: Folders, language: AppLanguage, parts: PhoneParts
    ) {
        self.shell = shell
        self.clockwork = clockwork
        self.folders = folders
        self.parts = parts
        appLanguage = language
        audio = Audio(output: parts.output, clockwork: clockwork, report: parts.log)
        speech = Speech(mouth: parts.mouth)
        recorder = Recorder(
            input: parts.input, audio: audio, clockwork: clockwork, shell: shell, report: parts.log)
        timeout = ScreenTimeout(display: parts.display, clockwork: clockwork)
        attempt { try folders.keepOutOfBackups() }
        shell.connect(self)
    }

    /// The app is in front, for the first time or again.
    public func comeBack(letterbox: Letterbox?) {
        audio.isInFront = true
        timeout.noteActivity()
        shell.send(.returned)
        recorder.resume()
        if let letterbox { shell.empty(letterbox) }
        // One may have been installed meanwhile.
        clockwork.inBackground(parts.installedVoices) { [shell, speech] installed in
            shell.send(.voices(languages: speech.use(installed)))
        }
    }

    public func leave() {
        recorder.interrupt()
        audio.isInFront = false
        shell.interrupt()
        attempt { try folders.keepOutOfBackups() }
    }

    /// A call or an alarm can ring in a banner while the app stays in front.
    public func ring() {
        guard audio.isInFront else { return }
        leave()
        audio.rebuildSoon()
        audio.isInFront = true
        shell.send(.returned)
    }

    public func disconnect() {
        shell.disconnect()
        recorder.giveUp()
        audio.isInFront = false
        timeout.letSleep()
    }

    /// Takes in a link or a file from another app. A file that is not opened in place may still be that
    /// app's own, so only a copy inside this app's `container` is deleted afterwards.
    public func open(_ url: URL, isInPlace: Bool, container: URL) {
        let isSpare = !isInPlace && url.isInside(container) && !url.isInside(folders.data)
        shell.open(url, folders: folders, isSpare: isSpare)
    }

    public func prepare(for screen: Screen) {
        let before = shown
        shown = screen
        let isNew = screen.key != before?.key || screen.isTable != before?.isTable
        if isNew {
            recorder.cancel()
            audio.enterScreen(isTable: screen.isTable)
            timeout.enterScreen(isTable: screen.isTable)
        }
        if isNew || screen.sheet?.title != before?.sheet?.title { parts.display.screenChanged() }
        let rules = WindowRules(screen)
        if rules != before.map(WindowRules.init) { parts.display.follow(rules) }
        if let text = screen.notice?.text, text != before?.notice?.text {
            parts.display.announce(text, language: language)
        }
    }

    public func perform(_ effect: Effect) {
        switch effect {
        case .hush:
            audio.hush()
            speech.stop()
            parts.haptics.stop()
        case .announce(let text): parts.display.announce(text, language: language)
        case .prepareSpeech(let language, let phrases):
            audio.expectSpeech()
            speech.prepare(phrases, language: language)
        case .speak(let language, let text):
            audio.expectSpeech()
            speech.speak(text, language: language)
        case .playVoice(let path):
            audio.expectSpeech()
            attempt { try speech.play(recording: URL(fileURLWithPath: path)) }
        // No app may open the page of voices, so Rust gives directions instead.
        case .installVoice: break
        case .record(let ms): recorder.record(ms: ms)
        case .setLanguage(let chosen): appLanguage.choose(chosen)
        case .shareText(let text): parts.otherApps.share(text: text)
        case .shareFile(let path, _): parts.otherApps.share(file: URL(fileURLWithPath: path))
        case .sharePicture(let name, let illustration):
            attempt {
                let png = try parts.otherApps.png(of: Picture(illustration), language: language)
                parts.otherApps.share(file: try folders.writePicture(png, named: name))
            }
        case .copyText(let text): parts.otherApps.clipboard = text
        case .paste: shell.send(.receivedText(text: parts.otherApps.clipboard ?? ""))
        case .pickFile: parts.otherApps.pickFile { [shell, folders] in shell.open($0, folders: folders) }
        }
    }

    public func sound(_ kind: CueKind, take: Int) {
        audio.play(kind, take: take)
    }

    public func stopRecording() {
        recorder.stopEarly()
    }

    public func feel(_ feel: Feel) {
        parts.haptics.play(feel)
    }

    /// The app calls this too, when a screen reader moves its focus: that sends no touch.
    public func noteActivity() {
        timeout.noteActivity()
    }

    public func report(_ error: any Error) {
        parts.log(error)
    }

    private var language: String { shown?.language ?? "en" }

    private func attempt(_ work: () throws -> Void) {
        do { try work() } catch { report(error) }
    }
}

extension URL {
    /// iOS names the same folder both with and without /private, which is a link.
    fileprivate func isInside(_ folder: URL) -> Bool {
        resolvingSymlinksInPath().pathComponents.starts(with: folder.resolvingSymlinksInPath().pathComponents)
    }
}
