//! One picture to pick.

use kurbo::{Affine, Circle, Point, Rect, Size, Vec2};
use thinnai_table::theme::{INK, layer};
use thinnai_table::{Canvas, Grip, Lettering, Motion, icons};
use thinnai_text::{msg, say};

use crate::Activity;
use crate::art::kolam::Kolam;
use crate::art::{self, emblems};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Card {
    Step(Activity),
    Mix,
    Kolam,
}

impl Card {
    pub fn tagged(tag: &str) -> Option<Card> {
        let steps = Activity::ALL.iter().copied().map(Card::Step);
        steps.chain([Card::Mix, Card::Kolam]).find(|card| card.tag() == tag)
    }

    fn tag(self) -> String {
        match self {
            Card::Step(activity) => format!("step:{}", activity.key()),
            Card::Mix => "mix".into(),
            Card::Kolam => "kolam".into(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Card::Step(activity) => activity.name(),
            Card::Mix => msg::COUNTING_MIX,
            Card::Kolam => msg::COUNTING_KOLAM,
        }
    }

    /// Its picture over its name. The chosen one is lit, and the hand points at it.
    pub fn draw(self, canvas: &mut Canvas, cell: Rect, chosen: bool, tasks: usize) {
        let (words, short) = (canvas.look.words, cell.size().min_side());
        let face = cell.inset(-0.05 * short.min(140.0 * canvas.look.unit())).abs();
        let grown = if self == Card::Kolam { tasks } else { 0 };
        let card = canvas.art(("card", self, cell.width() as u32, chosen, grown), || {
            let (ground, emblem) = match self {
                Card::Step(activity) => (emblems::ground(activity as usize), emblems::activity(activity)),
                Card::Mix => (emblems::ground(2), emblems::mix()),
                Card::Kolam => (emblems::ground(0), Kolam::after(tasks).emblem()),
            };
            let mut card = art::card(face.size(), ground, chosen);
            let radius = (0.43 * face.width()).min(0.35 * face.height());
            card.place(&emblem, Affine::translate((0.0, -0.125 * face.height())) * Affine::scale(radius));
            card
        });
        canvas
            .put(("card", self), card, face.center(), layer::PIECES + i32::from(chosen))
            .moving(Motion::Snap);

        let name = say!(words, self.name());
        let at = face.center() + Vec2::new(0.0, 0.355 * face.height());
        let room = (at, Size::new(0.9 * face.width(), 0.25 * face.height()));
        let size = (0.13 * short).min(22.0 * canvas.look.unit());
        canvas.write(("name", self), &name, room, Lettering::bold(size, INK), layer::PIECES + 2);
        if chosen {
            let radius = (0.17 * short).min(30.0 * canvas.look.unit());
            let at = Point::new(face.x1 - 0.8 * radius, face.y0 + 0.9 * radius);
            canvas.paint(("go", radius as u32), at, layer::PIECES + 6, || art::disc(icons::PLAY, radius));
            let hand = art::point_at(canvas, Circle::new(at, 0.0), Point::new(at.x, canvas.window.y1), false);
            hand.turned(-4.0).scaled(0.6);
        }
        canvas.target(self.tag(), cell, Grip::Handle);
        let action = if chosen { msg::COUNTING_DO_BEGIN } else { msg::COUNTING_DO_CHOOSE };
        canvas.spot(self.tag(), cell, name, Some(say!(words, action)));
    }
}
