//! Where each piece stands, so that those which share a square can be told apart.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Vec2};
use thinnai_core::Seat;
use thinnai_core::engines::race::{Side, Square, Step};

use super::board::RaceBoard;
use super::engines::Style;
use super::grid::{Grid, towards};
use super::layout::tiles;

/// How far pawns may shrink to share a square of a cross, before they are piled.
const SMALLEST: f64 = 0.6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Stand {
    pub at: Point,
    pub radius: f64,
    /// On the top pawn of a pile, how many are in it. Otherwise 0.
    pub pile: usize,
}

/// A socket for each of a seat's pieces, where those off the board are kept.
#[derive(Clone, Copy, Debug)]
pub enum Yard {
    Row {
        from: Point,
        to: Point,
        radius: f64,
    },
    /// Round a kolam, between two arms of a cross.
    Ring {
        centre: Point,
        reach: f64,
        radius: f64,
    },
}

impl Yard {
    /// Twelve pawns are too many for a name plate, and this cross has open ground to spare.
    pub fn beside_the_cross(grid: &Grid, side: Side) -> Option<Yard> {
        let (centre, reach, radius) = (grid.quarter(side), 1.85 * grid.pitch(), grid.pawn_radius());
        (grid.style == Style::Cotton).then_some(Yard::Ring { centre, reach, radius })
    }

    pub fn socket(&self, index: usize, count: usize) -> Stand {
        match *self {
            Yard::Row { from, to, radius } => {
                let length = from.distance(to);
                let pitch = (length / count.max(1) as f64).min(2.5 * radius);
                let offset = (index as f64 + 0.5 - count as f64 / 2.0) * pitch;
                Stand::new(from.lerp(to, 0.5 + offset / length.max(0.01)), radius.min(pitch * 0.46))
            }
            Yard::Ring { centre, reach, radius } => {
                let turn = TAU / count.max(1) as f64;
                let out = Vec2::from_angle(turn * index as f64 - TAU / 4.0);
                Stand::new(centre + out * reach, radius.min(0.49 * turn * reach))
            }
        }
    }
}

impl RaceBoard {
    pub(super) fn point(&self, grid: &Grid, seat: Seat, step: Step) -> Point {
        let square = self.plan.square(seat, step);
        let rim = if grid.is_hub(square) { 0.34 * grid.cell(square).width() } else { 0.0 };
        grid.centre(square) + towards(self.plan.sides[seat.index()]) * rim
    }

    pub(super) fn count_of(&self, seat: Seat) -> usize {
        self.shown.0.iter().filter(|piece| piece.stack.seat == seat).count()
    }

    /// By piece.
    pub(super) fn places(&self, grid: &Grid, yards: &[Yard]) -> Vec<Stand> {
        let pieces = &self.shown.0;
        let mut places = vec![Stand::default(); pieces.len()];
        let mut waiting = [0; 4];
        let mut standing: Vec<(Square, Option<Seat>, usize)> = Vec::new();
        for (index, piece) in pieces.iter().enumerate() {
            let seat = piece.stack.seat;
            match piece.stack.step {
                None => {
                    places[index] = yards[seat.index()].socket(waiting[seat.index()], self.count_of(seat));
                    waiting[seat.index()] += 1;
                }
                Some(step) if self.show.walkers.contains(&index) => {
                    let alone = Stand::new(self.point(grid, seat, step), grid.pawn_radius());
                    places[index] = match self.show.walkers[..] {
                        [first, _] => alone.in_pair(first == index),
                        _ => alone,
                    };
                }
                Some(step) => {
                    let square = self.plan.square(seat, step);
                    standing.push((square, grid.is_hub(square).then_some(seat), index));
                }
            }
        }
        standing.sort_unstable_by_key(|&(square, _, index)| {
            (square, pieces[index].stack.seat, pieces[index].stack.bonded, pieces[index].stack.step, index)
        });
        for sharing in standing.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
            let (square, own_rim, _) = sharing[0];
            let room = own_rim.map_or(grid.standing_room(square), |seat| self.rim(grid, seat));
            let indices: Vec<usize> = sharing.iter().map(|entry| entry.2).collect();
            self.share_out(grid, room, &indices, &mut places);
        }
        places
    }

    /// A seat's own edge of the middle of a cross.
    fn rim(&self, grid: &Grid, seat: Seat) -> Rect {
        let hub = grid.cell(self.plan.square(seat, self.plan.last)).width();
        let lies_across = towards(self.plan.sides[seat.index()]).x == 0.0;
        let size = if lies_across { (0.64 * hub, 0.2 * hub) } else { (0.2 * hub, 0.64 * hub) };
        Rect::from_center_size(self.point(grid, seat, self.plan.last), size)
    }

    /// A bonded pair takes one place between them. On a crowded cross, pawns that are alike make a pile.
    fn share_out(&self, grid: &Grid, room: Rect, indices: &[usize], places: &mut [Stand]) {
        let is_bonded = |index: usize| self.shown.0[index].stack.bonded;
        let bonded = indices.iter().filter(|&&index| is_bonded(index)).count();
        // On a cross pawns are small already, so they overlap a little rather than shrink further.
        let share = if grid.style.is_cross() { 0.56 } else { 0.47 };
        let stand_in =
            |tile: Rect| Stand::new(tile.center(), grid.pawn_radius().min(share * tile.size().min_side()));
        let spread = tiles(room, indices.len() - bonded / 2);
        if grid.style.is_cross() && stand_in(spread[0]).radius < SMALLEST * grid.pawn_radius() {
            let piles: Vec<_> =
                indices.chunk_by(|&one, &other| self.shown.0[one] == self.shown.0[other]).collect();
            for (pile, tile) in piles.iter().zip(tiles(room, piles.len())) {
                pile.iter().for_each(|&index| places[index] = stand_in(tile));
                if let [_, .., top] = **pile {
                    places[top].pile = pile.len();
                }
            }
            return;
        }
        let mut rest = indices;
        for place in spread.into_iter().map(stand_in) {
            match *rest {
                [lower, upper, ..] if is_bonded(lower) => {
                    (places[lower], places[upper]) = (place.in_pair(false), place.in_pair(true));
                    rest = &rest[2..];
                }
                [single, ..] => (places[single], rest) = (place, &rest[1..]),
                [] => {}
            }
        }
    }
}

impl Stand {
    pub fn new(at: Point, radius: f64) -> Stand {
        Stand { at, radius, pile: 0 }
    }

    pub fn in_pair(self, upper: bool) -> Stand {
        let offset = Vec2::new(0.42, -0.26) * self.radius * if upper { 1.0 } else { -1.0 };
        Stand::new(self.at + offset, self.radius * 0.84)
    }

    pub fn rect(self) -> Rect {
        Rect::from_center_size(self.at, (2.2 * self.radius, 2.2 * self.radius))
    }
}
