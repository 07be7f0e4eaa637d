//! What went wrong in a task, in terms that a parent can act on.

use serde::{Deserialize, Serialize};
use thinnai_text::{Words, msg, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// Went on past the number asked for.
    TooMany,
    /// Stopped short of it.
    TooFew,
    /// Chose another numeral for this many seeds.
    Numeral,
    /// Chose the smaller pit, when the larger held this many.
    Fewer,
    /// Tapped another pit for this seed of a handful.
    WrongPit,
    /// Misjudged where the last of this many seeds would land.
    Landing,
    /// Lost the place when counting on from this number.
    CountOn,
    /// Passed over a pasu of this many, or claimed a pit that was none.
    Pasu,
    /// Missed the pit to lift or pat after a handful of this many.
    AfterHandful,
    /// Chose the larger pit, when the smaller held this many.
    More,
    /// Did not find the pit with this many.
    Match,
    /// Did not know how many more make this number.
    Pair,
    /// Misjudged a difference of this many.
    Difference,
    /// Misjudged how many were left of this many.
    Left,
    /// Lost the place when counting back from this number.
    CountBack,
    /// Lost the place when counting in groups of this many.
    Groups,
    /// Did not share this many equally.
    Share,
    /// Did not make this number of tens and ones.
    TensAndOnes,
    /// Chose a pit of this many that won nothing.
    Capture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    pub kind: MistakeKind,
    pub number: u8,
}

impl MistakeKind {
    pub(crate) fn message(self) -> &'static str {
        match self {
            MistakeKind::TooMany => msg::COUNTING_SLIP_TOO_MANY,
            MistakeKind::TooFew => msg::COUNTING_SLIP_TOO_FEW,
            MistakeKind::Numeral => msg::COUNTING_SLIP_NUMERAL,
            MistakeKind::Fewer => msg::COUNTING_SLIP_FEWER,
            MistakeKind::WrongPit => msg::COUNTING_SLIP_WRONG_PIT,
            MistakeKind::Landing => msg::COUNTING_SLIP_LANDING,
            MistakeKind::CountOn => msg::COUNTING_SLIP_COUNT_ON,
            MistakeKind::Pasu => msg::COUNTING_SLIP_PASU,
            MistakeKind::AfterHandful => msg::COUNTING_SLIP_AFTER_HANDFUL,
            MistakeKind::More => msg::COUNTING_SLIP_MORE,
            MistakeKind::Match => msg::COUNTING_SLIP_MATCH,
            MistakeKind::Pair => msg::COUNTING_SLIP_PAIR,
            MistakeKind::Difference => msg::COUNTING_SLIP_DIFFERENCE,
            MistakeKind::Left => msg::COUNTING_SLIP_LEFT,
            MistakeKind::CountBack => msg::COUNTING_SLIP_COUNT_BACK,
            MistakeKind::Groups => msg::COUNTING_SLIP_GROUPS,
            MistakeKind::Share => msg::COUNTING_SLIP_SHARE,
            MistakeKind::TensAndOnes => msg::COUNTING_SLIP_TENS_AND_ONES,
            MistakeKind::Capture => msg::COUNTING_SLIP_CAPTURE,
        }
    }
}

impl Mistake {
    /// In plain words, for a parent.
    pub fn describe(self, words: Words) -> String {
        say!(words, self.kind.message(), number = self.number)
    }
}
