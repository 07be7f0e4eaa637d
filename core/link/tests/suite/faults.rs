//! What a modified or newer app might send. The board stops, says why, and keeps what was sound.

use proptest::prelude::*;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use thinnai_core::{Command, Seat};
use thinnai_link::{Board, Denied, Fault, Fork, Trouble};

use crate::support::*;

fn mills() -> Vec<Board> {
    let mut boards = table(rules("navakankari", &[]));
    for (turn, action) in ["d2", "d6", "f4"].into_iter().enumerate() {
        play_text(&mut boards, turn % 2, action);
    }
    boards
}

#[track_caller]
fn assert_stops(mut boards: Vec<Board>, change: impl FnOnce(&mut Value), fault: Fault) {
    let before = session(&boards[0]).actions().to_vec();
    let event = forged(&boards[1], change);
    boards[0].receive(event);
    let stopped = Some(Trouble::Fork(Fork { seat: Some(Seat(1)), fault }));
    for board in [&boards[0], &Board::from_json(&boards[0].to_json()).unwrap()] {
        assert_eq!((board.trouble(), session(board).actions()), (stopped.clone(), &before[..]));
    }
    assert!(matches!(boards[0].apply(Seat(0), Command::Resign), Err(Denied::Trouble(_))));
    assert_eq!(boards[0].finished_here().unwrap().actions(), before);
}

#[test]
fn an_illegal_move_stops_the_board() {
    assert_stops(mills(), |note| note["log"] = "d6 d2 ".into(), Fault::IllegalMove("d2".into()));
    assert_stops(mills(), |note| note["log"] = "d6 !draw:9 ".into(), Fault::IllegalMove("!draw:9".into()));
}

#[test]
fn rewritten_history_stops_the_board() {
    assert_stops(mills(), |note| note["log"] = "b4 ".into(), Fault::Rewritten);
    assert_stops(mills(), |note| note["log"] = "".into(), Fault::Rewritten);
}

#[test]
fn a_decision_that_was_not_agreed_stops_the_board() {
    for entry in ["!take-back:1", "!draw:1", "!count:1", "!resign:0"] {
        assert_stops(mills(), |note| note["log"] = format!("d6 {entry} ").into(), Fault::NotAgreed);
    }
}

#[test]
fn a_wrong_hash_stops_the_board() {
    assert_stops(mills(), |note| note["seen"] = json!([1, "00".repeat(32)]), Fault::DifferentGame);
}

#[test]
fn a_false_throw_or_link_stops_the_board() {
    let guests_throw = || {
        let (mut boards, random) =
            (table(rules("thayam", &[("players", "2")])), &mut ChaCha8Rng::seed_from_u64(1));
        while mover(&boards[1]).is_none() {
            play(&mut boards, 1, random);
        }
        boards
    };
    let mut honest = guests_throw();
    honest[1].apply(Seat(1), Command::Throw).unwrap();
    let true_note = stored_note(&honest[1]);
    let better = if true_note["log"] == "t1 " { "t12 " } else { "t1 " };
    let with = |log: Value, link: Value| move |note: &mut Value| (note["log"], note["link"]) = (log, link);
    assert_stops(guests_throw(), with(better.into(), true_note["link"].clone()), Fault::FalseThrow);
    assert_stops(guests_throw(), with(better.into(), json!([1, "ab".repeat(32)])), Fault::FalseThrow);
    assert_stops(guests_throw(), |note| note["log"] = true_note["log"].clone(), Fault::FalseThrow);
}

#[test]
fn a_host_cannot_change_the_rules_or_the_roster() {
    for field in ["start", "seated"] {
        let mut boards = mills();
        let other = stored_note(&host(rules("navakankari", &[("pieces", "12")]), &[1]));
        let event = forged(&boards[0], |note| note["offer"][field] = other["offer"][field].clone());
        boards[1].receive(event);
        assert_eq!(
            boards[1].trouble(),
            Some(Trouble::Fork(Fork { seat: Some(Seat(0)), fault: Fault::Rewritten }))
        );
    }
}

#[test]
fn a_newer_version_asks_for_an_update_and_nothing_is_written() {
    let mut boards = mills();
    let event = forged(&boards[0], |note| note["version"] = 2.into());
    boards[1].receive(event);
    assert_eq!(boards[1].apply(Seat(1), Command::Play("a1".into())), Err(Trouble::Newer.into()));
    let mut restarted = Board::from_json(&boards[1].to_json()).unwrap();
    assert_eq!((restarted.trouble(), seal(&mut restarted)), (Some(Trouble::Newer), None));
    assert_eq!(session(&restarted).actions(), ["d2", "d6", "f4"]);

    for (known, unknown) in [(r#""revision":1"#, r#""revision":9"#), ("navakankari", "a-later-game")] {
        let (host, mut guest) = (host(rules("navakankari", &[]), &[1]), guest(1));
        guest.receive(forged(&host, |note| {
            note["offer"]["start"] = note["offer"]["start"].as_str().unwrap().replace(known, unknown).into();
        }));
        assert_eq!((guest.trouble(), seal(&mut guest)), (Some(Trouble::Newer), None));
    }
}

#[test]
fn a_note_that_is_tampered_with_or_comes_from_outside_the_roster_changes_nothing() {
    let mut boards = mills();
    boards[1].apply(Seat(1), Command::Play("a1".into())).unwrap();
    let sound = serde_json::to_value(seal(&mut boards[1]).unwrap()).unwrap();
    let before = boards[0].to_json();
    for (field, value) in
        [("created_at", json!(NOW + 99)), ("sig", "00".repeat(64).into()), ("content", "AAAA".into())]
    {
        let mut event = sound.clone();
        event[field] = value;
        boards[0].receive(serde_json::from_value(event).unwrap());
    }
    boards[0].receive(forged(&guest(7), |note| note["log"] = "a1 ".into()));
    assert_eq!(boards[0].to_json(), before);
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        prop_oneof![0..6_u64, Just(50_000), Just(u64::MAX)].prop_map(Value::from),
        "(!|take-back|draw|resign|play-on|:|[0-9]{1,3}|t[0-9]|pass|in|[a-g][1-7]| |é){0,12}"
            .prop_map(Value::from),
        Just("ab".repeat(32).into()),
    ];
    leaf.prop_recursive(2, 6, 3, |inner| prop::collection::vec(inner, 0..3).prop_map(Value::from))
}

#[test]
fn no_note_makes_a_board_panic_or_lose_a_move() {
    let mut boards = table(rules("thayam", &[("players", "2")]));
    play(&mut boards, 9, &mut ChaCha8Rng::seed_from_u64(1));
    let fields =
        ["/counter", "/log", "/link", "/link/0", "/seen/0", "/offer/open", "/offer/seated", "/offer/start"];
    let added = ["asks", "agreed", "declined", "resigns", "reaction", "left", "version"];
    let config = ProptestConfig {
        cases: 150,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    proptest!(config, |(field in 0..fields.len() + added.len(), value in any_json(), appends: bool)| {
        let mut stored: Value = serde_json::from_slice(&boards[0].to_json()).unwrap();
        let note = &mut stored["data"]["note"];
        match (fields.get(field), value.as_str()) {
            (Some(&"/log"), Some(more)) if appends => note["log"] = format!("{}{more}", note["log"].as_str().unwrap()).into(),
            (Some(field), _) => *note.pointer_mut(field).unwrap() = value,
            (None, _) => note[added[field - fields.len()]] = value,
        }
        (stored["data"]["is_edited"], stored["data"]["host"]) = (true.into(), Value::Null);
        let Some(event) = Board::from_json(stored.to_string().as_bytes()).ok().and_then(|mut own| seal(&mut own)) else {
            return Ok(());
        };
        let (mut seated, mut newcomer) = (boards[1].clone(), guest(5));
        seated.receive(event.clone());
        newcomer.receive(event);
        let seated = Board::from_json(&seated.to_json()).unwrap();
        prop_assert!(session(&seated).log().starts_with(session(&boards[1]).actions()));
        prop_assert!(newcomer.game().is_none());
    });
}
