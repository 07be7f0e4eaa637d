//! Seeds that a child moves freely between heaps, and may take back.

use kurbo::{Circle, Point, Rect};
use thinnai_table::chrome::TAKE_BACK;
use thinnai_table::theme::layer;
use thinnai_table::{Canvas, Motion, icons};
use thinnai_text::{Words, msg, say};

use crate::art;
use crate::host::Host;
use crate::tasks::{Target, answers_column};

pub const DONE: &str = "done";

pub struct Heaps {
    pub seeds: Vec<Vec<u8>>,
    /// From and to, the latest last.
    moves: Vec<(usize, usize)>,
    /// A heap that the parrot is counting over, and how far it has got.
    pub recount: Option<(usize, usize)>,
}

impl Heaps {
    pub fn new(sizes: impl IntoIterator<Item = u8>) -> Heaps {
        let mut names = 0..=u8::MAX;
        let seeds = sizes.into_iter().map(|size| names.by_ref().take(size.into()).collect()).collect();
        Heaps { seeds, moves: Vec::new(), recount: None }
    }

    pub fn count(&self, heap: usize) -> u8 {
        self.seeds[heap].len() as u8
    }

    /// Moves one seed, if there is one to move.
    pub fn shift(&mut self, from: usize, to: usize, host: &mut Host) -> bool {
        let has_moved = self.lay(from, to, host);
        if has_moved {
            self.moves.push((from, to));
        }
        has_moved
    }

    /// Undoes the last move, and tells where that was from and to.
    pub fn take_back(&mut self, host: &mut Host) -> Option<(usize, usize)> {
        let (from, to) = self.moves.pop()?;
        self.lay(to, from, host);
        Some((from, to))
    }

    fn lay(&mut self, from: usize, to: usize, host: &mut Host) -> bool {
        let Some(seed) = self.seeds[from].pop() else { return false };
        host.drop_seed(self.seeds[to].len());
        self.seeds[to].push(seed);
        true
    }

    /// Counts the next seed of the recount. When there is none, tells which heap it was.
    pub fn recount_on(&mut self, host: &mut Host) -> Option<usize> {
        let (heap, counted) = self.recount.take()?;
        if counted == self.seeds[heap].len() {
            return Some(heap);
        }
        host.count(counted as u8 + 1);
        self.recount = Some((heap, counted + 1));
        None
    }

    /// A heap without the seed that a finger has taken from it, which is drawn under that finger.
    pub fn less_carried(&self, canvas: &mut Canvas, heap: usize, finger: Option<Point>) -> &[u8] {
        match (self.seeds[heap].split_last(), finger) {
            (Some((&seed, rest)), Some(finger)) => {
                art::carried_seed(canvas, seed, finger);
                rest
            }
            _ => &self.seeds[heap],
        }
    }

    pub fn draw_in(&self, canvas: &mut Canvas, heap: usize, bowl: Circle, finger: Option<Point>) {
        let seeds = self.less_carried(canvas, heap, finger);
        art::seeds_in(canvas, seeds, bowl);
        if let Some((_, counted)) =
            self.recount.filter(|&(recounted, counted)| recounted == heap && counted > 0)
        {
            art::ring(canvas, "recount", art::seed_in(counted - 1, seeds.len(), bowl));
        }
    }

    /// The button that says "that's all", under the one that takes a seed back.
    pub fn buttons(&self, room: Rect, words: Words) -> [Target; 2] {
        let [back, done] = button_places(room);
        let target = |tag: &str, (rect, focus), label, is_live: bool| Target {
            tag: tag.into(),
            rect,
            focus,
            label,
            action: is_live.then_some(msg::TABLE_PRESS),
        };
        [
            target(TAKE_BACK, back, say!(words, msg::TABLE_UNDO), !self.moves.is_empty()),
            target(DONE, done, say!(words, msg::COUNTING_DONE), true),
        ]
    }

    pub fn draw_buttons(&self, canvas: &mut Canvas, room: Rect) {
        let [(_, back), (_, done)] = button_places(room);
        let item = canvas
            .paint(TAKE_BACK, back.center, layer::BOARD, || art::wooden_disc(icons::TAKE_BACK, back.radius));
        item.faded(if self.moves.is_empty() { 0.35 } else { 1.0 }).moving(Motion::Snap);
        canvas.paint(DONE, done.center, layer::BOARD, || art::disc(icons::CHECK, done.radius));
    }
}

/// They lie well apart, and clear of the board, so that a shaky finger does not end a task by accident.
fn button_places(room: Rect) -> [(Rect, Circle); 2] {
    let column = answers_column(room);
    [(0.25, 0.32), (0.75, 0.42)].map(|(down, size)| {
        let centre = Point::new(column.center().x, column.y0 + down * column.height());
        let side = column.width().min(column.height() / 2.0);
        (Rect::from_center_size(centre, (side, side)), Circle::new(centre, size * side))
    })
}
