//! Handing a set to another phone, and taking one in.

use thinnai_computer::study::trial::starter_wins_unanswered;
use thinnai_core::{CodeError, RuleError, SharedRules};

use super::sets::{Named, differences};
use crate::prelude::*;
use crate::{names, pictures, qr};

pub fn open(cx: &mut Context, set: Named) {
    cx.open(Sharing(set));
}

struct Sharing(Named);

impl Screen for Sharing {
    const KEY: &'static str = "share-rules";

    fn page(&self, page: &Page<Self>) {
        let (words, Named { name, rules }) = (page.words, &self.0);
        let (link, message) = match &page.state.facts().site {
            Some(host) => (rules.web_link(host, Some(name)), msg::HOUSE_MESSAGE),
            None => (rules.link(Some(name)), msg::HOUSE_MESSAGE_TO_PASTE),
        };
        let code = rules.code();
        page.title(name);
        page.plate(page.picture(("qr", &link), || qr::picture(&link)), say!(words, msg::HOUSE_QR), 280.0);
        page.paragraph(Tone::Code, &code);
        page.paragraph(Tone::Quiet, say!(words, msg::HOUSE_QR));
        let game = names::game(words, rules.game());
        page.tiles(TileLayout::Rows, [shown_tile(&game).detail(differences(words, rules))]);

        // The link comes first: a reader takes the first code, and only the link carries the name.
        let text = say!(words, message, game = game, link = link, code = code.as_str());
        let copy = page.button("copy", msg::HOUSE_COPY, |_, cx| {
            cx.effect(Effect::CopyText { text: code });
            cx.notice(say!(cx.words(), msg::HOUSE_COPIED));
        });
        let send = page.main_button("send", msg::HOUSE_SEND, icons::SHARE, |_, cx| {
            cx.effect(Effect::ShareText { text })
        });
        page.footer(copy);
        page.footer(send);
    }
}

/// Why a text gave no rules.
pub fn explain(words: Words, text: &str, error: CodeError) -> String {
    if let Some(RuleError::Impossible { key, value, with, .. }) = SharedRules::impossible_mix(text)
        && let Some((other_key, other_value)) = with.split_once('=')
    {
        let named = |key: &str, value: &str| {
            let (rule, value) = (say!(words, &format!("option-{key}")), names::value(words, key, value));
            say!(words, msg::HOUSE_CHANGE, rule = rule, value = value)
        };
        let (rule, other) = (named(key, &value), named(other_key, other_value));
        return say!(words, msg::HOUSE_CODE_IMPOSSIBLE, rule = rule, other = other);
    }
    match error {
        CodeError::NotFound => say!(words, msg::HOUSE_CODE_MISSING),
        CodeError::Mistyped => say!(words, msg::HOUSE_CODE_MISTYPED),
        CodeError::Newer => say!(words, msg::HOUSE_CODE_NEWER),
        CodeError::TooLong => say!(words, msg::HOUSE_CODE_LONG),
    }
}

/// Text was pasted or shared to the app, or a link opened. Nothing is stored until the person says so.
pub fn received(cx: &mut Context, text: &str) {
    match SharedRules::search(text) {
        Ok(SharedRules { rules, name }) => {
            let unanswered = starter_wins_unanswered(&rules);
            cx.open(Received { set: Named { name: name.unwrap_or_default(), rules }, unanswered });
        }
        Err(error) => cx.notice(explain(cx.words(), text, error)),
    }
}

struct Received {
    set: Named,
    unanswered: bool,
}

impl Screen for Received {
    const KEY: &'static str = "received-rules";

    fn page(&self, page: &Page<Self>) {
        let (words, rules) = (page.words, &self.set.rules);
        let game = names::game(words, rules.game());
        page.title(say!(words, msg::HOUSE_RECEIVED, game = game.as_str()));
        page.plate(pictures::opening(page, rules), game, 160.0);
        page.field("name", self.set.name_field(words), |screen, name, _| screen.set.name = name);
        page.text(differences(words, rules));
        if self.unanswered {
            page.paragraph(Tone::Warning, say!(words, msg::HOUSE_UNANSWERED));
        }
        let keep = page.button("keep", msg::HOUSE_KEEP, |screen, cx| {
            screen.set.clone().keep(None, cx);
            cx.close();
            cx.go(Route::SetUpWithRules(screen.set.rules.clone()));
        });
        page.footer(keep.primary().enabled(self.set.name_fits()));
    }
}
