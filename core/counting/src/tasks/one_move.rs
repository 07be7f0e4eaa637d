//! One whole move from a dealt position, with a pasu to spot or a relay to follow. It ends in a question,
//! so that going round the pits by rote is not enough.

use kurbo::Rect;
use rand::Rng;
use thinnai_core::Game;
use thinnai_core::engines::sowing::{Event, Pit, Sowing};
use thinnai_table::Canvas;
use thinnai_text::{Words, msg};
use thinnai_view::CueKind;

use super::choices::Choices;
use super::{Deal, Stage, Target, Task, beside_answers};
use crate::MistakeKind;
use crate::gesture::Hold;
use crate::host::Host;
use crate::line::Line;
use crate::sower::{self, CHILD, Sower};

/// The most seeds in a relay, which must not outlast a child's patience.
const LONGEST_RELAY: usize = 12;

const PASU: u8 = 4;

pub struct OneMove {
    sower: Sower,
    watches_for_pasu: bool,
    /// For how many seeds the store has at the end.
    choices: Choices,
    /// How many of them the parrot has counted over, after a wrong answer.
    recounted: Option<u8>,
}

fn how_many(events: &[Event], counts: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| counts(event)).count()
}

impl OneMove {
    fn new((game, from): (Game<Sowing>, Pit), watches_for_pasu: bool, choices: Choices) -> OneMove {
        let mut sower = Sower::new(game);
        sower.stepper.begin(from.into());
        (sower.hides_store, sower.pasu_is_a_test) = (true, watches_for_pasu);
        OneMove { sower, watches_for_pasu, choices, recounted: None }
    }

    pub fn pasu(deal: &mut Deal) -> OneMove {
        let handful = deal.number([2..=4, 3..=5, 4..=6]);
        let pasus = 1 + deal.level as u8 / 2;
        let choices = Choices::new(deal, [4..=7, 4..=7, 8..=11]);
        let mut game = sower::small_game(&[("pasu", "4"), ("pasu-to", "sower")]);
        game.state.stores[CHILD.index()] = choices.answer - PASU * pasus;
        let dealt = sower::dealt(game, (handful, 3), deal.random, |events| {
            how_many(events, |event| matches!(event, Event::Pasu { .. })) == usize::from(pasus)
                && matches!(events.last(), Some(Event::Stopped { .. }))
        });
        OneMove::new(dealt, true, choices)
    }

    pub fn relay(deal: &mut Deal) -> OneMove {
        let handful = deal.number([1..=3, 2..=4, 2..=4]);
        let liftings = [2, 2, 3][deal.level];
        let choices = Choices::new(deal, [1..=4, 2..=7, 4..=10]);
        let won = deal.random.random_range(1..=choices.answer.min(3));
        let mut game = sower::small_game(&[("relay", "next")]);
        game.state.stores[CHILD.index()] = choices.answer - won;
        let dealt = sower::dealt(game, (handful, 3), deal.random, |events| {
            how_many(events, |event| matches!(event, Event::Lifted { .. })) == liftings
                && how_many(events, |event| matches!(event, Event::Dropped { .. })) <= LONGEST_RELAY
                && matches!(events.last(), Some(Event::Captured { seeds, .. }) if *seeds == won)
        });
        OneMove::new(dealt, false, choices)
    }

    fn is_asking(&self) -> bool {
        self.sower.stepper.walk.is_none()
    }

    fn answer(&mut self, tag: &str, host: &mut Host) {
        match self.choices.pick(tag) {
            Some(true) => {
                host.finish(Line::new(msg::COUNTING_YOURS).telling_seeds("count", self.choices.answer))
            }
            Some(false) => {
                host.note(MistakeKind::Numeral, self.choices.answer);
                host.say(Line::new(msg::COUNTING_TOGETHER).or(msg::COUNTING_LOOK_AGAIN));
                host.move_on();
                self.recounted = Some(0);
            }
            None => host.moment.cue(CueKind::Lift),
        }
    }
}

impl Task for OneMove {
    fn prompt(&self) -> Line {
        match self.watches_for_pasu {
            _ if self.is_asking() => Line::new(msg::COUNTING_HOW_MANY_STORED).or(msg::COUNTING_ALTOGETHER),
            true => Line::asking_for(msg::COUNTING_PASU, msg::COUNTING_WORD_FIND, PASU),
            false => self.sower.prompt(),
        }
    }

    fn wanted(&self) -> Option<String> {
        match self.recounted {
            None if self.is_asking() => Some(self.choices.wanted()),
            _ => self.sower.wanted(),
        }
    }

    fn is_question(&self) -> bool {
        self.is_asking() || self.watches_for_pasu && self.sower.has_begun()
    }

    fn hold(&self, tag: &str, room: Rect) -> Hold {
        self.sower.hold(tag, beside_answers(room))
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        self.land(tag, host);
        self.leave(host);
    }

    fn land(&mut self, tag: &str, host: &mut Host) {
        if self.is_asking() {
            return self.answer(tag, host);
        }
        if let Some((kind, number)) = self.sower.tagged(tag).and_then(|pit| self.sower.land(pit, host)) {
            host.note(kind, number);
        }
    }

    fn leave(&mut self, host: &mut Host) {
        self.sower.leave(host);
    }

    fn taps_of_slide(&self, from: usize, into: usize) -> Vec<String> {
        self.sower.taps_of_slide(from, into)
    }

    fn pit_tag(&self, index: usize) -> Option<String> {
        Some(self.sower.tag_at(index))
    }

    fn go_on(&mut self, host: &mut Host) {
        match self.recounted.take() {
            None => self.sower.step(true, host),
            Some(counted) if counted == self.choices.answer => host.say(self.prompt()),
            Some(counted) => {
                host.count(counted + 1);
                self.recounted = Some(counted + 1);
            }
        }
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        let mut targets = self.sower.targets(beside_answers(room), words, |pit| self.sower.action(pit));
        if self.is_asking() {
            targets.push(self.sower.store_target(beside_answers(room), words));
            targets.extend(self.choices.targets(room, words));
        }
        targets
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let room = beside_answers(stage.room);
        self.sower.draw(canvas, room);
        if self.is_asking() {
            self.sower.draw_store_to_count(canvas, room, self.recounted.unwrap_or(0));
            self.choices.draw(canvas, stage.room);
        } else if stage.is_guided || !self.sower.has_begun() {
            self.sower.draw_glow(canvas, room);
        }
    }
}
