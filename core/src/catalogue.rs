use std::sync::LazyLock;

use crate::engines::birds::Birds;
use crate::engines::cross_race::{self, CrossRace};
use crate::engines::hunt::{Board, Hunt};
use crate::engines::ladders::Ladders;
use crate::engines::mills::Mills;
use crate::engines::soldiers::Soldiers;
use crate::engines::sowing::Sowing;
use crate::engines::square_race::{SquareRace, Variant};
use crate::engines::three_in_a_row::ThreeInARow;
use crate::options::Reader;
use crate::{Game, LiveGame, RuleError, RuleSet, WellKnown, named_sets};

words! {
    /// The code that plays a family of games. It cannot grow, so a later engine goes by the nearest.
    pub enum Engine {
        Sowing = "sowing",
        Hunt = "hunt",
        Mills = "mills",
        Soldiers = "soldiers",
        SquareRace = "square-race",
        CrossRace = "cross-race",
        Birds = "birds",
    }
}

words! {
    /// How players group the games.
    pub enum Kind {
        Sowing = "sowing",
        Hunt = "hunt",
        Strategy = "strategy",
        Race = "race",
    }
}

/// The games that are explained alike. It is for the sibling crates' exhaustive matches, and will grow.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Sowing,
    Hunt,
    Mills,
    Soldiers,
    Thayam,
    ChowkaBara { cowries: u8 },
    Pagade,
    Chausar,
    Birds,
    ThreeInARow,
    Dayakattai,
    Ladders,
}

impl Family {
    /// It names the notes that the family's games share.
    pub fn id(self) -> &'static str {
        match self {
            Family::Sowing => "sowing",
            Family::Hunt => "hunt",
            Family::Mills => "mills",
            Family::Soldiers => "soldiers",
            Family::Thayam => "thayam",
            Family::ChowkaBara { .. } => "chowka-bara",
            Family::Pagade | Family::Chausar => "cross",
            Family::Birds => "birds",
            Family::ThreeInARow => "three-in-a-row",
            Family::Dayakattai => "dayakattai",
            Family::Ladders => "paramapadam",
        }
    }
}

/// A named game: an engine, and the defaults in which it differs from that engine's.
#[derive(Debug)]
pub struct GameInfo {
    pub id: &'static str,
    pub engine: Engine,
    pub kind: Kind,
    /// Rises whenever a rule changes, since a save is loaded by replaying it.
    pub revision: u32,
    family: Family,
    tosses_to_start: bool,
    pub(crate) preset: &'static [(&'static str, &'static str)],
    pub(crate) start: Start,
}

type Start = fn(&mut Reader) -> Result<LiveGame, RuleError>;

impl GameInfo {
    pub fn by_id(id: &str) -> Option<&'static GameInfo> {
        CATALOGUE.iter().find(|game| game.id == id)
    }

    /// The game with every option at its default.
    pub fn usual_rules(&self) -> RuleSet {
        static USUAL: LazyLock<Vec<RuleSet>> = LazyLock::new(|| {
            let settle = |game: &GameInfo| RuleSet::of::<&str, &str>(game.id, []);
            CATALOGUE.iter().map(settle).collect::<Result<_, _>>().expect("a game's defaults are playable")
        });
        USUAL.iter().find(|rules| rules.info() == self).expect("every game is in the catalogue").clone()
    }

    /// The named set to offer somebody who has not played the game before, if not its defaults.
    pub fn newcomers_set(&self) -> Option<&'static WellKnown> {
        named_sets().iter().find(|set| set.game == self.id && matches!(set.id, "quick" | "seven-pits"))
    }

    /// A few moves that show what a game looks like, if it opens on an empty board.
    pub fn typical_opening(&self) -> Vec<String> {
        let length = match self.family {
            Family::Mills => 9,
            Family::Hunt => 7,
            Family::ThreeInARow => 4,
            _ => 0,
        };
        let mut game = self.usual_rules().begin();
        let quiet_move = |turn: usize| {
            let takes_nothing = |action: &String| {
                let mut after = game.clone();
                after.play(action).is_ok() && after.score() == game.score()
            };
            let quiet: Vec<String> = game.legal().into_iter().filter(takes_nothing).collect();
            let action = quiet.get((turn * 7 + 8) % quiet.len().max(1))?.clone();
            game.play(&action).ok().map(|()| action)
        };
        (0..length).map_while(quiet_move).collect()
    }

    /// Whether the game is played with dice, shells or sticks.
    pub fn has_throws(&self) -> bool {
        self.kind == Kind::Race
    }

    /// Whether a player ever has anything to decide.
    pub fn has_choices(&self) -> bool {
        self.family != Family::Ladders
    }

    /// Whether several people may [share a seat](crate::Session::share_seat).
    pub fn seats_can_be_shared(&self) -> bool {
        self.family == Family::Birds
    }

    /// Whether the game has calls that players race to make at the table: Chowka Bara's three.
    pub fn has_table_calls(&self) -> bool {
        matches!(self.family, Family::ChowkaBara { .. })
    }

    /// Whether a move is sown seed by seed.
    pub fn is_sown(&self) -> bool {
        self.kind == Kind::Sowing
    }

    /// Whether a move has seeds or squares to count aloud.
    pub fn has_counting(&self) -> bool {
        self.is_sown() || self.has_throws()
    }

    /// Whether the seats play different parts, as goats and tigers do.
    pub fn sides_differ(&self) -> bool {
        self.kind == Kind::Hunt
    }

    /// Whether the custom is to toss for who starts.
    pub fn tosses_to_start(&self) -> bool {
        self.tosses_to_start
    }

    #[doc(hidden)]
    pub fn family(&self) -> Family {
        self.family
    }

    const fn new(id: &'static str, family: Family, start: Start) -> GameInfo {
        let engine = match family {
            Family::Sowing => Engine::Sowing,
            Family::Hunt => Engine::Hunt,
            Family::Mills | Family::ThreeInARow => Engine::Mills,
            Family::Soldiers => Engine::Soldiers,
            Family::Thayam | Family::ChowkaBara { .. } | Family::Dayakattai | Family::Ladders => {
                Engine::SquareRace
            }
            Family::Pagade | Family::Chausar => Engine::CrossRace,
            Family::Birds => Engine::Birds,
        };
        let kind = match engine {
            Engine::Sowing => Kind::Sowing,
            Engine::Hunt => Kind::Hunt,
            Engine::Mills | Engine::Soldiers => Kind::Strategy,
            Engine::SquareRace | Engine::CrossRace | Engine::Birds => Kind::Race,
        };
        GameInfo { id, engine, kind, revision: 1, family, tosses_to_start: false, preset: &[], start }
    }

    const fn preset(self, preset: &'static [(&'static str, &'static str)]) -> GameInfo {
        GameInfo { preset, ..self }
    }

    const fn tossed_for(self) -> GameInfo {
        GameInfo { tosses_to_start: true, ..self }
    }

    /// The same game, as a later version would have it.
    #[cfg(test)]
    pub(crate) fn revised(&self, start: Start) -> &'static GameInfo {
        Box::leak(Box::new(GameInfo { revision: self.revision + 1, start, ..*self }))
    }
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for GameInfo {}

/// Every game, in the order they were added. Lists for players group them by [`Kind`].
pub fn all_games() -> &'static [GameInfo] {
    CATALOGUE
}

/// A catalogue row, from its id, its family, its engine and whatever else that engine's `read` takes.
macro_rules! game {
    ($id:literal, $family:expr, $engine:ident $(, $board:expr)*) => {
        GameInfo::new($id, $family, |options| Ok(LiveGame::$engine(Game::new($engine::read(options $(, $board)*)?))))
    };
}

const CHOWKA_BARA: &[(&str, &str)] = &[("enter", "home"), ("spend", "pooled"), ("stack", "inside")];

/// Only ever append: the first release's games are told by their place.
static CATALOGUE: &[GameInfo] = &[
    game!("pallanguzhi", Family::Sowing, Sowing),
    game!("vamana-guntalu", Family::Sowing, Sowing).preset(&[
        ("pits", "5"),
        ("seeds", "10"),
        ("relay", "last"),
        ("pasu", "off"),
        ("end", "either-empty"),
    ]),
    game!("ali-guli-mane", Family::Sowing, Sowing).preset(&[
        ("pasu", "off"),
        ("capture", "both"),
        ("again", "once"),
    ]),
    game!("aadu-puli", Family::Hunt, Hunt, Board::TwentyThree),
    game!("tigers-1", Family::Hunt, Hunt, Board::Ten).preset(&[("captures", "3"), ("repeat", "limit")]),
    game!("tigers-2", Family::Hunt, Hunt, Board::Nineteen).preset(&[("repeat", "limit")]),
    game!("tigers-3", Family::Hunt, Hunt, Board::TwentyThree).preset(&[("repeat", "limit")]),
    game!("tigers-4", Family::Hunt, Hunt, Board::TwentyFive).preset(&[("repeat", "limit")]),
    game!("navakankari", Family::Mills, Mills),
    game!("sholo-gutti", Family::Soldiers, Soldiers).tossed_for(),
    game!("thayam", Family::Thayam, SquareRace, Variant::Thayam, 7).preset(&[
        ("safe", "inner-corners"),
        ("again", "1-5-top"),
        ("gatti", "off"),
    ]),
    game!("chowka-bara-5", Family::ChowkaBara { cowries: 4 }, SquareRace, Variant::ChowkaBara, 5)
        .preset(CHOWKA_BARA),
    game!("chowka-bara-7", Family::ChowkaBara { cowries: 6 }, SquareRace, Variant::ChowkaBara, 7)
        .preset(CHOWKA_BARA),
    game!("pagade", Family::Pagade, CrossRace, cross_race::Variant::Pagade),
    game!("chausar", Family::Chausar, CrossRace, cross_race::Variant::Chausar),
    game!("taabla", Family::Birds, Birds),
    game!("kasi", Family::Sowing, Sowing).preset(&[
        ("seeds", "12"),
        ("middle", "1"),
        ("kasi", "on"),
        ("pasu", "6"),
    ]),
    game!("three-in-a-row", Family::ThreeInARow, ThreeInARow),
    game!("dayakattai", Family::Dayakattai, SquareRace, Variant::Dayakattai, 15).preset(&[
        ("pawns", "6"),
        ("enter", "first-1"),
        ("again", "1-5-top"),
        ("spend", "pooled"),
        ("cut-again", "on"),
    ]),
    game!("paramapadam", Family::Ladders, Ladders),
];
