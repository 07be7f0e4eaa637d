//! Counting on: with 7 on the track, a capture of 3 is tapped out as "8, 9, 10".

use kurbo::{Circle, Point, Rect, Vec2};
use rand::Rng;
use thinnai_core::engines::sowing::{Event, Pit};
use thinnai_table::theme::{INK, IVORY, ROSEWOOD, layer};
use thinnai_table::{Canvas, Drawing, Motion};
use thinnai_text::{Words, msg};
use thinnai_view::CueKind;

use super::{Deal, Target, Task, column};
use crate::SlipKind;
use crate::art::{self, LEAF};
use crate::host::Host;
use crate::line::Line;
use crate::sower::{self, CHILD, Sower};

/// The numbers in view. More would be too small to tap.
const CELLS: u8 = 10;

pub struct CountOn {
    sower: Sower,
    /// The first number in view. Seeds before it stay in the store.
    first: u8,
    had: u8,
    won: u8,
    /// The pit that was captured, once it has been.
    captured: Option<Pit>,
}

fn cell_tag(number: u8) -> String {
    format!("track:{number}")
}

/// The board's room and the track's.
fn split(room: Rect) -> (Rect, Rect) {
    let top = room.y1 - (0.25 * room.height()).min(0.125 * room.width());
    (Rect { y1: top, ..room }, Rect::new(room.x0 + 4.0, top, room.x1 - 4.0, room.y1))
}

impl CountOn {
    pub fn new(deal: &mut Deal) -> CountOn {
        let had = deal.number([2..=7, 7..=12, 12..=17]);
        let first = 1 + 5 * deal.level as u8;
        let won = deal.random.random_range(2..=(first + CELLS - 1 - had).min(3 + deal.level as u8));
        let mut game = sower::small_game(&[]);
        game.state.stores[CHILD.index()] = had;
        let wins =
            |events: &[Event]| matches!(events.last(), Some(&Event::Captured { seeds, .. }) if seeds == won);
        let sower = Sower::dealt(game, (deal.random.random_range(1..=2), won), deal.random, wins);
        CountOn { sower, first, had, won, captured: None }
    }

    fn stored(&self) -> u8 {
        self.sower.stepper.seeds.stores[CHILD.index()].len() as u8
    }

    fn cells(&self, track: Rect) -> impl Iterator<Item = (u8, Rect)> {
        let share = |index: u8| f64::from(index) / f64::from(CELLS);
        (0..CELLS).map(move |index| (self.first + index, column(track, share(index), share(index + 1))))
    }
}

impl Task for CountOn {
    fn prompt(&self) -> Line {
        match self.captured {
            Some(_) => Line::new(msg::COUNTING_COUNT_ON).with("count", self.had),
            None => self.sower.prompt(),
        }
    }

    fn wanted(&self) -> Option<String> {
        match self.captured {
            Some(_) => (self.stored() < self.had + self.won).then(|| cell_tag(self.stored() + 1)),
            None => self.sower.wanted(),
        }
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        let next = self.stored() + 1;
        match (self.captured, self.sower.next_touch()) {
            (Some(pit), _) if tag == cell_tag(next) || tag == sower::tag(pit) => {
                self.sower.stepper.seeds.track(Event::Captured { pit, seeds: 1, by: CHILD, patted: None });
                host.count(next);
            }
            (Some(_), _) => {
                host.note(SlipKind::CountOn, next - 1);
                host.show(Line::new(msg::COUNTING_COMES_NEXT).with("number", next));
            }
            // The seeds stay in their pit, to be taken one by one.
            (None, Some((patted, Event::Captured { pit, .. }))) if tag == sower::tag(patted) => {
                let seeds = self.sower.stepper.seeds.clone();
                self.sower.advance();
                self.sower.stepper.seeds = seeds;
                self.captured = Some(pit);
                host.talk.number = Some(self.had);
                host.moment.cue(CueKind::Lift);
                host.say(Line::new(msg::COUNTING_WON).with("count", self.won));
            }
            (None, _) => self.sower.tap(tag, host),
        }
    }

    fn go_on(&mut self, host: &mut Host) {
        host.finish(
            Line::new(msg::COUNTING_SUM)
                .with("had", self.had)
                .with("won", self.won)
                .with("total", self.stored()),
        );
    }

    fn places(&self, room: Rect, words: Words) -> Vec<Target> {
        let (board, track) = split(room);
        let mut places = self.sower.places(board, words, |pit| self.sower.action(pit));
        places.extend(self.cells(track).map(|(number, rect)| Target {
            tag: cell_tag(number),
            rect,
            focus: Circle::new(rect.center(), 0.5 * rect.width()),
            label: words.number(number),
            action: (self.captured.is_some() && number > self.stored()).then_some(msg::SOWING_DO_DROP),
        }));
        places
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let (board, track) = split(room);
        let mut seeds = self.sower.stepper.seeds.clone();
        let on_track = seeds.stores[CHILD.index()].split_off(usize::from(self.first) - 1);
        self.sower.draw_with(&seeds, canvas, board);
        self.sower.draw_glow(canvas, board);
        if let (Some(pit), Some(_)) = (self.captured, self.wanted()) {
            art::glow(canvas, pit, self.sower.round(pit, board), 1.2);
        }
        for (index, (number, rect)) in self.cells(track).enumerate() {
            let (ground, ink) = match number {
                _ if number <= self.had => (ROSEWOOD, IVORY),
                _ if number <= self.stored() => (LEAF, IVORY),
                _ => (IVORY, INK),
            };
            let next = self.wanted() == Some(cell_tag(number));
            let tile = canvas.art(("tile", ground, next), || {
                let face = Rect::from_center_size(Point::ZERO, rect.size()).inset(-3.0).abs();
                let shape = face.to_rounded_rect(0.16 * rect.width());
                let mut tile = Drawing::new();
                tile.stroke(shape, if next { 7.0 } else { 3.0 }, if next { art::KUMKUM } else { INK })
                    .fill(shape, ground);
                tile
            });
            canvas.put(("tile", index), tile, rect.center(), layer::BOARD + 1 + i32::from(next));
            let down = |share: f64| rect.center() + Vec2::new(0.0, share * rect.height());
            art::numeral(
                canvas,
                ("track", index),
                number,
                (down(0.22), 0.42 * rect.height()),
                ink,
                layer::MARKS,
            );
            if let Some(&name) = on_track.get(index) {
                art::seed(canvas, name, down(-0.19), 0.4 * rect.height()).moving(Motion::Fly(380));
            }
        }
    }

    fn number(&self) -> Option<u8> {
        Some(self.had)
    }
}
