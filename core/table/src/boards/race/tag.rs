//! What can be pressed on a race table. It is text only on its way to a shell.

use std::fmt;

use thinnai_core::Seat;
use thinnai_core::engines::race::{Action, Throw};

use super::board::RaceBoard;

#[derive(Clone, Copy)]
pub enum Tag {
    Fall(Throw),
    Move(Action),
    Pawn(usize),
    Chip(usize),
    Call(Seat),
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Tag::Fall(throw) => write!(f, "throw:{throw}"),
            Tag::Move(action) => write!(f, "move:{action}"),
            Tag::Pawn(index) => write!(f, "pawn:{index}"),
            Tag::Chip(index) => write!(f, "chip:{index}"),
            Tag::Call(seat) => write!(f, "call:{seat}"),
        }
    }
}

impl RaceBoard {
    pub(super) fn tagged(&self, text: &str) -> Option<Tag> {
        let moves = self.position.moves.iter().map(|legal| legal.action);
        (moves.chain([Action::Keep, Action::Void, Action::Pass]).map(Tag::Move))
            .chain(self.plan.kit.dice.falls().iter().map(|&(throw, _)| Tag::Fall(throw)))
            .chain((0..self.shown.0.len()).map(Tag::Pawn))
            .chain((0..self.chips().len()).map(Tag::Chip))
            .chain(self.plan.seats().map(Tag::Call))
            .find(|tag| tag.to_string() == text)
    }
}
