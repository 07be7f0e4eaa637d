//! Seven days of a child's practice, for the parent.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::record::DAY;
use crate::{Activity, Attempt, Mistake, Record};

/// The first stored format kept no time. A longer gap than this between two of its tasks was a break.
const LONGEST_TASK: u64 = 180;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Week {
    pub seconds: u64,
    pub tasks: usize,
    pub went_well: usize,
    /// The steps that became secure in it, and still are.
    pub secured: Vec<Activity>,
    /// With where and how often each was made, commonest first.
    pub mistakes: Vec<(Activity, Mistake, usize)>,
}

impl Record {
    /// The seven days that ended `weeks_ago` weeks before `now`, which is in seconds since 1970.
    pub fn week(&self, now: u64, weeks_ago: u64) -> Week {
        let is_in_it = |at: u64| (now / DAY).saturating_sub(at / DAY) / 7 == weeks_ago;
        let attempts: Vec<&Attempt> = self.attempts.iter().filter(|attempt| is_in_it(attempt.at)).collect();

        let timed = self.seconds.iter().filter(|(day, _)| is_in_it(day.saturating_mul(DAY)));
        let untimed = attempts.windows(2).filter(|pair| pair[1].level.is_none());
        let gaps =
            untimed.map(|pair| pair[1].at.saturating_sub(pair[0].at)).filter(|&gap| gap <= LONGEST_TASK);

        let mut times = BTreeMap::new();
        for attempt in &attempts {
            for &mistake in &attempt.mistakes {
                *times.entry((attempt.activity, mistake)).or_default() += 1;
            }
        }
        let mut mistakes: Vec<_> =
            times.into_iter().map(|((at, mistake), times)| (at, mistake, times)).collect();
        mistakes.sort_by_key(|&(.., times)| Reverse(times));

        let was_secured = |&step: &Activity| {
            step.ladder().is_some() && self.standing(step).secure_since.is_some_and(is_in_it)
        };
        Week {
            seconds: timed.map(|&(_, seconds)| seconds).chain(gaps).fold(0, u64::saturating_add),
            tasks: attempts.len(),
            went_well: attempts.iter().filter(|attempt| attempt.went_well()).count(),
            secured: Activity::ALL.iter().copied().filter(was_secured).collect(),
            mistakes,
        }
    }

    /// What is most worth trying on a real board: where this week's slips were, or else the step on offer.
    pub fn worth_trying(&self, now: u64) -> Activity {
        let mut slips: BTreeMap<Activity, usize> = BTreeMap::new();
        for (activity, _, times) in self.week(now, 0).mistakes {
            *slips.entry(activity).or_default() += times;
        }
        let hardest =
            slips.into_iter().filter(|&(step, _)| !self.is_secure(step)).max_by_key(|&(_, times)| times);
        hardest.map_or_else(|| self.offered(self.ladder()), |(step, _)| step)
    }
}
