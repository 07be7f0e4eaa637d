//! See [`engines::race`](crate::engines::race).

use super::Released;
use crate::engines::race as live;
pub use crate::engines::race::{Action, Dice, Pawn, Side, Square, Step, Table, Throw};
use crate::{Rules, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[deprecated = "use `engines::race::Event`"]
pub enum Event {
    Thrown { seat: Seat, throw: Throw },
    ThrowAgain { seat: Seat },
    Passed { seat: Seat, why: WhyNot },
    Entered { seat: Seat },
    Moved { seat: Seat, from: Step, to: Step, pawns: u8 },
    Cut { seat: Seat, at: Step, back_to: Option<Step>, by: Seat },
    FirstCut { seat: Seat },
    Finished { seat: Seat, pawns: u8 },
    AllFinished { seat: Seat },
    Bonded { seat: Seat, at: Step },
    CallDue { seat: Seat, number: u8 },
    Kept { seat: Seat, number: u8 },
    Struck { seat: Seat, number: u8 },
    Juda { seat: Seat },
    Locked { seat: Seat, at: Step },
    Skipped { seat: Seat },
}

words! {
    #[deprecated = "use `engines::race::WhyNot`"]
    pub enum WhyNot {
        Resting = "resting",
        Blank = "blank",
        Gatti = "gatti",
        Guarded = "guarded",
        OwnPawn = "own-pawn",
        SquareFull = "square-full",
        LockedBird = "locked-bird",
        NeedsOne = "needs-one",
        NeedsOneOrFive = "needs-one-or-five",
        NeedsTabl = "needs-tabl",
        Overshoots = "overshoots",
        NeedsEven = "needs-even",
        SamePawn = "same-pawn",
        BringOut = "bring-out",
        WholeThrow = "whole-throw",
        NeedsDouble = "needs-double",
        NeedsJuda = "needs-juda",
        NeedsLeader = "needs-leader",
        CannotBond = "cannot-bond",
        Bonded = "bonded",
        Finished = "finished",
        NoPair = "no-pair",
        NoPawn = "no-pawn",
        NoNumber = "no-number",
        ThrowFirst = "throw-first",
    }
}

same_values! { Event, live::Event:
    Thrown { seat, throw }, ThrowAgain { seat }, Passed { seat, why }, Entered { seat },
    Moved { seat, from, to, pawns }, Cut { seat, at, back_to, by }, FirstCut { seat },
    Finished { seat, pawns }, AllFinished { seat }, Bonded { seat, at }, CallDue { seat, number },
    Kept { seat, number }, Struck { seat, number }, Juda { seat }, Locked { seat, at }, Skipped { seat }
}

same_values! { WhyNot, live::WhyNot:
    Resting, Blank, Gatti, Guarded, OwnPawn, SquareFull, LockedBird, NeedsOne, NeedsOneOrFive,
    NeedsTabl, Overshoots, NeedsEven, SamePawn, BringOut, WholeThrow, NeedsDouble, NeedsJuda,
    NeedsLeader, CannotBond, Bonded, Finished, NoPair, NoPawn, NoNumber, ThrowFirst
}

#[deprecated = "use `engines::race::Race`"]
pub trait Race: Rules<Action = Action, Event = Event> {
    fn dice(&self) -> Dice;

    fn grid(&self) -> (u8, u8);

    fn side_of(&self, seat: Seat) -> Side;

    fn ends(&self) -> (Step, Step);

    fn square(&self, seat: Seat, step: Step) -> Square;

    fn is_safe(&self, square: Square) -> bool;

    fn pawns(&self, state: &Self::State, seat: Seat) -> Vec<Pawn>;

    fn unspent(&self, state: &Self::State) -> Vec<u8>;

    fn tries(&self, state: &Self::State, each: impl FnMut(Action));

    fn why_not(&self, state: &Self::State, action: Action) -> Option<WhyNot>;

    fn why_pass(&self, state: &Self::State) -> WhyNot {
        let mut refusals = Vec::new();
        self.tries(state, |action| refusals.extend(self.why_not(state, action)));
        refusals.into_iter().min().unwrap_or(WhyNot::NoPawn)
    }

    fn playing_for(&self, state: &Self::State) -> Option<Seat> {
        self.next(state).seat()
    }

    fn step_after(&self, _state: &Self::State, _seat: Seat, step: Step) -> Option<Step> {
        (step < self.ends().1).then_some(Step(step.0 + 1))
    }

    fn path(&self, seat: Seat) -> Vec<Square> {
        let (Step(first), Step(last)) = self.ends();
        (first..=last).map(|step| self.square(seat, Step(step))).collect()
    }

    fn route(&self, from: Step, to: Step) -> Vec<Step> {
        (from.0 + 1..=to.0).map(Step).collect()
    }
}

/// Implements [`Race`] for a [`Wraps`](super::Wraps).
macro_rules! delegate_race {
    ($old:ty) => {
        delegate_rules!($old, Action, super::race::Event);

        const _: () = {
            use super::Released;
            use super::race::{Dice, Pawn, Side, Square, Step, WhyNot};
            use $crate::Seat;
            use $crate::engines::race::Race;

            impl super::race::Race for $old {
                fn dice(&self) -> Dice {
                    self.live().dice()
                }

                fn grid(&self) -> (u8, u8) {
                    self.live().grid()
                }

                fn side_of(&self, seat: Seat) -> Side {
                    self.live().side_of(seat)
                }

                fn ends(&self) -> (Step, Step) {
                    self.live().ends()
                }

                fn square(&self, seat: Seat, step: Step) -> Square {
                    self.live().square(seat, step)
                }

                fn is_safe(&self, square: Square) -> bool {
                    self.live().is_safe(square)
                }

                fn pawns(&self, state: &State, seat: Seat) -> Vec<Pawn> {
                    self.live().pawns(&Self::live_state(state), seat)
                }

                fn unspent(&self, state: &State) -> Vec<u8> {
                    self.live().unspent(&Self::live_state(state))
                }

                fn tries(&self, state: &State, each: impl FnMut(Action)) {
                    self.live().tries(&Self::live_state(state), each);
                }

                fn why_not(&self, state: &State, action: Action) -> Option<WhyNot> {
                    WhyNot::released(self.live().why_not(&Self::live_state(state), action)?)
                }

                fn why_pass(&self, state: &State) -> WhyNot {
                    WhyNot::released(self.live().why_pass(&Self::live_state(state))).unwrap_or(WhyNot::NoPawn)
                }

                fn playing_for(&self, state: &State) -> Option<Seat> {
                    self.live().playing_for(&Self::live_state(state))
                }

                fn step_after(&self, state: &State, seat: Seat, step: Step) -> Option<Step> {
                    self.live().step_after(&Self::live_state(state), seat, step)
                }

                fn route(&self, from: Step, to: Step) -> Vec<Step> {
                    self.live().route(from, to)
                }
            }
        };
    };
}

pub(super) use delegate_race;
