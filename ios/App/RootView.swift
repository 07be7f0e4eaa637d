import SwiftUI
import ThinnaiBindings
import ThinnaiKit

/// The whole app.
struct RootView: View {
    @Environment(Shell.self) private var shell
    @Environment(\.accessibilityReduceMotion) private var reducesMotion

    var body: some View {
        if let front = shell.trail.front {
            let colours = Colours(front.screen.palette)
            ZStack {
                colours.background.ignoresSafeArea()
                ForEach(shell.trail.screens) { shown in
                    layer(shown, front: front)
                }
                Overlays(screen: front.screen, panes: front.panes)
                    .environment(\.pictures, front.pictures)
                    .zIndex(1000)
            }
            .animation(reducesMotion ? nil : Animation.easeOut(duration: 0.25), value: front.id)
            .foregroundStyle(colours.ink)
            .tint(colours.accent)
            .buttonStyle(Yielding())
            .typesettingLanguage(Locale.Language(identifier: front.screen.language))
            .environment(\.colours, colours)
            .environment(\.language, front.screen.language)
        }
    }

    /// The pages behind stay alive out of sight. The table never slides: a finger may be on its way to it.
    private func layer(_ shown: Shown, front: Shown) -> some View {
        let isInFront = shown.id == front.id
        let isInUse = isInFront && front.screen.sheet == nil
        let slide: CGFloat = shown.screen.page == nil ? 0 : 48
        let notice = isInUse ? front.screen.notice : nil
        return ScreenView(screen: shown.screen, lead: Int(shown.panes.pageLead), notice: notice)
            .environment(\.pictures, shown.pictures)
            .environment(\.isInSight, isInFront)
            .opacity(isInFront ? 1 : 0)
            .offset(x: isInFront ? 0 : -slide)
            .allowsHitTesting(isInUse)
            .unspoken(when: !isInUse)
            .transition(AnyTransition.offset(x: slide).combined(with: .opacity))
            .zIndex(Double(shown.screen.depth) + 1)
    }
}

private struct ScreenView: View {
    let screen: Screen
    let lead: Int
    let notice: Notice?
    @Environment(Shell.self) private var shell

    var body: some View {
        if let page = screen.page {
            GeometryReader { window in
                PageView(
                    page: page, lead: lead, setting: screen.depth == 0 ? .home : .inner, room: window.size,
                    notice: notice)
            }
            .accessibilityAction(.escape) { if screen.handlesBack { shell.send(.back) } }
        } else {
            // A table's prompt and buttons are at its foot.
            ZStack(alignment: .top) {
                TableView(isCovered: screen.sheet != nil).ignoresSafeArea()
                if let notice { NoticeView(notice: notice) }
            }
        }
    }
}
