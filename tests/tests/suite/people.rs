use thinnai_app::Storage;
use thinnai_core::{Level, Note, Player, Seat, Session};
use thinnai_tests::{Phone, played};

fn won_by(winner: u8, game: &str, players: [&Player; 2]) -> Session {
    let mut session = played(game, &players.map(Clone::clone), 1, 2);
    session.resign(Seat(winner).other());
    session
}

#[test]
fn a_person_is_picked_with_one_tap_and_brings_their_way_of_sowing() {
    let mut phone = Phone::at_home();
    let paati = phone.add_person("{ $name } பாட்டி 🐘");
    phone.press_all(&["people", "person-0", "sow-for-me", "picture-lotus", "save"]);
    phone.back();
    phone.press_all(&["game-pallanguzhi", "seat-0", "seat-0-person-0", "start"]);
    phone.assert_shows("{ $name } பாட்டி 🐘");
    assert_eq!(phone.save().session.set_up().players[0], Player { sow_for_me: true, ..paati });
}

#[test]
fn what_faces_a_person_is_in_their_own_language() {
    let mut phone = Phone::at_home();
    phone.add_person("Paati");
    phone.press_all(&["people", "person-0", "language-ta", "save"]);
    phone.back();
    phone.press_all(&["settings", "language-kn", "native-digits"]);
    phone.back();
    phone.press_all(&["game-pallanguzhi", "seat-0", "seat-0-person-0", "start"]);
    phone.sow("a1");
    let captions = phone.glass.captions().concat();
    assert!(captions.contains(|digit| ('௦'..='௯').contains(&digit)) && captions.contains('೦'), "{captions}");
}

#[test]
fn nobody_sits_in_two_seats() {
    let mut phone = Phone::at_home();
    phone.add_person("Paati");
    phone.press_all(&[
        "game-pallanguzhi",
        "seat-0",
        "seat-0-person-0",
        "seat-1",
        "seat-1-computer",
        "seat-1-person-0",
    ]);
    assert!(phone.is_chosen("seat-1-person-0"));
    phone.press("seat-0");
    assert!(phone.is_chosen("seat-0-computer"));
}

#[test]
fn removing_a_person_can_be_undone() {
    let mut phone = Phone::at_home();
    phone.add_person("Paati");
    phone.press_all(&["people", "person-0", "delete"]);
    assert!(!phone.offers("person-0"));
    phone.press_all(&["notice", "person-0"]);
    phone.assert_shows("Paati");
}

#[test]
fn stats_count_games_by_side_and_rival_and_mark_those_with_help() {
    let mut phone = Phone::at_home();
    let (paati, amma) = (phone.add_person("Paati"), phone.add_person("Amma"));
    let mut helped = won_by(1, "pallanguzhi", [&paati, &amma]);
    helped.note(Note::Hint);
    phone.plant(helped);
    phone.plant(won_by(0, "aadu-puli", [&paati, &amma]));
    phone.plant(won_by(1, "aadu-puli", [&amma, &paati]));
    phone.plant(won_by(0, "pallanguzhi", [&paati, &Player::computer(Level::Hard)]));
    phone.plant(played("pallanguzhi", &[paati, amma], 1, 2));
    phone.kill();

    phone.press("people");
    phone.assert_shows("4 games finished\nPaati\nWon 3 of 4");
    phone.assert_shows("Amma\nWon 1 of 3");
    phone.press("record-0");
    for row in [
        "Aadu Puli Attam · Goats | 1 | 1 | 0",
        "Aadu Puli Attam · Tigers | 1 | 1 | 0",
        "Pallanguzhi | 2 | 1 | 1",
        "Amma | 3 | 2 | 1",
        "Computer (Hard) | 1 | 1 | 0",
    ] {
        phone.assert_shows(row);
    }
}

#[test]
fn help_or_a_borrowed_seat_earns_no_rating() {
    let mut phone = Phone::at_home();
    let (paati, amma) = (phone.add_person("Paati"), phone.add_person("Amma"));
    for note in [[Note::TakeBack, Note::SeatChange(Seat(0))]; 5].concat() {
        let mut game = won_by(0, "pallanguzhi", [&paati, &amma]);
        game.note(note);
        phone.plant(game);
    }
    phone.kill();
    phone.press("people");
    phone.assert_shows("Paati\nWon 5 of 5");
    phone.assert_shows("Amma\nWon 0 of 10");
    assert!(!phone.shows("Rating"));
}

#[test]
fn the_scoreboard_counts_today_and_calls_up_whoever_has_waited_longest() {
    let mut phone = Phone::at_home();
    let [paati, amma, _] = ["Paati", "Amma", "Thatha"].map(|name| phone.add_person(name));
    phone.plant(won_by(1, "pallanguzhi", [&paati, &amma]));
    phone.calendar.advance(10 * 3_600_000);
    phone.plant(won_by(0, "pallanguzhi", [&paati, &amma]));
    phone.plant(won_by(0, "pallanguzhi", [&paati, &Player::named("Mama")]));
    phone.kill();

    phone.press_all(&["people", "here-2"]);
    phone.assert_shows("Paati\nWon 2 of 3\nToday: won 2 of 2\nProfile\nAmma\nWon 1 of 2\nToday: won 0 of 1");
    phone.assert_shows("Mama\nWon 0 of 1\nToday: won 0 of 1\nThatha\nWon 0 of 0");
    phone.assert_shows("Next to play\nThatha · Amma");
    phone.press("here-1");
    phone.assert_shows("Next to play\nThatha · Mama");
    phone.press_all(&["play-next", "start"]);
    let names: Vec<_> = phone.save().session.set_up().players.iter().map(|own| own.name.clone()).collect();
    assert_eq!(names, ["Thatha", "Mama"]);
}

#[test]
fn a_rating_shows_after_five_games() {
    let mut phone = Phone::at_home();
    let (paati, amma) = (phone.add_person("Paati"), phone.add_person("Amma"));
    for games in 1..=5 {
        phone.plant(won_by(0, "pallanguzhi", [&paati, &amma]));
        phone.kill();
        phone.press("people");
        assert_eq!(phone.shows("Rating"), games == 5);
    }
    let text = phone.text();
    let ratings: Vec<u32> =
        text.lines().filter_map(|line| line.strip_prefix("Rating ")?.parse().ok()).collect();
    assert!(matches!(ratings[..], [winner, loser] if winner > 1000 && loser < 1000), "{ratings:?}");
}

#[test]
fn two_spellings_are_joined_into_one_record_and_can_be_separated() {
    let mut phone = Phone::at_home();
    let [paati, patti, amma] = ["Paati", "Patti", "Amma"].map(|name| phone.add_person(name));
    for winner in [&paati, &patti, &patti, &Player::named("Granny")] {
        phone.plant(won_by(0, "pallanguzhi", [winner, &amma]));
    }
    phone.kill();
    phone.press_all(&["people", "record-0", "join"]);
    assert_eq!(phone.tags_starting("join-"), ["join-0"], "Amma has played her, so is somebody else");
    phone.press("join-0");
    phone.back();
    phone.press_all(&["record-1", "join", "join-0"]);
    phone.kill();
    phone.press("people");
    phone.assert_shows("Paati\nWon 4 of 4");
    assert!(!phone.shows("Patti") && !phone.shows("Granny"));

    phone.press_all(&["record-0", "separate-0"]);
    phone.back();
    phone.assert_shows("Paati\nWon 2 of 2");
    phone.assert_shows("Patti\nWon 2 of 2");
    assert_eq!(phone.tags_starting("person-").len(), 3);
}

#[test]
fn a_guest_with_a_persons_name_is_that_person_unless_both_are_at_the_table() {
    let mut phone = Phone::at_home();
    let (meena, guest) = (phone.add_person("Meena"), Player::named("meena "));
    phone.plant(won_by(0, "pallanguzhi", [&guest, &Player::named("Mama")]));
    phone.plant(won_by(0, "pallanguzhi", [&meena, &guest]));
    phone.kill();
    phone.press("people");
    phone.assert_shows("Meena\nWon 2 of 2");
    phone.assert_shows("meena\nWon 0 of 1");
}

#[test]
fn a_person_added_on_two_phones_is_one_after_a_restore() {
    let mut phones = [1, 2].map(|seed| Phone::launch(Default::default(), Default::default(), seed));
    for phone in &mut phones {
        phone.press("language-en");
        let [paati, ..] = ["Paati", "Kutti", "Kutti"].map(|name| phone.add_person(name));
        phone.plant(won_by(0, "pallanguzhi", [&paati, &Player::named("Mama")]));
        phone.kill();
    }
    let [mut old, mut new] = phones;
    old.press_all(&["shelf", "backup", "make-backup"]);
    old.run_jobs();
    for _ in 0..2 {
        new.receive(old.shared_file());
        new.kill();
        new.press("people");
        new.assert_shows("Paati\nWon 2 of 2");
        assert_eq!(new.tags_starting("person-").len(), 5, "nobody can tell which Kutti is which");
    }
}

#[test]
fn joined_people_of_the_first_format_open_as_one() {
    let mut phone = Phone::at_home();
    phone.disk.write("documents/people.json", include_bytes!("../../fixtures/people-joined.json").to_vec());
    phone.kill();
    phone.press("people");
    assert_eq!(phone.tags_starting("person-").len(), 1);
    phone.press("record-0");
    phone.assert_shows("Count Patti separately\nCount Granny separately");
}
