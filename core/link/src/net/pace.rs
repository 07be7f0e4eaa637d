//! How often a relay is written to, and tried.

use std::collections::VecDeque;

const MINUTE_MS: u64 = 60_000;

/// What a public relay may allow in a minute.
const PUBLIC_LIMIT: usize = 6;

/// A write that nobody waits for leaves the rest of a relay's minute to those that somebody does.
const UNHURRIED_LIMIT: usize = 3;

const LONGEST_REFUSAL_MS: u64 = 60 * MINUTE_MS;

/// A relay is not slowed down until it says that it has a limit, since a family's own has none.
#[derive(Default)]
pub struct Pace {
    writes: VecDeque<u64>,
    has_limit: bool,
    refusals: u32,
    quiet_until: u64,
}

/// One second, and then twice as long after each further failure.
pub fn back_off(failures: u32, longest_ms: u64) -> u64 {
    (1000_u64 << failures.saturating_sub(1).min(20)).min(longest_ms)
}

impl Pace {
    /// In the last minute.
    pub fn recent(&self, now: u64) -> usize {
        self.writes.iter().filter(|&&at| at + MINUTE_MS > now).count()
    }

    pub fn has_limit(&self) -> bool {
        self.has_limit
    }

    pub fn allows(&self, now: u64) -> bool {
        now >= self.quiet_until && (!self.has_limit || self.recent(now) < PUBLIC_LIMIT)
    }

    pub fn has_to_spare(&self, now: u64) -> bool {
        self.allows(now) && self.recent(now) < UNHURRIED_LIMIT
    }

    pub fn wrote(&mut self, now: u64) {
        self.writes.retain(|&at| at + MINUTE_MS > now);
        self.writes.push_back(now);
    }

    pub fn was_taken(&mut self) {
        self.refusals = 0;
    }

    /// The write that was refused used up none of the minute.
    pub fn was_limited(&mut self, now: u64) {
        self.writes.pop_back();
        (self.has_limit, self.quiet_until) = (true, now + MINUTE_MS / PUBLIC_LIMIT as u64);
    }

    /// From half a minute up.
    pub fn was_refused(&mut self, now: u64) {
        self.refusals += 1;
        self.quiet_until = now + back_off(self.refusals + 5, LONGEST_REFUSAL_MS);
    }

    pub fn forgive(&mut self) {
        if self.refusals > 0 {
            self.quiet_until = 0;
        }
    }
}
