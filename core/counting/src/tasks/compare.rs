//! Picking one of a few pits by how many it holds: more, fewer, the same, or none.

use kurbo::{Circle, Point, Rect};
use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use thinnai_table::Canvas;
use thinnai_table::theme::layer;
use thinnai_text::{Words, msg, say};

use super::{Deal, Stage, Target, Task, bowl_in, column};
use crate::heaps::Heaps;
use crate::host::Host;
use crate::line::Line;
use crate::{MistakeKind, art};

const PLATE: &str = "plate";

pub struct Compare {
    /// The pits to pick from, and then the parrot's plate if there is one to match.
    heaps: Heaps,
    pits: usize,
    answer: usize,
    question: Line,
    finding: Line,
    mistake: MistakeKind,
    /// The heaps whose numerals are shown, because they have been counted.
    counted: Vec<usize>,
    /// What the parrot will count after the heap that it is counting.
    to_count: Option<usize>,
}

impl Compare {
    fn new(
        counts: Vec<u8>,
        pits: usize,
        answer: usize,
        [question, finding]: [Line; 2],
        mistake: MistakeKind,
    ) -> Compare {
        let heaps = Heaps::new(counts);
        Compare { heaps, pits, answer, question, finding, mistake, counted: Vec::new(), to_count: None }
    }

    /// The two come closer as the child grows sure.
    fn pair(wants_more: bool, deal: &mut Deal) -> Compare {
        let fewer = deal.number([1..=3, 2..=7, 5..=12]);
        let more = fewer + deal.number([2..=3, 1..=3, 1..=2]);
        let answer = deal.random.random_range(0..2);
        let counts = if wants_more == (answer == 0) { vec![more, fewer] } else { vec![fewer, more] };
        let finding = Line::new(msg::COUNTING_MORE_THAN);
        let (question, finding, mistake) = if wants_more {
            (
                msg::COUNTING_WHICH_MORE,
                finding.telling_seeds("more", more).with("fewer", fewer),
                MistakeKind::Fewer,
            )
        } else {
            let finding = Line::new(msg::COUNTING_FEWER_THAN);
            (
                msg::COUNTING_WHICH_FEWER,
                finding.telling_seeds("fewer", fewer).with("more", more),
                MistakeKind::More,
            )
        };
        Compare::new(counts, 2, answer, [Line::new(question), finding], mistake)
    }

    pub fn more(deal: &mut Deal) -> Compare {
        Compare::pair(true, deal)
    }

    pub fn fewer(deal: &mut Deal) -> Compare {
        Compare::pair(false, deal)
    }

    pub fn same(deal: &mut Deal) -> Compare {
        let least = deal.number([1..=2, 3..=5, 6..=10]);
        let mut counts = vec![least, least + 1, least + 2];
        counts.shuffle(deal.random);
        let answer = deal.random.random_range(0..3);
        counts.push(counts[answer]);
        let finding = Line::new(msg::COUNTING_BOTH).telling_seeds("count", counts[answer]);
        Compare::new(counts, 3, answer, [Line::new(msg::COUNTING_WHICH_SAME), finding], MistakeKind::Match)
    }

    pub fn zero(deal: &mut Deal) -> Compare {
        let mut counts = (1..=[5, 4, 3][deal.level]).choose_multiple(deal.random, 3);
        counts.shuffle(deal.random);
        let answer = deal.random.random_range(0..4);
        counts.insert(answer, 0);
        let question = Line::asking_for(msg::COUNTING_WHICH_ZERO, msg::COUNTING_WORD_FIND, 0);
        let finding = Line::new(msg::COUNTING_NONE).telling_seeds("count", 0);
        Compare::new(counts, 4, answer, [question, finding], MistakeKind::Match)
    }

    fn tag(&self, heap: usize) -> String {
        match self.pits {
            pits if heap == pits => PLATE.into(),
            2 => ["left", "right"][heap].into(),
            _ => format!("bowl:{heap}"),
        }
    }

    /// The plate comes first.
    fn place(&self, heap: usize, room: Rect) -> Rect {
        let places = self.heaps.seeds.len();
        let place = ((heap + places - self.pits) % places) as f64;
        column(room, place / places as f64, (place + 1.0) / places as f64)
    }
}

impl Task for Compare {
    fn prompt(&self) -> Line {
        self.question.clone()
    }

    fn wanted(&self) -> Option<String> {
        self.heaps.recount.is_none().then(|| self.tag(self.answer))
    }

    fn is_question(&self) -> bool {
        true
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        let Some(picked) = (0..self.pits).find(|&heap| self.tag(heap) == tag) else {
            return host.remind(self.prompt());
        };
        if picked == self.answer {
            self.counted = Vec::from_iter(0..self.heaps.seeds.len());
            return host.finish(self.finding.clone());
        }
        host.note(self.mistake, self.heaps.count(self.answer));
        if !self.counted.is_empty() {
            return host.show(Line::new(msg::COUNTING_THIS_ONE));
        }
        host.say(Line::new(msg::COUNTING_TOGETHER).or(msg::COUNTING_LOOK_AGAIN));
        host.move_on();
        self.heaps.recount = Some((picked, 0));
        self.to_count = match self.pits {
            2 => Some(self.answer),
            pits => (pits < self.heaps.seeds.len()).then_some(pits),
        };
    }

    fn go_on(&mut self, host: &mut Host) {
        let Some(heap) = self.heaps.recount_on(host) else { return };
        self.counted.push(heap);
        host.say(Line::total(self.heaps.count(heap)));
        self.heaps.recount = self.to_count.take().map(|next| (next, 0));
        if self.heaps.recount.is_none() {
            host.say(self.prompt());
            host.move_on();
        }
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        let target = |heap: usize| {
            let (rect, is_pit) = (self.place(heap, room), heap < self.pits);
            let id = if is_pit { msg::SOWING_SEEDS } else { msg::COUNTING_PLATE };
            let label = say!(words, id, count = self.heaps.count(heap));
            Target {
                tag: self.tag(heap),
                rect,
                focus: bowl_in(rect),
                label,
                action: is_pit.then_some(msg::COUNTING_DO_CHOOSE),
            }
        };
        (0..self.heaps.seeds.len()).map(target).collect()
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        for heap in 0..self.heaps.seeds.len() {
            let bowl = bowl_in(self.place(heap, stage.room));
            let vessel = if heap < self.pits { art::bowl } else { art::leaf_plate };
            canvas.paint(("compared", self.pits, heap), bowl.center, layer::BOARD, || vessel(bowl.radius));
            self.heaps.draw_in(canvas, heap, bowl, None);
            let size = 26.0 * canvas.look.unit();
            if self.counted.contains(&heap) {
                let at = bowl.center + (0.85 * bowl.radius, 0.85 * bowl.radius);
                art::medal(
                    canvas,
                    ("compared", heap),
                    self.heaps.count(heap),
                    Circle::new(at, size),
                    layer::PIECES + 5,
                );
            }
            if heap == self.pits {
                let perch = Point::new(bowl.center.x, bowl.center.y - 1.55 * bowl.radius);
                canvas.paint("plates-owner", perch, layer::PIECES, || {
                    art::friends::parrot(bowl.radius, art::friends::Mood::Watching)
                });
            }
        }
    }
}
