use super::games::birds::Birds;
use super::games::cross_race::CrossRace;
use super::games::hunt::Hunt;
use super::games::mills::Mills;
use super::games::race::Dice;
use super::games::soldiers::Soldiers;
use super::games::sowing::Sowing;
use super::games::square_race::SquareRace;
use super::games::{to_live, to_released};
use crate::{Game, LiveGame, Next, PlayError, PositionError, Rules, Seat, Seats};

/// A game of the first release, played through action text.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would make every match clumsier")]
#[deprecated = "use `LiveGame`"]
pub enum AnyGame {
    Sowing(Game<Sowing>),
    Hunt(Game<Hunt>),
    Mills(Game<Mills>),
    Soldiers(Game<Soldiers>),
    SquareRace(Game<SquareRace>),
    CrossRace(Game<CrossRace>),
    Birds(Game<Birds>),
}

/// Runs generic code on the typed [`Game`] inside an [`AnyGame`], or inside a reference to one.
#[deprecated = "use `with_live_game!`"]
#[macro_export]
macro_rules! with_game {
    ($any:expr, $game:pat => $body:expr) => {
        match $any {
            $crate::AnyGame::Sowing($game) => $body,
            $crate::AnyGame::Hunt($game) => $body,
            $crate::AnyGame::Mills($game) => $body,
            $crate::AnyGame::Soldiers($game) => $body,
            $crate::AnyGame::SquareRace($game) => $body,
            $crate::AnyGame::CrossRace($game) => $body,
            $crate::AnyGame::Birds($game) => $body,
        }
    };
}

impl AnyGame {
    pub fn next(&self) -> Next {
        with_game!(self, game => game.next())
    }

    pub fn seats(&self) -> usize {
        with_game!(self, game => game.rules.seats())
    }

    /// A seat and its partner, if it has one.
    pub fn side(&self, seat: Seat) -> Seats {
        with_game!(self, game => game.rules.side(seat))
    }

    pub fn legal(&self) -> Vec<String> {
        with_game!(self, game => game.legal().iter().map(ToString::to_string).collect())
    }

    /// What the game throws, if it is a race.
    pub fn dice(&self) -> Option<Dice> {
        LiveGame::from(self).dice()
    }

    /// Each possible throw with its weight; empty unless a throw is due.
    pub fn weights(&self) -> Vec<(String, u32)> {
        LiveGame::from(self).weights()
    }

    pub fn score(&self) -> Vec<u32> {
        with_game!(self, game => game.score())
    }

    /// What each seat has to show if play stops now and the table counts.
    pub fn standing(&self) -> Vec<u32> {
        with_game!(self, game => game.rules.standing(&game.state))
    }

    pub fn play(&mut self, action: &str) -> Result<(), PlayError> {
        with_game!(self, game => game.play(action))
    }

    pub fn position_text(&self) -> String {
        with_game!(self, game => game.rules.position_text(&game.state))
    }

    /// Starts again from a position given as text.
    pub fn set_position(&mut self, text: &str) -> Result<(), PositionError> {
        with_game!(self, game => game.set_position(text))
    }
}

impl From<&AnyGame> for LiveGame {
    fn from(game: &AnyGame) -> LiveGame {
        match game {
            AnyGame::Sowing(game) => LiveGame::Sowing(to_live(game)),
            AnyGame::Hunt(game) => LiveGame::Hunt(game.clone()),
            AnyGame::Mills(game) => LiveGame::Mills(to_live(game)),
            AnyGame::Soldiers(game) => LiveGame::Soldiers(game.clone()),
            AnyGame::SquareRace(game) => LiveGame::SquareRace(to_live(game)),
            AnyGame::CrossRace(game) => LiveGame::CrossRace(to_live(game)),
            AnyGame::Birds(game) => LiveGame::Birds(to_live(game)),
        }
    }
}

/// Fails for a game that uses anything new.
impl TryFrom<&LiveGame> for AnyGame {
    type Error = ();

    fn try_from(game: &LiveGame) -> Result<AnyGame, ()> {
        let released = match game {
            LiveGame::Sowing(game) => to_released(game).map(AnyGame::Sowing),
            LiveGame::Hunt(game) => Some(AnyGame::Hunt(game.clone())),
            LiveGame::Mills(game) => to_released(game).map(AnyGame::Mills),
            LiveGame::Soldiers(game) => Some(AnyGame::Soldiers(game.clone())),
            LiveGame::SquareRace(game) => to_released(game).map(AnyGame::SquareRace),
            LiveGame::CrossRace(game) => to_released(game).map(AnyGame::CrossRace),
            LiveGame::Birds(game) => to_released(game).map(AnyGame::Birds),
            _ => None,
        };
        released.ok_or(())
    }
}
