//! What the computer knows of each engine: what it values, and which search suits it.

mod hunt;
mod ladders;
mod mills;
mod races;
mod soldiers;
mod sowing;
mod three_in_a_row;

use std::sync::atomic::AtomicBool;

pub(crate) use hunt::Reach;
pub use hunt::twins;
use rand::Rng;
pub(crate) use sowing::seeds_gained;
use thinnai_core::{Game, Rules};
pub(crate) use three_in_a_row::winning_points;

use crate::duel::PIECE;
use crate::levels::Ladder;
use crate::meter::Meter;
use crate::think::TIME_CAP;

/// One term of an evaluation, and what it is worth. `thinnai bench tune` finds the numbers.
pub type Weight = (&'static str, i32);

const ENOUGH_TO_SOLVE: u64 = 2_000_000;

pub(crate) trait Mind: Rules {
    const LADDER: Ladder;
    const HAS_DICE: bool = false;
    /// Whether a score is a margin in seeds, and not just a sign of who wins.
    const COUNTS_SEEDS: bool = false;

    fn weights(&self) -> &'static [Weight];

    /// Whether the game is small enough to be searched to its end.
    fn is_solvable(&self) -> bool {
        false
    }

    /// The score of a side that is clearly ahead.
    fn lead(&self) -> i32 {
        2 * PIECE
    }

    /// Every seat's score, where that is clearer from the board than from the mover's search.
    fn leads(_game: &Game<Self>) -> Option<[i32; 4]> {
        None
    }

    fn expert_budget(&self, _state: &Self::State) -> u64 {
        let [.., expert] = Self::LADDER.nodes;
        if self.is_solvable() { ENOUGH_TO_SOLVE } else { expert }
    }

    /// The move of a beginner, or of one that gives way, for a side that careless play would not make weak
    /// enough. `choices` are in no order.
    fn gentle_move(
        _game: &Game<Self>,
        _choices: &[Self::Action],
        _gives_way: bool,
        _rng: &mut impl Rng,
    ) -> Option<Self::Action> {
        None
    }

    /// The best of `choices`, which must not be empty.
    fn search(
        game: &Game<Self>,
        choices: &[Self::Action],
        task: &Task,
        meter: &mut Meter,
    ) -> Found<Self::Action>;
}

/// How one search is to look at the game.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    /// Turns to look ahead; with dice, throws.
    pub depth: u8,
    /// The most by which a position is misjudged.
    pub blur: i32,
    /// Whether it notices what can be taken just past its depth.
    pub wary: bool,
    /// Whether it uses what was learnt from a solution, where there is one, in place of the weights.
    pub is_taught: bool,
    pub weights: &'a [i32],
    pub seed: u64,
}

impl Task<'_> {
    #[inline]
    pub fn misjudgement(&self, hash: u64) -> i32 {
        (((hash >> 32) * (2 * self.blur as u64 + 1)) >> 32) as i32 - self.blur
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Found<A> {
    pub action: A,
    /// For the mover.
    pub score: i32,
    /// Whether the game was searched to its end.
    pub exact: bool,
}

pub(crate) fn tuned_weights(rules: &impl Mind) -> Vec<i32> {
    rules.weights().iter().map(|&(_, weight)| weight).collect()
}

/// Searches as well as so many nodes allow, with nothing blurred.
pub(crate) fn analyse<R: Mind>(
    game: &Game<R>,
    choices: &[R::Action],
    nodes: u64,
    stop: &AtomicBool,
) -> Found<R::Action> {
    let weights = &tuned_weights(&game.rules);
    let task = Task { depth: u8::MAX, blur: 0, wary: true, is_taught: true, weights, seed: 0 };
    R::search(game, choices, &task, &mut Meter::new(nodes, TIME_CAP, stop))
}
