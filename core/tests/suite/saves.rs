use serde_json::{Value, json};
use thinnai_core::{
    Ending, Level, MAX_ACTIONS, MAX_SAVE_BYTES, Next, Note, PlayError, Player, Save, SaveError, Seat,
    Session, SetUp,
};

use crate::support::{reopened, rules, save, session};

const SOWING: &str = include_str!("../fixtures/save-1-sowing.json");
const RACE: &str = include_str!("../fixtures/save-1-race.json");
const UNSEEN: &str = include_str!("../fixtures/save-1-unseen.json");

const KASI: &str = include_str!("../fixtures/save-2-kasi.json");
const PLAYED_ON: &str = include_str!("../fixtures/save-2-played-on.json");
const SHARED: &str = include_str!("../fixtures/save-2-shared.json");
const FIXTURES: [&str; 6] = [SOWING, RACE, UNSEEN, KASI, PLAYED_ON, SHARED];

fn edited(field: &str, value: Value) -> Result<Save, SaveError> {
    let mut json: Value = serde_json::from_str(SOWING).unwrap();
    json[field] = value;
    Save::open(json.to_string().as_bytes())
}

#[test]
fn saves_of_format_1_open_for_ever() {
    let sowing = Save::open(SOWING.as_bytes()).unwrap();
    let players = &sowing.session.set_up().players;
    assert_eq!((players[0].name.as_str(), players[1].computer), ("பாட்டி", Some(Level::Easy)));
    assert_eq!((sowing.session.actions().len(), sowing.session.log().len()), (2, 3));
    assert_eq!((sowing.session.progress(), sowing.session.live().score()), (Some(4), vec![7, 8]));

    let mut race = Save::open(RACE.as_bytes()).unwrap().session;
    assert_eq!(race.next().outcome().unwrap().reason, Ending::Resigned);
    assert_eq!(race.notes().len(), 3);
    race.undo();
    let mut throws = Vec::new();
    while throws.len() < 12 {
        throws.extend(race.due_throw());
        race.play(&race.due_throw().unwrap_or_else(|| race.legal().remove(0))).unwrap();
    }
    assert_eq!(throws.join(" "), "t2 t2 t3 t2 t1 t2 t3 t4 t8 t2 t2 t3", "a saved seed must keep its throws");
}

#[test]
fn saves_of_format_2_open_for_ever() {
    let [kasi, played_on, shared] =
        [KASI, PLAYED_ON, SHARED].map(|json| Save::open(json.as_bytes()).unwrap().session);
    assert_eq!(kasi.live().position_text(), "pits=0,2,1/0,3,1 stores=0,0 turn=1 claims=/0");
    assert_eq!((played_on.played_on(), played_on.places()), (Some(2), vec![Seat(0), Seat(1), Seat(2)]));
    assert_eq!(shared.player_at_turn(Seat(0)).name, "Ravi");
}

#[test]
fn only_a_game_that_uses_something_new_is_written_in_format_2() {
    let format = |text| serde_json::from_str::<Value>(&save(&session(text, ""))).unwrap()["format"].clone();
    for old in ["pallanguzhi seeds=12", "thayam cut-again=on", "chowka-bara-5 gatti=off", "chausar pawns=4"] {
        assert_eq!(format(old), 1, "{old}");
    }
    for new in [
        "pallanguzhi seeds=13",
        "pallanguzhi pasu=3",
        "chowka-bara-5 cut-again=on",
        "kasi",
        "taabla dice=cowries",
    ] {
        assert_eq!(format(new), 2, "{new}");
    }
}

#[test]
fn what_is_read_is_written_back_whole() {
    for fixture in FIXTURES {
        let written = Save::open(fixture.as_bytes()).unwrap().to_json();
        assert_eq!(
            serde_json::from_str::<Value>(&written).unwrap(),
            serde_json::from_str::<Value>(fixture).unwrap()
        );
    }
}

#[test]
fn a_save_that_went_through_an_editor_opens_the_same() {
    let json: Value = serde_json::from_str(SOWING).unwrap();
    let reversed: Value = json.as_object().unwrap().clone().into_iter().rev().collect();
    let marked = format!("\u{FEFF}{SOWING}");
    for bytes in [
        marked.clone().into_bytes(),
        format!("{json:#}\n\n").replace('\n', "\r\n").into_bytes(),
        reversed.to_string().into_bytes(),
        SOWING.replace("\"a1\"", r#""\u00611""#).replace("\"7\"", "7").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        SOWING.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(Save::open(&bytes).unwrap().to_json(), Save::open(SOWING.as_bytes()).unwrap().to_json());
    }
}

#[test]
fn a_save_cut_off_anywhere_is_named_as_such() {
    let bytes = SOWING.trim_end().as_bytes();
    for length in 0..bytes.len() {
        assert_eq!(Save::open(&bytes[..length]).unwrap_err(), SaveError::CutOff, "at {length}");
    }
}

#[test]
fn no_changed_byte_makes_a_save_panic() {
    let mut refused = 0;
    for fixture in FIXTURES {
        for place in 0..fixture.len() {
            for byte in [b'0', b'9', b'x', b'"', 0xFF] {
                let mut bytes = fixture.as_bytes().to_vec();
                bytes[place] = byte;
                match Save::open(&bytes) {
                    Ok(save) => assert_eq!(reopened(&save.session).next(), save.session.next()),
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(refused > 1000);
}

#[test]
fn a_damaged_save_names_its_damage() {
    for (field, value, named) in [
        ("actions", json!(["a1", "a1"]), "action 2: 'a1' is not legal"),
        ("actions", json!("a1"), "actions: invalid type"),
        ("cursor", json!(9), "cursor is at 9"),
        ("seed", json!("lucky"), "seed 'lucky'"),
        ("rules", json!({ "seeds": 99 }), "seeds cannot be '99'"),
        ("rules", json!({ "Seeds ": 5 }), "no rule 'Seeds '"),
        ("played_by", json!({ "7": {} }), "no seat 7"),
        ("game", json!("Pallanguzhi "), "unknown game"),
        ("seats", json!([{}]), "2 seats"),
        ("position", json!("pits=1/2"), "a row has 7 pits"),
        ("notes", json!({ "seat-change-7": [1] }), "unknown note"),
        ("played_on", json!({ "at": 2, "credited": [null, null] }), "cannot be played on after action 2"),
        ("played_on", json!({ "at": 9, "credited": [] }), "no action 9"),
        ("sharers", json!({ "0": [{}] }), "cannot be shared"),
        ("result", json!({ "winners": [200], "reason": "resigned" }), "no seat 200"),
    ] {
        let error = edited(field, value).unwrap_err();
        assert!(matches!(&error, SaveError::Damaged(why) if why.contains(named)), "{error}");
    }
    assert!(matches!(Save::open(b"\x89PNG\r\n"), Err(SaveError::Damaged(_))));
}

#[test]
fn a_newer_save_is_not_taken_for_a_damaged_one() {
    let reshaped = Save::open(br#"{"format":3,"game":{"id":"pallanguzhi"},"actions":"a1"}"#);
    let later_rules =
        [json!({ "eclipse": "on" }), json!({ "relay": "twice" })].map(|rules| edited("rules", rules));
    let later_games = [reshaped, edited("revision", json!(2)), edited("game", json!("new-game"))];
    for opened in later_games.into_iter().chain(later_rules) {
        assert!(matches!(opened, Err(SaveError::Newer(_))));
    }
}

#[test]
fn a_save_past_a_limit_is_refused_before_it_is_replayed() {
    assert_eq!(edited("actions", json!(vec!["?"; MAX_ACTIONS + 1])).unwrap_err(), SaveError::TooManyActions);
    let padded = |length: usize| SOWING.to_owned() + &" ".repeat(length - SOWING.len());
    assert!(Save::open(padded(MAX_SAVE_BYTES).as_bytes()).is_ok());
    assert_eq!(Save::open(padded(MAX_SAVE_BYTES + 1).as_bytes()).unwrap_err(), SaveError::TooLarge);
}

#[test]
fn the_longest_game_with_the_most_notes_still_opens() {
    let player = Player {
        person: Some("\u{1}".repeat(2000)), ..Player::named("👨‍👩‍👧‍👦".repeat(40))
    };
    let set_up = SetUp { players: vec![player; 4], ..SetUp::new(rules("thayam players=4"), 1) };
    let mut session = Session::new(set_up).unwrap();
    for action in ["t12", "pass"].iter().cycle().take(MAX_ACTIONS) {
        session.play(action).unwrap();
        [Note::Hint, Note::TakeBack, Note::RealThrow].into_iter().for_each(|note| session.note(note));
    }
    session.note(Note::SeatChange(Seat(3)));
    assert_eq!(session.play("t1"), Err(PlayError::TooLong));
    session.stop_and_count();

    // No action's text is longer than six bytes, three more than the shorter of these.
    assert!(save(&session).len() + 3 * MAX_ACTIONS < MAX_SAVE_BYTES);
    let opened = reopened(&session);
    assert_eq!((opened.cursor(), opened.notes()), (MAX_ACTIONS, session.notes()));
    assert!(matches!(opened.next(), Next::Over(_)));
}
