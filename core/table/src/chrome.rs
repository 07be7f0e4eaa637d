//! The buttons, name plates and notices that stand round every board.

use std::hash::Hash;

use kurbo::{Affine, Circle, Line, Point, Rect, Size, Vec2};
use thinnai_core::{Command, Seat};
use thinnai_text::{msg, say};

use crate::drawing::{Colour, faded};
use crate::icons::{self, Icon};
use crate::theme::{self, BRASS, INK, IVORY, layer};
use crate::{Canvas, Drawing, Grip, Guide, Lettering, Motion, View};

pub const MENU: &str = "menu";
pub(crate) const FAR_MENU: &str = "far-menu";
pub const TAKE_BACK: &str = "take-back";
pub const REDO: &str = "redo";
pub const HINT: &str = "hint";
pub const SHOW_AGAIN: &str = "show-again";
pub(crate) const SKIP: &str = "skip";
pub const RESUME: &str = "resume";

/// The side of the smallest target, before [`Look::unit`](crate::Look::unit).
pub const TOUCH: f64 = 48.0;

const PANEL: Colour = 0xFF3B_1E12;

/// A place on the table, and the way that what stands there is read.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub centre: Point,
    /// As its reader sees it.
    pub size: Size,
    /// Clockwise; 180 faces the far side.
    pub degrees: f64,
}

impl Slot {
    pub(crate) fn new(centre: Point, size: impl Into<Size>, degrees: f64) -> Slot {
        Slot { centre, size: size.into(), degrees }
    }

    pub fn upright(rect: Rect) -> Slot {
        Slot { centre: rect.center(), size: rect.size(), degrees: 0.0 }
    }

    /// The room it takes on the canvas.
    pub fn rect(self) -> Rect {
        self.place().transform_rect_bbox(Rect::from_center_size(Point::ZERO, self.size))
    }

    /// A point given from the centre, as the reader sees it.
    pub fn at(self, x: f64, y: f64) -> Point {
        self.place() * Point::new(x, y)
    }

    /// The part from `from` to `to`, measured from the reader's left.
    pub fn part(self, from: f64, to: f64) -> Slot {
        let centre = self.at((from + to - self.size.width) / 2.0, 0.0);
        Slot { centre, size: Size::new((to - from).max(1.0), self.size.height), ..self }
    }

    fn place(self) -> Affine {
        Affine::translate(self.centre.to_vec2()) * Affine::rotate(self.degrees.to_radians())
    }
}

/// A rounded panel of dark wood, or of brass when it is `lit`. Returns the colour to write on it.
pub fn panel(canvas: &mut Canvas, key: &str, slot: Slot, lit: bool, layer: i32) -> Colour {
    let unit = canvas.look.unit();
    let art = canvas.art(("panel", slot.size.width as u32, slot.size.height as u32, lit), || {
        panel_drawing(slot.size, unit, lit)
    });
    canvas.put((key, "panel"), art, slot.centre, layer).turned(slot.degrees).fixed();
    if lit { INK } else { IVORY }
}

pub(crate) fn panel_drawing(size: Size, unit: f64, lit: bool) -> Drawing {
    let rect = Rect::from_center_size(Point::ZERO, size).inset(-3.0 * unit).abs();
    let shape = rect.to_rounded_rect(21.0 * unit);
    let mut panel = Drawing::new();
    panel.shadow(shape + Vec2::new(0.0, 1.0), 2.5, 0.25);
    if lit {
        panel.fill(shape, theme::brass(rect)).stroke(shape, 1.2, 0xFF8A_5A14);
    } else {
        panel.fill(shape, PANEL).stroke(shape, 1.0, faded(BRASS, 0.55));
    }
    panel
}

/// A panel with one large line on it.
pub(crate) fn sign(canvas: &mut Canvas, key: &str, rect: Rect, lit: bool, text: &str, size: f64) {
    let ink = panel(canvas, key, Slot::upright(rect), lit, layer::CHROME);
    let lettering = Lettering::bold(size * canvas.look.unit(), ink);
    canvas.write(key, text, (rect.center(), rect.size() * 0.8), lettering, layer::CHROME + 1);
}

/// Whether a number is another one upside down, as 6, 16 and 18 are.
pub(crate) fn turns_into_another(number: &str) -> bool {
    let turn = |digit: char| "01689".find(digit).map(|place| char::from(b"01986"[place]));
    let turned: Option<String> = number.chars().rev().map(turn).collect();
    turned.is_some_and(|turned| turned != number && !turned.starts_with('0'))
}

/// Writes a number. Where it could be misread from the other side, it has a line under it.
pub(crate) fn numeral(
    canvas: &mut Canvas,
    view: &View,
    key: impl Hash,
    text: &str,
    slot: Slot,
    lettering: Lettering,
    layer: i32,
) {
    canvas.label(&key, text, slot, lettering, layer);
    if view.is_face_to_face() && turns_into_another(text) {
        let height = canvas.size_of(lettering, slot.size);
        let rule = canvas.art(("rule", height.to_bits(), lettering.colour), || {
            Drawing::new()
                .stroke(Line::new((-0.27, 0.54), (0.27, 0.54)), 0.09, lettering.colour)
                .scaled(height)
        });
        canvas.put((&key, "rule"), rule, slot.centre, layer).turned(slot.degrees).fixed();
    }
}

/// Says that what is moving is not new, and skips it. It hides whatever is in its slot.
pub(crate) fn replay_button(canvas: &mut Canvas, slot: Slot) {
    Button::new(SKIP, say!(canvas.look.words, msg::TABLE_REPLAY), Some(icons::SKIP)).draw(canvas, slot);
}

#[derive(Clone, Debug)]
pub struct Button<'a> {
    pub tag: &'a str,
    /// Written too, unless the button has an icon and no room for more.
    pub label: String,
    pub icon: Option<Icon>,
    pub lit: bool,
    pub enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(tag: &'a str, label: String, icon: Option<Icon>) -> Self {
        Button { tag, label, icon, lit: false, enabled: true }
    }

    pub fn draw(self, canvas: &mut Canvas, slot: Slot) {
        let unit = canvas.look.unit();
        let ink = panel(canvas, self.tag, slot, self.lit && self.enabled, layer::CHROME + 10);
        let alpha = if self.enabled { 1.0 } else { 0.35 };
        let written = self.icon.is_none() || slot.size.width > 1.8 * TOUCH * unit;
        let mut words = slot.part(12.0 * unit, slot.size.width - 12.0 * unit);
        if let Some(icon) = self.icon {
            // Redo takes another button's place, so its picture alone would not be noticed.
            let is_captioned = !written && self.tag == REDO;
            let middle = slot.at(0.0, if is_captioned { -7.0 * unit } else { 0.0 });
            let at = if written { slot.part(12.0 * unit, 34.0 * unit).centre } else { middle };
            if is_captioned {
                let under = Slot::new(
                    slot.at(0.0, 9.0 * unit),
                    (slot.size.width - 12.0 * unit, 15.0 * unit),
                    slot.degrees,
                );
                canvas.label(
                    (self.tag, "label"),
                    &self.label,
                    under,
                    Lettering::bold(11.0 * unit, ink),
                    layer::CHROME + 11,
                );
            }
            let art = canvas.art((icon, ink), || icon.drawing(22.0 * unit, ink));
            let item = canvas.put((self.tag, "icon"), art, at, layer::CHROME + 11);
            item.turned(slot.degrees).faded(alpha).fixed();
            words = slot.part(35.0 * unit, slot.size.width - 11.0 * unit);
        }
        if written {
            let room = (words.centre, words.size - Size::new(0.0, 10.0 * unit));
            let lettering = Lettering::bold(14.0 * unit, ink);
            let item = canvas.write((self.tag, "label"), &self.label, room, lettering, layer::CHROME + 11);
            item.turned(slot.degrees).faded(alpha);
        }
        canvas.button(self.tag, slot.rect(), self.label, self.enabled);
    }
}

/// The table's own buttons, which it answers itself. Each board finds a place for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Menu,
    TakeBack,
    Hint,
    ShowAgain,
}

impl Tool {
    pub fn draw(self, canvas: &mut Canvas, view: &View, slot: Slot) {
        if view.guide.plain && self != Tool::Menu {
            return;
        }
        let last_mover = view.game.last_mover_here();
        let (tag, message, icon, enabled) = match self {
            Tool::Menu => (MENU, msg::TABLE_MENU, icons::MENU, true),
            Tool::TakeBack => {
                (TAKE_BACK, msg::TABLE_UNDO, icons::TAKE_BACK, view.can(last_mover, &Command::AskTakeBack))
            }
            Tool::Hint => {
                let is_ready =
                    view.session.progress().is_none() && view.session.set_up().rules.info().has_choices();
                (
                    HINT,
                    msg::TABLE_HINT,
                    icons::HINT,
                    is_ready && view.can(view.acting_person(), &Command::TakeHint),
                )
            }
            // After a take-back, the move to see again is the one that was undone.
            Tool::ShowAgain if view.can(last_mover, &Command::Redo) => {
                (REDO, msg::TABLE_REDO, icons::REDO, true)
            }
            Tool::ShowAgain => (SHOW_AGAIN, msg::TABLE_SHOW_AGAIN, icons::AGAIN, view.session.cursor() > 0),
        };
        Button { enabled, ..Button::new(tag, say!(canvas.look.words, message), Some(icon)) }
            .draw(canvas, slot);
    }
}

/// Face to face, each side has a menu of its own, so that the sheet can face whoever opened it.
pub(crate) fn far_menu(canvas: &mut Canvas, slot: Slot) {
    Button::new(FAR_MENU, say!(canvas.look.words, msg::TABLE_MENU), Some(icons::MENU)).draw(canvas, slot);
}

/// The first words of a name that would have to be written too small to read.
pub(crate) fn short_name(name: &str) -> String {
    const MOST_LETTERS: usize = 18;
    let mut kept = name;
    while let Some((start, _)) = kept.rsplit_once(' ').filter(|_| kept.chars().count() > MOST_LETTERS) {
        kept = start;
    }
    if kept == name { name.to_owned() } else { format!("{kept}…") }
}

/// A seat's picture and name over one line of news. It is lit while that seat is to move.
pub fn name_plate(canvas: &mut Canvas, view: &View, seat: Seat, slot: Slot, line: &str, lit: bool) {
    plate_with_score(canvas, view, seat, slot, (None, line), lit);
}

/// A name plate that keeps a score in view: beside the name, or under it if the plate is tall.
pub(crate) fn plate_with_score(
    canvas: &mut Canvas,
    view: &View,
    seat: Seat,
    slot: Slot,
    (score, line): (Option<String>, &str),
    lit: bool,
) {
    let (unit, tag) = (canvas.look.unit(), format!("seat:{}", seat.0));
    let ink = panel(canvas, &tag, slot, lit, layer::CHROME);
    let name = short_name(&view.title(seat, view.words(seat, canvas.look)));

    let token = canvas.art((&tag, &view.player(seat).person, view.portrait(seat).is_some()), || {
        let Some(portrait) = view.portrait(seat) else { return theme::seat_token(seat, 10.0 * unit) };
        let mut framed = Drawing::new();
        framed.fill(Circle::new(Point::ZERO, 17.0 * unit), IVORY).place(portrait, Affine::scale(16.0 * unit));
        framed.place(&theme::seat_token(seat, 5.0 * unit), Affine::translate((12.0 * unit, 12.0 * unit)));
        framed
    });
    // A tall plate has its line under the token too, where there is more room.
    let is_tall = slot.size.height > 0.5 * slot.size.width && slot.size.height > 90.0 * unit;
    let top = Slot::new(
        slot.at(0.0, 26.0 * unit - slot.size.height / 2.0),
        (slot.size.width, 44.0 * unit),
        slot.degrees,
    );
    let heading = if is_tall { top } else { slot };
    let at = heading.part(0.0, 50.0 * unit).centre;
    canvas.put((&tag, "token"), token, at, layer::CHROME + 1).turned(slot.degrees).moving(Motion::Snap);

    let text = heading.part(44.0 * unit, slot.size.width - 12.0 * unit);
    let band = |of: Slot, y: f64, height: f64| Slot::new(of.at(0.0, y), (of.size.width, height), of.degrees);
    let height = text.size.height - 9.0 * unit;
    let under = slot.part(11.0 * unit, slot.size.width - 11.0 * unit);
    let (name, score) = match score {
        Some(score) if !is_tall => (format!("{name} · {score}"), String::new()),
        score => (name, score.unwrap_or_default()),
    };
    let score_height = if score.is_empty() { 0.0 } else { 22.0 * unit };
    let score_room = band(under, 56.0 * unit - slot.size.height / 2.0, score_height);
    let (name_room, line_room) = if is_tall {
        let rest = slot.size.height - 54.0 * unit - score_height;
        (band(text, 0.0, height), band(under, 18.0 * unit + score_height / 2.0, rest))
    } else {
        let upper = if line.is_empty() { height } else { (height * 0.42).min(24.0 * unit) };
        (band(text, (upper - height) / 2.0, upper), band(text, upper / 2.0, height - upper))
    };
    let rows = [
        ("name", name.as_str(), name_room, Lettering::bold(16.0 * unit, ink)),
        ("score", score.as_str(), score_room, Lettering::bold(14.0 * unit, ink)),
        ("line", line, line_room, Lettering::plain(14.0 * unit, ink)),
    ];
    for (key, words, room, lettering) in rows.into_iter().filter(|row| !row.1.is_empty()) {
        canvas.label((&tag, key), words, room, lettering, layer::CHROME + 1);
    }
    let said: Vec<&str> = rows.iter().map(|row| row.1).filter(|words| !words.is_empty()).collect();
    canvas.spot(tag, slot.rect(), said.join(". "), None);
}

/// Draws a guide's text and buttons along the top, and takes that room out of the canvas's area.
pub(crate) fn banner(canvas: &mut Canvas, guide: &Guide) {
    let Some(text) = &guide.banner else { return };
    let (area, unit) = (canvas.area, canvas.look.unit());
    let wide = area.width() > area.height();
    let growth = f64::from(canvas.look.device.font_scale).clamp(1.0, 1.25);
    let height = if wide { 60.0 } else { 116.0 } * unit * growth;
    let whole = Rect::new(area.x0 + 2.0, area.y0 + 2.0, area.x1 - 2.0, area.y0 + height);
    canvas.area.y0 = whole.y1.min(area.center().y);
    let ink = panel(canvas, "banner", Slot::upright(whole), false, layer::CHROME);

    let mut room = whole.inset((-14.0 * unit, -7.0 * unit));
    let count = guide.buttons.len() as f64;
    let size =
        Size::new((118.0 * unit).min(whole.width() / if wide { 2.0 } else { 1.05 } / count), TOUCH * unit);
    let y = if wide { whole.center().y } else { whole.y1 - size.height / 2.0 - 4.0 * unit };
    let left = whole.x1 - 5.0 * unit - count * size.width;
    match (guide.buttons.is_empty(), wide) {
        (true, _) => {}
        (false, true) => room.x1 = left - 4.0,
        (false, false) => room.y1 = y - size.height / 2.0,
    }
    canvas.label("banner", text, Slot::upright(room), Lettering::plain(16.0 * unit, ink), layer::CHROME + 1);
    canvas.spot("banner", room, text.clone(), None);
    for (index, (tag, label)) in guide.buttons.iter().enumerate() {
        let slot = Slot::new(Point::new(left + (index as f64 + 0.5) * size.width, y), size, 0.0);
        Button { lit: true, ..Button::new(tag, label.clone(), None) }.draw(canvas, slot);
    }
}

pub(crate) fn pause_veil(canvas: &mut Canvas, view: &View) {
    let (window, unit) = (canvas.window, canvas.look.unit());
    let (centre, text) = (canvas.area.center(), say!(canvas.look.words, msg::TABLE_PAUSED));
    canvas.paint("veil", Point::ZERO, layer::VEIL, || {
        let disc = Circle::new(centre, 34.0 * unit);
        let mut veil = Drawing::new();
        veil.fill(window, faded(0xFF14_0904, 0.72))
            .fill(disc, theme::brass(kurbo::Shape::bounding_box(&disc)));
        veil.place(&icons::PLAY.drawing(40.0 * unit, INK), Affine::translate(centre.to_vec2()));
        veil
    });
    let readers = if view.is_face_to_face() { 2 } else { 1 };
    for (degrees, side) in [(0.0, 1.0), (180.0, -1.0)].into_iter().take(readers) {
        let room = (centre + Vec2::new(0.0, side * 76.0 * unit), Size::new(300.0 * unit, 60.0 * unit));
        let lettering = Lettering::bold(20.0 * unit, IVORY);
        canvas.write(("paused", side > 0.0), &text, room, lettering, layer::VEIL + 1).turned(degrees);
    }
    canvas.cover();
    canvas.target(RESUME, window, Grip::Button);
    canvas.spot(RESUME, canvas.area, text, Some(say!(canvas.look.words, msg::TABLE_PRESS)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbers_that_are_others_upside_down_need_a_line() {
        let needing: Vec<u32> = (0..70).filter(|number| turns_into_another(&number.to_string())).collect();
        assert_eq!(needing, [6, 9, 16, 18, 19, 61, 66, 68]);
    }

    #[test]
    fn a_long_name_is_cut_between_words() {
        assert_eq!(short_name("Sri Venkata Subramaniam Iyer"), "Sri Venkata…");
        for whole in ["Meena Paati", "Thiruvananthapuramkaran"] {
            assert_eq!(short_name(whole), whole);
        }
    }
}
