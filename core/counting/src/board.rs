//! The carved board with no game on it, for the activities that only lay seeds out.

use kurbo::{Circle, Point, Rect};
use thinnai_core::Seat;
use thinnai_core::engines::sowing::Pit;
use thinnai_table::boards::sowing::layout::Layout;
use thinnai_table::boards::sowing::seeds::Seeds;
use thinnai_table::boards::sowing::{art as wood, pit_tag};
use thinnai_table::theme::{self, layer};
use thinnai_table::{Canvas, Motion};
use thinnai_text::{Words, msg, say};

use crate::art;
use crate::sower::{self, CHILD};
use crate::tasks::{Target, beside_answers};

/// Pits are known by their index, anticlockwise from the child's left.
pub struct Board {
    pits: Vec<Pit>,
}

impl Board {
    pub fn new(per_side: u8) -> Board {
        Board { pits: sower::small_game(&[("pits", &per_side.to_string())]).rules.pits().collect() }
    }

    pub fn pits(&self) -> usize {
        self.pits.len()
    }

    /// The near row from the left, and then the far row from the left, as a ten-frame is filled.
    pub fn reading_order(&self) -> impl Iterator<Item = usize> + use<> {
        let per_side = self.pits() / 2;
        (0..per_side).chain((per_side..2 * per_side).rev())
    }

    pub fn tag(&self, pit: usize) -> Option<String> {
        self.pits.get(pit).copied().map(pit_tag)
    }

    pub fn tagged(&self, tag: &str) -> Option<usize> {
        self.pits.iter().position(|&pit| pit_tag(pit) == tag)
    }

    pub fn layout(&self, room: Rect) -> Layout {
        Layout::new(beside_answers(room), (self.pits() / 2) as u8)
    }

    pub fn hollow(&self, pit: usize, room: Rect) -> Circle {
        let layout = self.layout(room);
        Circle::new(layout.place(pit), layout.pit_radius())
    }

    /// `seeds` is none for a pit under a leaf.
    pub fn target(&self, pit: usize, seeds: Option<usize>, room: Rect, words: Words) -> Target {
        let label = seeds
            .map_or_else(|| say!(words, msg::COUNTING_COVERED), |seeds| label(self.pits[pit], seeds, words));
        let rect = self.layout(room).target(self.pits[pit]);
        Target { tag: pit_tag(self.pits[pit]), rect, focus: self.hollow(pit, room), label, action: None }
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        draw_wood(canvas, &self.layout(room));
    }

    pub fn draw_stores(&self, canvas: &mut Canvas, room: Rect, stores: [Vec<u8>; 2]) {
        let mut seeds = Seeds::default();
        seeds.stores = stores;
        seeds.draw(canvas, &self.layout(room), None);
    }

    /// Between a pit and the board's edge.
    pub fn beside(&self, pit: usize, room: Rect) -> Point {
        self.layout(room).numeral(self.pits[pit])
    }
}

pub fn label(pit: Pit, seeds: usize, words: Words) -> String {
    let id = if pit.owner() == CHILD { msg::COUNTING_NEAR_PIT } else { msg::COUNTING_FAR_PIT };
    say!(words, id, number = pit.number(), count = seeds)
}

pub fn draw_wood(canvas: &mut Canvas, layout: &Layout) {
    let size = (layout.per_side, layout.cell.to_bits());
    canvas
        .paint(("board", size), layout.centre, layer::BOARD, || wood::board(layout))
        .moving(Motion::Snap)
        .abrupt();
}

/// The count of a store, on its plaque.
pub fn draw_plaque(canvas: &mut Canvas, layout: &Layout, seat: Seat, count: u8) {
    let (at, cell) = (layout.store_numeral(seat), layout.cell);
    canvas.paint(("plaque", seat, cell.to_bits()), at, layer::MARKS, || wood::store_plaque(seat, cell));
    art::numeral(canvas, seat, count, (at, 0.38 * cell), theme::on_seat_colour(seat), layer::MARKS + 5);
}
