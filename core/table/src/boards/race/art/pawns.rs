//! Lacquered pawns and painted birds, each about a radius of 1.

use kurbo::{Affine, Circle, Ellipse, Shape};
use thinnai_core::Seat;

use crate::Drawing;
use crate::boards::race::engines::{Posture, Style};
use crate::drawing::{BLACK, Paint, WHITE, faded, linear, mixed, path, radial};
use crate::theme::{self, BRASS, INK, IVORY, on_seat_colour, seat_colour, seat_shape};

const SHADE: u32 = 0x5510_0602;

pub fn piece(style: Style, seat: Seat, posture: Posture, bonded: bool) -> Drawing {
    match (style, posture) {
        (Style::Plank, _) => bird(seat, posture),
        (_, Posture::Lying) => lying(seat),
        // Small pawns need a heavier outline to stand out from pale cloth.
        (Style::Velvet | Style::Indigo | Style::Cotton | Style::Sheet, _) => {
            standing(seat, bonded, 0.26, 0.24)
        }
        _ => standing(seat, bonded, 0.18, 0.12),
    }
}

fn lacquer(seat: Seat) -> Paint {
    let colour = seat_colour(seat);
    let sheen = [(0.0, mixed(colour, WHITE, 0.4)), (0.55, colour), (1.0, mixed(colour, BLACK, 0.18))];
    radial((-0.35, -0.5), 1.5, &sheen)
}

/// Turned in tiers, with a knob to lift it by. One of a bonded pair wears a brass bangle.
fn standing(seat: Seat, bonded: bool, rim: f64, outline: f64) -> Drawing {
    let tier = |size: f64, y: f64| Affine::translate((0.0, y)) * Affine::scale(size) * seat_shape(seat);
    let flank = mixed(seat_colour(seat), BLACK, 0.42);
    let mut pawn = Drawing::new();
    pawn.fill(tier(1.14, 0.26), SHADE);
    if bonded {
        let bangle = Circle::new((0.0, 0.04), 1.14).into_path(0.002);
        pawn.stroke(&bangle, 0.36, INK).stroke(&bangle, 0.25, theme::brass(bangle.bounding_box()));
    }
    let base = |y: f64| tier(1.0 - rim / 2.0, y);
    pawn.stroke(base(0.13), rim + outline, INK).stroke(base(-0.04), rim + outline, INK);
    pawn.stroke(base(0.13), rim, mixed(IVORY, flank, 0.45));
    pawn.stroke(base(-0.04), rim, IVORY).fill(base(-0.04), lacquer(seat));
    pawn.fill(tier(0.58, 0.0), faded(flank, 0.8)).fill(tier(0.54, -0.12), lacquer(seat));
    pawn.stroke(tier(0.54, -0.12), 0.05, faded(on_seat_colour(seat), 0.55));
    let knob = [(0.0, WHITE), (0.5, 0xFFF7_DC94), (1.0, 0xFFB9_8228)];
    pawn.fill(Circle::new((0.0, -0.19), 0.2).into_path(0.002), radial((-0.06, -0.26), 0.28, &knob));
    pawn
}

/// On its side, as a homeward pawn is laid, with its seat's shape painted on it.
fn lying(seat: Seat) -> Drawing {
    let body = path("M-1 -.62Q-1.14 0 -1 .62C-.1 .7 .6 .42 .82 0C.6 -.42 -.1 -.7 -1 -.62Z");
    let colour = seat_colour(seat);
    let round = [(0.0, mixed(colour, WHITE, 0.45)), (0.45, colour), (1.0, mixed(colour, BLACK, 0.35))];
    let knob = Circle::new((0.95, 0.0), 0.22).into_path(0.002);
    let mut pawn = Drawing::new();
    pawn.fill(Affine::translate((0.05, 0.24)) * &body, SHADE);
    pawn.stroke(&knob, 0.12, INK).fill(&knob, 0xFFF0_CD78);
    pawn.stroke(&body, 0.26, INK).stroke(&body, 0.14, IVORY);
    pawn.fill(&body, linear((0.0, -0.62), (0.0, 0.62), &round));
    pawn.fill(Affine::translate((-0.3, 0.0)) * Affine::scale(0.34) * seat_shape(seat), on_seat_colour(seat));
    pawn
}

/// A plump red cock for the first seat, and a slim yellow parrot for the second, each on a peg.
fn bird(seat: Seat, posture: Posture) -> Drawing {
    let is_cock = seat.0 == 0;
    let colour = seat_colour(seat);
    let (body, wing, plume, beak, eye) = if is_cock {
        (
            "M.74 -.62C.72 -1.02 .16 -1.06 .1 -.6C.06 -.3 -.2 -.16 -.5 -.36L-.8 -.1C-.8 .4 -.4 .68 .06 .68C.66 .68 .92 .2 .76 -.24Z",
            "M.4 .02C.1 -.14 -.2 0 -.46 .06C-.26 .46 .36 .5 .4 .02Z",
            "M-.4 -.2C-.36 -.9 -.9 -1.06 -1.04 -.66C-.84 -.72 -.78 -.6 -.8 -.5C-1.06 -.46 -1.1 -.16 -1 .08L-.7 .1Z\
             M.2 -.84L.14 -1.2L.36 -1.06L.46 -1.3L.58 -1.06L.76 -1.14L.66 -.8Z",
            "M.72 -.74L1.02 -.6L.72 -.48Z",
            (0.5, -0.68),
        )
    } else {
        (
            "M-.7 -.74C-.66 -1.24 .02 -1.26 .1 -.74C.44 -.46 .56 .06 .46 .56C-.1 .72 -.66 .26 -.58 -.4Z",
            "M-.16 -.42C.26 -.5 .5 .06 .56 .56C.1 .44 -.26 .06 -.16 -.42Z",
            "M.44 .1L1.02 1.02L.74 .94L.66 1.08L.16 .5Z",
            "M-.64 -.94C-.98 -.94 -1.04 -.62 -.88 -.42C-.82 -.56 -.72 -.56 -.6 -.54Z",
            (-0.4, -0.82),
        )
    };
    let (plume_colour, beak_colour) =
        if is_cock { (0xFF6E_1410, 0xFFF5_C242) } else { (0xFF3F_8A4A, 0xFFD8_3A22) };
    let oval = |y: f64, wide: f64, tall: f64| Ellipse::new((0.0, y), (wide, tall), 0.0).into_path(0.002);
    let mut bird = Drawing::new();
    if posture == Posture::Locked {
        let arch = path("M-.98 1.2V-.5C-.98 -1.2 -.3 -1.3 0 -1.62C.3 -1.3 .98 -1.2 .98 -.5V1.2Z");
        bird.fill(&arch, faded(INK, 0.72)).stroke(&arch, 0.13, BRASS);
    }
    bird.fill(oval(1.08, 0.62, 0.2), SHADE);
    bird.stroke(path("M0 .5V.98"), 0.2, INK).stroke(path("M0 .5V.98"), 0.11, BRASS);
    bird.fill(oval(1.0, 0.42, 0.13), BRASS).stroke(oval(1.0, 0.42, 0.13), 0.05, INK);
    for (width, ink) in [(0.24, INK), (0.14, IVORY)] {
        for part in [plume, beak, body] {
            bird.stroke(path(part), width, ink);
        }
    }
    bird.fill(path(plume), plume_colour).fill(path(beak), beak_colour).fill(path(body), lacquer(seat));
    bird.fill(path(wing), mixed(colour, plume_colour, 0.75));
    bird.fill(Circle::new(eye, 0.13).into_path(0.002), IVORY);
    bird.fill(Circle::new(eye, 0.075).into_path(0.002), INK);
    if posture == Posture::Nesting {
        let nest = path("M-.92 .42Q0 .66 .92 .42C.9 1.4 -.9 1.4 -.92 .42Z");
        bird.fill(&nest, 0xFFD8_B26A).stroke(&nest, 0.07, 0xFF4A_2A10);
        let straw = "M-.8 .62Q-.1 .9 .5 .66M-.4 .78Q.3 .94 .78 .66M-.6 .88Q0 1.1 .5 .94";
        bird.stroke(path(straw), 0.06, 0xFF8A_5E26);
    }
    bird
}
