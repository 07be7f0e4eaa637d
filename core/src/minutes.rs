//! How long games usually take. `docs/develop/figures.md` says how that is measured.

use crate::{RuleSet, named_sets};

/// What `thinnai bench minutes` prints: a game, a named set or "", and the median minutes for two
/// players, and in a race also for three, for four, and for four in teams.
#[rustfmt::skip]
static MINUTES: &[(&str, &str, &[u32])] = &[
    ("pallanguzhi", "", &[2]),
    ("pallanguzhi", "small-children", &[3]),
    ("pallanguzhi", "twelve-seeds", &[2]),
    ("pallanguzhi", "pasu-pandi", &[11]),
    ("vamana-guntalu", "", &[8]),
    ("vamana-guntalu", "seven-pits", &[4]),
    ("vamana-guntalu", "fifty-seeds", &[4]),
    ("ali-guli-mane", "", &[2]),
    ("ali-guli-mane", "saada", &[26]),
    ("aadu-puli", "", &[4]),
    ("tigers-1", "", &[4]),
    ("tigers-2", "", &[6]),
    ("tigers-3", "", &[5]),
    ("tigers-4", "", &[4]),
    ("navakankari", "", &[3]),
    ("navakankari", "daadi-diagonals", &[2]),
    ("sholo-gutti", "", &[9]),
    ("sholo-gutti", "widely-played", &[10]),
    ("thayam", "", &[11, 17, 23, 27]), // idle turns [10, 13, 15, 15]
    ("thayam", "quick", &[4, 5, 6, 9]), // idle turns [0, 0, 0, 0]
    ("thayam", "thayam-six", &[18, 32, 49, 49]), // idle turns [7, 10, 11, 11]
    ("chowka-bara-5", "", &[10, 18, 28, 33]), // idle turns [1, 1, 0, 2]
    ("chowka-bara-5", "quick", &[3, 4, 5, 9]), // idle turns [0, 0, 0, 0]
    ("chowka-bara-5", "ashta-chamma", &[9, 14, 20, 22]), // idle turns [13, 16, 20, 20]
    ("chowka-bara-5", "small-thayam", &[7, 11, 16, 20]), // idle turns [6, 7, 8, 8]
    ("chowka-bara-7", "", &[16, 29, 47, 46]), // idle turns [3, 2, 1, 7]
    ("chowka-bara-7", "quick", &[4, 5, 7, 10]), // idle turns [0, 0, 0, 0]
    ("pagade", "", &[14, 32, 78, 47]), // idle turns [0, 0, 0, 2]
    ("pagade", "quick", &[2, 4, 5, 7]), // idle turns [0, 0, 0, 0]
    ("chausar", "", &[19, 47, 108, 65]), // idle turns [2, 2, 2, 7]
    ("chausar", "quick", &[4, 6, 9, 12]), // idle turns [0, 0, 0, 0]
    ("taabla", "", &[14]), // idle turns [4]
    ("taabla", "parallel-tracks", &[12]), // idle turns [4]
    ("kasi", "", &[3]),
    ("kasi", "small-kasi", &[2]),
    ("three-in-a-row", "", &[1]),
    ("dayakattai", "", &[28, 58, 104, 86]), // idle turns [7, 10, 12, 12]
    ("dayakattai", "quick", &[4, 5, 7, 10]), // idle turns [0, 0, 0, 0]
    ("paramapadam", "", &[4, 5, 6]), // idle turns [7, 8, 10]
    ("paramapadam", "youngest", &[1, 1, 1]), // idle turns [0, 0, 0]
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
