//! Something the parrot says: written in the menu language, and spoken in the counting language.

use thinnai_text::{Value, Words, msg};

use crate::Clip;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub id: &'static str,
    numbers: Vec<(&'static str, u32)>,
    /// What stands in for it when there are only recordings to say it with.
    pub gist: Vec<Clip>,
    /// The handful whose total this is.
    pub total: Option<u8>,
    /// It only reminds of what comes next, so it is left unsaid to a child who is already doing that.
    pub is_reminder: bool,
    /// The number asked for, which is shown as a numeral and as dots for those who cannot read.
    pub goal: Option<u8>,
}

impl Line {
    pub fn new(id: &'static str) -> Line {
        Line { id, numbers: Vec::new(), gist: Vec::new(), total: None, is_reminder: false, goal: None }
    }

    pub fn reminder(id: &'static str) -> Line {
        Line { is_reminder: true, ..Line::new(id) }
    }

    /// `prompt` is the recorded phrase that leads up to the number.
    pub fn asking_for(id: &'static str, prompt: &'static str, count: u8) -> Line {
        Line { goal: Some(count), ..Line::new(id).or(prompt).telling("count", count) }
    }

    /// How many seeds have been picked up.
    pub fn total(count: u8) -> Line {
        Line { total: Some(count), ..Line::new(msg::SOWING_SEEDS).with("count", count) }
    }

    /// The answer to "how many?".
    pub fn seeds(count: u8) -> Line {
        Line::new(msg::SOWING_SEEDS).telling_seeds("count", count)
    }

    pub fn with(mut self, name: &'static str, number: u8) -> Line {
        self.numbers.push((name, number.into()));
        self
    }

    /// A number that belongs to the gist too.
    pub fn telling(mut self, name: &'static str, number: u8) -> Line {
        self.gist.push(Clip::Number(number.into()));
        self.with(name, number)
    }

    pub fn telling_seeds(self, name: &'static str, number: u8) -> Line {
        self.telling(name, number).or(msg::COUNTING_WORD_SEEDS)
    }

    /// Adds one of the recorded prompts to the gist.
    pub fn or(mut self, prompt: &'static str) -> Line {
        self.gist.push(Clip::Phrase(prompt));
        self
    }

    /// How long it takes to say, since a phone's voice does not tell. A digit is a whole word.
    pub fn guessed_ms(&self, words: Words) -> u64 {
        let letters = self.text(words).chars().count() + 4 * self.numbers.len();
        (450 + 62 * letters as u64).min(6000)
    }

    pub fn text(&self, words: Words) -> String {
        words
            .format(self.id, self.numbers.iter().map(|&(name, number)| (name, Value::from(number))).collect())
    }
}
