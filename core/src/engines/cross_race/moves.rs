//! Which moves are legal.

use super::board::{outward, ring_place};
use super::{CENTRE, CrossRace, FINISH, JUDA, State};
use crate::Seat;
use crate::engines::race::{Action, Race, Step, Throw, WhyNot, unless};

impl CrossRace {
    #[inline]
    pub(super) fn each_try(&self, state: &State, mut each: impl FnMut(Action)) {
        let Some(throw) = state.unspent else { return };
        let owner = state.owner();
        for alike in state.pawns(owner).chunk_by(PartialEq::eq).filter(|alike| alike[0] != FINISH) {
            let from = alike[0];
            let for_pair = match throw {
                Throw::One(by) => (!self.is_pagade() && state.juda.contains(owner)).then_some(by),
                Throw::Two(smaller, larger) => {
                    each(Action::Move { from, by: smaller });
                    if larger != smaller {
                        each(Action::Move { from, by: larger });
                    }
                    (larger == smaller).then_some(smaller)
                }
            };
            each(Action::Move { from, by: throw.total() });
            if let Some(by) = for_pair.filter(|_| alike.len() > 1 && from != CENTRE) {
                each(Action::Pair { from, by });
            }
        }
    }

    #[inline]
    pub(super) fn check(&self, state: &State, action: Action) -> Result<(), WhyNot> {
        unless(!state.is_resting(), WhyNot::Resting)?;
        let throw = state.unspent.ok_or(WhyNot::ThrowFirst)?;
        let owner = state.owner();
        let (from, distance, pawns) = match action {
            Action::Move { from, by } => {
                unless(state.count(owner, from) > 0, WhyNot::NoPawn)?;
                unless(by == throw.total() || throw.without(by).is_some(), WhyNot::NoNumber)?;
                unless(state.moved != Some(from) || state.count(owner, from) > 1, WhyNot::SamePawn)?;
                (from, by, 1)
            }
            Action::Pair { from, by } => {
                unless(state.count(owner, from) > 1 && from != CENTRE, WhyNot::NoPair)?;
                (from, self.pair_distance(state, from, by, throw)?, 2)
            }
            _ => return Err(WhyNot::NoPawn),
        };
        unless(from != FINISH, WhyNot::Finished)?;
        if !self.is_pagade() && from != CENTRE && state.count(owner, CENTRE) > 0 {
            unless(self.check_landing(state, Step(throw.total()), 1).is_err(), WhyNot::BringOut)?;
        }
        self.check_landing(state, Step(from.0 + distance), pawns)
    }

    #[inline]
    fn pair_distance(&self, state: &State, from: Step, by: u8, throw: Throw) -> Result<u8, WhyNot> {
        if self.is_pagade() {
            return unless(throw == Throw::Two(by, by), WhyNot::NeedsDouble).map(|()| by);
        }
        let owner = state.owner();
        unless(state.juda.contains(owner), WhyNot::NeedsJuda)?;
        unless(by == throw.total(), WhyNot::NoNumber)?;
        unless(by.is_multiple_of(2), WhyNot::NeedsEven)?;
        unless(from != JUDA || state.pawns(owner).last() > Some(&JUDA), WhyNot::NeedsLeader)?;
        Ok(by / 2)
    }

    #[inline]
    fn check_landing(&self, state: &State, to: Step, pawns: usize) -> Result<(), WhyNot> {
        let owner = state.owner();
        unless(to <= FINISH, WhyNot::Overshoots)?;
        if self.is_pagade() && to != FINISH {
            let there = state.pawns(owner).iter().filter(|&&pawn| outward(pawn) == outward(to));
            unless(there.count() + pawns <= 2, WhyNot::SquareFull)?;
        }
        match self.contested_place(owner, to) {
            Some(place) if pawns == 1 => {
                let is_guarded =
                    |seat| self.guards_pairs(state, seat) && self.on_place(state, seat, place) > 1;
                unless(!self.options.table.opponents(owner).any(is_guarded), WhyNot::Guarded)
            }
            _ => Ok(()),
        }
    }

    /// A step's place on the shared ring, if pawns can be cut there.
    #[inline]
    pub fn contested_place(&self, seat: Seat, step: Step) -> Option<u8> {
        ring_place(self.side_of(seat), step).filter(|_| !self.is_ghatta(step))
    }

    #[inline]
    fn on_place(&self, state: &State, seat: Seat, place: u8) -> usize {
        let side = self.side_of(seat);
        state.pawns(seat).iter().filter(|&&pawn| ring_place(side, pawn) == Some(place)).count()
    }
}
