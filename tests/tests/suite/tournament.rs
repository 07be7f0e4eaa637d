//! A gathering that runs itself.

use thinnai_core::all_games;
use thinnai_tests::Phone;
use thinnai_view::Effect;

/// Three of a family of four have come.
fn begun(format: &str, game: &str) -> Phone {
    let mut phone = Phone::at_home();
    for name in ["Paati", "Amma", "Thatha", "Kutti"] {
        phone.add_person(name);
    }
    phone.press("tournament");
    assert!(phone.is_chosen("here-3"), "whoever is here today is ticked already");
    phone.press_all(&["here-3", format, &format!("game-{game}"), "start"]);
    phone
}

fn seated(phone: &Phone) -> Vec<String> {
    phone.save().session.set_up().players.iter().map(|own| own.name.clone()).collect()
}

/// The next game, which goes to whoever is later in the alphabet.
fn play_next(phone: &mut Phone) {
    phone.calendar.advance(1000);
    phone.press("play-next");
    let names = seated(phone);
    let loser = usize::from(names[1] < names[0]);
    phone.press_all(&["menu", "end", &format!("resign-{loser}")]);
    phone.settle();
    assert!(!phone.offers("rematch"), "the result leads back to the tournament");
    phone.press("tournament");
}

#[test]
fn a_knockout_with_a_bye_and_a_latecomer_outlives_the_process_and_ends_with_a_champion() {
    let mut phone = begun("knockout", "pallanguzhi");
    phone.assert_shows("waits to play a winner");
    play_next(&mut phone);
    phone.press_all(&["who", "here-3", "cancel"]);
    let before = phone.text();
    phone.kill();
    phone.press("tournament");
    assert_eq!(phone.text(), before);
    play_next(&mut phone);
    assert!(seated(&phone).contains(&"Kutti".to_owned()));
    phone.assert_shows("The final");
    play_next(&mut phone);
    phone.assert_shows("Thatha is the champion!");
    assert!(!phone.offers("play-next"));
    phone.press("share-picture");
    assert!(matches!(phone.effects.last(), Some(Effect::SharePicture { .. })));
}

#[test]
fn a_knockout_says_why_a_drawn_pair_is_up_again() {
    let mut phone = begun("knockout", "pallanguzhi");
    assert!(!phone.shows("The final") && !phone.shows("play again"));
    phone.press_all(&["play-next", "menu", "end", "stop-and-count"]);
    phone.settle();
    phone.press("tournament");
    phone.assert_shows("Their game was a draw, so they play again.");
}

#[test]
fn a_league_keeps_its_table() {
    let mut phone = begun("league", "navakankari");
    for _ in 0..3 {
        play_next(&mut phone);
    }
    phone.assert_shows("Thatha is the champion!");
    phone.assert_shows("Thatha | 2 | 2 | 4\nPaati | 2 | 1 | 2\nAmma | 2 | 0 | 0");
}

#[test]
fn every_game_can_be_the_tournaments() {
    for game in all_games() {
        let mut phone = begun("knockout", game.id);
        phone.press("play-next");
        assert_eq!((phone.key(), seated(&phone).len()), ("play", 2));
        assert_eq!(phone.save().session.set_up().rules.info(), game);
    }
}

#[test]
fn a_game_that_is_played_on_has_no_result_and_is_carried_on_not_begun_twice() {
    let mut phone = begun("knockout", "pallanguzhi");
    phone.press("play-next");
    phone.sow(&phone.save().session.legal()[0]);
    phone.press_all(&["menu", "end", "resign-0"]);
    phone.settle();
    phone.press_all(&["play-on", "menu", "home", "tournament-next"]);
    assert!(!phone.shows("Results"));
    phone.press("resume");
    assert_eq!((phone.key(), phone.saves().len()), ("play", 1));
}

#[test]
fn a_backup_brings_a_tournament_to_another_phone_and_an_older_one_undoes_nothing() {
    let (mut phone, mut other, mut backups) = (begun("league", "pallanguzhi"), Phone::at_home(), Vec::new());
    for _ in 0..2 {
        play_next(&mut phone);
        phone.back();
        phone.press_all(&["shelf", "backup", "make-backup"]);
        phone.run_jobs();
        backups.push(phone.shared_file());
        phone.kill();
        phone.press("tournament");
    }
    for backup in [0, 1, 0] {
        other.receive(backups[backup].clone());
    }
    other.kill();
    other.press("tournament");
    assert_eq!(other.text(), phone.text());
}

#[test]
fn ending_a_tournament_can_be_undone() {
    let mut phone = begun("knockout", "pallanguzhi");
    phone.press("end");
    assert!(!phone.offers("tournament-next"));
    phone.press("notice");
    assert!(phone.offers("tournament-next"));
}

#[test]
fn one_person_cannot_begin_a_tournament() {
    let mut phone = Phone::at_home();
    phone.add_person("Paati");
    phone.press("tournament");
    phone.assert_shows("Tick at least two people.");
    assert!(!phone.offers("start"));
}
