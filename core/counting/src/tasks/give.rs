//! "Give me four": counting out from a heap, knowing when to stop, and mending it if that was too late.

use std::cmp::Ordering;

use kurbo::{Circle, Rect};
use thinnai_table::Canvas;
use thinnai_table::chrome::TAKE_BACK;
use thinnai_table::theme::layer;
use thinnai_text::{Words, msg, say};

use super::{Deal, Stage, Target, Task, bowl_in, column};
use crate::MistakeKind;
use crate::art;
use crate::gesture::Hold;
use crate::heaps::{DONE, Heaps};
use crate::host::Host;
use crate::line::Line;

const TAGS: [&str; 2] = ["bowl", "plate"];
const BOWL: usize = 0;
const PLATE: usize = 1;

pub struct Give {
    asked: u8,
    heaps: Heaps,
    is_mending: bool,
}

fn places(room: Rect) -> [Rect; 2] {
    [column(room, 0.0, 0.43), column(room, 0.43, 0.86)]
}

/// Notes a wrong number of seeds.
pub fn note_miscount(got: u8, asked: u8, host: &mut Host) {
    host.note(if got > asked { MistakeKind::TooMany } else { MistakeKind::TooFew }, asked);
    host.say(Line::new(msg::COUNTING_TOGETHER).or(msg::COUNTING_LOOK_AGAIN));
    host.move_on();
}

/// Says what was found, and leaves the mending to the child.
pub fn ask_to_mend(got: u8, asked: u8, prompt: &'static str, host: &mut Host) {
    let found = Line::new(msg::COUNTING_NOT_THAT_MANY).telling_seeds("got", got).or(prompt);
    host.say(found.telling("count", asked));
    host.say(Line::new(if got > asked { msg::COUNTING_TAKE_SOME_BACK } else { msg::COUNTING_GIVE_MORE }));
    host.move_on();
}

impl Give {
    /// The heap is the same whatever is asked for, so it gives nothing away.
    pub fn new(deal: &mut Deal) -> Give {
        let asked = deal.number([1..=4, 3..=7, 6..=12]);
        Give { asked, heaps: Heaps::new([[7, 10, 15][deal.level], 0]), is_mending: false }
    }

    fn shift(&mut self, from: usize, host: &mut Host) {
        if self.heaps.shift(from, 1 - from, host) {
            self.count_plate(host);
        } else {
            host.remind(self.prompt());
        }
    }

    fn count_plate(&self, host: &mut Host) {
        host.count(self.heaps.count(PLATE));
    }

    fn serve(&mut self, host: &mut Host) {
        match self.heaps.count(PLATE) {
            0 => host.show(self.prompt()),
            got if got == self.asked => {
                host.finish(Line::new(msg::COUNTING_THANKS).telling_seeds("count", got))
            }
            got => {
                note_miscount(got, self.asked, host);
                (self.heaps.recount, self.is_mending) = (Some((PLATE, 0)), true);
            }
        }
    }
}

impl Task for Give {
    fn prompt(&self) -> Line {
        Line::asking_for(msg::COUNTING_GIVE, msg::COUNTING_WORD_GIVE, self.asked)
    }

    fn wanted(&self) -> Option<String> {
        let tag = match self.heaps.count(PLATE).cmp(&self.asked) {
            Ordering::Less => TAGS[BOWL],
            Ordering::Equal => DONE,
            Ordering::Greater => TAGS[PLATE],
        };
        self.heaps.recount.is_none().then(|| tag.into())
    }

    fn is_question(&self) -> bool {
        self.heaps.count(PLATE) > 0 && !self.is_mending
    }

    fn hold(&self, tag: &str, _: Rect) -> Hold {
        if TAGS.contains(&tag) { Hold::Seed } else { Hold::Press }
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        match TAGS.iter().position(|&heap| heap == tag) {
            Some(heap) => self.shift(heap, host),
            None if tag == DONE => self.serve(host),
            None if tag == TAKE_BACK && self.heaps.take_back(host).is_some() => self.count_plate(host),
            None => {}
        }
    }

    fn carry(&mut self, from: &str, to: &str, host: &mut Host) {
        if TAGS.contains(&to) {
            self.tap(from, host);
        }
    }

    fn go_on(&mut self, host: &mut Host) {
        if self.heaps.recount_on(host).is_some() {
            ask_to_mend(self.heaps.count(PLATE), self.asked, msg::COUNTING_WORD_GIVE, host);
        }
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        let target = |heap: usize, id, action| {
            let (rect, label) = (places(room)[heap], say!(words, id, count = self.heaps.count(heap)));
            Target { tag: TAGS[heap].into(), rect, focus: bowl_in(rect), label, action: Some(action) }
        };
        let heaps = [
            target(BOWL, msg::SOWING_SEEDS, msg::SOWING_DO_DROP),
            target(PLATE, msg::COUNTING_PLATE, msg::COUNTING_DO_TAKE_BACK),
        ];
        heaps.into_iter().chain(self.heaps.buttons(room, words)).collect()
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let [bowl, plate] = places(stage.room).map(bowl_in);
        canvas.paint("bowl", bowl.center, layer::BOARD, || art::bowl(bowl.radius));
        canvas.paint("plate", plate.center, layer::BOARD, || art::leaf_plate(plate.radius));
        self.heaps.draw_in(canvas, BOWL, bowl, stage.finger_from(TAGS[BOWL]));
        let within = Circle::new(plate.center, 0.94 * plate.radius);
        self.heaps.draw_in(canvas, PLATE, within, stage.finger_from(TAGS[PLATE]));
        self.heaps.draw_buttons(canvas, stage.room);
    }
}
