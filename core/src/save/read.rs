use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;
use uuid::Uuid;

use super::{MAX_SAVE_BYTES, NEWEST_SAVE_FORMAT, Save, SaveError, StoredResult, decode_text};
use crate::options::Offer;
use crate::rule_set::StoredOptions;
use crate::session::{Notes, PlayedOn, StoredNotes};
use crate::word::excerpt;
use crate::{GameInfo, MAX_ACTIONS, Playback, Player, RuleError, Seat, Session, SetUp, Values};

/// What every format has in the same place, so that a newer save is never taken for a damaged one.
#[derive(Deserialize)]
#[serde(expecting = "a saved game")]
struct Header {
    format: u64,
    #[serde(default)]
    game: serde_json::Value,
    #[serde(default)]
    revision: serde_json::Value,
}

#[derive(Deserialize)]
struct Stored<'a> {
    id: Uuid,
    created: u64,
    updated: u64,
    game: String,
    revision: u32,
    rules: StoredOptions,
    position: Option<String>,
    #[serde(default)]
    table_calls: bool,
    seats: Vec<Player>,
    #[serde(default)]
    played_by: BTreeMap<Seat, Player>,
    #[serde(default)]
    sharers: BTreeMap<Seat, Vec<Player>>,
    seed: String,
    #[serde(borrow)]
    actions: Vec<ActionText<'a>>,
    cursor: Option<usize>,
    #[serde(default)]
    unseen: usize,
    progress: Option<u32>,
    held: Option<String>,
    #[serde(default)]
    notes: StoredNotes,
    played_on: Option<PlayedOn>,
    result: Option<StoredResult>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct ActionText<'a>(#[serde(borrow)] Cow<'a, str>);

pub(super) fn read(offer: Offer, bytes: &[u8]) -> Result<Save, SaveError> {
    if bytes.len() > MAX_SAVE_BYTES {
        return Err(SaveError::TooLarge);
    }
    let text = decode_text(bytes)?;
    parse::<Header>(&text)?.check(offer)?;
    let mut stored: Stored = parse(&text)?;
    if offer == Offer::FirstRelease {
        // Like any key that it does not know, these mean nothing to format 1.
        (stored.played_on, stored.sharers) = Default::default();
    }
    let game = offer.game(&stored.game).map_err(refused)?;
    stored.open(game, offer)
}

fn damaged(why: impl Display) -> SaveError {
    SaveError::Damaged(why.to_string())
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|error| {
        if error.is_eof() {
            return SaveError::CutOff;
        }
        // A second, slower reading finds the field to blame.
        let traced = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text));
        let blamed = traced.err().filter(|traced| traced.inner().is_data());
        damaged(excerpt(&blamed.map_or_else(|| error.to_string(), |traced| traced.to_string())))
    })
}

/// Games, options and their words are added without a new format, so a well-spelled one that is not known
/// here comes from a newer version.
fn refused(error: RuleError) -> SaveError {
    match &error {
        RuleError::UnknownGame(game) if could_be_id(game) => {
            SaveError::Newer(format!("unknown game '{}'", excerpt(game)))
        }
        RuleError::UnknownKey { key: word, .. }
        | RuleError::BadValue { value: word, allowed: Values::Words(_), .. }
            if could_be_id(word) =>
        {
            SaveError::Newer(error.to_string())
        }
        _ => damaged(error),
    }
}

/// Whether text is spelled as the id of a game, an option or one of its words would be.
fn could_be_id(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

impl Header {
    fn check(&self, offer: Offer) -> Result<(), SaveError> {
        let (format, newest) = (self.format, if offer == Offer::Everything { NEWEST_SAVE_FORMAT } else { 1 });
        if format > u64::from(newest) {
            return Err(SaveError::Newer(format!("its format is {format}, and this reads up to {newest}")));
        }
        match (self.game.as_str().and_then(GameInfo::by_id), self.revision.as_u64()) {
            _ if format == 0 => Err(damaged("there is no format 0")),
            (Some(game), Some(revision)) if revision > u64::from(game.revision) => {
                Err(SaveError::Newer(format!("it uses revision {revision} of the rules of {}", game.id)))
            }
            _ => Ok(()),
        }
    }
}

impl Stored<'_> {
    fn open(self, game: &'static GameInfo, offer: Offer) -> Result<Save, SaveError> {
        if self.actions.len() > MAX_ACTIONS {
            return Err(SaveError::TooManyActions);
        }
        if self.revision == 0 {
            return Err(damaged("there is no revision 0"));
        }
        let rules = self.rules.settle(game, self.revision, offer).map_err(refused)?;
        let seed = u64::from_str_radix(&self.seed, 16)
            .map_err(|_| damaged(format!("the seed '{}' is not 16 hex digits", excerpt(&self.seed))))?;
        let set_up = SetUp {
            rules,
            players: self.seats,
            position: self.position,
            table_calls: self.table_calls,
            seed,
        };
        let mut session = Session::new(set_up).map_err(damaged)?;
        for (seat, others) in self.sharers {
            session.share_seat(seat, others).map_err(damaged)?;
        }

        let mut played_on = self.played_on;
        for (number, ActionText(action)) in (1..).zip(&self.actions) {
            session.play(action).map_err(|error| damaged(format!("action {number}: {error}")))?;
            if let Some(played_on) = played_on.take_if(|played_on| played_on.at == number) {
                play_on(&mut session, played_on)?;
            }
        }
        if let Some(PlayedOn { at, .. }) = played_on {
            return Err(damaged(format!("there is no action {at} to play on from")));
        }
        let (seats, length) = (session.live().seats(), self.actions.len());
        // Any other result is only for other programs to read: replay has just decided it.
        if let Some(result) = self.result.filter(|result| result.reason.is_agreed()) {
            if let Some(seat) = result.winners.iter().find(|seat| seat.index() >= seats) {
                return Err(damaged(format!("there is no seat {seat} to win")));
            }
            session.end(result.winners.into_iter().collect(), result.reason.ending());
        }
        let cursor = self.cursor.unwrap_or(length);
        if cursor > length {
            return Err(damaged(format!("the cursor is at {cursor}, but there are {length} actions")));
        }
        session.rewind_to(cursor);
        session.set_playback(Playback::new(self.unseen, self.progress, None));
        session.set_held(self.held);
        session.restore_notes(Notes::load(self.notes, seats, length).map_err(damaged)?);
        for (seat, player) in &self.played_by {
            if seat.index() >= seats {
                return Err(damaged(format!("there is no seat {seat} to have been played")));
            }
            player.check().map_err(damaged)?;
        }
        session.earlier = self.played_by;
        Ok(Save { id: self.id, created: self.created, updated: self.updated, session })
    }
}

fn play_on(session: &mut Session, played_on: PlayedOn) -> Result<(), SaveError> {
    if !session.can_play_on() || played_on.credited.len() != session.live().seats() {
        return Err(damaged(format!("the game cannot be played on after action {}", played_on.at)));
    }
    played_on.credited.iter().flatten().try_for_each(Player::check).map_err(damaged)?;
    session.play_on();
    session.played_on = Some(played_on);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::sowing::{PasuTo, Sowing};
    use crate::{Game, LiveGame, RuleSet};

    #[test]
    fn a_game_is_played_by_the_revision_that_it_began_under() {
        let stored: Stored = parse(include_str!("../../tests/fixtures/save-1-sowing.json")).unwrap();
        let revised = GameInfo::by_id(&stored.game).unwrap().revised(|options| {
            let mut sowing = Sowing::read(options)?;
            if options.revision() >= 2 {
                sowing.options.pasu_to = PasuTo::Sower;
            }
            Ok(LiveGame::Sowing(Game::new(sowing)))
        });
        let is_revised = |rules: &RuleSet| matches!(rules.begin(), LiveGame::Sowing(game) if game.rules.options.pasu_to == PasuTo::Sower);
        assert!(is_revised(&StoredOptions::default().settle(revised, 2, Offer::Everything).unwrap()));

        let save = stored.open(revised, Offer::Everything).unwrap();
        let rules = &save.session.set_up().rules;
        assert!(!is_revised(rules) && !is_revised(&rules.starting(Seat(1))));
        assert!(save.to_json().contains(r#""revision":1,"#));
    }
}
