//! The games, options and values of the first release. A save that keeps to them is written in format 1,
//! and the deprecated entry points offer no others. Whatever is not listed is new, so **never add to this**.

use crate::{Family, GameInfo, Values, all_games};

/// Its games open the catalogue.
pub(crate) fn games() -> &'static [GameInfo] {
    &all_games()[..16]
}

pub(crate) fn has_game(game: &GameInfo) -> bool {
    games().contains(game)
}

fn keys(game: &GameInfo) -> &'static str {
    match game.family() {
        _ if !has_game(game) => "",
        Family::Sowing => "pits seeds direction relay capture pasu pasu-to again end quiet rounds first",
        Family::Hunt => "goats captures repeat quiet",
        Family::Mills => "flying blocked quiet first",
        Family::Soldiers => "backward revive chain forced quiet first",
        Family::Thayam => "players teams pawns safe dice enter cut-again first",
        Family::ChowkaBara { .. } => "players teams pawns safe triple gatti first",
        Family::Pagade | Family::Chausar => "players teams first",
        Family::Birds => "track dogam first",
        _ => "",
    }
}

fn words(key: &str) -> &'static str {
    match key {
        "direction" => "anticlockwise clockwise",
        "relay" => "next last none",
        "capture" => "beyond both",
        "pasu" => "4 6 off",
        "pasu-to" => "owner sower",
        "again" => "off once always",
        "end" => "mover-empty either-empty",
        "repeat" => "draw limit",
        "blocked" => "loses draws",
        "backward" => "captures none all",
        "safe" => "homes inner-corners all-corners",
        "dice" => "long cowries",
        "enter" => "1 1-or-5",
        "triple" => "keep void call",
        "track" => "head-on parallel",
        _ => "off on",
    }
}

const MOST_SEEDS: u32 = 12;

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub(crate) fn has_option(game: &GameInfo, key: &str) -> bool {
    lists(keys(game), key)
}

/// Those of an option's values that it had, if the game had the option.
pub(crate) fn narrow(game: &GameInfo, key: &str, mut values: Values) -> Option<Values> {
    if !has_option(game, key) {
        return None;
    }
    match &mut values {
        Values::Words(all) => all.retain(|word| lists(words(key), word)),
        Values::Range { max, .. } if key == "seeds" => *max = MOST_SEEDS,
        Values::Range { .. } => {}
    }
    Some(values)
}
