//! The parrot, the calf, a grandmother and a pointing hand. Each is drawn 100 tall about the origin.

use kurbo::{Affine, Circle, Ellipse, Point, Shape};
use thinnai_table::Drawing;
use thinnai_table::drawing::{Colour, Paint, WHITE, faded, linear, path, radial};
use thinnai_table::theme::{BRASS, INK};

use super::KUMKUM;

const SKIN: Colour = 0xFFD2_9460;
const CREASE: Colour = 0xFF6B_3A1C;
const BLUSH: Colour = 0x88FF_7E8A;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Watching,
    Glad,
    Asleep,
}

fn outlined(drawing: &mut Drawing, shape: impl Shape, edge: Colour, paint: impl Into<Paint>) {
    drawing.stroke(&shape, 3.4, edge).fill(&shape, paint);
}

fn eye(face: &mut Drawing, (x, y): (f64, f64), radius: f64) {
    face.fill(Circle::new((x, y), radius), INK);
    face.fill(Circle::new((x + 0.3 * radius, y - 0.35 * radius), 0.36 * radius), WHITE);
}

/// A rose-ringed parakeet, facing right.
pub fn parrot(height: f64, mood: Mood) -> Drawing {
    const EDGE: Colour = 0xFF17_4D22;
    let mut bird = Drawing::new();
    let tail =
        path("M-12 30C-26 42 -40 48 -53 48C-48 42 -45 39 -42 35C-46 35 -49 35 -52 33C-40 27 -32 18 -24 8Z");
    outlined(
        &mut bird,
        tail,
        EDGE,
        linear((-20.0, 20.0), (-52.0, 46.0), &[(0.0, 0xFF3F_AE52), (1.0, 0xFF1F_A5B5)]),
    );
    bird.stroke(path("M-4 38V47M-9 48H1M10 38V47M5 48H16"), 3.6, 0xFFD9_7B2B);
    outlined(
        &mut bird,
        path("M-2 -42Q-12 -50 -8 -53Q0 -52 3 -46Q3 -54 9 -54Q12 -48 9 -42Z"),
        EDGE,
        0xFF7E_D348,
    );

    let mut plump = Ellipse::new((0.0, 14.0), (27.0, 28.0), 0.0).into_path(0.05);
    plump.extend(Circle::new((5.0, -20.0), 26.0).path_elements(0.05));
    outlined(&mut bird, plump, EDGE, radial((6.0, -26.0), 70.0, &[(0.0, 0xFF9B_E457), (1.0, 0xFF3D_AA47)]));
    bird.fill(Ellipse::new((9.0, 22.0), (14.0, 17.0), 0.2), 0xCCE2_F58C);
    bird.stroke(path("M-18 -6Q2 11 22 1"), 4.4, 0xFFF2_6D8F);

    let wing = path("M0 0C14 -2 19 14 9 25C3 31 -7 33 -15 31C-13 20 -12 3 0 0Z");
    let raised =
        Affine::translate((-15.0, 6.0)) * Affine::rotate(if mood == Mood::Glad { 1.75 } else { 0.0 });
    outlined(&mut bird, raised * wing, EDGE, 0xFF2F_9A48);
    bird.stroke(raised * path("M4 12Q2 21 -5 26M-3 10Q-4 17 -8 21"), 1.6, faded(EDGE, 0.6));

    let jaw = if mood == Mood::Glad { "M25 -14Q28 -9 35 -3Q25 0 22 -9Z" } else { "M24 -16H35Q33 -7 24 -9Z" };
    outlined(&mut bird, path(jaw), 0xFF7A_160E, 0xFFB8_2F22);
    outlined(
        &mut bird,
        path("M26 -30C40 -33 48 -20 41 -8C38 -14 32 -16 24 -16Q22 -24 26 -30Z"),
        0xFF7A_160E,
        0xFFF0_452F,
    );
    bird.fill(Ellipse::new((5.0, -11.0), (6.0, 4.0), 0.0), BLUSH);
    match mood {
        Mood::Watching => {
            bird.fill(Circle::new((10.0, -25.0), 9.0), WHITE);
            eye(&mut bird, (11.5, -25.0), 6.0);
        }
        Mood::Glad => drop(bird.stroke(path("M3 -22Q10 -33 17 -22"), 3.4, INK)),
        Mood::Asleep => drop(bird.stroke(path("M3 -25Q10 -17 17 -25"), 3.0, INK)),
    }
    bird.scaled(height / 104.0)
}

/// A calf's face, with painted horns and a bell: "pasu" means cow.
pub fn calf(height: f64) -> Drawing {
    let mut calf = Drawing::new();
    for (side, paint) in [(1.0, 0xFF2F_8FD0), (-1.0, 0xFFE8_502F)] {
        let flip = Affine::scale_non_uniform(side, 1.0);
        outlined(&mut calf, flip * path("M10 -31Q20 -36 20 -49Q31 -38 22 -24Z"), CREASE, paint);
        outlined(&mut calf, flip * path("M24 -20Q42 -28 52 -14Q40 -1 25 -8Z"), CREASE, 0xFFF3_E2C8);
        calf.fill(flip * path("M30 -16Q40 -20 46 -14Q39 -8 30 -11Z"), 0xFFF5_A9A4);
    }
    calf.stroke(path("M-22 26Q0 46 22 26"), 6.0, KUMKUM);
    outlined(&mut calf, path("M-7 49Q-7 37 0 37Q7 37 7 49Z"), CREASE, 0xFFFF_CF4A);
    let head =
        path("M0 -34C22 -34 30 -20 29 -4C28 10 24 30 0 30C-24 30 -28 10 -29 -4C-30 -20 -22 -34 0 -34Z");
    outlined(&mut calf, head, CREASE, radial((0.0, -10.0), 44.0, &[(0.4, WHITE), (1.0, 0xFFF0_DDBE)]));
    outlined(&mut calf, Ellipse::new((0.0, 18.0), (20.0, 13.5), 0.0), CREASE, 0xFFF9_BDB4);
    for x in [-1.0, 1.0] {
        eye(&mut calf, (13.0 * x, -7.0), 5.4);
        calf.fill(Ellipse::new((7.0 * x, 14.0), (2.0, 2.8), 0.0), CREASE);
    }
    calf.stroke(path("M-7 22Q0 27 7 22"), 2.0, CREASE);
    calf.fill(Circle::new((0.0, -21.0), 5.0), 0xFFFF_C42E).fill(Circle::new((0.0, -21.0), 2.8), KUMKUM);
    calf.scaled(height / 100.0)
}

pub fn grandmother(height: f64) -> Drawing {
    const HAIR: Colour = 0xFFE4_E1DE;
    let mut paati = Drawing::new();
    outlined(&mut paati, path("M-38 50Q-36 20 0 18Q36 20 38 50Z"), CREASE, 0xFF9C_2A5A);
    paati.stroke(path("M20 25Q8 42 -14 48"), 5.0, BRASS);
    outlined(&mut paati, Circle::new((0.0, -39.0), 11.0), 0xFF77_716C, HAIR);
    outlined(&mut paati, Ellipse::new((0.0, -11.0), (29.0, 27.0), 0.0), 0xFF77_716C, HAIR);
    outlined(
        &mut paati,
        path("M0 -29Q8 -17 24 -13C27 10 14 24 0 24C-14 24 -27 10 -24 -13Q-8 -17 0 -29Z"),
        CREASE,
        SKIN,
    );
    for x in [-1.0, 1.0] {
        paati.fill(Circle::new((26.0 * x, 6.0), 3.6), 0xFFFF_CF4A);
        paati.fill(Ellipse::new((14.0 * x, 9.0), (5.0, 3.2), 0.0), BLUSH);
        let lens = Circle::new((10.5 * x, -3.0), 8.0);
        paati.fill(lens, 0x55FF_FFFF).stroke(lens, 1.7, INK);
        eye(&mut paati, (10.5 * x, -3.0), 3.0);
    }
    paati.stroke(path("M-2.5 -4H2.5M-8 12Q0 20 8 12"), 2.0, INK).fill(Circle::new((0.0, -16.0), 2.8), KUMKUM);
    paati.scaled(height / 100.0)
}

/// With the tip of its finger on the origin, pointing up.
pub fn pointing_hand(height: f64) -> Drawing {
    let outline = path(
        "M-8 8A8 8 0 0 1 8 8V33Q16 27 22 36Q30 32 35 41Q45 39 46 51C47 66 43 76 37 84V96H1V85C-9 78 -18 66 -25 56Q-27 44 -16 48L-8 56Z",
    );
    let mut hand = Drawing::new();
    hand.fill(Affine::translate((3.0, 6.0)) * &outline, 0x4400_0000).stroke(&outline, 8.0, WHITE);
    outlined(
        &mut hand,
        &outline,
        CREASE,
        linear(Point::ZERO, (30.0, 90.0), &[(0.0, 0xFFE5_AC78), (1.0, SKIN)]),
    );
    hand.stroke(path("M8 33V46M22 36V48M35 41V51"), 1.8, CREASE);
    hand.fill(Ellipse::new((0.0, 9.0), (4.2, 5.2), 0.0), 0xFFF8_D9C0);
    for (y, colour) in [(86.0, 0xFF2E_8B57), (91.0, 0xFFFF_CF4A), (96.0, KUMKUM)] {
        hand.stroke(Affine::translate((0.0, y)) * path("M-1 0Q19 5 39 0"), 5.4, colour);
    }
    hand.scaled(height / 100.0)
}

pub fn child(height: f64) -> Drawing {
    let mut child = Drawing::new();
    outlined(&mut child, path("M-30 50Q-28 24 0 22Q28 24 30 50Z"), CREASE, 0xFFFF_C42E);
    outlined(&mut child, Ellipse::new((0.0, -12.0), (33.0, 32.0), 0.0), 0xFF8A_6A55, INK);
    outlined(
        &mut child,
        path("M-28 -10Q-12 -12 -4 -26Q10 -12 28 -12C32 14 16 28 0 28C-16 28 -32 14 -28 -10Z"),
        CREASE,
        SKIN,
    );
    for x in [-1.0, 1.0] {
        eye(&mut child, (12.0 * x, 0.0), 4.8);
        child.fill(Ellipse::new((18.0 * x, 11.0), (5.5, 3.6), 0.0), BLUSH);
    }
    child.fill(path("M-8 13H8Q0 26 -8 13Z"), 0xFF7A_160E);
    child.scaled(height / 100.0)
}
