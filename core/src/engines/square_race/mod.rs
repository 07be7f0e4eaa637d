//! Thayam, Chowka Bara and Dayakattai: pawns circle the board until they have cut, then go in to its centre.
//!
//! ```
//! use thinnai_core::engines::race::{Race, WhyNot};
//! use thinnai_core::{LiveGame, RuleSet};
//!
//! let LiveGame::SquareRace(mut game) = RuleSet::usual("thayam")?.begin() else { unreachable!() };
//! game.play("t3")?;
//! assert_eq!(game.rules.why_pass(&game.state), WhyNot::NeedsOne);
//! for action in ["pass", "t1", "in", "t4", "0+4"] {
//!     game.play(action)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A position gives each seat's steps, with `w` for a waiting pawn and `b` after a bonded one, and the
//! seats that have cut: `pawns=0,7,26b,26b/0,0,3,12 cut=0 turn=1`. In the middle of a turn it also has
//! `unspent`, and perhaps `phase` (`throw` or `call`) and `run` (the top throws since the last `keep`).
//! With `enter=first-1`, `entered` lists the seats that have brought a pawn in. With `places=on`, `places`
//! lists those that have finished, in order.

mod board;
mod moves;
mod numbers;
mod options;
mod position;
mod turn;

use std::hash::{Hash, Hasher};

pub use board::Board;
pub use numbers::Unspent;
pub use options::{Again, Enter, Inside, Options, Safe, Spend, Stack, Triple, Variant};

pub(crate) use self::numbers::Run;
use super::race::{self, Action, Dice, Event, Finishers, Pawn, Race, Side, Square, Step, WhyNot};
use crate::{Events, History, Next, Outcome, PositionError, Rules, Seat, Seats};

pub const MAX_PAWNS: usize = 12;

#[derive(Clone, Debug)]
pub struct SquareRace {
    pub options: Options,
    pub board: Board,
    pub(crate) sides: [Side; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// By seat, each in order. [`SquareRace::pawns_of`] leaves out the slots that are not in play.
    pub(crate) pawns: [[Pawn; MAX_PAWNS]; 4],
    /// The seats whose pawns may turn inward because they have cut.
    pub have_cut: Seats,
    pub mover: Seat,
    pub phase: Phase,
    pub unspent: Unspent,
    pub(crate) run: Run,
    pub outcome: Option<Outcome>,
    /// With `enter=first-1`: the seats that have brought a pawn in.
    pub have_entered: Seats,
    pub(crate) finishers: Finishers,
}

/// The computer seeds its play from this, so a field that an option adds is hashed only while it is in use.
impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let rows = self.pawns.each_ref().map(|pawns| pawns.split_at(MAX_PAWNS / 2));
        (rows.map(|(first_six, _)| first_six), self.have_cut, self.mover).hash(hasher);
        (self.phase, self.unspent, self.run, self.outcome).hash(hasher);
        let others = rows.iter().flat_map(|(_, others)| *others);
        others.filter(|pawn| pawn.step > Some(Step(0))).for_each(|pawn| pawn.hash(hasher));
        if (self.have_entered, self.finishers) != Default::default() {
            (self.have_entered, self.finishers).hash(hasher);
        }
    }
}

words! {
    /// What the mover does next.
    pub enum Phase {
        Throw = "throw",
        /// Answers three top throws with `keep` or `void`.
        Call = "call",
        Move = "move",
    }
}

impl SquareRace {
    /// A seat's pawns, in order of step.
    #[inline]
    pub fn pawns_of<'a>(&self, state: &'a State, seat: Seat) -> &'a [Pawn] {
        &state.pawns[seat.index()][..self.options.pawns.into()]
    }

    #[inline]
    fn pawns_mut<'a>(&self, state: &'a mut State, seat: Seat) -> &'a mut [Pawn] {
        &mut state.pawns[seat.index()][..self.options.pawns.into()]
    }

    #[inline]
    pub fn is_thayam(&self) -> bool {
        self.options.variant == Variant::Thayam
    }

    #[inline]
    pub fn may_turn_in(&self, state: &State, seat: Seat) -> bool {
        self.options.inside == Inside::Free || state.have_cut.contains(seat)
    }

    /// A pawn at the start of the game, or after it is cut.
    #[inline]
    fn fresh_pawn(&self) -> Pawn {
        if self.options.enter == Enter::Home { Pawn::at(self.board.entry()) } else { Pawn::WAITING }
    }

    #[inline]
    pub fn has_finished(&self, state: &State, seat: Seat) -> bool {
        self.pawns_of(state, seat)[0].step == Some(self.board.centre())
    }

    #[inline]
    fn finished_pawns(&self, state: &State, seat: Seat) -> usize {
        self.count(state, seat, Pawn::at(self.board.centre()))
    }
}

impl Rules for SquareRace {
    type State = State;
    type Action = Action;
    type Event = Event;

    fn seats(&self) -> usize {
        self.options.table.players.into()
    }

    fn start(&self) -> State {
        State {
            pawns: [[self.fresh_pawn(); MAX_PAWNS]; 4],
            have_cut: Seats::NONE,
            mover: self.options.first,
            phase: Phase::Throw,
            unspent: Unspent::default(),
            run: Run::default(),
            outcome: None,
            have_entered: Seats::NONE,
            finishers: Finishers::default(),
        }
    }

    #[inline]
    fn next(&self, state: &State) -> Next {
        match (state.outcome, state.phase) {
            (Some(outcome), _) => Next::Over(outcome),
            (None, Phase::Throw) => Next::Throw(state.mover),
            (None, _) => Next::Choose(state.mover),
        }
    }

    #[inline]
    fn actions(&self, state: &State, out: &mut Vec<Action>) {
        if state.phase == Phase::Call {
            out.clear();
            out.extend([Action::Keep, Action::Void]);
        } else {
            race::list_actions(self, state, out);
        }
    }

    #[inline]
    fn weight(&self, action: Action) -> u32 {
        self.options.dice.weight(action)
    }

    #[inline]
    fn apply(&self, state: &mut State, action: Action, _: &mut History, events: &mut impl Events<Event>) {
        self.play(state, action, events);
    }

    fn score(&self, state: &State) -> Vec<u32> {
        self.options.table.seats().map(|seat| self.finished_pawns(state, seat) as u32).collect()
    }

    fn standing(&self, state: &State) -> Vec<u32> {
        race::progress(self, state)
    }

    fn side(&self, seat: Seat) -> Seats {
        self.options.table.team(seat)
    }

    fn position_text(&self, state: &State) -> String {
        self.write_position(state)
    }

    fn parse_position(&self, text: &str) -> Result<State, PositionError> {
        self.read_position(text)
    }
}

impl Race for SquareRace {
    fn first_inner(&self) -> Option<Step> {
        (self.options.inside == Inside::AfterCut).then_some(self.board.first_inner())
    }

    fn goal(&self) -> Option<u8> {
        Some(self.options.aim.goal).filter(|&goal| goal < self.options.pawns)
    }

    fn places<'a>(&self, state: &'a State) -> &'a [Seat] {
        state.finishers.in_order()
    }

    fn call_due(&self, state: &State) -> Option<u8> {
        self.called_number(state)
    }

    #[inline]
    fn dice(&self) -> Dice {
        self.options.dice
    }

    fn grid(&self) -> (u8, u8) {
        (self.board.size, self.board.size)
    }

    fn side_of(&self, seat: Seat) -> Side {
        self.sides[seat.index()]
    }

    fn ends(&self) -> (Step, Step) {
        (self.board.entry(), self.board.centre())
    }

    fn square(&self, seat: Seat, step: Step) -> Square {
        self.board.square(seat, step)
    }

    fn is_safe(&self, square: Square) -> bool {
        self.board.is_safe(square)
    }

    fn pawns(&self, state: &State, seat: Seat) -> Vec<Pawn> {
        self.pawns_of(state, seat).to_vec()
    }

    fn unspent(&self, state: &State) -> Vec<u8> {
        state.unspent.iter().collect()
    }

    #[inline]
    fn tries(&self, state: &State, each: impl FnMut(Action)) {
        self.each_try(state, each);
    }

    #[inline]
    fn why_not(&self, state: &State, action: Action) -> Option<WhyNot> {
        self.check(state, action).err()
    }

    fn step_after(&self, state: &State, seat: Seat, step: Step) -> Option<Step> {
        self.ahead(state, seat, step, 1)
    }

    fn route(&self, from: Step, to: Step) -> Vec<Step> {
        if to >= from {
            return (from.0 + 1..=to.0).map(Step).collect();
        }
        (from.0 + 1..=to.0.saturating_add(self.board.lap()))
            .map(|step| self.board.circled(Step(step)))
            .collect()
    }
}
