//! The conversation at a linked table: fetch, play what is due, save, publish, and wait or leave.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use anyhow::{Context, Result, anyhow, bail};
use thinnai_computer::{Options, think};
use thinnai_core::{Command, Driver, Player, Refusal};
use thinnai_link::{Board, Complaint, Denied, RelayUrl, Room, Route, Stage, Trouble};

use super::board_file::BoardFile;
use super::commands::{HELP, Wish};
use super::connection::{Connection, Heard, PATIENCE_MS};
use super::status;
use crate::lines::{BadLine, Lines};
use crate::{draw, files, games, terminal};

/// Endless input is read no further ahead than this.
const MOST_LINES_AHEAD: usize = 100_000;

/// Once one relay has been read, the others are waited for this long.
const STRAGGLER_MS: u64 = 2000;

pub struct Sitting<'a, W> {
    board: Board,
    /// The game before a rematch, until its last note is sent.
    previous: Option<Board>,
    file: BoardFile,
    relays: Vec<RelayUrl>,
    /// Who claims a seat, on a guest's side.
    guest: Player,
    connection: Connection,
    out: &'a mut W,
    at_keyboard: bool,
    lines: VecDeque<Result<String, BadLine>>,
    /// Holds a token for each line that has been read and not obeyed.
    read_ahead: std::sync::mpsc::Receiver<()>,
    /// Since when nothing more is to be read.
    ending_since: Option<u64>,
    first_read_at: Option<u64>,
    has_fetched: bool,
    failure: Option<anyhow::Error>,
    /// The actions that have been told of, and the last things that were said.
    told: Vec<String>,
    shown: String,
    blockage: Option<String>,
}

fn read_lines(to: SyncSender<Heard>, ahead: SyncSender<()>) {
    let mut lines = Lines::new(io::stdin().lock());
    while let Ok(Some(line)) = lines.next() {
        if ahead.send(()).is_err() || to.send(Heard::Line(Some(line))).is_err() {
            return;
        }
    }
    drop(to.send(Heard::Line(None)));
}

impl<'a, W: Write> Sitting<'a, W> {
    pub fn new(
        board: Board,
        file: BoardFile,
        relays: Vec<RelayUrl>,
        guest: Player,
        out: &'a mut W,
    ) -> Result<Self> {
        let (connection, (ahead, read_ahead)) = (Connection::new()?, sync_channel(MOST_LINES_AHEAD));
        let sender = connection.sender.clone();
        thread::spawn(move || read_lines(sender, ahead));
        Ok(Sitting {
            told: file.session().map(|session| session.actions().to_vec()).unwrap_or_default(),
            board,
            previous: None,
            file,
            relays,
            guest,
            connection,
            out,
            at_keyboard: io::stdin().is_terminal(),
            lines: VecDeque::new(),
            read_ahead,
            ending_since: None,
            first_read_at: None,
            has_fetched: false,
            failure: None,
            shown: String::new(),
            blockage: None,
        })
    }

    pub fn run(mut self) -> Result<()> {
        loop {
            self.publish()?;
            if self.has_fetched() {
                self.take_seats()?;
                self.play()?;
                self.publish()?;
                self.show()?;
            }
            if let Some(ending) = self.ending() {
                return ending;
            }
            let until = self.connection.now() + STRAGGLER_MS / 4;
            let mut boards: Vec<_> = [&mut self.board].into_iter().chain(&mut self.previous).collect();
            match self.connection.wait(&mut boards, Some(until)) {
                Some(Some(line)) if self.ending_since.is_none() => self.lines.push_back(line),
                Some(None) => self.end(),
                _ => {}
            }
        }
    }

    fn end(&mut self) {
        self.ending_since.get_or_insert(self.connection.now());
    }

    /// Whether the relays have had their say, so that input can be played. With none in reach it is
    /// played all the same, and queued.
    fn has_fetched(&mut self) -> bool {
        let (topic, now) = (self.board.topic(), self.connection.now());
        if matches!(self.connection.network.route(topic), Route::Open { .. }) {
            self.first_read_at.get_or_insert(now);
        }
        let has_waited = self.first_read_at.is_some_and(|at| at + STRAGGLER_MS <= now);
        self.has_fetched |=
            self.connection.network.has_tried(topic) || has_waited && self.board.set_up().is_some();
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
        if self.board.trouble().is_some() {
            return Ok(());
        }
        let has_read = self.connection.network.has_read(self.board.topic());
        match self.board.stage() {
            Stage::Inviting => {
                while let Some(claimant) = self.board.claimants().first() {
                    self.board.approve(claimant)?;
                }
            }
            Stage::Choosing => {
                let (free, claimants) = (self.board.free_seats(), self.board.claimants());
                let unclaimed =
                    free.iter().find(|seat| claimants.iter().all(|other| !other.players.contains_key(seat)));
                let seat = *unclaimed.or(free.first()).context("no seat is free")?;
                self.board.claim([(seat, self.guest.clone())].into())?;
            }
            Stage::Looking if has_read && self.board.number() == 0 => {
                bail!(
                    "no board has the code {}: check it, and that the host uses one of these relays",
                    self.board.code()
                )
            }
            Stage::Declined => bail!("the host did not give you the seat"),
            Stage::ShutOut => bail!("every seat at this board has been taken by others"),
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self) -> Result<()> {
        loop {
            self.let_the_computer_play()?;
            self.narrate()?;
            let Some(line) = self.lines.front() else { return Ok(()) };
            let is_blank = line.as_deref() == Ok("");
            let wish = line.as_ref().map(|line| Wish::read(line)).map_err(|bad| anyhow!("{bad}"));
            let is_due = wish.as_ref().map_or(true, |wish| wish.is_due(&self.board));
            if !is_due && !is_blank && !self.at_keyboard {
                return Ok(());
            }
            self.lines.pop_front();
            let _ = self.read_ahead.try_recv();
            if is_blank
                && !(self.at_keyboard && self.board.game().is_some_and(|game| game.due_throw().is_some()))
            {
                continue;
            }
            match wish.and_then(|wish| self.obey(wish)) {
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(error) if self.at_keyboard => terminal::complain(error),
                Err(error) => self.stop(Some(error)),
                Ok(()) => {}
            }
        }
    }

    /// Reads no more, and leaves once what was played is sent.
    fn stop(&mut self, failure: Option<anyhow::Error>) {
        self.failure = failure;
        self.lines.clear();
        self.end();
    }

    fn let_the_computer_play(&mut self) -> Result<()> {
        while let Some(game) = self.board.game().filter(|_| self.board.is_playable())
            && let Some(seat) =
                game.session().next().seat().filter(|&seat| game.driver(seat) == Driver::Computer)
            && let Some(level) = game.player(seat).computer
        {
            let command = match game.session().next() {
                thinnai_core::Next::Throw(_) if game.due_throw().is_none() => return Ok(()),
                thinnai_core::Next::Throw(_) => Command::Throw,
                _ => {
                    let options = Options::seeded(files::seed(None)?);
                    Command::Play(
                        think(game.session().game(), level, &options, &AtomicBool::new(false))?.best,
                    )
                }
            };
            self.board.apply(seat, command)?;
        }
        Ok(())
    }

    fn obey(&mut self, wish: Wish) -> Result<()> {
        match wish {
            Wish::Command(command) => self.command(command)?,
            Wish::Quit => self.stop(None),
            Wish::Help => {
                let notation = self.board.set_up().map(|set_up| games::notation(set_up.rules.info()));
                writeln!(self.out, "Actions: {}.\n  {HELP}", notation.unwrap_or_default())?;
            }
            Wish::Position => {
                writeln!(
                    self.out,
                    "{}",
                    self.board.game().ok_or(Denied::NotBegun)?.session().game().position_text()
                )?;
            }
            Wish::PlayHere => self.board.play_here()?,
            Wish::FinishHere => {
                self.board.leave();
                self.stop(None);
            }
            Wish::Rematch => self.rematch()?,
        }
        Ok(())
    }

    fn command(&mut self, command: Command) -> Result<()> {
        let game = self.board.game().ok_or(Denied::NotBegun)?;
        let mover = game.session().next().seat().filter(|&seat| game.driver(seat) == Driver::Here);
        let seat = match command {
            Command::Play(_) | Command::Throw if !self.board.is_over() => {
                mover.ok_or(Refusal::NotYourTurn)?
            }
            Command::AskTakeBack => game.last_mover_here().ok_or(Refusal::NotAPerson)?,
            _ => mover.or(game.last_mover_here()).ok_or(Refusal::NotAPerson)?,
        };
        let legal =
            if game.due_throw().is_some() { "throw".into() } else { game.session().legal().join(" ") };
        match self.board.apply(seat, command) {
            Err(denied @ (Denied::Refused(Refusal::Action(_)) | Denied::NoRealDice)) if mover.is_some() => {
                bail!("{denied}. Choose from: {legal}")
            }
            applied => Ok(applied?),
        }
    }

    fn rematch(&mut self) -> Result<()> {
        let next = self.board.rematch().map_err(|denied| match denied {
            Denied::NotBegun => anyhow!("the game is not over yet"),
            denied => denied.into(),
        })?;
        self.publish()?;
        writeln!(self.out, "The last game is kept in {}.", self.file.put_aside()?.display())?;
        self.previous = Some(std::mem::replace(&mut self.board, next));
        self.told.clear();
        self.file.write(&self.board)
    }

    fn narrate(&mut self) -> Result<()> {
        let happenings = self.board.take_happenings();
        let Some(session) = self.board.game().map(|game| game.session()) else { return Ok(()) };
        for happening in happenings {
            writeln!(self.out, "{}", status::happening(session, happening))?;
        }
        let known =
            self.told.iter().zip(session.actions()).take_while(|(told, played)| told == played).count();
        for (index, action) in session.actions().iter().enumerate().skip(known) {
            let story = draw::story(&session.game_at(index), action);
            let story = if story.is_empty() { String::new() } else { format!(": {}", story.join(", ")) };
            let who = draw::who(session, session.mover_of(index).seat().unwrap_or_default());
            writeln!(self.out, "{who} played {action}{story}.")?;
        }
        self.told = session.actions().to_vec();
        Ok(())
    }

    fn show(&mut self) -> Result<()> {
        if let (true, Some(set_up)) = (self.shown.is_empty(), self.board.set_up()) {
            writeln!(self.out, "{}\nType an action, or `help`.", set_up.rules)?;
        }
        let table = match self.board.trouble() {
            Some(Trouble::ReadOnly) => {
                format!("{}\nIt is read-only here. Say `here` to play it.", status::table(&self.board))
            }
            _ => status::table(&self.board),
        };
        if self.board.set_up().is_some() && std::mem::replace(&mut self.shown, table) != self.shown {
            writeln!(self.out, "{}", self.shown)?;
        }
        let blockage = status::blockage(&self.connection.network.route(self.board.topic()));
        if self.at_keyboard && blockage.is_some() != self.blockage.is_some() {
            let offline =
                blockage.as_ref().map(|why| format!("Offline: {why}. What you play is saved and queued."));
            writeln!(self.out, "{}", offline.as_deref().unwrap_or("Online again."))?;
        }
        self.blockage = blockage;
        Ok(self.out.flush()?)
    }

    /// How the run ends, once it is time to.
    fn ending(&mut self) -> Option<Result<()>> {
        let trouble = self.board.trouble().filter(|_| self.has_fetched);
        let is_stuck = match &trouble {
            Some(Trouble::ReadOnly) => false,
            Some(Trouble::Left(_)) if self.board.is_over() => false,
            _ => trouble.is_some(),
        };
        // At a keyboard there is still `finish` to say.
        if is_stuck && !self.at_keyboard || trouble == Some(Trouble::LeftHere) {
            self.end();
        }
        let route = self.connection.network.route(self.board.topic());
        let has_answered = self.first_read_at.is_some();
        let is_sent = self.board.is_sent() && self.previous.as_ref().is_none_or(Board::is_sent);
        let is_distrusted =
            matches!(route, Route::Closed(Some((_, Complaint::Distrusted(_))))) && self.relays.len() == 1;
        let since =
            self.ending_since.or((self.board.set_up().is_none() && self.board.number() == 0).then_some(0))?;
        let has_given_up = self.connection.now() >= since + PATIENCE_MS || is_distrusted && self.has_fetched;
        if !(self.has_fetched && has_answered && is_sent && self.ending_since.is_some() || has_given_up) {
            return None;
        }
        if trouble == Some(Trouble::LeftHere) {
            return Some(self.finish_here(is_sent));
        }
        Some(Err(match (self.failure.take(), trouble) {
            (_, Some(trouble)) if is_stuck => {
                anyhow!("{trouble}. The game is saved: say `finish` to play it on here")
            }
            _ if !has_answered || !is_sent => {
                let why = status::blockage(&route).unwrap_or("none gave the note back".into());
                let queued = if is_sent { "" } else { " What was played is saved, and stays queued." };
                let wait = if is_distrusted { "can be used" } else { "answered within 20 seconds" };
                anyhow!("no relay {wait}: {why}.{queued}")
            }
            (Some(failure), _) => failure,
            (_, trouble) => {
                match (self.lines.iter().filter(|line| line.as_deref() != Ok("")).count(), trouble) {
                    (0, _) => return Some(Ok(())),
                    (left, Some(trouble)) => anyhow!("{trouble}. {}", left_over(left)),
                    (left, _) if self.board.game().is_none() => {
                        anyhow!("{}. {}", Denied::NotBegun, left_over(left))
                    }
                    (left, _) if self.board.is_over() => anyhow!("the game is over. {}", left_over(left)),
                    (left, _) => anyhow!("it is not this side's turn. {}", left_over(left)),
                }
            }
        }))
    }

    fn finish_here(&mut self, others_know: bool) -> Result<()> {
        self.file.unlink(self.board.finished_here())?;
        let untold = if others_know { "" } else { " No relay answered, so the others have not been told." };
        Ok(writeln!(self.out, "The save is now an ordinary, unrated game.{untold}")?)
    }
}

fn left_over(count: usize) -> String {
    if count == 1 { "1 line is left over.".into() } else { format!("{count} lines are left over.") }
}
