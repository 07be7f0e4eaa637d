//! The game playing itself on the whole table, from the move being looked at.

use thinnai_core::{Command, Seat, Session};
use thinnai_table::{Guide, Request, Table};

use crate::prelude::*;

pub struct Watching {
    pub table: Table,
    actions: Vec<String>,
}

impl Watching {
    /// After the first `at` actions.
    pub fn new(session: &Session, at: usize) -> Watching {
        let mut earlier = session.clone();
        earlier.rewind_to(at);
        Watching { table: Table::new(earlier), actions: session.actions().to_vec() }
    }

    /// The latest action to be played.
    pub fn at(&self) -> usize {
        self.table.session().cursor().saturating_sub(1)
    }

    pub fn is_paused(&mut self) -> bool {
        self.table
            .take_requests()
            .iter()
            .any(|request| matches!(request, Request::Menu | Request::Pressed(_)))
    }

    /// Plays the next action once the last has been shown.
    pub fn go_on(&mut self, cx: &mut Context) {
        if self.table.is_settled()
            && let Some(action) = self.actions.get(self.table.session().cursor())
        {
            // More actions after a win were played for places.
            if self.table.session().next().is_over() {
                cx.act(|moment| self.table.apply(Seat(0), Command::PlayOn, moment));
            }
            self.table.play(action.clone());
        }
    }

    pub fn caption(&mut self, words: Words, caption: String) {
        let is_at_the_end = self.table.is_settled() && self.table.session().cursor() == self.actions.len();
        let label = if is_at_the_end { msg::APP_BACK } else { msg::REPLAY_PAUSE };
        let buttons = vec![("pause".to_owned(), say!(words, label))];
        self.table.set_guide(Guide {
            banner: Some(caption),
            buttons,
            locked: true,
            plain: true,
            ..Guide::default()
        });
    }
}
