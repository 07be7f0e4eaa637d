use kurbo::Vec2;
use thinnai_core::Seat;
use thinnai_core::engines::lattice::Points;
use thinnai_core::engines::mills::Mills;
use thinnai_core::engines::three_in_a_row::{Event, PIECES, State, ThreeInARow, WhyNot};
use thinnai_text::msg;

use super::{Adapter, Army, Move, Plan, Task, Try, even_places};
use crate::boards::points::art::SCHOOL_SLATE;

impl Adapter for ThreeInARow {
    fn plan(&self) -> Plan {
        Plan {
            lattice: self.lattice(),
            set: &SCHOOL_SLATE,
            places: even_places(self.lattice()),
            aspect: 1.0..=1.0,
            margin: Vec2::new(0.2, 0.2),
            girth: 0.3,
            has_camps: false,
            tray_room: [PIECES.into(); 2],
            quota: None,
        }
    }

    fn army(&self, state: &State, seat: Seat) -> Army {
        Army { on_board: state.pieces(seat), in_hand: state.in_hand(seat).into(), lost: 0 }
    }

    fn task(&self, state: &State) -> Task {
        if state.in_hand(state.mover) > 0 {
            Task::Place
        } else if self.is_flying(state, state.mover) {
            Task::Fly
        } else {
            Task::Move
        }
    }

    fn retell(event: Event) -> Option<Move> {
        Mills::retell(event)
    }

    fn objection(&self, state: &State, tried: Try) -> Option<&'static str> {
        let why = match tried {
            Try::Lift(at) => self.why_not_lift(state, at),
            Try::Put(at) => self.why_not_place(state, at),
            Try::Go { from, to } => self.why_not(state, from, to),
        };
        Some(match why? {
            WhyNot::NotYours => msg::POINTS_WHY_NOT_YOURS,
            WhyNot::PlaceFirst => msg::POINTS_WHY_PLACE_FIRST,
            WhyNot::NothingToPlace => msg::POINTS_WHY_PICK_FIRST,
            WhyNot::Hemmed => msg::POINTS_WHY_HEMMED,
            WhyNot::Occupied => msg::POINTS_WHY_OCCUPIED,
            WhyNot::NotAlongLine => msg::POINTS_WHY_ONE_STEP,
            WhyNot::CentreFirst => msg::POINTS_WHY_CENTRE_FIRST,
            _ => msg::TABLE_NOT_THAT_ONE,
        })
    }

    fn in_mills(&self, state: &State, seat: Seat) -> Points {
        self.lines_of(state.pieces(seat))
    }
}
