use kurbo::Point;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_app::Storage;
use thinnai_core::{Next, Seat};
use thinnai_tests::{Phone, played};
use thinnai_view::{Effect, Input, Touch, TouchPhase};

/// What a screen reader finds on the board: every pit, both stores and the hand.
fn board(phone: &Phone) -> Vec<String> {
    phone.glass.spots.iter().map(|spot| format!("{} {} {:?}", spot.tag, spot.label, spot.action)).collect()
}

fn with_three_seeds_in_hand() -> Phone {
    let mut phone = Phone::at_home();
    phone.press("quick-start");
    for pit in ["pit:a1", "pit:a2", "pit:a3"] {
        phone.tap(pit);
    }
    phone.settle();
    phone
}

fn against_the_computer() -> Phone {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-pallanguzhi", "seat-1-computer", "start"]);
    phone
}

#[test]
fn a_new_window_shows_the_same_hand_pits_and_turn() {
    let mut phone = with_three_seeds_in_hand();
    let before = board(&phone);
    phone.recreate();
    assert_eq!(board(&phone), before);
}

#[test]
fn a_killed_process_comes_back_paused_with_the_same_hand_pits_and_turn() {
    let mut phone = with_three_seeds_in_hand();
    let before = board(&phone);
    phone.kill();
    phone.settle();
    assert_eq!(phone.tags(), ["resume"]);
    phone.tap("resume");
    phone.settle();
    assert_eq!(board(&phone), before);
}

#[test]
fn seeds_that_are_lifted_but_not_yet_sown_come_back_in_the_hand() {
    let mut phone = Phone::at_home();
    phone.press("quick-start");
    phone.tap("pit:a4");
    let before = board(&phone);
    phone.kill();
    phone.tap("resume");
    assert_eq!(board(&phone), before);
}

#[test]
fn a_phone_call_pauses_the_computer_in_silence() {
    let mut phone = against_the_computer();
    phone.sow("a1");
    (phone.effects, phone.cues) = (vec![], vec![]);
    phone.send(Input::Interrupted);
    phone.settle();
    phone.send(Input::Returned);
    phone.settle();
    assert_eq!((&phone.effects[..], &phone.cues[..]), (&[Effect::Hush][..], &[][..]));
    assert_eq!(phone.save().session.actions(), ["a1"]);

    phone.tap("resume");
    phone.settle();
    assert_eq!(phone.save().session.cursor(), 2);
}

#[test]
fn a_new_game_in_mid_match_leaves_the_old_one_listed() {
    let mut phone = with_three_seeds_in_hand();
    let (old, before) = (phone.save().id, board(&phone));
    phone.press_all(&["menu", "restart"]);
    phone.sow("a7");
    phone.press_all(&["menu", "home"]);
    assert_eq!(phone.tags_starting("resume-").len(), 2);
    phone.press(&format!("resume-{old}"));
    phone.settle();
    assert_eq!(board(&phone), before);
}

#[test]
fn undo_while_the_computer_thinks_drops_its_reply() {
    let mut phone = against_the_computer();
    phone.sow("a1");
    let thinking = phone.jobs[0];
    phone.workshop.work(thinking);
    phone.press("take-back");
    phone.settle();
    assert!(phone.save().session.actions().is_empty());
}

#[test]
fn twenty_restarts_while_the_computer_thinks_land_no_late_reply() {
    let mut phone = against_the_computer();
    for _ in 0..20 {
        phone.sow("a1");
        phone.press_all(&["menu", "restart"]);
    }
    assert_eq!(phone.jobs.len(), 20);
    phone.settle();
    let mut lengths: Vec<_> = phone.saves().iter().map(|save| save.session.log().len()).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, [vec![0], vec![1; 20]].concat());
}

#[test]
fn one_undo_returns_to_my_own_last_choice() {
    let mut phone = against_the_computer();
    phone.sow("a1");
    phone.settle();
    let first_exchange = phone.save().session.actions().to_vec();
    phone.sow(&phone.save().session.legal()[0]);
    phone.settle();
    phone.press("take-back");
    phone.settle();
    let session = phone.save().session;
    assert_eq!((session.actions(), session.next()), (&first_exchange[..], Next::Choose(Seat(0))));
}

#[test]
fn whatever_fingers_and_the_system_do_the_game_can_be_finished_with_all_its_seeds() {
    for seed in 0..4 {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let mut phone = with_three_seeds_in_hand();
        let pits: Vec<Point> = phone.tags_starting("pit:").iter().map(|pit| phone.centre(pit)).collect();
        for _ in 0..400 {
            let phases =
                [TouchPhase::Down, TouchPhase::Move, TouchPhase::Move, TouchPhase::Up, TouchPhase::Cancel];
            let (phase, finger) = (phases[chance.random_range(0..5)], chance.random_range(0..3));
            let at = match phase != TouchPhase::Down && chance.random_bool(0.2) {
                true => Point::new(chance.random_range(-400.0..800.0), chance.random_range(-400.0..1100.0)),
                false => pits[chance.random_range(0..pits.len())],
            };
            let size = if chance.random_bool(0.1) { 200.0 } else { 40.0 };
            phone.send(Input::Touched {
                touches: vec![Touch { finger, phase, x: at.x as f32, y: at.y as f32, size }],
            });
            phone.wait(chance.random_range(0..120));
            match chance.random_range(0..100) {
                0 => phone.kill(),
                1 => phone.recreate(),
                2 => [Input::Interrupted, Input::Returned].into_iter().for_each(|input| phone.send(input)),
                _ => {}
            }
        }
        phone.kill();
        phone.press("resume");
        if phone.offers("finish") {
            phone.press("finish");
        }
        phone.sow_to_the_end();
        assert_eq!(phone.save().session.live().score().iter().sum::<u32>(), 70, "seed {seed}");
    }
}

#[test]
fn each_bad_save_is_named_and_left_untouched_and_the_other_games_open() {
    let mut phone = Phone::at_home();
    let good = phone.plant(played("pallanguzhi", &[], 1, 2));
    let json = good.to_json();
    let too_long = json.replace(r#""actions":["#, &format!(r#""actions":[{}"#, r#""a1","#.repeat(50_000)));
    let bad = [
        ("cut", json[..90].to_owned(), "is cut off"),
        ("damaged", json.replace(r#""actions":["#, r#""actions":["b9","#), "is damaged"),
        ("newer", json.replace(r#""format":1"#, r#""format":99"#), "is from a newer Thinnai"),
        ("huge", json.clone() + &" ".repeat(1_000_000), "is too large"),
        ("long", too_long, "is too long"),
    ];
    for (name, text, _) in &bad {
        phone.disk.write(&format!("games/{name}.json"), text.clone().into_bytes());
    }
    phone.kill();
    let text = phone.text();
    for (name, _, cause) in &bad {
        let lines: Vec<_> = text.lines().collect();
        let named = lines
            .windows(2)
            .any(|pair| pair[0].contains(cause) && pair[1].ends_with(&format!("/{name}.json")));
        assert!(named, "{name}: {text}");
    }

    phone.press_all(&["noted", &format!("resume-{}", good.id)]);
    phone.sow_to_the_end();
    phone.press("home");
    assert!(!phone.shows("damaged"));
    phone.press("shelf");
    phone.assert_shows("damaged");
    for (name, text, _) in bad {
        assert_eq!(phone.disk.file(&format!("games/{name}.json")), Some(text.into_bytes()));
    }
}

#[test]
fn a_good_copy_of_a_damaged_game_is_kept_beside_it() {
    let mut phone = Phone::at_home();
    let save = phone.plant(played("pallanguzhi", &[], 1, 2));
    let path = format!("games/{}.json", save.id);
    phone.disk.write(&path, b"{\"form".to_vec());
    phone.kill();
    phone.receive(save.to_json());
    phone.kill();
    assert!(phone.offers(&format!("resume-{}", save.id)));
    assert_eq!(phone.disk.file(&path).unwrap(), b"{\"form");
}

#[test]
fn newer_settings_are_left_untouched_and_new_choices_still_last() {
    let mut phone = Phone::at_home();
    let newer = br#"{"format":7,"data":{"language":"fr"}}"#.to_vec();
    phone.disk.write("documents/settings.json", newer.clone());
    phone.kill();
    phone.press("language-ta");
    phone.kill();
    assert_eq!((phone.key(), phone.screen().language.as_str()), ("home", "ta"));
    assert_eq!(phone.disk.file("documents/settings.json"), Some(newer));
}

#[test]
fn a_full_disk_is_reported_and_play_goes_on() {
    let mut phone = Phone::at_home();
    phone.press("quick-start");
    let path = format!("games/{}.json", phone.save().id);
    let before = phone.disk.file(&path);
    phone.disk.set_full(true);
    phone.sow("a1");
    phone.assert_shows("The phone is full");
    phone.sow("b1");
    assert_eq!(phone.disk.file(&path), before);

    phone.disk.set_full(false);
    phone.send(Input::Interrupted);
    phone.kill();
    assert_eq!(phone.save().session.actions(), ["a1", "b1"]);
}

#[test]
fn a_save_that_went_through_an_editor_opens_the_same() {
    let mut phone = with_three_seeds_in_hand();
    let (save, before) = (phone.save(), board(&phone));
    let fields: serde_json::Map<_, _> = serde_json::from_str(&save.to_json()).unwrap();
    let reordered: serde_json::Map<_, _> = fields.into_iter().rev().collect();
    let edited =
        format!("\u{FEFF}{}", serde_json::to_string_pretty(&reordered).unwrap().replace('\n', "\r\n"));
    phone.disk.write(&format!("games/{}.json", save.id), edited.into_bytes());
    phone.kill();
    phone.press("resume");
    phone.settle();
    assert_eq!(board(&phone), before);
}

#[test]
fn killing_the_app_does_not_reroll_a_throw() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-chowka-bara-5", "start"]);
    let due = phone.save().session.due_throw();
    phone.kill();
    phone.press("resume");
    phone.settle();
    phone.press("throw");
    phone.kill();
    assert_eq!(phone.save().session.actions().first(), due.as_ref());
}
