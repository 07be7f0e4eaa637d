//! A seeded monkey over the whole app. `THINNAI_MONKEYS=200` runs that many.

use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::Point;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_app::Storage;
use thinnai_core::{RuleSet, all_games};
use thinnai_tests::{Phone, played};
use thinnai_view::{Block, Device, Input};

const STEPS: usize = 400;

const TYPED: [&str; 4] =
    ["", " Meena ", "பாட்டி { $name }", "a name that is a good deal longer than any name may be"];

const TOOLS: [&str; 6] = ["menu", "take-back", "redo", "show-again", "hint", "tally"];

struct Monkey {
    phone: Phone,
    chance: ChaCha8Rng,
    /// The last things that it did, for a failure's message.
    trail: Vec<String>,
}

impl Monkey {
    fn new(seed: u64) -> Monkey {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let mut phone = Phone::launch(Device::default(), Arc::default(), seed);
        phone.press("language-en");
        for actions in [3, 20, 300] {
            phone.plant(played(all_games().choose(&mut chance).unwrap().id, &[], seed, actions));
        }
        phone.plant(played("pallanguzhi", &[], seed, usize::MAX));
        phone.kill();
        Monkey { phone, chance, trail: Vec::new() }
    }

    fn somewhere(&mut self) -> Point {
        let Device { width, height, .. } = self.phone.device;
        Point::new(self.chance.random_range(0.0..width).into(), self.chance.random_range(0.0..height).into())
    }

    fn act(&mut self) {
        let roll = self.chance.random_range(0..100);
        self.trail.push(format!("{}: {roll}", self.phone.key()));
        match roll {
            0 => self.phone.kill(),
            1 => self.phone.recreate(),
            2 => [Input::Interrupted, Input::Returned].into_iter().for_each(|input| self.phone.send(input)),
            3 => {
                let device = &mut self.phone.device;
                (device.width, device.height) = (device.height, device.width);
                self.phone.send(Input::Changed { device: self.phone.device.clone() });
            }
            4 if self.chance.random_bool(0.3) => {
                let text = RuleSet::of("pallanguzhi", [("seeds", "6")]).unwrap().code();
                self.phone.send(Input::ReceivedText { text });
            }
            5 if self.chance.random_bool(0.3) && !self.phone.saves().is_empty() => {
                self.finish_jobs();
                let json = self.phone.save().to_json();
                self.phone.receive(&json.as_bytes()[..json.len() - self.chance.random_range(0..4)]);
            }
            6 => self.phone.send(Input::MicrophoneRefused),
            7..12 => self.phone.back(),
            12..18 => {
                let points = [self.somewhere(), self.somewhere()];
                self.phone.stroke(&points[..self.chance.random_range(1..=2)]);
            }
            18..30 => self.finish_jobs(),
            30..45 => self.phone.wait(self.chance.random_range(0..2500)),
            45..70 if self.phone.key() == "gate" => self.phone.pass_gate(),
            _ => self.press(),
        }
    }

    fn press(&mut self) {
        let (phone, screen) = (&self.phone, self.phone.screen());
        let front = screen.sheet.as_ref().or(screen.page.as_ref());
        let mut tags = phone.tags();
        tags.retain(|tag| front.is_some() || phone.glass.spot(tag).is_none_or(|spot| spot.action.is_some()));
        // A long page's way on would otherwise seldom be found.
        let footer = front.and_then(|page| page.footer.last()).filter(|control| control.enabled);
        let tag = match (footer, tags.choose(&mut self.chance)) {
            (Some(control), _) if self.chance.random_bool(0.2) => control.tag.clone(),
            (_, Some(tag)) => tag.clone(),
            (_, None) => return,
        };
        let mut blocks = front.iter().flat_map(|page| &page.blocks);
        let is_field = blocks.any(|block| matches!(block, Block::Field { tag: own, .. } if *own == tag));
        self.trail.push(tag.clone());
        if is_field {
            return self.phone.type_in(&tag, TYPED.choose(&mut self.chance).unwrap());
        }
        let before = self.phone.disk.contents();
        self.phone.press(&tag);
        // In counting mode it also takes back seeds that belong to no game, and so are not saved.
        if ["take-back", "redo"].contains(&tag.as_str()) && self.phone.key() != "counting" {
            assert!(
                self.phone.offers("allow") || self.phone.disk.contents() != before,
                "a lit button did nothing"
            );
        }
    }

    /// Some fail, and so do those that would take seconds.
    fn finish_jobs(&mut self) {
        let is_slow = ["fairness", "review"].contains(&self.phone.key());
        for job in std::mem::take(&mut self.phone.jobs) {
            if !is_slow && self.chance.random_bool(0.9) {
                self.phone.workshop.work(job);
            }
            self.phone.send(Input::JobDone { job });
        }
    }

    /// Left alone, a page comes to rest and reads no file, and a game never waits for the computer in vain.
    fn check_nothing_hangs(&mut self) {
        for _ in 0..12 {
            self.finish_jobs();
            self.phone.wait(1000);
        }
        let phone = &mut self.phone;
        if !phone.jobs.is_empty() {
            return;
        }
        // The gate closes by itself.
        if phone.screen().page.is_some() && phone.key() != "gate" {
            phone.wait(30_000);
            let reads = phone.disk.reads();
            phone.send(Input::Wake);
            // No relay answers here, so a board keeps trying them.
            let has_a_board = phone.key() == "lobby" || !phone.disk.list("links").is_empty();
            assert_eq!(
                (phone.wake_at.filter(|_| !has_a_board), phone.disk.reads()),
                (None, reads),
                "{} is never at rest",
                phone.key()
            );
        } else if phone.key() == "play" && phone.screen().sheet.is_none() && phone.wake_at.is_none() {
            let has_a_part = phone
                .glass
                .spots
                .iter()
                .any(|spot| spot.action.is_some() && !TOOLS.contains(&spot.tag.as_str()));
            let on_table = String::from_utf8(phone.disk.file("documents/place.json").unwrap()).unwrap();
            let is_over = phone
                .saves()
                .iter()
                .any(|save| on_table.contains(&save.id.to_string()) && save.session.next().is_over());
            assert!(has_a_part || is_over, "nobody can move: {:?}", phone.tags());
        }
    }

    fn check_the_way_home(&mut self) {
        for _ in 0..30 {
            if self.phone.key() == "home" {
                return;
            }
            if self.phone.key() == "gate" {
                self.phone.pass_gate();
                continue;
            }
            match ["home", "leave"].into_iter().find(|tag| self.phone.offers(tag)) {
                Some(tag) => self.phone.press(tag),
                None => self.phone.back(),
            }
        }
        panic!("there is no way home from {}", self.phone.key());
    }
}

impl Drop for Monkey {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("its last steps: {:?}", &self.trail[self.trail.len().saturating_sub(25)..]);
        }
    }
}

#[test]
fn a_monkey_meets_no_panic_and_no_dead_end() {
    let monkeys = std::env::var("THINNAI_MONKEYS").map_or(6, |count| count.parse().unwrap());
    let mut visited = BTreeSet::new();
    for seed in 0..monkeys {
        eprintln!("monkey {seed}");
        let mut monkey = Monkey::new(seed);
        for step in 1..=STEPS {
            monkey.act();
            visited.insert(monkey.phone.key().to_owned());
            if step % 20 == 0 {
                monkey.check_nothing_hangs();
            }
            if step % 40 == 0 {
                monkey.check_the_way_home();
            }
        }
    }
    assert!(visited.len() >= 15, "it only reached {visited:?}");
}
