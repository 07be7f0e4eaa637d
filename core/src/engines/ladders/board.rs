//! The two sheets. Their squares wind upward from the bottom left, above a row that holds only step 0.

use crate::engines::race::{Square, Step};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Board {
    rows: u8,
    columns: u8,
    /// The ladders, then the snakes.
    pub jumps: &'static [(Step, Step)],
}

macro_rules! jumps {
    ($($from:literal => $to:literal,)+) => { &[$((Step($from), Step($to))),+] };
}

pub(super) static LARGE: Board = Board {
    rows: 12,
    columns: 11,
    jumps: jumps! {
        16 => 28, 19 => 39, 30 => 50, 41 => 61, 52 => 72, 63 => 83, 65 => 105, 74 => 94, 79 => 117, 87 => 115,
        17 => 6, 26 => 3, 43 => 21, 47 => 25, 59 => 8, 75 => 10, 97 => 73, 106 => 1, 111 => 89, 113 => 90,
        119 => 95,
    },
};

pub(super) static SMALL: Board = Board {
    rows: 6,
    columns: 5,
    jumps: jumps! {
        3 => 11, 8 => 16, 15 => 24,
        13 => 5, 22 => 14, 28 => 19,
    },
};

impl Board {
    #[inline]
    pub fn last(&self) -> Step {
        Step(self.rows * self.columns)
    }

    pub fn grid(&self) -> (u8, u8) {
        (self.rows + 1, self.columns)
    }

    pub fn square(&self, step: Step) -> Square {
        let Some(index) = step.0.checked_sub(1) else { return Square::new(self.rows, 0) };
        let (up, along) = (index / self.columns, index % self.columns);
        Square::new(self.rows - 1 - up, if up % 2 == 0 { along } else { self.columns - 1 - along })
    }

    /// The other end of the ladder or snake that begins on a step.
    #[inline]
    pub fn jump_from(&self, step: Step) -> Option<Step> {
        self.jumps.iter().find(|&&(from, _)| from == step).map(|&(_, to)| to)
    }
}
