//! What a page may know. It cannot change anything, and has no disk to wait for.

use std::collections::HashMap;
use std::sync::Arc;

use thinnai_core::{Playback, Session, Uuid};
use thinnai_table::Look;
use thinnai_text::{Language, Words};
use thinnai_view::{Palette, ShellFacts};

use super::Context;
use super::linked_games::Links;
use super::settings::Settings;
use crate::store::{Document, Summary, Unreadable};

/// Two phones' clocks may differ by this much without either being wrong.
const CLOCK_SLACK_MS: u64 = 3_600_000;

#[derive(Clone, Copy)]
pub struct Snapshot<'a>(pub(super) &'a Context);

impl<'a> Snapshot<'a> {
    pub fn read<D: Document>(self) -> Arc<D> {
        self.0.read()
    }

    pub fn settings(self) -> Arc<Settings> {
        self.0.settings()
    }

    pub fn words(self) -> Words {
        self.0.words()
    }

    pub fn look(self) -> Look {
        self.0.look()
    }

    pub fn palette(self) -> Palette {
        self.0.palette()
    }

    pub fn facts(self) -> &'a ShellFacts {
        &self.0.facts
    }

    /// Whether the phone has an offline voice for a language. None until it has said.
    pub fn speaks(self, language: Language) -> Option<bool> {
        self.0.voices.as_ref().map(|voices| voices.contains(&language))
    }

    pub fn speaks_online(self, language: Language) -> bool {
        self.0.online_voices.contains(&language)
    }

    /// How many milliseconds each kept clip of a voice lasts, by its path.
    pub fn recordings(self) -> &'a HashMap<String, u64> {
        &self.0.recordings
    }

    /// Seconds since 1970.
    pub fn calendar_seconds(self) -> u64 {
        self.0.calendar_ms() / 1000
    }

    /// How long ago a time was. A time that is still to come was stamped by a wrong clock.
    pub fn age_ms(self, time: u64) -> Option<u64> {
        let now = self.0.calendar_ms();
        (time <= now.saturating_add(CLOCK_SLACK_MS)).then(|| now.saturating_sub(time))
    }

    /// Every saved game, the last played first. Those dated in the future come last.
    pub fn games(self) -> Vec<&'a Summary> {
        let mut games = self.0.library.games();
        let misdated = games.partition_point(|game| self.age_ms(game.updated).is_none());
        games.rotate_left(misdated);
        games
    }

    pub fn summary(self, id: Uuid) -> Option<&'a Summary> {
        self.0.library.summary(id)
    }

    /// A game that [`Context::open_game`] has read.
    pub fn session(self, id: Uuid) -> Option<&'a Session> {
        Some(self.0.game(id)?.session())
    }

    /// Whether a game is unfinished, or is open and its last move has yet to be seen. The result counts already.
    pub fn can_carry_on(self, game: &Summary) -> bool {
        game.finish.is_none()
            || self.session(game.id).is_some_and(|session| *session.playback() != Playback::default())
    }

    pub(crate) fn links(self) -> &'a Links {
        &self.0.links
    }

    pub fn cannot_save(self) -> bool {
        self.0.storage.trouble().is_some()
    }

    pub fn has_deleted_games(self) -> bool {
        !self.0.library.bin.is_empty()
    }

    pub fn has_unfinished_restore(self) -> bool {
        self.0.library.has_unfinished_restore
    }

    pub fn unreadable(self) -> Vec<Unreadable> {
        [self.0.library.unreadable(), &self.0.documents.unreadable(), &self.0.links.unreadable].concat()
    }
}
