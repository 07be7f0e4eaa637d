use kurbo::{Point as Dot, Vec2};
use thinnai_core::Seat;
use thinnai_core::engines::hunt::{Board, Event, GOATS, Hunt, State, TIGERS, WhyNot};
use thinnai_text::msg;

use super::{Adapter, Army, Move, Plan, Task, Try, even_places};
use crate::boards::points::art::TEMPLE_FLOOR;

/// Slides the rows of a triangular board down its fan, to where their points are further apart, and
/// closes the fan to `spread` of its width, which leaves room for the points beside it.
fn roomier(place: Dot, squeeze: f64, spread: f64) -> Dot {
    if place.y == 0.0 {
        return place;
    }
    let y = 1.0 - (1.0 - place.y) * squeeze;
    let on_fan = place.x > 0.0 && place.x < 1.0;
    Dot::new(if on_fan { 0.5 + (place.x - 0.5) / place.y * y * spread } else { place.x }, y)
}

impl Adapter for Hunt {
    fn plan(&self) -> Plan {
        let (aspect, margin, girth, squeeze, spread) = match self.board {
            Board::Ten => (0.9..=1.1, Vec2::new(0.125, 0.13), 0.48, 0.8, 1.0),
            Board::Nineteen => (0.85..=1.1, Vec2::new(0.09, 0.095), 0.48, 0.94, 1.0),
            Board::TwentyThree => (0.85..=1.15, Vec2::new(0.075, 0.078), 0.47, 0.77, 0.94),
            Board::TwentyFive => (1.0..=1.0, Vec2::new(0.115, 0.115), 0.39, 1.0, 1.0),
        };
        let places =
            even_places(self.lattice).into_iter().map(|place| roomier(place, squeeze, spread)).collect();
        let (goats, quota) = (self.options.goats.into(), self.options.captures.into());
        Plan {
            lattice: self.lattice,
            set: &TEMPLE_FLOOR,
            places,
            aspect,
            margin,
            girth,
            has_camps: false,
            tray_room: [goats, quota],
            quota: Some(quota),
        }
    }

    fn army(&self, state: &State, seat: Seat) -> Army {
        let (in_hand, lost) = if seat == GOATS { (state.in_hand, state.taken) } else { (0, 0) };
        Army { on_board: state.pieces(seat), in_hand: in_hand.into(), lost: lost.into() }
    }

    fn task(&self, state: &State) -> Task {
        if state.is_placing() { Task::Place } else { Task::Move }
    }

    fn retell(event: Event) -> Option<Move> {
        Some(match event {
            Event::Placed { at } => Move::onto(at),
            Event::Stepped { from, to, .. } => Move::between(from, to, None),
            Event::Jumped { from, over, to } => Move::between(from, to, Some(over)),
        })
    }

    fn objection(&self, state: &State, tried: Try) -> Option<&'static str> {
        let why = match tried {
            Try::Lift(at) => self.why_not_lift(state, at),
            Try::Put(at) => self.why_not_place(state, at),
            Try::Go { from, to } => self.why_not(state, from, to),
        };
        Some(match why? {
            WhyNot::NotYours => msg::POINTS_WHY_NOT_YOURS,
            WhyNot::PlaceFirst => msg::POINTS_WHY_PLACE_GOATS_FIRST,
            WhyNot::NothingToPlace => msg::POINTS_WHY_PICK_FIRST,
            WhyNot::Hemmed => msg::POINTS_WHY_HEMMED,
            WhyNot::Occupied => msg::POINTS_WHY_OCCUPIED,
            WhyNot::NotAlongLine if state.mover == TIGERS => msg::POINTS_WHY_TIGER_LINE,
            WhyNot::NotAlongLine => msg::POINTS_WHY_ONE_STEP,
            WhyNot::GoatsDoNotJump => msg::POINTS_WHY_GOATS_DO_NOT_JUMP,
            WhyNot::NoGoatToJump => msg::POINTS_WHY_NO_GOAT,
            WhyNot::Shuffling => msg::POINTS_WHY_SHUFFLING,
        })
    }
}
