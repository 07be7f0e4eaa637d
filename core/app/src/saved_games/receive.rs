//! Taking in shared games and backups, a batch of games at a time.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use thinnai_core::Uuid;

use super::game::GameScreen;
use super::intake::{Inbox, Intake};
use super::warnings::{self, RESTORING};
use crate::prelude::*;
use crate::store::Fault;
use crate::voice;

#[derive(Default)]
pub struct Receiving {
    inbox: Arc<Inbox>,
    /// Lent to the job while there is one.
    intake: Intake,
    job: Option<Job>,
    share: f32,
    /// An earlier restore is unfinished, and only a backup can finish it.
    owes_backup: bool,
    games_read: usize,
    games_added: usize,
    last_game: Option<Uuid>,
}

impl Receiving {
    pub fn new(inbox: Arc<Inbox>, cx: &Context) -> Receiving {
        Receiving { inbox, owes_backup: cx.library.has_unfinished_restore, ..Receiving::default() }
    }

    fn merge_games(&mut self, cx: &mut Context) {
        for save in std::mem::take(&mut self.intake.games) {
            self.games_read += 1;
            match cx.library.merge(save, None) {
                Ok(merge) => {
                    self.games_added += usize::from(merge.is_news);
                    self.last_game = Some(merge.id);
                    self.intake.written.extend(cx.library.path_of(merge.id));
                }
                Err(_) => self.intake.left_out.add(Fault::Unreadable),
            }
        }
    }

    fn read_on(&mut self, cx: &mut Context) {
        let (mut intake, storage, documents) =
            (std::mem::take(&mut self.intake), cx.storage.clone(), cx.documents.clone());
        intake.files.append(&mut self.inbox.files());
        intake.written.push(RESTORING.into());
        let read = move |progress: &_| intake.read(&*storage, &documents, progress).map(|()| intake);
        self.job = Some(cx.job(read, Self::have_read));
    }

    fn have_read(&mut self, read: io::Result<Intake>, cx: &mut Context) {
        self.job = None;
        voice::find_recordings(cx);
        self.intake = match read {
            Ok(intake) => intake,
            Err(error) => {
                if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) {
                    cx.notice(say!(cx.words(), msg::BACKUP_NO_ROOM));
                }
                return cx.go_home();
            }
        };
        self.share = self.intake.reader.as_ref().map_or(0.0, |reader| reader.share_read());
        if !self.has_work() {
            self.finish(cx);
        }
    }

    fn has_work(&self) -> bool {
        !self.intake.games.is_empty() || !self.inbox.files().is_empty()
    }

    /// Stays open if there is more to say than fits in a notice.
    fn finish(&mut self, cx: &mut Context) {
        cx.find_boards();
        if !self.intake.voices.is_empty() {
            warnings::set_restoring(cx, self.owes_backup);
            cx.dismiss();
            let (voices, left_out) = (std::mem::take(&mut self.intake.voices), &self.intake.left_out);
            let fault = self.intake.faults.first().map(|fault| fault.explain(cx.words()));
            let trouble =
                fault.or_else(|| (!left_out.is_empty()).then(|| say!(cx.words(), msg::VOICE_PARTLY_DAMAGED)));
            return voices.into_iter().for_each(|voice| voice.offer(trouble.clone(), cx));
        }
        let (words, Intake { had_backup, faults, left_out, .. }) = (cx.words(), &self.intake);
        warnings::set_restoring(cx, self.owes_backup && !had_backup);
        match (&faults[..], self.last_game) {
            _ if !left_out.is_empty() => {}
            ([fault], None) if !had_backup => {
                cx.dismiss();
                cx.notice(format!("{} {}", fault.explain(words), say!(words, msg::FILE_NOTHING_CHANGED)));
            }
            ([], Some(id)) if !had_backup && self.games_read == 1 => {
                cx.go_home();
                cx.open(GameScreen(id));
            }
            ([], _) => {
                cx.go_home();
                cx.notice(say!(words, msg::BACKUP_RESTORED, count = self.games_added));
            }
            _ => {}
        }
    }
}

impl Screen for Receiving {
    const KEY: &'static str = "receiving";

    fn settle(&mut self, cx: &mut Context) {
        if self.job.is_none() && self.has_work() {
            self.merge_games(cx);
            self.read_on(cx);
        }
    }

    /// Home is where an unfinished restore is told of.
    fn back(&mut self, cx: &mut Context) {
        cx.go_home();
    }

    fn page(&self, page: &Page<Self>) {
        let words = page.words;
        page.title(say!(words, msg::BACKUP_TITLE));
        if self.job.is_some() {
            return page.meter(say!(words, msg::BACKUP_WORKING), self.share);
        }
        page.heading(say!(words, msg::STORAGE_PARTLY_RESTORED));
        page.text(say!(words, msg::STORAGE_GAMES_ADDED, count = self.games_added));
        self.intake.left_out.show(page);
        self.intake.faults.iter().for_each(|fault| page.paragraph(Tone::Warning, fault.explain(words)));
        if self.intake.faults.iter().any(|fault| matches!(fault, Fault::CutOff)) {
            page.text(say!(words, msg::STORAGE_ASK_AGAIN));
        }
        page.footer(page.button("done", msg::APP_OK, |_, cx| cx.go_home()).primary());
    }
}
