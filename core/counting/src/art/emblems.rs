//! A picture for each activity, made of what the child will meet there.

use std::f64::consts::TAU;

use kurbo::{Affine, Circle, Point, Rect, Size};
use thinnai_table::Drawing;
use thinnai_table::boards::sowing::{art as board, patterns};
use thinnai_table::drawing::{Colour, path};
use thinnai_table::theme::{self, INK, IVORY, ROSEWOOD};

use super::friends::{self, Mood};
use super::{KUMKUM, LEAF};
use crate::{Activity, Ladder, art};

/// A card's colour.
pub fn ground(index: usize) -> Colour {
    const TINTS: [Colour; 5] = [0xFFFF_D873, 0xFFFF_B9A8, 0xFFA9_DFD4, 0xFFD9_C2F0, 0xFFC8_E69A];
    TINTS[(index + index / 5 * 2) % 5]
}

fn at(x: f64, y: f64) -> Affine {
    Affine::translate((x, y))
}

fn holding(mut vessel: Drawing, count: usize, radius: f64) -> Drawing {
    for lie in (0..count).map(|index| patterns::in_pit(index, count)) {
        let place = Affine::translate(lie.offset * radius) * Affine::rotate(lie.degrees.to_radians());
        vessel.place(&board::cowrie(lie.length * radius * 1.08, 0), place);
    }
    vessel
}

pub fn pit(count: usize, radius: f64) -> Drawing {
    holding(art::bowl(radius), count, radius)
}

fn question(height: f64) -> Drawing {
    let mark = path("M-.24 -.24C-.24 -.56 .26 -.56 .26 -.24C.26 -.04 0 -.04 0 .16M0 .44V.45");
    let mut question = Drawing::new();
    question.stroke(&mark, 0.3, IVORY).stroke(&mark, 0.17, KUMKUM);
    question.scaled(height)
}

/// An arrow that hops this far to the right.
fn hop(width: f64) -> Drawing {
    let mut hop = Drawing::new();
    hop.stroke(path("M0 0Q.5 -.8 1 0M.7 -.08L1 0L1.03 -.32"), 0.075 / width, KUMKUM);
    hop.scaled(width)
}

fn row_of_pits(picture: &mut Drawing, counts: [usize; 3], y: f64) {
    for (x, count) in [-0.72, 0.0, 0.72].into_iter().zip(counts) {
        picture.place(&pit(count, 0.29), at(x, y));
    }
}

/// About a radius of 1. It has no numerals, since those depend on the language.
pub fn activity(activity: Activity) -> Drawing {
    let mut picture = Drawing::new();
    match activity {
        Activity::Fill => {
            picture.place(&pit(3, 0.44), at(-0.54, 0.36)).place(&pit(2, 0.44), at(0.54, 0.36));
            picture.place(&board::cowrie(0.44, 0), at(-0.2, -0.6) * Affine::rotate(0.5));
            picture.place(&hop(0.5), at(0.1, -0.66) * Affine::rotate(0.7));
        }
        Activity::Give => {
            picture.place(&friends::parrot(1.45, Mood::Watching), at(-0.36, -0.16));
            picture.place(&holding(art::leaf_plate(0.44), 4, 0.44), at(0.52, 0.44));
        }
        Activity::HowMany => {
            picture.place(&pit(5, 0.66), at(-0.22, 0.1)).place(&question(0.95), at(0.74, -0.36));
        }
        Activity::More => {
            picture.place(&pit(1, 0.36), at(-0.62, 0.42)).place(&pit(6, 0.54), at(0.4, -0.16));
        }
        Activity::Sow => {
            row_of_pits(&mut picture, [1, 1, 0], 0.58);
            picture.place(&holding(board::hand(0.36), 2, 0.36), at(0.0, -0.34));
        }
        Activity::Predict => {
            row_of_pits(&mut picture, [2, 0, 0], 0.56);
            picture.place(&hop(0.56), at(-0.72, 0.1)).place(&hop(0.56), at(0.0, 0.1));
            picture.place(&question(0.7), at(0.72, -0.52));
        }
        Activity::CountOn => {
            picture.place(&covered(0.46), at(-0.56, 0.2)).place(&hop(0.6), at(-0.4, -0.42));
            picture.place(&pit(1, 0.24), at(0.26, 0.3)).place(&pit(1, 0.24), at(0.84, 0.3));
            picture.place(&hop(0.5), at(0.32, -0.1));
        }
        Activity::Pasu => {
            picture.place(&friends::calf(1.4), at(-0.28, -0.18)).place(&pit(4, 0.38), at(0.6, 0.48));
        }
        Activity::Relay => {
            let round = path("M-.42 -.62Q0 -.9 .42 -.62M-.42 -.62L-.32 -.86M-.42 -.62L-.16 -.58");
            picture.stroke(&round, 0.085, KUMKUM).stroke(Affine::scale(-1.0) * round, 0.085, KUMKUM);
            row_of_pits(&mut picture, [2, 0, 3], 0.0);
        }
        Activity::Game => {
            let slab = Rect::new(-1.04, -0.02, 1.04, 0.92).to_rounded_rect(0.26);
            picture.place(&friends::parrot(0.95, Mood::Glad), at(-0.5, -0.44));
            picture.place(&friends::grandmother(0.95), at(0.5, -0.46));
            picture.stroke(slab, 0.05, INK).fill(slab, 0xFF7A_3820);
            for index in 0..10 {
                let centre = Point::new(0.39 * f64::from(index % 5 - 2), 0.25 + 0.4 * f64::from(index / 5));
                board::hollow(&mut picture, Rect::from_center_size(centre, (0.34, 0.34)));
                picture.place(&board::cowrie(0.2, 0), Affine::translate(centre.to_vec2()));
            }
        }
        Activity::Touch => {
            row_of_pits(&mut picture, [1, 1, 1], -0.4);
            picture.place(&friends::pointing_hand(1.15), at(0.05, -0.26) * Affine::rotate(-0.3));
        }
        Activity::Scattered => {
            picture.place(&art::banana_leaf(Size::new(220.0, 160.0)), Affine::scale(0.01));
            for (x, y) in
                [(-0.66, -0.3), (-0.1, -0.42), (0.6, -0.26), (-0.42, 0.36), (0.14, 0.16), (0.66, 0.4)]
            {
                picture.place(&board::cowrie(0.44, 0), at(x, y) * Affine::rotate(4.0 * x + y));
            }
        }
        Activity::Zero => {
            picture.place(&pit(0, 0.62), at(-0.34, 0.0)).place(&pit(2, 0.27), at(0.8, 0.42));
        }
        Activity::Fewer => {
            picture.place(&pit(6, 0.4), at(-0.6, 0.3)).place(&pit(1, 0.4), at(0.52, 0.3));
            picture.stroke(path("M.52 -.86V-.36M.32 -.56L.52 -.34L.72 -.56"), 0.11, KUMKUM);
        }
        Activity::Same => {
            picture
                .place(&holding(art::leaf_plate(0.4), 3, 0.4), at(-0.58, 0.3))
                .place(&pit(3, 0.4), at(0.58, 0.3));
            picture.stroke(path("M-.26 -.72H.26M-.26 -.44H.26"), 0.13, KUMKUM);
        }
        Activity::MakeFive => {
            picture.place(&rows(&[&[1, 1, 1, 0, 0]]), at(0.0, 0.5)).place(&board::hand(0.32), at(0.0, -0.42));
        }
        Activity::MakeTen => drop(picture.place(&rows(&[&[1, 1, 0, 0, 0], &[1; 5]]), at(0.0, 0.0))),
        Activity::HowManyMore => {
            picture
                .place(&rows(&[&[1, 1, 0, 0], &[1; 4]]), at(0.0, 0.22))
                .place(&question(0.8), at(0.52, -0.42));
        }
        Activity::HowManyLeft => {
            picture
                .place(&rows(&[&[1, 1, 1, 0]]), at(0.0, 0.6))
                .place(&board::cowrie(0.36, 0), at(0.5, -0.3));
            picture.place(&friends::parrot(1.15, Mood::Glad), at(-0.16, -0.36));
        }
        Activity::CountBack => {
            row_of_pits(&mut picture, [1, 2, 3], 0.42);
            for x in [0.0, 0.72] {
                picture.place(&hop(0.6), at(x, -0.1) * Affine::FLIP_X);
            }
        }
        Activity::Twos => in_groups(&mut picture, 2),
        Activity::Fives => in_groups(&mut picture, 5),
        Activity::Tens => in_groups(&mut picture, 10),
        Activity::Share => {
            row_of_pits(&mut picture, [2, 2, 2], 0.58);
            picture.stroke(path("M0 -.3V.1M-.2 -.36L-.66 .1M.2 -.36L.66 .1"), 0.08, KUMKUM);
            picture.place(&holding(art::leaf_plate(0.34), 6, 0.34), at(0.0, -0.56));
        }
        Activity::TensAndOnes => {
            picture
                .place(&art::bag_drawing(0.46), at(-0.66, 0.05))
                .place(&art::bag_drawing(0.46), at(0.14, 0.05));
            for y in [-0.5, 0.0, 0.5] {
                picture.place(&board::cowrie(0.42, 0), at(0.86, y));
            }
        }
        Activity::Captures => {
            row_of_pits(&mut picture, [1, 0, 5], 0.5);
            picture.place(&hop(1.3), at(-0.66, 0.1)).place(&art::marigold(0.26), at(0.8, -0.62));
        }
        Activity::Free => drop(picture.place(&rows(&[&[3, 0, 1, 5], &[2, 6, 0, 4]]), at(0.0, 0.0))),
        Activity::Snakes => {
            let ladder = path(
                "M-.95 .8L-.55 -.8M-.5 .85L-.1 -.75M-.87 .46L-.42 .51M-.76 .02L-.31 .07M-.65 -.42L-.2 -.37",
            );
            picture.stroke(&ladder, 0.15, INK).stroke(&ladder, 0.09, theme::BRASS);
            let snake = path("M.6 -.6C1.3 -.2 -.1 .1 .5 .45Q.9 .7 .3 .86");
            picture.stroke(&snake, 0.25, INK).stroke(&snake, 0.18, LEAF);
            let head = Circle::new((0.52, -0.64), 0.22);
            picture.stroke(head, 0.07, INK).fill(head, LEAF).fill(Circle::new((0.47, -0.7), 0.06), IVORY);
        }
    }
    picture
}

/// A little of several steps.
pub fn mix() -> Drawing {
    let mut picture = Drawing::new();
    picture.place(&sun(0.6), at(0.0, -0.36)).place(&pit(2, 0.32), at(-0.72, 0.5));
    picture.place(&pit(5, 0.32), at(0.0, 0.6)).place(&friends::calf(0.72), at(0.74, 0.5));
    picture
}

/// The sun for today's page, a sprout for the first ladder and a tree for the second.
pub fn page(ladder: Option<Ladder>) -> Drawing {
    let mut picture = Drawing::new();
    match ladder {
        None => return sun(1.0),
        Some(Ladder::First) => {
            picture.stroke(path("M0 .8V.05"), 0.14, LEAF).stroke(path("M-.6 .84H.6"), 0.16, ROSEWOOD);
            picture
                .fill(path("M0 .25Q-.8 .3 -.8 -.35Q0 -.4 0 .25M0 .1Q0 -.65 .8 -.6Q.8 .15 0 .1"), 0xFF4C_A655);
        }
        Some(Ladder::Second) => {
            picture.stroke(path("M0 1.1V0M-.6 1.14H.6"), 0.22, ROSEWOOD);
            for (x, y) in [(-0.48, -0.1), (0.48, -0.1), (0.0, -0.65)] {
                picture
                    .fill(Circle::new((x, y), 0.54), LEAF)
                    .fill(Circle::new((1.1 * x, y), 0.14), 0xFFFF_A81F);
            }
        }
    }
    picture
}

fn sun(radius: f64) -> Drawing {
    let mut sun = Drawing::new();
    for ray in 0..10 {
        sun.stroke(Affine::rotate(TAU * f64::from(ray) / 10.0) * path("M.7 0H.95"), 0.14, 0xFFF0_7F13);
    }
    let disc = Circle::new(Point::ZERO, 0.5);
    sun.stroke(disc, 0.1, 0xFFF0_7F13).fill(disc, 0xFFFF_D23F).scaled(radius)
}

fn covered(radius: f64) -> Drawing {
    let mut pit = art::bowl(radius);
    pit.place(&board::leaf(1.1 * radius), Affine::IDENTITY);
    pit
}

fn in_groups(picture: &mut Drawing, size: usize) {
    for (x, y) in [(-0.56, 0.42), (0.56, 0.42), (0.0, -0.46)] {
        picture.place(&pit(size, 0.42), at(x, y));
    }
}

/// A slab with rows of pits, across the whole picture.
fn rows(counts: &[&[usize]]) -> Drawing {
    let step = 2.1 / counts[0].len() as f64;
    let slab =
        Rect::from_center_size(Point::ZERO, (2.26, step * counts.len() as f64 + 0.16)).to_rounded_rect(0.22);
    let mut wood = Drawing::new();
    wood.stroke(slab, 0.05, INK).fill(slab, 0xFF7A_3820);
    for (row, seeds) in counts.iter().enumerate() {
        for (column, &count) in seeds.iter().enumerate() {
            let from_middle = |index: usize, of: usize| step * (index as f64 - (of - 1) as f64 / 2.0);
            let (radius, mut hollow) = (0.44 * step, Drawing::new());
            board::hollow(&mut hollow, Rect::from_center_size(Point::ZERO, (2.0 * radius, 2.0 * radius)));
            let seeds_radius = if count == 1 { 2.2 * radius } else { radius };
            wood.place(
                &holding(hollow, count, seeds_radius),
                at(from_middle(column, seeds.len()), from_middle(row, counts.len())),
            );
        }
    }
    wood
}
