//! The moment of winning: the winner's picture and the score, under a shower of marigold petals.

use std::f64::consts::TAU;

use kurbo::{Affine, Circle, Point, Vec2};
use thinnai_core::{Ending, Family, Outcome, Session};
use thinnai_text::Words;

use crate::chrome::{self, Slot};
use crate::drawing::{faded, path};
use crate::theme::{self, GLOW, INK, IVORY, VERMILION, layer, scatter};
use crate::{Canvas, Drawing, Lettering, Motion, View};

/// The last move is seen before anything covers it.
const AFTER_MS: u64 = 800;

const PETALS: u32 = 48;

/// The two scores of a finished game, the larger first, where they can be compared.
#[doc(hidden)]
pub fn final_score(session: &Session, words: Words) -> Option<String> {
    let (outcome, info) = (session.next().outcome()?, session.set_up().rules.info());
    let scores = if outcome.reason.is_agreed() { session.live().standing() } else { session.live().score() };
    let [one, other] = scores[..] else { return None };
    // With a side blocked, the larger may be the loser's.
    let leads = outcome.winners.iter().all(|seat| scores[seat.index()] == one.max(other));
    let is_compared = leads
        && outcome.reason != Ending::Resigned
        && !info.sides_differ()
        && info.family() != Family::ThreeInARow;
    is_compared.then(|| format!("{} – {}", words.number(one.max(other)), words.number(one.min(other))))
}

pub(crate) fn draw(canvas: &mut Canvas, view: &View, outcome: Outcome) {
    let Some(winner) = outcome.winners.iter().next().filter(|_| outcome.winners.len() <= 2) else { return };
    let (unit, centre) = (canvas.look.unit(), canvas.area.center());
    let words = view.words(winner, canvas.look);
    let score = final_score(view.session, words);
    let card = Slot::new(centre, (270.0 * unit, if score.is_some() { 200.0 } else { 156.0 } * unit), 0.0);
    let row = |y: f64, height: f64| {
        Slot::new(card.at(0.0, y * unit - card.size.height / 2.0), (240.0 * unit, height * unit), 0.0)
    };

    let art = canvas.art(("cheer", outcome.winners.iter().collect::<Vec<_>>()), || {
        let mut drawing = chrome::panel_drawing(card.size, unit, true);
        for (place, seat) in outcome.winners.iter().enumerate() {
            let x = (place as f64 - (outcome.winners.len() - 1) as f64 / 2.0) * 84.0 * unit;
            let at = row(54.0, 0.0).centre - centre + Vec2::new(x, 0.0);
            let disc = Circle::new(at.to_point(), 38.0 * unit);
            let token = theme::seat_token(seat, 0.6);
            drawing.fill(disc, IVORY).stroke(disc, 1.5 * unit, INK);
            drawing.place(
                view.portrait(seat).unwrap_or(&token),
                Affine::translate(at) * Affine::scale(36.0 * unit),
            );
        }
        drawing
    });
    canvas.put("cheer", art, centre, layer::VEIL - 3).after(AFTER_MS);
    let result = view.result(outcome, words);
    canvas
        .label("cheer-result", result, row(120.0, 46.0), Lettering::bold(24.0 * unit, INK), layer::VEIL - 2)
        .after(AFTER_MS);
    if let Some(score) = score {
        canvas
            .label("cheer-score", score, row(166.0, 42.0), Lettering::bold(34.0 * unit, INK), layer::VEIL - 2)
            .after(AFTER_MS);
    }
    if !canvas.look.reduced_motion && outcome.winners.iter().any(|seat| view.is_person(seat)) {
        shower(canvas, centre);
    }
}

/// Petals fly out from behind the card.
fn shower(canvas: &mut Canvas, centre: Point) {
    let (unit, reach) = (canvas.look.unit(), canvas.area.size() / 2.0);
    for petal in 0..PETALS {
        let colour = [GLOW, 0xFFFF_9A1F, VERMILION, IVORY][petal as usize % 4];
        let art = canvas.art(("petal", colour), || {
            let shape = path("M-1 0C-.4 -.8 .7 -.7 1 0C.7 .7 -.4 .8 -1 0Z");
            Drawing::new().fill(&shape, colour).stroke(&shape, 0.08, faded(INK, 0.5)).scaled(10.0 * unit)
        });
        let out = Vec2::from_angle(TAU * f64::from(petal) / f64::from(PETALS))
            * (0.6 + 0.4 * scatter(petal as usize, 1));
        let at = centre + Vec2::new(out.x * reach.width, out.y * reach.height);
        let item = canvas.put(("petal", petal), art, at, layer::VEIL - 4);
        item.turned(360.0 * scatter(petal as usize, 2))
            .entering(centre, 0.0)
            .after(AFTER_MS + 60 * u64::from(petal % 6));
        item.moving(Motion::Fly(900));
    }
}
