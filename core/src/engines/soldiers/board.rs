use std::sync::LazyLock;

use crate::Seat;
use crate::engines::lattice::{Lattice, Point, Points};

/// Points run row by row from South, so each army starts as one run of bits.
static LATTICE: LazyLock<Lattice> = LazyLock::new(|| {
    Lattice::lettered(
        "a1 c1 e1  b2 c2 d2  a3 b3 c3 d3 e3  a4 b4 c4 d4 e4  a5 b5 c5 d5 e5
         a6 b6 c6 d6 e6  a7 b7 c7 d7 e7  b8 c8 d8  a9 c9 e9",
        9,
        "a1-c1-e1 b2-c2-d2 a3-b3-c3-d3-e3 a4-b4-c4-d4-e4 a5-b5-c5-d5-e5 a6-b6-c6-d6-e6 a7-b7-c7-d7-e7
         b8-c8-d8 a9-c9-e9
         a3-a4-a5-a6-a7 b3-b4-b5-b6-b7 c1-c2-c3-c4-c5-c6-c7-c8-c9 d3-d4-d5-d6-d7 e3-e4-e5-e6-e7
         a3-b4-c5-d6-e7 e3-d4-c5-b6-a7 a1-b2-c3-d4-e5 e1-d2-c3-b4-a5 a9-b8-c7-d6-e5 e9-d8-c7-b6-a5",
    )
});

const POINTS: usize = 37;

/// The index of each row's first point, and one past the last row's last.
const ROW_STARTS: [u8; 10] = [0, 3, 6, 11, 16, 21, 26, 31, 34, 37];

pub(super) const ALL: Points = rows(0, 9);
pub(super) const CAMPS: [Points; 2] = [rows(0, 4), rows(5, 9)];

pub fn lattice() -> &'static Lattice {
    &LATTICE
}

/// The rows from `first` up to but not including `end`, counted from 0.
const fn rows(first: usize, end: usize) -> Points {
    Points((1 << ROW_STARTS[end]) - (1 << ROW_STARTS[first]))
}

/// The row that a seat heads for.
#[inline]
pub const fn far_row(seat: Seat) -> Points {
    if seat.0 == 0 { rows(8, 9) } else { rows(0, 1) }
}

/// The points in rows nearer a seat's own edge than `point` is.
#[inline]
pub fn behind(seat: Seat, point: Point) -> Points {
    const BEHIND: [[Points; 2]; POINTS] = {
        let mut behind = [[Points::NONE; 2]; POINTS];
        let (mut point, mut row) = (0, 0);
        while point < POINTS {
            row += (point == ROW_STARTS[row + 1] as usize) as usize;
            behind[point] = [rows(0, row), rows(row + 1, 9)];
            point += 1;
        }
        behind
    };
    BEHIND[point.index()][seat.index()]
}

/// A position as a number in base three, which fits where its 74 bits would not.
#[inline]
pub(super) fn key([south, north]: [Points; 2]) -> u64 {
    const TERNARY: [u16; 256] = {
        let mut digits = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            digits[byte] = 3 * digits[byte / 2] + (byte % 2) as u16;
            byte += 1;
        }
        digits
    };
    let digits = |points: Points, byte: u32| u64::from(TERNARY[usize::from((points.0 >> (8 * byte)) as u8)]);
    (0..5).map(|byte| (digits(south, byte) + 2 * digits(north, byte)) * 3u64.pow(8 * byte)).sum()
}
