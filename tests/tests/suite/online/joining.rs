use thinnai_link::Code;
use thinnai_tests::Phones;
use thinnai_view::Input;

use super::*;

/// A guest asks for a seat at the board in the room.
fn knock(phones: &mut Phones, guest: usize) {
    phones[guest].press("join");
    phones[guest].allow_online();
    phones.until("a board is nearby", |phones| !phones[guest].tags_starting("nearby-").is_empty());
    let nearby = phones[guest].tags_starting("nearby-").remove(0);
    phones[guest].press_all(&[&nearby, "sit"]);
}

#[test]
fn a_typed_code_shows_the_game_and_its_rules_and_the_host_approves() {
    let relay = relay();
    let mut phones = Phones::new(&["Paati", "Anu"], &relay.url);
    let code = Code::find(&phones.invite(0, "pallanguzhi", &["set-twelve-seeds"])).unwrap();
    phones[0].assert_shows(&code.to_string());
    phones[0].assert_shows("Paati\nSeats still free: 1");

    phones[1].press("join");
    phones[1].allow_online();
    let typo = format!("{}{}", &code.digits()[..15], (code.digits().as_bytes()[15] + 1) % 10);
    for (typed, error) in [(&code.digits()[1..], "That is 15 digits"), (&typo, "One of the digits is wrong")]
    {
        phones[1].type_in("code", typed);
        phones[1].press("find");
        phones[1].assert_shows(error);
    }
    phones[1].assert_shows(&code.to_string()[..14]);
    phones[1].type_in("code", &format!("the code is {}, come!", code.to_string().replace('1', "௧")));
    phones[1].press("find");
    phones.until_shown(1, "Ask to join");
    ["Pallanguzhi", "Paati", "12"].iter().for_each(|text| phones[1].assert_shows(text));
    assert!(
        phones[1].disk.contents().keys().all(|path| !path.starts_with("links/")),
        "looking leaves nothing"
    );

    phones[1].press("sit");
    phones.until_shown(0, "Anu would like to join");
    phones.until_shown(1, "Waiting for the host to say yes");
    phones[0].press("approve");
    phones.until("both are at the table", |phones| phones[0].key() == "play" && phones[1].key() == "play");
    assert_eq!(phones[1].save().session.set_up().rules.get("seeds"), Some("12"));
}

#[test]
fn a_code_that_no_board_has_is_said_to_be_wrong() {
    let relay = relay();
    let mut phones = Phones::new(&["Anu"], &relay.url);
    phones[0].open_invitation(&Code::from_random(42).to_string());
    phones.until_shown(0, "No game has this code");
    phones[0].back();
    phones.wait(200);
    assert!(phones[0].key() == "home" && phones[0].tags_starting("linked-").is_empty());
}

#[test]
fn of_two_who_ask_for_one_seat_the_second_is_told() {
    let relay = relay();
    let mut phones = Phones::new(&["Paati", "Anu", "Ravi", "Mala"], &relay.url);
    let text = phones.invite(0, "navakankari", &[]);
    for guest in [3, 1, 2] {
        phones[guest].open_invitation(&text);
        phones.press(guest, "sit");
        phones.until_shown(guest, "Waiting for the host to say yes");
    }
    phones.until_shown(0, "Mala would like to join");
    phones[0].press("decline");
    phones.until_shown(3, "The host said no");
    phones.until_shown(0, "Anu would like to join");
    phones[0].press("approve");
    phones.until_shown(2, "Every seat has been taken");
    phones[2].press("give-up");
    assert!(phones[2].tags_starting("linked-").is_empty());

    phones[1].send(Input::ReceivedText { text });
    phones.until("the same link leads to the same game", |phones| phones[1].key() == "play");
    assert_eq!(phones[1].saves().len(), 1);
}

#[test]
fn guests_who_ask_at_once_are_all_seated_unless_one_wanted_a_certain_seat() {
    let relay = relay();
    let mut phones = Phones::new(&["Paati", "Anu", "Ravi", "Mala"], &relay.url);
    let text = phones.invite(0, "thayam", &["rule-players-4"]);
    for guest in 1..4 {
        phones[guest].open_invitation(&text);
        if guest == 3 {
            phones.press(guest, "seat-1");
        }
        phones.press(guest, "sit");
        phones.until_shown(0, "Anu would like to join");
    }
    phones[0].press("approve");
    phones.until_shown(3, "Somebody else got that seat");
    phones.until_shown(0, "Ravi would like to join");
    phones[0].press("approve");
    phones.until("the last seat is offered", |phones| phones[3].is_chosen("seat-3"));
    phones[3].press("sit");
    phones.press(0, "approve");
    phones.until("all are at the table", |phones| (0..4).all(|index| phones[index].key() == "play"));
}

#[test]
fn cousins_in_a_room_who_knock_at_once_are_all_seated() {
    let mut phones = Phones::new(&["Paati", "Anu", "Ravi"], "ws://127.0.0.1:1");
    phones.share_a_room(true);
    phones.invite(0, "thayam", &["rule-players-3"]);
    for guest in 1..3 {
        knock(&mut phones, guest);
    }
    while phones[0].key() != "play" {
        phones.press(0, "approve");
        phones.until("the next asks", |phones| phones[0].offers("approve") || phones[0].key() == "play");
    }
    phones.until("all are at the table", |phones| (0..3).all(|index| phones[index].key() == "play"));
}

#[test]
fn a_guest_with_no_name_is_asked_for_one_until_the_seats_are_gone() {
    let relay = relay();
    let mut phones = Phones::new(&["Paati"], &relay.url);
    let text = phones.invite(0, "navakankari", &[]);
    let [quick, slow] = [(); 2].map(|()| phones.add(thinnai_view::Device::default()));
    for guest in [quick, slow] {
        phones[guest].open_invitation(&text);
        phones.press(guest, "sit");
        phones[guest].type_in("name", "Anu");
    }
    phones[quick].press("named");
    phones.until_shown(0, "Anu would like to join");
    phones[0].press("approve");
    phones.until_shown(slow, "Every seat has been taken");
    assert!(phones[slow].screen().sheet.is_none());
}

#[test]
fn a_guest_moves_to_another_seat_by_tapping_it_and_their_face() {
    let relay = relay();
    let mut phones = Phones::new(&["Paati", "Anu"], &relay.url);
    let text = phones.invite(0, "thayam", &["rule-players-4"]);
    phones[1].open_invitation(&text);
    phones.press(1, "seat-3");
    assert!(!phones[1].offers("seat-0"), "it is the host's");
    phones[1].press_all(&["seat-3-person-0", "sit"]);
    phones.press(0, "approve");
    phones.until_shown(0, "Seats still free: 2");
}

#[test]
fn four_cousins_play_on_a_hotspot_with_no_internet_and_no_code() {
    let mut phones = Phones::new(&["Paati", "Anu", "Ravi", "Mala"], "ws://127.0.0.1:1");
    phones.share_a_room(true);
    phones.invite(0, "paramapadam", &["set-youngest", "rule-players-4"]);
    for guest in 1..4 {
        knock(&mut phones, guest);
        phones.press(0, "approve");
        phones.until("the guest is seated", |phones| {
            phones[guest].key() == "play" || phones[guest].shows("the others")
        });
    }
    phones.until("all are at the table", |phones| (0..4).all(|index| phones[index].key() == "play"));
    while !(0..4).all(|index| phones[index].offers("rematch")) {
        phones.wait(500);
        for index in 0..4 {
            if phones[index].offers("throw") {
                phones[index].press("throw");
            }
        }
    }
    assert!((1..4).all(|index| actions(&phones[index]) == actions(&phones[0])));
}

#[test]
fn a_game_moves_between_the_room_and_the_relay_by_itself() {
    let mut relay = relay();
    let mut phones = at_morris(&relay.url);
    place(&mut phones, 0, "d2");
    assert_both_reach(&mut phones, &["d2"]);

    phones.share_a_room(true);
    relay.stop();
    place(&mut phones, 1, "d6");
    assert_both_reach(&mut phones, &["d2", "d6"]);
    phones.until_shown(1, "Sent. Waiting for Paati");

    phones.share_a_room(false);
    relay.restart().unwrap();
    place(&mut phones, 0, "f4");
    assert_both_reach(&mut phones, &["d2", "d6", "f4"]);
}
