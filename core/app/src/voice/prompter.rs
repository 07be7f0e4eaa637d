//! Recording many clips in one go: a countdown, and then each word in turn while the microphone stays open.
//!
//! It is a scene, and not a page, so that the display stays awake and nothing has to be scrolled to.

use std::ops::Range;

use kurbo::{Circle, Point, Rect, Size};
use thinnai_counting::Clip;
use thinnai_table::chrome::{self, Button, Slot, TOUCH};
use thinnai_table::drawing::Colour;
use thinnai_table::theme::{self, GLOW, INK, IVORY, VERMILION, layer};
use thinnai_table::{Canvas, Drawing, Lettering, Moment, Motion, Scene};
use thinnai_text::Language;

use crate::prelude::*;

const STOP: &str = "stop";

const COUNTDOWN: u64 = 3;

/// Time to read a word and say it, and the same for a sentence.
const WORD_MS: u64 = 2200;
const SENTENCE_MS: u64 = 4000;

/// Nobody speaks sooner than this after seeing a word, so the one before may still be ending.
const REACTION_MS: u64 = 200;

/// The meter's lamps. The last means too loud.
const LAMPS: usize = 12;
const GREEN: Colour = 0xFF4C_C060;

pub struct Prompter {
    clips: Vec<Clip>,
    language: Language,
    /// On the shell's clock. None until the microphone has opened, since the phone may ask about it first.
    opened_at: Option<u64>,
    elapsed: u64,
    level: f32,
    pub is_stopped: bool,
    wants_to_stop: bool,
}

/// Quiet speech is a small share of the loudest sample, so the meter is stretched at its low end.
pub fn meter_share(level: f32) -> f32 {
    if level.is_finite() { level.clamp(0.0, 1.0).sqrt() } else { 0.0 }
}

impl Prompter {
    pub fn new(clips: Vec<Clip>, language: Language) -> Prompter {
        Prompter {
            clips,
            language,
            opened_at: None,
            elapsed: 0,
            level: 0.0,
            is_stopped: false,
            wants_to_stop: false,
        }
    }

    pub fn hear(&mut self, level: f32, now: u64) {
        self.level = level;
        self.opened_at.get_or_insert(now);
    }

    pub fn has_begun(&self) -> bool {
        self.opened_at.is_some()
    }

    pub fn take_wish_to_stop(&mut self) -> bool {
        std::mem::take(&mut self.wants_to_stop)
    }

    /// When each clip is shown, in milliseconds from the microphone's opening.
    fn turns(&self) -> impl Iterator<Item = (Clip, Range<u64>)> {
        self.clips.iter().scan(1000 * COUNTDOWN, |end, &clip| {
            let start = *end;
            *end += if matches!(clip, Clip::Number(_)) { WORD_MS } else { SENTENCE_MS };
            Some((clip, start..*end))
        })
    }

    /// Where in the recording to look for each.
    pub fn spans(&self) -> impl Iterator<Item = (Clip, Range<u64>)> {
        self.turns().map(|(clip, turn)| (clip, turn.start + REACTION_MS..turn.end + REACTION_MS))
    }

    pub fn length_ms(&self) -> u64 {
        self.spans().last().map_or(0, |(_, span)| span.end)
    }

    fn turn(&self) -> Option<(usize, Clip)> {
        self.turns()
            .enumerate()
            .find(|(_, (_, turn))| turn.contains(&self.elapsed))
            .map(|(index, (clip, _))| (index, clip))
    }

    fn draw_word(&self, canvas: &mut Canvas, card: Rect) {
        let (words, unit) = (canvas.look.words, canvas.look.unit());
        let ink = chrome::panel(canvas, "card", Slot::upright(card), self.turn().is_some(), layer::BOARD);
        let band = |from: f64, to: f64| {
            let y = card.y0 + (from + to) / 2.0 * card.height();
            (Point::new(card.center().x, y), Size::new(0.88 * card.width(), (to - from) * card.height()))
        };
        let (heading, said) = match self.turn() {
            Some((_, clip)) => (msg::VOICE_SAY_THIS, clip.text(Words::new(self.language))),
            None if self.elapsed < 1000 * COUNTDOWN => (msg::VOICE_GET_READY, String::new()),
            None => (msg::VOICE_DONE, String::new()),
        };
        canvas.write(
            "heading",
            say!(words, heading),
            band(0.04, 0.24),
            Lettering::bold(19.0 * unit, ink),
            layer::MARKS,
        );
        match self.turn() {
            Some((_, Clip::Number(number))) => {
                canvas.write(
                    "numeral",
                    words.number(number),
                    band(0.22, 0.66),
                    Lettering::bold(120.0 * unit, INK),
                    layer::MARKS,
                );
                canvas.write(
                    "word",
                    &said,
                    band(0.66, 0.92),
                    Lettering::bold(40.0 * unit, INK),
                    layer::MARKS,
                );
            }
            Some(_) => drop(canvas.write(
                "word",
                &said,
                band(0.26, 0.92),
                Lettering::bold(36.0 * unit, INK),
                layer::MARKS,
            )),
            // Dots, since numerals would be taken for the first words to say.
            None => {
                for dot in 0..COUNTDOWN.saturating_sub(self.elapsed / 1000) {
                    let at =
                        Point::new(card.center().x + 70.0 * unit * (dot as f64 - 1.0), band(0.3, 0.85).0.y);
                    canvas.paint(("countdown", dot), at, layer::MARKS, || disc(24.0 * unit, GLOW));
                }
            }
        }
        canvas.spot("word", card, format!("{} {said}", say!(words, heading)), None);
    }

    fn draw_meter(&self, canvas: &mut Canvas, row: Rect) {
        chrome::panel(canvas, "meter", Slot::upright(row), false, layer::BOARD);
        let step = (row.width() - row.height() / 2.0) / LAMPS as f64;
        for lamp in 0..LAMPS {
            let colour = if lamp + 1 == LAMPS { VERMILION } else { GREEN };
            let is_lit = meter_share(self.level) * LAMPS as f32 > lamp as f32 + 0.7;
            let at =
                Point::new(row.center().x + step * (lamp as f64 - (LAMPS - 1) as f64 / 2.0), row.center().y);
            let art = canvas.art(("lamp", colour), || disc((0.38 * step).min(0.3 * row.height()), colour));
            canvas
                .put(("lamp", lamp), art, at, layer::MARKS)
                .faded(if is_lit { 1.0 } else { 0.16 })
                .moving(Motion::Snap);
        }
        canvas.spot("level", row, say!(canvas.look.words, msg::VOICE_LEVEL), None);
    }
}

fn disc(radius: f64, colour: Colour) -> Drawing {
    let mut disc = Drawing::new();
    disc.fill(Circle::new(Point::ZERO, radius), colour);
    disc
}

impl Scene for Prompter {
    fn draw(&self, canvas: &mut Canvas) {
        theme::mat(canvas);
        let (words, unit) = (canvas.look.words, canvas.look.unit());
        let area = Rect::from_center_size(canvas.area.center(), {
            let room = canvas.area.size() * 0.92;
            Size::new(room.width.min(560.0 * unit), room.height.min(480.0 * unit))
        });
        let row = ((TOUCH + 10.0) * unit).min(area.height() / 4.0);
        let from_foot =
            |rows: f64| Rect { y0: area.y1 - rows * row, y1: area.y1 - (rows - 1.0) * row, ..area };
        self.draw_word(canvas, Rect { y1: from_foot(2.0).y0, ..area });
        self.draw_meter(canvas, from_foot(2.0));

        let foot = Slot::upright(from_foot(1.0));
        let (count, stop) = (foot.part(0.0, area.width() / 2.0), foot.part(area.width() / 2.0, area.width()));
        let reached = self.turns().filter(|(_, turn)| turn.start <= self.elapsed).count();
        let progress = format!("{} / {}", words.number(reached), words.number(self.clips.len()));
        chrome::panel(canvas, "progress", count, false, layer::BOARD);
        canvas.write(
            "progress",
            progress,
            (count.centre, count.size * 0.7),
            Lettering::bold(18.0 * unit, IVORY),
            layer::MARKS,
        );
        let button = Button::new(STOP, say!(words, msg::VOICE_STOP), None);
        Button { enabled: !self.is_stopped, ..button }.draw(canvas, stop);
    }

    fn press(&mut self, tag: &str, _: &mut Moment) {
        self.wants_to_stop = tag == STOP;
    }

    fn tick(&mut self, moment: &mut Moment) -> Option<u64> {
        let opened_at = self.opened_at.filter(|_| !self.is_stopped)?;
        self.elapsed = moment.now.saturating_sub(opened_at);
        let changes =
            (1..=COUNTDOWN).map(|second| 1000 * second).chain(self.turns().map(|(_, turn)| turn.end));
        changes.filter(|&ms| ms > self.elapsed).min().map(|ms| opened_at + ms)
    }

    fn has_events(&self) -> bool {
        self.wants_to_stop
    }
}
