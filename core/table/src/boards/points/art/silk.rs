//! A length of indigo silk with a temple border, and the board worked on it in gold thread.

use kurbo::{Affine, Circle, Line, Point as Dot, Rect, Size, Vec2};
use thinnai_core::engines::lattice::Lattice;

use super::{dimmed, joined, lines, paired, rosette, sized};
use crate::Drawing;
use crate::boards::points::ground::{Ground, Lie};
use crate::drawing::{BLACK, Colour, WHITE, faded, linear, path, polygon};
use crate::theme::scatter;

pub const INDIGO: Colour = 0xFF1C_3A6E;
const MAROON: Colour = 0xFF8E_1C3A;
const ZARI: Colour = 0xFFE6_BC5C;

pub fn board(ground: &Ground, lattice: &Lattice, dark: bool) -> Drawing {
    let (long, short) = (ground.frame.size().max_side(), ground.frame.size().min_side());
    let (grain, gold) = (short / 290.0, dimmed(ZARI, dark, 0.15));
    let turn = Affine::rotate(if ground.lie == Lie::Sideways { std::f64::consts::FRAC_PI_2 } else { 0.0 });
    let mut art = Drawing::still();
    art.place(
        &cloth(Size::new(short, long), dark),
        Affine::translate(ground.frame.center().to_vec2()) * turn,
    );

    let (thread, width) = (joined(lines(ground, lattice)), 2.2 * grain.max(0.4));
    art.stroke(Affine::translate((0.3 * width, 0.5 * width)) * &thread, width * 1.2, faded(BLACK, 0.4));
    art.stroke(&thread, width, gold);
    if grain > 0.6 {
        let twisted = joined(lines(ground, lattice).flat_map(|line| twists(line, width)));
        art.stroke(twisted, width * 0.3, faded(0xFF7A_4E10, 0.7));
    }
    let buti =
        rosette("M0 0C-40 -40 -26 -84 0 -100C26 -84 40 -40 0 0Z", if grain > 0.6 { 8 } else { 4 }, 0.0);
    art.fill(joined(ground.dots.iter().map(|&dot| sized(dot, ground.radius * 0.4) * &buti)), gold);
    art.fill(joined(ground.dots.iter().map(|&dot| Circle::new(dot, ground.radius * 0.13))), MAROON);
    art
}

/// The slanting stitches that hold a gold cord down.
fn twists(cord: Line, width: f64) -> impl Iterator<Item = Line> {
    let along = (cord.p1 - cord.p0).normalize() * width;
    let slant = (Vec2::new(-along.y, along.x) + along * 0.6) * 0.4;
    (1..(cord.length() / (width * 2.4)) as usize).map(move |index| {
        let at = cord.p0 + along * 2.4 * index as f64;
        Line::new(at - slant, at + slant)
    })
}

/// Upright, about the origin.
fn cloth(size: Size, dark: bool) -> Drawing {
    let (grain, dim) = (size.width / 290.0, |colour| dimmed(colour, dark, 0.25));
    let whole = Rect::from_center_size(Dot::ZERO, size);
    let silk = whole.inset((0.0, -4.0 * grain));
    let sheen = [
        (0.0, 0xFF1A_3468),
        (0.25, 0xFF24_5088),
        (0.5, 0xFF18_3266),
        (0.75, 0xFF22_4C84),
        (1.0, 0xFF16_2A5A),
    ];
    let mut cloth = Drawing::new();
    cloth.shadow(silk + Vec2::new(0.0, grain), 3.0 * grain, 0.4);

    let tassels = (0..=(size.width / (4.0 * grain).max(2.5)) as usize).flat_map(|index| {
        let (x, sway) =
            (whole.x0 + index as f64 * (4.0 * grain).max(2.5), (scatter(index, 31) - 0.5) * 2.5 * grain);
        [Line::new((x, silk.y0), (x + sway, whole.y0)), Line::new((x, silk.y1), (x - sway, whole.y1))]
    });
    cloth.stroke(joined(tassels), 1.6 * grain, dim(0xFFB8_8628));
    cloth.fill(
        silk,
        linear((silk.x0, silk.y0), (silk.x1, silk.y1), &sheen.map(|(at, colour)| (at, dim(colour)))),
    );
    let weft = (0..(silk.height() / 3.0) as usize).map(|index| {
        let y = silk.y0 + (index as f64 + scatter(index, 32)) * 3.0;
        Line::new((silk.x0, y), (silk.x1, y))
    });
    cloth.stroke(joined(weft), 0.6, faded(WHITE, 0.045));

    // The temple border: a row of towers that point in from each selvedge.
    let (inner, count) = (silk.x1 - 11.0 * grain, (silk.height() / (15.0 * grain)) as usize);
    let pitch = silk.height() / count.max(1) as f64;
    let towers = (0..count).flat_map(|index| {
        let y = silk.y0 + index as f64 * pitch;
        [Dot::new(inner, y), Dot::new(inner - 9.0 * grain, y + pitch / 2.0)]
    });
    let border =
        polygon(towers.chain([(inner, silk.y1), (silk.x1, silk.y1), (silk.x1, silk.y0)].map(Dot::from)));
    let stripe = |x: f64| Line::new((silk.x1 - x * grain, silk.y0), (silk.x1 - x * grain, silk.y1));
    let beads = (0..count).map(|index| {
        Circle::new((silk.x1 - 5.5 * grain, silk.y0 + (index as f64 + 0.5) * pitch), 1.7 * grain)
    });

    cloth.fill(paired(&border), dim(MAROON)).stroke(paired(border), 0.8 * grain, dim(ZARI));
    cloth
        .stroke(paired(joined([stripe(1.5), stripe(9.5)])), 1.2 * grain, dim(ZARI))
        .fill(paired(joined(beads)), dim(ZARI));

    // A mango sits in each of the four wedges beside the camps.
    let mango = path(
        "M0 90C-70 90 -86 10 -44 -36C-20 -62 14 -66 4 -100C62 -76 84 -10 70 34C60 70 34 90 0 90ZM0 58C-38 58 -44 12 -20 -12C-4 -28 14 -30 24 -46C52 -12 46 58 0 58Z",
    );
    let placed = sized(Dot::new(size.width * 0.335, size.height * 0.315), 15.0 * grain) * mango;
    let mangoes = paired(joined([Affine::FLIP_Y * &placed, placed]));
    cloth.fill(&mangoes, faded(ZARI, 0.1)).stroke(&mangoes, grain, faded(ZARI, 0.4));
    cloth
}

pub fn ribbon(art: &mut Drawing, rect: Rect, dark: bool) {
    super::edged_tray(art, rect, 40.0, dimmed(INDIGO, dark, 0.3), dimmed(ZARI, dark, 0.25));
}
