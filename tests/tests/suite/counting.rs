//! Counting mode, from its door on the home screen.

use std::sync::Arc;

use thinnai_app::Storage;
use thinnai_tests::{Memory, Phone};
use thinnai_view::{Device, Effect, Input};

const STORED: &[u8] = include_bytes!("../../fixtures/data/documents/counting.json");

fn counting() -> Phone {
    let mut phone = Phone::at_home();
    phone.press("counting");
    phone
}

/// Chooses a step on the parent's page, and waits for the hand to show it.
pub fn begin(phone: &mut Phone, step: &str) {
    phone.press_all(&["grown-ups", &format!("step-{step}")]);
    phone.wait(40_000);
}

fn seeds(phone: &Phone, tag: &str) -> u32 {
    phone.glass.spot(tag).unwrap().label.split(' ').next().unwrap().parse().unwrap()
}

fn pick_the_fuller_pit(phone: &mut Phone, after_a_slip: bool) {
    let [fewer, more] =
        if seeds(phone, "left") < seeds(phone, "right") { ["left", "right"] } else { ["right", "left"] };
    if after_a_slip {
        phone.tap(fewer);
        phone.wait(1000);
    }
    phone.tap(more);
    phone.wait(5000);
}

#[test]
fn a_child_with_no_profile_gets_in_and_out_by_pictures() {
    let mut phone = counting();
    phone.tap("step:fill");
    assert!(phone.offers("my-turn"));
    phone.tap("home");
    phone.tap("home");
    phone.pass_gate();
    assert_eq!(phone.key(), "home");
}

#[test]
fn rounds_and_slips_outlive_the_app_and_move_the_offer_on() {
    let mut phone = counting();
    begin(&mut phone, "more");
    (0..5).for_each(|round| pick_the_fuller_pit(&mut phone, round == 0));
    phone.assert_shows("Well done");
    phone.send(Input::Interrupted);
    phone.kill();

    phone.press("counting");
    assert_eq!(phone.glass.spot("parrot").unwrap().label, "Drop and count");
    phone.press("grown-ups");
    phone.assert_shows("5 rounds, 4 went well");
    phone.assert_shows("Picked the pit with fewer seeds, not the one with");
}

#[test]
fn each_child_has_a_record_of_their_own() {
    let mut phone = counting();
    phone.press_all(&["grown-ups", "add-child"]);
    phone.type_in("name", "Meena");
    phone.press("save");
    phone.back();
    assert_eq!(phone.glass.spot("child").unwrap().label, "Meena");
    begin(&mut phone, "more");
    pick_the_fuller_pit(&mut phone, false);
    phone.back();

    phone.press("grown-ups");
    phone.assert_shows("1 round, 1 went well");
    phone.press("anyone");
    assert!(!phone.shows("went well"));
}

#[test]
fn a_call_hushes_the_parrot_until_the_child_taps() {
    let mut phone = counting();
    phone.tap("step:fill");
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
fn the_first_stored_format_opens_with_its_slips_and_its_game() {
    let disk = Arc::new(Memory::default());
    disk.write("documents/counting.json", STORED.to_vec());
    let mut phone = Phone::launch(Device::default(), disk, 1);
    phone.press_all(&["language-en", "counting", "grown-ups"]);
    assert!(phone.is_chosen("step-give"));
    phone.assert_shows("Kept adding seeds after 4");
    phone.press_all(&["step-game", "with-parrot"]);
    phone.assert_shows("Near pit 3: 3 seeds");

    phone.back();
    phone.press_all(&["grown-ups", "new-game"]);
    phone.wait(40_000);
    phone.press("with-parrot");
    phone.assert_shows("Near pit 3: 5 seeds");
}
