//! Standard input, read ahead on a thread so that the other side can be waited for meanwhile.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use super::connection::Heard;
use crate::lines::{BadLine, Lines};
use crate::record;

/// Endless input is read no further ahead than this.
const MOST_LINES_AHEAD: usize = 100_000;

pub struct Input {
    pub at_keyboard: bool,
    /// The words of each line that has not been obeyed to its end.
    lines: VecDeque<Result<VecDeque<String>, BadLine>>,
    /// Holds a token for each of those lines.
    read_ahead: Receiver<()>,
}

impl Input {
    pub fn start(to: SyncSender<Heard>) -> Input {
        let (ahead, read_ahead) = sync_channel(MOST_LINES_AHEAD);
        thread::spawn(move || {
            let mut lines = Lines::new(io::stdin().lock());
            while let Ok(Some(line)) = lines.next() {
                if ahead.send(()).is_err() || to.send(Heard::Line(Some(line))).is_err() {
                    return;
                }
            }
            drop(to.send(Heard::Line(None)));
        });
        Input { at_keyboard: io::stdin().is_terminal(), lines: VecDeque::new(), read_ahead }
    }

    /// At a keyboard, Enter alone throws when a throw is due.
    pub fn push(&mut self, line: Result<String, BadLine>, is_throw_due: bool) {
        let throws = self.at_keyboard && is_throw_due && line.as_deref() == Ok("");
        let words = line.map(|line| record::words(if throws { "throw" } else { &line }).into());
        self.lines.push_back(words);
        if self.lines.back().is_some_and(|words| words.as_ref().is_ok_and(VecDeque::is_empty)) {
            self.lines.pop_back();
            let _ = self.read_ahead.try_recv();
        }
    }

    pub fn next_word(&self) -> Option<Result<&str, &BadLine>> {
        self.lines.front().map(|line| line.as_ref().map(|words| words[0].as_str()))
    }

    pub fn drop_word(&mut self) {
        match self.lines.front_mut() {
            Some(Ok(words)) if words.len() > 1 => drop(words.pop_front()),
            _ => self.drop_line(),
        }
    }

    fn drop_line(&mut self) {
        self.lines.pop_front();
        let _ = self.read_ahead.try_recv();
    }

    pub fn clear(&mut self) {
        while !self.lines.is_empty() {
            self.drop_line();
        }
    }

    pub fn lines_left(&self) -> usize {
        self.lines.len()
    }
}
