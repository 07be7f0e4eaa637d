//! What a screen reader is told of the pits, of each step of a hand, and of each move.

use thinnai_core::Seat;
use thinnai_core::engines::sowing::{Event, Pit};
use thinnai_text::{Words, msg, say};

use super::SowingBoard;
use super::news::Taking;
use crate::View;

/// What touching a pit does, when this is the step that waits there.
pub(super) fn step_message(step: Event) -> &'static str {
    match step {
        Event::Dropped { .. } => msg::SOWING_DO_DROP,
        Event::Captured { .. } => msg::SOWING_DO_PAT,
        Event::Claimed { .. } => msg::SOWING_DO_CLAIM,
        _ => msg::SOWING_DO_LIFT,
    }
}

pub(super) fn store_label(seat: Seat, count: usize, view: &View, words: Words) -> String {
    let message = view.about(seat, msg::SOWING_STORE, msg::SOWING_STORE_YOU);
    say!(words, message, name = view.name(seat, words), count = count)
}

impl SowingBoard {
    pub(super) fn pit_label(&self, pit: Pit, view: &View, words: Words) -> String {
        let (game, name) = (&self.stepper.game, view.name(pit.owner(), words));
        if game.rules.is_kasi(pit) {
            self.kasi_label(pit, view, words)
        } else if game.state.is_closed(pit) {
            say!(
                words,
                view.about(pit.owner(), msg::SOWING_CLOSED_PIT, msg::SOWING_CLOSED_PIT_YOU),
                name = name,
                number = pit.number()
            )
        } else {
            say!(
                words,
                view.about(pit.owner(), msg::SOWING_PIT, msg::SOWING_PIT_YOU),
                name = name,
                number = pit.number(),
                count = self.stepper.seeds.in_pit(pit)
            )
        }
    }

    /// After a step by hand: what the hand holds, and where it goes next.
    pub(super) fn next_step(&self, view: &View, words: Words) -> Option<String> {
        let walk = self.stepper.walk.as_ref().filter(|walk| !walk.automatic && walk.awaits_touch())?;
        let ((pit, step), held) = (walk.touches().next()?, self.stepper.seeds.hand.len());
        let pit = self.pit_label(pit, view, words);
        let next = say!(words, msg::SOWING_SAID_NEXT, pit = pit, action = say!(words, step_message(step)));
        Some(format!("{} {next}", say!(words, msg::SOWING_SAID_IN_HAND, count = held)))
    }

    /// The move just shown, for a screen reader.
    pub(super) fn summary(&self, mover: Seat, view: &View, words: Words) -> String {
        let name = |seat| view.name(seat, words);
        let from = self
            .news
            .from
            .map(|pit| say!(words, msg::SOWING_SOWED, name = name(mover), number = pit.number()));
        let game = &self.stepper.game;
        let store = |seat| store_label(seat, game.state.store(seat).into(), view, words) + ".";
        let next = game.next().seat().map(|seat| view.turn_of(seat, words));
        let round = self
            .last_round
            .filter(|_| self.news.new_round.is_some())
            .map(|last| format!("{}: {}", name(mover), last.line(mover, words)));
        let pasu = |taking: &Taking| {
            let (owner, number) = (name(taking.pit.owner()), taking.pit.number());
            say!(
                words,
                msg::SOWING_SAID_PASU,
                owner = owner,
                number = number,
                count = taking.seeds,
                name = name(taking.to)
            )
        };
        let pasus =
            self.news.takings.iter().filter(|taking| taking.pasu).map(pasu).collect::<Vec<_>>().join(" ");
        let parts = [
            from,
            Some(pasus),
            Some(self.news.line(mover, words)),
            round,
            Some(store(mover)),
            Some(store(mover.other())),
            next,
        ];
        parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}
