//! The file that a game is saved to, which another terminal may be playing too.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use thinnai_core::{Save, Session, Uuid, random_id};

use crate::{files, terminal};

pub struct SaveFile {
    path: PathBuf,
    id: Uuid,
    created: u64,
    /// What the file held when it was last read or written here.
    known: Option<Vec<u8>>,
}

impl SaveFile {
    /// With the game that is there already, if there is one.
    pub fn open(path: &Path) -> Result<(SaveFile, Option<Session>)> {
        let known = path.exists().then(|| files::read(path)).transpose()?;
        let save = known.as_deref().map(|bytes| files::parse(path, bytes)).transpose()?;
        let (id, created) = match &save {
            Some(save) => (save.id, save.created),
            None => (random_id(files::random()?), files::now()),
        };
        Ok((SaveFile { path: path.to_owned(), id, created, known }, save.map(|save| save.session)))
    }

    /// If another program has changed the file, its game stays, and this one goes on beside it.
    pub fn write(&mut self, session: &Session) -> Result<()> {
        let _turn = lock_folder(&self.path);
        if self.was_changed_elsewhere()? {
            let beside = free_name_beside(&self.path);
            terminal::complain(format_args!(
                "another program has changed {}, which is left as it is. This game is now saved to {}.",
                self.path.display(),
                beside.display()
            ));
            (self.path, self.id) = (beside, random_id(files::random()?));
        }
        let json =
            Save { id: self.id, created: self.created, updated: files::now(), session: session.clone() }
                .to_json();
        files::write(&self.path, &json)?;
        self.known = Some(json.into_bytes());
        Ok(())
    }

    fn was_changed_elsewhere(&self) -> Result<bool> {
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            _ => Ok(Some(files::read(&self.path).context("cannot save")?) != self.known),
        }
    }
}

/// Keeps two terminals from checking and writing at once, on systems where a folder can be locked.
pub fn lock_folder(path: &Path) -> Option<File> {
    let folder = File::open(std::path::absolute(path).ok()?.parent()?).ok()?;
    folder.lock().ok().map(|()| folder)
}

/// `game.2.json` for `game.json`, or the next that is free.
pub fn free_name_beside(path: &Path) -> PathBuf {
    let extension = path.extension().map(|end| format!(".{}", end.display())).unwrap_or_default();
    let mut names = (2..).map(|copy| path.with_extension(format!("{copy}{extension}")));
    names.find(|name| !name.exists()).expect("there is no end of names")
}
