use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::options::{Offer, Reader};
use crate::{GameInfo, LiveGame, OptionSpec, RuleError, Seat, first_release};

/// A game with every option settled. It is always playable, and cheap to clone.
///
/// It serializes as `{"game": …, "rules": {…}}`, with the options spelled out. Read it back through
/// [`any_rules`]: its own `Deserialize` knows only the games and options of the first release.
#[derive(Clone)]
pub struct RuleSet(Arc<Settled>);

struct Settled {
    info: &'static GameInfo,
    revision: u32,
    options: Vec<OptionSpec>,
    start: LiveGame,
}

impl RuleSet {
    /// A game with some options chosen, and the rest at their defaults.
    pub fn of<K: AsRef<str>, V: AsRef<str>>(
        game: &str,
        options: impl IntoIterator<Item = (K, V)>,
    ) -> Result<RuleSet, RuleError> {
        let info = Offer::Everything.game(game)?;
        RuleSet::settle(info, info.revision, Offer::Everything, options, None)
    }

    /// A game with every option at its default.
    pub fn usual(game: &str) -> Result<RuleSet, RuleError> {
        Offer::Everything.game(game).map(GameInfo::usual_rules)
    }

    pub(crate) fn settle<K: AsRef<str>, V: AsRef<str>>(
        info: &'static GameInfo,
        revision: u32,
        offer: Offer,
        options: impl IntoIterator<Item = (K, V)>,
        changed: Option<&str>,
    ) -> Result<RuleSet, RuleError> {
        let owned = |(key, value): (K, V)| (key.as_ref().to_owned(), value.as_ref().to_owned());
        let given: Vec<_> = options.into_iter().map(owned).collect();
        let mut reader = Reader::new(info, revision, offer, &given, changed);
        let start = (info.start)(&mut reader)?;
        let rules = RuleSet(Arc::new(Settled { info, revision, options: reader.finish()?, start }));
        match offer {
            Offer::Everything => Ok(rules),
            // However it was chosen, a rule set has every option.
            Offer::FirstRelease => RuleSet::settle(info, revision, Offer::Everything, rules.changes(), None),
        }
    }

    /// The game's id.
    pub fn game(&self) -> &'static str {
        self.0.info.id
    }

    pub fn info(&self) -> &'static GameInfo {
        self.0.info
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    /// The same rules with one option changed. Options that depend on it follow: one at its default moves
    /// to its new default, and one that no longer fits takes the nearest value that does.
    pub fn changing(&self, key: &str, value: &str) -> Result<RuleSet, RuleError> {
        self.change(Offer::Everything, key, value)
    }

    pub(crate) fn change(&self, offer: Offer, key: &str, value: &str) -> Result<RuleSet, RuleError> {
        let others = self.changes().into_iter().filter(|(name, _)| *name != key);
        let mut options: Vec<(&str, &str)> = others.collect();
        options.push((key, value));
        RuleSet::settle(self.0.info, self.0.revision, offer, options, Some(key))
    }

    /// The revision of the game's rules that these are. A saved game keeps the one that it began under.
    pub fn revision(&self) -> u32 {
        self.0.revision
    }

    /// The seat that starts, in a game where any may.
    pub fn first(&self) -> Option<Seat> {
        self.get("first")?.parse().ok().map(Seat)
    }

    /// The same rules with this seat starting, if it may.
    pub fn starting(&self, seat: Seat) -> RuleSet {
        self.changing("first", &seat.to_string()).unwrap_or_else(|_| self.clone())
    }

    /// The rules that table calls need: whoever calls first decides what three top throws are worth.
    pub fn with_table_calls(&self) -> RuleSet {
        self.changing("triple", "call").unwrap_or_else(|_| self.clone())
    }

    /// Every option, in the order to ask about them: its values depend only on the options before it.
    pub fn specs(&self) -> Vec<OptionSpec> {
        self.0.options.clone()
    }

    /// Every key with its value.
    pub fn values(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.options.iter().map(|option| (option.key, option.value.as_str()))
    }

    /// The options that differ from the game's defaults.
    pub fn changes(&self) -> Vec<(&'static str, &str)> {
        let changed = self.0.options.iter().filter(|option| option.value != option.default);
        changed.map(|option| (option.key, option.value.as_str())).collect()
    }

    pub fn seats(&self) -> usize {
        self.0.start.seats()
    }

    /// The game at its opening position.
    pub fn begin(&self) -> LiveGame {
        self.0.start.clone()
    }

    /// Whether the first release could play these rules.
    pub(crate) fn uses_nothing_new(&self) -> bool {
        let is_old = |option: &OptionSpec| {
            let values = || first_release::narrow(self.info(), option.key, option.values.clone());
            option.value == option.default || values().is_some_and(|values| values.contains(&option.value))
        };
        first_release::has_game(self.info()) && self.0.options.iter().all(is_old)
    }

    /// Every key with its value, except that rules which use nothing new have only the keys that the first
    /// release knows.
    pub(crate) fn spelled(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let is_new = !self.uses_nothing_new();
        self.values().filter(move |(key, _)| is_new || first_release::has_option(self.info(), key))
    }
}

impl PartialEq for RuleSet {
    fn eq(&self, other: &Self) -> bool {
        (self.game(), self.revision()) == (other.game(), other.revision()) && self.values().eq(other.values())
    }
}

impl Eq for RuleSet {}

impl Hash for RuleSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.game().hash(state);
        self.values().for_each(|option| option.hash(state));
    }
}

/// The game's id, then each change as `key=value`.
impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game())?;
        self.changes().iter().try_for_each(|(key, value)| write!(f, " {key}={value}"))
    }
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RuleSet({self})")
    }
}

/// A rule set's options as one JSON object.
pub(crate) struct Spelled<'a>(pub &'a RuleSet);

impl Serialize for Spelled<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.spelled())
    }
}

/// An option's value in a file, where a person may have left the quotes off a number.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a rule's value must be a string or a whole number")]
enum StoredValue {
    Text(String),
    Number(u64),
}

/// A file's options, not yet checked.
#[derive(Default, Deserialize)]
pub(crate) struct StoredOptions(BTreeMap<String, StoredValue>);

impl StoredOptions {
    pub fn settle(self, game: &'static GameInfo, revision: u32, offer: Offer) -> Result<RuleSet, RuleError> {
        let options = self.0.into_iter().map(|(key, value)| match value {
            StoredValue::Text(text) => (key, text),
            StoredValue::Number(number) => (key, number.to_string()),
        });
        RuleSet::settle(game, revision, offer, options, None)
    }
}

impl Serialize for RuleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Written<'a> {
            game: &'a str,
            rules: Spelled<'a>,
        }
        Written { game: self.game(), rules: Spelled(self) }.serialize(serializer)
    }
}

impl RuleSet {
    pub(crate) fn read<'de, D: Deserializer<'de>>(
        offer: Offer,
        deserializer: D,
    ) -> Result<RuleSet, D::Error> {
        #[derive(Deserialize)]
        struct Stored {
            game: String,
            #[serde(default)]
            rules: StoredOptions,
        }
        let Stored { game, rules } = Stored::deserialize(deserializer)?;
        let settled = offer.game(&game).and_then(|info| rules.settle(info, info.revision, offer));
        settled.map_err(serde::de::Error::custom)
    }
}

/// Stores a [`RuleSet`] of any game under any options.
///
/// ```
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Favourite(#[serde(with = "thinnai_core::any_rules")] thinnai_core::RuleSet);
///
/// let Favourite(rules) = serde_json::from_str(r#"{"game": "kasi", "rules": {"seeds": 6}}"#)?;
/// assert_eq!(rules.to_string(), "kasi seeds=6");
/// # Ok::<(), serde_json::Error>(())
/// ```
pub mod any_rules {
    use super::{Deserializer, Offer, RuleSet, Serialize, Serializer};

    pub fn serialize<S: Serializer>(rules: &RuleSet, serializer: S) -> Result<S::Ok, S::Error> {
        rules.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RuleSet, D::Error> {
        RuleSet::read(Offer::Everything, deserializer)
    }
}
