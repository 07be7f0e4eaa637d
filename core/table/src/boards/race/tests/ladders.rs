//! Paramapadam.

use thinnai_view::Device;

use super::*;
use crate::Request;
use crate::theme::layer;

const SMALL: &str = "paramapadam squares=30 dice=cowries enter=any finish=past";

fn label<'a>(rig: &'a Rig<Table>, tag: &str) -> &'a str {
    &rig.glass.spot(tag).unwrap().label
}

#[test]
fn the_sheet_has_every_square_where_the_rules_have_it() {
    for rules in ["paramapadam", SMALL] {
        let (plan, layout) = layout(&seated(set_up(rules), Look::default()));
        for number in 1..=plan.last.0 {
            let cell = layout.grid.cell(plan.square(Seat(0), Step(number)));
            assert!(cell.center().distance(layout.grid.sheet().square(number).center()) < 0.01, "{number}");
        }
    }
}

#[test]
fn a_pawn_that_is_dragged_to_a_ladders_foot_climbs_it() {
    let mut rig = at(SMALL, "pawns=0/0 turn=0 unspent=3");
    assert_eq!(prompt(&rig), "Paati: Move 3, to square 3. Ladder!");
    rig.stroke(&[rig.centre("pawn:0"), square(&rig, 0, 1), square(&rig, 0, 3)]);
    rig.settle();
    assert_eq!(rig.announcements, ["Paati moved to square 3. Paati climbed a ladder from 3 to 11!"]);
    assert_eq!(label(&rig, "seat:0"), "Paati: Square 11.");
    assert!(rig.centre("pawn:0").distance(square(&rig, 0, 11)) < 0.1);
}

#[test]
fn a_pawn_slides_down_the_whole_of_a_snakes_back() {
    let mut rig = at("paramapadam", "pawns=104/0 turn=0 unspent=2");
    rig.tap("move:104+2");
    rig.wait(500);
    let pawn = rig.glass.sprites.values().find(|sprite| sprite.layer == layer::HAND).unwrap();
    let passes = |at: Point| {
        pawn.keyframes
            .iter()
            .any(|frame| Point::new(frame.pose.x.into(), frame.pose.y.into()).distance(at) < 0.1)
    };
    assert!(layout(&rig).1.grid.sheet().way((106, 1)).into_iter().skip(1).all(passes));
    rig.settle();
    assert_eq!(prompt(&rig), "A snake took Paati from 106 down to 1.");
}

#[test]
fn a_screen_reader_is_told_every_ladder_and_snake_and_offered_no_hint() {
    let rig = at("paramapadam", "pawns=12/0 turn=0 unspent=2");
    assert_eq!(rig.glass.spots.iter().filter(|spot| spot.tag.starts_with("jump:")).count(), 21);
    assert_eq!(label(&rig, "jump:16"), "Ladder from 16 up to 28.");
    assert_eq!(label(&rig, "jump:106"), "Snake from 106 down to 1.");
    assert_eq!(label(&rig, "pawn:1"), "Amma: Not started.");
    assert!(!can_press(&rig, "hint"));
}

#[test]
fn a_child_plays_to_the_end_by_throwing_alone_in_any_window() {
    for (width, height) in [(360.0, 640.0), (640.0, 360.0), (800.0, 1280.0)] {
        let look = Look { device: Device { width, height, ..Device::default() }, ..Look::default() };
        let mut rig = seated(set_up(SMALL), look);
        while !rig.scene.session().next().is_over() {
            rig.tap("throw");
            rig.settle();
        }
        assert_eq!(rig.scene.take_requests(), [Request::Finished]);
        assert_eq!(prompt(&rig), "A pawn reached the last square.");
    }
}
