//! The matches that are open, above every screen. A command is saved as soon as it is applied.

use std::collections::HashMap;

use thinnai_core::{Change, Command, Match, Save, Seat, Session, Uuid};
use thinnai_table::Table;

use super::{Context, Opening, Route};
use crate::store::{Fault, Summary};

/// Each with its summary when it was read or written, to tell whether a restore has replaced it since.
pub(crate) type OpenGames = HashMap<Uuid, (Summary, Result<OpenGame, Fault>)>;

pub(crate) struct OpenGame {
    created: u64,
    game: Match,
}

impl Context {
    /// Saves a new game, which may have moves in it already, and puts it on the table.
    pub(crate) fn start_game(&mut self, session: Session) {
        self.start_save(self.new_save(session));
    }

    pub(crate) fn start_save(&mut self, save: thinnai_core::Save) {
        self.library.keep_new(&save);
        // It is not read back, so it can be played while its folder cannot be read.
        let summary = Summary::of(&save);
        let open = OpenGame { created: save.created, game: Match::new(save.session) };
        self.games.insert(save.id, (summary, Ok(open)));
        self.play_game(save.id, Opening::New);
    }

    pub(crate) fn play_game(&mut self, id: Uuid, opening: Opening) {
        self.go_home();
        self.go(Route::Play(id, opening));
    }

    /// Reads a game, unless it is open or has failed to open already.
    pub(crate) fn open_game(&mut self, id: Uuid) {
        match self.library.summary(id).filter(|_| self.links.board(id).is_none()) {
            Some(listed) if self.games.get(&id).is_some_and(|(known, _)| known == listed) => {}
            Some(listed) => {
                let open = |save: Save| OpenGame { created: save.created, game: Match::new(save.session) };
                self.games.insert(id, (listed.clone(), self.library.load(id).map(open)));
            }
            None => drop(self.games.remove(&id)),
        }
    }

    /// A game that a person has asked for. If it cannot be read now, a notice says why.
    pub(crate) fn require_game(&mut self, id: Uuid) -> Option<Save> {
        if let Some(save) = self.linked_save(id) {
            return Some(save);
        }
        self.games.retain(|_, (_, opened)| opened.is_ok());
        self.open_game(id);
        match self.games.get(&id)? {
            (listed, Ok(open)) => Some(open.save(id, listed.updated)),
            (_, Err(fault)) => {
                self.notice(fault.explain(self.words()));
                None
            }
        }
    }

    /// Opens these games, and lets go of the others.
    pub(crate) fn open_only(&mut self, ids: &[Uuid]) {
        self.games.retain(|id, _| ids.contains(id));
        ids.iter().for_each(|&id| self.open_game(id));
    }

    pub(crate) fn game(&self, id: Uuid) -> Option<&Match> {
        match self.links.board(id) {
            Some(board) => board.game(),
            None => Some(&self.games.get(&id)?.1.as_ref().ok()?.game),
        }
    }

    /// Nothing comes of a command that is refused. What comes of a linked game's is told by its board.
    pub(crate) fn command(&mut self, id: Uuid, seat: Seat, command: Command) -> Vec<Change> {
        if self.links.board(id).is_some() {
            self.change_board(id, |board| board.apply(seat, command));
            return Vec::new();
        }
        self.change_game(id, |game| game.apply(seat, command).unwrap_or_default()).unwrap_or_default()
    }

    /// Has a table catch up with its open game, and saves how far it has got. False if the game has gone.
    pub(crate) fn show_game(&mut self, id: Uuid, table: &mut Table) -> bool {
        let linked = self.links.board(id).and_then(|board| board.game());
        let Some(game) = linked.or_else(|| Some(&self.games.get(&id)?.1.as_ref().ok()?.game)) else {
            return false;
        };
        self.shell.surface.act(self.now, |moment| table.follow(game, moment));
        let playback = table.session().playback();
        match (playback != game.session().playback(), linked) {
            (false, _) => {}
            (true, Some(_)) => self.set_linked_playback(id, playback.clone()),
            (true, None) => drop(self.change_game(id, |game| game.set_playback(playback.clone()))),
        }
        true
    }

    fn change_game<T>(&mut self, id: Uuid, change: impl FnOnce(&mut Match) -> T) -> Option<T> {
        self.open_game(id);
        let now = self.calendar_ms();
        let (listed, Ok(open)) = self.games.get_mut(&id)? else { return None };
        let result = change(&mut open.game);
        let save = open.save(id, now);
        self.library.keep(&save);
        *listed = Summary::of(&save);
        Some(result)
    }
}

impl OpenGame {
    fn save(&self, id: Uuid, updated: u64) -> Save {
        Save { id, created: self.created, updated, session: self.game.session().clone() }
    }
}
