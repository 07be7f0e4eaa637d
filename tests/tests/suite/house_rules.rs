//! A family makes its own rules, tries them, and passes them on.

use std::sync::Arc;

use thinnai_app::Storage;
use thinnai_core::{RuleSet, all_games, named_sets};
use thinnai_tests::{Memory, Phone};
use thinnai_view::{Block, Device, Effect, Illustration, Input};

const FIXTURE: &str = include_str!("../../fixtures/data/documents/house-rules.json");

fn receive(phone: &mut Phone, text: &str) {
    phone.send(Input::ReceivedText { text: text.to_owned() });
}

fn setting_up(game: &str, options: &[(&str, &str)]) -> Phone {
    let mut phone = Phone::at_home();
    receive(&mut phone, &RuleSet::of(game, options.iter().copied()).unwrap().code());
    phone.press("keep");
    phone
}

/// Six seeds and a pasu of six, chosen on the set-up page.
fn with_paatis_rules() -> Phone {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-pallanguzhi", "change-rules", "family-rules", "rule-seeds-more", "next", "next"]);
    phone.press_all(&["rule-pasu-6", "next", "next"]);
    phone.type_in("name", "Paati's { $rules } 🐚");
    phone.press("keep");
    phone
}

fn go_home(phone: &mut Phone) {
    while phone.key() != "home" {
        phone.back();
    }
}

fn film(phone: &mut Phone) -> Illustration {
    phone.run_jobs();
    let mut blocks = phone.screen().page.iter().flat_map(|page| &page.blocks);
    let id = blocks.find_map(|block| match block {
        Block::Plate { illustration, .. } => Some(*illustration),
        _ => None,
    });
    Illustration { id: 0, ..phone.illustrations[&id.expect("the page has a picture")].clone() }
}

fn percent(phone: &Phone, side: &str) -> u32 {
    let text = phone.text();
    let line = text.lines().find_map(|line| line.strip_prefix(side)?.strip_prefix(": ")?.strip_suffix('%'));
    line.map_or(0, |share| share.parse().unwrap())
}

#[test]
fn a_few_answers_make_a_named_set_that_the_next_game_is_played_by() {
    let mut phone = with_paatis_rules();
    assert!(phone.is_chosen("set-0"));
    phone.assert_shows("Paati's { $rules } 🐚");
    phone.press("start");
    assert_eq!(phone.save().session.set_up().rules.changes(), [("seeds", "6"), ("pasu", "6")]);
}

#[test]
fn every_game_asks_about_every_option_with_a_moving_picture() {
    for game in all_games() {
        let mut phone = Phone::at_home();
        phone.press_all(&["house-rules", &format!("ask-{}", game.id)]);
        let mut asked = 0;
        while phone.key() != "rule-set" {
            phone.press("next");
            asked += 1;
        }
        assert!((1..=4).contains(&asked), "{} asks {asked} questions", game.id);
        if phone.offers("more") {
            phone.press("more");
        }
        for option in RuleSet::usual(game.id).unwrap().specs() {
            let tag = format!("ask-{}", option.key);
            if !phone.offers(&tag) {
                let seating = ["first", "players", "teams"].contains(&option.key);
                let idle =
                    option.values.all().len() == 1 || option.key == "pasu-to" && game.id != "pallanguzhi";
                let needs_rounds = ["refill", "starter"].contains(&option.key);
                assert!(seating || idle || needs_rounds, "{} lacks {tag}", game.id);
                continue;
            }
            phone.press(&tag);
            let film = film(&mut phone);
            let moves = film.sprites.iter().any(|sprite| sprite.pose_at(1) != sprite.pose_at(u64::MAX));
            assert!(moves && film.loop_ms.is_some(), "nothing moves in {} {tag}", game.id);
            phone.press("next");
        }
    }
}

#[test]
fn refilling_and_starting_are_asked_about_once_there_is_more_than_one_round() {
    let mut phone = setting_up("pallanguzhi", &[("rounds", "3")]);
    phone.press_all(&["change-rules", "family-rules", "next", "next", "next", "next", "more"]);
    for tag in ["ask-refill", "ask-starter"] {
        phone.press(tag);
        let film = film(&mut phone);
        assert!(film.sprites.iter().any(|sprite| sprite.pose_at(1) != sprite.pose_at(u64::MAX)), "{tag}");
        phone.press("next");
    }
}

#[test]
fn the_picture_follows_the_answer() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-pallanguzhi", "change-rules", "family-rules", "next"]);
    let lifting_on = film(&mut phone);
    phone.press("rule-relay-none");
    assert!(film(&mut phone).loop_ms < lifting_on.loop_ms);
    phone.assert_shows("your move is over");
}

#[test]
fn the_well_known_sets_are_on_offer() {
    for known in named_sets() {
        let mut phone = Phone::at_home();
        phone.press_all(&["find", &format!("game-{}", known.game), &format!("set-{}", known.id), "start"]);
        assert_eq!(phone.save().session.set_up().rules.changing("first", "0").unwrap(), known.rules());
    }
}

#[test]
fn choosing_a_set_keeps_the_players_unless_it_names_them() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-thayam", "rule-players-3", "set-usual"]);
    assert!(phone.is_chosen("rule-players-3"));

    let mut phone = setting_up("pagade", &[("players", "4"), ("teams", "on")]);
    phone.press_all(&["rule-players-2", "set-usual"]);
    assert!(phone.is_chosen("rule-players-2") && !phone.is_chosen("set-0"));
    phone.press("set-0");
    assert!(phone.is_chosen("rule-players-4") && phone.is_chosen("rule-teams"));
}

#[test]
fn changing_a_set_leaves_a_game_begun_as_it_was() {
    let mut phone = with_paatis_rules();
    phone.press("start");
    phone.sow("a1");
    let begun = phone.save();
    phone.back();
    phone.press_all(&["home", "house-rules", "edit-0", "ask-seeds", "rule-seeds-more", "next", "keep"]);
    phone.assert_shows("Seeds in each pit: 7");
    assert_eq!(phone.tags_starting("set-"), ["set-0"]);
    assert_eq!(phone.save().to_json(), begun.to_json());
    assert_eq!(begun.session.set_up().rules.get("seeds"), Some("6"));
}

#[test]
fn a_deleted_set_can_be_brought_back_and_outlives_the_process() {
    let mut phone = with_paatis_rules();
    go_home(&mut phone);
    phone.press_all(&["house-rules", "edit-0", "delete"]);
    assert!(!phone.offers("set-0"));
    phone.press("notice");
    phone.send(Input::Interrupted);
    phone.kill();
    phone.press("house-rules");
    phone.assert_shows("Paati's");
}

#[test]
fn a_backup_brings_its_sets_and_keeps_the_phones_own() {
    let mut paati = with_paatis_rules();
    go_home(&mut paati);
    paati.press_all(&["settings", "backup", "make-backup"]);
    paati.run_jobs();

    let mut amma = setting_up("thayam", &[("pawns", "2")]);
    for _ in 0..2 {
        amma.receive(paati.shared_file());
    }
    go_home(&mut amma);
    amma.press("house-rules");
    assert_eq!(amma.tags_starting("set-"), ["set-0", "set-1"]);
    amma.assert_shows("Our Thayam");
    amma.assert_shows("Paati's");
}

#[test]
fn the_first_format_still_opens() {
    let disk = Arc::<Memory>::default();
    disk.write("documents/house-rules.json", FIXTURE.into());
    let mut phone = Phone::launch(Device::default(), disk, 1);
    phone.press_all(&["language-en", "house-rules"]);
    phone.assert_shows("பாட்டி’s Pallanguzhi");
    phone.press_all(&["set-1", "start"]);
    assert_eq!(phone.save().session.set_up().rules.changes(), [("goats", "17"), ("captures", "6")]);
}

#[test]
fn a_name_that_is_too_long_cannot_be_kept() {
    let mut phone = Phone::at_home();
    receive(&mut phone, &RuleSet::usual("taabla").unwrap().code());
    phone.type_in("name", &"அ".repeat(41));
    phone.assert_shows("at most 40 characters");
    assert!(!phone.offers("keep"));
}

#[test]
fn a_set_travels_in_a_message_with_its_name_and_arrives_once() {
    let mut paati = with_paatis_rules();
    paati.press_all(&["change-rules", "share-rules", "send"]);
    let Some(Effect::ShareText { text }) = paati.effects.last() else { panic!("nothing was shared") };

    let mut amma = Phone::at_home();
    for _ in 0..2 {
        receive(&mut amma, text);
        amma.assert_shows("Seeds in each pit: 6");
        amma.press("keep");
    }
    assert_eq!(
        amma.tags_starting("set-"),
        ["set-usual", "set-small-children", "set-twelve-seeds", "set-pasu-pandi", "set-0"]
    );
    assert!(amma.is_chosen("set-0"));
    amma.settle();
    amma.assert_shows("Paati's { $rules } 🐚");
}

#[test]
fn a_code_is_typed_or_pasted_and_a_slip_is_caught() {
    let code = RuleSet::of("sholo-gutti", [("forced", "on")]).unwrap().code().to_lowercase();
    let mut phone = Phone::at_home();
    phone.press("house-rules");
    phone.type_in("code", &code[..code.len() - 1]);
    phone.press("read");
    phone.assert_shows("mistyped or cut short");
    phone.type_in("code", &code.replace('-', " "));
    phone.press("read");
    phone.assert_shows("You must jump if you can: Yes");

    phone.back();
    phone.press("paste");
    assert_eq!(phone.effects.last(), Some(&Effect::Paste));
    for (text, error) in [(String::new(), "no house-rule code"), ("a".repeat(200_000), "too long")] {
        receive(&mut phone, &text);
        phone.assert_shows(error);
    }
    assert!(phone.tags_starting("set-").is_empty(), "nothing is kept unasked");
}

#[test]
fn a_trial_shows_whom_the_goats_and_captures_favour() {
    let try_out = |goats, captures| {
        let mut phone = setting_up("tigers-1", &[("goats", goats), ("captures", captures)]);
        phone.press_all(&["change-rules", "fair"]);
        phone.assert_shows("playing both sides");
        phone.run_jobs();
        phone.assert_shows("200 games played");
        phone.assert_shows("A game usually lasts about");
        phone
    };
    let (few, many) = (try_out("4", "1"), try_out("8", "6"));
    assert!(percent(&few, "Goats") < 20 && percent(&few, "Tigers") > 0, "{}", few.text());
    assert!(percent(&many, "Goats") > 80, "{}", many.text());
    many.assert_shows("To help the tigers");
}

#[test]
fn stopping_a_trial_ends_its_work() {
    let mut phone = setting_up("chausar", &[]);
    phone.press_all(&["change-rules", "fair", "stop"]);
    phone.settle();
    phone.assert_shows("0 games played");
    assert!(!phone.shows("fair chance") && !phone.offers("stop"));
}

#[test]
fn rules_where_the_starter_wins_unanswered_are_warned_of() {
    for (again, warned) in [("always", true), ("off", false)] {
        let mut phone = setting_up("vamana-guntalu", &[("again", again)]);
        phone.press_all(&["change-rules", "fair"]);
        assert_eq!(phone.shows("before the other player has had a turn"), warned, "again={again}");
    }
}

#[test]
fn a_code_for_rules_that_cannot_be_played_together_is_refused_by_name() {
    // Thayam with gatti=on, which its stack=safe rules out. No version writes this.
    const CODE: &str = "THN-24578-0EJ1B-00G";
    let names = "“Gatti: Yes” and “Your pawns may stand together: Only on safe squares”";
    let mut phone = Phone::at_home();
    receive(&mut phone, CODE);
    assert_eq!(phone.key(), "home");
    phone.assert_shows(names);

    let mut phone = Phone::at_home();
    phone.press("house-rules");
    phone.type_in("code", CODE);
    phone.press("read");
    phone.assert_shows(names);
}
