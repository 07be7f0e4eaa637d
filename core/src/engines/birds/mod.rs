//! Taabla: twelve birds a side fly along four rows, taking whatever they land on, to lock in the far row.
//!
//! ```
//! use thinnai_core::{Next, RuleSet, Seat};
//!
//! let mut game = RuleSet::usual("taabla")?.begin();
//! game.play("t1-1")?;
//! assert_eq!(game.legal(), ["11+2", "12+1", "12+2"]);
//! game.play("12+2")?;
//! assert_eq!(game.next(), Next::Throw(Seat(0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A position gives each seat's steps, with `u` after a bird that has not moved yet:
//! `birds=1u,2u,14,40/3u,22 turn=0`. In the middle of a turn it also has `unspent` and perhaps `half=1`.

mod moves;
mod position;

use super::lattice::{Point, Points};
use super::race::{self, Action, Dice, Event, Pawn, Race, Side, Square, Step, Throw, WhyNot};
use crate::options::{Reader, USUALLY_ON};
use crate::{Ending, Events, History, Next, Outcome, PositionError, RuleError, Rules, Seat, Seats};

/// Each seat's birds at the start, and the squares in a row.
pub const BIRDS: u8 = 12;
/// From this step on a bird is locked: it never moves again and cannot be taken.
pub const FIRST_LOCKED: Step = Step(37);
pub const LAST: Step = Step(48);
/// The throw that lets a bird make its first move.
pub const TABL: Throw = Throw::Two(1, 1);

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Birds {
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    pub track: Track,
    /// Two or three flat sides up move a bird, and are not a blank.
    pub dogam: bool,
    /// Four cowries are thrown in place of the sticks. They fall with the same odds.
    pub cowries: bool,
    pub first: Seat,
}

words! {
    /// Which way seat 1's birds go along the middle rows: against seat 0's, or with them.
    pub enum Track {
        HeadOn = "head-on",
        Parallel = "parallel",
    }
}

/// A set of one seat's steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flock(Points);

impl Flock {
    const HOME: Flock = Flock(Points(((1 << BIRDS) - 1) << 1));
    const FAR: Flock = Flock(Points(((1 << BIRDS) - 1) << FIRST_LOCKED.0));

    #[inline]
    pub fn contains(self, step: Step) -> bool {
        step <= LAST && self.0.contains(Point(step.0))
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Step> + Clone {
        self.0.iter().map(|point| Step(point.0))
    }

    #[inline]
    pub fn locked(self) -> Flock {
        Flock(self.0 & Flock::FAR.0)
    }

    /// The birds that are not locked.
    #[inline]
    pub fn free(self) -> Flock {
        Flock(self.0 - Flock::FAR.0)
    }

    #[inline]
    fn insert(&mut self, step: Step) {
        self.0.insert(Point(step.0));
    }

    #[inline]
    fn remove(&mut self, step: Step) {
        self.0.remove(Point(step.0));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// By seat.
    pub birds: [Flock; 2],
    /// By seat, the birds that still need a Tabl.
    pub unmoved: [Flock; 2],
    pub mover: Seat,
    /// The throw being played; `None` before it.
    pub throw: Option<Throw>,
    /// One half of the throw has been played.
    pub half_spent: bool,
    pub outcome: Option<Outcome>,
}

impl Birds {
    pub(crate) fn read(options: &mut Reader) -> Result<Birds, RuleError> {
        let options = Options {
            track: options.word("track")?,
            dogam: options.choice("dogam", USUALLY_ON)?,
            cowries: options.choice("dice", &[("sticks", false), ("cowries", true)])?,
            first: options.first(2)?,
        };
        Ok(Birds { options })
    }

    /// The same square as a step of the other seat.
    #[inline]
    pub fn facing(&self, step: Step) -> Step {
        match self.options.track {
            Track::HeadOn => Step(LAST.0 + 1 - step.0),
            Track::Parallel => Step(step.0 + 3 * BIRDS - (step.0 - 1) / BIRDS * 2 * BIRDS),
        }
    }

    /// Moves a bird, and takes the one it lands on.
    #[inline]
    fn fly(&self, state: &mut State, from: Step, by: u8, events: &mut impl Events<Event>) {
        let (seat, to) = (state.mover, Step(from.0 + by));
        state.birds[seat.index()].remove(from);
        state.unmoved[seat.index()].remove(from);
        state.birds[seat.index()].insert(to);
        events.emit(Event::Moved { seat, from, to, pawns: 1 });

        let (other, at) = (seat.other(), self.facing(to));
        if state.birds[other.index()].contains(at) {
            state.birds[other.index()].remove(at);
            state.unmoved[other.index()].remove(at);
            events.emit(Event::Cut { seat: other, at, back_to: None, by: seat });
        }
        if to >= FIRST_LOCKED {
            events.emit(Event::Locked { seat, at: to });
        }
    }

    #[inline]
    fn ending(&self, state: &State) -> Option<Outcome> {
        let winners = Seats::with_more(state.birds.map(|birds| birds.locked().len()));
        Seat::all(2)
            .all(|seat| self.is_done(state, seat))
            .then_some(Outcome { winners, reason: Ending::BothDone })
    }

    /// Hands on the sticks, once a throw has been played or given up.
    #[inline]
    fn after_throw(&self, state: &mut State, events: &mut impl Events<Event>) {
        let seat = state.mover;
        let again = matches!(state.throw.take(), Some(Throw::Two(..)));
        state.half_spent = false;
        state.mover = if again { seat } else { seat.other() };
        if self.is_done(state, state.mover) {
            events.emit(Event::Skipped { seat: state.mover });
            state.mover = state.mover.other();
        } else if again {
            events.emit(Event::ThrowAgain { seat });
        }
    }
}

impl Rules for Birds {
    type State = State;
    type Action = Action;
    type Event = Event;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        let home = [Flock::HOME; 2];
        State {
            birds: home,
            unmoved: home,
            mover: self.options.first,
            throw: None,
            half_spent: false,
            outcome: None,
        }
    }

    #[inline]
    fn next(&self, state: &State) -> Next {
        match (state.outcome, state.throw) {
            (Some(outcome), _) => Next::Over(outcome),
            (None, Some(_)) => Next::Choose(state.mover),
            (None, None) => Next::Throw(state.mover),
        }
    }

    #[inline]
    fn actions(&self, state: &State, out: &mut Vec<Action>) {
        race::list_actions(self, state, out);
    }

    #[inline]
    fn weight(&self, action: Action) -> u32 {
        self.dice().weight(action)
    }

    #[inline]
    fn apply(&self, state: &mut State, action: Action, _: &mut History, events: &mut impl Events<Event>) {
        let seat = state.mover;
        match action {
            Action::Throw(throw) => {
                state.throw = Some(throw);
                events.emit(Event::Thrown { seat, throw });
            }
            Action::Move { from, by } => {
                self.fly(state, from, by, events);
                state.outcome = self.ending(state);
                if state.outcome.is_some() {
                    (state.throw, state.half_spent) = (None, false);
                } else if !state.half_spent && state.throw == Some(Throw::Two(by, by)) {
                    state.half_spent = true;
                } else {
                    self.after_throw(state, events);
                }
            }
            _ => {
                race::tell_of_pass(self, state, seat, events);
                self.after_throw(state, events);
            }
        }
    }

    fn score(&self, state: &State) -> Vec<u32> {
        state.birds.map(|birds| birds.locked().len() as u32).to_vec()
    }

    /// Locked birds first, then birds not taken.
    fn standing(&self, state: &State) -> Vec<u32> {
        state.birds.map(|birds| (100 * birds.locked().len() + birds.len()) as u32).to_vec()
    }

    fn position_text(&self, state: &State) -> String {
        self.write_position(state)
    }

    fn parse_position(&self, text: &str) -> Result<State, PositionError> {
        self.read_position(text)
    }
}

impl Race for Birds {
    fn plays_alone(&self, state: &State) -> bool {
        state.outcome.is_none() && self.is_done(state, state.mover.other())
    }

    #[inline]
    fn dice(&self) -> Dice {
        if self.options.dogam { Dice::Sticks } else { Dice::SticksWithBlank }
    }

    fn shells_for_sticks(&self) -> bool {
        self.options.cowries
    }

    fn grid(&self) -> (u8, u8) {
        (4, BIRDS)
    }

    fn side_of(&self, seat: Seat) -> Side {
        if seat == Seat(0) { Side::South } else { Side::North }
    }

    fn ends(&self) -> (Step, Step) {
        (Step(1), LAST)
    }

    fn square(&self, seat: Seat, step: Step) -> Square {
        let index = if seat == Seat(0) { step } else { self.facing(step) }.0 - 1;
        let (row, along) = (index / BIRDS, index % BIRDS);
        Square::new(3 - row, if row % 2 == 0 { along } else { BIRDS - 1 - along })
    }

    /// No square is: it is a bird that locks.
    fn is_safe(&self, _: Square) -> bool {
        false
    }

    fn pawns(&self, state: &State, seat: Seat) -> Vec<Pawn> {
        state.birds[seat.index()].iter().map(Pawn::at).collect()
    }

    fn unspent(&self, state: &State) -> Vec<u8> {
        let numbers = state.throw.map(Throw::numbers).unwrap_or_default();
        numbers.into_iter().skip(state.half_spent.into()).filter(|&number| number > 0).collect()
    }

    #[inline]
    fn tries(&self, state: &State, each: impl FnMut(Action)) {
        self.each_try(state, each);
    }

    #[inline]
    fn why_not(&self, state: &State, action: Action) -> Option<WhyNot> {
        self.check(state, action).err()
    }

    fn why_pass(&self, state: &State) -> WhyNot {
        match state.throw {
            Some(Throw::One(0)) => WhyNot::Blank,
            _ => race::foremost_refusal(self, state).unwrap_or(WhyNot::Finished),
        }
    }
}
