//! How people sit, and whose language a sheet is in.

use thinnai_tests::Phone;
use thinnai_view::Face;

fn reads_upright(phone: &Phone) -> bool {
    let mut words = phone.glass.sprites.values().filter(|sprite| matches!(sprite.face, Face::Written { .. }));
    words.all(|sprite| sprite.pose_at(u64::MAX).degrees % 360.0 == 0.0)
}

#[test]
fn sitting_side_by_side_is_chosen_in_the_menu_and_remembered() {
    let mut phone = Phone::at_home();
    phone.press("quick-start");
    assert!(!reads_upright(&phone));
    phone.press_all(&["menu", "side-by-side"]);
    assert!(reads_upright(&phone) && phone.screen().sheet.is_none());
    phone.sow("a1");
    phone.settle();

    phone.kill();
    phone.press("resume");
    phone.settle();
    assert!(reads_upright(&phone));
    phone.press_all(&["menu", "face-to-face"]);
    assert!(!reads_upright(&phone));
}

#[test]
fn a_desktop_window_starts_side_by_side() {
    let mut phone = Phone::at_home();
    phone.describe(|facts| facts.stands_upright = true);
    phone.press("quick-start");
    assert!(reads_upright(&phone));
    phone.press("menu");
    assert!(phone.is_chosen("side-by-side"));
}

#[test]
fn the_menu_is_in_the_language_of_whoever_opened_it_or_side_by_side_has_the_turn() {
    let mut phone = Phone::at_home();
    phone.press_all(&["quick-start", "menu", "seats", "seat-1-add"]);
    phone.type_in("name", "Thatha");
    phone.press_all(&["language-ta", "save", "cancel", "far-menu"]);
    phone.assert_shows("பக்கம் பக்கமாக");
    phone.press_all(&["side-by-side", "menu"]);
    phone.assert_shows("Side by side");
    phone.press("cancel");
    phone.sow("a1");
    phone.settle();
    phone.press("menu");
    phone.assert_shows("பக்கம் பக்கமாக");
}
