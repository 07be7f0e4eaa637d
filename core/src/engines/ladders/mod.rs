//! Paramapadam: snakes and ladders, with no choices, so that the youngest can win.
//!
//! ```
//! use thinnai_core::RuleSet;
//!
//! let mut game = RuleSet::of("paramapadam", [("squares", "30"), ("enter", "any")])?.begin();
//! game.play("t3")?;
//! assert_eq!(game.legal(), ["0+3"]);
//! game.play("0+3")?;
//! assert_eq!(game.score(), [11, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A position is `pawns=12/0 turn=1`, and in the middle of a turn it also has `unspent`. With `places=on`,
//! `places` lists the seats that have finished, in order.

mod board;
mod position;

use self::board::Board;
use super::race::{
    self, Action, Aim, Dice, Event, Finishers, Pawn, Race, Side, Square, Step, Table, WhyNot, unless,
};
use crate::options::Reader;
use crate::{Events, History, Next, Outcome, PositionError, RuleError, Rules, Seat};

/// Where every pawn waits.
pub const START: Step = Step(0);

#[derive(Clone, Debug)]
pub struct Ladders {
    pub options: Options,
    board: &'static Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    pub table: Table,
    pub aim: Aim,
    pub squares: u8,
    pub dice: Dice,
    /// Any throw moves a pawn from the start, and not only a 1.
    pub any_enters: bool,
    /// A throw that is too large stops on the last square.
    pub finish_past: bool,
    pub first: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    steps: [Step; 4],
    pub mover: Seat,
    /// The number to be played; `None` before the throw.
    pub unspent: Option<u8>,
    pub outcome: Option<Outcome>,
    finishers: Finishers,
}

impl State {
    #[inline]
    pub fn step(&self, seat: Seat) -> Step {
        self.steps[seat.index()]
    }
}

impl Ladders {
    pub(crate) fn read(options: &mut Reader) -> Result<Ladders, RuleError> {
        let table = Table { players: options.number("players", 2..=4, 2)?, teams: false };
        let aim = Aim::read_places(options, table)?;
        let board = options.choice("squares", &[("132", &board::LARGE), ("30", &board::SMALL)])?;
        let options = Options {
            table,
            aim,
            squares: board.last().0,
            dice: options.choice("dice", &[("long", Dice::ThayamLong), ("cowries", Dice::FourCowries)])?,
            any_enters: options.choice("enter", &[("1", false), ("any", true)])?,
            finish_past: options.choice("finish", &[("exact", false), ("past", true)])?,
            first: options.limited_by("players").first(table.players)?,
        };
        Ok(Ladders { options, board })
    }

    #[inline]
    pub fn has_finished(&self, state: &State, seat: Seat) -> bool {
        state.step(seat) == self.board.last()
    }

    #[inline]
    pub fn earns_throw(&self, number: u8) -> bool {
        match self.options.dice {
            Dice::FourCowries => matches!(number, 4 | 8),
            _ => matches!(number, 1 | 5 | 6 | 12),
        }
    }

    #[inline]
    fn check(&self, state: &State, action: Action) -> Result<(), WhyNot> {
        let thrown = state.unspent.ok_or(WhyNot::ThrowFirst)?;
        let Action::Move { from, by } = action else { return Err(WhyNot::NoPawn) };
        unless(from == state.step(state.mover), WhyNot::NoPawn)?;
        unless(by == thrown, WhyNot::NoNumber)?;
        unless(from != START || by == 1 || self.options.any_enters, WhyNot::NeedsOne)?;
        unless(from.0 + by <= self.options.squares || self.options.finish_past, WhyNot::Overshoots)
    }

    #[inline]
    fn advance(&self, state: &mut State, from: Step, by: u8, events: &mut impl Events<Event>) {
        let (seat, landing) = (state.mover, Step(from.0 + by).min(self.board.last()));
        events.emit(Event::Moved { seat, from, to: landing, pawns: 1 });
        let to = self.board.jump_from(landing).unwrap_or(landing);
        state.steps[seat.index()] = to;
        if to > landing {
            events.emit(Event::Climbed { seat, from: landing, to });
        } else if to < landing {
            events.emit(Event::Slid { seat, from: landing, to });
        } else if to == self.board.last() {
            events.emit(Event::Finished { seat, pawns: 1 });
            events.emit(Event::AllFinished { seat });
            state.outcome = self.options.aim.judge(self.options.table, seat, &mut state.finishers, |_| 1);
        }
    }
}

impl Rules for Ladders {
    type State = State;
    type Action = Action;
    type Event = Event;

    fn seats(&self) -> usize {
        self.options.table.players.into()
    }

    fn start(&self) -> State {
        let (mover, finishers) = (self.options.first, Finishers::default());
        State { steps: [START; 4], mover, unspent: None, outcome: None, finishers }
    }

    #[inline]
    fn next(&self, state: &State) -> Next {
        match (state.outcome, state.unspent) {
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
        self.options.dice.weight(action)
    }

    #[inline]
    fn apply(&self, state: &mut State, action: Action, _: &mut History, events: &mut impl Events<Event>) {
        let seat = state.mover;
        match action {
            Action::Throw(throw) => {
                state.unspent = Some(throw.total());
                return events.emit(Event::Thrown { seat, throw });
            }
            Action::Move { from, by } => self.advance(state, from, by, events),
            _ => race::tell_of_pass(self, state, seat, events),
        }
        let earns_throw = state.unspent.take().is_some_and(|number| self.earns_throw(number));
        if earns_throw && !self.has_finished(state, seat) {
            events.emit(Event::ThrowAgain { seat });
        } else if state.outcome.is_none() {
            state.mover = self.options.table.next_playing(seat, |seat| !self.has_finished(state, seat));
        }
    }

    fn score(&self, state: &State) -> Vec<u32> {
        self.options.table.seats().map(|seat| state.step(seat).0.into()).collect()
    }

    fn position_text(&self, state: &State) -> String {
        self.write_position(state)
    }

    fn parse_position(&self, text: &str) -> Result<State, PositionError> {
        self.read_position(text)
    }
}

impl Race for Ladders {
    #[inline]
    fn dice(&self) -> Dice {
        self.options.dice
    }

    fn places<'a>(&self, state: &'a State) -> &'a [Seat] {
        state.finishers.in_order()
    }

    fn jumps(&self) -> &'static [(Step, Step)] {
        self.board.jumps
    }

    fn grid(&self) -> (u8, u8) {
        self.board.grid()
    }

    fn side_of(&self, seat: Seat) -> Side {
        self.options.table.side_of(seat, false)
    }

    fn ends(&self) -> (Step, Step) {
        (START, self.board.last())
    }

    fn square(&self, _: Seat, step: Step) -> Square {
        self.board.square(step)
    }

    /// Nothing is ever cut, so no square is marked.
    fn is_safe(&self, _: Square) -> bool {
        false
    }

    fn pawns(&self, state: &State, seat: Seat) -> Vec<Pawn> {
        vec![Pawn::at(state.step(seat))]
    }

    fn unspent(&self, state: &State) -> Vec<u8> {
        state.unspent.into_iter().collect()
    }

    #[inline]
    fn tries(&self, state: &State, mut each: impl FnMut(Action)) {
        if let Some(by) = state.unspent {
            each(Action::Move { from: state.step(state.mover), by });
        }
    }

    #[inline]
    fn why_not(&self, state: &State, action: Action) -> Option<WhyNot> {
        self.check(state, action).err()
    }
}
