//! What one child has practised, and what follows from it.

use serde::{Deserialize, Serialize};

use crate::standing::Standing;
use crate::{Activity, Ladder, Mistake, MistakeKind};

/// For each activity. Older attempts are forgotten.
const ATTEMPTS_KEPT: usize = 500;

pub(crate) const DAY: u64 = 86_400;

/// One finished task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attempt {
    /// Seconds since 1970.
    pub at: u64,
    #[serde(rename = "step")]
    pub activity: Activity,
    /// None in the first stored format.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    #[serde(rename = "slips", default, skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<Mistake>,
}

impl Attempt {
    pub fn went_well(&self) -> bool {
        // The first format allowed a relay one slip.
        let was_lenient = self.level.is_none() && self.activity == Activity::Relay;
        // A whole game may have a few slips of the finger, but not a wrong answer to its question.
        let answered_wrongly =
            self.level.is_some() && self.mistakes.iter().any(|slip| slip.kind == MistakeKind::Numeral);
        !answered_wrongly && self.mistakes.len() <= self.activity.slips_allowed() + usize::from(was_lenient)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Oldest first.
    #[serde(rename = "rounds")]
    pub(crate) attempts: Vec<Attempt>,
    /// Each day since 1970 on which the child played, and for how many seconds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) seconds: Vec<(u64, u64)>,
    /// Where the first stored format left the big game, until that is played on and so becomes a save.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<String>,
}

impl Record {
    pub fn add(&mut self, attempt: Attempt) {
        let activity = attempt.activity;
        self.attempts.push(attempt);
        if self.of(activity).count() > ATTEMPTS_KEPT {
            let oldest = self.attempts.iter().position(|attempt| attempt.activity == activity);
            self.attempts.remove(oldest.unwrap_or_default());
        }
    }

    pub fn add_time(&mut self, at: u64, seconds: u64) {
        let day = self.seconds_on(at / DAY);
        *day = day.saturating_add(seconds);
    }

    fn seconds_on(&mut self, day: u64) -> &mut u64 {
        let index = self.seconds.iter().rposition(|&(known, _)| known == day).unwrap_or_else(|| {
            self.seconds.push((day, 0));
            self.seconds.len() - 1
        });
        &mut self.seconds[index].1
    }

    /// Takes in what another copy has and this one lacks.
    pub fn merge(&mut self, other: Record) {
        let missing: Vec<Attempt> =
            other.attempts.into_iter().filter(|attempt| !self.attempts.contains(attempt)).collect();
        self.attempts.extend(missing);
        self.attempts.sort_by_key(|attempt| attempt.at);
        for (day, seconds) in other.seconds {
            let own = self.seconds_on(day);
            *own = seconds.max(*own);
        }
        self.unfinished = self.unfinished.take().or(other.unfinished);
    }

    pub fn is_empty(&self) -> bool {
        self.attempts.is_empty()
    }

    /// An activity's attempts, oldest first.
    pub fn of(&self, activity: Activity) -> impl DoubleEndedIterator<Item = &Attempt> + Clone {
        self.attempts.iter().filter(move |attempt| attempt.activity == activity)
    }

    pub(crate) fn standing(&self, activity: Activity) -> Standing {
        Standing::after(activity, self.of(activity))
    }

    pub fn is_secure(&self, activity: Activity) -> bool {
        activity.ladder().is_some() && self.standing(activity).secure_since.is_some()
    }

    /// The lowest step that is not yet secure, or else the one that has waited longest.
    pub fn offered(&self, ladder: Ladder) -> Activity {
        let steps = ladder.steps().iter().copied();
        let stalest = || steps.clone().min_by_key(|&step| self.of(step).next_back().map(|last| last.at));
        steps.clone().find(|&step| !self.is_secure(step)).or_else(stalest).expect("a ladder has steps")
    }

    /// An older child need not climb the first ladder: one secure step of the second is enough.
    pub fn ladder(&self) -> Ladder {
        let is_secure = |&step: &Activity| self.is_secure(step);
        if Ladder::First.steps().iter().all(is_secure) || Ladder::Second.steps().iter().any(is_secure) {
            Ladder::Second
        } else {
            Ladder::First
        }
    }
}
