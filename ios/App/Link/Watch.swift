import BackgroundTasks
import ThinnaiKit
import UIKit
import UserNotifications

/// Checks linked games whenever iOS grants a background refresh, and tells of what it found.
@MainActor
final class Watch: Watcher {
    private static let task = "app.thinnai.check-links"
    private static let interval: TimeInterval = 15 * 60

    /// iOS insists that this is done before the app has finished launching.
    static func register() {
        BGTaskScheduler.shared.register(forTaskWithIdentifier: task, using: .main) { task in
            nonisolated(unsafe) let task = task
            MainActor.assumeIsolated {
                guard case .success(let household) = Household.shared else {
                    return task.setTaskCompleted(success: false)
                }
                household.watch.renew()
                household.shell.checkLinks { task.setTaskCompleted(success: true) }
            }
        }
    }

    /// A request is good for one refresh. Until Rust has said otherwise, the one that woke the app is wanted.
    private var isWanted = true

    func watch(_ isWanted: Bool) {
        self.isWanted = isWanted
        if isWanted { renew() } else { BGTaskScheduler.shared.cancel(taskRequestWithIdentifier: Self.task) }
    }

    private func renew() {
        guard isWanted else { return }
        let request = BGAppRefreshTaskRequest(identifier: Self.task)
        request.earliestBeginDate = Date(timeIntervalSinceNow: Self.interval)
        // It fails where background refresh is switched off, and the game is then read at the next launch.
        try? BGTaskScheduler.shared.submit(request)
    }

    /// Keeps the app running until its last move has been sent.
    func seeOff(_ shell: Shell) {
        var task = UIBackgroundTaskIdentifier.invalid
        let end: @MainActor () -> Void = {
            guard task != .invalid else { return }
            UIApplication.shared.endBackgroundTask(task)
            task = .invalid
        }
        task = UIApplication.shared.beginBackgroundTask(expirationHandler: end)
        shell.checkLinks(then: end)
    }

    func askToNotify() {
        Task {
            try? await UNUserNotificationCenter.current().requestAuthorization(options: [.alert, .sound])
        }
    }

    func notify(title: String, text: String) {
        let content = UNMutableNotificationContent()
        (content.title, content.body, content.sound) = (title, text, .default)
        let request = UNNotificationRequest(identifier: Self.task, content: content, trigger: nil)
        UNUserNotificationCenter.current().add(request, withCompletionHandler: nil)
    }

    func clear() {
        UNUserNotificationCenter.current().removeAllDeliveredNotifications()
    }
}
