//! Cowries, long dice and sticks: how they look, how they fall and what a throw is called.

mod faces;
mod fall;
mod names;
mod tray;

pub use fall::{FLIPS, Fall, Kit, TUMBLE_MS, throw_drawing};
pub use names::{dice_name, named_throw, nickname, numerals, throw_name};
use thinnai_core::engines::race::Dice;
pub use tray::DiceTray;

/// The kinds of dice that a family may want for a board of its own.
pub const DICE: [Dice; 5] =
    [Dice::FourCowries, Dice::SixCowries, Dice::ThayamLong, Dice::PagadeLong, Dice::Sticks];
