use super::Safe;
use crate::Seat;
use crate::engines::race::{Side, Square, Step};

/// South's path, each square as its row and column in hexadecimal digits.
#[rustfmt::skip]
const SEVEN: &[u8] = &[
    0x63, 0x64, 0x65, 0x66, 0x56, 0x46, 0x36, 0x26, 0x16, 0x06, 0x05, 0x04,
    0x03, 0x02, 0x01, 0x00, 0x10, 0x20, 0x30, 0x40, 0x50, 0x60, 0x61, 0x62,
    0x51, 0x41, 0x31, 0x21, 0x11, 0x12, 0x13, 0x14, 0x15, 0x25, 0x35, 0x45, 0x55, 0x54, 0x53, 0x52,
    0x42, 0x32, 0x22, 0x23, 0x24, 0x34, 0x44, 0x43,
    0x33,
];

#[rustfmt::skip]
const FIVE: &[u8] = &[
    0x42, 0x43, 0x44, 0x34, 0x24, 0x14, 0x04, 0x03, 0x02, 0x01, 0x00, 0x10, 0x20, 0x30, 0x40, 0x41,
    0x31, 0x21, 0x11, 0x12, 0x13, 0x23, 0x33, 0x32,
    0x22,
];

/// Dayakattai's has no step 0, so the centre stands in for it. Each line of the ring begins at an arm's tip.
#[rustfmt::skip]
const CROSS: &[u8] = &[
    0x77, 0x97, 0xA7, 0xB7, 0xC7, 0xD7,
    0xE7, 0xE8, 0xD8, 0xC8, 0xB8, 0xA8, 0x98, 0x99, 0x89, 0x8A, 0x8B, 0x8C, 0x8D, 0x8E,
    0x7E, 0x6E, 0x6D, 0x6C, 0x6B, 0x6A, 0x69, 0x59, 0x58, 0x48, 0x38, 0x28, 0x18, 0x08,
    0x07, 0x06, 0x16, 0x26, 0x36, 0x46, 0x56, 0x55, 0x65, 0x64, 0x63, 0x62, 0x61, 0x60,
    0x70, 0x80, 0x81, 0x82, 0x83, 0x84, 0x85, 0x95, 0x96, 0xA6, 0xB6, 0xC6, 0xD6, 0xE6,
    0xE7, 0xD7, 0xC7, 0xB7, 0xA7, 0x97,
    0x77,
];

/// Room for the longest path, rounded up so that a step can be masked instead of checked.
const STEPS: usize = 128;

/// Each seat's path: round a shared ring, and then inward to the centre.
#[derive(Clone, Debug)]
pub struct Board {
    /// Squares a side: 5, 7, or 15 for the cross.
    pub size: u8,
    /// By seat and step: sixteen times the row, plus the column.
    cells: [[u8; STEPS]; 4],
    /// One bit for each safe step. They are the same for every seat.
    safe: u128,
    entry: Step,
    first_inner: Step,
    centre: Step,
    lap: u8,
}

fn cell(square: Square) -> u8 {
    16 * square.row + square.column
}

fn square(cell: u8) -> Square {
    Square::new(cell / 16, cell % 16)
}

impl Board {
    pub(super) fn square_of(size: u8, sides: [Side; 4], safe: Safe) -> Board {
        let marked = [
            (Safe::Homes, Square::new(size - 1, size / 2)),
            (Safe::InnerCorners, Square::new(1, 1)),
            (Safe::AllCorners, Square::new(0, 0)),
        ];
        let marked = marked.into_iter().filter(|&(from, _)| from <= safe).map(|(_, square)| square);
        Board::new(size, if size == 7 { SEVEN } else { FIVE }, sides, marked, 4 * (size - 1))
    }

    pub(super) fn cross(sides: [Side; 4]) -> Board {
        let tip_and_corner = [CROSS[6], CROSS[13]].map(square);
        Board { entry: Step(1), first_inner: Step(62), ..Board::new(15, CROSS, sides, tip_and_corner, 56) }
    }

    /// Each `marked` square is safe on all four sides.
    fn new(
        size: u8,
        path: &[u8],
        sides: [Side; 4],
        marked: impl IntoIterator<Item = Square>,
        lap: u8,
    ) -> Board {
        let cells = sides.map(|side| {
            std::array::from_fn(|step| path.get(step).map_or(0, |&on| cell(square(on).turned_to(side, size))))
        });
        let marked = marked.into_iter().chain([Square::new(size / 2, size / 2)]);
        let marked: Vec<u8> =
            marked.flat_map(|square| Side::ALL.map(|side| cell(square.turned_to(side, size)))).collect();
        let safe = (0..path.len()).filter(|&step| marked.contains(&path[step])).map(|step| 1 << step).sum();
        Board {
            size,
            cells,
            safe,
            entry: Step(0),
            first_inner: Step(lap),
            centre: Step(path.len() as u8 - 1),
            lap,
        }
    }

    /// The step that a pawn comes in on.
    #[inline]
    pub fn entry(&self) -> Step {
        self.entry
    }

    /// The first step past the shared ring.
    #[inline]
    pub fn first_inner(&self) -> Step {
        self.first_inner
    }

    /// The number of squares in the shared ring.
    #[inline]
    pub fn lap(&self) -> u8 {
        self.lap
    }

    #[inline]
    pub fn centre(&self) -> Step {
        self.centre
    }

    /// Where a pawn that may not turn inward stands, after walking as far as `step`.
    #[inline]
    pub(super) fn circled(&self, step: Step) -> Step {
        match step.0.checked_sub(self.first_inner.0) {
            Some(past) => Step(self.first_inner.0 - self.lap + past % self.lap),
            None => step,
        }
    }

    /// A number that is the same for any two steps on one square.
    #[inline]
    pub(super) fn cell(&self, seat: Seat, step: Step) -> u8 {
        self.cells[seat.index() % 4][step.index() % STEPS]
    }

    pub(super) fn square(&self, seat: Seat, step: Step) -> Square {
        square(self.cell(seat, step))
    }

    pub(super) fn is_safe(&self, square: Square) -> bool {
        let mut safe = (0..=self.centre.0).map(Step).filter(|&step| self.is_safe_step(Seat(0), step));
        safe.any(|step| self.square(Seat(0), step) == square)
    }

    #[inline]
    pub fn is_safe_step(&self, _seat: Seat, step: Step) -> bool {
        self.safe >> (step.index() % STEPS) & 1 == 1
    }
}
