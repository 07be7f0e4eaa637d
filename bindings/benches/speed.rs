//! The speeds that the app promises, measured through the exported calls, on a real disk.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use thinnai_core::{Player, RuleSet, Save, Session, SetUp, Uuid, all_games};
use thinnai_ffi::Thinnai;
use thinnai_view::{Device, Input, Touch, TouchPhase};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const TOUCHES: &str = include_str!("../../tests/fixtures/touches/pallanguzhi.json");
const SAVED_GAMES: u64 = 5000;
const RUNS: usize = 21;

fn main() -> Outcome {
    touches()?;

    full_library()
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    times.push(start.elapsed());
    result
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    println!("{what}: median {:.3} ms, 99th percentile {:.3} ms, of {}", at(50), at(99), times.len());
}

fn launch(folder: &Path) -> Outcome<Arc<Thinnai>> {
    let inside = |name: &str| folder.join(name).to_string_lossy().into_owned();
    let app = Thinnai::new(inside("data"), inside("cache"))?;
    app.send(Input::Attached { device: Device { app_language: Some("en".into()), ..Device::default() } }, 0)?;
    Ok(app)
}

fn press(tag: &str) -> Input {
    Input::Press { tag: tag.into() }
}

/// Every touch of the recorded game, each of which sows, lifts or lets go.
fn touches() -> Outcome {
    let stream: Value = serde_json::from_str(TOUCHES)?;
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let folder = tempfile::tempdir()?;
        let app = launch(folder.path())?;
        let mut wake = app.send(press("quick-start"), 0)?.wake_at_ms;
        for touch in stream["touches"].as_array().ok_or("no touches")? {
            let number = |key: &str| touch[key].as_f64().unwrap_or_default();
            let now = number("at") as u64;
            while let Some(due) = wake.filter(|&due| due <= now) {
                wake = app.send(Input::Wake, due)?.wake_at_ms;
            }
            let phase = match touch["phase"].as_str() {
                Some("down") => TouchPhase::Down,
                Some("up") => TouchPhase::Up,
                _ => TouchPhase::Move,
            };
            let touches =
                vec![Touch { finger: 0, phase, x: number("x") as f32, y: number("y") as f32, size: 0.0 }];
            wake = timed(&mut times, || app.send(Input::Touched { touches }, now))?.wake_at_ms;
        }
        drop(app);
        let saved = fs::read_dir(folder.path().join("data/games"))?.next().ok_or("no save")??;
        assert_eq!(serde_json::from_slice::<Value>(&fs::read(saved.path())?)?["actions"], stream["actions"]);
    }
    report("a touch to its update", times);
    Ok(())
}

fn played(rules: RuleSet, seed: u64, most: usize) -> Outcome<Save> {
    let players =
        (0..rules.seats() as u64).map(|seat| Player::named(format!("Guest {}", (seed + seat) % 12)));
    let mut session = Session::new(SetUp { players: players.collect(), ..SetUp::new(rules, seed) })?;
    while session.cursor() < most && !session.next().is_over() {
        let legal = session.legal();
        let chosen = || legal[(seed as usize + session.cursor() * 7919) / 3 % legal.len()].clone();
        session.play(&session.due_throw().unwrap_or_else(chosen))?;
    }
    Ok(Save { id: Uuid::from_u64_pair(seed, seed), created: seed, updated: seed, session })
}

fn full_library() -> Outcome {
    let folder = tempfile::tempdir()?;
    let games = folder.path().join("data/games");
    fs::create_dir_all(&games)?;
    for seed in 0..SAVED_GAMES {
        let game = &all_games()[seed as usize % all_games().len()];
        let mut save = played(RuleSet::usual(game.id)?, seed, 100)?;
        if seed % 10 != 0 {
            save.session.stop_and_count();
        }
        fs::write(games.join(format!("{}.json", save.id)), save.to_json())?;
    }
    let (mut rebuild, mut home, mut stats) = (Vec::new(), Vec::new(), Vec::new());
    timed(&mut rebuild, || launch(folder.path()))?;
    for _ in 0..RUNS {
        let app = timed(&mut home, || launch(folder.path()))?;
        let screen = timed(&mut stats, || app.send(press("people"), 0))?.screen;
        assert_eq!(screen.ok_or("no screen")?.key, "family");
    }
    report("5,000 games, launch with no index", rebuild);
    report("5,000 games, launch to the home screen", home);
    report("5,000 games, the Family page", stats);
    Ok(())
}
