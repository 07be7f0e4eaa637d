//! Teaches the beginner's tigers where to doze, by playing them against random goats. At each turn their
//! guess at the goats' chance is moved towards what they see by looking two turns ahead.

use indicatif::ProgressBar;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use thinnai_computer::drowsy::sense::{ONE, Sense, UNIT_WEIGHTS, UNITS};
use thinnai_computer::drowsy::{Outlook, is_awake};
use thinnai_core::engines::hunt::{Hunt, State};
use thinnai_core::{Game, History};

const FASTEST_PACE: f32 = 0.015;
/// How often the tigers try any move.
const CURIOSITY: f64 = 0.02;

/// Returns the bytes of the board's file. `bar` counts the games.
pub fn lull(rules: &Hunt, games: u32, seed: u64, bar: &ProgressBar) -> Vec<u8> {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut sense = Sense::new(rules.board, |_| [0; UNITS].map(|_| rng.random_range(-0.05..0.05)));
    bar.set_length(games.into());
    for number in 0..games {
        let (mut game, pace) =
            (Game::new(rules.clone()), FASTEST_PACE * (1.0 - number as f32 / games as f32));
        while !game.next().is_over() {
            let seen = Outlook::new(rules, &sense, History::new()).chance(&game.state, 2);
            learn(&mut sense, rules, &game.state, seen, pace);
            game.apply(*game.legal().choose(&mut rng).expect("the game is not over"), &mut ());
            let (choices, mut outlook) = (game.legal(), Outlook::new(rules, &sense, game.history.clone()));
            let action = match rng.random_bool(CURIOSITY) {
                true => choices.choose(&mut rng).copied(),
                false => {
                    outlook.best(&game.state, &choices, is_awake(&game.state), 0).map(|(action, _)| action)
                }
            };
            if let Some(action) = action {
                game.apply(action, &mut ());
            }
        }
        bar.inc(1);
    }
    sense.rows.as_flattened().iter().map(|weight| (weight * ONE).round() as i8 as u8).collect()
}

fn learn(sense: &mut Sense, rules: &Hunt, state: &State, seen: f32, pace: f32) {
    const MOST: f32 = i8::MAX as f32 / ONE;
    let (guess, units) = (sense.chance(rules, state), sense.units(rules, state));
    // Small chances must be told apart as well as large ones.
    let step = pace * (seen - guess) / (guess + 0.05);
    let steps: [f32; UNITS] =
        std::array::from_fn(|unit| step * UNIT_WEIGHTS[unit % 2] * f32::from(units[unit] > 0.0));
    let mut present = Vec::with_capacity(64);
    sense.features(rules, state, |feature| present.push(feature));
    for feature in present {
        for (weight, step) in sense.rows[feature].iter_mut().zip(steps) {
            *weight = (*weight + step).clamp(-MOST, MOST);
        }
    }
}
