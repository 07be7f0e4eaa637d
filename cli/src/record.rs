//! A game's record as people write it: `1. d6 f4 2. g1xb6`.

use thinnai_core::{Family, Next, Session};

/// The word for playing on after a win.
pub const PLAY_ON: &str = "play-on";

/// What a line says, in lower case, without move numbers, comments, punctuation or a closing score.
pub fn words(line: &str) -> Vec<String> {
    let line =
        line.to_lowercase().replace(['\u{2010}', '\u{2011}', '\u{2013}', '\u{2212}'], "-").replace('×', "x");
    let mut text = String::new();
    for (place, part) in line.split('{').enumerate() {
        let outside = if place == 0 { part } else { part.split_once('}').map_or("", |(_, after)| after) };
        text.extend([outside, " "]);
    }
    let text = text.split('#').next().unwrap_or_default();
    let words =
        text.split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | ';' | '|')).map(bare);
    words
        .filter(|word| !matches!(*word, "" | "1-0" | "0-1" | "1/2-1/2" | "½-½" | "*"))
        .map(str::to_owned)
        .collect()
}

/// A word without the move number before it or the remarks after it. A lone `?` asks for help.
fn bare(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks = ['.', ')', '…'];
    let word = if after_digits.starts_with(marks) { after_digits.trim_start_matches(marks) } else { word };
    if word == "?" { word } else { word.trim_end_matches(['!', '?', '.']) }
}

/// The actions that a word stands for: `g1xb6` is a move and its removal, and `c4xc6xe6` is two jumps.
pub fn actions(family: Family, word: &str) -> Vec<String> {
    let parts: Vec<&str> = word.split('x').collect();
    match (family, &parts[..]) {
        (Family::Mills, [made, removed]) if !made.is_empty() => {
            vec![(*made).to_owned(), format!("x{removed}")]
        }
        (Family::Soldiers, [_, _, _, ..]) => parts.windows(2).map(|jump| jump.join("x")).collect(),
        _ => vec![word.to_owned()],
    }
}

/// The actions played, one numbered line for each round of the table. `thinnai play` reads it back.
pub fn write(session: &Session) -> Vec<String> {
    let (seats, is_mills) = (session.live().seats(), session.set_up().rules.info().family() == Family::Mills);
    let first = session.mover_of(0).seat().unwrap_or_default().index();
    let place = |mover: Next| (mover.seat().unwrap_or_default().index() + seats - first) % seats;
    let mut rounds: Vec<Vec<String>> = Vec::new();
    let mut last_place = seats;
    for (index, action) in session.actions().iter().enumerate() {
        let place = place(session.mover_of(index));
        match rounds.last_mut() {
            Some(turns) if place > last_place => turns.push(String::new()),
            Some(_) if place == last_place => {}
            _ => rounds.push(vec![String::new()]),
        }
        last_place = place;
        let Some(turn) = rounds.last_mut().and_then(|turns| turns.last_mut()) else { continue };
        turn.extend([if turn.is_empty() || is_mills { "" } else { " " }, action]);
        if session.played_on() == Some(index + 1) {
            turn.extend([" ", PLAY_ON]);
        }
    }
    let line = |(number, turns): (usize, Vec<String>)| {
        let between = if turns.iter().any(|turn| turn.contains(' ')) { ", " } else { " " };
        format!("{number}. {}", turns.join(between))
    };
    (1..).zip(rounds).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_moves_are_left_of_a_line() {
        assert_eq!(
            words("1. D6 f4!? 2.g1×b6, {a mill} 2... d2–d3; 3) a1 1-0 # won"),
            ["d6", "f4", "g1xb6", "d2-d3", "a1"]
        );
        assert_eq!(words("1. 12 1x10 2. 7"), ["12", "1x10", "7"]);
        assert_eq!((words("?"), words("12.")), (vec!["?".to_owned()], vec![]));
    }

    #[test]
    fn an_x_joins_actions_only_where_the_game_writes_them_so() {
        assert_eq!(actions(Family::Mills, "d2-d3xb6"), ["d2-d3", "xb6"]);
        assert_eq!(actions(Family::Mills, "xb6"), ["xb6"]);
        assert_eq!(actions(Family::Soldiers, "c4xc6xe6"), ["c4xc6", "c6xe6"]);
        assert_eq!(actions(Family::Soldiers, "c4xc6"), ["c4xc6"]);
    }
}
