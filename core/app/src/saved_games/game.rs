//! One saved game, and what can be done with it.

use kurbo::Size;
use thinnai_core::{Save, Session, Uuid};
use thinnai_table::icons::Icon;
use thinnai_table::theme::{INK, IVORY};
use thinnai_table::{Drawing, Lettering, illustrate, picture};
use thinnai_view::{Face, Illustration};

use super::{Destination, bin, save_button, send_written};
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

/// Shares the board with the game's name, and the result or the players, written beneath it.
pub fn share_picture(cx: &mut Context, id: Uuid) {
    const STRIP: f64 = 64.0;
    let Some(save) = cx.require_game(id) else { return };
    let (session, game) = (&save.session, &Summary::of(&save));
    let (words, look, size) = (cx.words(), cx.look(), pictures::natural_size(&session.set_up().rules));
    let line = if game.finish.is_some() { names::winners(words, game) } else { names::sitters(words, game) };
    let strip = illustrate(&look, Size::new(size.width, size.height + STRIP), |canvas| {
        let mut band = Drawing::new();
        band.fill(kurbo::Rect::new(0.0, size.height, size.width, size.height + STRIP), INK);
        canvas.paint("band", kurbo::Point::ZERO, i32::MAX - 1, || band);
        let room =
            |down: f64| ((size.width / 2.0, size.height + down).into(), Size::new(size.width - 24.0, 26.0));
        canvas.write("line", line, room(22.0), Lettering::bold(20.0, IVORY), i32::MAX);
        let name = names::game(words, &game.game);
        canvas.write("game", name, room(47.0), Lettering::plain(14.0, IVORY), i32::MAX);
    });
    let illustration = overlaid(picture(session, &look, size), strip);
    cx.effect(Effect::SharePicture { name: game.game.clone(), illustration });
}

/// Both pictures in one, the size of the upper.
fn overlaid(lower: Illustration, mut upper: Illustration) -> Illustration {
    let free_art = lower.art.iter().map(|art| art.id + 1).max().unwrap_or(0);
    let free_sprite = lower.sprites.iter().map(|sprite| sprite.id + 1).max().unwrap_or(0);
    upper.art.iter_mut().for_each(|art| art.id += free_art);
    for sprite in &mut upper.sprites {
        sprite.id += free_sprite;
        if let Face::Drawn { art } = &mut sprite.face {
            *art += free_art;
        }
    }
    upper.art.extend(lower.art);
    upper.sprites.extend(lower.sprites);
    upper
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
