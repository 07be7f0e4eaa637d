//! A board of points in plain lines, to be copied on paper or the floor.

use kurbo::{Circle, Point as Dot};
use thinnai_core::Seat;
use thinnai_text::{Words, say};

use super::PointBoard;
use super::art::{joined, lines};
use super::ground::{Ground, Lie};
use crate::sketch::{LINE, PAPER, PEN, RED_PEN};
use crate::theme::layer;
use crate::{Canvas, Drawing};

impl PointBoard {
    pub(super) fn draw_sketch(&self, canvas: &mut Canvas) {
        let lattice = self.position.plan.lattice;
        let ground = Ground::within(&self.position.plan, canvas.area, Lie::Upright);
        let mut sketch = Drawing::new();
        sketch.stroke(joined(lines(&ground, lattice)), LINE, PEN);
        for point in lattice.points().iter() {
            let disc = |radius: f64| Circle::new(ground.at(point), radius);
            match self.position.owner(point) {
                None => sketch.fill(disc(2.0 * LINE), PEN),
                Some(Seat(0)) => sketch.fill(disc(5.0 * LINE), PAPER).stroke(disc(5.0 * LINE), LINE, PEN),
                Some(_) => sketch.fill(disc(5.5 * LINE), RED_PEN),
            };
        }
        canvas.paint("sketch", Dot::ZERO, layer::BOARD, || sketch);
    }

    pub(super) fn steps_to_draw(&self, words: Words) -> String {
        // In a hunt, the first seat's pieces are the goats.
        let count = self.position.places(Seat(0)).count();
        say!(words, self.position.plan.set.messages.sketch, pieces = count, goats = count)
    }
}
