//! The boards, the pieces and the marks on them.

mod cloth;
pub mod marks;
pub mod pawns;
mod plank;
pub mod snakes;
mod squares;

use std::f64::consts::TAU;

pub use cloth::dice_cloth;
use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Shape};
use thinnai_core::Seat;

use super::course::Plan;
use super::engines::Style;
use super::grid::Grid;
use super::sheet::Sheet;
use crate::Canvas;
use crate::drawing::{Colour, path};
use crate::theme::{self, layer};

/// Below this width a board is a picture in a list, and fine detail would be lost.
const THUMBNAIL: f64 = 200.0;

/// Covers the window, and lays the board on it.
pub fn lay_out(canvas: &mut Canvas, plan: &Plan, grid: &Grid) {
    let (window, dark) = (canvas.window, canvas.look.dark);
    if plan.style == Style::Floor {
        canvas.paint("floor", Point::ZERO, layer::FLOOR, || squares::red_oxide(window, dark)).abrupt();
    } else {
        theme::mat(canvas);
    }
    let board = || match plan.style {
        Style::Floor | Style::Slate | Style::Inlay => squares::board(plan, grid),
        Style::Velvet | Style::Indigo | Style::Cotton => cloth::cross(plan, grid, dark),
        Style::Plank => plank::board(plan, grid),
        Style::Sheet => Sheet::doorstep(grid.doorstep()),
    };
    canvas.paint("board", Point::ZERO, layer::BOARD, board).abrupt();
    if plan.style == Style::Sheet {
        grid.sheet().draw(canvas, &plan.jumps);
    }
}

/// A seat's colour for its home: a middle tone, on which its own pawns and the white lines both show.
fn dye(seat: Seat) -> Colour {
    [0xFFD4_5A3C, 0xFFB9_8220, 0xFF27_7A50, 0xFF4C_76C2][seat.index() % 4]
}

fn is_detailed(grid: &Grid) -> bool {
    grid.outer.width() > THUMBNAIL
}

pub fn diagonals(cell: Rect) -> [Line; 2] {
    [Line::new((cell.x0, cell.y0), (cell.x1, cell.y1)), Line::new((cell.x1, cell.y0), (cell.x0, cell.y1))]
}

/// Many shapes as one path, which costs a shell one stroke or fill.
pub fn together<S: Shape>(shapes: impl IntoIterator<Item = S>) -> BezPath {
    shapes.into_iter().flat_map(|shape| shape.into_path(0.05)).collect()
}

pub fn dots(centres: impl IntoIterator<Item = Point>, radius: f64) -> BezPath {
    together(centres.into_iter().map(|centre| Circle::new(centre, radius)))
}

/// Points about `gap` apart along a line, clear of its ends.
pub fn along(line: Line, gap: f64) -> impl Iterator<Item = Point> {
    let count = (line.length() / gap.max(0.5)).round().max(1.0);
    (0..count as usize).map(move |index| line.p0.lerp(line.p1, (index as f64 + 0.5) / count))
}

/// Clockwise from the top.
pub fn edges(rect: Rect) -> [Line; 4] {
    let corners = [(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)];
    [0, 1, 2, 3].map(|index| Line::new(corners[index], corners[(index + 1) % 4]))
}

/// A ring of petals, the first turned `offset` of a petal from east.
pub fn lotus(centre: Point, radius: f64, petals: u32, offset: f64) -> BezPath {
    let petal = path("M.16 0C.36 -.3 .74 -.26 1 0C.74 .26 .36 .3 .16 0Z");
    together((0..petals).map(|index| {
        let turn = Affine::rotate(TAU * (f64::from(index) + offset) / f64::from(petals));
        Affine::translate(centre.to_vec2()) * turn * Affine::scale(radius) * &petal
    }))
}
