import SwiftUI
import ThinnaiBindings
import ThinnaiKit

struct PageView: View {
    enum Setting { case home, inner, sheet }

    let page: Page
    /// So many of the first blocks stand under the title, in a pane beside the rest.
    let lead: Int
    let setting: Setting
    let room: CGSize
    let notice: Notice?

    var body: some View {
        let (first, rest) = page.split(after: lead)
        let width = lead > 0 ? 0.42 * room.width : 0
        HStack(alignment: .top, spacing: 0) {
            if lead > 0 { pane(first, width: width, hasTitle: true, notice: nil) }
            pane(rest, width: room.width - width, hasTitle: lead == 0, notice: notice)
        }
    }

    private func pane(_ part: Page, width: CGFloat, hasTitle: Bool, notice: Notice?) -> some View {
        let room = CGSize(width: width, height: room.height)
        return Pane(page: part, setting: setting, hasTitle: hasTitle, room: room, notice: notice)
    }
}

private struct Pane: View {
    let page: Page
    let setting: PageView.Setting
    let hasTitle: Bool
    let room: CGSize
    let notice: Notice?
    @Environment(Shell.self) private var shell
    @Environment(\.colours) private var colours
    @ScaledMetric(relativeTo: .body) private var bodySize: CGFloat = 17
    @State private var sheetHeight: CGFloat = 0

    var body: some View {
        let metrics = PageMetrics(page, room: room, fontScale: bodySize / 17)
        VStack(spacing: 0) {
            if hasTitle {
                titleBar(showsTitle: !metrics.isLargeType).frame(width: metrics.width + 24)
                if setting == .home { Kolam().frame(width: metrics.width, height: 12).padding(.bottom, 4) }
            }
            ScrollView { list(metrics).wide(.center) }
                .scrollBounceBehavior(.basedOnSize)
                .scrollDismissesKeyboard(.interactively)
                .frame(maxHeight: setting == .sheet ? sheetHeight : CGFloat.infinity)
                .overlay(alignment: .bottom) { if let notice { NoticeView(notice: notice) } }
            if !metrics.footerScrolls, !page.footer.isEmpty {
                ControlRow(controls: page.footer).frame(width: metrics.width).padding(.vertical, 12)
            }
        }
        .frame(width: room.width)
    }

    /// A sheet is only as tall as its blocks, so they are all laid out to be measured.
    @ViewBuilder private func list(_ metrics: PageMetrics) -> some View {
        if setting == .sheet {
            VStack(spacing: PageMetrics.gap) { rows(metrics) }
                .padding(.vertical, 12)
                .background {
                    GeometryReader { blocks in
                        Color.clear.onChange(of: blocks.size.height, initial: true) {
                            sheetHeight = blocks.size.height
                        }
                    }
                }
        } else {
            LazyVStack(spacing: PageMetrics.gap) { rows(metrics) }.padding(.vertical, 12)
        }
    }

    @ViewBuilder private func rows(_ metrics: PageMetrics) -> some View {
        if hasTitle, metrics.isLargeType, !page.title.isEmpty {
            title.frame(width: metrics.width, alignment: .leading)
        }
        ForEach(metrics.rows(of: page.blocks)) { row in
            BlockView(row: row, metrics: metrics).frame(width: metrics.width, alignment: .leading)
        }
        if metrics.footerScrolls { ControlRow(controls: page.footer).frame(width: metrics.width) }
    }

    private var title: some View {
        Words(page.title, setting == .home ? Lettering.masthead : Lettering.title)
            .foregroundStyle(setting == .home ? colours.accent : colours.ink)
            .accessibilityAddTraits(.isHeader)
    }

    private func titleBar(showsTitle: Bool) -> some View {
        HStack(spacing: 0) {
            if setting != .sheet { leave(symbol: "chevron.left") }
            if showsTitle, !page.title.isEmpty {
                title.padding(.leading, setting == .sheet || page.back == nil ? 12 : 4).padding(.vertical, 10)
            }
            Spacer(minLength: 8)
            Tools(controls: page.tools)
            if setting == .sheet { leave(symbol: "xmark") }
        }
        .padding(.top, 6)
    }

    @ViewBuilder private func leave(symbol: String) -> some View {
        if let label = page.back {
            Button {
                shell.send(.back)
            } label: {
                Symbol(name: symbol).frame(width: 48, height: 48)
            }
            .accessibilityLabel(label)
            .accessibilityIdentifier("back")
        }
    }
}

/// A border as drawn in rice flour on a doorstep: two lines that weave round a row of dots.
private struct Kolam: View {
    @Environment(\.colours) private var colours

    var body: some View {
        Canvas(renderer: Weave(line: colours.outline, dot: colours.accent).draw).accessibilityHidden(true)
    }
}

private struct Weave {
    let line: Color
    let dot: Color

    func draw(in context: inout GraphicsContext, size: CGSize) {
        let loops = max(Int(size.width / 20), 1)
        let step = size.width / CGFloat(loops)
        let middle = size.height / 2
        for loop in 0..<loops {
            let left = CGFloat(loop) * step
            var path = Path()
            for bulge in [middle * -0.2, middle * 2.2] {
                path.move(to: CGPoint(x: left, y: middle))
                path.addCurve(
                    to: CGPoint(x: left + step, y: middle),
                    control1: CGPoint(x: left + step * 0.35, y: bulge),
                    control2: CGPoint(x: left + step * 0.65, y: bulge))
            }
            context.stroke(path, with: .color(line), style: StrokeStyle(lineWidth: 1.2, lineCap: .round))
            let spot = CGRect(x: left + step / 2 - 1.5, y: middle - 1.5, width: 3, height: 3)
            context.fill(Path(ellipseIn: spot), with: .color(dot))
        }
    }
}
