//! Linked games on the home screen.

use thinnai_core::{Playback, Uuid};
use thinnai_link::Board;
use thinnai_view::Tile;

use super::PHONES;
use super::status::{self, Call};
use crate::prelude::*;
use crate::{names, pictures};

/// Nothing is in the room while home is in front.
pub fn at_home(cx: &mut Context) {
    cx.links.bring_to_front(None);
    cx.links.is_due |= cx.links.network.look(false) | cx.links.network.probe(Vec::new());
    cx.links.network.knock(None);
}

pub fn join_door<S: Screen>(page: &Page<S>) -> Tile {
    let door = page.tile("join", say!(page.words, msg::LINK_JOIN), |_, cx| cx.go(Route::Join));
    door.picture(page.badge(PHONES)).detail(say!(page.words, msg::LINK_JOIN_ABOUT))
}

/// Those that wait for this phone come first. A finished one stays until its end has been seen.
pub fn linked_games<S: Screen>(page: &Page<S>) {
    let is_seen =
        |board: &Board| board.game().is_some_and(|game| *game.session().playback() == Playback::default());
    let is_listed = |board: &Board| status::call_for(board) != Some(Call::Result) || !is_seen(board);
    let mut boards: Vec<(Uuid, &Board)> = page.state.links().all().collect();
    boards.retain(|(_, board)| !board.own_players().is_empty() && is_listed(board));
    boards.sort_by_key(|&(id, board)| {
        let is_called = status::call_for(board).is_some_and(|call| call != Call::Trouble);
        (!is_called, std::cmp::Reverse(page.state.summary(id).map_or(u64::MAX, |game| game.updated)))
    });
    if !boards.is_empty() {
        page.heading(say!(page.words, msg::LINK_TITLE));
        page.tiles(TileLayout::Rows, boards.into_iter().map(|(id, board)| tile(page, id, board)));
    }
}

fn tile<S: Screen>(page: &Page<S>, id: Uuid, board: &Board) -> Tile {
    let (words, summary) = (page.words, page.state.summary(id).filter(|_| board.game().is_some()));
    let rules = board.set_up().map(|set_up| &set_up.rules);
    let picture = match (summary, rules) {
        (Some(game), _) => pictures::saved(page, game),
        (_, Some(rules)) => pictures::emblematic(page, rules.info()),
        _ => page.badge(PHONES),
    };
    let game = rules.map(|rules| names::game(words, rules.game()));
    let detail: Vec<String> =
        game.into_iter().chain(summary.map(|game| names::sitters(words, game))).collect();
    let tile = page.tile(format!("linked-{id}"), status::of_board(page.state, board).text, move |_, cx| {
        super::open(cx, id)
    });
    tile.picture(picture).detail(detail.join("\n"))
}
