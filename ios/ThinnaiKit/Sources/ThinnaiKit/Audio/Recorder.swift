import Foundation
import ThinnaiBindings

/// The platform's microphone.
@MainActor
public protocol AudioInput: AnyObject {
    /// Puts the system's question, unless it has been answered before.
    func askPermission(then answer: @escaping @MainActor (Bool) -> Void)
    func start() throws
    /// The loudest that it has lately heard, from 0 to 1.
    func level() -> Float
    /// Closes the microphone, and gives what it heard.
    func stop() throws -> Samples
}

/// Answers `Effect.record`: asks, waits for the app to be in front, listens, and tells Rust.
@MainActor
final class Recorder {
    private enum Step {
        case idle
        case asking(request: UUID)
        /// The answer comes while the system's question still covers the app.
        case waitingForFront(ms: UInt32)
        case listening(nextLook: Alarm)
    }

    private static let levelMs: UInt64 = 100

    private let input: any AudioInput
    private let audio: Audio
    private let clockwork: any Clockwork
    private let shell: Shell
    private let report: @MainActor (any Error) -> Void
    private var step = Step.idle

    init(
        input: any AudioInput, audio: Audio, clockwork: any Clockwork, shell: Shell,
        report: @escaping @MainActor (any Error) -> Void
    ) {
        self.input = input
        self.audio = audio
        self.clockwork = clockwork
        self.shell = shell
        self.report = report
    }

    /// Rust takes any answer for its latest request, so an earlier one is dropped.
    func record(ms: UInt32) {
        cancel()
        let request = UUID()
        step = .asking(request: request)
        input.askPermission { [weak self] isGranted in
            guard let self, case .asking(request) = step else { return }
            guard isGranted else { return answer(.microphoneRefused) }
            step = .waitingForFront(ms: ms)
            resume()
        }
    }

    /// Opens the microphone, if that only waited for the app to be in front.
    func resume() {
        guard case .waitingForFront(let ms) = step, audio.isInFront else { return }
        audio.isRecording = true
        do {
            try input.start()
            listen(until: clockwork.now + UInt64(ms))
        } catch {
            fail(error)
        }
    }

    /// Tells the level now, and looks again soon.
    private func listen(until end: UInt64) {
        guard clockwork.now < end else { return finish() }
        let nextLook = clockwork.at(min(clockwork.now + Self.levelMs, end)) { [weak self] in
            self?.listen(until: end)
        }
        step = .listening(nextLook: nextLook)
        shell.tell(ShellInput(input: .wake, microphoneLevel: input.level()))
    }

    /// Answers with what has been heard so far.
    func stopEarly() {
        guard case .listening(let alarm) = step else { return cancel() }
        alarm.cancel()
        finish()
    }

    /// Half a word must not replace a good recording. The system's question interrupts the app too, and
    /// is waited out.
    func interrupt() {
        if case .listening = step { giveUp() }
    }

    /// Rust keeps its button dimmed until it has an answer.
    func giveUp() {
        if case .idle = step { return }
        cancel()
        answer(.recorded(pcm: Data(), sampleRate: 44_100))
    }

    /// Closes the microphone with no answer, since nothing waits for one.
    func cancel() {
        if case .listening(let alarm) = step {
            alarm.cancel()
            _ = try? input.stop()
            audio.isRecording = false
        }
        step = .idle
    }

    private func finish() {
        do {
            let heard = try input.stop()
            answer(.recorded(pcm: heard.pcm, sampleRate: heard.rate))
        } catch {
            fail(error)
        }
    }

    /// Only a refusal may send a person to the phone's settings.
    private func fail(_ error: any Error) {
        report(error)
        answer(.microphoneRefused, hasFailed: true)
    }

    private func answer(_ answer: Input, hasFailed: Bool = false) {
        step = .idle
        audio.isRecording = false
        shell.tell(ShellInput(input: answer, microphoneFailed: hasFailed))
    }
}
