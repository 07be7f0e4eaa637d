use crate::engines::birds::Birds;
use crate::engines::cross_race::CrossRace;
use crate::engines::hunt::Hunt;
use crate::engines::ladders::Ladders;
use crate::engines::mills::Mills;
use crate::engines::race::{Dice, Race};
use crate::engines::soldiers::Soldiers;
use crate::engines::sowing::Sowing;
use crate::engines::square_race::SquareRace;
use crate::engines::three_in_a_row::ThreeInARow;
use crate::{EndReason, Ending, Game, Next, PlayError, PositionError, Rules, Seat, Seats};

/// A game of any engine, played through action text.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would make every match clumsier")]
#[non_exhaustive]
pub enum LiveGame {
    Sowing(Game<Sowing>),
    Hunt(Game<Hunt>),
    Mills(Game<Mills>),
    Soldiers(Game<Soldiers>),
    SquareRace(Game<SquareRace>),
    CrossRace(Game<CrossRace>),
    Birds(Game<Birds>),
    ThreeInARow(Game<ThreeInARow>),
    Ladders(Game<Ladders>),
}

/// Runs generic code on the typed [`Game`] inside a [`LiveGame`], or inside a reference to one.
///
/// ```
/// use thinnai_core::{RuleSet, with_live_game};
///
/// let any = RuleSet::usual("pallanguzhi")?.begin();
/// assert_eq!(with_live_game!(&any, game => game.legal().len()), 7);
/// # Ok::<(), thinnai_core::RuleError>(())
/// ```
#[macro_export]
macro_rules! with_live_game {
    ($any:expr, $game:pat => $body:expr) => {
        match $any {
            $crate::LiveGame::Sowing($game) => $body,
            $crate::LiveGame::Hunt($game) => $body,
            $crate::LiveGame::Mills($game) => $body,
            $crate::LiveGame::Soldiers($game) => $body,
            $crate::LiveGame::SquareRace($game) => $body,
            $crate::LiveGame::CrossRace($game) => $body,
            $crate::LiveGame::Birds($game) => $body,
            $crate::LiveGame::ThreeInARow($game) => $body,
            $crate::LiveGame::Ladders($game) => $body,
            #[allow(unreachable_patterns)]
            _ => unreachable!("this macro has an arm for every engine"),
        }
    };
}

/// `Some` of what generic code makes of a race, and `None` for any other game.
macro_rules! if_race {
    ($any:expr, $game:pat => $body:expr) => {
        match $any {
            LiveGame::SquareRace($game) => Some($body),
            LiveGame::CrossRace($game) => Some($body),
            LiveGame::Birds($game) => Some($body),
            LiveGame::Ladders($game) => Some($body),
            LiveGame::Sowing(_)
            | LiveGame::Hunt(_)
            | LiveGame::Mills(_)
            | LiveGame::Soldiers(_)
            | LiveGame::ThreeInARow(_) => None,
        }
    };
}

impl LiveGame {
    pub fn next(&self) -> Next {
        with_live_game!(self, game => game.next())
    }

    /// Why the game ended, if it has.
    pub fn end_reason(&self) -> Option<EndReason> {
        let ending = self.next().outcome()?.reason;
        let has_goal = if_race!(self, game => game.rules.goal()).flatten().is_some();
        Some(match (self, ending) {
            (LiveGame::ThreeInARow(_), Ending::AllFinished) => EndReason::ThreeInARow,
            (LiveGame::Mills(game), Ending::Blocked) if game.state.empty().is_empty() => EndReason::FullBoard,
            (LiveGame::Ladders(_), Ending::AllFinished) => EndReason::LastSquare,
            (_, Ending::AllFinished) if has_goal => EndReason::GoalReached,
            _ => ending.into(),
        })
    }

    /// The seats in order of finishing, where they play on for places. The last is added as the game ends.
    pub fn places(&self) -> Vec<Seat> {
        if_race!(self, game => game.rules.places(&game.state).to_vec()).unwrap_or_default()
    }

    pub fn seats(&self) -> usize {
        with_live_game!(self, game => game.rules.seats())
    }

    /// A seat and its partner, if it has one.
    pub fn side(&self, seat: Seat) -> Seats {
        with_live_game!(self, game => game.rules.side(seat))
    }

    pub fn legal(&self) -> Vec<String> {
        with_live_game!(self, game => game.legal().iter().map(ToString::to_string).collect())
    }

    /// What the game throws, if it is a race.
    pub fn dice(&self) -> Option<Dice> {
        if_race!(self, game => game.rules.dice())
    }

    /// Whether four cowries stand in for Taabla's sticks.
    pub fn shells_for_sticks(&self) -> bool {
        if_race!(self, game => game.rules.shells_for_sticks()).unwrap_or(false)
    }

    /// Each possible throw with its weight; empty unless a throw is due.
    pub fn weights(&self) -> Vec<(String, u32)> {
        if !matches!(self.next(), Next::Throw(_)) {
            return Vec::new();
        }
        with_live_game!(self, game => {
            game.legal().into_iter().map(|throw| (throw.to_string(), game.rules.weight(throw))).collect()
        })
    }

    pub fn score(&self) -> Vec<u32> {
        with_live_game!(self, game => game.score())
    }

    /// What each seat has to show if play stops now and the table counts.
    pub fn standing(&self) -> Vec<u32> {
        with_live_game!(self, game => game.rules.standing(&game.state))
    }

    pub fn play(&mut self, action: &str) -> Result<(), PlayError> {
        with_live_game!(self, game => game.play(action))
    }

    pub fn position_text(&self) -> String {
        with_live_game!(self, game => game.rules.position_text(&game.state))
    }

    /// Starts again from a position given as text.
    pub fn set_position(&mut self, text: &str) -> Result<(), PositionError> {
        with_live_game!(self, game => game.set_position(text))
    }
}
