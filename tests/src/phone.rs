//! Plays the part of a shell: it keeps what updates describe, and sends what a person does.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::Point;
use thinnai_app::{App, Launch, Storage, Workshop};
use thinnai_table::rig::Glass;
use thinnai_view::{
    Cue, Device, Effect, Illustration, Input, Panes, Screen, ShellFacts, ShellInput, ShellRequest,
    SocketOrder, Touch, TouchPhase, Update,
};

use crate::{Calendar, Memory};

/// Its methods panic where a person could not do what is asked.
pub struct Phone {
    pub device: Device,
    /// What the shell says of the phone as it attaches.
    pub facts: ShellFacts,
    pub disk: Arc<Memory>,
    pub calendar: Arc<Calendar>,
    pub now: u64,
    pub glass: Glass,
    pub illustrations: HashMap<u32, Illustration>,
    /// Everything so far, until a test clears it.
    pub effects: Vec<Effect>,
    pub requests: Vec<ShellRequest>,
    pub sockets: Vec<SocketOrder>,
    pub cues: Vec<Cue>,
    /// Which take of its sound each cue had.
    pub takes: Vec<u32>,
    pub panes: Panes,
    /// Started, but not yet run.
    pub jobs: Vec<u32>,
    pub workshop: Workshop,
    pub wake_at: Option<u64>,
    screen: Option<Screen>,
    app: App,
}

impl Phone {
    /// The app is launched on this disk.
    pub fn launch(device: Device, disk: Arc<Memory>, seed: u64) -> Phone {
        Phone::start(device, ShellFacts::default(), disk, Arc::new(Calendar::new(seed)))
    }

    /// The app's first launch.
    pub fn new(device: Device) -> Phone {
        Phone::launch(device, Arc::default(), 1)
    }

    /// A small phone on which English has just been chosen.
    pub fn at_home() -> Phone {
        let mut phone = Phone::new(Device::default());
        phone.press("language-en");
        phone
    }

    fn start(device: Device, facts: ShellFacts, disk: Arc<Memory>, calendar: Arc<Calendar>) -> Phone {
        let workshop = Workshop::default();
        let mut phone = Phone {
            app: App::new(disk.clone(), calendar.clone(), workshop.clone(), Launch::Ordinary),
            device,
            facts,
            disk,
            calendar,
            now: 1000,
            glass: Glass::default(),
            illustrations: HashMap::new(),
            effects: Vec::new(),
            requests: Vec::new(),
            sockets: Vec::new(),
            cues: Vec::new(),
            takes: Vec::new(),
            panes: Panes::default(),
            jobs: Vec::new(),
            workshop,
            wake_at: None,
            screen: None,
        };
        phone.recreate();
        phone
    }

    /// Ends the process with no warning, and launches the app again.
    pub fn kill(&mut self) {
        self.disk.lose_what_waits();
        *self =
            Phone::start(self.device.clone(), self.facts.clone(), self.disk.clone(), self.calendar.clone());
    }

    /// A new window, as when an Activity is recreated.
    pub fn recreate(&mut self) {
        (self.screen, self.glass) = (None, Glass::default());
        self.illustrations.clear();
        let (device, facts) = (self.device.clone(), self.facts.clone());
        self.answer(|input| (input.input, input.facts) = (Input::Attached { device }, Some(facts)));
    }

    pub fn screen(&self) -> &Screen {
        self.screen.as_ref().expect("attaching brings a screen")
    }

    pub fn key(&self) -> &str {
        &self.screen().key
    }

    pub fn send(&mut self, input: Input) {
        self.answer(|answer| answer.input = input);
    }

    /// The shell tells what sets this phone apart.
    pub fn describe(&mut self, fill: impl FnOnce(&mut ShellFacts)) {
        self.facts = ShellFacts::default();
        fill(&mut self.facts);
        let facts = self.facts.clone();
        self.answer(|answer| answer.facts = Some(facts));
    }

    /// The shell tells what an `Input` cannot.
    pub fn answer(&mut self, fill: impl FnOnce(&mut ShellInput)) {
        let mut input = ShellInput::from(Input::Wake);
        fill(&mut input);
        let reply = self.app.exchange(input, self.now);
        self.requests.extend(reply.requests);
        self.sockets.extend(reply.sockets);
        self.takes.extend(reply.takes);
        self.panes = reply.panes.unwrap_or(self.panes);
        let Update { screen, illustrations, scene, effects, cues, jobs, wake_at_ms } = reply.update;
        self.illustrations.extend(illustrations.into_iter().map(|picture| (picture.id, picture)));
        if let Some(screen) = screen {
            self.illustrations.retain(|id, _| screen.illustrations.contains(id));
            assert_eq!(
                self.illustrations.len(),
                screen.illustrations.len(),
                "an illustration was never sent"
            );
            self.screen = Some(screen);
        }
        self.glass.apply(scene.unwrap_or_default());
        self.effects.extend(effects);
        self.cues.extend(cues);
        self.jobs.extend(jobs);
        self.wake_at = wake_at_ms;
    }

    /// Presses a control, or activates a spot as a screen reader would.
    #[track_caller]
    pub fn press(&mut self, tag: &str) {
        assert!(self.offers(tag), "nothing is tagged {tag} on {}: {:?}", self.key(), self.tags());
        self.send(Input::Press { tag: tag.to_owned() });
    }

    #[track_caller]
    pub fn press_all(&mut self, tags: &[&str]) {
        for tag in tags {
            self.press(tag);
        }
    }

    #[track_caller]
    pub fn type_in(&mut self, tag: &str, text: &str) {
        assert!(self.offers(tag), "no field is tagged {tag} on {}", self.key());
        self.send(Input::Typed { tag: tag.to_owned(), text: text.to_owned() });
    }

    pub fn back(&mut self) {
        self.send(Input::Back);
    }

    /// A file is picked, or shared to the app. Its jobs are run.
    pub fn receive(&mut self, bytes: impl Into<Vec<u8>>) {
        self.disk.write("cache/received", bytes.into());
        self.send(Input::ReceivedFile { path: "cache/received".into() });
        self.run_jobs();
    }

    /// The middle of a spot on the table.
    #[track_caller]
    pub fn centre(&self, tag: &str) -> Point {
        let Some(spot) = self.glass.spot(tag) else { panic!("no spot is tagged {tag}: {:?}", self.tags()) };
        let (x, y) = spot.bounds.centre();
        Point::new(x.into(), y.into())
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, at: Point) {
        let touch = Touch { finger, phase, x: at.x as f32, y: at.y as f32, size: 0.0 };
        self.send(Input::Touched { touches: vec![touch] });
    }

    #[track_caller]
    pub fn tap(&mut self, tag: &str) {
        self.stroke(&[self.centre(tag)]);
    }

    /// One finger, down on the first point and up on the last.
    pub fn stroke(&mut self, points: &[Point]) {
        for (index, &at) in points.iter().enumerate() {
            self.touch(0, if index == 0 { TouchPhase::Down } else { TouchPhase::Move }, at);
            self.wait(16);
        }
        if let Some(&last) = points.last() {
            self.touch(0, TouchPhase::Up, last);
        }
    }

    /// Lets time pass. Jobs stay waiting, as if they were slow.
    pub fn wait(&mut self, ms: u64) {
        let until = self.now + ms;
        self.calendar.advance(ms);
        while let Some(due) = self.wake_at.filter(|&due| due <= until) {
            self.now = due.max(self.now + 1);
            self.send(Input::Wake);
        }
        self.now = self.now.max(until);
    }

    /// Runs every job, and any that follow from them, in no time at all.
    pub fn run_jobs(&mut self) {
        while !self.jobs.is_empty() {
            let job = self.jobs.remove(0);
            self.workshop.work(job);
            self.send(Input::JobDone { job });
        }
    }

    /// Runs jobs and lets time pass until nothing more happens by itself, or for an hour at most.
    /// A notice passes too.
    pub fn settle(&mut self) {
        let until = self.now + 3_600_000;
        self.run_jobs();
        while let Some(due) = self.wake_at.filter(|&due| due < until) {
            self.wait(due.saturating_sub(self.now));
            self.run_jobs();
        }
    }
}
