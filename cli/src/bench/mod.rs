//! `thinnai bench`: how strong and fast the computer is, and the self-play that tunes it and times games.

mod contest;
mod contestant;
mod length;
mod peer;
mod speed;
mod strength;
mod tally;
mod tune;

use std::io::Write;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use thinnai_core::RuleSet;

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

/// Shown on standard error, if that is a terminal.
fn progress(steps: u64, doing: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}, {eta} left {msg}");
    let bar = ProgressBar::new(steps).with_style(style.expect("the template is valid")).with_prefix(doing);
    bar.tick();
    bar
}
