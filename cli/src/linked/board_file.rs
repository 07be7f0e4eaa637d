//! `FILE.link`, which holds a board and its keys, and `FILE`, an ordinary save that follows it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use thinnai_core::{Match, Session};
use thinnai_link::Board;

use crate::files;
use crate::play::save_file::{SaveFile, free_name_beside, lock_folder};

pub struct BoardFile {
    path: PathBuf,
    save: SaveFile,
    /// What the two files held when they were last read or written here.
    known: Option<Vec<u8>>,
    saved: Option<Match>,
}

fn link_path(save: &Path) -> PathBuf {
    save.with_added_extension("link")
}

pub fn is_linked(save: &Path) -> bool {
    link_path(save).exists()
}

impl BoardFile {
    /// Nothing is written yet.
    pub fn create(path: &Path) -> Result<BoardFile> {
        ensure!(!path.exists(), "{} holds a game already: name another file", path.display());
        Ok(BoardFile { path: path.to_owned(), save: SaveFile::open(path)?.0, known: None, saved: None })
    }

    pub fn open(path: &Path) -> Result<(BoardFile, Board)> {
        let json = files::read(&link_path(path))?;
        let board = Board::from_json(&json).with_context(|| link_path(path).display().to_string())?;
        let (save, saved) = SaveFile::open(path)?;
        Ok((
            BoardFile { path: path.to_owned(), save, known: Some(json), saved: saved.map(Match::new) },
            board,
        ))
    }

    /// The game as it was last saved.
    pub fn session(&self) -> Option<&Session> {
        self.saved.as_ref().map(Match::session)
    }

    /// Both files are on the disk when this returns.
    pub fn write(&mut self, board: &Board) -> Result<()> {
        self.write_board(board)?;
        let unbegun = || Session::new(board.set_up()?.clone()).ok();
        match board.game().map(|game| game.session().clone()).or_else(unbegun) {
            Some(session) => self.write_save(session),
            None => Ok(()),
        }
    }

    /// Two terminals with one key would fork the game.
    fn write_board(&mut self, board: &Board) -> Result<()> {
        let (path, _turn) = (link_path(&self.path), lock_folder(&self.path));
        let found = path.exists().then(|| files::read(&path)).transpose()?;
        ensure!(found == self.known, "another terminal is playing {}", self.path.display());
        let json = board.to_json();
        files::write_privately(&path, &json)?;
        self.known = Some(json);
        Ok(())
    }

    fn write_save(&mut self, session: Session) -> Result<()> {
        let mut game = Match::new(session);
        game.mark_seen();
        if self.saved.as_ref() != Some(&game) {
            self.save.write(game.session())?;
            self.saved = Some(game);
        }
        Ok(())
    }

    /// Leaves an ordinary game, if there is one.
    pub fn unlink(&mut self, session: Option<Session>) -> Result<()> {
        session.map(|session| self.write_save(session)).transpose()?;
        fs::remove_file(link_path(&self.path))
            .with_context(|| format!("cannot remove {}.link", self.path.display()))
    }

    /// Makes room for a rematch, and says where the last game is now.
    pub fn put_aside(&mut self) -> Result<PathBuf> {
        let beside = free_name_beside(&self.path);
        fs::rename(&self.path, &beside).with_context(|| format!("cannot save to {}", beside.display()))?;
        (self.save, self.saved) = (SaveFile::open(&self.path)?.0, None);
        Ok(beside)
    }
}
