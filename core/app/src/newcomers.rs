//! A control that has just appeared ignores presses, so that a double tap cannot land on it.

use std::collections::HashMap;

use thinnai_view::{Input, TouchPhase};

/// Longer than the gap in a double tap, and shorter than it takes to read a new page and reach for it.
pub const DEAF_MS: u64 = 350;

/// What is in front: a screen by its serial and key, and the title of any sheet over it.
#[derive(PartialEq)]
pub struct Front(pub u64, pub String, pub Option<String>);

#[derive(Default)]
pub struct Newcomers {
    front: Option<Front>,
    front_since: u64,
    /// When each control came, by its tag. One that stays, as a counter's do, can be pressed at any speed.
    since: HashMap<String, u64>,
}

impl Newcomers {
    pub fn note<'a>(&mut self, front: Front, tags: impl Iterator<Item = &'a str>, now: u64) {
        if self.front.as_ref() != Some(&front) {
            *self = Newcomers { front: Some(front), front_since: now, since: HashMap::new() };
        }
        self.since = tags.map(|tag| (tag.to_owned(), self.since.get(tag).copied().unwrap_or(now))).collect();
    }

    /// Takes out of an input whatever has come too soon to be meant.
    pub fn screen_out(&self, input: &mut Input, now: u64) {
        let is_new = |since: u64| now < since + DEAF_MS;
        let has_sheet = matches!(self.front, Some(Front(_, _, Some(_))));
        match input {
            Input::Press { tag } if self.since.get(tag).is_some_and(|&since| is_new(since)) => {
                *input = Input::Wake
            }
            // A tap beside a sheet comes as Back.
            Input::Back if has_sheet && is_new(self.front_since) => *input = Input::Wake,
            Input::Touched { touches } if is_new(self.front_since) => {
                touches.retain(|touch| touch.phase != TouchPhase::Down)
            }
            _ => {}
        }
    }
}
