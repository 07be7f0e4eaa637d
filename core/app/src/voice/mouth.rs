//! Says what an ordinary table asks to have said.

use std::collections::VecDeque;

use thinnai_counting::Said;
use thinnai_table::Speech;

use super::{MOST_IN_HAND, language, phone_speaks, say, total, voice_for};
use crate::prelude::*;

/// A clip that is this late belongs to a table that has since been left.
const STALE_MS: u64 = 1000;

/// With recordings alone, "five seeds" is two clips, and the second must wait for the first.
#[derive(Default)]
pub struct Mouth {
    /// Each with the time at which it starts.
    waiting: VecDeque<(u64, Said)>,
    /// When the last of several clips ends.
    busy_until: u64,
}

fn ascii_digit(words: Words, letter: char) -> char {
    let is_it = |digit: &char| letter.is_numeric() && words.number(digit).starts_with(letter);
    ('0'..='9').find(is_it).unwrap_or(letter)
}

fn sounds(cx: &Context, speech: Speech) -> Vec<(Said, u64)> {
    let (state, words) = (cx.snapshot(), cx.look().counting_words);
    match speech {
        Speech::Number(number) => voice_for(state, words.language).number(number),
        Speech::Phrase(phrase) => {
            // Voices stumble over native digits.
            let text: String = phrase.chars().map(|letter| ascii_digit(words, letter)).collect();
            if phone_speaks(state) != Some(false) {
                return vec![(Said::Sentence(text), 0)];
            }
            let count = (1..=MOST_IN_HAND).find(|&count| total(words.language, count) == text);
            count.map(|count| voice_for(state, words.language).total(count)).unwrap_or_default()
        }
    }
}

impl Mouth {
    /// Call it after every input, since something may have come due.
    pub fn speak(&mut self, cx: &mut Context, speeches: Vec<Speech>) {
        if cx.shell.effects.contains(&Effect::Hush) {
            *self = Mouth::default();
        }
        for speech in speeches {
            let (sounds, mut at) = (sounds(cx, speech), self.busy_until.max(cx.now));
            let must_finish = sounds.len() > 1 || at > cx.now;
            for (said, ms) in sounds {
                self.waiting.push_back((at, said));
                at += ms;
            }
            self.busy_until = if must_finish { at } else { 0 };
        }
        while let Some((at, said)) = self.waiting.pop_front_if(|(at, _)| *at <= cx.now) {
            if cx.now < at + STALE_MS {
                say(cx, language(cx.snapshot()), &said);
            }
        }
        if let Some(&(at, _)) = self.waiting.front() {
            cx.wake_at(at);
        }
    }
}
