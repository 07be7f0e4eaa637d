//! One whole move from a dealt position: one with a pasu to spot, or one with a relay.

use kurbo::Rect;
use thinnai_core::engines::sowing::Event;
use thinnai_table::Canvas;
use thinnai_text::{Words, msg};

use super::{Deal, Target, Task};
use crate::host::Host;
use crate::line::Line;
use crate::sower::{self, CHILD, Sower};

/// The most seeds in a relay, which must not outlast a child's patience.
const LONGEST_RELAY: usize = 14;

pub struct OneMove {
    sower: Sower,
    handful: u8,
    /// What to look out for, which is then the prompt throughout.
    watch_for: Option<Line>,
}

fn how_many(events: &[Event], counts: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| counts(event)).count()
}

impl OneMove {
    pub fn pasu(deal: &mut Deal) -> OneMove {
        let handful = deal.number([2..=3, 3..=5, 4..=7]);
        let pasus = 1 + deal.level / 2;
        let game = sower::small_game(&[("pasu", "4"), ("pasu-to", "sower")]);
        let sower = Sower::dealt(game, (handful, 3), deal.random, |events| {
            how_many(events, |event| matches!(event, Event::Pasu { .. })) == pasus
                && matches!(events.last(), Some(Event::Stopped { .. }))
        });
        OneMove { sower, handful, watch_for: Some(Line::asking_for(msg::COUNTING_PASU, 4)) }
    }

    pub fn relay(deal: &mut Deal) -> OneMove {
        let handful = deal.number([1..=3, 2..=4, 2..=5]);
        let liftings = 2 + deal.level;
        let sower =
            Sower::dealt(sower::small_game(&[("relay", "next")]), (handful, 3), deal.random, |events| {
                how_many(events, |event| matches!(event, Event::Lifted { .. })) == liftings
                    && how_many(events, |event| matches!(event, Event::Dropped { .. })) <= LONGEST_RELAY
                    && matches!(events.last(), Some(Event::Captured { .. }))
            });
        OneMove { sower, handful, watch_for: None }
    }
}

impl Task for OneMove {
    fn prompt(&self) -> Line {
        self.watch_for.clone().unwrap_or_else(|| self.sower.prompt())
    }

    fn wanted(&self) -> Option<String> {
        self.sower.wanted()
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        self.sower.tap(tag, host);
    }

    fn go_on(&mut self, host: &mut Host) {
        if self.sower.stepper.walk.is_some() {
            return self.sower.step(true, host);
        }
        host.finish(Line::new(msg::COUNTING_YOURS).with("count", self.sower.stepper.game.state.store(CHILD)));
    }

    fn places(&self, room: Rect, words: Words) -> Vec<Target> {
        self.sower.places(room, words, |pit| self.sower.action(pit))
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect) {
        self.sower.draw(canvas, room);
        self.sower.draw_glow(canvas, room);
    }

    fn number(&self) -> Option<u8> {
        Some(self.handful)
    }
}
