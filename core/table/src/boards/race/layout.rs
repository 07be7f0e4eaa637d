//! The board fills the short side, the seats take the corners, and the rest goes between them.

use kurbo::{Point, Rect, Size};
use thinnai_core::engines::race::Side;

use super::course::Plan;
use super::grid::Grid;
use crate::Look;
use crate::chrome::TOUCH;

pub struct Layout {
    pub unit: f64,
    pub grid: Grid,
    /// By seat.
    pub plates: Vec<Rect>,
    /// Menu, show again, take back, hint and tally.
    pub tools: [Rect; 5],
    pub far_menu: Option<Rect>,
    /// The dice, the throw's name and the unspent numbers.
    pub tray: Rect,
    pub prompt: Rect,
    /// The throw button, or what a tap on the board cannot say.
    pub buttons: Rect,
}

/// Whether a side's corner is on the left, and whether it is at the top.
pub fn corner(side: Side) -> (bool, bool) {
    (matches!(side, Side::South | Side::West), matches!(side, Side::North | Side::West))
}

fn in_corner(area: Rect, side: Side, size: Size) -> Rect {
    let (left, top) = corner(side);
    let x = if left { area.x0 } else { area.x1 - size.width };
    Rect::from_origin_size((x, if top { area.y0 } else { area.y1 - size.height }), size)
}

impl Layout {
    pub fn new(plan: &Plan, area: Rect, look: &Look, is_face_to_face: bool) -> Layout {
        // In a split screen everything shrinks, so that nothing overlaps.
        let unit = look.unit().min(area.size().min_side() / 280.0).min(area.size().max_side() / 440.0);
        let growth = f64::from(look.device.font_scale).clamp(1.0, 1.5);
        let rows = Layout::in_rows(plan, area, unit.max(0.01), growth, is_face_to_face);
        let columns = Layout::in_columns(plan, area, unit.max(0.01), growth, is_face_to_face);
        if columns.grid.outer.area() > rows.grid.outer.area() { columns } else { rows }
    }

    fn in_rows(plan: &Plan, area: Rect, unit: f64, growth: f64, is_face_to_face: bool) -> Layout {
        let touch = TOUCH * unit;
        // Face to face, the near side's menu stands beside the prompt.
        let least_prompt = if is_face_to_face { TOUCH } else { 32.0 * growth };
        let least = (2.0 * 50.0 + 48.0 + least_prompt + 52.0) * unit;
        let board = Grid::size_in(plan, Size::new(area.width(), area.height() - least));
        let spare = (area.height() - least - board.height).max(0.0);
        // Pagade's ten falls want two rows of buttons. For real dice the board gives way to them.
        let is_crowded = plan.kit.dice.falls().len() as f64 * touch > area.width();
        let second_row = if is_crowded && (plan.real_dice || spare >= 44.0 * unit) { 44.0 } else { 0.0 };
        let spare = (spare - second_row * unit).max(0.0);
        let grown = |least: f64, share: f64, most: f64| (least * unit + share * spare).min(most * unit);
        let (plate, tray) = (grown(50.0, 0.04, 62.0), grown(48.0, 0.32, 104.0));
        let (prompt, buttons) =
            (grown(least_prompt, 0.12, TOUCH * growth), grown(52.0 + second_row, 0.48, 128.0));

        let band = |y: f64, height: f64| Rect::new(area.x0, y, area.x1, y + height);
        let buttons = band(area.y1 - plate - buttons, buttons);
        let prompt = band(buttons.y0 - prompt, prompt);
        // Those who sit on one side have the numbers to tap under the board, within reach.
        let (tray, room) = match is_face_to_face {
            true => (band(area.y0 + plate, tray), Rect { y0: area.y0 + plate + tray, y1: prompt.y0, ..area }),
            false => {
                (band(prompt.y0 - tray, tray), Rect { y0: area.y0 + plate, y1: prompt.y0 - tray, ..area })
            }
        };
        let grid = Grid::new(plan, room);

        let sharing = |top: bool| plan.sides.iter().filter(move |&&side| corner(side).1 == top);
        let width = |top| ((area.width() - 2.0 * touch) / sharing(top).count() as f64).min(264.0 * unit);
        let plate_of = |&side: &Side| in_corner(area, side, Size::new(width(corner(side).1), plate));
        let tool = |top: bool, index: f64| {
            let middle = match sharing(top).collect::<Vec<_>>()[..] {
                [&alone] if corner(alone).0 => area.x1 - touch,
                [_] => area.x0 + touch,
                _ => area.center().x,
            };
            let y = if top { area.y0 + plate / 2.0 } else { area.y1 - plate / 2.0 };
            Rect::from_center_size((middle + (index - 0.5) * touch, y), (touch, touch))
        };
        let by_tray = Rect::from_center_size((area.x1 - touch / 2.0, tray.center().y), (touch, touch));
        // The menu is wanted more often than the tally, so it takes the place that a thumb can reach.
        let by_prompt = Rect::from_center_size((by_tray.center().x, prompt.center().y), (touch, touch));
        let (menu, tally) = if is_face_to_face { (by_prompt, by_tray) } else { (by_tray, tool(true, 0.0)) };
        Layout {
            unit,
            grid,
            plates: plan.sides.iter().map(plate_of).collect(),
            tools: [menu, tool(true, 1.0), tool(false, 0.0), tool(false, 1.0), tally],
            far_menu: is_face_to_face.then(|| tool(true, 0.0)),
            tray: Rect { x1: by_tray.x0, ..tray },
            prompt: if is_face_to_face { Rect { x1: by_prompt.x0, ..prompt } } else { prompt },
            buttons,
        }
    }

    fn in_columns(plan: &Plan, area: Rect, unit: f64, growth: f64, is_face_to_face: bool) -> Layout {
        let (touch, plate) = (TOUCH * unit, 52.0 * unit);
        let grid = Grid::new(plan, area.inflate(-(3.0 * touch).min(area.width() / 2.0), 0.0));
        let width = (grid.outer.x0 - area.x0).min(240.0 * unit);
        let height = (area.height() - 2.0 * plate).clamp(1.0, 340.0 * unit);
        let column = |x: f64| Rect::from_center_size(Point::new(x, area.center().y), (width, height));
        let (left, right) = (column(area.x0 + width / 2.0), column(area.x1 - width / 2.0));
        let tool = |across: f64, up: f64| {
            Rect::from_center_size((left.center().x + across * touch, left.y1 - up * touch), (touch, touch))
        };
        let across = ((width / touch + 0.01) as usize).max(1);
        let falls =
            if plan.real_dice { plan.kit.dice.falls().len().div_ceil(across) as f64 * touch } else { 0.0 };
        let most = (height - falls).clamp(height * 0.15, height * 0.36);
        let prompt = Rect { y1: right.y0 + (64.0 * growth * unit).min(most), ..right };
        let is_corner_taken = plan.sides.iter().any(|&side| corner(side) == (true, true));
        let far_corner = if is_corner_taken { left.origin() } else { area.origin() };
        let far_menu = is_face_to_face.then(|| Rect::from_origin_size(far_corner, (touch, touch)));
        let top = far_menu.map_or(left.y0, |menu| menu.y1.max(left.y0));
        Layout {
            unit,
            grid,
            plates: plan.sides.iter().map(|&side| in_corner(area, side, Size::new(width, plate))).collect(),
            tools: [tool(-1.0, 0.5), tool(-0.5, 1.5), tool(0.0, 0.5), tool(1.0, 0.5), tool(0.5, 1.5)],
            far_menu,
            tray: Rect { y0: top, y1: (left.y1 - 2.0 * touch).clamp(top, top + 190.0 * unit), ..left },
            prompt,
            buttons: Rect { y0: prompt.y1, ..right },
        }
    }
}

/// Cuts a room into `count` equal tiles, as near to square as they can be, with a short last row centred.
pub fn tiles(room: Rect, count: usize) -> Vec<Rect> {
    let size = |columns: usize| {
        Size::new(room.width() / columns as f64, room.height() / count.div_ceil(columns) as f64)
    };
    let merit = |columns: usize| size(columns).min_side() + 0.01 * size(columns).max_side();
    let Some(columns) = (1..=count).rev().max_by(|&one, &other| merit(one).total_cmp(&merit(other))) else {
        return Vec::new();
    };
    let tile = |index: usize| {
        let (row, Size { width, height }) = (index / columns, size(columns));
        let missing = ((row + 1) * columns).saturating_sub(count);
        let x = ((index % columns) as f64 + missing as f64 / 2.0) * width;
        Rect::from_origin_size(room.origin() + (x, row as f64 * height), (width, height))
    };
    (0..count).map(tile).collect()
}
