//! Where a board's squares lie.

use kurbo::{Point, Rect, Size, Vec2};
use thinnai_core::engines::race::{Side, Square};

use super::course::Plan;
use super::engines::Style;
use super::sheet::Sheet;

/// The depth of the step under a sheet where pawns wait, as a share of the sheet's width.
const DOORSTEP: f64 = 0.085;

/// As on a real cloth, a cross's squares are wider than they are long, so that two pawns fit side by side.
const LANE_WIDTH: f64 = 1.75;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The whole object, with its border.
    pub outer: Rect,
    /// The squares alone.
    pub rect: Rect,
    pub style: Style,
    pub rows: u8,
    pub columns: u8,
}

/// From the middle of the board to a side.
pub fn towards(side: Side) -> Vec2 {
    match side {
        Side::South => Vec2::new(0.0, 1.0),
        Side::East => Vec2::new(1.0, 0.0),
        Side::North => Vec2::new(0.0, -1.0),
        Side::West => Vec2::new(-1.0, 0.0),
    }
}

impl Grid {
    /// The largest board that fits in `room`.
    pub fn size_in(plan: &Plan, room: Size) -> Size {
        let (width, height) = (room.width.max(8.0), room.height.max(8.0));
        match plan.style {
            Style::Plank => Size::new(width.min(height * 2.7), height.min(width * 0.72)),
            Style::Sheet => {
                let tallness = Sheet::tallness(plan.rows - 1, plan.columns) + DOORSTEP;
                Size::new(1.0, tallness) * width.min(height / tallness)
            }
            _ => Size::new(width.min(height), width.min(height)),
        }
    }

    pub fn new(plan: &Plan, room: Rect) -> Grid {
        let outer = Rect::from_center_size(room.center(), Grid::size_in(plan, room.size()));
        let grid = Grid { outer, rect: outer, style: plan.style, rows: plan.rows, columns: plan.columns };
        let border = match plan.style {
            // The rules' bottom row holds only the start, which lies off the sheet.
            Style::Sheet => {
                let grid = Grid { rows: plan.rows - 1, ..grid };
                return Grid { rect: grid.sheet().field(), ..grid };
            }
            Style::Plank => Vec2::new(0.025 * outer.width(), 0.11 * outer.height()),
            Style::Velvet | Style::Indigo | Style::Cotton => Vec2::new(0.022, 0.022) * outer.width(),
            Style::Floor | Style::Slate | Style::Inlay => Vec2::new(0.042, 0.042) * outer.width(),
        };
        Grid { rect: outer.inflate(-border.x, -border.y), ..grid }
    }

    pub fn sheet(&self) -> Sheet {
        Sheet::within(Rect { y1: self.doorstep().y0, ..self.outer }, self.rows, self.columns)
    }

    /// Where pawns wait, under a sheet's first square.
    pub fn doorstep(&self) -> Rect {
        let Rect { x0, y1, .. } = self.outer;
        let width = self.outer.width();
        Rect::new(x0 + 0.02 * width, y1 - DOORSTEP * width, x0 + 0.38 * width, y1)
    }

    /// The squares along one arm of a cross.
    pub fn arm(&self) -> u8 {
        (self.rows - 3) / 2
    }

    /// How far across the board the line before a row or column is, from 0 to 1.
    fn line(&self, index: u8, count: u8) -> f64 {
        let index = f64::from(index);
        if self.style.is_cross() {
            let arm = f64::from(self.arm());
            let lanes = (index - arm).clamp(0.0, 3.0);
            (index - lanes + lanes * LANE_WIDTH) / (2.0 * arm + 3.0 * LANE_WIDTH)
        } else {
            index / f64::from(count)
        }
    }

    pub fn corner(&self, row: u8, column: u8) -> Point {
        let across = self.line(column, self.columns) * self.rect.width();
        self.rect.origin() + (across, self.line(row, self.rows) * self.rect.height())
    }

    /// Whether this is the large square in the middle of a cross.
    pub fn is_hub(&self, square: Square) -> bool {
        self.style.is_cross() && (square.row, square.column) == (self.rows / 2, self.columns / 2)
    }

    pub fn cell(&self, square: Square) -> Rect {
        if square.row == self.rows {
            return self.doorstep();
        }
        let (Square { row, column }, spread) = (square, u8::from(self.is_hub(square)));
        let far = self.corner(row + 1 + spread, column + 1 + spread);
        Rect::from_points(self.corner(row - spread, column - spread), far)
    }

    /// The part of a square that pawns stand in. A sheet's squares keep a corner for their numbers.
    pub fn standing_room(&self, square: Square) -> Rect {
        let cell = self.cell(square);
        if self.style == Style::Sheet && square.row < self.rows { Sheet::clear_of_number(cell) } else { cell }
    }

    /// The middle of the open ground between a side's arm of a cross and the next arm clockwise.
    pub fn quarter(&self, side: Side) -> Point {
        self.rect.center()
            + (towards(side) + towards(side).turn_90())
                * if self.style == Style::Cotton { 0.36 } else { 0.32 }
                * self.rect.width()
    }

    pub fn centre(&self, square: Square) -> Point {
        self.standing_room(square).center()
    }

    /// The shorter side of a square.
    pub fn pitch(&self) -> f64 {
        self.cell(Square::new(0, 0)).size().min_side()
    }

    /// Of a pawn that has a square to itself.
    pub fn pawn_radius(&self) -> f64 {
        let share = match self.style {
            Style::Velvet | Style::Indigo => 0.56,
            Style::Cotton => 0.52,
            Style::Sheet if self.columns > 6 => 0.42,
            Style::Sheet => 0.32,
            // A bird is taller than it is wide.
            Style::Plank => (0.35 * self.cell(Square::new(0, 0)).height() / self.pitch()).min(0.46),
            Style::Slate => 0.28,
            Style::Floor | Style::Inlay => 0.32,
        };
        share * self.pitch()
    }
}
