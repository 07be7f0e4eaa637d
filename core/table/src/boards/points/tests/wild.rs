//! A toddler, a cat and a sleeve have the phone.

use kurbo::Point;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::{LiveGame, Player, SetUp};
use thinnai_view::{Input, Touch, TouchPhase};

use super::{GAMES, label, played, resting, set_up, sized, tags};
use crate::rig::Rig;
use crate::table::tests::take_back;
use crate::theme::layer;
use crate::{Look, Request, Table};

fn meddle(rig: &mut Rig<Table>, rng: &mut impl Rng) {
    let spot = rig.glass.spots.choose(rng).unwrap().tag.clone();
    let legal = rig.scene.session().legal().choose(rng).cloned();
    match rng.random_range(0..24) {
        0 => rig.act(take_back),
        1 => rig.wait(rng.random_range(0..3000)),
        2 => rig.activate(&spot),
        3 => rig.act(|table, moment| table.pause(moment)),
        4..=8 => {
            for tag in legal.iter().flat_map(|action| tags(action)) {
                rig.activate(&tag);
            }
        }
        _ => {
            let anywhere = [-1e9, -30.0, 0.0, 180.0, 700.0, f64::NAN, f64::INFINITY];
            let at = match rng.random_bool(0.85) {
                true => rig.centre(&spot) + (rng.random_range(-30.0..30.0), rng.random_range(-30.0..30.0)),
                false => Point::new(*anywhere.choose(rng).unwrap(), *anywhere.choose(rng).unwrap()),
            };
            let phases = [
                TouchPhase::Down,
                TouchPhase::Down,
                TouchPhase::Move,
                TouchPhase::Up,
                TouchPhase::Up,
                TouchPhase::Cancel,
            ];
            let (finger, phase) = (rng.random_range(0..3), *phases.choose(rng).unwrap());
            let size = if rng.random_bool(0.1) { 400.0 } else { 50.0 };
            rig.send(&Input::Touched {
                touches: vec![Touch { finger, phase, x: at.x as f32, y: at.y as f32, size }],
            });
        }
    }
    if rig.scene.take_requests().contains(&Request::TakeBack) {
        rig.act(take_back);
    }
}

/// The pieces on the board, in hand and taken, as a screen reader is told of them.
fn pieces_told(rig: &Rig<Table>) -> usize {
    let standing = rig
        .glass
        .spots
        .iter()
        .filter(|spot| spot.tag.starts_with("point:") && !spot.label.ends_with("empty"));
    let in_tray =
        |tag| label(rig, tag).split(' ').filter_map(|word| word.parse::<usize>().ok()).sum::<usize>();
    standing.count() + in_tray("tray:0") + in_tray("tray:1")
}

#[test]
fn wild_touches_break_nothing_and_lose_no_piece() {
    let games =
        GAMES.into_iter().chain(["sholo-gutti chain=on forced=on", "sholo-gutti chain=on backward=all"]);
    for (seed, game) in (0..).zip(games.flat_map(|game| [game; 2])) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (width, height) =
            *[(360.0, 640.0), (1280.0, 800.0), (16.0, 16.0), (200.0, 90.0)].choose(&mut rng).unwrap();
        let look = Look { confirm_moves: seed % 3 == 2, play_forced: true, ..sized(width, height) };
        let players = vec![Player::named("Paati"), Player::named("Thatha")];
        let session = played(SetUp { players, ..set_up(game) }, rng.random_range(0..40), seed);
        let whole_set = match session.live() {
            LiveGame::Hunt(hunt) => hunt.rules.board.lairs().len() + usize::from(hunt.rules.options.goats),
            LiveGame::Mills(_) => 18,
            LiveGame::ThreeInARow(_) => 6,
            _ => 32,
        };
        let mut rig = Rig::new(Table::new(session), look.clone());
        for _ in 0..300 {
            meddle(&mut rig, &mut rng);
            if !rig.scene.is_paused() {
                assert_eq!(pieces_told(&rig), whole_set, "{game}, seed {seed}");
            }
            assert!(
                resting(&rig, layer::FLOOR..layer::VEIL).iter().all(|at| at.is_finite()),
                "{game}, seed {seed}"
            );
        }

        (0..3).for_each(|finger| rig.touch(finger, TouchPhase::Cancel, Point::ZERO));
        rig.activate("resume");
        rig.settle();
        let reopened = Rig::new(Table::new(rig.scene.session().clone()), look);
        let points = |rig: &Rig<Table>| -> Vec<String> {
            rig.glass
                .spots
                .iter()
                .filter(|spot| spot.tag.starts_with("point:"))
                .map(|spot| spot.label.clone())
                .collect()
        };
        assert_eq!(points(&rig), points(&reopened), "{game}, seed {seed}");
        assert_eq!(resting(&rig, layer::HAND..layer::VEIL), [], "{game}, seed {seed}");
    }
}
