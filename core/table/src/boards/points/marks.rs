//! What is marked on the board: the last turn, mills, what may be touched, a hint, and a refusal.
//! Each mark has a shape of its own, so none is told by colour alone.

use std::f64::consts::TAU;

use kurbo::{Arc, BezPath, Circle, Line, Point as Dot, Shape, Vec2};
use thinnai_core::Ending;
use thinnai_core::engines::lattice::{Point, Points};

use super::PointBoard;
use super::adapters::Move;
use super::ground::Ground;
use crate::drawing::{Colour, faded, path, polyline, radial};
use crate::theme::{GLOW, HINT, INK, IVORY, VERMILION, layer};
use crate::{Canvas, Drawing, Motion, View};

/// Above the pieces that stand on the board.
const OVER: i32 = layer::PIECES + 100;

/// A mark on one point.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mark {
    Left,
    Arrived,
    Fell,
    Movable,
    Lifted,
    /// A goal among many, when any empty point will do.
    Open,
    Goal,
    Aimed,
    Prey,
    Hinted,
    Refused,
}

/// A mark between two points.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stripe {
    Trail,
    Mill,
    Hint,
}

/// A bright line with a dark edge, which shows on any ground.
fn edged(art: &mut Drawing, shape: impl Shape, width: f64, colour: Colour) {
    art.stroke(&shape, width * 1.7, faded(INK, 0.6)).stroke(&shape, width, colour);
}

impl Mark {
    /// For a piece of radius 1.
    fn drawing(self) -> Drawing {
        let ring = |radius: f64| Circle::new(Dot::ZERO, radius).into_path(0.001);
        let halo = |colour, radius, strength| {
            radial(Dot::ZERO, radius, &[(0.6, faded(colour, strength)), (1.0, faded(colour, 0.0))])
        };
        let pale = |art: &mut Drawing, radius, alpha, width| {
            art.fill(ring(radius), faded(IVORY, alpha)).stroke(ring(radius), width, faded(IVORY, 0.9));
        };
        let cross = path("M-.3 -.3L.3 .3M.3 -.3L-.3 .3");
        let mut art = Drawing::new();
        match self {
            Mark::Left => pale(&mut art, 0.42, 0.3, 0.09),
            Mark::Arrived => pale(&mut art, 1.13, 0.28, 0.08),
            Mark::Fell => edged(&mut art, cross, 0.15, VERMILION),
            Mark::Movable => _ = art.fill(ring(1.4), halo(GLOW, 1.4, 0.85)),
            Mark::Lifted => edged(art.fill(ring(1.8), halo(GLOW, 1.8, 0.8)), ring(1.3), 0.11, GLOW),
            Mark::Goal => {
                _ = art.fill(ring(0.7), halo(GLOW, 0.7, 0.4)).fill(ring(0.36), INK).fill(ring(0.3), GLOW)
            }
            Mark::Open => _ = art.fill(ring(0.6), halo(GLOW, 0.6, 0.3)).fill(ring(0.17), GLOW),
            Mark::Aimed => edged(art.fill(ring(1.5), faded(GLOW, 0.3)), ring(1.5), 0.14, GLOW),
            Mark::Prey => {
                let start = |quarter: u32| (f64::from(quarter) + 0.18) * TAU / 4.0;
                let arc = |quarter| Arc::new(Dot::ZERO, (1.12, 1.12), start(quarter), TAU * 0.16, 0.0);
                let sights: BezPath = (0..4).flat_map(|quarter| arc(quarter).into_path(0.001)).collect();
                art.stroke(&sights, 0.27, IVORY).stroke(&sights, 0.16, VERMILION);
            }
            Mark::Hinted => edged(&mut art, ring(1.1), 0.17, HINT),
            Mark::Refused => {
                art.fill(ring(0.62), IVORY).fill(ring(0.54), VERMILION);
                art.stroke(path("M-.28 0H.28"), 0.17, IVORY);
            }
        }
        art
    }

    fn layer(self) -> i32 {
        match self {
            Mark::Prey | Mark::Hinted | Mark::Refused => OVER + self as i32,
            _ => layer::MARKS + 10 + self as i32,
        }
    }

    fn put(self, points: impl IntoIterator<Item = Point>, ground: &Ground, canvas: &mut Canvas) {
        for point in points.into_iter().collect::<Points>() {
            let art = canvas.art((self, ground.stamp()), || self.drawing().scaled(ground.radius));
            canvas.put(("mark", self, point), art, ground.at(point), self.layer()).moving(Motion::Snap);
        }
    }
}

impl Stripe {
    fn put(self, ends: (Point, Point), ground: &Ground, canvas: &mut Canvas) {
        let (way, radius) = (ground.at(ends.1) - ground.at(ends.0), ground.radius);
        let art = canvas.art(("stripe", self, ends, ground.stamp()), || {
            let (along, mut art) = (way.normalize() * radius, Drawing::new());
            let line =
                |start: f64, end: f64| Line::new((along * start).to_point(), (way - along * end).to_point());
            match self {
                Stripe::Trail => _ = art.stroke(line(0.62, 0.0), radius * 0.4, faded(IVORY, 0.42)),
                Stripe::Mill => {
                    art.stroke(line(0.0, 0.0), radius * 1.2, faded(GLOW, 0.25));
                    edged(&mut art, line(0.0, 0.0), radius * 0.36, GLOW);
                }
                Stripe::Hint => {
                    let (shaft, across) = (line(1.1, 0.2), Vec2::new(-along.y, along.x) * 0.42);
                    let neck = shaft.p1 - along * 0.5;
                    let mut arrow = polyline([neck + across, shaft.p1, neck - across]);
                    arrow.extend(shaft.path_elements(0.1));
                    edged(&mut art, arrow, radius * 0.2, HINT);
                }
            }
            art
        });
        let layer = if self == Stripe::Hint { OVER } else { layer::MARKS + self as i32 };
        canvas.put(("stripe", self, ends), art, ground.at(ends.0), layer).moving(Motion::Snap);
    }
}

impl PointBoard {
    /// What has happened: the last turn, the mills that stand, and a side that is left with no move.
    pub(super) fn mark_history(&self, ground: &Ground, canvas: &mut Canvas) {
        let (position, turn) = (&self.position, &self.position.last_turn);
        let empty = |point: &Point| position.piece_on(*point).is_none();
        for ends in turn.iter().filter_map(|done| done.from.zip(done.to)) {
            Stripe::Trail.put(ends, ground, canvas);
        }
        for ends in position.mills() {
            Stripe::Mill.put(ends, ground, canvas);
        }
        Mark::Left.put(turn.iter().filter_map(|done| done.from).filter(empty), ground, canvas);
        Mark::Arrived.put(turn.iter().filter_map(|done| done.to).filter(|to| !empty(to)), ground, canvas);
        Mark::Fell.put(turn.iter().filter_map(|done| done.takes).filter(empty), ground, canvas);
        if position.referee.next().outcome().is_some_and(|outcome| outcome.reason == Ending::Blocked) {
            let blocked =
                |&point: &Point| position.owner(point) == position.last_seat.map(|seat| seat.other());
            Mark::Prey.put(position.plan.lattice.points().iter().filter(blocked), ground, canvas);
        }
    }

    /// What the person to move can do.
    pub(super) fn mark_choices(&self, view: &View, ground: &Ground, canvas: &mut Canvas) {
        let open: Vec<Move> = self.open_moves(view).collect();
        let at_hand = || open.iter().filter(|open| open.from == self.lifted);
        match self.lifted {
            Some(lifted) if !open.is_empty() => Mark::Lifted.put([lifted], ground, canvas),
            _ => Mark::Movable.put(open.iter().filter_map(|open| open.from), ground, canvas),
        }
        let goal = if self.lifted.is_some() { Mark::Goal } else { Mark::Open };
        goal.put(at_hand().filter_map(|open| open.to), ground, canvas);
        Mark::Prey.put(at_hand().filter_map(|open| open.takes), ground, canvas);
        if view.is_refusal {
            Mark::Refused.put(self.tried.map(|(at, _)| at), ground, canvas);
        }

        let unconfirmed = self.move_of(view.unconfirmed).filter(|waiting| waiting.from == self.lifted);
        let aimed = self.hold.and_then(|hold| hold.aim).or(unconfirmed.and_then(Move::goal));
        Mark::Aimed.put(aimed, ground, canvas);
        if let (Some(to), Some(seat)) = (unconfirmed.and_then(|waiting| waiting.to), self.position.mover()) {
            let art = self.piece_art(seat, ground, canvas);
            canvas.put("ghost", art, ground.at(to), layer::PIECES).faded(0.6);
        }

        if let Some(hinted) = self.hinted(view) {
            Mark::Hinted.put(hinted.from.or(hinted.goal()), ground, canvas);
            if let Some(ends) = hinted.from.zip(hinted.to) {
                Stripe::Hint.put(ends, ground, canvas);
            }
        }
    }

    pub(super) fn hinted(&self, view: &View) -> Option<Move> {
        if view.catching_up { None } else { self.move_of(view.hint) }
    }
}
