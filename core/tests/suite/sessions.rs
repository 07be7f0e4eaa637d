use std::collections::HashMap;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{
    Ending, Level, Next, Note, Noted, Outcome, PlayError, Player, Seat, Session, SetUp, check_name,
};

use crate::support::{play_any, reopened, rules, session};

fn from_position(rules_text: &str, position: &str) -> Session {
    Session::new(SetUp { position: Some(position.into()), ..SetUp::new(rules(rules_text), 7) }).unwrap()
}

fn winners(session: &Session) -> Vec<u8> {
    reopened(session).next().outcome().unwrap().winners.iter().map(|seat| seat.0).collect()
}

#[test]
fn a_refused_action_changes_nothing_not_even_what_can_be_redone() {
    let mut session = session("pallanguzhi", "a1 b2");
    session.undo();
    assert_eq!(session.play("a2"), Err(PlayError::Illegal("a2".into())));
    assert_eq!(session.play("b02"), Err(PlayError::NotAnAction("b02".into())));
    assert!(session.redo());
    assert_eq!(session.actions(), ["a1", "b2"]);
}

#[test]
fn another_choice_after_an_undo_does_not_change_the_coming_throw() {
    let mut session = session("pagade", "t1-3 4+4");
    let due = session.due_throw();
    session.undo();
    session.play("12+1").unwrap();
    session.play("4+3").unwrap();
    assert!(due.is_some());
    assert_eq!(session.due_throw(), due);
}

/// Pearson's test, along single games as players meet them. With at most nine degrees of freedom, fair
/// dice pass 28 once in a thousand tries.
#[test]
fn throws_fall_as_their_weights_say() {
    for text in ["thayam", "chowka-bara-5", "chausar", "pagade", "taabla", "taabla dogam=off"] {
        let mut counts: HashMap<String, f64> = HashMap::new();
        let (mut rng, mut thrown) = (ChaCha8Rng::seed_from_u64(1), 0.0);
        for seed in 0.. {
            let mut session = Session::new(SetUp::new(rules(text), seed)).unwrap();
            while session.cursor() < 200 && play_any(&mut session, &mut rng) {
                if let Some(throw) = session.due_throw() {
                    *counts.entry(throw).or_default() += 1.0;
                    thrown += 1.0;
                }
            }
            if thrown > 10_000.0 {
                break;
            }
        }
        let weights = rules(text).begin().weights();
        let total: u32 = weights.iter().map(|(_, weight)| weight).sum();
        assert!(total.is_power_of_two());
        let misfit = |(throw, weight): &(String, u32)| {
            let expected = thrown * f64::from(*weight) / f64::from(total);
            (counts[throw] - expected).powi(2) / expected
        };
        assert!(weights.iter().map(misfit).sum::<f64>() < 28.0, "{text}: {counts:?}");
    }
}

#[test]
fn a_resignation_is_saved_and_can_be_taken_back() {
    let mut session = session("navakankari", "a1 d1");
    session.resign(Seat(0));
    session = reopened(&session);
    assert_eq!(session.next(), Next::Over(Outcome::win(Seat(1), Ending::Resigned)));
    assert!(session.legal().is_empty() && session.play("g1").is_err());
    session.undo();
    assert_eq!((session.next(), session.cursor()), (Next::Choose(Seat(0)), 2));
}

#[test]
fn stepping_through_an_agreed_draw_keeps_its_ending() {
    let mut session = session("navakankari", "a1 d1");
    session.agree_draw();
    session.rewind_to(0);
    session = reopened(&session);
    assert_eq!(session.next(), Next::Choose(Seat(0)));
    session.rewind_to(2);
    assert_eq!(session.next(), Next::Over(Outcome::draw(Ending::AgreedDraw)));
}

#[test]
fn stopping_counts_the_rows_too_and_adds_up_partners() {
    let stopped = |mut session: Session| {
        session.stop_and_count();
        winners(&session)
    };
    assert_eq!(stopped(from_position("pallanguzhi pits=3", "pits=1,0,0/5,5,0 stores=9,1")), [1]);
    assert_eq!(stopped(from_position("thayam players=4 teams=on pawns=1", "pawns=20/12/w/12")), [1, 3]);
    assert!(stopped(session("pagade players=3", "")).is_empty());
}

#[test]
fn when_one_of_three_resigns_whoever_is_ahead_wins() {
    let mut session = from_position("thayam players=3 pawns=1", "pawns=20/3/9");
    session.resign(Seat(0));
    assert_eq!(winners(&session), [2]);
}

#[test]
fn a_hint_stays_marked_after_an_undo_but_a_replaced_real_throw_goes() {
    let mut session = session("thayam", "t1");
    session.note(Note::RealThrow);
    session.note(Note::Hint);
    session.undo();
    session.play("t2").unwrap();
    assert_eq!(reopened(&session).notes(), [Noted { at: 0, note: Note::Hint }]);
}

#[test]
fn handing_over_a_seat_is_noted_and_changing_its_settings_is_not() {
    let mut session = session("pallanguzhi", "a1");
    session.set_player(Seat(0), Player { sow_for_me: true, ..Player::default() }).unwrap();
    session.set_player(Seat(1), Player::computer(Level::Easy)).unwrap();
    assert_eq!(session.notes(), [Noted { at: 1, note: Note::SeatChange(Seat(1)) }]);
    assert!(session.set_player(Seat(2), Player::default()).is_err());
}

#[test]
fn a_lifted_hand_and_a_half_sown_move_come_back_but_do_not_outlive_the_move() {
    let mut session = session("pallanguzhi", "");
    session.set_held(Some("a3".into()));
    assert_eq!(reopened(&session).held(), Some("a3"));
    session.play("a3").unwrap();
    session.set_progress(Some(3));
    assert_eq!((reopened(&session).held(), reopened(&session).progress()), (None, Some(3)));
    session.undo();
    assert_eq!(session.progress(), None);
}

#[test]
fn a_name_is_forty_characters_as_a_reader_counts_them() {
    for character in ["a", "டி", "👨‍👩‍👧‍👦"] {
        assert!(check_name(&character.repeat(40)).is_ok());
        assert!(check_name(&character.repeat(41)).is_err());
    }
    assert!(check_name(&format!("a{}", "\u{301}".repeat(5000))).is_err());
}
