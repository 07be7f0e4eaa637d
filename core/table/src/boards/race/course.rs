//! Any race engine, as plain data that one board can show.

use std::collections::HashSet;

use thinnai_core::engines::race::{Action, Event, Pawn, Side, Square, Step, WhyNot};
use thinnai_core::{Game, Match, Next, Seat};

use super::dice::Kit;
use super::engines::{Badge, Engine, Posture, Style};
use super::sheet::Jump;
use crate::view::near_seat;

/// What holds for a whole game.
pub struct Plan {
    pub style: Style,
    pub kit: Kit,
    /// Someone throws real dice, so every fall needs a button.
    pub real_dice: bool,
    pub rows: u8,
    pub columns: u8,
    pub sides: Vec<Side>,
    pub partners: Vec<Option<Seat>>,
    pub safe: Vec<Square>,
    /// Pawns begin off the board.
    pub pawns_wait: bool,
    pub first: Step,
    pub last: Step,
    /// The first step that only a seat which has cut may take.
    pub inward: Option<Step>,
    /// The pawns that a seat must finish, if fewer than all.
    pub goal: Option<u8>,
    pub jumps: Vec<Jump>,
    paths: Vec<Vec<Square>>,
}

impl Plan {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.sides.len())
    }

    /// Suits the table to the people at this phone.
    pub fn for_people_of(mut self, game: &Match) -> Plan {
        self.real_dice = game.people_here().iter().any(|seat| game.player(seat).real_dice);
        self.turn_to(near_seat(game));
        self
    }

    /// Turns the board until a seat's side is at the bottom.
    fn turn_to(&mut self, near: Seat) {
        let quarters = 4 - self.sides[near.index()] as usize;
        let (style, rows, columns) = (self.style, self.rows, self.columns);
        let turned = |square: Square| match style {
            // A sheet is read from its foot by everybody.
            Style::Sheet => square,
            _ if quarters == 2 => Square::new(rows - 1 - square.row, columns - 1 - square.column),
            _ => square.turned_to(Side::ALL[quarters % 4], rows),
        };
        for square in self.paths.iter_mut().flatten().chain(&mut self.safe) {
            *square = turned(*square);
        }
        for side in &mut self.sides {
            *side = Side::ALL[(*side as usize + quarters) % 4];
        }
    }

    pub fn path(&self, seat: Seat) -> &[Square] {
        &self.paths[seat.index()]
    }

    pub fn square(&self, seat: Seat, step: Step) -> Square {
        self.path(seat)[step.index() - self.first.index()]
    }

    /// A seat's path before and from the step where it must have cut.
    pub fn split_at_inward(&self, seat: Seat) -> Option<(&[Square], &[Square])> {
        Some(self.path(seat).split_at(self.inward?.index() - self.first.index()))
    }

    /// Every square that some seat passes over, each once.
    pub fn squares(&self) -> Vec<Square> {
        let mut squares = self.paths.concat();
        squares.sort_unstable();
        squares.dedup();
        squares
    }
}

/// What a move comes to, most notable first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gain {
    Cut,
    Finish,
    Bond,
    Enter,
    Ladder,
    Safety,
    Ground,
    Snake,
}

/// A legal move of one pawn, a pair, or as many as come in together.
#[derive(Clone, Debug)]
pub struct Move {
    pub action: Action,
    pub text: String,
    pub seat: Seat,
    /// `None` from off the board.
    pub from: Option<Step>,
    /// Every step after `from`; never empty.
    pub route: Vec<Step>,
    /// The other end of the ladder or snake that the route stops on.
    pub jumps_to: Option<Step>,
    pub pawns: u8,
    /// The number that it spends.
    pub number: u8,
    pub gain: Gain,
}

impl Move {
    pub fn to(&self) -> Step {
        self.route[self.route.len() - 1]
    }

    /// Where the pawn comes to rest.
    pub fn end(&self) -> Step {
        self.jumps_to.unwrap_or(self.to())
    }

    /// How many pawns a hand lifts for it. Any one of those that wait brings the others in with it.
    pub fn pawns_lifted(&self) -> u8 {
        if self.from.is_some() { self.pawns } else { 1 }
    }
}

/// How things stand between two actions.
pub struct Position {
    pub next: Next,
    /// Whose pawns are being played.
    pub owner: Option<Seat>,
    pub unspent: Vec<u8>,
    pub moves: Vec<Move>,
    pub must_pass: Option<WhyNot>,
    /// The top throw that has come three times and awaits its call.
    pub called: Option<u8>,
    pub badges: Vec<Option<Badge>>,
    pub score: Vec<u32>,
    /// The seats that have finished, in order, where they play on for places.
    pub places: Vec<Seat>,
    /// The other side can never move again.
    pub plays_alone: bool,
}

pub trait Course: Send {
    fn plan(&self) -> Plan;
    fn position(&self) -> Position;
    fn pawns(&self, seat: Seat) -> Vec<Pawn>;
    fn posture(&self, seat: Seat, step: Step) -> Posture;
    fn can_bond_on(&self, step: Step) -> bool;
    /// What a legal action would do, if it moves a pawn.
    fn as_move(&self, action: Action) -> Option<Move>;
    fn apply(&mut self, action: Action) -> Vec<Event>;
    fn why_not(&self, action: Action) -> Option<WhyNot>;
    /// The steps that lie before a pawn as things stand, for one lap at most.
    fn ahead(&self, seat: Seat, from: Step) -> Vec<Step>;
}

impl<R: Engine> Course for Game<R> {
    fn plan(&self) -> Plan {
        let rules = &self.rules;
        let seats = Seat::all(rules.seats());
        let ((rows, columns), (first, last)) = (rules.grid(), rules.ends());
        let squares = (0..rows).flat_map(|row| (0..columns).map(move |column| Square::new(row, column)));
        Plan {
            style: rules.style(),
            kit: Kit { dice: rules.dice(), shells_for_sticks: rules.shells_for_sticks() },
            real_dice: false,
            rows,
            columns,
            sides: seats.clone().map(|seat| rules.side_of(seat)).collect(),
            partners: seats.clone().map(|seat| rules.side(seat).iter().find(|&ally| ally != seat)).collect(),
            safe: squares.filter(|&square| rules.is_safe(square)).collect(),
            pawns_wait: rules.pawns(&rules.start(), Seat(0)).contains(&Pawn::WAITING),
            first,
            last,
            inward: rules.first_inner(),
            goal: rules.goal(),
            jumps: rules.jumps().iter().map(|(from, to)| (from.0, to.0)).collect(),
            paths: seats.map(|seat| rules.path(seat)).collect(),
        }
    }

    fn position(&self) -> Position {
        let (rules, state, next) = (&self.rules, &self.state, self.next());
        let choices = if matches!(next, Next::Choose(_)) { self.legal() } else { Vec::new() };
        Position {
            next,
            owner: rules.playing_for(state),
            unspent: rules.unspent(state),
            must_pass: (choices == [Action::Pass]).then(|| rules.why_pass(state)),
            moves: choices.into_iter().filter_map(|action| self.as_move(action)).collect(),
            called: rules.call_due(state),
            badges: Seat::all(rules.seats()).map(|seat| rules.badge(state, seat)).collect(),
            score: self.score(),
            places: rules.places(state).to_vec(),
            plays_alone: rules.plays_alone(state),
        }
    }

    fn pawns(&self, seat: Seat) -> Vec<Pawn> {
        self.rules.pawns(&self.state, seat)
    }

    fn posture(&self, seat: Seat, step: Step) -> Posture {
        self.rules.posture(&self.state, seat, step)
    }

    fn can_bond_on(&self, step: Step) -> bool {
        self.rules.can_bond_on(step)
    }

    fn as_move(&self, action: Action) -> Option<Move> {
        let number = match action {
            Action::Move { by, .. } | Action::Pair { by, .. } => by,
            Action::Bond { .. } => 2,
            Action::Enter => entering_number(self)?,
            _ => return None,
        };
        let events = self.preview(action);
        let entering = events.iter().filter(|event| matches!(event, Event::Entered { .. })).count() as u8;
        let (seat, from, route, pawns) = events.iter().find_map(|event| match *event {
            Event::Entered { seat } => Some((seat, None, vec![self.rules.ends().0], entering)),
            Event::Moved { seat, from, to, pawns } => {
                Some((seat, Some(from), self.rules.route(from, to), pawns))
            }
            _ => None,
        })?;
        let is_safe = self.rules.is_safe(self.rules.square(seat, *route.last()?));
        let notable = events.iter().rev().find_map(|event| match event {
            Event::Finished { .. } | Event::Locked { .. } => Some(Gain::Finish),
            Event::Cut { .. } => Some(Gain::Cut),
            Event::Bonded { .. } => Some(Gain::Bond),
            Event::Entered { .. } => Some(Gain::Enter),
            Event::Climbed { .. } => Some(Gain::Ladder),
            Event::Slid { .. } => Some(Gain::Snake),
            _ => None,
        });
        let gain = notable.unwrap_or(if is_safe { Gain::Safety } else { Gain::Ground });
        let jumps_to = events.iter().find_map(|event| match *event {
            Event::Climbed { to, .. } | Event::Slid { to, .. } => Some(to),
            _ => None,
        });
        Some(Move { action, text: action.to_string(), seat, from, route, jumps_to, pawns, number, gain })
    }

    fn apply(&mut self, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        Game::apply(self, action, &mut events);
        events
    }

    fn why_not(&self, action: Action) -> Option<WhyNot> {
        self.rules.why_not(&self.state, action)
    }

    fn ahead(&self, seat: Seat, from: Step) -> Vec<Step> {
        let after = |step: &Step| self.rules.step_after(&self.state, seat, *step);
        // A pawn that circles a cross never comes back to the lane that it set out from.
        let mut seen = HashSet::from([from]);
        std::iter::successors(after(&from), after).take_while(|&step| seen.insert(step)).collect()
    }
}

/// The number that `in` would spend: the first that is missing afterwards.
fn entering_number<R: Engine>(game: &Game<R>) -> Option<u8> {
    let mut after = game.clone();
    after.apply(Action::Enter, &mut ());
    let (before, left) = (game.rules.unspent(&game.state), after.rules.unspent(&after.state));
    (0..before.len()).find(|&index| left.get(index) != Some(&before[index])).map(|index| before[index])
}
