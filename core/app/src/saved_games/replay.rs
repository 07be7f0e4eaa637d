//! Watching a saved game, on a copy that is never saved.

use thinnai_core::{Command, Save, Seat};
use thinnai_table::{Guide, Request, Scene, Table};

use crate::names;
use crate::prelude::*;
use crate::store::Summary;

pub struct Replay {
    table: Table,
    actions: Vec<String>,
    game: Summary,
    running: bool,
}

impl Replay {
    pub fn new(save: &Save) -> Replay {
        let mut session = save.session.clone();
        let actions = session.actions().to_vec();
        session.rewind_to(0);
        Replay { table: Table::new(session), actions, game: Summary::of(save), running: true }
    }

    fn cursor(&self) -> usize {
        self.table.session().cursor()
    }

    fn jump_to(&mut self, cursor: usize, cx: &mut Context) {
        cx.act(|moment| self.table.rewind_to(cursor, moment));
    }

    /// A step asked for while one is being shown finishes that one at once.
    fn step(&mut self, cx: &mut Context) {
        if !self.table.is_settled() {
            self.jump_to(self.cursor(), cx);
        }
        if let Some(action) = self.actions.get(self.cursor()) {
            // More actions after a win were played for places.
            if self.table.session().next().is_over() {
                cx.act(|moment| self.table.apply(Seat(0), Command::PlayOn, moment));
            }
            self.table.play(action.clone());
        }
    }

    fn press(&mut self, tag: &str, cx: &mut Context) {
        self.running = tag == "run" && !self.running;
        match tag {
            "previous" => self.jump_to(self.cursor().saturating_sub(1), cx),
            "next" => self.step(cx),
            _ if self.running && self.cursor() == self.actions.len() => self.jump_to(0, cx),
            _ => {}
        }
    }

    fn guide(&self, words: Words) -> Guide {
        let at_the_end = self.cursor() == self.actions.len() && self.table.is_settled();
        let banner = match at_the_end && self.game.finish.is_some() {
            true => names::winners(words, &self.game),
            false => say!(words, msg::REPLAY_MOVE, number = self.cursor(), total = self.actions.len()),
        };
        let run = if self.running { say!(words, msg::REPLAY_PAUSE) } else { say!(words, msg::REPLAY_RUN) };
        let buttons =
            [("previous", say!(words, msg::APP_BACK)), ("run", run), ("next", say!(words, msg::REPLAY_NEXT))];
        let buttons = buttons.map(|(tag, label)| (tag.to_owned(), label)).into();
        Guide { banner: Some(banner), buttons, locked: true, plain: true, ..Guide::default() }
    }
}

impl Screen for Replay {
    const KEY: &'static str = "replay";

    fn scene(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.table)
    }

    fn settle(&mut self, cx: &mut Context) {
        for request in self.table.take_requests() {
            match request {
                Request::Menu => cx.close(),
                Request::Pressed(tag) => self.press(&tag, cx),
                _ => {}
            }
        }
        if self.running && self.table.is_settled() {
            self.running = self.cursor() < self.actions.len();
            self.step(cx);
        }
        self.table.set_guide(self.guide(cx.words()));
    }
}
