//! Counting mode: two ladders of short activities on the sowing board, for children who cannot read yet.
//!
//! [`CountingMode`] is the one scene: a menu of pictures, and the practice of an [`Activity`]. A practice
//! deals a few tasks with fresh numbers. A task knows only what it asks and what each touch does, so the
//! demonstrating hand, the pace of the voice and the help after a slip are the same for all of them.
//!
//! ```
//! use thinnai_counting::{Activity, Child, CountingMode, Ladder, Record};
//!
//! let record = Record::default();
//! assert_eq!(record.offered(Ladder::First), Activity::Touch);
//! let scene = CountingMode::new(Child::new(record), 1_790_000_000, 7);
//! assert_eq!(scene.activity(), None);
//! ```

mod activity;
mod art;
mod board;
mod child;
mod compat;
mod gesture;
mod heaps;
mod host;
mod line;
mod menu;
mod mistake;
mod mode;
mod plan;
mod practice;
mod record;
mod sower;
mod speaker;
mod standing;
mod strip;
mod tasks;
#[cfg(test)]
mod tests;
mod voice;
mod week;

pub use activity::{Activity, Ladder};
pub use art::pictures::{activity_picture, door_picture, number_picture};
pub use child::{Child, Face};
#[expect(deprecated, reason = "they stay at their released paths")]
pub use compat::{Counting, Progress, Request, Round, Slip, SlipKind, Step, step_picture};
pub use mistake::{Mistake, MistakeKind};
pub use mode::{CountingMode, Event};
pub use record::{Attempt, Record};
pub use voice::{Clip, Said, Voice};
pub use week::Week;
