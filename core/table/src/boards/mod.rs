//! One board for each family of engines.

pub mod points;
pub mod race;
pub mod sowing;

use thinnai_core::engines::birds::Birds;
use thinnai_core::engines::cross_race::CrossRace;
use thinnai_core::engines::hunt::Hunt;
use thinnai_core::engines::ladders::Ladders;
use thinnai_core::engines::mills::Mills;
use thinnai_core::engines::soldiers::Soldiers;
use thinnai_core::engines::sowing::Sowing;
use thinnai_core::engines::square_race::SquareRace;
use thinnai_core::engines::three_in_a_row::ThreeInARow;
use thinnai_core::{Game, Match, Playback, RuleSet, Rules, Seat, with_live_game};

use self::points::PointBoard;
use self::race::RaceBoard;
use self::sowing::SowingBoard;
use crate::Drawing;
use crate::board::GameBoard;

/// The board as it stands once this much of a match has been shown, with the last move marked.
pub(crate) fn open(game: &Match, playback: &Playback) -> Box<dyn GameBoard> {
    let session = game.session();
    let shown = &session.actions()[..session.cursor() - playback.unseen];
    with_live_game!(session.live_at(0), start => HasBoard::board(start, shown, playback, game))
}

/// A seat's piece as its board has it, about a radius of 1.
#[doc(hidden)]
pub fn piece(rules: &RuleSet, seat: Seat) -> Drawing {
    with_live_game!(rules.begin(), start => HasBoard::piece(start, seat))
}

/// An engine without this does not compile, so no game can lack its board.
trait HasBoard: Rules + Sized {
    fn board(start: Game<Self>, shown: &[String], playback: &Playback, game: &Match) -> Box<dyn GameBoard>;

    /// Seeds are nobody's, so a side of a sowing board goes by its token.
    fn piece(_: Game<Self>, seat: Seat) -> Drawing {
        crate::theme::seat_token(seat, 0.85)
    }
}

impl HasBoard for Sowing {
    fn board(start: Game<Self>, shown: &[String], playback: &Playback, game: &Match) -> Box<dyn GameBoard> {
        Box::new(SowingBoard::open(start, shown, playback, game))
    }
}

macro_rules! on_points {
    ($($engine:ty),+) => {$(
        impl HasBoard for $engine {
            fn board(start: Game<Self>, shown: &[String], _: &Playback, _: &Match) -> Box<dyn GameBoard> {
                Box::new(PointBoard::open(start, shown))
            }

            fn piece(start: Game<Self>, seat: Seat) -> Drawing {
                PointBoard::open(start, &[]).piece(seat)
            }
        }
    )+};
}

macro_rules! raced {
    ($($engine:ty),+) => {$(
        impl HasBoard for $engine {
            fn board(start: Game<Self>, shown: &[String], _: &Playback, game: &Match) -> Box<dyn GameBoard> {
                Box::new(RaceBoard::open(start, shown, game))
            }

            fn piece(start: Game<Self>, seat: Seat) -> Drawing {
                race::piece(&start.rules, seat)
            }
        }
    )+};
}

on_points!(Hunt, Mills, ThreeInARow, Soldiers);
raced!(SquareRace, CrossRace, Birds, Ladders);
