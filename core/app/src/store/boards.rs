//! The boards of linked games: `links/ID.json`, beside each game's save.

use std::collections::BTreeMap;

use serde_json::Value;
use thinnai_core::{MAX_SAVE_BYTES, Uuid, document};
use thinnai_link::{Board, Trouble};

use super::{Fault, Storage, Unreadable, read_if_there};

const FOLDER: &str = "links";

/// The name of the boards' document in a backup.
pub const IN_BACKUP: &str = "links";

const BACKUP_FORMAT: u32 = 1;

pub fn path_of(id: Uuid) -> String {
    format!("{FOLDER}/{id}.json")
}

fn read(storage: &dyn Storage, path: &str) -> Result<Board, Fault> {
    Ok(Board::from_json(&read_if_there(storage, path, MAX_SAVE_BYTES)?.ok_or(Fault::Unreadable)?)?)
}

/// Every stored board that is not known yet, and the files that are being left untouched.
pub fn find(storage: &dyn Storage, is_known: impl Fn(&str) -> bool) -> (Vec<Board>, Vec<Unreadable>) {
    let Ok(files) = storage.try_list(FOLDER) else {
        return (Vec::new(), vec![Unreadable { path: FOLDER.into(), fault: Fault::Unreadable }]);
    };
    let (mut boards, mut unreadable) = (Vec::new(), Vec::new());
    let names = files
        .into_iter()
        .map(|file| file.name)
        .filter(|name| name.ends_with(".json") && !name.starts_with('.'));
    for path in names.map(|name| format!("{FOLDER}/{name}")).filter(|path| !is_known(path)) {
        match read(storage, &path) {
            Ok(board) => boards.push(board),
            Err(fault) => unreadable.push(Unreadable { path, fault }),
        }
    }
    (boards, unreadable)
}

/// None if there are no boards, so that such a backup has nothing that an older version does not know.
pub fn export(storage: &dyn Storage, mut left_out: impl FnMut(Fault)) -> Option<Vec<u8>> {
    let (boards, unreadable) = find(storage, |_| false);
    unreadable.into_iter().for_each(|file| left_out(file.fault));
    let in_play = boards.iter().filter(|board| board.trouble() != Some(Trouble::LeftHere));
    let as_json = |board: &Board| Some((board.id(), serde_json::from_slice(&board.to_json()).ok()?));
    let boards: BTreeMap<Uuid, Value> = in_play.filter_map(as_json).collect();
    (!boards.is_empty()).then(|| document::to_json(BACKUP_FORMAT, &boards))
}

/// A board that this phone has already is left as it is. Gives each one's path, or why it was left out.
pub fn restore(storage: &dyn Storage, json: &[u8]) -> Result<Vec<Result<String, Fault>>, Fault> {
    let restore = |stored: Value| {
        let board = Board::restored_from(stored.to_string().as_bytes())?;
        let path = path_of(board.id());
        if read_if_there(storage, &path, 0)?.is_none() {
            storage.write(&path, board.to_json());
        }
        Ok(path)
    };
    let boards: BTreeMap<String, Value> = document::from_json(BACKUP_FORMAT, json)?;
    Ok(boards.into_values().map(restore).collect())
}
