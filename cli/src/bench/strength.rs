use std::io::Write;

use anyhow::Result;
use clap::{Args, value_parser};
use thinnai_core::{Kind, Level, RuleSet};

use super::contest::{Contest, Report, usual_opening};
use super::contestant::{Contestant, Terms};
use super::{Choice, SIDES, games_with_choices};

const MOST_GAMES: i64 = 1_000_000;

#[derive(Args)]
pub struct Match {
    #[command(flatten)]
    choice: Choice,
    /// A level, random, following, uci:COMMAND or engine:COMMAND
    first: String,
    /// The same
    second: String,
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=MOST_GAMES))]
    games: u32,
    /// The number of the first pair of games. To go on with a match, add the pairs already played
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Random decisions that begin each pair of games. Without this, 1 for sowing and otherwise 2
    #[arg(long)]
    opening: Option<u32>,
    #[command(flatten)]
    terms: Terms,
}

impl Match {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let rules = self.choice.rules()?;
        let sides =
            [Contestant::named(&self.first, &self.terms)?, Contestant::named(&self.second, &self.terms)?];
        let mut contest =
            Contest { rules: &rules, opening: self.opening.unwrap_or(usual_opening(&rules)), sides };
        let report = contest.play_match(self.games, self.seed)?;
        writeln!(out, "{} against {}: {}", self.first, self.second, report.tally)?;
        write_seats(&rules, &report, out)?;
        let endings: Vec<_> =
            report.endings.iter().map(|(ending, games)| format!("{ending} {games}")).collect();
        writeln!(out, "  {} different games; endings: {}", report.different_games.len(), endings.join(", "))?;
        let [first, second] = &contest.sides;
        writeln!(out, "  {}\n  {}", first.time_taken(second), second.time_taken(first))?;
        Ok(())
    }
}

/// A total can hide that one seat always wins.
fn write_seats(rules: &RuleSet, report: &Report, out: &mut impl Write) -> Result<()> {
    for (seat, own) in report.by_seat.iter().enumerate() {
        write!(out, "  from seat {seat}: {}", own.tally)?;
        if rules.info().kind == Kind::Hunt {
            let [taken, turns] =
                [own.second_seats_score, own.actions].map(|sum| sum as f64 / own.tally.games());
            write!(out, ", as the {}; {taken:.1} goats taken in {turns:.0} turns", SIDES[seat])?;
        }
        writeln!(out)?;
    }
    Ok(())
}

#[derive(Args, Default)]
pub struct Strength {
    /// Every game, unless some are named
    #[arg(value_name = "GAME")]
    chosen: Vec<String>,
    /// Games a match. Without this, 400, or fewer where the levels are slow
    #[arg(long, value_parser = value_parser!(u32).range(1..=MOST_GAMES))]
    games: Option<u32>,
    /// Leave out the levels above this one
    #[arg(long, value_name = "LEVEL")]
    up_to: Option<Level>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// Each match: the two sides, the higher level of the two, and the usual number of games.
type Rung = (&'static str, &'static str, Level, u32);

const WITHOUT_DICE: &[Rung] = &[
    ("random", "beginner", Level::Beginner, 400),
    ("random", "normal", Level::Normal, 400),
    ("easy", "beginner", Level::Easy, 400),
    ("normal", "easy", Level::Normal, 400),
    ("hard", "normal", Level::Hard, 60),
    ("expert", "hard", Level::Expert, 20),
];

const WITH_DICE: &[Rung] = &[
    ("random", "beginner", Level::Beginner, 400),
    ("random", "normal", Level::Normal, 400),
    ("normal", "beginner", Level::Normal, 400),
    ("hard", "normal", Level::Hard, 400),
    ("expert", "normal", Level::Expert, 100),
];

impl Strength {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let chosen = games_with_choices(&self.chosen)?;
        writeln!(out, "Wins, draws and losses of the side named first, and its score with a 95% interval")?;
        for rules in chosen {
            let rungs = if rules.info().has_throws() { WITH_DICE } else { WITHOUT_DICE };
            for &(first, second, _, games) in
                rungs.iter().filter(|rung| self.up_to.is_none_or(|top| rung.2 <= top))
            {
                let terms = Terms::default();
                let sides = [Contestant::named(first, &terms)?, Contestant::named(second, &terms)?];
                let mut contest = Contest { rules: &rules, opening: usual_opening(&rules), sides };
                let report = contest.play_match(self.games.unwrap_or(games), self.seed)?;
                writeln!(out, "{:<15} {first:<7} against {second:<9} {}", rules.game(), report.tally)?;
                write_seats(&rules, &report, out)?;
            }
        }
        Ok(())
    }
}
