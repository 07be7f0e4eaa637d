//! What is laid over a board to explain it: routes, arrows, rings and badges.

use kurbo::{Affine, BezPath, Circle, Point, Shape, Vec2};
use thinnai_core::Seat;

use super::together;
use crate::Drawing;
use crate::drawing::{Colour, WHITE, faded, mixed, path, polygon, polyline, radial};
use crate::icons::Icon;
use crate::theme::{self, GLOW, INK, IVORY, seat_colour};

pub const CUT: Icon = Icon(
    "M5 4L15 15.5M19 4L9 15.5M4 18A3 3 0 0 0 10 18A3 3 0 0 0 4 18M14 18A3 3 0 0 0 20 18A3 3 0 0 0 14 18",
);
pub const RINGS: Icon =
    Icon("M3 12A5.5 5.5 0 0 0 14 12A5.5 5.5 0 0 0 3 12M10 12A5.5 5.5 0 0 0 21 12A5.5 5.5 0 0 0 10 12");
pub const CROSSED: Icon = Icon("M5 5H19V19H5ZM5 5L19 19M19 5L5 19");
pub const ENTER: Icon = Icon("M3 12H15M10.5 7.5L15 12L10.5 16.5M14 4H20V20H14");
pub const STAR: Icon = Icon("M12 3L14.7 9L21 9.6L16.2 13.9L17.6 20.3L12 17L6.4 20.3L7.8 13.9L3 9.6L9.3 9Z");
pub const CALL: Icon =
    Icon("M5 5H19Q21 5 21 7V15Q21 17 19 17H11L6.5 21V17H5Q3 17 3 15V7Q3 5 5 5ZM12 8V11.3M12 14V14.1");
pub const LADDER: Icon = Icon("M8 3V21M16 3V21M8 7H16M8 12H16M8 17H16");
pub const SNAKE: Icon = Icon("M16 5C6 2 4 10 12 12C20 14 17 22 6 19M16 5H17");

pub const AGAIN: Icon = Icon("M4.6 13A7.5 7.5 0 1 0 6.5 7L4.5 9M4.5 4.5V9H9");

fn facing(at: Point, direction: Vec2, size: f64) -> Affine {
    Affine::translate(at.to_vec2()) * Affine::rotate(direction.angle()) * Affine::scale(size)
}

/// A seat's colour, light enough to show on a dark board.
pub fn tint(seat: Seat) -> Colour {
    mixed(seat_colour(seat), WHITE, 0.55)
}

/// A thread through a seat's squares, with arrowheads to show the way.
pub fn route(points: &[Point], pawn: f64, every: usize, colour: Colour) -> Drawing {
    let head = path("M-.5 -.8L.4 0L-.5 .8");
    let heads = points
        .windows(2)
        .step_by(every)
        .map(|pair| facing(pair[0].lerp(pair[1], 0.76), pair[1] - pair[0], (0.26 * pawn).max(3.0)) * &head);
    let width = (0.11 * pawn).max(1.5);
    let mut route = Drawing::still();
    route.stroke(polyline(points.iter().copied()), width, faded(colour, 0.62));
    route.stroke(together(heads), 1.15 * width, colour);
    route
}

/// Where a seat turns inward: bold once it has cut, and until then hollow and barred.
pub fn inward_arrow(seat: Seat, direction: Vec2, size: f64, open: bool) -> Drawing {
    let place = facing(Point::ZERO, direction, size);
    let arrow = place * path("M-1 -.3H.05V-.72L1 0L.05 .72V.3H-1Z");
    let mut mark = Drawing::new();
    if open {
        mark.stroke(&arrow, 0.42 * size, INK)
            .stroke(&arrow, 0.26 * size, IVORY)
            .fill(&arrow, seat_colour(seat));
    } else {
        mark.fill(&arrow, faded(seat_colour(seat), 0.75)).stroke(&arrow, 0.1 * size, tint(seat));
        mark.stroke(place * path("M1.2 -.7V.7"), 0.24 * size, tint(seat));
    }
    mark
}

/// Round a pawn that can move, or a square that it can reach. It shows on light cloth and dark wood alike.
pub fn ring(radius: f64, colour: Colour, filling: Colour) -> Drawing {
    let (circle, width) = (Circle::new(Point::ZERO, radius), (0.14 * radius).max(1.8));
    let mut ring = Drawing::new();
    ring.fill(circle, filling);
    ring.stroke(circle, width + 1.6, faded(INK, 0.75)).stroke(circle, width, colour);
    ring
}

pub fn bead(radius: f64, colour: Colour) -> Drawing {
    let mut bead = Drawing::new();
    bead.fill(Circle::new(Point::ZERO, radius + 0.9), faded(INK, 0.8));
    bead.fill(Circle::new(Point::ZERO, radius), colour);
    bead
}

/// The outline that a pawn leaves on the square it came from.
pub fn footprint(seat: Seat, radius: f64) -> Drawing {
    let outline = Affine::scale(radius) * theme::seat_shape(seat);
    let mut print = Drawing::new();
    print.fill(&outline, faded(seat_colour(seat), 0.35));
    print.stroke(&outline, 0.2 * radius + 1.2, faded(INK, 0.5)).stroke(&outline, 0.2 * radius, tint(seat));
    print
}

/// The flash where a pawn is cut.
pub fn burst(radius: f64) -> Drawing {
    let ray = |index: u32| {
        let reach = if index.is_multiple_of(2) { radius } else { 0.6 * radius };
        (Vec2::from_angle(std::f64::consts::TAU * f64::from(index) / 20.0) * reach).to_point()
    };
    let rays: BezPath = polygon((0..20).map(ray));
    let mut burst = Drawing::new();
    burst.fill(&rays, theme::VERMILION).stroke(&rays, 0.07 * radius, GLOW);
    burst
}

pub fn star(radius: f64) -> Drawing {
    let shape = Affine::scale(radius / 8.0) * Affine::translate((-12.0, -12.0)) * path(STAR.0);
    let mut star = Drawing::new();
    star.stroke(&shape, 0.25 * radius, INK).fill(&shape, GLOW);
    star
}

/// A brass coin, for an unspent number or a badge.
pub fn coin(radius: f64, icon: Option<Icon>) -> Drawing {
    let disc = Circle::new(Point::ZERO, radius);
    let mut coin = Drawing::new();
    coin.fill(disc + Vec2::new(0.0, 0.1 * radius), faded(INK, 0.7));
    coin.fill(disc, theme::brass(disc.bounding_box())).stroke(disc, 0.07 * radius, 0xFF6E_450D);
    match icon {
        Some(icon) => coin.place(&icon.drawing(1.5 * radius, INK), Affine::IDENTITY),
        None => coin.stroke(Circle::new(Point::ZERO, 0.82 * radius), 0.04 * radius, 0xFFA8_7420),
    };
    coin
}

/// A soft light under the pawn that moved last.
pub fn halo(radius: f64, colour: Colour) -> Drawing {
    let light = [(0.45, faded(colour, 0.9)), (1.0, faded(colour, 0.0))];
    let mut halo = Drawing::new();
    halo.fill(Circle::new(Point::ZERO, radius), radial(Point::ZERO, radius, &light));
    halo
}
