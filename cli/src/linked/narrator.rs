//! Tells what has happened at a linked table, each thing once.

use std::io::{self, Write};

use thinnai_link::{Board, Route, Trouble};

use super::status;
use crate::draw;

pub struct Narrator<'a, W> {
    pub out: &'a mut W,
    told: Vec<String>,
    has_begun: bool,
    shown: String,
    is_offline: bool,
}

impl<'a, W: Write> Narrator<'a, W> {
    /// `told` are the actions that were seen in an earlier run.
    pub fn new(out: &'a mut W, told: Vec<String>) -> Self {
        Narrator { out, told, has_begun: false, shown: String::new(), is_offline: false }
    }

    pub fn tell_moves(&mut self, board: &mut Board) -> io::Result<()> {
        if let Some(set_up) = board.set_up().filter(|_| !self.has_begun) {
            self.has_begun = true;
            writeln!(self.out, "{}\nType an action, or `help`.", set_up.rules)?;
        }
        let happenings = board.take_happenings();
        let Some(session) = board.game().map(|game| game.session()) else {
            self.told.clear();
            return Ok(());
        };
        for happening in happenings {
            writeln!(self.out, "{}", status::happening(session, happening))?;
        }
        let known =
            self.told.iter().zip(session.actions()).take_while(|(told, played)| told == played).count();
        for (index, action) in session.actions().iter().enumerate().skip(known) {
            let story = draw::story(&session.live_at(index), action);
            let story = if story.is_empty() { String::new() } else { format!(": {}", story.join(", ")) };
            let who = draw::who(session, session.mover_of(index).seat().unwrap_or_default());
            writeln!(self.out, "{who} played {action}{story}.")?;
        }
        self.told = session.actions().to_vec();
        Ok(())
    }

    pub fn show_table(&mut self, board: &Board) -> io::Result<()> {
        let mut table = status::table(board);
        match board.trouble() {
            Some(Trouble::ReadOnly) => table += "\nThe board is read-only here. Say `here` to play it.",
            Some(Trouble::LeftHere) => return Ok(()),
            Some(trouble) if !board.is_over() => {
                table += &format!("\nSay `finish` to play on here: {trouble}.")
            }
            _ => {}
        }
        if self.has_begun && std::mem::replace(&mut self.shown, table) != self.shown {
            writeln!(self.out, "{}", self.shown)?;
        }
        self.out.flush()
    }

    pub fn tell_route(&mut self, route: &Route) -> io::Result<()> {
        let blockage = status::blockage(route);
        match (std::mem::replace(&mut self.is_offline, blockage.is_some()), blockage) {
            (false, Some(why)) => writeln!(self.out, "Offline: {why}. What you play is saved and queued."),
            (true, None) => writeln!(self.out, "Online again."),
            _ => Ok(()),
        }
    }
}
