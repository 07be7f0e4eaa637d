//! Getting through the grown-up's gate, by reading it as a grown-up does.

use thinnai_text::{Language, number_word};

use crate::Phone;

impl Phone {
    /// The digits of the two numbers that the gate spells out.
    #[track_caller]
    pub fn gate_digits(&self) -> Vec<u32> {
        assert_eq!(self.key(), "gate");
        let language = Language::from_tag(&self.screen().language).expect("the app speaks it");
        let read = |word: &str| (10..100).find(|&number| number_word(language, number) == word);
        let numbers = self.text().lines().find_map(|line| {
            let (first, second) = line.split_once(", ")?;
            Some([read(first)?, read(second)?])
        });
        numbers.expect("the gate spells two numbers").iter().flat_map(|n| [n / 10, n % 10]).collect()
    }

    #[track_caller]
    pub fn pass_gate(&mut self) {
        if self.offers("rub-out") {
            self.press("rub-out");
        }
        for digit in self.gate_digits() {
            self.press(&format!("digit-{digit}"));
        }
        self.press("go-on");
    }
}
