//! Every board in plain ASCII, with the names that actions use.

mod lattice;
mod race;
mod sowing;
mod story;

pub use story::story;
use thinnai_core::{EndReason, LiveGame, Next, Player, Seat, Session};

use crate::terminal;

/// The board, then a line for each seat.
pub fn board(session: &Session) -> String {
    let Picture { board, seats } = match session.live() {
        LiveGame::Sowing(game) => sowing::picture(game),
        LiveGame::Hunt(game) => lattice::hunt(game),
        LiveGame::Mills(game) => lattice::mills(game),
        LiveGame::Soldiers(game) => lattice::soldiers(game),
        LiveGame::SquareRace(game) => race::square(game),
        LiveGame::CrossRace(game) => race::cross(game),
        LiveGame::Birds(game) => race::birds(game),
        LiveGame::ThreeInARow(game) => lattice::three_in_a_row(game),
        LiveGame::Ladders(game) => race::ladders(game),
        other => Picture { board: vec![other.position_text()], seats: Vec::new() },
    };
    let board = board.iter().map(|line| format!("  {line}").trim_end().to_owned());
    let seats =
        Seat::all(seats.len()).zip(seats).map(|(seat, about)| format!("  {}: {about}", who(session, seat)));
    let places: Vec<_> = session.places().into_iter().map(|seat| who(session, seat)).collect();
    let places = (!places.is_empty()).then(|| format!("  In order of finishing: {}", places.join(", ")));
    board.chain([String::new()]).chain(seats).chain(places).map(|line| line + "\n").collect()
}

struct Picture {
    board: Vec<String>,
    /// What to say of each seat.
    seats: Vec<String>,
}

/// Whose turn it is and what they may do, or how the game ended.
pub fn status(session: &Session) -> String {
    let with_legal = |lead: String| format!("{lead}\n{}", terminal::wrapped("  ", session.legal()));
    match session.next() {
        Next::Choose(seat) => with_legal(format!("{} to play:", mover(session, seat))),
        Next::Throw(seat) => {
            with_legal(format!("{} to throw. Say `throw`, or what real dice gave:", mover(session, seat)))
        }
        Next::Over(outcome) => {
            let winners: Vec<_> = outcome.winners.iter().map(|seat| who(session, seat)).collect();
            let verdict = match &winners[..] {
                [] => "It is a draw".to_owned(),
                [winner] => format!("{winner} wins"),
                winners => format!("{} win", winners.join(" and ")),
            };
            format!(
                "Game over: {}. {verdict}.",
                ending(session.end_reason().unwrap_or(outcome.reason.into()))
            )
        }
    }
}

/// A seat, with everybody in it.
pub fn who(session: &Session, seat: Seat) -> String {
    named(seat, [&session.set_up().players[seat.index()]].into_iter().chain(session.sharers(seat)))
}

/// A seat, with the one whose turn it is.
pub fn mover(session: &Session, seat: Seat) -> String {
    named(seat, [session.player_at_turn(seat)])
}

fn named<'a>(seat: Seat, players: impl IntoIterator<Item = &'a Player>) -> String {
    let name = |player: &Player| match player.computer {
        Some(level) => Some(format!("computer, {level}")),
        None => (!player.name.is_empty()).then(|| terminal::plain(&player.name)),
    };
    let names: Vec<_> = players.into_iter().filter_map(name).collect();
    if names.is_empty() { format!("Seat {seat}") } else { format!("Seat {seat} ({})", names.join(", ")) }
}

fn ending(reason: EndReason) -> &'static str {
    match reason {
        EndReason::RowEmpty => "a row is empty",
        EndReason::OutOfSeeds => "a seat cannot fill one pit",
        EndReason::GoatsTaken => "the tigers have taken enough goats",
        EndReason::TwoPieces => "a seat is down to two pieces",
        EndReason::AllTaken => "a seat has no soldiers left",
        EndReason::Blocked => "the seat to move is blocked",
        EndReason::Repetition => "the same position came up three times",
        EndReason::Quiet => "too many turns went by with nothing taken",
        EndReason::AllFinished => "every pawn of one side is home",
        EndReason::BothDone => "no bird can move",
        EndReason::Resigned => "a seat resigned",
        EndReason::AgreedDraw => "the players agreed to stop",
        EndReason::Counted => "the players stopped and counted",
        EndReason::ThreeInARow => "three in a row",
        EndReason::FullBoard => "the board is full",
        EndReason::GoalReached => "enough pawns of one side are home",
        EndReason::LastSquare => "a pawn is on the last square",
        other => other.id(),
    }
}
