//! Perfect play that sets traps.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::Rng;
use thinnai_computer::Options;
use thinnai_computer::live::think;
use thinnai_core::engines::hunt::{Action, Hunt, State, TIGERS};
use thinnai_core::{Game, History, Level, LiveGame, Rules};

use crate::{Tables, Value};

/// What is added to a trap: by chance at most, so that games differ, and for greed, since a side that
/// gives its goats away soon has no traps left to set.
const WHIM: f32 = 0.25;
const GREED: f32 = 0.75;

#[derive(Clone, Copy)]
pub struct Move {
    pub action: Action,
    pub after: State,
    /// For the side that makes it.
    pub value: Value,
}

impl Move {
    /// Whether it takes a goat, or leaves none to take.
    pub fn is_greedy(&self, rules: &Hunt) -> bool {
        match self.after.mover {
            TIGERS => rules.threatened(&self.after).is_empty(),
            _ => matches!(self.action, Action::Jump { .. }),
        }
    }
}

/// Whether some of a position's moves are mistakes.
pub fn choice_matters(moves: &[Move]) -> bool {
    moves.iter().any(|one| one.value != moves[0].value)
}

impl Tables {
    /// Each move of a position, as if it had no history.
    pub(crate) fn moves(&self, state: &State) -> Vec<Move> {
        let (mut actions, mut history) = (Vec::with_capacity(32), History::new());
        self.rules.actions(state, &mut actions);
        let make = |action| {
            let mut after = State { quiet: 0, shuffles: Default::default(), ..*state };
            self.rules.apply(&mut after, action, &mut history, &mut ());
            Move { action, after, value: self.value(&after, state.mover) }
        };
        actions.into_iter().map(make).collect()
    }

    /// The moves that keep a position's value.
    pub(crate) fn sound_moves(&self, state: &State) -> Vec<Move> {
        let mut moves = self.moves(state);
        let best = moves.iter().map(|one| one.value).max();
        moves.retain(|one| Some(one.value) == best);
        moves
    }

    /// The share of a position's moves that throw its value away.
    pub(crate) fn trap(&self, state: &State) -> f32 {
        let (moves, value) = (self.moves(state), self.value(state, state.mover));
        moves.iter().filter(|one| one.value < value).count() as f32 / moves.len().max(1) as f32
    }
}

/// One game's opponent. It keeps the position's value, avoids positions that it has made before, and
/// otherwise leaves as many ways to go wrong as it can.
#[derive(Default)]
pub struct Partner {
    made: HashSet<State>,
}

impl Partner {
    pub fn choose(&mut self, tables: &Tables, state: &State, rng: &mut impl Rng) -> Move {
        let rank = |one: Move| {
            let greed = GREED * f32::from(one.is_greedy(&tables.rules));
            let trap = tables.trap(&one.after) + greed + WHIM * rng.random::<f32>();
            ((!self.made.contains(&one.after), (1000.0 * trap) as u32), one)
        };
        let ranked = tables.sound_moves(state).into_iter().map(rank);
        let (_, chosen) = ranked.max_by_key(|&(rank, _)| rank).expect("a game that is not over has a move");
        self.made.insert(chosen.after);
        chosen
    }
}

/// The computer's move.
pub fn choice_of(level: Level, game: &Game<Hunt>, options: &Options) -> Action {
    let thought = think(&LiveGame::Hunt(game.clone()), level, options, &AtomicBool::new(false));
    game.parse(&thought.expect("the game is not over").best).expect("its moves are legal")
}
