use super::{BIRDS, Birds, LAST, State};
use crate::Rules;
use crate::engines::race::{Race, Step, Throw};
use crate::position::{Fields, Parsed, by_seat, commas, field_if, require, require_unfinished};
use crate::word::number;

/// A bird's step, and whether it has yet to move.
fn read_bird(text: &str) -> Option<(Step, bool)> {
    let (step, last) = text.strip_suffix('u').map_or((text, LAST.0), |step| (step, BIRDS));
    number(step).filter(|step| (1..=last).contains(step)).map(|step| (Step(step), last == BIRDS))
}

impl Birds {
    pub(super) fn write_position(&self, state: &State) -> String {
        let birds = by_seat(2, |seat| {
            let mark = |step| if state.unmoved[seat.index()].contains(step) { "u" } else { "" };
            commas(state.birds[seat.index()].iter().map(|step| format!("{step}{}", mark(step))))
        });
        let numbers = state.throw.map(Throw::numbers).unwrap_or_default();
        format!("birds={birds} turn={}", state.mover)
            + &field_if(state.throw.is_some(), "unspent", commas(numbers))
            + &field_if(state.half_spent, "half", 1)
    }

    pub(super) fn read_position(&self, text: &str) -> Parsed<State> {
        let fields = Fields::new(text, &["birds", "turn", "unspent", "half"])?;
        let mut state = State {
            mover: fields.turn(2, self.options.first)?,
            throw: fields
                .get("unspent", |text| Throw::from_numbers(text).filter(|&it| self.dice().can_fall(it)))?,
            half_spent: fields.flag("half")?,
            ..self.start()
        };
        for (seat, birds) in fields.rows("birds", 2, read_bird)?.into_iter().flatten().enumerate() {
            require(birds.len() <= BIRDS.into(), "a seat has at most 12 birds")?;
            (state.birds[seat], state.unmoved[seat]) = Default::default();
            for (step, unmoved) in birds {
                require(!state.birds[seat].contains(step), "two birds share a square")?;
                state.birds[seat].insert(step);
                if unmoved {
                    state.unmoved[seat].insert(step);
                }
            }
        }
        let apart = state.birds[0].iter().all(|step| !state.birds[1].contains(self.facing(step)));
        require(apart, "two birds share a square")?;
        require(
            !state.half_spent || matches!(state.throw, Some(Throw::Two(..))),
            "that throw has no halves",
        )?;
        state.outcome = self.ending(&state);
        require_unfinished(self.next(&state))?;
        require(state.throw.is_some() || !self.is_done(&state, state.mover), "the seat to throw is done")?;
        Ok(state)
    }
}
