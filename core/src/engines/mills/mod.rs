//! Navakankari, or Nine Men's Morris: three in a line is a mill, and takes an opposing piece.
//!
//! ```
//! use thinnai_core::{Next, RuleSet, Seat};
//!
//! let mut game = RuleSet::usual("navakankari")?.begin();
//! for action in ["a1", "b2", "d1", "d2", "g1"] {
//!     game.play(action)?;
//! }
//! assert_eq!(game.next(), Next::Choose(Seat(0)));
//! assert_eq!(game.legal(), ["xb2", "xd2"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A position is `pieces=a1,d1,g4/b2,d2,d5 hand=0,0 turn=0`, and optionally `quiet` and `removing=1`.

mod action;
mod board;
mod position;
mod why_not;

pub use action::Action;
pub(crate) use board::Board;
pub use why_not::WhyNot;

use self::board::{ALL, slide, slides};
use super::bits::Counted;
use super::lattice::{Lattice, Point, Points};
use crate::explore::below;
use crate::options::{Reader, USUALLY_OFF, USUALLY_ON};
use crate::{Ending, Events, History, Next, Outcome, PositionError, RuleError, Rules, Seat};

#[derive(Clone, Debug)]
pub struct Mills {
    pub options: Options,
    board: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Each seat's, at the start.
    pub pieces: u8,
    /// Lines join the corners of the three squares too.
    pub diagonals: bool,
    /// A seat's last three pieces may move to any empty point.
    pub flying: bool,
    pub blocked: Blocked,
    /// Turns in a row with no placement or removal that draw.
    pub quiet: u16,
    pub first: Seat,
}

words! {
    /// What becomes of a seat that cannot move.
    pub enum Blocked {
        Loses = "loses",
        Draws = "draws",
    }
}

impl Blocked {
    pub(super) fn outcome(self, blocked: Seat) -> Outcome {
        match self {
            Blocked::Loses => Outcome::win(blocked.other(), Ending::Blocked),
            Blocked::Draws => Outcome::draw(Ending::Blocked),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// By seat.
    pub pieces: [Points; 2],
    pub in_hand: [u8; 2],
    pub mover: Seat,
    /// The mover has made a mill, and must remove a piece.
    pub removing: bool,
    pub quiet: u16,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Placed {
        seat: Seat,
        at: Point,
    },
    Moved {
        seat: Seat,
        from: Point,
        to: Point,
        flew: bool,
    },
    /// One for each mill completed.
    Mill {
        seat: Seat,
        line: [Point; 3],
    },
    Removed {
        at: Point,
        by: Seat,
    },
}

/// The mover's legal actions, as sets.
enum Choices {
    Remove(Points),
    Place(Points),
    Fly {
        pieces: Points,
        empty: Points,
    },
    Slide(u64),
    /// With diagonals there are more slides than a set has bits.
    SlideEach {
        pieces: Points,
        empty: Points,
    },
}

#[inline]
fn slide_action(bit: u8) -> Action {
    let (from, to) = slide(bit);
    Action::Move { from, to }
}

impl State {
    #[inline]
    pub fn pieces(&self, seat: Seat) -> Points {
        self.pieces[seat.index() & 1]
    }

    #[inline]
    pub fn in_hand(&self, seat: Seat) -> u8 {
        self.in_hand[seat.index() & 1]
    }

    /// A seat's pieces on the board and in hand.
    #[inline]
    pub fn count(&self, seat: Seat) -> usize {
        self.pieces(seat).len() + usize::from(self.in_hand(seat))
    }

    #[inline]
    pub fn empty(&self) -> Points {
        ALL - self.pieces[0] - self.pieces[1]
    }

    /// The pieces in hand are left out: they cannot change between two positions that are compared.
    #[inline]
    fn key(&self) -> u64 {
        self.pieces[0].0 | self.pieces[1].0 << 32
    }
}

impl Mills {
    pub(crate) fn read(options: &mut Reader) -> Result<Mills, RuleError> {
        let options = Options {
            pieces: options.number("pieces", 9..=12, 9)?,
            diagonals: options.choice("diagonals", USUALLY_OFF)?,
            flying: options.choice("flying", USUALLY_ON)?,
            blocked: options.word("blocked")?,
            quiet: options.number("quiet", 10..=1000, 100)?,
            first: options.first(2)?,
        };
        Ok(Mills::new(options))
    }

    #[inline]
    pub(crate) fn new(options: Options) -> Mills {
        Mills { options, board: if options.diagonals { Board::WITH_DIAGONALS } else { Board::PLAIN } }
    }

    /// The 24 points, and the lines that can hold a mill.
    pub fn lattice(&self) -> &'static Lattice {
        self.board.lattice()
    }

    /// The points next to any of these.
    #[inline]
    pub fn beside(&self, points: Points) -> Points {
        self.board.beside(points)
    }

    /// Those of a seat's pieces that stand in a mill.
    #[inline]
    pub fn in_mills(&self, pieces: Points) -> Points {
        self.board.in_mills(pieces)
    }

    /// The points, empty or not, where one more of a seat's pieces would complete a mill.
    #[inline]
    pub fn completing(&self, pieces: Points) -> Points {
        self.board.completing(pieces)
    }

    /// The pieces that the mover's mill may take: those outside every mill, or any if all are in mills.
    #[inline]
    pub fn removable(&self, state: &State) -> Points {
        self.board.removable(state.pieces(state.mover.other()))
    }

    #[inline]
    pub fn is_flying(&self, state: &State, seat: Seat) -> bool {
        // Cheaper than counting, and a seat with fewer than three has lost.
        let past_three = (0..3).fold(state.pieces(seat).0, |bits, _| bits & bits.wrapping_sub(1));
        self.options.flying && state.in_hand(seat) == 0 && past_three == 0
    }

    #[inline(always)]
    fn choices(&self, state: &State) -> Choices {
        let (pieces, empty) = (state.pieces(state.mover), state.empty());
        if state.removing {
            Choices::Remove(self.removable(state))
        } else if state.in_hand(state.mover) > 0 {
            Choices::Place(empty)
        } else if self.is_flying(state, state.mover) {
            Choices::Fly { pieces, empty }
        } else if self.options.diagonals {
            Choices::SlideEach { pieces, empty }
        } else {
            Choices::Slide(slides(pieces, empty))
        }
    }

    #[inline(always)]
    fn ending(&self, state: &State, history: &History) -> Option<Outcome> {
        let seat = state.mover;
        let hemmed = (self.beside(state.pieces(seat)) & state.empty()).is_empty();
        // Only a removal, which resets `quiet`, can leave a seat with two.
        if state.quiet == 0 && state.count(seat) <= 2 {
            Some(Outcome::win(seat.other(), Ending::TwoPieces))
        } else if hemmed && state.in_hand(seat) == 0 && !self.is_flying(state, seat) {
            let is_full = state.empty().is_empty();
            Some(if is_full { Blocked::Draws } else { self.options.blocked }.outcome(seat))
        } else if history.is_third(state.key(), state.quiet) {
            Some(Outcome::draw(Ending::Repetition))
        } else {
            (state.quiet >= self.options.quiet).then_some(Outcome::draw(Ending::Quiet))
        }
    }

    /// Whether the piece that has just arrived earns a removal.
    #[inline(always)]
    fn makes_mill(&self, state: &State, at: Point, events: &mut impl Events<Event>) -> bool {
        let (seat, pieces) = (state.mover, state.pieces(state.mover));
        if !self.in_mills(pieces).contains(at) {
            return false;
        }
        if events.is_heard() {
            let is_mill =
                |line: &&Vec<Point>| line.contains(&at) && line.iter().all(|&on| pieces.contains(on));
            for line in self.lattice().lines().iter().filter(is_mill) {
                events.emit(Event::Mill { seat, line: [line[0], line[1], line[2]] });
            }
        }
        // Only a set-up position can leave nothing to remove.
        !state.pieces(seat.other()).is_empty()
    }
}

impl Rules for Mills {
    type State = State;
    type Action = Action;
    type Event = Event;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        let (pieces, in_hand) = ([Points::NONE; 2], [self.options.pieces; 2]);
        State { pieces, in_hand, mover: self.options.first, removing: false, quiet: 0, outcome: None }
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
        match self.choices(state) {
            Choices::Remove(pieces) => out.extend(pieces.iter().map(Action::Remove)),
            Choices::Place(empty) => out.extend(empty.iter().map(Action::Place)),
            Choices::Fly { pieces, empty } => {
                pieces.iter().for_each(|from| out.extend(empty.iter().map(|to| Action::Move { from, to })));
            }
            Choices::Slide(bits) => out.extend(Points(bits).iter().map(|bit| slide_action(bit.0))),
            Choices::SlideEach { pieces, empty } => {
                for from in pieces {
                    let reach = self.beside(Points::only(from)) & empty;
                    out.extend(reach.iter().map(|to| Action::Move { from, to }));
                }
            }
        }
    }

    #[inline(always)]
    fn any_choice(&self, state: &State, roll: u32, buffer: &mut Vec<Action>) -> Action {
        let pick = |bits: u64, roll: u32| {
            let counted = Counted::new(bits);
            counted.nth(below(roll, counted.len()))
        };
        match self.choices(state) {
            Choices::Remove(pieces) => Action::Remove(Point(pick(pieces.0, roll))),
            Choices::Place(empty) => Action::Place(Point(pick(empty.0, roll))),
            // What is left of the roll after it has chosen among three pieces chooses the point.
            Choices::Fly { pieces, empty } => Action::Move {
                from: Point(pick(pieces.0, roll)),
                to: Point(pick(empty.0, roll.wrapping_mul(3))),
            },
            Choices::Slide(bits) => slide_action(pick(bits, roll)),
            Choices::SlideEach { .. } => {
                self.actions(state, buffer);
                buffer[below(roll, buffer.len())]
            }
        }
    }

    #[inline(always)]
    fn apply(
        &self,
        state: &mut State,
        action: Action,
        history: &mut History,
        events: &mut impl Events<Event>,
    ) {
        let seat = state.mover;
        state.removing = match action {
            Action::Place(at) => {
                state.pieces[seat.index() & 1].insert(at);
                state.in_hand[seat.index() & 1] -= 1;
                state.quiet = 0;
                events.emit(Event::Placed { seat, at });
                self.makes_mill(state, at, events)
            }
            Action::Move { from, to } => {
                history.push(state.key());
                state.pieces[seat.index() & 1].shift(from, to);
                state.quiet += 1;
                events.emit(Event::Moved {
                    seat,
                    from,
                    to,
                    flew: !self.beside(Points::only(from)).contains(to),
                });
                self.makes_mill(state, to, events)
            }
            Action::Remove(at) => {
                state.pieces[seat.other().index() & 1].remove(at);
                state.quiet = 0;
                events.emit(Event::Removed { at, by: seat });
                false
            }
        };
        if !state.removing {
            state.mover = seat.other();
            state.outcome = self.ending(state, history);
        }
    }

    fn score(&self, state: &State) -> Vec<u32> {
        Seat::all(2).map(|seat| state.count(seat) as u32).collect()
    }

    fn position_text(&self, state: &State) -> String {
        self.write_position(state)
    }

    fn parse_position(&self, text: &str) -> Result<State, PositionError> {
        self.read_position(text)
    }
}
