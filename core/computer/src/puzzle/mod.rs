//! Puzzles, found in games that the computer plays against itself, and proved to have one answer.

mod proof;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::engines::hunt::GOATS;
use thinnai_core::engines::sowing::{Action, Event, Sowing};
use thinnai_core::{Game, Level, LiveGame, RuleSet, Seat};

use self::proof::Forcing;
use crate::engines::seeds_gained;
use crate::think::{Options, think};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    /// Pallanguzhi: take the most seeds in one move.
    Seeds,
    /// Aadu Puli Attam: corner the tigers.
    Tigers,
    /// Navakankari: make a mill.
    Mill,
}

/// For tigers and mills, one, two or three moves. For seeds, how many liftings there are to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grade {
    Easy = 1,
    Medium = 2,
    Hard = 3,
}

impl Theme {
    pub const ALL: [Theme; 3] = [Theme::Seeds, Theme::Tigers, Theme::Mill];

    pub fn rules(self) -> RuleSet {
        let game = match self {
            Theme::Seeds => "pallanguzhi",
            Theme::Tigers => "aadu-puli",
            Theme::Mill => "navakankari",
        };
        RuleSet::usual(game).expect("the puzzles' games are in the catalogue")
    }
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

    fn liftings(self) -> RangeInclusive<usize> {
        match self {
            Grade::Easy => 1..=1,
            Grade::Medium => 2..=3,
            Grade::Hard => 4..=8,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub theme: Theme,
    pub grade: Grade,
    /// Under the theme's [rules](Theme::rules).
    pub position: String,
    /// The moves that the solver has. Fewer would not do.
    pub moves: u8,
}

impl Puzzle {
    /// Every puzzle is set for the seat nearest the player.
    pub const SOLVER: Seat = Seat(0);

    /// Puzzle `number` of a theme and grade: the same one on every phone. `None` only if stopped.
    pub fn generate(theme: Theme, grade: Grade, number: u64, stop: &AtomicBool) -> Option<Puzzle> {
        let mut rng = ChaCha8Rng::seed_from_u64(number);
        rng.set_stream(grade as u64);
        let moves = if theme == Theme::Seeds { 1 } else { grade as u8 };
        loop {
            for position in positions(theme, &mut rng, stop) {
                let mut game = theme.rules().begin();
                // Read back from text, a position has lost its history, as it will have for the solver.
                let mover = game.set_position(&position).ok().and_then(|()| game.next().seat());
                if stop.load(Ordering::Relaxed) {
                    return None;
                } else if mover == Some(Puzzle::SOLVER) && is_puzzle(&game, grade) {
                    return Some(Puzzle { theme, grade, position, moves });
                }
            }
        }
    }

    pub fn begin(&self) -> LiveGame {
        let mut game = self.theme.rules().begin();
        game.set_position(&self.position).expect("a puzzle's position was read when it was made");
        game
    }

    /// The actions that still solve it from `game`, where the solver is to move and has `moves` left.
    pub fn solutions(&self, game: &LiveGame, moves: u8) -> Vec<String> {
        match game {
            LiveGame::Sowing(game) => richest(game).iter().map(Action::to_string).collect(),
            LiveGame::Hunt(game) => proof::answers(game, moves),
            LiveGame::Mills(game) => proof::answers(game, moves),
            _ => Vec::new(),
        }
    }

    /// The other side's most stubborn action, where the solver has `moves` left.
    pub fn best_defence(&self, game: &LiveGame, moves: u8) -> Option<String> {
        match game {
            LiveGame::Hunt(game) => proof::defence(game, moves),
            LiveGame::Mills(game) => proof::defence(game, moves),
            _ => None,
        }
    }
}

/// The positions of one game, in no order. Only good goats ever corner the tigers; other play is random.
fn positions(theme: Theme, rng: &mut ChaCha8Rng, stop: &AtomicBool) -> Vec<String> {
    const LAST_OF_A_HUNT: usize = 8;
    let (mut game, mut positions) = (theme.rules().begin(), Vec::new());
    while let Some(seat) = game.next().seat() {
        positions.push(game.position_text());
        let level = if theme == Theme::Tigers && seat == GOATS { Level::Normal } else { Level::Beginner };
        let thought = think(&game, level, &Options::seeded(rng.random()), stop);
        game.play(&thought.expect("these games have no throws").best)
            .expect("the computer's moves are legal");
    }
    if theme == Theme::Tigers {
        positions.drain(..positions.len().saturating_sub(LAST_OF_A_HUNT));
    }
    positions.shuffle(rng);
    positions
}

fn is_puzzle(game: &LiveGame, grade: Grade) -> bool {
    match game {
        LiveGame::Sowing(game) => is_seed_puzzle(game, grade),
        LiveGame::Hunt(game) => has_one_way(game, grade as u8),
        LiveGame::Mills(game) => {
            let can_fly = Seat::all(2).any(|seat| game.state.count(seat) <= 4);
            !game.state.removing && !can_fly && has_one_way(game, grade as u8)
        }
        _ => false,
    }
}

/// Enough that a guess is likely to be wrong.
const FEWEST_CHOICES: usize = 4;

fn has_one_way<R: Forcing>(game: &Game<R>, moves: u8) -> bool {
    game.legal().len() >= FEWEST_CHOICES
        && proof::answers(game, moves - 1).is_empty()
        && proof::answers(game, moves).len() == 1
}

fn is_seed_puzzle(game: &Game<Sowing>, grade: Grade) -> bool {
    const FEWEST_SEEDS: u32 = 3;
    let &[answer] = &richest(game)[..] else { return false };
    let count =
        |action, is: fn(&Event) -> bool| game.preview(action).iter().filter(|event| is(event)).count();
    let liftings = |action| count(action, |event| matches!(event, Event::Lifted { .. }));
    // Sweeping up at the end would muddle the count, and a long wrong answer cannot be ruled out by eye.
    let is_plain = |action| {
        count(action, |event| matches!(event, Event::RoundEnded { .. })) == 0
            && liftings(action) <= 2 * grade.liftings().end()
    };
    game.legal().len() >= FEWEST_CHOICES
        && seeds_gained(game, answer) >= FEWEST_SEEDS
        && grade.liftings().contains(&liftings(answer))
        && game.legal().into_iter().all(is_plain)
}

fn richest(game: &Game<Sowing>) -> Vec<Action> {
    let most = game.legal().into_iter().map(|action| seeds_gained(game, action)).max();
    game.legal().into_iter().filter(|&action| Some(seeds_gained(game, action)) == most).collect()
}
