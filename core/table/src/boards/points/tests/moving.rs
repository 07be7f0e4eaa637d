use kurbo::{Point, Vec2};
use thinnai_view::{CueKind, TouchPhase};

use super::{dot, is_marked, label, log, offering, resting, table, taps};
use crate::table::tests::take_back;
use crate::theme::layer;

const TIGERS_TO_MOVE: Option<&str> = Some("pieces=3,10,12/1,4,5 hand=11 taken=1 turn=1");
const CHAIN: Option<&str> = Some("pieces=c3,a1/c4,c6,a9 turn=0");

#[test]
fn a_lifted_tiger_shows_where_it_can_go() {
    let mut rig = table("aadu-puli", TIGERS_TO_MOVE);
    taps(&mut rig, "4");
    assert_eq!(offering(&rig, "jump here"), "2 16");
    assert!(is_marked(&rig, "2") && is_marked(&rig, "16") && !is_marked(&rig, "6"));
    taps(&mut rig, "4");
    assert!(!is_marked(&rig, "16"));
    taps(&mut rig, "5 4 16");
    assert_eq!(log(&rig), "4x16");
    assert_eq!(rig.cues.last(), Some(&CueKind::Capture));
    assert_eq!(rig.announcements, ["Player 2 jumped from 4 to 16 and took the piece on 10."]);
    assert_eq!(label(&rig, "tray:1"), "Player 2: 0 to place, 2 taken");
}

#[test]
fn an_illegal_try_says_why_on_the_movers_plate() {
    let goats_move = Some("pieces=3,6,8/1 hand=0 turn=0");
    let milled = Some("pieces=a1,d1,g1/b2,d2,f2,d5 hand=0,0 turn=0 removing=1");
    let tries = [
        ("aadu-puli", TIGERS_TO_MOVE, "1 22", "A tiger steps or jumps only along a line"),
        ("aadu-puli", TIGERS_TO_MOVE, "5 7", "A tiger jumps only over a goat"),
        ("aadu-puli", TIGERS_TO_MOVE, "10", "That one is not yours"),
        ("aadu-puli", TIGERS_TO_MOVE, "22", "Pick up one of your pieces first"),
        ("aadu-puli", None, "4", "That point is not empty"),
        ("aadu-puli", None, "23 5 6 23", "Place all your goats before you move one"),
        ("tigers-1", goats_move, "3 9", "Goats cannot jump"),
        ("navakankari", milled, "d2", "A piece in a line of three is safe"),
        ("navakankari", milled, "a7", "First take one of the marked pieces"),
        ("sholo-gutti", None, "c1", "That one has nowhere to go"),
        ("sholo-gutti", CHAIN, "c3 c2", "That move may not go backward"),
        ("sholo-gutti forced=on", CHAIN, "a1", "You can jump, so you must"),
        ("sholo-gutti chain=on", CHAIN, "c3 c5 a1", "Only the same soldier may jump again"),
    ];
    for (game, position, names, why) in tries {
        let mut rig = table(game, position);
        taps(&mut rig, names);
        let mover = rig.scene.session().next().seat().unwrap();
        assert!(
            label(&rig, &format!("seat:{mover}")).ends_with(why),
            "{game} {names}: {:?}",
            rig.announcements
        );
        assert_eq!(
            (rig.cues.last(), rig.announcements.last().unwrap().as_str()),
            (Some(&CueKind::Refusal), why)
        );
    }
}

#[test]
fn a_drop_between_two_points_snaps_to_the_legal_one() {
    let mut rig = table("sholo-gutti", None);
    rig.stroke(&[dot(&rig, "a4"), dot(&rig, "a5").lerp(dot(&rig, "b5"), 0.6)]);
    assert_eq!(log(&rig), "a4-a5");
}

#[test]
fn a_drop_squarely_on_a_wrong_point_is_refused() {
    let mut rig = table("sholo-gutti", None);
    rig.stroke(&[dot(&rig, "a4"), dot(&rig, "b5")]);
    assert_eq!((log(&rig).as_str(), rig.cues.last()), ("", Some(&CueKind::Refusal)));
}

#[test]
fn a_goat_dropped_off_the_board_goes_quietly_back() {
    let mut rig = table("aadu-puli", None);
    rig.stroke(&[rig.centre("tray:0"), dot(&rig, "16"), Point::new(-40.0, 900.0)]);
    assert_eq!((log(&rig).as_str(), &rig.cues[..]), ("", &[CueKind::Lift][..]));
    assert_eq!(resting(&rig, layer::HAND..layer::VEIL), []);
}

#[test]
fn a_dragged_piece_floats_beyond_the_finger_of_whoever_holds_it() {
    for (position, from, away) in [(None, "16", -1.0), (TIGERS_TO_MOVE, "4", 1.0)] {
        let mut rig = table("aadu-puli", position);
        let finger = dot(&rig, from) + Vec2::new(20.0, 0.0);
        rig.touch(0, TouchPhase::Down, dot(&rig, from));
        rig.touch(0, TouchPhase::Move, finger);
        let [piece] = resting(&rig, layer::HAND..layer::VEIL)[..] else { panic!("one piece is held") };
        assert!((piece.y - finger.y) * away > 40.0);
    }
}

#[test]
fn the_last_move_stays_marked_even_after_a_take_back() {
    let mut rig = table("sholo-gutti", None);
    taps(&mut rig, "a4 a5 e6 e5");
    assert!(is_marked(&rig, "e6") && is_marked(&rig, "e5"));
    rig.act(take_back);
    rig.settle();
    assert!(is_marked(&rig, "a4") && is_marked(&rig, "a5") && !is_marked(&rig, "e5"));
}

#[test]
fn a_mill_offers_only_the_pieces_outside_mills() {
    let mut rig = table("navakankari", Some("pieces=a1,d1,g4,c5/b2,d2,f2,d5,a7 hand=0,0 turn=0"));
    taps(&mut rig, "g4 g1");
    assert_eq!(rig.announcements, ["Player 1 moved from g4 to g1 and made a mill."]);
    assert_eq!(offering(&rig, "take"), "a7 d5");
}

#[test]
fn a_chain_goes_on_with_one_tap_or_stops_with_the_button() {
    let mut going_on = table("sholo-gutti chain=on", CHAIN);
    taps(&mut going_on, "c3 c5 c7");
    assert_eq!(log(&going_on), "c3xc5 c5xc7");

    let mut stopping = table("sholo-gutti chain=on", CHAIN);
    assert!(stopping.glass.spot("pass").is_none());
    taps(&mut stopping, "c3 c5");
    assert_eq!(label(&stopping, "pass"), "Stop here");
    stopping.tap("pass");
    assert_eq!(log(&stopping), "c3xc5 pass");
}

#[test]
fn a_revived_soldier_is_dragged_out_of_the_other_sides_tray() {
    let mut rig = table("sholo-gutti", Some("pieces=c8,c3/a7,e7 turn=0"));
    taps(&mut rig, "c8 c9");
    assert_eq!(label(&rig, "pass"), "No, thanks");
    rig.stroke(&[rig.centre("tray:1"), dot(&rig, "c5")]);
    assert_eq!(log(&rig), "c8-c9 +c5");
    assert_eq!(label(&rig, "tray:1"), "Player 2: 0 to place, 13 taken");
}

#[test]
fn a_resting_finger_places_nothing_and_blocks_nobody() {
    let mut rig = table("navakankari", None);
    rig.touch(7, TouchPhase::Down, dot(&rig, "a1"));
    rig.wait(3000);
    taps(&mut rig, "d2");
    rig.touch(7, TouchPhase::Up, dot(&rig, "a1"));
    assert_eq!(log(&rig), "d2");

    let mut rig = table("sholo-gutti", None);
    rig.touch(7, TouchPhase::Down, dot(&rig, "a9"));
    taps(&mut rig, "c4 c5");
    assert_eq!(log(&rig), "c4-c5");
}

#[test]
fn a_finger_resting_on_a_piece_that_can_move_gives_way_after_half_a_second() {
    let mut rig = table("sholo-gutti", None);
    rig.touch(7, TouchPhase::Down, dot(&rig, "a4"));
    rig.wait(500);
    taps(&mut rig, "c4 c5");
    rig.touch(7, TouchPhase::Up, dot(&rig, "a4"));
    assert_eq!(log(&rig), "c4-c5");
}

#[test]
fn an_ending_gives_its_reason() {
    let mut rig = table("tigers-1", Some("pieces=3,9/1 hand=0 taken=2 turn=1"));
    taps(&mut rig, "1 6");
    assert_eq!(label(&rig, "seat:0"), "Player 1. Player 2 wins. The tigers took enough goats.");
}

#[test]
fn three_in_a_row_keeps_the_first_piece_out_of_the_middle_and_ends_with_a_line() {
    let mut rig = table("three-in-a-row", None);
    taps(&mut rig, "b2");
    assert_eq!(
        (log(&rig).as_str(), label(&rig, "seat:0")),
        ("", "Player 1. The first piece may not go in the middle")
    );
    taps(&mut rig, "a1 a2 b2 a3 c3");
    rig.settle();
    assert_eq!(label(&rig, "seat:0"), "Player 1. Player 1 wins. Three pieces stood in a line.");
}

#[test]
fn a_piece_slides_along_a_diagonal_only_where_they_are_drawn() {
    let position = Some("pieces=a1,d1,g4,c5/d2,f2,d5,a7 hand=0,0 turn=0");
    for (game, played) in [("navakankari", ""), ("navakankari diagonals=on", "a1-b2")] {
        let mut rig = table(game, position);
        taps(&mut rig, "a1 b2");
        assert_eq!(log(&rig), played);
    }
}
