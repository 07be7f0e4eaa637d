//! "Where will the last seed land?": a guess, and then sowing to see.

use kurbo::{Rect, Vec2};
use thinnai_core::engines::sowing::{Event, Pit};
use thinnai_table::theme::layer;
use thinnai_table::{Canvas, Motion};
use thinnai_text::{Words, msg};
use thinnai_view::CueKind;

use super::{Deal, Target, Task};
use crate::host::Host;
use crate::line::Line;
use crate::sower::{self, Sower};
use crate::{SlipKind, art};

pub struct Predict {
    sower: Sower,
    handful: u8,
    from: Pit,
    landing: Pit,
    /// The landing has been tapped, and has a flower on it.
    marked: bool,
}

impl Predict {
    pub fn new(deal: &mut Deal) -> Predict {
        let handful = deal.number([2..=3, 2..=5, 4..=7]);
        let sower = Sower::dealt(sower::small_game(&[]), (handful, 2), deal.random, |_| true);
        let steps = sower.stepper.walk.iter().flat_map(|walk| walk.touches());
        let pits: Vec<Pit> =
            steps.filter(|(_, event)| !matches!(event, Event::Captured { .. })).map(|step| step.0).collect();
        Predict { sower, handful, from: pits[0], landing: pits[pits.len() - 1], marked: false }
    }

    fn has_landed(&self) -> bool {
        self.sower.counted == Some((self.landing, self.handful))
    }
}

impl Task for Predict {
    fn prompt(&self) -> Line {
        if self.marked {
            Line::new(msg::COUNTING_SOW_AND_SEE)
        } else {
            Line::asking_for(msg::COUNTING_PREDICT, self.handful)
        }
    }

    fn wanted(&self) -> Option<String> {
        if self.marked {
            if self.has_landed() { None } else { self.sower.wanted() }
        } else {
            Some(sower::tag(self.landing))
        }
    }

    fn is_question(&self) -> bool {
        !self.marked
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        if self.marked {
            self.sower.tap(tag, host);
        } else if tag == sower::tag(self.landing) {
            self.marked = true;
            host.moment.cue(CueKind::Lift);
            host.wait(500);
        } else if tag == sower::tag(self.from) {
            // Tapping the glowing pit is a habit from sowing, and no guess.
            host.say(Line::seeds(self.handful));
        } else {
            host.note(SlipKind::Landing, self.handful);
            host.show(Line::new(msg::COUNTING_THIS_ONE));
        }
    }

    fn go_on(&mut self, host: &mut Host) {
        host.finish(Line::new(msg::COUNTING_LANDED));
    }

    fn places(&self, room: Rect, words: Words) -> Vec<Target> {
        self.sower.places(room, words, |pit| match self.marked {
            true => self.sower.action(pit),
            false if pit == self.from => Some(msg::COUNTING_DO_START_HERE),
            false => Some(msg::COUNTING_DO_CHOOSE),
        })
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect) {
        self.sower.draw(canvas, room);
        if !self.has_landed() {
            self.sower.draw_glow(canvas, room);
        }
        if !self.marked {
            return self.sower.draw_arrows(canvas, room);
        }
        let pit = self.sower.round(self.landing, room);
        let at = pit.center + Vec2::new(0.85, -0.7) * pit.radius;
        let flower = canvas.paint("guess", at, layer::HAND + 4, || art::marigold(0.45 * pit.radius));
        flower
            .scaled(if self.has_landed() { 1.4 } else { 1.0 })
            .entering(pit.center, 0.1)
            .moving(Motion::Fly(400));
    }

    fn number(&self) -> Option<u8> {
        Some(self.handful)
    }
}
