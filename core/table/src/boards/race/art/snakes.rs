//! Paramapadam's snakes and ladders. `girth` is the side of a square, which sets how stout they are.

use std::f64::consts::{PI, TAU};

use kurbo::{Affine, BezPath, Circle, Ellipse, Line, Point, Shape, Vec2};

use super::{along, dots, together};
use crate::Drawing;
use crate::drawing::{BLACK, Colour, WHITE, faded, mixed, path, polygon, polyline};
use crate::theme::{INK, IVORY};

/// A snake's back and its markings. None is a seat's colour, so that a pawn shows on any of them.
const SKINS: [(Colour, Colour); 5] = [
    (0xFF1B_7F79, 0xFFC8_F0C8),
    (0xFF7B_3F9E, 0xFFF7_C8E8),
    (0xFFE0_701E, 0xFFFF_E9A8),
    (0xFF6B_8E23, 0xFFF4_F0A0),
    (0xFFC2_3B78, 0xFFFF_D9C0),
];

const SHADE: Colour = 0x3830_1404;

/// The line of a snake's back, from its head to the tip of its tail.
pub fn spine(head: Point, tail: Point, girth: f64) -> Vec<Point> {
    let squares = head.distance(tail) / girth;
    let bends = (squares / 1.25).round().max(2.0);
    let across = (tail - head).normalize().turn_90() * if tail.x < head.x { 1.0 } else { -1.0 };
    let sway = girth * (0.17 + 0.03 * squares).min(0.36);
    let count = 12 * bends as u32;
    let point = |index: u32| {
        let share = f64::from(index) / f64::from(count);
        // The neck is held straighter than the body, so that the head stays on its own square.
        let freedom = (share * squares / 0.9).min(1.0);
        head.lerp(tail, share) + across * sway * freedom * (PI * bends * share).sin()
    };
    (0..=count).map(point).collect()
}

/// A cobra, with its head on one square and the tip of its tail on another.
pub fn snake(head: Point, tail: Point, girth: f64, kind: usize, detailed: bool) -> Drawing {
    let (skin, marking) = SKINS[kind % SKINS.len()];
    let spine = spine(head, tail, girth);
    let last = spine.len() - 1;
    let heading = |index: usize| (spine[(index + 1).min(last)] - spine[index.saturating_sub(1)]).normalize();
    let stoutest = girth * (0.115 + 0.006 * head.distance(tail) / girth).min(0.17);
    let width = |index: usize| stoutest * (0.08 + 0.92 * (1.0 - (index as f64 / last as f64).powi(3)));
    let flank = |index: usize, out: f64| spine[index] + heading(index).turn_90() * width(index) * out;
    let strip = |from: f64, to: f64| {
        let back = (0..=last).rev().map(|index| flank(index, to));
        polygon((0..=last).map(|index| flank(index, from)).chain(back))
    };

    let (body, outline) = (strip(1.0, -1.0), mixed(skin, BLACK, 0.62));
    let mut snake = Drawing::new();
    snake.fill(Affine::translate(Vec2::new(0.04, 0.07) * girth) * &body, SHADE);
    snake.stroke(&body, 0.05 * girth, outline).fill(&body, skin);
    if detailed {
        snake.fill(strip(1.0, 0.55), faded(BLACK, 0.18)).fill(strip(-0.5, -0.82), faded(WHITE, 0.25));
        let marked = (3..last - 2).step_by(2);
        let diamond = |index: usize| {
            let forward = heading(index) * width(index) * 0.72;
            polygon([spine[index] - forward, flank(index, 0.55), spine[index] + forward, flank(index, -0.55)])
        };
        let band = |index: usize| polyline([flank(index, 0.8), spine[index + 1], flank(index, -0.8)]);
        match kind % 2 {
            0 => snake.fill(together(marked.map(diamond)), marking),
            _ => snake.stroke(together(marked.map(band)), 0.04 * girth, marking),
        };
    }
    let place = Affine::translate(head.to_vec2()) * Affine::rotate((head - spine[3]).angle());
    snake.place(&hooded_head(skin, marking, outline), place * Affine::scale(2.5 * stoutest));
    snake
}

/// It looks along the x axis, with a cobra's spectacles on its hood.
fn hooded_head(skin: Colour, marking: Colour, outline: Colour) -> Drawing {
    let hood = path(
        "M-1.35 -.36C-.9 -.5 -.75 -.9 -.3 -.88C.05 -.86 .2 -.55 .25 -.3V.3C.2 .55 .05 .86 -.3 .88C-.75 .9 -.9 .5 -1.35 .36",
    );
    let skull =
        path("M-.1 0C-.1 -.5 .3 -.58 .6 -.42C.85 -.3 1 -.16 1 0C1 .16 .85 .3 .6 .42C.3 .58 -.1 .5 -.1 0Z");
    let both =
        |x: f64, y: f64, radius: f64| together([-y, y].map(|y| Circle::new((x, y), radius).into_path(0.002)));
    let mut head = Drawing::new();
    head.stroke(path("M.9 0H1.25L1.46 -.16M1.25 0L1.46 .16"), 0.09, 0xFFD0_1F2A);
    head.stroke(&hood, 0.15, outline).fill(&hood, skin);
    head.stroke(path("M-.42 -.46C-1.05 -.3 -1.05 .3 -.42 .46"), 0.12, marking);
    head.fill(both(-0.38, 0.5, 0.19), marking).fill(both(-0.38, 0.5, 0.08), outline);
    head.stroke(&skull, 0.13, outline).fill(&skull, mixed(skin, WHITE, 0.16));
    head.fill(both(0.42, 0.27, 0.21), outline).fill(both(0.42, 0.27, 0.17), WHITE);
    head.fill(both(0.47, 0.25, 0.1), INK).fill(both(0.86, 0.09, 0.03), outline);
    head
}

/// From a ladder's middle to one pole, and where its rungs cross the middle.
fn rungs_of(foot: Point, top: Point, girth: f64) -> (Vec2, Vec<Point>) {
    let up = (top - foot).normalize() * girth;
    (up.turn_90() * 0.15, along(Line::new(foot - up * 0.13, top + up * 0.13), 0.27 * girth).collect())
}

pub fn poles_and_rungs(foot: Point, top: Point, girth: f64) -> [BezPath; 2] {
    let ((half, steps), reach) = (rungs_of(foot, top, girth), (top - foot).normalize() * 0.16 * girth);
    let poles = together([half, -half].map(|side| Line::new(foot + side - reach, top + side + reach)));
    [poles, together(steps.iter().map(|&at| Line::new(at - half, at + half)))]
}

/// Two bamboo poles, with rungs lashed between them.
pub fn ladder(foot: Point, top: Point, girth: f64, detailed: bool) -> Drawing {
    const BAMBOO: Colour = 0xFFD9_9A3A;
    const BARK: Colour = 0xFF5C_3010;
    let [poles, rungs] = poles_and_rungs(foot, top, girth);
    let whole = together([&poles, &rungs]);

    let mut ladder = Drawing::new();
    ladder.stroke(Affine::translate(Vec2::new(0.04, 0.07) * girth) * whole, 0.08 * girth, SHADE);
    ladder.stroke(&rungs, 0.08 * girth, BARK).stroke(&rungs, 0.045 * girth, mixed(BAMBOO, IVORY, 0.4));
    ladder.stroke(&poles, 0.1 * girth, BARK).stroke(&poles, 0.062 * girth, BAMBOO);
    if detailed {
        let (half, steps) = rungs_of(foot, top, girth);
        let lashings = steps.iter().flat_map(|&at| [at - half, at + half]);
        ladder.fill(dots(lashings, 0.024 * girth), BARK);
    }
    ladder
}

/// The brass lamp that burns on the last square, about a radius of 1.
pub fn lamp() -> Drawing {
    let ray = |index: u32| {
        let out = Vec2::from_angle(TAU * f64::from(index) / 16.0);
        Line::new((out * 0.5).to_point(), (out * 0.82).to_point()) + Vec2::new(0.0, -0.14)
    };
    let bowl =
        path("M-.78 .14Q0 .34 .78 .14C.7 .56 .3 .66 .14 .68L.34 .9H-.34L-.14 .68C-.3 .66 -.7 .56 -.78 .14Z");
    let flame = path("M0 -.8C.1 -.5 .32 -.3 .3 -.06C.28 .26 -.28 .26 -.3 -.06C-.32 -.3 -.1 -.5 0 -.8Z");
    let mut lamp = Drawing::new();
    lamp.stroke(together((8..=16).map(ray)), 0.06, 0xFFFF_E08A);
    lamp.fill(&flame, 0xFFFF_B02E);
    lamp.fill(Ellipse::new((0.0, -0.06), (0.14, 0.24), 0.0).into_path(0.002), 0xFFFF_F8D8);
    lamp.stroke(&bowl, 0.08, INK).fill(&bowl, crate::theme::brass(bowl.bounding_box()));
    lamp
}
