//! Where each marked move is tapped. Squares that are too small for a finger get a larger mark beside them.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};
use thinnai_core::engines::race::Square;

use super::board::RaceBoard;
use super::course::Move;
use super::layout::Layout;
use super::places::Stand;
use crate::View;

/// The radius of an enlarged mark, before the layout's unit.
const LARGE: f64 = 19.0;

/// More marks than this would hide the board if they were enlarged.
const MOST_ENLARGED: usize = 5;

pub struct Landing<'a> {
    pub of: &'a Move,
    /// Where the move ends.
    pub square: Point,
    /// Its mark, on the square or tied to it.
    pub at: Point,
    pub radius: f64,
}

impl Landing<'_> {
    pub fn is_beside(&self) -> bool {
        self.at != self.square
    }
}

/// The place nearest a square where a mark covers none of the obstacles, or as little as it can.
fn clear_place(square: Point, radius: f64, obstacles: &[(Point, f64)], layout: &Layout) -> Point {
    let room = layout.grid.outer.inset(-radius);
    let around = |reach: f64| {
        (0..12).map(move |hour| square + Vec2::from_angle(TAU * f64::from(hour) / 12.0) * reach * radius)
    };
    // Between the arms of a cross, a mark hides nothing.
    let grid = &layout.grid;
    let half_arm = grid.cell(Square::new(grid.rows / 2, grid.columns / 2)).width() / 2.0;
    let over_cloth = |at: Point| {
        let from_middle = at - grid.rect.center();
        let depth = half_arm + radius - from_middle.x.abs().min(from_middle.y.abs());
        if grid.style.is_cross() { depth.clamp(0.0, 1.5 * radius) } else { 0.0 }
    };
    let cost = |at: &Point| {
        let overlap = |&(other, size): &(Point, f64)| (radius + size - other.distance(*at)).max(0.0);
        8.0 * obstacles.iter().map(overlap).sum::<f64>() + 1.5 * over_cloth(*at) + square.distance(*at)
    };
    let places = [1.8, 2.5, 3.2].into_iter().flat_map(around).filter(|&at| room.contains(at));
    places.min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(square)
}

impl RaceBoard {
    pub(super) fn landings(&self, view: &View, layout: &Layout) -> Vec<Landing<'_>> {
        let (grid, large) = (&layout.grid, LARGE * layout.unit);
        let on_square = |of| self.landing_on_square(of, layout);
        let mut landings: Vec<Landing> = self.in_reach(view).into_iter().map(on_square).collect();
        let is_too_small = grid.pitch() < 1.7 * large && landings.len() <= MOST_ENLARGED;

        let pawns = self.places(grid, &self.yards(view, layout));
        let mut obstacles: Vec<_> = pawns.iter().map(|&Stand { at, radius, .. }| (at, radius)).collect();
        obstacles.extend(landings.iter().map(|landing| (landing.square, landing.radius)));
        for index in 0..landings.len() {
            let square = landings[index].square;
            let is_shared = landings.iter().filter(|other| other.square == square).count() > 1;
            if is_too_small || is_shared {
                let at = clear_place(square, large, &obstacles, layout);
                obstacles.push((at, 1.25 * large));
                (landings[index].at, landings[index].radius) = (at, large);
            }
        }
        landings
    }

    pub(super) fn landing_on_square<'a>(&self, of: &'a Move, layout: &Layout) -> Landing<'a> {
        let square = self.point(&layout.grid, of.seat, of.to());
        Landing { of, square, at: square, radius: 1.12 * layout.grid.pawn_radius() }
    }
}
