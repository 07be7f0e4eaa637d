//! What a phone keeps of a board, beside the game's save. It holds the keys, so it is never shared.

use std::net::SocketAddr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thinnai_core::{SaveError, Seat, document};

use super::Board;
use crate::hex::Phone;
use crate::note::Note;
use crate::{BoardSecret, Event, Fork, PhoneSecret, Players, RelayUrl};

const FORMAT: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Stored {
    pub secret: BoardSecret,
    /// 0, or the number of the rematch.
    pub number: u32,
    pub key: PhoneSecret,
    /// The author of the first offer that was seen.
    pub host: Option<Phone>,
    /// The host's own, or those of the invitation's link.
    pub relays: Vec<RelayUrl>,
    pub near: Option<SocketAddr>,
    /// Makes lasting ids for players who have no profile.
    pub phone_id: String,
    /// Those who sit here or want to, with their habits.
    pub players: Players,
    /// Claims that need no approval, since they were approved in the room or in the last game.
    pub expected: Vec<(Phone, Vec<Seat>)>,
    pub note: Note,
    /// The note has changed since it was sealed.
    pub is_edited: bool,
    pub sealed: Option<Arc<Event>>,
    /// A relay or another phone has given the sealed note back.
    pub is_sent: bool,
    pub others: Vec<Arc<Event>>,
    /// Notes of a later version, kept for after an update.
    pub newer: Vec<Arc<Event>>,
    pub is_read_only: bool,
    /// The game is being finished here, or was given up before it began.
    pub has_left: bool,
    /// A fork shown by a note that was not kept.
    pub fork: Option<Fork>,
}

impl Stored {
    pub fn new(secret: BoardSecret, key: PhoneSecret, phone_id: &str) -> Stored {
        Stored {
            secret,
            number: 0,
            key,
            host: None,
            relays: Vec::new(),
            near: None,
            phone_id: phone_id.to_owned(),
            players: Players::new(),
            expected: Vec::new(),
            note: Note::new(),
            is_edited: false,
            sealed: None,
            is_sent: false,
            others: Vec::new(),
            newer: Vec::new(),
            is_read_only: false,
            has_left: false,
            fork: None,
        }
    }
}

impl Board {
    pub fn to_json(&self) -> Vec<u8> {
        document::to_json(FORMAT, &self.stored)
    }

    pub fn from_json(json: &[u8]) -> Result<Board, SaveError> {
        document::from_json(FORMAT, json).map(Board::new)
    }

    /// A copy from a backup. The phone that it came from may have played on, so it is read-only until
    /// [`Board::play_here`].
    pub fn restored_from(json: &[u8]) -> Result<Board, SaveError> {
        document::from_json(FORMAT, json).map(|stored| Board::new(Stored { is_read_only: true, ..stored }))
    }
}
