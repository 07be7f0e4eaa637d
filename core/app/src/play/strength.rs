//! How well the computer plays, and the level that follows a player.

use thinnai_computer::{Strength, Verdict};
use thinnai_core::{Level, Player, Seat, Session};

use crate::prelude::*;
use crate::store::{Sitter, Summary};

/// How well the computer should play a seat. The following level is worked out from the saved games of
/// the first person that it plays against, so it needs no record of its own.
pub fn of_seat(state: Snapshot, session: &Session, seat: Seat) -> Strength {
    let (players, game) = (&session.set_up().players, session.set_up().rules.info());
    let computer = &players[seat.index()];
    let is_rival = |other: &Seat| {
        players[other.index()].computer.is_none() && !session.live().side(seat).contains(*other)
    };
    let (Some(rival), true) = (Seat::all(players.len()).find(is_rival), computer.adaptive) else {
        return computer.computer.unwrap_or(Level::Normal).into();
    };
    // Playing the goats and playing the tigers are different skills.
    let role = game.sides_differ().then_some(rival);
    let earlier = state.games().into_iter().rev().filter(|earlier| earlier.game == game.id);
    Strength::following(earlier.filter_map(|earlier| verdict(earlier, &players[rival.index()], role)))
}

/// How a finished game against the following level went for a person.
fn verdict(game: &Summary, person: &Player, role: Option<Seat>) -> Option<Verdict> {
    let is_them = |sitter: &Sitter| {
        let is_same =
            sitter.person == person.person && (person.person.is_some() || sitter.name == person.name);
        sitter.computer.is_none() && is_same
    };
    let (seat, own) = Seat::all(game.seats.len()).zip(&game.seats).find(|(_, sitter)| is_them(sitter))?;
    let was_followed =
        game.seats.iter().any(|other| other.adaptive && !other.took_over && other.side != own.side);
    if !was_followed || own.took_over || role.is_some_and(|role| role != seat) {
        return None;
    }
    Some(match &game.finish.as_ref()?.winners[..] {
        [] => Verdict::Drew,
        winners if winners.contains(&seat) => Verdict::Won,
        _ => Verdict::Lost,
    })
}
