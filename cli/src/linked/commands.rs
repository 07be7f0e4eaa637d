//! What a line means in a linked game.

use thinnai_core::{Command, Driver};
use thinnai_link::Board;

pub const HELP: &str = "\
  throw     throw the dice (at a keyboard, so does Enter)
  undo      ask to take back your last turn; `draw` and `count` ask too
  yes, no   answer what another phone has asked
  resign    give up
  rematch   play again with the same people, once the game is over
  here      play on this terminal, when the board is read-only
  finish    leave the board, and keep an ordinary, unrated game
  position  print the position
  quit      leave for now, as the end of the input does";

pub enum Wish {
    Command(Command),
    Help,
    Position,
    Rematch,
    PlayHere,
    FinishHere,
    Quit,
}

impl Wish {
    pub fn read(line: &str) -> Wish {
        Wish::Command(match line.to_ascii_lowercase().as_str() {
            "quit" | "exit" | "q" => return Wish::Quit,
            "help" | "?" => return Wish::Help,
            "position" => return Wish::Position,
            "rematch" => return Wish::Rematch,
            "here" => return Wish::PlayHere,
            "finish" => return Wish::FinishHere,
            "" | "throw" | "t" => Command::Throw,
            "undo" => Command::AskTakeBack,
            "redo" => Command::Redo,
            "resign" => Command::Resign,
            "draw" => Command::OfferDraw,
            "count" => Command::Count,
            "yes" => Command::Answer(true),
            "no" => Command::Answer(false),
            action => Command::Play(action.to_owned()),
        })
    }

    /// Whether its time has come. A move waits for this side's turn, and an answer for its question.
    pub fn is_due(&self, board: &Board) -> bool {
        let mover = board.game().and_then(|game| Some(game.driver(game.session().next().seat()?)));
        match self {
            Wish::Command(Command::Play(_) | Command::Throw) => {
                board.is_playable() && mover == Some(Driver::Here)
            }
            Wish::Command(Command::Answer(_)) => board.question_here().is_some(),
            Wish::Command(_) => board.is_playable() && !board.is_over(),
            Wish::Rematch => board.is_over(),
            _ => true,
        }
    }
}
