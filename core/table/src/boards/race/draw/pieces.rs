//! The pawns and birds.

use kurbo::{Point, Size};
use thinnai_text::{msg, say};
use thinnai_view::Pose;

use crate::boards::race::art::{marks, pawns};
use crate::boards::race::board::RaceBoard;
use crate::boards::race::engines::Style;
use crate::boards::race::grid::Grid;
use crate::boards::race::places::Stand;
use crate::boards::race::tag::Tag;
use crate::drawing::faded;
use crate::theme::{INK, IVORY, layer};
use crate::{Canvas, Lettering, Motion, View};

/// Writes how many pawns are in a pile, at its shoulder.
fn count_pile(canvas: &mut Canvas, top: usize, place: Stand) {
    let (at, radius) = (place.at + (0.85 * place.radius, -0.6 * place.radius), 0.68 * place.radius);
    let disc = canvas.art(("pile", radius.to_bits()), || marks::bead(radius, IVORY));
    canvas.put(("pile", top), disc, at, layer::PIECES + 56).fixed();
    let (count, room) = (canvas.look.words.number(place.pile), Size::new(2.0 * radius, 1.8 * radius));
    canvas.write(
        ("pile-count", top),
        count,
        (at, room),
        Lettering::bold(1.5 * radius, INK),
        layer::PIECES + 57,
    );
}

impl RaceBoard {
    pub(super) fn draw_pieces(&self, canvas: &mut Canvas, grid: &Grid, places: &[Stand], with_yards: bool) {
        let (radius, style) = (grid.pawn_radius(), self.plan.style);
        let picked =
            self.hand.pick.map(|pick| self.shown.top(pick.stack, pick.pawns.into())).unwrap_or_default();
        for (index, (piece, &place)) in self.shown.0.iter().zip(places).enumerate() {
            let (seat, bonded, is_off) = (piece.stack.seat, piece.stack.bonded, piece.stack.step.is_none());
            if is_off && !with_yards {
                continue;
            }
            let is_picked = picked.contains(&index);
            let resting_layer = if is_off { layer::CHROME + 20 } else { layer::PIECES } + index as i32;
            let (place, motion, layer) = match self.hand.carried_to() {
                Some(at) if is_picked => {
                    let held = Stand::new(at, (1.3 * radius).max(22.0));
                    let held = if picked.len() == 2 { held.in_pair(picked[0] == index) } else { held };
                    (held, Motion::Follow, layer::HAND)
                }
                _ if is_picked => {
                    let lifted = Stand::new(place.at - (0.0, 0.2 * radius), 1.2 * radius.max(place.radius));
                    (lifted, Motion::Glide(110), layer::HAND)
                }
                _ if self.show.fliers.contains(&index) => (place, Motion::Fly(self.show.ms), layer::HAND),
                _ if self.show.walkers.contains(&index) => (place, self.walking(grid), layer::HAND),
                _ => (place, Motion::Glide(160), resting_layer),
            };
            let art = canvas.art(("piece", seat, piece.posture, bonded), || {
                pawns::piece(style, seat, piece.posture, bonded).scaled(radius)
            });
            if is_picked && self.hand.carried_to().is_none() {
                let ring = canvas.art("picked", || marks::ring(1.32 * radius, IVORY, faded(INK, 0.6)));
                canvas
                    .put(("picked", index), ring, place.at, layer - 1)
                    .scaled(place.radius / radius)
                    .fixed();
            }
            let is_taken = is_off && style == Style::Plank;
            let item = canvas.put(("piece", index), art, place.at, layer);
            item.scaled(place.radius / radius).moving(motion).faded(if is_taken { 0.55 } else { 1.0 });
            item.turned(if is_taken { 90.0 } else { 0.0 });
            if place.pile > 0 {
                count_pile(canvas, index, place);
            }
        }
        if let (Some((made, _)), [_, ..]) = (&self.last_move, &self.show.fliers[..]) {
            let at = self.point(grid, made.seat, made.to());
            canvas.paint("burst", at, layer::PIECES - 1, || marks::burst(2.1 * radius)).entering(at, 0.2);
        }
    }

    /// A hop to the next square, or the whole way along a ladder or snake.
    fn walking(&self, grid: &Grid) -> Motion {
        let Some(jump) = self.show.riding else { return Motion::Fly(self.show.ms) };
        let (way, ms) = (grid.sheet().way(jump), self.show.ms);
        let passing = |(index, at): (usize, &Point)| {
            let pose = Pose { x: at.x as f32, y: at.y as f32, scale: 1.0, degrees: 0.0, alpha: 1.0 };
            (ms * index as u64 / (way.len() as u64 - 1), pose)
        };
        Motion::Tumble { through: way[..way.len() - 1].iter().enumerate().skip(1).map(passing).collect(), ms }
    }

    /// Every ladder and snake, for those who cannot see them.
    pub(super) fn name_jumps(&self, canvas: &mut Canvas, grid: &Grid) {
        for &(from, to) in &self.plan.jumps {
            let message = if to > from { msg::RACE_LADDER } else { msg::RACE_SNAKE };
            let label = say!(canvas.look.words, message, from = from, to = to);
            canvas.spot(format!("jump:{from}"), grid.sheet().square(from), label, None);
        }
    }

    pub(super) fn name_pieces(&self, view: &View, canvas: &mut Canvas, places: &[Stand]) {
        let words = canvas.look.words;
        let lift = self.chooser(view).map(|_| say!(words, msg::RACE_LIFT));
        for (index, (&piece, place)) in self.shown.0.iter().zip(places).enumerate() {
            let seat = piece.stack.seat;
            let action = if Some(seat) == self.position.owner { lift.clone() } else { None };
            let mut label = self.piece_label(piece, view, words);
            if let Some(step) = piece.stack.step {
                label = self.with_rivals(label, (seat, step), view, canvas.look);
            }
            canvas.spot(Tag::Pawn(index).to_string(), place.rect(), label, action);
        }
    }
}
