//! A child at the table.

mod fairness;
mod habits;
mod ladder;
mod record;
mod screenshots;
mod simulation;
mod voices;

use kurbo::Rect;
use thinnai_table::rig::Rig;
use thinnai_table::{Look, Scene, Surface};
use thinnai_text::Words;

use crate::mode::Room;
use crate::practice::Practice;
use crate::tasks::Target;
use crate::{
    Activity, Attempt, Child, Clip, CountingMode, Event, Ladder, Mistake, MistakeKind, Record, Said,
};

type Table = Rig<CountingMode>;

fn steps() -> impl Iterator<Item = Activity> {
    Ladder::ALL.iter().flat_map(|ladder| ladder.steps()).copied()
}

fn short_steps() -> impl Iterator<Item = Activity> {
    steps().filter(|step| !step.is_long())
}

/// A child who has met this activity, so that it is not demonstrated, and stands at this level.
fn at_level(activity: Activity, level: u8) -> Child {
    let mut record = Record::default();
    if !activity.is_long() {
        record.add(Attempt { at: 0, activity, level: Some(level), mistakes: Vec::new() });
    }
    Child::new(record)
}

fn scene(activity: Activity, level: u8, seed: u64) -> CountingMode {
    let mut scene = CountingMode::new(at_level(activity, level), 0, seed);
    scene.begin(activity);
    scene
}

/// Waiting for the child's first tap, with nothing heard yet.
fn begun(activity: Activity, level: u8, seed: u64) -> Table {
    let mut table = Rig::new(scene(activity, level, seed), Look::default());
    wanted(&mut table);
    table.scene.take_events();
    table.cues.clear();
    table
}

fn practice(scene: &CountingMode) -> Option<&Practice> {
    if let Room::Practice(practice) = &scene.room { Some(practice) } else { None }
}

/// The right tap, if the parrot has finished and it is the child's turn.
fn awaited(scene: &CountingMode, now: u64) -> Option<String> {
    let practice = practice(scene)?;
    let is_quiet =
        now >= scene.learner.speaker.until.max(practice.talk.held_until) && practice.waiting.is_empty();
    practice.task.wanted().filter(|_| is_quiet && !practice.talk.finished && !practice.talk.is_demonstration)
}

/// Waits for the child's turn, and says where to tap. None once the practice is over.
fn wanted(table: &mut Table) -> Option<String> {
    loop {
        table.wait(150);
        practice(&table.scene)?;
        if let Some(tag) = awaited(&table.scene, table.now) {
            return Some(tag);
        }
    }
}

fn tap_right(table: &mut Table) {
    let tag = wanted(table).expect("there is something to tap");
    table.tap(&tag);
}

fn goal(table: &Table) -> u8 {
    practice(&table.scene).and_then(|practice| practice.task.prompt().goal).expect("a number is asked for")
}

fn mistakes(table: &Table) -> Vec<Mistake> {
    practice(&table.scene).map(|practice| practice.talk.mistakes.clone()).unwrap_or_default()
}

fn label(table: &Table, tag: &str) -> String {
    table.glass.spot(tag).unwrap_or_else(|| panic!("nothing is tagged {tag}")).label.clone()
}

/// What has been said since this was last asked.
fn heard(scene: &mut CountingMode) -> Vec<String> {
    let said = |event| if let Event::Say(said) = event { Some(said.text(Words::default())) } else { None };
    scene.take_events().into_iter().filter_map(said).collect()
}

/// The scene with nothing drawn, which is fast enough to play thousands of tasks.
struct Unseen {
    scene: CountingMode,
    surface: Surface,
    now: u64,
}

impl Unseen {
    fn new(scene: CountingMode) -> Unseen {
        Unseen { scene, surface: Surface::new(Look::default()), now: 1000 }
    }

    fn press(&mut self, tag: &str) {
        self.surface.act(self.now, |moment| self.scene.press(tag, moment));
    }

    /// Lets time pass until it is the child's turn, and gives the right tap. None outside a practice.
    fn wanted(&mut self) -> Option<String> {
        loop {
            let wake_at = self.surface.act(self.now, |moment| self.scene.tick(moment));
            assert!(self.now < 7_200_000, "{:?} never ends", self.scene.activity());
            practice(&self.scene)?;
            if let Some(tag) = awaited(&self.scene, self.now) {
                return Some(tag);
            }
            self.now = wake_at.expect("something is under way").max(self.now + 1);
        }
    }

    fn practice(&self) -> &Practice {
        practice(&self.scene).expect("a practice is under way")
    }

    /// What could be tapped to some purpose.
    fn live(&self) -> Vec<Target> {
        let targets = self.practice().task.targets(Rect::new(0.0, 0.0, 640.0, 292.0), Words::default());
        targets.into_iter().filter(|target| target.action.is_some()).collect()
    }

    fn attempts(&self) -> &[Attempt] {
        &self.scene.learner.child.record.attempts
    }

    /// Makes a slip, if the task has come to a place where one can be made.
    fn slip(&mut self, right: &str) -> bool {
        let family = |tag: &str| tag.split(':').next().map(str::to_owned);
        let others: Vec<String> =
            self.live().into_iter().map(|target| target.tag).filter(|tag| tag != right).collect();
        let is_counting_out = others.iter().any(|tag| tag == "take-back") && right == "done";
        let wrong = match others
            .iter()
            .find(|tag| family(tag) == family(right) || ["left", "right"].contains(&right))
        {
            _ if is_counting_out && self.practice().activity != Activity::Share => {
                self.press(&others[0]);
                "done".to_owned()
            }
            Some(other) if self.practice().task.is_question() && !others.iter().any(|tag| tag == "done") => {
                other.clone()
            }
            _ => return false,
        };
        self.press(&wrong);
        true
    }
}
