mod facing;
mod places;

use thinnai_core::{Ending, Note, Outcome, Seat};
use thinnai_tests::{Phone, played};
use thinnai_view::CueKind;

fn after_one_move() -> Phone {
    let mut phone = Phone::at_home();
    phone.press("quick-start");
    phone.sow("a1");
    phone.settle();
    phone
}

#[test]
fn a_take_back_between_people_asks_the_other_side() {
    let mut phone = after_one_move();
    phone.tap("take-back");
    phone.assert_shows("Player 2, may Player 1 take that move back?");
    phone.press("refuse");
    assert_eq!(phone.save().session.actions(), ["a1"]);

    phone.press_all(&["take-back", "allow"]);
    let session = phone.save().session;
    assert_eq!((session.cursor(), session.notes()[0].note), (0, Note::TakeBack));
}

#[test]
fn with_a_few_seeds_left_the_table_offers_to_count_up() {
    let mut phone = after_one_move();
    assert!(!phone.offers("count-up"));
    while !phone.offers("count-up") {
        phone.sow(phone.save().session.legal().first().expect("it is offered before the end"));
        phone.settle();
    }
    phone.tap("count-up");
    phone.press("cancel");
    assert!(!phone.save().session.next().is_over());
    phone.press_all(&["count-up", "stop-and-count"]);
    phone.settle();
    assert!(phone.offers("rematch") && phone.save().session.next().outcome().unwrap().reason.is_agreed());
}

#[test]
fn a_bounce_is_one_tap_and_a_setting_gives_it_longer() {
    for (is_set, gap, is_one_tap) in
        [(false, 30, true), (false, 150, false), (true, 500, true), (true, 700, false)]
    {
        let mut phone = Phone::at_home();
        if is_set {
            phone.press_all(&["settings", "ignore-double-taps"]);
            phone.back();
        }
        phone.press("quick-start");
        phone.tap("pit:a3");
        phone.wait(gap);
        phone.tap("pit:a3");
        assert_eq!(phone.offers("finish"), is_one_tap, "the seeds stay lifted, {gap} ms");
    }
}

#[test]
fn a_seat_handed_to_the_computer_plays_on_and_can_be_taken_again() {
    let mut phone = after_one_move();
    phone.press_all(&["menu", "seats", "seat-1-computer"]);
    phone.settle();
    assert_eq!(phone.save().session.cursor(), 1, "nothing moves under a sheet");
    phone.press("cancel");
    phone.settle();
    assert_eq!(phone.save().session.cursor(), 2);

    phone.press_all(&["menu", "seats", "seat-1-add"]);
    phone.type_in("name", "Thatha");
    phone.press_all(&["save", "cancel"]);
    phone.assert_shows("Thatha");
    for _ in 0..2 {
        phone.settle();
        phone.sow(&phone.save().session.legal()[0]);
    }
    let session = phone.save().session;
    assert!(session.set_up().players[1].person.is_some());
    assert_eq!(session.notes()[0].note, Note::SeatChange(Seat(1)));
}

#[test]
fn a_game_ends_by_resigning_by_agreement_or_by_counting_and_can_go_on_after_all() {
    let mut phone = after_one_move();
    let standing = phone.save().session.live().standing();
    let leader = Seat(u8::from(standing[1] > standing[0]));
    for (tag, outcome, reason) in [
        ("resign-0", Outcome::win(Seat(1), Ending::Resigned), "gave up"),
        ("agree-draw", Outcome::draw(Ending::AgreedDraw), "agreed to a draw"),
        ("stop-and-count", Outcome::win(leader, Ending::Counted), "stopped and counted"),
    ] {
        phone.press_all(&["menu", "end", tag]);
        phone.settle();
        phone.assert_shows(reason);
        assert_eq!(phone.shows("the seeds left in their row"), tag != "resign-0");
        assert_eq!(phone.save().session.next().outcome(), Some(outcome));
        phone.press("play-on");
        assert_eq!(phone.save().session.actions(), ["a1"]);
    }
}

#[test]
fn resuming_shows_the_last_move_again() {
    let mut phone = after_one_move();
    let drops = |phone: &Phone| phone.cues.iter().filter(|cue| cue.kind == CueKind::Drop).count();
    phone.press_all(&["menu", "home"]);
    phone.cues.clear();
    phone.press(&phone.tags_starting("resume-")[0]);
    phone.settle();
    let events = thinnai_core::with_live_game!(played("pallanguzhi", &[], 0, 0).live(), game => {
        format!("{:?}", game.preview(game.parse("a1").unwrap()))
    });
    assert_eq!(drops(&phone), events.matches("Dropped").count());
    assert_eq!(phone.save().session.log(), ["a1"]);
}

#[test]
fn back_opens_the_menu_and_a_game_with_no_move_is_not_kept() {
    let mut phone = Phone::at_home();
    phone.press("quick-start");
    phone.back();
    phone.press("home");
    phone.kill();
    assert_eq!((phone.key(), phone.saves().len()), ("home", 0));
}

#[test]
fn in_a_rematch_the_goats_and_tigers_change_hands() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-aadu-puli", "seat-0"]);
    phone.type_in("seat-0-name", "Paati");
    phone.press_all(&["start", "menu", "end", "resign-1"]);
    phone.settle();
    phone.assert_shows("Paati wins");
    phone.wait(1000);
    phone.press("rematch");
    assert_eq!(phone.save().session.set_up().players[1].name, "Paati");
}

#[test]
fn the_tally_sets_each_seats_throws_beside_the_fair_odds() {
    let mut phone = Phone::at_home();
    let mut session = played("chowka-bara-5", &[], 1, 0);
    for action in ["t2", "0+2", "t3", "0+3", "t2", "2+2", "t2", "0+2"] {
        session.play(action).unwrap();
    }
    let id = phone.plant(session).id;
    phone.kill();
    phone.press(&format!("resume-{id}"));
    phone.settle();
    phone.press("tally");
    phone.assert_shows("With fair dice: 38%\nPlayer 1: 2 (100%)\nPlayer 2: 1 (50%)");
    phone.press("cancel");
    assert!(phone.offers("throw"));
}

#[test]
fn the_phone_can_be_just_the_dice() {
    let mut phone = Phone::at_home();
    phone.press_all(&["just-the-dice", "dice-2"]);
    phone.tap("throw");
    phone.settle();
    assert!(phone.cues.iter().any(|cue| cue.kind == CueKind::Throw));
    phone.back();
    assert_eq!((phone.key(), phone.saves().len()), ("choose-dice", 0));
}

#[test]
fn a_game_with_nothing_to_count_does_not_offer_to() {
    let mut phone = Phone::at_home();
    phone.press_all(&["find", "game-three-in-a-row", "start", "menu", "end"]);
    assert!(phone.offers("agree-draw") && !phone.offers("stop-and-count"));
}

#[test]
fn a_lone_winner_is_you_and_a_game_that_was_given_up_has_no_score() {
    let mut phone = Phone::at_home();
    phone.press_all(&["quick-start", "menu", "end", "resign-1"]);
    phone.settle();
    assert!(phone.shows("Player 1 wins") && !phone.shows("35"));

    phone.press_all(&[
        "home",
        "game-pallanguzhi",
        "seat-1-computer",
        "seat-1-level-beginner",
        "first-0",
        "start",
    ]);
    phone.sow("a5");
    phone.press_all(&["menu", "end", "stop-and-count"]);
    phone.settle();
    assert!(phone.offers("rematch") && phone.shows("You win!") && !phone.shows("Player 1 wins"));
}
