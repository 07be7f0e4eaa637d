//! A lesson: one rule at a time on the real table, with the learner making each move. Nothing is saved.

use thinnai_computer::study::{Turn, find_turns};
use thinnai_core::{Next, RuleSet, Seat, Session, SetUp};
use thinnai_table::{Guide, Request, Scene, Table};

use super::rule::Rule;
use super::syllabus::syllabus;
use crate::names;
use crate::prelude::*;

const NEXT: &str = "lesson-next";
const AGAIN: &str = "lesson-again";

/// A rule, with the turn that shows it. Without one it is only read.
struct Step {
    rule: Rule,
    turn: Option<Turn>,
}

pub struct Lesson {
    rules: RuleSet,
    table: Table,
    /// Only the aim of the game, until the search has found the rest.
    steps: Vec<Step>,
    at: usize,
    search: Option<Job>,
    /// The banner that the screen reader last heard.
    announced: String,
}

fn session(rules: &RuleSet, turn: Option<&Turn>) -> Session {
    let position = turn.map(|turn| turn.position.clone());
    Session::new(SetUp { position, ..SetUp::new(rules.clone(), 0) })
        .expect("the engine reached this position")
}

impl Lesson {
    pub fn new(rules: &RuleSet) -> Lesson {
        let rules = rules.starting(Seat(0));
        let steps = vec![Step { rule: syllabus(&rules)[0], turn: None }];
        let table = Table::new(session(&rules, None));
        Lesson { rules, table, steps, at: 0, search: None, announced: String::new() }
    }

    /// The aim is read while the steps are found.
    fn prepare(&mut self, cx: &mut Context) {
        let rules = self.rules.clone();
        self.search = Some(cx.job(
            move |progress| {
                let all = syllabus(&rules);
                let deeds: Vec<_> = all.iter().filter_map(|rule| rule.deed).collect();
                let mut turns = find_turns(&rules, &deeds, progress.stop_flag()).into_iter();
                // Fine print is left to the page, unless it is one of the family's own rules.
                let is_own = |rule: &Rule| rules.changes().iter().any(|(key, _)| rule.turns_on(key));
                let taught = all.into_iter().skip(1).filter(|rule| rule.is_in_lesson || is_own(rule));
                taught.map(|rule| Step { rule, turn: rule.deed.and_then(|_| turns.next()?) }).collect()
            },
            |lesson: &mut Lesson, steps: Vec<Step>, _| lesson.steps.extend(steps),
        ));
    }

    fn go_to(&mut self, step: usize, cx: &mut Context) {
        let Some(Step { turn, .. }) = self.steps.get(step) else {
            if self.steps.len() > 1 {
                cx.sheet(Lesson::farewell);
            }
            return;
        };
        self.at = step;
        if turn.is_some() {
            let fresh = session(&self.rules, turn.as_ref());
            cx.act(|moment| self.table.reset(fresh, moment));
        }
    }

    fn guide(&self, words: Words) -> Guide {
        let (Step { rule, turn }, session) = (&self.steps[self.at], self.table.session());
        let last = self.steps.len() - 1;
        let next = (NEXT.to_owned(), say!(words, msg::LEARN_NEXT));
        let reading = Guide { banner: Some(rule.text(&self.rules, words)), plain: true, ..Guide::default() };
        let Some(turn) = turn else {
            let buttons = if self.steps.len() > 1 { vec![next] } else { Vec::new() };
            return Guide { buttons, locked: true, ..reading };
        };
        match turn.actions.get(session.cursor()) {
            Some(action) => {
                let throw = matches!(session.next(), Next::Throw(_)).then(|| action.clone());
                let ways = rule.deed.map(|deed| turn.ways_to(deed, &self.rules, session.actions()));
                let mut only = ways.unwrap_or_else(|| vec![action.clone()]);
                // The first is the one that is pointed out.
                only.sort_by_key(|way| way != action);
                Guide { only, throw, ..reading }
            }
            // The last move is logged, but its seeds are still in the learner's hand.
            None if !self.table.is_settled() => Guide { only: session.actions().to_vec(), ..reading },
            None => Guide {
                banner: Some(say!(words, msg::LEARN_WELL_DONE, number = self.at, count = last)),
                buttons: vec![(AGAIN.to_owned(), say!(words, msg::LEARN_AGAIN)), next],
                locked: true,
                ..reading
            },
        }
    }

    fn menu(&self, page: &Page<Self>) {
        let words = page.words;
        page.title(say!(words, msg::LEARN_LESSON));
        page.text(self.steps[self.at].rule.text(&self.rules, words));
        let skip = page.button("skip-step", msg::LEARN_SKIP, |lesson, cx| {
            cx.close_sheet();
            lesson.go_to(lesson.at + 1, cx);
        });
        page.controls([skip, page.button("leave", msg::LEARN_LEAVE, |_, cx| cx.close())]);
    }

    fn farewell(&self, page: &Page<Self>) {
        let words = page.words;
        page.title(say!(words, msg::LEARN_FINISHED, game = names::game(words, self.rules.game())));
        super::section(page, msg::LEARN_TALK, "learn-talk-", self.rules.info());
        let play = page.button("play", msg::LEARN_PLAY, |_, cx| cx.reply(Reply::ReadyToPlay));
        page.footer(page.button("leave", msg::LEARN_LEAVE, |_, cx| cx.close()));
        page.footer(play.primary());
    }
}

impl Screen for Lesson {
    const KEY: &'static str = "lesson";

    fn scene(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.table)
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.search.is_none() {
            self.prepare(cx);
        }
        for request in self.table.take_requests() {
            match request {
                Request::Menu => cx.sheet(Lesson::menu),
                Request::Pressed(tag) => self.go_to(self.at + usize::from(tag == NEXT), cx),
                _ => {}
            }
        }
        let guide = self.guide(cx.words());
        if let Some(banner) = guide.banner.clone().filter(|banner| *banner != self.announced) {
            self.announced.clone_from(&banner);
            cx.act(|moment| moment.announce(banner));
        }
        let is_choosing = guide.throw.is_none()
            && self.steps[self.at]
                .turn
                .as_ref()
                .is_some_and(|turn| self.table.session().cursor() < turn.actions.len());
        self.table.point_out(guide.only.first().filter(|_| is_choosing).cloned());
        self.table.set_guide(guide);
    }

    fn back(&mut self, cx: &mut Context) {
        if self.at == 0 { cx.close() } else { cx.sheet(Lesson::menu) }
    }
}
