//! What a seat can ask of a match, what comes of it, and why it may be refused.

use thiserror::Error;

use crate::{Outcome, PlayError, Player, Seat, Seats, SetUpError};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// A choice, or what real dice showed.
    Play(String),
    /// The on-screen throw that is due.
    Throw,
    /// Undo an agreed ending, or else the seat's last turn at most. Its rivals are asked first.
    AskTakeBack,
    /// Play again what the last take-back undid.
    Redo,
    OfferDraw,
    /// Yes or no to the open [`Question`].
    Answer(bool),
    Resign,
    /// Stop now, and let whoever stands best win.
    Count,
    Call(Call),
    /// Change the seat's player, or how they like to play.
    Reseat(Player),
    /// The seat is shown a good move.
    TakeHint,
    /// The computer plays out the rest for everybody.
    HandOver,
    /// After a race is won, the others play on for second and third place. The result stands.
    PlayOn,
}

/// Chowka Bara's table calls. The first to make one wins it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Call {
    /// On three top throws: the thrower's side keeps them, and anyone else strikes them.
    Triple,
    /// *Muttidd-kai-chith*: the pawn that was touched must move. It is named by any one of its moves.
    Touched(String),
    /// *Itta-mane-chith*: the move that was made stands.
    Placed,
}

/// A command that waits for other people to agree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    pub asker: Seat,
    pub command: Command,
    /// Who has yet to answer.
    pub asked: Seats,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    Played {
        seat: Seat,
        action: String,
    },
    TookBack,
    Redone,
    /// By the rules or by agreement.
    Ended(Outcome),
    /// There is a [`Question`], or it has fewer people left to answer it.
    Asked,
    Declined,
    Called(Call),
    Reseated(Seat),
    /// The game no longer counts as played without help.
    Helped,
    /// The game was over, and goes on for the other places.
    PlayedOn,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("it is not that seat's turn")]
    NotYourTurn,
    #[error("only a person can do that")]
    NotAPerson,
    #[error("no throw is due")]
    NoThrowDue,
    #[error("there is nothing to choose")]
    NothingToChoose,
    #[error("there is nothing to undo")]
    NothingToTakeBack,
    #[error("itta-mane-chith was called, so that move stands")]
    Sealed,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("that seat has not been asked anything")]
    NotAsked,
    #[error("that call cannot be made now")]
    NoCall,
    #[error("muttidd-kai-chith was called, so the pawn that was touched must move")]
    MustMoveTouched,
    #[error("that needs everybody to be at this table")]
    NotAllHere,
    #[error("there are no places to play on for")]
    NoPlacesLeft,
    #[error(transparent)]
    Action(#[from] PlayError),
    #[error(transparent)]
    Seat(#[from] SetUpError),
}
