//! More than two people play Taabla.

use thinnai_core::Seat;
use thinnai_tests::Phone;

/// Paati, Kutti and a guest against Amma.
fn three_against_one() -> Phone {
    let mut phone = Phone::at_home();
    for name in ["Paati", "Amma", "Kutti"] {
        phone.add_person(name);
    }
    phone.press_all(&[
        "game-taabla",
        "seat-0",
        "seat-0-person-0",
        "seat-1",
        "seat-1-person-1",
        "seat-0",
        "share-0-person-2",
        "share-0-guest",
    ]);
    phone.type_in("share-0-name-1", "Raju");
    phone
}

fn sharers(phone: &Phone, seat: u8) -> Vec<String> {
    phone.save().session.sharers(Seat(seat)).iter().map(|player| player.name.clone()).collect()
}

#[test]
fn everybody_on_a_side_shares_its_win_and_stays_for_the_next_game() {
    let mut phone = three_against_one();
    phone.press_all(&["start", "throw"]);
    phone.settle();
    phone.press_all(&["menu", "end", "resign-1"]);
    phone.settle();
    phone.assert_shows("Paati, Kutti and Raju win");
    phone.press("rematch");
    assert_eq!(sharers(&phone, 0), ["Kutti", "Raju"]);
    phone.press_all(&["menu", "home", "people"]);
    assert_eq!(phone.text().matches("Won 1 of 1").count(), 3, "{}", phone.text());
}

#[test]
fn a_person_is_on_one_side_only() {
    let mut phone = three_against_one();
    assert!(!phone.offers("share-0-person-1"));
    phone.press_all(&["seat-1", "share-1-person-2", "start"]);
    assert_eq!((sharers(&phone, 0), sharers(&phone, 1)), (vec!["Raju".into()], vec!["Kutti".into()]));

    phone.press_all(&[
        "menu",
        "home",
        "game-taabla",
        "seat-0",
        "seat-0-person-2",
        "share-0-guest-0",
        "start",
    ]);
    assert!(sharers(&phone, 0).is_empty() && sharers(&phone, 1).is_empty());
}

#[test]
fn only_taabla_and_only_people_share_a_side() {
    let mut phone = three_against_one();
    phone.press("seat-0-computer");
    assert!(phone.tags_starting("share-0").is_empty());
    phone.back();
    phone.press_all(&["game-thayam", "seat-0"]);
    assert!(phone.tags_starting("share-0").is_empty());
}
