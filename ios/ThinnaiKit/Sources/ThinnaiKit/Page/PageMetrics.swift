import Foundation
import ThinnaiBindings

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// How a page shares out its window.
public struct PageMetrics: Equatable, Sendable {
    public static let gap: CGFloat = 12

    /// Of the column that the blocks fill.
    public let width: CGFloat
    public let fontScale: CGFloat
    /// In large type or a short window, a fixed footer would leave no room above it.
    public let footerScrolls: Bool

    public init(_ page: Page, room: CGSize, fontScale: CGFloat) {
        // Pictures can spread over a tablet, while lines of text should stay short.
        let isGallery = page.blocks.contains { block in
            if case .tiles(.grid, _) = block { true } else { false }
        }
        width = max(min(room.width - 32, isGallery ? 960 : 640), 1)
        self.fontScale = fontScale
        footerScrolls = room.height < (120 + 60 * CGFloat(page.footer.count)) * fontScale
    }

    /// In large type the title scrolls away, and what stood side by side is stacked.
    public var isLargeType: Bool { fontScale > 1.3 }

    /// Tiles a line at a time, so that a long list is laid out only as far as it is seen.
    public func lines(of tiles: [Tile], layout: TileLayout) -> (lines: [[Tile]], tileWidth: CGFloat) {
        let narrowest: CGFloat =
            switch layout {
            case .banner: 340
            case .grid: (width < 500 ? 130 : 170) * max(fontScale * 0.9, 1)
            case .rows: tiles.count > 1 ? 350 * max(fontScale, 1) : width
            case .badges: tiles.allSatisfy(\.title.isEmpty) ? 68 : (width < 420 ? 66 : 96) * max(fontScale, 1)
            }
        let fitting = Int((width + Self.gap) / (narrowest + Self.gap))
        let spreads = layout == .banner || (layout == .badges && tiles.count == fitting - 1)
        let across = max(spreads ? min(fitting, tiles.count) : fitting, 1)
        let lines = stride(from: 0, to: tiles.count, by: across).map { Array(tiles[$0...].prefix(across)) }
        return (lines, (width + Self.gap) / CGFloat(across) - Self.gap)
    }
}

extension Page {
    /// The footer goes with the second part.
    public func split(after lead: Int) -> (Page, Page) {
        (
            Page(title: title, back: back, tools: tools, blocks: Array(blocks.prefix(lead)), footer: []),
            Page(
                title: title, back: back, tools: tools, blocks: Array(blocks.dropFirst(lead)), footer: footer)
        )
    }
}
