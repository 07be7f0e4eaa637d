//! Taabla's board: a plank of jackwood, with a carved border and a socket in each square.

use kurbo::{BezPath, Ellipse, Line, Point, Vec2};
use thinnai_core::engines::race::Square;

use super::{along, dots, edges, is_detailed, lotus, together};
use crate::Drawing;
use crate::boards::race::course::Plan;
use crate::boards::race::grid::Grid;
use crate::drawing::{BLACK, WHITE, faded, linear, polygon};
use crate::theme::{BRASS, scatter, seat_colour};

pub fn board(plan: &Plan, grid: &Grid) -> Drawing {
    let (pitch, rect) = (grid.pitch(), grid.outer.inset(-0.04 * grid.pitch()));
    let plank = rect.to_rounded_rect(0.4 * pitch);
    let mut board = Drawing::still();
    board.shadow(plank + Vec2::new(0.0, 0.12 * pitch), 0.15 * pitch, 0.45);
    board.fill(plank + Vec2::new(0.0, 0.08 * pitch), 0xFF2E_140A);
    board.fill(plank, linear(rect.origin(), (rect.x0, rect.y1), &[(0.0, 0xFF6E_361A), (1.0, 0xFF52_2412)]));
    let heartwood = [(0.0, 0xFFB4_7A3C), (0.5, 0xFFA3_6830), (1.0, 0xFF8E_5626)];
    board.fill(grid.rect, linear(rect.origin(), (rect.x1, rect.y1), &heartwood));
    if is_detailed(grid) {
        let mut grain = BezPath::new();
        for line in 0..36 {
            let y = grid.rect.y0 + grid.rect.height() * (0.04 + 0.92 * scatter(line, 1));
            let sway = |salt| y + grid.rect.height() * 0.1 * (scatter(line, salt) - 0.5);
            let x = |share: f64| grid.rect.x0 + share * grid.rect.width();
            grain.move_to((x(0.0), y));
            grain.curve_to((x(0.3), sway(2)), (x(0.7), sway(3)), (x(1.0), y));
        }
        board.stroke(grain, 0.025 * pitch, faded(0xFF5A_2E10, 0.2));
    }
    for seat in plan.seats() {
        let home = plan.path(seat)[..grid.columns.into()].iter().map(|&square| grid.cell(square));
        board.fill(together(home), faded(seat_colour(seat), 0.3));
    }

    let rows = (0..=grid.rows).map(|row| Line::new(grid.corner(row, 0), grid.corner(row, grid.columns)));
    let columns = (0..=grid.columns).map(|at| Line::new(grid.corner(0, at), grid.corner(grid.rows, at)));
    let grooves: Vec<Line> = rows.chain(columns).collect();
    let lit = grooves.iter().map(|&groove| groove + Vec2::new(0.035, 0.035) * pitch);
    board.stroke(together(lit), 0.04 * pitch, faded(WHITE, 0.22));
    board.stroke(together(grooves), 0.05 * pitch, 0xFF45_200C);
    let squares = (0..grid.rows).flat_map(|row| (0..grid.columns).map(move |at| Square::new(row, at)));
    let socket = |square| Ellipse::new(grid.centre(square), (0.09 * pitch, 0.09 * pitch), 0.0);
    board.fill(together(squares.map(socket)), faded(BLACK, 0.35));

    let depth = grid.rect.y0 - rect.y0;
    let [top, _, bottom, _] = edges(grid.rect.inflate(0.0, depth / 2.0));
    let span = grid.rect.width() / f64::from(grid.columns);
    let motifs: Vec<Point> = [top, bottom].into_iter().flat_map(|edge| along(edge, span)).collect();
    if is_detailed(grid) {
        let flowers = together(motifs.iter().map(|&at| lotus(at, (0.33 * depth).min(0.32 * span), 6, 0.0)));
        board.fill(flowers, 0xFFC9_9550);
        let between = motifs.iter().map(|&at| at + (span / 2.0, 0.0)).filter(|at| at.x < grid.rect.x1 - 1.0);
        let (wide, tall) = (0.07 * span, 0.2 * depth);
        let chip =
            |at: Point| polygon([at - (wide, 0.0), at - (0.0, tall), at + (wide, 0.0), at + (0.0, tall)]);
        board.fill(together(between.map(chip)), 0xFF2E_140A);
    }
    board.fill(dots(motifs, 0.07 * depth), BRASS).stroke(plank, 0.03 * pitch, faded(BRASS, 0.5));
    board
}
