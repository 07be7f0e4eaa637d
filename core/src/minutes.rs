//! How long games usually take. `docs/develop/figures.md` says how that is measured.

use crate::{RuleSet, named_sets};

/// What `thinnai bench length --table` prints: a game, a named set or "", and the median minutes for two
/// players, and in a race also for three, for four, and for four in teams.
#[rustfmt::skip]
static MINUTES: &[(&str, &str, &[u32])] = &[
];

impl RuleSet {
    /// How long people usually take, if these are a game's defaults or one of its named sets. It allows for
    /// how many play and for teams, but not for time spent thinking.
    pub fn usual_minutes(&self) -> Option<u32> {
        // Table calls set `triple=call`, which changes the length by next to nothing.
        let is_rule = |&(key, value): &(&str, &str)| {
            !matches!((key, value), ("players" | "teams" | "first", _) | ("triple", "call"))
        };
        let changes: Vec<_> = self.changes().into_iter().filter(is_rule).collect();
        let mut sets = named_sets().iter().filter(|set| set.game == self.game());
        let id = if changes.is_empty() { "" } else { sets.find(|set| set.changes == changes)?.id };
        let (.., minutes) = MINUTES.iter().find(|&&(game, set, _)| (game, set) == (self.game(), id))?;
        minutes.get(self.seats() - 2 + usize::from(self.get("teams") == Some("on"))).copied()
    }
}
