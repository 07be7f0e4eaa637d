//! A glazed Athangudi tile on a red oxide floor, and its counters.

use kurbo::{Affine, Circle, Ellipse, Line, Point as Dot, Rect, Shape};
use thinnai_core::engines::lattice::Lattice;

use super::{OUTLINE, clouds, dimmed, flecks, joined, lines, rosette, sized, standing};
use crate::boards::points::ground::Ground;
use crate::drawing::{BLACK, Colour, WHITE, faded, linear, mixed, path, polygon, radial};
use crate::theme::{GLOW, IVORY, layer};
use crate::{Canvas, Drawing};

pub const GREEN: Colour = 0xFF14_4F48;
const OCHRE: Colour = 0xFFE0_A636;
const RED: Colour = 0xFFA8_3222;
const CREAM: Colour = 0xFFF3_E4C0;

pub fn floor(canvas: &mut Canvas) {
    let (window, dark) = (canvas.window, canvas.look.dark);
    canvas.paint("floor", Dot::ZERO, layer::FLOOR, || red_oxide(window, dark)).abrupt();
}

fn red_oxide(window: Rect, dark: bool) -> Drawing {
    let dim = |colour| dimmed(colour, dark, 0.7);
    let polish = [(0.0, dim(0xFFBA_5238)), (1.0, dim(0xFF8C_3020))];
    let mut floor = Drawing::still();
    floor.fill(window, radial(window.center(), window.size().max_side() * 0.65, &polish));
    clouds(&mut floor, window, 10, faded(dim(0xFFE8_8A60), 0.2), 21);
    floor.stroke(flecks(window, 900.0, 1.5, 22), 0.9, faded(BLACK, 0.12));
    // The mason scores the wet floor into squares with a string.
    let (side, span) = (window.size().min_side() * 0.36, window.width() + window.height());
    let scored = (0..(span / side) as usize + 1).flat_map(|index| {
        let x = index as f64 * side;
        [
            Line::new((x, 0.0), (x - window.y1, window.y1)),
            Line::new((window.x1 - x, 0.0), (window.x1 - x + window.y1, window.y1)),
        ]
    });
    floor.stroke(joined(scored.filter_map(|line| within(line, window))), 0.9, faded(BLACK, 0.16));
    floor
}

/// The part of a downward slanting line that lies between the window's sides.
fn within(line: Line, window: Rect) -> Option<Line> {
    let share = |x: f64| ((x - line.p0.x) / (line.p1.x - line.p0.x)).clamp(0.0, 1.0);
    let [from, to] = [window.x0, window.x1].map(|x| line.p0.lerp(line.p1, share(x)));
    (from != to).then_some(Line::new(from, to))
}

pub fn board(ground: &Ground, lattice: &Lattice, dark: bool) -> Drawing {
    let (frame, dim) = (ground.frame, |colour| dimmed(colour, dark, 0.22));
    let (grain, centre, step) = (frame.width() / 420.0, frame.center(), ground.spacing);
    let (tile, field) = (frame.to_rounded_rect(6.0 * grain), frame.inset(-14.0 * grain));
    let mut art = Drawing::still();
    art.shadow(tile + kurbo::Vec2::new(0.0, 1.5 * grain), 4.0 * grain, 0.45).fill(tile, dim(CREAM));

    // The border is one side's row of diamonds, turned four times.
    let (reach, count) = (frame.width() / 2.0 - 7.0 * grain, 28);
    let diamond = path("M0 -4.4L5.6 0L0 4.4L-5.6 0Z");
    for (parity, colour) in [(0, RED), (1, GREEN)] {
        let diamonds = (0..4 * count).filter(|index| index % 2 == parity).map(|index| {
            let along = reach * (2.0 * f64::from(index % count) / f64::from(count) - 1.0);
            let side = Affine::rotate(f64::from(index / count) * std::f64::consts::FRAC_PI_2);
            Affine::translate(centre.to_vec2())
                * side
                * Affine::translate((along, -reach))
                * Affine::scale(grain)
                * &diamond
        });
        art.fill(joined(diamonds), dim(colour));
    }
    art.fill(field, radial(centre, frame.width() * 0.7, &[(0.0, dim(0xFF1F_6E62)), (1.0, dim(0xFF10_453F))]));
    art.stroke(field, 2.0 * grain, dim(OCHRE));
    clouds(&mut art, field, 5, faded(0xFF6F_C0A0, 0.1), 23);

    // A vine runs between the squares, too faint to be taken for a line.
    let sprig = path(
        "M0 0C-16 -14 -14 -34 0 -48C14 -34 16 -14 0 0ZM4 4C10 -18 30 -26 50 -22C46 0 26 10 4 4ZM-4 4C-10 -18 -30 -26 -50 -22C-46 0 -26 10 -4 4Z",
    );
    let sprigs = [(2.5, 1.5), (2.5, -1.5), (1.5, 0.85), (1.5, -0.85)].into_iter().flat_map(
        |(out, along): (f64, f64)| {
            let sprig = sized(Dot::new(along * step, -(out - 0.16) * step), step * 0.72) * &sprig;
            (0..4).map(move |side| {
                Affine::translate(centre.to_vec2())
                    * Affine::rotate(f64::from(side) * std::f64::consts::FRAC_PI_2)
                    * &sprig
            })
        },
    );
    art.fill(joined(sprigs), faded(0xFF8F_D0A8, 0.15));
    art.place(&flower(), sized(centre, step * 0.56));

    let inlay = joined(lines(ground, lattice));
    let width = 3.6 * grain.max(0.38);
    art.stroke(&inlay, width * 1.8, faded(BLACK, 0.25)).stroke(&inlay, width, CREAM);
    let studs = |radius: f64| joined(ground.dots.iter().map(|&dot| Circle::new(dot, ground.radius * radius)));
    art.fill(studs(0.36), CREAM).fill(studs(0.22), dim(GREEN));

    let gleam = [(0.0, faded(WHITE, 0.14)), (1.0, faded(WHITE, 0.0))];
    let corners = [
        (frame.x0, frame.y0),
        (frame.x0 + frame.width() * 0.8, frame.y0),
        (frame.x0, frame.y0 + frame.height() * 0.8),
    ];
    let glaze = linear(corners[0], frame.origin().lerp(centre, 0.8), &gleam);
    art.fill(polygon(corners.map(Dot::from)), glaze);
    art
}

/// Sunk in the glaze, so that nobody takes it for a piece.
fn flower() -> Drawing {
    let sunk = |colour| mixed(colour, 0xFF1F_6E62, 0.5);
    let mut flower = Drawing::new();
    flower.fill(rosette("M0 -20C-30 -50 -22 -84 0 -104C22 -84 30 -50 0 -20Z", 8, 0.5), sunk(OCHRE));
    flower.fill(rosette("M0 -10C-28 -36 -20 -66 0 -84C20 -66 28 -36 0 -10Z", 8, 0.0), sunk(CREAM));
    flower.fill(rosette("M0 -26C-11 -40 -9 -56 0 -66C9 -56 11 -40 0 -26Z", 8, 0.0), sunk(GREEN));
    flower.fill(Circle::new(Dot::ZERO, 22.0), GREEN).fill(Circle::new(Dot::ZERO, 14.0), sunk(OCHRE));
    flower
}

pub fn border_tile(art: &mut Drawing, rect: Rect, dark: bool) {
    super::edged_tray(art, rect, 44.0, dimmed(GREEN, dark, 0.3), dimmed(CREAM, dark, 0.35));
}

/// Turned on a lathe and lacquered in rings, as at Channapatna.
pub fn lacquer_counter() -> Drawing {
    let ring = |radius| Circle::new(Dot::ZERO, radius);
    let lacquer =
        radial((-30.0, -36.0), 140.0, &[(0.0, 0xFFF5_6444), (0.5, 0xFFCB_2C1E), (1.0, 0xFF7E_1410)]);
    let mut counter = standing(116.0);
    counter.stroke(ring(90.0), 10.0, OUTLINE).fill(ring(90.0), lacquer);
    counter.stroke(ring(68.0), 7.0, IVORY).stroke(ring(55.0), 4.0, OUTLINE);
    counter.fill(Circle::new((4.0, 7.0), 29.0), faded(OUTLINE, 0.45));
    counter.fill(ring(27.0), radial((-9.0, -10.0), 40.0, &[(0.0, 0xFFFF_8A66), (1.0, 0xFFB0_2016)]));
    counter.fill(Ellipse::new((-9.0, -11.0), (9.0, 6.0), -0.7), faded(WHITE, 0.8));
    counter.stroke(path("M-76 -26C-68 -50 -50 -68 -26 -76"), 7.0, faded(WHITE, 0.5));
    counter
}

/// A cast brass diamond with four facets and a flower on top.
pub fn brass_counter() -> Drawing {
    let diamond = |half: f64| {
        Affine::rotate(45f64.to_radians())
            * Rect::new(-half, -half, half, half).to_rounded_rect(half * 0.22).into_path(0.1)
    };
    let brass = linear((-55.0, -55.0), (55.0, 55.0), &[(0.0, 0xFFFF_F2B8), (0.5, GLOW), (1.0, 0xFFB8_7A1C)]);
    let top = linear((-40.0, -40.0), (40.0, 40.0), &[(0.0, 0xFFF2_C24E), (1.0, 0xFFFF_E9A0)]);
    let mut counter = standing(108.0);
    counter.stroke(diamond(79.0), 10.0, OUTLINE).fill(diamond(79.0), brass);
    counter.fill(diamond(56.0), top).stroke(diamond(56.0), 4.0, 0xFF9A_6212);
    counter.fill(rosette("M0 -8C-20 -24 -14 -44 0 -56C14 -44 20 -24 0 -8Z", 4, 0.0), 0xFFA8_6C16);
    counter.fill(Circle::new(Dot::ZERO, 10.0), 0xFFFF_F6D0);
    counter
}
