use thinnai_computer::study::length::{Length, Players, QUICK};
use thinnai_computer::study::{Deed, find_turns};
use thinnai_core::{GameInfo, WellKnown, all_games, named_sets};

use crate::{NEVER, rules};

#[test]
fn a_turn_is_found_for_each_deed_that_a_lesson_may_teach() {
    use Deed::*;
    for (text, deeds) in [
        ("kasi", &[Sow, Relay, Capture, Claim, Pasu, Gather][..]),
        ("pallanguzhi again=sow-on", &[Capture, SowOn]),
        ("three-in-a-row", &[Place, Step, Win]),
        ("dayakattai", &[Enter, Step, ThrowAgain, Safe, Capture, Inward, Finish]),
        ("paramapadam", &[Step, ThrowAgain, Climb, Slide, Win]),
        ("chowka-bara-5 enter=top goal=1", &[Enter, Inward, Win]),
    ] {
        for (deed, turn) in deeds.iter().zip(find_turns(&rules(text), deeds, &NEVER)) {
            assert!(turn.is_some(), "{deed:?} in {text}");
        }
    }
}

#[test]
fn four_people_finish_every_quick_set_in_time_with_nobody_idle_for_long() {
    let games: Vec<_> = all_games().iter().filter(|game| game.usual_rules().get("goal").is_some()).collect();
    assert_eq!(games.len(), 6);
    for set in games.into_iter().map(|game| game.newcomers_set().unwrap()) {
        for teams in ["off", "on"] {
            let rules = set.rules().changing("players", "4").unwrap().changing("teams", teams).unwrap();
            let length = Length::median(&rules, Players::Family, 21);
            assert!(set.id == "quick" && length.is_within(QUICK), "{rules}: {length:?}");
        }
    }
}

#[test]
fn every_game_and_named_set_has_its_minutes_at_every_table() {
    for usual in
        all_games().iter().map(GameInfo::usual_rules).chain(named_sets().iter().map(WellKnown::rules))
    {
        for (players, teams) in [("2", "off"), ("3", "off"), ("4", "off"), ("4", "on")] {
            let seated = usual.changing("players", players).unwrap_or_else(|_| usual.clone());
            let seated = seated.changing("teams", teams).unwrap_or(seated);
            assert!(seated.usual_minutes().is_some_and(|minutes| minutes > 0), "{seated}");
        }
    }
    assert_eq!(rules("thayam pawns=5").usual_minutes(), None);
    assert_eq!(
        rules("chowka-bara-5 first=1 triple=call").usual_minutes(),
        rules("chowka-bara-5").usual_minutes()
    );
}

/// A few games of a few sets, to notice a change of rules or of method that outdates the table.
#[test]
fn the_minutes_agree_with_self_play() {
    for text in ["pallanguzhi", "kasi", "chowka-bara-5", "pagade", "paramapadam players=3"] {
        let measured = Length::median(&rules(text), Players::Family, 41).minutes();
        let stated = f64::from(rules(text).usual_minutes().unwrap());
        assert!((measured - stated).abs() <= 0.5 + stated / 5.0, "{text}: {measured} against {stated}");
    }
}
