//! A small neural network that tells how a position of Aadu Puli Attam ends. It works in whole numbers,
//! so every phone judges alike.

use thinnai_core::engines::hunt::{Hunt, State, TIGERS};
use thinnai_core::engines::lattice::Points;

use super::{CAPTURES, GOATS, POINTS, upright};
use crate::engines::Reach;

pub const WIDE: usize = 128;
pub const NARROW: usize = 32;
/// The upper layers differ by who is to move, and by whether every goat is placed.
pub const HEADS: usize = 4;

// Where each kind of feature begins.
const TIGER_AND_GOAT: usize = 0;
const TIGER_AND_GAP: usize = TIGER_AND_GOAT + POINTS * POINTS;
const TWO_TIGERS: usize = TIGER_AND_GAP + POINTS * POINTS;
const SHUT_OFF: usize = TWO_TIGERS + POINTS * (POINTS - 1) / 2;
const EXPOSED: usize = SHUT_OFF + POINTS;
const IN_DANGER: usize = EXPOSED + POINTS;
const STAGE: usize = IN_DANGER + POINTS;
pub const FEATURES: usize = STAGE + 2 * (GOATS as usize + 1) * CAPTURES as usize;

/// What stands for 1 in the first layer and in every unit's output, and in the upper layers' weights.
pub const FIRST_ONE: i32 = 128;
pub const UPPER_ONE: i32 = 1024;
/// The most that a unit of the first layer puts out.
pub const CEILING: i32 = 4;

/// The output at which a win is as likely as not. It is the log of the odds, plus this.
pub const EVEN_ODDS: i32 = 6;
/// The same, as a score.
pub const LIKELY_WIN: i32 = 300;

/// Well short of a proved win.
const SUREST: i64 = 10_000;

/// A byte for each feature and wide unit. Then, for each head and narrow unit, 16 bits for each wide
/// unit, for its bias and for its weight in the output, with the low byte first.
#[derive(Clone, Copy)]
pub struct Network<'a>(pub &'a [u8]);

/// Tells `note` each feature that the position has, and returns its head.
#[inline]
pub fn features(rules: &Hunt, state: &State, mut note: impl FnMut(usize)) -> usize {
    let (state, _) = upright(state);
    let (empty, reach) = (rules.empty(&state), Reach::of(rules, &state));
    // Whichever are fewer describe the board in fewer sums.
    let (first, points) =
        if state.goats.len() < empty.len() { (TIGER_AND_GOAT, state.goats) } else { (TIGER_AND_GAP, empty) };
    let mut note_each =
        |first: usize, points: Points| points.iter().for_each(|point| note(first + point.index()));
    for tiger in state.tigers.iter().map(|tiger| tiger.index()) {
        note_each(first + tiger * POINTS, points);
        note_each(TWO_TIGERS + (tiger * tiger - tiger) / 2, state.tigers & Points((1 << tiger) - 1));
    }
    note_each(SHUT_OFF, empty - reach.open);
    note_each(EXPOSED, reach.exposed);
    note_each(IN_DANGER, reach.in_danger);
    note(STAGE + 2 * usize::from(state.in_hand * CAPTURES + state.taken) + state.mover.index());
    2 * usize::from(state.in_hand > 0) + state.mover.index()
}

impl Network<'_> {
    #[inline]
    pub fn for_mover(self, rules: &Hunt, state: &State) -> i32 {
        self.for_tigers(rules, state) * if state.mover == TIGERS { 1 } else { -1 }
    }

    pub fn for_tigers(self, rules: &Hunt, state: &State) -> i32 {
        let (first, upper) = self.0.split_at(FEATURES * WIDE);
        let (rows, mut wide) = (first.as_chunks::<WIDE>().0, [0_i16; WIDE]);
        let head = features(rules, state, |feature| {
            wide.iter_mut().zip(&rows[feature]).for_each(|(sum, &weight)| *sum += i16::from(weight as i8));
        });
        let wide = wide.map(|sum| sum.clamp(0, (CEILING * FIRST_ONE) as i16));
        let units = upper.as_chunks::<2>().0.as_chunks::<{ WIDE + 2 }>().0;
        let number = |bytes: [u8; 2]| i32::from(i16::from_le_bytes(bytes));
        let share = |[weights @ .., bias, in_output]: &[[u8; 2]; WIDE + 2]| {
            let sum: i32 =
                weights.iter().zip(&wide).map(|(&weight, &input)| number(weight) * i32::from(input)).sum();
            i64::from((sum + number(*bias) * FIRST_ONE).max(0)) * i64::from(number(*in_output))
        };
        let output: i64 = units[head * NARROW..][..NARROW].iter().map(share).sum();
        let score = output * i64::from(LIKELY_WIN) / i64::from(EVEN_ODDS * FIRST_ONE * UPPER_ONE * UPPER_ONE);
        score.clamp(-SUREST, SUREST) as i32
    }
}
