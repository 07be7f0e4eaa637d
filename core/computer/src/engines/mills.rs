use thinnai_core::engines::lattice::{Point, Points};
use thinnai_core::engines::mills::{Action, Mills, State};
use thinnai_core::{Game, Seat};

use super::{Found, Mind, Task, Weight};
use crate::duel::{self, Duel, PIECE, mix, quiet_in_sight};
use crate::levels::Ladder;
use crate::meter::Meter;

impl Mind for Mills {
    const LADDER: Ladder =
        Ladder { attention: [0.02, 0.4], sight: 4.0, blur: PIECE / 2, nodes: [1_500, 20_000, 500_000] };

    fn weights(&self) -> &'static [Weight] {
        &[
            ("placing: point within reach", 20),
            ("placing: piece free to move", 16),
            ("placing: two in a line", 7),
            ("placing: piece in a mill", -3),
            ("moving: point within reach", 16),
            ("moving: piece free to move", 13),
            ("moving: two in a line", 5),
            ("moving: piece in a mill", 1),
            ("mill ready to close", 56),
            ("running mill", 30),
            ("nearly blocked", 11),
            ("flying", 254),
            ("flying: two in a line", 22),
        ]
    }

    fn search(game: &Game<Self>, choices: &[Action], task: &Task, meter: &mut Meter) -> Found<Action> {
        duel::search(game, choices, task, meter)
    }
}

/// The pieces that could slide to close a mill.
#[inline]
fn closers(rules: &Mills, pieces: Points, empty: Points) -> Points {
    let mut closers = Points::NONE;
    for gap in rules.completing(pieces) & empty {
        for from in rules.beside(Points::only(gap)) & pieces {
            if closes(rules, pieces, from, gap) {
                closers.insert(from);
            }
        }
    }
    closers
}

#[inline]
fn closes(rules: &Mills, pieces: Points, from: Point, to: Point) -> bool {
    rules.completing(pieces - Points::only(from)).contains(to)
}

#[inline]
fn strength(rules: &Mills, state: &State, seat: Seat, weights: &[i32; 13]) -> i32 {
    let (pieces, empty) = (state.pieces(seat), state.empty());
    let count = |points: Points| points.len() as i32;
    let (on_board, in_hand) = (count(pieces), i32::from(state.in_hand(seat)));
    let twos = count(rules.completing(pieces) & empty);
    let material = PIECE * (on_board + in_hand);
    if rules.options.flying && in_hand == 0 && on_board == 3 {
        return material + weights[11] + twos * weights[12];
    }
    let (reach, milled) = (count(rules.beside(pieces) & empty), rules.in_mills(pieces));
    let shape = |weights: &[i32]| {
        reach * weights[0]
            + count(rules.beside(empty) & pieces) * weights[1]
            + twos * weights[2]
            + count(milled) * weights[3]
    };
    if state.in_hand != [0, 0] {
        return material + shape(&weights[..4]);
    }
    let closers = closers(rules, pieces, empty);
    material
        + shape(&weights[4..8])
        + i32::from(!closers.is_empty()) * weights[8]
        + i32::from(!(closers & milled).is_empty()) * weights[9]
        - (3 - reach).max(0) * weights[10]
}

impl Duel for Mills {
    #[inline]
    fn mover(state: &State) -> Seat {
        state.mover
    }

    #[inline]
    fn evaluate(&self, state: &State, weights: &[i32]) -> i32 {
        let weights = weights.first_chunk().expect("one number for each of the weights");
        strength(self, state, state.mover, weights) - strength(self, state, state.mover.other(), weights)
    }

    #[inline]
    fn key(&self, state: &State) -> u64 {
        let turn = u64::from(state.removing) << 1 | u64::from(state.mover.0);
        let hands = u64::from(u16::from_le_bytes(state.in_hand));
        let rest = quiet_in_sight(state.quiet, self.options.quiet) << 18 | hands << 2 | turn;
        mix(state.pieces[0].0 | state.pieces[1].0 << 32, rest)
    }

    #[inline]
    fn code(action: Action) -> u16 {
        let (from, to) = match action {
            Action::Place(at) => (24, at),
            Action::Remove(at) => (25, at),
            Action::Move { from, to } => (from.0, to),
        };
        u16::from(from) << 5 | u16::from(to.0)
    }

    #[inline]
    fn promise(&self, state: &State, action: Action) -> i32 {
        let (mine, theirs) = (state.pieces(state.mover), state.pieces(state.mover.other()));
        match action {
            Action::Place(at) => self.completing(mine).contains(at).into(),
            Action::Move { from, to } => closes(self, mine, from, to).into(),
            Action::Remove(at) => {
                let twos = |pieces| (self.completing(pieces) & state.empty()).len() as i32;
                1 + twos(theirs) - twos(theirs - Points::only(at))
                    + i32::from(self.completing(mine).contains(at))
            }
        }
    }

    #[inline]
    fn is_calm(&self, state: &State) -> bool {
        let (pieces, empty) = (state.pieces(state.mover), state.empty());
        if state.in_hand(state.mover) > 0 || self.is_flying(state, state.mover) {
            (self.completing(pieces) & empty).is_empty()
        } else {
            closers(self, pieces, empty).is_empty()
        }
    }

    #[inline]
    fn is_mid_turn(state: &State) -> bool {
        state.removing
    }
}
