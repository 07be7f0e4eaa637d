//! Everything in words: name plates, the pass button, spots for screen readers, and move summaries.

use kurbo::{Circle, Point as Dot};
use thinnai_core::Seat;
use thinnai_core::engines::lattice::{Point, Points};
use thinnai_text::{Words, msg, say};

use super::adapters::{Move, Task};
use super::layout::Layout;
use super::{BOARD, HAND, PASS, PointBoard, point_tag};
use crate::chrome::{self, Button, Slot};
use crate::theme::{BRASS, layer};
use crate::{Canvas, Drawing, Grip, Look, Motion, View};

impl PointBoard {
    pub(super) fn draw_seats(&self, view: &View, layout: &Layout, canvas: &mut Canvas) {
        let can_pass = self.open_moves(view).any(|open| open == Move::PASS);
        for seat in Seat::all(2) {
            let words = view.words(seat, canvas.look);
            let mut plate = layout.plates[seat.index()];
            if view.is_replay && seat == view.near_seat() {
                chrome::replay_button(canvas, plate);
                continue;
            }
            let mut button = None;
            if can_pass && self.position.mover() == Some(seat) {
                let (width, split) =
                    (plate.size.width, plate.size.width - (plate.size.width * 0.3).max(chrome::TOUCH));
                (plate, button) = (plate.part(0.0, split), Some(plate.part(split, width)));
            }
            let lit = match view.outcome() {
                Some(outcome) => outcome.winners.contains(seat),
                None => self.position.mover() == Some(seat),
            };
            chrome::name_plate(canvas, view, seat, plate, &self.news(seat, view, canvas.look), lit);
            self.draw_emblem(seat, view, plate, canvas);
            if let Some(slot) = button {
                let is_reviving = self.position.task() == Task::Revive;
                let label = if is_reviving { msg::POINTS_NO_REVIVE } else { msg::POINTS_STOP };
                let lit = [self.move_of(view.unconfirmed), self.hinted(view)].contains(&Some(Move::PASS));
                Button { lit, ..Button::new(PASS, say!(words, label), None) }.draw(canvas, slot);
            }
        }
    }

    /// The seat's own piece, in place of the plate's plain token.
    fn draw_emblem(&self, seat: Seat, view: &View, plate: Slot, canvas: &mut Canvas) {
        let (unit, set) = (canvas.look.unit(), self.position.plan.set);
        let art = canvas.art(("emblem", seat), || {
            let (disc, mut emblem) = (Circle::new(Dot::ZERO, 125.0), Drawing::new());
            emblem.fill(disc, set.colour).stroke(disc, 8.0, BRASS);
            emblem.place(&set.pieces[seat.index()](), kurbo::Affine::scale(0.95)).scaled(unit * 0.14)
        });
        let (shift, scale) = if view.portrait(seat).is_some() { (11.0 * unit, 0.55) } else { (0.0, 1.0) };
        let at = plate.part(0.0, 50.0 * unit).at(shift, shift);
        let item = canvas.put(("emblem", seat), art, at, layer::CHROME + 2);
        item.turned(plate.degrees).scaled(scale).moving(Motion::Snap);
    }

    /// The line under a seat's name.
    fn news(&self, seat: Seat, view: &View, look: &Look) -> String {
        let words = view.words(seat, look);
        if let Some(outcome) = view.outcome().filter(|&outcome| view.plate_tells(outcome, seat)) {
            let reason = say!(
                words,
                &format!("ending-{}", view.session.end_reason().unwrap_or(outcome.reason.into()))
            );
            return say!(words, msg::POINTS_ENDED, result = view.result(outcome, words), reason = reason);
        }
        let waiting = self.position.mover() != Some(seat);
        match view.message {
            _ if waiting && self.was_forced == Some(seat) => say!(words, msg::POINTS_ONLY_MOVE),
            _ if waiting || view.catching_up || view.guide.locked => self.holdings(seat, words),
            _ if view.acting_person().is_none() => view.awaiting(seat, words),
            Some(message) => message.to_owned(),
            _ if view.has_forced_move(look) => say!(words, msg::POINTS_ONLY_MOVE),
            _ => say!(words, self.prompt(seat)),
        }
    }

    fn prompt(&self, seat: Seat) -> &'static str {
        let messages = &self.position.plan.set.messages;
        match self.position.task() {
            Task::JumpAgain => msg::POINTS_JUMP_AGAIN,
            _ if self.lifted.is_some() => msg::POINTS_CHOOSE_POINT,
            Task::Place => messages.place,
            Task::Move => messages.moves[seat.index()],
            Task::Fly if self.position.lost(seat) == 0 => msg::POINTS_FLY_FREELY,
            Task::Fly => msg::POINTS_FLY,
            Task::Take => msg::POINTS_TAKE,
            Task::Revive => msg::POINTS_REVIVE,
        }
    }

    fn holdings(&self, seat: Seat, words: Words) -> String {
        let position = &self.position;
        let (hand, taken) = (position.in_hand(seat), position.lost(seat.other()));
        let left = position.places(seat).count() - position.lost(seat);
        match position.plan.quota {
            Some(quota) if seat == Seat(1) => {
                say!(words, msg::POINTS_GOATS_TAKEN, count = taken, quota = quota)
            }
            _ if hand > 0 => say!(words, msg::POINTS_IN_HAND, count = hand),
            _ => say!(words, msg::POINTS_ON_BOARD, count = left),
        }
    }

    /// The handles for fingers, and a spot on each tray and point.
    pub(super) fn offer_points(&self, view: &View, layout: &Layout, canvas: &mut Canvas) {
        let (ground, lattice, words) = (&layout.ground, self.position.plan.lattice, canvas.look.words);
        canvas.target(BOARD, ground.frame, Grip::Handle);
        for (seat, tray) in Seat::all(2).zip(ground.trays.into_iter().flatten()) {
            let spare_is_here = match self.position.task() {
                Task::Place => view.acting_person() == Some(seat),
                Task::Revive => view.acting_person() == Some(seat.other()),
                _ => false,
            };
            if spare_is_here {
                canvas.target(HAND, tray.rect(), Grip::Handle);
            }
            let (hand, taken) = (self.position.in_hand(seat), self.position.lost(seat.other()));
            let label =
                say!(words, msg::POINTS_TRAY, name = view.name(seat, words), hand = hand, taken = taken);
            canvas.spot(format!("tray:{seat}"), tray.rect(), label, None);
        }

        let names = [Seat(0), Seat(1)].map(|seat| view.name(seat, words));
        let open: Vec<Move> = self.open_moves(view).collect();
        let movable: Points = open.iter().filter_map(|open| open.from).collect();
        let mut in_reading_order: Vec<Point> = lattice.points().iter().collect();
        in_reading_order.sort_by_key(|&point| (ground.at(point).y as i32, ground.at(point).x as i32));
        for point in in_reading_order {
            let name = lattice.name(point);
            let label = match self.position.owner(point) {
                Some(seat) => {
                    let message = match self.position.plan.set.messages.spots[seat.index()] {
                        msg::POINTS_SPOT_PIECE if view.is_you(seat) => msg::POINTS_SPOT_PIECE_YOU,
                        named => named,
                    };
                    say!(words, message, point = name, name = &names[seat.index()])
                }
                None => say!(words, msg::POINTS_SPOT_EMPTY, point = name),
            };
            let completed = open.iter().find(|open| open.from == self.lifted && open.goal() == Some(point));
            let action = match completed {
                Some(Move { to: None, .. }) => msg::POINTS_DO_TAKE,
                Some(Move { takes: Some(_), .. }) => msg::POINTS_DO_JUMP,
                Some(_) => msg::POINTS_DO_PUT,
                None if self.lifted == Some(point) => msg::POINTS_DO_PUT_DOWN,
                None if movable.contains(point) => msg::POINTS_DO_LIFT,
                None => msg::POINTS_DO_ASK,
            };
            let is_marked =
                self.hinted(view).is_some_and(|hint| hint.from == Some(point) || hint.goal() == Some(point));
            let label = View::marked(label, is_marked, words);
            let action = view.acting_person().map(|_| say!(words, action));
            canvas.spot(point_tag(name), ground.reach(point), label, action);
        }
    }

    /// A move that has just been played, for a screen reader.
    pub(super) fn summary(&self, seat: Seat, done: Move, view: &View, words: Words) -> String {
        let made_mill = self.position.task() == Task::Take;
        let message = match (done.from, done.to, done.takes) {
            (None, None, None) => msg::POINTS_SAID_PASSED,
            (_, None, _) => msg::POINTS_SAID_TOOK,
            (None, Some(_), _) if made_mill => msg::POINTS_SAID_PLACED_MILL,
            (None, Some(_), _) => msg::POINTS_SAID_PLACED,
            (Some(_), Some(_), None) if made_mill => msg::POINTS_SAID_MOVED_MILL,
            (Some(_), Some(_), None) => msg::POINTS_SAID_MOVED,
            (Some(_), Some(_), Some(_)) => msg::POINTS_SAID_JUMPED,
        };
        let named = |point: Option<Point>| point.map_or("", |point| self.position.plan.lattice.name(point));
        let (from, to, taken) = (named(done.from), named(done.to), named(done.takes));
        let summary =
            say!(words, message, name = view.name(seat, words), from = from, to = to, taken = taken);
        if self.was_forced.is_some() {
            say!(words, msg::POINTS_SAID_FORCED, summary = summary)
        } else {
            summary
        }
    }
}
