//! The champion's moment: their picture in a garland, and a card to send.

use std::f64::consts::TAU;

use kurbo::{Affine, Circle, Point, Size, Vec2};
use thinnai_core::{Player, RuleSet, Seat};
use thinnai_table::theme::{GLOW, INK, IVORY, VERMILION, seat_token};
use thinnai_table::{Drawing, illustrate};

use super::CUP;
use crate::people::{self, People};
use crate::prelude::*;
use crate::{names, pictures, saved_games};

const SIDE: f64 = 200.0;
const MARIGOLDS: u32 = 18;
const PETALS: u32 = 9;
const ORANGE: u32 = 0xFFFF_9A1F;

pub fn show<S: Screen>(page: &Page<S>, rules: &RuleSet, champion: Player) {
    let portrait = page.state.read::<People>().of(&champion).map(|own| own.picture.clone());
    let face = portrait.as_deref().map_or_else(|| seat_token(Seat(0), 0.6), people::portrait);
    let garlanded = page.picture(("champion", &portrait), || {
        illustrate(&page.state.look(), Size::new(SIDE, SIDE), |canvas| {
            canvas.paint("champion", Point::new(SIDE / 2.0, SIDE / 2.0), 0, || in_a_garland(&face));
        })
    });
    page.plate(garlanded, &champion.name, SIDE as f32);
    let line = say!(page.words, msg::TOURNAMENT_CHAMPION, name = champion.name);
    page.paragraph(Tone::Loud, &line);

    let about = [say!(page.words, msg::TOURNAMENT_TITLE), names::game(page.words, rules.game())].join(" · ");
    let board = pictures::begun(rules.clone());
    page.footer(page.main_button("share-picture", msg::SHELF_SHARE_PICTURE, icons::SHARE, move |_, cx| {
        saved_games::share_card(cx, &board, &[face], [line, about]);
    }));
}

fn marigold(colour: u32) -> Drawing {
    let mut flower = Drawing::new();
    for petal in 0..PETALS {
        let at = Vec2::from_angle(TAU * f64::from(petal) / f64::from(PETALS)) * 9.5;
        flower.fill(Circle::new(at.to_point(), 5.0), colour);
    }
    flower.fill(Circle::new(Point::ZERO, 9.0), colour).fill(Circle::new(Point::ZERO, 3.5), VERMILION);
    flower
}

/// With the cup for its pendant.
fn in_a_garland(face: &Drawing) -> Drawing {
    let mut drawing = Drawing::new();
    drawing.fill(Circle::new(Point::ZERO, 74.0), IVORY).place(face, Affine::scale(66.0));
    for flower in 0..MARIGOLDS {
        let at = Vec2::from_angle(TAU * f64::from(flower) / f64::from(MARIGOLDS)) * 78.0;
        drawing.place(&marigold(if flower % 2 == 0 { ORANGE } else { GLOW }), Affine::translate(at));
    }
    let pendant = Circle::new((0.0, 75.0), 23.0);
    drawing.fill(pendant, GLOW).stroke(pendant, 2.0, INK);
    drawing.place(&CUP.drawing(32.0, INK), Affine::translate(pendant.center.to_vec2()));
    drawing
}
