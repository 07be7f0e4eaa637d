//! What a game inherits on the phone by being in the catalogue. `core/tests/suite/every_game.rs` does the
//! same for its rules. Nothing here knows one game from another.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use thinnai_core::all_games;
use thinnai_table::chrome::{HINT, MENU, SHOW_AGAIN, TAKE_BACK};
use thinnai_tests::Phone;
use thinnai_text::{Words, say};
use thinnai_view::{Device, Input};

/// Buttons that make no move, or that would make it for the player.
const TOOLS: [&str; 9] =
    [MENU, "far-menu", HINT, SHOW_AGAIN, TAKE_BACK, "tally", "count-up", "finish", "finish-for-me"];

const MOST_TAPS: usize = 20_000;

/// Taps any spot that says it will do something, as a child might.
fn tap_anything(phone: &mut Phone, rng: &mut ChaCha8Rng) {
    let idle = say!(Words::default(), "points-do-ask");
    let live = phone.glass.spots.iter().filter(|spot| spot.action.as_ref().is_some_and(|it| *it != idle));
    let tags: Vec<_> = live.map(|spot| spot.tag.clone()).filter(|tag| !TOOLS.contains(&&**tag)).collect();
    if let Some(tag) = tags.choose(rng) {
        phone.tap(tag);
    }
    // A leap in time spares drawing every step of what follows.
    phone.now += 10_000;
    phone.send(Input::Wake);
}

#[test]
fn every_game_is_played_from_home_to_its_result_by_touches_alone() {
    let newcomers = all_games().iter().filter_map(|game| Some((game, game.newcomers_set()?.id)));
    for (game, set) in all_games().iter().map(|game| (game, "usual")).chain(newcomers) {
        let mut phone = Phone::new(Device { reduced_motion: true, ..Device::default() });
        phone.press_all(&[
            "language-en",
            "find",
            &format!("game-{}", game.id),
            &format!("set-{set}"),
            "start",
        ]);
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut taps = 0;
        while phone.screen().sheet.is_none() {
            tap_anything(&mut phone, &mut rng);
            taps += 1;
            assert!(taps < MOST_TAPS, "{} is stuck: {}", game.id, phone.text());
        }
        assert!(phone.offers("rematch"), "{}: {}", game.id, phone.text());
        let ending = phone.save().session.end_reason().expect("the save holds the whole game");
        phone.assert_shows(&say!(Words::default(), &format!("ending-{ending}")));
    }
}
