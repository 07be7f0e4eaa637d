//! After a win, the others play on for second and third place.

use thinnai_tests::Phone;
use thinnai_view::{Device, Input};

fn throw_to_a_result(phone: &mut Phone) {
    while phone.screen().sheet.is_none() {
        if phone.offers("throw") {
            phone.tap("throw");
        }
        phone.now += 10_000;
        phone.send(Input::Wake);
    }
}

/// A game of the small Paramapadam, at its first result.
fn won(players: usize) -> Phone {
    let mut phone = Phone::new(Device { reduced_motion: true, ..Device::default() });
    phone.press_all(&["language-en", "game-paramapadam", "set-youngest", &format!("rule-players-{players}")]);
    for (seat, name) in ["Paati", "Amma", "Thatha", "Kutti"].into_iter().take(players).enumerate() {
        phone.press(&format!("seat-{seat}"));
        phone.type_in(&format!("seat-{seat}-name"), name);
    }
    phone.press("start");
    throw_to_a_result(&mut phone);
    phone
}

fn verdict(phone: &Phone) -> String {
    phone.text().lines().find(|line| line.ends_with(" wins")).expect("somebody won").to_owned()
}

#[test]
fn playing_on_gives_everybody_a_place_and_keeps_the_winner() {
    let mut phone = won(4);
    let first = verdict(&phone);
    phone.assert_shows("Play on for second and third place");
    phone.press("play-for-places");
    throw_to_a_result(&mut phone);
    assert_eq!(verdict(&phone), first);
    ["First", "Second", "Third", "Fourth"].into_iter().for_each(|place| phone.assert_shows(place));
    assert!(!phone.offers("play-for-places"));

    let save = phone.save();
    phone.press_all(&["home", "shelf", &format!("saved-{}", save.id)]);
    phone.assert_shows("Fourth");
    phone.press_all(&["review", "replay"]);
    phone.settle();
    assert!(phone.glass.spot("prompt").unwrap().label.contains("4. "), "the replay runs to the last place");
}

#[test]
fn a_game_left_while_playing_on_has_its_result_and_can_be_carried_on() {
    let mut phone = won(3);
    phone.assert_shows("Play on for second place");
    phone.press_all(&["play-for-places", "menu", "home"]);
    phone.kill();
    phone.press("people");
    phone.assert_shows("Won 1 of 1");
    phone.back();
    phone.press(&format!("resume-{}", phone.save().id));
    throw_to_a_result(&mut phone);
    phone.assert_shows("Third");
}

#[test]
fn two_players_have_no_places_to_play_for() {
    let mut phone = won(2);
    assert!(phone.offers("rematch") && !phone.offers("play-for-places"));
    phone.press("review");
    assert!(
        phone.jobs.is_empty() && !phone.offers("try-again"),
        "there was nothing to choose, so nothing to judge"
    );
}
