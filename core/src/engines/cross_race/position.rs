use super::board::outward;
use super::{CENTRE, CrossRace, FINISH, JUDA, REST, State};
use crate::engines::race::{Race, Step, Throw};
use crate::position::{Fields, Parsed, by_seat, commas, field_if, list, require, require_unfinished};
use crate::word::number;
use crate::{Rules, Seat};

fn read_step(text: &str) -> Option<Step> {
    number(text).map(Step).filter(|&step| step <= FINISH)
}

impl CrossRace {
    pub(super) fn write_position(&self, state: &State) -> String {
        let pawns = by_seat(self.seats(), |seat| commas(state.pawns(seat)));
        format!("pawns={pawns} turn={}", state.mover)
            + &field_if(!state.juda.is_empty(), "juda", commas(state.juda.iter()))
            + &field_if(state.rest != [0; 4], "rest", commas(state.rest))
            + &field_if(state.unspent.is_some(), "unspent", commas(self.unspent(state)))
            + &field_if(state.moved.is_some(), "moved", state.moved.unwrap_or(CENTRE))
            + &state.finishers.field()
    }

    pub(super) fn read_position(&self, text: &str) -> Parsed<State> {
        let keys: &[&str] = match self.is_pagade() {
            true => &["pawns", "turn", "unspent", "moved"],
            false => &["pawns", "turn", "unspent", "juda", "rest"],
        };
        let fields = Fields::new(text, &self.options.aim.keys(keys))?;
        let turns = |text: &str| number(text).filter(|&turns| turns <= REST);
        let mut state = State {
            mover: fields.turn(self.seats(), self.options.first)?,
            juda: fields.seats("juda", self.seats())?,
            rest: fields.get("rest", |text| list(text, turns)?.try_into().ok())?.unwrap_or_default(),
            unspent: fields.get("unspent", Throw::from_numbers)?,
            moved: fields.get("moved", read_step)?,
            ..self.start()
        };
        let rows = fields.rows("pawns", self.seats(), read_step)?;
        for (seat, pawns) in self.options.table.seats().zip(rows.unwrap_or_default()) {
            self.place(&mut state, seat, &pawns)?;
        }
        let finished = |seat| state.count(seat, FINISH);
        (state.finishers, state.outcome) =
            self.options.aim.read_position(&fields, self.options.table, finished)?;
        require_unfinished(self.next(&state))?;
        require(self.finishers_help() || !state.has_finished(state.mover), "the seat to move has finished")?;
        let may_rest =
            |seat: Seat| state.rest[seat.index()] == 0 || self.finishers_help() && state.has_finished(seat);
        require(Seat::all(4).all(may_rest), "only a finished partner rests")?;

        let possible = match (state.unspent, state.moved) {
            (None, moved) => moved.is_none(),
            (Some(throw), None) => self.dice().can_fall(throw) && !state.is_resting(),
            (Some(Throw::One(left)), Some(moved)) => {
                self.dice().can_fall(Throw::Two(left, left)) && state.count(state.mover, moved) > 0
            }
            (Some(Throw::Two(..)), Some(_)) => false,
        };
        require(possible, "no turn could have come to those throws")?;
        Ok(state)
    }

    fn place(&self, state: &mut State, seat: Seat, pawns: &[Step]) -> Parsed<()> {
        let count = self.options.pawns;
        require(pawns.len() == usize::from(count), format_args!("a seat has {count} pawns"))?;
        state.pawns_mut(seat).copy_from_slice(pawns);
        state.pawns_mut(seat).sort_unstable();
        if self.is_pagade() {
            let sharing = |step| pawns.iter().filter(|&&pawn| outward(pawn) == outward(step)).count();
            let fits = pawns.iter().all(|&step| outward(step) == CENTRE || sharing(step) <= 2);
            require(fits, "a square holds at most two pawns of one seat")?;
        } else if state.count(seat, JUDA) > 1 {
            state.juda = state.juda.with(seat);
        }
        Ok(())
    }
}
