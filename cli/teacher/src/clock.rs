//! The tables know nothing of the limit of quiet turns, so a win of theirs may come too late.

use std::collections::HashMap;

use thinnai_core::engines::hunt::{Action, Hunt, State};
use thinnai_core::{Game, Seat};

use crate::{Tables, Value};

/// A win that takes more positions than this to settle is taken to come in time.
const MOST_POSITIONS: usize = 1_000_000;

impl Tables {
    /// The value of an action to the mover, in the game as it stands.
    pub(crate) fn value_in_play(&self, game: &Game<Hunt>, action: Action) -> Value {
        let (seat, mut after) = (game.state.mover, game.clone());
        after.apply(action, &mut ());
        let value = self.value(&after.state, seat);
        let winner = if value == Value::Won { seat } else { seat.other() };
        let turns = game.rules.options.quiet - after.state.quiet;
        let is_late = || !self.wins_in_time(&after.state, winner, turns, &mut HashMap::new());
        if value != Value::Drawn && is_late() { Value::Drawn } else { value }
    }

    /// Whether `winner`, whom the tables give the position, gets to a capture or the end within `turns`.
    fn wins_in_time(
        &self,
        state: &State,
        winner: Seat,
        turns: u16,
        known: &mut HashMap<(State, u16), bool>,
    ) -> bool {
        if state.outcome.is_some() || state.quiet == 0 || known.len() >= MOST_POSITIONS {
            return true;
        } else if turns == 0 {
            return false;
        } else if let Some(&wins) = known.get(&(*state, turns)) {
            return wins;
        }
        let moves = self.sound_moves(state);
        let mut results = moves.iter().map(|one| self.wins_in_time(&one.after, winner, turns - 1, known));
        let wins = if state.mover == winner { results.any(|wins| wins) } else { results.all(|wins| wins) };
        known.insert((*state, turns), wins);
        wins
    }
}
