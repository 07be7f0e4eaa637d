use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use thiserror::Error;

use crate::explore::below;
use crate::{History, PositionError, Seat, Seats};

/// One engine under one choice of options. Seats need not alternate: always ask [`Rules::next`].
pub trait Rules: Clone + Send + Sync + 'static {
    /// Small, with nothing on the heap: a search copies it in place of undoing.
    type State: Copy + Eq + Hash + Debug + Send + Sync;
    /// One decision or one throw.
    type Action: Copy + Eq + Hash + Debug + Display + FromStr<Err = NotAnAction> + Send + Sync;
    /// Everything a board needs to animate and explain an action.
    type Event: Copy + Debug + Send;

    fn seats(&self) -> usize;

    fn start(&self) -> Self::State;

    fn next(&self, state: &Self::State) -> Next;

    /// Replaces the contents of `out` with the legal actions: none only when the game is over.
    fn actions(&self, state: &Self::State, out: &mut Vec<Self::Action>);

    /// The one of [`Rules::actions`] that a random `roll` picks, in a game that is not over. An engine
    /// may find it without listing the others.
    #[inline]
    fn any_choice(&self, state: &Self::State, roll: u32, buffer: &mut Vec<Self::Action>) -> Self::Action {
        self.actions(state, buffer);
        buffer[below(roll, buffer.len())]
    }

    /// A throw's share of the falls of fair dice or shells; 1 for a decision.
    fn weight(&self, _action: Self::Action) -> u32 {
        1
    }

    /// Plays an action, which must be legal. To take it back, restore the state and truncate the history.
    fn apply(
        &self,
        state: &mut Self::State,
        action: Self::Action,
        history: &mut History,
        events: &mut impl Events<Self::Event>,
    );

    /// The number shown beside each seat.
    fn score(&self, state: &Self::State) -> Vec<u32>;

    /// What each seat has to show if play stops now and the table counts. More is better.
    fn standing(&self, state: &Self::State) -> Vec<u32> {
        self.score(state)
    }

    /// A seat and its partner, if it has one.
    fn side(&self, seat: Seat) -> Seats {
        Seats::only(seat)
    }

    /// An unfinished position as `key=value` fields, which [`Rules::parse_position`] reads back.
    fn position_text(&self, state: &Self::State) -> String;

    /// Reads a position, and checks that play can go on from it.
    fn parse_position(&self, text: &str) -> Result<Self::State, PositionError>;
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Next {
    Choose(Seat),
    Throw(Seat),
    Over(Outcome),
}

impl Next {
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        match self {
            Next::Choose(seat) | Next::Throw(seat) => Some(seat),
            Next::Over(_) => None,
        }
    }

    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Next::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    #[inline]
    pub fn is_over(self) -> bool {
        matches!(self, Next::Over(_))
    }
}

/// How a game ended. A draw has no winners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub winners: Seats,
    pub reason: Ending,
}

impl Outcome {
    pub const fn win(seat: Seat, reason: Ending) -> Outcome {
        Outcome { winners: Seats::only(seat), reason }
    }

    pub const fn draw(reason: Ending) -> Outcome {
        Outcome { winners: Seats::NONE, reason }
    }
}

words! {
    /// Why a game, or a round of sowing, ended, in broad terms. [`EndReason`](crate::EndReason) is exact.
    pub enum Ending {
        /// Sowing: a row has no seeds.
        RowEmpty = "row-empty",
        /// Sowing: a seat cannot fill one pit for the next round.
        OutOfSeeds = "out-of-seeds",
        /// Hunt: the tigers have taken enough goats.
        GoatsTaken = "goats-taken",
        /// Mills: a seat is down to two pieces.
        TwoPieces = "two-pieces",
        /// Soldiers: a seat has none left.
        AllTaken = "all-taken",
        /// The seat to move has no legal action.
        Blocked = "blocked",
        /// The same position came up a third time.
        Repetition = "repetition",
        /// Too many turns went by with nothing taken.
        Quiet = "quiet",
        /// A seat, or a team, has done what it set out to: in a race, finished its pawns.
        AllFinished = "all-finished",
        /// Birds: neither seat has a bird that could move.
        BothDone = "both-done",
        Resigned = "resigned",
        AgreedDraw = "agreed-draw",
        /// The players stopped early and counted.
        Counted = "counted",
    }
}

impl Ending {
    /// Whether the players ended the game, not the rules.
    pub fn is_agreed(self) -> bool {
        matches!(self, Ending::Resigned | Ending::AgreedDraw | Ending::Counted)
    }
}

/// Hears what an action does. `()` compiles to nothing; a `Vec` records.
pub trait Events<E> {
    fn emit(&mut self, event: E);

    /// Whether anybody listens, so that an engine can skip work that only an event needs.
    #[inline(always)]
    fn is_heard(&self) -> bool {
        true
    }
}

impl<E> Events<E> for () {
    #[inline(always)]
    fn emit(&mut self, _: E) {}

    #[inline(always)]
    fn is_heard(&self) -> bool {
        false
    }
}

impl<E> Events<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

/// Text that spells no action of an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("not an action of this game")]
pub struct NotAnAction;
