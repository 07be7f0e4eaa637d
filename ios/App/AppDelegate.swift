import SwiftUI
import ThinnaiBindings
import ThinnaiKit
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        Watch.register()
        return true
    }

    func application(
        _ application: UIApplication,
        configurationForConnecting connectingSceneSession: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration {
        let configuration = UISceneConfiguration(name: nil, sessionRole: connectingSceneSession.role)
        configuration.delegateClass = SceneDelegate.self
        return configuration
    }
}

/// What lives as long as the process, though the system may take the window away and give another.
@MainActor
final class Household {
    static let shared = Result { try Household() }

    let clockwork = SystemClockwork()
    let folders: Folders
    let language: AppLanguage
    let rust: Thinnai
    let shell: Shell
    let watch = Watch()
    private let crashes: Crashes

    private init() throws {
        let run = Self.testRun
        folders = Folders(
            data: URL.applicationSupportDirectory.appending(path: run ?? "Thinnai"),
            cache: URL.cachesDirectory)
        let defaults = run.flatMap { UserDefaults(suiteName: $0) } ?? UserDefaults.standard
        language = AppLanguage(defaults: defaults, domain: run ?? Bundle.main.bundleIdentifier ?? "")
        rust = try Thinnai(dataFolder: folders.data.path, cacheFolder: folders.cache.path)
        let site = Bundle.main.object(forInfoDictionaryKey: "ThinnaiSite") as? String
        shell = Shell(
            rust: rust, clockwork: clockwork, model: Self.model, site: site == "" ? nil : site,
            guardsPresses: true)
        crashes = Crashes(rust: rust)
        shell.link(through: NetworkSockets(), watcher: watch)
    }

    /// Such as "iPhone14,5, iOS 26.1". `UIDevice` gives only the kind of device.
    private static var model: String {
        var system = utsname()
        uname(&system)
        let machine = withUnsafeBytes(of: system.machine) { bytes in
            String(decoding: bytes.prefix(while: { $0 != 0 }), as: UTF8.self)
        }
        return "\(machine), \(UIDevice.current.systemName) \(UIDevice.current.systemVersion)"
    }

    /// A UI test names its run, to start with no games and no chosen language.
    private static var testRun: String? {
        #if DEBUG
            return ProcessInfo.processInfo.environment["THINNAI_TEST_RUN"]
        #else
            return nil
        #endif
    }
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var phone: ApplePhone?

    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession,
        options connectionOptions: UIScene.ConnectionOptions
    ) {
        guard let windowScene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: windowScene)
        switch Household.shared {
        case .success(let household):
            let phone = ApplePhone(household)
            self.phone = phone
            window.rootViewController = phone.root
            self.scene(scene, openURLContexts: connectionOptions.urlContexts)
            for activity in connectionOptions.userActivities { self.scene(scene, continue: activity) }
        case .failure(let error):
            window.rootViewController = UIHostingController(
                rootView: Text(error.localizedDescription).padding())
        }
        self.window = window
        window.makeKeyAndVisible()
    }

    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        for context in contexts {
            phone?.controller.open(
                context.url, isInPlace: context.options.openInPlace, container: URL.homeDirectory)
        }
    }

    /// A link to the publisher's site.
    func scene(_ scene: UIScene, continue userActivity: NSUserActivity) {
        guard let link = userActivity.webpageURL else { return }
        phone?.controller.open(link, isInPlace: false, container: URL.homeDirectory)
    }

    func sceneDidBecomeActive(_ scene: UIScene) {
        phone?.comeBack()
        try? Household.shared.get().watch.clear()
    }

    func sceneWillResignActive(_ scene: UIScene) {
        phone?.controller.leave()
    }

    func sceneDidEnterBackground(_ scene: UIScene) {
        guard case .success(let household) = Household.shared else { return }
        household.watch.seeOff(household.shell)
    }

    func sceneDidDisconnect(_ scene: UIScene) {
        phone?.disconnect()
        phone = nil
    }
}
