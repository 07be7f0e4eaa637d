//! Files that earlier versions wrote. Add to these fixtures, and never change them.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use thinnai_app::Storage;
use thinnai_tests::{Memory, Phone};
use thinnai_view::{Device, Palette};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures");

fn updated_phone() -> Phone {
    let disk = Arc::new(Memory::default());
    for folder in ["games", "documents"] {
        for file in fs::read_dir(Path::new(FIXTURES).join("data").join(folder)).unwrap().map(Result::unwrap) {
            disk.write(&format!("{folder}/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
    }
    Phone::launch(Device::default(), disk, 2)
}

fn assert_is_the_familys_phone(phone: &mut Phone) {
    assert_eq!((phone.screen().palette, phone.tags_starting("resume-").len()), (Palette::DARK, 2));
    phone.assert_shows("New game: Pallanguzhi\nபாட்டி · Computer");
    phone.press_all(&["people", "person-0"]);
    assert!(phone.is_chosen("picture-lotus") && phone.is_chosen("language-ta"));
    phone.back();
    phone.back();
    phone.press_all(&["people", "record-0"]);
    phone.assert_shows("Aadu Puli Attam · Goats | 1 | 1 | 1");
}

#[test]
fn an_update_opens_on_the_game_in_progress_with_everything_kept() {
    let mut phone = updated_phone();
    phone.press_all(&["resume", "menu", "home"]);
    assert_is_the_familys_phone(&mut phone);
}

#[test]
fn every_kind_of_document_has_a_fixture_that_opens() {
    let mut phone = updated_phone();
    phone.press_all(&["resume", "menu", "home", "people"]);
    phone.back();
    phone.press_all(&["shelf", "backup", "make-backup"]);
    phone.run_jobs();
    phone.back();
    assert!(!phone.shows("left as it is"), "{}", phone.text());

    let backup: serde_json::Value = serde_json::from_slice(&phone.shared_file()).unwrap();
    for name in backup["documents"].as_object().unwrap().keys() {
        assert!(
            Path::new(&format!("{FIXTURES}/data/documents/{name}.json")).exists(),
            "{name} has no fixture"
        );
    }
}

#[test]
fn a_backup_of_the_first_format_restores() {
    let mut phone = Phone::at_home();
    phone.receive(fs::read(format!("{FIXTURES}/backup-1.json")).unwrap());
    phone.assert_shows("Restored, with 3 games.");
    assert_is_the_familys_phone(&mut phone);
}

#[test]
fn a_tournament_of_the_first_format_goes_on() {
    let mut phone = updated_phone();
    phone.press_all(&["resume", "menu", "home", "tournament"]);
    phone.assert_shows("Next to play\nபாட்டி\nKutti");
    phone.assert_shows("பாட்டி | 1 | 1 | 2\nMama | 1 | 0 | 1\nKutti | 1 | 0 | 1\nThatha | 1 | 0 | 0");
    phone.press("play-next");
    assert_eq!(phone.key(), "play");
}
