//! One line along the top, for how a game across phones stands.

use kurbo::{Circle, Point, Rect, Size};

use crate::chrome::{Slot, TOUCH, panel};
use crate::icons::Icon;
use crate::theme::layer;
use crate::{Canvas, Drawing, Lettering};

/// Pressing it comes back as [`Request::Pressed`](crate::Request::Pressed).
pub const TAG: &str = "link";

const MORE: Icon = Icon("M9.5 6L15.5 12L9.5 18");

const FINE: u32 = 0xFF7C_C98A;
const WARNING: u32 = 0xFFFF_8A65;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusLine {
    text: String,
    is_warning: bool,
}

impl StatusLine {
    pub fn new(text: String, is_warning: bool) -> StatusLine {
        StatusLine { text, is_warning }
    }

    /// Takes its room out of the canvas's area.
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let (area, unit) = (canvas.area, canvas.look.unit());
        let is_tall = area.height() > area.width();
        let (width, height) = (area.width().min(480.0 * unit), if is_tall { TOUCH } else { 36.0 } * unit);
        let rect =
            Rect::from_center_size((area.center().x, area.y0 + height / 2.0), Size::new(width, height));
        canvas.area.y0 = rect.y1.min(area.center().y);

        let slot = Slot::upright(rect);
        let ink = panel(canvas, TAG, slot, false, layer::CHROME);
        let lamp = canvas.art((TAG, self.is_warning), || {
            let mut lamp = Drawing::new();
            match self.is_warning {
                true => lamp.stroke(Circle::new(Point::ZERO, 5.0 * unit), 2.5 * unit, WARNING),
                false => lamp.fill(Circle::new(Point::ZERO, 5.0 * unit), FINE),
            };
            lamp
        });
        canvas.put((TAG, "lamp"), lamp, slot.part(0.0, 44.0 * unit).centre, layer::CHROME + 1).fixed();
        let more = canvas.art((TAG, "more"), || MORE.drawing(18.0 * unit, ink));
        canvas
            .put((TAG, "more"), more, slot.part(width - 40.0 * unit, width).centre, layer::CHROME + 1)
            .fixed();
        let mut room = slot.part(34.0 * unit, width - 32.0 * unit);
        room.size.height -= 8.0 * unit;
        canvas.label((TAG, "text"), &self.text, room, Lettering::plain(15.0 * unit, ink), layer::CHROME + 1);
        canvas.button(TAG, rect, self.text.clone(), true);
    }
}
