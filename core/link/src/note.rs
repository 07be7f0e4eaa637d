//! All that one phone has to say about a game. Each note replaces the one before.

use std::fmt;

use serde::{Deserialize, Serialize};
use thinnai_core::{Command, Seat};

use crate::hex::{Hex32, sha256};
use crate::roster::{Claim, Offer};

pub const VERSION: u32 = 1;

/// Encrypted and in base 64, this much is still within an event's limit.
pub const MAX_NOTE_BYTES: usize = 24_500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    pub version: u32,
    pub counter: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim: Option<Claim>,
    /// This phone's entries, each followed by a space.
    pub log: String,
    /// Its newest dice link, with the turn that it is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<(usize, Hex32)>,
    /// How many entries the game had when the note was written, and their hash.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seen: Option<(usize, Hex32)>,
    /// What it proposes, at this hash of the log.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asks: Option<(Hex32, Proposal)>,
    /// The [names](Proposal::name) of all that it has agreed to, so that any phone can check the log.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub agreed: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub declined: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resigns: Option<Seat>,
    /// Somebody there took a hint.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// Numbered, so that the same one can be sent twice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<(u32, Reaction)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub wants_rematch: bool,
    /// It will write nothing more.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    WellPlayed,
    OhNo,
    HaHa,
    OneMoment,
    GoodGame,
}

impl Reaction {
    pub const ALL: [Reaction; 5] =
        [Reaction::WellPlayed, Reaction::OhNo, Reaction::HaHa, Reaction::OneMoment, Reaction::GoodGame];
}

/// What can be entered in the log besides an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    TakeBack,
    Draw,
    Count,
    PlayOn,
    Resign,
}

impl Decision {
    const ALL: [Decision; 5] =
        [Decision::TakeBack, Decision::Draw, Decision::Count, Decision::PlayOn, Decision::Resign];

    pub(crate) fn of(command: &Command) -> Option<Decision> {
        Decision::ALL.into_iter().find(|decision| decision.command() == *command)
    }

    /// An ending is final. Only playing on for places comes after it.
    pub(crate) fn fits(self, is_over: bool) -> bool {
        is_over == (self == Decision::PlayOn)
    }

    pub(crate) fn command(self) -> Command {
        match self {
            Decision::TakeBack => Command::AskTakeBack,
            Decision::Draw => Command::OfferDraw,
            Decision::Count => Command::Count,
            Decision::PlayOn => Command::PlayOn,
            Decision::Resign => Command::Resign,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Decision::TakeBack => "take-back",
            Decision::Draw => "draw",
            Decision::Count => "count",
            Decision::PlayOn => "play-on",
            Decision::Resign => "resign",
        }
    }
}

/// A seat's decision. In the log it is written `!draw:1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub decision: Decision,
    pub seat: Seat,
}

impl Proposal {
    pub fn from_entry(entry: &str) -> Option<Proposal> {
        let (word, seat) = entry.strip_prefix('!')?.split_once(':')?;
        let decision = Decision::ALL.into_iter().find(|decision| decision.word() == word)?;
        Some(Proposal { decision, seat: Seat(seat.parse().ok()?) })
    }

    /// It includes the log's hash, so a consent lapses at the next entry.
    pub fn name(self, log: Hex32) -> String {
        sha256(&[&log.0, self.to_string().as_bytes()]).short()
    }
}

impl fmt::Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "!{}:{}", self.decision.word(), self.seat)
    }
}

/// Why a note that was decrypted cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer,
    Garbled,
}

impl Note {
    pub fn new() -> Note {
        Note { version: VERSION, ..Note::default() }
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a note is plain data")
    }

    pub fn from_json(json: &[u8]) -> Result<Note, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        match serde_json::from_slice(json).map_err(|_| Unreadable::Garbled)? {
            Header { version } if version > VERSION.into() => Err(Unreadable::Newer),
            _ => serde_json::from_slice(json).map_err(|_| Unreadable::Garbled),
        }
    }

    /// Whether all that the game may rest on in an earlier note is still here.
    pub fn extends(&self, earlier: &Note) -> bool {
        let turn = |note: &Note| note.link.map(|(turn, _)| turn);
        self.log.starts_with(&earlier.log)
            && self.agreed.starts_with(&earlier.agreed)
            && turn(self) >= turn(earlier)
            && earlier.resigns.is_none_or(|seat| self.resigns == Some(seat))
            && earlier
                .offer
                .as_ref()
                .is_none_or(|old| self.offer.as_ref().is_some_and(|new| new.extends(old)))
    }
}
