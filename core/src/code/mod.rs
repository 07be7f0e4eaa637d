//! House rules as a short code, `THN-…`, and as a link.

mod numbers;
mod payload;

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use thiserror::Error;

use crate::options::Offer;
use crate::{RuleError, RuleSet, check_name};

const PREFIX: &str = "THN";
const LINK: &str = "thinnai://rules/";
const NAME: &str = "?name=";

/// The longest message that is searched for a code, in bytes.
pub const MAX_MESSAGE_BYTES: usize = 100_000;

/// Crockford's base 32, which has no letter that looks like a digit, and reads those as that digit.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut base32 = Specification::new();
    base32.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    base32.translate.from.push_str("OIL");
    base32.translate.to.push_str("011");
    base32.encoding().expect("32 different symbols")
});

/// Rules that somebody shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedRules {
    pub rules: RuleSet,
    /// Only a link carries a name.
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Error)]
pub enum CodeError {
    #[error("there is no house-rule code in that text: a code begins with {PREFIX}")]
    NotFound,
    #[error("the code is mistyped or cut short: its checksum does not match")]
    Mistyped,
    #[error("the code is from a newer version of Thinnai")]
    Newer,
    #[error("the text is too long to hold a code: the limit is {MAX_MESSAGE_BYTES} bytes")]
    TooLong,
}

impl RuleSet {
    /// A short code for these rules, which means the same in every later version.
    ///
    /// ```
    /// use thinnai_core::{RuleSet, SharedRules};
    ///
    /// let rules = RuleSet::of("pallanguzhi", [("seeds", "6")])?;
    /// let message = format!("Paati's rules are {}, try them!", rules.code().to_lowercase());
    /// assert_eq!(SharedRules::search(&message)?.rules, rules);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn code(&self) -> String {
        let mut code = PREFIX.to_owned();
        for (place, symbol) in BASE32.encode(&payload::write(self)).chars().enumerate() {
            if place % 5 == 0 {
                code.push('-');
            }
            code.push(symbol);
        }
        code
    }

    /// The code as a link, with a name if there is one that [`check_name`] allows.
    pub fn link(&self, name: Option<&str>) -> String {
        format!("{LINK}{}", self.named_code(name))
    }

    /// A link that chat apps and cameras open. The code is in its fragment, which no server is sent.
    pub fn web_link(&self, host: &str, name: Option<&str>) -> String {
        format!("https://{host}/rules/#{}", self.named_code(name))
    }

    fn named_code(&self, name: Option<&str>) -> String {
        let name = name.filter(|name| !name.is_empty() && check_name(name).is_ok());
        let query = name.map(|name| format!("{NAME}{}", utf8_percent_encode(name, NON_ALPHANUMERIC)));
        self.code() + &query.unwrap_or_default()
    }
}

/// A letter or digit of a message, in upper case, with its offset.
type Symbol = (usize, u8);

impl SharedRules {
    /// Finds the first sound code or link in a message, whatever its case, spaces and line breaks.
    pub fn search(message: &str) -> Result<SharedRules, CodeError> {
        SharedRules::search_among(Offer::Everything, message)
    }

    /// Where [`SharedRules::search`] gives [`CodeError::Newer`] for a code whose rules cannot be played
    /// together: the [`RuleError::Impossible`] that names them.
    pub fn impossible_mix(message: &str) -> Option<RuleError> {
        let mut refused = Vec::new();
        SharedRules::scan(Offer::Everything, message, &mut refused).err()?;
        refused.into_iter().find(|why| matches!(why, RuleError::Impossible { .. }))
    }

    pub(crate) fn search_among(offer: Offer, message: &str) -> Result<SharedRules, CodeError> {
        SharedRules::scan(offer, message, &mut Vec::new())
    }

    fn scan(offer: Offer, message: &str, refused: &mut Vec<RuleError>) -> Result<SharedRules, CodeError> {
        if message.len() > MAX_MESSAGE_BYTES {
            return Err(CodeError::TooLong);
        }
        let bytes = message.bytes().map(|byte| byte.to_ascii_uppercase()).enumerate();
        let symbols: Vec<Symbol> = bytes.filter(|(_, byte)| byte.is_ascii_alphanumeric()).collect();
        let mut error = CodeError::NotFound;
        for (place, window) in symbols.windows(PREFIX.len()).enumerate() {
            if !window.iter().map(|&(_, symbol)| symbol).eq(PREFIX.bytes()) {
                continue;
            }
            // "With no" spells the prefix too, and is not a mistyped code.
            let begins_word = place == 0 || symbols[place - 1].0 + 1 < window[0].0;
            match read_code(&symbols[place + PREFIX.len()..]) {
                Ok((Err(why), _)) => {
                    refused.push(why);
                    error = CodeError::Newer;
                }
                Ok((Ok(rules), _)) if offer == Offer::FirstRelease && !rules.uses_nothing_new() => {
                    error = CodeError::Newer;
                }
                Ok((Ok(rules), end)) => return Ok(SharedRules { rules, name: read_name(&message[end..]) }),
                Err(CodeError::Mistyped) if !begins_word => {}
                Err(why) => error = error.max(why),
            }
        }
        Err(error)
    }
}

/// The rules whose payload these symbols begin with, and the offset where it ends.
fn read_code(symbols: &[Symbol]) -> Result<(Result<RuleSet, RuleError>, usize), CodeError> {
    let decode = |count: usize| {
        let text: Vec<u8> = symbols.get(..count)?.iter().map(|&(_, symbol)| symbol).collect();
        BASE32.decode(&text).ok()
    };
    // Eight symbols are the fewest that make whole bytes, and every code is longer.
    let first = decode(8).ok_or(CodeError::Mistyped)?[0];
    let count = BASE32.encode_len(payload::length(first));
    let rules = payload::read(&decode(count).ok_or(CodeError::Mistyped)?)?;
    Ok((rules, symbols[count - 1].0 + 1))
}

fn read_name(after_code: &str) -> Option<String> {
    let (_, rest) =
        after_code.split_at_checked(NAME.len()).filter(|(key, _)| key.eq_ignore_ascii_case(NAME))?;
    let encoded =
        rest.split(|letter: char| letter.is_whitespace() || letter == '&' || letter == '#').next()?;
    // A name's own punctuation is encoded, so any that ends the link belongs to the sentence around it.
    let encoded = encoded.trim_end_matches(|letter: char| letter.is_ascii_punctuation());
    let name = percent_decode_str(encoded).decode_utf8().ok()?.replace(char::is_control, " ");
    Some(name.trim().to_owned()).filter(|name| !name.is_empty() && check_name(name).is_ok())
}
