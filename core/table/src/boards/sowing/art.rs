//! Carved rosewood, cowries and a cupped hand.

use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, Circle, Ellipse, Line, Point, Rect, Shape, Vec2};
use thinnai_core::Seat;

#[expect(deprecated, reason = "it was released here")]
pub use super::compat::underline;
use super::layout::Layout;
use super::patterns::SLENDER;
use crate::Drawing;
use crate::drawing::{BLACK, Colour, WHITE, faded, linear, path, polyline, radial};
use crate::theme::{self, BRASS, INK, scatter};

const CUT: Colour = 0xFF22_0A04;
const CATCHLIGHT: Colour = 0xFFD9_8E5A;

/// The whole board about its centre, with empty pits.
pub fn board(layout: &Layout) -> Drawing {
    let cell = layout.cell;
    let in_cells = Affine::scale(1.0 / cell) * Affine::translate(-layout.centre.to_vec2());
    let half = layout.size().to_vec2() / cell / 2.0;
    let outline = slab(half);

    let mut wood = Drawing::new();
    wood.shadow(Affine::translate((0.02, 0.07)) * &outline, 0.14, 0.5);
    wood.fill(Affine::translate((0.0, 0.05)) * &outline, 0xFF2E_1008);
    let polish = [(0.0, 0xFF7A_3820), (0.3, 0xFF67_2B17), (0.7, 0xFF5A_2312), (1.0, 0xFF6A_2D18)];
    wood.fill(&outline, linear((-0.6, -half.y), (0.6, half.y), &polish));
    grain(&mut wood, half);
    wood.fill(
        &outline,
        radial((-half.x * 0.35, -half.y), half.x * 1.1, &[(0.0, 0x22FF_C890), (1.0, 0x00FF_C890)]),
    );
    let bevel = linear((0.0, -half.y), (0.0, half.y), &[(0.0, 0xFFB0_683C), (1.0, 0xFF3C_150A)]);
    wood.stroke(&outline, 0.035, bevel);
    wood.stroke(slab(half - Vec2::new(0.07, 0.07)), 0.016, faded(BRASS, 0.75));
    seam(&mut wood, f64::from(layout.per_side) / 2.0);

    for index in 0..2 * usize::from(layout.per_side) {
        let at = in_cells * layout.place(index);
        petals(&mut wood, at);
        hollow(&mut wood, Rect::from_center_size(at, (0.86, 0.86)));
    }
    for seat in Seat::all(2) {
        hollow(&mut wood, in_cells.transform_rect_bbox(layout.store(seat)));
    }
    let mut board = Drawing::still();
    board.place(&wood, Affine::scale(cell));
    board
}

/// Straight sides, and ends shaped like a temple arch.
fn slab(half: Vec2) -> BezPath {
    let Vec2 { x, y } = half;
    let mut outline = BezPath::new();
    outline.move_to((1.0 - x, -y));
    for way in [1.0, -1.0] {
        let at = |across: f64, down: f64| Point::new(way * (x - across), way * down);
        outline.line_to(at(1.0, -y));
        outline.curve_to(at(0.62, -y), at(0.42, 0.06 - y), at(0.38, 0.25 - y));
        outline.curve_to(at(0.1, 0.28 - y), at(0.0, 0.55 - y), at(0.0, 0.95 - y));
        outline.line_to(at(0.0, y - 0.95));
        outline.curve_to(at(0.0, y - 0.55), at(0.1, y - 0.28), at(0.38, y - 0.25));
        outline.curve_to(at(0.42, y - 0.06), at(0.62, y), at(1.0, y));
    }
    outline.close_path();
    outline
}

fn grain(wood: &mut Drawing, half: Vec2) {
    const STREAKS: usize = 54;
    let mut streaks = [BezPath::new(), BezPath::new(), BezPath::new()];
    for index in 0..STREAKS {
        let y = (2.0 * (index as f64 + scatter(index, 0)) / STREAKS as f64 - 1.0) * (half.y - 0.12);
        let reach = half.x - if y.abs() > half.y - 0.6 { 0.7 } else { 0.1 };
        let (from, to) =
            (-reach * (1.0 - scatter(index, 1).powi(3)), reach * (1.0 - scatter(index, 2).powi(3)));
        let point = |step: u32| {
            let x = from + (to - from) * f64::from(step) / 20.0;
            Point::new(x, y + 0.035 * (x * 1.1 + y * 2.2).sin() + 0.014 * (x * 2.9 + y * 5.0).sin())
        };
        streaks[index % 3].extend(polyline((0..=20).map(point)));
    }
    let [broad, fine, pale] = streaks;
    wood.stroke(broad, 0.045, faded(CUT, 0.13)).stroke(fine, 0.012, faded(CUT, 0.36));
    wood.stroke(pale, 0.016, faded(CATCHLIGHT, 0.1));
}

/// The board folds down its middle, on two brass hinges.
fn seam(wood: &mut Drawing, reach: f64) {
    wood.stroke(Line::new((-reach, 0.014), (reach, 0.014)), 0.014, faded(CATCHLIGHT, 0.35));
    wood.stroke(Line::new((-reach, 0.0), (reach, 0.0)), 0.02, faded(CUT, 0.8));
    let leaf = path(
        "M0 -.2Q.07 -.12 .15 -.12Q.2 -.06 .17 0Q.2 .06 .15 .12Q.07 .12 0 .2Q-.07 .12 -.15 .12Q-.2 .06 -.17 0Q-.2 -.06 -.15 -.12Q-.07 -.12 0 -.2Z",
    );
    let mut hinge = Drawing::new();
    hinge.stroke(&leaf, 0.025, faded(CUT, 0.7)).fill(&leaf, theme::brass(leaf.bounding_box()));
    hinge.stroke(Line::new((-0.16, 0.0), (0.16, 0.0)), 0.05, 0xFF8A_5A14);
    hinge.stroke(Line::new((-0.15, -0.006), (0.15, -0.006)), 0.022, 0xFFFF_E9A8);
    for y in [-0.1, 0.1] {
        hinge.fill(Circle::new((0.0, y), 0.022), 0xFF7A_4C10);
    }
    for x in [1.0 - reach, reach - 1.0] {
        wood.place(&hinge, Affine::translate((x, 0.0)));
    }
}

/// The lotus cut round each pit.
fn petals(wood: &mut Drawing, centre: Point) {
    const PETALS: u32 = 16;
    let at = |turns: f64, radius: f64| centre + Vec2::from_angle(TAU * turns / f64::from(PETALS)) * radius;
    let mut edge = BezPath::new();
    edge.move_to(at(0.0, 0.455));
    for petal in (0..PETALS).map(f64::from) {
        edge.quad_to(at(petal + 0.5, 0.535), at(petal + 1.0, 0.455));
    }
    wood.stroke(Affine::translate((0.0, 0.012)) * &edge, 0.02, faded(CUT, 0.6));
    let light = Vec2::new(0.2, 0.5);
    wood.fill(&edge, linear(centre - light, centre + light, &[(0.0, 0xFF9E_5530), (1.0, 0xFF70_3019)]));
}

/// A deep bowl, lit from the upper left.
pub fn hollow(wood: &mut Drawing, rect: Rect) {
    let (radius, centre) = (rect.size().min_side() / 2.0, rect.center());
    let bowl = rect.to_rounded_rect(radius);
    let slant = Vec2::new(radius * 0.5, rect.height() / 2.0);
    let lip = [(0.0, faded(CUT, 0.8)), (0.5, faded(CATCHLIGHT, 0.25)), (1.0, CATCHLIGHT)];
    wood.stroke(bowl, radius * 0.075, linear(centre - slant, centre + slant, &lip));
    let depth = [(0.0, 0xFF58_2412), (0.55, 0xFF3A_150A), (1.0, 0xFF17_0602)];
    wood.fill(bowl, radial(centre + slant * 0.36, rect.size().max_side() * 0.68, &depth));
}

/// A cowrie, upright and this long. `tint` picks one of a few shades.
pub fn cowrie(length: f64, tint: usize) -> Drawing {
    let shell = path(
        "M0 -.5C.2 -.5 .35 -.16 .35 .1C.35 .36 .17 .5 0 .5C-.17 .5 -.35 .36 -.35 .1C-.35 -.16 -.2 -.5 0 -.5Z",
    );
    let body: Colour = [0xFFF7_E8C6, 0xFFF3_DDAE, 0xFFFA_F0DA][tint % 3];
    let mut cowrie = Drawing::new();
    cowrie.fill(Ellipse::new((0.03, 0.06), (SLENDER / 2.0 + 0.03, 0.52), 0.0), faded(BLACK, 0.4));
    cowrie.fill(&shell, radial((-0.1, -0.1), 0.62, &[(0.0, WHITE), (0.5, body), (1.0, 0xFFC9_A062)]));
    let teeth = "M-.08 -.2H.1M-.09 -.06H.12M-.09 .08H.11M-.09 .22H.08";
    cowrie.stroke(path(teeth), 0.04, 0x99A8_7A40);
    cowrie.stroke(path("M0 -.39C.05 -.15 .02 .15 -.01 .4"), 0.075, 0xFF6E_4420);
    cowrie.scaled(length)
}

/// An open hand seen from above, with its palm of this radius about the origin and its fingers up.
pub fn hand(radius: f64) -> Drawing {
    const SKIN: Colour = 0xFFC6_8552;
    const CREASE: Colour = 0xFF6B_3A1C;
    let fingers = path(
        "M-.68 -.3L-.8 -.98M-.26 -.5L-.3 -1.3M.2 -.5L.22 -1.4M.62 -.4L.72 -1.2M.7 .4Q1.16 .16 1.24 -.26",
    );
    let (palm, wrist) = (Circle::new(Point::ZERO, 1.0), Line::new((0.0, 0.6), (0.0, 0.86)));
    let mut hand = Drawing::new();
    hand.fill(
        Circle::new((0.1, 0.05), 1.75),
        radial((0.1, 0.05), 1.75, &[(0.55, faded(BLACK, 0.5)), (1.0, 0)]),
    );
    hand.stroke(&fingers, 0.52, CREASE).stroke(palm, 0.09, CREASE).stroke(wrist, 1.2, CREASE);
    hand.stroke(&fingers, 0.42, SKIN).stroke(wrist, 1.1, SKIN);
    hand.fill(palm, radial(Point::ZERO, 1.0, &[(0.0, 0xFF96_5630), (0.7, 0xFFB0_6E40), (1.0, SKIN)]));
    for (y, colour) in [(1.12, 0xFF2E_8B57), (1.27, BRASS), (1.42, 0xFFC8_321F)] {
        hand.stroke(path(&format!("M-.58 {}Q0 {} .58 {}", y - 0.1, y + 0.12, y - 0.1)), 0.16, colour);
    }
    hand.scaled(radius)
}

/// A ring of light round a pit of this radius, reaching `spread` times as far.
pub fn glow(radius: f64, spread: f64, colour: Colour) -> Drawing {
    let edge = (1.0 / spread) as f32;
    let stops = [(edge * 0.78, faded(colour, 0.0)), (edge, faded(colour, 0.8)), (1.0, faded(colour, 0.0))];
    let mut glow = Drawing::new();
    glow.fill(Circle::new(Point::ZERO, radius * spread), radial(Point::ZERO, radius * spread, &stops));
    glow.stroke(Circle::new(Point::ZERO, radius), radius * 0.07, colour);
    glow
}

/// A ring of beads, so that a capture is told by more than its colour.
pub fn beads(radius: f64, colour: Colour) -> Drawing {
    let bead =
        |n: u32| Circle::new((Vec2::from_angle(TAU * f64::from(n) / 16.0) * radius).to_point(), radius * 0.1);
    let ring: BezPath = (0..16).flat_map(|n| bead(n).path_elements(0.02)).collect();
    let mut beads = Drawing::new();
    beads.stroke(&ring, radius * 0.04, INK).fill(&ring, colour);
    beads
}

/// Points to the right.
pub fn arrow(length: f64, colour: Colour) -> Drawing {
    let shape = path("M-.5 -.13H.05V-.36L.5 0L.05 .36V.13H-.5Z");
    let mut arrow = Drawing::new();
    arrow.stroke(&shape, 0.12, faded(INK, 0.8)).fill(&shape, colour);
    arrow.scaled(length)
}

/// The leaf laid over a pit that could not be filled.
pub fn leaf(radius: f64) -> Drawing {
    let blade = path("M-.72 .72C-1.15 -.1 -.3 -1 .8 -.8C1 .3 .1 1.15 -.72 .72Z");
    let mut leaf = Drawing::new();
    leaf.fill(&blade, linear((-0.6, -0.6), (0.6, 0.6), &[(0.0, 0xFF79_A84A), (1.0, 0xFF35_6B2C)]));
    let veins = "M-.85 .85L.68 -.68M-.35 .35L-.45 -.25M-.35 .35L.25 .45M.05 -.05L0 -.55M.05 -.05L.55 0";
    leaf.stroke(path(veins), 0.05, 0xCCD5_E8A8);
    leaf.scaled(radius)
}

/// A brass disc for a number to stand on.
pub fn medal(radius: f64) -> Drawing {
    let disc = Circle::new(Point::ZERO, radius);
    let mut medal = Drawing::new();
    medal.stroke(disc, radius * 0.16, faded(CUT, 0.8)).fill(disc, theme::brass(disc.bounding_box()));
    medal
}

/// An enamel plaque in a seat's colour, for the count of its store.
pub fn store_plaque(seat: Seat, cell: f64) -> Drawing {
    let plaque = Rect::from_center_size(Point::ZERO, (0.66, 0.44)).to_rounded_rect(if seat.0 == 0 {
        0.22
    } else {
        0.06
    });
    let mut enamel = Drawing::new();
    enamel
        .stroke(plaque, 0.08, faded(CUT, 0.7))
        .stroke(plaque, 0.045, BRASS)
        .fill(plaque, theme::seat_colour(seat));
    enamel.scaled(cell)
}

pub(super) fn rule(length: f64, width: f64, colour: Colour) -> Drawing {
    let mut rule = Drawing::new();
    rule.stroke(Line::new((-length / 2.0, 0.0), (length / 2.0, 0.0)), width, colour);
    rule
}
