//! What there is to say things with: the phone's voice, and clips of single numbers and fixed phrases.

use std::collections::BTreeMap;

use thinnai_text::{Language, Words, msg, number_word, say};

use crate::Activity;
use crate::line::Line;

/// With the numbers to twenty, these are enough for every activity.
const PROMPTS: [&str; 24] = [
    msg::COUNTING_WORD_SEEDS,
    msg::COUNTING_WORD_TENS,
    msg::COUNTING_PRAISE_YES,
    msg::COUNTING_PRAISE_WELL_DONE,
    msg::COUNTING_PRAISE_GOT_IT,
    msg::COUNTING_LOOK_AGAIN,
    msg::COUNTING_THIS_ONE,
    msg::COUNTING_NOW_YOU,
    msg::COUNTING_TALLY,
    msg::COUNTING_HOW_MANY,
    msg::COUNTING_ALTOGETHER,
    msg::COUNTING_WORD_GIVE,
    msg::COUNTING_WORD_EACH,
    msg::COUNTING_WORD_FIND,
    msg::COUNTING_WHICH_MORE,
    msg::COUNTING_WHICH_FEWER,
    msg::COUNTING_WHICH_SAME,
    msg::COUNTING_SOW,
    msg::COUNTING_PREDICT,
    msg::COUNTING_WORD_MAKE,
    msg::COUNTING_HOW_MANY_MORE,
    msg::COUNTING_WORD_LEFT,
    msg::COUNTING_WORD_SHARE,
    msg::COUNTING_WHICH_WINS,
];

/// The other sentences with no number in them, which one of the prompts can stand in for.
const OTHER_PHRASES: [&str; 30] = [
    msg::COUNTING_HELLO,
    msg::COUNTING_WHO,
    msg::COUNTING_MIX,
    msg::COUNTING_KOLAM,
    msg::COUNTING_KOLAM_GROWN,
    msg::COUNTING_PRAISE_RIGHT,
    msg::COUNTING_PRAISE_THOUGHT,
    msg::COUNTING_PRAISE_MENDED,
    msg::COUNTING_TOGETHER,
    msg::COUNTING_GIVE_MORE,
    msg::COUNTING_TAKE_SOME_BACK,
    msg::COUNTING_UNEVEN,
    msg::COUNTING_LIFT,
    msg::COUNTING_RELAY,
    msg::COUNTING_PAT,
    msg::COUNTING_SOW_AND_SEE,
    msg::COUNTING_LANDED,
    msg::COUNTING_LANDED_ELSEWHERE,
    msg::COUNTING_LOOK_PASU,
    msg::COUNTING_WINS_NOTHING,
    msg::COUNTING_WHO_WITH,
    msg::COUNTING_YOUR_TURN,
    msg::COUNTING_MY_TURN,
    msg::COUNTING_GROWN_UPS_TURN,
    msg::COUNTING_FREE,
    msg::COUNTING_HOW_MANY_EACH,
    msg::COUNTING_HOW_MANY_STORED,
    msg::COUNTING_THROW,
    msg::COUNTING_YOU_ARRIVED,
    msg::COUNTING_OTHER_ARRIVED,
];

/// Something that can be kept as a sound file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clip {
    Number(u32),
    /// The id of a message with no variables.
    Phrase(&'static str),
}

impl Clip {
    /// The numbers that a person records.
    pub fn numbers() -> impl Iterator<Item = Clip> + Clone {
        (1..=20).map(Clip::Number)
    }

    /// The rest of what a person records: zero, the prompts and some praise.
    pub fn prompts() -> impl Iterator<Item = Clip> + Clone {
        [Clip::Number(0)].into_iter().chain(PROMPTS.map(Clip::Phrase))
    }

    /// All that is worth keeping of a phone's online voice, the most needed first.
    pub fn all() -> impl Iterator<Item = Clip> + Clone {
        let phrases = OTHER_PHRASES.into_iter().chain(Activity::ALL.iter().map(|activity| activity.name()));
        Clip::numbers()
            .chain(Clip::prompts())
            .chain(phrases.map(Clip::Phrase))
            .chain((21..=70).map(Clip::Number))
    }

    /// The name of its file, without the ending.
    pub fn name(self) -> String {
        match self {
            Clip::Number(number) => number.to_string(),
            Clip::Phrase(id) => id.trim_start_matches("counting-").to_owned(),
        }
    }

    pub fn text(self, words: Words) -> String {
        match self {
            Clip::Number(number) => number_word(words.language, number),
            Clip::Phrase(id) => say!(words, id),
        }
    }
}

/// One thing to be heard, cutting off whatever was being said.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Said {
    /// From its file if there is one, and otherwise by the phone's voice.
    Clip(Clip),
    /// By the phone's voice.
    Sentence(String),
}

impl Said {
    pub fn text(&self, words: Words) -> String {
        match self {
            Said::Clip(clip) => clip.text(words),
            Said::Sentence(text) => text.clone(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Voice {
    /// None for the look's counting language.
    pub language: Option<Language>,
    /// The phone has no voice for that language.
    pub is_missing: bool,
    /// How many milliseconds each clip lasts.
    pub recorded: BTreeMap<Clip, u64>,
}

/// Between two clips of one sentence.
const BREATH_MS: u64 = 120;

/// The phone's voice does not tell how long it takes. This is time to say a number: up to ten, up to
/// twenty, and beyond.
const NUMBER_MS: [u64; 3] = [650, 850, 1100];

impl Voice {
    /// What to play for a number, and for how long. Past its clips, a voice says 47 as "four tens, seven".
    pub fn number(&self, number: u32) -> Vec<(Said, u64)> {
        if !self.is_missing && !self.recorded.contains_key(&Clip::Number(number)) {
            let ms = NUMBER_MS[usize::from(number > 10) + usize::from(number > 20)];
            return vec![(Said::Clip(Clip::Number(number)), ms)];
        }
        let whole = self.clips(&[Clip::Number(number)]);
        let in_tens =
            [Clip::Number(number / 10), Clip::Phrase(msg::COUNTING_WORD_TENS), Clip::Number(number % 10)];
        let in_tens = &in_tens[..if number.is_multiple_of(10) { 2 } else { 3 }];
        if whole.is_empty() && number > 20 { self.clips(in_tens) } else { whole }
    }

    /// "Five seeds", from clips. A bare "five" would sound like part of the count, so it is all or nothing.
    pub fn total(&self, count: u32) -> Vec<(Said, u64)> {
        let (number, seeds) = (self.number(count), self.clips(&[Clip::Phrase(msg::COUNTING_WORD_SEEDS)]));
        if number.is_empty() || seeds.is_empty() { Vec::new() } else { [number, seeds].concat() }
    }

    /// A line's own clip, or else the phone's voice, or else whichever clips there are for its gist.
    pub(crate) fn line(&self, line: &Line, words: Words) -> Vec<(Said, u64)> {
        let whole = self.clips(&[Clip::Phrase(line.id)]);
        if !whole.is_empty() {
            return whole;
        }
        if !self.is_missing {
            return vec![(Said::Sentence(line.text(words)), line.guessed_ms(words))];
        }
        if let Some(count) = line.total {
            return self.total(count.into());
        }
        let part = |clip: &Clip| match *clip {
            Clip::Number(number) => self.number(number),
            phrase => self.clips(&[phrase]),
        };
        line.gist.iter().flat_map(part).collect()
    }

    /// All of them, or none if one is lacking.
    fn clips(&self, clips: &[Clip]) -> Vec<(Said, u64)> {
        let timed = |clip: &Clip| Some((Said::Clip(*clip), self.recorded.get(clip)? + BREATH_MS));
        clips.iter().map(timed).collect::<Option<_>>().unwrap_or_default()
    }
}
