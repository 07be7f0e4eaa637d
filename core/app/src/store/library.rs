//! Every saved game, and an index of them that can always be rebuilt.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thinnai_core::{GameInfo, MAX_SAVE_BYTES, Save, Uuid, copies};

use super::{Fault, Listed, Storage, Summary, Unreadable, file_names, read_if_there};

const FOLDER: &str = "games";
pub const BIN: &str = "deleted";
const INDEX: &str = "index.json";
const INDEX_FORMAT: u32 = 2;
const MAX_INDEX_BYTES: usize = 200_000_000;

/// With no more changed games than this, reading them again at launch is quicker than writing the index.
const FEW: usize = 16;

pub struct Library {
    pub(super) storage: Arc<dyn Storage>,
    /// By when each was last played, so that no screen has to sort them.
    games: BTreeMap<(u64, Uuid), Box<Entry>>,
    /// When each was last played, by family, so that the forks of a game lie together.
    times: BTreeMap<(u64, Uuid), u64>,
    pub(super) unreadable: Vec<Unreadable>,
    /// The number and the path of each deleted game, the last deleted first.
    pub(crate) bin: Vec<(u64, String)>,
    /// A received file has not been taken in to its end.
    pub(crate) has_unfinished_restore: bool,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    file: String,
    /// The file's stamp when it was summarised; none if we have written it since.
    stamp: Option<u64>,
    summary: Summary,
}

#[derive(Serialize, Deserialize)]
struct Index<E> {
    format: u32,
    games: Vec<E>,
}

fn key(id: Uuid) -> (u64, Uuid) {
    (copies::family(id), id)
}

pub(super) fn path_of(file: &str) -> String {
    format!("{FOLDER}/{file}")
}

fn is_save(file: &str) -> bool {
    file.ends_with(".json") && !file.starts_with('.')
}

/// Every file that should hold a game, whether or not it is listed.
pub fn paths_of_saves(storage: &dyn Storage) -> io::Result<Vec<String>> {
    let files = storage.try_list(FOLDER)?.into_iter().filter(|file| is_save(&file.name));
    Ok(files.map(|file| path_of(&file.name)).collect())
}

pub fn read_save(storage: &dyn Storage, path: &str) -> Result<Save, Fault> {
    let bytes = read_if_there(storage, path, MAX_SAVE_BYTES)?.ok_or(Fault::Unreadable)?;
    Ok(Save::open(&bytes).inspect_err(|error| tracing::warn!(path, %error, "leaving a save untouched"))?)
}

impl Library {
    pub(crate) fn open(storage: Arc<dyn Storage>) -> Library {
        let (games, times, unreadable, bin) = Default::default();
        let mut library = Library { storage, games, times, unreadable, bin, has_unfinished_restore: false };
        library.find_games();
        library
    }

    /// Takes in the files that are not listed yet.
    pub(crate) fn find_games(&mut self) {
        self.unreadable.clear();
        self.list_bin();
        let mut files = self.list(FOLDER).unwrap_or_default();
        let known: HashSet<&str> = self.games.values().map(|entry| entry.file.as_str()).collect();
        files.retain(|file| is_save(&file.name) && !known.contains(file.name.as_str()));
        // Of two files with one id, `ID.json` keeps it.
        files.sort_unstable_by(|a, b| (a.name.len(), &a.name).cmp(&(b.name.len(), &b.name)));

        let mut indexed = if files.len() > FEW { self.read_index() } else { HashMap::new() };
        let mut read_again = 0;
        for Listed { name, stamp } in files {
            let path = path_of(&name);
            let entry = indexed.remove(&name).filter(|entry| stamp.is_some() && entry.stamp == stamp);
            let was_indexed = entry.is_some();
            let read = || {
                read_save(&*self.storage, &path).map(|save| Entry {
                    file: name,
                    stamp,
                    summary: Summary::of(&save),
                })
            };
            match entry.map_or_else(read, Ok).and_then(|entry| self.take_in(entry)) {
                Ok(()) => read_again += usize::from(!was_indexed),
                Err(fault) => self.unreadable.push(Unreadable { path, fault }),
            }
        }
        if read_again > FEW {
            self.write_index();
        }
    }

    fn take_in(&mut self, entry: Entry) -> Result<(), Fault> {
        if self.family_of(entry.summary.id).is_empty() {
            self.insert(entry);
            return Ok(());
        }
        let path = path_of(&entry.file);
        let save = read_save(&*self.storage, &path)?;
        self.merge(save, Some(&path)).map(drop).or(Err(Fault::Unreadable))
    }

    fn list(&mut self, folder: &str) -> Option<Vec<Listed>> {
        self.unreadable.retain(|file| file.path != folder);
        let listed = self.storage.try_list(folder);
        if listed.is_err() {
            self.unreadable.push(Unreadable { path: folder.into(), fault: Fault::Unreadable });
        }
        listed.ok()
    }

    /// Says whether the bin could be read.
    pub(crate) fn list_bin(&mut self) -> bool {
        let Some(files) = self.list(BIN) else { return false };
        let numbered = |name: String| Some((name.split_once('-')?.0.parse().ok()?, format!("{BIN}/{name}")));
        self.bin = files.into_iter().filter_map(|file| numbered(file.name)).collect();
        self.bin.sort_unstable_by(|earlier, later| later.cmp(earlier));
        true
    }

    fn read_index(&self) -> HashMap<String, Entry> {
        let index = self.storage.read(INDEX, MAX_INDEX_BYTES).unwrap_or_default();
        let index =
            serde_json::from_slice::<Index<Entry>>(&index).ok().filter(|index| index.format == INDEX_FORMAT);
        let entries = index.into_iter().flat_map(|index| index.games);
        let known = entries.filter(|entry| GameInfo::by_id(&entry.summary.game).is_some());
        known.map(|entry| (entry.file.clone(), entry)).collect()
    }

    fn write_index(&self) {
        let index = Index { format: INDEX_FORMAT, games: self.games.values().collect() };
        self.storage.write(INDEX, serde_json::to_vec(&index).expect("an index is plain data"));
    }

    /// Brings the index up to date if many games have been written. Call it after a flush.
    pub(crate) fn restamp(&mut self) {
        if self.games.values().filter(|entry| entry.stamp.is_none()).count() > FEW {
            let stamps: HashMap<_, _> =
                self.storage.list(FOLDER).into_iter().map(|file| (file.name, file.stamp)).collect();
            for entry in self.games.values_mut().filter(|entry| entry.stamp.is_none()) {
                entry.stamp = stamps.get(&entry.file).copied().flatten();
            }
            self.write_index();
        }
    }

    /// Every game, the last played first.
    pub fn games(&self) -> Vec<&Summary> {
        self.games.values().rev().map(|entry| &entry.summary).collect()
    }

    pub fn summary(&self, id: Uuid) -> Option<&Summary> {
        self.entry(id).map(|entry| &entry.summary)
    }

    pub fn unreadable(&self) -> &[Unreadable] {
        &self.unreadable
    }

    pub fn load(&self, id: Uuid) -> Result<Save, Fault> {
        let entry = self.entry(id).ok_or(Fault::Unreadable)?;
        read_save(&*self.storage, &path_of(&entry.file))
    }

    pub fn keep(&mut self, save: &Save) {
        match self.file_for(save.id) {
            Some(file) => self.write(file, save),
            None => self.keep_new(save),
        }
    }

    /// A new game's id is random, so no file has its name, and the disk need not be asked.
    pub(crate) fn keep_new(&mut self, save: &Save) {
        self.write(format!("{}.json", save.id), save);
    }

    fn write(&mut self, file: String, save: &Save) {
        self.storage.write(&path_of(&file), save.to_json().into_bytes());
        self.enter(file, save);
    }

    pub fn delete(&mut self, id: Uuid) {
        if let Some(path) = self.forget(id) {
            self.storage.remove(&path);
        }
    }

    pub(super) fn enter(&mut self, file: String, save: &Save) {
        self.insert(Entry { file, stamp: None, summary: Summary::of(save) });
    }

    fn insert(&mut self, entry: Entry) {
        let Summary { id, updated, .. } = entry.summary;
        self.forget(id);
        self.times.insert(key(id), updated);
        self.games.insert((updated, id), Box::new(entry));
    }

    fn entry(&self, id: Uuid) -> Option<&Entry> {
        Some(self.games.get(&(*self.times.get(&key(id))?, id))?)
    }

    /// Takes a game off the list, and gives the path of its file.
    pub(crate) fn forget(&mut self, id: Uuid) -> Option<String> {
        let updated = self.times.remove(&key(id))?;
        self.games.remove(&(updated, id)).map(|entry| path_of(&entry.file))
    }

    pub(super) fn family_of(&self, id: Uuid) -> Vec<Uuid> {
        let family = copies::family(id);
        self.times.range((family, Uuid::nil())..=(family, Uuid::max())).map(|((_, id), _)| *id).collect()
    }

    pub(crate) fn path_of(&self, id: Uuid) -> Option<String> {
        self.entry(id).map(|entry| path_of(&entry.file))
    }

    /// The file that a game is kept in, or else a name that is known to be free.
    pub(super) fn file_for(&self, id: Uuid) -> Option<String> {
        let is_free = |name: &String| read_if_there(&*self.storage, &path_of(name), 0) == Ok(None);
        self.entry(id).map(|entry| entry.file.clone()).or_else(|| file_names(id).find(is_free))
    }
}
