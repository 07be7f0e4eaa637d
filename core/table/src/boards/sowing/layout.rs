//! Where the pits and stores lie. Seat 0's row is the lower one.

use kurbo::{Point, Rect, Size, Vec2};
use thinnai_core::Seat;
use thinnai_core::engines::sowing::Pit;

/// In cells: the room for a store at each end, the board's depth, and a row's distance from the middle.
const END: f64 = 1.16;
const DEPTH: f64 = 3.3;
const ROW: f64 = 0.69;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub centre: Point,
    /// From one pit to the next.
    pub cell: f64,
    pub per_side: u8,
    /// All that the board was given, which its targets fill.
    pub room: Rect,
}

/// 1 for the near row and -1 for the far one.
pub fn side(seat: Seat) -> f64 {
    if seat.0 == 0 { 1.0 } else { -1.0 }
}

impl Layout {
    /// The largest board that fits.
    pub fn new(room: Rect, per_side: u8) -> Layout {
        let cell = (room.width() / (f64::from(per_side) + 2.0 * END + 0.08)).min(room.height() / DEPTH);
        Layout { centre: room.center(), cell: cell.max(1.0), per_side, room }
    }

    pub fn size(&self) -> Size {
        Size::new(f64::from(self.per_side) + 2.0 * END, DEPTH - 0.12) * self.cell
    }

    pub fn pit_radius(&self) -> f64 {
        0.43 * self.cell
    }

    /// The pit with this index in anticlockwise order.
    pub fn place(&self, index: usize) -> Point {
        let count = usize::from(self.per_side);
        let along = (index % count) as f64 - (count - 1) as f64 / 2.0;
        self.centre + Vec2::new(along, ROW) * self.cell * if index < count { 1.0 } else { -1.0 }
    }

    pub fn pit(&self, pit: Pit) -> Point {
        self.place(pit.index())
    }

    /// Between a pit and its owner.
    pub fn numeral(&self, pit: Pit) -> Point {
        self.pit(pit) + Vec2::new(0.0, side(pit.owner()) * 0.635 * self.cell)
    }

    /// At its owner's right hand.
    pub fn store(&self, seat: Seat) -> Rect {
        let offset = Vec2::new(f64::from(self.per_side) / 2.0 + 0.52, -0.2) * self.cell * side(seat);
        Rect::from_center_size(self.centre + offset, Size::new(0.86, 1.72) * self.cell)
    }

    pub fn store_numeral(&self, seat: Seat) -> Point {
        self.store(seat).center() + Vec2::new(-0.03, 1.14) * self.cell * side(seat)
    }

    /// Targets tile each row without gaps, from the middle line out, and run a little past its ends.
    pub fn target(&self, pit: Pit) -> Rect {
        let (at, half) = (self.pit(pit), self.cell / 2.0);
        let reach = |end: bool| if end { 1.6 * half } else { half };
        let column = if pit.owner().0 == 0 { pit.number() } else { self.per_side + 1 - pit.number() };
        let edge = self.centre.y + side(pit.owner()) * (self.room.height() / 2.0).min(2.0 * self.cell);
        Rect::new(at.x - reach(column == 1), self.centre.y, at.x + reach(column == self.per_side), edge).abs()
    }

    /// The index of the pit that a dragging finger is over, however far past the board it has strayed.
    /// It stays in the row it came from until it is well across the middle.
    pub fn under_finger(&self, at: Point, from: usize) -> usize {
        let count = usize::from(self.per_side);
        let offset = (at - self.centre) / self.cell;
        let near = offset.y > if from < count { -0.2 } else { 0.2 };
        let along = if near { offset.x } else { -offset.x } + count as f64 / 2.0;
        (along.max(0.0) as usize).min(count - 1) + if near { 0 } else { count }
    }
}
