//! Each seat's tray: its own hand from one end, and what it has taken from the other.

use kurbo::{BezPath, Circle, Point as Dot, Rect, Shape, Size};
use thinnai_core::Seat;

use super::PointBoard;
use super::ground::Ground;
use super::layout::Layout;
use super::position::{Piece, Whereabouts};
use crate::chrome::{self, Slot};
use crate::drawing::{BLACK, faded};
use crate::theme::{IVORY, layer};
use crate::{Canvas, Drawing, Lettering, View};

/// Pieces in a row may overlap down to this share of their width.
const CLOSEST: f64 = 0.8;

/// A tray's cells, in columns from its reader's left.
pub struct Tray {
    /// No larger than its cells and numerals need.
    pub slot: Slot,
    cells: usize,
    rows: usize,
    pitch: Size,
    radius: f64,
    /// The room for a numeral at each end.
    ends: f64,
}

impl Tray {
    fn new(within: Slot, cells: usize, ground: &Ground) -> Tray {
        let lip = within.size.min_side() * 0.06;
        let ends = if ground.counts { (within.size.width * 0.1).min(within.size.height) } else { lip };
        let room = Size::new(within.size.width - 2.0 * ends, within.size.height - 2.0 * lip);
        let with_rows = |rows: usize| {
            let (gaps, tall) = (cells.div_ceil(rows) as f64 - 1.0, room.height / rows as f64);
            let radius = ((room.width / (gaps * CLOSEST + 1.0)).min(tall) / 2.0).min(ground.radius * 0.85);
            let wide = ((room.width - 2.0 * radius) / gaps.max(1.0)).min(radius * 2.3);
            let pitch = Size::new(wide, tall.min(radius * 2.3));
            let size = Size::new(gaps * wide + 2.0 * (radius + ends), rows as f64 * pitch.height + 2.0 * lip);
            Tray { slot: Slot { size, ..within }, cells, rows, pitch, radius, ends }
        };
        let roomier = |best: Tray, next: Tray| if next.radius > best.radius * 1.05 { next } else { best };
        (2..=3).map(with_rows).fold(with_rows(1), roomier)
    }

    /// From the tray's centre, as its reader sees it.
    fn offset(&self, cell: usize) -> Dot {
        let from_middle = |index: usize, count: usize| index as f64 - (count as f64 - 1.0) / 2.0;
        let column = from_middle(cell / self.rows, self.cells.div_ceil(self.rows));
        Dot::new(column * self.pitch.width, from_middle(cell % self.rows, self.rows) * self.pitch.height)
    }

    fn at(&self, cell: usize) -> Dot {
        let offset = self.offset(cell);
        self.slot.at(offset.x, offset.y)
    }
}

impl PointBoard {
    pub(super) fn trays(&self, ground: &Ground) -> Option<[Tray; 2]> {
        let (position, slots) = (&self.position, ground.trays?);
        Some([Seat(0), Seat(1)].map(|seat| {
            let held = position.in_hand(seat) + position.lost(seat.other());
            Tray::new(slots[seat.index()], held.max(position.plan.tray_room[seat.index()]), ground)
        }))
    }

    /// Where a piece that is off the board lies, and its radius there.
    pub(super) fn in_tray(&self, piece: Piece, trays: &[Tray; 2]) -> Option<(Dot, f64)> {
        let (own, other) = (&trays[piece.seat.index()], &trays[piece.seat.other().index()]);
        match piece.place {
            Whereabouts::On(_) => None,
            Whereabouts::Hand(cell) => Some((own.at(cell), own.radius)),
            Whereabouts::Lost(cell) => Some((other.at(other.cells - 1 - cell), other.radius * 0.9)),
        }
    }

    pub(super) fn draw_trays(&self, ground: &Ground, canvas: &mut Canvas) {
        let (plan, dark) = (&self.position.plan, canvas.look.dark);
        for (index, tray) in self.trays(ground).iter().flatten().enumerate() {
            let art = canvas.art(("tray", index, tray.cells, ground.stamp()), || {
                let mut art = Drawing::new();
                (plan.set.tray)(&mut art, Rect::from_center_size(Dot::ZERO, tray.slot.size), dark);
                // A hollow for each piece: the tigers' show how many goats are still to be taken.
                let hollows = (0..tray.cells).map(|cell| Circle::new(tray.offset(cell), tray.radius * 0.55));
                let hollows: BezPath = hollows.flat_map(|hollow| hollow.into_path(0.1)).collect();
                art.fill(&hollows, faded(BLACK, 0.25));
                art.stroke(&hollows, tray.radius * 0.06, faded(IVORY, 0.22));
                art
            });
            let item = canvas.put(("tray", index), art, tray.slot.centre, layer::BOARD + 1);
            item.turned(tray.slot.degrees).fixed();
        }
    }

    pub(super) fn draw_tray_counts(&self, view: &View, layout: &Layout, canvas: &mut Canvas) {
        for (seat, tray) in Seat::all(2).zip(self.trays(&layout.ground).into_iter().flatten()) {
            let (slot, room, words) = (tray.slot, tray.ends, canvas.look.words);
            let counts = [(-1.0, self.position.in_hand(seat)), (1.0, self.position.lost(seat.other()))];
            for (end, count) in counts.into_iter().filter(|&(_, count)| count > 0) {
                let (at, side) = (slot.at(end * (slot.size.width - room * 1.04) / 2.0, 0.0), room * 0.74);
                let place = Slot::new(at, (side, side), layout.degrees(seat));
                let lettering = Lettering::bold(16.0 * canvas.look.unit(), IVORY);
                chrome::numeral(
                    canvas,
                    view,
                    ("count", seat, end > 0.0),
                    &words.number(count),
                    place,
                    lettering,
                    layer::MARKS,
                );
            }
        }
    }
}
