//! What was released and has been superseded. It wraps its successors, offers only the games and options
//! of the first release, and is called by nothing of ours.
#![expect(deprecated, reason = "these are the deprecated items")]

mod any_game;
pub mod games;

use std::sync::OnceLock;

pub use any_game::AnyGame;
use serde::{Deserialize, Deserializer};

use crate::named_sets::{FIFTY_SEEDS, PARALLEL_TRACKS, SMALL_CHILDREN, WIDELY_PLAYED};
use crate::options::{Offer, Reader};
use crate::{
    CodeError, GameInfo, LiveGame, OptionSpec, RuleError, RuleSet, Save, SaveError, Session, SharedRules,
    WellKnown, first_release,
};

/// The format of a save that uses nothing new, and the newest that [`Save::from_json`] reads.
#[deprecated = "use `NEWEST_SAVE_FORMAT`"]
pub const SAVE_FORMAT: u32 = 1;

/// The games of the first release, grouped by kind.
#[deprecated = "use `all_games`"]
pub fn catalogue() -> &'static [GameInfo] {
    first_release::games()
}

/// The named sets of the first release.
#[deprecated = "use `named_sets`"]
pub fn well_known() -> &'static [WellKnown] {
    &[SMALL_CHILDREN, FIFTY_SEEDS, WIDELY_PLAYED, PARALLEL_TRACKS]
}

impl GameInfo {
    #[deprecated = "use `GameInfo::by_id`"]
    pub fn find(id: &str) -> Option<&'static GameInfo> {
        Offer::FirstRelease.game(id).ok()
    }
}

/// Only a successor can make rules that use something new, so no released program meets this panic.
fn released(game: &LiveGame) -> AnyGame {
    game.try_into().expect("a game that uses something new is reached through `begin` or `live`")
}

impl RuleSet {
    #[deprecated = "use `RuleSet::of`"]
    pub fn new<K: AsRef<str>, V: AsRef<str>>(
        game: &str,
        options: impl IntoIterator<Item = (K, V)>,
    ) -> Result<RuleSet, RuleError> {
        let info = Offer::FirstRelease.game(game)?;
        RuleSet::settle(info, info.revision, Offer::FirstRelease, options, None)
    }

    #[deprecated = "use `RuleSet::usual`"]
    pub fn standard(game: &str) -> Result<RuleSet, RuleError> {
        Offer::FirstRelease.game(game).map(GameInfo::usual_rules)
    }

    #[deprecated = "use `RuleSet::changing`"]
    pub fn with(&self, key: &str, value: &str) -> Result<RuleSet, RuleError> {
        self.change(Offer::FirstRelease, key, value)
    }

    #[deprecated = "use `RuleSet::specs`"]
    pub fn options(&self) -> Vec<OptionSpec> {
        let given: Vec<_> = self.spelled().map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
        let mut reader = Reader::new(self.info(), self.revision(), Offer::FirstRelease, &given, None);
        let declared = (self.info().start)(&mut reader).and_then(|_| reader.finish());
        declared.unwrap_or_else(|_| self.specs())
    }

    #[deprecated = "use `RuleSet::values`"]
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.spelled()
    }

    /// # Panics
    /// If the rules use a game or option that came after the first release.
    #[deprecated = "use `RuleSet::begin`"]
    pub fn start(&self) -> AnyGame {
        released(&self.begin())
    }
}

/// This refuses whatever came after the first release. [`any_rules`](crate::any_rules) reads everything.
impl<'de> Deserialize<'de> for RuleSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RuleSet::read(Offer::FirstRelease, deserializer)
    }
}

impl SharedRules {
    #[deprecated = "use `SharedRules::search`"]
    pub fn find(message: &str) -> Result<SharedRules, CodeError> {
        SharedRules::search_among(Offer::FirstRelease, message)
    }
}

impl Save {
    #[deprecated = "use `Save::open`"]
    pub fn from_json(bytes: &[u8]) -> Result<Save, SaveError> {
        Save::read(Offer::FirstRelease, bytes)
    }
}

/// Where [`Session::game`] keeps what it lends. The session empties it whenever its position changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct ReleasedGame(OnceLock<Box<AnyGame>>);

impl Session {
    /// # Panics
    /// If the game uses anything that came after the first release.
    #[deprecated = "use `Session::live`"]
    pub fn game(&self) -> &AnyGame {
        self.released_game.0.get_or_init(|| Box::new(released(self.live())))
    }

    /// # Panics
    /// If the game uses anything that came after the first release.
    #[deprecated = "use `Session::live_at`"]
    pub fn game_at(&self, count: usize) -> AnyGame {
        released(&self.live_at(count))
    }
}
