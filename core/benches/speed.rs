//! How fast each game plays at random, and how fast its saves are written and opened, on one thread.
//! `cargo bench -p thinnai-core --bench speed [GAME]`

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use thinnai_core::{RuleSet, Save, Session, SetUp, Uuid, all_games, with_live_game};

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let mut rng = SmallRng::seed_from_u64(1);
    println!("{:<16}{:>14}{:>16}{:>10}{:>10}", "game", "M actions/s", "longest save", "write ms", "open ms");
    for game in all_games().iter().filter(|game| game.id.contains(&wanted)) {
        let rules = RuleSet::usual(game.id).expect("a game of the catalogue");
        let start = rules.begin();
        let mut play =
            || with_live_game!(&start, game => game.playouts(200, &mut SmallRng::seed_from_u64(1)));
        let speed = play() as f64 / fastest(&mut play).as_secs_f64() / 1e6;

        let save = long_save(&rules, &mut rng);
        let json = save.to_json();
        let write = fastest(|| save.to_json()).as_secs_f64() * 1e3;
        let open = fastest(|| Save::open(json.as_bytes()).expect("a sound save")).as_secs_f64() * 1e3;
        println!("{:<16}{speed:>14.1}{:>16}{write:>10.3}{open:>10.3}", game.id, save.session.cursor());
    }
}

/// The least of many timings, which is the one that other programs disturbed least.
fn fastest<T>(mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    };
    (0..30).map(time).min().unwrap_or_default()
}

/// The longest of some random games, stopped at 1,000 actions, under rules that let it run long.
fn long_save(rules: &RuleSet, rng: &mut SmallRng) -> Save {
    let long = [("rounds", "99"), ("quiet", "1000"), ("players", "4")];
    let rules =
        long.iter().fold(rules.clone(), |rules, (key, value)| rules.changing(key, value).unwrap_or(rules));
    let play = |seed| {
        let mut session = Session::new(SetUp::new(rules.clone(), seed)).expect("a sound set-up");
        while let Some(action) = session.due_throw().or_else(|| session.legal().choose(rng).cloned()) {
            if session.cursor() == 1000 || session.play(&action).is_err() {
                break;
            }
        }
        session
    };
    let session = (0..50).map(play).max_by_key(Session::cursor).expect("50 games");
    Save { id: Uuid::nil(), created: 0, updated: 0, session }
}
