//! Who the table and its sheets are for: how people sit, and the language that each reads.

use thinnai_core::{Seat, Seats};
use thinnai_text::Language;

use super::Play;
use crate::frame::settings::TableSettings;
use crate::people::People;
use crate::prelude::*;

pub(super) fn sit_side_by_side(state: Snapshot) -> bool {
    state.read::<TableSettings>().side_by_side.unwrap_or(state.facts().stands_upright)
}

impl Play {
    pub(super) fn language_of(&self, seat: Seat, state: Snapshot) -> Option<Language> {
        state.read::<People>().of(self.session().player_at_turn(seat))?.language
    }

    /// Which of these people has their hand on the phone. Of several, that is known only on their turn.
    fn reader_among(&self, people: Seats) -> Option<Seat> {
        match people.len() {
            1 => people.iter().next(),
            _ => self.mover_as_shown().filter(|&seat| people.contains(seat)),
        }
    }

    pub(super) fn readers_language(&self, state: Snapshot) -> Option<Language> {
        self.language_of(self.reader_among(self.game().people_here())?, state)
    }

    pub(super) fn turn_to(&self, seat: Seat, page: &Page<Play>) {
        page.turn(self.table.reading_angle(seat, &page.state.look()));
    }

    /// A sowing move is logged at its first seed, but is its player's until the last.
    fn mover_as_shown(&self) -> Option<Seat> {
        if self.table.is_settled() { self.session().next().seat() } else { self.game().last_mover_here() }
    }

    /// Opens a sheet for whoever has the turn.
    pub(super) fn open_sheet(&mut self, build: fn(&Play, &Page<Play>), cx: &mut Context) {
        self.open_sheet_for(self.game().people_here(), build, cx);
    }

    /// Opens a sheet that faces one of these people, in their language.
    pub(super) fn open_sheet_for(&mut self, people: Seats, build: fn(&Play, &Page<Play>), cx: &mut Context) {
        let reader = self.reader_among(people);
        let faced = reader.or(people.iter().next()).unwrap_or_default();
        self.readers = people;
        cx.sheet_in(
            reader.and_then(|seat| self.language_of(seat, cx.snapshot())),
            move |play: &Play, page| {
                play.turn_to(faced, page);
                build(play, page);
            },
        );
    }

    pub(super) fn ways_to_sit(&self, page: &Page<Self>) {
        if self.game().people_here().len() < 2 {
            return;
        }
        let chip = |(tag, name, side_by_side)| {
            let is_chosen = side_by_side == sit_side_by_side(page.state);
            page.chip(tag, say!(page.words, name), is_chosen, move |_, cx| {
                cx.edit(|settings: &mut TableSettings| settings.side_by_side = Some(side_by_side));
                cx.close_sheet();
            })
        };
        let ways =
            [("face-to-face", msg::PLAY_FACE_TO_FACE, false), ("side-by-side", msg::PLAY_SIDE_BY_SIDE, true)];
        page.choice(say!(page.words, msg::PLAY_SITTING), None, ways.map(chip));
    }
}
