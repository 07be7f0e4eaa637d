use super::*;

/// A match just before the move that ends its first round, and that move.
fn before_the_second_round() -> (Session, String) {
    let mut played = session("pallanguzhi", &[("rounds", "3")], Default::default(), "");
    loop {
        let (mut after, action) = (played.clone(), played.legal().remove(0));
        after.play(&action).unwrap();
        if matches!(after.live(), thinnai_core::LiveGame::Sowing(game) if game.state.round == 2) {
            return (played, action);
        }
        played = after;
    }
}

#[test]
fn a_round_ends_with_its_result_which_stays_in_view_after_the_pits_are_filled() {
    let (played, action) = before_the_second_round();
    let mut phone = Rig::new(Table::new(played), Look::default());
    phone.act(|table, _| table.play(action));
    for _ in 0..600 {
        if !says(&phone, "Round 1 is over") {
            phone.wait(100);
        }
    }
    let (near, far) = (count(&phone, "store:0"), count(&phone, "store:1"));
    assert_eq!(near + far, 70);
    phone.wait(2500);
    assert_eq!(count(&phone, "store:0"), near);
    assert!(
        says(&phone, &format!("{near} seeds to {far}")) && says(&phone, &format!("{far} seeds to {near}"))
    );

    phone.settle();
    assert!(count(&phone, "store:0") < near);
    let reopened = Rig::new(Table::new(phone.scene.session().clone()), Look::default());
    for phone in [phone, reopened] {
        assert!(says(&phone, &format!("Player 1 · {near} after round 1")));
        assert!(says(&phone, &format!("Player 2 · {far} after round 1")));
    }
}
