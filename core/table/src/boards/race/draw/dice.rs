//! The cloth that the dice land on, with the throw's name and the numbers still to spend.

use kurbo::{Point, Rect};
use thinnai_text::{msg, say};

use crate::boards::race::art::{self, marks};
use crate::boards::race::board::RaceBoard;
use crate::boards::race::dice::{nickname, numerals};
use crate::boards::race::layout::Layout;
use crate::boards::race::tag::Tag;
use crate::chrome::{self, Slot, TOUCH};
use crate::theme::{GLOW, INK, IVORY, layer};
use crate::{Canvas, Lettering, Motion, View};

impl RaceBoard {
    pub(super) fn draw_dice(&self, view: &View, canvas: &mut Canvas, layout: &Layout) {
        let (unit, words) = (layout.unit, self.words(view, canvas.look));
        // A lesson has no tally button, which leaves the cloth more room.
        let right = if view.guide.plain { layout.tray.x1.max(layout.tools[4].x1) } else { layout.tray.x1 };
        let tray = Rect { x1: right, ..layout.tray };
        let cloth = tray.inset(-3.0 * unit).abs();
        canvas.paint(("cloth", view.guide.plain), Point::ZERO, layer::CHROME, || {
            art::dice_cloth(cloth, 1.2 * unit)
        });

        let inner = cloth.inset(-4.0 * unit).abs();
        let (chips, touch, throw) = (self.chips(), TOUCH * unit, self.fall.throw);
        let has_landed = self.thrower.is_some() && self.fall.flips.is_none();
        let name = match nickname(self.plan.kit.dice, throw, Some(self.plan.style), words) {
            _ if !has_landed => None,
            Some(nickname) => Some((nickname, 22.0, GLOW)),
            None => chips.is_empty().then(|| (numerals(throw, words), 28.0, IVORY)),
        };
        let row = touch * chips.len() as f64;
        let (dice, name_room, chips_at) = share(inner, (row, touch), name.is_some());
        let dice = if self.thrower.is_none() && chips.is_empty() { inner } else { dice };
        let hand = self.thrower.map_or(layout.buttons, |seat| layout.plates[seat.index()]).center();
        let height = if self.fall.flips.is_some() { layer::HAND } else { layer::CHROME };
        self.fall.draw(canvas, dice, (hand, self.show.tumble_ms), height + 1);
        if let Some((text, size, colour)) = name {
            let room = self.facing_slot(view, name_room);
            chrome::numeral(
                canvas,
                view,
                "throw-name",
                &text,
                room,
                Lettering::bold(size * unit, colour),
                layer::CHROME + 1,
            );
        }
        if has_landed {
            canvas.spot("dice", dice, self.throw_label(throw, canvas.look.words), None);
        }
        self.draw_chips(view, canvas, chips_at - (row / 2.0, 0.0), unit);
    }

    fn draw_chips(&self, view: &View, canvas: &mut Canvas, left: Point, unit: f64) {
        let (touch, words) = (TOUCH * unit, self.words(view, canvas.look));
        let facing = self.facing(view);
        let can_tap = self.chooser(view).is_some() && !self.position.moves.is_empty();
        for (index, &(number, count)) in self.chips().iter().enumerate() {
            let at = left + ((index as f64 + 0.5) * touch, 0.0);
            let art = canvas.art("chip", || marks::coin(18.0 * unit, None));
            canvas.put(("chip", index), art, at, layer::CHROME + 3).moving(Motion::Snap);
            let room = Slot::new(at, (26.0 * unit, 26.0 * unit), facing);
            let lettering = Lettering::bold(19.0 * unit, INK);
            chrome::numeral(
                canvas,
                view,
                ("chip-number", index),
                &words.number(number),
                room,
                lettering,
                layer::CHROME + 4,
            );
            if count > 1 {
                let corner = at + (13.0 * unit, 13.0 * unit);
                let art = canvas.art("chip-pile", || marks::bead(9.5 * unit, IVORY));
                canvas.put(("chip-pile", index), art, corner, layer::CHROME + 5).moving(Motion::Snap);
                let (text, lettering) =
                    (words.number(format_args!("×{count}")), Lettering::bold(11.0 * unit, INK));
                let room = Slot::new(corner, (18.0 * unit, 14.0 * unit), facing);
                canvas.label(("chip-count", index), text, room, lettering, layer::CHROME + 6);
            }
            if self.hand.chip == Some(index) {
                canvas.paint("chip-ring", at, layer::CHROME + 2, || marks::ring(21.5 * unit, IVORY, 0));
            }
            let label = say!(canvas.look.words, msg::RACE_CHIP, number = number, count = count);
            let rect = Rect::from_center_size(at, (touch, touch));
            canvas.button(&Tag::Chip(index).to_string(), rect, label, can_tap);
        }
    }
}

/// The rooms for the dice and the throw's name, and the middle of a row of chips of the given size.
fn share(cloth: Rect, (row, touch): (f64, f64), is_named: bool) -> (Rect, Rect, Point) {
    if cloth.width() > 2.0 * cloth.height() {
        let width = (2.1 * cloth.height()).min(0.42 * cloth.width());
        let spare = (cloth.width() - width - (4.0 * touch).max(row)).max(0.0);
        let used = cloth.inflate(-spare / 2.0, 0.0);
        let dice = Rect { x1: used.x0 + width, ..used };
        let name = Rect { x0: dice.x1, x1: used.x1 - row, ..used };
        let x = if is_named { used.x1 - row / 2.0 } else { (dice.x1 + used.x1) / 2.0 };
        (dice, name, Point::new(x, cloth.center().y))
    } else {
        let dice = Rect { y1: cloth.y0 + 0.65 * (cloth.height() - touch).max(0.0), ..cloth };
        let name = Rect { y0: dice.y1, y1: cloth.y1 - row.min(touch), ..cloth }.abs();
        let y = if is_named { cloth.y1 - touch / 2.0 } else { (dice.y1 + cloth.y1) / 2.0 };
        (dice, name, Point::new(cloth.center().x, y))
    }
}
