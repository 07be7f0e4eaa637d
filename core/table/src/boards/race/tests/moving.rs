use thinnai_view::{CueKind, Face, TouchPhase};

use super::*;
use crate::{Guide, Request, Speech};

const TWO_OUT: &str = "pawns=w,w,3,9/w,w,w,0 turn=0 unspent=3";

#[test]
fn a_pawn_is_tapped_and_then_its_square() {
    let mut rig = at("thayam", TWO_OUT);
    tap_square(&mut rig, 0, 3);
    assert!(actions(&rig).is_empty());
    tap_square(&mut rig, 0, 6);
    assert_eq!(actions(&rig), ["3+3"]);
    rig.settle();
    assert_eq!(rig.announcements, ["Paati moved a pawn from step 3 to 6."]);
}

#[test]
fn a_dragged_pawn_snaps_to_the_nearest_legal_square() {
    let mut rig = at("pagade", "turn=0 unspent=3,6");
    rig.stroke(&[square(&rig, 0, 12), square(&rig, 0, 18) + (4.0, 19.0)]);
    assert_eq!(actions(&rig), ["12+6"]);
}

#[test]
fn a_pawn_dropped_where_it_stood_stays_there() {
    let mut rig = at("pagade", "turn=0 unspent=1,6");
    rig.stroke(&[square(&rig, 0, 12), square(&rig, 0, 30), square(&rig, 0, 12)]);
    assert!(actions(&rig).is_empty() && !rig.cues.contains(&CueKind::Refusal));
}

#[test]
fn a_waiting_pawn_is_dragged_in_from_its_seat() {
    let mut rig = at("thayam", "pawns=w,w,3,9/w,w,w,w turn=0 unspent=1");
    rig.stroke(&[rig.centre("pawn:0"), square(&rig, 0, 0)]);
    assert_eq!(actions(&rig), ["in"]);
}

#[test]
fn an_illegal_try_says_why() {
    let tries = [
        ("thayam", "pawns=w,w,2,5/w,w,w,w turn=0 unspent=3", (2, 2), "Your own pawn is on that square."),
        ("thayam", "pawns=w,w,2,22/w,w,w,w turn=0 unspent=3", (22, 30), "Cut a pawn before you go inside."),
        ("thayam", TWO_OUT, (3, 20), "Move exactly the number you threw."),
        ("thayam", TWO_OUT, (12, 12), "That one is Amma’s."),
        ("thayam", "pawns=w,w,3,9/w,w,w,0 turn=0", (3, 3), "Throw first."),
        (
            "pagade",
            "pawns=4,4,12,13/4,4,50,50 turn=0 unspent=3,4",
            (13, 16),
            "One pawn cannot land on another side’s pair.",
        ),
        (
            "taabla",
            "birds=5u,14/3u turn=0 unspent=2",
            (5, 5),
            "A bird’s first move needs a Tabl: one flat side up.",
        ),
    ];
    for (game, position, (from, to), why) in tries {
        let mut rig = at(game, position);
        rig.stroke(&[square(&rig, 0, from), square(&rig, 0, to)]);
        assert_eq!((prompt(&rig), rig.cues.last()), (why, Some(&CueKind::Refusal)));
        assert!(actions(&rig).is_empty());
    }
}

#[test]
fn a_second_tap_lifts_two_pawns_to_bond() {
    let position = "pawns=0,0,18,18/0,0,0,0 cut=0 turn=0 unspent=2";
    for (taps, to, action) in [(1, 20, "18+2"), (2, 19, "18&2")] {
        let mut rig = at("chowka-bara-5", position);
        (0..taps).for_each(|_| tap_square(&mut rig, 0, 18));
        tap_square(&mut rig, 0, to);
        assert_eq!(actions(&rig), [action]);
    }
}

#[test]
fn a_gatti_is_lifted_whole() {
    let mut rig = at("chowka-bara-7", "pawns=0,0,26b,26b/0,0,0,0 cut=0 turn=0 unspent=4");
    rig.stroke(&[square(&rig, 0, 26), square(&rig, 0, 28)]);
    assert_eq!(actions(&rig), ["26++4"]);
}

#[test]
fn a_chip_shows_where_its_number_leads() {
    let mut rig = at("chowka-bara-5", "pawns=0,0,0,1/0,0,0,0 turn=0 unspent=2,4");
    rig.tap("chip:1");
    tap_square(&mut rig, 0, 5);
    assert_eq!(actions(&rig), ["1+4"]);
}

#[test]
fn a_pawn_that_alone_can_move_need_not_be_picked() {
    let mut rig = at("thayam", "pawns=w,w,w,9/w,w,w,0 turn=0 unspent=3");
    assert_eq!(prompt(&rig), "Paati: Tap where it should go");
    tap_square(&mut rig, 0, 12);
    assert_eq!(actions(&rig), ["9+3"]);
}

#[test]
fn a_button_lifts_both_pawns_and_then_one_again() {
    for (presses, to, action) in [(1, 19, "18&2"), (2, 20, "18+2")] {
        let mut rig = at("chowka-bara-5", "pawns=0,0,18,18/0,0,0,0 cut=0 turn=0 unspent=2");
        assert!(!can_press(&rig, "both"));
        tap_square(&mut rig, 0, 18);
        (0..presses).for_each(|_| rig.tap("both"));
        tap_square(&mut rig, 0, to);
        assert_eq!(actions(&rig), [action]);
    }
}

#[test]
fn steps_are_counted_aloud_for_a_child() {
    let mut set_up = from_position("thayam", TWO_OUT);
    set_up.players[0].count_aloud = true;
    let mut rig = seated(set_up, Look { reduced_motion: true, ..Look::default() });
    make(&mut rig, "3+3");
    assert_eq!(rig.speech, [Speech::Number(1)]);
    assert_eq!(rig.glass.spot("pawn:2").unwrap().label, "Paati’s pawn on step 4.");
    rig.settle();
    assert_eq!(rig.speech, [1, 2, 3].map(Speech::Number));
}

#[test]
fn a_counted_step_waits_for_a_slow_recorded_voice() {
    let mut set_up = from_position("thayam", TWO_OUT);
    set_up.players[0].count_aloud = true;
    let mut rig = seated(set_up, Look::default());
    rig.act(|table, _| table.allow_for_recordings(vec![2000]));
    make(&mut rig, "3+3");
    rig.wait(1900);
    assert_eq!(rig.speech, [Speech::Number(1)]);
    rig.wait(200);
    assert_eq!(rig.speech, [1, 2].map(Speech::Number));
}

#[test]
fn a_cut_is_heard_and_opens_the_way_inside() {
    let mut rig = at("thayam", "pawns=w,w,w,10/w,w,w,1 turn=0 unspent=3");
    rig.tap("move:10+3");
    rig.settle();
    assert!(rig.cues.contains(&CueKind::Capture));
    assert_eq!(rig.announcements.len(), 1);
    assert!(rig.glass.spot("seat:0").unwrap().label.contains("may now go inside"));
}

#[test]
fn a_forced_pass_says_why_and_plays_itself_briskly() {
    let mut rig = seated(from_position("thayam", "turn=0 unspent=3"), Look::default());
    assert_eq!(prompt(&rig), "Paati: No move. A pawn needs a 1 to come in.");
    rig.wait(300);
    assert_eq!(actions(&rig), ["pass"]);
    assert!(prompt(&rig).contains("needs a 1"));

    let mut patient = at("thayam", "turn=0 unspent=3");
    patient.settle();
    assert!(actions(&patient).is_empty() && can_press(&patient, "move:pass"));
}

#[test]
fn unsteady_hands_confirm_a_move() {
    let mut rig = seated(from_position("thayam", TWO_OUT), Look { confirm_moves: true, ..Look::default() });
    make(&mut rig, "9+3");
    make(&mut rig, "3+3");
    assert!(actions(&rig).is_empty());
    rig.tap("move:3+3");
    assert_eq!(actions(&rig), ["3+3"]);
}

#[test]
fn a_lesson_allows_only_its_own_move_and_a_hint_gives_its_reason() {
    let mut rig = at("thayam", TWO_OUT);
    rig.act(|table, moment| table.show_hint("9+3".into(), "It is safe there".into(), moment));
    assert_eq!(prompt(&rig), "It is safe there");
    rig.act(|table, _| table.set_guide(Guide { only: vec!["9+3".into()], ..Guide::default() }));
    rig.stroke(&[square(&rig, 0, 3), square(&rig, 0, 6)]);
    assert_eq!(prompt(&rig), "Try the move that is marked");
    assert!(actions(&rig).is_empty() && !can_press(&rig, "move:3+3") && can_press(&rig, "move:9+3"));
}

#[test]
fn a_finished_partner_moves_the_other_partners_pawns() {
    let mut rig = at("chausar", "pawns=84,84,84,84/4,4,12,12/4,4,12,30/4,4,12,12 turn=0 unspent=3");
    rig.stroke(&[square(&rig, 2, 30), square(&rig, 2, 33)]);
    assert_eq!(actions(&rig), ["30+3"]);
}

#[test]
fn taabla_offers_to_finish_for_a_side_left_alone() {
    assert!(!can_press(&at("taabla", "turn=0"), "finish-for-me"));
    let mut rig = at("taabla", "birds=14,20,40/38,44 turn=0");
    rig.tap("finish-for-me");
    while rig.scene.session().next().seat().is_some() {
        if rig.scene.wants_computer().is_some() {
            rig.act(|table, _| table.play(table.session().legal().remove(0)));
        }
        rig.settle();
    }
    assert_eq!(rig.scene.take_requests(), [Request::Finished]);
}

#[test]
fn a_finger_that_rests_on_a_pawn_blocks_nobody() {
    let mut rig = at("pagade", "turn=0");
    rig.touch(9, TouchPhase::Down, square(&rig, 0, 4));
    rig.tap("throw");
    rig.settle();
    rig.touch(8, TouchPhase::Down, square(&rig, 0, 12));
    rig.wait(2000);
    let choice = rig.scene.session().legal().remove(0);
    make(&mut rig, &choice);
    assert_eq!(actions(&rig)[1..], [choice]);
}

#[test]
fn neighbouring_squares_of_a_cross_get_marks_a_finger_apart() {
    let moves = ["12+3", "12+4", "12+7"];
    for action in moves {
        let mut rig = at("pagade", "turn=0 unspent=3,4");
        tap_square(&mut rig, 0, 12);
        let mark = |action: &str| rig.centre(&format!("move:{action}"));
        for other in moves.into_iter().filter(|&other| other != action) {
            assert!(mark(action).distance(mark(other)) >= 38.0, "{action} {other}");
        }
        rig.stroke(&[mark(action) + (12.0, 12.0)]);
        assert_eq!(actions(&rig), [action]);
    }
}

#[test]
fn a_six_or_a_nine_is_underlined_only_face_to_face() {
    let sprites = |unspent: u8, side_by_side| {
        let mut rig = at("thayam", &format!("turn=1 unspent={unspent}"));
        rig.act(|table, _| table.set_side_by_side(side_by_side));
        rig.glass.sprites.len()
    };
    assert_eq!((sprites(6, false), sprites(6, true)), (sprites(4, false) + 1, sprites(4, true)));
}

#[test]
fn news_of_a_pass_faces_whoever_passed() {
    let mut rig = seated(from_position("thayam", "turn=1 unspent=3"), Look::default());
    rig.settle();
    assert!(prompt(&rig).starts_with("Amma had no move"));
    let says_it = |face: &Face| matches!(face, Face::Written { caption } if caption.text == prompt(&rig));
    let sprite = rig.glass.sprites.values().find(|sprite| says_it(&sprite.face)).unwrap();
    assert_eq!(sprite.pose_at(rig.now).degrees, 180.0);
}

#[test]
fn a_tap_beside_the_cloth_puts_the_pawn_down() {
    let mut rig = at("pagade", "turn=0 unspent=1,3");
    tap_square(&mut rig, 0, 12);
    assert_eq!(prompt(&rig), "Paati: Tap where it should go");
    rig.stroke(&[layout(&rig).1.grid.rect.origin() + (60.0, 60.0)]);
    assert_eq!(prompt(&rig), "Paati, tap the pawn that you want to move");
}

#[test]
fn the_prompt_faces_whoever_is_to_move() {
    for (position, degrees) in [("turn=0", 0.0), ("turn=1", 180.0)] {
        let rig = at("thayam", position);
        let says_it = |face: &Face| matches!(face, Face::Written { caption } if caption.text == prompt(&rig));
        let sprite = rig.glass.sprites.values().find(|sprite| says_it(&sprite.face)).unwrap();
        assert_eq!(sprite.pose_at(rig.now).degrees, degrees);
    }
}
