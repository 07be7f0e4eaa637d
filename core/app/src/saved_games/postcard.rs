//! A picture of a game for the family's chat: its board, over the winner's picture and the score.

use kurbo::{Affine, Circle, Point, Rect, Size};
use thinnai_core::{Session, Uuid};
use thinnai_table::theme::{GLOW, INK, IVORY, seat_token};
use thinnai_table::{Canvas, Drawing, Lettering, final_score, illustrate, picture};
use thinnai_view::{Face, Illustration};

use crate::people::{self, People};
use crate::prelude::*;
use crate::store::Summary;
use crate::{names, pictures};

const STRIP: f64 = 96.0;
const PORTRAIT: f64 = 34.0;

pub fn share_picture(cx: &mut Context, id: Uuid) {
    let Some(save) = cx.require_game(id) else { return };
    let (session, game) = (&save.session, &Summary::of(&save));
    let words = cx.words();
    let line = if game.finish.is_some() { names::winners(words, game) } else { names::sitters(words, game) };
    let about: Vec<_> =
        final_score(session, words).into_iter().chain([names::game(words, &game.game)]).collect();
    let faces = winners_faces(session, &cx.read());
    share_card(cx, session, &faces, [line, about.join(" · ")]);
}

/// Each face has a radius of 1. The first line is the larger.
pub fn share_card(cx: &mut Context, session: &Session, faces: &[Drawing], lines: [String; 2]) {
    let (look, rules) = (cx.look(), &session.set_up().rules);
    let size = pictures::natural_size(rules);
    let strip = illustrate(&look, Size::new(size.width, size.height + STRIP), |canvas| {
        let band = Rect::new(0.0, size.height, size.width, size.height + STRIP);
        draw_strip(canvas, band, faces, lines);
    });
    let illustration = overlaid(picture(session, &look, size), strip);
    cx.effect(Effect::SharePicture { name: rules.game().into(), illustration });
}

/// Each about a radius of 1. Level players have none.
fn winners_faces(session: &Session, family: &People) -> Vec<Drawing> {
    let winners = session.standing_result().map(|result| result.winners).filter(|seats| seats.len() <= 2);
    let face = |seat| {
        let person = session.credited(seat).and_then(|player| family.of(player));
        person.map_or_else(|| seat_token(seat, 0.6), |person| people::portrait(&person.picture))
    };
    winners.into_iter().flat_map(|seats| seats.iter()).map(face).collect()
}

fn draw_strip(canvas: &mut Canvas, band: Rect, faces: &[Drawing], [line, about]: [String; 2]) {
    let (mut ground, mut left) = (Drawing::new(), 14.0);
    ground.fill(band, INK).fill(Rect { y1: band.y0 + 3.0, ..band }, GLOW);
    for face in faces {
        let at = Point::new(left + PORTRAIT, band.center().y);
        ground.fill(Circle::new(at, PORTRAIT), IVORY).stroke(Circle::new(at, PORTRAIT), 3.0, GLOW);
        ground.place(face, Affine::translate(at.to_vec2()) * Affine::scale(PORTRAIT - 2.0));
        left += 2.0 * PORTRAIT + 6.0;
    }
    canvas.paint("band", Point::ZERO, i32::MAX - 1, || ground);
    let room = |down: f64, height: f64| {
        (Point::new((left + band.x1 - 14.0) / 2.0, band.y0 + down), Size::new(band.x1 - 14.0 - left, height))
    };
    canvas.write("line", line, room(34.0, 44.0), Lettering::bold(24.0, GLOW), i32::MAX);
    canvas.write("game", about, room(70.0, 28.0), Lettering::plain(18.0, IVORY), i32::MAX);
}

/// Both pictures in one, the size of the upper.
fn overlaid(lower: Illustration, mut upper: Illustration) -> Illustration {
    let free_art = lower.art.iter().map(|art| art.id + 1).max().unwrap_or(0);
    let free_sprite = lower.sprites.iter().map(|sprite| sprite.id + 1).max().unwrap_or(0);
    upper.art.iter_mut().for_each(|art| art.id += free_art);
    for sprite in &mut upper.sprites {
        sprite.id += free_sprite;
        if let Face::Drawn { art } = &mut sprite.face {
            *art += free_art;
        }
    }
    upper.art.extend(lower.art);
    upper.sprites.extend(lower.sprites);
    upper
}
