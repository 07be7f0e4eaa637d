//! The rules without the board.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use thinnai_app::Host;
use thinnai_core::{Command, Match, Next, RuleSet, Save, SaveError, Seat, Session, SetUp, Uuid, all_games};

use crate::host::System;

#[derive(Debug, PartialEq, Eq, thiserror::Error, uniffi::Error)]
pub enum GameError {
    /// An unknown game or option, a value out of range, or an impossible mix.
    #[error("{reason}")]
    BadRules { reason: String },
    #[error("{reason}")]
    IllegalAction { reason: String },
    #[error("{reason}")]
    DamagedSave { reason: String },
    #[error("{reason}")]
    CutOffSave { reason: String },
    #[error("{reason}")]
    NewerSave { reason: String },
    /// Over 1 MB or 50,000 actions.
    #[error("{reason}")]
    OversizedSave { reason: String },
}

impl From<SaveError> for GameError {
    fn from(error: SaveError) -> GameError {
        let reason = error.to_string();
        match error {
            SaveError::Damaged(_) => GameError::DamagedSave { reason },
            SaveError::CutOff => GameError::CutOffSave { reason },
            SaveError::Newer(_) => GameError::NewerSave { reason },
            SaveError::TooLarge | SaveError::TooManyActions => GameError::OversizedSave { reason },
        }
    }
}

/// What a game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum Turn {
    Choose {
        seat: u32,
    },
    /// `fall` is the session's own throw; any legal throw may be played in its place.
    Toss {
        seat: u32,
        fall: String,
    },
    /// A draw has no winners.
    Over {
        winners: Vec<u32>,
        reason: String,
    },
}

/// The id of every game.
#[uniffi::export]
pub fn game_ids() -> Result<Vec<String>, GameError> {
    Ok(all_games().iter().map(|game| game.id.to_owned()).collect())
}

/// One game, played through action text. It reads and writes the same saves as the app and the terminal.
#[derive(uniffi::Object)]
pub struct GameSession(Mutex<Open>);

#[uniffi::export]
impl GameSession {
    /// Starts a game. Options that `rules` leaves out keep their defaults.
    #[uniffi::constructor]
    pub fn new(game: String, rules: HashMap<String, String>) -> Result<Arc<Self>, GameError> {
        let bad = |error: &dyn std::error::Error| GameError::BadRules { reason: error.to_string() };
        let rules = RuleSet::of(&game, rules).map_err(|error| bad(&error))?;
        let session = Session::new(SetUp::new(rules, System.random())).map_err(|error| bad(&error))?;
        Ok(Arc::new(GameSession(Mutex::new(Open::new(thinnai_app::new_save(&System, session))))))
    }

    #[uniffi::constructor]
    pub fn load(json: String) -> Result<Arc<Self>, GameError> {
        Ok(Arc::new(GameSession(Mutex::new(Open::new(Save::open(json.as_bytes())?)))))
    }

    pub fn turn(&self) -> Result<Turn, GameError> {
        let open = self.held();
        let session = open.game.session();
        Ok(match session.next() {
            Next::Choose(seat) => Turn::Choose { seat: seat.0.into() },
            Next::Throw(seat) => {
                Turn::Toss { seat: seat.0.into(), fall: session.due_throw().unwrap_or_default() }
            }
            Next::Over(end) => Turn::Over {
                winners: end.winners.iter().map(|seat| seat.0.into()).collect(),
                reason: session.end_reason().unwrap_or(end.reason.into()).id().to_owned(),
            },
        })
    }

    pub fn legal_actions(&self) -> Result<Vec<String>, GameError> {
        Ok(self.held().game.session().legal())
    }

    /// The actions played so far.
    pub fn actions(&self) -> Result<Vec<String>, GameError> {
        Ok(self.held().game.session().actions().to_vec())
    }

    /// By seat.
    pub fn score(&self) -> Result<Vec<u32>, GameError> {
        Ok(self.held().game.session().live().score())
    }

    pub fn play(&self, action: String) -> Result<(), GameError> {
        let Open { game, updated, .. } = &mut *self.held();
        let seat = game.session().next().seat().unwrap_or_default();
        game.apply(seat, game.command_for(action))
            .map_err(|refusal| GameError::IllegalAction { reason: refusal.to_string() })?;
        game.mark_seen();
        *updated = System.calendar_ms();
        Ok(())
    }

    /// Takes back one action, and says whether there was one that a call at the table had not made final.
    pub fn undo(&self) -> Result<bool, GameError> {
        let mut open = self.held();
        open.updated = System.calendar_ms();
        Ok(open.game.undo_one())
    }

    /// After a race of three or four is won, lets the others play on for places. The winner stays the winner.
    pub fn play_on(&self) -> Result<(), GameError> {
        let Open { game, updated, .. } = &mut *self.held();
        game.apply(Seat(0), Command::PlayOn)
            .map_err(|refusal| GameError::IllegalAction { reason: refusal.to_string() })?;
        *updated = System.calendar_ms();
        Ok(())
    }

    /// The seats in order of finishing, where they play on for places.
    pub fn places(&self) -> Result<Vec<u32>, GameError> {
        Ok(self.held().game.session().places().into_iter().map(|seat| seat.0.into()).collect())
    }

    /// The game as JSON, for `load`.
    pub fn save(&self) -> Result<String, GameError> {
        Ok(self.held().to_json())
    }
}

/// A match with what a save holds beside it.
struct Open {
    id: Uuid,
    created: u64,
    updated: u64,
    game: Match,
}

impl Open {
    fn new(Save { id, created, updated, session }: Save) -> Open {
        Open { id, created, updated, game: Match::new(session) }
    }

    fn to_json(&self) -> String {
        let Open { id, created, updated, .. } = *self;
        Save { id, created, updated, session: self.game.session().clone() }.to_json()
    }
}

impl GameSession {
    /// After a panic in mid-action, the position is rebuilt from the log.
    fn held(&self) -> MutexGuard<'_, Open> {
        self.0.lock().unwrap_or_else(|poisoned: PoisonError<_>| {
            let mut open: MutexGuard<'_, Open> = poisoned.into_inner();
            if let Ok(replayed) = Save::open(open.to_json().as_bytes()) {
                *open = Open::new(replayed);
            }
            self.0.clear_poison();
            open
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pallanguzhi(pasu: &str) -> Result<Arc<GameSession>, GameError> {
        GameSession::new("pallanguzhi".into(), HashMap::from([("pasu".into(), pasu.into())]))
    }

    #[test]
    fn a_game_is_played_saved_loaded_and_taken_back() -> Result<(), GameError> {
        let game = pallanguzhi("off")?;
        game.play("a1".into())?;
        assert_eq!((game.score()?, game.turn()?), (vec![7, 0], Turn::Choose { seat: 1 }));

        let loaded = GameSession::load(game.save()?)?;
        assert_eq!(loaded.legal_actions()?, ["b1", "b2", "b3", "b4", "b6", "b7"]);
        assert!(loaded.undo()?);
        assert_eq!(loaded.score()?, [0, 0]);
        Ok(())
    }

    #[test]
    fn a_game_that_came_after_the_first_release_is_played_and_loaded_too() -> Result<(), GameError> {
        assert!(game_ids()?.contains(&"three-in-a-row".into()));
        let game = GameSession::new("three-in-a-row".into(), HashMap::new())?;
        ["a1", "b2", "b1", "a3", "c1"].into_iter().try_for_each(|action| game.play(action.into()))?;
        let won = Turn::Over { winners: vec![0], reason: "three-in-a-row".into() };
        assert_eq!(GameSession::load(game.save()?)?.turn()?, won);
        Ok(())
    }

    #[test]
    fn a_won_race_is_played_on_for_places() -> Result<(), GameError> {
        let game = GameSession::new("paramapadam".into(), HashMap::from([("players".into(), "3".into())]))?;
        let play_to_the_end = || loop {
            match game.turn()? {
                Turn::Toss { fall, .. } => game.play(fall)?,
                Turn::Choose { .. } => game.play(game.legal_actions()?.remove(0))?,
                Turn::Over { winners, .. } => break Ok::<_, GameError>(winners),
            }
        };
        let winners = play_to_the_end()?;
        game.play_on()?;
        assert_eq!((game.places()?, play_to_the_end()?), (winners.clone(), winners));
        assert!(game.places()?.len() == 3 && game.play_on().is_err());
        Ok(())
    }

    #[test]
    fn each_mistake_has_its_own_error() -> Result<(), GameError> {
        assert!(matches!(pallanguzhi("5"), Err(GameError::BadRules { reason }) if reason.contains("pasu")));
        let game = pallanguzhi("4")?;
        assert!(matches!(game.play("b1".into()), Err(GameError::IllegalAction { .. })));
        assert!(matches!(GameSession::load(game.save()?[..40].into()), Err(GameError::CutOffSave { .. })));
        assert!(matches!(GameSession::load(r#"{"format":99}"#.into()), Err(GameError::NewerSave { .. })));
        Ok(())
    }
}
