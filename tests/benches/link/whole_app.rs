//! Two whole apps, each with its real disk, threads and sockets.

use std::fs;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use thinnai_ffi::Thinnai;
use thinnai_table::rig::Glass;
use thinnai_tests::ShellSockets;
use thinnai_view::{Device, Effect, Input, Screen, ShellFacts, ShellInput, SocketNews, Touch, TouchPhase};
use xtask::relay::{Options, Relay};

use crate::spread;

/// Nothing listens there, so a game goes by the room.
const NO_RELAY: &str = "ws://127.0.0.1:1";

struct Heard(ShellInput);

impl From<SocketNews> for Heard {
    fn from(news: SocketNews) -> Heard {
        let mut input = ShellInput::from(Input::Wake);
        input.sockets.push(news);
        Heard(input)
    }
}

struct App {
    rust: Arc<Thinnai>,
    sockets: ShellSockets,
    in_room: bool,
    sender: Sender<Heard>,
    heard: Receiver<Heard>,
    glass: Glass,
    screen: Option<Screen>,
    shared: String,
    start: Instant,
    wake_at: Option<u64>,
    _folder: TempDir,
}

impl App {
    fn new(relay: &str) -> App {
        let (folder, (sender, heard)) = (tempfile::tempdir().unwrap(), channel());
        let inside = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
        fs::create_dir_all(inside("data/documents")).unwrap();
        let settings = r#"{"language":"en","speed":"fast","reduced_motion":true}"#;
        for (name, data) in [("online", r#"{"is_on":true}"#), ("settings", settings)] {
            fs::write(
                inside(&format!("data/documents/{name}.json")),
                format!(r#"{{"format":1,"data":{data}}}"#),
            )
            .unwrap();
        }
        let mut app = App {
            rust: Thinnai::new(inside("data"), inside("cache")).unwrap(),
            sockets: ShellSockets::new(sender.clone()),
            in_room: relay == NO_RELAY,
            sender,
            heard,
            glass: Glass::default(),
            screen: None,
            shared: String::new(),
            start: Instant::now(),
            wake_at: None,
            _folder: folder,
        };
        let mut attached = ShellInput::from(Input::Attached { device: Device::default() });
        attached.facts.insert(ShellFacts::default()).relays = Some(relay.to_owned());
        app.tell(attached);
        app
    }

    /// How long Rust took.
    fn tell(&mut self, input: impl Into<ShellInput>) -> Duration {
        let (input, asked) = (input.into(), Instant::now());
        let reply = self.rust.exchange(input, self.start.elapsed().as_millis() as u64).unwrap();
        let (took, update) = (asked.elapsed(), reply.update);
        let orders = reply.sockets.into_iter().filter(|order| self.in_room || order.kind != "listen");
        orders.for_each(|order| self.sockets.carry_out(order));
        for job in update.jobs {
            let (rust, sender) = (self.rust.clone(), self.sender.clone());
            std::thread::spawn(move || {
                rust.work(job).map(|()| drop(sender.send(Heard(Input::JobDone { job }.into()))))
            });
        }
        for effect in update.effects {
            let Effect::ShareText { text } = effect else { continue };
            self.shared = text;
        }
        self.glass.apply(update.scene.unwrap_or_default());
        (self.screen, self.wake_at) = (update.screen.or(self.screen.take()), update.wake_at_ms);
        took
    }

    fn run(&mut self) {
        while let Ok(Heard(input)) = self.heard.try_recv() {
            self.tell(input);
        }
        if self.wake_at.is_some_and(|time| time <= self.start.elapsed().as_millis() as u64) {
            self.tell(Input::Wake);
        }
    }

    fn press(&mut self, tags: &[&str]) {
        for &tag in tags {
            self.tell(Input::Press { tag: tag.into() });
        }
    }

    fn shows(&self, tag: &str) -> bool {
        format!("{:?}", self.screen).contains(&format!("tag: {tag:?}"))
    }

    fn has_turn(&self) -> bool {
        self.glass.spot("link").is_some_and(|line| line.label.ends_with("Your turn"))
    }

    fn is_waiting(&self) -> bool {
        self.glass.spot("link").is_some_and(|line| line.label.contains("Waiting") || line.label == "Sending…")
    }

    /// The spot that a hand would go to next.
    fn due(&self, kind: &str) -> Option<String> {
        let live =
            || self.glass.spots.iter().filter(|spot| spot.tag.starts_with(kind) && spot.action.is_some());
        live()
            .find(|spot| spot.action.as_deref() == Some("drop a seed"))
            .or(live().next())
            .map(|spot| spot.tag.clone())
    }

    fn tap(&mut self, tag: &str) -> [Duration; 2] {
        let (x, y) = self.glass.spot(tag).unwrap().bounds.centre();
        [TouchPhase::Down, TouchPhase::Up].map(|phase| {
            self.tell(Input::Touched { touches: vec![Touch { finger: 0, phase, x, y, size: 0.0 }] })
        })
    }
}

fn until(apps: &mut [App], holds: impl Fn(&[App]) -> bool) {
    while !holds(apps) {
        apps.iter_mut().for_each(App::run);
        std::thread::sleep(Duration::from_micros(200));
    }
}

fn wait(apps: &mut [App], time: Duration) {
    let start = Instant::now();
    until(apps, |_| start.elapsed() > time);
}

fn linked(game: &str, relay: &str) -> [App; 2] {
    let mut apps = [App::new(relay), App::new(relay)];
    apps[0].press(&["find", &format!("game-{game}"), "seat-1-remote", "first-0", "seat-0"]);
    apps[0].tell(Input::Typed { tag: "seat-0-name".into(), text: "Host".into() });
    apps[0].press(&["start"]);
    until(&mut apps, |apps| apps[0].shows("send"));
    wait(&mut apps, Duration::from_millis(300));
    apps[0].press(&["send"]);
    let text = apps[0].shared.clone();
    apps[1].tell(Input::ReceivedText { text });
    until(&mut apps, |apps| apps[1].shows("seat-1-name"));
    apps[1].tell(Input::Typed { tag: "seat-1-name".into(), text: "Guest".into() });
    apps[1].press(&["sit"]);
    until(&mut apps, |apps| apps[0].shows("approve"));
    apps[0].press(&["approve"]);
    until(&mut apps, |apps| apps[0].has_turn() && apps[1].glass.spot("link").is_some());
    apps
}

/// From the tap on one phone until the other's table begins to show the move.
pub fn latency() {
    let relay = Relay::start(Options::default()).unwrap();
    for (way, relay) in [("by relay", relay.url.as_str()), ("nearby", NO_RELAY)] {
        let mut times = Vec::new();
        for _ in 0..5 {
            let mut apps = linked("navakankari", relay);
            // No two of these make a line, so each ends a turn.
            for (turn, point) in
                ["a1", "d1", "b2", "a4", "g1", "f2", "c3", "b4", "e3", "d3"].iter().enumerate()
            {
                let (mover, tag) = (turn % 2, format!("point:{point}"));
                until(&mut apps, |apps| {
                    apps[mover].glass.spot(&tag).is_some_and(|spot| spot.action.is_some())
                        && apps[1 - mover].is_waiting()
                });
                let tapped = Instant::now();
                apps[mover].tap(&tag);
                until(&mut apps, |apps| !apps[1 - mover].is_waiting());
                times.push(tapped.elapsed());
            }
        }
        println!("A move reaches the other table {way}: {}", spread(times));
    }
}

/// The same taps of the same game of Pallanguzhi, on one phone and across two.
pub fn touch() {
    const TAPS: usize = 400;
    let relay = Relay::start(Options::default()).unwrap();
    let mut local = App::new(NO_RELAY);
    local.press(&["game-pallanguzhi", "first-0", "start"]);
    for (kind, mut apps) in [("local", vec![local]), ("linked", linked("pallanguzhi", &relay.url).into())] {
        let mut times = Vec::new();
        while times.len() < 2 * TAPS && !apps[0].shows("rematch") {
            wait(&mut apps, Duration::from_millis(20));
            if let Some((app, tag)) = apps.iter_mut().find_map(|app| app.due("pit:").map(|tag| (app, tag))) {
                times.extend(app.tap(&tag));
            }
        }
        println!("A {kind} touch: {}", spread(times));
    }
}

pub fn idle() {
    let relays: Vec<Relay> = (0..5).map(|_| Relay::start(Options::default()).unwrap()).collect();
    let mut apps =
        linked("navakankari", &relays.iter().map(|relay| relay.url.clone() + " ").collect::<String>());
    // Until the first notes have spread to every relay.
    wait(&mut apps, Duration::from_secs(75));
    let before = apps[0].sockets.bytes_written;
    wait(&mut apps, Duration::from_secs(60));
    println!("An idle board sends {} bytes a minute to five relays", apps[0].sockets.bytes_written - before);
}
