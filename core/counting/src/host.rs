//! What a task can ask of the parrot who hosts it.

use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use thinnai_table::Moment;
use thinnai_text::msg;
use thinnai_view::CueKind;

use crate::line::Line;
use crate::speaker::Speaker;
use crate::{Mistake, MistakeKind};

/// For a task that was right at the first try, each with the recorded phrase that stands in for it.
const PRAISE: [(&str, &str); 4] = [
    (msg::COUNTING_PRAISE_YES, msg::COUNTING_PRAISE_YES),
    (msg::COUNTING_PRAISE_WELL_DONE, msg::COUNTING_PRAISE_WELL_DONE),
    (msg::COUNTING_PRAISE_RIGHT, msg::COUNTING_PRAISE_YES),
    (msg::COUNTING_PRAISE_THOUGHT, msg::COUNTING_PRAISE_WELL_DONE),
];

/// For one that was put right.
const ENCOURAGEMENT: [(&str, &str); 2] = [
    (msg::COUNTING_PRAISE_GOT_IT, msg::COUNTING_PRAISE_GOT_IT),
    (msg::COUNTING_PRAISE_MENDED, msg::COUNTING_PRAISE_GOT_IT),
];

const REMINDER_MS: u64 = 4000;

/// The host's side of one task.
#[derive(Debug, Default)]
pub struct Talk {
    /// The voice counts every seed at 0, only starts the child off at 1, and leaves it to them at 2.
    pub fade: u8,
    /// How many times it has counted.
    pub counts: usize,
    /// Until then seeds are moving.
    pub held_until: u64,
    /// Until then the instruction has just been heard again.
    pub reminded_until: u64,
    /// In place of the task's prompt.
    pub remarks: Vec<Line>,
    /// The number last counted aloud.
    pub number: Option<u8>,
    /// The child has slipped, so the right tap is shown.
    pub showing: bool,
    pub glad: bool,
    /// Taps that still wait were meant for something that is now over.
    pub has_moved_on: bool,
    /// The hand is playing, and gets no praise.
    pub is_demonstration: bool,
    pub last_praise: Option<&'static str>,
    pub mistakes: Vec<Mistake>,
    pub finished: bool,
}

pub struct Host<'a, 'm> {
    pub talk: &'a mut Talk,
    pub speaker: &'a mut Speaker,
    pub random: &'a mut ChaCha8Rng,
    pub moment: &'a mut Moment<'m>,
}

impl Host<'_, '_> {
    /// Holds back whatever happens by itself. The fast setting cannot hurry a child.
    pub fn wait(&mut self, ms: u64) {
        let from = self.speaker.until.max(self.moment.now);
        self.talk.held_until = self.talk.held_until.max(from + self.moment.look.pace(ms).max(ms));
    }

    /// The sound of a seed that lands on so many others.
    pub fn drop_seed(&mut self, among: usize) {
        self.moment.cue_drop(among);
    }

    /// Says and shows a number, unless the child is sure enough to count alone. Tells whether it did.
    pub fn count(&mut self, number: u8) -> bool {
        let has_faded = self.talk.fade > 1 || self.talk.fade == 1 && self.talk.counts > 0;
        let is_aloud = !has_faded || !self.talk.mistakes.is_empty();
        self.talk.counts += 1;
        self.talk.number = is_aloud.then_some(number);
        if is_aloud {
            self.speaker.count(number, self.moment);
        }
        is_aloud
    }

    pub fn say(&mut self, line: Line) {
        self.speaker.say(&line, self.moment);
        self.talk.remarks.push(line);
    }

    /// Answers a tap that means nothing with the instruction, but only once for a run of such taps.
    pub fn remind(&mut self, instruction: Line) {
        self.moment.cue(CueKind::Lift);
        if self.moment.now >= self.talk.reminded_until {
            self.say(instruction);
            self.talk.reminded_until = self.speaker.until + REMINDER_MS;
        }
    }

    /// Answers a wrong tap by showing the right one.
    pub fn show(&mut self, line: Line) {
        self.say(line);
        self.talk.showing = true;
        self.move_on();
    }

    /// Lets go of the taps that still wait, so that none is taken for an answer to what comes next.
    pub fn move_on(&mut self) {
        self.talk.has_moved_on = true;
        self.talk.number = None;
    }

    /// Notes a slip for the parent's page. Tapping about for the right place is still the one slip.
    pub fn note(&mut self, kind: MistakeKind, number: u8) {
        let mistake = Mistake { kind, number };
        if self.talk.mistakes.last() != Some(&mistake) {
            self.talk.mistakes.push(mistake);
        }
    }

    pub fn cheer(&mut self, line: Line) {
        self.moment.cue(CueKind::Capture);
        self.talk.glad = true;
        self.say(line);
    }

    /// Ends the task on what was found, with praise that fits how it went and is not the same as the last.
    pub fn finish(&mut self, finding: Line) {
        self.cheer(finding);
        if !self.talk.is_demonstration {
            let fitting: &[_] = if self.talk.mistakes.is_empty() { &PRAISE } else { &ENCOURAGEMENT };
            let fresh = fitting.iter().filter(|(id, _)| Some(*id) != self.talk.last_praise);
            let &(id, recorded) = fresh.choose(self.random).expect("there is more than one");
            self.talk.last_praise = Some(id);
            self.say(Line::new(id).or(recorded));
        }
        self.end();
    }

    pub fn end(&mut self) {
        self.wait(500);
        self.talk.finished = true;
    }
}
