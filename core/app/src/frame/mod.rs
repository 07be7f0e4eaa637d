//! What every screen is built on: the stack, pages, the context and background jobs. It knows no feature.

mod context;
mod gallery;
mod jobs;
mod linked_games;
mod navigation;
mod open_games;
mod page;
mod route;
mod screen;
pub(crate) mod settings;
mod snapshot;
mod stack;
mod style;

pub use context::{Context, new_save};
pub(crate) use gallery::Gallery;
pub use jobs::{Job, Progress, Workshop};
pub(crate) use navigation::Move;
pub(crate) use page::{Draft, Handler};
pub use page::{Field, OnPress, Page};
pub(crate) use route::{Opening, Reply, Route};
pub(crate) use screen::{AnyScreen, Event, downcast};
pub use screen::{Recording, Screen};
pub(crate) use snapshot::Snapshot;
pub(crate) use stack::Stack;
pub use style::{ControlStyle, TileStyle, shown_tile};

/// They were released at this path.
pub use crate::app::{App, Launch};
