//! Each player's name, what to do next, and their buttons.

use thinnai_core::Seat;
use thinnai_core::engines::sowing::Event;
use thinnai_text::{Words, msg, say};

use super::arrangement::Arrangement;
use super::{COUNT_UP, FINISH, SowingBoard};
use crate::chrome::{self, Button, SKIP, Slot, Tool};
use crate::{Canvas, View, icons};

impl SowingBoard {
    /// The seat whose move is being shown or awaited.
    pub(super) fn mover(&self, view: &View) -> Option<Seat> {
        let awaited = if view.outcome().is_none() { self.stepper.game.next().seat() } else { None };
        self.stepper.walk.as_ref().map(|walk| walk.mover()).or(awaited)
    }

    pub(super) fn draw_seats(&self, view: &View, canvas: &mut Canvas, places: &Arrangement) {
        let mover = self.mover(view);
        for seat in Seat::all(2) {
            if view.is_replay && seat == view.near_seat() {
                chrome::replay_button(canvas, places.plates[seat.index()]);
                continue;
            }
            let winner = mover.is_none() && view.outcome().is_some_and(|end| end.winners.contains(seat));
            let (words, counted) =
                (view.words(seat, canvas.look), self.last_round.filter(|_| self.news.round_counted));
            let (line, is_lit) = match counted {
                Some(result) => (result.line(seat, words), result.is_won_by(seat)),
                None => (self.line(seat, view, words), mover == Some(seat) || winner),
            };
            let score = self
                .last_round
                .filter(|_| counted.is_none() && mover.is_some())
                .map(|last| last.score(seat, words));
            chrome::plate_with_score(canvas, view, seat, places.plates[seat.index()], (score, &line), is_lit);
        }
        let busy_seat = mover.filter(|&seat| view.is_person(seat)).unwrap_or(view.near_seat());
        let [hint, helping] = places.helps[busy_seat.index()];
        self.draw_helping_button(view, canvas, helping, view.words(busy_seat, canvas.look));
        Tool::Hint.draw(canvas, view, hint);
        Tool::TakeBack.draw(canvas, view, places.take_back);
        Tool::Menu.draw(canvas, view, places.menu);
        if let Some(slot) = places.far_menu {
            chrome::far_menu(canvas, slot);
        }
    }

    fn draw_helping_button(&self, view: &View, canvas: &mut Canvas, slot: Slot, words: Words) {
        match &self.stepper.walk {
            _ if view.is_replay => {}
            Some(walk) if walk.automatic => {
                Button::new(SKIP, say!(words, msg::TABLE_SKIP), Some(icons::SKIP)).draw(canvas, slot)
            }
            Some(_) => {
                Button::new(FINISH, say!(words, msg::SOWING_FINISH), Some(icons::PLAY)).draw(canvas, slot)
            }
            None if self.offers_to_count(view) => {
                Button { lit: true, ..Button::new(COUNT_UP, say!(words, msg::SOWING_COUNT_UP), None) }
                    .draw(canvas, slot)
            }
            None if !view.session.log().is_empty() => Tool::ShowAgain.draw(canvas, view, slot),
            None => {}
        }
    }

    fn line(&self, seat: Seat, view: &View, words: Words) -> String {
        match (self.mover(view), view.outcome()) {
            (Some(mover), _) if mover == seat => self.prompt(seat, view, words),
            (None, Some(outcome)) if view.plate_tells(outcome, seat) => view.result(outcome, words),
            _ => self.news.line(seat, words),
        }
    }

    fn prompt(&self, seat: Seat, view: &View, words: Words) -> String {
        if let Some(message) = view.message {
            return message.to_owned();
        }
        let Some(walk) = &self.stepper.walk else {
            return match self.news.new_round {
                _ if !view.guide.locked && !view.is_person(seat) => view.awaiting(seat, words),
                _ if view.acting_person().is_none() => String::new(),
                Some(round) => say!(words, msg::SOWING_NEW_ROUND, round = round),
                None if self.news.skipped => say!(words, msg::SOWING_OTHER_ROW_EMPTY),
                None if self.news.again => say!(words, msg::SOWING_AGAIN),
                None => say!(words, msg::SOWING_CHOOSE),
            };
        };
        match walk.touches().next() {
            _ if walk.goes_on_for_ever() => say!(words, msg::SOWING_ENDLESS),
            _ if self.news.sharing_kasis && walk.logged => say!(words, msg::SOWING_KASIS_SHARED),
            _ if self.news.round_ended && walk.logged => say!(words, msg::SOWING_ROUND_OVER),
            None => self.news.line(seat, words),
            _ if walk.automatic => say!(words, msg::SOWING_SOWING),
            Some((_, Event::Lifted { .. })) => say!(words, msg::SOWING_RELAY),
            Some((_, Event::Captured { seeds, .. })) => say!(words, msg::SOWING_PAT, count = seeds),
            Some((_, Event::Claimed { .. })) => say!(words, msg::SOWING_CLAIM),
            Some(_) => say!(words, msg::SOWING_SOW),
        }
    }
}
