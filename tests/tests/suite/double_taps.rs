//! The second tap of a double tap lands on whatever the first one brought.

use thinnai_tests::Phone;
use thinnai_view::{Device, Input};

fn guarded(device: Device) -> Phone {
    let mut phone = Phone::new(device);
    phone.press("language-en");
    phone.describe(|facts| facts.guards_presses = true);
    phone.wait(1000);
    phone
}

#[test]
fn a_double_tap_on_the_menu_neither_starts_again_nor_closes_it() {
    let mut phone = guarded(Device::default());
    phone.press("quick-start");
    phone.wait(1000);
    phone.tap("menu");
    phone.wait(150);
    for second in [Input::Press { tag: "home".into() }, Input::Back] {
        phone.send(second);
        assert!(phone.key() == "play" && phone.screen().sheet.is_some());
    }
    phone.wait(300);
    phone.press("home");
    assert_eq!(phone.key(), "home");
}

#[test]
fn a_double_tap_on_start_touches_nothing_on_the_table() {
    let mut phone = guarded(Device::default());
    phone.press("quick-start");
    for (wait, held) in [(150, None), (300, Some("a1"))] {
        phone.wait(wait);
        phone.tap("pit:a1");
        assert_eq!(phone.save().session.held(), held);
    }
}

#[test]
fn a_double_tap_on_skip_does_not_show_the_move_again() {
    let mut phone = guarded(Device::default());
    phone.describe(|facts| (facts.guards_presses, facts.stands_upright) = (true, true));
    phone.press("quick-start");
    for button in ["pit:a1", "finish", "skip"] {
        phone.wait(400);
        phone.tap(button);
    }
    for (wait, is_shown_again) in [(150, false), (1000, true)] {
        phone.wait(wait);
        phone.tap("show-again");
        assert_eq!(phone.shows("This is the last move again"), is_shown_again);
    }
}

#[test]
fn a_counter_takes_every_press_however_fast() {
    let mut phone = guarded(Device::default());
    for tag in ["game-pallanguzhi", "change-rules"] {
        phone.press(tag);
        phone.wait(400);
    }
    phone.press_all(&["rule-seeds-more", "rule-seeds-more", "rule-seeds-more", "start"]);
    assert_eq!(phone.save().session.set_up().rules.get("seeds"), Some("8"));
}

#[test]
fn a_screen_readers_presses_are_never_held_back() {
    let mut phone = guarded(Device { screen_reader: true, ..Device::default() });
    phone.press_all(&["quick-start", "menu", "home"]);
    assert_eq!(phone.key(), "home");
}
