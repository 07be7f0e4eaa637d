//! Paramapadam's printed sheet: numbered squares that wind upward from the bottom left.

use kurbo::{Affine, Line, Point, Rect, Size, Vec2};

use super::art::{along, dots, edges, lotus, snakes, together};
use crate::drawing::{Colour, faded, mixed};
use crate::theme::{GLOW, INK, IVORY, layer};
use crate::{Canvas, Drawing, Lettering};

/// The border's depth, as a share of the sheet's width.
const BORDER: f64 = 0.035;

/// Below this width a square has no room for its number.
const NUMBERED: f64 = 17.0;

const MADDER: Colour = 0xFF9E_2420;

/// Pale washes, on which the numbers, the snakes and every seat's pawn all show.
const WASHES: [Colour; 4] = [0xFFFF_F6DF, 0xFFFB_DFA0, 0xFFFF_F6DF, 0xFFD5_E8C8];

/// A ladder from its foot to its top, or a snake from its head to its tail, by the squares' numbers.
pub type Jump = (u8, u8);

#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    /// The squares, without the border.
    field: Rect,
    rows: u8,
    columns: u8,
}

impl Sheet {
    /// The largest sheet of true squares that fits in `room`, with its border.
    pub fn within(room: Rect, rows: u8, columns: u8) -> Sheet {
        let (down, across) = (f64::from(rows), f64::from(columns));
        let border = 2.0 * BORDER * across / (1.0 - 2.0 * BORDER);
        let side = (room.width() / (across + border)).min(room.height() / (down + border)).max(0.1);
        Sheet { field: Rect::from_center_size(room.center(), (across * side, down * side)), rows, columns }
    }

    /// A sheet's height over its width.
    pub(super) fn tallness(rows: u8, columns: u8) -> f64 {
        2.0 * BORDER + (1.0 - 2.0 * BORDER) * f64::from(rows) / f64::from(columns)
    }

    pub(super) fn field(&self) -> Rect {
        self.field
    }

    pub(super) fn clear_of_number(square: Rect) -> Rect {
        Rect { x0: square.x0 + 0.16 * square.width(), y0: square.y0 + 0.2 * square.height(), ..square }
    }

    /// The whole sheet, with its border.
    pub fn outer(&self) -> Rect {
        self.field.inset(self.field.width() * BORDER / (1.0 - 2.0 * BORDER))
    }

    /// The square with this number, from 1.
    pub fn square(&self, number: u8) -> Rect {
        let (row, along) = (number.saturating_sub(1) / self.columns, number.saturating_sub(1) % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        let Size { width, height } = self.square_size();
        let corner = (self.field.x0 + f64::from(column) * width, self.field.y1 - f64::from(row + 1) * height);
        Rect::from_origin_size(corner, (width, height))
    }

    /// Where a pawn stands on a square, clear of its number.
    pub fn stand(&self, number: u8) -> Point {
        Sheet::clear_of_number(self.square(number)).center()
    }

    /// The points that a pawn passes on its way up a ladder or down a snake, with both ends.
    pub fn way(&self, (from, to): Jump) -> Vec<Point> {
        let (start, end) = (self.stand(from), self.stand(to));
        if to > from { vec![start, end] } else { snakes::spine(start, end, self.girth()) }
    }

    /// Lays the sheet on [`layer::BOARD`], and writes its numbers over it.
    pub fn draw(&self, canvas: &mut Canvas, jumps: &[Jump]) {
        let (dark, field) =
            (canvas.look.dark, [self.field.x0, self.field.y0, self.field.x1].map(f64::to_bits));
        let art = canvas.art(("sheet", field, self.last(), jumps), || self.printed(jumps, dark));
        canvas.put("sheet", art, Point::ZERO, layer::BOARD).fixed();
        if self.is_numbered() {
            self.write_numbers(canvas, IVORY);
        }
    }

    fn last(&self) -> u8 {
        self.rows * self.columns
    }

    fn square_size(&self) -> Size {
        Size::new(self.field.width() / f64::from(self.columns), self.field.height() / f64::from(self.rows))
    }

    fn girth(&self) -> f64 {
        self.square_size().min_side()
    }

    fn is_numbered(&self) -> bool {
        self.girth() >= NUMBERED
    }

    /// The corner of a square that holds its number.
    fn label(&self, number: u8) -> Rect {
        let height = (0.25 * self.girth()).max(11.5).min(0.42 * self.girth());
        let digits = f64::from(number.ilog10() + 1);
        let corner = self.square(number).origin() + Vec2::new(0.03, 0.03) * self.girth();
        Rect::from_origin_size(corner, ((0.2 + 0.52 * digits) * height, height))
    }

    pub(super) fn write_numbers(&self, canvas: &mut Canvas, ink_of_last: Colour) {
        let words = canvas.look.words;
        for number in 1..=self.last() {
            let (room, ink) = (self.label(number), if number == self.last() { ink_of_last } else { INK });
            let (text, lettering) = (words.number(number), Lettering::bold(room.height(), ink));
            canvas.write(("square", number), text, (room.center(), room.size()), lettering, layer::BOARD + 1);
        }
    }

    fn printed(&self, jumps: &[Jump], dark: bool) -> Drawing {
        let dimmed = |colour: Colour| if dark { mixed(colour, 0xFF2A_1A10, 0.16) } else { colour };
        let (girth, detailed) = (self.girth(), self.is_numbered());
        let washed = |wash: u8| (1..self.last()).filter(move |number| number % 4 == wash);
        let mut sheet = Drawing::still();
        self.border(&mut sheet);
        for (wash, colour) in (0..).zip(WASHES) {
            sheet.fill(together(washed(wash).map(|number| self.square(number))), dimmed(colour));
        }
        let goal = self.square(self.last());
        sheet.fill(goal, MADDER);
        let at = Affine::translate(self.stand(self.last()).to_vec2());
        sheet.place(&snakes::lamp(), at * Affine::scale(0.4 * girth));
        let squares = (1..=self.last()).map(|number| self.square(number));
        sheet.stroke(together(squares), (0.018 * girth).max(0.5), faded(MADDER, 0.45));

        for &(foot, top) in jumps.iter().filter(|(from, to)| to > from) {
            sheet
                .place(&snakes::ladder(self.stand(foot), self.stand(top), girth, detailed), Affine::IDENTITY);
        }
        // The longest go underneath, so that they hide no other's head.
        let mut falls: Vec<Jump> = jumps.iter().copied().filter(|(from, to)| to < from).collect();
        falls.sort_by_key(|&(head, tail)| std::cmp::Reverse(head - tail));
        for (kind, (head, tail)) in falls.into_iter().enumerate() {
            let snake = snakes::snake(self.stand(head), self.stand(tail), girth, kind, detailed);
            sheet.place(&snake, Affine::IDENTITY);
        }
        if detailed {
            // A patch of the square's own colour keeps its number readable where a snake passes.
            for (wash, colour) in (0..).zip(WASHES) {
                let patches = washed(wash).map(|number| self.label(number).to_rounded_rect(0.12 * girth));
                sheet.fill(together(patches), faded(dimmed(colour), 0.72));
            }
        }
        sheet
    }

    /// A little mat for the pawns that have yet to start.
    pub(super) fn doorstep(room: Rect) -> Drawing {
        let depth = room.height();
        let mat = room.inset(-0.04 * depth).to_rounded_rect(0.4 * depth);
        let mut doorstep = Drawing::new();
        doorstep.shadow(mat, 0.06 * depth, 0.3).fill(mat, WASHES[1]).stroke(mat, 0.07 * depth, MADDER);
        let middle = Line::new((room.x0, room.center().y), (room.x1, room.center().y));
        let flowers = along(middle, room.width() / 4.0).map(|at| lotus(at, 0.34 * depth, 8, 0.0));
        doorstep.fill(together(flowers), faded(MADDER, 0.4));
        doorstep
    }

    fn border(&self, sheet: &mut Drawing) {
        let depth = self.field.x0 - self.outer().x0;
        let paper = self.outer().inset(-0.1 * depth).to_rounded_rect(0.4 * depth);
        sheet.shadow(paper + Vec2::new(0.0, 0.15 * depth), 0.25 * depth, 0.4).fill(paper, MADDER);
        let vine = edges(self.field.inset(0.48 * depth));
        let motifs: Vec<Point> = vine.into_iter().flat_map(|edge| along(edge, 0.8 * depth)).collect();
        if self.is_numbered() {
            let flowers = motifs.iter().step_by(2).map(|&at| lotus(at, 0.34 * depth, 6, 0.0));
            sheet.fill(together(flowers), IVORY);
        }
        sheet.fill(dots(motifs, 0.1 * depth), GLOW).stroke(self.field, 0.16 * depth, GLOW);
    }
}
