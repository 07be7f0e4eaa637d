//! The rules of South India's board games, with sessions and saves.
//!
//! ```
//! use thinnai_core::{Next, RuleSet, Save, Seat, Session, SetUp, Uuid};
//!
//! let rules = RuleSet::of("pallanguzhi", [("pasu", "off")])?;
//! let mut session = Session::new(SetUp::new(rules, 7))?;
//!
//! session.play("a1")?;
//! assert_eq!(session.live().score(), [7, 0]);
//! assert_eq!(session.next(), Next::Choose(Seat(1)));
//! assert_eq!(session.legal(), ["b1", "b2", "b3", "b4", "b6", "b7"]);
//!
//! let json = Save { id: Uuid::nil(), created: 0, updated: 0, session }.to_json();
//! let mut session = Save::open(json.as_bytes())?.session;
//! session.undo();
//! assert_eq!(session.live().score(), [0, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`RuleSet`] names a game from [`all_games`] and settles its options. It begins a [`LiveGame`],
//! which speaks in action text; inside is a typed [`Game`] of one of the engines in [`engines`], each of
//! which implements [`Rules`]. A [`Session`] adds players, throws and a log, and a [`Save`] stores it.
//! People play through a [`Match`], which decides what each seat may do to the session.

#[macro_use]
mod word;

#[doc(hidden)]
pub mod backup;
mod catalogue;
mod code;
mod compat;
#[doc(hidden)]
pub mod copies;
#[doc(hidden)]
pub mod document;
mod end_reason;
pub mod engines;
mod explore;
mod first_release;
mod game;
mod history;
mod live_game;
mod matches;
mod minutes;
mod named_sets;
mod options;
mod player;
mod position;
mod rule_set;
mod rules;
mod save;
mod seat;
mod session;

#[doc(hidden)]
pub use catalogue::Family;
pub use catalogue::{Engine, GameInfo, Kind, all_games};
pub use code::{CodeError, MAX_MESSAGE_BYTES, SharedRules};
#[expect(deprecated, reason = "their released paths")]
pub use compat::{AnyGame, SAVE_FORMAT, catalogue, games, well_known};
pub use end_reason::EndReason;
pub use game::{Game, PlayError};
pub use history::History;
pub use live_game::LiveGame;
pub use matches::{Call, Change, Command, Driver, Match, Question, Refusal};
pub use named_sets::{WellKnown, named_sets};
pub use options::{OptionSpec, RuleError, Values};
pub use player::{Level, MAX_NAME_LENGTH, NameError, Player, check_name};
pub use position::PositionError;
pub use rule_set::{RuleSet, any_rules};
pub use rules::{Ending, Events, Next, NotAnAction, Outcome, Rules};
pub use save::{MAX_SAVE_BYTES, NEWEST_SAVE_FORMAT, Save, SaveError, decode_text, random_id};
pub use seat::{Seat, Seats};
pub use session::{MAX_ACTIONS, MAX_SHARERS, Note, Noted, Playback, Session, SetUp, SetUpError, ShareError};
pub use uuid::Uuid;
pub use word::{UnknownWord, excerpt};
