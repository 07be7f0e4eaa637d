//! "Put three in each": laying the near row out for a game. The parrot's row shows how.

use kurbo::{Ellipse, Rect};
use thinnai_core::engines::sowing::{Event, Pit};
use thinnai_table::boards::sowing::patterns::{self, SLENDER};
use thinnai_table::drawing::faded;
use thinnai_table::theme::{IVORY, layer};
use thinnai_table::{Canvas, Drawing};
use thinnai_text::{Words, msg};

use super::{Deal, Target, Task};
use crate::host::Host;
use crate::line::Line;
use crate::sower::{self, CHILD, Sower};
use crate::{SlipKind, art};

/// Left over in the store, so that running out is not what tells the child to stop.
const SPARE: u8 = 3;

pub struct Fill {
    sower: Sower,
    each: u8,
    /// For a beginner, each seed's place is marked.
    outlined: bool,
}

impl Fill {
    pub fn new(deal: &mut Deal) -> Fill {
        let each = deal.number([2..=4, 3..=6, 5..=9]);
        let mut game = sower::small_game(&[("pits", "3"), ("seeds", &each.to_string())]);
        for pit in game.rules.row(CHILD) {
            game.state.stores[CHILD.index()] += std::mem::take(&mut game.state.pits[pit.index()]);
        }
        game.state.stores[CHILD.index()] += SPARE;
        Fill { sower: Sower::new(game), each, outlined: deal.level == 0 }
    }

    fn held(&self, pit: Pit) -> u8 {
        self.sower.stepper.seeds.in_pit(pit) as u8
    }

    fn unfilled(&self) -> impl Iterator<Item = Pit> {
        self.sower.stepper.game.rules.row(CHILD).filter(|&pit| self.held(pit) < self.each)
    }
}

impl Task for Fill {
    fn prompt(&self) -> Line {
        Line::asking_for(msg::COUNTING_FILL, self.each)
    }

    fn wanted(&self) -> Option<String> {
        self.unfilled().next().map(sower::tag)
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        match self.sower.tagged(tag).filter(|pit| pit.owner() == CHILD) {
            Some(pit) if self.held(pit) < self.each => {
                self.sower.stepper.seeds.track(Event::Filled { pit, seeds: 1, from: CHILD });
                self.sower.counted = Some((pit, self.held(pit)));
                host.count(self.held(pit));
            }
            Some(_) => {
                host.note(SlipKind::TooMany, self.each);
                host.show(Line::new(msg::COUNTING_FULL).with("count", self.each));
            }
            None => host.show(Line::new(msg::COUNTING_THIS_ONE)),
        }
    }

    fn go_on(&mut self, host: &mut Host) {
        host.finish(Line::new(msg::COUNTING_FILLED).with("count", self.each));
    }

    fn places(&self, room: Rect, words: Words) -> Vec<Target> {
        self.sower.places(room, words, |pit| (pit.owner() == CHILD).then_some(msg::SOWING_DO_DROP))
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let each = usize::from(self.each);
        let mut seeds = self.sower.stepper.seeds.clone();
        for pit in self.unfilled() {
            let round = self.sower.round(pit, room);
            art::glow(canvas, pit, round, 1.14);
            if !self.outlined {
                continue;
            }
            let marks = canvas.art(("outlines", each), || outlines(each, round.radius));
            canvas.put(("outlines", pit), marks, round.center, layer::MARKS);
            for (index, name) in std::mem::take(&mut seeds.pits[pit.index()]).into_iter().enumerate() {
                let lie = patterns::in_pit(index, each);
                let at = round.center + lie.offset * round.radius;
                art::seed(canvas, name, at, lie.length * round.radius).turned(lie.degrees);
            }
        }
        self.sower.draw_with(&seeds, canvas, room);
    }

    fn number(&self) -> Option<u8> {
        Some(self.each)
    }
}

fn outlines(count: usize, radius: f64) -> Drawing {
    let mut marks = Drawing::new();
    for lie in (0..count).map(|index| patterns::in_pit(index, count)) {
        let radii = (0.44 * SLENDER * lie.length, 0.44 * lie.length);
        marks.stroke(
            Ellipse::new(lie.offset.to_point(), radii, lie.degrees.to_radians()),
            0.035,
            faded(IVORY, 0.55),
        );
    }
    marks.scaled(radius)
}
