//! The conversation at the table: a board, a prompt, a line, and a save.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, anyhow};
use thinnai_computer::Options;
use thinnai_computer::live::think;
use thinnai_core::{Change, Command, Level, Match, Next, Refusal, Seat, Session};

use super::save_file::SaveFile;
use crate::lines::Lines;
use crate::{draw, files, games, record, terminal};

const COMMANDS: &str = "\
  throw     throw the dice (at a keyboard Enter does too, and plays a forced move)
  undo      take back the last turn of a person, and `redo` to play it again
  position  print the position, for --position
  resign    give up; `draw` agrees a draw, and `count` stops now and counts
  play-on   after a race is won, play on for second and third place
  quit      leave, as the end of the input does";

pub struct Sitting<'a, W> {
    game: Match,
    file: Option<SaveFile>,
    out: &'a mut W,
    at_keyboard: bool,
    /// The game has changed since the board was drawn.
    is_stale: bool,
    /// Why the file is behind the game, while it is.
    unsaved: Option<anyhow::Error>,
}

/// Why the rest of a line is not obeyed.
enum Stop {
    Quit,
    /// Any later move would be played in another game than the one that was meant.
    RefusedMove(anyhow::Error),
    RefusedCommand(Refusal),
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Stop {
        Stop::Failed(error.into())
    }
}

impl<'a, W: Write> Sitting<'a, W> {
    pub fn new(game: Match, file: Option<SaveFile>, out: &'a mut W) -> Self {
        Sitting { game, file, out, at_keyboard: io::stdin().is_terminal(), is_stale: true, unsaved: None }
    }

    fn session(&self) -> &Session {
        self.game.session()
    }

    pub fn run(mut self) -> Result<()> {
        let conversation = self.converse();
        if self.unsaved.is_some() {
            self.keep();
        }
        conversation.and(self.unsaved.map_or(Ok(()), Err))
    }

    fn converse(&mut self) -> Result<()> {
        let mut lines = Lines::new(io::stdin().lock());
        writeln!(self.out, "{}\nType an action, or `help`.", self.game.session().set_up().rules)?;
        self.let_computer_play()?;
        self.show()?;
        for number in 1.. {
            if self.at_keyboard {
                write!(self.out, "> ")?;
            }
            self.out.flush()?;
            let Some(line) = lines.next().context("cannot read standard input")? else { break };
            let obeyed =
                line.map_err(|bad| Stop::RefusedMove(anyhow!("{bad}"))).and_then(|line| self.obey(&line));
            self.show()?;
            match obeyed {
                Ok(()) => {}
                Err(Stop::Quit) => break,
                Err(Stop::RefusedMove(error)) if self.at_keyboard => terminal::complain(error),
                Err(Stop::RefusedMove(error)) => return Err(error.context(format!("line {number}"))),
                Err(Stop::RefusedCommand(refusal)) => terminal::complain(refusal),
                Err(Stop::Failed(error)) => return Err(error),
            }
        }
        Ok(())
    }

    fn let_computer_play(&mut self) -> Result<()> {
        while let Some(seat) = self.session().next().seat()
            && let Some(level) = self.game.player(seat).computer
        {
            self.out.flush()?;
            let is_throw = self.session().due_throw().is_some();
            self.apply(seat, if is_throw { Command::Throw } else { Command::Play(self.choose(level)?) })?;
        }
        Ok(())
    }

    /// Draws the board for whoever is next, if it has changed.
    fn show(&mut self) -> Result<()> {
        if !std::mem::take(&mut self.is_stale) {
            return Ok(());
        }
        let session = self.game.session();
        writeln!(self.out, "\n{}\n{}", draw::board(session), draw::status(session))?;
        if self.at_keyboard && session.next().is_over() {
            let has_places = self.game.can(Seat(0), &Command::PlayOn).is_ok();
            writeln!(self.out, "Say {}`undo` or `quit`.", if has_places { "`play-on`, " } else { "" })?;
        }
        Ok(())
    }

    /// The computer's choice. Its seed is its own: the session's would tell it the coming throws.
    fn choose(&self, level: Level) -> Result<String> {
        let options = Options::seeded(files::seed(None)?);
        Ok(think(self.session().live(), level, &options, &AtomicBool::new(false))?.best)
    }

    fn obey(&mut self, line: &str) -> Result<(), Stop> {
        if line.is_empty() && self.at_keyboard {
            return match (self.session().next(), &self.session().legal()[..]) {
                (Next::Throw(_), _) => self.obey_word("throw"),
                (_, [only]) => self.obey_word(only),
                _ => Ok(()),
            };
        }
        record::words(line).iter().try_for_each(|word| self.obey_word(word))
    }

    fn obey_word(&mut self, word: &str) -> Result<(), Stop> {
        let rules = &self.game.session().set_up().rules;
        let commands = match word {
            "quit" | "exit" | "q" => return Err(Stop::Quit),
            "help" | "?" => {
                return Ok(writeln!(self.out, "Actions: {}.\n  {COMMANDS}", games::notation(rules))?);
            }
            "position" => return Ok(writeln!(self.out, "{}", self.game.session().live().position_text())?),
            "throw" | "t" => vec![Command::Throw],
            "undo" => vec![Command::AskTakeBack],
            "redo" => vec![Command::Redo],
            "resign" => vec![Command::Resign],
            "draw" => vec![Command::OfferDraw],
            "count" => vec![Command::Count],
            record::PLAY_ON => vec![Command::PlayOn],
            _ => record::actions(rules.info().family(), word).into_iter().map(Command::Play).collect(),
        };
        let seat = match (&commands[0], self.session().next().seat()) {
            (Command::AskTakeBack | Command::Redo, _) | (_, None) => {
                self.game.last_mover_here().unwrap_or_default()
            }
            (_, Some(mover)) => mover,
        };
        check(&self.game, seat, &commands)?;
        commands.into_iter().try_for_each(|command| self.apply(seat, command))?;
        Ok(self.let_computer_play()?)
    }

    /// Gives the match a command, saves, and says what was played.
    fn apply(&mut self, seat: Seat, command: Command) -> Result<()> {
        let (before, who) = (self.session().live().clone(), draw::mover(self.session(), seat));
        let changes = self.game.apply(seat, command)?;
        // One keyboard speaks for everybody at it.
        if let Some(asked) = self.game.question().and_then(|question| question.asked.iter().next()) {
            return self.apply(asked, Command::Answer(true));
        }
        self.game.mark_seen();
        self.is_stale = true;
        self.keep();
        if let Some(Change::Played { action, .. }) = changes.first() {
            let story = draw::story(&before, action);
            let story = if story.is_empty() { String::new() } else { format!(": {}", story.join(", ")) };
            writeln!(self.out, "{who} played {action}{story}.")?;
        }
        Ok(())
    }

    /// Saves. A full disk is reported once, and play goes on.
    fn keep(&mut self) {
        let failure = self.file.as_mut().and_then(|file| file.write(self.game.session()).err());
        if let (Some(error), None) = (&failure, &self.unsaved) {
            terminal::complain(format_args!(
                "{error:#}. Play goes on, and saving is tried after each action."
            ));
        }
        self.unsaved = failure;
    }
}

/// Refuses a word's commands unless all of them can be played, so that half a move is never made.
fn check(game: &Match, seat: Seat, commands: &[Command]) -> Result<(), Stop> {
    let [command, later @ ..] = commands else { return Ok(()) };
    let (session, is_move) = (game.session(), matches!(command, Command::Play(_) | Command::Throw));
    match game.can(seat, command) {
        Ok(()) if later.is_empty() => Ok(()),
        Ok(()) => {
            let mut trial = game.clone();
            trial.apply(seat, command.clone())?;
            if trial.session().next().seat() != Some(seat) {
                let last = trial.session().actions().last().map_or("", String::as_str);
                return Err(Stop::RefusedMove(anyhow!("'{last}' ends the turn, so it takes nothing more")));
            }
            check(&trial, seat, later)
        }
        Err(refusal) if !is_move => Err(Stop::RefusedCommand(refusal)),
        Err(refusal) if session.next().is_over() => Err(Stop::RefusedMove(refusal.into())),
        Err(refusal) => {
            let allowed: Vec<_> =
                session.legal().into_iter().filter(|action| game.obeys_touch(action)).collect();
            Err(Stop::RefusedMove(anyhow!("{refusal}. Choose from: {}", allowed.join(" "))))
        }
    }
}
