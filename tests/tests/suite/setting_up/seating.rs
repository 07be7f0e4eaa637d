//! Tap a seat, then a face.

use thinnai_core::all_games;
use thinnai_tests::Phone;

fn family_of_twelve() -> Phone {
    let mut phone = Phone::at_home();
    for number in 0..12 {
        phone.add_person(&format!("Cousin {number}"));
    }
    phone
}

#[test]
fn from_launch_four_others_from_a_family_of_twelve_start_any_game_in_twelve_taps() {
    let mut phone = family_of_twelve();
    for (turn, game) in all_games().iter().enumerate() {
        let seats = if game.usual_rules().changing("players", "4").is_ok() { 4 } else { 2 };
        let people = (0..seats).map(|seat| (turn * 4 + seat) % 12);
        let mut taps = vec!["find".to_owned(), format!("game-{}", game.id)];
        taps.extend((seats == 4).then(|| "rule-players-4".to_owned()));
        for (seat, person) in people.clone().enumerate() {
            taps.extend([format!("seat-{seat}"), format!("seat-{seat}-person-{person}")]);
        }
        taps.push("start".into());
        assert!(taps.len() <= 12);

        phone.calendar.advance(1000);
        phone.kill();
        taps.iter().for_each(|tag| phone.press(tag));
        let seated: Vec<_> =
            phone.save().session.set_up().players.iter().map(|own| own.name.clone()).collect();
        assert_eq!(seated, Vec::from_iter(people.map(|person| format!("Cousin {person}"))), "{}", game.id);
        phone.press_all(&["menu", "home"]);
    }
}

#[test]
fn the_seats_and_faces_keep_their_places_whoever_sits_down() {
    let mut phone = family_of_twelve();
    phone.press_all(&["game-pagade", "rule-players-4", "rule-teams"]);
    phone.assert_shows("Guest\nTeam 1\nGuest\nTeam 2\nGuest\nTeam 1\nGuest\nTeam 2");
    let down_to_the_last_face = |phone: &Phone, seat: usize| {
        let tags = phone.tags().into_iter().map(|tag| tag.replace(&format!("seat-{seat}-"), ""));
        tags.take_while(|tag| tag != "add").collect::<Vec<_>>()
    };
    let before = down_to_the_last_face(&phone, 1);
    assert_eq!(before.iter().filter(|tag| tag.starts_with("person-")).count(), 12);
    for (seat, choice) in [(0, "person-7"), (1, "computer"), (2, "remote"), (3, "person-7"), (1, "guest")] {
        phone.seat(seat, choice);
        assert_eq!(down_to_the_last_face(&phone, seat), before);
    }
    phone.assert_shows("Invited\nTeam 1\nCousin\u{A0}7\nTeam 2");
}

#[test]
fn a_seat_that_the_rules_take_away_is_no_longer_chosen() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-thayam", "rule-players-4", "seat-3", "rule-players-2"]);
    assert!(phone.is_chosen("seat-1") && phone.offers("seat-1-computer"));
}

#[test]
fn a_persons_habits_follow_them_to_any_seat_and_game() {
    let mut phone = Phone::at_home();
    phone.add_person("Kutti");
    phone.press_all(&["game-pallanguzhi", "seat-1-person-0", "seat-1-sow-for-me"]);
    phone.back();
    phone.press_all(&["game-thayam", "seat-0", "seat-0-person-0", "seat-0-count-aloud"]);
    phone.back();
    phone.press_all(&["game-pallanguzhi", "seat-0", "seat-0-person-0"]);
    assert!(phone.is_chosen("seat-0-sow-for-me") && phone.is_chosen("seat-0-count-aloud"));
    phone.press_all(&["start", "menu", "home", "people", "person-0", "count-aloud", "save"]);
    phone.back();
    phone.press_all(&["game-pallanguzhi", "seat-0"]);
    assert!(phone.is_chosen("seat-0-sow-for-me") && !phone.is_chosen("seat-0-count-aloud"));
}

#[test]
fn players_are_changed_in_mid_game_by_the_same_seats_and_faces() {
    let mut phone = family_of_twelve();
    phone.press_all(&["quick-start", "menu", "seats"]);
    phone.seat(0, "person-11");
    assert!(phone.is_chosen("seat-0") && phone.is_chosen("seat-0-person-11"));
    assert_eq!(phone.save().session.set_up().players[0].name, "Cousin 11");
}
