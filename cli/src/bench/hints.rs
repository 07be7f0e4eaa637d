//! How often a hint has no better reason to give than that its move looks best.

use std::io::Write;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::{Args, value_parser};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use thinnai_computer::Options;
use thinnai_computer::live::{Reason, hint};
use thinnai_core::{Level, Next};

use super::contest::{Contest, usual_opening};
use super::contestant::Contestant;
use super::{games_with_choices, progress};

#[derive(Args)]
pub struct Hints {
    /// Every game, unless some are named
    #[arg(value_name = "GAME")]
    chosen: Vec<String>,
    /// Games between easy and normal, each of which gives one position
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Hints {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        for rules in games_with_choices(&self.chosen)? {
            let sides =
                [Level::Easy, Level::Normal].map(|level| Contestant::computer(level, Options::default()));
            let mut contest = Contest { rules: &rules, opening: usual_opening(&rules), sides };
            let (bar, mut vague) = (progress(self.games.into(), format!("hints in {}", rules.game())), 0);
            for number in 0..self.games {
                let (.., session) =
                    contest.play_game(self.seed.wrapping_add(number.into()), number as usize % 2)?;
                let choices: Vec<_> = (0..session.actions().len())
                    .map(|at| session.live_at(at))
                    .filter(|game| matches!(game.next(), Next::Choose(_)) && game.legal().len() > 1)
                    .collect();
                if let Some(game) = choices.choose(&mut rng) {
                    vague += u32::from(hint(game, &AtomicBool::new(false))?.reason == Reason::LooksBest);
                }
                bar.inc(1);
            }
            bar.finish_and_clear();
            writeln!(out, "{:<15} {vague} of {} hints only look best", rules.game(), self.games)?;
        }
        Ok(())
    }
}
