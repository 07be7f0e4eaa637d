//! The sets that these games are played with, and the strokes that they share.

mod animals;
mod dolls;
mod silk;
mod slate;
mod stone;
mod tile;

use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, Circle, Line, Point as Dot, Rect, Shape};
use thinnai_core::engines::lattice::Lattice;
use thinnai_text::msg;

use super::ground::Ground;
use crate::drawing::{Colour, faded, mixed, path, radial};
use crate::theme::{self, scatter};
use crate::{Canvas, Drawing};

/// A board with its pieces, and the floor that it lies on.
pub struct Set {
    pub floor: fn(&mut Canvas),
    /// The flag is for the dark theme.
    pub board: fn(&Ground, &Lattice, bool) -> Drawing,
    /// Dark enough for ivory numerals.
    pub tray: fn(&mut Drawing, Rect, bool),
    /// By seat, about a radius of 100.
    pub pieces: [fn() -> Drawing; 2],

    /// Behind a piece on a name plate.
    pub colour: Colour,
    pub messages: Messages,
}

/// The messages that call the pieces by their names. Pairs go by seat.
pub struct Messages {
    pub place: &'static str,
    pub moves: [&'static str; 2],
    pub spots: [&'static str; 2],
    /// How to draw the board.
    pub sketch: &'static str,
}

/// Lines chiselled in granite, with painted wooden goats and tigers.
pub static TEMPLE_FLOOR: Set = Set {
    floor: stone::floor,
    board: stone::board,
    tray: stone::trough,
    pieces: [animals::goat, animals::tiger],
    colour: 0xFF55_4E48,
    messages: Messages {
        place: msg::POINTS_PLACE_GOAT,
        moves: [msg::POINTS_MOVE_GOAT, msg::POINTS_MOVE_TIGER],
        spots: [msg::POINTS_SPOT_GOAT, msg::POINTS_SPOT_TIGER],
        sketch: msg::DRAW_STEPS_HUNT,
    },
};

/// An Athangudi tile on a red oxide floor, with lacquered and brass counters.
pub static GLAZED_TILE: Set = Set {
    floor: tile::floor,
    board: tile::board,
    tray: tile::border_tile,
    pieces: [tile::lacquer_counter, tile::brass_counter],
    colour: tile::GREEN,
    messages: Messages {
        place: msg::POINTS_PLACE_PIECE,
        moves: [msg::POINTS_MOVE_PIECE; 2],
        spots: [msg::POINTS_SPOT_PIECE; 2],
        sketch: msg::DRAW_STEPS_MILLS,
    },
};

/// Chalk on a writing slate, with the tile's counters.
pub static SCHOOL_SLATE: Set = Set {
    floor: theme::mat,
    board: slate::board,
    tray: slate::pencil_box,
    pieces: [tile::lacquer_counter, tile::brass_counter],
    colour: slate::SLATE,
    messages: Messages {
        place: msg::POINTS_PLACE_PIECE,
        moves: [msg::POINTS_MOVE_PIECE; 2],
        spots: [msg::POINTS_SPOT_PIECE; 2],
        sketch: msg::DRAW_STEPS_THREE_IN_A_ROW,
    },
};

/// Gold thread on temple-bordered silk, spread on a mat, with two armies of wooden dolls.
pub static SILK: Set = Set {
    floor: theme::mat,
    board: silk::board,
    tray: silk::ribbon,
    pieces: [dolls::turbaned, dolls::helmeted],
    colour: silk::INDIGO,
    messages: Messages {
        place: msg::POINTS_REVIVE,
        moves: [msg::POINTS_MOVE_SOLDIER; 2],
        spots: [msg::POINTS_SPOT_PIECE; 2],
        sketch: msg::DRAW_STEPS_SOLDIERS,
    },
};

const OUTLINE: Colour = 0xFF2A_140A;

/// A colour by lamplight, if it is dark.
fn dimmed(colour: Colour, dark: bool, share: f64) -> Colour {
    if dark { mixed(colour, 0xFF10_0A0A, share) } else { colour }
}

/// A closed shape, from its right half drawn from axis to axis.
fn symmetric(half: &str) -> BezPath {
    let mut whole = path(half);
    whole.extend((Affine::FLIP_X * &whole).reverse_subpaths().into_iter().skip(1));
    whole.close_path();
    whole
}

/// A shape on the right, and its mirror image.
fn paired(right: impl Shape) -> BezPath {
    let mut both = right.into_path(0.1);
    both.extend(Affine::FLIP_X * &both);
    both
}

/// A petal repeated round the origin, the first `turn` of a step from where it was drawn.
fn rosette(petal: &str, count: u32, turn: f64) -> BezPath {
    let petal = path(petal);
    (0..count)
        .flat_map(|index| Affine::rotate(TAU * (f64::from(index) + turn) / f64::from(count)) * &petal)
        .collect()
}

/// Puts art of radius 100 on a point, at another radius.
fn sized(at: Dot, radius: f64) -> Affine {
    Affine::translate(at.to_vec2()) * Affine::scale(radius / 100.0)
}

/// The start of a piece: the shadow that it casts.
fn standing(reach: f64) -> Drawing {
    let (centre, mut piece) = (Dot::new(8.0, 20.0), Drawing::new());
    piece.fill(
        Circle::new(centre, reach),
        radial(centre, reach, &[(0.55, faded(OUTLINE, 0.55)), (1.0, faded(OUTLINE, 0.0))]),
    );
    piece
}

/// Each of the board's lines, from end to end.
pub fn lines<'a>(ground: &'a Ground, lattice: &'a Lattice) -> impl Iterator<Item = Line> + 'a {
    lattice.lines().iter().map(|line| Line::new(ground.at(line[0]), ground.at(line[line.len() - 1])))
}

pub fn joined<S: Shape>(shapes: impl IntoIterator<Item = S>) -> BezPath {
    shapes.into_iter().flat_map(|shape| shape.into_path(0.05)).collect()
}

/// A place in a rectangle that holds still between drawings.
fn somewhere(within: Rect, index: usize, seed: usize) -> Dot {
    Dot::new(
        within.x0 + scatter(index, seed) * within.width(),
        within.y0 + scatter(index, seed + 50) * within.height(),
    )
}

/// Short dashes to be stroked as grain: one for each `sparseness` of area, up to a limit.
fn flecks(within: Rect, sparseness: f64, length: f64, seed: usize) -> BezPath {
    let count = ((within.area() / sparseness) as usize).min(700);
    joined((0..count).map(|index| {
        let at = somewhere(within, index, seed);
        Line::new(
            at,
            at + (length * (0.1 + scatter(index, seed + 7)), length * (scatter(index, seed + 9) - 0.5)),
        )
    }))
}

/// Soft patches of a colour, like stains or uneven polish. They stay within the rectangle.
fn clouds(art: &mut Drawing, within: Rect, count: usize, colour: Colour, seed: usize) {
    for index in 0..count {
        let radius = within.size().min_side() * (0.12 + 0.2 * scatter(index, seed + 3));
        let at = somewhere(within.inset(-radius), index, seed);
        art.fill(Circle::new(at, radius), radial(at, radius, &[(0.0, colour), (1.0, faded(colour, 0.0))]));
    }
}

/// Its edge grows with its height, up to `tallest`.
fn edged_tray(art: &mut Drawing, rect: Rect, tallest: f64, colour: Colour, rim: Colour) {
    let edge = rect.height().min(tallest) * 0.04;
    let tray = rect.inset(-edge).to_rounded_rect(edge * 3.0);
    art.shadow(tray, edge * 1.5, 0.3).fill(tray, colour).stroke(tray, edge, rim);
}
