//! The boards of linked games, above every screen. A board is the truth, and its game's save follows it.

use std::collections::BTreeMap;

use thinnai_core::{Match, Note, Playback, Save, Session, Uuid};
use thinnai_link::{Board, Network, Trouble};

use super::Context;
use crate::store::{Summary, Unreadable, boards};

pub(crate) struct Links {
    pub boards: BTreeMap<Uuid, Linked>,
    pub network: Network,
    /// The board whose invitation or table is open, and so takes part in the room.
    pub front: Option<Uuid>,
    /// The board whose table is running, and sees to the computer's moves itself.
    pub watched: Option<Uuid>,
    /// Something has changed that the network has yet to act on.
    pub is_due: bool,
    pub unreadable: Vec<Unreadable>,
    /// A nearby host's answer to this phone's knock.
    pub answer: Option<thinnai_link::Arrival>,
}

pub(crate) struct Linked {
    pub board: Board,
    created: u64,
    /// The game and its summary as they were last saved.
    saved: Option<(Match, Summary)>,
}

impl Links {
    pub fn new(random: u64) -> Links {
        let (boards, front, watched, is_due, unreadable, answer) = Default::default();
        Links { boards, network: Network::new(random), front, watched, is_due, unreadable, answer }
    }

    /// A board that has been left is kept only until the others have been told.
    pub fn board(&self, id: Uuid) -> Option<&Board> {
        Some(&self.boards.get(&id)?.board).filter(|board| board.trouble() != Some(Trouble::LeftHere))
    }

    pub fn all(&self) -> impl Iterator<Item = (Uuid, &Board)> {
        self.boards.keys().filter_map(|&id| Some((id, self.board(id)?)))
    }

    pub fn bring_to_front(&mut self, id: Option<Uuid>) {
        self.is_due |= std::mem::replace(&mut self.front, id) != id;
    }
}

/// Whether a save has moves that its board lacks, beyond one that a crash could have kept from it.
fn has_more(saved: &Session, linked: &Session) -> bool {
    let shared = saved.log().iter().zip(linked.log()).take_while(|(own, other)| own == other).count();
    saved.log().len() > shared + 1
}

/// Whether a save has gone on without its board, which an old backup has brought back.
fn has_outlived(saved: &Session, board: &Board) -> bool {
    let was_finished_here = saved.notes().iter().any(|noted| matches!(noted.note, Note::SeatChange(_)));
    was_finished_here
        || saved.next().is_over() && !board.is_over() && board.trouble() == Some(Trouble::ReadOnly)
}

impl Context {
    /// Takes in the stored boards that are not open yet.
    pub(crate) fn find_boards(&mut self) {
        let known: Vec<String> = self.links.boards.keys().map(|&id| boards::path_of(id)).collect();
        let (found, unreadable) = boards::find(&*self.storage, |path| known.iter().any(|own| own == path));
        self.links.unreadable = unreadable;
        for board in found {
            self.add_board(board);
        }
    }

    pub(crate) fn add_board(&mut self, mut board: Board) -> Uuid {
        let (id, mut created, mut saved) = (board.id(), self.calendar_ms(), None);
        if let (Ok(save), Some(game)) = (self.library.load(id), board.game()) {
            let (old, cursor) = (save.session.playback(), game.session().cursor());
            let unseen = cursor.saturating_sub(save.session.cursor() - old.unseen);
            if has_outlived(&save.session, &board) {
                board.leave();
            }
            board.set_playback(Playback::new(unseen, old.progress, old.held.clone()));
            let is_current = |game: &&Match| game.session().actions() == save.session.actions();
            let game =
                board.game().filter(is_current).filter(|game| game.session().next() == save.session.next());
            (created, saved) = (save.created, game.map(|game| (game.clone(), Summary::of(&save))));
        }
        self.links.boards.insert(id, Linked { board, created, saved });
        self.change_board(id, |_| ());
        id
    }

    /// Stores whatever comes of the change. A guest's board is not stored until it asks for a seat.
    pub(crate) fn change_board<T>(&mut self, id: Uuid, change: impl FnOnce(&mut Board) -> T) -> Option<T> {
        let board = &mut self.links.boards.get_mut(&id)?.board;
        let result = change(board);
        if board.take_changed() && !board.own_players().is_empty() {
            self.storage.write(&boards::path_of(id), board.to_json());
        }
        self.links.is_due = true;
        self.save_linked_game(id);
        Some(result)
    }

    /// This is nothing to the network, so a sown seed costs what it does in any game.
    pub(super) fn set_linked_playback(&mut self, id: Uuid, playback: Playback) {
        if let Some(linked) = self.links.boards.get_mut(&id) {
            linked.board.set_playback(playback);
        }
        self.save_linked_game(id);
    }

    pub(super) fn linked_save(&self, id: Uuid) -> Option<Save> {
        let (game, created) = (self.links.board(id)?.game()?, self.links.boards.get(&id)?.created);
        Some(Save { id, created, updated: self.calendar_ms(), session: game.session().clone() })
    }

    fn save_linked_game(&mut self, id: Uuid) {
        let Some((game, linked)) = self.links.board(id).and_then(Board::game).zip(self.links.boards.get(&id))
        else {
            return;
        };
        let (saved, written) = linked.saved.as_ref().map(|(game, summary)| (game, summary)).unzip();
        let is_shown_alike = |saved: &Match| saved.session().playback() == game.session().playback();
        let is_ours = written.is_some() && written == self.library.summary(id);
        if is_ours && saved.is_some_and(|saved| saved == game && is_shown_alike(saved)) {
            return;
        }
        let game = game.clone();
        // A restore, or play while the board could not be read, may have put other moves in its place.
        if !is_ours
            && let Some(other) =
                self.library.load(id).ok().filter(|save| has_more(&save.session, game.session()))
        {
            self.library.keep_new(&Save { id: self.new_id(), ..other });
        }
        let Some(save) = self.linked_save(id) else { return };
        self.library.keep(&save);
        self.links.boards.entry(id).and_modify(|linked| linked.saved = Some((game, Summary::of(&save))));
    }

    /// Leaves a board. Its game, if it has begun, goes on as an ordinary one.
    pub(crate) fn leave_board(&mut self, id: Uuid) {
        let session = self.links.board(id).filter(|board| !board.is_over()).and_then(Board::finished_here);
        if let Some((session, save)) = session.zip(self.linked_save(id)) {
            self.library.keep(&Save { session, ..save });
        }
        self.change_board(id, Board::leave);
    }

    pub(crate) fn forget_board(&mut self, id: Uuid) {
        if self.links.boards.remove(&id).is_some_and(|linked| !linked.board.own_players().is_empty()) {
            self.storage.remove(&boards::path_of(id));
        }
    }
}
