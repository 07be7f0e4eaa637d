//! Drawing the board, its seeds and the marks that guide a hand.

use std::hash::Hash;

use kurbo::{Circle, Point, Size, Vec2};
use thinnai_core::Seat;
use thinnai_core::engines::sowing::{Direction, Pit};
use thinnai_text::{msg, say};

use super::arrangement::Arrangement;
use super::layout::{Layout, side};
use super::seeds::Palm;
use super::speech::{step_message, store_label};
use super::stepper::Stepper;
use super::walk::Walk;
use super::{SowingBoard, art, pit_tag};
use crate::chrome::{self, Slot};
use crate::drawing::Colour;
use crate::theme::{self, GLOW, HINT, INK, IVORY, VERMILION, layer};
use crate::{Canvas, Drawing, Grip, Lettering, Motion, View};

/// A numeral that fills its box, whatever the font scale.
fn numeral(canvas: &mut Canvas, key: impl Hash, text: String, slot: Slot, colour: Colour, layer: i32) {
    canvas.label(key, text, slot, Lettering::bold(slot.size.height * 0.8, colour), layer);
}

/// A count of seeds. If people read it from both sides and might take it for another, it is underlined.
fn seed_count(
    canvas: &mut Canvas,
    key: impl Hash,
    seeds: usize,
    (slot, is_shared): (Slot, bool),
    colour: Colour,
    layer: i32,
) {
    let text = canvas.look.words.number(seeds);
    if is_shared && chrome::turns_into_another(&text) {
        let (height, digits) = (slot.size.height, text.len());
        let rule = canvas.art(("underline", height.to_bits(), digits, colour), || {
            art::rule((0.08 + 0.42 * digits as f64) * height, 0.065 * height, colour)
        });
        canvas
            .put((&key, "underline"), rule, slot.at(0.0, 0.41 * height), layer)
            .turned(slot.degrees)
            .fixed();
    }
    numeral(canvas, key, text, slot, colour, layer);
}

/// Whether a reader at this angle looks along the rows.
fn is_end_on(degrees: f64) -> bool {
    degrees % 180.0 != 0.0
}

impl SowingBoard {
    pub(super) fn draw_table(&self, view: &View, canvas: &mut Canvas) {
        let places = Arrangement::new(canvas.area, self.stepper.game.rules.options.pits, canvas.look, view);
        let (layout, degrees) = (&places.board, places.degrees);
        canvas.turned(places.turn, |canvas| {
            self.draw_pieces(canvas, layout, degrees);
            self.draw_numerals(canvas, layout, degrees, canvas.look.is_large_print());
            self.draw_news(canvas, layout, degrees);
            self.draw_invitations(view, canvas, layout, degrees);
            self.place_targets(view, canvas, layout);
        });
        self.draw_seats(view, canvas, &places);
    }

    pub(super) fn draw_picture(&self, canvas: &mut Canvas) {
        let layout =
            Layout::new(canvas.area.inset(-canvas.area.width() * 0.02), self.stepper.game.rules.options.pits);
        self.draw_pieces(canvas, &layout, [0.0; 2]);
        if layout.cell >= 28.0 {
            self.draw_numerals(canvas, &layout, [0.0; 2], false);
            self.draw_news(canvas, &layout, [0.0; 2]);
        }
    }

    fn draw_pieces(&self, canvas: &mut Canvas, layout: &Layout, degrees: [f64; 2]) {
        let Stepper { game, seeds, walk } = &self.stepper;
        theme::mat(canvas);
        canvas.paint("board", layout.centre, layer::BOARD, || art::board(layout)).fixed();
        self.draw_kasis(canvas, layout);
        let leaf = canvas.art("leaf", || art::leaf(layout.pit_radius()));
        let between_rounds = self.news.round_ended && walk.is_some();
        for pit in game.rules.pits().filter(|&pit| game.state.is_closed(pit) && !between_rounds) {
            canvas.put(("leaf", pit), leaf, layout.pit(pit), layer::MARKS);
        }
        let walk = self.stepper.sowing();
        let palm = walk.map(|walk| self.draw_hand(canvas, layout, walk, degrees[walk.mover().index()]));
        seeds.draw(canvas, layout, palm.as_ref());
    }

    /// The hand rides clear of the finger, or waits between the rows, behind the pit it has reached.
    fn draw_hand(&self, canvas: &mut Canvas, layout: &Layout, walk: &Walk, degrees: f64) -> Palm {
        let (cell, mover) = (layout.cell, walk.mover());
        let resting_radius = 0.29 * cell;
        let palm = match self.stroke {
            Some(stroke) => {
                // Over the other row it hangs back from the corner, where it would hide the next pit.
                let (offset, heading) = ((stroke.at - layout.centre) / cell, self.heading(mover));
                let into_corner = (offset.x * heading - (f64::from(layout.per_side) - 3.2) / 2.0).max(0.0);
                let back = heading * into_corner * (2.0 * offset.y * side(mover)).clamp(0.0, 1.0);
                let (gap, away) = (0.62 * cell + 34.0, Vec2::from_angle((degrees - 90.0).to_radians()));
                let clear = match is_end_on(degrees) {
                    true => Point::new(stroke.at.x, layout.centre.y) + away * gap,
                    false => stroke.at - Vec2::new(back * cell, side(mover) * gap),
                };
                let inside = canvas.window.inset(-0.45 * cell).abs();
                let at = Point::new(clear.x.clamp(inside.x0, inside.x1), clear.y.clamp(inside.y0, inside.y1));
                // The first glide lifts the seeds; after it they keep up with the finger.
                let motion = if stroke.dragging { Motion::Follow } else { Motion::Glide(140) };
                Palm { at, radius: 0.38 * cell, motion }
            }
            None => {
                let at = Point::new(
                    layout.pit(walk.anchor).x - self.heading(walk.anchor.owner()) * cell / 2.0,
                    layout.centre.y,
                );
                Palm { at, radius: resting_radius, motion: Motion::Glide(canvas.look.pace(170)) }
            }
        };
        let hand = canvas.paint("hand", palm.at, layer::HAND, || art::hand(resting_radius));
        // At rest it lies along the fold, where it hides no pit, with its count at its wrist.
        let heading = self.heading(walk.anchor.owner());
        let (turn, to_count) = match self.stroke {
            Some(_) if is_end_on(degrees) => {
                (degrees - 90.0 + 90.0 * side(mover), Vec2::from_angle((degrees - 90.0).to_radians()) * 1.4)
            }
            Some(_) => (0.0, Vec2::new(-1.25, -0.25) * side(mover)),
            None => (90.0 * heading * side(mover), Vec2::new(-1.75 * heading, 0.0)),
        };
        hand.scaled(palm.radius / resting_radius)
            .turned(90.0 - 90.0 * side(mover) + turn)
            .moving(palm.motion.clone());

        let count = canvas.look.words.number(self.stepper.seeds.hand.len());
        let beside = palm.at + to_count * palm.radius;
        let badge = canvas.paint("hand-medal", beside, layer::HAND + 2, || art::medal(0.18 * cell));
        badge.moving(palm.motion.clone());
        let room = (beside, Size::new(0.31, 0.3) * cell);
        let written =
            canvas.write("hand-count", count, room, Lettering::bold(0.25 * cell, INK), layer::HAND + 3);
        written.turned(degrees).moving(palm.motion.clone());
        palm
    }

    /// 1 if sowing runs to the right along a seat's row, and -1 if to the left.
    fn heading(&self, row: Seat) -> f64 {
        side(row)
            * if self.stepper.game.rules.options.direction == Direction::Anticlockwise { 1.0 } else { -1.0 }
    }

    /// In large print a pit's numeral covers its seeds.
    fn draw_numerals(&self, canvas: &mut Canvas, layout: &Layout, degrees: [f64; 2], is_large: bool) {
        let Stepper { game, seeds, .. } = &self.stepper;
        let (cell, is_shared) = (layout.cell, degrees[0] != degrees[1]);
        for pit in game.rules.pits().filter(|&pit| seeds.in_pit(pit) > 0 || !game.state.is_closed(pit)) {
            let (count, facing) = (seeds.in_pit(pit), degrees[pit.owner().index()]);
            let (slot, layer) = if is_large && count > 0 {
                let disc = canvas.art("large-print", || {
                    let mut disc = Drawing::new();
                    disc.fill(Circle::new(Point::ZERO, 0.94 * layout.pit_radius()), 0xFF1C_0C06);
                    disc
                });
                canvas.put(("large-print", pit), disc, layout.pit(pit), layer::PIECES + 1).fixed();
                (Slot::new(layout.pit(pit), Size::new(0.72, 0.68) * cell, facing), layer::PIECES + 2)
            } else {
                let size = Size::new(if is_end_on(facing) { 0.42 } else { 0.8 }, 0.33) * cell;
                (Slot::new(layout.numeral(pit), size, facing), layer::MARKS + 5)
            };
            seed_count(canvas, ("count", pit), count, (slot, is_shared), IVORY, layer);
        }
        for seat in Seat::all(2) {
            let centre = layout.store_numeral(seat);
            let plaque =
                canvas.paint(("store-token", seat), centre, layer::MARKS, || art::store_plaque(seat, cell));
            let growth = if is_large { 1.35 } else { 1.0 };
            plaque.turned(degrees[seat.index()]).scaled(growth);
            let slot =
                Slot { centre, size: Size::new(0.56, 0.42) * cell * growth, degrees: degrees[seat.index()] };
            let (count, ink) = (seeds.stores[seat.index()].len(), theme::on_seat_colour(seat));
            seed_count(canvas, ("store", seat), count, (slot, is_shared), ink, layer::MARKS + 5);
        }
    }

    fn draw_news(&self, canvas: &mut Canvas, layout: &Layout, degrees: [f64; 2]) {
        let Stepper { game, seeds, walk } = &self.stepper;
        let (words, cell) = (canvas.look.words, layout.cell);
        let beads = canvas.art("beads", || art::beads(layout.pit_radius(), VERMILION));
        for pit in game.rules.pits() {
            let Some(taking) = self.news.takings.iter().rfind(|taking| taking.pit == pit) else { continue };
            canvas.put(("taken", pit), beads, layout.pit(pit), layer::MARKS + 2);
            if seeds.in_pit(pit) == 0 {
                // On the plaque of the store that they went to, since the pit may be the other player's.
                let (to, size) = (taking.to, Size::new(0.56, 0.36) * cell);
                let slot = Slot { centre: layout.pit(pit), size, degrees: degrees[to.index()] };
                let plaque = canvas.art(("store-token", to), || art::store_plaque(to, cell));
                canvas
                    .put(("gain-plaque", pit), plaque, slot.centre, layer::MARKS + 4)
                    .turned(slot.degrees)
                    .scaled(0.9)
                    .fixed();
                let gain = format!("+{}", words.number(taking.seeds));
                numeral(canvas, ("gain", pit), gain, slot, theme::on_seat_colour(to), layer::MARKS + 5);
            }
        }
        if let Some((pit, _)) = self.news.stopped {
            let stop = canvas.art("stop", || art::beads(layout.pit_radius() * 0.9, 0xFFC9_B79C));
            canvas.put("stop", stop, layout.pit(pit), layer::MARKS + 1);
        }
        // The name stays up until the hand has moved well on.
        let is_fresh = self.news.drops_since_taking < 3 && walk.as_ref().is_none_or(|walk| walk.logged);
        if let Some(pasu) = self.news.takings.last().filter(|taking| taking.pasu && is_fresh) {
            let size = Size::new(1.3 * cell, (0.42 * cell).max(30.0));
            let degrees = degrees[pasu.to.index()];
            let above = layout.pit(pasu.pit) + Vec2::from_angle((degrees - 90.0).to_radians()) * 0.45 * cell;
            let slot =
                Slot::new(if is_end_on(degrees) { above } else { layout.numeral(pasu.pit) }, size, degrees);
            let ink = chrome::panel(canvas, "pasu", slot, true, layer::HAND + 5);
            let slot = Slot { size: Size::new(size.width * 0.8, size.height * 0.66), ..slot };
            numeral(canvas, "pasu", say!(words, msg::SOWING_PASU), slot, ink, layer::HAND + 6);
        }
    }

    /// Lights whatever should be touched next.
    fn draw_invitations(&self, view: &View, canvas: &mut Canvas, layout: &Layout, facing: [f64; 2]) {
        let Stepper { game, seeds, walk } = &self.stepper;
        let (radius, cell) = (layout.pit_radius(), layout.cell);
        let hinted = view.hint.and_then(|hint| game.parse(hint).ok()).map(|action| game.rules.pit_of(action));
        if let (Some(pit), None) = (hinted, walk) {
            canvas.paint("hint", layout.pit(pit), layer::MARKS + 3, || art::glow(radius, 1.6, HINT));
            let at = Point::new(layout.pit(pit).x, layout.centre.y);
            let pointer = canvas.paint("hint-arrow", at, layer::MARKS + 4, || art::arrow(0.5 * cell, HINT));
            pointer.turned(90.0 * side(pit.owner()));
        }
        let Some(walk) = walk else {
            let rim = canvas.art("rim", || art::glow(radius, 1.14, GLOW));
            let choices = if view.acting_person().is_some() { game.legal() } else { Vec::new() };
            for action in choices.into_iter().filter(|action| view.allows(&action.to_string())) {
                canvas.put(("rim", action), rim, layout.pit(game.rules.pit_of(action)), layer::MARKS + 1);
            }
            return;
        };
        let Some((next, _)) = walk.touches().next() else { return };
        if !walk.automatic {
            let glow =
                canvas.paint("next", layout.pit(next), layer::MARKS + 3, || art::glow(radius, 1.75, GLOW));
            glow.moving(Motion::Glide(70));
        }

        let past_the_end = self.heading(next.owner()) * (layout.pit(next).x - layout.centre.x)
            > (f64::from(layout.per_side) - 1.5) * cell / 2.0;
        let degrees =
            if past_the_end { -90.0 * side(next.owner()) } else { 90.0 - 90.0 * self.heading(next.owner()) };
        let at = Point::new(layout.pit(next).x, layout.centre.y + side(next.owner()) * 0.08 * cell);
        let arrow = canvas.art("arrow", || art::arrow(0.42 * cell, GLOW));
        let item = canvas.put(("arrow", degrees as i32), arrow, at, layer::MARKS + 6);
        item.turned(degrees).moving(Motion::Glide(70));

        // With no finger down, the hand itself waits between the rows with its count.
        if self.stroke.is_some() && !seeds.hand.is_empty() {
            let away = if layout.pit(next).x > layout.centre.x { -1.0 } else { 1.0 };
            let centre =
                layout.centre + Vec2::new(away * (f64::from(layout.per_side) / 2.0 - 1.0) * cell, 0.0);
            canvas.paint("in-hand", centre, layer::MARKS + 7, || art::medal(0.3 * cell)).fixed();
            let slot = Slot::new(centre, Size::new(0.5, 0.48) * cell, facing[walk.mover().index()]);
            let count = canvas.look.words.number(seeds.hand.len());
            numeral(canvas, "in-hand-count", count, slot, INK, layer::MARKS + 8);
        }
    }

    fn place_targets(&self, view: &View, canvas: &mut Canvas, layout: &Layout) {
        let Stepper { game, seeds, walk } = &self.stepper;
        let words = canvas.look.words;
        let step = walk.as_ref().filter(|walk| !walk.automatic).and_then(|walk| walk.touches().next());
        let lifted = self.stepper.lifted().map(|walk| walk.anchor);
        let choosing = view.acting_person().is_some() && (walk.is_none() || lifted.is_some());
        let liftable =
            |pit: Pit| game.rules.why_not(&game.state, pit).is_none() && view.allows(&pit.to_string());
        for pit in game.rules.pits() {
            let (tag, label) = (pit_tag(pit), self.pit_label(pit, view, words));
            let action = match step.filter(|&(next, _)| next == pit) {
                Some((_, step)) => Some(step_message(step)),
                None if lifted == Some(pit) && view.player(pit.owner()).sow_for_me => {
                    Some(msg::SOWING_FINISH)
                }
                None if lifted == Some(pit) => Some(msg::SOWING_DO_PUT_BACK),
                None if choosing && liftable(pit) => Some(msg::SOWING_DO_LIFT),
                None => None,
            };
            let label = View::marked(label, walk.is_none() && view.hint == Some(&pit.to_string()), words);
            canvas.target(&tag, layout.target(pit), Grip::Handle);
            canvas.spot(tag, layout.target(pit), label, action.map(|action| say!(words, action)));
        }
        for seat in Seat::all(2) {
            let label = store_label(seat, seeds.stores[seat.index()].len(), view, words);
            canvas.spot(format!("store:{}", seat.0), layout.store(seat), label, None);
        }
    }
}
