//! Putting seeds from the store into pits: so many in each, shared out equally, or however the child likes.

use kurbo::{Circle, Rect};
use thinnai_table::Canvas;
use thinnai_table::chrome::TAKE_BACK;
use thinnai_table::theme::{IVORY, layer};
use thinnai_text::{Words, msg, say};
use thinnai_view::CueKind;

use super::choices::Choices;
use super::give::{ask_to_mend, note_miscount};
use super::{Deal, Stage, Target, Task};
use crate::board::Board;
use crate::gesture::Hold;
use crate::heaps::{DONE, Heaps};
use crate::host::Host;
use crate::line::Line;
use crate::sower::CHILD;
use crate::{MistakeKind, art};

pub const STORE: &str = "store";

enum Goal {
    Fill(u8),
    /// Once the seeds are shared, the child is asked how many each pit has.
    Share {
        each: Choices,
        is_shared: bool,
    },
    Free,
}

pub struct Placing {
    board: Board,
    /// One for each pit, and then the store.
    heaps: Heaps,
    /// The first so many pits are in play.
    open: usize,
    goal: Goal,
    /// A tap on a pit that has too many now takes one out.
    is_mending: bool,
}

/// The child's store, as far out as the board's edge.
pub fn store_target(board: &Board, room: Rect, label: String, action: &'static str) -> Target {
    let store = board.layout(room).store(CHILD);
    let rect = Rect { y0: room.y0, y1: room.y1, x1: store.x1 + 0.2 * store.width(), ..store };
    let focus = Circle::new(store.center(), store.width() / 2.0);
    Target { tag: STORE.into(), rect, focus, label, action: Some(action) }
}

impl Placing {
    fn new(per_side: u8, open: usize, seeds: u8, goal: Goal) -> Placing {
        let board = Board::new(per_side);
        let heaps = Heaps::new(std::iter::repeat_n(0, board.pits()).chain([seeds]));
        Placing { board, heaps, open, goal, is_mending: false }
    }

    pub fn fill(deal: &mut Deal) -> Placing {
        let each = deal.number([1..=4, 2..=5, 4..=7]);
        Placing::new(4, [2, 2, 3][deal.level], [12, 16, 28][deal.level], Goal::Fill(each))
    }

    pub fn share(deal: &mut Deal) -> Placing {
        let (each, pits) = (Choices::new(deal, [1..=4, 2..=5, 2..=5]), 2 + deal.level);
        Placing::new(4, pits, each.answer * pits as u8, Goal::Share { each, is_shared: false })
    }

    pub fn free() -> Placing {
        Placing::new(5, 10, 50, Goal::Free)
    }

    fn store(&self) -> usize {
        self.board.pits()
    }

    fn heap(&self, tag: &str) -> Option<usize> {
        if tag == STORE { Some(self.store()) } else { self.board.tagged(tag).filter(|&pit| pit < self.open) }
    }

    fn each(&self) -> Option<u8> {
        match &self.goal {
            Goal::Fill(each) => Some(*each),
            Goal::Share { each, .. } => Some(each.answer),
            Goal::Free => None,
        }
    }

    fn asked(&self) -> Option<&Choices> {
        if let Goal::Share { each, is_shared: true } = &self.goal { Some(each) } else { None }
    }

    fn overfull(&self, pit: usize) -> bool {
        self.each().is_some_and(|each| self.heaps.count(pit) > each)
    }

    /// One with too many comes first, since its seeds may be needed elsewhere.
    fn wrong_pit(&self) -> Option<usize> {
        let short = (0..self.open).filter(|&pit| Some(self.heaps.count(pit)) < self.each());
        let short = match self.goal {
            Goal::Share { .. } => short.min_by_key(|&pit| self.heaps.count(pit)),
            _ => short.min(),
        };
        (0..self.open).find(|&pit| self.overfull(pit)).or(short)
    }

    fn shift(&mut self, from: usize, to: usize, host: &mut Host) {
        if self.heaps.shift(from, to, host) {
            self.count(from, to, host);
        } else {
            host.moment.cue(CueKind::Lift);
        }
    }

    /// Says how many the pit has now. Counting aloud while sharing would answer the question to come.
    fn count(&self, from: usize, to: usize, host: &mut Host) {
        if !matches!(self.goal, Goal::Share { .. }) {
            host.count(self.heaps.count(if to == self.store() { from } else { to }));
        }
    }

    fn say_done(&mut self, host: &mut Host) {
        match (self.wrong_pit(), &mut self.goal) {
            (_, Goal::Free) => {
                *self = Placing::free();
                host.moment.cue(CueKind::Capture);
                host.move_on();
            }
            (None, &mut Goal::Fill(each)) => {
                host.finish(Line::new(msg::COUNTING_FILLED).telling_seeds("count", each))
            }
            (None, Goal::Share { is_shared, .. }) => {
                *is_shared = true;
                host.move_on();
            }
            // A child may think that the button comes after each pit.
            (Some(pit), Goal::Fill(_)) if self.heaps.count(pit) == 0 => host.show(self.prompt()),
            (Some(pit), &mut Goal::Fill(each)) => {
                note_miscount(self.heaps.count(pit), each, host);
                (self.heaps.recount, self.is_mending) = (Some((pit, 0)), true);
            }
            (Some(_), Goal::Share { each, .. }) => {
                host.note(MistakeKind::Share, each.answer * self.open as u8);
                self.is_mending = true;
                host.show(
                    Line::new(msg::COUNTING_UNEVEN).or(msg::COUNTING_LOOK_AGAIN).or(msg::COUNTING_WORD_SHARE),
                );
            }
        }
    }

    fn answer(&mut self, tag: &str, host: &mut Host) {
        let Goal::Share { each, .. } = &mut self.goal else { return };
        match each.pick(tag) {
            Some(true) => host.finish(Line::new(msg::COUNTING_FILLED).telling_seeds("count", each.answer)),
            Some(false) => {
                host.note(MistakeKind::Numeral, each.answer);
                host.say(Line::new(msg::COUNTING_TOGETHER).or(msg::COUNTING_LOOK_AGAIN));
                host.move_on();
                self.heaps.recount = Some((0, 0));
            }
            None => host.moment.cue(CueKind::Lift),
        }
    }
}

impl Task for Placing {
    fn prompt(&self) -> Line {
        match &self.goal {
            Goal::Fill(each) => Line::asking_for(msg::COUNTING_FILL, msg::COUNTING_WORD_EACH, *each),
            Goal::Share { is_shared: true, .. } => {
                Line::new(msg::COUNTING_HOW_MANY_EACH).or(msg::COUNTING_HOW_MANY)
            }
            Goal::Share { .. } => Line::new(msg::COUNTING_WORD_SHARE),
            Goal::Free => Line::new(msg::COUNTING_FREE).or(msg::COUNTING_NOW_YOU),
        }
    }

    fn wanted(&self) -> Option<String> {
        match (self.asked(), self.wrong_pit()) {
            _ if self.heaps.recount.is_some() => None,
            (Some(choices), _) => Some(choices.wanted()),
            (_, Some(pit)) if self.is_mending || !self.overfull(pit) => self.board.tag(pit),
            _ if self.each().is_none() => self.board.tag(0),
            _ => Some(DONE.into()),
        }
    }

    fn is_question(&self) -> bool {
        self.asked().is_some() || !self.is_mending && (0..self.open).any(|pit| self.heaps.count(pit) > 0)
    }

    fn hold(&self, tag: &str, room: Rect) -> Hold {
        match self.heap(tag) {
            Some(heap) if self.asked().is_none() && heap == self.store() => Hold::Seed,
            Some(pit) if self.asked().is_none() => Hold::PitOrSeed(pit, self.board.layout(room)),
            _ => Hold::Press,
        }
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        match self.heap(tag) {
            _ if self.asked().is_some() => self.answer(tag, host),
            Some(heap) if heap == self.store() => host.remind(self.prompt()),
            Some(pit) if self.is_mending && self.overfull(pit) => self.shift(pit, self.store(), host),
            Some(pit) => self.shift(self.store(), pit, host),
            None if tag == DONE => self.say_done(host),
            None if tag == TAKE_BACK => {
                if let Some((from, to)) = self.heaps.take_back(host) {
                    self.count(to, from, host);
                }
            }
            None => host.moment.cue(CueKind::Lift),
        }
    }

    fn taps_of_slide(&self, _: usize, into: usize) -> Vec<String> {
        self.board.tag(into).filter(|_| into < self.open).into_iter().collect()
    }

    fn pit_tag(&self, index: usize) -> Option<String> {
        self.board.tag(index)
    }

    /// A seed that is let go over a pit that is not in play goes back to the store.
    fn carry(&mut self, from: &str, to: &str, host: &mut Host) {
        let to = self.heap(to).unwrap_or(self.store());
        if let Some(from) = self.heap(from).filter(|&from| from != to && self.asked().is_none()) {
            self.shift(from, to, host);
        }
    }

    fn go_on(&mut self, host: &mut Host) {
        match (self.heaps.recount_on(host), &self.goal) {
            (Some(pit), Goal::Fill(each)) => {
                ask_to_mend(self.heaps.count(pit), *each, msg::COUNTING_WORD_EACH, host)
            }
            (Some(_), _) => host.say(self.prompt()),
            (None, _) => {}
        }
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        let pit = |pit: usize| {
            let takes_back = self.is_mending && self.overfull(pit);
            let action = if takes_back { msg::COUNTING_DO_TAKE_BACK } else { msg::SOWING_DO_DROP };
            let action = (pit < self.open && self.asked().is_none()).then_some(action);
            Target { action, ..self.board.target(pit, Some(self.heaps.count(pit).into()), room, words) }
        };
        let mut targets: Vec<Target> = self.board.reading_order().map(pit).collect();
        let label = say!(words, msg::COUNTING_STORE, count = self.heaps.count(self.store()));
        targets.push(store_target(&self.board, room, label, msg::COUNTING_DO_REPEAT));
        match self.asked() {
            Some(choices) => targets.extend(choices.targets(room, words)),
            None => targets.extend(self.heaps.buttons(room, words)),
        }
        targets
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let room = stage.room;
        self.board.draw(canvas, room);
        let stored = self.heaps.less_carried(canvas, self.store(), stage.finger_from(STORE)).to_vec();
        self.board.draw_stores(canvas, room, [stored, Vec::new()]);
        for pit in 0..self.open {
            let hollow = self.board.hollow(pit, room);
            let finger = self.board.tag(pit).and_then(|tag| stage.finger_from(&tag));
            self.heaps.draw_in(canvas, pit, hollow, finger);
            if self.each().is_some() {
                art::glow(canvas, pit, hollow, 1.14);
            } else {
                let place = (self.board.beside(pit, room), 0.7 * hollow.radius);
                art::numeral(canvas, ("free", pit), self.heaps.count(pit), place, IVORY, layer::MARKS + 5);
            }
        }
        match self.asked() {
            Some(choices) => choices.draw(canvas, room),
            None => self.heaps.draw_buttons(canvas, room),
        }
    }
}
