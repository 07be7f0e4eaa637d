use thinnai_core::engines::birds::{Birds, FIRST_LOCKED};
use thinnai_core::engines::cross_race::{CrossRace, FINISH, HOMEWARD, JUDA};
use thinnai_core::engines::race::{Action, Step};
use thinnai_core::engines::square_race::{Enter, Spend, SquareRace, Variant};
use thinnai_core::{Game, Rules, Seat};

use super::{Found, Mind, Task, Weight, tuned_weights};
use crate::levels::Ladder;
use crate::meter::Meter;
use crate::race::{self, Course, PRIZE, Racer, STEP};

/// The races are played alike, and differ in what they value.
trait Valued: Racer {
    fn weights(&self) -> &'static [Weight];
    fn lead(&self) -> i32;
}

impl<R: Valued> Mind for R {
    const LADDER: Ladder =
        Ladder { attention: [0.08, 0.5], sight: 0.0, blur: 6 * STEP, nodes: [2_000, 3_000, 20_000] };
    const HAS_DICE: bool = true;

    fn weights(&self) -> &'static [Weight] {
        Valued::weights(self)
    }

    fn lead(&self) -> i32 {
        Valued::lead(self)
    }

    fn leads(game: &Game<R>) -> Option<[i32; 4]> {
        let Game { rules, state, .. } = game;
        let leads = Course::new(rules).evaluate(rules, state, &tuned_weights(rules), true);
        (!game.next().is_over()).then_some(leads.map(|lead| lead as i32))
    }

    fn search(game: &Game<R>, choices: &[Action], task: &Task, meter: &mut Meter) -> Found<Action> {
        race::search(game, choices, task, meter)
    }
}

impl Valued for SquareRace {
    fn weights(&self) -> &'static [Weight] {
        if self.options.enter != Enter::Home {
            &[
                ("danger", 265),
                ("danger, with the throw", 47),
                ("on the board", 206),
                ("step before a cut", 1),
                ("first cut", 135),
                ("inside", 18),
                ("safe square", 37),
                ("a few steps short", -28),
                ("finished", 69),
            ]
        } else {
            &[
                ("danger", 202),
                ("danger, with the throw", 75),
                ("on the board", 28),
                ("step before a cut", 8),
                ("first cut", 606),
                ("inside", 11),
                ("safe square", 21),
                ("a few steps short", -81),
                ("finished", 34),
            ]
        }
    }

    fn lead(&self) -> i32 {
        STEP * i32::from(self.board.centre().0) * (2 + i32::from(self.options.aim.goal)) / 4
    }
}

impl Racer for SquareRace {
    #[inline]
    fn steps(&self, state: &Self::State, seat: Seat) -> impl Iterator<Item = Step> {
        self.pawns_of(state, seat).iter().filter_map(|pawn| pawn.step)
    }

    #[inline]
    fn worth(&self, state: &Self::State, seat: Seat, step: Step, weights: &[i32]) -> i32 {
        let pace = if self.may_turn_in(state, seat) { STEP } else { weights[3] };
        let place = match self.board.centre().0 - step.0 {
            0 => weights[8],
            1..=3 => weights[7],
            _ => i32::from(self.board.is_safe_step(seat, step)) * weights[6],
        };
        weights[2]
            + pace * i32::from(step.0)
            + i32::from(step >= self.board.first_inner()) * weights[5]
            + place
    }

    #[inline]
    fn rights(&self, state: &Self::State, seat: Seat, weights: &[i32]) -> i32 {
        // A cut that earns a throw stops the search with numbers in hand, which are not lost.
        let keeps_numbers =
            self.options.cut_again && self.options.spend == Spend::Pooled && seat == state.mover;
        let in_hand = if keeps_numbers { state.unspent.iter().map(i32::from).sum() } else { 0 };
        let pace = if self.may_turn_in(state, seat) { STEP } else { weights[3] };
        i32::from(state.have_cut.contains(seat)) * weights[4] + pace * in_hand
    }

    fn prize(&self) -> i32 {
        const MORE_THAN_A_PAWN: i32 = 110 * STEP;
        let pawns = i32::from(self.options.pawns) * self.side(Seat(0)).len() as i32;
        if self.options.variant == Variant::Dayakattai { PRIZE.max(pawns * MORE_THAN_A_PAWN) } else { PRIZE }
    }

    #[inline]
    fn is_guarded(&self, state: &Self::State, seat: Seat, step: Step) -> bool {
        self.pawns_of(state, seat).iter().any(|pawn| pawn.bonded && pawn.step == Some(step))
    }

    #[inline]
    fn lap(&self, state: &Self::State, seat: Seat) -> Option<u8> {
        (!self.may_turn_in(state, seat)).then_some(self.board.lap())
    }
}

impl Valued for CrossRace {
    fn weights(&self) -> &'static [Weight] {
        if self.is_pagade() {
            &[
                ("danger", 243),
                ("danger, with the throw", 29),
                ("step, squared", 18),
                ("sheltered", 10),
                ("homeward", 17),
                ("finished", 89),
            ]
        } else {
            &[
                ("danger", 113),
                ("danger, with the throw", 54),
                ("step, squared", 15),
                ("sheltered", 19),
                ("homeward", 9),
                ("finished", 42),
                ("juda", 259),
                ("waiting for juda", 99),
            ]
        }
    }

    fn lead(&self) -> i32 {
        80 * STEP
    }
}

impl Racer for CrossRace {
    #[inline]
    fn steps(&self, state: &Self::State, seat: Seat) -> impl Iterator<Item = Step> {
        state.pawns(seat).iter().copied()
    }

    #[inline]
    fn worth(&self, state: &Self::State, seat: Seat, step: Step, weights: &[i32]) -> i32 {
        let place = match step {
            FINISH => weights[5],
            JUDA if !self.guards_pairs(state, seat) => weights[7],
            _ if step > HOMEWARD => weights[4],
            _ => i32::from(self.is_ghatta(step) || self.is_guarded(state, seat, step)) * weights[3],
        };
        let step = i32::from(step.0);
        STEP * step + step * step * weights[2] / 1000 + place
    }

    #[inline]
    fn rights(&self, state: &Self::State, seat: Seat, weights: &[i32]) -> i32 {
        if state.juda.contains(seat) { weights[6] } else { 0 }
    }

    #[inline]
    fn is_guarded(&self, state: &Self::State, seat: Seat, step: Step) -> bool {
        self.guards_pairs(state, seat) && state.count(seat, step) > 1
    }
}

/// A bird is valued at thirty steps, and more or less by where it is.
const BIRD: i32 = 30 * STEP;

impl Valued for Birds {
    fn weights(&self) -> &'static [Weight] {
        &[
            ("danger", 94),
            ("danger, with the throw", 6),
            ("not yet moved", -35),
            ("second row", -15),
            ("third row", -3),
            ("ten steps", -1),
            ("locked", 66),
        ]
    }

    fn lead(&self) -> i32 {
        3 * BIRD
    }
}

impl Racer for Birds {
    const CUT_FOR_GOOD: bool = true;

    #[inline]
    fn steps(&self, state: &Self::State, seat: Seat) -> impl Iterator<Item = Step> {
        state.birds[seat.index()].iter()
    }

    #[inline]
    fn worth(&self, state: &Self::State, seat: Seat, step: Step, weights: &[i32]) -> i32 {
        BIRD + match step.0 {
            _ if step >= FIRST_LOCKED => weights[6],
            _ if state.unmoved[seat.index()].contains(step) => weights[2],
            ..=12 => 0,
            13..=24 => weights[3] + i32::from(step.0 - 12) * weights[5] / 10,
            _ => weights[4] + i32::from(step.0 - 12) * weights[5] / 10,
        }
    }

    #[inline]
    fn is_guarded(&self, _: &Self::State, _: Seat, step: Step) -> bool {
        step >= FIRST_LOCKED
    }

    fn is_nesting(&self, state: &Self::State, seat: Seat, step: Step) -> bool {
        state.unmoved[seat.index()].contains(step)
    }
}
