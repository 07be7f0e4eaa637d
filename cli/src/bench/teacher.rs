//! Solving a hunt, and examining and training the computer against the solution.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
use clap::{Args, value_parser};
use thinnai_core::engines::hunt::{GOATS, Hunt, TIGERS};
use thinnai_core::{Game, Level, LiveGame};
use thinnai_teacher::Tables;

use super::{Choice, SIDES, progress};

impl Choice {
    fn hunt(&self) -> Result<Game<Hunt>> {
        match self.rules()?.begin() {
            LiveGame::Hunt(game) => Ok(game),
            _ => bail!("{} is not a game of tigers and goats", self.game),
        }
    }
}

/// Opens the file before the long work, so that a bad path is told at once, and replaces it only after.
fn write_after(path: &Path, work: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let cannot_write = || format!("cannot write {}", path.display());
    let mut file = AtomicWriteFile::open(path).with_context(cannot_write)?;
    work(file.as_file_mut())?;
    file.commit().with_context(cannot_write)
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    choice: Choice,
    /// Keep the tables in this file, for exam, train and book
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Random positions from which to check the tables by searching forwards
    #[arg(long, default_value_t = 2000)]
    checks: u32,
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        match &self.save {
            Some(path) => write_after(path, |file| self.solve(out)?.write(file)),
            None => self.solve(out).map(drop),
        }
    }

    fn solve(&self, out: &mut impl Write) -> Result<Tables> {
        let (game, started) = (self.choice.hunt()?, Instant::now());
        let bar = progress(0, format!("solving {}", self.choice.game));
        let tables = Tables::solve(&game.rules, &bar)?;
        bar.finish_and_clear();
        writeln!(out, "Solved in {:.0?}, with no rule against repetition or quiet turns", started.elapsed())?;
        writeln!(out, "The opening is {} for the goats", tables.value(&game.state, GOATS))?;
        let firsts = game.legal().into_iter().map(|action| {
            let mut after = game.clone();
            after.apply(action, &mut ());
            format!("{action} {}", tables.value(&after.state, GOATS))
        });
        writeln!(out, "  by their first move: {}", firsts.collect::<Vec<_>>().join(", "))?;
        let [goats, tigers] = tables.longest_wins;
        writeln!(out, "With every goat placed, goats need up to {goats} moves to win, and tigers {tigers}")?;
        for taken in 0..game.rules.options.captures {
            for mover in [GOATS, TIGERS] {
                let ([won, drawn, lost], side) = (tables.census(taken, mover), SIDES[mover.index()]);
                writeln!(out, "  {taken} taken, {side} to move: win {won}, draw {drawn}, lose {lost}")?;
            }
        }
        let (checks, proved) = (self.checks, tables.check(self.checks)?);
        writeln!(
            out,
            "Forward searches from {checks} random positions proved {proved} results, and all agree"
        )?;
        Ok(tables)
    }
}

#[derive(Args)]
struct Solution {
    #[command(flatten)]
    choice: Choice,
    /// What solve saved. Without this, the game is solved first
    #[arg(long, value_name = "FILE")]
    tables: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Solution {
    fn tables(&self) -> Result<Tables> {
        let rules = self.choice.hunt()?.rules;
        match &self.tables {
            Some(path) => Tables::read(&rules, path),
            None => Tables::solve(&rules, &progress(0, format!("solving {}", self.choice.game))),
        }
    }
}

#[derive(Args)]
pub struct Exam {
    #[command(flatten)]
    solution: Solution,
    #[arg(long, default_value = "expert")]
    level: Level,
    /// Games on each side against perfect play
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// Single positions on each side, in each of which some move is a mistake
    #[arg(long, default_value_t = 1000)]
    positions: u32,
}

impl Exam {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let tables = &self.solution.tables()?;
        let exam = thinnai_teacher::Exam { tables, level: self.level, seed: self.solution.seed };
        for seat in [GOATS, TIGERS] {
            let side = SIDES[seat.index()];
            if self.games > 0 {
                let marks = exam.games(
                    seat,
                    self.games,
                    &progress(self.games.into(), format!("games as the {side}")),
                );
                writeln!(out, "As the {side}, in {} games: {marks}", self.games)?;
            }
            if self.positions > 0 {
                let bar = progress(self.positions.into(), format!("positions as the {side}"));
                let marks = exam.positions(seat, self.positions, &bar);
                writeln!(out, "As the {side}, in {} positions: {marks}", self.positions)?;
            }
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Train {
    #[command(flatten)]
    solution: Solution,
    /// Where to write the network
    file: PathBuf,
    /// Millions of positions to learn from
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    millions: u32,
    /// Begin from nothing, and not from the network that this program has
    #[arg(long)]
    afresh: bool,
}

impl Train {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        write_after(&self.file, |file| {
            let (tables, bar) = (self.solution.tables()?, progress(0, "training".into()));
            let trained =
                thinnai_teacher::train(&tables, self.millions, self.afresh, self.solution.seed, &bar)?;
            bar.finish_and_clear();
            writeln!(out, "The network misjudges {:.2}% of fresh positions", 100.0 * trained.misjudged)?;
            Ok(file.write_all(&trained.network)?)
        })
    }
}

#[derive(Args)]
pub struct Book {
    #[command(flatten)]
    solution: Solution,
    /// Where to write the book
    file: PathBuf,
    /// Games in which to look for doubtful positions
    #[arg(long, default_value_t = 1_000_000)]
    games: u32,
    /// Positions to keep, at eight bytes each
    #[arg(long, default_value_t = 48_000)]
    entries: usize,
}

impl Book {
    pub fn run(self) -> Result<()> {
        write_after(&self.file, |file| {
            let (tables, bar) = (self.solution.tables()?, progress(0, "drawing up the book".into()));
            Ok(file.write_all(&thinnai_teacher::book(
                &tables,
                self.games,
                self.entries,
                self.solution.seed,
                &bar,
            )?)?)
        })
    }
}

#[derive(Args)]
pub struct Lull {
    #[command(flatten)]
    choice: Choice,
    /// Where to write the network
    file: PathBuf,
    /// Games against random goats to learn from
    #[arg(long, default_value_t = 120_000)]
    games: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Lull {
    pub fn run(self) -> Result<()> {
        let (rules, bar) = (self.choice.hunt()?.rules, progress(0, "lulling the tigers".into()));
        write_after(&self.file, |file| {
            Ok(file.write_all(&thinnai_teacher::lull(&rules, self.games, self.seed, &bar))?)
        })
    }
}
