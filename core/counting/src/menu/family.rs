//! The children who share the phone, each known by their own picture.

use kurbo::{Affine, Circle, Point, Size, Vec2};
use thinnai_table::chrome::{Button, Slot, TOUCH};
use thinnai_table::theme::{INK, IVORY, layer};
use thinnai_table::{Canvas, Drawing, Grip, Lettering, icons};
use thinnai_text::{msg, say};

use super::grid;
use crate::Face;
use crate::art::{self, emblems};
use crate::line::Line;
use crate::strip::{self, Strip};

pub const CHILD: &str = "child";
pub const GROWN_UPS: &str = "grown-ups";

#[derive(Default)]
pub struct Family {
    pub faces: Vec<Face>,
    pub own: Option<usize>,
}

fn tag(face: usize) -> String {
    format!("face:{face}")
}

impl Family {
    pub fn tagged(&self, tapped: &str) -> Option<usize> {
        (0..self.faces.len()).find(|&face| tag(face) == tapped)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (words, unit) = (canvas.look.words, canvas.look.unit());
        let room = Strip::saying(Line::new(msg::COUNTING_WHO)).draw(canvas).inset(-8.0 * unit).abs();
        let cells = grid(room, self.faces.len(), self.faces.len().div_ceil(5).max(1));
        for (index, (face, cell)) in self.faces.iter().zip(cells).enumerate() {
            let side = 0.9 * cell.size().min_side();
            canvas.paint(("face", index, &face.name, side as u32), cell.center(), layer::PIECES, || {
                let mut card = art::card(Size::new(side, side), emblems::ground(index), false);
                card.place(
                    &face.portrait,
                    Affine::translate((0.0, -0.1 * side)) * Affine::scale(0.33 * side),
                );
                card
            });
            let room = (cell.center() + Vec2::new(0.0, 0.36 * side), Size::new(0.9 * side, 0.2 * side));
            canvas.write(
                ("face-name", index),
                &face.name,
                room,
                Lettering::bold(0.11 * side, INK),
                layer::PIECES + 1,
            );
            canvas.target(tag(index), cell, Grip::Handle);
            canvas.spot(tag(index), cell, face.name.clone(), Some(say!(words, msg::COUNTING_DO_CHOOSE)));
        }
        draw_grown_ups(canvas, true);
    }

    /// The child's picture, and the way to the parent's page.
    pub fn draw_corner(&self, canvas: &mut Canvas) {
        let own = self.own.and_then(|own| self.faces.get(own));
        draw_grown_ups(canvas, own.is_none());
        let Some(face) = own else { return };
        let (slot, words) = (square(canvas, 4.0), canvas.look.words);
        canvas.paint((CHILD, self.own, &face.name), slot.centre, layer::CHROME, || {
            let mut framed = Drawing::new();
            framed.fill(Circle::new(Point::ZERO, 0.5), IVORY).place(&face.portrait, Affine::scale(0.46));
            framed.scaled(slot.size.width)
        });
        canvas.target(CHILD, slot.rect(), Grip::Handle);
        let action = (self.faces.len() > 1).then(|| say!(words, msg::COUNTING_DO_CHOOSE));
        canvas.spot(CHILD, slot.rect(), face.name.clone(), action);
    }
}

fn touch(canvas: &Canvas) -> f64 {
    (TOUCH + 6.0) * canvas.look.unit()
}

fn square(canvas: &Canvas, from: f64) -> Slot {
    let touch = touch(canvas);
    Slot { size: Size::new(touch, touch), ..strip::end(canvas).part(from, from + touch) }
}

fn draw_grown_ups(canvas: &mut Canvas, has_room: bool) {
    let (end, touch) = (strip::end(canvas), touch(canvas));
    let whole = Slot { size: Size::new(end.size.width, touch), ..end };
    let slot = if has_room { whole } else { square(canvas, end.size.width - touch) };
    let label = say!(canvas.look.words, msg::COUNTING_GROWN_UPS);
    strip::button(canvas, Button::new(GROWN_UPS, label, Some(icons::SETTINGS)), slot);
}
