use std::sync::LazyLock;

use crate::engines::lattice::{Lattice, Point, Points};

/// The four hunting grounds, by their number of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    Ten,
    Nineteen,
    TwentyThree,
    /// Bagh Chal's square.
    TwentyFive,
}

static TEN: LazyLock<Lattice> = LazyLock::new(|| {
    numbered(&[(0, &[3]), (1, &[2, 3, 4]), (2, &[1, 3, 5]), (3, &[0, 3, 6])], "1-2-5-8 1-3-6-9 1-4-7-10")
});

static NINETEEN: LazyLock<Lattice> = LazyLock::new(|| {
    numbered(
        &[
            (0, &[6]),
            (2, &[0, 4, 6, 8, 12]),
            (3, &[0, 3, 6, 9, 12]),
            (4, &[0, 2, 6, 10, 12]),
            (5, &[1, 6, 11]),
        ],
        "1-3-8-13-17 1-4-9-14-18 1-5-10-15-19 2-7-12 6-11-16",
    )
});

static TWENTY_THREE: LazyLock<Lattice> = LazyLock::new(|| {
    numbered(
        &[
            (0, &[17]),
            (2, &[0, 11, 15, 19, 23, 34]),
            (3, &[0, 8, 14, 20, 26, 34]),
            (4, &[0, 5, 13, 21, 29, 34]),
            (5, &[2, 12, 22, 32]),
        ],
        "1-3-9-15-20 1-4-10-16-21 1-5-11-17-22 1-6-12-18-23 2-8-14 7-13-19",
    )
});

static TWENTY_FIVE: LazyLock<Lattice> = LazyLock::new(|| {
    numbered(
        &[0, 1, 2, 3, 4].map(|y| (y, &[0, 1, 2, 3, 4][..])),
        "1-6-11-16-21 2-7-12-17-22 3-8-13-18-23 4-9-14-19-24 5-10-15-20-25 \
         1-7-13-19-25 5-9-13-17-21 3-7-11 3-9-15 11-17-23 15-19-23",
    )
});

/// Numbers points from 1, row by row. A row is its `y` and each point's `x`, and is a line too.
fn numbered(rows: &[(u8, &[u8])], other_lines: &str) -> Lattice {
    let mut points = Vec::new();
    let mut lines = Vec::new();
    for &(y, xs) in rows {
        let names: Vec<String> = (1..=xs.len()).map(|place| (points.len() + place).to_string()).collect();
        if names.len() > 1 {
            lines.push(names.join("-"));
        }
        points.extend(names.into_iter().zip(xs.iter().map(|&x| (x, y))));
    }
    lines.extend(other_lines.split(' ').map(String::from));
    Lattice::new(points, lines)
}

impl Board {
    pub fn lattice(self) -> &'static Lattice {
        match self {
            Board::Ten => &TEN,
            Board::Nineteen => &NINETEEN,
            Board::TwentyThree => &TWENTY_THREE,
            Board::TwentyFive => &TWENTY_FIVE,
        }
    }

    /// Where the tigers start.
    pub fn lairs(self) -> Points {
        let numbers: &[u8] = match self {
            Board::Ten => &[1],
            Board::Nineteen => &[1, 3, 5],
            Board::TwentyThree => &[1, 4, 5],
            Board::TwentyFive => &[1, 5, 21, 25],
        };
        numbers.iter().map(|number| Point(number - 1)).collect()
    }

    /// The fewest goats that can corner the tigers, and the usual number.
    pub(super) fn herd(self) -> (u8, u8) {
        match self {
            Board::Ten => (4, 5),
            Board::Nineteen => (6, 12),
            Board::TwentyThree => (6, 15),
            Board::TwentyFive => (10, 20),
        }
    }
}
