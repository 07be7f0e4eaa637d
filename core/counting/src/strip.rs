//! The strip along the top: the way out, the parrot and its words, and the number being counted.

use kurbo::{Point, Rect, Size, Vec2};
use thinnai_table::chrome::{self, Button, Slot, TOUCH};
use thinnai_table::theme::{INK, layer};
use thinnai_table::{Canvas, Grip, Lettering, Look, Motion, icons};
use thinnai_text::{Words, msg, number_word, say};

use crate::art::{self, friends, friends::Mood};
use crate::line::Line;

pub const HOME: &str = "home";
pub const PARROT: &str = "parrot";

/// More cannot be taken in at a glance.
const MOST_DOTS: u8 = 20;

const HEIGHT: f64 = 68.0;

/// The room at the strip's end, for the count or for the menu's buttons.
const END: f64 = 124.0;

pub struct Strip {
    pub lines: Vec<Line>,
    pub goal: Option<u8>,
    /// The number last counted, and the language that it was said in.
    pub number: Option<(u8, Words)>,
    pub glad: bool,
    /// One for each task: those in bloom, and all of them.
    pub flowers: (usize, usize),
}

fn bounds(area: Rect, look: &Look) -> Rect {
    let height = HEIGHT * look.unit() * f64::from(look.device.font_scale).clamp(1.0, 1.2);
    area.with_size((area.width(), height.min(area.height() / 3.0)))
}

/// What is left below the strip.
pub fn room(area: Rect, look: &Look) -> Rect {
    Rect { y0: bounds(area, look).y1, ..area }
}

/// One of the table's buttons, made a handle so that a bounce on it is one tap.
pub fn button(canvas: &mut Canvas, button: Button, slot: Slot) {
    let tag = button.tag;
    button.draw(canvas, slot);
    canvas.target(tag, slot.rect(), Grip::Handle);
}

/// The strip's end.
pub fn end(canvas: &Canvas) -> Slot {
    let strip = Slot::upright(bounds(canvas.area, canvas.look));
    strip.part(strip.size.width - END * canvas.look.unit(), strip.size.width - 2.0)
}

impl Strip {
    pub fn saying(line: Line) -> Strip {
        Strip { lines: vec![line], goal: None, number: None, glad: false, flowers: (0, 0) }
    }

    /// Returns the room below it.
    pub fn draw(&self, canvas: &mut Canvas) -> Rect {
        let (whole, unit, words) = (bounds(canvas.area, canvas.look), canvas.look.unit(), canvas.look.words);
        let strip = Slot::upright(whole);
        let touch = (TOUCH + 6.0) * unit;
        let home = Slot { size: Size::new(touch, touch), ..strip.part(2.0, 2.0 + touch) };
        button(canvas, Button::new(HOME, say!(words, msg::COUNTING_BACK), Some(icons::HOME)), home);

        let perch = strip.part(touch + 2.0, touch + 68.0 * unit);
        let mood = if self.glad { Mood::Glad } else { Mood::Watching };
        let parrot = canvas.art(("host", mood), || friends::parrot(64.0 * unit, mood));
        let item = canvas.put("host", parrot, perch.at(0.0, 2.0 * unit), layer::CHROME + 2);
        item.turned(if self.glad { -9.0 } else { 0.0 }).moving(Motion::Fly(360));

        let bubble = strip.part(touch + 76.0 * unit, whole.width() - (END + 4.0) * unit);
        let bubble =
            Slot { size: Size::new(bubble.size.width, (whole.height() - 14.0 * unit).max(1.0)), ..bubble };
        self.draw_bubble(canvas, bubble);
        let both = perch.rect().union(bubble.rect());
        canvas.target(PARROT, both, Grip::Handle);
        canvas.spot(PARROT, both, self.text(words), Some(say!(words, msg::COUNTING_DO_REPEAT)));

        self.draw_flowers(canvas, bubble);
        if let Some((number, counting)) = self.number {
            draw_count(canvas, number, counting);
        }
        room(canvas.area, canvas.look)
    }

    fn text(&self, words: Words) -> String {
        let join = |before: String, next: String| match before.ends_with(['.', '!', '?', '।', '…']) {
            true => format!("{before}  {next}"),
            false => format!("{before} · {next}"),
        };
        self.lines.iter().map(|line| line.text(words)).reduce(join).unwrap_or_default()
    }

    fn draw_bubble(&self, canvas: &mut Canvas, bubble: Slot) {
        let (unit, Size { width, height }) = (canvas.look.unit(), bubble.size);
        canvas.paint("bubble", bubble.centre, layer::CHROME, || art::bubble(bubble.size)).abrupt();
        let mut from = 12.0 * unit;
        if let Some(goal) = self.goal {
            let (numeral, dots) = (bubble.part(4.0, height), bubble.part(height * 0.9, height * 1.8));
            art::numeral(
                canvas,
                "goal",
                goal,
                (numeral.centre, height * 0.9),
                art::KUMKUM,
                layer::CHROME + 1,
            );
            from = height * 1.1;
            if goal <= MOST_DOTS {
                canvas
                    .paint(("dots", goal), dots.centre, layer::CHROME + 1, || art::dots(goal, height * 0.45));
                from = height * 1.85;
            }
        }
        let room = bubble.part(from, width - 12.0 * unit);
        let room = (room.at(0.0, -2.0 * unit), Size::new(room.size.width, height - 12.0 * unit));
        let text = self.text(canvas.look.words);
        canvas.write("bubble-words", text, room, Lettering::bold(18.0 * unit, INK), layer::CHROME + 1);
    }

    fn draw_flowers(&self, canvas: &mut Canvas, bubble: Slot) {
        let (unit, (open, all)) = (canvas.look.unit(), self.flowers);
        if all < 2 {
            return;
        }
        for index in 0..all {
            let x = bubble.size.width / 2.0 - (24.0 + 22.0 * (all - 1 - index) as f64) * unit;
            let at = bubble.at(x, bubble.size.height / 2.0);
            if index < open {
                let flower = canvas.art("garland", || art::marigold(11.0 * unit));
                canvas
                    .put(("bloom", index), flower, at, layer::CHROME + 4)
                    .entering(at, 0.1)
                    .moving(Motion::Fly(500));
            } else {
                let bud = canvas.art("bud", || art::bud(5.0 * unit));
                canvas.put(("bud", index), bud, at, layer::CHROME + 3);
            }
        }
    }
}

/// The numeral over its word, which is the caption for a phone with no voice.
fn draw_count(canvas: &mut Canvas, number: u8, counting: Words) {
    let (slot, unit) = (end(canvas), canvas.look.unit());
    let ink = chrome::panel(canvas, "count", slot, true, layer::CHROME);
    let height = slot.size.height;
    art::numeral(
        canvas,
        "count",
        number,
        (slot.at(0.0, -0.14 * height), 0.62 * height),
        ink,
        layer::CHROME + 1,
    );
    let word = number_word(counting.language, number.into());
    let at: Point = slot.centre + Vec2::new(0.0, 0.25 * height);
    let room = (at, Size::new(slot.size.width - 24.0 * unit, 0.3 * height));
    canvas.write("count-word", &word, room, Lettering::bold(16.0 * unit, ink), layer::CHROME + 1);
    canvas.spot("count", slot.rect(), word, None);
}
