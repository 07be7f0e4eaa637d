//! A guess that the child tests by sowing: where the last seed will land, or which pit will win seeds.

use kurbo::{Circle, Rect};
use rand::Rng;
use thinnai_core::Game;
use thinnai_core::engines::sowing::{Event, Pit, Sowing};
use thinnai_table::Canvas;
use thinnai_table::theme::layer;
use thinnai_text::{Words, msg};

use super::{Deal, Stage, Target, Task};
use crate::gesture::Hold;
use crate::host::Host;
use crate::line::Line;
use crate::sower::{self, CHILD, Sower};
use crate::{MistakeKind, art};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    /// Of the handful in this pit.
    Landing(Pit),
    Capture,
}

pub struct Guess {
    question: Question,
    start: Game<Sowing>,
    sower: Sower,
    answer: Pit,
    guess: Option<Pit>,
}

fn captures(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Captured { .. }))
}

impl Guess {
    fn new(question: Question, start: Game<Sowing>, answer: Pit) -> Guess {
        Guess { question, sower: Sower::new(start.clone()), start, answer, guess: None }
    }

    pub fn landing(deal: &mut Deal) -> Guess {
        // Seven would come round to the pit before its own, and always capture.
        let handful = deal.number([1..=4, 2..=5, 3..=6]);
        let (start, from) =
            sower::dealt(sower::small_game(&[]), (handful, 2), deal.random, |events| !captures(events));
        let answer = (0..handful).fold(from, |pit, _| start.rules.pit_after(&start.state, pit));
        Guess::new(Question::Landing(from), start, answer)
    }

    /// Each of the child's pits can be played, and just one of them wins anything.
    pub fn capture(deal: &mut Deal) -> Guess {
        let mut game = sower::small_game(&[]);
        let answer = game.rules.pit(deal.random.random_range(0..4));
        loop {
            for pit in game.rules.pits() {
                let seeds = if pit.owner() == CHILD { 1..=[3, 4, 6][deal.level] } else { 0..=2 };
                game.state.pits[pit.index()] = deal.random.random_range(seeds);
            }
            if game.rules.row(CHILD).all(|pit| captures(&game.preview(pit.into())) == (pit == answer)) {
                return Guess::new(Question::Capture, game, answer);
            }
        }
    }

    fn guess(&mut self, pit: Pit, host: &mut Host) {
        let from = match self.question {
            Question::Landing(from) if pit != from => from,
            Question::Capture if pit.owner() == CHILD => pit,
            _ => return host.remind(self.prompt()),
        };
        self.guess = Some(pit);
        self.sower.stepper.begin(from.into());
        host.drop_seed(0);
        host.move_on();
    }

    fn conclude(&mut self, guess: Pit, host: &mut Host) {
        let lifted = |pit: Pit| self.start.state.seeds(pit);
        match (self.question, guess == self.answer) {
            (Question::Landing(_), true) => host.finish(Line::new(msg::COUNTING_LANDED)),
            (Question::Landing(from), false) => {
                host.note(MistakeKind::Landing, lifted(from));
                host.say(Line::new(msg::COUNTING_LANDED_ELSEWHERE).or(msg::COUNTING_THIS_ONE));
                host.wait(1500);
                host.end();
            }
            (Question::Capture, true) => {
                let won = self.sower.stepper.game.state.store(CHILD);
                host.finish(Line::new(msg::COUNTING_YOURS).telling_seeds("count", won));
            }
            (Question::Capture, false) => {
                let has_missed_before = !host.talk.mistakes.is_empty();
                host.note(MistakeKind::Capture, lifted(guess));
                host.say(Line::new(msg::COUNTING_WINS_NOTHING).or(msg::COUNTING_LOOK_AGAIN));
                host.move_on();
                host.talk.showing = has_missed_before;
                (self.sower, self.guess) = (Sower::new(self.start.clone()), None);
            }
        }
    }
}

impl Task for Guess {
    fn prompt(&self) -> Line {
        match (self.guess, self.question) {
            (Some(_), _) if self.sower.waits_for_pat() => self.sower.prompt(),
            (Some(_), _) if self.sower.has_begun() => Line::reminder(msg::COUNTING_SOW),
            (Some(_), _) => Line::new(msg::COUNTING_SOW_AND_SEE).or(msg::COUNTING_SOW),
            (None, Question::Landing(_)) => Line::new(msg::COUNTING_PREDICT),
            (None, Question::Capture) => Line::new(msg::COUNTING_WHICH_WINS),
        }
    }

    fn wanted(&self) -> Option<String> {
        if self.guess.is_some() { self.sower.wanted() } else { Some(sower::tag(self.answer)) }
    }

    fn is_question(&self) -> bool {
        self.guess.is_none()
    }

    fn hold(&self, tag: &str, room: Rect) -> Hold {
        if self.guess.is_some() { self.sower.hold(tag, room) } else { Hold::Press }
    }

    fn tap(&mut self, tag: &str, host: &mut Host) {
        self.land(tag, host);
        self.leave(host);
    }

    /// It is the guess that is judged, so a slip of the finger while testing it is only shown.
    fn land(&mut self, tag: &str, host: &mut Host) {
        match self.sower.tagged(tag) {
            Some(pit) if self.guess.is_none() => self.guess(pit, host),
            Some(pit) => drop(self.sower.land(pit, host)),
            None => {}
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
        match self.guess {
            Some(guess) if self.sower.stepper.walk.is_none() => self.conclude(guess, host),
            _ => self.sower.step(true, host),
        }
    }

    fn targets(&self, room: Rect, words: Words) -> Vec<Target> {
        self.sower.targets(room, words, |pit| match (self.guess, self.question) {
            (Some(_), _) => self.sower.action(pit),
            (None, Question::Landing(from)) => (pit != from).then_some(msg::COUNTING_DO_CHOOSE),
            (None, Question::Capture) => (pit.owner() == CHILD).then_some(msg::COUNTING_DO_CHOOSE),
        })
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let room = stage.room;
        self.sower.draw(canvas, room);
        match (self.guess, self.question) {
            (Some(_), _) => self.sower.draw_glow(canvas, room),
            (None, Question::Landing(from)) => art::glow(canvas, from, self.sower.round(from, room), 1.6),
            (None, Question::Capture) => {
                self.start
                    .rules
                    .row(CHILD)
                    .for_each(|pit| art::glow(canvas, pit, self.sower.round(pit, room), 1.14));
            }
        }
        match self.guess {
            None => self.sower.draw_arrows(canvas, room),
            Some(guess) => {
                let Circle { center, radius } = self.sower.round(guess, room);
                let at = center + (0.8 * radius, -0.8 * radius);
                canvas
                    .paint("guess", at, layer::PIECES + 6, || art::marigold(0.45 * radius))
                    .entering(at, 0.1);
                if self.sower.stepper.walk.is_none() && self.question != Question::Capture {
                    art::ring(canvas, "landed", self.sower.round(self.answer, room));
                }
            }
        }
    }
}
