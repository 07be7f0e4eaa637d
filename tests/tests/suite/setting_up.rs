mod finding;
mod named_sets;
mod seating;
mod shared_sides;

use thinnai_core::{Level, Player, all_games};
use thinnai_tests::Phone;
use thinnai_view::{Device, Effect, Input, Palette};

#[test]
fn the_first_seed_falls_on_the_third_touch_of_the_first_launch() {
    let mut phone = Phone::new(Device::default());
    assert_eq!(phone.tags().len(), 6);
    phone.assert_shows("தமிழ்");
    phone.press_all(&["language-en", "quick-start"]);
    phone.stroke(&[phone.centre("pit:a1"), phone.centre("pit:a2")]);
    assert_eq!(phone.save().session.actions(), ["a1"]);
}

#[test]
fn the_language_is_asked_once_and_told_to_the_system() {
    let mut phone = Phone::new(Device::default());
    phone.press("language-kn");
    assert!(phone.effects.contains(&Effect::SetLanguage { language: "kn".into() }));
    phone.kill();
    assert_eq!((phone.key(), phone.screen().language.as_str()), ("home", "kn"));
}

#[test]
fn a_language_chosen_in_the_systems_settings_is_followed() {
    let in_language = |tag: &str| Device { app_language: Some(tag.into()), ..Device::default() };
    let mut phone = Phone::new(in_language("ta-IN"));
    assert_eq!((phone.key(), phone.screen().language.as_str()), ("home", "ta"));

    // A shell that cannot tell the system goes on reporting the old choice.
    phone.press_all(&["settings", "language-te"]);
    phone.kill();
    assert_eq!(phone.screen().language, "te");

    phone.send(Input::Changed { device: in_language("ml") });
    assert_eq!(phone.screen().language, "ml");
}

fn press_every_rule(phone: &mut Phone) {
    for tag in phone.tags_starting("rule-") {
        if phone.offers(&tag) {
            phone.press(&tag);
        }
    }
}

#[test]
fn every_game_is_listed_and_every_rule_offered_can_be_played() {
    let mut phone = Phone::at_home();
    for game in all_games() {
        phone.open_game(game.id);
        press_every_rule(&mut phone);
        phone.press("change-rules");
        press_every_rule(&mut phone);
        phone.press("start");
        assert_eq!((phone.key(), phone.save().session.set_up().rules.game()), ("play", game.id));
        phone.press_all(&["menu", "home"]);
    }
}

#[test]
fn an_impossible_mix_is_not_offered() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-pallanguzhi", "change-rules", "rule-capture-both", "rule-relay-last"]);
    assert!(!phone.offers("rule-capture-both"));
    phone.back();
    phone.back();
    phone.press("game-pagade");
    assert!(!phone.offers("rule-teams"));
    phone.press_all(&["rule-players-4", "rule-teams", "seat-3", "seat-3-computer", "start"]);
    let set_up = phone.save().session.set_up().clone();
    assert_eq!((set_up.rules.get("teams"), set_up.players[3].computer), (Some("on"), Some(Level::Easy)));
}

#[test]
fn the_three_calls_bring_the_call_on_three_top_throws_and_leave_the_familys_own_rule() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-chowka-bara-5", "change-rules", "rule-triple-void"]);
    phone.back();
    phone.press_all(&["table-calls", "change-rules"]);
    assert!(!phone.offers("rule-triple-keep"));
    phone.back();
    phone.press_all(&["table-calls", "change-rules"]);
    assert!(phone.is_chosen("rule-triple-void"));
    phone.back();
    phone.press_all(&["table-calls", "start"]);
    let set_up = phone.save().session.set_up().clone();
    assert_eq!((set_up.table_calls, set_up.rules.get("triple")), (true, Some("call")));

    phone.kill();
    phone.press_all(&["resume", "menu", "home", "game-chowka-bara-5", "table-calls", "change-rules"]);
    assert!(phone.is_chosen("rule-triple-void"));
}

#[test]
fn a_habit_never_follows_into_a_game_that_has_no_switch_for_it() {
    let mut phone = Phone::at_home();
    phone.press_all(&[
        "game-pallanguzhi",
        "seat-0",
        "seat-0-count-aloud",
        "seat-0-sow-for-me",
        "start",
        "menu",
        "home",
    ]);
    phone.press_all(&["game-thayam", "seat-0", "seat-0-real-dice", "start"]);
    let counts_real_dice = Player { count_aloud: true, real_dice: true, ..Player::default() };
    assert_eq!(phone.save().session.set_up().players[0], counts_real_dice);
    phone.press_all(&["menu", "home", "game-navakankari", "start"]);
    assert_eq!(phone.save().session.set_up().players[0], Player::default());
}

#[test]
fn set_up_remembers_the_last_choice() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-pallanguzhi", "game-ali-guli-mane", "seat-0"]);
    phone.type_in("seat-0-name", "Paati");
    phone.press_all(&[
        "seat-1",
        "seat-1-computer",
        "seat-1-level-hard",
        "change-rules",
        "rule-seeds-more",
        "start",
    ]);
    let chosen = phone.save().session.set_up().clone();
    phone.press_all(&["menu", "home"]);
    phone.kill();

    phone.assert_shows("Play Ali Guli Mane\nPaati · Computer");
    phone.press("quick-start");
    let again = phone.save().session.set_up().clone();
    assert_eq!((again.rules.get("seeds"), again.players), (Some("6"), chosen.players));
}

#[test]
fn a_random_starter_is_sometimes_each_seat() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-pallanguzhi", "first-random", "start"]);
    let mut starters = std::collections::BTreeSet::new();
    for _ in 0..10 {
        starters.insert(phone.save().session.next().seat());
        phone.press_all(&["menu", "home", "quick-start"]);
    }
    assert_eq!(starters.len(), 2);
}

#[test]
fn a_name_of_forty_one_characters_is_refused_by_its_limit() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-pallanguzhi", "seat-0"]);
    phone.type_in("seat-0-name", &"மீ".repeat(41));
    phone.assert_shows("up to 40 characters");
    assert!(!phone.offers("start"));
    phone.type_in("seat-0-name", &"மீ".repeat(40));
    phone.press("start");
    assert_eq!(phone.key(), "play");
}

#[test]
fn settings_reach_the_table_and_outlast_the_process() {
    let mut phone = Phone::at_home();
    phone.press_all(&["settings", "theme-dark", "sound"]);
    phone.kill();
    assert_eq!(phone.screen().palette, Palette::DARK);
    phone.press("quick-start");
    phone.sow("a1");
    assert!(!phone.cues.is_empty() && phone.cues.iter().all(|cue| cue.haptic && !cue.sound));
}

#[test]
fn a_game_against_the_computer_ends_with_its_reason_and_a_rematch() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-pallanguzhi", "seat-1-computer", "start"]);
    phone.sow_to_the_end();
    phone.assert_shows("A row ran out of seeds.");
    phone.press("rematch");
    let saves = phone.saves();
    assert_eq!(saves.len(), 2);
    assert!(saves.iter().any(|save| save.session.set_up().rules.get("first") == Some("1")));
}

#[test]
fn players_changed_at_the_table_are_the_next_games_players() {
    let mut phone = Phone::at_home();
    phone.press_all(&[
        "quick-start",
        "menu",
        "seats",
        "seat-0",
        "seat-0-count-aloud",
        "seat-1",
        "seat-1-computer",
        "cancel",
    ]);
    let changed = phone.save().session.set_up().players.clone();
    assert!(changed[0].count_aloud);
    phone.press_all(&["menu", "home", "quick-start"]);
    assert_eq!(phone.save().session.set_up().players, changed);
}
