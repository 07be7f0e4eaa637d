//! The settings, and the first launch's question.

use thinnai_table::Speed;
use thinnai_text::Language;

use crate::frame::settings::{Settings, TableSettings, Theme};
use crate::prelude::*;
use crate::{online, pictures, set_up, voice};

/// The first launch. It has no words to read but the six names.
pub struct ChooseLanguage;

impl Screen for ChooseLanguage {
    const KEY: &'static str = "language";

    fn settle(&mut self, cx: &mut Context) {
        if cx.settings().language.is_some() {
            cx.close();
        }
    }

    fn back(&mut self, _: &mut Context) {}

    fn page(&self, page: &Page<Self>) {
        page.title(say!(page.words, msg::APP_NAME));
        let board = pictures::opening(page, &set_up::latest(page.state).rules);
        page.plate(board, say!(page.words, msg::APP_NAME), 180.0);
        let tile = |language: Language| {
            let tag = format!("language-{}", language.tag());
            page.tile(tag, language.own_name(), move |_, cx| choose_language(cx, language))
        };
        page.tiles(TileLayout::Grid, Language::ALL.map(tile));
    }
}

pub struct SettingsScreen;

type Sheet<'a> = Page<'a, SettingsScreen>;
type Setting<T> = fn(&mut Settings) -> &mut T;

fn switch(page: &Sheet, tag: &str, label: &str, help: Option<String>, field: Setting<bool>) {
    let on = *field(&mut Settings::clone(&page.state.settings()));
    page.switch(tag, say!(page.words, label), help, on, move |_, on, cx| {
        cx.edit(|settings| *field(settings) = on)
    });
}

fn choice<T: Copy + PartialEq + Send + 'static>(
    page: &Sheet,
    label: String,
    field: Setting<T>,
    values: [(&str, &str, T); 3],
) {
    let chosen = *field(&mut Settings::clone(&page.state.settings()));
    let chip = |(tag, name, value)| {
        page.chip(tag, say!(page.words, name), value == chosen, move |_, cx| {
            cx.edit(|settings| *field(settings) = value)
        })
    };
    page.choice(label, None, values.map(chip));
}

impl Screen for SettingsScreen {
    const KEY: &'static str = "settings";

    fn page(&self, page: &Page<Self>) {
        let words = page.words;
        page.title(say!(words, msg::SETTINGS_TITLE));

        let language = |language: Language| {
            let (tag, chosen) = (format!("language-{}", language.tag()), language == words.language);
            page.chip(tag, language.own_name(), chosen, move |_, cx| choose_language(cx, language))
        };
        page.choice(say!(words, msg::SETTINGS_LANGUAGE), None, Language::ALL.map(language));
        let counting = Words { native_digits: true, ..page.state.look().counting_words };
        let native = if words.language == Language::English {
            counting
        } else {
            Words { language: words.language, ..counting }
        };
        if native.language != Language::English {
            let sample = Some(native.number("1 2 3 4 5"));
            switch(page, "native-digits", msg::SETTINGS_DIGITS, sample, |own| &mut own.native_digits);
        }
        voice::settings(page);

        page.heading(say!(words, msg::SETTINGS_AT_THE_TABLE));
        let speeds = [
            ("speed-slow", msg::SETTINGS_SLOW, Speed::Slow),
            ("speed-normal", msg::SETTINGS_NORMAL, Speed::Normal),
            ("speed-fast", msg::SETTINGS_FAST, Speed::Fast),
        ];
        choice(page, say!(words, msg::SETTINGS_SPEED), |own| &mut own.speed, speeds);
        switch(page, "sound", msg::SETTINGS_SOUND, None, |own| &mut own.sound);
        let help = page.state.facts().touch_feedback_off.then(|| say!(words, msg::SETTINGS_HAPTICS_OFF));
        switch(page, "haptics", msg::SETTINGS_HAPTICS, help, |own| &mut own.haptics);
        switch(page, "play-forced", msg::SETTINGS_FORCED, None, |own| &mut own.play_forced);
        let help = Some(say!(words, msg::SETTINGS_CONFIRM_HELP));
        switch(page, "confirm-moves", msg::SETTINGS_CONFIRM, help, |own| &mut own.confirm_moves);
        let (label, help) = (say!(words, msg::SETTINGS_BOUNCE), Some(say!(words, msg::SETTINGS_BOUNCE_HELP)));
        let is_on = page.state.read::<TableSettings>().ignores_double_taps;
        page.switch("ignore-double-taps", label, help, is_on, |_, on, cx| {
            cx.edit(|own: &mut TableSettings| own.ignores_double_taps = on)
        });

        page.heading(say!(words, msg::SETTINGS_LOOKS));
        let themes = [
            ("theme-system", msg::SETTINGS_THEME_SYSTEM, Theme::System),
            ("theme-light", msg::SETTINGS_THEME_LIGHT, Theme::Light),
            ("theme-dark", msg::SETTINGS_THEME_DARK, Theme::Dark),
        ];
        choice(page, String::new(), |own| &mut own.theme, themes);
        switch(page, "reduced-motion", msg::SETTINGS_LESS_MOTION, None, |own| &mut own.reduced_motion);

        let backup =
            page.icon_button("backup", msg::BACKUP_TITLE, icons::SHARE, |_, cx| cx.go(Route::Backup));
        let about = page.icon_button("about", msg::ABOUT_TITLE, icons::BOOK, |_, cx| cx.go(Route::About));
        let check =
            page.icon_button("check", msg::CHECK_TITLE, icons::CHECK, |_, cx| cx.go(Route::PhoneCheck));
        let online = page.icon_button("online", msg::LINK_TITLE, online::PHONES, |_, cx| {
            cx.ask(Route::Gate, |_: &mut Self, _, cx| cx.go(Route::OnlineSettings))
        });
        page.controls([online, backup, check, about]);
    }
}

/// Whichever was chosen last wins: the app's own language, or the system's for this app.
pub fn follow_system_language(cx: &mut Context) {
    let system = cx.device.app_language.as_deref().and_then(Language::from_tag);
    if system != cx.settings().system_language {
        cx.edit(|settings: &mut Settings| {
            settings.system_language = system;
            settings.language = system.or(settings.language);
        });
    }
}

fn choose_language(cx: &mut Context, language: Language) {
    cx.edit(|settings: &mut Settings| settings.language = Some(language));
    cx.effect(Effect::SetLanguage { language: language.tag().into() });
}
