//! Large seeds off the board: scattered on a leaf, or glimpsed in a bowl and then tipped out.

use kurbo::{Circle, Point, Rect, Size, Vec2};
use rand::Rng;
use rand::seq::SliceRandom;
use thinnai_table::Canvas;
use thinnai_table::theme::layer;
use thinnai_text::{Words, msg, say};
use thinnai_view::CueKind;

use super::quiz::Evidence;
use super::{Target, beside_answers, bowl_in};
use crate::art;
use crate::host::Host;

const BOWL: &str = "bowl";

/// The leaf has room for this many seeds across and down, each a large enough target.
const PLACES: (u8, u8) = (7, 3);

const GLIMPSE_MS: u64 = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bowl {
    Open,
    Closing,
    Covered,
    /// The question has been answered.
    Shown,
}

struct Seed {
    /// In places, from the leaf's corner.
    at: Point,
    degrees: f64,
    /// Once it is counted: its number, if that was said aloud.
    counted: Option<Option<u8>>,
}

pub struct LooseSeeds {
    seeds: Vec<Seed>,
    /// Until the seeds are tipped out onto the leaf.
    bowl: Option<Bowl>,
}

fn tag(seed: usize) -> String {
    format!("seed:{seed}")
}

fn leaf(room: Rect) -> Rect {
    let room = beside_answers(room);
    room.inset(-0.03 * room.height()).abs()
}

impl LooseSeeds {
    pub fn scattered(count: u8, random: &mut impl Rng) -> LooseSeeds {
        let mut places: Vec<(u8, u8)> =
            (0..PLACES.0).flat_map(|x| (0..PLACES.1).map(move |y| (x, y))).collect();
        places.shuffle(random);
        let seed = |&(x, y): &(u8, u8)| {
            let stray = Vec2::new(random.random_range(-0.12..0.12), random.random_range(-0.16..0.16));
            let at = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5) + stray;
            Seed { at, degrees: random.random_range(-90.0..90.0), counted: None }
        };
        LooseSeeds { seeds: places[..count.into()].iter().map(seed).collect(), bowl: None }
    }

    /// They are tipped out in rows of five.
    pub fn glimpsed(count: u8) -> LooseSeeds {
        let top = f64::from(PLACES.1 - count.div_ceil(5) + 1) / 2.0;
        let at = |index: u8| Point::new(1.5 + f64::from(index % 5), top + f64::from(index / 5));
        let seeds = (0..count).map(|index| Seed { at: at(index), degrees: 0.0, counted: None }).collect();
        LooseSeeds { seeds, bowl: Some(Bowl::Open) }
    }

    fn cell(seed: &Seed, room: Rect) -> Rect {
        let within = leaf(room).inset((-0.04 * room.width(), -0.05 * room.height())).abs();
        let size = Size::new(within.width() / f64::from(PLACES.0), within.height() / f64::from(PLACES.1));
        Rect::from_center_size(
            within.origin() + Vec2::new(seed.at.x * size.width, seed.at.y * size.height),
            size,
        )
    }
}

impl Evidence for LooseSeeds {
    fn uncounted(&self) -> Option<String> {
        self.seeds.iter().position(|seed| seed.counted.is_none()).map(tag)
    }

    fn touch(&mut self, tapped: &str, host: &mut Host) -> bool {
        if tapped == BOWL {
            self.bowl = self.bowl.map(|_| Bowl::Open);
            return false;
        }
        let number = self.seeds.iter().filter(|seed| seed.counted.is_some()).count() as u8 + 1;
        let touched = self.seeds.iter_mut().enumerate().find(|(index, _)| tag(*index) == tapped);
        let Some((_, seed)) = touched.filter(|(_, seed)| seed.counted.is_none()) else { return false };
        host.drop_seed(0);
        seed.counted = Some(host.count(number).then_some(number));
        true
    }

    fn lay_open(&mut self) {
        self.bowl = None;
        self.seeds.iter_mut().for_each(|seed| seed.counted = None);
    }

    fn uncover(&mut self) {
        self.bowl = self.bowl.map(|_| Bowl::Shown);
    }

    fn is_showing(&self) -> bool {
        matches!(self.bowl, Some(Bowl::Open | Bowl::Closing))
    }

    fn show(&mut self, host: &mut Host) {
        if self.bowl == Some(Bowl::Open) {
            self.bowl = Some(Bowl::Closing);
            host.wait(GLIMPSE_MS);
        } else {
            self.bowl = Some(Bowl::Covered);
            host.moment.cue(CueKind::Lift);
        }
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        if let Some(bowl) = self.bowl {
            let label = match bowl {
                Bowl::Covered => say!(words, msg::COUNTING_COVERED),
                _ => say!(words, msg::SOWING_SEEDS, count = self.seeds.len()),
            };
            let (rect, action) = (beside_answers(room), Some(msg::COUNTING_DO_PEEK));
            return vec![Target { tag: BOWL.into(), rect, focus: bowl_in(rect), label, action }];
        }
        let target = |(index, seed): (usize, &Seed)| {
            let rect = LooseSeeds::cell(seed, room);
            Target {
                tag: tag(index),
                rect,
                focus: Circle::new(rect.center(), 0.42 * rect.size().min_side()),
                label: say!(words, msg::SOWING_SEEDS, count = 1),
                action: seed.counted.is_none().then_some(msg::COUNTING_DO_COUNT),
            }
        };
        self.seeds.iter().enumerate().map(target).collect()
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, _: bool) {
        if let Some(state) = self.bowl {
            let bowl = bowl_in(beside_answers(room));
            canvas.paint("glimpsed", bowl.center, layer::BOARD, || art::bowl(bowl.radius));
            match state {
                Bowl::Covered => art::leaf_over(canvas, BOWL, bowl),
                _ => art::seeds_in(canvas, &Vec::from_iter(0..self.seeds.len() as u8), bowl),
            }
            return;
        }
        canvas
            .paint("banana-leaf", leaf(room).center(), layer::BOARD, || art::banana_leaf(leaf(room).size()));
        for (name, seed) in (0..).zip(&self.seeds) {
            let cell = LooseSeeds::cell(seed, room);
            let side = cell.size().min_side();
            art::seed(canvas, name, cell.center(), 0.68 * side).turned(seed.degrees);
            let disc = Circle::new(cell.center() + Vec2::new(0.26, -0.26) * side, 0.2 * side);
            match seed.counted {
                Some(Some(number)) => art::medal(canvas, ("counted", name), number, disc, layer::PIECES + 5),
                Some(None) => art::counted_mark(canvas, name, disc),
                None => {}
            }
        }
    }
}
