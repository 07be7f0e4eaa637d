use kurbo::Vec2;
use thinnai_core::Seat;
use thinnai_core::engines::lattice::Points;
use thinnai_core::engines::mills::{Event, Mills, State, WhyNot};
use thinnai_text::msg;

use super::{Adapter, Army, Move, Plan, Task, Try, even_places};
use crate::boards::points::art::GLAZED_TILE;

impl Adapter for Mills {
    fn plan(&self) -> Plan {
        Plan {
            lattice: self.lattice(),
            set: &GLAZED_TILE,
            places: even_places(self.lattice()),
            aspect: 1.0..=1.0,
            margin: Vec2::new(0.09, 0.09),
            girth: 0.415,
            has_camps: false,
            tray_room: [self.options.pieces.into(); 2],
            quota: None,
        }
    }

    fn army(&self, state: &State, seat: Seat) -> Army {
        let lost = usize::from(self.options.pieces) - state.count(seat);
        Army { on_board: state.pieces(seat), in_hand: state.in_hand(seat).into(), lost }
    }

    fn task(&self, state: &State) -> Task {
        if state.removing {
            Task::Take
        } else if state.in_hand(state.mover) > 0 {
            Task::Place
        } else if self.is_flying(state, state.mover) {
            Task::Fly
        } else {
            Task::Move
        }
    }

    fn retell(event: Event) -> Option<Move> {
        match event {
            Event::Placed { at, .. } => Some(Move::onto(at)),
            Event::Moved { from, to, .. } => Some(Move::between(from, to, None)),
            Event::Removed { at, .. } => Some(Move { takes: Some(at), ..Move::PASS }),
            Event::Mill { .. } => None,
        }
    }

    fn objection(&self, state: &State, tried: Try) -> Option<&'static str> {
        let why = match tried {
            Try::Lift(at) | Try::Put(at) if state.removing => self.why_not_remove(state, at),
            Try::Lift(at) => self.why_not_lift(state, at),
            Try::Put(at) => self.why_not_place(state, at),
            Try::Go { from, to } => self.why_not(state, from, to),
        };
        Some(match why? {
            WhyNot::NotYours | WhyNot::NoMill => msg::POINTS_WHY_NOT_YOURS,
            WhyNot::PlaceFirst => msg::POINTS_WHY_PLACE_FIRST,
            WhyNot::NothingToPlace => msg::POINTS_WHY_PICK_FIRST,
            WhyNot::Hemmed => msg::POINTS_WHY_HEMMED,
            WhyNot::Occupied => msg::POINTS_WHY_OCCUPIED,
            WhyNot::NotAlongLine => msg::POINTS_WHY_ONE_STEP,
            WhyNot::RemoveFirst => msg::POINTS_WHY_TAKE_FIRST,
            WhyNot::InMill => msg::POINTS_WHY_IN_MILL,
        })
    }

    fn in_mills(&self, state: &State, seat: Seat) -> Points {
        Mills::in_mills(self, state.pieces(seat))
    }
}
