import ThinnaiBindings

/// What the app is using the phone's audio for.
public struct AudioMode: Equatable, Sendable {
    public let records: Bool
    public let obeysSilentSwitch: Bool

    static let board = AudioMode(records: false, obeysSilentSwitch: true)
    /// Whoever asks for counting aloud, or presses Listen, means to hear it.
    static let speech = AudioMode(records: false, obeysSilentSwitch: false)
    static let recording = AudioMode(records: true, obeysSilentSwitch: false)
}

/// The platform's audio session, and an engine for the cues' sounds.
@MainActor
public protocol AudioOutput: AnyObject {
    /// The system may stop the engine at any time.
    var isRunning: Bool { get }

    func use(_ mode: AudioMode) throws
    /// Builds an engine and starts its players. `onChange` is for when its hardware changes.
    func start(onChange: @escaping @MainActor () -> Void) throws
    /// Throws the engine away, if there is one.
    func stop()
    func play(_ kind: CueKind, take: Int)
    /// Cuts every sound short, and leaves the players running.
    func hush()
}

/// Chooses the audio mode, and keeps the engine running at the table so that each sound starts at once.
@MainActor
final class Audio {
    /// Starting a player while the route is still changing raises an exception that Swift cannot catch.
    static let settlingMs: UInt64 = 500

    var isInFront = false { didSet { update() } }
    var isRecording = false { didSet { update() } }

    private let output: any AudioOutput
    private let clockwork: any Clockwork
    private let report: @MainActor (any Error) -> Void
    private var screenSounds = false
    private var screenSpeaks = false
    private var modeInUse: AudioMode?
    private var settling: Alarm?

    init(output: any AudioOutput, clockwork: any Clockwork, report: @escaping @MainActor (any Error) -> Void)
    {
        self.output = output
        self.clockwork = clockwork
        self.report = report
    }

    func enterScreen(isTable: Bool) {
        screenSounds = isTable
        screenSpeaks = false
        update()
    }

    /// The mode is the whole app's, so it holds until the screen changes and not just for one word.
    func expectSpeech() {
        screenSpeaks = true
        update()
    }

    /// A page, such as Check this phone, gets the engine with its first cue.
    func play(_ kind: CueKind, take: Int) {
        screenSounds = true
        update()
        if output.isRunning { output.play(kind, take: take) }
    }

    func hush() {
        output.hush()
    }

    /// Headphones came or went, or a call rang. Sounds are dropped until a new engine is safe to start.
    func rebuildSoon() {
        settling?.cancel()
        settling = clockwork.at(clockwork.now + Self.settlingMs) { [weak self] in
            self?.settling = nil
            self?.update()
        }
        update()
    }

    private func update() {
        let wantsEngine = isInFront && screenSounds && !isRecording && settling == nil
        if !wantsEngine { output.stop() }
        guard isInFront else {
            // The system takes the session away, so it must be asked for again.
            modeInUse = nil
            return
        }
        let mode: AudioMode = isRecording ? .recording : screenSpeaks ? .speech : .board
        do {
            if mode != modeInUse {
                modeInUse = nil
                try output.use(mode)
                modeInUse = mode
            }
            if wantsEngine, !output.isRunning { try output.start { [weak self] in self?.rebuildSoon() } }
        } catch {
            report(error)
        }
    }
}
