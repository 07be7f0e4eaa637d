//! Shares the window out between the board, the name plates and the buttons.

use kurbo::{Point, Rect, Size};
use thinnai_core::Seat;

use super::layout::{Layout, side};
use crate::canvas::Turn;
use crate::chrome::{Slot, TOUCH};
use crate::{Look, View};

/// Slots are in the window's coordinates, and arrays go by seat.
pub(super) struct Arrangement {
    /// From the board's coordinates to the window's.
    pub turn: Turn,
    pub board: Layout,
    /// The way that each seat's numerals face, in the board's coordinates.
    pub degrees: [f64; 2],
    pub plates: [Slot; 2],
    pub take_back: Slot,
    pub menu: Slot,
    pub far_menu: Option<Slot>,
    /// Where the hint and the helping button go while each seat is to move.
    pub helps: [[Slot; 2]; 2],
}

fn strip_height(area: Rect, look: &Look) -> f64 {
    (58.0 * look.unit() * f64::from(look.device.font_scale).clamp(1.0, 1.2)).min(area.size().min_side() / 5.0)
}

impl Arrangement {
    pub fn new(area: Rect, pits: u8, look: &Look, view: &View) -> Arrangement {
        let is_tall = area.height() > area.width();
        let half_turns = 2 * view.near_seat().0;
        match (is_tall, view.is_face_to_face()) {
            (true, false) => Arrangement::end_on(area, Turn::quarters(1 + half_turns), pits, look, view),
            (true, true) => Arrangement::between_strips(area, Turn::quarters(1), pits, look, view),
            (false, _) => Arrangement::between_strips(area, Turn::quarters(half_turns), pits, look, view),
        }
    }

    /// A strip along each row, for its player's plate and buttons.
    fn between_strips(area: Rect, turn: Turn, pits: u8, look: &Look, view: &View) -> Arrangement {
        let (room, near) = (turn.undo_rect(area), view.near_seat());
        let (touch, height) = (TOUCH * look.unit(), strip_height(room, look));
        let board = Layout::new(room.inset((0.0, -height)), pits);
        let reader = |seat: Seat| if view.is_face_to_face() { seat } else { near };
        let degrees = [0, 1].map(|seat| 180.0 * f64::from(reader(Seat(seat)).0));

        let width = (room.width() - 4.0).min(760.0 * look.unit());
        let from_middle = (board.room.height() / 2.0).min(board.cell * 1.9) + height / 2.0;
        let strip = |seat: Seat| {
            let centre = Point::new(room.center().x, board.centre.y + side(seat) * from_middle);
            Slot::new(turn.point(centre), (width, height), (degrees[seat.index()] + turn.degrees()) % 360.0)
        };
        let button = |seat: Seat, from: f64, to: f64| {
            let slot = strip(seat).part(from, to);
            Slot { size: Size::new(slot.size.width, touch), ..slot }
        };
        let (left, right) = (2.0 * touch, width - 3.5 * touch);
        let helps = |seat: Seat| [button(seat, right, right + touch), button(seat, right + touch, width)];
        Arrangement {
            turn,
            board,
            degrees,
            plates: [0, 1].map(|seat| strip(Seat(seat)).part(left, right)),
            menu: button(near, 0.0, touch),
            far_menu: view.is_face_to_face().then(|| button(near.other(), 0.0, touch)),
            take_back: button(near, touch, left),
            helps: [0, 1].map(|seat| helps(reader(Seat(seat)))),
        }
    }

    /// The board runs away from its reader, who has their own row on the left and their own store nearest.
    /// Their plate lies along the bottom, and a column beside the board has the far plate over the buttons.
    fn end_on(area: Rect, turn: Turn, pits: u8, look: &Look, view: &View) -> Arrangement {
        let (unit, height) = (look.unit(), 1.12 * strip_height(area, look));
        let least = (112.0 * unit).min(area.width() / 2.0);
        let above = Rect { y1: area.y1 - height, ..area };
        let largest = Layout::new(turn.undo_rect(Rect { x1: area.x1 - least, ..above }), pits);
        let depth = (largest.size().height + 12.0 * unit).min(area.width() - least);
        let width = (area.width() - depth).min(190.0 * unit);
        let x0 = area.center().x - (depth + width) / 2.0;
        // A short board stays near the hand.
        let y0 = (above.y1 - largest.size().width - 16.0 * unit).max(area.y0);
        let board = Layout::new(turn.undo_rect(Rect::new(x0, y0, x0 + depth, above.y1)), pits);

        let column = |y0: f64, y1: f64| Slot::upright(Rect::new(x0 + depth, y0, x0 + depth + width, y1));
        let touch = (TOUCH * unit).min((above.y1 - y0) / 6.0);
        let button = |up: f64| column(above.y1 - (up + 1.0) * touch, above.y1 - up * touch);
        let mut plates = [
            Slot::upright(Rect::new(x0, above.y1, x0 + depth + width, area.y1)),
            column(y0, (y0 + 2.3 * height).min(above.y1 - 4.0 * touch)),
        ];
        plates.rotate_left(view.near_seat().index());
        Arrangement {
            turn,
            board,
            degrees: [-turn.degrees(); 2],
            plates,
            // The helping button comes and goes, so it leaves its gap at the top.
            menu: button(0.0),
            far_menu: None,
            take_back: button(1.0),
            helps: [[button(2.0), button(3.0)]; 2],
        }
    }
}
