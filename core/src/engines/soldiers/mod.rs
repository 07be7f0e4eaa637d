//! Sholo Gutti, or Sixteen Soldiers: two armies that step along the lines and jump to take.
//!
//! ```
//! use thinnai_core::RuleSet;
//!
//! let mut game = RuleSet::of("sholo-gutti", [("forced", "on")])?.begin();
//! game.play("c4-c5")?;
//! assert_eq!(game.legal(), ["c6xc4"]);
//! game.play("c6xc4")?;
//! assert_eq!(game.score(), [15, 16]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A position is `pieces=c4,d4/c5,c7 turn=0`, and optionally `quiet`. In the middle of a turn it also has
//! `reviving=1`, or `chain` (the soldier that may jump again) and `from-far-row`.

mod action;
mod board;
mod position;
mod why_not;

pub use action::Action;
pub use board::{behind, far_row, lattice};
pub use why_not::WhyNot;

use self::board::{ALL, CAMPS};
use super::lattice::{Lattice, Leap, Point, Points};
use crate::options::{Reader, USUALLY_OFF, USUALLY_ON};
use crate::{Ending, Events, History, Next, Outcome, PositionError, RuleError, Rules, Seat, Seats};

/// A full army.
pub const SOLDIERS: usize = 16;

#[derive(Clone, Debug)]
pub struct Soldiers {
    pub lattice: &'static Lattice,
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub backward: Backward,
    /// Reaching the far row brings back a lost soldier.
    pub revive: bool,
    /// A soldier that has jumped may jump again.
    pub chain: bool,
    /// A seat that can jump must.
    pub forced: bool,
    /// Turns in a row with no capture that end the game.
    pub quiet: u16,
    pub first: Seat,
}

words! {
    /// Which moves may go to a row nearer the mover's own edge.
    pub enum Backward {
        Captures = "captures",
        None = "none",
        All = "all",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// By seat.
    pub pieces: [Points; 2],
    pub mover: Seat,
    pub phase: Phase,
    pub quiet: u16,
    pub outcome: Option<Outcome>,
}

/// How far the mover's turn has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Move,
    /// The soldier on `at` has jumped and can jump again.
    Chain {
        at: Point,
        from_far_row: bool,
    },
    /// A lost soldier may be put back.
    Revive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Stepped {
        seat: Seat,
        from: Point,
        to: Point,
    },
    /// The soldier on `over` was taken.
    Jumped {
        seat: Seat,
        from: Point,
        over: Point,
        to: Point,
    },
    MayJumpAgain {
        seat: Seat,
        at: Point,
    },
    /// The soldier on `at` has reached the far row.
    MayRevive {
        seat: Seat,
        at: Point,
    },
    Revived {
        seat: Seat,
        at: Point,
    },
    Passed {
        seat: Seat,
    },
}

impl State {
    #[inline]
    pub fn pieces(&self, seat: Seat) -> Points {
        self.pieces[seat.index() & 1]
    }

    #[inline]
    pub fn empty(&self) -> Points {
        ALL - self.pieces[0] - self.pieces[1]
    }
}

impl Soldiers {
    pub(crate) fn read(options: &mut Reader) -> Result<Soldiers, RuleError> {
        let options = Options {
            backward: options.word("backward")?,
            revive: options.choice("revive", USUALLY_ON)?,
            chain: options.choice("chain", USUALLY_OFF)?,
            forced: options.choice("forced", USUALLY_OFF)?,
            quiet: options.number("quiet", 10..=1000, 60)?,
            first: options.first(2)?,
        };
        Ok(Soldiers { lattice: lattice(), options })
    }

    /// Where a seat's soldier on `from` could step, whoever is to move.
    #[inline]
    pub fn steps(&self, state: &State, seat: Seat, from: Point) -> Points {
        let open = self.lattice.neighbours(from) & state.empty();
        if self.options.backward == Backward::All { open } else { open - behind(seat, from) }
    }

    /// The jumps open to a seat's soldier on `from`, whoever is to move.
    #[inline]
    pub fn jumps(&self, state: &State, seat: Seat, from: Point) -> impl Iterator<Item = Leap> + use<> {
        let prey = state.pieces(seat.other()) & self.lattice.neighbours(from);
        let barred = if self.options.backward == Backward::None { behind(seat, from) } else { Points::NONE };
        let open = state.empty() - barred;
        let lattice: &'static Lattice = self.lattice;
        let leaps = if prey.is_empty() { &[] } else { lattice.leaps(from) };
        leaps.iter().copied().filter(move |leap| prey.contains(leap.over) && open.contains(leap.to))
    }

    #[inline]
    fn can_jump(&self, state: &State, from: Point) -> bool {
        self.jumps(state, state.mover, from).next().is_some()
    }

    #[inline]
    fn has_room(&self, state: &State, from: Point) -> bool {
        !self.steps(state, state.mover, from).is_empty() || self.can_jump(state, from)
    }

    /// What follows once the moved soldier has come to rest on `at`.
    #[inline]
    fn after_moving(
        &self,
        state: &State,
        at: Point,
        from_far_row: bool,
        events: &mut impl Events<Event>,
    ) -> Phase {
        let seat = state.mover;
        let revives = self.options.revive
            && far_row(seat).contains(at)
            && !from_far_row
            && !state.pieces(seat.other()).is_empty()
            && state.pieces(seat).len() < SOLDIERS;
        if !revives {
            return Phase::Move;
        }
        events.emit(Event::MayRevive { seat, at });
        Phase::Revive
    }

    #[inline]
    fn ending(&self, state: &State, history: &History) -> Option<Outcome> {
        let army = state.pieces(state.mover);
        let reason = if army.is_empty() {
            Ending::AllTaken
        } else if !army.iter().any(|from| self.has_room(state, from)) {
            Ending::Blocked
        } else if history.is_third(board::key(state.pieces), state.quiet) {
            Ending::Repetition
        } else if state.quiet >= self.options.quiet {
            Ending::Quiet
        } else {
            return None;
        };
        Some(Outcome { winners: Seats::with_more(state.pieces.map(Points::len)), reason })
    }
}

impl Rules for Soldiers {
    type State = State;
    type Action = Action;
    type Event = Event;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        State { pieces: CAMPS, mover: self.options.first, phase: Phase::Move, quiet: 0, outcome: None }
    }

    #[inline]
    fn next(&self, state: &State) -> Next {
        state.outcome.map_or(Next::Choose(state.mover), Next::Over)
    }

    #[inline]
    fn actions(&self, state: &State, out: &mut Vec<Action>) {
        out.clear();
        let (seat, army) = (state.mover, state.pieces(state.mover));
        let jumps = |from| self.jumps(state, seat, from).map(move |leap| Action::Jump { from, to: leap.to });
        match state.phase {
            _ if state.outcome.is_some() => {}
            Phase::Move => {
                army.iter().for_each(|from| out.extend(jumps(from)));
                if out.is_empty() || !self.options.forced {
                    for from in army {
                        out.extend(self.steps(state, seat, from).iter().map(|to| Action::Step { from, to }));
                    }
                }
            }
            Phase::Chain { at, .. } => {
                out.extend(jumps(at).chain((!self.options.forced).then_some(Action::Pass)))
            }
            Phase::Revive => out.extend(state.empty().iter().map(Action::Revive).chain([Action::Pass])),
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
        state.phase = match action {
            Action::Step { from, to } => {
                history.push(board::key(state.pieces));
                state.pieces[seat.index()].shift(from, to);
                state.quiet += 1;
                events.emit(Event::Stepped { seat, from, to });
                self.after_moving(state, to, far_row(seat).contains(from), events)
            }
            Action::Jump { from, to } => {
                let over = self.lattice.between(from, to).expect("a legal jump follows a line");
                state.pieces[seat.index()].shift(from, to);
                state.pieces[seat.other().index()].remove(over);
                state.quiet = 0;
                events.emit(Event::Jumped { seat, from, over, to });
                let from_far_row = match state.phase {
                    Phase::Chain { from_far_row, .. } => from_far_row,
                    _ => far_row(seat).contains(from),
                };
                if self.options.chain && self.can_jump(state, to) {
                    events.emit(Event::MayJumpAgain { seat, at: to });
                    Phase::Chain { at: to, from_far_row }
                } else {
                    self.after_moving(state, to, from_far_row, events)
                }
            }
            Action::Revive(at) => {
                state.pieces[seat.index()].insert(at);
                events.emit(Event::Revived { seat, at });
                Phase::Move
            }
            Action::Pass => {
                events.emit(Event::Passed { seat });
                match state.phase {
                    Phase::Chain { at, from_far_row } => self.after_moving(state, at, from_far_row, events),
                    _ => Phase::Move,
                }
            }
        };
        if state.phase == Phase::Move {
            state.mover = seat.other();
            state.outcome = self.ending(state, history);
        }
    }

    fn score(&self, state: &State) -> Vec<u32> {
        state.pieces.map(|army| army.len() as u32).to_vec()
    }

    fn position_text(&self, state: &State) -> String {
        self.write_position(state)
    }

    fn parse_position(&self, text: &str) -> Result<State, PositionError> {
        self.read_position(text)
    }
}
