use super::{Again, Pit, Sowing, Starter, State};
use crate::position::{Fields, Parsed, by_seat, commas, field_if, require};
use crate::word::number;
use crate::{Rules, Seat, Seats};

impl Sowing {
    pub(super) fn write_position(&self, state: &State) -> String {
        let seeds = |pit: Pit| if state.is_closed(pit) { "x".into() } else { state.seeds(pit).to_string() };
        let rows = by_seat(2, |seat| commas(self.row(seat).map(seeds)));
        let claims = by_seat(2, |row| commas(state.claims[row.index()].iter()));
        format!("pits={rows} stores={} turn={}", commas(state.stores), state.mover)
            + &field_if(state.round > 1, "round", state.round)
            + &field_if(state.quiet > 0, "quiet", state.quiet)
            + &field_if(state.extra, "extra", 1)
            + &field_if(state.out_of_turn, "starter", self.starter(state))
            + &field_if(state.claims != [Seats::NONE; 2], "claims", claims)
    }

    pub(super) fn read_position(&self, text: &str) -> Parsed<State> {
        let options = &self.options;
        let mut keys = vec!["pits", "stores", "turn", "round", "quiet", "extra"];
        keys.extend((options.starter == Starter::Winner).then_some("starter"));
        keys.extend(options.kasi.then_some("claims"));
        let fields = Fields::new(text, &keys)?;
        let mut state = State {
            stores: fields.pair("stores", [0, 0])?,
            mover: fields.turn(2, options.first)?,
            round: fields.number("round", 1..=options.rounds, 1)?,
            quiet: fields.number("quiet", 0..=options.quiet - 1, 0)?,
            extra: fields.flag("extra")? && options.again == Again::Once,
            ..self.start()
        };
        let in_turn = self.starter(&state).0;
        state.out_of_turn = fields.number("starter", 0..=1, in_turn)? != in_turn;
        let seat = |text: &str| number(text).filter(|&seat| seat < 2).map(Seat);
        for (claims, seats) in
            state.claims.iter_mut().zip(fields.rows("claims", 2, seat)?.unwrap_or_default())
        {
            *claims = seats.into_iter().collect();
        }
        let open_pit = |text: &str| if text == "x" { Some(None) } else { number::<u8>(text).map(Some) };
        for (seat, row) in Seat::all(2).zip(fields.rows("pits", 2, open_pit)?.unwrap_or_default()) {
            require(row.len() == usize::from(options.pits), format_args!("a row has {} pits", options.pits))?;
            require(row.iter().any(Option::is_some), "a row needs an open pit")?;
            for (pit, seeds) in self.row(seat).zip(row) {
                state.pits[pit.index()] = seeds.unwrap_or(0);
                state.closed |= u16::from(seeds.is_none()) << pit.index();
            }
        }
        require(self.kasis().all(|pit| state.seeds(pit) > 0), "a Kasi is never empty or closed")?;
        let total: u32 = state.pits.iter().chain(&state.stores).copied().map(u32::from).sum();
        require(total <= u32::from(u8::MAX), "there are more than 255 seeds")?;
        require(self.round_ending(&state).is_none(), "a row is empty, so the round is over")?;
        require(!self.row_is_empty(&state, state.mover), "the seat to move has no seeds")?;
        Ok(state)
    }
}
