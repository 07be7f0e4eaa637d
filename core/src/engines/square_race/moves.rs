//! Which moves are legal.

use super::{Enter, Phase, SquareRace, Stack, State};
use crate::Seat;
use crate::engines::race::{Action, Dice, Pawn, Step, WhyNot, unless};

#[inline]
pub(super) fn bonded(step: Step) -> Pawn {
    Pawn { step: Some(step), bonded: true }
}

impl SquareRace {
    #[inline]
    pub(super) fn count(&self, state: &State, seat: Seat, pawn: Pawn) -> usize {
        self.pawns_of(state, seat).iter().filter(|&&other| other == pawn).count()
    }

    /// The step `distance` on from `from`, unless that is past the centre. Until a seat may turn inward,
    /// its pawns circle the ring.
    #[inline]
    pub fn ahead(&self, state: &State, seat: Seat, from: Step, distance: u8) -> Option<Step> {
        let step = Step(from.0.saturating_add(distance));
        if self.may_turn_in(state, seat) {
            (step <= self.board.centre()).then_some(step)
        } else {
            Some(self.board.circled(step))
        }
    }

    /// The number that `in` would spend: the smallest unspent one that enters.
    #[inline]
    pub fn entering_number(&self, state: &State) -> Result<u8, WhyNot> {
        let (numbers, why) = match self.options.enter {
            Enter::Top => (self.top_throws(), WhyNot::NeedsTop),
            Enter::OneOrFive => ([1, 5], WhyNot::NeedsOneOrFive),
            Enter::FirstOne if state.have_entered.contains(state.mover) => ([1, 5], WhyNot::NeedsOneOrFive),
            Enter::One | Enter::FirstOne | Enter::Home => ([1, 1], WhyNot::NeedsOne),
        };
        // Four cowries never show a 5.
        let why =
            if numbers[1] == 5 && self.options.dice == Dice::FourCowries { WhyNot::NeedsOne } else { why };
        numbers.into_iter().find(|&number| state.unspent.count(number) > 0).ok_or(why)
    }

    #[inline]
    pub(super) fn each_try(&self, state: &State, mut each: impl FnMut(Action)) {
        for alike in self.pawns_of(state, state.mover).chunk_by(|one, other| one == other) {
            let numbers = state.unspent.distinct();
            match alike[0] {
                Pawn { step: None, .. } => each(Action::Enter),
                Pawn { step: Some(from), .. } if from == self.board.centre() => {}
                Pawn { step: Some(from), bonded: true } => {
                    numbers.for_each(|by| each(Action::Pair { from, by }))
                }
                Pawn { step: Some(from), bonded: false } => {
                    numbers.for_each(|by| each(Action::Move { from, by }));
                    if alike.len() > 1 && self.bonds_at(from) && state.unspent.count(2) > 0 {
                        each(Action::Bond { from });
                    }
                }
            }
        }
    }

    #[inline]
    pub(super) fn bonds_at(&self, step: Step) -> bool {
        self.options.gatti && (self.board.first_inner()..self.board.centre()).contains(&step)
    }

    #[inline]
    pub(super) fn check(&self, state: &State, action: Action) -> Result<(), WhyNot> {
        let has = |pawn, count| self.count(state, state.mover, pawn) >= count;
        let thrown = |number| state.unspent.count(number) > 0;
        unless(state.phase == Phase::Move, WhyNot::ThrowFirst)?;
        match action {
            Action::Enter => {
                unless(has(Pawn::WAITING, 1), WhyNot::NoPawn)?;
                self.entering_number(state).map(drop)
            }
            Action::Move { from, by } => {
                if !has(Pawn::at(from), 1) {
                    return Err(if has(bonded(from), 2) { WhyNot::Bonded } else { WhyNot::NoPawn });
                }
                unless(from != self.board.centre(), WhyNot::Finished)?;
                unless(thrown(by), WhyNot::NoNumber)?;
                self.check_single(state, from, by)
            }
            Action::Pair { from, by } => {
                unless(has(bonded(from), 2), WhyNot::NoPair)?;
                unless(thrown(by), WhyNot::NoNumber)?;
                unless(by % 2 == 0, WhyNot::NeedsEven)?;
                unless(self.ahead(state, state.mover, from, by / 2).is_some(), WhyNot::Overshoots)
            }
            Action::Bond { from } => {
                unless(has(Pawn::at(from), 2), WhyNot::NoPair)?;
                unless(self.bonds_at(from), WhyNot::CannotBond)?;
                unless(thrown(2), WhyNot::NoNumber)
            }
            Action::Throw(_) | Action::Keep | Action::Void | Action::Pass => Err(WhyNot::NoPawn),
        }
    }

    #[inline]
    fn check_single(&self, state: &State, from: Step, by: u8) -> Result<(), WhyNot> {
        let seat = state.mover;
        let to = self.ahead(state, seat, from, by).ok_or(WhyNot::Overshoots)?;
        let safe = self.board.is_safe_step(seat, to);
        let is_inside = to >= self.board.first_inner();
        let may_stack = match self.options.stack {
            Stack::Safe => safe,
            Stack::Inside => safe || is_inside,
            Stack::Anywhere => true,
        };
        if !may_stack && self.count(state, seat, Pawn::at(to)) > 0 {
            return Err(WhyNot::OwnPawn);
        }
        // Pairs stand only inside the outer ring, which a pawn reaches without circling.
        if self.options.gatti && is_inside {
            let last = if safe { to.0 - 1 } else { to.0 };
            let is_on_way = |cell| (from.0 + 1..=last).any(|step| self.board.cell(seat, Step(step)) == cell);
            if self.opposing_pairs(state).any(is_on_way) {
                return Err(WhyNot::Gatti);
            }
        }
        Ok(())
    }

    /// The squares on which the mover's opponents have a gatti.
    #[inline]
    fn opposing_pairs(&self, state: &State) -> impl Iterator<Item = u8> {
        self.options.table.opponents(state.mover).flat_map(move |seat| {
            let steps =
                self.pawns_of(state, seat).iter().filter(|pawn| pawn.bonded).filter_map(|pawn| pawn.step);
            steps.map(move |step| self.board.cell(seat, step))
        })
    }
}
