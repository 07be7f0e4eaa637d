//! One run at a linked table: fetch, play what is due, save, publish, and wait or leave.

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, bail};
use thinnai_core::Player;
use thinnai_link::{Board, Complaint, Denied, RelayUrl, Room, Route, Stage, Trouble};

use super::board_file::BoardFile;
use super::commands::{self, HELP, Wish};
use super::connection::{Connection, PATIENCE_MS};
use super::input::Input;
use super::narrator::Narrator;
use super::status;
use crate::{files, games, terminal};

/// Once one relay has been read, the others are waited for this long.
const STRAGGLER_MS: u64 = 2000;

pub struct Sitting<'a, W> {
    board: Board,
    /// The game before a rematch, whose last note has yet to be sent.
    previous: Option<Board>,
    file: BoardFile,
    relays: Vec<RelayUrl>,
    /// Who claims a seat, on a guest's side.
    guest: Player,
    connection: Connection,
    input: Input,
    narrator: Narrator<'a, W>,
    first_read_at: Option<u64>,
    has_fetched: bool,
    /// Since when nothing more is to be read, and the refusal that ended it, if one did.
    ending_since: Option<u64>,
    failure: Option<anyhow::Error>,
}

impl<'a, W: Write> Sitting<'a, W> {
    pub fn new(
        board: Board,
        file: BoardFile,
        relays: Vec<RelayUrl>,
        guest: Player,
        out: &'a mut W,
    ) -> Result<Self> {
        let connection = Connection::new()?;
        Ok(Sitting {
            narrator: Narrator::new(
                out,
                file.session().map(|saved| saved.actions().to_vec()).unwrap_or_default(),
            ),
            input: Input::start(connection.sender.clone()),
            board,
            previous: None,
            file,
            relays,
            guest,
            connection,
            first_read_at: None,
            has_fetched: false,
            ending_since: None,
            failure: None,
        })
    }

    pub fn run(mut self) -> Result<()> {
        loop {
            self.publish()?;
            if self.has_fetched() {
                self.take_seats()?;
                self.play()?;
                self.publish()?;
                self.narrator.show_table(&self.board)?;
                if self.input.at_keyboard {
                    self.narrator.tell_route(&self.route())?;
                }
            }
            if self.is_done() {
                return self.verdict();
            }
            let until = self.connection.now() + STRAGGLER_MS / 4;
            let is_throw_due = self.board.game().is_some_and(|game| game.due_throw().is_some());
            let mut boards: Vec<_> = [&mut self.board].into_iter().chain(&mut self.previous).collect();
            match self.connection.wait(&mut boards, Some(until)) {
                Some(Some(line)) if self.ending_since.is_none() => self.input.push(line, is_throw_due),
                Some(None) => self.end(),
                _ => {}
            }
        }
    }

    fn route(&self) -> Route {
        self.connection.network.route(self.board.topic())
    }

    fn end(&mut self) {
        self.ending_since.get_or_insert(self.connection.now());
    }

    /// Whether the relays have had their say, so that input can be played. With none in reach it is
    /// played all the same, and queued.
    fn has_fetched(&mut self) -> bool {
        let (network, topic, now) = (&self.connection.network, self.board.topic(), self.connection.now());
        if network.has_read(topic) || matches!(self.route(), Route::Open { .. }) {
            self.first_read_at.get_or_insert(now);
        }
        let has_waited = self.first_read_at.is_some_and(|at| at + STRAGGLER_MS <= now);
        self.has_fetched |= network.has_tried(topic) || has_waited && self.board.set_up().is_some();
        self.has_fetched
    }

    /// Saves, and only then lets the note out. A guest leaves no file until it has claimed a seat.
    fn publish(&mut self) -> Result<()> {
        let sealed = self.board.seal(files::now() / 1000);
        if self.board.take_changed() && !self.board.own_players().is_empty() {
            self.file.write(&self.board)?;
        }
        if let Some(event) = sealed {
            self.board.release(event);
        }
        self.connection.network.hurry(self.ending_since.is_some());
        let boards = [&self.board].into_iter().chain(&self.previous);
        self.connection
            .poll(&boards.map(|board| board.feed(self.relays.clone(), Room::Off)).collect::<Vec<_>>());
        Ok(())
    }

    fn take_seats(&mut self) -> Result<()> {
        let (has_read, board) = (self.connection.network.has_read(self.board.topic()), &mut self.board);
        match board.stage() {
            _ if board.trouble().is_some() => {}
            Stage::Inviting => {
                while let Some(claimant) = board.claimants().first() {
                    board.approve(claimant)?;
                }
            }
            Stage::Choosing => {
                let (free, claimants) = (board.free_seats(), board.claimants());
                let unclaimed =
                    free.iter().find(|seat| claimants.iter().all(|other| !other.players.contains_key(seat)));
                let seat = *unclaimed.or(free.first()).context("no seat is free")?;
                board.claim([(seat, self.guest.clone())].into())?;
            }
            Stage::Looking if has_read && board.number() == 0 => {
                bail!(
                    "no board has the code {}: check it, and that the host uses one of these relays",
                    board.code()
                )
            }
            Stage::Declined => bail!("the host did not give you the seat"),
            Stage::ShutOut => bail!("every seat at this board has been taken by others"),
            _ => {}
        }
        Ok(())
    }

    /// Piped words wait for their time. At a keyboard one that is early is refused.
    fn play(&mut self) -> Result<()> {
        loop {
            commands::let_the_computer_play(&mut self.board)?;
            self.narrator.tell_moves(&mut self.board)?;
            let Some(word) = self.input.next_word() else { return Ok(()) };
            let wish = word.map(Wish::read).map_err(|bad| anyhow!("{bad}"));
            if !self.input.at_keyboard && wish.as_ref().is_ok_and(|wish| !wish.is_due(&self.board)) {
                return Ok(());
            }
            self.input.drop_word();
            match wish.and_then(|wish| self.obey(wish)) {
                Ok(()) => {}
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(error) if self.input.at_keyboard => {
                    terminal::complain(error);
                    self.input.clear();
                }
                Err(error) => self.stop(Some(error)),
            }
        }
    }

    /// Reads no more, and leaves once what was played is sent.
    fn stop(&mut self, failure: Option<anyhow::Error>) {
        self.failure = failure;
        self.input.clear();
        self.end();
    }

    fn obey(&mut self, wish: Wish) -> Result<()> {
        match wish {
            Wish::Command(command) => commands::obey(&mut self.board, command)?,
            Wish::Move(word) => commands::play_move(&mut self.board, &word)?,
            Wish::Quit => self.stop(None),
            Wish::Help => {
                let notation = self.board.set_up().map(|set_up| games::notation(&set_up.rules));
                writeln!(self.narrator.out, "Actions: {}.\n  {HELP}", notation.unwrap_or_default())?;
            }
            Wish::Position => {
                let game = self.board.game().ok_or(Denied::NotBegun)?;
                writeln!(self.narrator.out, "{}", game.session().live().position_text())?;
            }
            Wish::PlayHere => self.board.play_here()?,
            Wish::FinishHere => {
                self.board.leave();
                self.stop(None);
            }
            Wish::Rematch if !self.board.is_over() => bail!("the game is not over yet"),
            Wish::Rematch => {
                let next = self.board.rematch()?;
                self.publish()?;
                writeln!(
                    self.narrator.out,
                    "The last game is kept in {}.",
                    self.file.put_aside()?.display()
                )?;
                self.previous = Some(std::mem::replace(&mut self.board, next));
                // Or a guest might leave before it has seen the new board, and so without a seat.
                (self.has_fetched, self.first_read_at) = (false, None);
                self.file.write(&self.board)?;
            }
        }
        Ok(())
    }

    /// What no input can get past, but `finish`.
    fn obstacle(&self) -> Option<Trouble> {
        let is_harmless = |trouble: &Trouble| match trouble {
            Trouble::Left(_) => self.board.is_over(),
            _ => *trouble == Trouble::ReadOnly,
        };
        self.board.trouble().filter(|trouble| !is_harmless(trouble))
    }

    fn is_sent(&self) -> bool {
        self.board.is_sent() && self.previous.as_ref().is_none_or(Board::is_sent)
    }

    /// Waiting would not mend a certificate.
    fn is_distrusted(&self) -> bool {
        self.relays.len() == 1 && matches!(self.route(), Route::Closed(Some((_, Complaint::Distrusted(_)))))
    }

    fn is_done(&self) -> bool {
        let is_lost = self.board.set_up().is_none() && self.board.number() == 0;
        let Some(since) = self.ending_since.or(is_lost.then_some(0)) else { return false };
        let is_delivered = self.has_fetched && self.first_read_at.is_some() && self.is_sent();
        is_delivered && (self.ending_since.is_some() || self.obstacle().is_some())
            || self.has_fetched && self.is_distrusted()
            || self.connection.now() >= since + PATIENCE_MS
    }

    fn verdict(mut self) -> Result<()> {
        match self.obstacle() {
            Some(Trouble::LeftHere) => return self.finish_here(),
            Some(trouble) if self.board.game().is_none() => bail!(trouble),
            Some(trouble) => bail!("{trouble}. The game is saved: say `finish` to play it on here"),
            None => {}
        }
        if self.first_read_at.is_none() || !self.is_sent() {
            let why = status::blockage(&self.route()).unwrap_or("none gave the note back".into());
            let queued = if self.is_sent() { "" } else { " What was played is saved, and stays queued." };
            let how = if self.is_distrusted() { "can be used" } else { "answered within 20 seconds" };
            bail!("no relay {how}: {why}.{queued}");
        }
        let left = match (self.failure.take(), self.input.lines_left()) {
            (Some(failure), _) => return Err(failure),
            (None, 0) => return Ok(()),
            (None, 1) => "1 line is left over".into(),
            (None, count) => format!("{count} lines are left over"),
        };
        match self.board.trouble() {
            Some(trouble) => bail!("{trouble}. {left}."),
            None if self.board.game().is_none() => bail!("{}. {left}.", Denied::NotBegun),
            None if self.board.is_over() => bail!("the game is over. {left}."),
            None => bail!("it is not this side's turn. {left}."),
        }
    }

    fn finish_here(mut self) -> Result<()> {
        self.file.unlink(self.board.finished_here())?;
        let untold =
            if self.is_sent() { "" } else { " No relay answered, so the others have not been told." };
        Ok(writeln!(self.narrator.out, "The save is now an ordinary, unrated game.{untold}")?)
    }
}
