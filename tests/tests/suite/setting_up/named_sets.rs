//! A family finds its own game, at a length that it has time for.

use thinnai_core::{RuleSet, all_games, named_sets};
use thinnai_tests::Phone;

fn setting_up(game: &str) -> Phone {
    let mut phone = Phone::at_home();
    phone.open_game(game);
    phone
}

#[test]
fn a_newcomer_is_offered_quick_first_and_keeps_whatever_they_then_choose() {
    for game in ["thayam", "chowka-bara-5", "chowka-bara-7", "dayakattai", "pagade", "chausar"] {
        let mut phone = setting_up(game);
        assert_eq!(phone.tags_starting("set-")[0], "set-quick");
        phone.press("rule-players-3");
        assert!(phone.is_chosen("set-quick") && !phone.is_chosen("set-usual"), "{game}");
        phone.press_all(&["set-usual", "start", "menu", "home"]);
        phone.kill();
        phone.open_game(game);
        assert!(phone.is_chosen("set-usual") && phone.is_chosen("rule-players-3"), "{game}");
    }
}

#[test]
fn vamana_guntalu_is_offered_with_seven_pits_first() {
    let mut phone = setting_up("vamana-guntalu");
    assert_eq!(phone.tags_starting("set-"), ["set-seven-pits", "set-usual", "set-fifty-seeds"]);
    phone.press("start");
    assert!(phone.glass.spot("pit:a7").is_some());
}

#[test]
fn every_set_shows_its_usual_minutes() {
    for game in all_games() {
        let phone = setting_up(game.id);
        let timed = phone.text().lines().filter(|line| line.contains(" · about ")).count();
        assert_eq!(timed, phone.tags_starting("set-").len(), "{}", phone.text());
    }
}

#[test]
fn the_minutes_follow_how_many_play_and_a_long_game_is_warned_of() {
    let mut phone = setting_up("pagade");
    phone.press_all(&["rule-players-4", "set-usual"]);
    let rules = RuleSet::of("pagade", [("players", "4")]).unwrap();
    phone.assert_shows(&format!("The usual rules · about {} min", rules.usual_minutes().unwrap()));
    phone.assert_shows("This game is a long one");
    phone.press("set-quick");
    assert!(!phone.shows("This game is a long one"));
}

#[test]
fn every_named_set_is_found_under_house_rules_and_outlives_the_process() {
    for set in named_sets() {
        let mut phone = Phone::at_home();
        phone.press_all(&["house-rules", &format!("known-{}-{}", set.game, set.id)]);
        assert!(phone.is_chosen(&format!("set-{}", set.id)), "{}", set.id);
        phone.press("start");
        phone.kill();
        assert_eq!(phone.key(), "play", "{}", set.id);
        phone.press_all(&["resume", "menu", "home", "find", &format!("game-{}", set.game)]);
        assert!(phone.is_chosen(&format!("set-{}", set.id)), "{}", set.id);
    }
}

#[test]
fn ninety_nine_rounds_is_until_someone_cannot_fill_a_pit() {
    let mut phone = setting_up("pallanguzhi");
    phone.press("set-pasu-pandi");
    phone.assert_shows("Until someone cannot fill a pit");
    phone.press("change-rules");
    assert!(phone.is_chosen("rule-rounds-99") && !phone.offers("rule-rounds-less"));
    phone.assert_shows("99 rounds at most");
    phone.press_all(&["rule-rounds-99", "rule-rounds-more", "rule-rounds-99", "start"]);
    assert_eq!(phone.save().session.set_up().rules.get("rounds"), Some("99"));
}

#[test]
fn playing_until_someone_cannot_fill_a_pit_is_one_tap_on_the_first_page() {
    for game in all_games() {
        let mut phone = setting_up(game.id);
        assert_eq!(phone.offers("rule-rounds-99"), game.is_sown(), "{}", game.id);
        if game.is_sown() {
            phone.press_all(&["rule-rounds-99", "start"]);
            assert_eq!(phone.save().session.set_up().rules.get("rounds"), Some("99"));
        }
    }
}

#[test]
fn a_rule_that_another_rules_out_is_not_offered() {
    let mut phone = setting_up("chowka-bara-5");
    phone.press_all(&["set-usual", "change-rules"]);
    assert!(phone.is_chosen("rule-gatti") && !phone.offers("rule-places"));
    phone.back();
    phone.press_all(&["rule-players-3", "change-rules", "rule-stack-safe", "rule-spend-each"]);
    assert!(!phone.offers("rule-gatti") && !phone.offers("rule-triple-void") && phone.offers("rule-places"));
    phone.press("start");
    assert_eq!(phone.save().session.set_up().rules.get("gatti"), Some("off"));
}

#[test]
fn table_calls_can_be_had_with_every_set_of_chowka_bara() {
    for tags in [&["set-ashta-chamma", "change-rules"], &["change-rules", "rule-spend-each"]] {
        let mut phone = setting_up("chowka-bara-5");
        phone.press_all(tags);
        phone.back();
        phone.press_all(&["table-calls", "start"]);
        assert!(phone.glass.spot("call:0").is_some(), "{tags:?}");
    }
}

#[test]
fn a_game_with_no_choices_has_no_levels() {
    let mut phone = setting_up("paramapadam");
    phone.press("seat-1-computer");
    assert!(phone.is_chosen("seat-1-computer") && phone.tags_starting("seat-1-level").is_empty());
}
