//! Deleted games, which wait in case a small thumb did the deleting. No date removes one, since a
//! phone's clock cannot be trusted.

use thinnai_core::Save;
use thinnai_table::picture;

use super::warnings::warn;
use crate::prelude::*;
use crate::store::{BIN, Fault, Summary, read_save};
use crate::{names, pictures};

const MOST_KEPT: usize = 20;

/// Removes for good all but the last `count` that were deleted.
fn keep_last(cx: &mut Context, count: usize) {
    for (_, path) in cx.library.bin.drain(count.min(cx.library.bin.len())..) {
        cx.storage.remove(&path);
    }
}

pub fn delete(cx: &mut Context, save: Save) {
    // Undo could not bring the other phones back.
    if cx.links.board(save.id).is_some_and(|board| !board.is_over()) {
        return cx.notice(say!(cx.words(), msg::LINK_CANNOT_DELETE));
    }
    cx.leave_board(save.id);
    let Some(path) = move_to_bin(cx, &save) else {
        return cx.notice(say!(cx.words(), msg::STORAGE_CANNOT_DELETE));
    };
    let (text, undo) = (say!(cx.words(), msg::SHELF_DELETED), say!(cx.words(), msg::APP_UNDO));
    cx.offer(text, undo, move |cx| bring_back(cx, &path));
}

fn move_to_bin(cx: &mut Context, save: &Save) -> Option<String> {
    if !cx.library.list_bin() {
        return None;
    }
    // Whatever the clock says, this is the last to be deleted.
    let after_last = cx.library.bin.first().map_or(0, |(number, _)| number.saturating_add(1));
    let number = cx.calendar_ms().max(after_last);
    let path = format!("{BIN}/{number}-{}.json", save.id);
    cx.storage.rename(&cx.library.path_of(save.id)?, &path).ok()?;
    cx.library.forget(save.id);
    cx.library.bin.insert(0, (number, path.clone()));
    keep_last(cx, MOST_KEPT);
    Some(path)
}

/// What it would undo may have left the bin.
fn withdraw_undo(cx: &mut Context) {
    cx.withdraw(&say!(cx.words(), msg::SHELF_DELETED));
}

fn bring_back(cx: &mut Context, path: &str) {
    withdraw_undo(cx);
    if read_save(&*cx.storage, path).is_ok_and(|save| cx.library.merge(save, Some(path)).is_ok()) {
        cx.library.bin.retain(|(_, other)| other != path);
    } else {
        cx.notice(say!(cx.words(), msg::STORAGE_CANNOT_BRING_BACK));
    }
}

fn empty(cx: &mut Context) {
    withdraw_undo(cx);
    keep_last(cx, 0);
}

#[derive(Default)]
pub struct Bin {
    games: Vec<(String, Result<Save, Fault>)>,
}

impl Screen for Bin {
    const KEY: &'static str = "bin";

    fn shown(&mut self, cx: &mut Context) {
        let load = |(_, path): &(u64, String)| (path.clone(), read_save(&*cx.storage, path));
        self.games = cx.library.bin.iter().map(load).collect();
    }

    fn settle(&mut self, cx: &mut Context) {
        self.games.retain(|(path, _)| cx.library.bin.iter().any(|(_, other)| other == path));
        if self.games.is_empty() {
            cx.close();
        }
    }

    fn page(&self, page: &Page<Self>) {
        let words = page.words;
        page.title(say!(words, msg::BIN_TITLE));
        page.paragraph(Tone::Quiet, say!(words, msg::BIN_ABOUT, games = MOST_KEPT));
        let mut tiles = Vec::new();
        for (index, (path, save)) in self.games.iter().enumerate() {
            let save = match save {
                Ok(save) => save,
                Err(fault) => {
                    warn(page, path, fault);
                    continue;
                }
            };
            let (game, source) = (Summary::of(save), path.clone());
            let tile = page.tile(format!("deleted-{index}"), names::game(words, &game.game), move |_, cx| {
                bring_back(cx, &source)
            });
            let board = page.picture(path, || picture(&save.session, &page.state.look(), pictures::TILE));
            tiles.push(tile.picture(board).detail(names::sitters(words, &game)));
        }
        page.tiles(TileLayout::Grid, tiles);
        page.controls([page.icon_button("empty-bin", msg::BIN_EMPTY, icons::DELETE, |_, cx| empty(cx))]);
    }
}
