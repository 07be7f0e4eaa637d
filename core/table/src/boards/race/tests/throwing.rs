use thinnai_core::engines::race::Action;
use thinnai_core::{Level, Note, Save, Uuid};
use thinnai_view::{CueKind, Device, Margins};

use super::*;
use crate::boards::race::{DICE, DiceTray};
use crate::table::tests::take_back;
use crate::{Guide, Request};

fn throw(rig: &mut Rig<Table>, fall: &str) {
    rig.act(|table, _| table.set_guide(Guide { throw: Some(fall.into()), ..Guide::default() }));
    rig.tap("throw");
    rig.settle();
}

#[test]
fn a_throw_is_named_once_it_has_landed_and_asks_for_another() {
    let mut rig = at("chowka-bara-5", "turn=0");
    throw(&mut rig, "t8");
    assert_eq!(rig.cues, [CueKind::Throw, CueKind::Drop]);
    assert!(["Baara", "Throw again!"].iter().all(|text| rig.glass.captions().contains(text)));
    assert_eq!(rig.announcements, ["Paati threw Baara, 8. Paati throws again!"]);
}

#[test]
fn the_throw_button_is_deaf_for_a_moment_after_the_turn_passes() {
    let mut rig = at("thayam", "turn=0 unspent=3");
    rig.tap("move:pass");
    rig.tap("throw");
    assert_eq!(actions(&rig).len(), 1);
    rig.wait(500);
    rig.tap("throw");
    assert_eq!(actions(&rig).len(), 2);
}

#[test]
fn an_unspent_throw_survives_a_restart_and_a_take_back_does_not_reroll() {
    let mut rig = at("pagade", "turn=0");
    rig.tap("throw");
    let fallen = actions(&rig).to_vec();
    let save = Save { id: Uuid::nil(), created: 0, updated: 0, session: rig.scene.session().clone() };
    let session = Save::open(save.to_json().as_bytes()).unwrap().session;
    let restarted = Rig::new(Table::new(session), Look::default());
    rig.settle();
    for tag in ["dice", "chip:0", "chip:1"] {
        assert_eq!(restarted.glass.spot(tag).unwrap(), rig.glass.spot(tag).unwrap());
    }

    rig.act(take_back);
    assert!(actions(&rig).is_empty());
    rig.tap("throw");
    assert_eq!(actions(&rig), fallen);
}

#[test]
fn real_shells_are_entered_by_their_picture_and_a_slip_is_taken_back() {
    let mut set_up = set_up("chowka-bara-5");
    set_up.players[0].real_dice = true;
    let mut rig = seated(set_up, Look::default());
    let offered = rig.glass.spots.iter().filter(|spot| spot.tag.starts_with("throw"));
    assert!(offered.map(|spot| &spot.tag).eq(["throw:t1", "throw:t2", "throw:t3", "throw:t4", "throw:t8"]));
    rig.tap("throw:t2");
    rig.settle();
    assert_eq!(actions(&rig), ["t2", "0+2"]);
    rig.act(take_back);
    rig.tap("throw:t3");
    assert_eq!(actions(&rig), ["t3"]);
    assert!(rig.scene.session().notes().iter().any(|noted| (noted.at, noted.note) == (1, Note::RealThrow)));
}

#[test]
fn nobody_throws_for_the_computer() {
    let mut set_up = set_up("pagade");
    set_up.players[0] = Player::computer(Level::Easy);
    let mut rig = seated(set_up, Look::default());
    rig.tap("throw");
    assert!(actions(&rig).is_empty());
    rig.settle();
    assert_eq!((actions(&rig).len(), rig.scene.wants_computer()), (1, Some(Seat(0))));
}

#[test]
fn the_tally_is_left_to_the_app() {
    let mut rig = at("taabla", "turn=0");
    rig.tap("tally");
    assert_eq!(rig.scene.take_requests(), [Request::Tally]);
}

#[test]
fn every_button_is_a_fingertip_wide_and_in_the_window() {
    let under_bars = Margins { top: 24.0, bottom: 24.0, ..Margins::default() };
    let windows = [
        (360.0, 640.0, Margins::default(), 1.0),
        (360.0, 640.0, under_bars, 1.0),
        (360.0, 640.0, under_bars, 2.0),
        (640.0, 360.0, Margins::default(), 2.0),
        (800.0, 1280.0, under_bars, 1.0),
        (1280.0, 800.0, under_bars, 1.0),
    ];
    for (width, height, margins, font_scale) in windows {
        for game in GAMES {
            let mut set_up = set_up(game);
            set_up.players[0].real_dice = true;
            let device = Device { width, height, margins, font_scale, ..Device::default() };
            let rig = seated(set_up, Look { device, ..Look::default() });
            for spot in rig.glass.spots.iter().filter(|spot| spot.action.is_some()) {
                let it = spot.bounds;
                assert!(it.width.min(it.height) > 47.9, "{game}: {spot:?}");
                assert!(
                    it.x.min(it.y) > -0.1 && it.x + it.width < width + 0.1 && it.y + it.height < height + 0.1
                );
            }
        }
    }
}

#[test]
fn the_phone_is_just_the_dice_and_they_fall_by_the_fair_odds() {
    const THROWS: usize = 800;
    for dice in DICE {
        let mut rig = Rig::new(DiceTray::new(dice, 11), Look { reduced_motion: true, ..Look::default() });
        let throw = |_| {
            rig.activate("throw");
            assert_eq!(rig.scene.last_throw(), None);
            rig.settle();
            rig.scene.last_throw().unwrap()
        };
        let throws: Vec<_> = (0..THROWS).map(throw).collect();
        let ways: u32 = dice.falls().iter().map(|&(_, weight)| weight).sum();
        for &(fall, _) in dice.falls() {
            let fair = THROWS as f64 * f64::from(dice.weight(Action::Throw(fall))) / f64::from(ways);
            let seen = throws.iter().filter(|&&throw| throw == fall).count() as f64;
            assert!((seen - fair).abs() < 3.5 * fair.sqrt(), "{dice}: {fall} fell {seen} times, not {fair}");
        }
        rig.tap("menu");
        assert_eq!(rig.scene.take_requests(), [Request::Menu]);
    }
}
