//! How long a game takes people at a phone, and how long one of them sits with nothing to move.

use std::sync::atomic::AtomicBool;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::engines::race::{self, Race};
use thinnai_core::engines::sowing::{self, Sowing, Stop};
use thinnai_core::{Game, LiveGame, MAX_ACTIONS, Next, RuleSet};

use super::trial::family_level;
use crate::think::{Options, think};

/// What a person takes over a throw, and over a choice.
const THROW_MS: u64 = 1000;
const CHOICE_MS: u64 = 2500;

// The table's animations at its usual speed.
const FORCED_MS: u64 = 650;
const TUMBLE_MS: u64 = 600;
const HOP_MS: u64 = 170;
const FLIGHT_MS: u64 = 420;
const TRAVEL_MS: u64 = 320;
const SEED_MS: u64 = 240;
const HANDFUL_MS: u64 = 420;
/// The steps that are shown of a relay that never ends.
const ENDLESS_STEPS: usize = 30;

/// The most that a Quick set may take four people, and the most turns that one of them may sit idle.
pub const QUICK: Length = Length { seconds: 15 * 60, idle_turns: 5 };

/// Who makes the choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    /// The normal level, with an easy player's slip now and then.
    Family,
    /// Any legal action, as the smallest children play.
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    pub seconds: u64,
    /// The most turns in a row in which one seat moved nothing.
    pub idle_turns: u32,
}

impl Length {
    /// The median of each, over games that depend only on the rules and their number.
    pub fn median(rules: &RuleSet, players: Players, games: u64) -> Length {
        let mut lengths: Vec<_> =
            (0..games.max(1)).map(|seed| Length::of_one(rules, players, seed)).collect();
        let middle = lengths.len() / 2;
        Length {
            seconds: lengths.select_nth_unstable_by_key(middle, |length| length.seconds).1.seconds,
            idle_turns: lengths.select_nth_unstable_by_key(middle, |length| length.idle_turns).1.idle_turns,
        }
    }

    pub fn minutes(self) -> f64 {
        self.seconds as f64 / 60.0
    }

    pub fn is_within(self, limit: Length) -> bool {
        self.seconds <= limit.seconds && self.idle_turns <= limit.idle_turns
    }

    fn of_one(rules: &RuleSet, players: Players, seed: u64) -> Length {
        let (mut game, mut rng) = (rules.begin(), ChaCha8Rng::seed_from_u64(seed));
        let (mut ms, mut idle, mut most_idle, mut has_moved) = (0, [0; 4], 0, false);
        for _ in 0..MAX_ACTIONS {
            let Some(seat) = game.next().seat() else { break };
            let (action, thinking_ms) = act(&game, players, &mut rng);
            ms += thinking_ms + animation_ms(&game, &action);
            has_moved |= matches!(game.next(), Next::Choose(_)) && action != "pass";
            game.play(&action).expect("it is one of the legal actions");
            if game.next().seat() != Some(seat) {
                idle[seat.index()] = if std::mem::take(&mut has_moved) { 0 } else { idle[seat.index()] + 1 };
                most_idle = most_idle.max(idle[seat.index()]);
            }
        }
        Length { seconds: ms / 1000, idle_turns: most_idle }
    }
}

/// The next action of a game that is not over, and how long it takes to make.
fn act(game: &LiveGame, players: Players, rng: &mut ChaCha8Rng) -> (String, u64) {
    if let Ok((throw, _)) = game.weights().choose_weighted(rng, |(_, weight)| *weight) {
        return (throw.clone(), THROW_MS);
    }
    let mut legal = game.legal();
    if legal.len() == 1 {
        return (legal.remove(0), FORCED_MS);
    }
    let action = match players {
        Players::Random => legal.swap_remove(rng.random_range(..legal.len())),
        Players::Family => {
            let thought =
                think(game, family_level(rng), &Options::seeded(rng.random()), &AtomicBool::new(false));
            thought.expect("there is a choice").best
        }
    };
    (action, CHOICE_MS)
}

fn animation_ms(game: &LiveGame, action: &str) -> u64 {
    match game {
        LiveGame::Sowing(game) => action.parse().map_or(0, |action| sowing_ms(game, action)),
        LiveGame::SquareRace(game) => race_ms(game, action),
        LiveGame::CrossRace(game) => race_ms(game, action),
        LiveGame::Birds(game) => race_ms(game, action),
        LiveGame::Ladders(game) => race_ms(game, action),
        _ => TRAVEL_MS,
    }
}

fn sowing_ms(game: &Game<Sowing>, action: sowing::Action) -> u64 {
    let mut events = game.preview(action);
    if events.iter().any(|event| matches!(event, sowing::Event::Stopped { why: Stop::Endless, .. })) {
        events.truncate(ENDLESS_STEPS);
    }
    let ms = |event| if matches!(event, sowing::Event::Dropped { .. }) { SEED_MS } else { HANDFUL_MS };
    events.into_iter().map(ms).sum()
}

fn race_ms<R: Race>(game: &Game<R>, action: &str) -> u64 {
    use race::Event::*;
    let ms = |event| match event {
        Thrown { .. } => TUMBLE_MS,
        Moved { from, to, .. } => HOP_MS * game.rules.route(from, to).len() as u64,
        Entered { .. } | Cut { .. } | Climbed { .. } | Slid { .. } => FLIGHT_MS,
        _ => 0,
    };
    action.parse().map_or(0, |action| game.preview(action).into_iter().map(ms).sum())
}
