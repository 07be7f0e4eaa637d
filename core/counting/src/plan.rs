//! Which task comes next: the step being climbed, or an earlier one that is due or gives the child a rest.

use std::collections::BTreeSet;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::record::DAY;
use crate::{Activity, Attempt, Record};

const TASKS: usize = 6;

/// With fewer than this many of the last ten tasks going well, easier ones are mixed in.
const COMFORTABLE: usize = 8;

/// A step is due a day after it became secure. Each later day on which it goes well doubles the wait.
const MOST_DOUBLINGS: usize = 4;

/// A little under a day, so that a child who plays each evening finds yesterday's step due.
const FIRST_WAIT: u64 = 20 * 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plan {
    Only(Activity),
    /// The step on offer, with earlier ones mixed back in.
    Climb(Activity),
    /// What is due, and a little of the step on offer.
    Mix,
}

impl Plan {
    /// For a picture that a child has picked.
    pub fn of(activity: Activity, record: &Record) -> Plan {
        let is_offered = activity.ladder().is_some_and(|ladder| record.offered(ladder) == activity);
        if is_offered && !activity.is_long() { Plan::Climb(activity) } else { Plan::Only(activity) }
    }

    pub fn tasks(self) -> usize {
        match self {
            Plan::Only(activity) if activity.is_long() => 1,
            _ => TASKS,
        }
    }

    /// The activity and level of the task after `done` others.
    pub fn task(self, done: usize, record: &Record, now: u64, random: &mut impl Rng) -> (Activity, u8) {
        let as_it_stands = |activity| (activity, record.standing(activity).level);
        let mut known = known(record);
        known.sort_by_cached_key(|&step| due_at(step, record));
        match self {
            Plan::Only(activity) => as_it_stands(activity),
            Plan::Climb(step) => {
                known.retain(|&other| other < step);
                if done > 0 && needs_a_rest(step, record) {
                    (known.choose(random).copied().unwrap_or(step), 0)
                } else if done % 3 == 2 {
                    as_it_stands(known.first().copied().unwrap_or(step))
                } else {
                    as_it_stands(step)
                }
            }
            Plan::Mix => {
                let offered = Some(record.offered(record.ladder())).filter(|step| !step.is_long());
                let stalest = known.first().copied();
                let due = stalest.filter(|&step| due_at(step, record) <= now && done + 1 < TASKS);
                let other = if done.is_multiple_of(2) { known.choose(random).copied() } else { None };
                as_it_stands(due.or(other).or(offered).or(stalest).unwrap_or(Activity::Touch))
            }
        }
    }
}

/// The secure steps whose tasks are short.
fn known(record: &Record) -> Vec<Activity> {
    Activity::ALL.iter().copied().filter(|&step| !step.is_long() && record.is_secure(step)).collect()
}

fn due_at(step: Activity, record: &Record) -> u64 {
    let since = record.standing(step).secure_since.unwrap_or_default();
    let good = record.of(step).filter(|attempt| attempt.went_well()).map(|attempt| attempt.at / DAY);
    let later_days: BTreeSet<u64> = good.filter(|&day| day > since / DAY).collect();
    let last = record.of(step).next_back().map_or(0, |last| last.at);
    last.saturating_add(FIRST_WAIT << later_days.len().min(MOST_DOUBLINGS))
}

/// Never three tasks running, or the step would not be learnt.
fn needs_a_rest(step: Activity, record: &Record) -> bool {
    let latest = || record.attempts.iter().rev();
    let level = record.standing(step).level;
    let was_a_rest = |attempt: &Attempt| attempt.activity != step || attempt.level < Some(level);
    let badly = latest().take(10).filter(|attempt| !attempt.went_well()).count();
    badly > 10 - COMFORTABLE && !latest().take(2).all(was_a_rest)
}
