//! The sowing board in plain lines, to be copied on paper or the floor.

use kurbo::{Circle, Point, Size};
use thinnai_core::Seat;
use thinnai_text::{Words, msg, say};

use super::SowingBoard;
use super::layout::Layout;
use crate::sketch::{LINE, PEN, RED_PEN};
use crate::theme::layer;
use crate::{Canvas, Drawing, Lettering};

impl SowingBoard {
    pub(super) fn draw_sketch(&self, canvas: &mut Canvas) {
        let game = &self.stepper.game;
        let layout = Layout::new(canvas.area, game.rules.options.pits);
        let mut sketch = Drawing::new();
        for pit in game.rules.pits() {
            let (at, ink) = (layout.pit(pit), if game.rules.is_kasi(pit) { RED_PEN } else { PEN });
            sketch.stroke(Circle::new(at, layout.pit_radius()), LINE, ink);
            let (count, room) =
                (canvas.look.words.number(game.state.seeds(pit)), Size::new(0.7, 0.6) * layout.cell);
            canvas.write(pit, count, (at, room), Lettering::bold(0.4 * layout.cell, ink), layer::MARKS);
        }
        for store in Seat::all(2).map(|seat| layout.store(seat)) {
            let level = store.with_origin((store.x0, layout.centre.y - store.height() / 2.0));
            sketch.stroke(level.to_rounded_rect(store.width() / 2.0), LINE, PEN);
        }
        canvas.paint("sketch", Point::ZERO, layer::BOARD, || sketch);
    }

    pub(super) fn steps_to_draw(&self, words: Words) -> String {
        say!(words, msg::DRAW_STEPS_SOWING, pits = self.stepper.game.rules.options.pits)
    }
}
