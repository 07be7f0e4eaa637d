//! Writes every board, and a sketch of the main pages, to `target/screenshots/`.
//!
//! With an argument, it writes only the pictures whose path holds that text.

use std::io;

use thinnai_core::all_games;
use thinnai_table::rig::Rig;
use thinnai_table::{Look, Table};
use thinnai_tests::{Phone, Phones, played};
use thinnai_view::{Device, Effect, Illustration};
use xtask::relay::{Options, Relay};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/screenshots");

/// Each from the home screen.
const PAGES: [(&str, &[&str]); 24] = [
    ("home", &[]),
    ("set-up", &["game-pallanguzhi", "seat-0", "seat-0-person-0", "seat-1", "seat-1-computer"]),
    ("set-up-rules", &["game-thayam", "change-rules"]),
    ("set-up-quick", &["game-chowka-bara-5", "rule-players-4"]),
    ("set-up-rounds", &["game-pallanguzhi", "game-ali-guli-mane", "set-saada", "change-rules"]),
    ("set-up-sides", &["game-taabla", "share-1-person-2", "share-1-guest"]),
    ("settings", &["settings"]),
    ("about", &["settings", "about"]),
    ("people", &["people"]),
    ("person", &["people", "person-1"]),
    ("find", &["find"]),
    ("record", &["people", "record-0"]),
    ("tournament", &["tournament"]),
    ("tournament-league", &["tournament", "league", "start"]),
    ("home-tournament", &[]),
    (
        "seats",
        &["game-pagade", "rule-players-4", "rule-teams", "seat-1-person-0", "seat-2", "seat-2-computer"],
    ),
    ("shelf", &["shelf", "finished"]),
    ("backup", &["shelf", "backup"]),
    ("puzzles", &["puzzles"]),
    ("dice", &["just-the-dice"]),
    ("house-rules", &["house-rules"]),
    ("how-to-play", &["game-pallanguzhi", "how-to-play"]),
    ("how-to-play-race", &["find", "game-dayakattai", "how-to-play"]),
    ("draw-board", &["game-paramapadam", "how-to-play", "draw-board"]),
];

fn main() -> io::Result<()> {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let file = |name: String| name.contains(&wanted).then(|| format!("{FOLDER}/{name}.png"));
    let tablet = Device { width: 800.0, height: 1280.0, ..Device::default() };
    for (size, device) in [("phone", Device::default()), ("tablet", tablet)] {
        for game in all_games() {
            let length = played(game.id, &[], 1, usize::MAX).cursor();
            for (stage, actions) in [("start", 0), ("middle", length / 2), ("end", length)] {
                if let Some(file) = file(format!("boards/{}-{stage}-{size}", game.id)) {
                    board(game.id, actions, device.clone()).screenshot(file)?;
                }
            }
        }
    }
    let mut phone = family_phone();
    for (name, presses) in PAGES {
        if let Some(file) = file(format!("sketches/{name}")) {
            phone.kill();
            phone.press_all(presses);
            phone.screenshot(file)?;
        }
    }
    if let Some(file) = file("shared-picture".into()) {
        thinnai_table::png::write(&shared_picture(), 0, 2.0, file)?;
    }
    if "linked".contains(&wanted) {
        linked("pallanguzhi", &["first-0"], &["Paati", "Anu"])?;
        linked("thayam", &["rule-players-4", "first-0"], &["Paati", "Anu", "Ravi", "Mala"])?;
    }
    if let Some(file) = file("sketches/champion".into()) {
        champion().screenshot(file)?;
    }
    for game in ["pallanguzhi", "aadu-puli", "taabla"] {
        if let Some(file) = file(format!("sketches/look-back-{game}")) {
            turning_point(game).screenshot(file)?;
        }
    }
    Ok(())
}

/// Looking back at the first big mistake of a random game.
fn turning_point(game: &str) -> Phone {
    let mut phone = Phone::new(Device { reduced_motion: true, ..Device::default() });
    phone.press("language-en");
    let save = phone.plant(played(game, &[], 1, usize::MAX));
    phone.kill();
    phone.press_all(&["shelf", "finished", &format!("saved-{}", save.id), "review"]);
    phone.run_jobs();
    phone.press("turning-point-1");
    phone
}

fn champion() -> Phone {
    let mut phone = Phone::at_home();
    for name in ["Paati", "Thatha"] {
        phone.add_person(name);
    }
    phone.press_all(&["tournament", "start", "play-next", "menu", "end", "resign-0"]);
    phone.settle();
    phone.press("tournament");
    phone
}

fn shared_picture() -> Illustration {
    let mut phone = Phone::at_home();
    let family = ["Paati", "Thatha"].map(|name| phone.add_person(name));
    let save = phone.plant(played("pallanguzhi", &family, 1, usize::MAX));
    phone.kill();
    phone.press_all(&["shelf", "finished", &format!("saved-{}", save.id), "share-picture"]);
    let Some(Effect::SharePicture { illustration, .. }) = phone.effects.pop() else {
        panic!("none was shared")
    };
    illustration
}

/// What the host and the last guest see, on the way to a game across phones and at its table.
fn linked(game: &str, choices: &[&str], names: &[&str]) -> io::Result<()> {
    let relay = Relay::start(Options::default()).map_err(io::Error::other)?;
    let (mut phones, last) = (Phones::new(names, &relay.url), names.len() - 1);
    let paint = |phone: &Phone, name: &str| phone.screenshot(format!("{FOLDER}/linked/{game}-{name}.png"));
    let text = phones.invite(0, game, choices);
    paint(&phones[0], "invitation")?;
    (1..last).for_each(|guest| phones.join(0, guest, &text));
    phones[last].open_invitation(&text);
    phones.until_shown(last, "Ask to join");
    paint(&phones[last], "joining")?;
    phones[last].press("sit");
    phones.press(0, "approve");
    phones.until("the game begins", |phones| phones[last].key() == "play");
    phones.wait(3000);
    paint(&phones[0], "host")?;
    paint(&phones[last], "guest")
}

/// The table after so many actions.
fn board(game: &str, actions: usize, device: Device) -> Rig<Table> {
    let look = Look { device, play_forced: false, ..Look::default() };
    let mut rig = Rig::new(Table::new(played(game, &[], 1, actions)), look);
    rig.settle();
    rig
}

fn family_phone() -> Phone {
    let mut phone = Phone::at_home();
    let family = ["Paati", "Thatha", "Amma"].map(|name| phone.add_person(name));
    for (seed, game) in all_games().iter().enumerate().step_by(2) {
        let players = [family[seed % 3].clone(), family[(seed + 1) % 3].clone()];
        phone.plant(played(
            game.id,
            &players,
            seed as u64,
            if seed == 0 || seed == 8 { 5 } else { usize::MAX },
        ));
    }
    phone
}
