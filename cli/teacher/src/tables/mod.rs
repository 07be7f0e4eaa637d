//! The value of every position of a hunt, with no rule against repetition and no limit of quiet turns.

mod file;
mod layout;
mod solve;
mod sweep;

use std::fmt;
use std::ops::Not;

use anyhow::{Result, ensure};
use thinnai_computer::taught::applies_to;
use thinnai_computer::taught::network::LIKELY_WIN;
use thinnai_core::Seat;
use thinnai_core::engines::hunt::{Hunt, State};

use self::layout::Layout;

const MOST_BYTES: u64 = 16_000_000_000;

/// How a position ends with best play, for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Lost,
    Drawn,
    Won,
}

impl Value {
    /// What the computer's network means by a score.
    pub(crate) fn guessed(score: i32) -> Value {
        match score {
            LIKELY_WIN.. => Value::Won,
            _ if score <= -LIKELY_WIN => Value::Lost,
            _ => Value::Drawn,
        }
    }
}

/// The other seat's.
impl Not for Value {
    type Output = Value;

    fn not(self) -> Value {
        [Value::Won, Value::Drawn, Value::Lost][self as usize]
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["lost", "drawn", "won"][*self as usize])
    }
}

/// What a table's bit says of the mover.
#[derive(Clone, Copy)]
enum Claim {
    Wins,
    /// Wins or draws.
    Holds,
}

impl Claim {
    /// What the other side must lack, after the move, for this claim to be true.
    fn opposite(self) -> Claim {
        match self {
            Claim::Wins => Claim::Holds,
            Claim::Holds => Claim::Wins,
        }
    }
}

pub struct Tables {
    pub rules: Hunt,
    /// By seat: the most moves of its own that it needs to win, once every goat is placed.
    pub longest_wins: [u32; 2],
    layout: Layout,
    /// By [`Tables::number`], then by plane.
    tables: Vec<Vec<Vec<u64>>>,
}

impl Tables {
    fn blank(rules: &Hunt) -> Result<Tables> {
        let (layout, count) = (Layout::of(rules.board), 4 * usize::from(rules.options.captures));
        let sizes = || layout.placings.iter().map(|&tigers| layout.words(tigers));
        let bytes = 8 * count as u64 * sizes().map(|words| words as u64).sum::<u64>();
        let [needed, most] = [bytes, MOST_BYTES].map(|bytes| bytes.div_ceil(1_000_000_000));
        ensure!(bytes <= MOST_BYTES, "these rules need {needed} GB of tables, and the limit is {most} GB");
        let tables = (0..count).map(|_| sizes().map(|words| vec![0; words]).collect()).collect();
        Ok(Tables { rules: rules.clone(), longest_wins: [0; 2], layout, tables })
    }

    /// Each number in hand uses only so many sizes of herd as there are captures to make, so numbers that
    /// far apart share a table. A herd too small to play on is unmarked when it is read, and so is lost.
    fn number(&self, in_hand: u8, mover: Seat, claim: Claim) -> usize {
        4 * usize::from(in_hand % self.rules.options.captures) + 2 * mover.index() + claim as usize
    }

    pub(crate) fn require_network(&self) -> Result<()> {
        ensure!(
            applies_to(&self.rules),
            "only the board of 23 points, with 15 goats and 5 captures, has a network"
        );
        Ok(())
    }

    /// For `seat`. A game that is over has the value of its result.
    pub fn value(&self, state: &State, seat: Seat) -> Value {
        let winner = match state.outcome {
            Some(outcome) => Seat::all(2).find(|&seat| outcome.winners.contains(seat)),
            None => {
                let (plane, word, bit) = self.layout.locate(state.tigers, state.goats);
                let is_marked = |claim| {
                    self.tables[self.number(state.in_hand, state.mover, claim)][plane][word] >> bit & 1 == 1
                };
                match is_marked(Claim::Holds) {
                    true => is_marked(Claim::Wins).then_some(state.mover),
                    false => Some(state.mover.other()),
                }
            }
        };
        winner.map_or(Value::Drawn, |winner| if winner == seat { Value::Won } else { Value::Lost })
    }

    /// How many positions `mover` wins, draws and loses, with every goat placed and so many `taken`.
    pub fn census(&self, taken: u8, mover: Seat) -> [u64; 3] {
        let [wins, holds] =
            [Claim::Wins, Claim::Holds].map(|claim| &self.tables[self.number(0, mover, claim)]);
        let mut counts = [0; 3];
        for (plane, &tigers) in self.layout.placings.iter().enumerate() {
            let herd =
                self.layout.bits_with(tigers, |goats| goats == u32::from(self.rules.options.goats - taken));
            let placings = if self.layout.mirror(tigers) == tigers { 1 } else { 2 };
            for (number, (wins, holds)) in wins[plane].iter().zip(&holds[plane]).enumerate() {
                for (count, bits) in counts.iter_mut().zip([*wins, holds & !wins, !holds]) {
                    *count += placings * u64::from((bits & herd[number.count_ones() as usize]).count_ones());
                }
            }
        }
        counts
    }
}
