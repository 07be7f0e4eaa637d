use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hasher};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Game, Level, LiveGame, Next, with_live_game};
use thiserror::Error;

use crate::duel::{PIECE, is_decided};
use crate::engines::{Found, Mind, Task, Weight, tuned_weights};
use crate::levels::{Strength, Style};
use crate::meter::Meter;

/// No level thinks for longer, with time to spare for handing the move back within two seconds.
pub(crate) const TIME_CAP: Duration = Duration::from_millis(1900);
/// The longest that a caller's own budget may run.
pub const LONGEST_THOUGHT: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Varies the play. Never pass the seed of the session's throws.
    pub seed: u64,
    /// Positions to visit, in place of the level's own budget. The same seed then gives the same move.
    pub nodes: Option<u64>,
    /// Milliseconds to think, in place of the level's own budget.
    pub ms: Option<u64>,
    /// In place of the tuned [`weights`], for tuning them.
    pub weights: Option<Vec<i32>>,
}

impl Options {
    pub fn seeded(seed: u64) -> Options {
        Options { seed, ..Options::default() }
    }

    fn meter<'a>(&self, usual_nodes: u64, stop: &'a AtomicBool) -> Meter<'a> {
        if (self.nodes, self.ms) == (None, None) {
            return Meter::new(usual_nodes, TIME_CAP, stop);
        }
        let time = self.ms.map_or(LONGEST_THOUGHT, Duration::from_millis).min(LONGEST_THOUGHT);
        Meter::new(self.nodes.unwrap_or(u64::MAX), time, stop)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    /// A legal action.
    pub best: String,
    pub nodes: u64,
    /// For sowing, the mover's final margin in seeds. Elsewhere 1, 0 or -1 for a win, a draw or a loss.
    /// Only an estimate unless `exact`.
    pub value: i32,
    /// The game was searched to its end, and `best` is perfect play.
    pub exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ThinkError {
    #[error("there is nothing to choose: the game is over")]
    Over,
    #[error("there is nothing to choose: a throw is due")]
    ThrowDue,
    #[error("this game's evaluation has {0} weights")]
    Weights(usize),
}

/// Chooses an action for the seat to move. Once `stop` is set, returns the best found so far.
pub fn think(
    game: &LiveGame,
    strength: impl Into<Strength>,
    options: &Options,
    stop: &AtomicBool,
) -> Result<Thought, ThinkError> {
    require_choice(game.next())?;
    think_any(game, strength.into(), options, stop)
}

/// Not generic, so that the search is compiled here, with this crate's optimisation, and only once.
fn think_any(
    game: &LiveGame,
    strength: Strength,
    options: &Options,
    stop: &AtomicBool,
) -> Result<Thought, ThinkError> {
    with_live_game!(game, game => think_in(game, strength, options, stop))
}

/// The terms of a game's evaluation, as tuned.
pub fn weights(game: &LiveGame) -> &'static [Weight] {
    with_live_game!(game, game => game.rules.weights())
}

pub(crate) fn require_choice(next: Next) -> Result<(), ThinkError> {
    match next {
        Next::Choose(_) => Ok(()),
        Next::Throw(_) => Err(ThinkError::ThrowDue),
        Next::Over(_) => Err(ThinkError::Over),
    }
}

fn think_in<R: Mind>(
    game: &Game<R>,
    strength: Strength,
    options: &Options,
    stop: &AtomicBool,
) -> Result<Thought, ThinkError> {
    let weights = options.weights.clone().unwrap_or_else(|| tuned_weights(&game.rules));
    if weights.len() != game.rules.weights().len() {
        return Err(ThinkError::Weights(game.rules.weights().len()));
    }
    let mut rng = ChaCha8Rng::seed_from_u64(options.seed);
    // A caller may use one seed for a whole game, and must not get one long lapse of attention.
    rng.set_stream(fingerprint(game));
    let mut choices = game.legal();
    choices.shuffle(&mut rng);

    let level = strength.pick(&mut rng);
    let Style { attention, depth, blur, wary, nodes } =
        Style::of(game, level.unwrap_or(Level::Easy), &mut rng);
    let is_taught = level == Some(Level::Expert) && options.weights.is_none();
    let task = Task { depth, blur, wary, is_taught, weights: &weights, seed: rng.random() };
    let mut meter = options.meter(nodes, stop);
    let unjudged = |action| Found { action, score: 0, exact: false };
    let is_gentle = matches!(level, None | Some(Level::Beginner));
    let gentle = is_gentle.then(|| R::gentle_move(game, &choices, level.is_none(), &mut rng)).flatten();
    let found = if let Some(gentle) = gentle {
        unjudged(level.and_then(|_| winning_action(game, &choices)).unwrap_or(gentle))
    } else if level.is_none() {
        let task = Task { wary: true, ..task };
        let each = choices.iter().map(|&action| R::search(game, &[action], &task, &mut meter));
        Found { exact: false, ..each.min_by_key(|found| found.score).unwrap_or(unjudged(choices[0])) }
    } else if !rng.random_bool(attention) {
        unjudged(winning_action(game, &choices).unwrap_or(choices[0]))
    } else if choices.len() == 1 && !R::COUNTS_SEEDS && !game.rules.is_solvable() {
        // There is nothing to choose, and no exact value to tell.
        let task = Task { depth: task.depth.min(if R::HAS_DICE { 0 } else { 4 }), ..task };
        R::search(game, &choices, &task, &mut meter)
    } else {
        R::search(game, &choices, &task, &mut meter)
    };
    // In a small game there is no room for two levels between normal and perfect.
    let has_own_budget = (options.nodes, options.ms) == (None, None);
    if level == Some(Level::Hard) && has_own_budget && game.rules.is_solvable() && !found.exact {
        let solved = think_in(game, Level::Expert.into(), options, stop)?;
        if solved.exact {
            return Ok(solved);
        }
    }
    Ok(Thought {
        best: found.action.to_string(),
        nodes: meter.nodes(),
        value: value::<R>(found),
        exact: found.exact,
    })
}

fn fingerprint<R: Mind>(game: &Game<R>) -> u64 {
    BuildHasherDefault::<WideHasher>::new().hash_one(game.state)
}

/// Hashes a length or a variant's number as 64 bits, so that a 32-bit phone sets the same puzzles.
#[derive(Default)]
struct WideHasher(DefaultHasher);

impl Hasher for WideHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    fn write_usize(&mut self, number: usize) {
        self.0.write_u64(number as u64);
    }

    fn write_isize(&mut self, number: isize) {
        self.0.write_i64(number as i64);
    }

    fn finish(&self) -> u64 {
        self.0.finish()
    }
}

/// Even a child who is not looking sees a move that wins on the spot.
fn winning_action<R: Mind>(game: &Game<R>, choices: &[R::Action]) -> Option<R::Action> {
    let (seat, mut history) = (game.next().seat()?, game.history.clone());
    choices.iter().copied().find(|&action| {
        let mut state = game.state;
        history.truncate(game.history.len());
        game.rules.apply(&mut state, action, &mut history, &mut ());
        game.rules.next(&state).outcome().is_some_and(|outcome| outcome.winners.contains(seat))
    })
}

pub(crate) fn value<R: Mind>(found: Found<R::Action>) -> i32 {
    if R::COUNTS_SEEDS {
        found.score / PIECE
    } else {
        found.score.signum() * i32::from(is_decided(found.score))
    }
}
