//! Where clips are kept. A recording that is deleted or replaced is only moved aside, so that can be undone.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

use thinnai_counting::Clip;
use thinnai_text::Language;

use super::Preferences;
use crate::prelude::*;

/// Its files are `CHANGE-LANGUAGE-NAME.wav`. Each change to a voice has a number, and the highest is undone.
const EARLIER: &str = "voice/earlier";

/// Leaves room below for what an undo moves aside.
const FIRST_CHANGE: u64 = 1_000_000;

/// For each language. It is more than recording every clip afresh, one at a time, would make.
const CHANGES_KEPT: usize = 50;

fn folder(language: Language) -> String {
    format!("voice/{}", language.tag())
}

fn fetched_folder(language: Language) -> String {
    format!("voice/fetched/{}", language.tag())
}

pub fn recorded(language: Language, clip: Clip) -> String {
    format!("{}/{}.wav", folder(language), clip.name())
}

pub fn fetched(language: Language, clip: Clip) -> String {
    format!("{}/{}.wav", fetched_folder(language), clip.name())
}

fn earlier(change: u64, language: Language, clip: Clip) -> String {
    format!("{EARLIER}/{change}-{}-{}.wav", language.tag(), clip.name())
}

/// The folders that hold recorded voices.
pub fn folders() -> impl Iterator<Item = String> {
    Language::ALL.into_iter().map(folder)
}

/// Everything that a person records.
pub fn script() -> impl Iterator<Item = Clip> + Clone {
    Clip::numbers().chain(Clip::prompts())
}

pub fn is_recorded(state: Snapshot, language: Language, clip: Clip) -> bool {
    state.recordings().contains_key(&recorded(language, clip))
}

pub fn all_recorded(state: Snapshot, language: Language) -> Vec<Clip> {
    script().filter(|&clip| is_recorded(state, language, clip)).collect()
}

/// Reads all that counting aloud needs, so that opening a table need not.
///
/// The files are the only record of what is recorded, since a restored backup may add some. A folder that
/// cannot be read just now is not taken for an empty one.
pub fn find_recordings(cx: &mut Context) {
    cx.read::<Preferences>();
    for folder in folders().chain(Language::ALL.map(fetched_folder)).chain([EARLIER.into()]) {
        let Ok(files) = cx.storage.try_list(&folder) else { continue };
        let paths: BTreeSet<String> = files.iter().map(|file| format!("{folder}/{}", file.name)).collect();
        cx.recordings.retain(|path, _| !path.starts_with(&folder) || paths.contains(path));
        for path in paths {
            if let Entry::Vacant(new) = cx.recordings.entry(path) {
                let header = cx.storage.read(new.key(), thinnai_sound::HEADER_BYTES).unwrap_or_default();
                new.insert(thinnai_sound::length_ms(&header).unwrap_or(0));
            }
        }
    }
}

pub fn write(cx: &mut Context, path: String, wav: Vec<u8>) {
    let ms = thinnai_sound::length_ms(&wav).unwrap_or(0);
    cx.storage.write(&path, wav);
    cx.recordings.insert(path, ms);
}

fn rename(cx: &mut Context, from: &str, to: String) -> io::Result<()> {
    cx.storage.rename(from, &to)?;
    let ms = cx.recordings.remove(from).unwrap_or(0);
    cx.recordings.insert(to, ms);
    Ok(())
}

/// The clips that each change moved aside.
fn changes(state: Snapshot, language: Language) -> BTreeMap<u64, Vec<Clip>> {
    let mut changes: BTreeMap<u64, Vec<Clip>> = BTreeMap::new();
    for path in state.recordings().keys() {
        let number =
            path.strip_prefix(EARLIER).and_then(|rest| rest.get(1..)?.split('-').next()?.parse().ok());
        let Some(change) = number else { continue };
        if let Some(clip) = script().find(|&clip| earlier(change, language, clip) == *path) {
            changes.entry(change).or_default().push(clip);
        }
    }
    changes
}

/// How many recordings an undo would bring back.
pub fn undoable(state: Snapshot, language: Language) -> usize {
    changes(state, language).last_key_value().map_or(0, |(_, clips)| clips.len())
}

fn move_aside(cx: &mut Context, language: Language, clips: &[Clip], change: u64) -> io::Result<()> {
    for &clip in clips {
        if is_recorded(cx.snapshot(), language, clip) {
            rename(cx, &recorded(language, clip), earlier(change, language, clip))?;
        }
    }
    Ok(())
}

/// Takes these out of the voice, as one change.
pub fn delete(cx: &mut Context, language: Language, clips: &[Clip]) -> io::Result<()> {
    let before = changes(cx.snapshot(), language);
    let change = before.last_key_value().map_or(FIRST_CHANGE, |(last, _)| last.saturating_add(1));
    move_aside(cx, language, clips, change)?;
    for (change, clips) in changes(cx.snapshot(), language).into_iter().rev().skip(CHANGES_KEPT) {
        for path in clips.into_iter().map(|clip| earlier(change, language, clip)) {
            cx.storage.remove(&path);
            cx.recordings.remove(&path);
        }
    }
    Ok(())
}

/// Puts these into the voice, as one change. They are on the disk when it returns, for the shell to play.
pub fn keep(cx: &mut Context, language: Language, takes: Vec<(Clip, Vec<u8>)>) -> io::Result<()> {
    find_recordings(cx);
    delete(cx, language, &takes.iter().map(|&(clip, _)| clip).collect::<Vec<_>>())?;
    takes.into_iter().for_each(|(clip, wav)| write(cx, recorded(language, clip), wav));
    cx.edit(|preferences: &mut Preferences| preferences.recordings_off = false);
    cx.storage.flush();
    Ok(())
}

/// Brings back what the last change moved aside. What that displaces goes to the far end of the line, so
/// undoing again and again comes round to it.
pub fn undo(cx: &mut Context, language: Language) -> io::Result<()> {
    let mut changes = changes(cx.snapshot(), language);
    let Some(oldest) = changes.keys().next().copied() else { return Ok(()) };
    let Some((change, clips)) = changes.pop_last() else { return Ok(()) };
    move_aside(cx, language, &clips, oldest.checked_sub(1).ok_or(io::ErrorKind::InvalidData)?)?;
    clips
        .into_iter()
        .try_for_each(|clip| rename(cx, &earlier(change, language, clip), recorded(language, clip)))
}

/// Says so if a change could not be made, and otherwise offers to undo it if it took anything away.
pub fn change(
    cx: &mut Context,
    language: Language,
    told: &str,
    make: impl FnOnce(&mut Context) -> io::Result<()>,
) {
    let last = |cx: &Context| changes(cx.snapshot(), language).pop_last().map(|(change, _)| change);
    let (before, words) = (last(cx), cx.words());
    match make(cx) {
        Err(_) => cx.notice(say!(words, msg::VOICE_CANNOT_CHANGE)),
        Ok(()) if last(cx) > before => {
            cx.offer(say!(words, told), say!(words, msg::APP_UNDO), move |cx| undo_and_tell(cx, language));
        }
        Ok(()) => {}
    }
}

pub fn undo_and_tell(cx: &mut Context, language: Language) {
    let told = if undo(cx, language).is_ok() { msg::VOICE_BROUGHT_BACK } else { msg::VOICE_CANNOT_CHANGE };
    cx.notice(say!(cx.words(), told));
}
