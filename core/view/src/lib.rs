//! What Rust and a phone say to each other.
//!
//! A shell sends an [`Input`] and gets back an [`Update`], each with a few more things in a [`ShellInput`] and
//! a [`ShellUpdate`]. It paints what the update describes and carries out its effects. Nothing here names
//! a game, so a new game or screen needs no new shell code.
//!
//! Lengths are in dp (points on iOS) from the window's top left. Times are milliseconds on the shell's
//! monotonic clock. Colours are `0xAARRGGBB`. Text arrives translated.

mod art;
mod effect;
mod input;
mod page;
mod scene;
mod shell;
mod sockets;
mod update;

pub use art::*;
pub use effect::*;
pub use input::*;
pub use page::*;
pub use scene::*;
pub use shell::*;
pub use sockets::*;
pub use update::*;

uniffi::setup_scaffolding!();
