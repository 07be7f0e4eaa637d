//! The table's sounds, and what is heard in a recording. Every file is a 16-bit mono WAV.

mod cues;
mod wav;
mod word;

pub use cues::{cue, cue_takes, take_of_drop, take_of_throw};
pub use wav::{HEADER_BYTES, length_ms, playable_ms, samples};
pub use word::{Flaw, take, takes, word};
