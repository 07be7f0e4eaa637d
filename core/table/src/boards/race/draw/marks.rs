//! Marks on the board: the way to go, and the last move.

use kurbo::Point;
use thinnai_core::Seat;
use thinnai_core::engines::race::{Square, Step};

use crate::boards::race::art::marks;
use crate::boards::race::board::RaceBoard;
use crate::boards::race::engines::{Badge, Style};
use crate::boards::race::grid::Grid;
use crate::drawing::{WHITE, mixed};
use crate::theme::{INK, layer, seat_colour};
use crate::{Canvas, View};

impl RaceBoard {
    pub(super) fn draw_arrows(&self, canvas: &mut Canvas, grid: &Grid) {
        for seat in self.plan.seats() {
            let Some((outer, inner)) = self.plan.split_at_inward(seat) else { return };
            // A cross is left at the tip of the arm, which is also the first square of the way in.
            let is_cross = grid.style.is_cross();
            let ends = if is_cross { (inner[0], inner[1]) } else { (outer[outer.len() - 1], inner[0]) };
            let (from, to) = (grid.centre(ends.0), grid.centre(ends.1));
            let open = self.position.badges[seat.index()] == Some(Badge::HasCut);
            let size = grid.pitch() * if open { 0.24 } else { 0.17 } * if is_cross { 1.7 } else { 1.0 };
            let at = from.lerp(
                to,
                if is_cross {
                    1.0
                } else if open {
                    0.5
                } else {
                    0.33
                },
            );
            let arrow = || marks::inward_arrow(seat, to - from, size, open);
            canvas.paint(("inward", seat, open), at, layer::MARKS + 2, arrow).entering(at, 2.5);
        }
    }

    /// The mover's way round, as things stand.
    pub(super) fn draw_route(&self, view: &View, canvas: &mut Canvas, grid: &Grid) {
        let (Some(seat), None) = (self.position.owner, view.outcome()) else { return };
        let style = self.plan.style;
        // A sheet's numbers show the way.
        if style == Style::Sheet {
            return;
        }
        let has_cut = self.position.badges[seat.index()] == Some(Badge::HasCut);
        canvas.paint(("route", seat, has_cut), Point::ZERO, layer::MARKS, || {
            let squares = match self.plan.split_at_inward(seat) {
                Some((outer, _)) if !has_cut && !style.is_cross() => [outer, &outer[..1]].concat(),
                _ => self.way_round(seat, grid),
            };
            let points: Vec<Point> = squares.into_iter().map(|square| grid.centre(square)).collect();
            let (towards, share) = if style.is_cross() { (INK, 0.45) } else { (WHITE, 0.75) };
            let colour = mixed(seat_colour(seat), towards, share);
            marks::route(&points, grid.pawn_radius(), if style.is_cross() { 2 } else { 1 }, colour)
        });
    }

    /// A seat's whole path, less the end of a cross's, where the way home retraces the way out.
    pub(in crate::boards::race) fn way_round(&self, seat: Seat, grid: &Grid) -> Vec<Square> {
        let (first, last) = match grid.style.is_cross() {
            true => (1, self.plan.last.0 - grid.arm()),
            false => (self.plan.first.0, self.plan.last.0),
        };
        (first..=last).map(|step| self.plan.square(seat, Step(step))).collect()
    }

    pub(super) fn draw_last_move(&self, canvas: &mut Canvas, grid: &Grid) {
        let Some((made, number)) = &self.last_move else { return };
        let (seat, radius) = (made.seat, grid.pawn_radius());
        let art = canvas.art(("footprint", seat), || marks::footprint(seat, 0.6 * radius));
        let walker = self.show.walkers.first().and_then(|&index| self.shown.0[index].stack.step);
        let whole = made.route.len() - usize::from(made.jumps_to.is_none());
        let walking = walker.filter(|_| self.show.riding.is_none());
        let walked = made.route.iter().position(|&step| Some(step) == walking).unwrap_or(whole);
        for (index, &step) in made.from.iter().chain(&made.route[..walked]).enumerate() {
            let at = self.point(grid, seat, step);
            let scale = if index == 0 { 1.0 } else { 0.45 };
            canvas.put(("footprint", number, index), art, at, layer::MARKS + 3).scaled(scale);
        }
        if walker.is_none() {
            let at = self.point(grid, seat, made.end());
            let halo = canvas.art(("halo", seat), || marks::halo(1.75 * radius, marks::tint(seat)));
            canvas.put(("halo", number), halo, at, layer::MARKS + 1);
        }
    }
}
