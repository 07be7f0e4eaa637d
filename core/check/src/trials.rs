//! What the library can try with no help. They block, so run them in a job.

use std::error::Error;
use std::io;
use std::panic::{catch_unwind, resume_unwind};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use thinnai_computer::Options;
use thinnai_computer::live::think;
use thinnai_core::{Level, MAX_SAVE_BYTES, RuleSet, Save, Session, SetUp, Uuid, all_games, with_live_game};

use crate::{Crash, Finding, Part, Verdict};

const TRIAL_SAVE: &str = "trial-save.json";
const SLOWEST_SAVE: Duration = Duration::from_secs(1);

/// The expert stops itself soon after this, and then plays below its level.
const SLOWEST_EXPERT: Duration = Duration::from_millis(1800);

/// Games with their published numbers of openings, three moves deep.
const OPENINGS: [(&str, u64); 3] = [("aadu-puli", 2286), ("tigers-4", 5052), ("navakankari", 12_144)];

const ENDED_IN_THE_TRIAL: &str = "the phone check's own panic, which was not caught";
const ENDED_IN_AN_EARLIER_TRIAL: &str = "an earlier phone check's own panic, which was not caught";

type Outcome = Result<(bool, String), Box<dyn Error>>;

/// The app's data folder.
pub trait Files {
    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>>;

    /// Returns once the file is on the disk, or with none, gone from it.
    fn replace(&self, path: &str, bytes: Option<Vec<u8>>) -> io::Result<()>;
}

pub fn run(files: &dyn Files, now_ms: u64, stop: &AtomicBool) -> Vec<Finding> {
    let finding = |part, outcome: Outcome| {
        let (is_fine, detail) = outcome.unwrap_or_else(|error| (false, error.to_string()));
        Finding::new(part, Verdict::of(is_fine), detail)
    };
    let crash = files.read(Crash::PATH, Crash::MAX_BYTES).ok().and_then(|json| Crash::from_json(&json));
    vec![
        last_crash(crash.as_ref(), now_ms),
        finding(Part::Library, library()),
        finding(Part::Recovery, caught_panic(files, crash, now_ms)),
        finding(Part::Saving, saving(files)),
        finding(Part::Expert, expert(stop)),
    ]
}

fn last_crash(crash: Option<&Crash>, now_ms: u64) -> Finding {
    let Some(Crash { at, version, place }) = crash else {
        return Finding::new(Part::LastCrash, Verdict::Fine, "None has been noted.");
    };
    let age = match now_ms.saturating_sub(*at) / 3_600_000 {
        hours @ ..48 => format!("{hours} h"),
        hours => format!("{} days", hours / 24),
    };
    Finding::new(Part::LastCrash, Verdict::Trouble, format!("{age} ago, in version {version}, at {place}"))
}

fn begun(game: &str) -> Result<Session, Box<dyn Error>> {
    Ok(Session::new(SetUp::new(RuleSet::usual(game)?, 1))?)
}

/// The same game every time, of at most this many actions.
fn played(game: &str, actions: usize) -> Result<Save, Box<dyn Error>> {
    let mut session = begun(game)?;
    while session.cursor() < actions && !session.next().is_over() {
        let legal = session.legal();
        let chosen = || legal[session.cursor() * 7 % legal.len()].clone();
        session.play(&session.due_throw().unwrap_or_else(chosen))?;
    }
    Ok(Save { id: Uuid::from_u128(1), created: 0, updated: 0, session })
}

fn library() -> Outcome {
    let processor = format!("{}, {}-bit", std::env::consts::ARCH, usize::BITS);
    for (game, expected) in OPENINGS {
        let counted =
            with_live_game!(begun(game)?.live(), game => game.perft(3, u64::MAX)).unwrap_or_default();
        if counted != expected {
            return Ok((false, format!("{processor}. {game} has {counted} openings, not {expected}.")));
        }
    }
    for game in all_games() {
        let json = played(game.id, 100)?.to_json();
        if Save::open(json.as_bytes())?.to_json() != json {
            return Ok((false, format!("{processor}. A game of {} replays differently.", game.id)));
        }
    }
    Ok((true, format!("{processor}. All {} games play and replay.", all_games().len())))
}

/// Where a panic cannot be caught it ends the app. So that is noted first, and the next check reads the note.
fn caught_panic(files: &dyn Files, before: Option<Crash>, now_ms: u64) -> Outcome {
    if let Some(ended) = before.as_ref().filter(|crash| crash.place == ENDED_IN_THE_TRIAL) {
        files.replace(Crash::PATH, Some(Crash::new(ended.at, ENDED_IN_AN_EARLIER_TRIAL).to_json()))?;
        return Ok((false, "The app ended when this was last tried.".into()));
    }
    // A full disk is for the next trial to tell of.
    let _ = files.replace(Crash::PATH, Some(Crash::new(now_ms, ENDED_IN_THE_TRIAL).to_json()));
    let caught = catch_unwind(|| resume_unwind(Box::new(()))).is_err();
    let _ = files.replace(Crash::PATH, before.map(|crash| crash.to_json()));
    Ok((caught, "The app was made to fail, and carried on.".into()))
}

fn saving(files: &dyn Files) -> Outcome {
    let json = played("thayam", 500)?.to_json().into_bytes();
    let start = Instant::now();
    let written = files.replace(TRIAL_SAVE, Some(json.clone()));
    let read = written.and_then(|()| files.read(TRIAL_SAVE, MAX_SAVE_BYTES));
    let time = start.elapsed();
    let removed = files.replace(TRIAL_SAVE, None);
    // An error's own text may hold a path, and a path somebody's name.
    let read = read.and_then(|read| removed.map(|()| read));
    if read.map_err(|error| format!("The disk answered: {}.", error.kind()))? != json {
        return Ok((false, "A save was read back changed.".into()));
    }
    let detail = format!("{} bytes were written and read back in {} ms.", json.len(), time.as_millis());
    Ok((time < SLOWEST_SAVE, detail))
}

fn expert(stop: &AtomicBool) -> Outcome {
    let mut times = Vec::new();
    for game in ["pallanguzhi", "navakankari", "sholo-gutti"] {
        let (session, start) = (played(game, 2)?.session, Instant::now());
        let thought = think(session.live(), Level::Expert, &Options::seeded(1), stop)?;
        times.push((game, thought.nodes, start.elapsed()));
    }
    let line = |(game, nodes, time): &(&str, u64, Duration)| {
        format!("{game}: {nodes} positions in {} ms", time.as_millis())
    };
    let is_fine = times.iter().all(|&(.., time)| time < SLOWEST_EXPERT);
    Ok((is_fine, times.iter().map(line).collect::<Vec<_>>().join("\n")))
}
