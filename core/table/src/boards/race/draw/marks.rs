//! Marks on the board: the way to go, the last move, and the moves that can be made.

use kurbo::{Point, Size};
use thinnai_core::Seat;
use thinnai_core::engines::race::{Square, Step};

use crate::boards::race::art::marks;
use crate::boards::race::board::RaceBoard;
use crate::boards::race::course::Move;
use crate::boards::race::engines::{Badge, Style};
use crate::boards::race::grid::Grid;
use crate::boards::race::hand::Contact;
use crate::boards::race::layout::Layout;
use crate::boards::race::places::Stand;
use crate::drawing::{Colour, WHITE, faded, mixed};
use crate::theme::{GLOW, HINT, INK, layer, seat_colour};
use crate::{Canvas, Lettering, Motion, View};

fn colour_of(legal: &Move, view: &View) -> Colour {
    if view.hint == Some(&legal.text) { HINT } else { GLOW }
}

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
            let (towards, share) = if style == Style::Cotton { (INK, 0.45) } else { (WHITE, 0.75) };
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

    pub(super) fn draw_choices(&self, view: &View, canvas: &mut Canvas, layout: &Layout, places: &[Stand]) {
        if self.chooser(view).is_none() {
            return;
        }
        let (grid, offer) = (&layout.grid, self.on_offer(view));
        let radius = grid.pawn_radius();
        let hinted = self.position.moves.iter().find(|legal| view.hint == Some(&legal.text));
        for (index, (piece, place)) in self.shown.0.iter().zip(places).enumerate() {
            let moves_it = |legal: &Move| self.pieces.source(legal) == piece.stack;
            let colour = if hinted.is_some_and(moves_it) { HINT } else { GLOW };
            if self.hand.pick.is_none() && offer.iter().any(|legal| moves_it(legal)) {
                let art =
                    canvas.art(("can-move", colour), || marks::ring(1.32 * radius, colour, faded(INK, 0.6)));
                let layer = if piece.stack.step.is_some() { layer::MARKS + 5 } else { layer::CHROME + 15 };
                canvas.put(("can-move", index), art, place.at, layer).scaled(place.radius / radius);
            }
        }

        let named = |action: &str| self.position.moves.iter().find(|legal| legal.text == action);
        let previewed = match &self.hand.finger {
            Some(Contact::Button { action, strayed: false, .. }) => named(action),
            Some(Contact::Board { carried_to: Some(at), .. }) => self.snap(view, layout, *at),
            _ => view.unconfirmed.and_then(named),
        };
        let mut marked = self.in_reach(view);
        if previewed.is_some() && !self.hand.is_carrying() {
            marked = Vec::from_iter(previewed);
        } else if marked.is_empty() {
            marked.extend(hinted.or(if let [only] = offer[..] { Some(only) } else { None }));
        }
        let mut beaded = Vec::new();
        for legal in marked {
            let colour = colour_of(legal, view);
            let bead = canvas.art(("bead", colour), || marks::bead((0.2 * radius).max(2.4), colour));
            for (order, &step) in legal.route[..legal.route.len() - 1].iter().enumerate() {
                if !beaded.contains(&step) {
                    beaded.push(step);
                    let at = self.point(grid, legal.seat, step);
                    canvas.put(("bead", step), bead, at, layer::PIECES + 60).after(18 * order as u64);
                }
            }
            self.draw_landing(view, canvas, grid, legal, previewed.is_some_and(|it| it.text == legal.text));
        }
    }

    /// Where a move ends, with the number that it spends unless a piece stands there.
    fn draw_landing(&self, view: &View, canvas: &mut Canvas, grid: &Grid, of: &Move, is_chosen: bool) {
        let colour = colour_of(of, view);
        let (at, radius) = (self.point(grid, of.seat, of.to()), 1.12 * grid.pawn_radius());
        let square = self.plan.square(of.seat, of.to());
        let stands_there = |seat, step| self.plan.square(seat, step) == square;
        let is_taken = (self.shown.0.iter())
            .any(|piece| piece.stack.step.is_some_and(|step| stands_there(piece.stack.seat, step)));
        // Among numbered squares, one more number would mislead.
        let is_hollow = is_taken || self.plan.style == Style::Sheet;
        let art = canvas.art(("landing", colour, is_hollow), || {
            if is_hollow {
                marks::ring(1.25 * radius, colour, 0)
            } else {
                marks::ring(radius, colour, colour)
            }
        });
        let item = canvas.put(("landing", &of.text), art, at, layer::PIECES + 61);
        item.scaled(if is_chosen { 1.2 } else { 1.0 }).entering(at, 0.4).moving(Motion::Glide(140));
        if !is_hollow {
            let (number, room) = (canvas.look.words.number(of.number), Size::new(1.7 * radius, 1.5 * radius));
            let lettering = Lettering::bold(1.2 * radius, INK);
            canvas
                .write(("landing-number", &of.text), number, (at, room), lettering, layer::PIECES + 62)
                .turned(self.facing(view));
        }
    }
}
