//! Games across phones, through a real relay on loopback and across the room.

mod joining;
mod playing;
mod privacy;
mod relay_faults;
mod surviving;

use thinnai_tests::{Phone, Phones};
use xtask::relay::{Options, Relay};

fn relay() -> Relay {
    Relay::start(Options::default()).unwrap()
}

/// Paati and Anu at Navakankari, with Paati to move.
fn at_morris(relays: &str) -> Phones {
    let mut phones = Phones::new(&["Paati", "Anu"], relays);
    phones.begin("navakankari", &["first-0"]);
    phones
}

fn actions(phone: &Phone) -> Vec<String> {
    phone.save().session.actions().to_vec()
}

/// Places a piece once the table has shown that it is this phone's turn.
#[track_caller]
fn place(phones: &mut Phones, index: usize, point: &str) {
    phones.until_shown(index, "Your turn");
    phones.until("the last move is shown", |phones| phones[index].save().session.playback().unseen == 0);
    phones.wait(1000);
    phones[index].tap(&format!("point:{point}"));
    assert_eq!(actions(&phones[index]).last().map(String::as_str), Some(point));
}

#[track_caller]
fn assert_both_reach(phones: &mut Phones, expected: &[&str]) {
    phones.until(&format!("both have {expected:?}"), |phones| {
        (0..2).all(|index| actions(&phones[index]) == expected)
    });
}

fn go_home(phone: &mut Phone) {
    if phone.offers("resume") {
        phone.press("resume");
    }
    phone.press_all(&["menu", "home"]);
}

fn open_first_linked(phone: &mut Phone) {
    phone.press(&phone.tags_starting("linked-")[0]);
}
