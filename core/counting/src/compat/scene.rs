//! The released scene, as a wrapper that speaks through its moment and tells only of the ten steps.

use kurbo::Point;
use thinnai_table::{Canvas, Drawing, Moment, Release, Scene, Speech};
use thinnai_text::Words;

use super::{Progress, Round, Step};
use crate::{Activity, Child, Clip, CountingMode, Event, Face, Said, Voice};

/// What the scene leaves to the app.
#[derive(Clone, Debug, PartialEq, Eq)]
#[deprecated = "use `Event`"]
pub enum Request {
    Leave,
    /// Open the parent's page.
    GrownUps,
    Practised(Round),
    /// The full game's position, or none once it is over.
    KeepGame(Option<String>),
}

#[deprecated = "use `CountingMode`"]
pub struct Counting {
    mode: CountingMode,
    requests: Vec<Request>,
    unfinished: Option<String>,
}

impl Counting {
    /// Opens on the menu. `seed` decides the numbers that are dealt.
    pub fn new(progress: Progress, seed: u64) -> Counting {
        let mut mode = CountingMode::new(Child::new(progress.record()), 0, seed);
        mode.show_step(progress.offered().activity());
        Counting { mode, requests: Vec::new(), unfinished: progress.unfinished }
    }

    /// Shows whose practice this is, by a picture about a radius of 1.
    pub fn for_child(mut self, portrait: Drawing, name: String) -> Counting {
        self.mode.show_family(vec![Face::new(portrait, name)], Some(0));
        self
    }

    /// Tells how long the recording of each number lasts, from 1, so that a slow voice is not cut short.
    pub fn allow_for_recordings(&mut self, ms: Vec<u64>) {
        let mut voice = Voice::default();
        voice.recorded.extend((1..).map(Clip::Number).zip(ms).filter(|&(_, ms)| ms > 0));
        self.mode.speak_with(voice);
    }

    /// The step being practised.
    pub fn step(&self) -> Option<Step> {
        Step::of(self.mode.activity()?)
    }

    pub fn begin(&mut self, step: Step) {
        self.mode.begin(step.activity());
    }

    /// Goes back to the menu, or asks to leave from there.
    pub fn back(&mut self, moment: &mut Moment) {
        self.relay(moment, |mode, moment| mode.back(moment));
    }

    /// Falls silent. A practice stands still until it is tapped.
    pub fn pause(&mut self, moment: &mut Moment) {
        self.relay(moment, |mode, moment| mode.interrupted(moment));
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn relay<T>(&mut self, moment: &mut Moment, act: impl FnOnce(&mut CountingMode, &mut Moment) -> T) -> T {
        let result = act(&mut self.mode, moment);
        for event in self.mode.take_events() {
            match event {
                Event::Leave => self.requests.push(Request::Leave),
                Event::GrownUps => self.requests.push(Request::GrownUps),
                Event::Tried(attempt) => self.requests.extend(Round::of(&attempt).map(Request::Practised)),
                Event::Played(Activity::Game, game) => {
                    let position = (!game.next().is_over()).then(|| game.live().position_text());
                    if position != self.unfinished {
                        self.unfinished.clone_from(&position);
                        self.requests.push(Request::KeepGame(position));
                    }
                }
                Event::Say(Said::Clip(Clip::Number(number))) => moment.speak(Speech::Number(number)),
                Event::Say(said) => {
                    let words = Words::new(moment.look.counting_words.language);
                    moment.speak(Speech::Phrase(said.text(words)));
                }
                _ => {}
            }
        }
        result
    }
}

impl Scene for Counting {
    fn draw(&self, canvas: &mut Canvas) {
        self.mode.draw(canvas);
    }

    fn press(&mut self, tag: &str, moment: &mut Moment) {
        self.relay(moment, |mode, moment| mode.press(tag, moment));
    }

    fn grab(&mut self, tag: &str, at: Point, moment: &mut Moment) -> bool {
        self.relay(moment, |mode, moment| mode.grab(tag, at, moment))
    }

    fn drag(&mut self, from: Point, to: Point, moment: &mut Moment) {
        self.relay(moment, |mode, moment| mode.drag(from, to, moment));
    }

    fn release(&mut self, at: Point, how: Release, moment: &mut Moment) {
        self.relay(moment, |mode, moment| mode.release(at, how, moment));
    }

    fn tick(&mut self, moment: &mut Moment) -> Option<u64> {
        self.relay(moment, |mode, moment| mode.tick(moment))
    }

    fn interrupted(&mut self, moment: &mut Moment) {
        self.pause(moment);
    }

    fn has_events(&self) -> bool {
        !self.requests.is_empty()
    }
}
