//! Choosing the language that is counted in, and whose voice counts.

use thinnai_text::Language;

use super::fetch::Fetching;
use super::recorder::{MICROPHONE, Recorder};
use super::{Preferences, files, language};
use crate::frame::settings::Settings;
use crate::prelude::*;

/// Whose language is being chosen.
#[derive(Clone, Copy)]
pub struct Listener {
    pub language: fn(Snapshot) -> Language,
    /// None to count in the menus' language.
    pub chosen: fn(Snapshot) -> Option<Language>,
    pub choose: fn(&mut Context, Option<Language>),
}

impl Listener {
    pub const EVERYONE: Listener = Listener {
        language,
        chosen: |state| state.settings().counting_language,
        choose: |cx, language| cx.edit(|settings: &mut Settings| settings.counting_language = language),
    };
}

/// The voice's choices by themselves, for a table that has no voice.
pub struct VoiceScreen;

impl Screen for VoiceScreen {
    const KEY: &'static str = "voice";

    fn page(&self, page: &Page<Self>) {
        page.title(say!(page.words, msg::VOICE_TITLE));
        choices(page, Listener::EVERYONE);
    }
}

pub fn missing(words: Words, language: Language) -> String {
    say!(words, msg::VOICE_MISSING, language = language.own_name())
}

/// What a grown-up can do about a missing voice.
#[derive(Clone, Copy)]
enum Remedy {
    Record,
    Fetch,
    Borrow(Language),
    Install,
    Captions,
}

impl Remedy {
    fn apply(self, listener: Listener, cx: &mut Context) {
        let language = (listener.language)(cx.snapshot());
        cx.close_sheet();
        match self {
            Remedy::Record => cx.open(Recorder::new(cx.snapshot(), language)),
            Remedy::Fetch => cx.open(Fetching::new(language)),
            Remedy::Borrow(other) => (listener.choose)(cx, Some(other)),
            Remedy::Install => cx.effect(Effect::InstallVoice),
            Remedy::Captions => {
                cx.edit(|preferences: &mut Preferences| preferences.captions_will_do.push(language))
            }
        }
    }

    /// A child may already be holding the phone.
    fn behind_the_gate<S: Screen>(self, listener: Listener, cx: &mut Context) {
        cx.ask(Route::Gate, move |_: &mut S, _, cx| self.apply(listener, cx));
    }
}

/// The best first: a voice that the child knows, then their own language, and then any voice at all.
fn remedies<S: Screen>(page: &Page<S>, listener: Listener, act: fn(Remedy, Listener, &mut Context)) {
    let (words, language) = (page.words, (listener.language)(page.state));
    let on = |remedy: Remedy| move |_: &mut S, cx: &mut Context| act(remedy, listener, cx);
    let mut tiles = vec![record_tile(page, language, on(Remedy::Record))];
    if page.state.speaks_online(language) {
        let fetch = page.tile("fetch-voice", say!(words, msg::VOICE_FETCH), on(Remedy::Fetch));
        tiles.push(fetch.picture(page.badge(icons::SPEAKER)).detail(say!(words, msg::VOICE_FETCH_ABOUT)));
    }
    page.tiles(TileLayout::Rows, tiles);

    let spoken = Language::ALL.into_iter().filter(|&other| page.state.speaks(other) == Some(true));
    let chip = |other: Language| {
        page.chip(format!("borrow-{}", other.tag()), other.own_name(), false, on(Remedy::Borrow(other)))
    };
    let chips: Vec<_> = spoken.map(chip).collect();
    if !chips.is_empty() {
        page.choice(say!(words, msg::VOICE_OTHER_LANGUAGE), None, chips);
    }
    if page.state.facts().lacks_voices_page {
        page.paragraph(Tone::Quiet, say!(words, msg::VOICE_DIRECTIONS));
    } else {
        page.controls([page.button("install-voice", msg::VOICE_INSTALL, on(Remedy::Install))]);
    }
}

fn record_tile<S: Screen>(
    page: &Page<S>,
    language: Language,
    on: impl crate::frame::OnPress<S>,
) -> thinnai_view::Tile {
    let detail = match files::all_recorded(page.state, language).len() {
        0 => say!(page.words, msg::VOICE_RECORD_ABOUT),
        count => say!(page.words, msg::VOICE_RECORDED, count = count, all = files::script().count()),
    };
    let tile = page.tile("record-voice", say!(page.words, msg::VOICE_RECORD_NUMBERS), on);
    tile.picture(page.badge(MICROPHONE)).detail(detail)
}

/// Shown at once when there is no voice to count with.
pub fn offer_sheet<S: Screen>(page: &Page<S>, listener: Listener) {
    page.title(say!(page.words, msg::VOICE_TITLE));
    page.text(missing(page.words, (listener.language)(page.state)));
    remedies(page, listener, Remedy::behind_the_gate::<S>);
    let captions = move |_: &mut S, cx: &mut Context| Remedy::Captions.behind_the_gate::<S>(listener, cx);
    page.controls([page.button("captions", msg::VOICE_CAPTIONS, captions).quiet()]);
}

/// The voice's part of a longer page.
pub fn settings<S: Screen>(page: &Page<S>) {
    settings_for(page, Listener::EVERYONE);
}

pub fn settings_for<S: Screen>(page: &Page<S>, listener: Listener) {
    page.heading(say!(page.words, msg::VOICE_TITLE));
    choices(page, listener);
}

fn choices<S: Screen>(page: &Page<S>, listener: Listener) {
    let (words, chosen, language) =
        (page.words, (listener.chosen)(page.state), (listener.language)(page.state));
    let chip = |language: Option<Language>| {
        let tag = format!("count-in-{}", language.map_or("menus", Language::tag));
        let name =
            language.map_or(say!(words, msg::VOICE_AS_MENUS), |language| language.own_name().to_owned());
        page.chip(tag, name, language == chosen, move |_, cx| (listener.choose)(cx, language))
    };
    let languages = [None].into_iter().chain(Language::ALL.map(Some));
    page.choice(say!(words, msg::VOICE_LANGUAGE), None, languages.map(chip));
    if page.state.speaks(language) == Some(false) {
        let is_covered = files::script().all(|clip| super::source(page.state, language, clip).is_some());
        page.paragraph(if is_covered { Tone::Quiet } else { Tone::Warning }, missing(words, language));
        remedies(page, listener, Remedy::apply);
    } else {
        page.tiles(
            TileLayout::Rows,
            [record_tile(page, language, move |_, cx| Remedy::Record.apply(listener, cx))],
        );
    }
    if !files::all_recorded(page.state, language).is_empty() {
        let on = !page.state.read::<Preferences>().recordings_off;
        page.switch("use-recordings", say!(words, msg::VOICE_USE_RECORDINGS), None, on, |_, on, cx| {
            cx.edit(|preferences: &mut Preferences| preferences.recordings_off = !on);
        });
    }
}
