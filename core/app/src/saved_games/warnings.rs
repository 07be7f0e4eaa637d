//! Telling of files that cannot be read, and of a restore that did not finish.

use serde::{Deserialize, Serialize};

use crate::prelude::*;
use crate::store::{Fault, Unreadable};
use crate::voice;

/// An empty file that is there from the start of a restore to its end.
pub const RESTORING: &str = "restoring";

/// The unreadable files that the home screen need not mention again.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Warned {
    paths: Vec<String>,
    /// What the disk would not give may be a new trouble at the next launch.
    #[serde(skip)]
    until_next_launch: Vec<String>,
}

impl Document for Warned {
    const NAME: &'static str = "warned";

    fn merge(&mut self, _: Self) {}
}

/// Reads, at launch, all that the home screen may have to warn of.
pub fn look_for_trouble(cx: &mut Context) {
    cx.library.has_unfinished_restore = cx.storage.read(RESTORING, 0).is_ok();
    cx.read::<Warned>();
    cx.find_boards();
    voice::find_recordings(cx);
    super::backup::documents().for_each(|kind| (kind.open)(&cx.documents));
}

pub fn set_restoring(cx: &mut Context, restoring: bool) {
    cx.library.has_unfinished_restore = restoring;
    if restoring { cx.storage.write(RESTORING, Vec::new()) } else { cx.storage.remove(RESTORING) }
}

/// Reads again whatever the disk would not give.
pub fn try_again(cx: &mut Context) {
    cx.documents.try_again();
    voice::find_recordings(cx);
    if cx.library.unreadable().iter().any(|file| file.fault == Fault::Unreadable) {
        cx.library.find_games();
    }
    if cx.links.unreadable.iter().any(|file| file.fault == Fault::Unreadable) {
        cx.find_boards();
    }
}

pub fn warn<S: Screen>(page: &Page<S>, path: &str, fault: &Fault) {
    let left = say!(page.words, msg::FILE_LEFT_ALONE, file = path);
    page.paragraph(Tone::Warning, format!("{}\n{left}", fault.explain(page.words)));
}

impl Warned {
    fn list_for(&mut self, file: &Unreadable) -> &mut Vec<String> {
        if file.fault == Fault::Unreadable { &mut self.until_next_launch } else { &mut self.paths }
    }
}

/// Tells of each trouble until that has been acknowledged. Our games always lists the files.
pub fn warn_of_unreadable_files<S: Screen>(page: &Page<S>) {
    const MOST: usize = 5;
    let (words, is_unfinished) = (page.words, page.state.has_unfinished_restore());
    let mut warned = Warned::clone(&page.state.read());
    let mut files = page.state.unreadable();
    files.retain(|file| !warned.list_for(file).contains(&file.path));
    if files.is_empty() && !is_unfinished {
        return;
    }
    if is_unfinished {
        page.paragraph(Tone::Warning, say!(words, msg::STORAGE_UNFINISHED));
    }
    files.iter().take(MOST).for_each(|file| warn(page, &file.path, &file.fault));
    let may_pass = files.iter().any(|file| file.fault == Fault::Unreadable);
    let again = may_pass.then(|| page.button("try-again", msg::STORAGE_TRY_AGAIN, |_, cx| try_again(cx)));
    let noted = page.button("noted", msg::APP_OK, |_, cx| {
        set_restoring(cx, false);
        cx.edit(|warned: &mut Warned| {
            files.into_iter().for_each(|file| warned.list_for(&file).push(file.path))
        });
    });
    page.controls(again.into_iter().chain([noted]));
}

pub fn list_unreadable_files<S: Screen>(page: &Page<S>) {
    page.state.unreadable().iter().for_each(|file| warn(page, &file.path, &file.fault));
}
