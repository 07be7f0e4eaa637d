//! The rules that one family has and another lacks, as they show at the table.

use super::*;
use crate::theme::layer;

fn label<'a>(rig: &'a Rig<Table>, tag: &str) -> &'a str {
    &rig.glass.spot(tag).unwrap().label
}

fn pawns_that_say(rig: &Rig<Table>, text: &str) -> usize {
    rig.glass.spots.iter().filter(|spot| spot.tag.starts_with("pawn:") && spot.label.contains(text)).count()
}

#[test]
fn a_big_throw_brings_several_pawns_in_when_one_is_dragged() {
    let mut rig = at("chowka-bara-5 enter=top", "pawns=w,w,w,w/w,w,w,w turn=0 unspent=2,4");
    rig.stroke(&[rig.centre("pawn:3"), square(&rig, 0, 20), square(&rig, 0, 0)]);
    rig.settle();
    assert_eq!(actions(&rig), ["in"]);
    assert_eq!((pawns_that_say(&rig, "Paati’s pawn on step 0"), pawns_that_say(&rig, "waiting")), (2, 6));
    assert_eq!(rig.announcements, ["Paati brought 2 pawns in."]);
}

#[test]
fn the_number_that_brings_a_pawn_in_is_the_one_on_its_button() {
    let mut rig = at("dayakattai pawns=2", "pawns=w,8/w,w entered=0 turn=0 unspent=2,5");
    rig.tap("chip:0");
    assert!(!rig.glass.captions().contains(&"Come in"));
    rig.tap("chip:1");
    rig.tap("move:in");
    rig.settle();
    assert_eq!((label(&rig, "chip:0"), pawns_that_say(&rig, "step 1.")), ("2 to use", 1));
}

#[test]
fn twelve_pawns_on_one_square_make_a_counted_pile_that_can_be_played_from() {
    let mut rig = at("dayakattai pawns=12 enter=home", "turn=0 unspent=3");
    let piles =
        |rig: &Rig<Table>, count: &str| rig.glass.captions().iter().filter(|&&text| text == count).count();
    assert_eq!(piles(&rig, "12"), 2);
    tap_square(&mut rig, 0, 1);
    tap_square(&mut rig, 0, 4);
    rig.settle();
    assert_eq!((actions(&rig), piles(&rig, "12"), piles(&rig, "11")), (&["1+3".to_owned()][..], 1, 1));
}

#[test]
fn twelve_waiting_pawns_are_nearly_full_size_and_lie_apart() {
    let rig = seated(set_up("dayakattai pawns=12 players=4"), Look::default());
    let pawns: Vec<_> = (0..48).map(|index| rig.centre(&format!("pawn:{index}"))).collect();
    let radius = layout(&rig).1.grid.pawn_radius();
    for (index, pawn) in pawns.iter().enumerate() {
        assert!(pawns[..index].iter().all(|other| other.distance(*pawn) > 1.8 * radius));
    }
    let waiting =
        rig.glass.sprites.values().filter(|sprite| (20..68).contains(&(sprite.layer - layer::CHROME)));
    assert_eq!(waiting.filter(|sprite| sprite.pose_at(u64::MAX).scale > 0.9).count(), 48);
}

#[test]
fn on_the_cross_a_pawn_that_has_not_cut_is_told_why_it_cannot_turn_in() {
    let mut rig = at("dayakattai pawns=2", "pawns=20,60/w,w entered=0 turn=0 unspent=4");
    rig.stroke(&[square(&rig, 0, 60), square(&rig, 0, 55), square(&rig, 0, 66)]);
    assert_eq!((actions(&rig).len(), prompt(&rig)), (0, "Cut a pawn before you go inside."));
}

#[test]
fn a_pawn_still_in_its_lane_is_told_that_a_square_is_the_wrong_distance_away() {
    let mut rig = at("dayakattai pawns=2", "pawns=2,20/w,w entered=0 turn=0 unspent=4");
    rig.stroke(&[square(&rig, 0, 2), square(&rig, 0, 30), square(&rig, 0, 36)]);
    assert_eq!((actions(&rig).len(), prompt(&rig)), (0, "Move exactly the number you threw."));
}

#[test]
fn two_pawns_that_could_join_are_called_a_tollu() {
    let position = "pawns=0,0,18,18/0,5,17,20 cut=0,1 turn=0";
    assert_eq!(pawns_that_say(&at("chowka-bara-5", position), "tollu"), 2);
    assert_eq!(pawns_that_say(&at("chowka-bara-5 gatti=off", position), "tollu"), 0);
}

#[test]
fn a_goal_is_told_and_ends_the_game_with_pawns_still_out() {
    let mut rig = at("pagade pawns=2 goal=1", "pawns=12,83/12,12 turn=0 unspent=1,3");
    assert_eq!(label(&rig, "seat:0"), "Paati: 0 of 1 home.");
    make(&mut rig, "83+1");
    rig.settle();
    assert_eq!(
        (label(&rig, "result"), prompt(&rig)),
        ("Paati wins", "One side brought enough pawns to the centre.")
    );
}

#[test]
fn each_seat_is_given_its_place_as_it_finishes() {
    let mut rig = at("chowka-bara-5 players=3 pawns=1 places=on", "pawns=3/23/23 cut=1,2 turn=1 unspent=1");
    rig.tap("move:23+1");
    rig.settle();
    assert!(label(&rig, "seat:1").contains("First") && can_press(&rig, "throw"));
    rig.act(|table, _| ["t1", "23+1"].into_iter().for_each(|action| table.play(action.into())));
    rig.settle();
    assert_eq!((label(&rig, "result"), prompt(&rig)), ("Amma wins", "1. Amma · 2. Thatha · 3. Paati"));
}

#[test]
fn people_who_share_a_side_are_named_in_turn() {
    let mut session = Session::new(set_up("taabla")).unwrap();
    session.share_seat(Seat(0), vec![Player::named("Kutti")]).unwrap();
    let mut rig = Rig::new(Table::new(session), Look { play_forced: false, ..Look::default() });
    for name in ["Paati", "Amma", "Kutti", "Amma", "Paati"] {
        assert_eq!(label(&rig, "throw"), format!("{name}. Throw"));
        rig.act(|table, _| ["t2", "pass"].into_iter().for_each(|action| table.play(action.into())));
        rig.settle();
        assert!(rig.announcements.last().unwrap().starts_with(&format!("{name} had no move")));
    }
}
