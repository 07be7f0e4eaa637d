//! A race board in plain lines, to be copied on paper or the floor.

use kurbo::{Affine, Circle, Point, Rect};
use thinnai_core::Seat;
use thinnai_core::engines::race::{Side, Square};
use thinnai_text::{Words, msg, say};

use super::art::{diagonals, marks, snakes, together};
use super::board::RaceBoard;
use super::dice::dice_name;
use super::engines::Style;
use super::grid::Grid;
use crate::drawing::{faded, polyline};
use crate::sketch::{GREEN_PEN, LINE, PEN, RED_PEN};
use crate::theme::layer;
use crate::{Canvas, Drawing};

impl RaceBoard {
    pub(super) fn draw_sketch(&self, canvas: &mut Canvas) {
        let grid = Grid::new(&self.plan, canvas.area);
        let mut sketch = Drawing::new();
        let on_board = self.plan.squares().into_iter().filter(|square| square.row < grid.rows);
        if grid.style.is_cross() {
            sketch.stroke(together(self.arms(&grid)), LINE, PEN);
        } else {
            let width = if grid.style == Style::Sheet { LINE / 2.0 } else { LINE };
            sketch.stroke(together(on_board.map(|square| grid.cell(square))), width, PEN);
        }
        let crosses = self.plan.safe.iter().flat_map(|&square| diagonals(grid.cell(square)));
        sketch.stroke(together(crosses), 0.7 * LINE, PEN);
        if grid.style == Style::Sheet {
            self.sketch_jumps(&mut sketch, &grid);
            grid.sheet().write_numbers(canvas, PEN);
        } else {
            let way: Vec<Point> =
                self.way_round(Seat(0), &grid).into_iter().map(|on| grid.centre(on)).collect();
            sketch.place(&marks::route(&way, grid.pawn_radius(), 2, RED_PEN), Affine::IDENTITY);
        }
        canvas.paint("sketch", Point::ZERO, layer::BOARD, || sketch);
    }

    /// Every square of a cross, in the lanes of absent seats too.
    fn arms(&self, grid: &Grid) -> Vec<Rect> {
        let turned = |square: Square| Side::ALL.map(|side| square.turned_to(side, grid.rows));
        self.plan.path(Seat(0)).iter().copied().flat_map(turned).map(|square| grid.cell(square)).collect()
    }

    fn sketch_jumps(&self, sketch: &mut Drawing, grid: &Grid) {
        let (sheet, pitch) = (grid.sheet(), grid.pitch());
        for &(from, to) in &self.plan.jumps {
            let (start, end) = (sheet.stand(from), sheet.stand(to));
            if to > from {
                sketch.stroke(together(snakes::poles_and_rungs(start, end, pitch)), 0.7 * LINE, GREEN_PEN);
            } else {
                sketch.stroke(polyline(sheet.way((from, to))), 1.3 * LINE, faded(RED_PEN, 0.6));
                sketch.fill(Circle::new(start, 0.17 * pitch), RED_PEN);
            }
        }
    }

    pub(super) fn steps_to_draw(&self, words: Words) -> String {
        let message = match self.plan.style {
            Style::Floor | Style::Slate | Style::Inlay => msg::DRAW_STEPS_RACE,
            Style::Velvet | Style::Indigo | Style::Cotton => msg::DRAW_STEPS_CROSS,
            Style::Plank => msg::DRAW_STEPS_BIRDS,
            Style::Sheet => msg::DRAW_STEPS_PARAMAPADAM,
        };
        let grid = Grid::new(&self.plan, Rect::ZERO);
        let (pawns, dice) = (self.count_of(Seat(0)), dice_name(self.plan.kit.looks(), words));
        say!(
            words,
            message,
            rows = grid.rows,
            columns = grid.columns,
            arm = grid.arm(),
            pawns = pawns,
            dice = dice
        )
    }
}
