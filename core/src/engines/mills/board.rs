//! The three nested squares. Each is one byte of a set, outermost first, running anticlockwise from its
//! bottom left corner. So even bits are corners, and all slides and mills are found with a few shifts.

use std::sync::LazyLock;

use crate::engines::lattice::{Lattice, Point, Points};

pub(super) const ALL: Points = Points(0xFF_FFFF);
const CORNERS: u64 = 0x55_5555;
const MIDDLES: u64 = 0xAA_AAAA;

const POINTS: &str = "a1 d1 g1 g4 g7 d7 a7 a4  b2 d2 f2 f4 f6 d6 b6 b4  c3 d3 e3 e4 e5 d5 c5 c4";
const LINES: &str = "a1-d1-g1 b2-d2-f2 c3-d3-e3 a4-b4-c4 e4-f4-g4 c5-d5-e5 b6-d6-f6 a7-d7-g7
                     a1-a4-a7 b2-b4-b6 c3-c4-c5 d1-d2-d3 d5-d6-d7 e3-e4-e5 f2-f4-f6 g1-g4-g7";
const DIAGONALS: &str = "a1-b2-c3 g1-f2-e3 a7-b6-c5 g7-f6-e5";

static PLAIN: LazyLock<Lattice> = LazyLock::new(|| Lattice::lettered(POINTS, 7, LINES));
static WITH_DIAGONALS: LazyLock<Lattice> =
    LazyLock::new(|| Lattice::lettered(POINTS, 7, &format!("{LINES} {DIAGONALS}")));

/// The lines of a board. Both boards have the same points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Board {
    /// The points that are joined to the next square in or out.
    spokes: u64,
}

#[inline]
const fn anticlockwise(points: u64) -> u64 {
    (points << 1 & 0xFE_FEFE) | (points >> 7 & 0x01_0101)
}

#[inline]
const fn clockwise(points: u64) -> u64 {
    (points >> 1 & 0x7F_7F7F) | (points << 7 & 0x80_8080)
}

impl Board {
    pub const PLAIN: Board = Board { spokes: MIDDLES };
    pub const WITH_DIAGONALS: Board = Board { spokes: ALL.0 };

    pub fn lattice(self) -> &'static Lattice {
        if self.spokes == MIDDLES { &PLAIN } else { &WITH_DIAGONALS }
    }

    #[inline]
    pub const fn beside(self, Points(points): Points) -> Points {
        let on_spokes = points & self.spokes;
        Points((anticlockwise(points) | clockwise(points) | on_spokes << 8 | on_spokes >> 8) & ALL.0)
    }

    #[inline]
    pub const fn in_mills(self, Points(pieces): Points) -> Points {
        let sides = pieces & anticlockwise(pieces) & clockwise(pieces) & MIDDLES;
        let spokes = pieces & pieces >> 8 & pieces >> 16 & self.spokes;
        Points(sides | anticlockwise(sides) | clockwise(sides) | (spokes * 0x01_0101))
    }

    #[inline]
    pub const fn completing(self, Points(pieces): Points) -> Points {
        let (middles, corners, spokes) = (pieces & MIDDLES, pieces & CORNERS, pieces & self.spokes);
        let between_corners = anticlockwise(corners) & clockwise(corners);
        let past_middles =
            anticlockwise(middles & anticlockwise(corners)) | clockwise(middles & clockwise(corners));
        let on_spokes = (spokes << 8 | spokes >> 16) & (spokes << 16 | spokes >> 8);
        Points((between_corners | past_middles | on_spokes) & ALL.0 & !pieces)
    }

    /// The pieces that a mill may take: those outside every mill, or any if all are in mills.
    #[inline]
    pub const fn removable(self, pieces: Points) -> Points {
        let loose = pieces.0 & !self.in_mills(pieces).0;
        if loose == 0 { pieces } else { Points(loose) }
    }
}

/// Every slide of some pieces on the plain board, one bit each, so that slides can be counted and picked
/// without a list: 24 bits anticlockwise, 24 clockwise, and 16 along the spokes, odd ones inward and even
/// ones outward.
#[inline]
pub(super) fn slides(Points(pieces): Points, Points(empty): Points) -> u64 {
    let round = pieces & clockwise(empty) | (pieces & anticlockwise(empty)) << 24;
    let spokes = pieces & MIDDLES & empty >> 8 | (pieces & MIDDLES & empty << 8) >> 9;
    round | spokes << 48
}

/// The two ends of the slide that a bit of [`slides`] stands for.
#[inline]
pub(super) fn slide(bit: u8) -> (Point, Point) {
    static ENDS: [(Point, Point); 64] = {
        let mut ends = [(Point(0), Point(0)); 64];
        let mut bit = 0;
        while bit < 64 {
            let (from, to) = match bit {
                0..24 => (bit, anticlockwise(1 << bit).trailing_zeros()),
                24..48 => (bit - 24, clockwise(1 << (bit - 24)).trailing_zeros()),
                _ if bit % 2 == 1 => (bit - 48, bit - 40),
                _ => (bit - 39, bit - 47),
            };
            ends[bit as usize] = (Point(from as u8), Point(to as u8));
            bit += 1;
        }
        ends
    };
    ENDS[usize::from(bit % 64)]
}
