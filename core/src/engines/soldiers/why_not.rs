use super::{Phase, Soldiers, State};
use crate::engines::lattice::Point;

words! {
    /// Why a try is illegal.
    pub enum WhyNot {
        NotYours = "not-yours",
        /// The soldier has nowhere to go.
        Hemmed = "hemmed",
        Occupied = "occupied",
        /// No line leads there in one step or one jump.
        NotAlongLine = "not-along-line",
        /// A soldier jumps only over an opposing one.
        NothingToJump = "nothing-to-jump",
        Backward = "backward",
        /// With `forced=on`, a seat that can jump must.
        MustJump = "must-jump",
        /// Only the soldier that has jumped may go on, and only by jumping.
        InChain = "in-chain",
        /// A soldier must be put back, or declined, first.
        ReviveFirst = "revive-first",
        NothingToPlace = "nothing-to-place",
    }
}

impl Soldiers {
    /// Why a soldier cannot be put back there, or `None` if it can.
    pub fn why_not_place(&self, state: &State, at: Point) -> Option<WhyNot> {
        if state.phase != Phase::Revive {
            return Some(WhyNot::NothingToPlace);
        }
        (!state.empty().contains(at)).then_some(WhyNot::Occupied)
    }

    /// Why a soldier cannot be picked up, or `None` if it has somewhere to go.
    pub fn why_not_lift(&self, state: &State, from: Point) -> Option<WhyNot> {
        match state.phase {
            Phase::Revive => Some(WhyNot::ReviveFirst),
            _ if !state.pieces(state.mover).contains(from) => Some(WhyNot::NotYours),
            Phase::Chain { at, .. } => (from != at).then_some(WhyNot::InChain),
            Phase::Move if !self.has_room(state, from) => Some(WhyNot::Hemmed),
            Phase::Move => (self.must_jump(state) && !self.can_jump(state, from)).then_some(WhyNot::MustJump),
        }
    }

    /// Why a soldier cannot step or jump there, or `None` if it can.
    pub fn why_not(&self, state: &State, from: Point, to: Point) -> Option<WhyNot> {
        let seat = state.mover;
        if let Some(why) = self.why_not_lift(state, from).filter(|&why| why != WhyNot::Hemmed) {
            Some(why)
        } else if !state.empty().contains(to) {
            Some(WhyNot::Occupied)
        } else if let Some(over) = self.lattice.between(from, to) {
            if !state.pieces(seat.other()).contains(over) {
                return Some(WhyNot::NothingToJump);
            }
            self.jumps(state, seat, from).all(|leap| leap.to != to).then_some(WhyNot::Backward)
        } else if !self.lattice.neighbours(from).contains(to) {
            Some(WhyNot::NotAlongLine)
        } else if state.phase != Phase::Move {
            Some(WhyNot::InChain)
        } else if !self.steps(state, seat, from).contains(to) {
            Some(WhyNot::Backward)
        } else {
            self.must_jump(state).then_some(WhyNot::MustJump)
        }
    }

    fn must_jump(&self, state: &State) -> bool {
        self.options.forced && state.pieces(state.mover).iter().any(|from| self.can_jump(state, from))
    }
}
