//! An open game on the table.

mod computer;
mod facing;
mod linked;
mod places;
mod sheets;
mod strength;

pub use places::{can_carry_on, places};
use serde::{Deserialize, Serialize};
pub use strength::of_seat as strength_of_seat;
use thinnai_core::{Change, Command, Match, Seat, Seats, Session, Uuid};
use thinnai_table::boards::sowing::COUNT_UP;
use thinnai_table::{Event, Request, Scene, SeatLook, Table};

use crate::people::{People, Person};
use crate::prelude::*;
use crate::voice;

/// The game on the table, so that the app comes back to it after its process has ended.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct OnTable {
    game: Option<Uuid>,
}

impl Document for OnTable {
    const NAME: &'static str = "place";

    fn merge(&mut self, _: Self) {}
}

pub fn set_on_table(cx: &mut Context, game: Option<Uuid>) {
    if cx.read::<OnTable>().game != game {
        cx.edit(|on_table: &mut OnTable| on_table.game = game);
    }
}

/// Returns to the game that was on the table when the process ended, unless it was seen to finish.
pub fn come_back(cx: &mut Context) {
    let Some(id) = cx.read::<OnTable>().game else { return };
    cx.open_game(id);
    if cx.snapshot().summary(id).is_some_and(|game| can_carry_on(cx.snapshot(), game)) {
        cx.play_game(id, Opening::Recovered);
    }
}

pub struct Play {
    id: Uuid,
    table: Table,
    opening: Opening,
    /// The last move is to be shown again as soon as the table is not paused.
    replays: bool,
    /// The profiles that the seats show, and whether in native digits.
    profiles: (Vec<Option<Person>>, bool),
    /// Who the last sheet was opened for.
    readers: Seats,
    /// Both are dropped when the position changes.
    thinking: Option<Job>,
    hinting: Option<Job>,
    /// In a linked game: the question or the stop whose sheet was last opened, and whether the table was running.
    asked: (Option<thinnai_link::Question>, bool),
    was_watched: bool,
}

impl Play {
    pub fn open(id: Uuid, opening: Opening, cx: &mut Context) -> Option<Play> {
        let session = cx.require_game(id)?.session;
        let mut table = Table::following(cx.game(id)?);
        if opening == Opening::Recovered {
            cx.act(|moment| table.pause(moment));
        }
        if session.set_up().players.iter().any(|player| player.count_aloud) {
            voice::prepare(cx);
        }
        let is_asked_again = cx.links.board(id).is_some_and(|board| board.rematch_asker().is_some());
        let replays = opening != Opening::New && session.held().is_none() && !is_asked_again;
        Some(Play {
            id,
            table,
            opening,
            replays,
            profiles: Default::default(),
            readers: Seats::default(),
            thinking: None,
            hinting: None,
            asked: (None, false),
            was_watched: false,
        })
    }

    fn game(&self) -> &Match {
        self.table.game()
    }

    fn session(&self) -> &Session {
        self.table.session()
    }

    /// Gives the open match a command. The table catches up with whatever comes of it.
    fn command(&mut self, seat: Seat, command: Command, cx: &mut Context) {
        let changes = cx.command(self.id, seat, command);
        if changes.iter().any(|change| !matches!(change, Change::Asked | Change::Declined | Change::Helped)) {
            self.stop_thinking(cx);
        }
        if changes.contains(&Change::Asked) {
            cx.sheet(Play::question);
        }
    }

    /// A new game in which nothing has happened is not worth a place in the list.
    fn leave(&mut self, cx: &mut Context) {
        if self.opening == Opening::New && self.session().log().is_empty() && !self.session().next().is_over()
        {
            cx.library.delete(self.id);
        }
        cx.go_home();
    }

    fn show_profiles(&mut self, state: Snapshot) {
        let people = state.read::<People>();
        let sitting = self.session().set_up().players.iter().map(|player| people.of(player).cloned());
        let profiles = (sitting.collect(), state.words().native_digits);
        if self.profiles != profiles {
            self.profiles = profiles;
            let look = |person: &Option<Person>| {
                person.as_ref().map_or_else(SeatLook::default, |own| own.seat_look(state))
            };
            self.table.set_seats(self.profiles.0.iter().map(look).collect());
        }
    }

    fn hear(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Applied(seat, command) => self.command(seat, command, cx),
            Event::Requested(Request::TakeBack) => self.take_back(cx),
            Event::Requested(Request::Menu) => {
                self.open_sheet_for(self.table.people_at_menu(&cx.look()), Play::menu, cx)
            }
            Event::Requested(Request::Hint) => self.ask_for_hint(cx),
            Event::Requested(Request::Finished) => self.open_sheet(Play::result, cx),
            Event::Requested(Request::Tally) => self.open_sheet(Play::tally, cx),
            Event::Requested(Request::Pressed(tag)) if tag == COUNT_UP => self.open_sheet(Play::count_up, cx),
            Event::Requested(Request::Pressed(_)) => cx.sheet(Play::linked),
            _ => {}
        }
    }

    fn take_back(&mut self, cx: &mut Context) {
        cx.close_sheet();
        self.command(self.game().last_mover_here().unwrap_or_default(), Command::AskTakeBack, cx);
    }
}

impl Screen for Play {
    const KEY: &'static str = "play";

    fn scene(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.table)
    }

    /// The numbers may have been recorded meanwhile.
    fn shown(&mut self, cx: &mut Context) {
        set_on_table(cx, Some(self.id));
        self.table.allow_for_recordings(voice::recorded_ms(cx));
    }

    fn settle(&mut self, cx: &mut Context) {
        for event in self.table.take_events() {
            self.hear(event, cx);
        }
        // A restore may have changed the game under the computer's feet.
        cx.open_game(self.id);
        if cx.game(self.id) != Some(self.game()) {
            self.stop_thinking(cx);
        }
        if !cx.show_game(self.id, &mut self.table) {
            return cx.dismiss();
        }
        self.show_profiles(cx.snapshot());
        self.table.set_side_by_side(facing::sit_side_by_side(cx.snapshot()));
        self.follow_link(cx);
        if !self.table.is_paused() && std::mem::take(&mut self.replays) {
            self.table.show_again();
        }
        // A sheet may be changing who plays.
        if !cx.is_covered() {
            self.let_the_computer_think(cx);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if self.table.is_over() { self.leave(cx) } else { self.open_sheet(Play::menu, cx) }
    }

    fn interrupted(&mut self, cx: &mut Context) {
        self.stop_thinking(cx);
        if !self.table.is_over() {
            cx.act(|moment| self.table.pause(moment));
        }
    }

    /// The game pauses, and the computer thinks afresh when it is tapped.
    fn job_failed(&mut self, cx: &mut Context) {
        self.interrupted(cx);
        cx.notice(say!(cx.words(), msg::APP_RECOVERED));
    }
}
