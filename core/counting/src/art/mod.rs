//! What counting adds to the sowing board's art.

pub mod emblems;
pub mod friends;
pub mod kolam;
mod marks;
pub mod pictures;

use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, Circle, Ellipse, Point, Rect, Shape, Size, Vec2};
use thinnai_table::Drawing;
use thinnai_table::boards::sowing::{art as board, patterns};
use thinnai_table::drawing::{Colour, WHITE, faded, linear, mixed, path, radial};
use thinnai_table::icons::Icon;
use thinnai_table::theme::{self, BRASS, GLOW, INK, IVORY, ROSEWOOD};

pub use marks::*;

pub const KUMKUM: Colour = 0xFFB8_2F22;
pub const LEAF: Colour = 0xFF2F_7D3B;

fn petals(count: u32, from: f64, to: f64, plumpness: f64, turn: f64) -> BezPath {
    let petal = Ellipse::new(((from + to) / 2.0, 0.0), ((to - from) / 2.0, plumpness), 0.0);
    let placed = |n: u32| Affine::rotate(TAU * (f64::from(n) + turn) / f64::from(count)) * petal;
    (0..count).flat_map(|n| placed(n).path_elements(0.002)).collect()
}

/// One pit, carved on its own. Its hollow has this radius.
pub fn bowl(radius: f64) -> Drawing {
    let rim = petals(20, 0.8, 1.2, 0.2, 0.0);
    let mut wood = Drawing::new();
    wood.shadow(Circle::new((0.02, 0.06), 1.14), 0.1, 0.45);
    wood.stroke(&rim, 0.03, 0xFF2E_1008)
        .fill(&rim, linear((-0.5, -1.0), (0.5, 1.0), &[(0.0, 0xFF9E_5530), (1.0, 0xFF62_2915)]));
    wood.stroke(Circle::new(Point::ZERO, 1.08), 0.018, faded(BRASS, 0.85));
    board::hollow(&mut wood, Rect::new(-1.0, -1.0, 1.0, 1.0));
    wood.scaled(radius)
}

/// A round plate of stitched leaves.
pub fn leaf_plate(radius: f64) -> Drawing {
    let rim = petals(12, 0.2, 1.16, 0.3, 0.0);
    let mut plate = Drawing::new();
    plate.shadow(Circle::new((0.02, 0.05), 1.08), 0.08, 0.35);
    plate
        .stroke(&rim, 0.03, 0xFF1D_4A22)
        .fill(&rim, radial(Point::ZERO, 1.16, &[(0.7, LEAF), (1.0, 0xFF79_B34A)]));
    plate.stroke(petals(12, 0.95, 1.12, 0.001, 0.0), 0.015, 0xAAD5_E8A8);
    plate.fill(
        Circle::new(Point::ZERO, 0.97),
        radial((0.1, 0.1), 1.0, &[(0.0, 0xFF2B_6E35), (1.0, 0xFF1B_4D24)]),
    );
    plate.scaled(radius)
}

pub fn marigold(radius: f64) -> Drawing {
    let mut flower = Drawing::new();
    for (count, reach, colour) in [(11, 1.0, 0xFFF0_7F13), (9, 0.72, 0xFFFF_A81F), (6, 0.42, 0xFFFF_D24A)] {
        let ring = petals(count, 0.0, reach, 0.27 * reach, reach);
        flower.stroke(&ring, 0.09, 0xFFB5_4A08).fill(&ring, colour);
    }
    flower.scaled(radius)
}

pub fn bud(radius: f64) -> Drawing {
    let mut bud = Drawing::new();
    bud.stroke(Circle::new(Point::ZERO, 1.0), 0.5, IVORY).fill(Circle::new(Point::ZERO, 1.0), LEAF);
    bud.scaled(radius)
}

/// The parrot's speech bubble, with its tail to the left.
pub fn bubble(size: Size) -> Drawing {
    let body = Rect::from_center_size(Point::ZERO, size).to_rounded_rect(size.height * 0.36);
    let tail = Affine::translate((-size.width / 2.0, 0.0))
        * Affine::scale(size.height)
        * path("M.1 -.2L-.2 -.06L.1 .14Z");
    let mut bubble = Drawing::new();
    bubble.shadow(body + Vec2::new(0.0, 1.5), 3.0, 0.25).stroke(body, 3.0, BRASS).stroke(&tail, 3.0, BRASS);
    bubble.fill(body, IVORY).fill(&tail, IVORY);
    bubble
}

/// A number as dots, lying as its seeds will.
pub fn dots(count: u8, radius: f64) -> Drawing {
    let mut dots = Drawing::new();
    for lie in (0..count.into()).map(|index| patterns::in_pit(index, count.into())) {
        dots.fill(Circle::new(lie.offset.to_point(), lie.length * 0.35), KUMKUM);
    }
    dots.scaled(radius)
}

pub fn card(size: Size, colour: Colour, lit: bool) -> Drawing {
    let (rect, edge) = (Rect::from_center_size(Point::ZERO, size), (size.min_side() * 0.03).clamp(2.4, 3.6));
    let shape = rect.to_rounded_rect(size.min_side() * 0.17);
    let mut card = Drawing::new();
    card.shadow(shape + Vec2::new(0.0, edge), 1.5 * edge, 0.3);
    if lit {
        card.stroke(shape, 3.4 * edge, KUMKUM).stroke(shape, 2.2 * edge, GLOW);
    } else {
        card.stroke(shape, edge, mixed(colour, INK, 0.45));
    }
    card.fill(
        shape,
        linear((0.0, rect.y0), (0.0, rect.y1), &[(0.0, colour), (1.0, mixed(colour, WHITE, 0.65))]),
    );
    card
}

/// A round green button.
pub fn disc(icon: Icon, radius: f64) -> Drawing {
    button(icon, radius, [0xFF4C_A655, 0xFF1F_6330])
}

/// A lesser button than the green one.
pub fn wooden_disc(icon: Icon, radius: f64) -> Drawing {
    button(icon, radius, [0xFF8A_4526, ROSEWOOD])
}

fn button(icon: Icon, radius: f64, [light, dark]: [Colour; 2]) -> Drawing {
    let round = Circle::new(Point::ZERO, radius);
    let mut disc = Drawing::new();
    disc.shadow(round + Vec2::new(0.0, 0.08 * radius), 0.16 * radius, 0.35);
    disc.stroke(round, 0.16 * radius, theme::brass(round.bounding_box()));
    disc.fill(round, radial((-0.3 * radius, -0.4 * radius), 1.5 * radius, &[(0.0, light), (1.0, dark)]));
    disc.place(&icon.drawing(1.35 * radius, IVORY), Affine::IDENTITY);
    disc
}

/// A cut of banana leaf, as a meal is served on.
pub fn banana_leaf(size: Size) -> Drawing {
    let rect = Rect::from_center_size(Point::ZERO, size);
    let blade =
        rect.to_rounded_rect((0.4 * size.height, 0.06 * size.height, 0.06 * size.height, 0.4 * size.height));
    let green = [(0.0, 0xFF2A_7032), (0.5, 0xFF3F_8F3C), (1.0, 0xFF25_652D)];
    let mut leaf = Drawing::new();
    leaf.shadow(blade + Vec2::new(0.0, 2.0), 5.0, 0.3)
        .fill(blade, linear((0.0, rect.y0), (0.0, rect.y1), &green));
    let mut veins = BezPath::new();
    for (vein, side) in (5..36).flat_map(|vein| [(vein, -0.48), (vein, 0.48)]) {
        let x = rect.x0 + size.width * (f64::from(vein) + 3.0) / 39.0;
        veins.move_to((x, 0.0));
        veins.line_to((x - 0.03 * size.width, side * size.height));
    }
    leaf.stroke(veins, 0.004 * size.height, 0x33D5_E8A8).stroke(blade, 0.008 * size.height, 0xFF1D_4A22);
    leaf.stroke(
        kurbo::Line::new((rect.x0 + 3.0, 0.0), (rect.x1 - 3.0, 0.0)),
        0.016 * size.height,
        0x99B5_D680,
    );
    leaf
}

/// A cloth bag, tied at the neck, that holds ten seeds.
pub fn bag_drawing(radius: f64) -> Drawing {
    let cloth =
        path("M-.3 -.55L-.5 -.95Q0 -.8 .5 -.95L.3 -.55C1.2 -.1 1.15 .95 0 .95C-1.15 .95 -1.2 -.1 -.3 -.55Z");
    let mut bag = Drawing::new();
    bag.stroke(&cloth, 0.14, INK)
        .fill(&cloth, radial((-0.2, 0.0), 1.2, &[(0.0, 0xFFD8_452F), (1.0, 0xFF9C_2418)]));
    bag.stroke(path("M-.36 -.55H.36"), 0.16, GLOW).scaled(radius)
}
