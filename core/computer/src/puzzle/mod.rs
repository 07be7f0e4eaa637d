//! Puzzles, found in games that the computer plays against itself, and proved to have one answer.

mod proof;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::engines::hunt::{GOATS, TIGERS};
use thinnai_core::engines::sowing::{Action, Event, Sowing};
use thinnai_core::{Game, Level, LiveGame, RuleSet, Seat};

use self::proof::Forcing;
pub(crate) use self::proof::is_forced;
use crate::engines::seeds_gained;
use crate::think::{Options, think};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Pallanguzhi: take the most seeds in one move.
    Seeds,
    /// Aadu Puli Attam: corner the tigers.
    Tigers,
    /// Navakankari: make a mill.
    Mill,
    /// Aadu Puli Attam, as the tigers: catch a goat.
    Goat,
}

/// For seeds, how many liftings there are to follow. Otherwise one, two or three moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grade {
    Easy = 1,
    Medium = 2,
    Hard = 3,
}

impl Theme {
    pub const ALL: &[Theme] = &[Theme::Seeds, Theme::Mill, Theme::Tigers, Theme::Goat];

    pub fn id(self) -> &'static str {
        match self {
            Theme::Seeds => "seeds",
            Theme::Tigers => "tigers",
            Theme::Mill => "mill",
            Theme::Goat => "goat",
        }
    }

    /// A position that shows what its puzzles look like.
    pub fn emblem(self) -> &'static str {
        match self {
            Theme::Seeds => "pits=2,0,7,1,0,3,9/1,8,0,2,6,0,3 stores=15,13",
            Theme::Tigers => "pieces=3,5,6,7,8,9,10,13,15,17/1,2,4",
            Theme::Mill => "pieces=a1,d1,g4,d5,b4/b2,d2,f4,d7,c4",
            Theme::Goat => "pieces=2,11,13,20,23/1,10,18",
        }
    }

    pub fn rules(self) -> RuleSet {
        let game = match self {
            Theme::Seeds => "pallanguzhi",
            Theme::Tigers | Theme::Goat => "aadu-puli",
            Theme::Mill => "navakankari",
        };
        RuleSet::usual(game).expect("the puzzles' games are in the catalogue")
    }

    /// The seat that the puzzle is set for.
    pub fn solver(self) -> Seat {
        if self == Theme::Goat { TIGERS } else { Seat(0) }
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
#[non_exhaustive]
pub struct Puzzle {
    pub theme: Theme,
    pub grade: Grade,
    /// Under the theme's [rules](Theme::rules).
    pub position: String,
    /// The moves that the solver has. Fewer would not do.
    pub moves: u8,
}

impl Puzzle {
    /// The theme, grade and number of a day's puzzle. Days are counted from 1970. Every twelve days have
    /// each theme at each grade, and nobody will reach these numbers by solving puzzles in order.
    pub fn of_day(day: u32) -> (Theme, Grade, u64) {
        let (theme, grade) = (day as usize % Theme::ALL.len(), day as usize % Grade::ALL.len());
        (Theme::ALL[theme], Grade::ALL[grade], 1 << 32 | u64::from(day))
    }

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
                } else if mover == Some(theme.solver()) && is_puzzle(&game, grade) {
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

/// The positions of one game, in no order. Only careful goats corner the tigers, or need cunning to catch.
fn positions(theme: Theme, rng: &mut ChaCha8Rng, stop: &AtomicBool) -> Vec<String> {
    const LAST_OF_A_HUNT: usize = 8;
    let (mut game, mut positions) = (theme.rules().begin(), Vec::new());
    while let Some(seat) = game.next().seat() {
        positions.push(game.position_text());
        let level = match (theme, seat) {
            (Theme::Tigers, GOATS) => Level::Normal,
            (Theme::Tigers | Theme::Goat, _) => Level::Easy,
            _ => Level::Beginner,
        };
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
