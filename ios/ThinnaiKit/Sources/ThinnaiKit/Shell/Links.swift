import ThinnaiBindings

/// The byte pipes of linked games.
@MainActor
public protocol Sockets: AnyObject {
    /// What is read next waits until this has returned.
    var tell: @MainActor (SocketNews) -> Void { get set }

    func carryOut(_ order: SocketOrder)
}

/// What the system does for linked games while the app is out of sight.
@MainActor
public protocol Watcher: AnyObject {
    func askToNotify()
    func watch(_ isWanted: Bool)
    func notify(title: String, text: String)
}
