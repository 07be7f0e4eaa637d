use crate::RuleSet;

/// House rules that ship with a name.
#[derive(Debug, PartialEq, Eq)]
pub struct WellKnown {
    /// No other set of the same game has it.
    pub id: &'static str,
    pub game: &'static str,
    pub changes: &'static [(&'static str, &'static str)],
}

impl WellKnown {
    pub fn rules(&self) -> RuleSet {
        RuleSet::of(self.game, self.changes.iter().copied()).expect("a named set is playable")
    }
}

/// Every named set. Each game's are in the order to offer them.
pub fn named_sets() -> &'static [WellKnown] {
    SETS
}

type Changes = &'static [(&'static str, &'static str)];

const fn set(game: &'static str, id: &'static str, changes: Changes) -> WellKnown {
    WellKnown { id, game, changes }
}

pub(crate) const SMALL_CHILDREN: WellKnown = set("pallanguzhi", "small-children", &[("relay", "none")]);
pub(crate) const FIFTY_SEEDS: WellKnown = set("vamana-guntalu", "fifty-seeds", &[("seeds", "5")]);
pub(crate) const WIDELY_PLAYED: WellKnown =
    set("sholo-gutti", "widely-played", &[("backward", "all"), ("revive", "off"), ("chain", "on")]);
pub(crate) const PARALLEL_TRACKS: WellKnown = set("taabla", "parallel-tracks", &[("track", "parallel")]);

/// The `quick` sets come from `thinnai bench quick`.
#[rustfmt::skip]
static SETS: &[WellKnown] = &[
    SMALL_CHILDREN,
    set("pallanguzhi", "twelve-seeds", &[("seeds", "12"), ("middle", "2"), ("pasu", "6")]),
    set("pallanguzhi", "pasu-pandi", &[
        ("direction", "clockwise"), ("end", "either-empty"), ("quiet", "200"), ("rounds", "99"),
    ]),
    set("vamana-guntalu", "seven-pits", &[("pits", "7"), ("seeds", "5"), ("relay", "next")]),
    FIFTY_SEEDS,
    set("ali-guli-mane", "saada", &[
        ("capture", "beyond"), ("again", "off"), ("end", "either-empty"), ("rounds", "99"),
        ("refill", "equal"), ("starter", "winner"),
    ]),
    set("kasi", "small-kasi", &[("seeds", "6"), ("pasu", "4")]),
    set("navakankari", "daadi-diagonals", &[("diagonals", "on")]),
    WIDELY_PLAYED,
    set("thayam", "quick", &[("pawns", "3"), ("goal", "1"), ("enter", "home")]),
    set("thayam", "thayam-six", &[("pawns", "6"), ("enter", "first-1"), ("cut-again", "on")]),
    set("chowka-bara-5", "quick", &[("goal", "1")]),
    set("chowka-bara-5", "ashta-chamma", &[
        ("enter", "top"), ("cut-again", "on"), ("stack", "safe"), ("triple", "lose-turn"), ("gatti", "off"),
    ]),
    set("chowka-bara-5", "small-thayam", &[
        ("enter", "1"), ("again", "1-top"), ("cut-again", "on"), ("stack", "anywhere"), ("inside", "free"),
        ("gatti", "off"),
    ]),
    set("chowka-bara-7", "quick", &[("pawns", "2"), ("goal", "1")]),
    set("dayakattai", "quick", &[("pawns", "2"), ("goal", "1"), ("enter", "home")]),
    set("pagade", "quick", &[("pawns", "2"), ("goal", "1")]),
    set("chausar", "quick", &[("pawns", "2"), ("goal", "1")]),
    PARALLEL_TRACKS,
    set("paramapadam", "youngest", &[("squares", "30"), ("dice", "cowries"), ("enter", "any"), ("finish", "past")]),
];
