//! Everything in one file.

use std::io::{self, Write};

use thinnai_core::backup::{MAX_RECORDING_BYTES, Writer};

use super::left_out::LeftOut;
use super::{Destination, save_button, send_written, warnings};
use crate::frame::Progress;
use crate::frame::settings::Settings;
use crate::people::People;
use crate::prelude::*;
use crate::set_up::LastPlans;
use crate::store::{Documents, Fault, Storage, boards, paths_of_saves, read_save};
use crate::tournament::Tournaments;
use crate::{counting, house_rules, online, puzzles, voice};

/// Every kind of document but those that describe only this phone's present moment.
pub fn documents() -> impl Iterator<Item = &'static BackedUp> {
    const OWN: &[BackedUp] = &[
        BackedUp::of::<Settings>(),
        BackedUp::of::<People>(),
        BackedUp::of::<LastPlans>(),
        BackedUp::of::<Tournaments>(),
    ];
    [OWN, house_rules::DOCUMENTS, counting::DOCUMENTS, puzzles::DOCUMENTS, online::DOCUMENTS]
        .into_iter()
        .flatten()
}

struct Contents {
    documents: Documents,
    with_voices: bool,
    left_out: LeftOut,
}

impl Contents {
    /// Each save is opened on the way, so that none can spoil the file for the others.
    fn write(&mut self, out: &mut dyn Write, storage: &dyn Storage, progress: &Progress) -> io::Result<()> {
        let mut backup = Writer::new(out)?;
        for kind in documents() {
            backup.document(kind.name, &(kind.export)(&self.documents))?;
        }
        if let Some(boards) = boards::export(storage, |fault| self.left_out.add(fault)) {
            backup.document(boards::IN_BACKUP, &boards)?;
        }
        if self.with_voices {
            voice::folders().try_for_each(|folder| self.write_voice(&mut backup, storage, &folder))?;
        }
        let games = paths_of_saves(storage)?;
        for (index, path) in games.iter().enumerate() {
            match read_save(storage, path) {
                Ok(save) => backup.game(&save)?,
                Err(fault) => self.left_out.add(fault),
            }
            progress.report(index as f32 / games.len() as f32);
            if progress.is_stopped() {
                return Err(io::ErrorKind::Interrupted.into());
            }
        }
        backup.finish()
    }

    fn write_voice(
        &mut self,
        backup: &mut Writer<impl Write>,
        storage: &dyn Storage,
        folder: &str,
    ) -> io::Result<()> {
        let files = storage.try_list(folder).inspect_err(|_| self.left_out.add(Fault::Unreadable));
        for file in files.into_iter().flatten().filter(|file| file.name.ends_with(".wav")) {
            let path = format!("{folder}/{}", file.name);
            match storage.read(&path, MAX_RECORDING_BYTES) {
                Ok(wav) if wav.len() <= MAX_RECORDING_BYTES => backup.recording(&path, &wav)?,
                Ok(_) => self.left_out.add(Fault::TooLarge),
                Err(_) => self.left_out.add(Fault::Unreadable),
            }
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct BackupScreen {
    has_voices: bool,
    with_voices: bool,
    writing: Option<Job>,
    /// Of the last backup that was made.
    left_out: LeftOut,
}

impl BackupScreen {
    fn start(&mut self, to: Destination, cx: &mut Context) {
        let (storage, documents) = (cx.storage.clone(), cx.documents.clone());
        let mut contents =
            Contents { documents, with_voices: self.with_voices, left_out: LeftOut::default() };
        cx.documents.unreadable().into_iter().for_each(|file| contents.left_out.add(file.fault));
        let write = move |progress: &Progress| {
            let fill = &mut |out: &mut dyn Write| contents.write(out, &*storage, progress);
            storage.stream_to_share("thinnai-backup.json", fill).map(|path| (path, contents.left_out))
        };
        self.writing =
            Some(cx.job(write, move |screen: &mut Self, written, cx| screen.finish(written, to, cx)));
    }

    fn finish(&mut self, written: io::Result<(String, LeftOut)>, to: Destination, cx: &mut Context) {
        self.writing = None;
        match written {
            Ok((path, left_out)) => {
                self.left_out = left_out;
                send_written(cx, Ok(path), to);
            }
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                cx.notice(Fault::TooLarge.explain(cx.words()))
            }
            Err(error) => send_written(cx, Err(error), to),
        }
    }
}

impl Screen for BackupScreen {
    const KEY: &'static str = "backup";

    fn shown(&mut self, cx: &mut Context) {
        warnings::try_again(cx);
        let is_empty = |folder: String| cx.storage.try_list(&folder).is_ok_and(|files| files.is_empty());
        self.has_voices = !voice::folders().all(is_empty);
    }

    fn page(&self, page: &Page<Self>) {
        let words = page.words;
        page.title(say!(words, msg::BACKUP_TITLE));
        page.text(say!(words, msg::BACKUP_ABOUT));
        if let Some(job) = &self.writing {
            return page.progress(say!(words, msg::BACKUP_WORKING), job);
        }
        if !self.left_out.is_empty() {
            page.heading(say!(words, msg::STORAGE_PARTLY_BACKED_UP));
            self.left_out.show(page);
        }
        if page.state.links().all().next().is_some() {
            page.paragraph(Tone::Quiet, say!(words, msg::LINK_BACKUP_HAS_KEYS));
        }
        if self.has_voices {
            let label = say!(words, msg::BACKUP_VOICES);
            page.switch("with-voices", label, None, self.with_voices, |screen, on, _| {
                screen.with_voices = on
            });
        }
        let make = |to| move |screen: &mut Self, cx: &mut Context| screen.start(to, cx);
        let send =
            page.main_button("make-backup", msg::BACKUP_MAKE, icons::SHARE, make(Destination::OtherApps));
        page.controls([send].into_iter().chain(save_button(page, make(Destination::ThisPhone))));
        page.text(say!(words, msg::BACKUP_ABOUT_RESTORING));
        page.controls([page.button("restore", msg::BACKUP_RESTORE, |_, cx| cx.effect(Effect::PickFile))]);
    }
}
