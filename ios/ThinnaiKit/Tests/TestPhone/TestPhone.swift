import Foundation
import ThinnaiBindings
import ThinnaiKit

public struct NotThere: Error, CustomStringConvertible {
    public let description: String
}

/// The shell over the real Rust library, with a person's fingers in place of the app's views.
@MainActor
public final class TestPhone: Phone {
    public static let model = "iPhone14,5, iOS 26.1"
    public static let device = Device(
        width: 360, height: 640, margins: Margins(left: 0, top: 0, right: 0, bottom: 0), fontScale: 1,
        touchSlop: 8, dark: false, reducedMotion: false, screenReader: false, appLanguage: nil)

    public let folders: Folders
    public let clockwork = TestClockwork()
    public private(set) var rust: Thinnai
    public private(set) var shell: Shell
    public var effects: [Effect] = []
    public var sounds: [CueKind] = []
    public var feels: [Feel] = []
    public private(set) var failures: [any Error] = []
    private let top = FileManager.default.temporaryDirectory.appendingPathComponent("thinnai-\(UUID())")

    /// A new phone, on which these tags have been pressed.
    public init(pressing tags: String...) throws {
        folders = Folders(
            data: top.appendingPathComponent("data"), cache: top.appendingPathComponent("cache"))
        rust = try Thinnai(dataFolder: folders.data.path, cacheFolder: folders.cache.path)
        shell = Shell(rust: rust, clockwork: clockwork, model: Self.model, site: nil)
        attach()
        for tag in tags { try press(tag) }
    }

    deinit {
        try? FileManager.default.removeItem(at: top)
    }

    /// A new window, or the same again after the system took it away.
    public func attach() {
        shell.connect(self)
        shell.describe(Self.device)
    }

    /// Ends the app as iOS does, in the background, and starts it again on the same files.
    public func restart(meanwhile: () throws -> Void = {}) throws {
        shell.interrupt()
        shell.disconnect()
        try meanwhile()
        rust = try Thinnai(dataFolder: folders.data.path, cacheFolder: folders.cache.path)
        shell = Shell(rust: rust, clockwork: clockwork, model: Self.model, site: nil)
        attach()
    }

    public func prepare(for screen: Screen) {}
    public func perform(_ effect: Effect) { effects.append(effect) }
    public func sound(_ kind: CueKind, take: Int) { sounds.append(kind) }
    public func feel(_ feel: Feel) { feels.append(feel) }
    public func report(_ error: any Error) { failures.append(error) }

    public func press(_ tag: String) throws {
        guard tags.contains(tag) else { throw NotThere(description: "\(tag) is not among \(tags)") }
        shell.press(tag)
    }

    public func spot(_ tag: String) throws -> Spot {
        guard let spot = shell.stage.spots.first(where: { $0.tag == tag }) else {
            throw NotThere(description: "\(tag) is not among \(tags)")
        }
        return spot
    }

    public func touch(_ phase: TouchPhase, at point: CGPoint, finger: UInt64 = 0, size: Float = 0) {
        let touch = Touch(finger: finger, phase: phase, x: Float(point.x), y: Float(point.y), size: size)
        shell.send(.touched(touches: [touch]))
    }

    public func tap(_ tag: String) throws {
        try drag(tag)
    }

    /// One stroke through these spots.
    public func drag(_ tags: String...) throws {
        let points = try tags.map { try spot($0).centre }
        for (index, point) in points.enumerated() { touch(index == 0 ? .down : .move, at: point) }
        if let last = points.last { touch(.up, at: last) }
    }

    public func wait(ms: UInt64) {
        clockwork.advance(to: clockwork.now + ms)
    }

    /// Lets the computer think and everything move, until a person is wanted.
    public func settle() {
        clockwork.finishWork()
        while let next = clockwork.nextAlarm {
            clockwork.advance(to: next)
            clockwork.finishWork()
        }
    }

    public func saveFiles() throws -> [URL] {
        let games = folders.data.appendingPathComponent("games")
        return try FileManager.default.contentsOfDirectory(at: games, includingPropertiesForKeys: nil)
    }

    /// Leaves the app, which must put everything on the disk, and reads its only game from there.
    public func savedGame() throws -> GameSession {
        shell.interrupt()
        shell.send(.returned)
        let files = try saveFiles()
        guard files.count == 1 else { throw NotThere(description: "there are \(files.count) saves") }
        return try GameSession.load(json: String(contentsOf: files[0], encoding: .utf8))
    }
}

extension Spot {
    public var centre: CGPoint { CGPoint(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2) }
}
