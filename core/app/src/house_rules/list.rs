//! Every set that the family keeps, with the ways to add one.

use thinnai_core::{GameInfo, SharedRules, all_games, named_sets};
use thinnai_view::Tile;

use super::editor::Editor;
use super::sets::{Named, RuleSets, differences};
use super::sharing;
use crate::prelude::*;
use crate::{names, pictures};

#[derive(Default)]
pub struct RuleSetList {
    code: String,
    error: Option<String>,
}

impl RuleSetList {
    fn row(page: &Page<Self>, place: usize, set: &Named) -> Tile {
        let words = page.words;
        let tool = |verb: &str, label: String, icon, act: fn(&mut Context, Named)| {
            let set = set.clone();
            page.control(format!("{verb}-{place}"), label, move |_, cx| act(cx, set)).icon(page.icon(icon))
        };
        let rules = set.rules.clone();
        let play = move |_: &mut RuleSetList, cx: &mut Context| cx.go(Route::SetUpWithRules(rules));
        page.tile(format!("set-{place}"), &set.name, play)
            .detail(format!("{}\n{}", names::game(words, set.rules.game()), differences(words, &set.rules)))
            .tool(tool("edit", say!(words, msg::HOUSE_EDIT), icons::EDIT, |cx, set| {
                cx.open(Editor::changing(set))
            }))
            .tool(tool("share", say!(words, msg::HOUSE_SHARE), icons::SHARE, sharing::open))
    }

    fn read_code(&mut self, cx: &mut Context) {
        match SharedRules::search(&self.code) {
            Ok(_) => sharing::received(cx, &std::mem::take(&mut self.code)),
            Err(error) => self.error = Some(sharing::explain(cx.words(), &self.code, error)),
        }
    }
}

impl Screen for RuleSetList {
    const KEY: &'static str = "house-rules";

    fn page(&self, page: &Page<Self>) {
        let (words, sets) = (page.words, page.state.read::<RuleSets>());
        page.title(say!(words, msg::HOUSE_TITLE));
        page.tiles(
            TileLayout::Rows,
            sets.all().iter().enumerate().map(|(place, set)| RuleSetList::row(page, place, set)),
        );

        let label = say!(words, msg::HOUSE_CODE);
        let field =
            Field {
                label, value: self.code.clone(), placeholder: "THN-…".into(), error: self.error.clone()
            };
        page.field("code", field, |list, code, _| *list = RuleSetList { code, error: None });
        page.controls([
            page.button("paste", msg::HOUSE_PASTE, |_, cx| cx.effect(Effect::Paste)),
            page.button("read", msg::HOUSE_READ, RuleSetList::read_code).enabled(!self.code.is_empty()),
        ]);

        page.heading(say!(words, msg::HOUSE_ASK));
        page.paragraph(Tone::Quiet, say!(words, msg::HOUSE_NONE));
        let games = all_games().iter().map(GameInfo::usual_rules).map(|rules| {
            let (id, picture) = (rules.game(), pictures::emblematic(page, rules.info()));
            let ask = |_: &mut RuleSetList, cx: &mut Context| cx.open(Editor::asking(rules));
            page.tile(format!("ask-{id}"), names::game(words, id), ask).picture(picture)
        });
        page.tiles(TileLayout::Grid, games);

        page.heading(say!(words, msg::HOUSE_NAMED));
        let row = |known| {
            let Named { name, rules } = super::named(words, known);
            let minutes =
                rules.usual_minutes().map(|minutes| say!(words, msg::HOUSE_MINUTES, minutes = minutes));
            let detail: Vec<_> = [names::game(words, known.game)].into_iter().chain(minutes).collect();
            let play = |_: &mut RuleSetList, cx: &mut Context| cx.go(Route::SetUpWithRules(rules));
            page.tile(format!("known-{}-{}", known.game, known.id), name, play).detail(detail.join(" · "))
        };
        page.tiles(TileLayout::Rows, named_sets().iter().map(row));
    }
}
