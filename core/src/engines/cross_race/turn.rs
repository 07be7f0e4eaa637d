//! What an action does.

use super::board::ring_place;
use super::{CENTRE, CrossRace, FINISH, JUDA, Options, REST, State};
use crate::Events;
use crate::engines::race::{self, Action, Event, Race, Step, Throw};

impl CrossRace {
    #[inline]
    pub(super) fn play(&self, state: &mut State, action: Action, events: &mut impl Events<Event>) {
        let (seat, owner) = (state.mover, state.owner());
        match action {
            Action::Throw(throw) => {
                state.unspent = Some(throw);
                return events.emit(Event::Thrown { seat, throw });
            }
            Action::Move { from, by } => {
                let to = self.advance(state, from, by, 1, events);
                let other_number = state.unspent.and_then(|throw| throw.without(by));
                if other_number.is_some() && !state.has_finished(owner) && state.outcome.is_none() {
                    return (state.unspent, state.moved) = (other_number, Some(to));
                }
            }
            Action::Pair { from, by } => {
                self.advance(state, from, if self.is_pagade() { by } else { by / 2 }, 2, events);
            }
            _ => {
                race::tell_of_pass(self, state, seat, events);
                state.rest[seat.index()] = state.rest[seat.index()].saturating_sub(1);
            }
        }
        let earns_throw = matches!(state.unspent, Some(Throw::One(6 | 12))) && state.juda.contains(owner);
        (state.unspent, state.moved) = (None, None);
        if state.has_finished(owner) {
            events.emit(Event::AllFinished { seat: owner });
            state.rest[owner.index()] = if self.is_pagade() || self.options.aim.places { 0 } else { REST };
        } else if earns_throw && state.outcome.is_none() {
            return events.emit(Event::ThrowAgain { seat });
        }
        if state.outcome.is_none() {
            let is_playing = |seat| self.finishers_help() || !state.has_finished(seat);
            state.mover = self.options.table.next_playing(seat, is_playing);
        }
    }

    /// Moves one or two pawns, and returns where they land.
    #[inline]
    fn advance(
        &self,
        state: &mut State,
        from: Step,
        by: u8,
        pawns: u8,
        events: &mut impl Events<Event>,
    ) -> Step {
        let (seat, to) = (state.owner(), Step(from.0 + by));
        let own = state.pawns_mut(seat);
        own.iter_mut().filter(|pawn| **pawn == from).take(pawns.into()).for_each(|pawn| *pawn = to);
        own.sort_unstable();
        events.emit(Event::Moved { seat, from, to, pawns });
        if to == FINISH {
            events.emit(Event::Finished { seat, pawns });
            let (before, Options { aim, table, .. }) = (*state, self.options);
            state.outcome = aim.judge(table, seat, &mut state.finishers, |seat| before.count(seat, FINISH));
        }
        if let Some(place) = self.contested_place(seat, to) {
            self.cut(state, place, events);
        }
        if !self.is_pagade() && !state.juda.contains(seat) && state.count(seat, JUDA) > 1 {
            state.juda = state.juda.with(seat);
            events.emit(Event::Juda { seat });
        }
        to
    }

    /// Sends every opposing pawn on a place of the ring back to the centre.
    #[inline]
    fn cut(&self, state: &mut State, place: u8, events: &mut impl Events<Event>) {
        let by = state.owner();
        for seat in self.options.table.opponents(by) {
            let pawns = state.pawns_mut(seat);
            while let Some(index) =
                pawns.iter().position(|&at| ring_place(self.side_of(seat), at) == Some(place))
            {
                events.emit(Event::Cut { seat, at: pawns[index], back_to: Some(CENTRE), by });
                pawns[index] = CENTRE;
                pawns.sort_unstable();
            }
        }
    }
}
