//! `thinnai bench`: how strong and fast the computer is, and the self-play that tunes it and times games.

mod contest;
mod contestant;
mod hints;
mod length;
mod peer;
mod speed;
mod strength;
mod tally;
mod teacher;
mod tune;

use std::io::Write;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use thinnai_core::{RuleSet, all_games};

/// A hunt's seats.
const SIDES: [&str; 2] = ["goats", "tigers"];

#[derive(Args)]
pub struct Bench {
    /// Without one: speed, then strength.
    #[command(subcommand)]
    part: Option<Part>,
}

#[derive(Subcommand)]
enum Part {
    /// Play each level against the one below, and against random play
    Strength(strength::Strength),
    /// Play one match between levels, random play or other programs
    Match(strength::Match),
    /// Time random games, the search, the Pallanguzhi solver and a stop request
    Speed(speed::Speed),
    /// Improve a game's evaluation by self-play, and print the new weights
    Tune(tune::Tune),
    /// Print a game's median minutes and idle turns, by self-play
    Length(length::OneLength),
    /// Print the median minutes of every game and named set
    Minutes(length::Survey),
    /// Find the shortened races that four people finish in fifteen minutes
    Quick(length::Survey),
    /// Count the hints that can say only that their move looks best
    Hints(hints::Hints),
    /// Solve a game of tigers and goats by backward analysis
    Solve(teacher::Solve),
    /// Mark a level's play against a solution
    Exam(teacher::Exam),
    /// Train the expert's network for Aadu Puli Attam on its solution
    Train(teacher::Train),
    /// Draw up the expert's book for Aadu Puli Attam from its solution
    Book(teacher::Book),
    /// Train the beginner's tigers to let themselves be cornered
    Lull(teacher::Lull),
}

pub fn run(bench: Bench, out: &mut impl Write) -> Result<()> {
    match bench.part {
        Some(Part::Strength(strength)) => strength.run(out),
        Some(Part::Match(one)) => one.run(out),
        Some(Part::Speed(speed)) => speed.run(out),
        Some(Part::Tune(tune)) => tune.run(out),
        Some(Part::Length(length)) => length.run(out),
        Some(Part::Minutes(survey)) => survey.minutes(out),
        Some(Part::Quick(survey)) => survey.quick(out),
        Some(Part::Hints(hints)) => hints.run(out),
        Some(Part::Solve(solve)) => solve.run(out),
        Some(Part::Exam(exam)) => exam.run(out),
        Some(Part::Train(train)) => train.run(out),
        Some(Part::Book(book)) => book.run(),
        Some(Part::Lull(lull)) => lull.run(),
        None => speed::Speed::default().run(out).and_then(|()| strength::Strength::default().run(out)),
    }
}

#[derive(Args)]
struct Choice {
    game: String,
    /// A house rule
    #[arg(long = "rule", value_name = "KEY=VALUE")]
    rules: Vec<String>,
}

impl Choice {
    fn rules(&self) -> Result<RuleSet> {
        let pairs = self.rules.iter().map(|rule| {
            rule.split_once('=').with_context(|| format!("'{rule}' is not a rule: write KEY=VALUE"))
        });
        Ok(RuleSet::of(&self.game, pairs.collect::<Result<Vec<_>>>()?)?)
    }
}

/// The usual rules of the games named, or of every game in which there is something to choose.
fn games_with_choices(named: &[String]) -> Result<Vec<RuleSet>> {
    if named.is_empty() {
        return Ok(all_games()
            .iter()
            .filter(|game| game.has_choices())
            .map(|game| game.usual_rules())
            .collect());
    }
    named.iter().map(|game| Ok(RuleSet::usual(game)?)).collect()
}

/// Shown on standard error, if that is a terminal.
fn progress(steps: u64, doing: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}, {eta} left {msg}");
    let bar = ProgressBar::new(steps).with_style(style.expect("the template is valid")).with_prefix(doing);
    bar.tick();
    bar
}
