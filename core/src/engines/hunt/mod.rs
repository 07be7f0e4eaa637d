//! Aadu Puli Attam and Tiger and Goats: many goats try to corner a few tigers, which jump to take them.
//!
//! ```
//! use thinnai_core::engines::hunt::WhyNot;
//! use thinnai_core::engines::lattice::Point;
//! use thinnai_core::{LiveGame, RuleSet};
//!
//! let LiveGame::Hunt(mut game) = RuleSet::usual("tigers-1")?.begin() else { unreachable!() };
//! game.play("3")?;
//! assert_eq!(game.rules.why_not(&game.state, Point(0), Point(8)), Some(WhyNot::NotAlongLine));
//! game.play("1x6")?;
//! assert_eq!(game.score(), [4, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A position lists the goats, then the tigers: `pieces=2,3,6/1 hand=1 taken=1 turn=0`, and optionally
//! `quiet` and `shuffle` (each seat's last step and how often it has gone back and forth).

mod action;
mod board;
mod position;
mod why_not;

pub use action::Action;
pub use board::Board;
pub use why_not::WhyNot;

use super::lattice::{Lattice, Leap, Point, Points};
use crate::options::Reader;
use crate::{Ending, Events, History, Next, Outcome, PositionError, RuleError, Rules, Seat};

pub const GOATS: Seat = Seat(0);
pub const TIGERS: Seat = Seat(1);

/// With `repeat=limit`, the most steps back and forth in a row.
pub const MAX_SHUFFLE: u8 = 6;

#[derive(Clone, Debug)]
pub struct Hunt {
    pub board: Board,
    pub lattice: &'static Lattice,
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub goats: u8,
    /// Goats that the tigers must take.
    pub captures: u8,
    pub repeat: Repeat,
    /// Turns in a row with no placement or capture that draw.
    pub quiet: u16,
}

words! {
    pub enum Repeat {
        /// The third occurrence of a position draws.
        Draw = "draw",
        /// A piece may go back and forth only [`MAX_SHUFFLE`] times.
        Limit = "limit",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub goats: Points,
    pub tigers: Points,
    /// Goats not yet placed.
    pub in_hand: u8,
    pub taken: u8,
    pub mover: Seat,
    pub quiet: u16,
    /// By seat; kept only with `repeat=limit`.
    pub shuffles: [Shuffle; 2],
    pub outcome: Option<Outcome>,
}

/// A seat's last step, and how many of its turns in a row went between those two points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shuffle {
    pub from: Point,
    pub to: Point,
    pub steps: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Placed {
        at: Point,
    },
    Stepped {
        seat: Seat,
        from: Point,
        to: Point,
    },
    /// A tiger took the goat on `over`.
    Jumped {
        from: Point,
        over: Point,
        to: Point,
    },
}

impl State {
    #[inline]
    pub fn pieces(&self, seat: Seat) -> Points {
        if seat == GOATS { self.goats } else { self.tigers }
    }

    #[inline]
    pub fn is_placing(&self) -> bool {
        self.mover == GOATS && self.in_hand > 0
    }

    /// The goats in hand are left out: they cannot change between two positions that are compared.
    #[inline]
    fn key(&self) -> u64 {
        self.goats.0 | self.tigers.0 << 32
    }
}

impl Hunt {
    pub(crate) fn read(options: &mut Reader, board: Board) -> Result<Hunt, RuleError> {
        let lattice = board.lattice();
        let (fewest, usual) = board.herd();
        let most = (lattice.points() - board.lairs()).len() as u8 - 1;
        let goats = options.number("goats", fewest..=most, usual)?;
        let options = Options {
            goats,
            captures: options.limited_by("goats").number("captures", 1..=goats, goats.min(5))?,
            repeat: options.word("repeat")?,
            quiet: options.number("quiet", 10..=1000, 100)?,
        };
        Ok(Hunt { board, lattice, options })
    }

    #[inline]
    pub fn empty(&self, state: &State) -> Points {
        self.lattice.points() - state.goats - state.tigers
    }

    /// The jumps open to a tiger on `from`, whoever is to move.
    #[inline]
    pub fn jumps(&self, state: &State, from: Point) -> impl Iterator<Item = Leap> + use<> {
        let (goats, empty) = (state.goats, self.empty(state));
        let lattice: &'static Lattice = self.lattice;
        lattice
            .leaps(from)
            .iter()
            .copied()
            .filter(move |leap| goats.contains(leap.over) && empty.contains(leap.to))
    }

    /// The goats that a tiger could take, were it the tigers' turn.
    pub fn threatened(&self, state: &State) -> Points {
        state.tigers.iter().flat_map(|tiger| self.jumps(state, tiger)).map(|leap| leap.over).collect()
    }

    /// Whether the piece on `from` has a step, or is a tiger with a jump.
    #[inline]
    pub fn has_room(&self, state: &State, from: Point) -> bool {
        !(self.lattice.neighbours(from) & self.empty(state)).is_empty()
            || state.tigers.contains(from) && self.jumps(state, from).next().is_some()
    }

    /// The step that would go back and forth once too often.
    #[inline]
    fn barred_step(&self, state: &State) -> Option<Action> {
        let last = state.shuffles[state.mover.index()];
        (last.steps >= MAX_SHUFFLE).then_some(Action::Step { from: last.to, to: last.from })
    }

    #[inline]
    fn ending(&self, state: &State, history: &History) -> Option<Outcome> {
        if state.taken >= self.options.captures {
            Some(Outcome::win(TIGERS, Ending::GoatsTaken))
        } else if !state.is_placing()
            && !state.pieces(state.mover).iter().any(|from| self.has_room(state, from))
        {
            Some(Outcome::win(state.mover.other(), Ending::Blocked))
        } else if self.options.repeat == Repeat::Draw && history.is_third(state.key(), state.quiet) {
            Some(Outcome::draw(Ending::Repetition))
        } else {
            (state.quiet >= self.options.quiet).then_some(Outcome::draw(Ending::Quiet))
        }
    }
}

impl Rules for Hunt {
    type State = State;
    type Action = Action;
    type Event = Event;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        State {
            goats: Points::NONE,
            tigers: self.board.lairs(),
            in_hand: self.options.goats,
            taken: 0,
            mover: GOATS,
            quiet: 0,
            shuffles: Default::default(),
            outcome: None,
        }
    }

    #[inline]
    fn next(&self, state: &State) -> Next {
        state.outcome.map_or(Next::Choose(state.mover), Next::Over)
    }

    #[inline]
    fn actions(&self, state: &State, out: &mut Vec<Action>) {
        out.clear();
        if state.outcome.is_some() {
            return;
        }
        let empty = self.empty(state);
        if state.is_placing() {
            return out.extend(empty.iter().map(Action::Place));
        }
        if state.mover == TIGERS {
            for from in state.tigers {
                out.extend(self.jumps(state, from).map(|leap| Action::Jump { from, to: leap.to }));
            }
        }
        for from in state.pieces(state.mover) {
            out.extend((self.lattice.neighbours(from) & empty).iter().map(|to| Action::Step { from, to }));
        }
        if let Some(barred) = self.barred_step(state).filter(|_| out.len() > 1) {
            out.retain(|&action| action != barred);
        }
    }

    #[inline]
    fn apply(
        &self,
        state: &mut State,
        action: Action,
        history: &mut History,
        events: &mut impl Events<Event>,
    ) {
        let seat = state.mover;
        let last = std::mem::take(&mut state.shuffles[seat.index()]);
        match action {
            Action::Place(at) => {
                state.goats.insert(at);
                state.in_hand -= 1;
                state.quiet = 0;
                events.emit(Event::Placed { at });
            }
            Action::Step { from, to } => {
                if self.options.repeat == Repeat::Draw {
                    history.push(state.key());
                } else {
                    let earlier = if (last.from, last.to) == (to, from) { last.steps } else { 0 };
                    state.shuffles[seat.index()] = Shuffle { from, to, steps: MAX_SHUFFLE.min(earlier + 1) };
                }
                if seat == GOATS { &mut state.goats } else { &mut state.tigers }.shift(from, to);
                state.quiet += 1;
                events.emit(Event::Stepped { seat, from, to });
            }
            Action::Jump { from, to } => {
                let over = self.lattice.between(from, to).expect("a legal jump follows a line");
                state.tigers.shift(from, to);
                state.goats.remove(over);
                state.taken += 1;
                state.quiet = 0;
                events.emit(Event::Jumped { from, over, to });
            }
        }
        state.mover = seat.other();
        state.outcome = self.ending(state, history);
    }

    fn score(&self, state: &State) -> Vec<u32> {
        vec![state.goats.len() as u32 + u32::from(state.in_hand), state.taken.into()]
    }

    /// The tigers are ahead once they have taken more than half the goats they need.
    fn standing(&self, state: &State) -> Vec<u32> {
        vec![self.options.captures.saturating_sub(state.taken).into(), state.taken.into()]
    }

    fn position_text(&self, state: &State) -> String {
        self.write_position(state)
    }

    fn parse_position(&self, text: &str) -> Result<State, PositionError> {
        self.read_position(text)
    }
}
