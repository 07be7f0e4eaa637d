//! Whether this phone may use the network, and which relays.

use serde::{Deserialize, Serialize};
use thinnai_link::{Board, RelayUrl};

use crate::prelude::*;

pub const DOCUMENTS: &[BackedUp] = &[BackedUp::of::<Online>()];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Online {
    pub is_on: bool,
    /// An adult's own list, in place of the publisher's.
    pub(super) relays: Option<Vec<RelayUrl>>,
    /// Those of other people's invitations that an adult has allowed.
    pub(super) allowed: Vec<RelayUrl>,
    /// Random, and never sent. It makes lasting ids for players who have no profile.
    pub(super) phone_id: String,
}

impl Document for Online {
    const NAME: &'static str = "online";

    /// No file switches online play on or adds a relay: only an adult at this phone does.
    fn merge(&mut self, restored: Self) {
        if self.phone_id.is_empty() {
            self.phone_id = restored.phone_id;
        }
    }
}

/// This phone's own list. A window's list that cannot be read leaves none, and never the public ones.
pub fn own_relays(state: Snapshot) -> Vec<RelayUrl> {
    match &state.facts().relays {
        Some(listed) => RelayUrl::list(listed).unwrap_or_default(),
        None => state.read::<Online>().relays.clone().unwrap_or_else(RelayUrl::defaults),
    }
}

pub fn unfamiliar(state: Snapshot, relays: &[RelayUrl]) -> Vec<RelayUrl> {
    let (own, online) = (own_relays(state), state.read::<Online>());
    relays.iter().filter(|relay| !own.contains(relay) && !online.allowed.contains(relay)).cloned().collect()
}

/// The phone's own, and those of the board's that have been allowed.
pub fn relays_for(state: Snapshot, board: &Board) -> Vec<RelayUrl> {
    let (mut relays, online) = (own_relays(state), state.read::<Online>());
    let mut more = board.suggested_relays();
    more.retain(|relay| online.allowed.contains(relay) && !relays.contains(relay));
    relays.extend(more);
    relays
}

/// The host's relays, if this phone uses none of them.
pub fn missed_relays(state: Snapshot, board: &Board) -> Vec<RelayUrl> {
    let suggested = board.suggested_relays();
    let missed = unfamiliar(state, &suggested);
    if missed.len() == suggested.len() && !board.is_host() { missed } else { Vec::new() }
}
