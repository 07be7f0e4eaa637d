//! The computer player: five levels for every game under any house rules, with hints, reviews and puzzles.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use thinnai_computer::Options;
//! use thinnai_computer::live::think;
//! use thinnai_core::{Level, RuleSet};
//!
//! let game = RuleSet::usual("pallanguzhi")?.begin();
//! let options = Options { nodes: Some(1_500_000), ..Options::default() };
//! let thought = think(&game, Level::Expert, &options, &AtomicBool::new(false))?;
//! assert_eq!((thought.best.as_str(), thought.value, thought.exact), ("a5", 14, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compat;
#[doc(hidden)]
pub mod drowsy;
mod duel;
mod engines;
mod hint;
mod levels;
mod meter;
mod puzzle;
mod race;
mod review;
mod small_hunt;
#[doc(hidden)]
pub mod study;
#[doc(hidden)]
pub mod taught;
mod think;

#[expect(deprecated, reason = "their released paths")]
pub use compat::{Hint, Puzzle, Reason, Review, Theme, TurningPoint, hint, review, think, weights};
pub use engines::Weight;
#[doc(hidden)]
pub use engines::twins;
pub use levels::{Strength, Verdict};
pub use puzzle::Grade;
pub use review::{Moment, ReviewError};
pub use think::{LONGEST_THOUGHT, Options, ThinkError, Thought};

/// Play, hints, reviews and puzzles for any [`LiveGame`](thinnai_core::LiveGame).
pub mod live {
    pub use crate::hint::{Hint, Reason, hint};
    pub use crate::puzzle::{Puzzle, Theme};
    pub use crate::review::{Review, TurningPoint, review};
    pub use crate::think::{think, weights};
}
