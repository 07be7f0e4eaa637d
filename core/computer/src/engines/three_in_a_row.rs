use thinnai_core::engines::lattice::Points;
use thinnai_core::engines::three_in_a_row::{Action, CENTRE, State, ThreeInARow};
use thinnai_core::{Game, Seat};

use super::{Found, Mind, Task, Weight};
use crate::duel::{self, Duel, PIECE, mix, quiet_in_sight};
use crate::levels::Ladder;
use crate::meter::Meter;

impl Mind for ThreeInARow {
    const LADDER: Ladder =
        Ladder { attention: [0.03, 0.6], sight: 4.0, blur: PIECE, nodes: [60, 200, 60_000] };

    fn weights(&self) -> &'static [Weight] {
        &[("centre", 20), ("point that would win", 10)]
    }

    fn search(game: &Game<Self>, choices: &[Action], task: &Task, meter: &mut Meter) -> Found<Action> {
        duel::search(game, choices, task, meter)
    }
}

/// The points on which a seat could complete a line, if it were to move.
pub(crate) fn winning_points(rules: &ThreeInARow, state: &State, seat: Seat) -> Points {
    let (own, lattice) = (state.pieces(seat), rules.lattice());
    let lines = lattice.lines().iter().map(|line| line.iter().copied().collect::<Points>());
    let winning_point = |line: Points| {
        let gap = (line & state.empty()).iter().next().filter(|_| (line & own).len() == 2)?;
        let is_near = !(lattice.neighbours(gap) & (own - line)).is_empty();
        (state.in_hand(seat) > 0 || rules.is_flying(state, seat) || is_near).then_some(gap)
    };
    lines.filter_map(winning_point).collect()
}

impl Duel for ThreeInARow {
    const REDUCES: bool = false;

    fn mover(state: &State) -> Seat {
        state.mover
    }

    fn evaluate(&self, state: &State, weights: &[i32]) -> i32 {
        let strength = |seat| {
            i32::from(state.pieces(seat).contains(CENTRE)) * weights[0]
                + winning_points(self, state, seat).len() as i32 * weights[1]
        };
        strength(state.mover) - strength(state.mover.other())
    }

    fn key(&self, state: &State) -> u64 {
        let rest = quiet_in_sight(state.quiet, self.options.quiet) << 1 | u64::from(state.mover.0);
        mix(state.pieces[0].0 | state.pieces[1].0 << 32, rest)
    }

    fn code(action: Action) -> u16 {
        let (from, to) = action.ends();
        u16::from(from.map_or(9, |from| from.0)) << 4 | u16::from(to.0)
    }

    fn promise(&self, state: &State, action: Action) -> i32 {
        let (from, to) = action.ends();
        let staying = state.pieces(state.mover) - from.map_or(Points::NONE, Points::only);
        (!self.lines_of(staying | Points::only(to)).is_empty()).into()
    }

    fn is_calm(&self, _: &State) -> bool {
        true
    }
}
