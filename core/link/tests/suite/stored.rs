use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Command, Save, SaveError, Seat, Uuid};
use thinnai_link::{Board, Denied, Trouble};

use crate::support::*;

/// The two sides of one game of Thayam, with a take-back in it. The host's last note has not been read.
const HOST: &[u8] = include_bytes!("../fixtures/link-1-host.json");
const GUEST: &[u8] = include_bytes!("../fixtures/link-1-guest.json");

#[test]
fn the_boards_and_notes_of_version_1_still_open_and_play_on() {
    let mut boards = [HOST, GUEST].map(|json| Board::from_json(json).unwrap());
    assert_eq!(boards[0].topic(), guest(1).topic(), "the code gives the same keys");
    assert_eq!(
        session(&boards[0]).actions().join(" "),
        include_str!("../fixtures/link-1-actions.txt").trim()
    );
    assert!(session(&boards[1]).cursor() < session(&boards[0]).cursor());

    let stored: serde_json::Value = serde_json::from_slice(HOST).unwrap();
    boards[1].receive(serde_json::from_value(stored["data"]["sealed"].clone()).unwrap());
    play(&mut boards, 20, &mut ChaCha8Rng::seed_from_u64(1));
    assert_same_game(&boards);
}

#[test]
fn a_newer_or_cut_off_file_is_refused_by_name() {
    let newer = str::from_utf8(HOST).unwrap().replacen(r#""format":1"#, r#""format":2"#, 1);
    assert!(matches!(Board::from_json(newer.as_bytes()), Err(SaveError::Newer(_))));
    assert!(matches!(Board::from_json(&HOST[..500]), Err(SaveError::CutOff)));
}

#[test]
fn the_games_save_holds_no_key_code_or_dice_link() {
    let board = Board::from_json(HOST).unwrap();
    let save = Save { id: Uuid::nil(), created: 0, updated: 0, session: session(&board).clone() }.to_json();
    let stored = str::from_utf8(HOST).unwrap();
    let secrets: Vec<_> = stored.split('"').filter(|text| text.len() == 64).collect();
    assert!(secrets.len() > 4 && !save.contains(&code().digits()));
    assert!(secrets.iter().all(|secret| (0..4).all(|part| !save.contains(&secret[16 * part..][..16]))));
}

#[test]
fn a_restored_board_is_read_only_until_it_has_read_its_newest_note_and_then_the_old_phone_stops() {
    let mut boards = table(rules("navakankari", &[]));
    let backup = boards[0].to_json();
    boards[0].apply(Seat(0), Command::Play("d2".into())).unwrap();
    let newest = seal(&mut boards[0]).unwrap();
    boards[1].receive(newest.clone());
    boards[1].apply(Seat(1), Command::Play("d6".into())).unwrap();
    let reply = seal(&mut boards[1]).unwrap();

    let mut restored = Board::restored_from(&backup).unwrap();
    assert_eq!(restored.apply(Seat(0), Command::Play("a1".into())), Err(Trouble::ReadOnly.into()));
    restored.receive(reply.clone());
    assert_eq!(restored.play_here(), Err(Denied::Behind));
    restored.receive(newest);
    restored.play_here().unwrap();
    assert_eq!(session(&restored).actions(), ["d2", "d6"]);

    boards[0].receive(reply);
    boards.push(restored);
    apply(&mut boards, 2, 0, Command::Play("f4".into()));
    assert_eq!(boards[0].trouble(), Some(Trouble::ReadOnly));
    assert_same_game(&boards);
}

#[test]
fn a_copy_that_does_not_know_it_is_old_stops_before_it_can_fork() {
    let mut boards = table(rules("navakankari", &[]));
    let mut copy = boards[0].clone();
    play_text(&mut boards, 0, "d2");
    boards[1].apply(Seat(1), Command::Play("d6".into())).unwrap();
    copy.receive(seal(&mut boards[1]).unwrap());
    assert_eq!(copy.apply(Seat(0), Command::Play("a1".into())), Err(Denied::Behind));
}

#[test]
fn notes_are_dated_in_order_whatever_the_clock_does() {
    let mut board = host(rules("pallanguzhi", &[]), &[1]);
    let date =
        |event: &thinnai_link::Event| serde_json::to_value(event).unwrap()["created_at"].as_u64().unwrap();
    let fast = board.seal(NOW + 86_400).unwrap();
    let mended = board.seal(NOW).expect("a note that was never taken is dated afresh");
    assert_eq!((date(&mended), board.seal(NOW)), (NOW, None));

    // A relay had taken the first after all, and would never replace it with an earlier one.
    board.receive(fast);
    assert_eq!(date(&board.seal(NOW).unwrap()), NOW + 86_401);
    assert_eq!(board.seal(NOW), None);
    assert_eq!(date(&board.seal(NOW + 40 * 86_400).expect("it must not expire")), NOW + 40 * 86_400);
}

#[test]
#[ignore = "writes the fixtures of a new version"]
fn write_fixtures() {
    let (mut boards, random) =
        (table(rules("thayam", &[("players", "2")])), &mut ChaCha8Rng::seed_from_u64(1));
    play(&mut boards, 30, random);
    apply(&mut boards, 0, 0, Command::AskTakeBack);
    apply(&mut boards, 1, 1, Command::Answer(true));
    play(&mut boards, 20, random);
    while mover(&boards[0]).is_none() {
        play(&mut boards, 1, random);
    }
    while act(&mut boards[0], random) {}
    seal(&mut boards[0]);
    std::fs::write("tests/fixtures/link-1-host.json", boards[0].to_json()).unwrap();
    std::fs::write("tests/fixtures/link-1-guest.json", boards[1].to_json()).unwrap();
    std::fs::write("tests/fixtures/link-1-actions.txt", session(&boards[0]).actions().join(" ") + "\n")
        .unwrap();
}
