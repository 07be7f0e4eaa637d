//! What is kept between launches. `docs/reference/storage.md` describes the files.

pub(crate) mod boards;
mod documents;
mod library;
mod merge;
mod storage;
mod summary;

use std::io::ErrorKind;

pub(crate) use documents::Documents;
pub use documents::{BackedUp, Document};
pub use library::Library;
pub(crate) use library::{BIN, paths_of_saves, read_save};
pub use storage::{Fill, Host, Listed, Source, Storage};
pub use summary::{Finish, Sitter, Summary};
use thinnai_core::SaveError;
use thinnai_core::backup::ReadError;
use thinnai_text::{Words, msg, say};

/// Why a file cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    CutOff,
    /// With the fault and its place, in English, for whoever mends the file.
    Damaged(String),
    Newer,
    TooLarge,
    TooManyActions,
    Unreadable,
}

impl From<SaveError> for Fault {
    fn from(error: SaveError) -> Fault {
        match error {
            SaveError::Damaged(why) => Fault::damaged(why),
            SaveError::CutOff => Fault::CutOff,
            SaveError::Newer(_) => Fault::Newer,
            SaveError::TooLarge => Fault::TooLarge,
            SaveError::TooManyActions => Fault::TooManyActions,
        }
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Fault {
        match error {
            ReadError::Io(_) => Fault::Unreadable,
            ReadError::Invalid(error) => error.into(),
        }
    }
}

impl Fault {
    pub(crate) fn damaged(why: impl ToString) -> Fault {
        const LONGEST: usize = 120;
        Fault::Damaged(why.to_string().chars().take(LONGEST).collect())
    }

    pub fn explain(&self, words: Words) -> String {
        match self {
            Fault::CutOff => say!(words, msg::FILE_CUT_OFF),
            Fault::Damaged(why) => say!(words, msg::FILE_DAMAGED, why = why.as_str()),
            Fault::Newer => say!(words, msg::FILE_NEWER),
            Fault::TooLarge => say!(words, msg::FILE_TOO_LARGE),
            Fault::TooManyActions => say!(words, msg::FILE_TOO_MANY_ACTIONS),
            Fault::Unreadable => say!(words, msg::FILE_UNREADABLE),
        }
    }
}

/// A file that is being left untouched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub path: String,
    pub fault: Fault,
}

/// None only if the file is known not to be there.
pub(crate) fn read_if_there(
    storage: &dyn Storage,
    path: &str,
    limit: usize,
) -> Result<Option<Vec<u8>>, Fault> {
    match storage.read(path, limit) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => {
            tracing::warn!(path, %error, "cannot read");
            Err(Fault::Unreadable)
        }
    }
}

/// `STEM.json`, and then the names that step round a file which must be left alone.
fn file_names(stem: impl std::fmt::Display) -> impl Iterator<Item = String> {
    std::iter::once(format!("{stem}.json")).chain((2..=20).map(move |copy| format!("{stem}.{copy}.json")))
}
