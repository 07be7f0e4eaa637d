//! The computer's moves and hints, worked out in the background.

use thinnai_computer::Options;
use thinnai_computer::live::{hint, think};
use thinnai_core::Command;

use super::{Play, strength};
use crate::prelude::*;
use crate::reasons;

impl Play {
    /// Its move is logged as soon as it is found, whatever is in front.
    pub(super) fn let_the_computer_think(&mut self, cx: &mut Context) {
        let (Some(seat), None) = (self.table.wants_computer(), &self.thinking) else { return };
        let (game, options) = (self.session().live().clone(), Options::seeded(cx.random()));
        let strength = strength::of_seat(cx.snapshot(), self.session(), seat);
        self.thinking = Some(cx.job(
            move |progress| think(&game, strength, &options, progress.stop_flag()),
            move |play: &mut Play, thought, cx| {
                play.thinking = None;
                let Ok(thought) = thought else { return play.job_failed(cx) };
                cx.open_game(play.id);
                if cx.game(play.id) == Some(play.game()) {
                    play.command(seat, Command::Play(thought.best), cx);
                }
            },
        ));
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        let game = self.session().live().clone();
        self.hinting = Some(cx.job(
            move |progress| hint(&game, progress.stop_flag()),
            |play: &mut Play, found, cx| {
                play.stop_thinking(cx);
                let Ok(found) = found else { return play.job_failed(cx) };
                let language = play.readers_language(cx.snapshot());
                let words = language.map_or(cx.words(), |own| cx.settings().words_in(own));
                let reason = reasons::reason(words, found.reason);
                cx.act(|moment| play.table.show_hint(found.action, reason, moment));
            },
        ));
        cx.notice(say!(cx.words(), msg::TABLE_THINKING));
    }

    pub(super) fn stop_thinking(&mut self, cx: &mut Context) {
        self.thinking = None;
        if self.hinting.take().is_some() {
            cx.withdraw(&say!(cx.words(), msg::TABLE_THINKING));
        }
    }
}
