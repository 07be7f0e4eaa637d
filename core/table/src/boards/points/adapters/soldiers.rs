use kurbo::Vec2;
use thinnai_core::Seat;
use thinnai_core::engines::soldiers::{Event, Phase, SOLDIERS, Soldiers, State, WhyNot};
use thinnai_text::msg;

use super::{Adapter, Army, Move, Plan, Task, Try, even_places};
use crate::boards::points::art::SILK;

impl Adapter for Soldiers {
    fn plan(&self) -> Plan {
        Plan {
            lattice: self.lattice,
            set: &SILK,
            places: even_places(self.lattice),
            aspect: 0.55..=0.7,
            margin: Vec2::new(0.145, 0.07),
            girth: 0.42,
            has_camps: true,
            tray_room: [SOLDIERS; 2],
            quota: None,
        }
    }

    fn army(&self, state: &State, seat: Seat) -> Army {
        Army { on_board: state.pieces(seat), in_hand: 0, lost: SOLDIERS - state.pieces(seat).len() }
    }

    fn task(&self, state: &State) -> Task {
        match state.phase {
            Phase::Move => Task::Move,
            Phase::Chain { .. } => Task::JumpAgain,
            Phase::Revive => Task::Revive,
        }
    }

    fn retell(event: Event) -> Option<Move> {
        match event {
            Event::Stepped { from, to, .. } => Some(Move::between(from, to, None)),
            Event::Jumped { from, over, to, .. } => Some(Move::between(from, to, Some(over))),
            Event::Revived { at, .. } => Some(Move::onto(at)),
            Event::Passed { .. } => Some(Move::PASS),
            Event::MayJumpAgain { .. } | Event::MayRevive { .. } => None,
        }
    }

    fn objection(&self, state: &State, tried: Try) -> Option<&'static str> {
        let why = match tried {
            Try::Lift(at) => self.why_not_lift(state, at),
            Try::Put(at) => self.why_not_place(state, at),
            Try::Go { from, to } => self.why_not(state, from, to),
        };
        Some(match why? {
            WhyNot::NotYours => msg::POINTS_WHY_NOT_YOURS,
            WhyNot::Hemmed => msg::POINTS_WHY_HEMMED,
            WhyNot::Occupied => msg::POINTS_WHY_OCCUPIED,
            WhyNot::NotAlongLine => msg::POINTS_WHY_SOLDIER_LINE,
            WhyNot::NothingToJump => msg::POINTS_WHY_NO_SOLDIER,
            WhyNot::Backward => msg::POINTS_WHY_BACKWARD,
            WhyNot::MustJump => msg::POINTS_WHY_MUST_JUMP,
            WhyNot::InChain => msg::POINTS_WHY_IN_CHAIN,
            WhyNot::ReviveFirst => msg::POINTS_WHY_REVIVE_FIRST,
            WhyNot::NothingToPlace => msg::POINTS_WHY_PICK_FIRST,
        })
    }
}
