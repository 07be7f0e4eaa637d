use thinnai_computer::live::{Hint, Reason, hint};
use thinnai_core::{LiveGame, RuleSet};

use crate::{NEVER, after, position, random_game, start};

fn advice(game: &LiveGame) -> (String, Reason) {
    let Hint { action, reason, .. } = hint(game, &NEVER).unwrap();
    (action, reason)
}

#[test]
fn a_sowing_hint_names_no_more_seeds_than_reach_the_store() {
    let mut named = 0;
    for game in random_game(&RuleSet::usual("pallanguzhi").unwrap(), 3) {
        let Hint { action, reason, perfect, .. } = hint(&game, &NEVER).unwrap();
        assert!(perfect);
        if let Reason::TakesBeyond { seeds } | Reason::MakesPasu { seeds } = reason {
            let seat = game.next().seat().unwrap().index();
            assert!(seeds > 0 && seeds <= after(&game, &action).score()[seat] - game.score()[seat]);
            named += 1;
        }
    }
    assert!(named > 0);
}

#[test]
fn a_goat_that_could_be_jumped_is_shielded() {
    let game = after(&start("aadu-puli"), "9 5-6 2 4-3");
    let (action, reason) = advice(&game);
    assert_eq!((action.as_str(), reason), ("15", Reason::ShieldsGoat));
}

#[test]
fn two_in_a_line_are_blocked_and_an_unproved_hint_is_not_perfect() {
    let game = after(&start("navakankari"), "d2 f4 b2");
    let Hint { action, reason, perfect, .. } = hint(&game, &NEVER).unwrap();
    assert_eq!((action.as_str(), reason, perfect), ("f2", Reason::BlocksMill, false));
}

#[test]
fn the_last_jump_wins_now() {
    let game = position("tigers-1", "pieces=3,8,10/1 taken=2 turn=1");
    assert_eq!(advice(&game), ("1x6".into(), Reason::WinsNow));
}

#[test]
fn race_hints_tell_of_cuts_and_safe_squares() {
    let game = position("chowka-bara-5", "pawns=0,0,7,13/0,0,0,2 turn=0");
    assert_eq!(advice(&after(&game, "t3")), ("7+3".into(), Reason::FirstCut));
    let game = position("chowka-bara-5", "pawns=0,0,0,11/0,0,0,1 turn=0");
    assert_eq!(advice(&after(&game, "t1")), ("11+1".into(), Reason::ReachesSafety));
}

#[test]
fn a_hint_claims_a_full_kasi() {
    let game = position("kasi pits=3", "pits=2,1,0/0,30,1");
    assert_eq!(advice(&game).1, Reason::ClaimsKasi);
}

#[test]
fn three_in_a_row_hints_block_a_line_and_see_a_win() {
    assert_eq!(advice(&after(&start("three-in-a-row"), "a1 b2 b1")), ("c1".into(), Reason::BlocksLine));
    assert_eq!(advice(&after(&start("three-in-a-row"), "a1 b2 b1 a2")), ("c1".into(), Reason::WinsNow));
}

#[test]
fn a_diagonal_mill_is_blocked() {
    assert_eq!(
        advice(&after(&start("navakankari diagonals=on"), "a1 f4 b2")),
        ("c3".into(), Reason::BlocksMill)
    );
}

#[test]
fn a_quiet_move_has_a_reason_too() {
    assert_eq!(advice(&start("three-in-a-row")).1, Reason::Crossroads);
}

#[test]
fn a_birds_first_move_is_said_to_be_one() {
    assert_eq!(advice(&after(&start("taabla"), "t1-1")).1, Reason::LeavesNest);
}

#[test]
fn seeds_that_a_hint_promises_for_next_turn_are_there_after_every_reply() {
    let mut promises = 0;
    for game in (0..12).flat_map(|seed| random_game(&RuleSet::usual("pallanguzhi").unwrap(), seed)) {
        let (action, Reason::SetsUp { seeds }) = advice(&game) else { continue };
        let (seat, game) = (game.next().seat().unwrap().index(), after(&game, &action));
        for game in game.legal().iter().map(|reply| after(&game, reply)) {
            let gain = |action: &String| after(&game, action).score()[seat] - game.score()[seat];
            assert!(game.legal().iter().map(gain).max() >= Some(seeds), "{}", game.position_text());
        }
        promises += 1;
    }
    assert!(promises > 0);
}

#[test]
fn fewer_than_one_hint_in_ten_only_looks_best() {
    for game in ["pallanguzhi", "three-in-a-row", "aadu-puli", "thayam"] {
        let games = (0..6).flat_map(|seed| random_game(&RuleSet::usual(game).unwrap(), seed));
        let choices = games.filter(|game| game.legal().len() > 1).step_by(3).take(11);
        let vague = choices.filter(|game| advice(game).1 == Reason::LooksBest).count();
        assert!(vague <= 1, "{game}: {vague}");
    }
}
