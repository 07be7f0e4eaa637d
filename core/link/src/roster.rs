//! Who sits where: the host's offer, the guests' claims, and the roster that they come to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_core::{Player, Save, SaveError, Seat, Session, SetUp, Uuid, check_name};

use crate::RelayUrl;
use crate::hex::{Hex32, Phone, sha256};

pub type Players = BTreeMap<Seat, Player>;

/// Begins the `person` of a player on another phone. Their lasting id follows.
pub const FAR_PREFIX: &str = "far:";

const LONGEST_ID: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// The save of the game before its first action, so that rules are told as everywhere else.
    pub start: String,
    /// The seats that are for other phones.
    pub open: Vec<Seat>,
    /// The host's commitment, in a game with throws.
    pub dice: Option<Hex32>,
    pub relays: Vec<RelayUrl>,
    /// The approved claims. Once they fill every open seat, they never change.
    pub seated: Vec<(Phone, Claim)>,
    pub declined: Vec<Phone>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub players: Players,
    pub dice: Option<Hex32>,
}

impl Offer {
    pub fn start_of(set_up: SetUp) -> Result<String, thinnai_core::SetUpError> {
        let session = Session::new(SetUp { seed: 0, table_calls: false, ..set_up })?;
        Ok(Save { id: Uuid::nil(), created: 0, updated: 0, session }.to_json())
    }

    /// The game with the host's players and those seated so far, or why the offer makes no sense.
    pub fn set_up(&self) -> Result<SetUp, SaveError> {
        let mut set_up = read_start(&self.start)?;
        let mut unseated = Offer { seated: Vec::new(), ..self.clone() };
        let mut is_sound = self.open.is_sorted_by(|a, b| a < b)
            && (1..set_up.players.len()).contains(&self.open.len())
            && self.open.iter().all(|seat| seat.index() < set_up.players.len())
            && self.dice.is_some() == set_up.rules.info().has_throws();
        for (phone, claim) in &self.seated {
            is_sound &= unseated.has_room_for(*phone, claim);
            unseated.seated.push((*phone, claim.clone()));
        }
        if !is_sound {
            return Err(SaveError::Damaged("its seats do not add up".into()));
        }
        for (seat, player) in self.seated.iter().flat_map(|(_, claim)| &claim.players) {
            set_up.players[seat.index()] = player.clone();
        }
        Ok(set_up)
    }

    pub fn free_seats(&self) -> Vec<Seat> {
        let is_taken = |seat: &Seat| self.seated.iter().any(|(_, claim)| claim.players.contains_key(seat));
        self.open.iter().copied().filter(|seat| !is_taken(seat)).collect()
    }

    pub fn is_full(&self) -> bool {
        self.free_seats().is_empty()
    }

    pub fn claim_of(&self, phone: Phone) -> Option<&Claim> {
        self.seated.iter().find(|(seated, _)| *seated == phone).map(|(_, claim)| claim)
    }

    pub fn has_room_for(&self, phone: Phone, claim: &Claim) -> bool {
        self.claim_of(phone).is_none()
            && claim.dice.is_some() == self.dice.is_some()
            && self.fits(&claim.players)
    }

    /// Whether these are people, for seats that are free.
    pub fn fits(&self, players: &Players) -> bool {
        let free = self.free_seats();
        let fits = |(seat, player): (&Seat, &Player)| {
            free.contains(seat)
                && player.computer.is_none()
                && check_name(&player.name).is_ok()
                && player.person.as_ref().is_none_or(|id| id.len() <= LONGEST_ID)
        };
        !players.is_empty() && players.iter().all(fits)
    }

    pub fn extends(&self, earlier: &Offer) -> bool {
        (&self.start, &self.open, self.dice) == (&earlier.start, &earlier.open, earlier.dice)
            && (!earlier.is_full() || self.seated == earlier.seated)
    }

    /// What the log's hash starts from, so that phones which were told different things find out.
    pub fn hash(&self) -> Hex32 {
        let mut parts: Vec<Vec<u8>> = vec![self.start.clone().into(), self.dice.unwrap_or_default().0.into()];
        for (phone, claim) in &self.seated {
            parts.extend([phone.0.into(), claim.dice.unwrap_or_default().0.into()]);
            parts.push(claim.players.keys().map(|seat| seat.0).collect());
        }
        sha256(&parts.iter().map(Vec::as_slice).collect::<Vec<_>>())
    }
}

/// Only the set-up counts: table calls stay off, whatever the host wrote.
pub fn read_start(start: &str) -> Result<SetUp, SaveError> {
    Ok(SetUp { table_calls: false, ..Save::open(start.as_bytes())?.session.set_up().clone() })
}

/// A player as other phones are told of them. A guest with no profile gets an id that lasts for as long
/// as the same name is used on the same phone.
pub fn public(player: &Player, phone_id: &str) -> Player {
    let guest_id = || sha256(&[phone_id.as_bytes(), player.name.trim().as_bytes()]).short();
    let own_id = player.person.clone().filter(|id| id.len() <= LONGEST_ID);
    let person = player.computer.is_none().then(|| own_id.unwrap_or_else(guest_id));
    Player { person, sow_for_me: false, count_aloud: false, ..player.clone() }
}

/// A player on another phone, as this one keeps them.
pub fn far(player: &Player) -> Player {
    let id = || format!("{FAR_PREFIX}{}", player.person.as_deref().unwrap_or_default());
    let person = player.computer.is_none().then(id);
    Player { person, sow_for_me: false, count_aloud: false, ..player.clone() }
}
