import AVFoundation
import ThinnaiKit

/// Records through a file, which it deletes. This is the only place where the microphone is asked for.
@MainActor
final class Microphone: AudioInput {
    private enum Failure: Error { case didNotStart, nothingHeard }

    private let file: URL
    private var recorder: AVAudioRecorder?

    init(folder: URL) {
        file = folder.appendingPathComponent("recording.wav")
    }

    func askPermission(then answer: @escaping @MainActor (Bool) -> Void) {
        Task { answer(await AVAudioApplication.requestRecordPermission()) }
    }

    func start() throws {
        let settings: [String: Any] = [
            AVFormatIDKey: Int(kAudioFormatLinearPCM),
            AVSampleRateKey: 44_100.0,
            AVNumberOfChannelsKey: 1,
            AVLinearPCMBitDepthKey: 16,
        ]
        let recorder = try AVAudioRecorder(url: file, settings: settings)
        recorder.isMeteringEnabled = true
        guard recorder.record() else { throw Failure.didNotStart }
        self.recorder = recorder
    }

    func level() -> Float {
        guard let recorder else { return 0 }
        recorder.updateMeters()
        return min(pow(10, recorder.peakPower(forChannel: 0) / 20), 1)
    }

    func stop() throws -> Samples {
        recorder?.stop()
        recorder = nil
        defer { try? FileManager.default.removeItem(at: file) }

        let recording = try AVAudioFile(forReading: file)
        let length = AVAudioFrameCount(recording.length)
        guard length > 0,
            let buffer = AVAudioPCMBuffer(pcmFormat: recording.processingFormat, frameCapacity: length)
        else { throw Failure.nothingHeard }
        try recording.read(into: buffer)
        guard let heard = Samples(buffer) else { throw Failure.nothingHeard }
        return heard
    }
}
