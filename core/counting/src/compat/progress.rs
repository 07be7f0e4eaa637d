//! A child's practice as it was released, with the offer that followed from it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Step;
use crate::{Attempt, Mistake, MistakeKind, Record};

/// For each step. Older rounds are forgotten.
const ROUNDS_KEPT: usize = 500;

/// How many of a step's latest rounds its slips are listed from.
const ROUNDS_REVIEWED: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[deprecated = "use `MistakeKind`"]
pub enum SlipKind {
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
    /// Passed over a pasu of this many.
    Pasu,
    /// Missed the pit to lift or pat after a handful of this many.
    AfterHandful,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[deprecated = "use `Mistake`"]
pub struct Slip {
    pub kind: SlipKind,
    pub number: u8,
}

impl SlipKind {
    const ALL: [SlipKind; 9] = {
        use SlipKind::*;
        [TooMany, TooFew, Numeral, Fewer, WrongPit, Landing, CountOn, Pasu, AfterHandful]
    };

    fn successor(self) -> MistakeKind {
        use MistakeKind::*;
        [TooMany, TooFew, Numeral, Fewer, WrongPit, Landing, CountOn, Pasu, AfterHandful][self as usize]
    }

    /// The id of the message that tells a parent of it, given the slip's `number`.
    pub fn message(self) -> &'static str {
        self.successor().message()
    }
}

/// One finished task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[deprecated = "use `Attempt`"]
pub struct Round {
    /// Seconds since 1970. The scene has no calendar, and leaves this to whoever stores the round.
    pub at: u64,
    pub step: Step,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub slips: Vec<Slip>,
}

impl Round {
    pub fn went_well(&self) -> bool {
        self.attempt().went_well()
    }

    /// None for an activity that is no step.
    pub(super) fn of(attempt: &Attempt) -> Option<Round> {
        let slip = |mistake: &Mistake| {
            let kind = SlipKind::ALL.into_iter().find(|kind| kind.successor() == mistake.kind)?;
            Some(Slip { kind, number: mistake.number })
        };
        let slips = attempt.mistakes.iter().filter_map(slip).collect();
        Some(Round { at: 0, step: Step::of(attempt.activity)?, slips })
    }

    fn attempt(&self) -> Attempt {
        let mistake = |slip: &Slip| Mistake { kind: slip.kind.successor(), number: slip.number };
        let mistakes = self.slips.iter().map(mistake).collect();
        Attempt { at: self.at, activity: self.step.activity(), level: None, mistakes }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[deprecated = "use `Record`"]
pub struct Progress {
    /// Oldest first.
    rounds: Vec<Round>,
    /// The position of a full game that was left unfinished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<String>,
}

impl Progress {
    pub fn add(&mut self, round: Round) {
        let step = round.step;
        self.rounds.push(round);
        if self.latest(step).count() > ROUNDS_KEPT {
            let oldest = self.rounds.iter().position(|round| round.step == step);
            self.rounds.remove(oldest.unwrap_or_default());
        }
    }

    /// Takes in the rounds of another copy that this one lacks.
    pub fn merge(&mut self, other: Progress) {
        let missing: Vec<Round> =
            other.rounds.into_iter().filter(|round| !self.rounds.contains(round)).collect();
        self.rounds.extend(missing);
        self.rounds.sort_by_key(|round| round.at);
        self.unfinished = self.unfinished.take().or(other.unfinished);
    }

    /// A step's rounds, newest first.
    pub fn latest(&self, step: Step) -> impl Iterator<Item = &Round> {
        self.rounds.iter().rev().filter(move |round| round.step == step)
    }

    /// A step's recent slips and how often each was made, commonest first.
    pub fn slips(&self, step: Step) -> Vec<(Slip, usize)> {
        let mut times = BTreeMap::new();
        for &slip in self.latest(step).take(ROUNDS_REVIEWED).flat_map(|round| &round.slips) {
            *times.entry(slip).or_default() += 1;
        }
        let mut slips: Vec<(Slip, usize)> = times.into_iter().collect();
        slips.sort_by_key(|&(_, times)| Reverse(times));
        slips
    }

    /// The step after the highest that is going well. If that one has just gone badly, the one before it.
    pub fn offered(&self) -> Step {
        let next = Step::ALL.iter().rposition(|&step| self.is_secure(step)).map_or(0, |highest| highest + 1);
        let index = next.min(Step::ALL.len() - 1);
        let step = Step::ALL[index];
        let just_tried = self.rounds.last().is_some_and(|round| round.step == step);
        let went_badly = self.share_well(step).is_some_and(|share| share <= 0.2);
        if just_tried && went_badly { Step::ALL[index.saturating_sub(1)] } else { step }
    }

    /// Whether four in five of the last practice's rounds went well.
    pub fn is_secure(&self, step: Step) -> bool {
        self.share_well(step).is_some_and(|share| share >= 0.8)
    }

    pub(super) fn record(&self) -> Record {
        let mut record = Record::default();
        self.rounds.iter().for_each(|round| record.add(round.attempt()));
        record.unfinished.clone_from(&self.unfinished);
        record
    }

    /// Of one practice's worth of the latest rounds, if there are that many.
    fn share_well(&self, step: Step) -> Option<f64> {
        let well: Vec<bool> = self.latest(step).take(step.rounds()).map(Round::went_well).collect();
        let share = well.iter().filter(|&&well| well).count() as f64 / well.len() as f64;
        (well.len() == step.rounds()).then_some(share)
    }
}
