//! The scene: the choice of child, the menu, a practice, or the kolam that it has added to.

use kurbo::{Affine, Circle, Point, Vec2};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_core::Session;
use thinnai_table::drawing::faded;
use thinnai_table::theme::{self, INK, layer};
use thinnai_table::{Canvas, Drawing, Grip, Moment, Release, Scene, icons};
use thinnai_text::{msg, say};
use thinnai_view::CueKind;

use crate::art::friends::{self, Mood};
use crate::gesture::{Act, Gestures, Hold};
use crate::line::Line;
use crate::menu::{self, Card, Family, KolamRoom, Menu};
use crate::plan::Plan;
use crate::practice::{Learner, Practice};
use crate::speaker::Speaker;
use crate::{Activity, Attempt, Child, Face, Said, Voice, strip};

const RESUME: &str = "resume";

/// A longer time between two touches is not counted as time spent.
const LONGEST_THOUGHT_MS: u64 = 30_000;

/// What the scene leaves to the app.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// Somebody asks to leave. It may be the child.
    Leave,
    /// Somebody asks for the parent's page. It may be the child.
    GrownUps,
    /// One of the faces given to [`CountingMode::show_family`] was picked.
    Picked(usize),
    Tried(Attempt),
    /// So many more seconds of play.
    Spent(u64),
    /// A game has gone on by a seed or a square.
    Played(Activity, Box<Session>),
    Say(Said),
}

pub(crate) enum Room {
    Who,
    Menu(Menu),
    Practice(Box<Practice>),
    Kolam(KolamRoom),
}

pub struct CountingMode {
    pub(crate) room: Room,
    pub(crate) learner: Learner,
    family: Family,
    gestures: Gestures,
    /// What the parrot has yet to say on coming into a room.
    greeting: Option<Line>,
    paused: bool,
    /// The calendar's seconds when the scene was made, and the shell's clock at its first tick.
    opened: (u64, Option<u64>),
    touched_at: Option<u64>,
    unreported_ms: u64,
}

impl CountingMode {
    /// Opens on the menu. `now` is in seconds since 1970, and `seed` decides the numbers that are dealt.
    pub fn new(child: Child, now: u64, seed: u64) -> CountingMode {
        let random = ChaCha8Rng::seed_from_u64(seed);
        CountingMode {
            room: Room::Menu(Menu::today(&child.record)),
            learner: Learner {
                child,
                speaker: Speaker::default(),
                random,
                events: Vec::new(),
                calendar: now,
            },
            family: Family::default(),
            gestures: Gestures::default(),
            greeting: Some(Line::new(msg::COUNTING_HELLO).or(msg::COUNTING_NOW_YOU)),
            paused: false,
            opened: (now, None),
            touched_at: None,
            unreported_ms: 0,
        }
    }

    /// The children who share the phone, and which of them this is.
    pub fn show_family(&mut self, faces: Vec<Face>, own: Option<usize>) {
        self.family = Family { faces, own };
    }

    /// Has the child pick their own face first, if there is a choice.
    pub fn ask_who(&mut self) {
        if self.family.faces.len() > 1 {
            (self.room, self.greeting) = (Room::Who, Some(Line::new(msg::COUNTING_WHO)));
        }
    }

    pub fn speak_with(&mut self, voice: Voice) {
        self.learner.speaker.voice = voice;
    }

    /// The activity being practised.
    pub fn activity(&self) -> Option<Activity> {
        match &self.room {
            Room::Practice(practice) => Some(practice.activity),
            _ => None,
        }
    }

    /// Begins a practice of this activity alone.
    pub fn begin(&mut self, activity: Activity) {
        self.practise(Plan::Only(activity));
    }

    /// Turns the menu to a step's ladder, with that step chosen.
    pub fn show_step(&mut self, step: Activity) {
        self.room = Room::Menu(Menu::at(step, &self.learner.child.record));
    }

    /// Goes back to the menu, or asks to leave from there.
    pub fn back(&mut self, moment: &mut Moment) {
        self.fall_silent(moment);
        self.paused = false;
        match self.room {
            Room::Menu(_) | Room::Who => self.learner.events.push(Event::Leave),
            _ => self.room = Room::Menu(Menu::today(&self.learner.child.record)),
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.learner.events)
    }

    fn practise(&mut self, plan: Plan) {
        self.room = Room::Practice(Box::new(Practice::new(plan, &mut self.learner)));
        self.greeting = None;
    }

    fn fall_silent(&mut self, moment: &mut Moment) {
        self.learner.speaker.hush(moment);
        self.learner.events.retain(|event| !matches!(event, Event::Say(_)));
        self.greeting = None;
        self.report_time();
    }

    fn report_time(&mut self) {
        if self.unreported_ms >= 1000 {
            self.learner.events.push(Event::Spent(self.unreported_ms / 1000));
            self.unreported_ms %= 1000;
        }
    }

    fn act(&mut self, act: Act, moment: &mut Moment) {
        if let Some(before) = self.touched_at.replace(moment.now) {
            self.unreported_ms += moment.now.saturating_sub(before).min(LONGEST_THOUGHT_MS);
        }
        match (&mut self.room, act) {
            (_, Act::Tap(tag)) if tag == strip::HOME => self.back(moment),
            (Room::Practice(practice), Act::Tap(tag)) if tag == RESUME => {
                self.paused = false;
                practice.resume(moment);
            }
            (Room::Practice(practice), act) => practice.act(act, &mut self.learner, moment),
            (_, Act::Tap(tag)) => self.choose(&tag, moment),
            _ => {}
        }
    }

    /// A tap in any room but a practice.
    fn choose(&mut self, tag: &str, moment: &mut Moment) {
        self.fall_silent(moment);
        moment.cue(CueKind::Lift);
        if tag == menu::GROWN_UPS {
            return self.learner.events.push(Event::GrownUps);
        }
        if let Some(face) = self.family.tagged(tag) {
            return self.learner.events.push(Event::Picked(face));
        }
        let record = &self.learner.child.record;
        let card = match &mut self.room {
            _ if tag == menu::CHILD => return self.ask_who(),
            Room::Menu(menu) => {
                let card = menu.tap(tag, record);
                self.greeting = Some(Line::new(menu.chosen.name()));
                card
            }
            Room::Kolam(_) => Card::tagged(tag),
            _ => None,
        };
        match card {
            Some(Card::Step(activity)) => self.practise(Plan::of(activity, record)),
            Some(Card::Mix) => self.practise(Plan::Mix),
            Some(Card::Kolam) => self.room = Room::Kolam(KolamRoom::new(record, 0)),
            None => {}
        }
    }
}

impl Scene for CountingMode {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.lie_along_long_side();
        theme::mat(canvas);
        match &self.room {
            Room::Who => self.family.draw(canvas),
            Room::Menu(menu) => menu.draw(canvas, &self.family),
            Room::Practice(practice) => {
                let counting = self.learner.speaker.words(canvas.look);
                practice.draw(canvas, counting, self.gestures.carried());
            }
            Room::Kolam(kolam) => kolam.draw(canvas),
        }
        if self.paused {
            draw_veil(canvas);
        }
    }

    /// Only a screen reader presses, and it does not bounce.
    fn press(&mut self, tag: &str, moment: &mut Moment) {
        self.act(Act::Tap(tag.to_owned()), moment);
    }

    fn grab(&mut self, tag: &str, at: Point, moment: &mut Moment) -> bool {
        let hold = match &self.room {
            Room::Practice(practice) => practice.hold(tag, moment),
            _ => Hold::Press,
        };
        if let Some(act) = self.gestures.grab(tag, hold, at, moment.now) {
            self.act(act, moment);
        }
        true
    }

    fn drag(&mut self, from: Point, to: Point, moment: &mut Moment) {
        for act in self.gestures.drag(from, to) {
            self.act(act, moment);
        }
    }

    fn release(&mut self, at: Point, how: Release, moment: &mut Moment) {
        let places = match &self.room {
            Room::Practice(practice) => practice.places(moment.area, moment.look),
            _ => Vec::new(),
        };
        if let Some(act) = self.gestures.release(at, how, &places, moment.now) {
            self.act(act, moment);
        }
    }

    fn tick(&mut self, moment: &mut Moment) -> Option<u64> {
        let first_tick = *self.opened.1.get_or_insert(moment.now);
        if !self.paused {
            self.touched_at.get_or_insert(moment.now);
        }
        self.learner.calendar = self.opened.0 + moment.now.saturating_sub(first_tick) / 1000;
        let mut wake_at = None;
        if let Room::Practice(practice) = &mut self.room
            && !self.paused
        {
            let done = practice.done;
            wake_at = practice.tick(&mut self.learner, moment);
            let has_gone_on = practice.done != done;
            if practice.is_over() {
                moment.cue(CueKind::Win);
                self.room = Room::Kolam(KolamRoom::new(&self.learner.child.record, practice.done));
                self.greeting = Some(Line::new(msg::COUNTING_KOLAM_GROWN).or(msg::COUNTING_PRAISE_WELL_DONE));
            }
            if has_gone_on {
                self.gestures.forget();
                self.report_time();
            }
        }
        if let Some(greeting) = self.greeting.take() {
            self.learner.speaker.say(&greeting, moment);
        }
        while let Some(said) = self.learner.speaker.take_due(moment.now) {
            self.learner.events.push(Event::Say(said));
        }
        wake_at.into_iter().chain(self.learner.speaker.next_due()).min()
    }

    /// Falls silent. A practice stands still until it is tapped.
    fn interrupted(&mut self, moment: &mut Moment) {
        self.fall_silent(moment);
        self.touched_at = None;
        self.paused = self.activity().is_some();
    }

    fn has_events(&self) -> bool {
        !self.learner.events.is_empty()
    }
}

/// The parrot naps beside a button.
fn draw_veil(canvas: &mut Canvas) {
    let (window, centre, unit, words) =
        (canvas.window, canvas.area.center(), canvas.look.unit(), canvas.look.words);
    canvas.paint("veil", Point::ZERO, layer::VEIL, || {
        let beside = |x: f64| Affine::translate(centre.to_vec2() + Vec2::new(x * unit, 0.0));
        let disc = beside(80.0) * Circle::new(Point::ZERO, 52.0 * unit);
        let mut veil = Drawing::new();
        veil.fill(window, faded(0xFF14_0904, 0.8));
        veil.place(&friends::parrot(150.0 * unit, Mood::Asleep), beside(-70.0));
        veil.fill(disc, theme::brass(kurbo::Shape::bounding_box(&disc)));
        veil.place(&icons::PLAY.drawing(64.0 * unit, INK), beside(80.0));
        veil
    });
    canvas.cover();
    canvas.target(RESUME, window, Grip::Handle);
    canvas.spot(RESUME, canvas.area, say!(words, msg::TABLE_PAUSED), Some(say!(words, msg::TABLE_PRESS)));
}
