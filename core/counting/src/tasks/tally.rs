//! Who won, and by how many: both stores laid out in tens and fives, and counted by the bundle.
//! The child counts their own first, and says how many that was.

use std::cmp::Ordering;

use kurbo::{Circle, Point, Rect, Size};
use thinnai_table::theme::{self, INK, ROSEWOOD, VERMILION, layer};
use thinnai_table::{Canvas, Drawing, Motion};
use thinnai_text::{Words, msg, say};

use super::choices::Choices;
use super::partner::Partner;
use super::{Target, column};
use crate::MistakeKind;
use crate::art::{self, LEAF};
use crate::host::Host;
use crate::line::Line;

const TAGS: [&str; 2] = ["winnings:0", "winnings:1"];

/// From one ten to the next, in seeds' widths.
const TEN: f64 = 5.6;

pub struct StoreCount {
    stores: [Vec<u8>; 2],
    partner: Partner,
    counted: [u8; 2],
    /// Until the child has said how many they won.
    choices: Option<Choices>,
    concluded: bool,
}

/// The next bundle: a ten, a five or a single seed.
fn bundle(left: u8) -> u8 {
    [10, 5, 1].into_iter().find(|&size| size <= left).unwrap_or(0)
}

/// The child's row is the nearer.
fn row(room: Rect, side: usize) -> Rect {
    let middle = room.center().y;
    if side == 0 { Rect { y0: middle, ..room } } else { Rect { y1: middle, ..room } }
}

impl StoreCount {
    pub fn new(stores: [Vec<u8>; 2], partner: Partner, host: &mut Host) -> StoreCount {
        let choices = Some(Choices::around(stores[0].len() as u8, host.random));
        StoreCount { stores, choices, partner, counted: [0; 2], concluded: false }
    }

    fn total(&self, side: usize) -> u8 {
        self.stores[side].len() as u8
    }

    pub fn asked(&self) -> Option<&Choices> {
        self.choices.as_ref().filter(|_| self.counted[0] == self.total(0))
    }

    pub fn prompt(&self) -> Line {
        match self.asked() {
            Some(_) => Line::new(msg::COUNTING_HOW_MANY_STORED).or(msg::COUNTING_ALTOGETHER),
            None => Line::new(msg::COUNTING_TALLY),
        }
    }

    pub fn wanted(&self) -> Option<String> {
        let uncounted = (0..2).find(|&side| self.counted[side] < self.total(side));
        self.asked().map(Choices::wanted).or(uncounted.map(|side| TAGS[side].to_owned()))
    }

    pub fn tap(&mut self, tag: &str, host: &mut Host) {
        match self.choices.as_mut().and_then(|choices| choices.pick(tag)) {
            Some(true) => {
                self.choices = None;
                return host.cheer(Line::new(msg::COUNTING_YOURS).telling_seeds("count", self.total(0)));
            }
            Some(false) => {
                self.counted[0] = 0;
                host.note(MistakeKind::Numeral, self.total(0));
                host.say(Line::new(msg::COUNTING_LOOK_AGAIN));
                return host.move_on();
            }
            None if self.asked().is_some() => return host.remind(self.prompt()),
            None => {}
        }
        let side = usize::from(tag == TAGS[1]);
        match bundle(self.total(side) - self.counted[side]) {
            0 => host.show(Line::new(msg::COUNTING_THIS_ONE)),
            size => {
                self.counted[side] += size;
                host.drop_seed(size.into());
                host.count(self.counted[side]);
                if self.asked().is_some() {
                    host.move_on();
                }
            }
        }
    }

    pub fn conclude(&mut self, host: &mut Host) {
        self.concluded = true;
        let (child, other) = (self.total(0), self.total(1));
        let id = match (child.cmp(&other), self.partner) {
            (Ordering::Equal, _) => msg::COUNTING_SAME,
            (Ordering::Greater, _) => msg::COUNTING_YOU_WIN,
            (Ordering::Less, Partner::Parrot) => msg::COUNTING_I_WIN,
            (Ordering::Less, Partner::GrownUp) => msg::COUNTING_GROWN_UP_WINS,
        };
        host.talk.number = Some(child.abs_diff(other)).filter(|&margin| margin > 0);
        host.cheer(Line::new(id).telling_seeds("count", child.abs_diff(other)));
        host.wait(4000);
        host.end();
    }

    /// Where a seed lies, and the room that each one has. Both rows are to one scale, to be compared.
    fn lie(&self, room: Rect, side: usize, index: u8) -> (Point, Size) {
        let tens = self.total(0).max(self.total(1)).div_ceil(10).max(1);
        let shelf = column(row(room, side), 0.16, 0.86);
        let width = (shelf.width() / (TEN * f64::from(tens))).min(shelf.height() / 3.6);
        let across = TEN * f64::from(index / 10) + f64::from(index % 5) + 0.8;
        let down = f64::from(index % 10 / 5) - 0.5;
        let size = Size::new(width, 1.4 * width);
        (Point::new(shelf.x0 + across * size.width, shelf.center().y + down * size.height), size)
    }

    /// The seeds from `first` that are counted together.
    fn extent(&self, room: Rect, side: usize, first: u8) -> Rect {
        let last = first + bundle(self.total(side) - first).max(1) - 1;
        let cell = |(at, size): (Point, Size)| Rect::from_center_size(at, size);
        cell(self.lie(room, side, first)).union(cell(self.lie(room, side, last)))
    }

    pub fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        let place = |side: usize| {
            let next = self.extent(room, side, self.counted[side]);
            let id = [msg::COUNTING_NEAR_WINNINGS, msg::COUNTING_FAR_WINNINGS][side];
            Target {
                tag: TAGS[side].to_owned(),
                rect: row(room, side),
                focus: Circle::new(next.center(), next.size().max_side() / 2.0),
                label: say!(words, id, count = self.counted[side]),
                action: (self.counted[side] < self.total(side)).then_some(msg::COUNTING_DO_COUNT),
            }
        };
        let answers = self.asked().into_iter().flat_map(|choices| choices.targets(room, words));
        [place(0), place(1)].into_iter().chain(answers).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        for side in 0..2 {
            let row = row(room, side);
            canvas.paint(("shelf", side), row.center(), layer::BOARD, || {
                slab(row.inset(-6.0).abs().size(), ROSEWOOD)
            });
            let (owner, sum) = (column(row, 0.02, 0.16), column(row, 0.86, 0.98));
            let height = 0.86 * owner.size().min_side();
            canvas.paint(("owner", side, self.partner), owner.center(), layer::PIECES, || match side {
                0 => art::friends::child(height),
                _ => self.partner.picture(height),
            });
            let disc = Circle::new(sum.center(), 0.42 * sum.size().min_side());
            if self.choices.is_none() {
                art::medal(canvas, ("sum", side), self.counted[side], disc, layer::PIECES);
            }
            self.draw_seeds(canvas, room, side);
        }
        if let Some(choices) = self.asked() {
            choices.draw(canvas, room);
        }
    }

    fn draw_seeds(&self, canvas: &mut Canvas, room: Rect, side: usize) {
        let mut first = 0;
        while first < self.total(side) {
            let (extent, counted) = (self.extent(room, side, first), first < self.counted[side]);
            let size = extent.inset(-0.5).abs().size();
            let colour = if counted { LEAF } else { INK };
            let tray =
                canvas.art(("bundle", size.width as u32, size.height as u32, colour), || slab(size, colour));
            canvas.put(("bundle", side, first), tray, extent.center(), layer::MARKS);
            first += bundle(self.total(side) - first);
        }
        for (index, &name) in (0..).zip(&self.stores[side]) {
            let (at, size) = self.lie(room, side, index);
            art::seed(canvas, name, at, 0.8 * size.height).moving(Motion::Fly(700));
            if self.concluded && index >= self.total(1 - side) {
                let ahead = canvas.art(("ahead", size.width as u32), || slab(size, VERMILION));
                canvas.put(("ahead", index), ahead, at, layer::MARKS + 1);
            }
        }
    }
}

fn slab(size: Size, colour: u32) -> Drawing {
    let rect = Rect::from_center_size(Point::ZERO, size);
    let shape = rect.to_rounded_rect(0.2 * size.min_side());
    let mut slab = Drawing::new();
    slab.fill(shape, colour).stroke(shape, 1.2, theme::BRASS);
    slab
}
