use super::{PIECES, State, ThreeInARow};
use crate::position::{Fields, Parsed, commas, field_if, require, require_unfinished};
use crate::{History, Rules};

impl ThreeInARow {
    pub(super) fn write_position(&self, state: &State) -> String {
        let (pieces, hand) = (self.lattice.write_pieces(state.pieces), commas(hands(state)));
        format!("pieces={pieces} hand={hand} turn={}", state.mover)
            + &field_if(state.quiet > 0, "quiet", state.quiet)
    }

    pub(super) fn read_position(&self, text: &str) -> Parsed<State> {
        let fields = Fields::new(text, &["pieces", "hand", "turn", "quiet"])?;
        let mut state = self.start();
        state.pieces = self.lattice.read_pieces(&fields)?.unwrap_or_default();
        let fits = state.pieces.iter().all(|pieces| pieces.len() <= PIECES.into())
            && fields.pair("hand", hands(&state))? == hands(&state);
        require(fits, "a seat has 3 pieces, counting those in hand")?;
        let has_line = state.pieces.iter().any(|&pieces| !self.lines_of(pieces).is_empty());
        require(!has_line, "the game is over (three-in-a-row)")?;
        state.mover = fields.turn(2, state.mover)?;
        state.quiet = fields.number("quiet", 0..=self.options.quiet, 0)?;
        state.outcome = self.ending(&state, &History::new());
        require_unfinished(self.next(&state))?;
        Ok(state)
    }
}

fn hands(state: &State) -> [u8; 2] {
    state.pieces.map(|pieces| PIECES - pieces.len() as u8)
}
