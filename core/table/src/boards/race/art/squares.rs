//! The square boards: rice flour on a red-oxide floor, chalk on stone, and inlaid rosewood.

use kurbo::{BezPath, Circle, Line, Point, Rect, Vec2};
use thinnai_core::engines::race::Square;

use super::{along, diagonals, dots, dye, edges, is_detailed, lotus, together};
use crate::Drawing;
use crate::boards::race::course::Plan;
use crate::boards::race::engines::Style;
use crate::boards::race::grid::Grid;
use crate::drawing::{BLACK, Colour, WHITE, faded, linear, mixed, polygon, polyline, radial};
use crate::theme::{BRASS, GLOW, scatter};

const FLOUR: Colour = 0xFFFF_F8EA;

/// Polished by years of feet, and cloudy where the oxide was trowelled.
pub fn red_oxide(window: Rect, dark: bool) -> Drawing {
    let dimmed = |colour: Colour| if dark { mixed(colour, 0xFF12_0604, 0.55) } else { colour };
    let reach = window.size().max_side();
    let mut floor = Drawing::still();
    let polish = [(0.0, dimmed(0xFF8E_3322)), (0.6, dimmed(0xFF7A_2719)), (1.0, dimmed(0xFF57_190F))];
    floor.fill(window, radial(window.center() - (0.0, reach * 0.08), reach * 0.7, &polish));
    for cloud in 0..if reach > 300.0 { 16 } else { 3 } {
        let at = window.origin() + (scatter(cloud, 1) * window.width(), scatter(cloud, 2) * window.height());
        let radius = reach * (0.07 + 0.14 * scatter(cloud, 3));
        let tint = dimmed(if cloud % 2 == 0 { 0xFFB5_5636 } else { 0xFF45_120A });
        let patch = Rect::from_center_size(at, (2.0 * radius, 2.0 * radius)).intersect(window);
        floor.fill(patch, radial(at, radius, &[(0.0, faded(tint, 0.2)), (1.0, faded(tint, 0.0))]));
    }
    floor
}

pub fn board(plan: &Plan, grid: &Grid) -> Drawing {
    let mut board = Drawing::still();
    match plan.style {
        Style::Slate => slab(&mut board, grid),
        Style::Inlay => rosewood(&mut board, grid),
        _ => {}
    }
    let (pitch, middle) = (grid.pitch(), Square::new(grid.rows / 2, grid.columns / 2));
    // The rings differ a little in tone, which helps the eye round the spiral.
    for (ring, tone) in [(1, faded(BLACK, 0.16)), (2, faded(WHITE, 0.07))] {
        let far = grid.rows - ring;
        board.fill(Rect::from_points(grid.corner(ring, ring), grid.corner(far, far)), tone);
    }
    for &square in &plan.safe {
        board.fill(grid.cell(square), faded(FLOUR, 0.1));
    }
    for seat in plan.seats() {
        let (home, colour) = (grid.cell(plan.square(seat, plan.first)), dye(seat));
        let powder = [(0.0, mixed(colour, BLACK, 0.1)), (0.6, colour), (1.0, mixed(colour, WHITE, 0.15))];
        board.fill(home.inset(-0.02 * pitch), radial(home.center(), 0.7 * pitch, &powder));
    }

    let rows = (0..=grid.rows).map(|row| Line::new(grid.corner(row, 0), grid.corner(row, grid.columns)));
    let columns = (0..=grid.columns).map(|at| Line::new(grid.corner(0, at), grid.corner(grid.rows, at)));
    let crossed = plan.safe.iter().filter(|&&square| square != middle);
    let crosses = crossed.flat_map(|&square| diagonals(grid.cell(square)));
    let lines: Vec<Line> = rows.chain(columns).chain(crosses).collect();
    let width = (grid.rect.width() / 170.0).max(0.9);
    if plan.style == Style::Inlay {
        board.stroke(together(lines), width * 0.75, 0xFFF2_DFB4);
    } else {
        by_hand(&mut board, &lines, width, is_detailed(grid));
    }
    if plan.style == Style::Floor {
        kolam_border(&mut board, grid, width);
    }

    let centre = grid.centre(middle);
    board.fill(lotus(centre, 0.47 * pitch, 8, 0.5), 0xFFE8_8A2F);
    board.fill(lotus(centre, 0.45 * pitch, 8, 0.0), FLOUR);
    board.fill(lotus(centre, 0.27 * pitch, 8, 0.0), GLOW);
    board.fill(Circle::new(centre, 0.08 * pitch), 0xFFC2_2E1C);
    board
}

/// Lines that waver and shed a little dust, as when they are trickled from the fingers.
fn by_hand(board: &mut Drawing, lines: &[Line], width: f64, detailed: bool) {
    if !detailed {
        board.stroke(together(lines.iter().copied()), width, faded(FLOUR, 0.92));
        return;
    }
    let nudge = |first: usize, second: usize, reach: f64| {
        Vec2::new(scatter(first, 2 * second) - 0.5, scatter(first, 2 * second + 1) - 0.5) * reach * width
    };
    let wavering = |pass: usize| {
        together(lines.iter().enumerate().map(|(number, &line)| {
            let between = along(line, 7.0 * width).enumerate();
            let between = between.map(|(index, at)| at + nudge(number + 100 * pass, index, 0.6));
            polyline([line.p0].into_iter().chain(between).chain([line.p1]))
        }))
    };
    board.stroke(wavering(0), 2.2 * width, faded(FLOUR, 0.1));
    board.stroke(wavering(0), 0.9 * width, faded(FLOUR, 0.85));
    board.stroke(wavering(1), 0.55 * width, faded(FLOUR, 0.8));
    let dust = lines.iter().flat_map(|&line| along(line, 4.0 * width)).enumerate();
    let speck = |(index, at): (usize, Point)| {
        let at = at + nudge(index, 7, 3.6);
        Line::new(at, at + (0.1, 0.1))
    };
    board.stroke(together(dust.map(speck)), 0.4 * width, faded(FLOUR, 0.5));
}

/// Scallops with a dot in each, as round a doorstep's kolam.
fn kolam_border(board: &mut Drawing, grid: &Grid, width: f64) {
    let (depth, span) = (grid.rect.x0 - grid.outer.x0, grid.pitch() / 2.0);
    let (mut scallops, mut pips) = (BezPath::new(), Vec::new());
    for edge in edges(grid.rect) {
        let forward = (edge.p1 - edge.p0).normalize();
        let (half, out) = (forward * span / 2.0, Vec2::new(forward.y, -forward.x) * depth);
        for at in along(edge, span) {
            scallops.move_to(at - half);
            scallops.curve_to(at - half * 0.8 + out, at + half * 0.8 + out, at + half);
            pips.push(at + out * 0.36);
        }
    }
    board.stroke(scallops, 0.6 * width, faded(FLOUR, 0.85));
    if is_detailed(grid) {
        board.fill(dots(pips, 0.75 * width), GLOW);
    }
}

fn slab(board: &mut Drawing, grid: &Grid) {
    let (size, rect) = (grid.outer.width(), grid.outer.inset(-grid.outer.width() * 0.008));
    let stone = rect.to_rounded_rect(size * 0.018);
    board.shadow(stone + Vec2::new(0.0, size * 0.006), size * 0.01, 0.4);
    let cleft = [(0.0, 0xFF4A_5558), (0.5, 0xFF35_3F43), (1.0, 0xFF2A_3236)];
    board.fill(stone, linear(rect.origin(), (rect.x1, rect.y1), &cleft));
    for layer in 0..5 {
        let y = rect.y0 + rect.height() * (0.12 + 0.19 * layer as f64);
        let seam = along(Line::new((rect.x0, y), (rect.x1, y - size * 0.07)), size / 14.0).enumerate();
        let seam = polyline(seam.map(|(index, at)| at + (0.0, size * 0.035 * scatter(layer, index))));
        board.stroke(&seam, size * 0.04, faded(WHITE, 0.018)).stroke(&seam, size * 0.003, faded(BLACK, 0.14));
    }
    board.stroke(stone, size * 0.005, faded(WHITE, 0.2));
}

fn rosewood(board: &mut Drawing, grid: &Grid) {
    let (size, rect) = (grid.outer.width(), grid.outer.inset(-grid.outer.width() * 0.005));
    let frame = rect.to_rounded_rect(size * 0.015);
    board.shadow(frame + Vec2::new(0.0, size * 0.006), size * 0.01, 0.4).fill(frame, 0xFF38_170D);
    let sheen = [(0.0, 0xFF7C_3F22), (1.0, 0xFF5A_2816)];
    board.fill(grid.rect, linear(rect.origin(), (rect.x1, rect.y1), &sheen));
    let squares = (0..grid.rows).flat_map(|row| (0..grid.columns).map(move |at| Square::new(row, at)));
    let paler = squares.filter(|square| (square.row + square.column) % 2 == 0);
    board.fill(together(paler.map(|square| grid.cell(square))), faded(0xFFC9_8648, 0.2));
    if is_detailed(grid) {
        let grain = (0..60).map(|line| {
            let y = grid.rect.y0 + grid.rect.height() * scatter(line, 1);
            let x = grid.rect.x0 + grid.rect.width() * 0.6 * scatter(line, 2);
            Line::new((x, y), (x + grid.rect.width() * 0.4, y + size * 0.004))
        });
        board.stroke(together(grain), size * 0.002, faded(BLACK, 0.13));
    }
    let reach = size * 0.011;
    let border = edges(grid.rect.inset(size * 0.019)).into_iter().flat_map(|edge| along(edge, size / 28.0));
    let lozenge =
        |at: Point| polygon([at - (reach, 0.0), at - (0.0, reach), at + (reach, 0.0), at + (0.0, reach)]);
    board.fill(together(border.map(lozenge)), 0xFFF2_DFB4).stroke(frame, size * 0.003, faded(BRASS, 0.7));
}
