//! What was released and has been superseded. Nothing of ours calls it.
#![expect(deprecated, reason = "these are the deprecated items")]

mod progress;
mod scene;
mod step;
#[cfg(test)]
mod tests;

pub use progress::{Progress, Round, Slip, SlipKind};
pub use scene::{Counting, Request};
pub use step::Step;
use thinnai_table::Look;
use thinnai_view::Illustration;

/// A step's picture, for a page.
#[deprecated = "use `activity_picture`"]
pub fn step_picture(step: Step, look: &Look) -> Illustration {
    crate::activity_picture(step.activity(), look)
}
