//! What the table does for every board.

use thinnai_core::{
    Command, Level, Match, Playback, Player, RuleSet, Seat, Seats, Session, SetUp, all_games,
};

use crate::rig::Rig;
use crate::{Event, Look, Moment, Request, Table};

/// Presses Take back, and has the other side allow it.
pub fn take_back(table: &mut Table, moment: &mut Moment) {
    table.apply(table.game().last_mover_here().unwrap(), Command::AskTakeBack, moment);
    if let Some(asked) = table.game().question().and_then(|question| question.asked.iter().next()) {
        table.apply(asked, Command::Answer(true), moment);
    }
}

fn session(game: &str, actions: &str) -> Session {
    let mut session = Session::new(SetUp::new(RuleSet::usual(game).unwrap(), 1)).unwrap();
    actions.split_whitespace().for_each(|action| session.play(action).unwrap());
    session
}

fn label(rig: &Rig<Table>, tag: &str) -> String {
    rig.glass.spot(tag).unwrap().label.clone()
}

#[test]
fn showing_a_turn_again_changes_nothing_that_is_saved_in_any_game() {
    for game in all_games() {
        let mut played = session(game.id, "");
        for _ in 0..6 {
            played.play(&played.legal().remove(0)).unwrap();
        }
        let mut rig = Rig::new(Table::new(played), Look { play_forced: false, ..Look::default() });
        rig.tap("show-again");
        assert!(!rig.scene.is_settled(), "{}", game.id);
        while !rig.scene.is_settled() {
            rig.wait(100);
            assert_eq!(rig.scene.session().playback(), &Playback::default(), "{}", game.id);
        }
        assert!(rig.scene.take_events().iter().all(|event| *event == Event::Settled), "{}", game.id);
    }
}

#[test]
fn a_turn_that_is_shown_again_says_so_and_can_be_skipped_in_any_game() {
    for game in all_games() {
        let mut played = session(game.id, "");
        for _ in 0..6 {
            played.play(&played.legal().remove(0)).unwrap();
        }
        let mut rig = Rig::new(Table::new(played), Look { play_forced: false, ..Look::default() });
        let at_rest = rig.glass.spots.clone();
        rig.tap("show-again");
        assert!(label(&rig, "skip").starts_with("This is the last move again"), "{}", game.id);
        rig.tap("skip");
        assert_eq!(rig.glass.spots, at_rest, "{}", game.id);

        rig.tap("show-again");
        rig.settle();
        assert!(rig.glass.spot("skip").is_none(), "{}", game.id);
    }
}

#[test]
fn redo_is_written_on_its_button_in_any_game() {
    for game in all_games() {
        let mut played = session(game.id, "");
        while played.cursor() < 6 || played.mover_of(played.cursor() - 1).seat() == played.next().seat() {
            played.play(&played.due_throw().unwrap_or_else(|| played.legal().remove(0))).unwrap();
        }
        let mut rig = Rig::new(Table::new(played), Look::default());
        rig.act(take_back);
        assert!(rig.glass.captions().contains(&"Redo"), "{}", game.id);
    }
}

#[test]
fn moves_from_another_phone_are_shown_one_by_one_and_cannot_be_made_here() {
    let mut game = Match::with_remote(session("navakankari", "b2 a1 d2 d1 a7"), Seats::only(Seat(1)));
    let mut rig = Rig::new(Table::following(&game), Look::default());
    rig.tap("point:g7");
    assert_eq!(rig.scene.session().cursor(), 5);

    for action in ["g1", "xa7"] {
        game.apply(Seat(1), Command::Play(action.into())).unwrap();
    }
    rig.act(|table, moment| table.follow(&game, moment));
    assert_eq!(label(&rig, "point:g1"), "g1: empty");
    rig.wait(600);
    assert!(label(&rig, "point:g1") != "g1: empty" && label(&rig, "point:a7") != "a7: empty");
    rig.settle();
    assert_eq!((label(&rig, "point:a7").as_str(), rig.scene.session().playback().unseen), ("a7: empty", 0));
}

#[test]
fn after_a_take_back_show_again_gives_its_place_to_redo() {
    for (game, actions) in [("pallanguzhi", "a1"), ("navakankari", "d2"), ("thayam", "t2 pass")] {
        let mut rig = Rig::new(Table::new(session(game, actions)), Look::default());
        rig.act(take_back);
        rig.settle();
        assert!(rig.scene.session().actions().is_empty());
        rig.tap("redo");
        assert_eq!(rig.scene.session().actions().join(" "), actions);
        assert!(rig.glass.spot("redo").is_none() && rig.glass.spot("show-again").is_some());
    }
}

#[test]
#[expect(deprecated, reason = "programs written against the release use these")]
fn the_released_methods_still_drive_a_table() {
    let mut rig = Rig::new(Table::new(session("navakankari", "d2")), Look::default());
    rig.act(|table, moment| {
        table.edit(moment, |session| session.set_player(Seat(1), Player::computer(Level::Easy)))
    })
    .unwrap();
    let (revision, position) = (rig.scene.revision(), rig.scene.position());
    rig.act(|table, _| table.offer("a1".into()));
    rig.act(|table, _| table.offer("d6".into()));
    rig.act(|table, _| table.hold(true));
    rig.settle();
    assert_eq!((rig.scene.revision(), rig.scene.position()), (revision, position));

    rig.act(|table, _| table.hold(false));
    rig.settle();
    assert_eq!(rig.scene.session().actions(), ["d2", "d6"]);
    assert!(rig.scene.revision() != revision && rig.scene.position() != position);

    rig.tap("take-back");
    assert_eq!(
        (rig.scene.take_requests(), rig.scene.last_choice()),
        (vec![Request::TakeBack], Some((0, Seat(0))))
    );
    rig.act(Table::take_back);
    assert!(rig.scene.session().actions().is_empty());
}
