//! One game on several phones. `docs/reference/link.md` gives the protocol.
//!
//! A [`Board`] is one phone's side of a linked game: it takes commands and other phones' [`Event`]s, and
//! seals one encrypted note of its own. A [`Network`] carries events through relays and across the room.
//! Neither has a clock, a thread or a socket.
//!
//! The protocol and the stored form of a board are promised. These items are only for sibling crates.

mod board;
mod code;
mod dice;
mod event;
mod hex;
mod invitation;
mod keys;
mod net;
mod note;
mod relay_url;
mod replay;
mod roster;

#[doc(hidden)]
pub use {
    board::{Board, Claimant, Denied, Happening, Question, Stage, Trouble},
    code::{Code, CodeError},
    event::Event,
    hex::Hex32,
    invitation::Invitation,
    keys::{BoardSecret, PhoneSecret},
    net::{
        Arrival, Complaint, FIRST_ACCEPTED, Feed, Knock, NEARBY_PORT, Network, News, Order, Poster, Room,
        Route,
    },
    note::{Decision, Reaction},
    relay_url::{BadRelay, MAX_RELAYS, RelayUrl},
    replay::{Fault, Fork},
    roster::{FAR_PREFIX, Players},
};
