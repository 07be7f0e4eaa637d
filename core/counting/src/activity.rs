//! The two ladders, and what there is to play with beside them.

use serde::{Deserialize, Serialize};
use thinnai_text::msg;

/// In the order of the ladders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Activity {
    Touch,
    Fill,
    Give,
    HowMany,
    More,
    Scattered,
    Zero,
    Fewer,
    Same,
    Sow,
    Predict,
    CountOn,
    Pasu,
    Relay,
    Game,
    MakeFive,
    MakeTen,
    HowManyMore,
    HowManyLeft,
    CountBack,
    Twos,
    Fives,
    Tens,
    Share,
    TensAndOnes,
    Captures,
    Free,
    Snakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ladder {
    /// For ages four to six.
    First,
    /// For ages six to eight.
    Second,
}

impl Ladder {
    pub const ALL: &[Ladder] = &[Ladder::First, Ladder::Second];

    /// From the easiest.
    pub fn steps(self) -> &'static [Activity] {
        match self {
            Ladder::First => &Activity::ALL[..=Activity::Game as usize],
            Ladder::Second => &Activity::ALL[Activity::MakeFive as usize..=Activity::Captures as usize],
        }
    }

    /// The id of the message that names it.
    pub fn name(self) -> &'static str {
        match self {
            Ladder::First => msg::COUNTING_LADDER_FIRST,
            Ladder::Second => msg::COUNTING_LADDER_SECOND,
        }
    }
}

impl Activity {
    pub const ALL: &[Activity] = &[
        Activity::Touch,
        Activity::Fill,
        Activity::Give,
        Activity::HowMany,
        Activity::More,
        Activity::Scattered,
        Activity::Zero,
        Activity::Fewer,
        Activity::Same,
        Activity::Sow,
        Activity::Predict,
        Activity::CountOn,
        Activity::Pasu,
        Activity::Relay,
        Activity::Game,
        Activity::MakeFive,
        Activity::MakeTen,
        Activity::HowManyMore,
        Activity::HowManyLeft,
        Activity::CountBack,
        Activity::Twos,
        Activity::Fives,
        Activity::Tens,
        Activity::Share,
        Activity::TensAndOnes,
        Activity::Captures,
        Activity::Free,
        Activity::Snakes,
    ];

    fn facts(self) -> (&'static str, &'static str) {
        match self {
            Activity::Touch => ("touch", msg::COUNTING_STEP_TOUCH),
            Activity::Fill => ("fill", msg::COUNTING_STEP_FILL),
            Activity::Give => ("give", msg::COUNTING_STEP_GIVE),
            Activity::HowMany => ("how-many", msg::COUNTING_STEP_HOW_MANY),
            Activity::More => ("more", msg::COUNTING_STEP_MORE),
            Activity::Scattered => ("scattered", msg::COUNTING_STEP_SCATTERED),
            Activity::Zero => ("zero", msg::COUNTING_STEP_ZERO),
            Activity::Fewer => ("fewer", msg::COUNTING_STEP_FEWER),
            Activity::Same => ("same", msg::COUNTING_STEP_SAME),
            Activity::Sow => ("sow", msg::COUNTING_STEP_SOW),
            Activity::Predict => ("predict", msg::COUNTING_STEP_PREDICT),
            Activity::CountOn => ("count-on", msg::COUNTING_STEP_COUNT_ON),
            Activity::Pasu => ("pasu", msg::COUNTING_STEP_PASU),
            Activity::Relay => ("relay", msg::COUNTING_STEP_RELAY),
            Activity::Game => ("game", msg::COUNTING_STEP_GAME),
            Activity::MakeFive => ("make-five", msg::COUNTING_STEP_MAKE_FIVE),
            Activity::MakeTen => ("make-ten", msg::COUNTING_STEP_MAKE_TEN),
            Activity::HowManyMore => ("how-many-more", msg::COUNTING_STEP_HOW_MANY_MORE),
            Activity::HowManyLeft => ("how-many-left", msg::COUNTING_STEP_HOW_MANY_LEFT),
            Activity::CountBack => ("count-back", msg::COUNTING_STEP_COUNT_BACK),
            Activity::Twos => ("twos", msg::COUNTING_STEP_TWOS),
            Activity::Fives => ("fives", msg::COUNTING_STEP_FIVES),
            Activity::Tens => ("tens", msg::COUNTING_STEP_TENS),
            Activity::Share => ("share", msg::COUNTING_STEP_SHARE),
            Activity::TensAndOnes => ("tens-and-ones", msg::COUNTING_STEP_TENS_AND_ONES),
            Activity::Captures => ("captures", msg::COUNTING_STEP_CAPTURES),
            Activity::Free => ("free", msg::COUNTING_STEP_FREE),
            Activity::Snakes => ("snakes", msg::COUNTING_STEP_SNAKES),
        }
    }

    /// As it is stored and tagged.
    pub fn key(self) -> &'static str {
        self.facts().0
    }

    /// The id of the message that names it.
    pub fn name(self) -> &'static str {
        self.facts().1
    }

    /// The id of the message that tells a parent how to practise it on a real board.
    pub fn on_a_real_board(self) -> &'static str {
        use Activity::*;
        match self {
            Touch | Scattered => msg::COUNTING_TRY_TOUCH,
            Fill | Give => msg::COUNTING_TRY_GIVE,
            HowMany => msg::COUNTING_TRY_GLIMPSE,
            More | Fewer | Same | HowManyMore => msg::COUNTING_TRY_COMPARE,
            Zero => msg::COUNTING_TRY_ZERO,
            Sow | Pasu | Relay | Game | Free | Snakes => msg::COUNTING_TRY_PLAY,
            Predict | Captures => msg::COUNTING_TRY_PREDICT,
            CountOn => msg::COUNTING_TRY_COUNT_ON,
            MakeFive | MakeTen => msg::COUNTING_TRY_MAKE,
            HowManyLeft | CountBack => msg::COUNTING_TRY_TAKE,
            Twos | Fives | Tens | TensAndOnes => msg::COUNTING_TRY_GROUPS,
            Share => msg::COUNTING_TRY_SHARE,
        }
    }

    /// None for those that are only play, and are never judged.
    pub fn ladder(self) -> Option<Ladder> {
        Ladder::ALL.iter().copied().find(|ladder| ladder.steps().contains(&self))
    }

    /// Whether one task of it fills a whole practice.
    pub(crate) fn is_long(self) -> bool {
        matches!(self, Activity::Sow | Activity::Game | Activity::Free | Activity::Snakes)
    }

    /// Levels count from 0.
    pub(crate) fn top_level(self) -> u8 {
        if self.is_long() { 0 } else { 2 }
    }

    /// A level is passed when this many of the last so many tasks went well. A choice of two is easily
    /// guessed, and needs more. So does the top level.
    pub(crate) fn proof(self, level: u8) -> (usize, usize) {
        match self {
            _ if self.is_long() => (1, 1),
            Activity::More | Activity::Fewer => (6, 7),
            _ if level == self.top_level() => (5, 6),
            _ => (4, 5),
        }
    }

    /// A longer task may have this many slips and still have gone well.
    pub(crate) fn slips_allowed(self) -> usize {
        match self {
            Activity::Game => 8,
            Activity::Sow => 3,
            _ => 0,
        }
    }
}
