//! Who is near a square. Each seat numbers its steps from its own start, so they cannot be compared by ear.

use thinnai_core::Seat;
use thinnai_core::engines::race::Step;
use thinnai_text::{msg, say};

use super::board::RaceBoard;
use super::engines::{Posture, Style};
use crate::{Look, View};

/// The largest single throw.
const WITHIN: usize = 12;

impl RaceBoard {
    /// How far one seat's step is from another's, going the first one's way.
    fn gap(&self, (seat, from): (Seat, Step), (other, to): (Seat, Step)) -> Option<usize> {
        let (ahead, goal) = (self.course.ahead(seat, from), self.plan.square(other, to));
        Some(1 + ahead.iter().take(WITHIN).position(|&step| self.plan.square(seat, step) == goal)?)
    }

    /// For a screen reader: a label, and then each rival that could reach a seat's step or be reached from it.
    pub(super) fn with_rivals(&self, label: String, own: (Seat, Step), view: &View, look: &Look) -> String {
        if !look.device.screen_reader || self.plan.style == Style::Sheet {
            return label;
        }
        let can_be_cut = |(seat, step): (Seat, Step)| {
            step != self.plan.last && !self.plan.safe.contains(&self.plan.square(seat, step))
        };
        let mut near = Vec::new();
        for piece in self.shown.0.iter().filter(|piece| piece.posture != Posture::Locked) {
            let (seat, Some(step)) = (piece.stack.seat, piece.stack.step) else { continue };
            if seat == own.0 || self.plan.partners[own.0.index()] == Some(seat) {
                continue;
            }
            let rival = (seat, step);
            if can_be_cut(own) {
                near.extend(self.gap(rival, own).map(|gap| (false, gap, seat)));
            }
            if can_be_cut(rival) {
                near.extend(self.gap(own, rival).map(|gap| (true, gap, seat)));
            }
        }
        near.sort_unstable();
        near.dedup();
        let sentence = |(is_ahead, gap, seat): (bool, usize, Seat)| {
            let message = if is_ahead { msg::RACE_RIVAL_AHEAD } else { msg::RACE_RIVAL_BEHIND };
            say!(look.words, message, name = view.name(seat, look.words), count = gap)
        };
        [label].into_iter().chain(near.into_iter().map(sentence)).collect::<Vec<_>>().join(" ")
    }
}
