//! Which moves are legal.

use super::{Birds, LAST, State, TABL};
use crate::Seat;
use crate::engines::race::{Action, Race, Step, Throw, WhyNot, unless};

/// The distances that one move of a throw may go: its half, if it has halves, and the whole.
#[inline]
fn distances(throw: Throw, half_spent: bool) -> impl Iterator<Item = u8> + Clone {
    let half = if let Throw::Two(half, _) = throw { Some(half) } else { None };
    half.into_iter().chain(Some(throw.total()).filter(|&whole| whole > 0 && !half_spent))
}

impl Birds {
    /// Whether no throw could move any of a seat's birds.
    #[inline]
    pub fn is_done(&self, state: &State, seat: Seat) -> bool {
        let moves_a_bird = |throw| distances(throw, false).any(|by| self.can_fly(state, seat, by, throw));
        !self.dice().falls().iter().any(|&(throw, _)| moves_a_bird(throw))
    }

    #[inline]
    pub(super) fn each_try(&self, state: &State, mut each: impl FnMut(Action)) {
        let Some(throw) = state.throw else { return };
        for from in state.birds[state.mover.index()].free().iter() {
            distances(throw, state.half_spent).for_each(|by| each(Action::Move { from, by }));
        }
    }

    #[inline]
    pub(super) fn check(&self, state: &State, action: Action) -> Result<(), WhyNot> {
        let throw = state.throw.ok_or(WhyNot::ThrowFirst)?;
        let Action::Move { from, by } = action else { return Err(WhyNot::NoPawn) };
        let (seat, birds) = (state.mover, state.birds[state.mover.index()]);
        unless(birds.contains(from), WhyNot::NoPawn)?;
        unless(birds.free().contains(from), WhyNot::Finished)?;
        unless(distances(throw, state.half_spent).any(|distance| distance == by), WhyNot::NoNumber)?;
        self.check_flight(state, seat, from, by, throw)?;

        if state.half_spent || by == throw.total() || self.leaves_a_half(state, from, by, throw) {
            return Ok(());
        }
        let takes_first_half = |bird| self.check_flight(state, seat, bird, by, throw).is_ok();
        let whole_can_be_used = self.can_fly(state, seat, throw.total(), throw)
            || birds
                .free()
                .iter()
                .any(|bird| takes_first_half(bird) && self.leaves_a_half(state, bird, by, throw));
        unless(!whole_can_be_used, WhyNot::WholeThrow)
    }

    /// Whether the second half could be played after this first one.
    fn leaves_a_half(&self, state: &State, from: Step, by: u8, throw: Throw) -> bool {
        let mut after = *state;
        self.fly(&mut after, from, by, &mut ());
        self.can_fly(&after, after.mover, by, throw)
    }

    #[inline]
    fn can_fly(&self, state: &State, seat: Seat, by: u8, throw: Throw) -> bool {
        state.birds[seat.index()]
            .free()
            .iter()
            .any(|from| self.check_flight(state, seat, from, by, throw).is_ok())
    }

    #[inline]
    fn check_flight(
        &self,
        state: &State,
        seat: Seat,
        from: Step,
        by: u8,
        throw: Throw,
    ) -> Result<(), WhyNot> {
        let to = Step(from.0 + by);
        unless(throw == TABL || !state.unmoved[seat.index()].contains(from), WhyNot::NeedsTabl)?;
        unless(to <= LAST, WhyNot::Overshoots)?;
        unless(!state.birds[seat.index()].contains(to), WhyNot::OwnPawn)?;
        unless(!state.birds[seat.other().index()].locked().contains(self.facing(to)), WhyNot::LockedBird)
    }
}
