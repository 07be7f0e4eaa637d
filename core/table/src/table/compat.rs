//! The table's released methods that have been superseded. Nothing of ours calls them.
#![expect(deprecated, reason = "these are the deprecated items")]

use std::hash::{DefaultHasher, Hash, Hasher};

use thinnai_core::{Command, Save, Seat, Session, Uuid};

use super::{Phase, Table};
use crate::Moment;

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Table {
    /// Changes whenever the session does, and so needs saving.
    #[deprecated = "save on `Event::Applied`, and when the session's playback changes"]
    pub fn revision(&self) -> u64 {
        digest(Save { id: Uuid::nil(), created: 0, updated: 0, session: self.session().clone() }.to_json())
    }

    /// Changes whenever an answer worked out for the position before must be dropped.
    #[deprecated = "drop such answers on `Event::Applied`"]
    pub fn position(&self) -> u64 {
        let session = self.session();
        let levels: Vec<_> = session.set_up().players.iter().map(|player| player.computer).collect();
        digest((session.actions(), session.next(), session.live().position_text(), levels))
    }

    /// Plays an action for the seat to move, once the board is ready for it.
    #[deprecated = "use `Table::play`, which logs the action at once"]
    pub fn offer(&mut self, action: String) {
        self.state.offered = Some(action);
    }

    /// Stops the clock while something covers the table.
    #[deprecated = "use `Surface::flush_still` while the table is covered"]
    pub fn hold(&mut self, held: bool) {
        self.state.phase = match (self.state.phase, held) {
            (Phase::Held, false) => Phase::Showing,
            (Phase::Paused | Phase::Finished, _) | (_, false) => return,
            _ => Phase::Held,
        };
    }

    /// The number of the action that a take-back would undo first, and its seat.
    #[deprecated = "ask `Match::can`"]
    pub fn last_choice(&self) -> Option<(usize, Seat)> {
        let seat = self.game().last_mover_here()?;
        Some((self.game().take_back_target(seat)?, seat))
    }

    /// Goes back to [`Table::last_choice`], with everybody's consent.
    #[deprecated = "apply `Command::AskTakeBack`"]
    pub fn take_back(&mut self, moment: &mut Moment) {
        let Some((count, seat)) = self.last_choice() else { return };
        while self.session().cursor() > count {
            let asked = self.game().question().and_then(|question| question.asked.iter().next());
            match asked {
                Some(other) => self.apply(other, Command::Answer(true), moment),
                None if self.game().can(seat, &Command::AskTakeBack).is_ok() => {
                    self.apply(seat, Command::AskTakeBack, moment)
                }
                None => return,
            }
        }
    }

    /// Changes the session (a seat, an agreed ending, the cursor) and sets the board to match.
    #[deprecated = "use `Table::apply`, or `Table::reset` for another position"]
    pub fn edit<T>(&mut self, moment: &mut Moment, change: impl FnOnce(&mut Session) -> T) -> T {
        let mut session = self.session().clone();
        let result = change(&mut session);
        self.reset(session, moment);
        result
    }
}
