//! Chowka Bara's three calls, as a table rule.

use super::{Call, Change, Match, Refusal};
use crate::engines::race::{Action, Step};
use crate::{Next, Note, Seat};

/// The pawns that an action moves: their step, and whether they are a gatti.
fn pawns_of(action: &str) -> Option<(Step, bool)> {
    match action.parse().ok()? {
        Action::Move { from, .. } | Action::Bond { from } => Some((from, false)),
        Action::Pair { from, .. } => Some((from, true)),
        _ => None,
    }
}

impl Match {
    /// Whether three top throws wait for people to call on them.
    pub fn awaits_call(&self) -> bool {
        self.seats().any(|seat| self.is_person(seat) && self.can_call(seat, &Call::Triple))
    }

    /// Whether an action moves the pawn that has to move, if one has.
    pub fn obeys_touch(&self, action: &str) -> bool {
        self.session.touched().is_none_or(|touched| pawns_of(touched) == pawns_of(action))
    }

    pub(super) fn can_call(&self, caller: Seat, call: &Call) -> bool {
        let session = &self.session;
        let is_rival = |mover: Next| matches!(mover, Next::Choose(seat) if !self.are_allies(caller, seat));
        session.set_up().table_calls
            && match call {
                Call::Triple => session.check(&Action::Keep.to_string()).is_ok(),
                Call::Touched(action) => {
                    let moves_a_pawn = session.check(action).is_ok() && pawns_of(action).is_some();
                    moves_a_pawn && is_rival(session.next()) && session.touched().is_none()
                }
                Call::Placed => session.actions().last().is_some_and(|action| {
                    let count = session.cursor();
                    pawns_of(action).is_some()
                        && is_rival(session.mover_of(count - 1))
                        && self.sealed(count) < count
                }),
            }
    }

    pub(super) fn call(&mut self, caller: Seat, call: Call) -> Result<Change, Refusal> {
        match &call {
            Call::Triple => {
                let thrower = self.session.next().seat().ok_or(Refusal::Over)?;
                let answer = if self.are_allies(caller, thrower) { Action::Keep } else { Action::Void };
                return self.play(thrower, answer.to_string());
            }
            Call::Touched(action) => self.session.set_held(Some(action.clone())),
            Call::Placed => self.session.note(Note::Sealed),
        }
        Ok(Change::Called(call))
    }

    fn are_allies(&self, seat: Seat, other: Seat) -> bool {
        self.session.live().side(seat).contains(other)
    }
}
