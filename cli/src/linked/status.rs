//! How a linked game stands, in words.

use thinnai_core::{Driver, Next, Session};
use thinnai_link::{Board, Decision, Happening, Question, Reaction, Route, Stage};

use crate::{draw, terminal};

fn wish(decision: Decision) -> &'static str {
    match decision {
        Decision::TakeBack => "to take back a move",
        Decision::Draw => "a draw",
        Decision::Count => "to stop and count",
        Decision::PlayOn => "to play on for second place",
        Decision::Resign => "to resign",
    }
}

pub fn happening(session: &Session, happening: Happening) -> String {
    match happening {
        Happening::TookBack => "A move was taken back.".into(),
        Happening::Declined(seat, decision) => {
            format!("{} does not want {}.", draw::who(session, seat), wish(decision))
        }
        Happening::Reacted(seat, reaction) => {
            let words = match reaction {
                Reaction::WellPlayed => "Well played!",
                Reaction::OhNo => "Oh no!",
                Reaction::HaHa => "Ha ha!",
                Reaction::OneMoment => "One moment.",
                Reaction::GoodGame => "Good game!",
            };
            format!("{}: {words}", draw::who(session, seat))
        }
    }
}

/// The board, and what is awaited from whom.
pub fn table(board: &Board) -> String {
    let Some(game) = board.game() else { return seating(board) };
    let session = game.session();
    let question =
        |Question { asker, decision, .. }| format!("{} wants {}.", draw::who(session, asker), wish(decision));
    let awaited = match (board.question_here(), board.questions().first(), session.next()) {
        (Some(asked), ..) => format!("{} Say `yes` or `no`.", question(asked)),
        (_, Some(&open), _) => format!("{} Waiting for the others.", question(open)),
        (.., Next::Choose(seat) | Next::Throw(seat)) if game.driver(seat) == Driver::Remote => {
            format!("Waiting for {}.", draw::who(session, seat))
        }
        (.., Next::Throw(seat)) => format!("{} to throw. Say `throw`.", draw::who(session, seat)),
        _ => draw::status(session),
    };
    let rematch =
        board.rematch_asker().map(|seat| format!("\n{} wants a `rematch`.", draw::who(session, seat)));
    format!("\n{}\n{awaited}{}", draw::board(session), rematch.unwrap_or_default())
}

fn seating(board: &Board) -> String {
    let free: Vec<String> = board.free_seats().iter().map(ToString::to_string).collect();
    let own: Vec<String> = board.own_players().keys().map(ToString::to_string).collect();
    match board.stage() {
        Stage::Inviting if board.number() == 0 => {
            format!("The code is {}\nWaiting for somebody to take seat {}.", board.code(), free.join(" and "))
        }
        Stage::Claimed => format!("Asked for seat {}. Waiting for the host.", own.join(" and ")),
        Stage::Inviting | Stage::Seated => format!("Waiting for seat {}.", free.join(" and ")),
        _ => "Waiting for the host.".into(),
    }
}

/// Why nothing gets through, while that is so.
pub fn blockage(route: &Route) -> Option<String> {
    match route {
        Route::Closed(Some((relay, complaint))) => Some(terminal::plain(&format!("{relay} {complaint}"))),
        _ => None,
    }
}
