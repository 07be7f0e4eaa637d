//! The board's own copy of the game, which follows every piece so that its sprite can move.

use thinnai_core::engines::lattice::Point;
use thinnai_core::{Game, Seat};

use super::adapters::{Adapter, Choice, Move, Plan, Referee, Task};

/// The numbers count from the bottom of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    On(Point),
    Hand(usize),
    Lost(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub seat: Seat,
    pub place: Whereabouts,
}

pub struct Position {
    pub referee: Box<dyn Referee>,
    pub plan: Plan,
    /// A piece keeps its index from the opening on, so a take-back sends the right one home.
    pub pieces: Vec<Piece>,
    pub choices: Vec<Choice>,
    /// The moves of the last seat that acted, since its turn began.
    pub last_turn: Vec<Move>,
    pub last_seat: Option<Seat>,
}

impl Position {
    pub fn new<R: Adapter>(game: Game<R>) -> Position {
        let mut pieces = Vec::new();
        for seat in Seat::all(2) {
            let army = game.rules.army(&game.state, seat);
            let places = (army.on_board.iter().map(Whereabouts::On))
                .chain((0..army.in_hand).map(Whereabouts::Hand))
                .chain((0..army.lost).map(Whereabouts::Lost));
            pieces.extend(places.map(|place| Piece { seat, place }));
        }
        let (plan, choices) = (game.rules.plan(), game.choices());
        Position { referee: Box::new(game), plan, pieces, choices, last_turn: Vec::new(), last_seat: None }
    }

    pub fn replay(&mut self, actions: &[String]) {
        for action in actions {
            self.follow(action);
        }
        self.choices = self.referee.choices();
    }

    /// Who moved, and how.
    pub fn play(&mut self, action: &str) -> Option<(Seat, Move)> {
        let played = self.follow(action);
        self.choices = self.referee.choices();
        played
    }

    pub fn mover(&self) -> Option<Seat> {
        self.referee.next().seat()
    }

    pub fn task(&self) -> Task {
        self.referee.task()
    }

    pub fn piece_on(&self, point: Point) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.place == Whereabouts::On(point))
    }

    pub fn owner(&self, point: Point) -> Option<Seat> {
        self.piece_on(point).map(|index| self.pieces[index].seat)
    }

    pub fn places(&self, seat: Seat) -> impl Iterator<Item = Whereabouts> {
        self.pieces.iter().filter(move |piece| piece.seat == seat).map(|piece| piece.place)
    }

    pub fn in_hand(&self, seat: Seat) -> usize {
        self.places(seat).filter(|place| matches!(place, Whereabouts::Hand(_))).count()
    }

    pub fn lost(&self, seat: Seat) -> usize {
        self.places(seat).filter(|place| matches!(place, Whereabouts::Lost(_))).count()
    }

    /// The piece that a seat would put on the board next: from its hand, or else one that it lost.
    pub fn spare(&self, seat: Seat) -> Option<usize> {
        let top = match self.in_hand(seat).checked_sub(1) {
            Some(top) => Whereabouts::Hand(top),
            None => Whereabouts::Lost(self.lost(seat).checked_sub(1)?),
        };
        self.pieces.iter().position(|piece| piece.seat == seat && piece.place == top)
    }

    /// The two ends of every mill that stands.
    pub fn mills(&self) -> impl Iterator<Item = (Point, Point)> {
        let milled = [Seat(0), Seat(1)].map(|seat| self.referee.in_mills(seat));
        let whole =
            move |line: &&Vec<Point>| milled.iter().any(|side| line.iter().all(|&on| side.contains(on)));
        self.plan.lattice.lines().iter().filter(whole).map(|line| (line[0], line[line.len() - 1]))
    }

    fn follow(&mut self, action: &str) -> Option<(Seat, Move)> {
        let seat = self.mover()?;
        let done = self.referee.play(action)?;
        if let Some(prey) = done.takes.and_then(|at| self.piece_on(at)) {
            self.pieces[prey].place = Whereabouts::Lost(self.lost(seat.other()));
        }
        let moved = done.from.map_or_else(|| self.spare(seat), |from| self.piece_on(from));
        if let (Some(moved), Some(to)) = (moved, done.to) {
            self.pieces[moved].place = Whereabouts::On(to);
        }
        if self.last_seat.replace(seat) != Some(seat) {
            self.last_turn.clear();
        }
        self.last_turn.push(done);
        Some((seat, done))
    }
}
