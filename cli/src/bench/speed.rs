use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Args;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde_json::json;
use thinnai_computer::live::{Puzzle, Theme, think};
use thinnai_computer::{Grade, Options, Thought};
use thinnai_core::{Level, LiveGame, Next, RuleSet, all_games, with_live_game};

use super::peer::Peer;
use super::progress;

/// Each timing is the best of this many, since other work on a machine only ever slows it.
const ROUNDS: usize = 5;
const PLAYOUTS: u64 = 2000;
const PUZZLES: u64 = 10;
const POSITIONS: usize = 4;

#[derive(Args, Default)]
pub struct Speed {
    /// A program that speaks the engine protocol, whose Navakankari playouts are timed in the same run
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// Also count how many of this many random positions of the solved games are answered exactly
    #[arg(long, value_name = "POSITIONS")]
    solve: Option<usize>,
}

impl Speed {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let mut rng = SmallRng::seed_from_u64(0);
        self.playouts(&mut rng, out)?;

        let opening = RuleSet::usual("pallanguzhi")?.begin();
        let tries: Result<Vec<_>> = (0..ROUNDS).map(|_| expert(&opening)).collect();
        if let Some((Thought { best, nodes, value, exact }, time)) =
            tries?.into_iter().min_by_key(|one| one.1)
        {
            writeln!(
                out,
                "pallanguzhi opening: {best}, margin {value}, exact {exact}; {nodes} nodes in {time:.0?}"
            )?;
        }
        for game in ["pallanguzhi", "tigers-1"] {
            self.solve.map_or(Ok(()), |count| solve(game, count, &mut rng, out))?;
        }

        writeln!(
            out,
            "{:<15} {:>14} {:>14} {:>14}",
            "expert", "nodes a second", "longest move", "longest stop"
        )?;
        for game in all_games().iter().filter(|game| game.has_choices()) {
            let (mut nodes, mut total, mut longest, mut stop) =
                (0, Duration::ZERO, Duration::ZERO, Duration::ZERO);
            for position in positions(game.id, POSITIONS, &mut rng)? {
                let (thought, time) = expert(&position)?;
                (nodes, total, longest) = (nodes + thought.nodes, total + time, longest.max(time));
                stop = stop.max(time_to_stop(&position, time / 2));
            }
            writeln!(
                out,
                "{:<15} {:>14.0} {longest:>14.0?} {stop:>14.1?}",
                game.id,
                nodes as f64 / total.as_secs_f64()
            )?;
        }
        puzzles(out)?;
        if let Some(peak) = peak_memory() {
            writeln!(out, "peak memory of the whole process: {peak}")?;
        }
        Ok(())
    }

    fn playouts(&self, rng: &mut SmallRng, out: &mut impl Write) -> Result<()> {
        let start = RuleSet::usual("navakankari")?.begin();
        let mut peer = self.peer.as_deref().map(Peer::start).transpose()?;
        let (mut ours, mut theirs) = (0.0_f64, 0.0_f64);
        for _ in 0..ROUNDS {
            let started = Instant::now();
            let actions = with_live_game!(&start, game => game.playouts(10 * PLAYOUTS, rng));
            ours = ours.max(actions as f64 / started.elapsed().as_secs_f64());
            if let Some(peer) = &mut peer {
                let reply = peer.ask(&json!({"game": "navakankari", "playouts": PLAYOUTS}))?;
                let field =
                    |name| reply[name].as_f64().with_context(|| format!("the peer's reply has no {name}"));
                theirs = theirs.max(field("actions")? / field("seconds")?);
            }
        }
        writeln!(out, "navakankari playouts: {:.1} million actions a second", ours / 1e6)?;
        if peer.is_some() {
            writeln!(
                out,
                "the peer's playouts: {:.2} million; ours are {:.1} times as fast",
                theirs / 1e6,
                ours / theirs
            )?;
        }
        Ok(())
    }
}

fn expert(game: &LiveGame) -> Result<(Thought, Duration)> {
    let started = Instant::now();
    let thought = think(game, Level::Expert, &Options::default(), &AtomicBool::new(false))?;
    Ok((thought, started.elapsed()))
}

fn solve(game: &str, count: usize, rng: &mut SmallRng, out: &mut impl Write) -> Result<()> {
    let bar = progress(count as u64, format!("solving {game}"));
    let (mut exact, mut most, mut longest) = (0, 0, Duration::ZERO);
    for position in bar.wrap_iter(positions(game, count, rng)?.iter()) {
        let (thought, time) = expert(position)?;
        (exact, most, longest) =
            (exact + usize::from(thought.exact), most.max(thought.nodes), longest.max(time));
    }
    bar.finish_and_clear();
    writeln!(
        out,
        "{game}: {exact} of {count} random positions exact; at most {most} nodes and {longest:.0?}"
    )?;
    Ok(())
}

fn puzzles(out: &mut impl Write) -> Result<()> {
    for &theme in Theme::ALL {
        let longest = Grade::ALL.map(|grade| {
            let time = |number| {
                let started = Instant::now();
                Puzzle::generate(theme, grade, number, &AtomicBool::new(false));
                started.elapsed()
            };
            (0..PUZZLES).map(time).max().unwrap_or_default()
        });
        writeln!(out, "{} puzzles, the slowest of {PUZZLES} by grade: {longest:.0?}", theme.id())?;
    }
    Ok(())
}

/// Positions with a choice to make, each from a random game of its own.
fn positions(game: &str, count: usize, rng: &mut SmallRng) -> Result<Vec<LiveGame>> {
    let rules = RuleSet::usual(game)?;
    let mut positions = Vec::new();
    while positions.len() < count {
        let (mut game, mut seen) = (rules.begin(), Vec::new());
        while !game.next().is_over() {
            if game.legal().len() > 1 && matches!(game.next(), Next::Choose(_)) {
                seen.push(game.clone());
            }
            with_live_game!(&mut game, game => {
                game.random_action(rng, &mut Vec::new()).inspect(|&action| game.apply(action, &mut ()));
            });
        }
        positions.extend(seen.choose(rng).cloned());
    }
    Ok(positions)
}

/// How long a search goes on once it is told, `after` its start, to stop.
fn time_to_stop(game: &LiveGame, after: Duration) -> Duration {
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        let asker = scope.spawn(|| {
            thread::sleep(after);
            stop.store(true, Ordering::Relaxed);
            Instant::now()
        });
        let _ = think(game, Level::Expert, &Options::default(), &stop);
        let stopped = Instant::now();
        asker.join().map_or(Duration::ZERO, |asked| stopped.saturating_duration_since(asked))
    })
}

/// Known only on Linux.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
}
