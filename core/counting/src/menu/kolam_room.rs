//! The child's kolam, with the strokes that a practice has just added, beside the step on offer.

use kurbo::{Point, Rect};
use thinnai_table::theme::layer;
use thinnai_table::{Canvas, Motion};
use thinnai_text::{msg, say};

use super::{Card, grid};
use crate::Record;
use crate::art::kolam::Kolam;
use crate::art::{self};
use crate::line::Line;
use crate::strip::Strip;

/// Flowers for finished kolams, as many as fit along its edge.
const MOST_FLOWERS: usize = 12;

pub struct KolamRoom {
    tasks: usize,
    /// How many of them have just been done.
    new: usize,
    offered: Card,
}

impl KolamRoom {
    pub fn new(record: &Record, new: usize) -> KolamRoom {
        KolamRoom { tasks: record.attempts.len(), new, offered: Card::Step(record.offered(record.ladder())) }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (words, unit) = (canvas.look.words, canvas.look.unit());
        let line = Line::new(if self.new > 0 { msg::COUNTING_KOLAM_GROWN } else { msg::COUNTING_KOLAM });
        let room = Strip { glad: self.new > 0, ..Strip::saying(line) }.draw(canvas).inset(-10.0 * unit).abs();
        let floor = Rect { x1: room.x0 + 0.7 * room.width(), ..room };

        let kolam = Kolam::after_practice(self.tasks, self.new);
        let (size, old) = (floor.size(), kolam.drawn.saturating_sub(self.new));
        canvas.paint(("kolam", self.tasks, old), floor.center(), layer::BOARD, || {
            let mut ground = kolam.ground(size);
            ground.place(&kolam.strokes(0..old, size), kurbo::Affine::IDENTITY);
            ground
        });
        for stroke in old..kolam.drawn {
            let line = || kolam.strokes(stroke..stroke + 1, size);
            let item = canvas.paint(("stroke", self.tasks, stroke), floor.center(), layer::MARKS, line);
            item.after(500 + 300 * (stroke - old) as u64);
        }
        for flower in 0..kolam.finished().min(MOST_FLOWERS) {
            let at = Point::new(floor.x0 + (22.0 + 30.0 * flower as f64) * unit, floor.y1 - 6.0 * unit);
            let marigold = canvas.art("finished-kolam", || art::marigold(13.0 * unit));
            canvas
                .put(("finished-kolam", flower), marigold, at, layer::PIECES)
                .entering(at, 0.1)
                .moving(Motion::Fly(500));
        }
        let label = say!(words, msg::COUNTING_KOLAM_STROKES, count = kolam.drawn, all = kolam.length());
        canvas.spot("floor", floor, label, None);
        self.offered.draw(
            canvas,
            grid(Rect { x0: floor.x1 + 6.0 * unit, ..room }, 1, 1)[0],
            true,
            self.tasks,
        );
    }
}
