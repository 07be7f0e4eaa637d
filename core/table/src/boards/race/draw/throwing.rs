//! The throw button, and the pictures that stand in for it when a seat throws real dice.

use kurbo::{Affine, Rect, Size, Vec2};
use thinnai_core::Seat;
use thinnai_text::{msg, say};

use super::controls::{KEY, key};
use crate::boards::race::art::marks;
use crate::boards::race::board::{RaceBoard, THROW};
use crate::boards::race::dice::numerals;
use crate::boards::race::layout::tiles;
use crate::boards::race::tag::Tag;
use crate::chrome::Slot;
use crate::drawing::{faded, mixed};
use crate::theme::{self, GLOW, IVORY, layer, on_seat_colour, seat_colour};
use crate::{Canvas, Drawing, Lettering, Motion, View};

impl RaceBoard {
    /// One large button in the mover's colour and shape.
    pub(super) fn draw_throwing(&self, view: &View, canvas: &mut Canvas, unit: f64, seat: Seat, room: Rect) {
        if self.enters_real_throws(view, seat) && self.actor(view).is_some() {
            return self.draw_falls(view, canvas, unit, seat, room);
        }
        let words = view.words(seat, canvas.look);
        let is_live = self.actor(view).is_some() && self.deaf_until.is_none();
        let is_again = self.throws_again && self.show.is_over();
        let is_wide = room.width() > 1.6 * room.height();
        let tallest = if is_wide { room.height() } else { room.width() * 1.1 };
        let size = Size::new(room.width(), room.height().min(tallest));
        let radius = (0.2 * size.height).min(0.09 * size.width.max(size.height));
        let art =
            canvas.art(("throw", seat, is_again, is_live, size.width as u32, size.height as u32), || {
                let mut button = Drawing::new();
                if is_again {
                    let glow = Rect::from_center_size((0.0, 0.0), size).inset(-3.0 * unit).abs();
                    let glow = glow.to_rounded_rect(0.24 * size.min_side());
                    button.stroke(glow, 9.0 * unit, faded(GLOW, 0.75));
                }
                let dulled = |colour| if is_live { colour } else { mixed(colour, KEY, 0.35) };
                button.place(&key(size, unit, dulled(seat_colour(seat)), dulled(IVORY)), Affine::IDENTITY);
                let far = size.width / 2.0 - 2.1 * radius;
                let places: &[(f64, f64)] =
                    if is_wide { &[(-far, 0.0), (far, 0.0)] } else { &[(0.0, -0.22 * size.height)] };
                for &(x, y) in places {
                    let token = if is_again && x > 0.0 {
                        marks::coin(1.2 * radius, Some(marks::AGAIN))
                    } else {
                        theme::seat_token(seat, radius)
                    };
                    button.place(&token, Affine::translate((x, y - unit)));
                }
                button
            });
        let (at, alpha) = (room.center(), if is_live { 1.0 } else { 0.6 });
        let item = canvas.put(("throw-key", seat, is_again), art, at, layer::CHROME + 10);
        if is_again {
            item.entering(at, 0.8).moving(Motion::Fly(360));
        }
        let label = say!(words, if is_again { msg::RACE_THROW_AGAIN } else { msg::RACE_THROW });
        let (centre, text_size) = match is_wide {
            true => (at - (0.0, unit), Size::new(size.width - 7.0 * radius, 0.7 * size.height)),
            false => (at + (0.0, 0.16 * size.height), Size::new(0.84 * size.width, 0.42 * size.height)),
        };
        let lettering = Lettering::bold(26.0 * unit, on_seat_colour(seat));
        let text = Slot::new(centre, text_size, self.facing(view));
        canvas.label(THROW, &label, text, lettering, layer::CHROME + 11).faded(alpha);
        canvas.button(THROW, room, format!("{}. {label}", view.title(seat, words)), is_live);
    }

    /// A picture of each way that this game's dice can fall, for a seat that throws real ones.
    fn draw_falls(&self, view: &View, canvas: &mut Canvas, unit: f64, seat: Seat, room: Rect) {
        let (dice, words) = (self.plan.kit.dice, view.words(seat, canvas.look));
        for (&(throw, _), tile) in dice.falls().iter().zip(tiles(room, dice.falls().len())) {
            let (tag, size) = (Tag::Fall(throw).to_string(), tile.size());
            let is_wide = size.width > 1.5 * size.height;
            let (picture, text) = match is_wide {
                true => (Vec2::new(-0.17 * size.width, 0.0), Vec2::new(0.25 * size.width, 0.0)),
                false => (Vec2::new(0.0, -0.17 * size.height), Vec2::new(0.0, 0.2 * size.height)),
            };
            let art = canvas.art(("fall", throw, seat, size.width as u32), || {
                let scale = (size.width * if is_wide { 0.23 } else { 0.39 }).min(size.height * 0.44);
                let mut button = key(size, 0.7 * unit, KEY, marks::tint(seat));
                button.place(&self.plan.kit.drawing(throw).scaled(scale), Affine::translate(picture));
                button
            });
            let is_live = self.deaf_until.is_none();
            canvas.put(&tag, art, tile.center(), layer::CHROME + 10).faded(if is_live { 1.0 } else { 0.6 });
            let (across, down) = if is_wide { (0.36, 0.6) } else { (0.8, 0.32) };
            let room =
                Slot::new(tile.center() + text, (across * size.width, down * size.height), self.facing(view));
            let lettering = Lettering::bold(19.0 * unit, IVORY);
            canvas.label((&tag, "number"), numerals(throw, words), room, lettering, layer::CHROME + 11);
            canvas.button(&tag, tile, self.throw_label(throw, words), is_live);
        }
    }
}
