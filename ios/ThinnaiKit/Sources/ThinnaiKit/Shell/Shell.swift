import Foundation
import Letterbox
import Observation
import ThinnaiBindings

/// What only the platform can do.
@MainActor
public protocol Phone: AnyObject {
    /// Sets the window up for a screen: its bars, rotation and gestures.
    func prepare(for screen: Screen)
    func perform(_ effect: Effect)
    func sound(_ kind: CueKind, take: Int)
    /// Ends a recording early. It is still answered, with what was heard.
    func stopRecording()
    func feel(_ feel: Feel)
    /// Logs a failure that play goes on after.
    func report(_ error: any Error)
    /// Somebody touched or pressed something, or a cue came due.
    func noteActivity()
}

extension Phone {
    public func noteActivity() {}
    public func stopRecording() {}
}

/// Passes inputs to Rust and holds what it answered. It outlives any one window.
@MainActor @Observable
public final class Shell {
    public private(set) var trail = Trail()
    public let stage: Stage

    private let rust: any ThinnaiProtocol
    private let clockwork: any Clockwork
    private let facts: ShellFacts
    @ObservationIgnored private weak var phone: (any Phone)?
    @ObservationIgnored private var device: Device?
    @ObservationIgnored private var waiting: [ShellInput] = []
    @ObservationIgnored private var isBusy = false
    @ObservationIgnored private var wake: Alarm?
    @ObservationIgnored private var dueCues: [UUID: Alarm] = [:]
    @ObservationIgnored private var sockets: (any Sockets)?
    @ObservationIgnored private weak var watcher: (any Watcher)?
    /// Those who wait for a check of the linked games to end.
    @ObservationIgnored private var checks: [@MainActor () -> Void] = []

    public convenience init(rust: any ThinnaiProtocol, clockwork: any Clockwork) {
        self.init(rust: rust, clockwork: clockwork, model: "", site: nil)
    }

    /// `model` is for the report of Check this phone, and `site` is the host whose links open the app.
    /// With `guardsPresses`, a control that has only just appeared ignores them.
    public init(
        rust: any ThinnaiProtocol, clockwork: any Clockwork, model: String, site: String?,
        guardsPresses: Bool = false
    ) {
        self.rust = rust
        self.clockwork = clockwork
        facts = ShellFacts(
            model: model, lacksVoicesPage: true, site: site, followsMicrophone: true,
            guardsPresses: guardsPresses)
        stage = Stage(clockwork: clockwork)
    }

    /// A window has come. Inputs wait until it has been measured and described.
    public func connect(_ phone: any Phone) {
        self.phone = phone
        device = nil
    }

    public func disconnect() {
        phone = nil
        device = nil
        if checks.isEmpty { wake?.cancel() }
        dropCues()
    }

    /// Without this, linked games stay offline.
    public func link(through sockets: any Sockets, watcher: any Watcher) {
        (self.sockets, self.watcher) = (sockets, watcher)
        sockets.tell = { [weak self] in self?.tell(ShellInput(input: .wake, sockets: [$0])) }
    }

    /// Reads and sends what the linked games have waiting, even with no window, and then closes their sockets.
    public func checkLinks(then finish: @escaping @MainActor () -> Void) {
        checks.append(finish)
        tell(ShellInput(input: .wake, checksLinks: true))
    }

    public func describe(_ measured: Device) {
        guard measured != device, phone != nil, measured.width > 0, measured.height > 0 else { return }
        if device == nil {
            waiting.insert(ShellInput(input: .attached(device: measured), facts: facts), at: 0)
        } else {
            waiting.append(ShellInput(input: .changed(device: measured)))
        }
        device = measured
        drain()
    }

    public func send(_ input: Input) {
        switch input {
        case .touched, .press, .typed, .back: phone?.noteActivity()
        default: break
        }
        tell(ShellInput(input: input))
    }

    func tell(_ input: ShellInput) {
        waiting.append(input)
        drain()
    }

    public func press(_ tag: String) {
        send(.press(tag: tag))
    }

    /// The app is leaving the foreground, or a call came. All is silent and on disk when this returns.
    public func interrupt() {
        send(.interrupted)
        perform(.hush)
    }

    /// Takes in a link, or a file that was picked or opened with the app. A file that the system copied
    /// for the app `isSpare`, and is deleted afterwards.
    public func open(_ url: URL, folders: Folders, isSpare: Bool = false) {
        guard url.isFileURL else { return send(.receivedText(text: url.absoluteString)) }
        clockwork.inBackground {
            defer { if isSpare { try? FileManager.default.removeItem(at: url) } }
            return folders.takeIn(url)
        } then: { [weak self] copy in
            self?.send(.receivedFile(path: copy.path))
        }
    }

    /// Takes in the text and files that were shared to the app while it was away. Rust deletes the files.
    public func empty(_ letterbox: Letterbox) {
        for text in letterbox.collect() { send(.receivedText(text: text)) }
        for file in letterbox.files { send(.receivedFile(path: file.path)) }
    }

    /// An effect may answer at once, and its answer must not overtake the rest of the update.
    private func drain() {
        guard !isBusy else { return }
        isBusy = true
        defer { isBusy = false }
        while let next = waiting.firstIndex(where: { isDue($0) }) {
            do {
                apply(try rust.exchange(input: waiting.remove(at: next), nowMs: clockwork.now))
            } catch {
                // Rust recovers from a panic by itself, and throws only if it cannot even start again.
                phone?.report(error)
            }
        }
    }

    /// What a person did or sent waits for a window. A check needs only the clock, the jobs and the sockets.
    private func isDue(_ next: ShellInput) -> Bool {
        switch next.input {
        case .wake, .jobDone: device != nil || !checks.isEmpty || !next.sockets.isEmpty
        default: device != nil
        }
    }

    private func apply(_ reply: ShellUpdate) {
        let update = reply.update
        if let screen = update.screen {
            let panes = reply.panes ?? Panes()
            fetch(trail.show(screen, in: panes, adding: update.illustrations, outlines: reply.pictures))
            phone?.prepare(for: screen)
        }
        if let change = update.scene { stage.apply(change) }
        for effect in update.effects { perform(effect) }
        for order in reply.sockets { sockets?.carryOut(order) }
        for request in reply.requests { serve(request) }
        for (index, cue) in update.cues.enumerated() {
            schedule(cue, take: reply.takes.indices.contains(index) ? Int(reply.takes[index]) : 0)
        }
        for job in update.jobs { start(job) }
        wake?.cancel()
        wake = update.wakeAtMs.map { time in
            clockwork.at(time) { [weak self] in self?.send(.wake) }
        }
    }

    private func fetch(_ pictures: [UInt32]) {
        guard !pictures.isEmpty else { return }
        clockwork.inBackground { [rust] in
            pictures.reduce(into: [UInt32: Picture]()) { whole, id in
                whole[id] = (try? rust.picture(id: id)).map(Picture.init)
            }
        } then: { [weak self] whole in
            self?.trail.fill(whole)
        }
    }

    private func serve(_ request: ShellRequest) {
        switch request.kind {
        case "count-frames":
            guard let ms = UInt64(request.argument) else { return }
            stage.timeFrames(forMs: ms) { [weak self] in self?.tell(ShellInput(input: .wake, framesMs: $0)) }
        case "stop-recording": phone?.stopRecording()
        case "ask-to-notify": watcher?.askToNotify()
        case "watch-links": watcher?.watch(request.argument == "true")
        case "notify":
            let lines = request.argument.components(separatedBy: "\n")
            watcher?.notify(title: lines[0], text: lines.dropFirst().joined(separator: "\n"))
        case "links-checked":
            let finished = checks
            checks = []
            for finish in finished { finish() }
        default: break
        }
    }

    private func perform(_ effect: Effect) {
        if effect == .hush { dropCues() }
        phone?.perform(effect)
    }

    /// Rust itself stops a job that it no longer wants, and then ignores its answer.
    private func start(_ job: UInt32) {
        clockwork.inBackground { [rust] in
            Result { try rust.work(job: job) }
        } then: { [weak self] outcome in
            if case .failure(let error) = outcome { self?.phone?.report(error) }
            self?.send(.jobDone(job: job))
        }
    }

    private func schedule(_ cue: Cue, take: Int) {
        guard cue.atMs > clockwork.now else { return play(cue, take: take) }
        let key = UUID()
        dueCues[key] = clockwork.at(cue.atMs) { [weak self] in
            self?.dueCues[key] = nil
            self?.play(cue, take: take)
        }
    }

    private func play(_ cue: Cue, take: Int) {
        phone?.noteActivity()
        if cue.sound { phone?.sound(cue.kind, take: take) }
        if cue.haptic { phone?.feel(Feel(cue.kind)) }
    }

    private func dropCues() {
        for alarm in dueCues.values { alarm.cancel() }
        dueCues = [:]
    }
}
