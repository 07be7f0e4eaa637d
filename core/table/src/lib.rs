//! What a player sees and touches: boards, motion and cues.
//!
//! A [`Scene`] draws its whole present state on a [`Canvas`], naming each sprite by a key. The
//! [`Surface`] compares that with the drawing before, turns differences into keyframes, and routes fingers
//! to the targets that were drawn. [`Table`] is the scene of a game; each engine gives it a board.

mod board;
pub mod boards;
mod canvas;
mod cheer;
pub mod chrome;
mod compat;
pub mod drawing;
mod fingers;
pub mod icons;
mod look;
mod moment;
mod motion;
mod picture;
#[cfg(feature = "png")]
pub mod png;
#[cfg(feature = "png")]
pub mod rig;
mod scene;
mod sketch;
mod stage;
mod status_line;
mod surface;
mod table;
pub mod theme;
mod view;

pub use canvas::{ArtId, Canvas, Grip, Item, Lettering};
#[doc(hidden)]
pub use cheer::final_score;
#[expect(deprecated, reason = "they stay at their released paths")]
pub use compat::{Board, Play};
pub use drawing::Drawing;
pub use look::{Look, Speed};
pub use moment::{Moment, Output, Speech};
pub use motion::Motion;
pub use picture::{film, icon, illustrate, picture};
pub use scene::{Release, Scene};
#[doc(hidden)]
pub use sketch::{sketch, sketch_steps, sketch_with_steps};
#[doc(hidden)]
pub use status_line::StatusLine;
pub use surface::Surface;
pub use table::{Event, Guide, Request, Table};
pub use view::{SeatLook, View, player_name, winners_line, winning_side_line};
