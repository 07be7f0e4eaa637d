//! Putting numerals, seeds, leaves and lights on the canvas.

use std::f64::consts::FRAC_PI_2;
use std::hash::Hash;

use kurbo::{Affine, Circle, Point, Rect, Size, Vec2};
use thinnai_table::boards::sowing::{art as board, patterns};
use thinnai_table::drawing::{Colour, faded};
use thinnai_table::theme::{GLOW, HINT, INK, IVORY, layer};
use thinnai_table::{Canvas, Drawing, Item, Lettering, Motion};

use super::friends;

/// A numeral of this height, whatever the font scale.
pub fn numeral<'c>(
    canvas: &'c mut Canvas,
    key: impl Hash,
    number: u8,
    (at, height): (Point, f64),
    colour: Colour,
    layer: i32,
) -> &'c mut Item {
    let room = (at, Size::new(1.3 * height, height));
    canvas.write(
        ("numeral", key),
        canvas.look.words.number(number),
        room,
        Lettering::bold(height, colour),
        layer,
    )
}

/// A numeral on a brass disc.
pub fn medal(canvas: &mut Canvas, key: impl Hash + Copy, number: u8, disc: Circle, layer: i32) {
    let brass = canvas.art(("medal", disc.radius.to_bits()), || board::medal(disc.radius));
    canvas.put(("medal", key), brass, disc.center, layer).moving(Motion::Snap).abrupt();
    numeral(canvas, key, number, (disc.center, 1.45 * disc.radius), INK, layer + 1);
}

/// One of the board's seeds, under the name it has there, so that it flies from wherever it was.
pub fn seed<'c>(canvas: &'c mut Canvas, name: u8, at: Point, length: f64) -> &'c mut Item {
    const MADE_AT: f64 = 32.0;
    let tint = usize::from(name) % 3;
    let cowrie = canvas.art(("loose-cowrie", tint), || board::cowrie(MADE_AT, tint));
    canvas
        .put(("seed", name), cowrie, at, layer::PIECES + 2)
        .scaled(length / MADE_AT)
        .moving(Motion::Glide(300))
}

/// A seed that a finger is carrying, clear of the fingertip so that it can be seen.
pub fn carried_seed(canvas: &mut Canvas, name: u8, finger: Point) {
    let length = 40.0 * canvas.look.unit();
    let cowrie = canvas.art("carried", || board::cowrie(length, 0));
    canvas
        .put(("seed", name), cowrie, finger - Vec2::new(0.0, 0.5 * length), layer::HAND)
        .moving(Motion::Follow);
}

/// Where one of so many seeds lies in a bowl.
pub fn seed_in(index: usize, count: usize, bowl: Circle) -> Circle {
    let lie = patterns::in_pit(index, count);
    Circle::new(bowl.center + lie.offset * bowl.radius, lie.length * bowl.radius / 2.0)
}

/// Seeds lying in a bowl so that they can be counted at a glance.
pub fn seeds_in(canvas: &mut Canvas, names: &[u8], bowl: Circle) {
    for (index, &name) in names.iter().enumerate() {
        let Circle { center, radius } = seed_in(index, names.len(), bowl);
        seed(canvas, name, center, 2.0 * radius).turned(patterns::in_pit(index, names.len()).degrees);
    }
}

pub fn bag(canvas: &mut Canvas, name: u8, Circle { center, radius }: Circle) {
    let cloth = canvas.art(("bag", radius.to_bits()), || super::bag_drawing(radius));
    let layer = layer::PIECES + 2 * i32::from(name);
    canvas.put(("bag", name), cloth, center, layer).moving(Motion::Glide(300));
    let place = (center + Vec2::new(0.0, 0.25 * radius), 1.2 * radius);
    numeral(canvas, ("bag", name), 10, place, IVORY, layer + 1).moving(Motion::Glide(300));
}

pub fn leaf_over(canvas: &mut Canvas, key: impl Hash, Circle { center, radius }: Circle) {
    let leaf = canvas.art(("leaf", radius.to_bits()), || board::leaf(1.2 * radius));
    canvas.put(("leaf", key), leaf, center, layer::PIECES + 4);
}

pub fn store_leaf(canvas: &mut Canvas, store: Rect) {
    canvas.paint(("store-leaf", store.width().to_bits()), store.center(), layer::PIECES + 4, || {
        let mut upright = Drawing::new();
        let leaf = super::banana_leaf(Size::new(1.04 * store.height(), 1.06 * store.width()));
        upright.place(&leaf, Affine::rotate(FRAC_PI_2));
        upright
    });
}

pub fn store_glow(canvas: &mut Canvas, store: Rect) {
    canvas.paint(("store-glow", store.width().to_bits()), store.center(), layer::MARKS + 3, || {
        let rim = Rect::from_center_size(Point::ZERO, store.size()).to_rounded_rect(store.width() / 2.0);
        let mut glow = Drawing::new();
        glow.stroke(rim, 0.16 * store.width(), faded(GLOW, 0.35)).stroke(rim, 0.05 * store.width(), GLOW);
        glow
    });
}

/// On something that has been counted in silence.
pub fn counted_mark(canvas: &mut Canvas, key: impl Hash, Circle { center, radius }: Circle) {
    let flower = canvas.art(("counted", radius.to_bits()), || super::marigold(0.8 * radius));
    canvas.put(("counted", key), flower, center, layer::PIECES + 5).entering(center, 0.1);
}

/// One for each tap that is waiting its turn, round the rim of what was tapped.
pub fn waiting_beads(canvas: &mut Canvas, key: &str, taps: usize, rim: Circle) {
    let radius = 8.0 * canvas.look.unit();
    let reach = rim.radius.max(2.0 * radius);
    for tap in 0..taps {
        let bead = canvas.art("waiting", || board::medal(radius));
        let at = rim.center + Vec2::from_angle(2.4 * radius / reach * tap as f64 - 2.2) * reach;
        canvas.put(("waiting", key, tap), bead, at, layer::HAND + 10).abrupt();
    }
}

/// A raised hand, for a tap that came while it was the parrot's turn.
pub fn not_now(canvas: &mut Canvas, at: Point) {
    let radius = 14.0 * canvas.look.unit();
    canvas
        .paint("not-now", at, layer::HAND + 10, || board::hand(radius))
        .entering(at, 0.4)
        .moving(Motion::Snap);
}

pub fn glow(canvas: &mut Canvas, key: impl Hash, round: Circle, spread: f64) {
    let light = canvas
        .art(("glow", round.radius.to_bits(), spread.to_bits()), || board::glow(round.radius, spread, GLOW));
    canvas.put(("glow", key), light, round.center, layer::MARKS + 3);
}

/// The pointing hand, on the rim of what it points at so as not to hide it.
pub fn point_at<'c>(canvas: &'c mut Canvas, focus: Circle, from: Point, down: bool) -> &'c mut Item {
    let unit = canvas.look.unit();
    let tip = focus.center + Vec2::new(0.5, 0.5) * focus.radius;
    let at = if down { tip } else { tip + Vec2::new(5.0, 7.0) * unit };
    let hand = canvas.paint("pointer", at, layer::HAND + 20, || friends::pointing_hand(78.0 * unit));
    hand.turned(-32.0).entering(from, 1.0).moving(Motion::Glide(if down { 110 } else { 380 }))
}

/// Round what the hand has tapped, or what it shows after a slip.
pub fn ring(canvas: &mut Canvas, key: &str, round: Circle) {
    let ring = canvas.art(("shown", round.radius.to_bits()), || board::glow(round.radius, 1.3, HINT));
    canvas.put(("shown", key), ring, round.center, layer::HAND - 1);
}
