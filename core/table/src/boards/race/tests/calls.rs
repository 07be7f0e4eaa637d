use thinnai_core::Level;
use thinnai_view::TouchPhase;

use super::*;
use crate::table::tests::take_back;

const TRIPLE: &str = "turn=0 unspent=4,4,4 run=4,4,4 phase=call";
const TWO_MOVES: &str = "pawns=0,0,0,1/0,0,0,0 turn=0 unspent=2";

fn with_calls(position: &str) -> SetUp {
    SetUp { table_calls: true, ..from_position("chowka-bara-5 triple=call", position) }
}

#[test]
fn the_first_to_press_wins_three_top_throws_while_other_fingers_are_down() {
    for (first, second, answer) in [("call:0", "call:1", "keep"), ("call:1", "call:0", "void")] {
        let mut rig = seated(with_calls(TRIPLE), Look::default());
        assert!(prompt(&rig).starts_with("Moor naak shyam!"));
        rig.touch(7, TouchPhase::Down, square(&rig, 0, 0));
        rig.touch(1, TouchPhase::Down, rig.centre(first));
        rig.touch(2, TouchPhase::Down, rig.centre(second));
        assert_eq!(actions(&rig), [answer]);
    }
}

#[test]
fn without_the_table_rule_the_thrower_says_who_called() {
    let mut rig = at("chowka-bara-5 triple=call", TRIPLE);
    assert!(rig.glass.spot("call:0").is_none() && can_press(&rig, "move:keep"));
    rig.tap("move:void");
    assert_eq!(actions(&rig), ["void"]);
}

#[test]
fn people_get_time_to_call_on_the_computers_throws() {
    let mut set_up = with_calls("turn=0 unspent=8,8 run=8,8 phase=throw");
    set_up.players[0] = Player::computer(Level::Easy);
    let mut rig = seated(set_up, Look::default());
    rig.act(|table, _| table.play("t8".into()));
    rig.wait(1300);
    rig.wait(1500);
    assert_eq!(rig.scene.wants_computer(), None, "its own call would be logged at once");
    rig.tap("call:1");
    assert_eq!(actions(&rig), ["t8", "void"]);
}

#[test]
fn a_touched_pawn_must_move_once_it_is_called() {
    let mut rig = seated(with_calls(TWO_MOVES), Look::default());
    rig.touch(0, TouchPhase::Down, square(&rig, 0, 1));
    rig.touch(0, TouchPhase::Move, square(&rig, 0, 2));
    rig.touch(1, TouchPhase::Down, rig.centre("call:1"));
    rig.touch(0, TouchPhase::Up, square(&rig, 0, 1));
    rig.stroke(&[square(&rig, 0, 0), square(&rig, 0, 2)]);
    assert_eq!(prompt(&rig), "The pawn that you touched must move.");
    assert!(actions(&rig).is_empty() && !can_press(&rig, "move:0+2"));

    let mut resumed = Rig::new(Table::new(rig.scene.session().clone()), Look::default());
    assert!(!can_press(&resumed, "move:0+2"));
    resumed.tap("move:1+2");
    assert_eq!(actions(&resumed), ["1+2"]);
}

#[test]
fn a_move_that_is_called_cannot_be_taken_back() {
    for (caller, is_final) in [("call:0", false), ("call:1", true)] {
        let mut rig = seated(with_calls(TWO_MOVES), Look::default());
        make(&mut rig, "1+2");
        rig.tap(caller);
        rig.settle();
        rig.act(take_back);
        assert_eq!(actions(&rig).len(), usize::from(is_final));
    }
}
