import ThinnaiBindings

/// A screen with its pictures, which it keeps while it slides away.
public struct Shown: Identifiable, Sendable {
    public let screen: Screen
    public let panes: Panes
    public fileprivate(set) var pictures: [UInt32: Picture]

    /// There is one stage, so one table follows another with no transition.
    public var id: String { screen.page == nil ? "table" : "\(screen.depth)/\(screen.key)" }
}

/// The screen in front and the pages on the way to it, which are kept so that Back finds them
/// scrolled as they were left.
public struct Trail: Sendable {
    public private(set) var screens: [Shown] = []

    public var front: Shown? { screens.last }

    /// Gives the ids of the pictures that are only outlines so far. An id always names one picture.
    mutating func show(
        _ screen: Screen, in panes: Panes, adding illustrations: [Illustration], outlines: [PictureOutline]
    ) -> [UInt32] {
        let wanted = Set(screen.illustrations)
        var pictures = front?.pictures.filter { wanted.contains($0.key) } ?? [:]
        for illustration in illustrations { pictures[illustration.id] = Picture(illustration) }
        for outline in outlines { pictures[outline.id] = whole(outline.id) ?? Picture(outline: outline) }
        screens.removeAll { $0.screen.depth >= screen.depth || $0.screen.page == nil }
        screens.append(Shown(screen: screen, panes: panes, pictures: pictures))
        return outlines.map(\.id).filter { pictures[$0]?.isWhole == false }
    }

    mutating func fill(_ whole: [UInt32: Picture]) {
        for index in screens.indices {
            for (id, picture) in whole where screens[index].pictures[id] != nil {
                screens[index].pictures[id] = picture
            }
        }
    }

    private func whole(_ id: UInt32) -> Picture? {
        screens.compactMap { $0.pictures[id] }.first(where: \.isWhole)
    }
}
