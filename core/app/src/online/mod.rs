//! Games across phones: inviting, joining, and keeping the boards in step.

mod background;
mod consent;
mod home;
mod join;
mod lobby;
mod picker;
mod relays;
mod service;
mod settings;
mod sockets;
mod starting;
pub mod status;

pub use consent::Consent;
pub use home::{at_home, join_door, linked_games};
pub use join::{Join, received};
pub use lobby::Lobby;
pub use relays::OnlineSettings;
pub use service::Service;
pub use settings::DOCUMENTS;
pub use starting::Starting;
use thinnai_core::Uuid;
use thinnai_link::PhoneSecret;
use thinnai_table::icons::Icon;

use crate::prelude::*;

pub const PHONES: Icon = Icon(
    "M4 5H9Q10 5 10 6V18Q10 19 9 19H4Q3 19 3 18V6Q3 5 4 5ZM15 5H20Q21 5 21 6V18Q21 19 20 19H15Q14 19 14 18V6Q14 5 15 5ZM6.4 16H6.6M17.4 16H17.6",
);

fn new_key(cx: &Context) -> PhoneSecret {
    let random = [(); 4].map(|()| cx.random().to_le_bytes());
    PhoneSecret::from_random(std::array::from_fn(|index| random[index / 8][index % 8]))
}

/// Opens a board's table, or its invitation if it has not begun.
pub fn open(cx: &mut Context, id: Uuid) {
    if cx.links.board(id).is_some_and(|board| board.game().is_none()) {
        cx.go_home();
        cx.go(Route::Lobby(id));
    } else {
        cx.play_game(id, Opening::Resumed);
    }
}

/// Asks for a rematch, or goes to the one that has been asked for.
pub fn rematch(cx: &mut Context, id: Uuid) {
    let Some(Ok(next)) = cx.change_board(id, |board| board.rematch()) else { return };
    let id = next.id();
    if !cx.links.boards.contains_key(&id) && cx.library.summary(id).is_none() {
        cx.storage.write(&crate::store::boards::path_of(id), next.to_json());
        cx.add_board(next);
    }
    open(cx, id);
}

/// For Check this phone: asks each relay whether it is there, if online play is on.
pub fn probe_relays(cx: &mut Context) {
    if cx.read::<settings::Online>().is_on {
        cx.links.is_due |= cx.links.network.probe(settings::own_relays(cx.snapshot()));
    }
}

/// Ends the probe. How many relays answered and how many there are, unless online play is off.
pub fn relays_that_answered(cx: &mut Context) -> Option<(usize, usize)> {
    let counts = (cx.links.network.probe_answers(), settings::own_relays(cx.snapshot()).len());
    cx.links.is_due |= cx.links.network.probe(Vec::new());
    cx.read::<settings::Online>().is_on.then_some(counts)
}
