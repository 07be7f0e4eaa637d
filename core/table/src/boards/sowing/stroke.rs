//! Reading a dragging finger as pits entered, and those as steps of a move.

use kurbo::Point;
use thinnai_core::engines::sowing::Direction;

use super::layout::Layout;
use super::walk::Walk;

/// The finger that owns the gesture. Pits are by index.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub at: Point,
    pub pit: usize,
    /// It came down on seeds that were already lifted.
    pub on_lifted_pit: bool,
    pub dragging: bool,
}

/// The pits that a straight piece of a drag enters, each with the one before it. A fast swipe arrives as
/// few points, so the way between them is walked.
pub fn entered(layout: &Layout, mut pit: usize, from: Point, to: Point) -> Vec<(usize, usize)> {
    let samples = (from.distance(to) / layout.cell * 8.0).ceil().clamp(1.0, 200.0);
    let mut entries = Vec::new();
    for sample in 1..=samples as u32 {
        let over = layout.under_finger(from.lerp(to, f64::from(sample) / samples), pit);
        if over != pit {
            entries.push((std::mem::replace(&mut pit, over), over));
        }
    }
    entries
}

/// How many steps it takes to go from one pit into another: one for the next pit, two for the one after,
/// and none for going backwards.
pub fn steps_taken(
    walk: &Walk,
    (from, into): (usize, usize),
    layout: &Layout,
    direction: Direction,
) -> usize {
    let count = 2 * usize::from(layout.per_side);
    let forward = if direction == Direction::Anticlockwise { 1 } else { count - 1 };
    if (into + forward) % count == from {
        return 0;
    }
    let mut pits: Vec<(usize, usize)> = Vec::new();
    for (taken, (pit, _)) in walk.touches().take(8).enumerate() {
        // Lifting the pit that was just sown goes with the step after it.
        if pit != walk.anchor || taken > 0 {
            pits.push((pit.index(), taken + 1));
        }
    }
    pits.dedup_by_key(|&mut (pit, _)| pit);

    // Crossing one pit short of the end misses two. Going on along the other row shows that it was meant.
    let far_row = |pit: usize| (pit < count / 2) != (walk.anchor.index() < count / 2);
    let cut_corner = pits.get(2).is_some_and(|&(pit, _)| pit == from && far_row(pit) && far_row(into));
    let reach = if cut_corner { 4 } else { 2 };
    pits.iter().take(reach).find(|&&(pit, _)| pit == into).map_or(0, |&(_, steps)| steps)
}
