//! What wins a race, and whether the others play on.

use super::Table;
use crate::options::{Reader, USUALLY_OFF};
use crate::position::{Fields, Parsed, commas, field_if, list, require};
use crate::word::number;
use crate::{Ending, Outcome, RuleError, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aim {
    /// The pawns that a seat must finish. A team must finish twice as many between them.
    pub goal: u8,
    /// Play goes on until one seat is left.
    pub places: bool,
}

/// The seats that have finished, in order. It is kept only where they play on for places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Finishers {
    seats: [Seat; 4],
    count: u8,
}

impl Finishers {
    pub fn in_order(&self) -> &[Seat] {
        &self.seats[..self.count.into()]
    }

    fn push(&mut self, seat: Seat) {
        self.seats[usize::from(self.count)] = seat;
        self.count += 1;
    }

    /// A position's `places` field.
    pub fn field(&self) -> String {
        field_if(self.count > 0, "places", commas(self.in_order()))
    }
}

impl Aim {
    /// Reads `goal` and `places`.
    pub(in crate::engines) fn read(options: &mut Reader, table: Table, pawns: u8) -> Result<Aim, RuleError> {
        let goal =
            options.choice("goal", &[("all", None), ("1", Some(1)), ("2", Some(2)), ("3", Some(3))])?;
        let aim = Aim::read_places(options.needs(&["on"], "goal", goal.is_none()), table)?;
        Ok(Aim { goal: goal.unwrap_or(pawns).min(pawns), ..aim })
    }

    /// Reads `places`, in a race of one pawn each.
    pub(in crate::engines) fn read_places(options: &mut Reader, table: Table) -> Result<Aim, RuleError> {
        options.needs(&["on"], "players", table.players > 2).needs(&["on"], "teams", !table.teams);
        Ok(Aim { goal: 1, places: options.choice("places", USUALLY_OFF)? })
    }

    /// The outcome, if there is one now that `seat` has moved. `finished` counts a seat's finished pawns.
    #[inline]
    pub(in crate::engines) fn judge(
        self,
        table: Table,
        seat: Seat,
        finishers: &mut Finishers,
        finished: impl Fn(Seat) -> usize,
    ) -> Option<Outcome> {
        let team = table.team(seat);
        if finished(seat) + table.partner(seat).map_or(0, finished) < usize::from(self.goal) * team.len() {
            return None;
        }
        if !self.places {
            return Some(Outcome { winners: team, reason: Ending::AllFinished });
        }
        finishers.push(seat);
        if finishers.count + 1 < table.players {
            return None;
        }
        let placed: Seats = finishers.in_order().iter().copied().collect();
        finishers.push(table.next_playing(seat, |other| !placed.contains(other)));
        Some(Outcome::win(finishers.seats[0], Ending::AllFinished))
    }

    /// Reads a position's `places`, and judges it. Without that field, seats finished in their own order.
    pub(in crate::engines) fn read_position(
        self,
        fields: &Fields,
        table: Table,
        finished: impl Fn(Seat) -> usize,
    ) -> Parsed<(Finishers, Option<Outcome>)> {
        let done: Vec<Seat> = table.seats().filter(|&seat| finished(seat) >= self.goal.into()).collect();
        let given = fields.get("places", |text| list(text, |seat| number(seat).map(Seat)))?;
        let order = given.unwrap_or_else(|| done.clone());
        let is_complete = order.len() == done.len() && done.iter().all(|seat| order.contains(seat));
        require(is_complete, "places must list the seats that have finished")?;
        let mut finishers = Finishers::default();
        let outcome = order.into_iter().find_map(|seat| self.judge(table, seat, &mut finishers, &finished));
        Ok((finishers, outcome))
    }

    /// A position's keys, with `places` where it applies.
    pub(in crate::engines) fn keys<'a>(self, others: &[&'a str]) -> Vec<&'a str> {
        others.iter().copied().chain(self.places.then_some("places")).collect()
    }
}
