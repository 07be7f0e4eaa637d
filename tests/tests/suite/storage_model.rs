//! Two phones are used at random while their disks fail, their processes die and their clocks jump.
//! `THINNAI_MODEL_RUNS=500 cargo test -p thinnai-tests storage_model` tries more seeds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_app::Storage;
use thinnai_core::Save;
use thinnai_tests::Phone;
use thinnai_view::{Device, Effect, Input};

const QUICK_RUNS: u64 = 8;
const STEPS: usize = 120;

/// What must not vanish. It is worked out here afresh, with none of the app's own comparing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    /// Tells one game from another, whatever their ids.
    seed: u64,
    moves: Vec<String>,
    result: Option<String>,
}

impl Line {
    fn of(save: &Save) -> Line {
        let result = save.session.next().outcome().map(|outcome| format!("{outcome:?}"));
        Line { seed: save.session.set_up().seed, moves: save.session.log().to_vec(), result }
    }

    fn holds(&self, part: &Line) -> bool {
        self == part
            || (self.seed == part.seed && part.result.is_none() && self.moves.starts_with(&part.moves))
    }
}

fn saves_in(files: &BTreeMap<String, Vec<u8>>, folder: &str) -> Vec<Save> {
    let files = files.iter().filter(|(path, _)| path.starts_with(folder));
    files.map(|(_, bytes)| Save::open(bytes).expect("the app writes only saves that open")).collect()
}

fn lines_in(files: &BTreeMap<String, Vec<u8>>, folders: &[&str]) -> Vec<Line> {
    folders.iter().flat_map(|folder| saves_in(files, folder)).map(|save| Line::of(&save)).collect()
}

struct Household {
    phone: Phone,
    chance: ChaCha8Rng,
    /// Every line and every person's name that has reached the disk.
    lines: BTreeSet<Line>,
    names: BTreeSet<String>,
    /// Lines that a person deleted for good.
    given_up: Vec<Line>,
    /// Lines that a person took back, each with how many of its moves still stand.
    taken_back: Vec<(Line, usize)>,
}

impl Household {
    fn new(seed: u64) -> Household {
        let mut phone = Phone::launch(Device::default(), Arc::default(), seed);
        phone.press("language-en");
        let (lines, names, given_up, taken_back) = Default::default();
        Household { phone, chance: ChaCha8Rng::seed_from_u64(seed), lines, names, given_up, taken_back }
    }

    /// A failure may have kept a screen from opening, so each press is only tried.
    fn try_all(&mut self, starts: &[&str]) -> bool {
        starts.iter().all(|start| {
            let mut tags = self.phone.tags_starting(start);
            tags.retain(|tag| start.ends_with('-') || tag == start);
            tags.choose(&mut self.chance).inspect(|tag| self.phone.press(tag)).is_some()
        })
    }

    fn go_home(&mut self) {
        for _ in 0..10 {
            match self.phone.key().to_owned().as_str() {
                "home" => return,
                "language" => self.phone.press("language-en"),
                _ if self.try_all(&["home"]) => {}
                _ => self.phone.back(),
            }
        }
        panic!("there is no way home from {}", self.phone.key());
    }

    /// Few points are used, so that two phones often play alike.
    fn play(&mut self) {
        let is_new = self.chance.random_bool(0.15) || !self.try_all(&["resume-"]);
        if is_new {
            self.try_all(&["game-navakankari", "start"]);
        }
        self.phone.wait(2000);
        if self.chance.random_bool(0.15) && self.try_all(&["take-back", "allow"]) {
            self.phone.wait(2000);
            self.check();
        }
        for _ in 0..self.chance.random_range(1..3) {
            let spots = self.phone.glass.spots.iter();
            let empty = spots.filter(|spot| spot.tag.starts_with("point:") && spot.label.ends_with("empty"));
            let points: Vec<_> = empty.take(2).map(|spot| spot.tag.clone()).collect();
            if let Some(point) = points.choose(&mut self.chance) {
                self.try_all(&[point]);
                self.phone.wait(2000);
                self.check();
            }
        }
        if self.chance.random_bool(0.15) {
            self.try_all(&["menu", "end", "resign-"]);
            self.phone.wait(2000);
        }
    }

    fn open_a_game(&mut self) -> bool {
        let tab = if self.chance.random_bool(0.7) { "unfinished" } else { "finished" };
        self.try_all(&["shelf", tab, "saved-"])
    }

    fn delete(&mut self) {
        let in_bin = [self.phone.disk.contents(), self.phone.disk.waiting()]
            .map(|files| lines_in(&files, &["deleted/"]));
        // The twenty-first game would push one out.
        if in_bin.concat().len() >= 20 || self.chance.random_bool(0.05) {
            if self.try_all(&["shelf", "bin", "empty-bin"]) {
                self.given_up.extend(in_bin.concat());
            }
        } else if self.open_a_game() && self.try_all(&["delete"]) && self.chance.random_bool(0.3) {
            self.check();
            self.try_all(&["notice"]);
        }
    }

    fn share(&mut self) -> Option<Vec<u8>> {
        self.phone.effects.clear();
        if self.chance.random_bool(0.7) {
            self.try_all(&["shelf", "backup", "make-backup"]);
            self.phone.run_jobs();
        } else if self.open_a_game() {
            self.try_all(&["share-file"]);
        }
        self.phone.effects.iter().find_map(|effect| match effect {
            Effect::ShareFile { path, .. } => self.phone.disk.file(path),
            _ => None,
        })
    }

    fn add_person(&mut self) {
        if self.try_all(&["people", "add-person"]) {
            self.phone.type_in("name", &format!("Cousin {}", self.chance.random::<u32>()));
            self.phone.press("save");
        }
    }

    fn arrange_trouble(&mut self) {
        let (disk, chance) = (&self.phone.disk, &mut self.chance);
        match chance.random_range(0..24) {
            0..4 => disk.fail_after(chance.random_range(0..12)),
            4 | 5 => disk.leave_room_for(chance.random_range(0..3)),
            6 | 7 => disk.set_slow(true),
            8 | 9 => {
                let mut paths: Vec<_> =
                    disk.contents().into_keys().filter(|path| !path.starts_with("cache")).collect();
                paths.extend(["games", "documents", "deleted"].map(String::from));
                disk.make_unreadable(paths.choose(chance).unwrap());
            }
            10 => self.phone.calendar.set(chance.random_range(0..4_000_000_000_000)),
            11..16 => disk.mend(),
            _ => {}
        }
    }

    fn step(&mut self, files: &mut Vec<Vec<u8>>) {
        self.arrange_trouble();
        let dies = self.chance.random_bool(0.15);
        if dies {
            self.phone.disk.die_after(self.chance.random_range(0..6));
        }
        match self.chance.random_range(0..20) {
            0..6 => self.play(),
            6..9 => self.delete(),
            9..11 => {
                self.try_all(&["shelf", "bin", "deleted-"]);
            }
            11..14 => files.extend(self.share()),
            14..18 => {
                if let Some(file) = files.choose(&mut self.chance) {
                    self.phone.receive(file.clone());
                }
            }
            18 => self.add_person(),
            _ => [Input::Interrupted, Input::Returned].into_iter().for_each(|input| self.phone.send(input)),
        }
        self.check();
        if dies {
            self.phone.kill();
        }
        self.go_home();
        self.check();
    }

    fn check(&mut self) {
        let (disk, waiting) = (self.phone.disk.contents(), self.phone.disk.waiting());
        let saves = [&disk, &waiting].map(|files| saves_in(files, "games/")).concat();
        let undone = saves.iter().filter(|save| save.session.cursor() < save.session.log().len());
        self.taken_back.extend(undone.map(|save| (Line::of(save), save.session.cursor())));

        let stored = lines_in(&disk, &["games/", "deleted/"]);
        for line in std::mem::take(&mut self.lines) {
            let is_stored = |line: &Line| stored.iter().any(|own| own.holds(line));
            let may_go = |line: &Line| {
                line.moves.is_empty() && line.result.is_none()
                    || self.given_up.iter().any(|gone| gone.holds(line))
            };
            let stands =
                self.taken_back.iter().filter(|(whole, _)| whole.holds(&line)).map(|(_, stand)| *stand).min();
            let mut standing = line.clone();
            standing.moves.truncate(stands.unwrap_or(usize::MAX));
            assert!(is_stored(&standing) || may_go(&standing), "{line:?} has vanished from {stored:#?}");
        }
        self.lines.extend(stored);

        let people = disk.iter().filter(|(path, _)| path.starts_with("documents/people"));
        let people: String = people.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
        let names = people.split('"').filter(|text| text.starts_with("Cousin")).map(str::to_owned).collect();
        assert!(self.names.is_subset(&names), "somebody has vanished from {people}");
        self.names = names;
    }

    /// Once the trouble has passed, all that is stored is shown, and none of it twice.
    fn check_in_peace(&mut self, files: &[Vec<u8>]) {
        self.phone.disk.mend();
        self.phone.send(Input::Interrupted);
        self.phone.send(Input::Returned);
        for _ in 0..2 {
            self.check_all_is_shown();
            files.iter().for_each(|file| self.phone.receive(file.clone()));
            let restored = self.phone.saves().len();
            files.iter().rev().for_each(|file| self.phone.receive(file.clone()));
            assert_eq!(self.phone.saves().len(), restored, "a second restore changed the games");
            self.phone.kill();
        }
        let lines = lines_in(&self.phone.disk.contents(), &["games/"]);
        for (index, line) in lines.iter().enumerate() {
            let doubled = lines.iter().enumerate().any(|(place, other)| place != index && other.holds(line));
            assert!(!doubled, "{line:?} is doubled in {lines:#?}");
        }
    }

    fn check_all_is_shown(&mut self) {
        self.go_home();
        self.check();
        assert!(!self.phone.shows("left as it is"), "{}", self.phone.text());
        self.phone.press("people");
        assert_eq!(self.phone.tags_starting("person-").len(), self.names.len());
        self.go_home();
        let mut listed = Vec::new();
        self.phone.press("shelf");
        for tab in ["unfinished", "finished"] {
            self.phone.press(tab);
            listed.extend(self.phone.tags_starting("saved-"));
            while self.try_all(&["older"]) {
                listed.extend(self.phone.tags_starting("saved-"));
            }
        }
        assert_eq!(listed.len(), self.phone.disk.list("games").len());
    }
}

#[test]
fn nothing_that_reached_the_disk_vanishes_and_nothing_is_doubled() {
    let runs = std::env::var("THINNAI_MODEL_RUNS").map_or(QUICK_RUNS, |runs| runs.parse().unwrap());
    let (mut forks, mut results, mut take_backs) = (0, 0, 0);
    for seed in 0..runs {
        println!("seed {seed}");
        let mut homes = [2 * seed, 2 * seed + 1].map(Household::new);
        let mut files = Vec::new();
        for step in 0..STEPS {
            homes[step % 2].step(&mut files);
        }
        for home in &mut homes {
            home.check_in_peace(&files[files.len().saturating_sub(3)..]);
            let games: BTreeSet<_> = home.lines.iter().map(|line| line.seed).collect();
            forks += home.phone.saves().len().saturating_sub(games.len());
            results += home.lines.iter().filter(|line| line.result.is_some()).count();
            take_backs += home.taken_back.len();
        }
    }
    assert!(
        forks > 0 && results > 0 && take_backs > 0,
        "it tried too little: {forks} {results} {take_backs}"
    );
}
