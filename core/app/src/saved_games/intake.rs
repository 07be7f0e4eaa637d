//! The background half of receiving: reading files, and restoring all but their games.

use std::collections::VecDeque;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use thinnai_core::Save;
use thinnai_core::backup::{Reader, Record};

use super::backup;
use super::left_out::LeftOut;
use crate::frame::Progress;
use crate::store::{Documents, Fault, Source, Storage, boards, read_if_there};
use crate::voice::{self, SentVoice};

/// About this much text is merged in one `send`, and waits for the disk at a time.
const BATCH_BYTES: usize = 16_000;

type Files = VecDeque<io::Result<Box<dyn Source>>>;

/// Files that have come while others are being read.
#[derive(Default)]
pub struct Inbox(Mutex<Files>);

impl Inbox {
    pub fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub struct Intake {
    pub files: Files,
    pub reader: Option<Reader>,
    /// Read, and not yet merged.
    pub games: Vec<Save>,
    /// These must be on the disk before anything more is read.
    pub written: Vec<String>,
    pub had_backup: bool,
    /// The voices that were sent by themselves. They are put to the person before any is kept.
    pub voices: Vec<SentVoice>,
    /// The file being read is the last of those.
    is_a_voice: bool,
    pub left_out: LeftOut,
    /// Why a file, or the rest of one, could not be read.
    pub faults: Vec<Fault>,
}

impl Intake {
    /// Reads until there is a batch of games, or no file is left. Fails if the disk takes no more.
    pub fn read(
        &mut self,
        storage: &dyn Storage,
        documents: &Documents,
        progress: &Progress,
    ) -> io::Result<()> {
        let mut bytes = 0;
        while bytes < BATCH_BYTES && !progress.is_stopped() {
            self.written.drain(..).try_for_each(|path| storage.confirm(&path))?;
            let restored = match self.next_record() {
                None => break,
                Some(Record::Game(save, length)) => {
                    bytes += length;
                    self.games.push(*save);
                    Ok(None)
                }
                Some(Record::Document { name, json }) if name == boards::IN_BACKUP => {
                    self.restore_boards(storage, &json).map(|()| None)
                }
                Some(Record::Document { name, json }) if name == SentVoice::MARK => self.begin_voice(&json),
                Some(Record::Recording { path, wav }) if self.is_a_voice => {
                    self.voices.last_mut().map_or(Ok(()), |voice| voice.add(&path, wav)).map(|()| None)
                }
                Some(Record::Document { name, json }) => restore_document(documents, &name, &json),
                Some(Record::Recording { path, wav }) => restore_recording(storage, path, wav),
                Some(Record::Bad(error)) => Err(error.into()),
            };
            match restored {
                Ok(path) => self.written.extend(path),
                Err(fault) => self.left_out.add(fault),
            }
        }
        Ok(())
    }

    fn restore_boards(&mut self, storage: &dyn Storage, json: &[u8]) -> Result<(), Fault> {
        for restored in boards::restore(storage, json)? {
            match restored {
                Ok(path) => self.written.push(path),
                Err(fault) => self.left_out.add(fault),
            }
        }
        Ok(())
    }

    fn begin_voice(&mut self, json: &[u8]) -> Result<Option<String>, Fault> {
        let voice = SentVoice::marked(json)?;
        self.voices.retain(|earlier| earlier.language != voice.language);
        self.voices.push(voice);
        self.is_a_voice = true;
        Ok(None)
    }

    fn next_record(&mut self) -> Option<Record> {
        loop {
            match self.reader.as_mut().and_then(Reader::next) {
                Some(Ok(record)) => return Some(record),
                Some(Err(error)) => self.faults.push(error.into()),
                None => {
                    let file = self.files.pop_front()?;
                    self.is_a_voice = false;
                    match file.map_err(Into::into).and_then(Reader::open) {
                        Ok(reader) => self.had_backup |= self.reader.insert(reader).is_backup(),
                        Err(error) => self.faults.push(error.into()),
                    }
                }
            }
        }
    }
}

fn restore_document(documents: &Documents, name: &str, json: &[u8]) -> Result<Option<String>, Fault> {
    let kind = backup::documents().find(|kind| kind.name == name).ok_or(Fault::Newer)?;
    (kind.restore)(documents, json)?;
    Ok(documents.path_of(name))
}

/// A backup can put a file nowhere but in a voice folder, and never over another.
fn restore_recording(storage: &dyn Storage, path: String, wav: Vec<u8>) -> Result<Option<String>, Fault> {
    let (folder, stem) = path.strip_suffix(".wav").and_then(|rest| rest.rsplit_once('/')).unwrap_or_default();
    let is_plain =
        (1..=40).contains(&stem.len()) && stem.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    if !is_plain || !voice::folders().any(|known| known == folder) {
        return Err(Fault::damaged(format!("no recording can be at {path}")));
    }
    if read_if_there(storage, &path, 0)?.is_none() {
        storage.write(&path, wav);
    }
    Ok(Some(path))
}
