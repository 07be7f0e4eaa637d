//! Playing on for second and third place.

use serde::{Deserialize, Serialize};

use super::{Session, SetUp};
use crate::{Ending, LiveGame, Outcome, Player, Seat};

/// A race that was won, and then went on as if it had `places=on`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayedOn {
    /// How many actions it took to win.
    pub at: usize,
    /// By seat, whom that result counts for, whoever sits there later.
    pub credited: Vec<Option<Player>>,
}

impl Session {
    /// How many actions had been played when the game was won, if the others then played on.
    pub fn played_on(&self) -> Option<usize> {
        self.played_on.as_ref().map(|played_on| played_on.at)
    }

    /// The seats in order of finishing, where they play on for places. The last is added as the game ends.
    pub fn places(&self) -> Vec<Seat> {
        self.game.places()
    }

    /// The result that counts: the game's outcome, or the win from which the others played on.
    pub fn standing_result(&self) -> Option<Outcome> {
        match (self.played_on(), self.places().first()) {
            (Some(_), Some(&winner)) => Some(Outcome::win(winner, Ending::AllFinished)),
            _ => self.next().outcome(),
        }
    }

    pub(crate) fn can_play_on(&self) -> bool {
        let is_won = self.next().outcome().is_some_and(|outcome| !outcome.reason.is_agreed());
        is_won && self.places().is_empty() && self.opening_for_places().is_some()
    }

    /// Goes on from a win, if [`Session::can_play_on`].
    pub(crate) fn play_on(&mut self) {
        let Some(opening) = self.opening_for_places() else { return };
        let credited = Seat::all(self.game.seats()).map(|seat| self.credited(seat).cloned()).collect();
        self.played_on = Some(PlayedOn { at: self.cursor, credited });
        self.replay_from(opening);
    }

    /// Until a seat finishes, `places` changes nothing, so the same actions can be played from this.
    fn opening_for_places(&self) -> Option<LiveGame> {
        let rules = self.set_up.rules.changing("places", "on").ok()?;
        SetUp { rules, ..self.set_up.clone() }.opening().ok()
    }

    pub(super) fn is_before_playing_on(&self) -> bool {
        self.played_on().is_some_and(|at| self.cursor < at)
    }

    pub(super) fn forget_playing_on(&mut self) {
        self.played_on = None;
        self.replay_from(self.set_up.opening().expect("the session was opened from this set-up"));
    }

    fn replay_from(&mut self, opening: LiveGame) {
        let cursor = std::mem::take(&mut self.cursor);
        (self.game, self.opening) = (opening.clone(), opening);
        self.rewind_to(cursor);
    }
}
