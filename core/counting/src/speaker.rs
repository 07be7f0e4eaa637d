//! Says things one after another, so that nothing is cut off but the tail of a number.

use std::collections::VecDeque;

use thinnai_table::{Look, Moment};
use thinnai_text::Words;

use crate::line::Line;
use crate::{Said, Voice};

/// The next number may follow when this share of a guessed length has passed, in hundredths. So the phone's
/// voice keeps up with a child who taps every 400 ms.
const HURRIED: u64 = 58;

#[derive(Debug, Default)]
pub struct Speaker {
    pub voice: Voice,
    /// Each with the time at which it starts.
    queue: VecDeque<(u64, Said)>,
    /// When all that has been asked for will have been said.
    pub until: u64,
    /// When a child's next tap may be counted.
    pub free_at: u64,
}

impl Speaker {
    pub fn words(&self, look: &Look) -> Words {
        Words::new(self.voice.language.unwrap_or(look.counting_words.language))
    }

    pub fn say(&mut self, line: &Line, moment: &mut Moment) {
        moment.announce(line.text(moment.look.words));
        let start = self.until.max(moment.now);
        // A screen reader says it instead, or two voices would talk at once.
        let is_heard = moment.look.sound && !moment.look.device.screen_reader;
        let sounds = if is_heard { self.voice.line(line, self.words(moment.look)) } else { Vec::new() };
        if sounds.is_empty() {
            // Time to read it, which holds no tap back.
            self.until = start + line.guessed_ms(moment.look.words);
        } else {
            self.play(start, sounds);
            self.free_at = self.until;
        }
    }

    pub fn count(&mut self, number: u8, moment: &Moment) {
        let start = self.free_at.max(moment.now);
        let sounds = if moment.look.sound { self.voice.number(number.into()) } else { Vec::new() };
        let is_guessed =
            matches!(&sounds[..], [(Said::Clip(clip), _)] if !self.voice.recorded.contains_key(clip));
        self.play(start, sounds);
        self.free_at = if is_guessed { start + (self.until - start) * HURRIED / 100 } else { self.until };
    }

    fn play(&mut self, start: u64, sounds: Vec<(Said, u64)>) {
        self.until = start;
        for (said, ms) in sounds {
            self.queue.push_back((self.until, said));
            self.until += ms;
        }
    }

    pub fn hush(&mut self, moment: &mut Moment) {
        moment.hush();
        *self = Speaker { voice: std::mem::take(&mut self.voice), ..Speaker::default() };
    }

    pub fn take_due(&mut self, now: u64) -> Option<Said> {
        self.queue.pop_front_if(|(start, _)| *start <= now).map(|(_, said)| said)
    }

    pub fn next_due(&self) -> Option<u64> {
        self.queue.front().map(|&(start, _)| start)
    }
}
