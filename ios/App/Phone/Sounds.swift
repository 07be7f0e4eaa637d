import AVFoundation
import ThinnaiBindings
import ThinnaiKit

/// The audio session, and the cues' sounds.
@MainActor
final class Sounds: AudioOutput {
    private var buffers: [CueKind: [AVAudioPCMBuffer]] = [:]
    private var silence: AVAudioPCMBuffer?
    private var engine: AVAudioEngine?
    private var observer: (any NSObjectProtocol)?
    /// Several, taken in turn, so that a quick run of sounds overlaps.
    private var players: [AVAudioPlayerNode] = []
    private var turn = 0

    init(rust: Thinnai) {
        for kind in CueKind.all {
            let takes = (try? rust.soundTakes(kind: kind, sampleRate: 48_000)) ?? []
            buffers[kind] = takes.compactMap { Samples(wav: $0)?.buffer }
        }
        silence = Samples(levels: [0], rate: 48_000).buffer
    }

    var isRunning: Bool { engine?.isRunning == true }

    /// The family's own music plays on, except over a recording.
    func use(_ mode: AudioMode) throws {
        let session = AVAudioSession.sharedInstance()
        if mode.records {
            try session.setCategory(.playAndRecord, mode: .default, options: [.defaultToSpeaker])
        } else if mode.obeysSilentSwitch {
            try session.setCategory(.ambient, mode: .default, options: [])
        } else {
            try session.setCategory(.playback, mode: .default, options: [.mixWithOthers])
        }
        try session.setActive(true)
    }

    func start(onChange: @escaping @MainActor () -> Void) throws {
        stop()
        guard let format = silence?.format else { return }
        let engine = AVAudioEngine()
        self.engine = engine
        players = (0..<6).map { _ in AVAudioPlayerNode() }
        for player in players {
            engine.attach(player)
            engine.connect(player, to: engine.mainMixerNode, format: format)
        }
        // This is posted on the engine's own queue, and freeing the engine before it returns can deadlock.
        observer = NotificationCenter.default.addObserver(
            forName: .AVAudioEngineConfigurationChange, object: engine, queue: nil
        ) { @Sendable _ in
            Task { @MainActor in onChange() }
        }
        try engine.start()
        for player in players where engine.isRunning { player.play() }
    }

    func stop() {
        if let observer { NotificationCenter.default.removeObserver(observer) }
        observer = nil
        engine?.stop()
        engine = nil
        players = []
    }

    func play(_ kind: CueKind, take: Int) {
        guard let buffer = buffers[kind]?.dropFirst(take).first, !players.isEmpty else { return }
        turn = (turn + 1) % players.count
        players[turn].scheduleBuffer(buffer, at: nil, options: .interrupts, completionHandler: nil)
    }

    /// A player that was stopped would have to be started again, which is the call that can raise.
    func hush() {
        guard isRunning, let silence else { return }
        for player in players {
            player.scheduleBuffer(silence, at: nil, options: .interrupts, completionHandler: nil)
        }
    }
}

extension Samples {
    /// None if the buffer is empty.
    init?(_ buffer: AVAudioPCMBuffer) {
        let frames = (0..<Int(buffer.frameLength)).map { $0 * buffer.stride }
        let rate = UInt32(buffer.format.sampleRate)
        if !frames.isEmpty, let channels = buffer.floatChannelData {
            self.init(levels: frames.map { channels[0][$0] }, rate: rate)
        } else if !frames.isEmpty, let channels = buffer.int16ChannelData {
            self.init(levels: frames.map { Float(channels[0][$0]) / 32768 }, rate: rate)
        } else {
            return nil
        }
    }

    fileprivate var buffer: AVAudioPCMBuffer? {
        guard let format = AVAudioFormat(standardFormatWithSampleRate: Double(rate), channels: 1),
            let buffer = AVAudioPCMBuffer(pcmFormat: format, frameCapacity: AVAudioFrameCount(levels.count)),
            let channels = buffer.floatChannelData
        else { return nil }
        buffer.frameLength = AVAudioFrameCount(levels.count)
        channels[0].update(from: levels, count: levels.count)
        return buffer
    }
}
