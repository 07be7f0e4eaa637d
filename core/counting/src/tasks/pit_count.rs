//! Seeds laid out on the board, to be counted a pit at a time.

use kurbo::{Circle, Point, Rect};
use thinnai_table::Canvas;
use thinnai_table::theme::layer;
use thinnai_text::{Words, msg};
use thinnai_view::CueKind;

use super::Target;
use super::quiz::Evidence;
use crate::art;
use crate::board::{self, Board};
use crate::gesture::Hold;
use crate::host::Host;
use crate::sower::CHILD;

/// What touching a pit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Its seeds go to the child's store, and the count goes up by as many.
    Gather,
    /// They are counted where they lie.
    Mark,
    /// It gets a seed from the store, and the count goes up.
    FillIn,
    /// It gets a seed from the store, and the count goes down.
    TakeOut,
}

#[derive(Clone)]
struct Lying {
    pits: Vec<Vec<u8>>,
    stores: [Vec<u8>; 2],
    count: u8,
    /// Each with its number, if that was said aloud.
    counted: Vec<(usize, Option<u8>)>,
}

pub struct PitCount {
    board: Board,
    way: Way,
    now: Lying,
    /// As it was before the first touch.
    before: Option<Lying>,
    to_count: Vec<usize>,
    covered: Vec<usize>,
    /// The store is under a leaf, and its plaque shows how many it began with.
    starts_from: Option<u8>,
    /// Pits whose seeds the parrot has yet to take.
    to_take: Vec<usize>,
    names: u8,
}

impl PitCount {
    pub fn new(per_side: u8, way: Way) -> PitCount {
        let board = Board::new(per_side);
        let pits = vec![Vec::new(); board.pits()];
        PitCount {
            board,
            way,
            now: Lying { pits, stores: Default::default(), count: 0, counted: Vec::new() },
            before: None,
            to_count: Vec::new(),
            covered: Vec::new(),
            starts_from: None,
            to_take: Vec::new(),
            names: 0,
        }
    }

    pub fn reading_order(&self) -> Vec<usize> {
        self.board.reading_order().collect()
    }

    fn new_seeds(&mut self, count: u8) -> Vec<u8> {
        self.names += count;
        (self.names - count..self.names).collect()
    }

    pub fn laying(mut self, pits: &[usize], each: u8) -> PitCount {
        for &pit in pits {
            self.now.pits[pit] = self.new_seeds(each);
        }
        self
    }

    pub fn counting(self, pits: &[usize]) -> PitCount {
        PitCount { to_count: pits.to_vec(), ..self }
    }

    pub fn covering(self, pits: &[usize]) -> PitCount {
        PitCount { covered: pits.to_vec(), ..self }
    }

    pub fn taking(self, pits: &[usize]) -> PitCount {
        PitCount { to_take: pits.to_vec(), ..self }
    }

    pub fn storing(mut self, count: u8) -> PitCount {
        self.now.stores[CHILD.index()] = self.new_seeds(count);
        self
    }

    pub fn starting_from(mut self, count: u8) -> PitCount {
        (self.starts_from, self.now.count) = (Some(count), count);
        self.storing(count)
    }

    fn awaits(&self, pit: usize) -> bool {
        self.to_count.contains(&pit) && self.now.counted.iter().all(|&(counted, _)| counted != pit)
    }

    fn draw_store(&self, canvas: &mut Canvas, room: Rect) {
        self.board.draw_stores(canvas, room, self.now.stores.clone());
        if let Some(count) = self.starts_from {
            let layout = self.board.layout(room);
            art::store_leaf(canvas, layout.store(CHILD));
            // Once seeds have come or gone, the plaque would be wrong, or would count for the child.
            if self.now.counted.is_empty() {
                board::draw_plaque(canvas, &layout, CHILD, count);
            }
        }
    }
}

impl Evidence for PitCount {
    fn uncounted(&self) -> Option<String> {
        self.board.tag(*self.to_count.iter().find(|&&pit| self.awaits(pit))?)
    }

    fn touch(&mut self, tag: &str, host: &mut Host) -> bool {
        let Some(pit) = self.board.tagged(tag).filter(|&pit| self.covered.is_empty() && self.awaits(pit))
        else {
            return false;
        };
        self.before.get_or_insert_with(|| self.now.clone());
        let Lying { pits, stores: [store, _], count, counted } = &mut self.now;
        match self.way {
            Way::Gather | Way::Mark => *count += pits[pit].len() as u8,
            Way::FillIn => *count += 1,
            Way::TakeOut => *count -= 1,
        }
        host.drop_seed(if self.way == Way::Gather { store.len() } else { pits[pit].len() });
        match self.way {
            Way::Gather => store.append(&mut pits[pit]),
            Way::FillIn | Way::TakeOut => pits[pit].extend(store.pop()),
            Way::Mark => {}
        }
        counted.push((pit, host.count(*count).then_some(*count)));
        true
    }

    fn lay_open(&mut self) {
        self.uncover();
        if let Some(before) = self.before.take() {
            self.now = before;
        }
    }

    fn uncover(&mut self) {
        self.covered.clear();
    }

    fn is_showing(&self) -> bool {
        !self.to_take.is_empty()
    }

    fn show(&mut self, host: &mut Host) {
        if let Some(pit) = self.to_take.pop() {
            self.now.stores[CHILD.other().index()].append(&mut self.now.pits[pit]);
            host.moment.cue(CueKind::Lift);
            host.wait(350);
        }
    }

    fn hold(&self, tag: &str, room: Rect) -> Hold {
        self.board.tagged(tag).map_or(Hold::Press, |pit| Hold::Pit(pit, self.board.layout(room)))
    }

    fn pit_tag(&self, index: usize) -> Option<String> {
        self.board.tag(index)
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        let target = |pit: usize| {
            let seeds = (!self.covered.contains(&pit)).then(|| self.now.pits[pit].len());
            let action = (self.covered.is_empty() && self.awaits(pit)).then_some(msg::COUNTING_DO_COUNT);
            Target { action, ..self.board.target(pit, seeds, room, words) }
        };
        self.board.reading_order().map(target).collect()
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, is_lit: bool) {
        self.board.draw(canvas, room);
        self.draw_store(canvas, room);
        for (pit, seeds) in self.now.pits.iter().enumerate() {
            let hollow = self.board.hollow(pit, room);
            if self.covered.contains(&pit) {
                art::leaf_over(canvas, pit, hollow);
                continue;
            }
            // A seed that is alone is drawn large enough to touch.
            let size = if seeds.len() == 1 { 1.9 } else { 1.0 };
            art::seeds_in(canvas, seeds, Circle::new(hollow.center, size * hollow.radius));
            if self.awaits(pit) && (is_lit || self.way == Way::TakeOut) {
                art::glow(canvas, pit, hollow, 1.14);
            }
        }
        for &(pit, number) in &self.now.counted {
            let disc: Point = self.board.beside(pit, room);
            let disc = Circle::new(disc, 0.5 * self.board.hollow(pit, room).radius);
            match number {
                Some(number) => art::medal(canvas, ("counted", pit), number, disc, layer::PIECES + 5),
                None => art::counted_mark(canvas, pit, disc),
            }
        }
    }
}
