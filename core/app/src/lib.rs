//! Navigation and the state of every screen.
//!
//! An [`App`] turns each [`Input`](thinnai_view::Input) into an [`Update`](thinnai_view::Update). It has no
//! clock, threads or disk of its own: it is lent a [`Host`], a [`Workshop`] and a [`Storage`].

mod about;
mod app;
mod check;
mod compat;
mod counting;
mod dice;
pub mod frame;
mod gate;
mod home;
mod house_rules;
mod lessons;
mod names;
mod newcomers;
mod online;
mod option_controls;
mod panes;
mod people;
mod pictures;
mod play;
mod puzzles;
mod qr;
mod reasons;
mod review;
mod routes;
mod saved_games;
mod set_up;
mod settings;
mod stats;
pub mod store;
mod tournament;
mod voice;

pub use app::{App, Launch};
#[expect(deprecated, reason = "its released path")]
pub use compat::sound;
pub use frame::{Workshop, new_save};
pub use store::{Host, Listed, Storage};

/// What nearly every screen uses.
mod prelude {
    pub use thinnai_table::icons;
    pub use thinnai_text::{Words, msg, say};
    pub use thinnai_view::{Effect, TileLayout, Tone};

    pub use crate::frame::{Context, ControlStyle, Field, Job, Page, Screen, TileStyle, shown_tile};
    pub(crate) use crate::frame::{Opening, Reply, Route, Snapshot};
    pub use crate::store::{BackedUp, Document};
}
