use std::net::TcpListener;

use super::*;

#[test]
fn a_move_made_while_the_relay_is_down_is_queued_and_goes_when_it_is_back() {
    let mut relay = relay();
    let mut phones = at_morris(&relay.url);
    relay.stop();
    phones.until_shown(0, "Offline. Your turn");
    place(&mut phones, 0, "d2");
    phones.until_shown(0, "Offline. Saved, and will be sent.");
    phones.switch_on(0);
    phones[0].press_all(&["resume", "link"]);
    phones.until_shown(0, "No relay can be reached");

    relay.restart().unwrap();
    assert_both_reach(&mut phones, &["d2"]);
    phones.until_shown(0, "Sent. Waiting for Anu");
}

#[test]
fn after_a_wipe_any_phone_puts_every_note_back() {
    let mut relay = relay();
    let mut phones = Phones::new(&["Paati", "Anu", "Ravi"], &relay.url);
    phones.begin("thayam", &["rule-players-3", "first-0"]);
    phones.switch_off(2);
    while !phones[1].shows("Your turn") {
        if phones[0].offers("throw") {
            phones[0].press("throw");
        }
        if let Some(choice) = phones[0].tags_starting("move:").first() {
            phones[0].press(choice);
        }
        phones.wait(500);
    }
    phones.switch_off(0);
    relay.wipe().unwrap();
    phones.switch_on(2);
    phones.until("Ravi has Paati's turn, from Anu", |phones| actions(&phones[2]) == actions(&phones[0]));
}

#[test]
fn a_relay_that_limits_writes_is_waited_for_and_nothing_is_lost() {
    let relay = Relay::start(Options { writes_a_minute: Some(6), ..Options::default() }).unwrap();
    let mut phones = at_morris(&relay.url);
    let mut was_told = false;
    for _ in 0..8 {
        phones[0].press("link");
        was_told |= phones[0].shows("The relay has asked for a pause");
        phones[0].press("react-2");
        phones.wait(1000);
    }
    assert!(was_told);
    place(&mut phones, 0, "d2");
    // Its limit is for each connection, so this spares the test the wait.
    phones.switch_on(0);
    assert_both_reach(&mut phones, &["d2"]);
}

#[test]
fn one_dead_relay_among_three_holds_nothing_up() {
    let (first, second, mute) = (relay(), relay(), TcpListener::bind("127.0.0.1:0").unwrap());
    let mut phones = at_morris(&format!("ws://{} {} {}", mute.local_addr().unwrap(), first.url, second.url));
    let moves = ["d2", "d6", "f4", "b4", "a1", "g7"];
    for (turn, point) in moves.iter().enumerate().take(4) {
        place(&mut phones, turn % 2, point);
        assert!(!phones[0].shows("Offline") && !phones[1].shows("Offline"));
    }
    drop(first);
    place(&mut phones, 0, moves[4]);
    place(&mut phones, 1, moves[5]);
    assert_both_reach(&mut phones, &moves);
}

#[test]
fn check_this_phone_says_how_many_relays_answer() {
    let relay = relay();
    let mut phones = Phones::new(&["Anu"], &format!("{} ws://127.0.0.1:1", relay.url));
    phones[0].press("join");
    phones[0].allow_online();
    phones[0].back();
    phones[0].press_all(&["settings", "check", "start"]);
    phones.press(0, "next");
    phones.wait(10_000);
    while phones[0].offers("both") {
        phones[0].press("both");
    }
    phones[0].press("skip");
    phones[0].assert_shows("1 of 2 relays answered");
}
