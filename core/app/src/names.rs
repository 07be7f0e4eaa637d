//! What games, options, levels and endings are called.

use thinnai_core::{EndReason, GameInfo, Kind, Level, Player, Seat, Session};
use thinnai_table::{player_name, winners_line, winning_side_line};

use crate::prelude::*;
use crate::store::Summary;

pub fn game(words: Words, id: &str) -> String {
    say!(words, &format!("game-{id}"))
}

pub fn other_names(words: Words, id: &str) -> String {
    say!(words, &format!("also-{id}"))
}

pub fn kind(words: Words, kind: Kind) -> String {
    say!(words, &format!("kind-{kind}"))
}

pub fn level(words: Words, level: Level) -> String {
    say!(words, &format!("level-{level}"))
}

pub fn ending(words: Words, ending: EndReason) -> String {
    say!(words, &format!("ending-{ending}"))
}

/// A key may mean something else in one game or kind of game, which then has a message of its own.
fn about_option(words: Words, game: &GameInfo, start: &str, key: &str) -> Option<String> {
    let ids =
        [format!("{start}{key}-{}", game.id), format!("{start}{key}-{}", game.kind), format!("{start}{key}")];
    ids.into_iter().find(|id| words.has(id)).map(|id| say!(words, &id))
}

pub fn option(words: Words, game: &GameInfo, key: &str) -> String {
    about_option(words, game, "option-", key).unwrap_or_else(|| say!(words, &format!("option-{key}")))
}

pub fn option_help(words: Words, game: &GameInfo, key: &str) -> Option<String> {
    about_option(words, game, "help-", key)
}

/// Whether a number stands for something else, as 99 rounds does for playing to the end.
pub fn has_own_name(words: Words, key: &str, number: u32) -> bool {
    words.has(&format!("value-{key}-{number}"))
}

pub fn value(words: Words, key: &str, value: &str) -> String {
    match value {
        "on" => say!(words, msg::VALUE_ON),
        "off" => say!(words, msg::VALUE_OFF),
        _ if value.parse().is_ok_and(|number| !has_own_name(words, key, number)) => words.number(value),
        _ => say!(words, &format!("value-{key}-{value}")),
    }
}

/// What a seat plays as, where the sides differ.
pub fn side(words: Words, game: &GameInfo, seat: Seat) -> Option<String> {
    game.sides_differ()
        .then(|| if seat == Seat(0) { say!(words, msg::SIDE_GOATS) } else { say!(words, msg::SIDE_TIGERS) })
}

/// Whoever sits in a seat.
pub fn seated(words: Words, session: &Session, seat: Seat) -> String {
    player_name(words, &session.set_up().players[seat.index()], seat)
}

fn sitter(words: Words, game: &Summary, seat: Seat) -> String {
    let own = game.seats.get(seat.index()).cloned().unwrap_or_default();
    player_name(words, &Player { computer: own.computer, ..Player::named(own.name) }, seat)
}

pub fn sitters(words: Words, game: &Summary) -> String {
    Seat::all(game.seats.len()).map(|seat| sitter(words, game, seat)).collect::<Vec<_>>().join(" · ")
}

/// Who won, in a line.
pub fn winners(words: Words, game: &Summary) -> String {
    let winners = game.finish.as_ref().map_or(&[][..], |finish| &finish.winners);
    let side_of = |seat: &Seat| game.seats.get(seat.index()).map(|sitter| sitter.side);
    let names = winners.iter().map(|&seat| sitter(words, game, seat));
    if winners.iter().all(|seat| side_of(seat) == side_of(&winners[0])) {
        winning_side_line(words, names)
    } else {
        winners_line(words, names)
    }
}
