//! Options as data. An engine declares each one once, by asking a [`Reader`] for its value; set-up
//! screens, validation and help all come from what the reader was asked.

use std::fmt;
use std::ops::RangeInclusive;

use thiserror::Error;

use crate::word::{Word, excerpt, number};
use crate::{GameInfo, Seat, all_games, first_release};

/// One option of a game, as it stands given the options before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub key: &'static str,
    pub values: Values,
    /// It is not among `values` if an earlier option rules it out.
    pub default: String,
    /// The value in force.
    pub value: String,
}

impl OptionSpec {
    /// Whether the option is about how the game is played, and not about who sits down to it.
    pub fn is_house_rule(&self) -> bool {
        !self.shapes_the_table() && self.key != "first"
    }

    /// Whether the option says how many play, or in what teams.
    pub fn shapes_the_table(&self) -> bool {
        matches!(self.key, "players" | "teams")
    }

    /// Whether [table calls](crate::RuleSet::with_table_calls) overrule the option.
    pub fn is_decided_by_calls(&self) -> bool {
        self.key == "triple"
    }

    /// Whether the option is a house rule that differs from the usual.
    pub fn is_changed_rule(&self) -> bool {
        self.is_house_rule() && self.value != self.default
    }
}

/// The values an option may take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    Words(Vec<&'static str>),
    /// Both ends are included.
    Range {
        min: u32,
        max: u32,
    },
}

impl Values {
    pub fn contains(&self, value: &str) -> bool {
        match self {
            Values::Words(words) => words.contains(&value),
            Values::Range { min, max } => number(value).is_some_and(|n| (*min..=*max).contains(&n)),
        }
    }

    /// Every value, spelled out.
    pub fn all(&self) -> Vec<String> {
        match self {
            Values::Words(words) => words.iter().map(ToString::to_string).collect(),
            Values::Range { min, max } => (*min..=*max).map(|n| n.to_string()).collect(),
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Values::Words(words) => f.write_str(&words.join(", ")),
            Values::Range { min, max } => write!(f, "{min} to {max}"),
        }
    }
}

/// Why a choice of game and options was refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RuleError {
    #[error("unknown game '{}' (games: {})", excerpt(.0), game_ids())]
    UnknownGame(String),
    #[error("{game} has no rule '{}' (rules: {})", excerpt(.key), .known.join(", "))]
    UnknownKey { game: &'static str, key: String, known: Vec<&'static str> },
    #[error("rule '{}' is given twice", excerpt(.0))]
    Repeated(String),
    #[error("rule {key} cannot be '{}' (allowed: {allowed})", excerpt(.value))]
    BadValue { key: &'static str, value: String, allowed: Values },
    /// A value that an earlier option, `with`, rules out.
    #[error("{key}={} cannot be played with {with} (allowed: {allowed})", excerpt(.value))]
    Impossible { key: &'static str, value: String, with: String, allowed: Values },
}

fn game_ids() -> String {
    all_games().iter().map(|game| game.id).collect::<Vec<_>>().join(", ")
}

pub(crate) const USUALLY_ON: &[(&str, bool)] = &[("on", true), ("off", false)];
pub(crate) const USUALLY_OFF: &[(&str, bool)] = &[("off", false), ("on", true)];

/// Which options and values there are to choose from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Offer {
    Everything,
    /// Any other option silently has its default.
    FirstRelease,
}

impl Offer {
    pub fn game(self, id: &str) -> Result<&'static GameInfo, RuleError> {
        let game =
            GameInfo::by_id(id).filter(|game| self == Offer::Everything || first_release::has_game(game));
        game.ok_or_else(|| RuleError::UnknownGame(id.to_owned()))
    }
}

/// Hands an engine its options one by one, checking each and keeping its declaration.
pub(crate) struct Reader<'a> {
    game: &'static GameInfo,
    revision: u32,
    offer: Offer,
    given: &'a [(String, String)],
    /// When set, only this option is refused; any other gives way to the nearest value that fits.
    changed: Option<&'a str>,
    limited_by: Option<&'static str>,
    /// Words of the next option, each with the earlier option that rules it out.
    ruled_out: Vec<(&'static str, &'static str)>,
    specs: Vec<OptionSpec>,
}

impl<'a> Reader<'a> {
    pub fn new(
        game: &'static GameInfo,
        revision: u32,
        offer: Offer,
        given: &'a [(String, String)],
        changed: Option<&'a str>,
    ) -> Self {
        let (ruled_out, specs) = Default::default();
        Reader { game, revision, offer, given, changed, limited_by: None, ruled_out, specs }
    }

    /// The revision of the rules to play by. An engine that changes a rule keeps the old one for earlier ones.
    #[cfg_attr(not(test), expect(dead_code, reason = "every game is at its first revision"))]
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Says that these words of the next option cannot be played unless the earlier option `key` `fits`.
    /// That holds for the game's default too: whoever asks for the mix is refused, and told why.
    pub fn needs(&mut self, words: &[&'static str], key: &'static str, fits: bool) -> &mut Self {
        if !fits {
            self.ruled_out.extend(words.iter().map(|&word| (word, key)));
        }
        self
    }

    /// Says that the next option's values depend on the earlier option `key`.
    pub fn limited_by(&mut self, key: &'static str) -> &mut Self {
        self.limited_by = Some(key);
        self
    }

    pub fn number<N>(
        &mut self,
        key: &'static str,
        range: RangeInclusive<N>,
        default: N,
    ) -> Result<N, RuleError>
    where
        N: Copy + Into<u32> + ToString + std::str::FromStr,
    {
        let values = Values::Range { min: (*range.start()).into(), max: (*range.end()).into() };
        Ok(number(&self.read(key, values, default.to_string())?).unwrap_or(default))
    }

    /// One of an enum's words; the first is the default.
    pub fn word<W: Word>(&mut self, key: &'static str) -> Result<W, RuleError> {
        self.choice(key, W::WORDS)
    }

    /// One of some words, each with its meaning; the first is the default.
    pub fn choice<T: Copy>(
        &mut self,
        key: &'static str,
        words: &[(&'static str, T)],
    ) -> Result<T, RuleError> {
        let values = Values::Words(words.iter().map(|(word, _)| *word).collect());
        let value = self.read(key, values, words[0].0.to_owned())?;
        Ok(words.iter().find(|(word, _)| *word == value).unwrap_or(&words[0]).1)
    }

    /// The seat that starts, at a table of `seats`.
    pub fn first(&mut self, seats: u8) -> Result<Seat, RuleError> {
        self.number("first", 0..=seats - 1, 0).map(Seat)
    }

    fn read(&mut self, key: &'static str, values: Values, default: String) -> Result<String, RuleError> {
        let (limited_by, ruled_out) = (self.limited_by.take(), std::mem::take(&mut self.ruled_out));
        let preset = self.game.preset.iter().find(|(name, value)| *name == key && values.contains(value));
        let default = preset.map_or(default, |(_, value)| (*value).to_owned());
        let offered = match self.offer {
            Offer::Everything => Some(values),
            Offer::FirstRelease => first_release::narrow(self.game, key, values),
        };
        let Some(mut values) = offered else { return Ok(default) };
        if let Values::Words(words) = &mut values {
            words.retain(|word| ruled_out.iter().all(|(out, _)| out != word));
        }
        let wanted = self.given.iter().find(|(name, _)| name == key).map_or(&default, |(_, value)| value);
        let value = if values.contains(wanted) {
            wanted.clone()
        } else if self.changed.is_some_and(|changed| changed != key) {
            nearest(&values, wanted, &default)
        } else {
            let culprit = ruled_out.iter().find(|(word, _)| word == wanted).map(|&(_, key)| key);
            return Err(self.refusal(key, wanted, values, culprit.or(limited_by)));
        };
        self.specs.push(OptionSpec { key, values, default, value: value.clone() });
        Ok(value)
    }

    fn refusal(&self, key: &'static str, value: &str, allowed: Values, limit: Option<&str>) -> RuleError {
        let value = value.to_owned();
        match self.specs.iter().find(|spec| Some(spec.key) == limit) {
            Some(spec) => {
                RuleError::Impossible { key, value, with: format!("{}={}", spec.key, spec.value), allowed }
            }
            None => RuleError::BadValue { key, value, allowed },
        }
    }

    /// The declarations, once it is sure that every given key was among them.
    pub fn finish(self) -> Result<Vec<OptionSpec>, RuleError> {
        let known: Vec<_> = self.specs.iter().map(|spec| spec.key).collect();
        for (place, (key, _)) in self.given.iter().enumerate() {
            if !known.contains(&key.as_str()) {
                return Err(RuleError::UnknownKey { game: self.game.id, key: key.clone(), known });
            }
            if self.given[..place].iter().any(|(earlier, _)| earlier == key) {
                return Err(RuleError::Repeated(key.clone()));
            }
        }
        Ok(self.specs)
    }
}

/// What a value that does not fit gives way to.
fn nearest(values: &Values, value: &str, default: &str) -> String {
    match (values, number::<u32>(value)) {
        (Values::Range { min, max }, Some(number)) => number.clamp(*min, *max).to_string(),
        (Values::Words(words), _) if !words.contains(&default) => words[0].to_owned(),
        _ => default.to_owned(),
    }
}
