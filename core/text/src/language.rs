//! The languages that the app speaks.

use std::sync::OnceLock;

use miniz_oxide::inflate::decompress_to_vec;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ta")]
    Tamil,
    #[serde(rename = "kn")]
    Kannada,
    #[serde(rename = "te")]
    Telugu,
    #[serde(rename = "ml")]
    Malayalam,
    #[serde(rename = "hi")]
    Hindi,
}

struct Facts {
    tag: &'static str,
    own_name: &'static str,
    zero: char,
    deflated: &'static [u8],
}

macro_rules! facts {
    ($tag:literal, $own_name:literal, $zero:literal) => {
        Facts {
            tag: $tag,
            own_name: $own_name,
            zero: $zero,
            deflated: include_bytes!(concat!(env!("OUT_DIR"), "/", $tag, ".deflated")),
        }
    };
}

static FACTS: [Facts; 6] = [
    facts!("en", "English", '0'),
    facts!("ta", "தமிழ்", '௦'),
    facts!("kn", "ಕನ್ನಡ", '೦'),
    facts!("te", "తెలుగు", '౦'),
    facts!("ml", "മലയാളം", '൦'),
    facts!("hi", "हिन्दी", '०'),
];

impl Language {
    pub const ALL: [Language; 6] = [
        Language::English,
        Language::Tamil,
        Language::Kannada,
        Language::Telugu,
        Language::Malayalam,
        Language::Hindi,
    ];

    /// Reads a BCP 47 tag such as `ta` or `ta-IN`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let language = tag.split(['-', '_']).next()?;
        Language::ALL.into_iter().find(|known| known.tag().eq_ignore_ascii_case(language))
    }

    pub fn tag(self) -> &'static str {
        FACTS[self as usize].tag
    }

    /// The language's name in its own script.
    pub fn own_name(self) -> &'static str {
        FACTS[self as usize].own_name
    }

    /// The Fluent source of all its messages.
    pub fn messages(self) -> &'static str {
        static INFLATED: [OnceLock<String>; 6] = [const { OnceLock::new() }; 6];
        INFLATED[self as usize].get_or_init(|| {
            let bytes = decompress_to_vec(FACTS[self as usize].deflated).expect("the build deflated this");
            String::from_utf8(bytes).expect("the build read this as text")
        })
    }

    pub(crate) fn native_digit(self, letter: char) -> char {
        let zero = FACTS[self as usize].zero as u32;
        letter.to_digit(10).and_then(|digit| char::from_u32(zero + digit)).unwrap_or(letter)
    }
}
