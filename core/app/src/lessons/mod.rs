//! How to play: a page for each game that follows the chosen rules, and a lesson on the real board.

mod drawing;
mod lesson;
mod rule;
mod syllabus;
mod tips;

use thinnai_computer::study::Example;
use thinnai_core::{GameInfo, RuleSet};

pub use self::lesson::Lesson;
pub use self::syllabus::rule_for;
use self::syllabus::syllabus;
use crate::prelude::*;
use crate::{house_rules, names, pictures};

/// A note on a game, from the narrowest of its families that has one. `prefix` begins the message's id.
fn lore(words: Words, prefix: &str, game: &GameInfo) -> Option<String> {
    let mut ids =
        [game.id, game.family().id(), game.kind.id()].into_iter().map(|name| format!("{prefix}{name}"));
    ids.find(|id| words.has(id)).map(|id| say!(words, &id))
}

/// A heading over a note, with a paragraph for each of its lines.
fn section<S: Screen>(page: &Page<S>, heading: &str, prefix: &str, game: &GameInfo) {
    if let Some(note) = lore(page.words, prefix, game) {
        page.heading(say!(page.words, heading));
        note.lines().for_each(|line| page.text(line));
    }
}

pub struct HowToPlay(pub RuleSet);

impl Screen for HowToPlay {
    const KEY: &'static str = "how-to-play";

    fn page(&self, page: &Page<Self>) {
        let (words, rules, game) = (page.words, &self.0, self.0.info());
        page.title(names::game(words, game.id));
        let film = page.picture(("first-moves", rules), || {
            let Example { session, actions } = Example::opening(rules);
            pictures::moves(page.state, &session, &actions)
        });
        page.plate(film, say!(words, msg::LEARN_FILM), 240.0);
        page.controls([page.icon_button("draw-board", msg::DRAW_TITLE, icons::EDIT, |screen, cx| {
            cx.open(drawing::DrawTheBoard::new(screen.0.clone()));
        })]);

        page.heading(
            house_rules::name_of(page.state, rules).unwrap_or_else(|| say!(words, msg::HOUSE_TITLE)),
        );
        syllabus(rules).iter().for_each(|rule| page.text(rule.text(rules, words)));

        section(page, msg::LEARN_TIPS, "learn-tips-", game);
        tips::for_rules(rules).iter().for_each(|tip| page.text(tip.text(rules, words)));
        section(page, msg::LEARN_TALK, "learn-talk-", game);
        section(page, msg::LEARN_ORIGIN, "learn-origin-", game);
        if let Some(names) = lore(words, "learn-names-", game) {
            page.text(say!(words, msg::LEARN_NAMES, names = names));
        }
        if let Some(names) = lore(words, "learn-relatives-", game) {
            page.text(say!(words, msg::LEARN_RELATIVES, names = names));
        }
        section(page, msg::LEARN_CHOSEN, "learn-chosen-", game);

        page.footer(page.main_button("lesson", msg::LEARN_LESSON, icons::PLAY, |screen, cx| {
            // Whoever is ready to play goes back to the set-up or the game that they came from.
            cx.ask(Route::Lesson(screen.0.clone()), |_: &mut Self, _, cx| cx.dismiss());
        }));
    }
}
