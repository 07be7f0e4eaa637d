//! A question with a number for its answer. The child may count the seeds first, and must after a wrong one.

use kurbo::Rect;
use thinnai_table::Canvas;
use thinnai_text::{Words, msg};
use thinnai_view::CueKind;

use super::choices::Choices;
use super::{Stage, Target, Task};
use crate::MistakeKind;
use crate::gesture::Hold;
use crate::host::Host;
use crate::line::Line;

/// Seeds from which the answer can be counted.
pub trait Evidence: Send {
    /// The tag of something that is still to be counted.
    fn uncounted(&self) -> Option<String>;

    /// Counts what was touched. False if that is not for counting, or not again.
    fn touch(&mut self, tag: &str, host: &mut Host) -> bool;

    /// Takes off any leaves, and forgets what has been counted.
    fn lay_open(&mut self);

    /// Takes off any leaves, to show that the answer was right.
    fn uncover(&mut self);

    /// Whether the parrot has something to show before the child may answer.
    fn is_showing(&self) -> bool;

    fn show(&mut self, host: &mut Host);

    fn hold(&self, _tag: &str, _room: Rect) -> Hold {
        Hold::Press
    }

    fn pit_tag(&self, _index: usize) -> Option<String> {
        None
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target>;

    /// `is_lit` when the child is being asked to count.
    fn draw(&self, canvas: &mut Canvas, room: Rect, is_lit: bool);
}

pub struct Quiz<E> {
    pub evidence: E,
    pub choices: Choices,
    pub question: Line,
    /// What is said once it is answered.
    pub finding: Line,
    /// What is noted if it is answered wrongly.
    pub mistake: (MistakeKind, u8),
    /// The seeds must all be counted before the numerals appear.
    pub is_counting: bool,
}

impl<E: Evidence> Quiz<E> {
    fn miss(&mut self, host: &mut Host) {
        host.note(self.mistake.0, self.mistake.1);
        if self.choices.misses() > 1 {
            return host.show(Line::new(msg::COUNTING_THIS_ONE));
        }
        self.evidence.lay_open();
        self.is_counting = self.evidence.uncounted().is_some();
        host.say(Line::new(msg::COUNTING_LOOK_AGAIN));
        host.move_on();
    }
}

impl<E: Evidence> Task for Quiz<E> {
    fn prompt(&self) -> Line {
        if self.is_counting { Line::new(msg::COUNTING_TALLY) } else { self.question.clone() }
    }

    fn wanted(&self) -> Option<String> {
        match self.is_counting {
            _ if self.evidence.is_showing() => None,
            true => self.evidence.uncounted(),
            false => Some(self.choices.wanted()),
        }
    }

    fn is_question(&self) -> bool {
        !self.is_counting
    }

    fn is_watched(&self) -> bool {
        false
    }

    fn hold(&self, tag: &str, room: Rect) -> Hold {
        self.evidence.hold(tag, room)
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        match self.choices.pick(tag) {
            Some(true) => {
                self.evidence.uncover();
                host.talk.number = Some(self.choices.answer);
                host.finish(self.finding.clone());
            }
            Some(false) => self.miss(host),
            None if self.evidence.touch(tag, host) => self.is_counting &= self.evidence.uncounted().is_some(),
            None => host.moment.cue(CueKind::Lift),
        }
    }

    fn taps_of_slide(&self, _: usize, into: usize) -> Vec<String> {
        self.pit_tag(into).into_iter().collect()
    }

    fn pit_tag(&self, index: usize) -> Option<String> {
        self.evidence.pit_tag(index)
    }

    fn go_on(&mut self, host: &mut Host) {
        self.evidence.show(host);
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        let mut targets = self.evidence.targets(room, words);
        if !self.is_counting {
            targets.extend(self.choices.targets(room, words));
        }
        targets
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        self.evidence.draw(canvas, stage.room, self.is_counting);
        if !self.is_counting {
            self.choices.draw(canvas, stage.room);
        }
    }
}
