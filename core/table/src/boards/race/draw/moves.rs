//! The moves that can be made: rings on the pawns that may go, and a mark where each would land.

use kurbo::{Line, Rect, Vec2};
use thinnai_text::{msg, say};

use crate::boards::race::art::marks;
use crate::boards::race::board::RaceBoard;
use crate::boards::race::course::{Gain, Move};
use crate::boards::race::engines::Style;
use crate::boards::race::landings::Landing;
use crate::boards::race::layout::Layout;
use crate::boards::race::places::Stand;
use crate::boards::race::tag::Tag;
use crate::chrome::{self, Slot};
use crate::drawing::{Colour, faded};
use crate::icons::Icon;
use crate::theme::{GLOW, HINT, INK, layer};
use crate::{Canvas, Drawing, Lettering, Motion, View};

fn colour_of(legal: &Move, view: &View) -> Colour {
    if view.hint == Some(&legal.text) { HINT } else { GLOW }
}

fn icon_of(gain: Gain) -> Option<Icon> {
    match gain {
        Gain::Cut => Some(marks::CUT),
        Gain::Finish => Some(marks::STAR),
        Gain::Bond => Some(marks::RINGS),
        Gain::Enter => Some(marks::ENTER),
        Gain::Safety => Some(marks::CROSSED),
        Gain::Ladder => Some(marks::LADDER),
        Gain::Snake => Some(marks::SNAKE),
        Gain::Ground => None,
    }
}

impl RaceBoard {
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

        let snapped = self.hand.carried_to().and_then(|at| self.snap(view, layout, at));
        let chosen = snapped.map(|legal| legal.text.as_str()).or(view.unconfirmed);
        let mut beaded = Vec::new();
        for landing in self.landings(view, layout) {
            let (legal, colour) = (landing.of, colour_of(landing.of, view));
            let bead = canvas.art(("bead", colour), || marks::bead((0.2 * radius).max(2.4), colour));
            for (order, &step) in legal.route[..legal.route.len() - 1].iter().enumerate() {
                if !beaded.contains(&step) {
                    beaded.push(step);
                    let at = self.point(grid, legal.seat, step);
                    canvas.put(("bead", step), bead, at, layer::PIECES + 58).after(18 * order as u64);
                }
            }
            self.draw_landing(view, canvas, layout, &landing, chosen == Some(&legal.text));
        }
    }

    /// A disc with the number that the move spends, or a ring where that would hide something.
    fn draw_landing(
        &self,
        view: &View,
        canvas: &mut Canvas,
        layout: &Layout,
        landing: &Landing,
        is_chosen: bool,
    ) {
        let &Landing { of, square, at, radius } = landing;
        let (colour, tag) = (colour_of(of, view), &of.text);
        let stands_there = |seat, step| self.plan.square(seat, step) == self.plan.square(of.seat, of.to());
        let is_taken = (self.shown.0.iter())
            .any(|piece| piece.stack.step.is_some_and(|step| stands_there(piece.stack.seat, step)));
        // Among numbered squares, one more number would mislead.
        let is_hollow = is_taken || self.plan.style == Style::Sheet;
        let grown = if is_chosen { 1.2 } else { 1.0 };
        if is_hollow || landing.is_beside() {
            let size = layout.grid.pawn_radius() * if is_hollow { 1.4 } else { 0.8 };
            let art = canvas.art(("landing-ring", colour, is_hollow), || {
                marks::ring(size, colour, if is_hollow { 0 } else { colour })
            });
            let ring = canvas.put(("landing-ring", tag), art, square, layer::PIECES + 60);
            ring.scaled(grown).entering(square, 0.4).moving(Motion::Glide(140));
        }
        if landing.is_beside() {
            let reach = at - square;
            let art = canvas.art(("tie", colour, is_hollow, reach.hypot().round() as u32), || {
                let start = if is_hollow { 1.4 * layout.grid.pawn_radius() } else { 0.0 };
                let (line, mut tie) = (Line::new((start, 0.0), (reach.hypot(), 0.0)), Drawing::new());
                tie.stroke(line, 5.0 * layout.unit, INK).stroke(line, 3.0 * layout.unit, colour);
                tie
            });
            canvas
                .put(("tie", tag), art, square, layer::PIECES + 59)
                .turned(reach.angle().to_degrees())
                .fixed();
        }
        if landing.is_beside() || !is_hollow {
            let art =
                canvas.art(("landing", colour, radius.to_bits()), || marks::ring(radius, colour, colour));
            let disc = canvas.put(("landing", tag), art, at, layer::PIECES + 61);
            disc.scaled(grown).entering(square, 0.4).moving(Motion::Glide(140));
            let room = Slot::new(at, (1.7 * radius, 1.4 * radius), self.facing(view));
            let (number, lettering) =
                (canvas.look.words.number(of.number), Lettering::bold(1.2 * radius, INK));
            chrome::numeral(
                canvas,
                view,
                ("landing-number", tag),
                &number,
                room,
                lettering,
                layer::PIECES + 62,
            );
        }
        if let Some(icon) = icon_of(of.gain) {
            let art = canvas.art(("gain", icon), || marks::coin(8.0 * layout.unit, Some(icon)));
            let shoulder = at + Vec2::new(0.9, -0.9) * radius;
            canvas.put(("gain", tag), art, shoulder, layer::PIECES + 63).turned(self.facing(view)).fixed();
        }
    }

    /// A screen reader is offered every move at once, with no pawn to pick first.
    pub(super) fn name_moves(&self, view: &View, canvas: &mut Canvas, layout: &Layout, but: Option<&Move>) {
        let (words, landings) = (canvas.look.words, self.landings(view, layout));
        let is_open = |legal: &&Move| view.allows(&legal.text) && view.game.obeys_touch(&legal.text);
        for legal in self.position.moves.iter().filter(is_open) {
            if but.is_some_and(|button| button.text == legal.text) {
                continue;
            }
            let marked = landings.iter().find(|landing| landing.of.text == legal.text);
            let at = marked.map_or(self.landing_on_square(legal, layout).at, |landing| landing.at);
            let rect = Rect::from_center_size(at, (chrome::TOUCH * layout.unit, chrome::TOUCH * layout.unit));
            let (label, press) = (self.move_label(legal, words), say!(words, msg::TABLE_PRESS));
            canvas.spot(Tag::Move(legal.action).to_string(), rect.intersect(canvas.area), label, Some(press));
        }
    }
}
