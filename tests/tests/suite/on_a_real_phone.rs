//! What differs from phone to phone, and what a slow disk must never hold up.

use thinnai_core::{RuleSet, SharedRules, all_games};
use thinnai_tests::Phone;
use thinnai_view::{Effect, Input, ShellRequest};

#[test]
fn opening_a_table_and_playing_on_it_never_waits_for_the_disk() {
    let mut phone = Phone::at_home();
    phone.send(Input::Voices { languages: vec!["en".into()] });
    for game in all_games() {
        phone.kill();
        phone.open_game(game.id);
        phone.press("seat-0");
        if phone.offers("seat-0-count-aloud") && !phone.is_chosen("seat-0-count-aloud") {
            phone.press("seat-0-count-aloud");
        }
        let waits = phone.disk.waits();
        phone.press("start");
        for _ in 0..3 {
            let spots = phone.glass.spots.iter().filter(|spot| spot.action.is_some());
            let tag = spots.map(|spot| spot.tag.clone()).find(|tag| tag.contains(':') || tag == "throw");
            phone.press(&tag.unwrap());
            phone.settle();
        }
        assert_eq!(phone.disk.waits(), waits, "{}", game.id);
        phone.press_all(&["menu", "home"]);
    }

    let resume = phone.tags().into_iter().find(|tag| tag.starts_with("resume-")).unwrap();
    for door in [&resume, "quick-start", "counting"] {
        phone.kill();
        while phone.key() != "home" {
            phone.press_all(&["resume", "menu", "home"]);
        }
        let waits = phone.disk.waits();
        phone.press(door);
        phone.settle();
        assert!(phone.screen().page.is_none());
        assert_eq!(phone.disk.waits(), waits, "{door}");
    }
}

#[test]
fn a_backup_and_a_game_can_be_saved_where_the_share_sheet_cannot_keep_them() {
    let mut phone = Phone::at_home();
    phone.press_all(&["quick-start", "pit:a1", "pit:a2", "menu", "home", "settings", "backup"]);
    assert!(!phone.offers("save-file"));
    phone.describe(|facts| facts.saves_files = true);
    phone.press("save-file");
    phone.run_jobs();
    assert_eq!(phone.requests, [ShellRequest::save_file("cache/thinnai-backup.json".into())]);
    assert!(!phone.effects.iter().any(|effect| matches!(effect, Effect::ShareFile { .. })));
    phone.answer(|answer| answer.file_saved = Some(false));
    assert!(phone.shows("could not be saved there"));
    phone.answer(|answer| answer.file_saved = Some(true));
    assert!(phone.shows("The file is saved."));

    let mut other = Phone::at_home();
    other.receive(phone.disk.file("cache/thinnai-backup.json").unwrap());
    other.describe(|facts| facts.saves_files = true);
    other.press("shelf");
    other.press(&other.tags().into_iter().find(|tag| tag.starts_with("saved-")).unwrap());
    other.press("save-file");
    assert!(other.requests[0].argument.starts_with("cache/pallanguzhi-"));
}

#[test]
fn settings_say_when_the_phone_itself_has_switched_vibration_off() {
    let mut phone = Phone::at_home();
    phone.press("settings");
    assert!(!phone.shows("switch on touch feedback"));
    phone.describe(|facts| facts.touch_feedback_off = true);
    assert!(phone.shows("switch on touch feedback"));
}

#[test]
fn a_phone_with_no_page_for_voices_gives_directions_in_place_of_a_button() {
    let mut phone = Phone::at_home();
    phone.describe(|facts| facts.lacks_voices_page = true);
    phone.send(Input::Voices { languages: Vec::new() });
    phone.press("counting");
    assert!(phone.offers("record-voice") && !phone.offers("install-voice") && phone.shows("Accessibility"));
}

#[test]
fn only_one_number_is_recorded_at_a_time_and_a_failure_is_not_called_a_refusal() {
    let mut phone = Phone::at_home();
    phone.press_all(&["settings", "record-voice", "record", "number-2"]);
    assert!(!phone.offers("record"), "the microphone is still open for 1");
    phone.answer(|answer| (answer.input, answer.microphone_failed) = (Input::MicrophoneRefused, true));
    assert!(phone.shows("gave no sound") && !phone.shows("not allowed"));
    phone.press("record");
    phone.send(Input::MicrophoneRefused);
    assert!(phone.shows("not allowed"));
}

fn message(site: Option<&str>, shared: &SharedRules) -> String {
    let mut phone = Phone::at_home();
    phone.describe(|facts| facts.site = site.map(str::to_owned));
    phone.send(Input::ReceivedText { text: shared.rules.link(shared.name.as_deref()) });
    phone.press("keep");
    phone.back();
    phone.press_all(&["house-rules", "share-0", "send"]);
    let Some(Effect::ShareText { text }) = phone.effects.pop() else { panic!("nothing was shared") };
    text
}

#[test]
fn rules_go_as_a_web_link_where_there_is_a_site_and_otherwise_with_directions() {
    let rules = RuleSet::of("pallanguzhi", [("seeds", "6")]).unwrap();
    let shared = SharedRules { rules, name: Some("பாட்டி's #1".into()) };
    let with_site = message(Some("thn.example"), &shared);
    assert!(with_site.contains(&format!("https://thn.example/rules/#{}?name=", shared.rules.code())));
    let without = message(None, &shared);
    assert!(
        without.contains("Copy this whole message, open Thinnai, go to “House rules” and press “Paste”.")
    );
    for text in [with_site, without] {
        assert_eq!(SharedRules::search(&text).as_ref(), Ok(&shared));
    }
}

#[test]
fn about_holds_the_privacy_policy_and_the_licences() {
    let mut phone = Phone::at_home();
    phone.press_all(&["settings", "about", "privacy"]);
    assert!(phone.shows("Deleting your data") && phone.shows("under “Deleted games”"));
    phone.back();
    phone.press("licences");
    assert!(phone.shows("MPL-2.0") && phone.shows("TERMS AND CONDITIONS FOR USE"));
}
