use super::{State, ThreeInARow};
use crate::engines::lattice::Point;

words! {
    /// Why a try is illegal.
    #[non_exhaustive]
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
        /// The game's first piece may not go on the centre.
        CentreFirst = "centre-first",
    }
}

impl ThreeInARow {
    /// Why a piece cannot be placed there, or `None` if it can.
    pub fn why_not_place(&self, state: &State, at: Point) -> Option<WhyNot> {
        if state.in_hand(state.mover) == 0 {
            Some(WhyNot::NothingToPlace)
        } else if !state.empty().contains(at) {
            Some(WhyNot::Occupied)
        } else {
            (!self.open_to_placing(state).contains(at)).then_some(WhyNot::CentreFirst)
        }
    }

    /// Why a piece cannot be picked up, or `None` if it has somewhere to go.
    pub fn why_not_lift(&self, state: &State, from: Point) -> Option<WhyNot> {
        if !state.pieces(state.mover).contains(from) {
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
}
