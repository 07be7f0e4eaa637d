//! Making a number in the store, from bags of ten and single seeds.

use std::cmp::Ordering;

use kurbo::{Circle, Point, Rect, Vec2};
use thinnai_table::Canvas;
use thinnai_table::chrome::TAKE_BACK;
use thinnai_text::{Words, msg, say};
use thinnai_view::CueKind;

use super::give::ask_to_mend;
use super::placing::{STORE, store_target};
use super::{Deal, Stage, Target, Task};
use crate::board::Board;
use crate::gesture::Hold;
use crate::heaps::{DONE, Heaps};
use crate::host::Host;
use crate::line::Line;
use crate::sower::CHILD;
use crate::{MistakeKind, art};

/// Bags and seeds each have a pit, and a heap in the store that is `STORED` heaps further on.
const BAGS: usize = 0;
const SEEDS: usize = 1;
const STORED: usize = 2;
const PITS: [usize; 2] = [1, 2];

pub struct TensAndOnes {
    board: Board,
    heaps: Heaps,
    asked: u8,
    is_mending: bool,
}

impl TensAndOnes {
    pub fn new(deal: &mut Deal) -> TensAndOnes {
        let asked = 10 * deal.number([1..=1, 1..=3, 2..=5]) + deal.number([1..=5, 0..=6, 0..=8]);
        TensAndOnes { board: Board::new(4), heaps: Heaps::new([6, 9, 0, 0]), asked, is_mending: false }
    }

    fn stored(&self) -> u8 {
        10 * self.heaps.count(BAGS + STORED) + self.heaps.count(SEEDS + STORED)
    }

    fn kind(&self, tag: &str) -> Option<usize> {
        PITS.iter().position(|&pit| Some(pit) == self.board.tagged(tag))
    }

    /// How the store's bags or seeds compare with what is asked for.
    fn excess(&self, kind: usize) -> Ordering {
        self.heaps.count(kind + STORED).cmp(&[self.asked / 10, self.asked % 10][kind])
    }

    fn shift(&mut self, from: usize, to: usize, host: &mut Host) {
        if self.heaps.shift(from, to, host) {
            host.count(self.stored());
        } else {
            host.moment.cue(CueKind::Lift);
        }
    }

    /// While mending it is whatever there is too much of, and otherwise a seed before a bag.
    fn take_out(&mut self, host: &mut Host) {
        let extra = [BAGS, SEEDS].into_iter().find(|&kind| self.is_mending && self.excess(kind).is_gt());
        let kind = extra.unwrap_or(if self.heaps.count(SEEDS + STORED) > 0 { SEEDS } else { BAGS });
        self.shift(kind + STORED, kind, host);
    }

    fn say_done(&mut self, host: &mut Host) {
        match self.stored() {
            0 => host.show(self.prompt()),
            got if got == self.asked => {
                let made =
                    Line::new(msg::COUNTING_TENS_AND_ONES).with("tens", got / 10).with("ones", got % 10);
                host.finish(made.telling_seeds("count", got));
            }
            got => {
                host.note(MistakeKind::TensAndOnes, self.asked);
                self.is_mending = true;
                ask_to_mend(got, self.asked, msg::COUNTING_WORD_GIVE, host);
            }
        }
    }

    /// Two bags abreast at the top of the store, and three seeds abreast below them.
    fn draw_store(&self, canvas: &mut Canvas, store: Rect) {
        let at = |across: f64, down: f64| {
            Point::new(store.center().x, store.y0) + Vec2::new(across, down) * store.width()
        };
        let bags = &self.heaps.seeds[BAGS + STORED];
        for (index, &bag) in (0u8..).zip(bags) {
            let place = at(0.42 * (f64::from(index % 2) - 0.5), 0.34 + 0.38 * f64::from(index / 2));
            art::bag(canvas, bag, Circle::new(place, 0.21 * store.width()));
        }
        let top = 0.3 + 0.38 * bags.len().div_ceil(2) as f64;
        for (index, &seed) in (0u8..).zip(&self.heaps.seeds[SEEDS + STORED]) {
            let place = at(0.22 * (f64::from(index % 3) - 1.0), top + 0.23 * f64::from(index / 3));
            art::seed(canvas, seed, place, 0.23 * store.width());
        }
    }
}

impl Task for TensAndOnes {
    fn prompt(&self) -> Line {
        Line::asking_for(msg::COUNTING_STORE_THIS, msg::COUNTING_WORD_GIVE, self.asked)
    }

    fn wanted(&self) -> Option<String> {
        match [BAGS, SEEDS].into_iter().find(|&kind| self.excess(kind).is_ne()) {
            Some(kind) if self.excess(kind).is_lt() => self.board.tag(PITS[kind]),
            Some(_) if self.is_mending => Some(STORE.into()),
            _ => Some(DONE.into()),
        }
    }

    fn is_question(&self) -> bool {
        self.stored() > 0 && !self.is_mending
    }

    fn hold(&self, tag: &str, _: Rect) -> Hold {
        if tag == STORE || self.kind(tag).is_some() { Hold::Seed } else { Hold::Press }
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        match self.kind(tag) {
            Some(kind) => self.shift(kind, kind + STORED, host),
            None if tag == STORE => self.take_out(host),
            None if tag == DONE => self.say_done(host),
            None if tag == TAKE_BACK && self.heaps.take_back(host).is_some() => {
                host.count(self.stored());
            }
            None => host.moment.cue(CueKind::Lift),
        }
    }

    fn carry(&mut self, from: &str, to: &str, host: &mut Host) {
        match (self.kind(from), self.kind(to)) {
            (Some(kind), None) => self.shift(kind, kind + STORED, host),
            (None, Some(kind)) => self.shift(kind + STORED, kind, host),
            (None, None) => self.take_out(host),
            (Some(_), Some(_)) => {}
        }
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        let pit = |kind: usize, id| Target {
            label: say!(words, id, count = self.heaps.count(kind)),
            action: Some(msg::COUNTING_DO_STORE),
            ..self.board.target(PITS[kind], None, room, words)
        };
        let label = say!(words, msg::COUNTING_STORE, count = self.stored());
        let store = store_target(&self.board, room, label, msg::COUNTING_DO_TAKE_BACK);
        let heaps = [pit(BAGS, msg::COUNTING_BAGS), pit(SEEDS, msg::SOWING_SEEDS), store];
        heaps.into_iter().chain(self.heaps.buttons(room, words)).collect()
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let room = stage.room;
        self.board.draw(canvas, room);
        let finger = |kind: usize| stage.finger_from(&self.board.tag(PITS[kind])?);
        let (bags, hollow) = (&self.heaps.seeds[BAGS], self.board.hollow(PITS[BAGS], room));
        for (index, &bag) in bags.iter().enumerate() {
            let lying = hollow.center + (art::seed_in(index, 6, hollow).center - hollow.center) * 1.15;
            let at = finger(BAGS).filter(|_| index + 1 == bags.len()).unwrap_or(lying);
            art::bag(canvas, bag, Circle::new(at, 0.31 * hollow.radius));
        }
        self.heaps.draw_in(canvas, SEEDS, self.board.hollow(PITS[SEEDS], room), finger(SEEDS));
        for pit in PITS {
            art::glow(canvas, pit, self.board.hollow(pit, room), 1.14);
        }
        self.draw_store(canvas, self.board.layout(room).store(CHILD));
        self.heaps.draw_buttons(canvas, room);
    }
}
