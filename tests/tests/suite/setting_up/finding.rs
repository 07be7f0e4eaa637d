//! The home screen: carrying on, the computer, and finding a game.

use thinnai_core::{Level, Player, all_games};
use thinnai_tests::Phone;
use thinnai_view::{Block, TileLayout};

fn big_card(phone: &Phone) -> String {
    let mut blocks = phone.screen().page.iter().flat_map(|page| &page.blocks);
    let tag = blocks.find_map(|block| match block {
        Block::Tiles { layout: TileLayout::Banner, tiles } => tiles[0].tag.clone(),
        _ => None,
    });
    tag.expect("home has a big card")
}

#[test]
fn the_big_card_carries_on_a_game_in_progress() {
    let mut phone = Phone::at_home();
    phone.press(&big_card(&phone));
    phone.sow("a1");
    phone.press_all(&["menu", "home"]);
    assert_eq!(phone.tags()[..3], [big_card(&phone), "play-computer".into(), "quick-start".into()]);
    phone.press(&big_card(&phone));
    assert_eq!((phone.key(), phone.saves().len()), ("play", 1));
}

#[test]
fn from_launch_the_last_players_start_any_game_within_four_taps() {
    let mut phone = Phone::at_home();
    let family = ["Paati", "Amma", "Thatha"].map(|name| phone.add_person(name));
    // Each game remembers other players of its own.
    for game in all_games() {
        phone.open_game(game.id);
        phone.press_all(&["seat-1-computer", "start", "menu", "home"]);
    }
    phone.press("game-sholo-gutti");
    phone.seat(0, "person-2");
    phone.seat(1, "person-0");
    phone.press_all(&["start", "menu", "home"]);
    for game in all_games() {
        phone.calendar.advance(1000);
        phone.kill();
        phone.press_all(&["find", &format!("game-{}", game.id), "start"]);
        let set_up = phone.save().session.set_up().clone();
        assert_eq!((set_up.rules.info(), set_up.players), (game, vec![family[2].clone(), family[0].clone()]));

        phone.press_all(&["menu", "home"]);
    }
}

#[test]
fn every_game_is_inside_one_card() {
    let mut phone = Phone::at_home();
    let (cards, mut inside) = (phone.tags_starting("game-"), Vec::new());
    for card in &cards {
        phone.press(card);
        let boards = phone.tags_starting("game-");
        inside.extend(if boards.is_empty() { vec![card.clone()] } else { boards });
        phone.back();
    }
    assert_eq!((cards.len(), inside.len()), (9, all_games().len()));
    assert!(all_games().iter().all(|game| inside.contains(&format!("game-{}", game.id))));
}

#[test]
fn a_card_shows_the_board_that_the_family_plays() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-pallanguzhi", "seat-1-computer", "game-ali-guli-mane", "start"]);
    assert_eq!(phone.save().session.set_up().players[1].computer, Some(Level::Easy));
    phone.press_all(&["menu", "home"]);
    phone.assert_shows("Ali Guli Mane\nPallanguzhi, Vamana Guntalu, Kasi Pandi");
}

#[test]
fn a_game_is_found_by_any_of_its_names_in_any_script() {
    let mut phone = Phone::at_home();
    phone.press("find");
    for (typed, game) in [
        ("snakes", "paramapadam"),
        ("BAGH CHAL", "tigers-4"),
        ("pallankuli", "pallanguzhi"),
        ("daayam", "thayam"),
        ("chauka", "chowka-bara-7"),
        ("பல்லாங்", "pallanguzhi"),
    ] {
        phone.type_in("name", typed);
        assert!(phone.offers(&format!("game-{game}")) && !phone.offers("game-taabla"), "{typed}");
    }
    phone.type_in("name", "cricket");
    phone.assert_shows("No game here has that name");
    assert_eq!(phone.tags_starting("game-").len(), all_games().len());

    phone.type_in("name", "saada");
    phone.press(&phone.tags_starting("set-")[0]);
    assert!(phone.is_chosen("game-ali-guli-mane") && phone.is_chosen("set-saada"));
}

#[test]
fn playing_the_computer_keeps_the_person_and_the_level() {
    let mut phone = Phone::at_home();
    let paati = phone.add_person("Paati");
    phone.press_all(&["play-computer", "seat-1-level-hard", "start", "menu", "home", "game-thayam"]);
    phone.seat(1, "guest");
    phone.seat(0, "person-0");
    phone.press_all(&["rule-players-4", "start", "menu", "home"]);
    phone.calendar.advance(1000);
    phone.press_all(&["play-computer", "start"]);
    assert_eq!(phone.save().session.set_up().players, [paati, Player::computer(Level::Hard)]);
}
