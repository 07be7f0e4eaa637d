//! The grown-up's gate: two numbers are written in words, and must be given in digits.
//!
//! It takes reading, in any of the languages, and no sums. Nothing is said aloud, so a child who knows the
//! numerals and can count has nothing to go on.

use thinnai_text::number_word;

use crate::prelude::*;

const DIGITS: usize = 4;

/// After so many wrong answers the gate closes, which takes a child back to where they were.
const TRIES: u32 = 3;

/// So it does when nobody has pressed anything for this long.
const IDLE_MS: u64 = 30_000;

pub struct Gate {
    asked: [u32; DIGITS],
    typed: Vec<u32>,
    misses: u32,
    closes_at: u64,
}

/// No digit is next to itself or its neighbour, so drumming on a key or counting along them never fits.
fn digits_to_ask(cx: &Context) -> [u32; DIGITS] {
    let mut chance = cx.random();
    let mut before: u32 = 0;
    [(); DIGITS].map(|()| {
        let fitting: Vec<u32> = (2..=9).filter(|digit| before.abs_diff(*digit) > 1).collect();
        before = fitting[(chance % fitting.len() as u64) as usize];
        chance /= fitting.len() as u64;
        before
    })
}

impl Gate {
    pub fn new(cx: &Context) -> Gate {
        Gate { asked: digits_to_ask(cx), typed: Vec::new(), misses: 0, closes_at: cx.now + IDLE_MS }
    }

    fn type_digit(&mut self, digit: u32, cx: &mut Context) {
        self.closes_at = cx.now + IDLE_MS;
        if self.typed.len() == DIGITS {
            self.miss(cx);
        } else {
            self.typed.push(digit);
        }
    }

    fn answer(&mut self, cx: &mut Context) {
        if self.typed == self.asked {
            cx.reply(Reply::GatePassed);
        } else {
            self.miss(cx);
        }
    }

    fn miss(&mut self, cx: &mut Context) {
        *self = Gate { misses: self.misses + 1, ..Gate::new(cx) };
        if self.misses == TRIES {
            cx.dismiss();
        }
    }

    /// Two digits and two more, with a dash for each that is still to come.
    fn typed_so_far(&self, words: Words) -> String {
        let place = |index: usize| self.typed.get(index).map_or("–".into(), |digit| words.number(digit));
        format!("{} {}     {} {}", place(0), place(1), place(2), place(3))
    }
}

impl Screen for Gate {
    const KEY: &'static str = "gate";

    fn page(&self, page: &Page<Self>) {
        let words = page.words;
        let spelled = |at: usize| number_word(words.language, 10 * self.asked[at] + self.asked[at + 1]);
        page.title(say!(words, msg::GATE_TITLE));
        if self.misses > 0 && self.typed.is_empty() {
            page.paragraph(Tone::Warning, say!(words, msg::GATE_WRONG));
        } else {
            page.text(say!(words, msg::GATE_ASK));
        }
        page.paragraph(Tone::Loud, format!("{}, {}", spelled(0), spelled(2)));
        page.paragraph(Tone::Loud, self.typed_so_far(words));
        let key = |digit: u32| {
            page.control(format!("digit-{digit}"), words.number(digit), move |gate, cx| {
                gate.type_digit(digit, cx)
            })
        };
        page.controls([1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(key));
        let rub_out = page.button("rub-out", msg::GATE_RUB_OUT, |gate, _| gate.typed.clear());
        page.footer(rub_out.enabled(!self.typed.is_empty()));
        let go_on = page.button("go-on", msg::GATE_GO_ON, Self::answer);
        page.footer(go_on.primary().enabled(self.typed.len() == DIGITS));
    }

    fn settle(&mut self, cx: &mut Context) {
        // Finding the keys by ear takes as long as it takes.
        if cx.device.screen_reader {
            return;
        }
        if cx.now >= self.closes_at {
            cx.dismiss();
        } else {
            cx.wake_at(self.closes_at);
        }
    }
}
