use super::{Mills, State};
use crate::position::{Fields, Parsed, commas, field_if, require, require_unfinished};
use crate::{History, Rules, Seat};

impl Mills {
    pub(super) fn write_position(&self, state: &State) -> String {
        let pieces = self.lattice().write_pieces(state.pieces);
        format!("pieces={pieces} hand={} turn={}", commas(state.in_hand), state.mover)
            + &field_if(state.quiet > 0, "quiet", state.quiet)
            + &field_if(state.removing, "removing", 1)
    }

    pub(super) fn read_position(&self, text: &str) -> Parsed<State> {
        let fields = Fields::new(text, &["pieces", "hand", "turn", "quiet", "removing"])?;
        let mut state = self.start();
        if let Some(pieces) = self.lattice().read_pieces(&fields)? {
            (state.pieces, state.in_hand) = (pieces, [0, 0]);
        }
        state.in_hand = fields.pair("hand", state.in_hand)?;
        state.mover = fields.turn(2, state.mover)?;
        state.quiet = fields.number("quiet", 0..=self.options.quiet, 0)?;
        state.removing = fields.flag("removing")?;
        let most = usize::from(self.options.pieces);
        let fits = |seat| (3..=most).contains(&state.count(seat));
        require(
            Seat::all(2).all(fits),
            format_args!("a seat has 3 to {most} pieces, counting those in hand"),
        )?;
        if state.removing {
            require(!self.removable(&state).is_empty(), "there is nothing to remove")?;
        } else {
            state.outcome = self.ending(&state, &History::new());
        }
        require_unfinished(self.next(&state))?;
        Ok(state)
    }
}
