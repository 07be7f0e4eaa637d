//! One phone's side of a linked game.

mod notes;
mod playing;
mod seating;
mod stored;

use std::sync::{Arc, OnceLock};

pub use playing::Question;
pub use seating::{Claimant, Stage};
use stored::Stored;
use thinnai_core::{Match, Playback, Refusal, SaveError, Seat, SetUp, SetUpError, Uuid, random_id};
use thiserror::Error;

use crate::dice::Chain;
use crate::hex::{Phone, Topic};
use crate::keys::Cipher;
use crate::note::{MAX_NOTE_BYTES, Note};
use crate::replay::Replay;
use crate::roster::{Offer, far};
use crate::{Decision, Event, Fault, Fork, Reaction};

/// More than any one command adds to a note.
const SPARE_BYTES: usize = 400;

/// What keeps a board from being played on.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Trouble {
    #[error("another phone has a newer version of Thinnai: update this one to go on")]
    Newer,
    #[error("the board has stopped: {} {}", phone_of(.0.seat), .0.fault)]
    Fork(Fork),
    #[error("the board is read-only here: it was restored, or is being played elsewhere")]
    ReadOnly,
    /// The first seat of that phone. None for a host who left before the game began.
    #[error("{} has left the board", phone_of(*.0))]
    Left(Option<Seat>),
    #[error("the game has grown too long to send: the limit is 32 KB a phone")]
    TooLong,
    #[error("this phone has left the board")]
    LeftHere,
}

fn phone_of(seat: Option<Seat>) -> String {
    seat.map_or("the host's phone".into(), |seat| format!("the phone of seat {seat}"))
}

/// Why a board did not do as it was told.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Denied {
    #[error(transparent)]
    Trouble(#[from] Trouble),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    SetUp(#[from] SetUpError),
    #[error("the game has not begun: not every seat is taken")]
    NotBegun,
    #[error("that seat is played on another phone")]
    NotYourSeat,
    #[error("that seat is not free")]
    SeatTaken,
    #[error("a linked game needs a seat here and a seat on another phone")]
    NeedsBothSides,
    #[error("the throws of a linked game come from its dice, unless real ones were agreed at the start")]
    NoRealDice,
    #[error("the game's newest notes have not been read yet")]
    Behind,
    #[error("that cannot be done in a linked game")]
    NotLinked,
}

/// What somebody who is watching should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    TookBack,
    Declined(Seat, Decision),
    Reacted(Seat, Reaction),
}

/// Another phone's newest note.
#[derive(Clone)]
struct Heard {
    event: Arc<Event>,
    note: Note,
}

#[derive(Clone)]
pub struct Board {
    stored: Stored,
    own: Phone,
    topic: Topic,
    cipher: Cipher,
    others: Vec<Heard>,
    /// The game as far as it is seated, once the host's offer has come.
    set_up: Option<Result<SetUp, SaveError>>,
    /// From when the roster is fixed.
    replay: Option<Replay>,
    /// A fork that the notes themselves show, so that it need not be stored.
    fork: Option<Fork>,
    chain: OnceLock<Chain>,
    /// The newest event that is known to be on the disk. No other may be sent.
    released: Option<Arc<Event>>,
    /// The latest date on any event of this phone's that has come back.
    latest_returned: Option<u64>,
    /// Somebody is waiting for what has not been sent.
    is_urgent: bool,
    is_too_long: bool,
    has_changed: bool,
    happenings: Vec<Happening>,
}

impl Board {
    fn new(stored: Stored) -> Board {
        let (topic, cipher) = (stored.secret.topic(stored.number), stored.secret.cipher(stored.number));
        let open = |event: &Arc<Event>| {
            Some(Heard { note: notes::open(&cipher, event)?.ok()?, event: event.clone() })
        };
        let others = stored.others.iter().filter_map(open).collect();
        let mut board = Board {
            own: stored.key.phone(),
            released: stored.sealed.clone(),
            stored,
            topic,
            cipher,
            others,
            set_up: None,
            replay: None,
            fork: None,
            chain: OnceLock::new(),
            latest_returned: None,
            is_urgent: true,
            is_too_long: false,
            has_changed: false,
            happenings: Vec::new(),
        };
        board.settle();
        // This version may be the update that they were waiting for.
        std::mem::take(&mut board.stored.newer).into_iter().for_each(|event| board.receive(event));
        board.happenings.clear();
        board
    }

    /// The id of the game's save on this phone.
    pub fn id(&self) -> Uuid {
        let bytes = self.stored.key.derive(&[b"save", &self.topic.0]).0;
        random_id(std::array::from_fn(|index| bytes[index]))
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// From when every seat is taken.
    pub fn game(&self) -> Option<&Match> {
        Some(&self.replay.as_ref()?.game)
    }

    pub fn is_over(&self) -> bool {
        self.game().is_some_and(|game| game.session().next().is_over())
    }

    pub fn set_playback(&mut self, playback: Playback) {
        if let Some(replay) = &mut self.replay {
            replay.game.set_playback(playback);
        }
    }

    pub fn trouble(&self) -> Option<Trouble> {
        let has_left = |phone: Phone| self.note_of(phone).is_some_and(|note| note.left);
        if self.stored.has_left {
            Some(Trouble::LeftHere)
        } else if self.needs_update() {
            Some(Trouble::Newer)
        } else if let Some(fork) = self.fork() {
            Some(Trouble::Fork(fork))
        } else if self.is_too_long && !self.is_over() {
            Some(Trouble::TooLong)
        } else if let Some(phone) = self.players_phones().into_iter().find(|&phone| has_left(phone)) {
            Some(Trouble::Left(self.first_seat_of(phone)))
        } else {
            self.stored.is_read_only.then_some(Trouble::ReadOnly)
        }
    }

    /// Whether there is something new to store. Asking forgets it.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    fn fork(&self) -> Option<Fork> {
        let is_garbled = matches!(&self.set_up, Some(Err(error)) if !matches!(error, SaveError::Newer(_)));
        let garbled = is_garbled.then_some(Fork { seat: None, fault: Fault::Garbled });
        self.stored.fork.clone().or(self.fork.clone()).or(garbled)
    }

    fn needs_update(&self) -> bool {
        let phones = self.players_phones();
        let matters = |phone: Phone| phone == self.own || phones.contains(&phone) || phones.is_empty();
        matches!(self.set_up, Some(Err(SaveError::Newer(_))))
            || self.stored.newer.iter().any(|event| matters(event.pubkey))
    }

    fn note_of(&self, phone: Phone) -> Option<&Note> {
        if phone == self.own {
            return Some(&self.stored.note);
        }
        self.others.iter().find(|heard| heard.event.pubkey == phone).map(|heard| &heard.note)
    }

    fn offer(&self) -> Option<&Offer> {
        self.note_of(self.stored.host?)?.offer.as_ref()
    }

    /// The roster's phones, or only the host until it is fixed.
    fn players_phones(&self) -> Vec<Phone> {
        match &self.replay {
            Some(replay) => replay.members.iter().map(|member| member.phone).collect(),
            None => self.stored.host.into_iter().collect(),
        }
    }

    fn first_seat_of(&self, phone: Phone) -> Option<Seat> {
        self.replay.as_ref()?.members.iter().find(|member| member.phone == phone)?.seats.iter().next()
    }

    fn check_writable(&self) -> Result<(), Trouble> {
        self.trouble().map_or(Ok(()), Err)
    }

    /// Changes this phone's note, which somebody is then taken to be waiting for.
    fn edit(&mut self) -> &mut Note {
        self.is_urgent = true;
        self.edit_quietly()
    }

    fn edit_quietly(&mut self) -> &mut Note {
        (self.stored.is_edited, self.has_changed) = (true, true);
        &mut self.stored.note
    }

    fn chain(&self) -> &Chain {
        self.chain.get_or_init(|| Chain::new(self.stored.key.derive(&[b"dice", &self.topic.0])))
    }

    /// Brings the game up to date with the notes, and writes what is due from this phone.
    fn settle(&mut self) {
        if self.replay.is_none() {
            self.settle_seats();
            self.begin();
        }
        self.advance();
        while self.trouble().is_none() && self.do_next_duty() {
            self.advance();
        }
        self.is_too_long = self.stored.note.to_json().len() > MAX_NOTE_BYTES - SPARE_BYTES;
        let must_leave = matches!(self.trouble(), Some(Trouble::Fork(_) | Trouble::TooLong));
        if must_leave && !self.stored.note.left && !self.stored.is_read_only && self.replay.is_some() {
            self.edit().left = true;
        }
        self.set_due_throw();
    }

    fn begin(&mut self) {
        let (Some(host), Some(offer), Some(Ok(set_up))) = (self.stored.host, self.offer(), &self.set_up)
        else {
            return;
        };
        let claim = offer.claim_of(self.own);
        if !offer.is_full() || host != self.own && claim.is_none() {
            return;
        }
        let is_here =
            |seat: &Seat| claim.map_or(!offer.open.contains(seat), |own| own.players.contains_key(seat));
        let mut set_up = set_up.clone();
        for (seat, player) in Seat::all(set_up.players.len()).zip(&mut set_up.players) {
            let is_same = |own: &&_| crate::roster::public(own, &self.stored.phone_id) == *player;
            if !is_here(&seat) {
                *player = far(player);
            } else if let Some(own) = self.stored.players.get(&seat).filter(is_same) {
                *player = own.clone();
            }
        }
        // It is used only if the game is finished here. It tells nothing of the key.
        let seed = self.stored.key.derive(&[b"seed", &self.topic.0]).0;
        set_up.seed = u64::from_be_bytes(std::array::from_fn(|index| seed[index]));
        self.replay = Replay::new(self.topic, host, offer, set_up, self.own).ok();
        let phones = self.players_phones();
        self.keep_only(|phone| phones.contains(&phone));
    }
}
