//! The stored form of a session. `docs/reference/saves.md` describes it.

mod encoding;
mod read;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use uuid::Uuid;

pub(crate) use encoding::TextPieces;
pub use encoding::decode_text;

use crate::options::Offer;
use crate::rule_set::Spelled;
use crate::session::{Notes, PlayedOn, StoredNotes};
use crate::{EndReason, MAX_ACTIONS, Player, Seat, Session};

/// The newest format that this code reads. It is written only for a game that format 1 cannot hold.
pub const NEWEST_SAVE_FORMAT: u32 = 2;

/// The largest save, in bytes.
pub const MAX_SAVE_BYTES: usize = 1_000_000;

/// A session with its identity and its times, in milliseconds since 1970.
#[derive(Clone, Debug)]
pub struct Save {
    pub id: Uuid,
    pub created: u64,
    pub updated: u64,
    pub session: Session,
}

/// An id for a new save, from random bytes that the caller draws.
pub fn random_id(bytes: [u8; 16]) -> Uuid {
    uuid::Builder::from_random_bytes(bytes).into_uuid()
}

/// Why a save cannot be opened. Whatever the cause, leave the file as it is.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SaveError {
    #[error("the save is damaged: {0}")]
    Damaged(String),
    #[error("the save is cut off: the file ends too soon")]
    CutOff,
    #[error("the save is from a newer version of Thinnai: {0}")]
    Newer(String),
    #[error("the save is too large: the limit is 1 MB")]
    TooLarge,
    #[error("the save has too many actions: the limit is {MAX_ACTIONS}")]
    TooManyActions,
}

#[derive(Serialize)]
struct Written<'a> {
    format: u32,
    id: Uuid,
    created: u64,
    updated: u64,
    game: &'a str,
    revision: u32,
    rules: Spelled<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    table_calls: bool,
    seats: &'a [Player],
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    played_by: &'a BTreeMap<Seat, Player>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    sharers: &'a BTreeMap<Seat, Vec<Player>>,
    /// In hex, because editors round large numbers.
    seed: String,
    actions: &'a [String],
    cursor: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    unseen: Option<NonZeroUsize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    held: Option<&'a str>,
    #[serde(skip_serializing_if = "StoredNotes::is_empty")]
    notes: StoredNotes,
    #[serde(skip_serializing_if = "Option::is_none")]
    played_on: Option<&'a PlayedOn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<StoredResult>,
}

#[derive(Serialize, Deserialize)]
struct StoredResult {
    winners: Vec<Seat>,
    reason: EndReason,
}

impl Save {
    /// One line of JSON, always within the limits that [`Save::open`] sets.
    pub fn to_json(&self) -> String {
        let session = &self.session;
        let set_up = session.set_up();
        let is_plain = session.played_on.is_none() && session.sharers.is_empty();
        let written = Written {
            format: if is_plain && set_up.rules.uses_nothing_new() { 1 } else { 2 },
            id: self.id,
            created: self.created,
            updated: self.updated,
            game: set_up.rules.game(),
            revision: set_up.rules.revision(),
            rules: Spelled(&set_up.rules),
            position: set_up.position.as_deref(),
            table_calls: set_up.table_calls,
            seats: &set_up.players,
            played_by: &session.earlier,
            sharers: &session.sharers,
            seed: format!("{:016x}", set_up.seed),
            actions: session.log(),
            cursor: session.cursor(),
            unseen: NonZeroUsize::new(session.playback().unseen),
            progress: session.progress(),
            held: session.held(),
            notes: Notes::store(session.notes()),
            played_on: session.played_on.as_ref(),
            result: (session.result()).map(|outcome| StoredResult {
                winners: outcome.winners.iter().collect(),
                reason: session.reason_for(outcome),
            }),
        };
        serde_json::to_string(&written).expect("a save holds only strings, numbers and lists") + "\n"
    }

    /// Opens a save by replaying its actions through the rules.
    pub fn open(bytes: &[u8]) -> Result<Save, SaveError> {
        Save::read(Offer::Everything, bytes)
    }

    pub(crate) fn read(offer: Offer, bytes: &[u8]) -> Result<Save, SaveError> {
        read::read(offer, bytes)
    }
}
