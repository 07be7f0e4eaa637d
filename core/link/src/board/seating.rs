//! From an invitation to a full table, and from one game to its rematch.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use thinnai_core::{Player, Seat, SetUp, check_name};

use super::stored::Stored;
use super::{Board, Denied};
use crate::hex::Phone;
use crate::roster::{Claim, Offer, public};
use crate::{BoardSecret, Code, Invitation, Knock, MAX_RELAYS, PhoneSecret, Players, Poster, RelayUrl};

const MOST_DECLINED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The host waits for claims.
    Inviting,
    /// A guest has yet to find the host's offer.
    Looking,
    /// A guest has no claim, or has lost its seat to another.
    Choosing,
    Claimed,
    /// A guest is approved, and other seats are still free.
    Seated,
    Declined,
    /// Every seat went to others.
    ShutOut,
    Playing,
}

/// A guest who waits for the host's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claimant {
    pub phone: Phone,
    pub players: Players,
}

/// What a host tells a nearby guest whom it has approved.
#[derive(Serialize, Deserialize)]
struct Admission {
    secret: BoardSecret,
    number: u32,
}

impl Board {
    /// A new board, whose `open` seats are for other phones.
    pub fn host(
        secret: BoardSecret,
        key: PhoneSecret,
        phone_id: &str,
        set_up: SetUp,
        open: &[Seat],
        relays: Vec<RelayUrl>,
    ) -> Result<Board, Denied> {
        Board::offering(Stored::new(secret, key, phone_id), set_up, open, relays)
    }

    fn offering(
        mut stored: Stored,
        mut set_up: SetUp,
        open: &[Seat],
        relays: Vec<RelayUrl>,
    ) -> Result<Board, Denied> {
        let count = set_up.players.len();
        if let Some(&seat) = open.iter().find(|seat| seat.index() >= count) {
            return Err(thinnai_core::SetUpError::NoSuchSeat(seat).into());
        }
        let open: Vec<Seat> = Seat::all(count).filter(|seat| open.contains(seat)).collect();
        if open.is_empty() || open.len() == count {
            return Err(Denied::NeedsBothSides);
        }
        for (seat, player) in Seat::all(count).zip(&mut set_up.players) {
            if open.contains(&seat) {
                *player = Player::default();
            } else {
                stored.players.insert(seat, player.clone());
                *player = public(player, &stored.phone_id);
            }
        }
        let has_throws = set_up.rules.info().has_throws();
        let start = Offer::start_of(set_up)?;
        (stored.host, stored.relays) = (Some(stored.key.phone()), relays.clone());
        let mut board = Board::new(stored);
        let dice = has_throws.then(|| board.chain().commitment());
        board.edit().offer =
            Some(Offer { start, open, dice, relays, seated: Vec::new(), declined: Vec::new() });
        board.settle();
        Ok(board)
    }

    /// A guest's side of a board. It writes nothing until it [claims](Board::claim) a seat.
    pub fn join(secret: BoardSecret, key: PhoneSecret, phone_id: &str, invitation: Invitation) -> Board {
        let Invitation { relays, near, .. } = invitation;
        Board::new(Stored { relays, near, ..Stored::new(secret, key, phone_id) })
    }

    /// The same from a nearby host's answer to a knock. None if that cannot be read.
    pub fn admitted(
        key: PhoneSecret,
        phone_id: &str,
        host: Phone,
        answer: &str,
        players: Players,
    ) -> Option<Board> {
        let Admission { secret, number } =
            serde_json::from_slice(&key.cipher_with(host)?.open(host, answer)?).ok()?;
        Some(Board::new(Stored { number, host: Some(host), players, ..Stored::new(secret, key, phone_id) }))
    }

    pub fn code(&self) -> Code {
        self.stored.secret.code
    }

    /// 0, or the number of the rematch.
    pub fn number(&self) -> u32 {
        self.stored.number
    }

    pub fn is_host(&self) -> bool {
        self.stored.host == Some(self.own)
    }

    /// Those that the board was made with, or that its invitation named.
    pub fn relays(&self) -> &[RelayUrl] {
        &self.stored.relays
    }

    /// Those of the link and of the host's offer. Use only the ones that an adult has allowed.
    pub fn suggested_relays(&self) -> Vec<RelayUrl> {
        let mut relays = self.stored.relays.clone();
        for relay in self.offer().into_iter().flat_map(|offer| &offer.relays).take(MAX_RELAYS) {
            if !relays.contains(relay) {
                relays.push(relay.clone());
            }
        }
        relays
    }

    /// The host's address in the invitation's link.
    pub fn near(&self) -> Option<SocketAddr> {
        self.stored.near
    }

    /// The rules, with the host's players and those who are seated so far.
    pub fn set_up(&self) -> Option<&SetUp> {
        self.set_up.as_ref()?.as_ref().ok()
    }

    pub fn free_seats(&self) -> Vec<Seat> {
        self.offer().filter(|_| self.set_up().is_some()).map(Offer::free_seats).unwrap_or_default()
    }

    /// Those who sit at this phone, or have asked to.
    pub fn own_players(&self) -> &Players {
        &self.stored.players
    }

    pub fn stage(&self) -> Stage {
        let Some(offer) = self.offer().filter(|_| self.set_up().is_some()) else { return Stage::Looking };
        match &self.stored.note.claim {
            _ if self.replay.is_some() => Stage::Playing,
            _ if self.is_host() => Stage::Inviting,
            _ if offer.claim_of(self.own).is_some() => Stage::Seated,
            _ if offer.declined.contains(&self.own) => Stage::Declined,
            _ if offer.is_full() => Stage::ShutOut,
            Some(claim) if offer.fits(&claim.players) => Stage::Claimed,
            _ => Stage::Choosing,
        }
    }

    /// Asks for seats, in place of any that were asked for before.
    pub fn claim(&mut self, players: Players) -> Result<(), Denied> {
        self.check_writable()?;
        for player in players.values() {
            check_name(&player.name).map_err(thinnai_core::SetUpError::from)?;
        }
        let may_claim = matches!(self.stage(), Stage::Choosing | Stage::Claimed);
        if !may_claim || !self.offer().is_some_and(|offer| offer.fits(&self.made_public(&players))) {
            return Err(Denied::SeatTaken);
        }
        self.stored.players = players;
        self.write_claim();
        Ok(())
    }

    fn made_public(&self, players: &Players) -> Players {
        players.iter().map(|(&seat, player)| (seat, public(player, &self.stored.phone_id))).collect()
    }

    /// A host who throws first needs a guest's link at once. Any other host must not learn it yet.
    fn write_claim(&mut self) {
        let (Some(offer), Some(set_up)) = (self.offer(), self.set_up()) else { return };
        let first = thinnai_core::Session::new(set_up.clone()).ok().and_then(|session| session.next().seat());
        let host_starts = first.is_some_and(|seat| !offer.open.contains(&seat));
        let chain = offer.dice.map(|_| self.chain());
        let link = chain.filter(|_| host_starts).map(|chain| (0, chain.link(0)));
        let claim = Claim {
            players: self.made_public(&self.stored.players),
            dice: chain.map(|own| own.commitment()),
        };
        let note = self.edit();
        (note.claim, note.link) = (Some(claim), link);
    }

    /// The claims that could be approved, the earliest first.
    pub fn claimants(&self) -> Vec<Claimant> {
        let Some(offer) = self.offer() else { return Vec::new() };
        let mut heard: Vec<_> = self.others.iter().collect();
        heard.sort_by_key(|heard| heard.event.created_at);
        let waiting = heard.into_iter().filter_map(|heard| {
            let (phone, note) = (heard.event.pubkey, &heard.note);
            let claim = note.claim.as_ref().filter(|claim| offer.has_room_for(phone, claim))?;
            (!note.left && !offer.declined.contains(&phone))
                .then(|| Claimant { phone, players: claim.players.clone() })
        });
        waiting.collect()
    }

    /// Whether somebody who wants a seat has a version too new to be understood.
    pub fn has_newer_guest(&self) -> bool {
        !self.stored.newer.is_empty()
    }

    pub fn approve(&mut self, claimant: &Claimant) -> Result<(), Denied> {
        self.check_writable()?;
        if !self.is_host() || !self.claimants().contains(claimant) {
            return Err(Denied::SeatTaken);
        }
        self.seat(claimant.phone);
        self.settle();
        Ok(())
    }

    fn seat(&mut self, phone: Phone) {
        if let Some(claim) = self.note_of(phone).and_then(|note| note.claim.clone()) {
            self.edit_offer(|offer| offer.seated.push((phone, claim)));
        }
    }

    pub fn decline(&mut self, phone: Phone) -> Result<(), Denied> {
        self.check_writable()?;
        self.edit_offer(|offer| {
            offer.declined.insert(0, phone);
            offer.declined.truncate(MOST_DECLINED);
        });
        Ok(())
    }

    fn edit_offer(&mut self, change: impl FnOnce(&mut Offer)) {
        if self.stored.note.offer.as_ref().is_some_and(|offer| !offer.is_full())
            && let Some(offer) = &mut self.edit().offer
        {
            change(offer);
        }
    }

    /// What phones in the room are shown while the invitation is open. It has no code, and no lasting id.
    pub fn poster(&self) -> Option<Poster> {
        let mut set_up = self.set_up().filter(|_| self.stage() == Stage::Inviting)?.clone();
        self.check_writable().ok()?;
        set_up.players.iter_mut().for_each(|player| player.person = None);
        Some(Poster { host: self.own, start: Offer::start_of(set_up).ok()?, free: self.free_seats() })
    }

    pub fn could_admit(&self, knock: &Knock) -> bool {
        knock.host == self.own && self.offer().is_some_and(|offer| offer.fits(&knock.players))
    }

    /// Approves a nearby guest beforehand, and gives the code in a form that only that guest can read.
    pub fn admit(&mut self, knock: &Knock) -> Result<String, Denied> {
        self.check_writable()?;
        let cipher = self.stored.key.cipher_with(knock.phone).filter(|_| self.could_admit(knock));
        let admission = Admission { secret: self.stored.secret.clone(), number: self.stored.number };
        let json = serde_json::to_vec(&admission).expect("it is plain data");
        let answer = cipher.ok_or(Denied::SeatTaken)?.seal(&self.stored.key, &json);
        self.stored.expected.push((knock.phone, knock.players.keys().copied().collect()));
        self.has_changed = true;
        Ok(answer)
    }

    /// Does what needs nobody's word: a claim that was settled beforehand, its approval, and freeing
    /// the seats of a guest who has gone.
    pub(super) fn settle_seats(&mut self) {
        self.set_up = self.offer().map(Offer::set_up);
        if self.trouble().is_some() {
            return;
        }
        if self.is_host() {
            let seated = self.offer().into_iter().flat_map(|offer| &offer.seated).map(|(phone, _)| *phone);
            let gone: Vec<Phone> =
                seated.filter(|&phone| self.note_of(phone).is_some_and(|note| note.left)).collect();
            if !gone.is_empty() {
                self.edit_offer(|offer| offer.seated.retain(|(phone, _)| !gone.contains(phone)));
            }
            while let Some(claimant) = self.claimants().iter().find(|claimant| self.expects(claimant)) {
                self.seat(claimant.phone);
            }
            self.set_up = self.offer().map(Offer::set_up);
        } else if self.stage() == Stage::Choosing && self.stored.note.claim.is_none() {
            // If those seats have gone, the guest is left to choose.
            let _ = self.claim(self.stored.players.clone());
        }
    }

    fn expects(&self, Claimant { phone, players }: &Claimant) -> bool {
        self.stored.expected.contains(&(*phone, players.keys().copied().collect()))
    }

    /// Asks for a rematch, and gives its board. It has the same code and players, and fresh dice.
    pub fn rematch(&mut self) -> Result<Board, Denied> {
        self.check_writable()?;
        let replay = self.replay.as_ref().filter(|_| self.is_over()).ok_or(Denied::NotBegun)?;
        let (set_up, count) = (replay.session().set_up(), replay.session().set_up().players.len() as u8);
        let shift = u8::from(set_up.rules.first().is_none());
        let moved = |seat: Seat| Seat((seat.0 + count - shift) % count);
        let seats_of = |member: usize| {
            let seats: thinnai_core::Seats = replay.members[member].seats.iter().map(moved).collect();
            seats.iter().collect::<Vec<_>>()
        };
        let Stored { secret, key, phone_id, host, relays, near, number, .. } = self.stored.clone();
        let mut stored =
            Stored { host, relays, near, number: number + 1, ..Stored::new(secret, key, &phone_id) };
        let set_up = set_up.for_rematch(true);
        let next = if self.is_host() {
            stored.expected = (1..replay.members.len())
                .map(|guest| (replay.members[guest].phone, seats_of(guest)))
                .collect();
            let open: Vec<Seat> = stored.expected.iter().flat_map(|(_, seats)| seats.clone()).collect();
            Board::offering(stored, set_up, &open, self.suggested_relays())?
        } else {
            let sitter = |seat: Seat| (seat, set_up.players[seat.index()].clone());
            stored.players = seats_of(replay.own).into_iter().map(sitter).collect();
            Board::new(stored)
        };
        if !self.stored.note.wants_rematch {
            self.edit().wants_rematch = true;
        }
        Ok(next)
    }

    pub fn wants_rematch(&self) -> bool {
        self.stored.note.wants_rematch
    }

    /// Somebody at another phone who has asked for a rematch.
    pub fn rematch_asker(&self) -> Option<Seat> {
        let asks =
            |phone: &Phone| *phone != self.own && self.note_of(*phone).is_some_and(|note| note.wants_rematch);
        self.speaker_of(self.players_phones().into_iter().find(asks)?)
    }
}
