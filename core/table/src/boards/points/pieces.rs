//! Draws the set, and each piece where it should come to rest.

use kurbo::{Point as Dot, Vec2};
use thinnai_core::{Seat, Seats};

use super::adapters::Task;
use super::ground::Ground;
use super::layout::Layout;
use super::position::Whereabouts;
use super::{PointBoard, TRAVEL_MS};
use crate::theme::layer;
use crate::{ArtId, Canvas, Motion, View};

/// How far a fingertip reaches beyond its contact, in dp.
const FINGERTIP: f64 = 18.0;

impl PointBoard {
    /// Everything that lies under the pieces, whoever is looking.
    pub(super) fn draw_set(&self, ground: &Ground, canvas: &mut Canvas) {
        let (plan, dark) = (&self.position.plan, canvas.look.dark);
        (plan.set.floor)(canvas);
        let board = canvas.art(("board", ground.stamp()), || (plan.set.board)(ground, plan.lattice, dark));
        canvas.put("board", board, Dot::ZERO, layer::BOARD).abrupt();
        self.draw_trays(ground, canvas);
        self.mark_history(ground, canvas);
    }

    pub(crate) fn piece(&self, seat: Seat) -> crate::Drawing {
        self.position.plan.set.pieces[seat.index()]().scaled(0.01)
    }

    /// A seat's piece at its size on the board.
    pub(super) fn piece_art(&self, seat: Seat, ground: &Ground, canvas: &mut Canvas) -> ArtId {
        let piece = self.position.plan.set.pieces[seat.index()];
        canvas.art(("piece", seat, ground.stamp()), || piece().scaled(ground.radius / 100.0))
    }

    /// `table` is none in a picture.
    pub(super) fn draw_pieces(&self, ground: &Ground, table: Option<(&View, &Layout)>, canvas: &mut Canvas) {
        let position = &self.position;
        let arts = [Seat(0), Seat(1)].map(|seat| self.piece_art(seat, ground, canvas));
        let (trays, carried, pace) = (self.trays(ground), self.carried(), canvas.look.pace(TRAVEL_MS));
        let acting = table.and_then(|(view, _)| view.acting_person());
        let placing = matches!(position.task(), Task::Place | Task::Revive);
        let ready = if placing { acting.and_then(|seat| position.spare(seat)) } else { None };
        let last = position.last_turn.last().copied().zip(self.travel);
        let outcome = if self.travel.is_none() { table.and_then(|(view, _)| view.outcome()) } else { None };
        let winners = outcome.map_or(Seats::NONE, |outcome| outcome.winners);
        // Away from the hand that holds it, so that the finger hides neither it nor where it is going.
        let far_side = table.zip(acting).is_some_and(|((_, layout), seat)| layout.degrees(seat) != 0.0);
        let clearance = Vec2::new(0.0, (FINGERTIP + ground.radius * 1.3) * if far_side { 1.0 } else { -1.0 });

        for (index, &piece) in position.pieces.iter().enumerate() {
            let (mut at, mut scale, mut height) = match piece.place {
                Whereabouts::On(point) => (ground.at(point), 1.0, 0),
                Whereabouts::Hand(cell) | Whereabouts::Lost(cell) => {
                    let Some((at, radius)) = trays.as_ref().and_then(|trays| self.in_tray(piece, trays))
                    else {
                        continue;
                    };
                    (at, radius / ground.radius, 1 + cell as i32)
                }
            };
            let (mut motion, mut delay) = (Motion::Glide(180), 0);
            let (is_carried, is_lost) = (carried == Some(index), matches!(piece.place, Whereabouts::Lost(_)));
            if is_carried && let Some(finger) = self.hold.and_then(|hold| hold.finger) {
                (at, scale, height, motion) = (finger + clearance, 1.3, layer::HAND, Motion::Follow);
            } else if self.lifted.map(Whereabouts::On) == Some(piece.place) && acting.is_some() {
                (scale, height) = (1.18, 200);
            } else if ready == Some(index) {
                (scale, height) = (scale * 1.18, 200);
            }
            match last {
                _ if is_carried => {}
                Some((done, travel)) if done.to.map(Whereabouts::On) == Some(piece.place) => {
                    let steps = done.from.is_some() && done.takes.is_none() || travel.ms < 100;
                    motion = if steps { Motion::Glide(travel.ms) } else { Motion::Fly(travel.ms) };
                    height = 300;
                }
                Some((done, travel)) if done.takes.is_some() && is_lost => {
                    (motion, delay) = (Motion::Fly(pace), travel.ms);
                }
                _ => {}
            }
            let hops = winners.contains(piece.seat) && matches!(piece.place, Whereabouts::On(_));
            if hops {
                (motion, delay) =
                    (Motion::Fly(480), ((at.x - ground.frame.x0) / ground.frame.width() * 400.0) as u64);
            }
            // A taken piece leans over.
            let tilt = if is_lost && !is_carried { 24.0 } else { 0.0 };
            let item = canvas.put(("piece", index), arts[piece.seat.index()], at, layer::PIECES + height);
            item.scaled(scale).turned(tilt).moving(motion).after(delay).take(hops.into());
        }
    }
}
