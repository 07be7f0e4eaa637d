//! A child's writing slate in its wooden frame, with the board chalked on it.

use kurbo::{Affine, Circle, Line, Point as Dot, Rect, Vec2};
use thinnai_core::engines::lattice::Lattice;

use super::{clouds, dimmed, flecks, joined, lines, rosette, sized};
use crate::Drawing;
use crate::boards::points::ground::Ground;
use crate::drawing::{BLACK, Colour, WHITE, faded, linear, polyline};
use crate::theme::{BRASS, scatter};

pub const SLATE: Colour = 0xFF2B_3538;
const WOOD: Colour = 0xFFB8_7638;
const CHALK: Colour = 0xFFF6_F2E6;

pub fn board(ground: &Ground, lattice: &Lattice, dark: bool) -> Drawing {
    let (frame, grain) = (ground.frame, ground.frame.width() / 360.0);
    let (wood, stone) = (frame.to_rounded_rect(20.0 * grain), frame.inset(-21.0 * grain));
    let polish =
        [(0.0, 0xFFCE_8E4A), (0.5, WOOD), (1.0, 0xFF96_5826)].map(|(at, tone)| (at, dimmed(tone, dark, 0.3)));
    let mut art = Drawing::still();
    art.shadow(wood + Vec2::new(0.0, 2.0 * grain), 4.0 * grain, 0.45);
    art.fill(wood, linear(frame.origin(), (frame.x1, frame.y1), &polish)).stroke(
        wood,
        1.5 * grain,
        0xFF5C_3010,
    );
    for depth in [6.0, 11.0, 16.0] {
        let ring = frame.inset(-depth * grain).to_rounded_rect((20.0 - depth) * grain);
        art.stroke(ring, 0.7 * grain, faded(0xFF5C_3010, 0.2));
    }
    let pins = joined(corners(frame.inset(-13.0 * grain)).map(|at| Circle::new(at, 3.2 * grain)));
    art.stroke(&pins, 1.2 * grain, faded(BLACK, 0.5)).fill(&pins, BRASS);

    let face = stone.to_rounded_rect(6.0 * grain);
    art.stroke(face, 3.0 * grain, faded(BLACK, 0.45));
    art.fill(face, linear(stone.origin(), (stone.x1, stone.y1), &[(0.0, 0xFF39_4649), (1.0, 0xFF22_2B2E)]));
    // What is left of yesterday's sums.
    clouds(&mut art, stone, 7, faded(WHITE, 0.06), 41);
    art.stroke(flecks(stone.inset(-4.0 * grain), 420.0, 1.5 * grain, 42), 0.7 * grain, faded(WHITE, 0.1));
    let flower = rosette("M0 -16C-34 -44 -26 -84 0 -100C26 -84 34 -44 0 -16Z", 6, 0.0);
    for (at, colour) in
        corners(stone.inset(-15.0 * grain)).into_iter().zip([0xFFF7_B6C8, 0xFFFB_E28C].repeat(2))
    {
        art.stroke(sized(at, 10.0 * grain) * &flower, 1.1 * grain, faded(colour, 0.7));
    }

    let width = 4.2 * grain.max(0.4);
    let chalked = |pass: usize| {
        joined(
            lines(ground, lattice).enumerate().map(|(index, line)| wavering(line, 20 * pass + index, width)),
        )
    };
    art.stroke(chalked(0), 2.0 * width, faded(CHALK, 0.08)).stroke(chalked(0), width, faded(CHALK, 0.78));
    art.stroke(Affine::translate((0.2 * width, 0.1 * width)) * chalked(1), 0.5 * width, faded(CHALK, 0.8));
    art.fill(joined(ground.dots.iter().map(|&dot| Circle::new(dot, 0.27 * ground.radius))), CHALK);
    art
}

fn corners(rect: Rect) -> [Dot; 4] {
    [(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)].map(Dot::from)
}

/// A line as a hand draws it.
fn wavering(line: Line, seed: usize, width: f64) -> kurbo::BezPath {
    let aside = (line.p1 - line.p0).normalize().turn_90() * width * 0.45;
    polyline(
        (0..=12).map(|step| line.p0.lerp(line.p1, step as f64 / 12.0) + aside * (scatter(seed, step) - 0.5)),
    )
}

pub fn pencil_box(art: &mut Drawing, rect: Rect, dark: bool) {
    super::edged_tray(art, rect, 60.0, SLATE, dimmed(WOOD, dark, 0.3));
}
