//! The embroidered cross, and the cloth that dice are thrown on.

use kurbo::{Affine, Circle, Line, Point, Rect, Vec2};
use thinnai_core::engines::race::{Side, Square, Step};

use super::{along, diagonals, dots, dye, edges, is_detailed, lotus, together};
use crate::Drawing;
use crate::boards::race::course::Plan;
use crate::boards::race::engines::Style;
use crate::boards::race::grid::{Grid, towards};
use crate::drawing::{BLACK, Colour, WHITE, faded, mixed, path, polygon, radial};
use crate::theme::{IVORY, seat_colour};

/// Gold thread.
const ZARI: Colour = 0xFFE6_B84E;

fn running_stitch(lines: impl IntoIterator<Item = Line>, length: f64) -> kurbo::BezPath {
    together(lines.into_iter().flat_map(|line| {
        let half = (line.p1 - line.p0).normalize() * length * 0.28;
        along(line, length).map(move |at| Line::new(at - half, at + half))
    }))
}

/// Dark green, so that shells and brass stand out. `thread` is the width of its stitches.
pub fn dice_cloth(rect: Rect, thread: f64) -> Drawing {
    let shape = rect.to_rounded_rect(8.0 * thread);
    let pile = [(0.0, 0xFF23_5540), (1.0, 0xFF14_3627)];
    let mut cloth = Drawing::still();
    cloth.shadow(shape + Vec2::new(0.0, 1.0), 2.5, 0.25);
    cloth.fill(shape, radial(rect.center(), rect.size().max_side() * 0.6, &pile));
    let hem = edges(rect.inset(-3.0 * thread)).map(|edge| {
        let trim = (edge.p1 - edge.p0).normalize() * 4.0 * thread;
        Line::new(edge.p0 + trim, edge.p1 - trim)
    });
    cloth.stroke(running_stitch(hem, 6.0 * thread), 0.9 * thread, faded(ZARI, 0.8));
    cloth
}

pub fn cross(plan: &Plan, grid: &Grid, dark: bool) -> Drawing {
    // The patches are pale, so that every seat's pawns stand out from them.
    let (ground, patches, yarn) = match plan.style {
        Style::Velvet => (0xFF3E_0A1E, [0xFFFB_E8E0, 0xFFEF_CCC4], 0xFF66_1634),
        Style::Cotton => (0xFF12_4A4C, [0xFFFC_F3DC, 0xFFF0_E0BA], 0xFF1F_6B68),
        _ => (0xFF17_1C42, [0xFFEC_F0FA, 0xFFD0_DAF0], 0xFF39_478C),
    };
    let is_cotton = plan.style == Style::Cotton;
    let dimmed = |colour: Colour| if dark { mixed(colour, 0xFF2A_1A10, 0.12) } else { colour };

    let (pitch, centre) = (grid.pitch(), grid.rect.center());
    let middle = Square::new(grid.rows / 2, grid.columns / 2);
    let (hub, hem) = (grid.cell(middle), 0.42 * pitch);
    let outline = |margin: f64| {
        let (near, far) = (hub.width() / 2.0 + margin, grid.rect.width() / 2.0 + margin);
        let arm = |side| {
            let (out, across) = (towards(side), towards(side).turn_90());
            let tip = [out * far + across * near, out * far - across * near];
            // Cotton has one more square, in each inner corner.
            let step = near + pitch;
            let corner =
                if is_cotton { vec![(near, step), (step, step), (step, near)] } else { vec![(near, near)] };
            corner.into_iter().map(move |(along, aside)| out * along + across * aside).chain(tip)
        };
        Side::ALL.into_iter().flat_map(arm).map(|offset| centre + offset).collect::<Vec<Point>>()
    };

    let mut cloth = Drawing::still();
    for side in Side::ALL {
        let (at, thread) = (grid.quarter(side), if dark { mixed(ZARI, ground, 0.4) } else { yarn });
        if is_cotton && plan.pawns_wait && plan.sides.contains(&side) {
            // A round mat, on which this side's pawns wait.
            let mat = Circle::new(at, 2.45 * pitch);
            cloth.shadow(mat, 0.1 * pitch, 0.3).fill(mat, ground).stroke(mat, 0.06 * pitch, ZARI);
            medallion(&mut cloth, at, 1.05 * pitch, (IVORY, grid));
        } else {
            medallion(&mut cloth, at, if is_cotton { 1.8 } else { 2.1 } * pitch, (thread, grid));
        }
    }
    let edge = polygon(outline(hem));
    cloth.shadow(Affine::translate((0.0, 0.1 * pitch)) * &edge, 0.22 * pitch, 0.4).fill(&edge, ground);
    cloth.stroke(&edge, 0.06 * pitch, if dark { ZARI } else { mixed(ground, BLACK, 0.3) });

    let lanes = middle.row - 1..=middle.row + 1;
    let all = (0..grid.rows).flat_map(|row| (0..grid.columns).map(move |column| Square::new(row, column)));
    let on_arms = all.filter(|square| lanes.contains(&square.row) != lanes.contains(&square.column));
    let patch = |square: Square| grid.cell(square).inset(-0.03 * pitch);
    cloth.fill(polygon(outline(0.03 * pitch)), if is_cotton { 0xFFA8_4A2C } else { yarn });
    cloth.fill(hub.inset(-0.03 * pitch), ground);
    for (parity, colour) in (0..).zip(patches) {
        let alike = on_arms.clone().filter(|square| (square.row + square.column) % 2 == parity);
        cloth.fill(together(alike.map(patch)), dimmed(colour));
    }
    for seat in plan.seats() {
        let lane = (1..grid.arm()).map(|step| patch(plan.square(seat, Step(step))));
        cloth.fill(together(lane), dimmed(mixed(dye(seat), IVORY, 0.5)));
    }
    let safe = || plan.safe.iter().filter(|&&square| square != middle).map(|&square| patch(square));
    cloth.fill(together(safe()), dimmed(if is_cotton { 0xFFB5_DCCB } else { 0xFFF3_D788 }));
    let crosses = safe().flat_map(|square| diagonals(square.inset(-0.1 * pitch)));
    cloth.stroke(together(crosses), 0.11 * pitch, yarn);

    for (seat, &side) in plan.seats().zip(&plan.sides) {
        let (out, across) =
            (towards(side) * hub.width() * 0.48, towards(side).turn_90() * hub.width() * 0.46);
        let wedge = polygon([centre + out + across, centre + out * 0.04, centre + out - across]);
        cloth.fill(wedge, dimmed(dye(seat)));
    }
    cloth.stroke(together(diagonals(hub.inset(-0.1 * pitch))), 0.07 * pitch, ZARI);
    cloth.fill(Circle::new(centre, 1.16 * pitch), ground);
    cloth.stroke(Circle::new(centre, 1.16 * pitch), 0.07 * pitch, ZARI);
    cloth.fill(lotus(centre, 1.05 * pitch, 8, 0.5), ZARI).fill(lotus(centre, 0.9 * pitch, 8, 0.0), IVORY);
    cloth.fill(Circle::new(centre, 0.2 * pitch), ZARI);
    if is_detailed(grid) {
        let seam = outline(hem * 0.5);
        let sides = (0..seam.len()).map(|index| Line::new(seam[index], seam[(index + 1) % seam.len()]));
        cloth.stroke(running_stitch(sides, 0.42 * pitch), 0.085 * pitch, ZARI);
    }
    // Cotton has its mats where the tassels would hang.
    if is_cotton {
        return cloth;
    }
    for seat in plan.seats() {
        let outward = towards(plan.sides[seat.index()]);
        tassels(&mut cloth, grid, outward, hub.width() / 2.0 + hem, seat_colour(seat));
    }
    cloth
}

/// A kolam between two arms.
fn medallion(cloth: &mut Drawing, at: Point, radius: f64, (thread, grid): (Colour, &Grid)) {
    if is_detailed(grid) {
        let bead =
            |index| at + Vec2::from_angle(std::f64::consts::TAU * f64::from(index) / 24.0) * radius * 1.12;
        cloth.fill(dots((0..24).map(bead), 0.035 * radius), faded(thread, 0.55));
    }
    cloth.stroke(lotus(at, radius, 8, 0.0), 0.03 * radius, faded(thread, 0.5));
    cloth.fill(lotus(at, 0.62 * radius, 8, 0.5), faded(thread, 0.3));
}

/// At both corners of a seat's arm, in its colour.
fn tassels(cloth: &mut Drawing, grid: &Grid, out: Vec2, half_width: f64, colour: Colour) {
    let mut tassel = Drawing::new();
    let skirt = path("M.3 -.12L1.25 -.36Q1.4 0 1.25 .36L.3 .12Z");
    tassel.fill(&skirt, colour).stroke(&skirt, 0.04, mixed(colour, BLACK, 0.4));
    tassel.stroke(path("M.5 -.06L1.24 -.14M.5 .06L1.24 .14"), 0.04, faded(WHITE, 0.45));
    tassel.fill(path("M0 0Q.2 -.36 .44 0Q.2 .36 0 0Z"), ZARI);
    for across in [out.turn_90(), -out.turn_90()] {
        let at =
            grid.rect.center() + out * (grid.rect.width() / 2.0 - 0.1 * grid.pitch()) + across * half_width;
        let place = Affine::translate(at.to_vec2()) * Affine::rotate(across.angle());
        cloth.place(&tassel, place * Affine::scale(grid.pitch()));
    }
}
