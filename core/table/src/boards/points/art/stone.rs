//! A temple's granite floor, with the board chiselled into one of its slabs.

use kurbo::{Affine, BezPath, Circle, Ellipse, Line, ParamCurve, Point as Dot, Rect, Shape, Vec2};
use thinnai_core::engines::lattice::Lattice;

use super::{OUTLINE, clouds, dimmed, flecks, joined, lines, rosette, sized};
use crate::boards::points::ground::Ground;
use crate::drawing::{BLACK, Colour, WHITE, faded, linear, mixed, path, polygon, polyline, radial};
use crate::theme::{GLOW, IVORY, layer, scatter};
use crate::{Canvas, Drawing};

const GROOVE: Colour = 0xFF2B_2420;

pub fn floor(canvas: &mut Canvas) {
    let (window, dark) = (canvas.window, canvas.look.dark);
    canvas.paint("floor", Dot::ZERO, layer::FLOOR, || flagstones(window, dark)).abrupt();
}

fn flagstones(window: Rect, dark: bool) -> Drawing {
    let (course, dim) = (window.size().min_side() * 0.3, |colour| dimmed(colour, dark, 0.76));
    let joint = course * 0.012;
    let mut floor = Drawing::still();
    floor.fill(window, dim(0xFF6E_6052));
    for row in 0..=(window.height() / course + 0.4) as usize {
        let (mut x, y) = (-course * scatter(row, 1), (row as f64 - 0.4) * course);
        while x < window.x1 {
            let chance = |seed| scatter(row * 97 + (x + course) as usize, seed);
            let stone = Rect::new(x, y, x + course * (1.2 + chance(2)), y + course);
            let colour = dim(mixed(0xFFCD_BA9E, 0xFFB5_A48F, chance(3)));
            let face = stone.inset(-joint).intersect(window.inset(joint * 3.0));
            let light = [(0.0, mixed(colour, WHITE, 0.05)), (1.0, mixed(colour, BLACK, 0.06))];
            floor.fill(
                face.to_rounded_rect(joint * 3.0),
                linear((face.x0, face.y0), (face.x1, face.y1), &light),
            );
            x = stone.x1;
        }
    }
    floor.stroke(flecks(window, 330.0, joint * 1.6, 4), joint * 0.9, faded(GROOVE, 0.25));
    floor.stroke(flecks(window, 450.0, joint * 1.4, 5), joint * 0.9, faded(dim(WHITE), 0.4));
    floor
}

/// A cut line: dark within, and lit on its lower lip.
fn chisel(art: &mut Drawing, cut: &BezPath, width: f64, depth: f64) {
    art.stroke(Affine::translate(Vec2::new(0.3, 0.42) * width) * cut, width, faded(IVORY, 0.42 * depth));
    art.stroke(cut, width, faded(GROOVE, depth));
}

/// A line as a hand would cut it.
fn wavering(line: Line, stride: f64, seed: usize) -> impl Iterator<Item = Dot> {
    let steps = (line.length() / stride).ceil().max(1.0) as usize;
    (0..=steps).map(move |step| {
        let slip = Vec2::new(scatter(step, seed) - 0.5, scatter(step, seed + 40) - 0.5) * stride * 0.07;
        line.p0.lerp(line.p1, step as f64 / steps as f64) + slip
    })
}

pub fn board(ground: &Ground, lattice: &Lattice, dark: bool) -> Drawing {
    let (frame, dim) = (ground.frame, |colour| dimmed(colour, dark, 0.26));
    let grain = frame.size().min_side() / 350.0;
    let worn = frame.to_rounded_rect(9.0 * grain).into_path(0.5 * grain);
    let edges = worn
        .segments()
        .enumerate()
        .flat_map(|(index, edge)| wavering(Line::new(edge.start(), edge.end()), 26.0 * grain, index));
    let slab = polygon(edges);
    let granite = [(0.0, dim(0xFF9C_8E7C)), (0.55, dim(0xFF83_776A)), (1.0, dim(0xFF6A_5F57))];

    let mut art = Drawing::still();
    art.shadow(Affine::translate((0.0, 1.5 * grain)) * &slab, 4.0 * grain, 0.5);
    art.fill(&slab, linear((frame.x0, frame.y0), (frame.x1, frame.y1), &granite));
    clouds(&mut art, frame, 6, faded(0xFFC9_A98A, 0.2), 11);
    clouds(&mut art, frame, 6, faded(0xFF33_3A3C, 0.18), 12);
    let face = frame.inset(-5.0 * grain);
    art.stroke(flecks(face, 150.0, 1.8 * grain, 13), 1.1 * grain, faded(GROOVE, 0.3));
    art.stroke(flecks(face, 190.0, 1.4 * grain, 14), grain, faded(IVORY, 0.24));
    let rim = [(0.0, faded(IVORY, 0.5)), (0.5, faded(IVORY, 0.05)), (1.0, faded(BLACK, 0.45))];
    let light = linear((frame.x0, frame.y0), (frame.x0 + frame.width() * 0.4, frame.y1), &rim);
    art.stroke(&slab, 2.0 * grain, light);
    let border = frame.inset(-7.0 * grain).to_rounded_rect(4.0 * grain).into_path(0.1);
    chisel(&mut art, &border, 1.1 * grain, 0.45);

    // Only the triangular boards leave their top corners free.
    let corner = |across: f64| Dot::new(frame.x0 + frame.width() * across, frame.y0 + frame.height() * 0.18);
    if ground.dots[0].x > frame.x0 + frame.width() * 0.4 {
        lotus(&mut art, corner(0.19), 42.0 * grain);
        art.place(&lamp(dark), sized(corner(0.82), 30.0 * grain));
        for (across, down, turn) in [(0.7, -26.0, 0.1), (0.91, 36.0, 0.5), (0.75, 38.0, 0.8)] {
            art.place(&jasmine(turn), sized(corner(across) + (0.0, down * grain), 8.0 * grain));
        }
    }

    let cuts =
        lines(ground, lattice).enumerate().map(|(index, line)| polyline(wavering(line, 14.0 * grain, index)));
    let cuts = joined(cuts);
    art.stroke(&cuts, 9.0 * grain, faded(IVORY, 0.07));
    chisel(&mut art, &cuts, 3.2 * grain.max(0.45), 0.95);
    let cup = (ground.radius * 0.3).max(1.5);
    let cups = |shift: f64, radius: f64| {
        joined(ground.dots.iter().map(|&dot| Circle::new(dot + (shift * 0.7, shift), radius)))
    };
    art.fill(cups(cup * 0.22, cup), faded(IVORY, 0.45)).fill(cups(0.0, cup), GROOVE);
    art.fill(cups(cup * 0.22, cup * 0.66), dim(0xFF55_4C46));
    art
}

fn lotus(art: &mut Drawing, at: Dot, radius: f64) {
    let outer = rosette("M-21 -58C-24 -76 -10 -88 0 -100C10 -88 24 -76 21 -58", 8, 0.5);
    let inner = rosette("M-9 -24C-28 -46 -14 -66 0 -80C14 -66 28 -46 9 -24M0 -36V-56", 8, 0.0);
    let heart = joined([24.0, 11.0].map(|radius| Circle::new(Dot::ZERO, radius)));
    chisel(art, &(sized(at, radius) * joined([outer, inner, heart])), radius * 0.035, 0.6);
    art.fill(Circle::new(at, radius * 0.19), 0xFFE2_A72E).fill(Circle::new(at, radius * 0.11), 0xFFC0_301E);
}

/// A clay oil lamp, alight.
fn lamp(dark: bool) -> Drawing {
    let (flame, reach) = (Dot::new(0.0, -36.0), if dark { 175.0 } else { 150.0 });
    let glow = [
        (0.0, faded(GLOW, if dark { 0.7 } else { 0.5 })),
        (0.45, faded(0xFFFF_9E3A, 0.2)),
        (1.0, faded(GLOW, 0.0)),
    ];
    let bowl = path("M-76 18C-70 62 -34 80 0 80C34 80 70 62 76 18Z");
    let mouth = Ellipse::new((0.0, 18.0), (76.0, 24.0), 0.0);
    let mut lamp = Drawing::new();
    lamp.fill(Circle::new(flame + (0.0, 14.0), reach), radial(flame + (0.0, 14.0), reach, &glow));
    lamp.fill(Ellipse::new((6.0, 72.0), (66.0, 17.0), 0.0), faded(OUTLINE, 0.35));
    lamp.fill(bowl, linear((-60.0, 20.0), (60.0, 80.0), &[(0.0, 0xFFC9_6A36), (1.0, 0xFF7E_3418)]));
    lamp.stroke(path("M-54 52C-26 68 26 68 54 52"), 4.0, faded(IVORY, 0.7));
    lamp.fill(mouth, 0xFFDE_8A4E).fill(Ellipse::new((0.0, 18.0), (62.0, 16.0), 0.0), 0xFF7A_4210);
    lamp.fill(Ellipse::new((0.0, 18.0), (30.0, 9.0), 0.0), faded(GLOW, 0.6));
    lamp.fill(path("M0 18C-36 8 -24 -36 4 -86C10 -50 38 4 0 18Z"), 0xFFFF_A928);
    lamp.fill(path("M0 15C-20 6 -12 -22 2 -48C6 -26 20 4 0 15Z"), 0xFFFF_F6C8);
    lamp
}

fn jasmine(turn: f64) -> Drawing {
    let petals = rosette("M0 0C-46 -40 -34 -92 0 -100C34 -92 46 -40 0 0Z", 6, turn);
    let mut flower = Drawing::new();
    flower.fill(Affine::translate((12.0, 20.0)) * &petals, faded(OUTLINE, 0.35)).fill(&petals, 0xFFFF_FBEE);
    flower.fill(Circle::new(Dot::ZERO, 20.0), 0xFFE6_C552);
    flower
}

pub fn trough(art: &mut Drawing, rect: Rect, dark: bool) {
    let (shape, lip) =
        (rect.to_rounded_rect(rect.height().min(rect.width() * 0.12) * 0.4), rect.height().min(40.0) * 0.035);
    art.fill(shape, dimmed(0xFF5C_544D, dark, 0.4));
    art.stroke(shape, lip * 1.6, faded(GROOVE, 0.7));
    let worn_edge = rect.inset(lip * 1.3).to_rounded_rect(shape.radii().top_left + lip);
    art.stroke(worn_edge, lip, faded(IVORY, if dark { 0.12 } else { 0.4 }));
}
