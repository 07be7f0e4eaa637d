use super::{CAMPS, Phase, SOLDIERS, Soldiers, State};
use crate::position::{Fields, Parsed, field_if, require, require_unfinished};
use crate::{History, Rules};

impl Soldiers {
    pub(super) fn write_position(&self, state: &State) -> String {
        let phase = match state.phase {
            Phase::Move => String::new(),
            Phase::Chain { at, from_far_row } => {
                format!(" chain={}", self.lattice.name(at)) + &field_if(from_far_row, "from-far-row", 1)
            }
            Phase::Revive => " reviving=1".into(),
        };
        format!("pieces={} turn={}{phase}", self.lattice.write_pieces(state.pieces), state.mover)
            + &field_if(state.quiet > 0, "quiet", state.quiet)
    }

    pub(super) fn read_position(&self, text: &str) -> Parsed<State> {
        let fields = Fields::new(text, &["pieces", "turn", "quiet", "chain", "from-far-row", "reviving"])?;
        let mut state = State {
            pieces: self.lattice.read_pieces(&fields)?.unwrap_or(CAMPS),
            mover: fields.turn(2, self.options.first)?,
            quiet: fields.number("quiet", 0..=self.options.quiet, 0)?,
            ..self.start()
        };
        let fits = state.pieces.iter().all(|army| (1..=SOLDIERS).contains(&army.len()));
        require(fits, "a seat has 1 to 16 soldiers")?;
        let army = state.pieces(state.mover);
        if let Some(at) = fields.get("chain", |name| self.lattice.point(name))? {
            let goes_on = self.options.chain && army.contains(at) && self.can_jump(&state, at);
            require(goes_on, "that soldier cannot jump again")?;
            state.phase = Phase::Chain { at, from_far_row: fields.flag("from-far-row")? };
        } else if fields.flag("reviving")? {
            require(self.options.revive && army.len() < SOLDIERS, "no soldier can be put back")?;
            state.phase = Phase::Revive;
        } else {
            state.outcome = self.ending(&state, &History::new());
        }
        require_unfinished(self.next(&state))?;
        Ok(state)
    }
}
