//! The one meaning of taking back, and of playing again what was taken back.

use super::{Change, Match, Refusal, require};
use crate::{Next, Note, Noted, Seat, Seats};

impl Match {
    /// Who means it when Take back is pressed on this phone: whoever here moved last.
    pub fn last_mover_here(&self) -> Option<Seat> {
        let here = self.people_here();
        let last = self.last_move_of(here, self.session.cursor());
        last.and_then(|index| self.session.mover_of(index).seat()).or(here.iter().next())
    }

    /// How many actions would stand if this seat took back.
    #[doc(hidden)]
    pub fn take_back_target(&self, seat: Seat) -> Option<usize> {
        self.step_back(Seats::only(seat), self.session.cursor())
    }

    /// Undoes a single action, or an agreed ending, for a program that steps through a game. Like a
    /// take-back, it is noted and stops at a seal. Returns whether anything was undone.
    pub fn undo_one(&mut self) -> bool {
        let cursor = self.session.cursor();
        if self.has_agreed_ending() {
            return self.session.undo();
        }
        if self.sealed(cursor) == cursor {
            return false;
        }
        self.session.rewind_to(cursor - 1);
        self.session.note(Note::TakeBack);
        self.question = None;
        true
    }

    pub(super) fn has_agreed_ending(&self) -> bool {
        self.session.next().outcome().is_some_and(|outcome| outcome.reason.is_agreed())
    }

    pub(super) fn can_take_back(&self, seat: Seat) -> Result<(), Refusal> {
        let cursor = self.session.cursor();
        let last = self.last_move_of(Seats::only(seat), cursor).ok_or(Refusal::NothingToTakeBack)?;
        require(last >= self.won(cursor), Refusal::NothingToTakeBack)?;
        require(last >= self.sealed(cursor), Refusal::Sealed)
    }

    pub(super) fn take_back(&mut self, seat: Seat) -> Change {
        if self.has_agreed_ending() {
            self.session.undo();
        } else if let Some(target) = self.take_back_target(seat) {
            self.session.rewind_to(target);
            self.session.note(Note::TakeBack);
        }
        self.handed_over = false;
        Change::TookBack
    }

    /// Retraces the take-backs from the end of the log, and undoes the last of them.
    pub(super) fn redo(&mut self) -> Change {
        let people: Seats = self.seats().filter(|&seat| self.is_person(seat)).collect();
        let mut target = self.session.log().len();
        while let Some(earlier) = self.step_back(people, target).filter(|&at| at > self.session.cursor()) {
            target = earlier;
        }
        self.session.rewind_to(target);
        Change::Redone
    }

    /// How many of the first `count` actions are final, by *itta-mane-chith* or because the others played on.
    pub(super) fn sealed(&self, count: usize) -> usize {
        let seals = self.session.notes().iter().filter(|noted| noted.note == Note::Sealed);
        seals.map(|noted| noted.at).rfind(|&at| at <= count).unwrap_or(0).max(self.won(count))
    }

    /// How many of the first `count` actions led to a win from which the others played on.
    fn won(&self, count: usize) -> usize {
        self.session.played_on().filter(|&at| at <= count).unwrap_or(0)
    }

    /// Where the last turn of these seats is taken back to, after `count` actions: to its last real
    /// choice, or to its start if it had none.
    fn step_back(&self, seats: Seats, count: usize) -> Option<usize> {
        let sealed = self.sealed(count);
        let last = self.last_move_of(seats, count).filter(|&last| last >= sealed)?;
        let start = self.turn_start(last).max(sealed);
        Some((start..=last).rfind(|&index| self.was_decided(index)).unwrap_or(start))
    }

    /// The last action of these seats. A turn that played itself, with no throw or seed to touch, is part of
    /// the choice before it, so it counts only if nothing else does.
    fn last_move_of(&self, seats: Seats, count: usize) -> Option<usize> {
        let game = self.session.set_up().rules.info();
        let turns_take_a_touch = game.has_throws() || game.is_sown();
        let is_theirs =
            |&index: &usize| self.session.mover_of(index).seat().is_some_and(|seat| seats.contains(seat));
        let counts = |&index: &usize| turns_take_a_touch || self.was_decided(index);
        let mut own = (0..count).filter(is_theirs);
        own.clone().rfind(counts).or_else(|| own.next_back())
    }

    /// A turn begins when the seat changes, or with a fresh throw: one seat may have many turns in a row.
    fn turn_start(&self, last: usize) -> usize {
        let begins_turn =
            |&index: &usize| match (self.session.mover_of(index - 1), self.session.mover_of(index)) {
                (Next::Choose(_), Next::Throw(_)) => true,
                (before, own) => before.seat() != own.seat(),
            };
        (1..=last).rfind(begins_turn).unwrap_or(0)
    }

    /// Whether it could have been otherwise: a choice among several, or a real throw that was entered.
    fn was_decided(&self, index: usize) -> bool {
        let real_throw = Noted { at: index + 1, note: Note::RealThrow };
        let is_choice = matches!(self.session.mover_of(index), Next::Choose(_));
        is_choice && !self.session.was_forced(index)
            || self.session.notes().binary_search(&real_throw).is_ok()
    }
}
