//! The network while the app is out of sight: seeing the last move off, and checking for the next.

use std::collections::BTreeSet;

use thinnai_core::Uuid;
use thinnai_view::{Input, ShellInput, ShellRequest};

use super::status;
use crate::names;
use crate::prelude::*;

/// Both systems allow a background task about half a minute.
const AWAKE_MS: u64 = 20_000;

#[derive(Default)]
pub struct Background {
    is_hidden: bool,
    awake_until: Option<u64>,
    /// The shell waits to be told that a check is done.
    is_checking: bool,
    /// The boards that have changed while the app was out of sight.
    news: BTreeSet<Uuid>,
    /// What the shell was last told, of whether there is anything to check for.
    is_watching: Option<bool>,
}

impl Background {
    pub fn is_in_front(&self) -> bool {
        !self.is_hidden
    }

    pub fn deadline(&self) -> Option<u64> {
        self.awake_until
    }

    pub fn has_news_of(&mut self, id: Uuid) {
        if self.is_hidden {
            self.news.insert(id);
        }
    }

    pub fn hear(&mut self, input: &ShellInput, cx: &mut Context) {
        match input.input {
            Input::Attached { .. } | Input::Returned => {
                (self.is_hidden, self.awake_until) = (false, None);
                self.news.clear();
            }
            Input::Interrupted => (self.is_hidden, self.awake_until) = (true, Some(cx.now + AWAKE_MS)),
            _ if input.checks_links => self.awake_until = self.is_hidden.then_some(cx.now + AWAKE_MS),
            _ => return,
        }
        self.is_checking |= input.checks_links;
        cx.links.network.try_again();
        cx.links.is_due |= self.is_checking || !cx.links.boards.is_empty();
    }

    /// Whether sockets should be open. Out of sight they are, only until all is read and sent.
    pub fn is_awake(&mut self, live: &[Uuid], is_busy: bool, cx: &mut Context) -> bool {
        self.keep_watch(live, cx);
        let is_settled = |id: &Uuid| {
            let (board, network) = (&cx.links.boards[id].board, &cx.links.network);
            let is_stuck = matches!(network.route(board.topic()), thinnai_link::Route::Closed(_));
            network.has_tried(board.topic())
                && (board.is_sent() && network.has_spread(board.topic()) || is_stuck)
        };
        self.awake_until.take_if(|until| *until <= cx.now || !is_busy && live.iter().all(is_settled));
        if self.awake_until.is_none() {
            self.notify(cx);
            if std::mem::take(&mut self.is_checking) {
                cx.shell.requests.push(ShellRequest::links_checked());
            }
        }
        !self.is_hidden || self.awake_until.is_some()
    }

    fn keep_watch(&mut self, live: &[Uuid], cx: &mut Context) {
        let is_open = |id: &Uuid| {
            let board = &cx.links.boards[id].board;
            !board.own_players().is_empty()
                && (!board.is_sent() || !board.is_over() && board.trouble().is_none())
        };
        let watches = live.iter().any(is_open);
        if self.is_watching.replace(watches) != Some(watches) {
            cx.shell.requests.push(ShellRequest::watch_links(watches));
        }
    }

    fn notify(&mut self, cx: &mut Context) {
        let words = cx.words();
        let line = |id: Uuid| {
            let board = cx.links.board(id).filter(|board| status::call_for(board).is_some())?;
            let game = names::game(words, board.set_up()?.rules.game());
            Some(format!("{game}: {}", status::of_board(cx.snapshot(), board).text))
        };
        let lines: Vec<String> = std::mem::take(&mut self.news).into_iter().filter_map(line).collect();
        if !lines.is_empty() {
            cx.shell.requests.push(ShellRequest::notify(&say!(words, msg::LINK_TITLE), &lines.join("\n")));
        }
    }
}
