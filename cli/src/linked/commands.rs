//! What a word means in a linked game, and the computer's moves.

use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail};
use thinnai_computer::Options;
use thinnai_computer::live::think;
use thinnai_core::{Command, Driver, Next, Refusal};
use thinnai_link::{Board, Denied};

use crate::{files, record};

pub const HELP: &str = "\
  throw     throw the dice (at a keyboard, so does Enter)
  undo      ask to take back your last turn; `draw`, `count` and `play-on` ask too
  yes, no   answer what another phone has asked
  resign    give up
  rematch   play again with the same people, once the game is over
  here      play on this terminal, when the board is read-only
  finish    leave the board, and keep an ordinary, unrated game
  position  print the position
  quit      leave for now, as the end of the input does";

pub enum Wish {
    Command(Command),
    /// One action, or a move with its removal.
    Move(String),
    Help,
    Position,
    Rematch,
    PlayHere,
    FinishHere,
    Quit,
}

impl Wish {
    pub fn read(word: &str) -> Wish {
        Wish::Command(match word {
            "quit" | "exit" | "q" => return Wish::Quit,
            "help" | "?" => return Wish::Help,
            "position" => return Wish::Position,
            "rematch" => return Wish::Rematch,
            "here" => return Wish::PlayHere,
            "finish" => return Wish::FinishHere,
            "throw" | "t" => Command::Throw,
            "undo" => Command::AskTakeBack,
            "redo" => Command::Redo,
            "resign" => Command::Resign,
            "draw" => Command::OfferDraw,
            "count" => Command::Count,
            record::PLAY_ON => Command::PlayOn,
            "yes" => Command::Answer(true),
            "no" => Command::Answer(false),
            _ => return Wish::Move(word.to_owned()),
        })
    }

    /// Whether its time has come. A move waits for this side's turn, and an answer for its question.
    pub fn is_due(&self, board: &Board) -> bool {
        let mover = board.game().and_then(|game| Some(game.driver(game.session().next().seat()?)));
        match self {
            Wish::Move(_) | Wish::Command(Command::Throw) => {
                board.is_playable() && mover == Some(Driver::Here)
            }
            Wish::Command(Command::Answer(_)) => board.question_here().is_some(),
            Wish::Rematch | Wish::Command(Command::PlayOn) => board.is_over(),
            Wish::Command(_) => board.is_playable() && !board.is_over(),
            _ => true,
        }
    }
}

/// Half a move is never made.
pub fn play_move(board: &mut Board, word: &str) -> Result<()> {
    let (family, mut trial) = (board.set_up().ok_or(Denied::NotBegun)?.rules.info().family(), board.clone());
    for action in record::actions(family, word) {
        obey(&mut trial, Command::Play(action))?;
    }
    *board = trial;
    Ok(())
}

pub fn obey(board: &mut Board, command: Command) -> Result<()> {
    let game = board.game().ok_or(Denied::NotBegun)?;
    let mover = game.session().next().seat().filter(|&seat| game.driver(seat) == Driver::Here);
    let seat = match command {
        Command::Play(_) | Command::Throw if !board.is_over() => mover.ok_or(Refusal::NotYourTurn)?,
        Command::AskTakeBack => game.last_mover_here().ok_or(Refusal::NotAPerson)?,
        _ => mover.or(game.last_mover_here()).ok_or(Refusal::NotAPerson)?,
    };
    let legal = if game.due_throw().is_some() { "throw".into() } else { game.session().legal().join(" ") };
    match board.apply(seat, command) {
        Err(denied @ (Denied::Refused(Refusal::Action(_)) | Denied::NoRealDice)) if mover.is_some() => {
            bail!("{denied}. Choose from: {legal}")
        }
        applied => Ok(applied?),
    }
}

pub fn let_the_computer_play(board: &mut Board) -> Result<()> {
    while let Some(game) = board.game().filter(|_| board.is_playable())
        && let Some(seat) = game.session().next().seat().filter(|&seat| game.driver(seat) == Driver::Computer)
        && let Some(level) = game.player(seat).computer
    {
        let command = match game.session().next() {
            Next::Throw(_) if game.due_throw().is_none() => return Ok(()),
            Next::Throw(_) => Command::Throw,
            _ => {
                let options = Options::seeded(files::seed(None)?);
                Command::Play(think(game.session().live(), level, &options, &AtomicBool::new(false))?.best)
            }
        };
        board.apply(seat, command)?;
    }
    Ok(())
}
