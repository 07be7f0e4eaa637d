//! As much of a save as lists and statistics need.

use serde::{Deserialize, Serialize};
use thinnai_core::{Ending, Level, Player, Save, Seat, Uuid};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: Uuid,
    pub game: String,
    pub updated: u64,
    pub actions: usize,
    /// By seat, and after those anybody who shares a seat, on that seat's side.
    pub seats: Vec<Sitter>,
    /// The result that counts, even while the others play on for places.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finish: Option<Finish>,
    /// Somebody took a hint or took a move back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitter {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    /// The computer's level followed the player.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub adaptive: bool,
    /// The lowest seat on the same side.
    pub side: u8,
    /// Somebody else sat here for part of the game, or the result is [not theirs](thinnai_core::Session::credited)
    /// for another reason.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub took_over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// By their places in [`Summary::seats`].
    pub winners: Vec<Seat>,
    pub reason: Ending,
}

impl Summary {
    pub fn of(save: &Save) -> Summary {
        let session = &save.session;
        let (players, outcome) = (&session.set_up().players, session.standing_result());
        let own = Seat::all(players.len())
            .map(|seat| (seat, session.credited(seat).unwrap_or(&players[seat.index()])));
        let sharing = Seat::all(players.len())
            .flat_map(|seat| session.sharers(seat).iter().map(move |other| (seat, other)));
        let everybody: Vec<(Seat, &Player)> = own.chain(sharing).collect();
        let finish = outcome.map(|end| {
            let has_won = |place: &Seat| end.winners.contains(everybody[place.index()].0);
            Finish { winners: Seat::all(everybody.len()).filter(has_won).collect(), reason: end.reason }
        });
        let seats = everybody.iter().map(|&(seat, player)| Sitter {
            name: player.name.clone(),
            person: player.person.clone(),
            computer: player.computer,
            adaptive: player.adaptive,
            side: session.live().side(seat).iter().next().unwrap_or(seat).0,
            took_over: if outcome.is_some() {
                session.credited(seat).is_none()
            } else {
                session.has_changed_hands(seat)
            },
        });
        Summary {
            id: save.id,
            game: session.set_up().rules.game().to_owned(),
            updated: save.updated,
            actions: session.cursor(),
            seats: seats.collect(),
            finish,
            helped: session.was_helped(),
        }
    }
}
