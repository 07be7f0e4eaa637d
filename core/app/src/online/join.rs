//! Finding a board: one in the room, or a code that is typed, pasted or opened as a link.

use thinnai_core::SharedRules;
use thinnai_link::{CodeError, Invitation, Poster};
use thinnai_table::player_name;
use thinnai_view::Tile;

use super::Starting;
use super::picker::Knocking;
use super::settings::Online;
use crate::prelude::*;
use crate::{names, pictures};

#[derive(Default)]
pub struct Join {
    code: String,
    error: Option<CodeError>,
    has_asked: bool,
}

fn explain(words: Words, error: CodeError) -> String {
    match error {
        CodeError::NotFound => say!(words, msg::LINK_CODE_MISSING),
        CodeError::WrongLength(count) => say!(words, msg::LINK_CODE_LENGTH, count = count),
        CodeError::Mistyped => say!(words, msg::LINK_CODE_MISTYPED),
        CodeError::TooLong => say!(words, msg::HOUSE_CODE_LONG),
    }
}

/// Bare digits are spaced as the host sees them, so that the two can be compared.
fn in_fours(typed: &str) -> String {
    let letters: Vec<char> = typed.trim().chars().collect();
    if !letters.iter().all(|letter| letter.is_numeric()) {
        return typed.to_owned();
    }
    letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// A board that this phone is at already is opened, at its latest game.
fn follow(cx: &mut Context, invitation: Invitation) {
    let same = cx
        .links
        .all()
        .filter(|(_, board)| board.code() == invitation.code && !board.own_players().is_empty());
    match same.max_by_key(|(_, board)| board.number()) {
        Some((id, _)) => super::open(cx, id),
        None => cx.open(Starting::joining(invitation)),
    }
}

/// Text was pasted or shared to the app, or a link opened. False if it is not meant as an invitation.
pub fn received(cx: &mut Context, text: &str, is_joining: bool) -> bool {
    match (SharedRules::search(text), Invitation::find(text)) {
        (Ok(_), _) => return false,
        (_, Ok(invitation)) => follow(cx, invitation),
        (_, Err(error)) if is_joining => cx.notice(explain(cx.words(), error)),
        (Err(thinnai_core::CodeError::NotFound), Err(error)) if error != CodeError::NotFound => {
            cx.notice(explain(cx.words(), error))
        }
        _ => return false,
    }
    true
}

impl Join {
    fn read_code(&mut self, cx: &mut Context) {
        match Invitation::find(&self.code) {
            Ok(invitation) => follow(cx, invitation),
            Err(error) => (self.code, self.error) = (in_fours(&self.code), Some(error)),
        }
    }

    fn nearby(page: &Page<Self>, poster: &Poster) -> Option<Tile> {
        let (words, tag) = (page.words, format!("nearby-{}", poster.host));
        let set_up = poster.set_up().ok()?;
        let seated = thinnai_core::Seat::all(set_up.players.len()).filter(|seat| !poster.free.contains(seat));
        let names: Vec<_> =
            seated.map(|seat| player_name(words, &set_up.players[seat.index()], seat)).collect();
        let (game, picture) =
            (names::game(words, set_up.rules.game()), pictures::emblematic(page, set_up.rules.info()));
        let poster = poster.clone();
        let knock = move |_: &mut Join, cx: &mut Context| cx.open(Knocking::new(poster, set_up, cx));
        Some(page.tile(tag, game, knock).picture(picture).detail(names.join(" · ")))
    }
}

impl Screen for Join {
    const KEY: &'static str = "join";

    fn shown(&mut self, cx: &mut Context) {
        cx.links.bring_to_front(None);
        cx.links.network.knock(None);
        if cx.read::<Online>().is_on {
            cx.links.network.look(true);
            cx.links.is_due = true;
        } else if std::mem::replace(&mut self.has_asked, true) {
            cx.dismiss();
        } else {
            cx.go(Route::Consent(Vec::new()));
        }
    }

    fn page(&self, page: &Page<Self>) {
        let (words, posters) = (page.words, page.state.links().network.posters());
        page.title(say!(words, msg::LINK_JOIN));
        let (label, placeholder) = (say!(words, msg::LINK_CODE), words.number("1234 5678 9012 3456"));
        let error = self.error.map(|error| explain(words, error));
        page.field("code", Field { label, value: self.code.clone(), placeholder, error }, |join, code, _| {
            (join.code, join.error) = (code, None);
        });
        page.controls([
            page.button("paste", msg::HOUSE_PASTE, |_, cx| cx.effect(Effect::Paste)),
            page.button("find", msg::LINK_FIND, Join::read_code)
                .primary()
                .enabled(!self.code.trim().is_empty()),
        ]);
        // It comes last, so that a board which turns up moves nothing under a finger.
        page.heading(say!(words, msg::LINK_NEARBY));
        let tiles: Vec<Tile> = posters.iter().filter_map(|poster| Join::nearby(page, poster)).collect();
        if tiles.len() < posters.len() {
            page.paragraph(Tone::Warning, say!(words, msg::LINK_NEWER));
        } else if tiles.is_empty() {
            page.paragraph(Tone::Quiet, say!(words, msg::LINK_NEARBY_NONE));
        }
        page.tiles(TileLayout::Rows, tiles);
    }
}
