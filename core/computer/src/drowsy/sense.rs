//! A drowsy tiger's sense of a good corner: a tiny neural network for each board, written by
//! `thinnai bench lull`. Rules of thumb do not let random goats win often enough.

use std::sync::OnceLock;

use thinnai_core::engines::hunt::{Board, Hunt, State};
use thinnai_core::engines::lattice::{Point, Points};

use crate::engines::twins;

pub const UNITS: usize = 24;
/// What stands for 1 in a file, which has a signed byte for each feature and unit.
pub const ONE: f32 = 128.0;
/// Half the units count for a cornering, and half against.
pub const UNIT_WEIGHTS: [f32; 2] = [0.5, -0.5];
const BIAS: f32 = -2.0;

/// Every count that is a feature is taken to be less than this.
const COUNTS: usize = 16;
const COUNTED: usize = 7;

pub struct Sense {
    twins: Vec<Point>,
    /// By feature.
    pub rows: Vec<[f32; UNITS]>,
}

impl Sense {
    /// With each feature's row in turn from `row`.
    pub fn new(board: Board, row: impl FnMut(usize) -> [f32; UNITS]) -> Sense {
        let points = board.lattice().points().len();
        let features = COUNTED * COUNTS + 2 * points * points + points * (points + 1) / 2;
        Sense { twins: twins(board), rows: (0..features).map(row).collect() }
    }

    pub(super) fn of(board: Board) -> &'static Sense {
        static READ: [OnceLock<Sense>; 4] = [const { OnceLock::new() }; 4];
        let bytes: &[u8] = match board {
            Board::Ten => include_bytes!("10.bin"),
            Board::Nineteen => include_bytes!("19.bin"),
            Board::TwentyThree => include_bytes!("23.bin"),
            Board::TwentyFive => include_bytes!("25.bin"),
        };
        let row = |feature: usize| bytes.as_chunks().0[feature].map(|byte: u8| f32::from(byte as i8) / ONE);
        READ[board as usize].get_or_init(|| Sense::new(board, row))
    }

    /// Tells `note` each feature of a position with the goats to move.
    #[inline]
    pub fn features(&self, rules: &Hunt, state: &State, mut note: impl FnMut(usize)) {
        let (lattice, empty, points) = (rules.lattice, rules.empty(state), self.twins.len());
        // The board is seen from whichever side puts the tigers on the left.
        let leaning =
            state.tigers.iter().map(|tiger| i32::from(tiger.0) - i32::from(self.twins[tiger.index()].0));
        let is_mirrored = leaning.sum::<i32>() > 0;
        let seen = |point: Point| if is_mirrored { self.twins[point.index()] } else { point }.index();
        // Whichever are fewer describe the board in fewer sums.
        let (table, marked) =
            if state.goats.len() < empty.len() { (0, state.goats) } else { (points, empty) };
        let (first, mut beside, mut beyond) = (COUNTED * COUNTS, Points::NONE, Points::NONE);
        for tiger in state.tigers {
            let row = seen(tiger);
            marked.iter().for_each(|point| note(first + (table + row) * points + seen(point)));
            for other in state.tigers.iter().map(seen).filter(|&other| other <= row) {
                note(first + 2 * points * points + row * (row + 1) / 2 + other);
            }
            let leaps = lattice.leaps(tiger).iter().filter(|leap| !state.tigers.contains(leap.over));
            (beside, beyond) =
                (beside | lattice.neighbours(tiger), beyond | leaps.map(|leap| leap.to).collect());
        }
        let to_fill = (beside | beyond) - state.tigers;
        let counts: [usize; COUNTED] = [
            to_fill.len(),
            (to_fill & empty).len(),
            (beside & empty).len(),
            ((beyond - beside) & empty).len(),
            state.in_hand.into(),
            state.taken.into(),
            (state.quiet / 8).into(),
        ];
        counts.into_iter().enumerate().for_each(|(kind, count)| note(kind * COUNTS + count.min(COUNTS - 1)));
    }

    #[inline]
    pub fn units(&self, rules: &Hunt, state: &State) -> [f32; UNITS] {
        let mut units = [0.0; UNITS];
        self.features(rules, state, |feature| {
            units.iter_mut().zip(&self.rows[feature]).for_each(|(sum, weight)| *sum += weight);
        });
        units
    }

    /// That goats who are to move, and move at random, will win.
    #[inline]
    pub fn chance(&self, rules: &Hunt, state: &State) -> f32 {
        let mut sides = [0.0; 2];
        for pair in self.units(rules, state).as_chunks::<2>().0 {
            sides = [0, 1].map(|side| sides[side] + pair[side].max(0.0));
        }
        1.0 / (1.0 + (-BIAS - sides[0] * UNIT_WEIGHTS[0] - sides[1] * UNIT_WEIGHTS[1]).exp())
    }
}
