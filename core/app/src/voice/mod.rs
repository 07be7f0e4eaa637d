//! Saying things aloud: in a recorded voice where there is one, and otherwise in the phone's.

mod choices;
mod fetch;
mod files;
mod mouth;
mod prompter;
mod recorder;
mod sending;

pub use choices::{Listener, offer_sheet, settings, settings_for};
pub use files::{find_recordings, folders};
pub use mouth::Mouth;
pub use recorder::{MICROPHONE, listen};
pub use sending::SentVoice;
use serde::{Deserialize, Serialize};
use thinnai_counting::{Clip, Said, Voice};
use thinnai_text::{Language, number_word};

use crate::prelude::*;

/// Enough for any handful, and for most captures.
const MOST_IN_HAND: u32 = 30;

/// No clip holds a count back for longer, whatever its file says.
const LONGEST_CLIP_MS: u64 = 6000;

/// These belong to one phone and its voices, so they stay out of backups.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    /// The recordings are kept, but the phone's voice counts.
    recordings_off: bool,
    /// Languages with no voice, for which captions were said to be enough.
    captions_will_do: Vec<Language>,
}

impl Document for Preferences {
    const NAME: &'static str = "voice";

    fn merge(&mut self, _: Self) {}
}

/// The counting language of whoever has none of their own.
pub fn language(state: Snapshot) -> Language {
    state.look().counting_words.language
}

/// Whether the phone has a voice for that language. None until it has said.
pub fn phone_speaks(state: Snapshot) -> Option<bool> {
    state.speaks(language(state))
}

/// The file to play for a clip, and its length. A person comes before the phone's own voice, and that comes
/// before what was fetched.
fn source(state: Snapshot, language: Language, clip: Clip) -> Option<(String, u64)> {
    let recorded = (!state.read::<Preferences>().recordings_off).then(|| files::recorded(language, clip));
    let fetched = (state.speaks(language) == Some(false)).then(|| files::fetched(language, clip));
    recorded.into_iter().chain(fetched).find_map(|path| {
        let ms = *state.recordings().get(&path)?;
        Some((path, ms.min(LONGEST_CLIP_MS)))
    })
}

/// What there is to speak a language with.
pub fn voice_for(state: Snapshot, language: Language) -> Voice {
    let mut voice = Voice::default();
    voice.language = Some(language);
    voice.is_missing = state.speaks(language) == Some(false);
    voice.recorded.extend(Clip::all().filter_map(|clip| Some((clip, source(state, language, clip)?.1))));
    voice
}

/// How long each number's clip lasts, from 1; nothing for a number that has none in use.
pub fn recorded_ms(cx: &Context) -> Vec<u64> {
    let (state, language) = (cx.snapshot(), language(cx.snapshot()));
    Clip::numbers().map(|clip| source(state, language, clip).map_or(0, |(_, ms)| ms)).collect()
}

fn play(cx: &mut Context, path: &str) {
    cx.effect(Effect::PlayVoice { path: cx.storage.full_path(path) });
}

pub fn say(cx: &mut Context, language: Language, said: &Said) {
    let file = if let Said::Clip(clip) = said { source(cx.snapshot(), language, *clip) } else { None };
    match file {
        _ if !cx.settings().sound => {}
        Some((path, _)) => play(cx, &path),
        None if cx.snapshot().speaks(language) == Some(false) => {}
        None => cx
            .effect(Effect::Speak { language: language.tag().into(), text: said.text(Words::new(language)) }),
    }
}

/// What is said on lifting a pit.
fn total(language: Language, count: u32) -> String {
    say!(Words::new(language), msg::SOWING_SEEDS, count = count)
}

/// Has the phone make the numbers up to `most` beforehand, and the totals, so that they start at once.
pub fn synthesise(cx: &mut Context, language: Language, most: u32) {
    if cx.snapshot().speaks(language) != Some(false) {
        let word = |number| number_word(language, number);
        let small = (1..=20).flat_map(|number| [word(number), total(language, number)]);
        let phrases = small.chain((21..=most).map(word)).collect();
        cx.effect(Effect::PrepareSpeech { language: language.tag().to_owned(), phrases });
    }
}

/// Whether any of these would go unsaid, and nobody has said that they do not mind.
pub fn should_offer(state: Snapshot, language: Language, mut needed: impl Iterator<Item = Clip>) -> bool {
    state.speaks(language) == Some(false)
        && needed.any(|clip| source(state, language, clip).is_none())
        && !state.read::<Preferences>().captions_will_do.contains(&language)
}

/// A table at which somebody counts aloud has opened.
pub fn prepare(cx: &mut Context) {
    let language = language(cx.snapshot());
    synthesise(cx, language, MOST_IN_HAND);
    if should_offer(cx.snapshot(), language, Clip::numbers().take(1)) {
        cx.offer(choices::missing(cx.words(), language), say!(cx.words(), msg::VOICE_GET_ONE), |cx| {
            cx.open(choices::VoiceScreen)
        });
    }
}
