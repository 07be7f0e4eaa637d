//! Where the board, its points and the two trays lie, and which point a finger means.

use kurbo::{Point as Dot, Rect, Size};
use thinnai_core::engines::lattice::{Point, Points};

use super::adapters::Plan;
use crate::chrome::{Slot, TOUCH};

/// How a plan is laid on the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lie {
    Upright,
    Reversed,
    /// Seat 0 on the left, to fill a wide picture.
    Sideways,
}

pub struct Ground {
    pub frame: Rect,
    pub lie: Lie,
    pub dots: Vec<Dot>,
    /// Between the two closest points.
    pub spacing: f64,
    /// Of a piece.
    pub radius: f64,
    /// By seat. A picture may have no room for them.
    pub trays: Option<[Slot; 2]>,
    /// Whether a tray keeps its ends free for numerals.
    pub counts: bool,
}

impl Ground {
    /// The largest board that fits, with no trays yet.
    pub fn within(plan: &Plan, room: Rect, lie: Lie) -> Ground {
        let sideways = lie == Lie::Sideways;
        let (across, down) =
            if sideways { (room.height(), room.width()) } else { (room.width(), room.height()) };
        let (across, down) = (across.max(8.0), down.max(8.0));
        let size = Size::new(across.min(down * plan.aspect.end()), down.min(across / plan.aspect.start()));
        let margin = Size::new(size.width * plan.margin.x, size.height * plan.margin.y);
        let field = size - margin * 2.0;
        let dot = |place: &Dot| {
            let (x, y) = ((place.x - 0.5) * field.width, (place.y - 0.5) * field.height);
            room.center()
                + match lie {
                    Lie::Upright => (x, y),
                    Lie::Reversed => (-x, -y),
                    Lie::Sideways => (-y, x),
                }
        };
        let dots: Vec<Dot> = plan.places.iter().map(dot).collect();
        let steps = plan.lattice.lines().iter().flat_map(|line| line.windows(2));
        let length = |step: &[Point]| dots[step[0].index()].distance_squared(dots[step[1].index()]);
        let spacing = steps.map(length).fold(f64::MAX, f64::min).sqrt();
        let frame = Rect::from_center_size(
            room.center(),
            if sideways { Size::new(size.height, size.width) } else { size },
        );
        let radius = (spacing * plan.girth).min(margin.min_side() * 0.85);
        Ground { frame, lie, dots, spacing, radius, trays: None, counts: false }
    }

    /// For a picture: the board, with trays beside it if they fit.
    pub fn bare(plan: &Plan, area: Rect) -> Ground {
        let room = area.inset(-area.size().min_side() * 0.025);
        let sideways = plan.has_camps && area.width() > area.height();
        // Camps fill their board from the start, so only the other games need their trays seen.
        let least = room.width() * 0.1;
        let kept = if area.width() > area.height() && !plan.has_camps { least } else { 0.0 };
        let lie = if sideways { Lie::Sideways } else { Lie::Upright };
        let mut ground = Ground::within(plan, room.inset((-kept, 0.0)), lie);
        let spare = (room.width() - ground.frame.width()) / 2.0;
        if spare > least * 0.99 {
            ground.trays = Some(ground.flanks(spare.min(ground.radius * 4.0), least * 0.15));
        }
        ground
    }

    /// Trays along the right edge, filled from the bottom, and along the left, filled from the top.
    pub fn flanks(&self, breadth: f64, gap: f64) -> [Slot; 2] {
        let size = Size::new(self.frame.height(), breadth - gap);
        let reach = (self.frame.width() + breadth + gap) / 2.0;
        [1.0, -1.0].map(|side| Slot {
            centre: self.frame.center() + (side * reach, 0.0),
            size,
            degrees: side * -90.0,
        })
    }

    pub fn at(&self, point: Point) -> Dot {
        self.dots[point.index()]
    }

    /// The square that stands for a point. Where a row is a little too tight for fingertips, its squares
    /// are pushed outwards from the middle, each still holding its own point.
    pub fn reach(&self, point: Point) -> Rect {
        let (at, middle) = (self.at(point), self.frame.center().x);
        let level = |other: &&Dot| (other.y - at.y).abs() < 0.5;
        let crowds_a_row = |other: &Dot| !level(&other) && (other.y - at.y).abs() < TOUCH;
        if !(0.9 * TOUCH..TOUCH).contains(&self.spacing) || self.dots.iter().any(crowds_a_row) {
            return Rect::from_center_size(at, (self.spacing, self.spacing));
        }
        let outwards = (at.x - middle).signum();
        let out = |dot: &Dot| (dot.x - middle) * outwards;
        let mut inner: Vec<f64> = self.dots.iter().filter(level).map(out).collect();
        inner.retain(|&other| (-0.5..out(&at) + 0.5).contains(&other));
        inner.sort_by(f64::total_cmp);
        let first = if inner[0] < 0.5 { 0.0 } else { inner[0].max(TOUCH / 2.0) };
        let pushed = inner[1..].iter().fold(first, |before, &own| own.max(before + TOUCH));
        Rect::from_center_size((middle + outwards * pushed, at.y), (TOUCH, TOUCH))
    }

    /// Tells apart the art of different layouts in one area.
    pub fn stamp(&self) -> ([u64; 4], Lie) {
        ([self.frame.x0, self.frame.y0, self.frame.x1, self.frame.y1].map(f64::to_bits), self.lie)
    }

    /// The point that a finger means: one of `wanted` if it is nearly the nearest, unless the finger is
    /// squarely on another. None if the finger has left the board, or is on a bare corner of it.
    pub fn aim(&self, finger: Dot, wanted: Points) -> Option<Point> {
        if !self.frame.inset(self.spacing * 0.4).contains(finger) {
            return None;
        }
        let measured =
            (0..self.dots.len() as u8).map(|index| (Point(index), self.at(Point(index)).distance(finger)));
        let closer = |one: &(Point, f64), other: &(Point, f64)| one.1.total_cmp(&other.1);
        let (nearest, distance) =
            measured.clone().min_by(closer).filter(|near| near.1 < self.spacing * 2.2)?;
        let slack = if distance < self.spacing * 0.3 { 0.0 } else { self.spacing * 0.5 };
        let snapped = measured.filter(|&(point, other)| wanted.contains(point) && other <= distance + slack);
        Some(snapped.min_by(closer).map_or(nearest, |(point, _)| point))
    }
}
