//! One question or one move: the least that can be finished.

mod choices;
mod compare;
mod game;
mod give;
mod guess;
mod loose_seeds;
mod one_move;
mod partner;
mod pit_count;
mod placing;
mod questions;
mod quiz;
mod snakes;
mod tally;
mod tens_and_ones;

use std::ops::RangeInclusive;

use kurbo::{Circle, Point, Rect};
use rand::Rng;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Playback, Session};
use thinnai_table::Canvas;
use thinnai_text::Words;

use crate::gesture::Hold;
use crate::host::Host;
use crate::line::Line;
use crate::{Activity, Child};

/// Something to tap.
pub struct Target {
    pub tag: String,
    /// The target, which is as large as there is room for.
    pub rect: Rect,
    /// What is seen of it, for the hand to point at.
    pub focus: Circle,
    pub label: String,
    /// The id of the message for what a screen reader can do with it now.
    pub action: Option<&'static str>,
}

/// What a task is drawn in.
pub struct Stage<'a> {
    pub room: Rect,
    /// The place from which a finger has taken a seed, and where that finger is.
    pub carried: Option<(&'a str, Point)>,
    /// The child is new to this or has just slipped, so the next pit is lit.
    pub is_guided: bool,
}

impl Stage<'_> {
    fn finger_from(&self, tag: &str) -> Option<Point> {
        self.carried.filter(|&(from, _)| from == tag).map(|(_, at)| at)
    }
}

pub trait Task: Send {
    fn prompt(&self) -> Line;

    /// The tag of a right tap, or none while the task goes on by itself.
    fn wanted(&self) -> Option<String>;

    /// Whether pointing at the right tap would give an answer away.
    fn is_question(&self) -> bool;

    /// Whether the parrot has the board, so that a tap could mean nothing even if it waited.
    fn is_watched(&self) -> bool {
        self.wanted().is_none()
    }

    fn hold(&self, _tag: &str, _room: Rect) -> Hold {
        Hold::Press
    }

    fn tap(&mut self, tag: &str, host: &mut Host);

    /// A finger has come down on a pit, and may yet slide on.
    fn land(&mut self, tag: &str, host: &mut Host) {
        self.tap(tag, host);
    }

    /// That finger has left without sliding.
    fn leave(&mut self, _host: &mut Host) {}

    /// The taps that a finger's going from one pit into another stands for.
    fn taps_of_slide(&self, _from: usize, _into: usize) -> Vec<String> {
        Vec::new()
    }

    fn pit_tag(&self, _index: usize) -> Option<String> {
        None
    }

    fn carry(&mut self, _from: &str, _to: &str, _host: &mut Host) {}

    /// Does the next thing that needs no tap.
    fn go_on(&mut self, _host: &mut Host) {}

    fn targets(&self, room: Rect, words: Words) -> Vec<Target>;

    fn draw(&self, canvas: &mut Canvas, stage: &Stage);

    /// A game, if it has changed since this was last asked.
    fn take_game(&mut self) -> Option<Session> {
        None
    }
}

/// Every draw is even and owes nothing to the one before, so that no habit does better than chance.
pub struct Deal<'a> {
    /// From 0 to 2.
    pub level: usize,
    pub demonstrating: bool,
    pub child: &'a Child,
    pub random: &'a mut ChaCha8Rng,
}

impl Deal<'_> {
    /// A number from the range for this level. The hand takes a small one, to be brief.
    fn number(&mut self, by_level: [RangeInclusive<u8>; 3]) -> u8 {
        let range = by_level[self.level].clone();
        if self.demonstrating {
            (*range.start()).max(2).min(*range.end())
        } else {
            self.random.random_range(range)
        }
    }
}

pub fn deal(activity: Activity, deal: &mut Deal) -> Box<dyn Task> {
    match activity {
        Activity::Touch => Box::new(questions::touch(deal)),
        Activity::Fill => Box::new(placing::Placing::fill(deal)),
        Activity::Give => Box::new(give::Give::new(deal)),
        Activity::HowMany => Box::new(questions::glimpse(deal)),
        Activity::More => Box::new(compare::Compare::more(deal)),
        Activity::Scattered => Box::new(questions::scattered(deal)),
        Activity::Zero if deal.demonstrating || deal.random.random() => {
            Box::new(compare::Compare::zero(deal))
        }
        Activity::Zero => Box::new(questions::perhaps_none_left(deal)),
        Activity::Fewer => Box::new(compare::Compare::fewer(deal)),
        Activity::Same => Box::new(compare::Compare::same(deal)),
        Activity::Sow => Box::new(game::WholeGame::small(deal)),
        Activity::Predict => Box::new(guess::Guess::landing(deal)),
        Activity::CountOn => Box::new(questions::count_on(deal)),
        Activity::Pasu => Box::new(one_move::OneMove::pasu(deal)),
        Activity::Relay => Box::new(one_move::OneMove::relay(deal)),
        Activity::Game => Box::new(game::WholeGame::full(deal)),
        Activity::MakeFive => Box::new(questions::make(5, deal)),
        Activity::MakeTen => Box::new(questions::make(10, deal)),
        Activity::HowManyMore => Box::new(questions::how_many_more(deal)),
        Activity::HowManyLeft => Box::new(questions::how_many_left(deal)),
        Activity::CountBack => Box::new(questions::count_back(deal)),
        Activity::Twos => Box::new(questions::in_groups(2, deal)),
        Activity::Fives => Box::new(questions::in_groups(5, deal)),
        Activity::Tens => Box::new(questions::in_groups(10, deal)),
        Activity::Share => Box::new(placing::Placing::share(deal)),
        Activity::TensAndOnes => Box::new(tens_and_ones::TensAndOnes::new(deal)),
        Activity::Captures => Box::new(guess::Guess::capture(deal)),
        Activity::Free => Box::new(placing::Placing::free()),
        Activity::Snakes => Box::new(snakes::Snakes::new(deal)),
    }
}

pub fn is_seen_to_its_end(game: &Session) -> bool {
    game.next().is_over() && *game.playback() == Playback::default()
}

/// The part of a room between two shares of its width.
fn column(room: Rect, from: f64, to: f64) -> Rect {
    Rect { x0: room.x0 + from * room.width(), x1: room.x0 + to * room.width(), ..room }
}

/// Where the numerals to choose from lie, or the buttons.
pub fn answers_column(room: Rect) -> Rect {
    column(room, 0.86, 1.0)
}

pub fn beside_answers(room: Rect) -> Rect {
    column(room, 0.0, 0.86)
}

/// The hollow of the largest bowl that fits.
fn bowl_in(rect: Rect) -> Circle {
    Circle::new(rect.center(), rect.size().min_side() * 0.39)
}
