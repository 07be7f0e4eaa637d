//! Choosing by picture: one tap has a picture say its name, and another begins it.

mod card;
mod family;
mod kolam_room;

pub use card::Card;
pub use family::{CHILD, Family, GROWN_UPS};
pub use kolam_room::KolamRoom;
use kurbo::{Affine, Point, Rect, Size, Vec2};
use thinnai_table::theme::{IVORY, layer};
use thinnai_table::{Canvas, Grip};
use thinnai_text::{msg, say};

use crate::art::{self, emblems};
use crate::line::Line;
use crate::strip::Strip;
use crate::{Activity, Ladder, Record};

/// Each page's tag and ladder. The first is today's.
const PAGES: [(&str, Option<Ladder>); 3] =
    [("page:today", None), ("page:first", Some(Ladder::First)), ("page:second", Some(Ladder::Second))];

const TABS_WIDTH: f64 = 64.0;

pub struct Menu {
    page: Option<Ladder>,
    /// Each with whether it wears a flower.
    cards: Vec<(Card, bool)>,
    pub chosen: Card,
    /// How many tasks the kolam has grown by.
    tasks: usize,
}

impl Menu {
    /// The step on offer, the day's mix, and what there is to play with.
    pub fn today(record: &Record) -> Menu {
        let offered = Card::Step(record.offered(record.ladder()));
        let cards =
            [offered, Card::Mix, Card::Step(Activity::Free), Card::Step(Activity::Snakes), Card::Kolam];
        Menu {
            page: None,
            cards: cards.map(|card| (card, false)).into(),
            chosen: offered,
            tasks: record.attempts.len(),
        }
    }

    pub fn at(step: Activity, record: &Record) -> Menu {
        let chosen = Card::Step(step);
        let Some(ladder) = step.ladder() else { return Menu { chosen, ..Menu::today(record) } };
        let cards = ladder.steps().iter().map(|&step| (Card::Step(step), record.is_secure(step))).collect();
        Menu { page: Some(ladder), cards, chosen, tasks: record.attempts.len() }
    }

    /// Gives the card to begin, if the chosen one was tapped.
    pub fn tap(&mut self, tag: &str, record: &Record) -> Option<Card> {
        if let Some((_, page)) = PAGES.into_iter().find(|&(page, _)| page == tag) {
            *self =
                page.map_or_else(|| Menu::today(record), |ladder| Menu::at(record.offered(ladder), record));
        }
        let card = Card::tagged(tag)?;
        (std::mem::replace(&mut self.chosen, card) == card).then_some(card)
    }

    pub fn draw(&self, canvas: &mut Canvas, family: &Family) {
        let unit = canvas.look.unit();
        let room = Strip::saying(Line::new(self.chosen.name())).draw(canvas).inset(-4.0 * unit).abs();
        let tabs = room.with_size(((TABS_WIDTH * unit).min(room.width()), room.height()));
        let cells = self.cells(Rect { x0: tabs.x1, ..room });
        for (&(card, is_secure), cell) in self.cards.iter().zip(cells) {
            card.draw(canvas, cell, card == self.chosen, self.tasks);
            if is_secure {
                let radius = 0.13 * cell.size().min_side();
                let flower = canvas.art(("earned", radius as u32), || art::marigold(radius));
                canvas.put(
                    ("earned", card),
                    flower,
                    cell.origin() + Vec2::new(1.4, 1.4) * radius,
                    layer::PIECES + 5,
                );
            }
        }
        self.draw_tabs(canvas, tabs);
        family.draw_corner(canvas);
    }

    /// Today's first card is twice as large as the others.
    fn cells(&self, room: Rect) -> Vec<Rect> {
        if self.page.is_some() {
            return grid(room, self.cards.len(), 3);
        }
        let middle = room.x0 + 0.44 * room.width();
        [grid(Rect { x1: middle, ..room }, 1, 1), grid(Rect { x0: middle, ..room }, self.cards.len() - 1, 2)]
            .concat()
    }

    fn draw_tabs(&self, canvas: &mut Canvas, room: Rect) {
        let words = canvas.look.words;
        for ((tag, page), cell) in PAGES.into_iter().zip(grid(room, PAGES.len(), PAGES.len())) {
            let (size, is_open) = (cell.size() * 0.84, page == self.page);
            let tab = canvas.art((tag, is_open), || {
                let mut tab = art::card(size, if is_open { 0xFFFF_E9B0 } else { IVORY }, is_open);
                tab.place(&emblems::page(page), Affine::scale(0.42 * size.min_side()));
                tab
            });
            canvas.put(tag, tab, cell.center(), layer::PIECES).scaled(if is_open { 1.0 } else { 0.9 });
            canvas.target(tag, cell, Grip::Handle);
            let name = say!(words, page.map_or(msg::COUNTING_TODAY, Ladder::name));
            canvas.spot(tag, cell, name, Some(say!(words, msg::COUNTING_DO_CHOOSE)));
        }
    }
}

/// Cells in reading order, none much taller than it is wide.
fn grid(room: Rect, count: usize, rows: usize) -> Vec<Rect> {
    let columns = count.div_ceil(rows).max(1);
    let width = room.width() / columns as f64;
    let size = Size::new(width, (room.height() / rows as f64).min(1.3 * width));
    let top = room.center().y - size.height * rows as f64 / 2.0;
    let corner = |index: usize| {
        Point::new(room.x0 + (index % columns) as f64 * width, top + (index / columns) as f64 * size.height)
    };
    (0..count).map(|index| Rect::from_origin_size(corner(index), size)).collect()
}
