//! Trains the computer's network on positions from wandering games, each marked by the tables.

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::izip;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use thinnai_computer::taught::NETWORK;
use thinnai_computer::taught::network::Network;
use thinnai_core::engines::hunt::{State, TIGERS};

use crate::model::Model;
use crate::sparring::choice_matters;
use crate::wander::wander;
use crate::{Tables, Value};

/// Positions are gathered, with the network as it then is, and learnt from in lots of this many.
const LOT: usize = 1 << 20;
const BATCH: usize = 2048;
const FASTEST_PACE: f32 = 0.002;

/// How often a move is learnt from: where the choice matters, and where it does not.
const IF_IT_MATTERS: f64 = 0.75;
const OTHERWISE: f64 = 0.2;

pub struct Trained {
    /// The bytes of `network.bin`.
    pub network: Vec<u8>,
    /// Of fresh positions like those it learnt from, the share whose value it gets wrong.
    pub misjudged: f64,
}

/// Learns from about so many million positions, which `bar` counts. Unless `afresh`, it begins from the
/// network that the computer has.
pub fn train(tables: &Tables, millions: u32, afresh: bool, seed: u64, bar: &ProgressBar) -> Result<Trained> {
    tables.require_network()?;
    let mut rng = SmallRng::seed_from_u64(seed);
    let (mut model, mut adam) =
        (if afresh { Model::random(&mut rng) } else { Model::of(NETWORK) }, Adam::new());
    let mut network = model.rounded();
    let mut lot = gather(tables, Network(&network), &mut rng);
    bar.set_length(millions.into());
    for million in 0..millions {
        let left = 1.0 - million as f32 / millions as f32;
        let learn = || {
            for batch in lot.chunks(BATCH) {
                for (state, value) in batch {
                    model.add_slopes(&tables.rules, state, *value, &mut adam.slopes);
                }
                adam.step(&mut model, FASTEST_PACE * left);
            }
        };
        lot = rayon::join(learn, || gather(tables, Network(&network), &mut rng)).1;
        network = model.rounded();
        bar.set_message(format!("{:.2}% misjudged", 100.0 * misjudged(tables, Network(&network), &lot)));
        bar.inc(1);
    }
    Ok(Trained { misjudged: misjudged(tables, Network(&network), &lot), network })
}

/// Positions with their values for the tigers, in no order.
fn gather(tables: &Tables, network: Network, rng: &mut SmallRng) -> Vec<(State, Value)> {
    let mut lot = Vec::with_capacity(2 * LOT);
    while lot.len() < LOT {
        wander(
            tables,
            rng,
            |state| network.for_mover(&tables.rules, state),
            |state, moves, rng| {
                let share = if choice_matters(moves) { IF_IT_MATTERS } else { OTHERWISE };
                let kept = moves.iter().filter(|one| one.after.outcome.is_none() && rng.random_bool(share));
                lot.extend(
                    kept.map(|one| (one.after, if state.mover == TIGERS { one.value } else { !one.value })),
                );
            },
        );
    }
    lot.shuffle(rng);
    lot
}

fn misjudged(tables: &Tables, network: Network, lot: &[(State, Value)]) -> f64 {
    const SAMPLE: usize = 50_000;
    let is_wrong =
        |(state, value): &&(State, Value)| Value::guessed(network.for_tigers(&tables.rules, state)) != *value;
    lot[..SAMPLE].iter().filter(is_wrong).count() as f64 / SAMPLE as f64
}

/// The Adam method: each weight follows its mean slope, measured against that slope's usual size.
struct Adam {
    slopes: Model,
    means: Model,
    squares: Model,
    steps: i32,
}

impl Adam {
    fn new() -> Adam {
        Adam { slopes: Model::zero(), means: Model::zero(), squares: Model::zero(), steps: 0 }
    }

    /// Uses up the slopes.
    fn step(&mut self, model: &mut Model, pace: f32) {
        const KEPT_OF_MEAN: f32 = 0.9;
        const KEPT_OF_SQUARE: f32 = 0.999;
        /// Keeps the numbers of idle weights from shrinking to where arithmetic is slow.
        const TINY: f32 = 1e-12;
        self.steps += 1;
        let pace =
            pace * (1.0 - KEPT_OF_SQUARE.powi(self.steps)).sqrt() / (1.0 - KEPT_OF_MEAN.powi(self.steps));
        let layers = izip!(
            model.layers_mut(),
            self.slopes.layers_mut(),
            self.means.layers_mut(),
            self.squares.layers_mut()
        );
        for ((weights, most), (slopes, _), (means, _), (squares, _)) in layers {
            for (weight, slope, mean, square) in izip!(weights, slopes, means, squares) {
                let slope = std::mem::take(slope) + TINY;
                *mean = KEPT_OF_MEAN * *mean + (1.0 - KEPT_OF_MEAN) * slope;
                *square = KEPT_OF_SQUARE * *square + (1.0 - KEPT_OF_SQUARE) * slope * slope;
                *weight = (*weight - pace * *mean / (square.sqrt() + 1e-3)).max(-most).min(most);
            }
        }
    }
}
