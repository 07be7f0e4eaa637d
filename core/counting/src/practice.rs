//! A few tasks, one after another. The hand shows any that is new, and no tap is lost: it is counted at
//! once, or is seen to wait for the voice.

use std::collections::VecDeque;

use kurbo::{Point, Rect};
use rand_chacha::ChaCha8Rng;
use thinnai_table::{Canvas, Grip, Look, Moment};
use thinnai_text::{Words, msg, say};

use crate::gesture::{Act, Hold};
use crate::host::{Host, Talk};
use crate::line::Line;
use crate::plan::Plan;
use crate::speaker::Speaker;
use crate::strip::{self, Strip};
use crate::tasks::{self, Deal, Stage, Task};
use crate::{Activity, Attempt, Child, Event, art};

pub const MY_TURN: &str = "my-turn";

/// The hand's way to its next tap.
const REACH_MS: u64 = 650;

/// The tap that opened a step often comes twice, and must not end the demonstration.
const OPENING_MS: u64 = 1200;

/// A child who waits this long is shown where to tap, unless that would answer a question.
const IDLE_MS: u64 = 5000;

/// The instruction is said again after each of these silences.
const REPEATS_MS: [u64; 3] = [8000, 15_000, 30_000];

/// The hand taps the air this many times, and then rests.
const NUDGES: u64 = 8;
const NUDGE_MS: u64 = 600;

/// More than any task needs. Only drumming gets this far ahead of the voice.
const MOST_WAITING: usize = 64;

/// How long the mark stays on a tap that came when there was nothing to tap.
const NOT_NOW_MS: u64 = 700;

/// What a practice draws on and adds to.
pub struct Learner {
    pub child: Child,
    pub speaker: Speaker,
    pub random: ChaCha8Rng,
    pub events: Vec<Event>,
    /// Seconds since 1970.
    pub calendar: u64,
}

pub struct Practice {
    plan: Plan,
    pub activity: Activity,
    pub level: u8,
    pub task: Box<dyn Task>,
    pub talk: Talk,
    /// Tasks finished.
    pub done: usize,
    reported: bool,
    opened_at: Option<u64>,
    /// The prompt that was last given, and how often it has been repeated since the child last acted.
    asked: Option<(Line, usize)>,
    /// What the child has done while the voice was busy.
    pub waiting: VecDeque<Act>,
    /// A tap that came while the parrot had the board, and when its mark goes.
    not_now: Option<(String, u64)>,
    /// Where the hand is, and whether its finger is down.
    pub hand: Option<(String, bool)>,
}

impl Practice {
    pub fn new(plan: Plan, learner: &mut Learner) -> Practice {
        Practice::planned(plan, 0, learner)
    }

    fn planned(plan: Plan, done: usize, learner: &mut Learner) -> Practice {
        let Learner { child, random, calendar, .. } = learner;
        let (activity, level) = plan.task(done, &child.record, *calendar, random);
        let has_a_game = child.games.contains_key(&activity)
            || activity == Activity::Game && child.record.unfinished.is_some();
        let tried = || child.record.of(activity);
        let is_new = !tried().any(Attempt::went_well) && (done == 0 || tried().count() == 0);
        let needs_showing = is_new && !has_a_game && activity.ladder().is_some();
        Practice { done, ..Practice::dealt(plan, (activity, level), needs_showing, learner) }
    }

    fn dealt(
        plan: Plan,
        (activity, level): (Activity, u8),
        is_demonstration: bool,
        learner: &mut Learner,
    ) -> Practice {
        let Learner { child, random, .. } = learner;
        let dealt_level = if is_demonstration { 0 } else { level };
        let mut deal = Deal { level: dealt_level.into(), demonstrating: is_demonstration, child, random };
        let task = tasks::deal(activity, &mut deal);
        let fade =
            if activity.is_long() { u8::from(child.record.is_secure(activity)) * 2 } else { dealt_level };
        Practice {
            plan,
            activity,
            level,
            task,
            talk: Talk { fade, is_demonstration, ..Talk::default() },
            done: 0,
            reported: false,
            opened_at: None,
            asked: None,
            waiting: VecDeque::new(),
            not_now: None,
            hand: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.done == self.plan.tasks()
    }

    pub fn hold(&self, tag: &str, moment: &Moment) -> Hold {
        self.task.hold(tag, strip::room(moment.area, moment.look))
    }

    pub fn places(&self, area: Rect, look: &Look) -> Vec<(String, Rect)> {
        let targets = self.task.targets(strip::room(area, look), look.words);
        targets.into_iter().map(|target| (target.tag, target.rect)).collect()
    }

    pub fn act(&mut self, act: Act, learner: &mut Learner, moment: &mut Moment) {
        let is_theirs = !self.talk.finished && !self.task.is_watched() && self.waiting.len() < MOST_WAITING;
        match &act {
            Act::Tap(tag) if tag == strip::PARROT => {
                if moment.now >= learner.speaker.until && !self.talk.finished {
                    self.talk.remarks.clear();
                    learner.speaker.say(&self.task.prompt(), moment);
                }
            }
            Act::Tap(tag) if tag == MY_TURN => {
                let has_opened = self.opened_at.is_some_and(|opened| moment.now >= opened + OPENING_MS);
                if has_opened && self.talk.is_demonstration {
                    self.waiting = VecDeque::from([act]);
                }
            }
            _ if self.talk.is_demonstration => {}
            _ if is_theirs => self.waiting.push_back(act),
            Act::Tap(tag) | Act::Land(tag) | Act::Carry(tag, _) => {
                self.not_now = Some((tag.clone(), moment.now + NOT_NOW_MS));
            }
            Act::Leave | Act::Slide(..) => {}
        }
    }

    /// After a pause, the prompt is given again. Taps that were waiting still count.
    pub fn resume(&mut self, moment: &Moment) {
        self.asked = None;
        self.talk.held_until = moment.now + REACH_MS;
    }

    pub fn tick(&mut self, learner: &mut Learner, moment: &mut Moment) -> Option<u64> {
        self.opened_at.get_or_insert(moment.now);
        self.not_now.take_if(|(_, until)| *until <= moment.now);
        let wake_at = self.do_what_is_due(learner, moment);
        wake_at.into_iter().chain(self.not_now.as_ref().map(|&(_, until)| until)).min()
    }

    fn do_what_is_due(&mut self, learner: &mut Learner, moment: &mut Moment) -> Option<u64> {
        loop {
            self.report(learner);
            if std::mem::take(&mut self.talk.has_moved_on) && !self.talk.is_demonstration {
                self.waiting.clear();
            }
            if self.is_over() {
                return None;
            }
            if !self.talk.finished {
                self.ask(learner, moment);
            }
            let wanted = self.task.wanted().filter(|_| !self.talk.finished);
            let is_answering = !self.waiting.is_empty() && (wanted.is_some() || self.talk.is_demonstration);
            let at_rest = learner.speaker.until.max(self.talk.held_until);
            let ready_at = if is_answering { learner.speaker.free_at } else { at_rest };
            if moment.now < ready_at {
                return Some(ready_at);
            }
            match wanted {
                _ if self.talk.is_demonstration && (is_answering || self.talk.finished) => {
                    self.hand_over(learner, moment);
                }
                _ if self.talk.finished => self.next_task(learner),
                None => {
                    self.begin_step();
                    self.task.go_on(&mut host(&mut self.talk, learner, moment));
                }
                Some(tag) if self.talk.is_demonstration => self.demonstrate(tag, learner, moment),
                Some(tag) => match self.waiting.pop_front() {
                    Some(act) => self.carry_out(act, learner, moment),
                    None => return self.await_child(tag, at_rest, learner, moment),
                },
            }
        }
    }

    fn begin_step(&mut self) {
        self.talk.remarks.clear();
        (self.hand, self.talk.glad) = (None, false);
    }

    fn carry_out(&mut self, act: Act, learner: &mut Learner, moment: &mut Moment) {
        if let Act::Slide(from, into) = act {
            // Each seed of a fast swipe still gets its own word.
            for tag in self.task.taps_of_slide(from, into).into_iter().rev() {
                self.waiting.push_front(Act::Tap(tag));
            }
            return;
        }
        if act != Act::Leave {
            self.begin_step();
            (self.talk.showing, self.talk.held_until) = (false, moment.now);
            if let Some((_, repeats)) = &mut self.asked {
                *repeats = 0;
            }
        }
        let host = &mut host(&mut self.talk, learner, moment);
        match act {
            Act::Tap(tag) => self.task.tap(&tag, host),
            Act::Land(tag) => self.task.land(&tag, host),
            Act::Leave => self.task.leave(host),
            Act::Carry(from, to) => self.task.carry(&from, &to, host),
            Act::Slide(..) => {}
        }
        if self.talk.showing {
            self.hand = self.task.wanted().map(|tag| (tag, false));
        }
    }

    /// Gives the task's prompt if it has changed.
    fn ask(&mut self, learner: &mut Learner, moment: &mut Moment) {
        let prompt = self.task.prompt();
        if self.asked.as_ref().is_some_and(|(asked, _)| *asked == prompt) {
            return;
        }
        if !prompt.is_reminder || self.asked.is_none() || self.talk.is_demonstration {
            learner.speaker.say(&prompt, moment);
            if !self.talk.remarks.is_empty() {
                self.talk.remarks.push(prompt.clone());
            }
        }
        self.asked = Some((prompt, 0));
    }

    fn demonstrate(&mut self, tag: String, learner: &mut Learner, moment: &mut Moment) {
        if self.hand == Some((tag.clone(), false)) {
            self.carry_out(Act::Tap(tag.clone()), learner, moment);
            self.talk.held_until = self.talk.held_until.max(moment.now + REACH_MS / 2);
            self.hand = Some((tag, true));
        } else {
            let stays = self.hand.as_ref().is_some_and(|(last, _)| *last == tag);
            self.talk.held_until = moment.now + if stays { REACH_MS / 2 } else { REACH_MS };
            self.hand = Some((tag, false));
        }
    }

    /// Says the instruction again now and then, and has the hand point unless that would give an answer away.
    fn await_child(
        &mut self,
        tag: String,
        since: u64,
        learner: &mut Learner,
        moment: &mut Moment,
    ) -> Option<u64> {
        let (prompt, repeats) = self.asked.as_mut()?;
        let repeat_at = REPEATS_MS.get(*repeats).map(|silence| since + silence);
        if repeat_at.is_some_and(|at| at <= moment.now) {
            *repeats += 1;
            self.talk.remarks.clear();
            learner.speaker.say(prompt, moment);
            return Some(learner.speaker.until);
        }
        if !self.talk.showing && self.task.is_question() {
            return repeat_at;
        }
        let from = since + if self.talk.showing { 0 } else { IDLE_MS };
        let Some(nudges) = moment.now.checked_sub(from).map(|ms| ms / NUDGE_MS) else { return Some(from) };
        let nudging = nudges < NUDGES && !moment.look.reduced_motion;
        self.hand = Some((tag, nudging && nudges % 2 == 1));
        nudging.then_some(from + (nudges + 1) * NUDGE_MS).into_iter().chain(repeat_at).min()
    }

    /// A task is kept as soon as it is finished, and a game after each seed.
    fn report(&mut self, learner: &mut Learner) {
        if self.talk.is_demonstration {
            return;
        }
        if let Some(game) = self.task.take_game() {
            learner.child.games.remove(&self.activity);
            if !tasks::is_seen_to_its_end(&game) {
                learner.child.games.insert(self.activity, game.clone());
            }
            learner.child.record.unfinished.take_if(|_| self.activity == Activity::Game);
            learner.events.push(Event::Played(self.activity, Box::new(game)));
        }
        if self.talk.finished && !std::mem::replace(&mut self.reported, true) {
            let (at, mistakes) = (learner.calendar, self.talk.mistakes.clone());
            let attempt = Attempt { at, activity: self.activity, level: Some(self.level), mistakes };
            learner.child.record.add(attempt.clone());
            learner.events.push(Event::Tried(attempt));
            self.waiting.clear();
        }
    }

    fn hand_over(&mut self, learner: &mut Learner, moment: &mut Moment) {
        let own = Practice::dealt(self.plan, (self.activity, self.level), false, learner);
        self.go_on_to(Practice { done: self.done, ..own });
        learner.speaker.say(&Line::new(msg::COUNTING_NOW_YOU), moment);
    }

    fn next_task(&mut self, learner: &mut Learner) {
        self.done += 1;
        if !self.is_over() {
            self.go_on_to(Practice::planned(self.plan, self.done, learner));
        }
    }

    fn go_on_to(&mut self, mut next: Practice) {
        (next.opened_at, next.talk.last_praise) = (self.opened_at, self.talk.last_praise);
        *self = next;
    }

    pub fn draw(&self, canvas: &mut Canvas, counting: Words, carried: Option<(&str, Point)>) {
        let prompt = self.task.prompt();
        let in_bloom = self.done + usize::from(self.talk.finished && !self.talk.is_demonstration);
        let strip = Strip {
            goal: prompt.goal,
            number: self.talk.number.map(|number| (number, counting)),
            glad: self.talk.glad,
            flowers: (in_bloom, self.plan.tasks()),
            lines: if self.talk.remarks.is_empty() { vec![prompt] } else { self.talk.remarks.clone() },
        };
        let room = strip.draw(canvas);
        let is_guided = self.level == 0 || self.talk.is_demonstration || self.talk.showing;
        self.task.draw(canvas, &Stage { room, carried, is_guided });

        let words = canvas.look.words;
        let targets = self.task.targets(room, words);
        let focus = |tag: &str| targets.iter().find(|target| target.tag == tag).map(|target| target.focus);
        if let Some((tag, down)) = &self.hand
            && let Some(focus) = focus(tag)
        {
            let from = Point::new(room.center().x, canvas.window.y1 + 40.0);
            art::point_at(canvas, focus, from, *down).scaled(if *down { 0.86 } else { 1.0 });
            if *down || self.talk.showing {
                art::ring(canvas, tag, focus);
            }
        }
        if let Some(focus) = self.not_now.as_ref().and_then(|(tag, _)| focus(tag)) {
            art::not_now(canvas, focus.center);
        }
        for target in &targets {
            art::waiting_beads(canvas, &target.tag, self.waiting_at(&target.tag), target.focus);
        }
        if self.talk.is_demonstration {
            art::waiting_beads(canvas, MY_TURN, self.waiting.len(), kurbo::Circle::new(room.center(), 0.0));
            canvas.target(MY_TURN, room, Grip::Handle);
            return canvas.spot(
                MY_TURN,
                room,
                say!(words, msg::COUNTING_WATCH),
                Some(say!(words, msg::TABLE_SKIP)),
            );
        }
        for target in targets {
            canvas.target(&target.tag, target.rect, Grip::Handle);
            canvas.spot(target.tag, target.rect, target.label, target.action.map(|id| say!(words, id)));
        }
    }

    fn waiting_at(&self, place: &str) -> usize {
        let is_there = |act: &&Act| match act {
            Act::Tap(tag) | Act::Land(tag) | Act::Carry(_, tag) => tag == place,
            Act::Slide(_, into) => self.task.pit_tag(*into).is_some_and(|tag| tag == place),
            Act::Leave => false,
        };
        self.waiting.iter().filter(is_there).count()
    }
}

fn host<'a, 'm>(talk: &'a mut Talk, learner: &'a mut Learner, moment: &'a mut Moment<'m>) -> Host<'a, 'm> {
    Host { talk, speaker: &mut learner.speaker, random: &mut learner.random, moment }
}
