//! The choices that hold for every game.

use serde::{Deserialize, Serialize};
use thinnai_table::{Look, Speed};
use thinnai_text::{Language, Words};
use thinnai_view::Device;

use crate::store::Document;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// None until the first launch has asked.
    pub language: Option<Language>,
    /// The system's choice for this app when it was last seen, so that a change there can be followed.
    pub system_language: Option<Language>,
    /// None to count in the menus' language.
    pub counting_language: Option<Language>,
    pub native_digits: bool,
    pub theme: Theme,
    pub speed: Speed,
    pub sound: bool,
    pub haptics: bool,
    pub confirm_moves: bool,
    pub play_forced: bool,
    pub reduced_motion: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            language: None,
            system_language: None,
            counting_language: None,
            native_digits: false,
            theme: Theme::System,
            speed: Speed::Normal,
            sound: true,
            haptics: true,
            confirm_moves: false,
            play_forced: true,
            reduced_motion: false,
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";

    /// A phone whose settings have been changed keeps them, and every phone keeps its language.
    fn merge(&mut self, restored: Self) {
        let (language, system_language) = (self.language, self.system_language);
        if *self == (Settings { language, system_language, ..Settings::default() }) {
            *self = Settings { language: language.or(restored.language), system_language, ..restored };
        }
    }
}

impl Settings {
    pub fn words(&self) -> Words {
        self.words_in(self.language.unwrap_or_default())
    }

    pub fn words_in(&self, language: Language) -> Words {
        Words { language, native_digits: self.native_digits }
    }

    pub fn is_dark(&self, device: &Device) -> bool {
        self.theme == Theme::Dark || self.theme == Theme::System && device.dark
    }

    pub fn look(&self, device: &Device) -> Look {
        Look {
            device: device.clone(),
            words: self.words(),
            counting_words: self.words_in(self.counting_language.or(self.language).unwrap_or_default()),
            dark: self.is_dark(device),
            reduced_motion: self.reduced_motion || device.reduced_motion,
            speed: self.speed,
            sound: self.sound,
            haptics: self.haptics,
            confirm_moves: self.confirm_moves,
            play_forced: self.play_forced,
        }
    }
}

/// How people sit at the table and see it. [`Settings`] was released with open fields, so it cannot grow.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TableSettings {
    /// None until somebody has chosen.
    pub side_by_side: Option<bool>,
}

impl Document for TableSettings {
    const NAME: &'static str = "table";

    /// It is this phone's own, and no backup holds it.
    fn merge(&mut self, _: Self) {}
}
