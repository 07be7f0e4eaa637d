//! See [`engines::cross_race`](crate::engines::cross_race).

use super::Wraps;
use super::race::{Action, Step, Table, Throw, delegate_race};
use crate::engines::cross_race as live;
pub use crate::engines::cross_race::{
    CENTRE, FINISH, GHATTAS, HOMEWARD, JUDA, REST, SIZE, START, TIP, Variant, ring_place,
};
use crate::engines::race::{Aim, Finishers};
use crate::{Outcome, Seat, Seats};

#[derive(Clone, Debug)]
#[deprecated = "use `engines::cross_race::CrossRace`"]
pub struct CrossRace {
    pub options: Options,
    live: live::CrossRace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated = "use `engines::cross_race::Options`"]
pub struct Options {
    pub variant: Variant,
    pub table: Table,
    pub first: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[deprecated = "use `engines::cross_race::State`"]
pub struct State {
    pub pawns: [[Step; 4]; 4],
    pub juda: Seats,
    pub rest: [u8; 4],
    pub mover: Seat,
    pub unspent: Option<Throw>,
    pub moved: Option<Step>,
    pub outcome: Option<Outcome>,
}

impl Wraps for CrossRace {
    type Live = live::CrossRace;

    fn wrapping(live: &live::CrossRace) -> Option<CrossRace> {
        let live::Options { variant, table, first, .. } = live.options;
        let race = CrossRace { options: Options { variant, table, first }, live: live.clone() };
        (race.live().options == live.options).then_some(race)
    }

    #[inline]
    fn live(&self) -> live::CrossRace {
        let (Options { variant, table, first }, mut live) = (self.options, self.live.clone());
        live.options = live::Options { variant, table, first, pawns: 4, aim: Aim { goal: 4, places: false } };
        live
    }

    #[inline]
    fn live_state(state: &State) -> live::State {
        let State { pawns: steps, juda, rest, mover, unspent, moved, outcome } = *state;
        live::State {
            steps,
            in_play: 4,
            finishers: Finishers::default(),
            juda,
            rest,
            mover,
            unspent,
            moved,
            outcome,
        }
    }

    #[inline]
    fn released_state(state: live::State) -> State {
        let live::State { steps: pawns, juda, rest, mover, unspent, moved, outcome, .. } = state;
        State { pawns, juda, rest, mover, unspent, moved, outcome }
    }
}

delegate_race!(CrossRace);

impl State {
    pub fn has_finished(&self, seat: Seat) -> bool {
        CrossRace::live_state(self).has_finished(seat)
    }

    pub fn count(&self, seat: Seat, step: Step) -> usize {
        CrossRace::live_state(self).count(seat, step)
    }

    pub fn is_resting(&self) -> bool {
        CrossRace::live_state(self).is_resting()
    }
}

impl CrossRace {
    pub fn is_pagade(&self) -> bool {
        self.live().is_pagade()
    }

    pub fn is_ghatta(&self, step: Step) -> bool {
        self.live().is_ghatta(step)
    }

    pub fn guards_pairs(&self, state: &State, seat: Seat) -> bool {
        self.live().guards_pairs(&Self::live_state(state), seat)
    }

    pub fn contested_place(&self, seat: Seat, step: Step) -> Option<u8> {
        self.live().contested_place(seat, step)
    }
}
