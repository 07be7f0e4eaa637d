//! See [`engines::mills`](crate::engines::mills).

use super::Wraps;
use crate::Seat;
use crate::engines::lattice::{Lattice, Point, Points};
use crate::engines::mills::{self as live, Board};
pub use crate::engines::mills::{Action, Blocked, Event, State, WhyNot};

#[deprecated = "use `engines::mills::Options::pieces`"]
pub const PIECES: u8 = 9;

#[derive(Clone, Debug)]
#[deprecated = "use `engines::mills::Mills`"]
pub struct Mills {
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated = "use `engines::mills::Options`"]
pub struct Options {
    pub flying: bool,
    pub blocked: Blocked,
    pub quiet: u16,
    pub first: Seat,
}

#[deprecated = "use `engines::mills::Mills::lattice`"]
pub fn lattice() -> &'static Lattice {
    Board::PLAIN.lattice()
}

#[deprecated = "use `engines::mills::Mills::beside`"]
pub const fn beside(points: Points) -> Points {
    Board::PLAIN.beside(points)
}

#[deprecated = "use `engines::mills::Mills::in_mills`"]
pub const fn in_mills(points: Points) -> Points {
    Board::PLAIN.in_mills(points)
}

#[deprecated = "use `engines::mills::Mills::completing`"]
pub const fn completing(points: Points) -> Points {
    Board::PLAIN.completing(points)
}

impl State {
    #[deprecated = "use `engines::mills::Mills::removable`, which knows of diagonals"]
    pub fn removable(&self) -> Points {
        Board::PLAIN.removable(self.pieces(self.mover.other()))
    }
}

impl Wraps for Mills {
    type Live = live::Mills;

    fn wrapping(live: &live::Mills) -> Option<Mills> {
        let live::Options { flying, blocked, quiet, first, .. } = live.options;
        Some(Mills { options: Options { flying, blocked, quiet, first } })
            .filter(|mills| mills.live().options == live.options)
    }

    #[inline]
    fn live(&self) -> live::Mills {
        let Options { flying, blocked, quiet, first } = self.options;
        live::Mills::new(live::Options { pieces: PIECES, diagonals: false, flying, blocked, quiet, first })
    }

    #[inline]
    fn live_state(state: &State) -> State {
        *state
    }

    #[inline]
    fn released_state(state: State) -> State {
        state
    }
}

delegate_rules!(Mills, Action, Event);

impl Mills {
    pub fn is_flying(&self, state: &State, seat: Seat) -> bool {
        self.live().is_flying(state, seat)
    }

    pub fn why_not_place(&self, state: &State, at: Point) -> Option<WhyNot> {
        self.live().why_not_place(state, at)
    }

    pub fn why_not_remove(&self, state: &State, at: Point) -> Option<WhyNot> {
        self.live().why_not_remove(state, at)
    }

    pub fn why_not_lift(&self, state: &State, from: Point) -> Option<WhyNot> {
        self.live().why_not_lift(state, from)
    }

    pub fn why_not(&self, state: &State, from: Point, to: Point) -> Option<WhyNot> {
        self.live().why_not(state, from, to)
    }
}
