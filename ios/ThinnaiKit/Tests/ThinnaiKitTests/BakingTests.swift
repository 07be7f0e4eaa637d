import TestPhone
import ThinnaiBindings
import XCTest

@testable import ThinnaiKit

/// Notes what one frame would be painted from. An "image" is the plan of its bitmap.
private struct Tally: Painter {
    let baked: BakedArt<Bitmap>
    var bitmaps: [(art: Art, bitmap: Bitmap)] = []
    var vectors: [Art] = []

    mutating func paint(_ drawing: Drawing, at pose: Pose) {
        if let found = baked[drawing] {
            bitmaps.append((drawing.art, found.image))
        } else {
            vectors.append(drawing.art)
        }
    }

    mutating func paint(_ caption: Caption, at pose: Pose) {}
}

@MainActor
final class BakingTests: XCTestCase, @unchecked Sendable {
    private func bitmaps(on clockwork: any Clockwork, budget: BitmapBudget = .phone) -> ArtBitmaps<Bitmap> {
        ArtBitmaps(budget: budget, clockwork: clockwork) { _, bitmap in bitmap }
    }

    private func frame(of cast: Cast, from bitmaps: ArtBitmaps<Bitmap>) -> Tally {
        var tally = Tally(baked: bitmaps.baked)
        cast.paint(onto: &tally, at: .max)
        return tally
    }

    private func square(_ id: UInt32, side: Float, figures: Int = 10, still: Bool = false) -> Drawing {
        let figure = Figure(verbs: "M", points: [0, 0], ink: .solid(colour: 0), stroke: nil)
        let bounds = Bounds(x: 0, y: 0, width: side, height: side)
        return Drawing(
            Art(id: id, bounds: bounds, still: still, figures: Array(repeating: figure, count: figures)))
    }

    private func cast(_ shown: [Drawing], offstage: [Drawing] = [], scale: Float = 1) -> Cast {
        let rest = Keyframe(
            atMs: 0, pose: Pose(x: 0, y: 0, scale: scale, degrees: 0, alpha: 1), ease: .steady)
        return Cast(
            sprites: shown.map {
                Sprite(id: $0.art.id, layer: 0, face: .drawn(art: $0.art.id), keyframes: [rest])
            },
            art: Dictionary(uniqueKeysWithValues: (shown + offstage).map { ($0.art.id, $0) }))
    }

    /// Shows the cast, lets its bitmaps arrive, and gives the density of each.
    private func densities(_ cast: Cast, _ bitmaps: ArtBitmaps<Bitmap>, _ clockwork: TestClockwork)
        -> [CGFloat]
    {
        bitmaps.show(cast, pixelsPerUnit: 3)
        clockwork.finishWork()
        return frame(of: cast, from: bitmaps).bitmaps.map(\.bitmap.pixelsPerUnit)
    }

    func testEveryGameIsPlayedFromBitmapsWithinTheBudgetOnTheLargestPhone() async throws {
        let largest = Device(
            width: 440, height: 956, margins: Margins(left: 0, top: 62, right: 0, bottom: 34), fontScale: 1,
            touchSlop: 10, dark: false, reducedMotion: false, screenReader: false, appLanguage: nil)
        let games = try TestPhone(pressing: "language-en", "find").tags.filter { $0.hasPrefix("game-") }
        XCTAssertGreaterThanOrEqual(games.count, 16)
        for game in games {
            let phone = try TestPhone(pressing: "language-en", "find", game)
            phone.shell.describe(largest)
            try phone.press("start")
            let bitmaps = bitmaps(on: phone.clockwork)
            for turn in 0..<30 {
                let cast = phone.shell.stage.cast
                bitmaps.show(cast, pixelsPerUnit: 3)
                phone.clockwork.finishWork()
                let frame = frame(of: cast, from: bitmaps)
                XCTAssertLessThanOrEqual(bitmaps.baked.bytes + BitmapBudget.phone.captions, 24_000_000, game)
                XCTAssertTrue(frame.vectors.allSatisfy { $0.figures.count <= 3 }, game)
                XCTAssertTrue(frame.bitmaps.allSatisfy { $0.art.still || $0.bitmap.pixelsPerUnit >= 3 }, game)

                let open = phone.shell.stage.spots.filter {
                    $0.action != nil && ($0.tag.contains(":") || $0.tag == "throw")
                }
                if !open.isEmpty, phone.screen?.sheet == nil { try phone.press(open[turn % open.count].tag) }
                phone.settle()
            }
        }
    }

    func testVectorsArePaintedUntilTheBitmapsArriveAndNothingIsBakedTwice() async throws {
        let phone = try TestPhone(pressing: "language-en", "quick-start")
        let bitmaps = bitmaps(on: phone.clockwork)
        let cast = phone.shell.stage.cast
        bitmaps.show(cast, pixelsPerUnit: 3)
        XCTAssertEqual(frame(of: cast, from: bitmaps).bitmaps.count, 0)
        phone.clockwork.finishWork()
        XCTAssertGreaterThan(frame(of: cast, from: bitmaps).bitmaps.count, 70)

        let background = TestClockwork()
        let counted = self.bitmaps(on: background)
        var seen: Set<UInt32> = []
        for _ in 0..<40 {
            let cast = phone.shell.stage.cast
            counted.show(cast, pixelsPerUnit: 3)
            let ids = Set(cast.artInUse.map(\.drawing.art.id))
            if ids.isSubset(of: seen) { XCTAssertTrue(background.work.isEmpty) }
            background.finishWork()
            seen.formUnion(ids)
            try phone.tap(XCTUnwrap(phone.duePit).tag)
            phone.settle()
        }
    }

    func testBakingIsDoneOffTheMainThread() async {
        let drawing = square(1, side: 10)
        let wasOnMain = await withCheckedContinuation { baked in
            ArtBitmaps<Bitmap>(budget: .phone, clockwork: SystemClockwork()) { _, bitmap in
                baked.resume(returning: Thread.isMainThread)
                return bitmap
            }
            .show(cast([drawing]), pixelsPerUnit: 3)
        }
        XCTAssertFalse(wasOnMain)
    }

    func testTheFloorIsSoftenedBeforeTheBoardButNotOnATablet() async {
        let table = cast([
            square(1, side: 650, still: true), square(2, side: 440, still: true), square(3, side: 20),
        ])
        let clockwork = TestClockwork()
        XCTAssertEqual(densities(table, bitmaps(on: clockwork), clockwork), [2.4375, 3, 3])
        XCTAssertEqual(densities(table, bitmaps(on: clockwork, budget: .tablet), clockwork), [3, 3, 3])
    }

    func testArtThatIsHugeOrWideAndPlainStaysAsVectors() async {
        let clockwork = TestClockwork()
        let table = cast([square(1, side: 5_000), square(2, side: 400, figures: 1)])
        XCTAssertEqual(densities(table, bitmaps(on: clockwork), clockwork), [])
    }

    func testArtOffTheTableIsKeptUntilItsRoomIsNeeded() async {
        let (first, second, seed) = (square(1, side: 600), square(2, side: 600), square(3, side: 20))
        let clockwork = TestClockwork()
        let bitmaps = bitmaps(on: clockwork)
        XCTAssertEqual(densities(cast([first]), bitmaps, clockwork), [3])
        XCTAssertEqual(densities(cast([seed], offstage: [first]), bitmaps, clockwork), [3])
        XCTAssertNotNil(bitmaps.baked[first])
        XCTAssertEqual(densities(cast([second], offstage: [first]), bitmaps, clockwork), [3])
        XCTAssertNil(bitmaps.baked[first])
    }

    func testAPieceIsBakedAgainOnlyIfItComesToRestMuchLarger() async {
        let piece = square(1, side: 20)
        let clockwork = TestClockwork()
        let bitmaps = bitmaps(on: clockwork)
        let seen = [0.5, 1.25, 2, 1].map { densities(cast([piece], scale: $0), bitmaps, clockwork) }
        XCTAssertEqual(seen, [[3], [3], [6], [6]])
    }

    func testAWindowBeingResizedBakesOnlyItsFirstAndLastFloors() async {
        let floors = (0..<10).map { square(1, side: 300 + Float($0), still: true) }
        let clockwork = TestClockwork()
        let bitmaps = bitmaps(on: clockwork)
        for floor in floors { bitmaps.show(cast([floor]), pixelsPerUnit: 3) }
        XCTAssertEqual(clockwork.work.count, 1)
        clockwork.finishWork()
        XCTAssertEqual(bitmaps.baked[floors[9]]?.image.pixelsWide, 927)
        XCTAssertEqual(bitmaps.baked.bytes, 927 * 927 * 4)
    }

    func testABitmapForAnotherDensityIsThrownAway() async {
        let table = cast([square(1, side: 20)])
        let clockwork = TestClockwork()
        let bitmaps = bitmaps(on: clockwork)
        bitmaps.show(table, pixelsPerUnit: 2)
        XCTAssertEqual(densities(table, bitmaps, clockwork), [3])
        bitmaps.show(table, pixelsPerUnit: 2)
        XCTAssertEqual(bitmaps.baked.bytes, 0)
    }

    func testArtThatCannotBeBakedIsNotTriedAgain() async {
        let table = cast([square(1, side: 20)])
        let clockwork = TestClockwork()
        let bitmaps = ArtBitmaps<Bitmap>(budget: .phone, clockwork: clockwork) { _, _ in nil }
        XCTAssertEqual(densities(table, bitmaps, clockwork), [])
        bitmaps.show(table, pixelsPerUnit: 3)
        XCTAssertTrue(clockwork.work.isEmpty)
    }

    func testOldCaptionsGoAndTheOneInSightIsPaintedOnce() async {
        let captions = CaptionBitmaps<String>(budget: .phone)
        var painted: [String] = []
        for move in 1...50 {
            for text in ["Amma", "Move \(move)"] {
                let caption = Caption(text: text, size: 20, colour: 0, bold: false, width: 300, height: 40)
                let form = captions.form(of: caption, language: "en", pixelsPerUnit: 3) {
                    painted.append(text)
                    return (text, CGSize(width: 300, height: 40))
                }
                XCTAssertEqual(form, text)
            }
            captions.endFrame()
            XCTAssertLessThanOrEqual(captions.bytes, BitmapBudget.phone.captions)
        }
        XCTAssertEqual(painted.count, 51)
    }
}
