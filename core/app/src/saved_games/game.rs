//! One saved game, and what can be done with it.

use thinnai_core::{Save, Session, Uuid};
use thinnai_table::icons::Icon;

use super::{Destination, bin, save_button, send_written, share_picture};
use crate::prelude::*;
use crate::store::Summary;
use crate::{names, pictures, play, review};

/// Who played, who won, when, and whether with help.
pub fn describe(state: Snapshot, game: &Summary) -> Vec<String> {
    let words = state.words();
    let when = state.age_ms(game.updated).map(|age| match age / 3_600_000 {
        0 => say!(words, msg::SHELF_JUST_NOW),
        hours @ 1..24 => say!(words, msg::SHELF_HOURS_AGO, count = hours),
        hours => say!(words, msg::SHELF_DAYS_AGO, count = hours / 24),
    });
    let result = game.finish.is_some().then(|| names::winners(words, game));
    let helped = game.helped.then(|| say!(words, msg::SHELF_HELPED));
    [Some(names::sitters(words, game)), result, when, helped].into_iter().flatten().collect()
}

pub struct GameScreen(pub Uuid);

fn send_file(cx: &mut Context, id: Uuid, to: Destination) {
    let Some(save) = cx.require_game(id) else { return };
    let name = format!("{}-{}.json", save.session.set_up().rules.game(), &save.id.to_string()[..8]);
    let written = cx.storage.write_to_share(&name, save.to_json().as_bytes());
    send_written(cx, written, to);
}

impl Screen for GameScreen {
    const KEY: &'static str = "saved-game";

    fn settle(&mut self, cx: &mut Context) {
        cx.open_game(self.0);
        if cx.library.summary(self.0).is_none() {
            cx.close();
        }
    }

    fn page(&self, page: &Page<Self>) {
        let (words, id) = (page.words, self.0);
        let Some(game) = page.state.summary(id) else { return };
        let name = names::game(words, &game.game);
        page.title(&name);
        page.plate(pictures::saved(page, game), name, 260.0);
        let reason =
            page.state.session(id).and_then(Session::end_reason).map(|why| names::ending(words, why));
        let places = page.state.session(id).map(|session| play::places(words, session)).unwrap_or_default();
        page.text(describe(page.state, game).into_iter().chain(reason).collect::<Vec<_>>().join("\n"));
        if !places.is_empty() {
            page.figures(Vec::new(), places);
        }

        let button = |tag: &str, label: &str, icon: Icon, act: fn(&mut Context, Save)| {
            let on = move |_: &mut Self, cx: &mut Context| {
                if let Some(save) = cx.require_game(id) {
                    act(cx, save);
                }
            };
            page.icon_button(tag, label, icon, on)
        };
        page.tool(button("delete", msg::APP_DELETE, icons::DELETE, bin::delete));
        page.controls(page.state.session(id).and_then(|session| review::review_button(page, session)));
        let send = |to| move |_: &mut Self, cx: &mut Context| send_file(cx, id, to);
        let sharing = [
            button("share-picture", msg::SHELF_SHARE_PICTURE, icons::SHARE, |cx, save| {
                share_picture(cx, save.id)
            }),
            page.icon_button("share-file", msg::SHELF_SHARE_FILE, icons::SHARE, send(Destination::OtherApps)),
        ];
        page.controls(sharing.into_iter().chain(save_button(page, send(Destination::ThisPhone))));
        if play::can_carry_on(page.state, game) {
            page.footer(page.main_button("resume", msg::HOME_UNFINISHED, icons::PLAY, move |_, cx| {
                cx.play_game(id, Opening::Resumed)
            }));
        }
    }
}
