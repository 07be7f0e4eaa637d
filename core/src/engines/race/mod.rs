//! What the square races, the cross races, Paramapadam and Taabla share: one kind of action, event and refusal, and
//! the [`Race`] trait, through which one board can show them all.

mod action;
mod aim;
mod dice;
mod event;
mod table;

pub use action::{Action, Step};
pub use aim::Aim;
pub(crate) use aim::Finishers;
pub use dice::{Dice, Throw};
pub use event::{Event, WhyNot};
pub use table::{Side, Square, Table};

use crate::{Events, Next, Rules, Seat};

/// A pawn, or a bird, as a board shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pawn {
    /// `None` while it waits off the board.
    pub step: Option<Step>,
    /// One of a *gatti*: two pawns that move only together.
    pub bonded: bool,
}

impl Pawn {
    pub const WAITING: Pawn = Pawn { step: None, bonded: false };

    pub const fn at(step: Step) -> Pawn {
        Pawn { step: Some(step), bonded: false }
    }
}

/// A game of throws, in which each seat's pawns follow that seat's own path.
pub trait Race: Rules<Action = Action, Event = Event> {
    fn dice(&self) -> Dice;

    /// Whether four cowries stand in for Taabla's sticks, with a mouth up for a flat side up.
    fn shells_for_sticks(&self) -> bool {
        false
    }

    /// The pawns that a seat must finish to win, if that is not all of them.
    fn goal(&self) -> Option<u8> {
        None
    }

    /// The seats in order of finishing, where they play on for places. The last is added as the game ends.
    fn places<'a>(&self, _state: &'a Self::State) -> &'a [Seat] {
        &[]
    }

    /// Each ladder from its foot to its top, and each snake from its head to its tail.
    fn jumps(&self) -> &'static [(Step, Step)] {
        &[]
    }

    /// The rows and columns of the grid that the board lies on.
    fn grid(&self) -> (u8, u8);

    /// The side of the board where a seat sits.
    fn side_of(&self, seat: Seat) -> Side;

    /// The first and last steps of every seat's path.
    fn ends(&self) -> (Step, Step);

    fn square(&self, seat: Seat, step: Step) -> Square;

    /// Whether nothing is ever cut on a square.
    fn is_safe(&self, square: Square) -> bool;

    /// A seat's pawns, in order of step.
    fn pawns(&self, state: &Self::State, seat: Seat) -> Vec<Pawn>;

    /// The numbers thrown and not yet spent, smallest first.
    fn unspent(&self, state: &Self::State) -> Vec<u8>;

    /// Calls `each` with every move that the mover's pawns and unspent numbers suggest, legal or not.
    fn tries(&self, state: &Self::State, each: impl FnMut(Action));

    /// Why a move of a pawn or a pair is illegal, or `None` if it is legal.
    fn why_not(&self, state: &Self::State, action: Action) -> Option<WhyNot>;

    /// Why the mover can only pass, where that is so.
    fn why_pass(&self, state: &Self::State) -> WhyNot {
        foremost_refusal(self, state).unwrap_or(WhyNot::NoPawn)
    }

    /// Whose pawns the seat to move is playing: its own, unless it is a finished partner in Chausar.
    fn playing_for(&self, state: &Self::State) -> Option<Seat> {
        self.next(state).seat()
    }

    /// The first step that only a seat which has cut may take, if there is one.
    fn first_inner(&self) -> Option<Step> {
        None
    }

    /// The top throw that has come three times and awaits its call.
    fn call_due(&self, _state: &Self::State) -> Option<u8> {
        None
    }

    /// Whether the other side can never move again.
    fn plays_alone(&self, _state: &Self::State) -> bool {
        false
    }

    /// Where a seat's pawn goes next from `step`, as things stand.
    fn step_after(&self, _state: &Self::State, _seat: Seat, step: Step) -> Option<Step> {
        (step < self.ends().1).then_some(Step(step.0 + 1))
    }

    /// A seat's whole path, from its first step to its last.
    fn path(&self, seat: Seat) -> Vec<Square> {
        let (Step(first), Step(last)) = self.ends();
        (first..=last).map(|step| self.square(seat, Step(step))).collect()
    }

    /// The steps that an [`Event::Moved`] walks through, after `from` and up to `to`.
    fn route(&self, from: Step, to: Step) -> Vec<Step> {
        (from.0 + 1..=to.0).map(Step).collect()
    }
}

#[inline]
pub(super) fn unless(allowed: bool, why: WhyNot) -> Result<(), WhyNot> {
    if allowed { Ok(()) } else { Err(why) }
}

/// The refusal that best explains why none of the tries is legal.
pub(super) fn foremost_refusal<R: Race>(rules: &R, state: &R::State) -> Option<WhyNot> {
    let mut foremost = None;
    rules.tries(state, |action| foremost = foremost.into_iter().chain(rules.why_not(state, action)).min());
    foremost
}

/// The throws if one is due; otherwise the tries that are legal, or `pass` if none is.
#[inline]
pub(super) fn list_actions<R: Race>(rules: &R, state: &R::State, out: &mut Vec<Action>) {
    out.clear();
    match rules.next(state) {
        Next::Over(_) => {}
        Next::Throw(_) => out.extend(rules.dice().falls().iter().map(|&(throw, _)| Action::Throw(throw))),
        Next::Choose(_) => {
            rules.tries(state, |action| out.extend(rules.why_not(state, action).is_none().then_some(action)));
            if out.is_empty() {
                out.push(Action::Pass);
            }
        }
    }
}

#[inline]
pub(super) fn tell_of_pass<R: Race>(
    rules: &R,
    state: &R::State,
    seat: Seat,
    events: &mut impl Events<Event>,
) {
    if events.is_heard() {
        events.emit(Event::Passed { seat, why: rules.why_pass(state) });
    }
}

/// A seat's standing when play stops early: finished pawns first, then the distance covered.
pub(super) fn progress<R: Race>(rules: &R, state: &R::State) -> Vec<u32> {
    const FINISHED: u32 = 1000;
    let worth = |step: Step| if step == rules.ends().1 { FINISHED } else { u32::from(step.0) + 1 };
    let total = |seat| rules.pawns(state, seat).iter().filter_map(|pawn| pawn.step).map(worth).sum();
    Seat::all(rules.seats()).map(total).collect()
}
