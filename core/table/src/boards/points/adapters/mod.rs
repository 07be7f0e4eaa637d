//! What the board needs to know of an engine. No rule is repeated here: moves are read from the engine's
//! events, and refusals from its `why_not`.

mod hunt;
mod mills;
mod soldiers;
mod three_in_a_row;

use std::ops::RangeInclusive;

use kurbo::{Point as Dot, Vec2};
use thinnai_core::engines::lattice::{Lattice, Point, Points};
use thinnai_core::{Game, Next, Rules, Seat};

use super::art::Set;

/// What an action does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// None for a piece that comes from off the board.
    pub from: Option<Point>,
    pub to: Option<Point>,
    pub takes: Option<Point>,
}

impl Move {
    pub const PASS: Move = Move { from: None, to: None, takes: None };

    fn onto(to: Point) -> Move {
        Move { to: Some(to), ..Move::PASS }
    }

    fn between(from: Point, to: Point, takes: Option<Point>) -> Move {
        Move { from: Some(from), to: Some(to), takes }
    }

    /// The point whose tap completes the move.
    pub fn goal(self) -> Option<Point> {
        self.to.or(self.takes)
    }
}

pub struct Choice {
    pub action: String,
    pub does: Move,
}

/// What the seat to move is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Place,
    Move,
    Fly,
    /// Take a piece, after a mill.
    Take,
    JumpAgain,
    Revive,
}

/// Something a person tried.
#[derive(Clone, Copy, Debug)]
pub enum Try {
    Lift(Point),
    Put(Point),
    Go { from: Point, to: Point },
}

/// A board's shape and furniture.
pub struct Plan {
    pub lattice: &'static Lattice,
    pub set: &'static Set,
    /// Each point within a unit square, as seat 0 sees it.
    pub places: Vec<Dot>,
    /// The board's width over its height.
    pub aspect: RangeInclusive<f64>,
    /// The shares of the board's width and height that lie beyond its outermost points, on each side.
    pub margin: Vec2,
    /// A piece's radius, as a share of the distance between the closest points.
    pub girth: f64,
    /// Each seat has an edge of its own, so the board is turned for a lone player in seat 1.
    pub has_camps: bool,
    /// How many pieces each seat's tray has room for.
    pub tray_room: [usize; 2],
    /// The captures that win the game for seat 1, if a number does.
    pub quota: Option<usize>,
}

/// The lattice's own places, stretched to a unit square.
fn even_places(lattice: &Lattice) -> Vec<Dot> {
    let (width, height) = lattice.extent();
    let share =
        |(x, y): (u8, u8)| Dot::new(f64::from(x) / f64::from(width), f64::from(y) / f64::from(height));
    lattice.points().iter().map(|point| share(lattice.place(point))).collect()
}

/// One seat's pieces.
pub struct Army {
    pub on_board: Points,
    pub in_hand: usize,
    pub lost: usize,
}

pub trait Adapter: Rules {
    fn plan(&self) -> Plan;

    fn army(&self, state: &Self::State, seat: Seat) -> Army;

    fn task(&self, state: &Self::State) -> Task;

    /// The move, if this is the event that tells of it.
    fn retell(event: Self::Event) -> Option<Move>;

    /// The message that says why a try is illegal.
    fn objection(&self, state: &Self::State, tried: Try) -> Option<&'static str>;

    /// The pieces that stand in mills.
    fn in_mills(&self, _state: &Self::State, _seat: Seat) -> Points {
        Points::NONE
    }
}

/// A game of any of these engines.
pub trait Referee: Send {
    fn next(&self) -> Next;

    fn task(&self) -> Task;

    fn choices(&self) -> Vec<Choice>;

    /// None if the action is not legal.
    fn play(&mut self, action: &str) -> Option<Move>;

    fn objection(&self, tried: Try) -> Option<&'static str>;

    fn in_mills(&self, seat: Seat) -> Points;
}

fn retold<R: Adapter>(events: Vec<R::Event>) -> Move {
    events.into_iter().find_map(R::retell).unwrap_or(Move::PASS)
}

impl<R: Adapter> Referee for Game<R> {
    fn next(&self) -> Next {
        Game::next(self)
    }

    fn task(&self) -> Task {
        self.rules.task(&self.state)
    }

    fn choices(&self) -> Vec<Choice> {
        let choice = |action: R::Action| Choice {
            action: action.to_string(),
            does: retold::<R>(self.preview(action)),
        };
        self.legal().into_iter().map(choice).collect()
    }

    fn play(&mut self, action: &str) -> Option<Move> {
        let mut events = Vec::new();
        self.apply(self.parse(action).ok()?, &mut events);
        Some(retold::<R>(events))
    }

    fn objection(&self, tried: Try) -> Option<&'static str> {
        self.rules.objection(&self.state, tried)
    }

    fn in_mills(&self, seat: Seat) -> Points {
        self.rules.in_mills(&self.state, seat)
    }
}
