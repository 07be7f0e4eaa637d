//! Three-in-a-row, or three men's morris: place three pieces, then move them, until they stand in a line.
//!
//! ```
//! use thinnai_core::{EndReason, RuleSet};
//!
//! let mut game = RuleSet::usual("three-in-a-row")?.begin();
//! assert!(game.play("b2").is_err());
//! for action in ["a1", "b2", "b1", "a3", "c1"] {
//!     game.play(action)?;
//! }
//! assert_eq!(game.end_reason(), Some(EndReason::ThreeInARow));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A position is `pieces=a1,b1/b2 hand=1,2 turn=1`, and optionally `quiet`.

mod action;
mod position;
mod why_not;

use std::sync::LazyLock;

pub use action::Action;
pub use why_not::WhyNot;

use super::lattice::{Lattice, Point, Points};
pub use super::mills::{Blocked, Event};
use crate::options::{Reader, USUALLY_OFF, USUALLY_ON};
use crate::{Ending, Events, History, Next, Outcome, PositionError, RuleError, Rules, Seat};

/// Each seat's pieces.
pub const PIECES: u8 = 3;
pub const CENTRE: Point = Point(4);
const ALL: Points = Points(0x1FF);

/// Without diagonals, and with.
static LATTICES: LazyLock<[Lattice; 2]> = LazyLock::new(|| {
    ["", "a1-b2-c3 a3-b2-c1"].map(|diagonals| {
        let lines = format!("a1-b1-c1 a2-b2-c2 a3-b3-c3 a1-a2-a3 b1-b2-b3 c1-c2-c3 {diagonals}");
        Lattice::lettered("a1 b1 c1 a2 b2 c2 a3 b3 c3", 3, &lines)
    })
});

#[derive(Clone, Debug)]
pub struct ThreeInARow {
    pub options: Options,
    lattice: &'static Lattice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    pub diagonals: bool,
    /// Once a seat's three are placed, a piece moves to any empty point.
    pub flying: bool,
    /// The game's first piece may go on the centre.
    pub centre_is_free: bool,
    pub blocked: Blocked,
    /// Turns in a row with no placement that draw.
    pub quiet: u16,
    pub first: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// By seat.
    pub pieces: [Points; 2],
    pub mover: Seat,
    pub quiet: u16,
    pub outcome: Option<Outcome>,
}

impl State {
    #[inline]
    pub fn pieces(&self, seat: Seat) -> Points {
        self.pieces[seat.index() & 1]
    }

    #[inline]
    pub fn in_hand(&self, seat: Seat) -> u8 {
        PIECES - self.pieces(seat).len() as u8
    }

    #[inline]
    pub fn empty(&self) -> Points {
        ALL - self.pieces[0] - self.pieces[1]
    }

    #[inline]
    fn key(&self) -> u64 {
        self.pieces[0].0 | self.pieces[1].0 << 32
    }
}

impl ThreeInARow {
    pub(crate) fn read(options: &mut Reader) -> Result<ThreeInARow, RuleError> {
        let options = Options {
            diagonals: options.choice("diagonals", USUALLY_ON)?,
            flying: options.choice("flying", USUALLY_OFF)?,
            centre_is_free: options.choice("centre", &[("not-first", false), ("free", true)])?,
            blocked: options.word("blocked")?,
            quiet: options.number("quiet", 10..=1000, 100)?,
            first: options.first(2)?,
        };
        Ok(ThreeInARow { options, lattice: &LATTICES[usize::from(options.diagonals)] })
    }

    pub fn lattice(&self) -> &'static Lattice {
        self.lattice
    }

    #[inline]
    pub fn is_flying(&self, state: &State, seat: Seat) -> bool {
        self.options.flying && state.in_hand(seat) == 0
    }

    /// Those of a seat's pieces that stand in a line of three.
    #[inline]
    pub fn lines_of(&self, pieces: Points) -> Points {
        self.line_among(pieces).map_or(Points::NONE, |line| line.into_iter().collect())
    }

    #[inline]
    fn line_among(&self, pieces: Points) -> Option<[Point; 3]> {
        let line =
            self.lattice.lines().iter().find(|line| line.iter().all(|&point| pieces.contains(point)))?;
        Some([line[0], line[1], line[2]])
    }

    #[inline]
    fn open_to_placing(&self, state: &State) -> Points {
        let is_barred = state.empty() == ALL && !self.options.centre_is_free;
        if is_barred { ALL - Points::only(CENTRE) } else { state.empty() }
    }

    /// Where one of the mover's pieces could go.
    #[inline]
    fn reach(&self, state: &State, from: Point) -> Points {
        if self.options.flying { state.empty() } else { self.lattice.neighbours(from) & state.empty() }
    }

    #[inline]
    fn ending(&self, state: &State, history: &History) -> Option<Outcome> {
        let seat = state.mover;
        if state.in_hand(seat) == 0
            && state.pieces(seat).iter().all(|from| self.reach(state, from).is_empty())
        {
            Some(self.options.blocked.outcome(seat))
        } else if history.is_third(state.key(), state.quiet) {
            Some(Outcome::draw(Ending::Repetition))
        } else {
            (state.quiet >= self.options.quiet).then_some(Outcome::draw(Ending::Quiet))
        }
    }
}

impl Rules for ThreeInARow {
    type State = State;
    type Action = Action;
    type Event = Event;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        State { pieces: [Points::NONE; 2], mover: self.options.first, quiet: 0, outcome: None }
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
        if state.in_hand(state.mover) > 0 {
            return out.extend(self.open_to_placing(state).iter().map(Action::Place));
        }
        for from in state.pieces(state.mover) {
            out.extend(self.reach(state, from).iter().map(|to| Action::Move { from, to }));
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
        match action {
            Action::Place(at) => {
                state.pieces[seat.index() & 1].insert(at);
                state.quiet = 0;
                events.emit(Event::Placed { seat, at });
            }
            Action::Move { from, to } => {
                history.push(state.key());
                state.pieces[seat.index() & 1].shift(from, to);
                state.quiet += 1;
                events.emit(Event::Moved {
                    seat,
                    from,
                    to,
                    flew: !self.lattice.neighbours(from).contains(to),
                });
            }
        }
        state.mover = seat.other();
        state.outcome = match self.line_among(state.pieces(seat)) {
            Some(line) => {
                events.emit(Event::Mill { seat, line });
                Some(Outcome::win(seat, Ending::AllFinished))
            }
            None => self.ending(state, history),
        };
    }

    fn score(&self, _: &State) -> Vec<u32> {
        vec![PIECES.into(); 2]
    }

    fn position_text(&self, state: &State) -> String {
        self.write_position(state)
    }

    fn parse_position(&self, text: &str) -> Result<State, PositionError> {
        self.read_position(text)
    }
}
