//! The whole app, behind one lock.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use thinnai_app::{App, Host, Launch, Storage, Workshop};
use thinnai_check::Crash;
use thinnai_view::{CueKind, Device, Illustration, Input, ShellFacts, ShellInput, ShellUpdate, Update};

use crate::crashes;
use crate::disk::Disk;
use crate::host::{System, start_logging};
use crate::pictures::HeldPictures;

#[derive(Debug, thiserror::Error, uniffi::Error)]
pub enum ThinnaiError {
    #[error("the data folder {folder} cannot be used: {reason}")]
    Folder { folder: String, reason: String },
    /// A bug. The app can still be used.
    #[error("Thinnai failed: {reason}")]
    Panicked { reason: String },
}

/// Trouble that a shell's tests can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum Mishap {
    /// The next `send` panics.
    Panic,
    /// The next `work` panics.
    JobPanic,
    /// Writes fail from now on.
    DiskFull,
    /// Writes work again.
    DiskFreed,
}

/// Make one for the life of the process.
#[derive(uniffi::Object)]
pub struct Thinnai {
    disk: Arc<Disk>,
    workshop: Workshop,
    running: Mutex<Running>,
    pictures: HeldPictures,
    panic_in_job: AtomicBool,
}

#[derive(Default)]
struct Running {
    app: Option<App>,
    device: Device,
    facts: Option<ShellFacts>,
    panic_next: bool,
}

#[uniffi::export]
impl Thinnai {
    /// Games and settings are kept under `data_folder`, and files to share under `cache_folder`.
    #[uniffi::constructor]
    pub fn new(data_folder: String, cache_folder: String) -> Result<Arc<Self>, ThinnaiError> {
        start_logging();
        crashes::watch_for_panics();
        let disk = Disk::open(data_folder.clone().into(), cache_folder.into())
            .map_err(|error| ThinnaiError::Folder { folder: data_folder, reason: error.to_string() })?;
        tracing::info!(version = env!("CARGO_PKG_VERSION"), "starting");
        Ok(Arc::new(Thinnai {
            disk: Arc::new(disk),
            workshop: Workshop::default(),
            running: Mutex::default(),
            pictures: HeldPictures::default(),
            panic_in_job: AtomicBool::new(false),
        }))
    }

    /// Tells the app what happened. After a panic it is rebuilt from its files, and the update holds
    /// everything, as after `Input::Attached`.
    pub fn exchange(&self, input: ShellInput, now_ms: u64) -> Result<ShellUpdate, ThinnaiError> {
        let mut reply = self.deliver_or_recover(input, now_ms)?;
        self.pictures.hold_back(&mut reply);
        Ok(reply)
    }

    /// [`Thinnai::exchange`] for a simpler shell. Every picture comes whole.
    pub fn send(&self, input: Input, now_ms: u64) -> Result<Update, ThinnaiError> {
        Ok(self.deliver_or_recover(input.into(), now_ms)?.update)
    }

    /// One of `ShellUpdate::pictures`, or none once its screen has gone. Call it on a background thread.
    pub fn picture(&self, id: u32) -> Result<Option<Illustration>, ThinnaiError> {
        Ok(self.pictures.get(id))
    }

    /// Does one of `Update::jobs`. It blocks, so call it on a background thread; `send` is free meanwhile.
    /// Send `Input::JobDone` afterwards, even if this fails.
    pub fn work(&self, job: u32) -> Result<(), ThinnaiError> {
        self.guarded(|| {
            assert!(!self.panic_in_job.swap(false, Relaxed), "a rehearsed panic");
            self.workshop.work(job);
        })
    }

    /// A cue's sound, as a WAV file: 16-bit mono at 44.1 kHz.
    pub fn sound(&self, kind: CueKind) -> Result<Vec<u8>, ThinnaiError> {
        self.sound_at(kind, 44_100)
    }

    /// The same at the phone's own rate, from 8 to 192 kHz, which it can play with less delay.
    pub fn sound_at(&self, kind: CueKind, sample_rate: u32) -> Result<Vec<u8>, ThinnaiError> {
        self.guarded(|| thinnai_sound::cue(kind, sample_rate.clamp(8000, 192_000)))
    }

    /// Every take of a cue's sound, for `ShellUpdate::takes` to choose from. The first is `sound_at`'s.
    pub fn sound_takes(&self, kind: CueKind, sample_rate: u32) -> Result<Vec<Vec<u8>>, ThinnaiError> {
        self.guarded(|| thinnai_sound::cue_takes(kind, sample_rate.clamp(8000, 192_000)))
    }

    /// Keeps a failure of the shell's for the phone check's report, unless a later one is kept. `place`
    /// says where in the code, and must hold no error's message, since one may quote a name. The time is
    /// in milliseconds since 1970. It waits for the disk.
    pub fn note_crash(&self, place: String, at_ms: u64) -> Result<(), ThinnaiError> {
        crashes::keep(&*self.disk, &Crash::new(at_ms, &place), System.calendar_ms());
        Ok(())
    }

    /// For tests. Nothing that a player does leads here.
    pub fn rehearse(&self, mishap: Mishap) -> Result<(), ThinnaiError> {
        match mishap {
            Mishap::Panic => self.running().panic_next = true,
            Mishap::JobPanic => self.panic_in_job.store(true, Relaxed),
            Mishap::DiskFull | Mishap::DiskFreed => self.disk.pretend_full(mishap == Mishap::DiskFull),
        }
        Ok(())
    }
}

impl Thinnai {
    fn running(&self) -> MutexGuard<'_, Running> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn guarded<T>(&self, work: impl FnOnce() -> T) -> Result<T, ThinnaiError> {
        catch_unwind(AssertUnwindSafe(work)).or_else(|panic: Box<dyn Any + Send>| {
            let text = panic.downcast_ref::<&str>().copied();
            let reason = text.or(panic.downcast_ref::<String>().map(String::as_str)).unwrap_or("a panic");
            tracing::error!(reason, "caught a panic");
            self.note_crash(crashes::place_of_panic(), System.calendar_ms())?;
            Err(ThinnaiError::Panicked { reason: reason.to_owned() })
        })
    }

    fn deliver_or_recover(&self, input: ShellInput, now_ms: u64) -> Result<ShellUpdate, ThinnaiError> {
        let mut running = self.running();
        if let Input::Attached { device } | Input::Changed { device } = &input.input {
            running.device = device.clone();
        }
        running.facts = input.facts.clone().or(running.facts.take());
        let must_flush = input.input == Input::Interrupted;
        let mut reply = self.deliver(&mut running, Launch::Ordinary, input, now_ms);
        for launch in [Launch::AfterPanic, Launch::AtHomeAfterPanic] {
            if reply.is_err() {
                let mut attached = ShellInput::from(Input::Attached { device: running.device.clone() });
                attached.facts = running.facts.clone();
                reply = self.deliver(&mut running, launch, attached, now_ms);
                if must_flush {
                    self.disk.flush();
                }
            }
        }
        reply
    }

    /// An app that panics is dropped, so the next delivery starts a new one.
    fn deliver(
        &self,
        running: &mut Running,
        launch: Launch,
        input: ShellInput,
        now_ms: u64,
    ) -> Result<ShellUpdate, ThinnaiError> {
        self.guarded(|| {
            let start = || App::new(self.disk.clone(), Arc::new(System), self.workshop.clone(), launch);
            let mut app = running.app.take().unwrap_or_else(start);
            assert!(!std::mem::take(&mut running.panic_next), "a rehearsed panic");
            let reply = app.exchange(input, now_ms);
            running.app = Some(app);
            reply
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use thinnai_core::Save;

    use super::*;

    struct Table {
        folder: tempfile::TempDir,
        app: Arc<Thinnai>,
    }

    impl Table {
        /// Pallanguzhi against the computer, with the first seed sown.
        fn begun() -> (Table, Vec<u32>) {
            let folder = tempfile::tempdir().unwrap();
            let inside = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
            let table = Table { app: Thinnai::new(inside("data"), inside("cache")).unwrap(), folder };
            table.send(Input::Attached { device: Device::default() });
            let presses = ["language-en", "game-pallanguzhi", "seat-1-computer", "start", "pit:a1", "pit:a2"];
            let jobs = presses.iter().flat_map(|tag| table.press(tag).jobs).collect();
            (table, jobs)
        }

        fn send(&self, input: Input) -> Update {
            self.app.send(input, 0).unwrap()
        }

        fn press(&self, tag: &str) -> Update {
            self.send(Input::Press { tag: tag.into() })
        }

        fn seeds_sown_on_disk(&self) -> Option<u32> {
            self.send(Input::Interrupted);
            let file = fs::read_dir(self.folder.path().join("data/games")).unwrap().next().unwrap().unwrap();
            Save::open(&fs::read(file.path()).unwrap()).unwrap().session.progress()
        }
    }

    fn notice(update: Update) -> String {
        update.screen.and_then(|screen| screen.notice).expect("a notice").text
    }

    #[test]
    fn after_a_panic_the_game_is_back_as_it_was() {
        let (table, _) = Table::begun();
        let before = table.seeds_sown_on_disk();
        table.app.rehearse(Mishap::Panic).unwrap();
        let update = table.send(Input::Returned);
        assert_eq!(update.screen.as_ref().unwrap().key, "play");
        assert!(update.scene.as_ref().unwrap().clear);
        assert!(notice(update).contains("your games are safe"));

        table.press("resume");
        table.press("pit:a3");
        assert_eq!(table.seeds_sown_on_disk(), before.map(|steps| steps + 1));
    }

    #[test]
    fn a_panic_in_a_job_is_an_error_and_the_computer_thinks_again() {
        let (table, jobs) = Table::begun();
        table.app.rehearse(Mishap::JobPanic).unwrap();
        assert!(matches!(table.app.work(jobs[0]), Err(ThinnaiError::Panicked { .. })));
        table.send(Input::JobDone { job: jobs[0] });
        assert_eq!(table.press("resume").jobs.len(), 1);
    }

    #[test]
    fn a_full_disk_is_reported_and_the_game_is_written_once_there_is_room() {
        let (table, _) = Table::begun();
        let before = table.seeds_sown_on_disk();
        table.app.rehearse(Mishap::DiskFull).unwrap();
        table.press("resume");
        table.press("pit:a3");
        assert_eq!(table.seeds_sown_on_disk(), before);
        assert!(notice(table.send(Input::Returned)).contains("The phone is full"));

        table.app.rehearse(Mishap::DiskFreed).unwrap();
        assert_eq!(table.seeds_sown_on_disk(), before.map(|steps| steps + 1));
    }

    /// As it crosses to Kotlin or Swift.
    fn bytes(reply: &ShellUpdate) -> usize {
        let mut buffer = Vec::new();
        <ShellUpdate as uniffi::Lower<crate::UniFfiTag>>::write(reply.clone(), &mut buffer);
        buffer.len()
    }

    #[test]
    fn the_home_screen_is_small_and_its_pictures_are_fetched_by_id() {
        let (table, _) = Table::begun();
        let exchange = |input: Input| table.app.exchange(input.into(), 0).unwrap();
        table.press("menu");
        let home = exchange(Input::Press { tag: "home".into() });
        assert!(bytes(&home) < 50_000, "{}", bytes(&home));
        let attached = exchange(Input::Attached { device: Device::default() });
        assert!(bytes(&attached) < 50_000, "{}", bytes(&attached));

        let listed = attached.update.screen.unwrap().illustrations.len();
        assert_eq!(attached.pictures.len() + attached.update.illustrations.len(), listed);
        for outline in &attached.pictures {
            assert_eq!(*outline, (&table.app.picture(outline.id).unwrap().unwrap()).into());
        }
        exchange(Input::Press { tag: "settings".into() });
        assert_eq!(table.app.picture(attached.pictures[0].id).unwrap(), None);
    }

    #[test]
    fn a_launch_straight_back_to_any_table_is_under_250_kb() {
        for game in thinnai_core::all_games() {
            let (table, _) = Table::begun();
            for tag in ["menu", "home", "find", &format!("game-{}", game.id), "start"] {
                table.press(tag);
            }
            let attached =
                Input::Attached { device: Device { width: 412.0, height: 915.0, ..Device::default() } };
            let sent = bytes(&table.app.exchange(attached.into(), 0).unwrap());
            assert!(sent < 250_000, "{}: {sent}", game.id);
        }
    }

    #[test]
    fn the_last_crash_is_kept_with_its_place_and_not_its_message() {
        let (table, _) = Table::begun();
        let kept = || fs::read_to_string(table.folder.path().join("data").join(Crash::PATH)).unwrap();
        table.app.rehearse(Mishap::Panic).unwrap();
        table.send(Input::Returned);
        assert!(kept().contains("a panic in bindings/src/thinnai.rs:") && !kept().contains("rehearsed"));

        table.app.note_crash("last year's".into(), 1000).unwrap();
        assert!(kept().contains("a panic in"));
        table.app.note_crash("the shell's".into(), System.calendar_ms()).unwrap();
        assert!(kept().contains("the shell's"));
    }

    #[test]
    fn a_crash_that_is_told_again_after_an_update_keeps_its_version() {
        let (table, _) = Table::begun();
        let path = table.folder.path().join("data").join(Crash::PATH);
        let earlier = r#"{"format":1,"data":{"at":1000,"version":"0.0.1","place":"a freeze"}}"#;
        fs::write(&path, earlier).unwrap();
        table.app.note_crash("a freeze".into(), 1000).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), earlier);
    }

    #[test]
    fn a_data_folder_that_is_a_file_is_refused_by_name() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let path = file.path().to_string_lossy().into_owned();
        let refusal = Thinnai::new(path.clone(), path.clone()).err().unwrap();
        assert!(matches!(refusal, ThinnaiError::Folder { folder, .. } if folder == path));
    }
}
