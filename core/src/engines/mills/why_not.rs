use super::{Mills, State};
use crate::engines::lattice::{Point, Points};

words! {
    /// Why a try is illegal.
    pub enum WhyNot {
        NotYours = "not-yours",
        /// Pieces do not move until all of a seat's are placed.
        PlaceFirst = "place-first",
        /// The mover has nothing in hand, and must move a piece.
        NothingToPlace = "nothing-to-place",
        /// The piece has nowhere to go.
        Hemmed = "hemmed",
        Occupied = "occupied",
        /// A piece slides only to the next point along a line.
        NotAlongLine = "not-along-line",
        /// A mill has been made: an opposing piece must be taken now.
        RemoveFirst = "remove-first",
        /// Only a mill takes a piece.
        NoMill = "no-mill",
        /// A piece in a mill is safe while others are not.
        InMill = "in-mill",
    }
}

impl Mills {
    /// Why a piece cannot be placed there, or `None` if it can.
    pub fn why_not_place(&self, state: &State, at: Point) -> Option<WhyNot> {
        if state.removing {
            Some(WhyNot::RemoveFirst)
        } else if state.in_hand(state.mover) == 0 {
            Some(WhyNot::NothingToPlace)
        } else {
            (!state.empty().contains(at)).then_some(WhyNot::Occupied)
        }
    }

    /// Why a piece cannot be removed, or `None` if it can.
    pub fn why_not_remove(&self, state: &State, at: Point) -> Option<WhyNot> {
        if !state.removing {
            Some(WhyNot::NoMill)
        } else if !state.pieces(state.mover.other()).contains(at) {
            Some(WhyNot::RemoveFirst)
        } else {
            (!self.removable(state).contains(at)).then_some(WhyNot::InMill)
        }
    }

    /// Why a piece cannot be picked up, or `None` if it has somewhere to go.
    pub fn why_not_lift(&self, state: &State, from: Point) -> Option<WhyNot> {
        if state.removing {
            Some(WhyNot::RemoveFirst)
        } else if !state.pieces(state.mover).contains(from) {
            Some(WhyNot::NotYours)
        } else if state.in_hand(state.mover) > 0 {
            Some(WhyNot::PlaceFirst)
        } else {
            self.reach(state, from).is_empty().then_some(WhyNot::Hemmed)
        }
    }

    /// Why a piece cannot move there, or `None` if it can.
    pub fn why_not(&self, state: &State, from: Point, to: Point) -> Option<WhyNot> {
        match self.why_not_lift(state, from) {
            None | Some(WhyNot::Hemmed) if !state.empty().contains(to) => Some(WhyNot::Occupied),
            None | Some(WhyNot::Hemmed) => {
                (!self.reach(state, from).contains(to)).then_some(WhyNot::NotAlongLine)
            }
            why => why,
        }
    }

    fn reach(&self, state: &State, from: Point) -> Points {
        if self.is_flying(state, state.mover) {
            state.empty()
        } else {
            self.beside(Points::only(from)) & state.empty()
        }
    }
}
