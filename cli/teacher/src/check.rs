//! Checks the tables against code that shares nothing with them: the rules, and the computer's search.

use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use thinnai_computer::Options;
use thinnai_computer::live::think;
use thinnai_core::engines::hunt::{Repeat, State};
use thinnai_core::{Game, Level, LiveGame, Rules};

use crate::{Tables, Value};

const NODES: u64 = 20_000;

impl Tables {
    /// In so many random games, every position must be worth what its best move is, and one is searched
    /// forwards. Returns how many of those searches proved a result, all of which the tables must share.
    pub fn check(&self, games: u32) -> Result<u32> {
        let (mut rules, mut rng, mut proved) = (self.rules.clone(), ChaCha8Rng::seed_from_u64(0), 0);
        rules.options.repeat = Repeat::Draw;
        for number in 0..games {
            let (mut game, mut states) = (Game::new(rules.clone()), Vec::new());
            while !game.next().is_over() {
                let (state, moves) = (State { quiet: 0, ..game.state }, self.moves(&game.state));
                let best = moves.iter().map(|one| one.value).max();
                let is_consistent = best == Some(self.value(&state, state.mover));
                ensure!(is_consistent, "the tables contradict themselves at {}", rules.position_text(&state));
                states.push(state);
                // Wholly random goats would never corner the tigers.
                let careful: Vec<_> =
                    moves.iter().filter(|one| number % 2 == 0 || Some(one.value) == best).collect();
                game.apply(careful.choose(&mut rng).expect("there is a move").action, &mut ());
            }
            let Some(&state) = states.choose(&mut rng) else { continue };
            let game = LiveGame::Hunt(Game { state, ..Game::new(rules.clone()) });
            let options = Options { nodes: Some(NODES), ..Options::default() };
            let thought = think(&game, Level::Hard, &options, &AtomicBool::new(false))?;
            let found = if thought.value > 0 { Value::Won } else { Value::Lost };
            let agrees = !thought.exact || found == self.value(&state, state.mover);
            ensure!(agrees, "a search finds {} {found}, and the tables do not", game.position_text());
            proved += u32::from(thought.exact);
        }
        Ok(proved)
    }
}
