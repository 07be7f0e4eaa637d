mod exact;
mod hints;
mod hunts;
mod levels;
mod puzzles;
mod released;
mod reviews;
mod study;

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_computer::live::think;
use thinnai_computer::{Options, Thought};
use thinnai_core::{Level, LiveGame, Next, RuleSet, with_live_game};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Rules from text such as `"pallanguzhi pits=3 seeds=2"`.
fn rules(text: &str) -> RuleSet {
    let mut words = text.split(' ');
    RuleSet::of(words.next().unwrap(), words.map(|word| word.split_once('=').unwrap())).unwrap()
}

fn start(game: &str) -> LiveGame {
    RuleSet::usual(game).unwrap_or_else(|_| rules(game)).begin()
}

fn position(game: &str, text: &str) -> LiveGame {
    let mut game = start(game);
    game.set_position(text).unwrap();
    game
}

fn after(game: &LiveGame, actions: &str) -> LiveGame {
    let mut game = game.clone();
    actions.split_whitespace().for_each(|action| game.play(action).unwrap());
    game
}

/// By nodes alone, so that a busy machine changes nothing.
fn expert(game: &LiveGame, nodes: u64) -> Thought {
    think(game, Level::Expert, &Options { nodes: Some(nodes), ..Options::default() }, &NEVER).unwrap()
}

/// Every position of one random game at which there is something to choose.
fn random_game(rules: &RuleSet, seed: u64) -> Vec<LiveGame> {
    let (mut game, mut rng, mut seen) = (rules.begin(), ChaCha8Rng::seed_from_u64(seed), Vec::new());
    while !game.next().is_over() {
        seen.extend(matches!(game.next(), Next::Choose(_)).then(|| game.clone()));
        with_live_game!(&mut game, game => game.apply(game.random_action(&mut rng, &mut Vec::new()).unwrap(), &mut ()));
    }
    seen
}
