//! Four arms of 3×8 squares round a centre, on a 19×19 grid.

use crate::engines::race::{Side, Square, Step};

pub const SIZE: u8 = 19;

/// Where pawns come out from after a cut.
pub const CENTRE: Step = Step(0);
/// Where each seat's pawns start.
pub const START: [Step; 4] = [Step(4), Step(4), Step(12), Step(12)];
/// The tip of a seat's own arm, where its pawns join the shared ring.
pub const TIP: Step = Step(8);
/// Chausar: two pawns here gain juda.
pub const JUDA: Step = Step(17);
/// From this step on a pawn is homeward, and lies down.
pub const HOMEWARD: Step = Step(76);
pub const FINISH: Step = Step(84);
/// Pagade's safe squares, which are the same steps for every seat.
pub const GHATTAS: [Step; 8] =
    [Step(12), Step(21), Step(29), Step(38), Step(46), Step(55), Step(63), Step(72)];

const RING: u8 = 68;
const ARM: u8 = RING / 4;

/// The same square on the way out: homeward steps retrace the seat's own lane.
#[inline]
pub(super) fn outward(step: Step) -> Step {
    if step >= HOMEWARD { Step(FINISH.0 - step.0) } else { step }
}

/// A step's place on the shared ring, counted from South's tip; `None` in a seat's own lane.
#[inline]
pub fn ring_place(side: Side, step: Step) -> Option<u8> {
    outward(step).0.checked_sub(TIP.0).map(|along| (along + ARM * side as u8) % RING)
}

pub(super) fn square(side: Side, step: Step) -> Square {
    let Some(place) = ring_place(side, step) else {
        let along = outward(step).0;
        return Square::new(if along == 0 { 9 } else { 10 + along }, 9).turned_to(side, SIZE);
    };
    let on_south_arm = match place % ARM {
        0 => Square::new(18, 9),
        up @ 1..=8 => Square::new(19 - up, 10),
        out => Square::new(10, 2 + out),
    };
    on_south_arm.turned_to(Side::ALL[usize::from(place / ARM)], SIZE)
}
