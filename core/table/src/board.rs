//! The contract between the table and each engine's board.

use kurbo::Point;
use thinnai_core::{Command, Seat};
use thinnai_text::Words;

use crate::{Canvas, Look, Moment, Release, Request, View};

/// What a touch comes to. The table checks it with the match, and has the board show what it allows.
pub(crate) enum Intent {
    /// An action that was picked. It may need a second tap.
    Choose(String),
    /// An action that the hand has begun to carry out, which is confirmation enough.
    Begin(String),
    Command(Seat, Command),
    /// A try that fails, and why.
    Refuse(String),
    Request(Request),
}

/// Where an action that is to be shown came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The touch that the board has just answered.
    Touch,
    /// It was the only one.
    Forced,
    /// The computer, another phone, a script, or an earlier turn.
    Log,
}

/// What a board has to hand while it answers a touch or a tick.
pub(crate) struct BoardContext<'a, 'm> {
    pub view: View<'a>,
    pub moment: &'a mut Moment<'m>,
    /// How long the recording of each number lasts, from 1.
    pub recorded_ms: &'a [u64],
}

/// A board keeps its own typed copy of the game, which trails the match while a move is being shown. It is
/// made afresh after a take-back, so its sprites' keys should not depend on that. It changes no game.
pub(crate) trait GameBoard: Send {
    /// Draws the whole window: backdrop, board, seats, prompt, and the table's tools from [`crate::chrome`].
    fn draw(&self, view: &View, canvas: &mut Canvas);

    /// Draws the backdrop, board and pieces alone, as large as the canvas allows, for a picture.
    fn draw_bare(&self, canvas: &mut Canvas);

    /// How far clockwise the words for a seat are turned.
    fn angle_for(&self, view: &View, seat: Seat, look: &Look) -> f64;

    /// Draws the board in plain lines within the canvas's area, to be copied by hand.
    fn sketch(&self, canvas: &mut Canvas);

    /// How to draw it and what to play with, one step a line.
    fn sketch_steps(&self, words: Words) -> String;

    /// As in [`Scene`](crate::Scene), for every tag that is not the table's own.
    fn press(&mut self, tag: &str, cx: &mut BoardContext) -> Option<Intent>;

    /// A finger comes down on a handle. If the board then has a [`GameBoard::finger`], it gets the rest.
    fn grab(&mut self, tag: &str, at: Point, cx: &mut BoardContext) -> Option<Intent>;

    fn drag(&mut self, from: Point, to: Point, cx: &mut BoardContext) -> Option<Intent>;

    fn release(&mut self, at: Point, how: Release, cx: &mut BoardContext) -> Option<Intent>;

    fn finger(&self) -> Option<Finger>;

    /// Starts to show an action that is logged.
    fn show(&mut self, action: &str, origin: Origin, cx: &mut BoardContext);

    /// Does whatever is due, and says when it next wants a tick. It also gets one after every input.
    fn tick(&mut self, cx: &mut BoardContext) -> Option<u64>;

    /// Whether every action that it was given has been shown to its end.
    fn is_settled(&self) -> bool;

    /// How many steps of the move under way have been shown, and what is lifted but not yet played.
    fn in_hand(&self) -> (Option<u32>, Option<String>) {
        (None, None)
    }
}

/// The finger that a board is following.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finger {
    Holding,
    /// It holds nothing, so if it stays long it is only resting there.
    Idle,
}
