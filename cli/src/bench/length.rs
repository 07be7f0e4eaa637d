use std::io::Write;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use thinnai_computer::study::length::{Length, Players, QUICK};
use thinnai_core::{GameInfo, RuleSet, all_games, named_sets};

use super::Choice;

#[derive(Args)]
struct Games {
    /// Games for each median
    #[arg(long, default_value_t = 201, value_parser = value_parser!(u64).range(1..=1_000_000))]
    games: u64,
}

#[derive(Args)]
pub struct OneLength {
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    games: Games,
    /// Choose at random, as the smallest children do
    #[arg(long)]
    random: bool,
}

impl OneLength {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let (rules, players) =
            (self.choice.rules()?, if self.random { Players::Random } else { Players::Family });
        let length = Length::median(&rules, players, self.games.games);
        Ok(writeln!(
            out,
            "{rules}: median {:.1} minutes, {} idle turns",
            length.minutes(),
            length.idle_turns
        )?)
    }
}

#[derive(Args)]
pub struct Survey {
    /// Every game that it applies to, unless some are named
    #[arg(value_name = "GAME")]
    chosen: Vec<String>,
    #[command(flatten)]
    games: Games,
}

impl Survey {
    fn chosen(&self, applies: impl Fn(&RuleSet) -> bool) -> Result<Vec<RuleSet>> {
        if self.chosen.is_empty() {
            return Ok(all_games().iter().map(GameInfo::usual_rules).filter(applies).collect());
        }
        Ok(self.chosen.iter().map(|game| RuleSet::usual(game)).collect::<Result<_, _>>()?)
    }

    /// Prints the rows of `core/src/minutes.rs`.
    pub fn minutes(self, out: &mut impl Write) -> Result<()> {
        for usual in self.chosen(|_| true)? {
            let sets =
                named_sets().iter().filter(|set| set.game == usual.game()).map(|set| (set.id, set.rules()));
            for (id, rules) in [("", usual.clone())].into_iter().chain(sets) {
                let median = |rules| Length::median(rules, Players::Family, self.games.games);
                let (minutes, idle): (Vec<_>, Vec<_>) = (tables(&rules).iter().map(median))
                    .map(|length| (length.minutes().round().max(1.0) as u32, length.idle_turns))
                    .unzip();
                let idle = if rules.info().has_throws() {
                    format!(" // idle turns {idle:?}")
                } else {
                    String::new()
                };
                writeln!(out, "    ({:?}, {id:?}, &{minutes:?}),{idle}", rules.game())?;
            }
        }
        Ok(())
    }

    /// Prints the shortenings that four people finish in time, however they play, longest first.
    pub fn quick(self, out: &mut impl Write) -> Result<()> {
        let has_goal = |rules: &RuleSet| rules.get("goal").is_some();
        writeln!(
            out,
            "Median minutes/idle turns for four: alone and in teams, then the same with random choices"
        )?;
        for usual in self.chosen(has_goal)? {
            ensure!(has_goal(&usual), "{usual} is not a square or cross race, so it has no Quick set");
            let mut passed: Vec<_> = shortenings(&usual)
                .into_iter()
                .filter_map(|rules| Some((self.in_time(&rules)?, rules)))
                .collect();
            passed.sort_by_key(|(lengths, _)| std::cmp::Reverse(lengths[0].seconds));
            for (lengths, rules) in passed {
                let cell = |length: &Length| format!("{:>7.1}/{}", length.minutes(), length.idle_turns);
                writeln!(out, "{}  {rules}", lengths.iter().map(cell).collect::<String>())?;
            }
        }
        Ok(())
    }

    fn in_time(&self, rules: &RuleSet) -> Option<Vec<Length>> {
        const GLANCE: u64 = 7;
        let fours: Vec<_> = tables(rules).into_iter().filter(|rules| rules.seats() == 4).collect();
        // The hopeless are also the slowest to play, so a few games weed them out.
        if Length::median(&fours[0], Players::Random, GLANCE).seconds > 2 * QUICK.seconds {
            return None;
        }
        let trials =
            [Players::Family, Players::Random].map(|players| fours.iter().map(move |four| (four, players)));
        let median = |(four, players)| Length::median(four, players, self.games.games);
        trials
            .into_iter()
            .flatten()
            .map(median)
            .map(|length| length.is_within(QUICK).then_some(length))
            .collect()
    }
}

/// The rules for two players, and if they allow it for three, for four, and for four in teams.
fn tables(rules: &RuleSet) -> Vec<RuleSet> {
    if rules.get("players").is_none() {
        return vec![rules.clone()];
    }
    let seated = ["2", "3", "4"].into_iter().filter_map(|players| rules.changing("players", players).ok());
    let mut tables: Vec<_> = seated.map(|rules| rules.changing("teams", "off").unwrap_or(rules)).collect();
    tables.extend(tables[2].changing("teams", "on"));
    tables
}

/// Every different mix of the options that shorten a race, with at least two pawns to choose between.
fn shortenings(usual: &RuleSet) -> Vec<RuleSet> {
    let options: [(_, &[_]); 4] = [
        ("pawns", &["2", "3", "4"]),
        ("goal", &["1", "2", "3"]),
        ("enter", &["home"]),
        ("inside", &["free"]),
    ];
    let mut mixes = vec![usual.clone()];
    for (key, values) in options {
        let changed =
            mixes.iter().flat_map(|mix| values.iter().filter_map(|value| mix.changing(key, value).ok()));
        let new: Vec<_> = changed.filter(|mix| !mixes.contains(mix)).collect();
        mixes.extend(new);
    }
    let number = |mix: &RuleSet, key| mix.get(key).and_then(|value| value.parse::<u8>().ok());
    mixes.retain(|mix| number(mix, "goal") < number(mix, "pawns"));
    mixes
}
