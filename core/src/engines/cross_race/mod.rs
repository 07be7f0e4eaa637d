//! Pagade and Chausar: pawns go out from the centre, round a cross, and home again.
//!
//! ```
//! use thinnai_core::RuleSet;
//!
//! let mut game = RuleSet::usual("pagade")?.begin();
//! game.play("t3-3")?;
//! assert_eq!(game.legal(), ["4+3", "4+6", "4++3", "12+3", "12+6", "12++3"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A position is `pawns=4,4,12,12/0,17,17,84 turn=0`, and in Chausar `juda` (seats) and `rest` (the turns
//! each finished partner has still to sit out). In the middle of a turn it also has `unspent`, and in
//! Pagade `moved` (where the pawn that took the first number now stands). With `places=on`, `places`
//! lists the seats that have finished, in order.

mod board;
mod moves;
mod position;
mod turn;

use std::hash::{Hash, Hasher};

pub use board::{CENTRE, FINISH, GHATTAS, HOMEWARD, JUDA, SIZE, START, TIP, ring_place};

use super::race::{
    self, Action, Aim, Dice, Event, Finishers, Pawn, Race, Side, Square, Step, Table, Throw, WhyNot,
};
use crate::options::Reader;
use crate::{Events, History, Next, Outcome, PositionError, RuleError, Rules, Seat, Seats};

/// Chausar: the turns that a finished partner sits out.
pub const REST: u8 = 4;

#[derive(Clone, Debug)]
pub struct CrossRace {
    pub options: Options,
    sides: [Side; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    pub variant: Variant,
    pub table: Table,
    /// For each seat.
    pub pawns: u8,
    pub aim: Aim,
    pub first: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Pagade,
    Chausar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// By seat, each in order. Only the first `in_play` of each are pawns.
    pub(crate) steps: [[Step; 4]; 4],
    pub(crate) in_play: u8,
    pub(crate) finishers: Finishers,
    /// Chausar: the seats that have gained juda.
    pub juda: Seats,
    /// Chausar: by seat, the turns still to sit out.
    pub rest: [u8; 4],
    pub mover: Seat,
    /// What is left of the throw; `None` before it.
    pub unspent: Option<Throw>,
    /// Pagade: where the pawn that took the first number now stands.
    pub moved: Option<Step>,
    pub outcome: Option<Outcome>,
}

/// The computer seeds its play from this, so a field that an option adds is hashed only while it is in use.
impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.steps, self.juda, self.rest, self.mover, self.unspent, self.moved, self.outcome).hash(hasher);
        if self.finishers != Finishers::default() {
            self.finishers.hash(hasher);
        }
    }
}

impl State {
    /// A seat's pawns, in order of step.
    #[inline]
    pub fn pawns(&self, seat: Seat) -> &[Step] {
        &self.steps[seat.index()][..self.in_play.into()]
    }

    #[inline]
    fn pawns_mut(&mut self, seat: Seat) -> &mut [Step] {
        &mut self.steps[seat.index()][..self.in_play.into()]
    }

    #[inline]
    pub fn has_finished(&self, seat: Seat) -> bool {
        self.steps[seat.index()][0] == FINISH
    }

    /// How many of a seat's pawns are on a step.
    #[inline]
    pub fn count(&self, seat: Seat, step: Step) -> usize {
        self.pawns(seat).iter().filter(|&&pawn| pawn == step).count()
    }

    #[inline]
    pub fn is_resting(&self) -> bool {
        self.rest[self.mover.index()] > 0
    }

    /// Whose pawns the mover plays: only a finished partner in Chausar is ever to move with none left.
    #[inline]
    fn owner(&self) -> Seat {
        if self.has_finished(self.mover) { Seat(self.mover.0 ^ 2) } else { self.mover }
    }
}

impl CrossRace {
    pub(crate) fn read(options: &mut Reader, variant: Variant) -> Result<CrossRace, RuleError> {
        let table = Table::read(options, if variant == Variant::Chausar { 4 } else { 2 })?;
        let pawns = options.choice("pawns", &[("4", 4), ("2", 2)])?;
        let aim = Aim::read(options, table, pawns)?;
        let first = options.limited_by("players").first(table.players)?;
        let sides = [0, 1, 2, 3].map(|seat| table.side_of(Seat(seat), false));
        Ok(CrossRace { options: Options { variant, table, pawns, aim, first }, sides })
    }

    /// Whether a seat that has finished sits out some turns and then plays for its partner.
    #[inline]
    fn finishers_help(&self) -> bool {
        !self.is_pagade() && self.options.table.teams
    }

    #[inline]
    pub fn is_pagade(&self) -> bool {
        self.options.variant == Variant::Pagade
    }

    /// Whether a step is a *ghatta*, where nothing is cut and a pair bars nobody.
    #[inline]
    pub fn is_ghatta(&self, step: Step) -> bool {
        self.is_pagade() && GHATTAS.contains(&step)
    }

    /// Whether two of a seat's pawns on one square are a guarded pair, a *jodi*.
    #[inline]
    pub fn guards_pairs(&self, state: &State, seat: Seat) -> bool {
        self.is_pagade() || state.juda.contains(seat)
    }
}

impl Rules for CrossRace {
    type State = State;
    type Action = Action;
    type Event = Event;

    fn seats(&self) -> usize {
        self.options.table.players.into()
    }

    fn start(&self) -> State {
        let mut steps = START;
        // Two pawns take the forward square.
        steps.rotate_right(self.options.pawns.into());
        State {
            steps: [steps; 4],
            in_play: self.options.pawns,
            finishers: Finishers::default(),
            juda: Seats::NONE,
            rest: [0; 4],
            mover: self.options.first,
            unspent: None,
            moved: None,
            outcome: None,
        }
    }

    #[inline]
    fn next(&self, state: &State) -> Next {
        match state.outcome {
            Some(outcome) => Next::Over(outcome),
            None if state.unspent.is_some() || state.is_resting() => Next::Choose(state.mover),
            None => Next::Throw(state.mover),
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
        self.play(state, action, events);
    }

    fn score(&self, state: &State) -> Vec<u32> {
        self.options.table.seats().map(|seat| state.count(seat, FINISH) as u32).collect()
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

impl Race for CrossRace {
    #[inline]
    fn dice(&self) -> Dice {
        if self.is_pagade() { Dice::PagadeLong } else { Dice::SixCowries }
    }

    fn goal(&self) -> Option<u8> {
        Some(self.options.aim.goal).filter(|&goal| goal < self.options.pawns)
    }

    fn places<'a>(&self, state: &'a State) -> &'a [Seat] {
        state.finishers.in_order()
    }

    fn grid(&self) -> (u8, u8) {
        (SIZE, SIZE)
    }

    #[inline]
    fn side_of(&self, seat: Seat) -> Side {
        self.sides[seat.index()]
    }

    fn ends(&self) -> (Step, Step) {
        (CENTRE, FINISH)
    }

    fn square(&self, seat: Seat, step: Step) -> Square {
        board::square(self.side_of(seat), step)
    }

    /// In Pagade, the ghattas and each arm's step 4: the squares that are drawn crossed.
    fn is_safe(&self, square: Square) -> bool {
        let ghattas = GHATTAS.map(|step| board::square(Side::South, step));
        let starts = Side::ALL.map(|side| board::square(side, START[0]));
        self.is_pagade() && (ghattas.contains(&square) || starts.contains(&square))
    }

    fn pawns(&self, state: &State, seat: Seat) -> Vec<Pawn> {
        state.pawns(seat).iter().copied().map(Pawn::at).collect()
    }

    fn unspent(&self, state: &State) -> Vec<u8> {
        state.unspent.map(Throw::numbers).unwrap_or_default()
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
        race::foremost_refusal(self, state).unwrap_or(WhyNot::Resting)
    }

    fn playing_for(&self, state: &State) -> Option<Seat> {
        state.outcome.is_none().then(|| state.owner())
    }
}
