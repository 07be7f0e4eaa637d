//! Games for two without dice: iterative-deepening alpha-beta with a hash table.

mod leaning;
mod search;
mod table;

pub(crate) use leaning::Leaning;
pub(crate) use search::{search, search_by};
pub(crate) use table::mix;
use thinnai_core::{Outcome, Rules, Seat};

/// Values are in hundredths of a piece. A win is worth this, less the actions it takes.
pub(crate) const WIN: i32 = 30_000;
pub(crate) const DISTANT_WIN: i32 = WIN - 1000;
pub(crate) const PIECE: i32 = 100;

/// The longest line that is followed.
const MAX_PLY: usize = 240;

/// Every [`Duel::code`] is below this.
const CODES: usize = 2048;

/// Whether a value is a forced win or loss.
#[inline]
pub(crate) fn is_decided(value: i32) -> bool {
    value.abs() >= DISTANT_WIN
}

/// What a position is worth, and whether a deeper search could change that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Worth {
    pub value: i32,
    pub sure: bool,
}

impl Worth {
    #[inline]
    pub fn sure(value: i32) -> Worth {
        Worth { value, sure: true }
    }

    #[inline]
    pub fn guess(value: i32) -> Worth {
        Worth { value, sure: false }
    }

    /// A draw is never sure: it may depend on the moves that led to it, which the table does not know.
    #[inline]
    pub fn of(outcome: Outcome, seat: Seat, ply: usize) -> Worth {
        match outcome.winners {
            winners if winners.is_empty() => Worth::guess(0),
            winners if winners.contains(seat) => Worth::sure(WIN - ply as i32),
            _ => Worth::sure(ply as i32 - WIN),
        }
    }
}

/// What the search needs to know of an engine. Values are from the mover's side.
pub(crate) trait Duel: Rules {
    /// Whether unpromising actions may be searched less deeply.
    const REDUCES: bool = true;

    fn mover(state: &Self::State) -> Seat;

    fn evaluate(&self, state: &Self::State, weights: &[i32]) -> i32;

    /// The worth of a position where a search that began at `root` ends.
    #[inline]
    fn ended(&self, state: &Self::State, _root: &Self::State, ply: usize, _weights: &[i32]) -> Option<Worth> {
        self.next(state).outcome().map(|outcome| Worth::of(outcome, Self::mover(state), ply))
    }

    /// A hash of all that matters from here on.
    fn key(&self, state: &Self::State) -> u64;

    /// The part of the value that is already settled, and that the key leaves out.
    #[inline]
    fn banked(_state: &Self::State) -> i32 {
        0
    }

    /// The most that the value can still differ from what is banked.
    #[inline]
    fn at_stake(_state: &Self::State) -> i32 {
        WIN
    }

    /// A number that tells a position's actions apart.
    fn code(action: Self::Action) -> u16;

    /// Above zero for an action that takes something. Higher ones are tried first.
    fn promise(&self, state: &Self::State, action: Self::Action) -> i32;

    /// Whether the position may be judged as it stands. True unless the mover may have something to take.
    fn is_calm(&self, state: &Self::State) -> bool;

    /// Whether the mover is part of the way through a turn, which is always searched to its end.
    #[inline]
    fn is_mid_turn(_state: &Self::State) -> bool {
        false
    }
}

/// The count of quiet turns, as far as a key needs it: only once the limit is in sight.
#[inline]
pub(crate) fn quiet_in_sight(quiet: u16, limit: u16) -> u64 {
    const SIGHT: u16 = 30;
    (quiet + SIGHT).saturating_sub(limit).into()
}
