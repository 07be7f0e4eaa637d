//! Games and counts made by other programs: see `tests/vectors/README.md`.

use serde::Deserialize;
use thinnai_core::{RuleSet, with_live_game};

#[derive(Deserialize)]
struct Played {
    #[serde(flatten, with = "thinnai_core::any_rules")]
    rules: RuleSet,
    actions: String,
    choices: String,
    score: Vec<u32>,
    winners: Vec<u8>,
}

#[derive(Deserialize)]
struct Counted {
    #[serde(flatten)]
    rules: RuleSet,
    counts: Vec<u64>,
}

#[test]
fn whole_games_from_a_separate_implementation_go_the_same_way() {
    replay(include_str!("../../../tests/vectors/games.jsonl"));
}

#[test]
fn so_do_games_under_more_families_rules() {
    replay(include_str!("../../../tests/vectors/more-games.jsonl"));
}

fn replay(games: &str) {
    for (line, text) in (1..).zip(games.lines()) {
        let played: Played = serde_json::from_str(text).unwrap();
        let mut game = played.rules.begin();
        for (action, choices) in played.actions.split(' ').zip(played.choices.split(' ')) {
            let context = || format!("line {line}, {}: {action} at {}", played.rules, game.position_text());
            assert_eq!(game.legal().len().to_string(), choices, "{} {:?}", context(), game.legal());
            assert!(game.legal().iter().any(|legal| legal == action), "{}", context());
            game.play(action).unwrap();
        }
        let outcome = game.next().outcome().unwrap_or_else(|| panic!("line {line} has not ended"));
        assert_eq!(
            outcome.winners.iter().map(|seat| seat.0).collect::<Vec<_>>(),
            played.winners,
            "line {line}"
        );
        assert_eq!(game.score(), played.score, "line {line}");
    }
}

fn check_counts(wanted: impl Fn(u64) -> bool) {
    for text in include_str!("../../../tests/vectors/perft.jsonl").lines() {
        let Counted { rules, counts } = serde_json::from_str(text).unwrap();
        for (depth, count) in (1..).zip(counts).filter(|&(_, count)| wanted(count)) {
            let counted = with_live_game!(rules.begin(), game => game.perft(depth, u64::MAX));
            assert_eq!(counted, Some(count), "{rules} at depth {depth}");
        }
    }
}

const DEEP: u64 = 2_000_000;

#[test]
fn action_sequences_are_counted_as_public_programs_count_them() {
    check_counts(|count| count < DEEP);
}

#[test]
#[ignore = "slow without --release"]
fn the_deepest_counts_agree_too() {
    check_counts(|count| count >= DEEP);
}
