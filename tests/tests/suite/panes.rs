//! Pages in a wide window, and sheets that face their reader.

use thinnai_core::all_games;
use thinnai_tests::Phone;
use thinnai_view::{Block, Device, Input, Panes, Tone};

fn turn(phone: &mut Phone) {
    let Device { width, height, .. } = phone.device;
    (phone.device.width, phone.device.height) = (height, width);
    phone.send(Input::Changed { device: phone.device.clone() });
}

#[test]
fn sideways_the_big_card_stands_beside_the_rest_of_home_unless_the_type_is_large() {
    let mut phone = Phone::at_home();
    assert_eq!(phone.panes, Panes::default());
    turn(&mut phone);
    assert_eq!(phone.panes.page_lead, 1);
    phone.send(Input::Changed { device: Device { font_scale: 2.0, ..phone.device.clone() } });
    assert_eq!(phone.panes.page_lead, 0);
}

#[test]
fn sideways_the_score_stands_beside_the_winner() {
    let mut phone = Phone::at_home();
    turn(&mut phone);
    phone.press("quick-start");
    phone.sow("a1");
    phone.press_all(&["menu", "end", "stop-and-count"]);
    phone.settle();
    let blocks = &phone.screen().sheet.as_ref().unwrap().blocks;
    let (lead, rest) = blocks.split_at(phone.panes.sheet_lead as usize);
    assert!(lead.iter().any(|block| matches!(block, Block::Paragraph { tone: Tone::Loud, .. })));
    assert!(rest.iter().take(2).any(|block| matches!(block, Block::Figures { .. })), "{rest:?}");
}

#[test]
fn the_menu_faces_whoever_opened_it_in_every_game_and_window() {
    for (width, height) in [(360.0, 640.0), (640.0, 360.0), (800.0, 1280.0)] {
        for game in all_games() {
            let mut phone = Phone::new(Device { width, height, ..Device::default() });
            phone.press_all(&["language-en", "find", &format!("game-{}", game.id), "start"]);
            let [near, far] = ["menu", "far-menu"].map(|button| {
                phone.wait(100);
                phone.tap(button);
                let degrees = phone.panes.sheet_degrees;
                phone.press("end");
                assert_eq!(phone.panes.sheet_degrees, degrees, "the next sheet is for the same person");
                phone.press("cancel");
                degrees
            });
            assert_eq!(far, near + 180, "{} at {width}", game.id);
        }
    }
}

#[test]
fn back_opens_the_menu_for_whoever_has_the_turn_and_a_question_faces_whoever_is_asked() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-navakankari", "first-0", "start"]);
    phone.tap("point:d2");
    phone.settle();
    phone.back();
    assert_eq!(phone.panes.sheet_degrees, 180);
    phone.press("seats");
    assert_eq!(phone.panes.sheet_degrees, 0, "names are typed upright");
    phone.press("cancel");
    phone.press("take-back");
    assert!(phone.offers("allow") && phone.panes.sheet_degrees == 180);
}

#[test]
fn sheets_face_the_long_sides_of_a_sowing_board_until_people_sit_side_by_side() {
    let mut phone = Phone::at_home();
    phone.press_all(&["quick-start", "menu"]);
    assert_eq!(phone.panes.sheet_degrees, 90);
    phone.press_all(&["cancel", "far-menu"]);
    assert_eq!(phone.panes.sheet_degrees, 270);
    phone.press_all(&["side-by-side", "menu"]);
    assert_eq!(phone.panes.sheet_degrees, 0);
    phone.press("cancel");
    assert!(!phone.offers("far-menu"));
}
