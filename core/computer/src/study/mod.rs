//! Playing a set of rules against itself, to find what shows each rule, whom the set favours and how long
//! it takes.

mod deed;
mod example;
pub mod length;
mod lesson_turns;
pub mod trial;

pub use deed::Deed;
pub use example::Example;
pub use lesson_turns::{Turn, find_turns};
