//! Four numerals to choose from.

use std::ops::RangeInclusive;

use kurbo::{Circle, Rect};
use rand::Rng;
use thinnai_table::theme::{INK, IVORY, layer};
use thinnai_table::{Canvas, Motion};
use thinnai_text::{Words, msg};

use super::{Deal, Target, answers_column};
use crate::art;

const CHOICES: u8 = 4;

pub struct Choices {
    first: u8,
    step: u8,
    pub answer: u8,
    /// Those that have been tried.
    wrong: Vec<u8>,
    is_answered: bool,
}

fn tag(number: u8) -> String {
    format!("answer:{number}")
}

impl Choices {
    /// The four are drawn first and the answer from among them, so they tell nothing of which it is.
    pub fn new(deal: &mut Deal, by_level: [RangeInclusive<u8>; 3]) -> Choices {
        let (least, most) = by_level[deal.level].clone().into_inner();
        let first =
            if deal.demonstrating { least } else { deal.random.random_range(least..=most + 1 - CHOICES) };
        let place = if deal.demonstrating { 1 } else { deal.random.random_range(0..CHOICES) };
        Choices { first, step: 1, answer: first + place, wrong: Vec::new(), is_answered: false }
    }

    /// For an answer that a game has decided.
    pub fn around(answer: u8, random: &mut impl Rng) -> Choices {
        let first = answer.saturating_sub(random.random_range(0..CHOICES));
        Choices { first, step: 1, answer, wrong: Vec::new(), is_answered: false }
    }

    pub fn times(self, step: u8) -> Choices {
        Choices { first: self.first * step, step, answer: self.answer * step, ..self }
    }

    pub fn least(&self) -> u8 {
        self.first
    }

    pub fn most(&self) -> u8 {
        self.first + (CHOICES - 1) * self.step
    }

    fn numbers(&self) -> impl Iterator<Item = u8> + use<> {
        (self.first..=self.most()).step_by(self.step.into())
    }

    pub fn wanted(&self) -> String {
        tag(self.answer)
    }

    /// Whether a tap was on the answer, if it was on a numeral at all.
    pub fn pick(&mut self, tapped: &str) -> Option<bool> {
        let number = self.numbers().find(|&number| tag(number) == tapped)?;
        self.is_answered = number == self.answer;
        if !self.is_answered {
            self.wrong.push(number);
        }
        Some(self.is_answered)
    }

    pub fn misses(&self) -> usize {
        self.wrong.len()
    }

    fn cells(&self, room: Rect) -> impl Iterator<Item = (u8, Rect)> + use<> {
        let column = answers_column(room);
        let height = (column.height() / f64::from(CHOICES)).min(1.1 * column.width());
        let top = column.center().y - height * f64::from(CHOICES) / 2.0;
        let cell = move |place: u8| Rect {
            y0: top + height * f64::from(place),
            y1: top + height * f64::from(place + 1),
            ..column
        };
        self.numbers().zip((0..CHOICES).map(cell))
    }

    pub fn targets(&self, room: Rect, words: Words) -> impl Iterator<Item = Target> + use<> {
        self.cells(room).map(move |(number, rect)| Target {
            tag: tag(number),
            rect,
            focus: Circle::new(rect.center(), 0.42 * rect.size().min_side()),
            label: words.number(number),
            action: Some(msg::COUNTING_DO_CHOOSE),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        for (place, (number, cell)) in self.cells(room).enumerate() {
            let is_lit = self.is_answered && number == self.answer;
            let alpha = if self.wrong.contains(&number) || self.is_answered && !is_lit { 0.4 } else { 1.0 };
            let card = canvas.art(("answer", is_lit), || {
                art::card(cell.size() * 0.84, if is_lit { 0xFFFF_D873 } else { IVORY }, is_lit)
            });
            canvas
                .put(("answer", place), card, cell.center(), layer::PIECES)
                .faded(alpha)
                .moving(Motion::Snap);
            let height = 0.68 * cell.size().min_side();
            art::numeral(canvas, ("answer", place), number, (cell.center(), height), INK, layer::PIECES + 1)
                .faded(alpha);
        }
    }
}
