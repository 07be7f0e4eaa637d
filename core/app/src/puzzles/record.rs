//! Which puzzle is wanted, and which have been done.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_computer::Grade;
use thinnai_computer::live::{Puzzle, Theme};

use crate::prelude::*;

#[derive(Clone, Copy)]
pub enum Pick {
    /// The first of its kind that has not been played through.
    Next(Theme, Grade),
    /// Counted from 1970.
    OfDay(u32),
}

impl Pick {
    /// The day turns at midnight in India, so a family far apart has one puzzle at one time.
    pub fn today(state: Snapshot) -> Pick {
        const INDIA_AHEAD_SECONDS: u64 = 5 * 3600 + 30 * 60;
        Pick::OfDay(((state.calendar_seconds() + INDIA_AHEAD_SECONDS) / (24 * 3600)) as u32)
    }

    fn key(self) -> String {
        match self {
            Pick::Next(theme, grade) => format!("{}-{}", theme.id(), grade as u8),
            Pick::OfDay(_) => "daily".to_owned(),
        }
    }
}

/// By theme and grade, as `mill-2`, and `daily`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PuzzlesDone(BTreeMap<String, Run>);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Run {
    /// The number, or the day, after that of the last puzzle that was played through.
    next: u64,
    /// Without being shown.
    solved: u32,
}

impl Document for PuzzlesDone {
    const NAME: &'static str = "puzzles";

    fn merge(&mut self, restored: Self) {
        for (key, theirs) in restored.0 {
            let run = self.0.entry(key).or_default();
            *run = Run { next: run.next.max(theirs.next), solved: run.solved.max(theirs.solved) };
        }
    }
}

impl PuzzlesDone {
    fn run(&self, pick: Pick) -> Run {
        self.0.get(&pick.key()).copied().unwrap_or_default()
    }

    /// The theme, grade and number of the puzzle that is meant.
    pub fn puzzle(&self, pick: Pick) -> (Theme, Grade, u64) {
        match pick {
            Pick::Next(theme, grade) => (theme, grade, self.run(pick).next),
            Pick::OfDay(day) => Puzzle::of_day(day),
        }
    }

    pub fn solved(&self, pick: Pick) -> u32 {
        self.run(pick).solved
    }

    pub fn is_done(&self, pick: Pick) -> bool {
        matches!(pick, Pick::OfDay(day) if self.run(pick).next == u64::from(day) + 1)
    }

    /// A day's puzzle counts once, however often it is played.
    pub fn finish(&mut self, pick: Pick, was_shown: bool) {
        let solved = self.solved(pick).saturating_add((!was_shown && !self.is_done(pick)).into());
        let number = if let Pick::OfDay(day) = pick { day.into() } else { self.run(pick).next };
        self.0.insert(pick.key(), Run { next: number.wrapping_add(1), solved });
    }
}
