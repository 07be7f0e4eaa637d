//! The rules see pawns on one step as alike; a board has to follow each of them.

use thinnai_core::Seat;
use thinnai_core::engines::race::{Action, Event, Step};

use super::course::{Course, Move, Plan};
use super::engines::Posture;

/// A seat's pawns that are alike, of which any could make the same moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pub seat: Seat,
    /// `None` off the board.
    pub step: Option<Step>,
    pub bonded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub stack: Stack,
    pub posture: Posture,
}

/// Every piece, by seat. A piece keeps its index throughout a game.
#[derive(Clone, Debug)]
pub struct Pieces(pub Vec<Piece>);

impl Pieces {
    pub fn new(course: &dyn Course, plan: &Plan) -> Pieces {
        let of_seat = |seat| {
            let stacks = course.pawns(seat).into_iter();
            stacks.map(move |pawn| Stack { seat, step: pawn.step, bonded: pawn.bonded })
        };
        let piece = |stack| Piece { stack, posture: Posture::Standing };
        Pieces(plan.seats().flat_map(of_seat).map(piece).collect())
    }

    /// The pieces that leave a stack first.
    pub fn top(&self, stack: Stack, count: usize) -> Vec<usize> {
        (0..self.0.len()).rev().filter(|&index| self.0[index].stack == stack).take(count).collect()
    }

    /// The stack that a move takes its pawns from.
    pub fn source(&self, of: &Move) -> Stack {
        let gatti = Stack { seat: of.seat, step: of.from, bonded: true };
        let is_gatti = self.0.iter().any(|piece| piece.stack == gatti);
        Stack { bonded: is_gatti && matches!(of.action, Action::Pair { .. }), ..gatti }
    }

    /// Carries out a move, and returns the pieces that moved and those that were cut.
    pub fn follow(&mut self, made: &Move, events: &[Event]) -> (Vec<usize>, Vec<usize>) {
        let source = self.source(made);
        let movers = self.top(source, made.pawns.into());
        let mut arrived = Stack { step: Some(made.end()), ..source };
        let mut cut = Vec::new();
        for event in events {
            match *event {
                Event::Bonded { .. } => arrived.bonded = true,
                Event::Finished { .. } => arrived.bonded = false,
                Event::Cut { seat, at, back_to, .. } => {
                    let is_there = |piece: &Piece| (piece.stack.seat, piece.stack.step) == (seat, Some(at));
                    if let Some(index) = self.0.iter().position(is_there) {
                        self.0[index].stack = Stack { seat, step: back_to, bonded: false };
                        cut.push(index);
                    }
                }
                _ => {}
            }
        }
        movers.iter().for_each(|&index| self.0[index].stack = arrived);
        (movers, cut)
    }

    pub fn strike_postures(&mut self, course: &dyn Course) {
        for Piece { stack, posture } in &mut self.0 {
            *posture = stack.step.map(|step| course.posture(stack.seat, step)).unwrap_or_default();
        }
    }
}
