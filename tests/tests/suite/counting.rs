//! Counting mode, from its door on the home screen.

use std::sync::Arc;

use thinnai_app::Storage;
use thinnai_tests::{Memory, Phone};
use thinnai_view::{CueKind, Device, Effect, Input, Spot};

const FIRST_FORMAT: &[u8] = include_bytes!("../../fixtures/data/documents/counting.json");
const SECOND_FORMAT: &[u8] = include_bytes!("../../fixtures/counting-2.json");
const WEEK_MS: u64 = 7 * 86_400_000;

fn counting() -> Phone {
    let mut phone = Phone::at_home();
    phone.press("counting");
    phone
}

/// From anywhere in counting mode.
pub fn grown_ups(phone: &mut Phone) {
    if !phone.offers("grown-ups") {
        phone.back();
    }
    phone.press("grown-ups");
    phone.pass_gate();
}

/// Chooses a step on the parent's page, and waits for the hand to show it.
pub fn begin(phone: &mut Phone, step: &str) {
    grown_ups(phone);
    phone.press(&format!("step-{step}"));
    phone.wait(4000);
    while phone.offers("my-turn") {
        phone.wait(1000);
    }
    phone.wait(5000);
}

fn seeds(phone: &Phone, tag: &str) -> u32 {
    phone.glass.spot(tag).unwrap().label.split(' ').next().unwrap().parse().unwrap()
}

fn pick_the_fuller_pit(phone: &mut Phone, after_a_slip: bool) {
    let [fewer, more] =
        if seeds(phone, "left") < seeds(phone, "right") { ["left", "right"] } else { ["right", "left"] };
    if after_a_slip {
        phone.tap(fewer);
        phone.wait(20_000);
    }
    phone.tap(more);
    phone.wait(8000);
}

fn add_child(phone: &mut Phone, name: &str, language: &str) {
    grown_ups(phone);
    phone.press("add-child");
    phone.type_in("name", name);
    phone.press_all(&[language, "save"]);
    phone.back();
}

fn with_document(json: &[u8]) -> Phone {
    let disk = Arc::new(Memory::default());
    disk.write("documents/counting.json", json.to_vec());
    let mut phone = Phone::launch(Device::default(), disk, 1);
    phone.press_all(&["language-en", "counting"]);
    phone
}

#[test]
fn a_child_with_no_profile_begins_with_one_tap_and_a_grown_up_leaves() {
    let mut phone = counting();
    phone.tap("step:touch");
    assert!(phone.offers("my-turn"));
    for _ in 0..2 {
        phone.wait(400);
        phone.tap("home");
    }
    phone.pass_gate();
    assert_eq!(phone.key(), "home");
}

#[test]
fn the_parent_sees_each_weeks_time_and_slips_and_one_thing_to_try() {
    let mut phone = counting();
    begin(&mut phone, "more");
    (0..6).for_each(|round| pick_the_fuller_pit(&mut phone, round == 0));
    phone.assert_shows("your kolam has grown");
    phone.send(Input::Interrupted);
    phone.kill();

    phone.press("counting");
    assert_eq!(
        phone.glass.spot("parrot").unwrap().label,
        "Touch and count",
        "the lowest step is still on offer"
    );
    grown_ups(&mut phone);
    phone.assert_shows("Minutes spent | 2\nRounds played | 6\nRounds that went well | 5");
    phone.assert_shows("Picked the pit with fewer seeds, not the one with");
    phone.assert_shows("Try this on a real board\nEach take a handful");
    phone.assert_shows("Nobody has measured whether it helps");

    phone.wait(WEEK_MS);
    phone.press("week-0");
    phone.assert_shows("No counting in this week");
    phone.press("week-1");
    phone.assert_shows("Rounds played | 6");
}

#[test]
fn siblings_pick_their_own_picture_and_each_has_their_own_language_and_record() {
    let mut phone = Phone::at_home();
    phone.send(Input::Voices { languages: ["en", "ta", "kn"].map(String::from).into() });
    phone.press("counting");
    add_child(&mut phone, "Meena", "language-ta");
    add_child(&mut phone, "Arun", "language-kn");
    begin(&mut phone, "more");
    pick_the_fuller_pit(&mut phone, false);
    phone.send(Input::Interrupted);
    phone.kill();

    phone.press("counting");
    phone.assert_shows("Who is counting?");
    for (face, name, own_language, has_practised) in
        [("face:0", "Meena", "ta", false), ("face:1", "Arun", "kn", true)]
    {
        phone.effects.clear();
        phone.press(face);
        assert_eq!(phone.glass.spot("child").unwrap().label, name);
        let spoken = |effect: &Effect| {
            if let Effect::Speak { language, .. } = effect { Some(language.clone()) } else { None }
        };
        assert_eq!(phone.effects.iter().filter_map(spoken).collect::<Vec<_>>(), [own_language]);
        grown_ups(&mut phone);
        assert_eq!(phone.shows("1 round, 1 went well"), has_practised);
        phone.back();
        phone.press("child");
    }
}

#[test]
fn a_child_who_was_added_twice_and_joined_has_the_practice_of_both() {
    let mut phone = counting();
    for name in ["Meena", "Mina"] {
        add_child(&mut phone, name, "language-en");
        begin(&mut phone, "more");
        pick_the_fuller_pit(&mut phone, false);
    }
    phone.send(Input::Interrupted);
    phone.kill();
    phone.press_all(&["people", "record-0", "join", "join-1"]);
    phone.kill();
    phone.press("counting");
    grown_ups(&mut phone);
    phone.assert_shows("2 rounds, 2 went well");
}

#[test]
fn a_childs_game_is_an_ordinary_save_and_is_kept_after_every_seed() {
    let pits = |phone: &Phone| {
        Vec::from_iter(phone.text().lines().filter(|line| line.contains(" pit ")).take(14).map(String::from))
    };
    let mut phone = counting();
    begin(&mut phone, "game");
    for tag in ["with-grown-up", "pit:a1", "pit:a2", "pit:a3", "pit:a4"] {
        phone.press(tag);
        phone.wait(4000);
        if tag != "with-grown-up" {
            let left = pits(&phone);
            phone.disk.flush();
            phone.kill();
            phone.press("counting");
            begin(&mut phone, "game");
            phone.press("with-grown-up");
            phone.wait(4000);
            assert_eq!(pits(&phone), left, "after {tag}");
        }
    }
    let saves = phone.saves();
    assert_eq!(
        (saves.len(), saves[0].session.actions(), saves[0].session.progress()),
        (1, &["a1".into()][..], Some(4))
    );
}

#[test]
fn a_game_of_paramapadam_is_there_on_coming_back() {
    let mut phone = counting();
    for _ in 0..2 {
        phone.press_all(&["step:snakes", "step:snakes", "with-parrot"]);
        phone.wait(6000);
        if phone.saves().is_empty() {
            phone.press("throw");
            phone.wait(2000);
        }
        phone.assert_shows("Tap each square");
        phone.disk.flush();
        phone.kill();
        phone.press("counting");
    }
    assert_eq!((phone.saves().len(), phone.save().session.actions().len()), (1, 1));
}

#[test]
fn a_seed_sounds_different_as_its_pit_fills() {
    let mut phone = counting();
    phone.press_all(&["step:free", "step:free"]);
    phone.wait(4000);
    (phone.cues, phone.takes) = (Vec::new(), Vec::new());
    for _ in 0..6 {
        phone.tap("pit:a1");
        phone.wait(700);
    }
    assert!(phone.cues.iter().all(|cue| cue.kind == CueKind::Drop));
    assert_eq!(phone.takes, [0, 1, 1, 1, 1, 2]);
}

#[test]
fn an_ordinary_table_has_those_sounds_too_and_its_throws_vary() {
    let mut phone = Phone::at_home();
    phone.press_all(&["quick-start", "pit:a1", "pit:a2"]);
    assert_eq!((phone.cues.last().unwrap().kind, phone.takes.last()), (CueKind::Drop, Some(&2)));

    let mut phone = counting();
    phone.press_all(&["step:snakes", "step:snakes", "with-parrot"]);
    for _ in 0..60 {
        phone.wait(1500);
        let is_live =
            |spot: &&Spot| spot.action.is_some() && !["home", "parrot"].contains(&spot.tag.as_str());
        if let Some(spot) = phone.glass.spots.iter().find(is_live).cloned() {
            phone.press(&spot.tag);
        }
    }
    let throws = phone.cues.iter().zip(&phone.takes).filter(|(cue, _)| cue.kind == CueKind::Throw);
    let takes: Vec<u32> = throws.map(|(_, &take)| take).collect();
    assert!(takes.len() > 4 && takes.windows(2).all(|pair| pair[0] != pair[1]), "{takes:?}");
}

#[test]
fn a_call_hushes_the_parrot_until_the_child_taps() {
    let mut phone = counting();
    phone.tap("step:touch");
    phone.wait(4000);
    phone.effects.clear();
    phone.send(Input::Interrupted);
    phone.send(Input::Returned);
    phone.wait(60_000);
    assert!(phone.effects.iter().all(|effect| *effect == Effect::Hush) && !phone.effects.is_empty());
    phone.tap("resume");
    phone.wait(4000);
    assert!(phone.effects.iter().any(|effect| matches!(effect, Effect::Speak { .. })));
}

#[test]
fn the_first_stored_format_keeps_its_flowers_its_slips_and_its_game() {
    let mut phone = with_document(FIRST_FORMAT);
    grown_ups(&mut phone);
    phone.assert_shows("Fill the pits\nSure of it · 3 rounds, 3 went well");
    phone.assert_shows("Kept adding seeds after 4 (Give me some) | 2");
    phone.assert_shows("Minutes spent | 3");
    phone.press_all(&["step-game", "with-parrot"]);
    phone.wait(9000);
    phone.assert_shows("Near pit 3: 3 seeds");
    phone.press_all(&["pit:a3", "pit:a4"]);
    phone.wait(4000);
    assert!(phone.save().session.set_up().position.as_ref().unwrap().contains("stores=30,29"));

    let [before, after] = [FIRST_FORMAT.to_vec(), phone.disk.file("documents/counting.json").unwrap()]
        .map(|json| serde_json::from_slice::<serde_json::Value>(&json).unwrap());
    assert_eq!(after["format"], 2);
    assert_eq!(after["data"]["children"], before["data"]["children"]);
    assert_eq!(after["data"]["anyone"]["rounds"], before["data"]["anyone"]["rounds"]);

    grown_ups(&mut phone);
    phone.press("new-game");
    phone.wait(40_000);
    phone.press("with-parrot");
    phone.wait(4000);
    phone.assert_shows("Near pit 3: 5 seeds");
}

#[test]
fn the_second_stored_format_opens_and_is_written_back_whole() {
    let mut phone = with_document(SECOND_FORMAT);
    grown_ups(&mut phone);
    phone.assert_shows("Minutes spent | 10");
    phone.assert_shows("Did not know how many more make 10 (Make ten) | 1");
    phone.press("anyone");
    assert_eq!(phone.disk.file("documents/counting.json").unwrap(), SECOND_FORMAT);
}
