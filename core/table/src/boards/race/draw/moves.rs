//! The legal moves as large buttons, each with a small map of its path.

use kurbo::{Affine, Point, Rect, Size, Vec2};
use thinnai_text::{msg, say};

use super::controls::{KEY, key};
use crate::boards::race::art::{self, marks};
use crate::boards::race::board::RaceBoard;
use crate::boards::race::course::{Gain, Move};
use crate::boards::race::grid::Grid;
use crate::boards::race::hand::Contact;
use crate::boards::race::layout::Layout;
use crate::boards::race::speech::gain_label;
use crate::boards::race::tag::Tag;
use crate::drawing::{faded, polyline};
use crate::theme::{self, BRASS, GLOW, HINT, INK, IVORY, layer};
use crate::{Canvas, Drawing, Grip, Lettering, View};

/// The side of the square that a map is drawn in, before it is scaled to its button.
const MAP: f64 = 60.0;

impl RaceBoard {
    pub(super) fn draw_moves(&self, view: &View, canvas: &mut Canvas, layout: &Layout) {
        let mut offer = self.on_offer(view);
        if offer.len() > layout.capacity(layout.buttons) {
            offer.sort_by_key(|legal| {
                (view.hint != Some(&legal.text), legal.gain, std::cmp::Reverse(legal.from))
            });
        }
        let page = self.page(canvas, layout, offer.len());
        for &(index, tile) in &page {
            self.draw_move(view, canvas, offer[index], tile, layout.unit);
            canvas.target(Tag::Move(offer[index].action).to_string(), tile, Grip::Handle);
        }
        // A screen reader is offered every move, even one that has no button just now.
        let (words, press) = (canvas.look.words, say!(canvas.look.words, msg::TABLE_PRESS));
        let is_open = |legal: &&Move| view.allows(&legal.text) && view.game.obeys_touch(&legal.text);
        for legal in self.position.moves.iter().filter(is_open) {
            let button = page.iter().find(|&&(index, _)| offer[index].text == legal.text);
            let rect = button.map_or(layout.grid.cell(self.plan.square(legal.seat, legal.to())), |it| it.1);
            let label = self.move_label(legal, words);
            canvas.spot(Tag::Move(legal.action).to_string(), rect, label, Some(press.clone()));
        }
    }

    fn draw_move(&self, view: &View, canvas: &mut Canvas, of: &Move, tile: Rect, unit: f64) {
        let is_held = matches!(&self.hand.finger, Some(Contact::Button { action, strayed: false, .. }) if *action == of.text);
        let rim = match view.hint == Some(&of.text) {
            true => HINT,
            false if is_held || view.unconfirmed == Some(&of.text) => IVORY,
            false => faded(BRASS, 0.8),
        };
        let size = Size::new(tile.width().min(220.0 * unit), tile.height().min(130.0 * unit));
        let (centre, tag) = (tile.center() - (0.0, unit), &of.text);
        let art = canvas.art(("move-key", size.width as u32, size.height as u32, rim), || {
            key(size, unit, if rim == HINT { 0xFF14_4438 } else { KEY }, rim)
        });
        canvas.put(("move-key", tag), art, tile.center(), layer::CHROME + 10).fixed();

        let inner = Rect::from_center_size(centre, size).inflate(-8.0 * unit, -7.0 * unit).abs();
        let (map, words) = if inner.width() > 1.15 * inner.height() {
            let map = Rect { x1: inner.x0 + inner.height().min(0.66 * inner.width()), ..inner };
            (map, Rect { x0: map.x1, ..inner })
        } else {
            let map = Rect { y1: inner.y0 + inner.width().min(0.68 * inner.height()), ..inner };
            (map, Rect { y0: map.y1, ..inner })
        };
        let small = Grid::new(&self.plan, Rect::from_center_size(Point::ZERO, (MAP, MAP)));
        let points: Vec<Point> =
            of.from.iter().chain(&of.route).map(|&step| self.point(&small, of.seat, step)).collect();
        let (part, window) = close_up(&small, &points);
        let zoom = small.rect.width() / window.width();
        let framed = |drawing: Drawing| {
            let mut framed = Drawing::new();
            framed.place(&drawing, Affine::scale(zoom) * Affine::translate(-window.center().to_vec2()));
            framed
        };
        // An arrowhead on the map's edge reaches past it, and must still stay on the button.
        let scale = 0.9 * (map.width() / small.rect.width()).min(map.height() / small.rect.height());
        let outline = canvas.art(("map", part), || framed(art::map(&self.plan, &small, window)));
        let path = canvas
            .art(("path", of.seat, of.from, of.to(), of.pawns), || framed(path_drawing(of, &points, zoom)));
        for (part, art) in [outline, path].into_iter().enumerate() {
            let item =
                canvas.put(("move-map", tag, part), art, map.center(), layer::CHROME + 11 + part as i32);
            item.scaled(scale).fixed();
        }

        let language = self.words(view, canvas.look);
        let has_room = words.width() > 56.0 * unit && words.height() > 36.0 * unit;
        let gain = if has_room { gain_label(of.gain, language) } else { None };
        let split = words.y0 + words.height() * if gain.is_some() { 0.6 } else { 1.0 };
        let [above, below] = [Rect { y1: split, ..words }, Rect { y0: split, ..words }]
            .map(|room| self.facing_slot(view, room));
        let lettering = Lettering::bold(26.0 * unit, IVORY);
        canvas.label(("move-number", tag), language.number(of.number), above, lettering, layer::CHROME + 11);
        if let Some(gain) = gain {
            let lettering = Lettering::bold(13.0 * unit, GLOW);
            canvas.label(("move-gain", tag), gain, below, lettering, layer::CHROME + 11);
        }
        let icon = match of.gain {
            Gain::Cut => marks::CUT,
            Gain::Finish => marks::STAR,
            Gain::Bond => marks::RINGS,
            Gain::Enter => marks::ENTER,
            Gain::Safety => marks::CROSSED,
            Gain::Ladder => marks::LADDER,
            Gain::Snake => marks::SNAKE,
            Gain::Ground => return,
        };
        let art = canvas.art(("gain", icon), || marks::coin(9.0 * unit, Some(icon)));
        let corner = centre + Vec2::new(size.width / 2.0 - 11.0 * unit, 11.0 * unit - size.height / 2.0);
        canvas.put(("move-badge", tag), art, corner, layer::CHROME + 13).fixed();
    }
}

/// The part of a map to show, with a number for it. A cross's squares are so small that one arm, or one
/// corner between two, is enlarged if the path keeps to it.
fn close_up(small: &Grid, points: &[Point]) -> (usize, Rect) {
    let parts = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)].map(|(x, y)| {
        let share = if x == 0 || y == 0 { 0.5 } else { 0.6 };
        let centre = Vec2::new(f64::from(x), f64::from(y)) * small.rect.width() * (1.0 - share) / 2.0;
        Rect::from_center_size(centre.to_point(), small.rect.size() * share)
    });
    let holds_path = |part: &Rect| small.style.is_cross() && points.iter().all(|&point| part.contains(point));
    parts.iter().position(holds_path).map_or((parts.len(), small.rect), |part| (part, parts[part]))
}

/// From the pawn or pawns to an arrowhead, to be enlarged by `zoom`.
fn path_drawing(of: &Move, points: &[Point], zoom: f64) -> Drawing {
    let mut drawing = Drawing::new();
    for pawn in 0..of.pawns {
        let aside = Vec2::new(5.0, -3.0) * (f64::from(pawn) - f64::from(of.pawns - 1) / 2.0) / zoom;
        drawing
            .place(&theme::seat_token(of.seat, 4.2 / zoom), Affine::translate(points[0].to_vec2() + aside));
    }
    let mut path = Drawing::new();
    if let [.., before, end] = *points {
        let line = polyline(points.iter().copied());
        let head = marks::arrowhead(end + (end - before).normalize() / zoom, end - before, 4.4 / zoom);
        path.stroke(&line, 5.0 / zoom, INK).stroke(&head, 2.0 / zoom, INK);
        path.stroke(&line, 3.0 / zoom, GLOW).fill(&head, GLOW);
    }
    path.place(&drawing, Affine::IDENTITY);
    path
}
