//! Whom a result counts for: only for what was really played, by whoever played it.

use crate::{Ending, Note, Player, Seat, Session};

impl Session {
    /// The player whose record the result goes on, for one seat. There is none if the seat changed hands,
    /// if the game began from a set position or ended before its first action, or if people stopped the
    /// game while the computer was not ahead: it never agreed to that.
    pub fn credited(&self, seat: Seat) -> Option<&Player> {
        if let Some(played_on) = self.played_on.as_ref().filter(|played_on| self.cursor() >= played_on.at) {
            return played_on.credited.get(seat.index())?.as_ref();
        }
        let (outcome, player) = (self.next().outcome()?, self.played_by(seat)?);
        let was_played = self.set_up().position.is_none() && !self.actions().is_empty();
        let was_stopped = matches!(outcome.reason, Ending::Counted | Ending::AgreedDraw);
        let was_cut_short = was_stopped && player.computer.is_some() && !outcome.winners.contains(seat);
        (was_played && !was_cut_short && !self.has_changed_hands(seat)).then_some(player)
    }

    /// The [credited](Session::credited) player, and everybody who shared the seat.
    pub fn all_credited(&self, seat: Seat) -> Vec<&Player> {
        self.credited(seat)
            .into_iter()
            .flat_map(|player| [player].into_iter().chain(self.sharers(seat)))
            .collect()
    }

    pub fn has_changed_hands(&self, seat: Seat) -> bool {
        self.has_note(Note::SeatChange(seat))
    }

    /// Whether somebody took a hint or a move back, or had the computer play for them.
    pub fn was_helped(&self) -> bool {
        self.has_note(Note::Hint) || self.has_note(Note::TakeBack)
    }

    /// What happens while the others play on has no bearing on the result.
    fn has_note(&self, note: Note) -> bool {
        self.notes().iter().any(|noted| noted.note == note && self.played_on().is_none_or(|at| noted.at < at))
    }
}
