use thinnai_core::engines::sowing::{Action, Event, Sowing, State};
use thinnai_core::{Game, History, Rules, Seat, Seats};

use super::{Found, Mind, Task, Weight};
use crate::duel::{self, Duel, PIECE, Worth, mix};
use crate::levels::Ladder;
use crate::meter::Meter;

impl Mind for Sowing {
    const LADDER: Ladder =
        Ladder { attention: [0.03, 0.74], sight: 2.0, blur: 3 * PIECE, nodes: [1_000, 10_000, 500_000] };
    const COUNTS_SEEDS: bool = true;

    fn weights(&self) -> &'static [Weight] {
        if self.options.kasi {
            &[
                ("seed in own row", 1),
                ("pit with seeds", 23),
                ("to move", 91),
                ("claim, for each seed in play", 6),
            ]
        } else {
            &[("seed in own row", 1), ("pit with seeds", 23), ("to move", 91)]
        }
    }

    fn is_solvable(&self) -> bool {
        const SEEDS_A_SIDE_IN_PALLANGUZHI: u8 = 35;
        self.options.pits * self.options.seeds <= SEEDS_A_SIDE_IN_PALLANGUZHI
    }

    fn lead(&self) -> i32 {
        i32::from(self.options.pits) * i32::from(self.options.seeds) * PIECE / 3
    }

    fn leads(game: &Game<Self>) -> Option<[i32; 4]> {
        let [south, north] = game.state.stores.map(|seeds| PIECE * i32::from(seeds));
        game.next().is_over().then_some([south - north, north - south, 0, 0])
    }

    fn search(game: &Game<Self>, choices: &[Action], task: &Task, meter: &mut Meter) -> Found<Action> {
        let found = duel::search(game, choices, task, meter);
        // The search stops at the end of the round.
        let is_last_round = game.state.round == game.rules.options.rounds;
        Found { exact: found.exact && is_last_round, ..found }
    }
}

/// The seeds that a move takes for the mover, leaving out those swept up at the end of a round.
pub(crate) fn seeds_gained(game: &Game<Sowing>, action: Action) -> u32 {
    let gained = |event| match event {
        Event::Captured { seeds, .. } => u32::from(seeds),
        Event::Pasu { seeds, to, .. } if to == game.state.mover => u32::from(seeds),
        _ => 0,
    };
    game.preview(action).into_iter().map(gained).sum()
}

/// How much more the mover's claims are worth than the other seat's. A Kasi goes on growing, by `growth`
/// for each seed that is still being sown.
fn claims_lead(rules: &Sowing, state: &State, growth: i32) -> i32 {
    let in_play: i32 = Seat::all(2).map(|seat| i32::from(rules.seeds_in_row(state, seat))).sum();
    let lead = |kasi| {
        let holds = |seat| i32::from(rules.claimants(state, kasi).contains(seat));
        let worth = PIECE * (i32::from(state.seeds(kasi)) - 1) + growth * in_play;
        // The other seat may yet claim it too, and is likelier to the longer the round has to run.
        (holds(state.mover) - holds(state.mover.other())) * worth * 40 / (40 + in_play)
    };
    rules.kasis().map(lead).sum()
}

impl Duel for Sowing {
    const REDUCES: bool = false;

    #[inline]
    fn mover(state: &State) -> Seat {
        state.mover
    }

    #[inline]
    fn evaluate(&self, state: &State, weights: &[i32]) -> i32 {
        let row = |seat| {
            let seeds =
                self.row(seat).filter(|&pit| !self.is_kasi(pit)).map(|pit| i32::from(state.seeds(pit)));
            seeds.map(|seeds| seeds * weights[0] + seeds.min(1) * weights[1]).sum::<i32>()
        };
        let at_stake = Self::at_stake(state);
        let mut hope = row(state.mover) - row(state.mover.other()) + weights[2];
        if self.options.kasi {
            hope += claims_lead(self, state, weights[3]);
        }
        Self::banked(state) + hope.clamp(-at_stake, at_stake)
    }

    #[inline]
    fn ended(&self, state: &State, root: &State, _ply: usize, _: &[i32]) -> Option<Worth> {
        (state.outcome.is_some() || state.round != root.round).then(|| {
            let row = |seat| i32::from(self.seeds_in_row(state, seat));
            Worth::sure(Self::banked(state) + PIECE * (row(state.mover) - row(state.mover.other())))
        })
    }

    #[inline]
    fn key(&self, state: &State) -> u64 {
        // The last two slots are never pits.
        let bits =
            |claims: Seats| u64::from(claims.contains(Seat(0))) << 1 | u64::from(claims.contains(Seat(1)));
        let claims = bits(state.claims[0]) << 2 | bits(state.claims[1]);
        let rest = claims << 10
            | u64::from(state.quiet) << 2
            | u64::from(state.extra) << 1
            | u64::from(state.mover.0);
        let pits = u128::from_le_bytes(state.pits);
        mix(pits as u64, (pits >> 64) as u64 | rest << 48)
    }

    #[inline]
    fn banked(state: &State) -> i32 {
        PIECE * (i32::from(state.store(state.mover)) - i32::from(state.store(state.mover.other())))
    }

    #[inline]
    fn at_stake(state: &State) -> i32 {
        PIECE * state.pits.iter().map(|&seeds| i32::from(seeds)).sum::<i32>()
    }

    #[inline]
    fn code(action: Action) -> u16 {
        action.number.into()
    }

    #[inline]
    fn promise(&self, state: &State, action: Action) -> i32 {
        let mut after = *state;
        self.apply(&mut after, action, &mut History::new(), &mut ());
        let gain = |seat| i32::from(after.store(seat)) - i32::from(state.store(seat));
        gain(state.mover) - gain(state.mover.other())
    }

    #[inline]
    fn is_calm(&self, _: &State) -> bool {
        true
    }
}
