use thiserror::Error;

use crate::{LiveGame, NameError, Player, PositionError, RuleSet, Seat};

/// Everything settled before the first action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetUp {
    pub rules: RuleSet,
    /// One for each seat.
    pub players: Vec<Player>,
    /// A position to start from, in place of the opening one.
    pub position: Option<String>,
    /// The source of every on-screen throw. The computer must never see it.
    pub seed: u64,
    /// Players may make the table calls, in a game that [has them](crate::GameInfo::has_table_calls).
    pub table_calls: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SetUpError {
    #[error("the game has {seats} seats, but there are {players} players")]
    PlayerCount { seats: usize, players: usize },
    #[error("there is no seat {0}")]
    NoSuchSeat(Seat),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Position(#[from] PositionError),
}

impl SetUp {
    /// The opening position, with a guest in every seat.
    pub fn new(rules: RuleSet, seed: u64) -> SetUp {
        SetUp {
            players: vec![Player::default(); rules.seats()],
            rules,
            position: None,
            table_calls: false,
            seed,
        }
    }

    /// The next game of the same players, in which the next seat starts. Where one side always starts,
    /// they may change sides instead.
    #[doc(hidden)]
    pub fn for_rematch(&self, changes_sides: bool) -> SetUp {
        let mut set_up = SetUp { position: None, ..self.clone() };
        match set_up.rules.first() {
            Some(Seat(first)) => {
                set_up.rules = set_up.rules.starting(Seat((first + 1) % set_up.players.len() as u8))
            }
            None if changes_sides => set_up.players.rotate_left(1),
            None => {}
        }
        set_up
    }

    pub(super) fn opening(&self) -> Result<LiveGame, SetUpError> {
        let (seats, players) = (self.rules.seats(), self.players.len());
        if seats != players {
            return Err(SetUpError::PlayerCount { seats, players });
        }
        self.players.iter().try_for_each(Player::check)?;
        let mut game = self.rules.begin();
        if let Some(position) = &self.position {
            game.set_position(position)?;
        }
        Ok(game)
    }
}
