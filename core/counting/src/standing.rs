//! How far a child has got with one activity: the size of its numbers, and whether it is secure.

use crate::{Activity, Attempt};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub level: u8,
    /// When the top level was passed, in seconds since 1970.
    pub secure_since: Option<u64>,
}

/// How many tasks made one practice in the first stored format.
pub fn first_format_practice(activity: Activity) -> usize {
    match activity {
        Activity::Sow | Activity::Game => 1,
        Activity::Fill | Activity::Relay => 3,
        _ => 5,
    }
}

fn well_of_last(results: &[bool], last: usize) -> usize {
    results.iter().rev().take(last).filter(|&&well| well).count()
}

fn badly_of_last(results: &[bool], last: usize) -> usize {
    results.len().min(last) - well_of_last(results, last)
}

impl Standing {
    pub fn after<'a>(activity: Activity, attempts: impl Iterator<Item = &'a Attempt> + Clone) -> Standing {
        let mut standing =
            Standing::carried_over(activity, attempts.clone().filter(|old| old.level.is_none()));
        let mut results = Vec::new();
        for attempt in attempts {
            // A task that was made easier, to give a child a rest, proves nothing.
            let Some(level) = attempt.level.filter(|&level| level >= standing.level) else { continue };
            standing.level = level.min(activity.top_level());
            results.push(attempt.went_well());
            let (needed, among) = activity.proof(standing.level);
            let is_too_hard = match standing.secure_since {
                Some(_) => badly_of_last(&results, 5) >= 3,
                None => badly_of_last(&results, 3) >= 2,
            };
            if is_too_hard && standing.level > 0 {
                standing = Standing { level: standing.level - 1, secure_since: None };
                results.clear();
            } else if standing.secure_since.is_none() && well_of_last(&results, among) >= needed {
                if standing.level == activity.top_level() {
                    standing.secure_since = Some(attempt.at);
                } else {
                    standing.level += 1;
                }
                results.clear();
            }
        }
        standing
    }

    /// Attempts of the first stored format have no level. They keep the flower and the numbers that they
    /// had earned.
    fn carried_over<'a>(activity: Activity, attempts: impl Iterator<Item = &'a Attempt> + Clone) -> Standing {
        let results: Vec<bool> = attempts.clone().map(Attempt::went_well).collect();
        let practice = first_format_practice(activity);
        if results.len() >= practice && 5 * well_of_last(&results, practice) >= 4 * practice {
            Standing { level: activity.top_level(), secure_since: attempts.last().map(|last| last.at) }
        } else {
            let level = (well_of_last(&results, 10) / 4) as u8;
            Standing { level: level.min(activity.top_level()), secure_since: None }
        }
    }
}
