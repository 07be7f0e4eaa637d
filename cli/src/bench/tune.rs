//! Simultaneous perturbation: two copies, with every weight nudged opposite ways, play a pair of games,
//! and the weights move towards the winner's.

use std::io::Write;

use anyhow::Result;
use clap::{Args, value_parser};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_computer::live::weights;
use thinnai_computer::{Options, Verdict};
use thinnai_core::Level;

use super::contest::Contest;
use super::contestant::Contestant;
use super::{Choice, progress};

/// Longer than a match's, for more kinds of position.
const OPENING: u32 = 4;

#[derive(Args)]
pub struct Tune {
    #[command(flatten)]
    choice: Choice,
    /// Pairs of games to learn from. A further tenth as many test the result
    #[arg(long, default_value_t = 3000, value_parser = value_parser!(u32).range(10..=10_000_000))]
    pairs: u32,
    /// Nodes a decision
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Tune {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let rules = self.choice.rules()?;
        let terms = weights(&rules.begin());
        anyhow::ensure!(!terms.is_empty(), "{} has no choices, so there is nothing to tune", rules.game());
        // Hard is the lowest level that uses every weight, and with dice the quickest.
        let level = if rules.info().has_throws() { Level::Hard } else { Level::Expert };
        let contest = |sides: [Vec<f64>; 2]| Contest {
            rules: &rules,
            opening: OPENING,
            sides: sides.map(|weights| {
                let weights = Some(weights.iter().map(|weight| weight.round() as i32).collect());
                Contestant::computer(
                    level,
                    Options { nodes: Some(self.nodes), weights, ..Options::default() },
                )
            }),
        };
        let old: Vec<f64> = terms.iter().map(|&(_, weight)| weight.into()).collect();
        let mut new = old.clone();
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let bar = progress(self.pairs.into(), format!("tuning {}", rules.game()));
        for pair in 0..self.pairs {
            let size = |weight: &f64| 4.0 + 0.4 * weight.abs();
            let nudges: Vec<f64> =
                new.iter().map(|weight| size(weight) * if rng.random() { 1.0 } else { -1.0 }).collect();
            let moved =
                |by: f64| new.iter().zip(&nudges).map(|(weight, nudge)| weight + by * nudge).collect();
            let (mut contest, seed, mut lead) = (contest([moved(1.0), moved(-1.0)]), rng.random(), 0.0);
            for seat in 0..2 {
                lead += match contest.play_game(seed, seat)?.0 {
                    Verdict::Won => 1.0,
                    Verdict::Drew => 0.0,
                    Verdict::Lost => -1.0,
                };
            }
            // Steps shrink to nothing, so that the last few games do not decide the result.
            let pace = 1.2 / f64::from(self.pairs).sqrt() * (1.0 - f64::from(pair) / f64::from(self.pairs));
            new = moved(pace * lead);
            bar.inc(1);
        }
        bar.finish_and_clear();
        for ((name, _), weight) in terms.iter().zip(&new) {
            writeln!(out, "({name:?}, {}),", weight.round() as i32)?;
        }
        writeln!(
            out,
            "new against old: {}",
            contest([new, old]).play_match(self.pairs / 5, rng.random())?.tally
        )?;
        Ok(())
    }
}
