use super::{GOATS, Hunt, MAX_SHUFFLE, Repeat, Shuffle, State};
use crate::position::{Fields, Parsed, by_seat, field_if, require, require_unfinished};
use crate::word::number;
use crate::{History, Rules};

impl Hunt {
    pub(super) fn write_position(&self, state: &State) -> String {
        let pieces = self.lattice.write_pieces([state.goats, state.tigers]);
        let shuffles = by_seat(2, |seat| match state.shuffles[seat.index()] {
            Shuffle { steps: 0, .. } => String::new(),
            Shuffle { from, to, steps } => {
                format!("{}-{}*{steps}", self.lattice.name(from), self.lattice.name(to))
            }
        });
        format!("pieces={pieces} hand={} taken={} turn={}", state.in_hand, state.taken, state.mover)
            + &field_if(state.quiet > 0, "quiet", state.quiet)
            + &field_if(shuffles != "/", "shuffle", &shuffles)
    }

    pub(super) fn read_position(&self, text: &str) -> Parsed<State> {
        let fields = Fields::new(text, &["pieces", "hand", "taken", "turn", "quiet", "shuffle"])?;
        let mut state = self.start();
        if let Some(pieces) = self.lattice.read_pieces(&fields)? {
            [state.goats, state.tigers] = pieces;
            state.in_hand = 0;
        }
        state.in_hand = fields.number("hand", 0..=self.options.goats, state.in_hand)?;
        state.taken = fields.number("taken", 0..=self.options.goats, 0)?;
        state.mover = fields.turn(2, GOATS)?;
        state.quiet = fields.number("quiet", 0..=self.options.quiet, 0)?;
        let shuffles = fields.rows("shuffle", 2, |text| self.read_shuffle(text))?;
        for (shuffle, given) in state.shuffles.iter_mut().zip(shuffles.unwrap_or_default()) {
            *shuffle =
                given.first().copied().filter(|_| self.options.repeat == Repeat::Limit).unwrap_or_default();
        }
        require(!state.tigers.is_empty(), "there is no tiger")?;
        require(usize::from(state.in_hand) < self.empty(&state).len(), "the goats would fill the board")?;
        state.outcome = self.ending(&state, &History::new());
        require_unfinished(self.next(&state))?;
        Ok(state)
    }

    fn read_shuffle(&self, text: &str) -> Option<Shuffle> {
        let (step, steps) = text.split_once('*')?;
        let (from, to) = step.split_once('-')?;
        let steps = number(steps).filter(|steps| (1..=MAX_SHUFFLE).contains(steps))?;
        Some(Shuffle { from: self.lattice.point(from)?, to: self.lattice.point(to)?, steps })
    }
}
