import SwiftUI
import ThinnaiBindings
import ThinnaiKit

/// A sheet is drawn in the app's own window: the system's would bring the bars and edge gestures back
/// over the table, and could be swiped away before Rust had agreed.
struct Overlays: View {
    let screen: Screen
    let panes: Panes
    @Environment(Shell.self) private var shell
    @Environment(\.colours) private var colours
    @Environment(\.accessibilityReduceMotion) private var reducesMotion

    var body: some View {
        ZStack {
            if let sheet = screen.sheet {
                Color(argb: 0x9914_0A04)
                    .ignoresSafeArea()
                    .onTapGesture { dismiss() }
                    .accessibilityHidden(true)
                    .transition(AnyTransition.opacity)
                GeometryReader { window in turnedCard(sheet, in: window.size) }
                    .padding(8)
                    .transition(AnyTransition.offset(y: 80).combined(with: .opacity))
                    .zIndex(1)
            }
        }
        .animation(reducesMotion ? nil : Animation.easeOut(duration: 0.2), value: screen.sheet == nil)
    }

    /// Fills the same room, as somebody at another side of the phone sees it.
    private func turnedCard(_ sheet: Page, in window: CGSize) -> some View {
        let isAcross = panes.sheetDegrees % 180 != 0
        return card(sheet, in: isAcross ? CGSize(width: window.height, height: window.width) : window)
            .rotationEffect(.degrees(Double(panes.sheetDegrees)))
            .frame(width: window.width, height: window.height)
    }

    private func card(_ sheet: Page, in window: CGSize) -> some View {
        let lead = Int(panes.sheetLead)
        let room = CGSize(width: min(window.width, lead > 0 ? 760 : 520), height: window.height)
        return VStack(spacing: 0) {
            if let notice = screen.notice { NoticeView(notice: notice) }
            PageView(page: sheet, lead: lead, setting: .sheet, room: room, notice: nil)
                .id(sheet.title)
                .background(colours.background)
                .modifier(Panel(radius: 28))
        }
        .accessibilityElement(children: .contain)
        .accessibilityAddTraits(.isModal)
        .accessibilityAction(.escape) { dismiss() }
        .frame(width: window.width, height: window.height, alignment: window.width < 600 ? .bottom : .center)
    }

    /// While the sheet fades, a second tap must not go back a second step.
    private func dismiss() {
        if shell.trail.front?.screen.sheet != nil { shell.send(.back) }
    }
}

struct NoticeView: View {
    let notice: Notice
    @Environment(\.colours) private var colours

    var body: some View {
        VStack(spacing: 0) {
            Words(notice.text, Lettering.body).wide().padding(14)
            if let action = notice.action {
                ControlButton(control: action).padding([.horizontal, .bottom], 8)
            }
        }
        .background(colours.tint)
        .modifier(Panel())
        .frame(maxWidth: 520)
        .padding(12)
    }
}
