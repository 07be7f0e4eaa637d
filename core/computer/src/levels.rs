//! The five levels, and the strengths between them.

use rand::Rng;
use thinnai_core::{Game, Level};

use crate::engines::Mind;

/// How an engine's levels are spaced.
pub(crate) struct Ladder {
    /// How often beginner, and easy, look before they move.
    pub attention: [f64; 2],
    /// How far normal looks ahead: in turns, or with dice in throws after its own. A fraction is the
    /// chance of looking one further.
    pub sight: f32,
    /// The most by which a beginner misjudges a position.
    pub blur: i32,
    /// The budgets of normal, hard and expert.
    pub nodes: [u64; 3],
}

/// How one level plays.
pub(crate) struct Style {
    /// How often it looks before it moves. Otherwise it plays the first move it sees, as a child does.
    pub attention: f64,
    pub depth: u8,
    pub blur: i32,
    pub wary: bool,
    pub nodes: u64,
}

impl Style {
    pub fn of<R: Mind>(game: &Game<R>, level: Level, rng: &mut impl Rng) -> Style {
        let Ladder { attention: [beginner, easy], sight, blur, nodes: [normal, hard, _] } = R::LADDER;
        let (sight, expert) = (round_by_chance(sight, rng) as u8, game.rules.expert_budget(&game.state));
        // A little blur keeps even the best play from repeating itself. It never touches an exact value.
        let best = Style { attention: 1.0, depth: u8::MAX, blur: blur / 32, wary: true, nodes: expert };
        match level {
            Level::Beginner => {
                Style { attention: beginner, depth: sight.min(1), blur, wary: false, nodes: normal }
            }
            Level::Easy => {
                Style { attention: easy, depth: (sight / 2).min(2), blur, wary: false, nodes: normal }
            }
            Level::Normal => {
                Style { depth: sight, blur: blur / 2, wary: !R::HAS_DICE, nodes: normal, ..best }
            }
            Level::Hard if R::HAS_DICE => Style { depth: 0, blur: blur / 4, nodes: hard, ..best },
            Level::Hard => Style { blur: blur / 8, nodes: hard, ..best },
            Level::Expert => best,
        }
    }
}

/// A level, or a blend of two neighbours: 0 is beginner and 4 is expert. Below 0 the computer more and
/// more often gives way, so that the smallest child can win.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Strength(f32);

impl From<Level> for Strength {
    fn from(level: Level) -> Strength {
        Strength(level as u8 as f32)
    }
}

/// How a game went for the person who played the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Drew,
    Lost,
}

impl Strength {
    /// The strength that follows a player, from their earlier games of one kind against it, oldest first.
    /// It rises after each win and falls after each loss, so it settles where they win half.
    pub fn following(results: impl IntoIterator<Item = Verdict>) -> Strength {
        const START: f32 = 0.25;
        const LONGEST_STRIDE: f32 = 0.75;
        const SHORTEST_STRIDE: f32 = 0.2;
        let (mut strength, mut stride, mut last) = (START, 0.5_f32, Verdict::Drew);
        for verdict in results.into_iter().filter(|&verdict| verdict != Verdict::Drew) {
            // A run means that it is still far from the player; a turn, that it is close.
            stride =
                (stride * if verdict == last { 1.3 } else { 0.7 }).clamp(SHORTEST_STRIDE, LONGEST_STRIDE);
            strength = (strength + if verdict == Verdict::Won { stride } else { -stride }).clamp(-1.0, 4.0);
            last = verdict;
        }
        Strength(strength)
    }

    /// The nearest level.
    pub fn level(self) -> Level {
        Level::ALL[self.0.round().max(0.0) as usize]
    }

    /// The level of one move; `None` to give way.
    pub(crate) fn pick(self, rng: &mut impl Rng) -> Option<Level> {
        let rung = round_by_chance(self.0, rng);
        (rung >= 0.0).then(|| Level::ALL[rung as usize])
    }
}

/// One of the two nearest whole numbers, and on average the number itself.
fn round_by_chance(number: f32, rng: &mut impl Rng) -> f32 {
    number.floor() + f32::from(rng.random::<f32>() < number - number.floor())
}
