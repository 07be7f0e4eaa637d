//! Playing on for second and third place, and the order that comes of it.

use thinnai_core::{Command, Session};
use thinnai_view::Control;

use super::Play;
use crate::names;
use crate::prelude::*;
use crate::store::Summary;

/// A game that has its result can still be carried on while the others play for places.
pub fn can_carry_on(state: Snapshot, game: &Summary) -> bool {
    state.can_carry_on(game) || state.session(game.id).is_some_and(|session| !session.next().is_over())
}

/// A row for each seat that has a place: who sits there, and where they came.
pub fn places(words: Words, session: &Session) -> Vec<Vec<String>> {
    let row = |(place, seat)| {
        vec![names::seated(words, session, seat), say!(words, msg::TABLE_PLACE, place = place)]
    };
    (1_u8..).zip(session.places()).map(row).collect()
}

impl Play {
    pub(super) fn play_for_places(&self, page: &Page<Self>) -> Option<Control> {
        let host = self.game().people_here().iter().next().unwrap_or_default();
        self.game().can(host, &Command::PlayOn).ok()?;
        let label = say!(page.words, msg::PLAY_FOR_PLACES, players = self.session().live().seats());
        Some(page.control("play-for-places", label, move |play, cx| {
            cx.close_sheet();
            play.command(host, Command::PlayOn, cx);
        }))
    }
}
