//! The end of a round, and the start of the next.

use arrayvec::ArrayVec;

use super::{End, Event, Pit, Refill, SLOTS, Sowing, Starter, State};
use crate::{Ending, Events, Outcome, Seat, Seats};

impl Sowing {
    /// Why the round ends here, now that the next mover is known.
    #[inline]
    pub(super) fn round_ending(&self, state: &State) -> Option<Ending> {
        let is_empty = |seat| self.row_is_empty(state, seat);
        let has_run_out = match self.options.end {
            End::MoverEmpty => is_empty(state.mover),
            End::EitherEmpty => is_empty(Seat(0)) || is_empty(Seat(1)),
            End::AllTaken => is_empty(Seat(0)) && is_empty(Seat(1)),
        };
        if has_run_out {
            Some(Ending::RowEmpty)
        } else {
            (state.quiet >= self.options.quiet).then_some(Ending::Quiet)
        }
    }

    /// Both Kasis, in a game that has them.
    #[inline]
    pub fn kasis(&self) -> impl Iterator<Item = Pit> + use<> {
        let middle = self.pit(usize::from(self.options.pits / 2));
        [middle, middle.opposite()].into_iter().take(if self.options.kasi { 2 } else { 0 })
    }

    /// What each claimant of a Kasi would store if the round ended now. One seed always stays.
    #[inline]
    fn share(&self, state: &State, kasi: Pit) -> u8 {
        (state.seeds(kasi) - 1).checked_div(self.claimants(state, kasi).len() as u8).unwrap_or(0)
    }

    /// What a seat's claims would bring it if the round ended now.
    #[inline]
    pub fn seeds_claimed(&self, state: &State, seat: Seat) -> u8 {
        let claimed = self.kasis().filter(|&kasi| self.claimants(state, kasi).contains(seat));
        claimed.map(|kasi| self.share(state, kasi)).sum()
    }

    /// The seat that began this round.
    pub(super) fn starter(&self, state: &State) -> Seat {
        Seat((self.options.first.0 + state.round - 1 + u8::from(state.out_of_turn)) % 2)
    }

    pub(super) fn end_round(&self, state: &mut State, why: Ending, events: &mut impl Events<Event>) {
        events.emit(Event::RoundEnded { why });
        for pit in self.pits().filter(|&pit| !self.is_kasi(pit)) {
            let to = pit.owner();
            let seeds = state.bank(pit, to);
            if seeds > 0 {
                events.emit(Event::Swept { pit, seeds, to });
            }
        }
        self.share_kasis(state, events);
        let winners = Seats::with_more(state.stores);
        if state.round >= self.options.rounds {
            state.outcome = Some(Outcome { winners, reason: why });
        } else if state.stores.iter().any(|&seeds| seeds < self.options.seeds) {
            state.outcome = Some(Outcome { winners, reason: Ending::OutOfSeeds });
        } else {
            self.begin_round(state, winners, events);
        }
    }

    fn share_kasis(&self, state: &mut State, events: &mut impl Events<Event>) {
        for pit in self.kasis() {
            let seeds = self.share(state, pit);
            for to in self.claimants(state, pit).iter().filter(|_| seeds > 0) {
                state.pits[pit.index()] -= seeds;
                state.stores[to.index()] += seeds;
                events.emit(Event::KasiShared { pit, seeds, to });
            }
        }
        state.claims = [Seats::NONE; 2];
    }

    fn begin_round(&self, state: &mut State, winners: Seats, events: &mut impl Events<Event>) {
        self.refill(state, events);
        state.round += 1;
        if self.options.starter == Starter::Winner && winners.contains(self.starter(state).other()) {
            state.out_of_turn = !state.out_of_turn;
        }
        state.mover = self.starter(state);
        state.quiet = 0;
        state.extra = false;
        events.emit(Event::RoundBegan { round: state.round });
    }

    fn refill(&self, state: &mut State, events: &mut impl Events<Event>) {
        let rows = [Seat(0), Seat(1)].map(|seat| self.order_of_filling(seat));
        let mut counts = [0, 1].map(|seat| self.pits_affordable(&rows[seat], state.stores[seat]));
        if self.options.refill == Refill::Equal {
            counts = [counts[0].min(counts[1]); 2];
        }
        state.closed = 0;
        for (row, count) in rows.iter().zip(counts) {
            for &pit in &row[..count] {
                let (seeds, from) = (self.seeds_to_fill(pit), pit.owner());
                state.stores[from.index()] -= seeds;
                state.pits[pit.index()] = seeds;
                events.emit(Event::Filled { pit, seeds, from });
            }
            for pit in &row[count..] {
                state.closed |= 1 << pit.index();
            }
        }
    }

    fn order_of_filling(&self, seat: Seat) -> ArrayVec<Pit, SLOTS> {
        let mut row: ArrayVec<Pit, SLOTS> = self.row(seat).filter(|&pit| !self.is_kasi(pit)).collect();
        if matches!((self.options.refill, seat), (Refill::FromRight, _) | (Refill::Equal, Seat(1))) {
            row.reverse();
        }
        row
    }

    fn pits_affordable(&self, row: &[Pit], store: u8) -> usize {
        let pay = |left: &mut u8, &pit| left.checked_sub(self.seeds_to_fill(pit)).map(|rest| *left = rest);
        row.iter().scan(store, pay).count()
    }
}
