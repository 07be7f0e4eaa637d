//! How a round came out, and when the last one is as good as over.

use thinnai_core::engines::sowing::{Action, Event, Sowing};
use thinnai_core::{Command, Game, Seat};
use thinnai_text::{Words, msg, say};

use super::SowingBoard;
use crate::View;

/// With no more seeds than this in play, they may chase each other round for a long time.
const FEW_SEEDS: u32 = 5;

#[derive(Clone, Copy, Debug)]
pub struct RoundResult {
    round: u8,
    /// By seat, before the pits are filled again.
    seeds: [u8; 2],
}

impl RoundResult {
    /// The round that a move ends, if another follows it.
    pub fn of(game: &Game<Sowing>, action: Action) -> Option<RoundResult> {
        let (mut after, mut events) = (game.clone(), Vec::new());
        after.apply(action, &mut events);
        let mut result = RoundResult { round: game.state.round, seeds: after.state.stores };
        for event in events {
            if let Event::Filled { seeds, from, .. } = event {
                result.seeds[from.index()] += seeds;
            }
        }
        (after.state.round > result.round).then_some(result)
    }

    pub fn is_won_by(self, seat: Seat) -> bool {
        self.seeds[seat.index()] > self.seeds[seat.other().index()]
    }

    /// As the round ends, with the seat's own seeds first.
    pub fn line(self, seat: Seat, words: Words) -> String {
        let (own, other) = (self.seeds[seat.index()], self.seeds[seat.other().index()]);
        say!(words, msg::SOWING_ROUND_RESULT, round = self.round, own = own, other = other)
    }

    /// For a seat's plate, all through the next round.
    pub fn score(self, seat: Seat, words: Words) -> String {
        say!(words, msg::SOWING_ROUND_SCORE, round = self.round, count = self.seeds[seat.index()])
    }
}

impl SowingBoard {
    /// Counting up ends the whole game, so it is offered only in the last round.
    pub(super) fn offers_to_count(&self, view: &View) -> bool {
        let game = &self.stepper.game;
        let in_play = game.rules.pits().filter(|&pit| !game.rules.is_kasi(pit));
        in_play.map(|pit| u32::from(game.state.seeds(pit))).sum::<u32>() <= FEW_SEEDS
            && game.state.round >= game.rules.options.rounds
            && !view.guide.plain
            && view.guide.banner.is_none()
            && view.can(view.acting_person(), &Command::Count)
            && !view.can(view.game.last_mover_here(), &Command::Redo)
    }
}
