use std::collections::BTreeMap;
use std::sync::Arc;

use thinnai_app::Storage;
use thinnai_core::{Save, Uuid, all_games};
use thinnai_tests::{Phone, played};
use thinnai_view::{Device, Effect, Face};

/// A phone with a person, a finished game and an unfinished one.
pub fn well_used() -> Phone {
    let mut phone = Phone::at_home();
    let paati = [phone.add_person("பாட்டி")];
    phone.plant(played("pallanguzhi", &paati, 1, usize::MAX));
    phone.plant(played("thayam", &paati, 2, 30));
    phone.kill();
    phone
}

pub fn another_phone() -> Phone {
    let mut phone = Phone::launch(Device::default(), Arc::default(), 99);
    phone.press("language-en");
    phone
}

pub fn backup_of(phone: &mut Phone) -> String {
    phone.press_all(&["shelf", "backup", "make-backup"]);
    phone.run_jobs();
    phone.back();
    phone.back();
    String::from_utf8(phone.shared_file()).unwrap()
}

pub fn games_on(phone: &Phone) -> Vec<String> {
    phone.saves().iter().map(Save::to_json).collect()
}

/// A copy of one game of Navakankari, which is newer by the clock the shorter it is.
pub fn copy(actions: &str) -> Save {
    let mut session = played("navakankari", &[], 7, 0);
    actions.split_whitespace().for_each(|action| session.play(action).unwrap());
    Save { id: Uuid::from_u128(7), created: 1, updated: 1000 - actions.len() as u64, session }
}

pub fn phone_with(save: &Save) -> Phone {
    let mut phone = Phone::at_home();
    phone.disk.write(&format!("games/{}.json", save.id), save.to_json().into_bytes());
    phone.kill();
    phone
}

pub fn backup_with(saves: &[Save]) -> String {
    let games: Vec<_> = saves.iter().map(|save| save.to_json().trim().to_owned()).collect();
    let head = r#"{"kind":"thinnai-backup","format":1,"documents":{},"recordings":{},"games":["#;
    format!("{head}\n{}\n]}}\n", games.join(",\n"))
}

/// The moves of every game, in alphabetical order.
pub fn lines_on(phone: &Phone) -> Vec<String> {
    let mut lines: Vec<_> = phone.saves().iter().map(|save| save.session.log().join(" ")).collect();
    lines.sort();
    lines
}

/// From home and back, places a piece in the game of Navakankari that has these moves.
pub fn play_on(phone: &mut Phone, line: &str, point: &str) {
    let save = phone.saves().into_iter().find(|save| save.session.log().join(" ") == line).unwrap();
    phone.press(&format!("resume-{}", save.id));
    phone.settle();
    phone.press(&format!("point:{point}"));
    phone.settle();
    phone.press_all(&["menu", "home"]);
}

pub fn open_saved(phone: &mut Phone, tab: &str) {
    phone.press_all(&["shelf", tab]);
    phone.press(&phone.tags_starting("saved-")[0]);
}

#[test]
fn a_replay_runs_to_the_result_and_changes_no_file() {
    let mut phone = well_used();
    let before = phone.disk.contents();
    open_saved(&mut phone, "finished");
    phone.press_all(&["review", "replay"]);
    phone.settle();
    phone.assert_shows(" wins");
    phone.press("pause");
    assert!(!phone.offers("later"), "the page is at the last move");
    phone.press("earlier");
    assert!(phone.offers("later"));
    phone.back();
    assert_eq!((phone.key(), phone.disk.contents()), ("saved-game", before));
}

#[test]
fn a_game_of_every_engine_replays() {
    let mut engines: Vec<_> = all_games().iter().collect();
    engines.dedup_by_key(|game| game.engine);
    for game in engines {
        let mut phone = Phone::at_home();
        phone.receive(another_phone().plant(played(game.id, &[], 3, 5)).to_json());
        phone.press("review");
        assert!(phone.jobs.is_empty() && !phone.offers("try-again"), "an unfinished game gets no advice");
        let text = phone.text();
        let moves = text.split("Move 1 of ").nth(1).and_then(|rest| rest.split(':').next()).unwrap();
        phone.press("replay");
        phone.settle();
        phone.assert_shows(&format!("Move {moves} of {moves}"));
        phone.assert_shows("Back");
    }
}

#[test]
fn a_game_shared_as_a_file_carries_on_on_another_phone() {
    let (mut phone, mut other) = (well_used(), another_phone());
    open_saved(&mut phone, "unfinished");
    phone.press("share-file");
    other.receive(phone.shared_file());
    other.press("resume");
    assert_eq!((other.key(), games_on(&other)), ("play", vec![phone.save().to_json()]));
}

#[test]
fn a_shared_picture_names_the_game_and_its_winner() {
    let mut phone = well_used();
    open_saved(&mut phone, "finished");
    phone.press("share-picture");
    let Some(Effect::SharePicture { illustration, .. }) = phone.effects.pop() else { panic!("no picture") };
    let mut captions = Vec::new();
    for sprite in &illustration.sprites {
        match &sprite.face {
            Face::Written { caption } => captions.push(caption.text.as_str()),
            Face::Drawn { art } => {
                assert_eq!(illustration.art.iter().filter(|own| own.id == *art).count(), 1)
            }
        }
    }
    let has_score = |text: &&str| text.contains(" – ") && text.ends_with(" · Pallanguzhi");
    assert!(captions.iter().any(has_score) && captions.iter().any(|text| text.ends_with(" wins")));
}

#[test]
fn deleting_a_game_can_be_undone() {
    let mut phone = well_used();
    let before = games_on(&phone);
    open_saved(&mut phone, "finished");
    phone.press("delete");
    assert_eq!((phone.key(), phone.saves().len()), ("shelf", 1));
    phone.press("notice");
    assert_eq!((games_on(&phone), phone.tags_starting("saved-").len()), (before, 1));
}

#[test]
fn restoring_merges_and_a_second_time_changes_nothing() {
    let (mut phone, mut other) = (well_used(), another_phone());
    other.add_person("Thatha");
    let own = other.plant(played("navakankari", &[], 5, 4));
    other.kill();
    let backup = backup_of(&mut phone);

    other.receive(backup.clone());
    other.assert_shows("Restored, with 2 games.");
    assert_eq!(games_on(&other).len(), 3);
    assert!(games_on(&phone).iter().chain([&own.to_json()]).all(|game| games_on(&other).contains(game)));
    let once = other.disk.contents();
    other.receive(backup);
    other.assert_shows("Every game was here already.");
    assert_eq!(other.disk.contents(), once);
    other.press("people");
    other.assert_shows("Thatha\nபாட்டி");
}

#[test]
fn an_old_backup_does_not_undo_later_moves_and_a_game_that_forked_is_kept_twice() {
    let (mut phone, mut other) = (Phone::at_home(), another_phone());
    phone.press("quick-start");
    phone.sow("a1");
    phone.press_all(&["menu", "home"]);
    let old = backup_of(&mut phone);
    other.receive(old.clone());
    other.wait(3_600_000);
    for (phone, reply) in [(&mut phone, "b1"), (&mut other, "b2")] {
        phone.press(&phone.tags_starting("resume-")[0]);
        phone.settle();
        phone.sow(reply);
        phone.press_all(&["menu", "home"]);
    }
    phone.receive(old);
    assert_eq!(phone.save().session.actions(), ["a1", "b1"]);

    let later = backup_of(&mut other);
    phone.receive(later.clone());
    phone.receive(later);
    assert_eq!(lines_on(&phone), ["a1 b1", "a1 b2"]);
}

#[test]
fn a_backup_that_went_through_an_editor_restores_the_same() {
    let mut phone = well_used();
    let sorted: BTreeMap<String, serde_json::Value> = serde_json::from_str(&backup_of(&mut phone)).unwrap();
    let edited = format!("\u{FEFF}{}", serde_json::to_string_pretty(&sorted).unwrap().replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let unmarked = edited.trim_start_matches('\u{FEFF}');
    for bytes in [utf16(&edited, u16::to_le_bytes), utf16(unmarked, u16::to_be_bytes), edited.into_bytes()] {
        let mut other = another_phone();
        other.receive(bytes);
        assert_eq!(games_on(&other), games_on(&phone));
    }
}

#[test]
fn recorded_voices_leave_the_phone_only_when_asked_for() {
    let (mut phone, mut other) = (well_used(), another_phone());
    phone.disk.write("voice/ta/1.wav", b"onru".to_vec());
    other.receive(backup_of(&mut phone));
    assert_eq!(other.disk.file("voice/ta/1.wav"), None);

    phone.press_all(&["shelf", "backup", "with-voices", "make-backup"]);
    phone.run_jobs();
    other.receive(phone.shared_file());
    assert_eq!(other.disk.file("voice/ta/1.wav").unwrap(), b"onru");
}

#[test]
fn the_index_spares_reading_every_save_and_is_rebuilt_when_it_is_lost() {
    let mut phone = Phone::at_home();
    let paati = [phone.add_person("Paati")];
    let planted: Vec<_> =
        (0..60).map(|seed| phone.plant(played("pallanguzhi", &paati, seed, usize::MAX))).collect();
    let launch = |phone: &mut Phone| {
        let before = phone.disk.reads();
        phone.kill();
        phone.press("people");
        (phone.disk.reads() - before, phone.text())
    };
    let (first, indexed) = (launch(&mut phone), launch(&mut phone));
    assert!(first.0 > 60 && indexed.0 < 20 && first.1 == indexed.1, "{first:?} {indexed:?}");

    phone.disk.remove(&format!("games/{}.json", planted[0].id));
    assert!(launch(&mut phone).1.contains("59 games finished"));
    phone.disk.write("index.json", b"{\"format\":1,\"ga".to_vec());
    assert!(launch(&mut phone).1.contains("59 games finished"));

    phone.back();
    phone.press_all(&["shelf", "older", "older", "older", "older"]);
    assert_eq!((phone.tags_starting("saved-").len(), phone.offers("older")), (11, false));
}
