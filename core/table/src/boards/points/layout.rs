//! Shares the window out between the board, the two seats and the tools.

use kurbo::{Point as Dot, Rect, Size};
use thinnai_core::Seat;

use super::adapters::Plan;
use super::ground::{Ground, Lie};
use crate::chrome::{Slot, TOUCH, Tool};
use crate::{Look, View};

const TOOLS: [Tool; 4] = [Tool::Menu, Tool::ShowAgain, Tool::TakeBack, Tool::Hint];

/// Arrays go by seat.
pub struct Layout {
    pub ground: Ground,
    pub plates: [Slot; 2],
    pub tools: [(Tool, Slot); 4],
    pub far_menu: Option<Slot>,
}

/// What every arrangement starts from. Its arrays, and those it makes, have the near seat first.
struct Room<'a> {
    plan: &'a Plan,
    area: Rect,
    unit: f64,
    lie: Lie,
    /// Which way the far seat's words face.
    far_degrees: f64,
    /// How much taller a plate should be for large text.
    growth: f64,
    /// Menu is the only tool.
    plain: bool,
}

impl Layout {
    pub fn new(plan: &Plan, area: Rect, look: &Look, view: &View) -> Layout {
        let swapped = view.near_seat() == Seat(1);
        let room = Room {
            plan,
            area,
            unit: look.unit(),
            lie: if swapped && plan.has_camps { Lie::Reversed } else { Lie::Upright },
            far_degrees: if view.is_face_to_face() { 180.0 } else { 0.0 },
            growth: f64::from(look.device.font_scale).clamp(1.0, 1.4),
            plain: view.guide.plain,
        };
        // The largest board wins, but one that cramps the plates has to be a good deal larger.
        let cramped = if room.plain { 1.01 } else { 0.86 };
        let arrangements = [
            (room.stacked(false, false), 1.0),
            (room.stacked(false, true), 0.97),
            (room.stacked(true, false), cramped),
            (room.stacked(true, true), cramped * 0.97),
            (room.beside(), 0.98),
        ];
        let merit = |(layout, weight): &(Layout, f64)| layout.ground.spacing * weight;
        let best = arrangements.into_iter().max_by(|one, other| merit(one).total_cmp(&merit(other)));
        let (mut layout, _) = best.expect("there are five arrangements");
        layout.ground.counts = true;
        if swapped {
            layout.plates.reverse();
            layout.ground.trays.iter_mut().for_each(|trays| trays.reverse());
        }
        layout
    }

    /// Which way a seat's words face.
    pub fn degrees(&self, seat: Seat) -> f64 {
        self.plates[seat.index()].degrees
    }
}

impl Room<'_> {
    /// Plates above and below the board. Tools have a row of their own unless they are `tucked` beside
    /// the plates; trays lie between plates and board unless they are `flanking` it.
    fn stacked(&self, tucked: bool, flanking: bool) -> Layout {
        let (area, unit, touch) = (self.area, self.unit, TOUCH * self.unit);
        let near_height = if tucked { 58.0 } else { 62.0 } * unit * self.growth;
        let far_height = if self.far_degrees == 0.0 { 50.0 * unit } else { near_height };
        let bottom = area.y1 - if tucked { 0.0 } else { touch };
        let middle = Rect::new(area.x0, area.y0 + far_height, area.x1, bottom - near_height);

        let tray = if flanking { 31.0 } else { 44.0 } * unit;
        // A phone has no width to spare, but a tablet shows some floor.
        let side = 1.0 + 30.0 * (unit - 1.0);
        let kept = if flanking { (-tray - side, -2.0 * unit) } else { (-side - 3.0, -tray) };
        let mut ground = Ground::within(self.plan, middle.inset(kept), self.lie);
        let width = area.width().min(ground.frame.width().max(460.0 * unit));
        let row = |y: f64, height: f64| Slot {
            centre: Dot::new(area.center().x, y),
            size: Size::new(width, height),
            degrees: 0.0,
        };
        ground.trays = Some(if flanking {
            ground.flanks(((area.width() - ground.frame.width()) / 2.0 - unit).min(48.0 * unit), 3.0 * unit)
        } else {
            let gap = (middle.height() - ground.frame.height()) / 2.0;
            let size = Size::new(width - 12.0 * unit, (gap - 7.0 * unit).clamp(1.0, 68.0 * unit));
            let near = Slot { size, ..row(middle.y1 - gap / 2.0 + unit, 0.0) };
            [near, Slot { size, degrees: self.far_degrees, ..row(middle.y0 + gap / 2.0 - unit, 0.0) }]
        });

        let mut near = row(bottom - near_height / 2.0, near_height);
        let mut far = row(area.y0 + far_height / 2.0, far_height);
        let mut tools = self.tool_row(row(area.y1 - touch / 2.0, touch));
        let mut far_menu = None;
        if tucked {
            let square = |slot: Slot| Slot { size: Size::new(touch, touch), ..slot };
            let ends = |row: Slot| [square(row.part(0.0, touch)), square(row.part(width - touch, width))];
            let ([menu, again], [take_back, hint]) = (ends(far), ends(near));
            tools = [menu, again, take_back, hint];
            far = far.part(touch, if self.plain { width } else { width - touch });
            near = if self.plain { near } else { near.part(touch, width - touch) };
            if self.is_face_to_face() {
                far_menu = Some(std::mem::replace(&mut tools[0], self.take_button_from(&mut near)));
            }
        }
        self.finish(ground, [near, far], tools, far_menu)
    }

    /// The board on the left, and everything else in a column on the right.
    fn beside(&self) -> Layout {
        let (area, unit, touch) = (self.area, self.unit, TOUCH * self.unit);
        let width = (area.width() * 0.36).clamp(4.0 * touch + 40.0 * unit, 320.0 * unit);
        let (room, gap) = (Rect { x1: area.x1 - width, ..area }, 6.0 + 16.0 * (unit - 1.0));
        let ground = Ground::within(self.plan, room.inset(-gap), self.lie);
        let spare = (room.width() - ground.frame.width()) / 2.0;
        let x = area.x1 - width / 2.0 - (spare * 0.6 - gap).max(gap - 6.0);

        let half = (area.height() - touch) / 2.0 - 2.0 * unit;
        let plate = (76.0 * unit * self.growth).min(half * 0.6).max(1.0);
        let tray = (half - plate - gap).clamp(1.0, 104.0 * unit);
        let row = |offset: f64, width: f64, height: f64| Slot {
            centre: Dot::new(x, area.center().y + offset),
            size: Size::new(width, height),
            degrees: 0.0,
        };
        let plate_at = area.height() / 2.0 - 2.0 * unit - plate / 2.0;
        let tray_at = plate_at - (plate + tray) / 2.0 - gap / 2.0;
        let [near_tray, far_tray] = [tray_at, -tray_at].map(|offset| row(offset, width - 2.0 * gap, tray));
        let trays = Some([near_tray, Slot { degrees: self.far_degrees, ..far_tray }]);
        let plates = [plate_at, -plate_at].map(|offset| row(offset, width, plate));
        self.finish(Ground { trays, ..ground }, plates, self.tool_row(row(0.0, width, touch)), None)
    }

    /// Wide enough for their names, or else narrow enough to show icons alone.
    fn tool_row(&self, row: Slot) -> [Slot; 4] {
        let share = row.size.width / 4.0;
        let each = if share >= 110.0 * self.unit { share } else { share.min(76.0 * self.unit) };
        let start = (row.size.width - 4.0 * each) / 2.0;
        [0.0, 1.0, 2.0, 3.0].map(|index| row.part(start + index * each, start + (index + 1.0) * each))
    }

    fn is_face_to_face(&self) -> bool {
        self.far_degrees != 0.0
    }

    /// From the reader's left of a plate.
    fn take_button_from(&self, plate: &mut Slot) -> Slot {
        let touch = TOUCH * self.unit;
        let button = Slot { size: Size::new(touch, touch), ..plate.part(0.0, touch) };
        *plate = plate.part(touch, plate.size.width);
        button
    }

    fn finish(
        &self,
        ground: Ground,
        [near, far]: [Slot; 2],
        tools: [Slot; 4],
        far_menu: Option<Slot>,
    ) -> Layout {
        let mut far = Slot { degrees: self.far_degrees, ..far };
        let far_menu = far_menu.or_else(|| self.is_face_to_face().then(|| self.take_button_from(&mut far)));
        let tools = std::array::from_fn(|index| (TOOLS[index], tools[index]));
        Layout { ground, plates: [near, far], tools, far_menu }
    }
}
