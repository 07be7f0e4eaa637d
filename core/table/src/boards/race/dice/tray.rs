//! The phone as just the dice, for a family that has its own board.

use kurbo::{Point, Rect, Size};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::engines::race::{Dice, Throw};
use thinnai_text::{msg, say};
use thinnai_view::CueKind;

use super::{FLIPS, Fall, TUMBLE_MS, dice_name, nickname, numerals, throw_name};
use crate::boards::race::art;
use crate::chrome::{self, Button, Slot, TOUCH};
use crate::theme::{self, GLOW, IVORY, layer};
use crate::{Canvas, Grip, Lettering, Moment, Request, Scene, icons};

const THROW: &str = "throw";

/// How many earlier throws stay in sight, for a turn of several.
const REMEMBERED: usize = 6;

pub struct DiceTray {
    generator: ChaCha8Rng,
    fall: Fall,
    /// Those that have landed, the latest last.
    throws: Vec<Throw>,
    due: u64,
    requests: Vec<Request>,
}

impl DiceTray {
    pub fn new(dice: Dice, seed: u64) -> DiceTray {
        let generator = ChaCha8Rng::seed_from_u64(seed);
        DiceTray {
            generator,
            fall: Fall::at_rest(dice.into()),
            throws: Vec::new(),
            due: 0,
            requests: Vec::new(),
        }
    }

    /// [`Request::Menu`] when the player wants to leave.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// What the dice show, once they have landed.
    pub fn last_throw(&self) -> Option<Throw> {
        if self.fall.flips.is_none() { self.throws.last().copied() } else { None }
    }

    fn throw(&mut self, moment: &mut Moment) {
        let falls = self.fall.kit.dice.falls().iter();
        let ways: Vec<Throw> = falls.flat_map(|&(throw, weight)| (0..weight).map(move |_| throw)).collect();
        let throw = ways[self.generator.random_range(0..ways.len())];
        let flips = Some(if moment.look.reduced_motion { FLIPS } else { 0 });
        self.fall = Fall { throw, number: self.fall.number + 1, flips, ..self.fall };
        self.due = moment.now + flip_ms(moment);
        moment.cue(CueKind::Throw);
    }
}

fn flip_ms(moment: &Moment) -> u64 {
    moment.look.pace(TUMBLE_MS) / (FLIPS as u64 + 1)
}

impl Scene for DiceTray {
    fn draw(&self, canvas: &mut Canvas) {
        let (area, unit, words) = (canvas.area, canvas.look.unit(), canvas.look.words);
        let (touch, dice) = (TOUCH * unit, self.fall.kit.dice);
        theme::mat(canvas);
        let back = Rect::from_origin_size(area.origin(), (touch, touch));
        let title = Rect::new(back.x1, area.y0, area.x1 - touch, back.y1);
        let button = Rect { y0: area.y1 - (area.height() * 0.17).max(touch), ..area }.inflate(-4.0, -2.0);
        let cloth = Rect::new(area.x0, back.y1, area.x1, button.y0).inflate(-8.0 * unit, -6.0 * unit).abs();
        canvas.paint("cloth", Point::ZERO, layer::BOARD, || art::dice_cloth(cloth, 2.0 * unit));
        canvas.target(THROW, cloth, Grip::Button);

        Button::new(chrome::MENU, say!(words, msg::RACE_BACK), Some(icons::PREVIOUS))
            .draw(canvas, Slot::upright(back));
        let ink = chrome::panel(canvas, "title", Slot::upright(title), false, layer::CHROME);
        let room = (title.center(), title.size() - Size::new(28.0, 10.0) * unit);
        canvas.write("title", dice_name(dice, words), room, Lettering::bold(17.0 * unit, ink), layer::HAND);

        let inner = cloth.inflate(-cloth.width() * 0.07, -cloth.height() * 0.05);
        let band = |from: f64, to: f64| Rect {
            y0: inner.y0 + from * inner.height(),
            y1: inner.y0 + to * inner.height(),
            ..inner
        };
        let tumble = (button.center(), canvas.look.pace(TUMBLE_MS));
        self.fall.draw(canvas, band(0.0, 0.54), tumble, layer::HAND + 1);
        let landed = self.last_throw();
        let earlier = &self.throws[..self.throws.len() - usize::from(landed.is_some())];
        let earlier: Vec<String> = earlier.iter().map(|&throw| numerals(throw, words)).collect();
        let name = landed.and_then(|throw| nickname(dice, throw, None, words));
        let lines = [
            ("number", landed.map(|throw| numerals(throw, words)), band(0.54, 0.78), 84.0, IVORY),
            ("name", name, band(0.78, 0.9), 32.0, GLOW),
            ("earlier", Some(earlier.join("  ·  ")), band(0.91, 1.0), 16.0, IVORY),
        ];
        for (key, text, room, size, colour) in lines {
            if let Some(text) = text.filter(|text| !text.is_empty()) {
                let lettering = Lettering::bold(size * unit, colour);
                canvas.write(key, text, (room.center(), room.size()), lettering, layer::PIECES);
            }
        }
        if let Some(throw) = landed {
            canvas.spot("dice", cloth, throw_name(dice, throw, words), None);
        }

        let label = say!(words, msg::RACE_THROW);
        chrome::sign(canvas, THROW, button, true, &label, 28.0);
        canvas.button(THROW, button, label, true);
    }

    fn press(&mut self, tag: &str, moment: &mut Moment) {
        match tag {
            chrome::MENU => self.requests.push(Request::Menu),
            THROW if self.fall.flips.is_none() => self.throw(moment),
            _ => {}
        }
    }

    fn tick(&mut self, moment: &mut Moment) -> Option<u64> {
        while self.due <= moment.now {
            self.fall.flips = Some(self.fall.flips? + 1).filter(|&flips| flips <= FLIPS);
            self.due += flip_ms(moment);
            if self.fall.flips.is_none() {
                self.throws.drain(..self.throws.len().saturating_sub(REMEMBERED));
                self.throws.push(self.fall.throw);
                moment.cue(CueKind::Drop);
                moment.announce(throw_name(self.fall.kit.dice, self.fall.throw, moment.look.words));
            }
        }
        self.fall.flips.map(|_| self.due)
    }
}
