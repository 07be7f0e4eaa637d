use super::{Action, GOATS, Hunt, State};
use crate::Rules;
use crate::engines::lattice::Point;

words! {
    /// Why a try is illegal.
    pub enum WhyNot {
        NotYours = "not-yours",
        /// Goats do not move until all are placed.
        PlaceFirst = "place-first",
        /// The mover has nothing in hand, and must move a piece.
        NothingToPlace = "nothing-to-place",
        /// The piece has nowhere to go.
        Hemmed = "hemmed",
        Occupied = "occupied",
        /// No line leads there in one step or one jump.
        NotAlongLine = "not-along-line",
        GoatsDoNotJump = "goats-do-not-jump",
        /// A tiger jumps only over a goat.
        NoGoatToJump = "no-goat-to-jump",
        /// The piece has gone back and forth too often.
        Shuffling = "shuffling",
    }
}

impl Hunt {
    /// Why a goat cannot be placed there, or `None` if it can.
    pub fn why_not_place(&self, state: &State, at: Point) -> Option<WhyNot> {
        if !state.is_placing() {
            return Some(WhyNot::NothingToPlace);
        }
        (!self.empty(state).contains(at)).then_some(WhyNot::Occupied)
    }

    /// Why a piece cannot be picked up, or `None` if it has somewhere to go.
    pub fn why_not_lift(&self, state: &State, from: Point) -> Option<WhyNot> {
        if !state.pieces(state.mover).contains(from) {
            Some(WhyNot::NotYours)
        } else if state.is_placing() {
            Some(WhyNot::PlaceFirst)
        } else {
            (!self.has_room(state, from)).then_some(WhyNot::Hemmed)
        }
    }

    /// Why a piece cannot step or jump there, or `None` if it can.
    pub fn why_not(&self, state: &State, from: Point, to: Point) -> Option<WhyNot> {
        if let Some(why @ (WhyNot::NotYours | WhyNot::PlaceFirst)) = self.why_not_lift(state, from) {
            return Some(why);
        }
        if !self.empty(state).contains(to) {
            return Some(WhyNot::Occupied);
        }
        if self.lattice.neighbours(from).contains(to) {
            let mut legal = Vec::new();
            self.actions(state, &mut legal);
            return (!legal.contains(&Action::Step { from, to })).then_some(WhyNot::Shuffling);
        }
        match self.lattice.between(from, to) {
            None => Some(WhyNot::NotAlongLine),
            Some(_) if state.mover == GOATS => Some(WhyNot::GoatsDoNotJump),
            Some(over) => (!state.goats.contains(over)).then_some(WhyNot::NoGoatToJump),
        }
    }
}
