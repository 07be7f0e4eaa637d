//! The memory and the longest `send` that large backups cost, through the exported calls, on a real disk.
//!
//! Each case runs in a process of its own, so that the peak is that case's alone.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use thinnai_core::{Player, RuleSet, Save, Session, SetUp, Uuid, all_games};
use thinnai_ffi::Thinnai;
use thinnai_view::{Device, Effect, Input};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const HEAD: &str = r#"{"kind":"thinnai-backup","format":1,"#;

/// Leaves room for the documents when it is backed up again.
const LARGEST: usize = 99_900_000;

fn main() -> Outcome {
    if let [_, case, folder] = &std::env::args().collect::<Vec<_>>()[..]
        && !case.starts_with('-')
    {
        return measure(case, Path::new(folder));
    }
    let folder = tempfile::tempdir()?;
    let games = write_sound_backup(&folder.path().join("backup"))?;
    run(&format!("restoring 100 MB of {games} games"), folder.path())?;
    run("restoring it again", folder.path())?;
    run("backing up those games", folder.path())?;

    let people = r#""documents":{"people":{"format":1,"data":{"people":["#;
    for (case, start, repeated, count, end) in [
        ("restoring 10 MB of 0,0,…", r#""games":["#, "0,", 5_000_000, "0]}"),
        ("restoring one 100 MB string", r#""recordings":{"voice/ta/1.wav":""#, "A", LARGEST, r#""}}"#),
        ("restoring one 100 MB game", r#""games":[{"actions":["#, r#""a1","#, LARGEST / 5, "0]}]}"),
        ("restoring 10 MB of empty people", people, "{},", 3_300_000, "{}]}}}}"),
    ] {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("backup"), [HEAD, start, &repeated.repeat(count), end].concat())?;
        run(case, folder.path())?;
    }
    Ok(())
}

fn run(case: &str, folder: &Path) -> Outcome {
    let status = Command::new(std::env::current_exe()?).arg(case).arg(folder).status()?;
    if status.success() { Ok(()) } else { Err(format!("{case} failed").into()) }
}

/// Random games of every kind, each played to its end or for 1,000 actions.
fn write_sound_backup(path: &Path) -> Outcome<u64> {
    let sessions: Vec<_> = (0..10 * all_games().len()).map(played).collect::<Result<_, _>>()?;
    let mut file = BufWriter::new(File::create(path)?);
    write!(file, r#"{HEAD}"documents":{{}},"recordings":{{}},"games":["#)?;
    let (mut games, mut length) = (0, 0);
    for session in sessions.into_iter().cycle() {
        let json =
            Save { id: Uuid::from_u64_pair(games, games), created: games, updated: games, session }.to_json();
        length += json.len() + 1;
        if length > LARGEST {
            break;
        }
        write!(file, "{}\n{}", if games == 0 { "" } else { "," }, json.trim_end())?;
        games += 1;
    }
    file.write_all(b"\n]}\n")?;
    file.flush()?;
    Ok(games)
}

fn played(seed: usize) -> Outcome<Session> {
    let rules = RuleSet::usual(all_games()[seed % all_games().len()].id)?;
    let players = (0..rules.seats()).map(|seat| Player::named(format!("Guest {seat}"))).collect();
    let mut session = Session::new(SetUp { players, ..SetUp::new(rules, seed as u64) })?;
    while session.cursor() < 1000 && !session.next().is_over() {
        let legal = session.legal();
        let chosen = || legal[(seed + session.cursor() * 7919) / 3 % legal.len()].clone();
        session.play(&session.due_throw().unwrap_or_else(chosen))?;
    }
    Ok(session)
}

/// A figure from `/proc/self/status`, so only on Linux.
fn megabytes(name: &str) -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let figure = status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?;
    Some(figure.parse::<f64>().ok()? * 1024.0 / 1e6)
}

struct Shell {
    app: Arc<Thinnai>,
    sends: Vec<Duration>,
    /// The notice or the shared file that the case ended with, or else its screen.
    ending: String,
}

impl Shell {
    /// Runs the jobs that follow, too.
    fn send(&mut self, input: Input) -> Outcome {
        let mut inputs = vec![input];
        while let Some(input) = inputs.pop() {
            let start = Instant::now();
            let update = self.app.send(input, 0)?;
            self.sends.push(start.elapsed());
            if let Some(screen) = update.screen {
                self.ending = screen.notice.map_or(screen.key, |notice| notice.text);
            }
            if let Some(Effect::ShareFile { path, .. }) = update.effects.last() {
                self.ending = format!("{} bytes", fs::metadata(path)?.len());
            }
            for job in update.jobs {
                self.app.work(job)?;
                inputs.push(Input::JobDone { job });
            }
        }
        Ok(())
    }
}

fn measure(case: &str, folder: &Path) -> Outcome {
    let inside = |name: &str| folder.join(name).to_string_lossy().into_owned();
    let app = Thinnai::new(inside("data"), inside("cache"))?;
    let mut shell = Shell { app, sends: Vec::new(), ending: String::new() };
    shell
        .send(Input::Attached { device: Device { app_language: Some("en".into()), ..Device::default() } })?;
    let press = |tag: &str| Input::Press { tag: tag.into() };
    shell.send(press("settings"))?;
    shell.send(press("backup"))?;
    let input = if case.starts_with("restoring") {
        fs::hard_link(inside("backup"), inside("incoming"))?;
        Input::ReceivedFile { path: inside("incoming") }
    } else {
        press("make-backup")
    };
    // Waits for the writer, and then forgets the peak of the launch.
    shell.send(Input::Interrupted)?;
    shell.send(Input::Returned)?;
    let before = fs::write("/proc/self/clear_refs", "5").ok().and_then(|()| megabytes("VmRSS:"));
    shell.sends.clear();

    let start = Instant::now();
    shell.send(input)?;
    let seconds = start.elapsed().as_secs_f64();
    let extra = megabytes("VmHWM:").zip(before).map(|(peak, before)| format!("{:.0} MB", peak - before));
    shell.sends.sort_unstable();
    let at = |percent: usize| shell.sends[(shell.sends.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    println!(
        "{case}: {} extra; send: median {:.1} ms, 99th percentile {:.1} ms, longest {:.1} ms, of {}; {seconds:.1} s in all ({})",
        extra.as_deref().unwrap_or("unmeasured"),
        at(50),
        at(99),
        at(100),
        shell.sends.len(),
        shell.ending,
    );
    Ok(())
}
