//! Boards for the dice races: Thayam, Chowka Bara, Dayakattai, Pagade, Chausar, Taabla and Paramapadam.
//!
//! One board plays them all. It asks the rules for every move, route and refusal, so it repeats none.

mod art;
mod board;
mod calls;
mod course;
mod dice;
mod draw;
mod engines;
mod grid;
mod hand;
mod landings;
mod layout;
mod pieces;
mod places;
mod sheet;
mod show;
mod sketch;
mod speech;
mod tag;
#[cfg(test)]
mod tests;
mod touch;

pub(super) use board::RaceBoard;
#[doc(hidden)]
pub use dice::Kit;
pub use dice::{DICE, DiceTray, dice_name, throw_drawing, throw_name};
#[doc(hidden)]
pub use sheet::{Jump, Sheet};

pub(super) fn piece(rules: &impl engines::Engine, seat: thinnai_core::Seat) -> crate::Drawing {
    art::pawns::piece(rules.style(), seat, engines::Posture::Standing, false)
}

/// A seat's pawn, about a radius of 1.
#[doc(hidden)]
pub fn pawn_drawing(seat: thinnai_core::Seat) -> crate::Drawing {
    art::pawns::piece(engines::Style::Sheet, seat, engines::Posture::Standing, false)
}

#[expect(deprecated, reason = "it stays at its released path")]
pub use crate::compat::dice_of;
