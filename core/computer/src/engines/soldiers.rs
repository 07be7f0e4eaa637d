use thinnai_core::engines::lattice::Points;
use thinnai_core::engines::soldiers::{Action, Backward, Phase, SOLDIERS, Soldiers, State, far_row};
use thinnai_core::{Ending, Game, Seat};

use super::{Found, Mind, Task, Weight};
use crate::duel::{self, Duel, PIECE, Worth, mix, quiet_in_sight};
use crate::levels::Ladder;
use crate::meter::Meter;

impl Mind for Soldiers {
    const LADDER: Ladder =
        Ladder { attention: [0.02, 0.4], sight: 4.0, blur: PIECE / 2, nodes: [1_500, 20_000, 1_000_000] };

    fn weights(&self) -> &'static [Weight] {
        if self.options.backward == Backward::All {
            &[
                ("row advanced", 2),
                ("in the far triangle", 10),
                ("on the far row", -10),
                ("guarding the home row", 5),
                ("on the side", 4),
                ("on a crossing of diagonals", 4),
                ("lead, for each eight soldiers gone", 40),
            ]
        } else {
            &[
                ("row advanced", -8),
                ("in the far triangle", 3),
                ("on the far row", -6),
                ("guarding the home row", 4),
                ("on the side", 46),
                ("on a crossing of diagonals", 3),
                ("lead, for each eight soldiers gone", 122),
            ]
        }
    }

    fn lead(&self) -> i32 {
        6 * PIECE
    }

    fn search(game: &Game<Self>, choices: &[Action], task: &Task, meter: &mut Meter) -> Found<Action> {
        duel::search(game, choices, task, meter)
    }
}

// The board is the same from either end, so these are written for South. Rows 9 to 1, from the left.
#[rustfmt::skip]
#[expect(clippy::unusual_byte_groupings, reason = "a group is a row")]
mod masks {
    pub const ROW_BITS: [u64; 4] = [
        0b000_111_00000_11111_00000_11111_00000_111_000,
        0b000_111_11111_00000_00000_11111_11111_000_000,
        0b000_111_11111_11111_11111_00000_00000_000_000,
        0b111_000_00000_00000_00000_00000_00000_000_000,
    ];
    pub const FAR_TRIANGLE: u64 = 0b111_111_00000_00000_00000_00000_00000_000_000;
    pub const SIDES: u64 =        0b000_000_10001_10001_10001_10001_10001_000_000;
    pub const CROSSINGS: u64 =    0b000_000_00100_01010_00100_01010_00100_000_000;
}

#[inline]
fn posture(Points(army): Points, weights: &[i32]) -> i32 {
    let on = |mask: u64| (army & mask).count_ones() as i32;
    let rows: i32 = masks::ROW_BITS.iter().enumerate().map(|(bit, &mask)| on(mask) << bit).sum();
    rows * weights[0]
        + on(masks::FAR_TRIANGLE) * weights[1]
        + on(far_row(Seat(0)).0) * weights[2]
        + on(far_row(Seat(1)).0) * weights[3]
        + on(masks::SIDES) * weights[4]
        + on(masks::CROSSINGS) * weights[5]
}

#[inline]
fn soldiers_ahead(state: &State) -> i32 {
    state.pieces(state.mover).len() as i32 - state.pieces(state.mover.other()).len() as i32
}

impl Duel for Soldiers {
    #[inline]
    fn mover(state: &State) -> Seat {
        state.mover
    }

    #[inline]
    fn evaluate(&self, state: &State, weights: &[i32]) -> i32 {
        let [south, north] = state.pieces;
        let turned = Points(north.0.reverse_bits() >> self.lattice.points().0.leading_zeros());
        let for_south = posture(south, weights) - posture(turned, weights);
        let gone = (2 * SOLDIERS) as i32 - (south | north).len() as i32;
        soldiers_ahead(state) * (PIECE + gone * weights[6] / 8)
            + if state.mover == Seat(0) { for_south } else { -for_south }
    }

    /// The leader can win by shuffling until the soldiers are counted. That is valued as it stands, not
    /// as a win, so that the computer goes on taking soldiers while it can.
    #[inline]
    fn ended(&self, state: &State, root: &State, ply: usize, weights: &[i32]) -> Option<Worth> {
        let outcome = state.outcome?;
        let is_stalled = matches!(outcome.reason, Ending::Quiet | Ending::Repetition);
        Some(if is_stalled && outcome.winners.contains(root.mover) {
            let sign = soldiers_ahead(state).signum();
            Worth::guess(sign * (sign * self.evaluate(state, weights)).max(PIECE))
        } else {
            Worth::of(outcome, state.mover, ply)
        })
    }

    #[inline]
    fn key(&self, state: &State) -> u64 {
        let phase = match state.phase {
            Phase::Move => 0,
            Phase::Revive => 1,
            Phase::Chain { at, from_far_row } => 2 + 2 * u64::from(at.0) + u64::from(from_far_row),
        };
        let rest =
            quiet_in_sight(state.quiet, self.options.quiet) << 8 | phase << 1 | u64::from(state.mover.0);
        mix(state.pieces[0].0, state.pieces[1].0 | rest << 40)
    }

    #[inline]
    fn code(action: Action) -> u16 {
        let (from, to) = match action {
            Action::Step { from, to } | Action::Jump { from, to } => (from.0, to.0),
            Action::Revive(at) => (37, at.0),
            Action::Pass => (38, 0),
        };
        u16::from(from) * 37 + u16::from(to)
    }

    #[inline]
    fn promise(&self, state: &State, action: Action) -> i32 {
        let far_row = far_row(state.mover);
        match action {
            Action::Jump { .. } | Action::Revive(_) => 1,
            Action::Step { from, to } => {
                (self.options.revive && far_row.contains(to) && !far_row.contains(from)).into()
            }
            Action::Pass => 0,
        }
    }

    #[inline]
    fn is_calm(&self, state: &State) -> bool {
        state.pieces(state.mover).iter().all(|from| self.jumps(state, state.mover, from).next().is_none())
    }

    #[inline]
    fn is_mid_turn(state: &State) -> bool {
        state.phase != Phase::Move
    }
}
