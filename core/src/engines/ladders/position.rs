use super::{Ladders, State};
use crate::Rules;
use crate::engines::race::{Step, Throw};
use crate::position::{Fields, Parsed, by_seat, field_if, require, require_unfinished};
use crate::word::number;

impl Ladders {
    pub(super) fn write_position(&self, state: &State) -> String {
        let pawns = by_seat(self.seats(), |seat| state.step(seat).to_string());
        format!("pawns={pawns} turn={}", state.mover)
            + &field_if(state.unspent.is_some(), "unspent", state.unspent.unwrap_or(0))
            + &state.finishers.field()
    }

    pub(super) fn read_position(&self, text: &str) -> Parsed<State> {
        let fields = Fields::new(text, &self.options.aim.keys(&["pawns", "turn", "unspent"]))?;
        let thrown = |text| number(text).filter(|&number| self.options.dice.can_fall(Throw::One(number)));
        let mut state = State {
            mover: fields.turn(self.seats(), self.options.first)?,
            unspent: fields.get("unspent", thrown)?,
            ..self.start()
        };
        let step = |text: &str| number(text).map(Step).filter(|&step| step <= self.board.last());
        for (own, pawns) in
            state.steps.iter_mut().zip(fields.rows("pawns", self.seats(), step)?.unwrap_or_default())
        {
            require(pawns.len() == 1, "a seat has 1 pawn")?;
            require(
                self.board.jump_from(pawns[0]).is_none(),
                "no pawn rests on a ladder's foot or a snake's head",
            )?;
            *own = pawns[0];
        }
        let finished = |seat| self.has_finished(&state, seat).into();
        (state.finishers, state.outcome) =
            self.options.aim.read_position(&fields, self.options.table, finished)?;
        require_unfinished(self.next(&state))?;
        require(!self.has_finished(&state, state.mover), "the seat to move has finished")?;
        Ok(state)
    }
}
