//! A family with no board draws one, and sends the picture on.

use thinnai_core::all_games;
use thinnai_tests::Phone;
use thinnai_text::Language;
use thinnai_view::{Device, Effect, Face, Illustration};

fn shared_from(phone: &mut Phone, game: &str) -> Illustration {
    phone.press_all(&["find", &format!("game-{game}"), "how-to-play", "draw-board", "share-picture"]);
    match phone.effects.pop() {
        Some(Effect::SharePicture { illustration, .. }) => illustration,
        other => panic!("{game} shared {other:?}"),
    }
}

fn captions(picture: &Illustration) -> Vec<&str> {
    let written = picture.sprites.iter().filter_map(|sprite| match &sprite.face {
        Face::Written { caption } => Some(caption.text.as_str()),
        Face::Drawn { .. } => None,
    });
    written.collect()
}

#[test]
fn every_board_is_shared_with_its_three_steps_in_every_language() {
    for language in Language::ALL {
        let mut phone = Phone::new(Device::default());
        phone.press(&format!("language-{}", language.tag()));
        for game in all_games() {
            let picture = shared_from(&mut phone, game.id);
            for number in ["1. ", "2. ", "3. "] {
                let step = captions(&picture).into_iter().find(|text| text.starts_with(number)).unwrap();
                assert!(!step.contains(['{', '$']), "{step}");
                phone.assert_shows(step);
            }
            (0..4).for_each(|_| phone.back());
        }
    }
}

#[test]
fn the_picture_is_of_the_familys_own_rules() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-navakankari", "change-rules", "rule-pieces-11", "how-to-play", "draw-board"]);
    phone.assert_shows("Each player needs 11 pieces");

    let picture = shared_from(&mut Phone::at_home(), "kasi");
    let pits_with = |seeds: &str| captions(&picture).iter().filter(|&&text| text == seeds).count();
    assert_eq!((pits_with("12"), pits_with("1")), (12, 2));
}
