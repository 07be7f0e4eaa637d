//! Two to four phones with bad luck: notes are dropped, repeated, delayed and reordered, phones are
//! killed or restored from a backup, and clocks are wrong. `THINNAI_SEEDS` runs more seeds.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Command, Player, Seat};
use thinnai_link::{Board, Event, Stage, Trouble};

use crate::support::*;

const STEPS: usize = 900;

struct Phone {
    board: Board,
    disk: Vec<u8>,
    backup: Option<Vec<u8>>,
    /// How far its clock is out.
    skew: i64,
    /// The newest note that has left it.
    published: Option<Arc<Event>>,
}

struct World {
    random: ChaCha8Rng,
    phones: Vec<Phone>,
    /// Every note that was ever sent, and those on their way to a phone.
    history: Vec<Arc<Event>>,
    in_flight: Vec<(usize, Arc<Event>)>,
    now: u64,
}

impl World {
    fn new(seed: u64) -> World {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let count = 2 + seed % 3;
        let players = count.to_string();
        let rules = match (count, seed % 2) {
            (2, 0) => rules("pallanguzhi", &[("rounds", "3")]),
            (_, 0) => rules("chowka-bara-5", &[("players", &players)]),
            _ => rules("paramapadam", &[("players", &players), ("squares", "30")]),
        };
        let open: Vec<u8> = (1..count as u8).collect();
        let boards = [host(rules, &open)]
            .into_iter()
            .chain((1..count).map(|guest_number| guest(seed * 4 + guest_number)));
        let phone = |board: Board| {
            let skew = random.random_range(-400_000..400_000);
            Phone { disk: board.to_json(), board, backup: None, skew, published: None }
        };
        World {
            phones: boards.map(phone).collect(),
            random,
            history: Vec::new(),
            in_flight: Vec::new(),
            now: NOW,
        }
    }

    fn chance(&mut self, share: f64) -> bool {
        self.random.random_bool(share)
    }

    /// What a person would do next, without asking for anything.
    fn go_on(&mut self, index: usize) {
        let (board, random) = (&mut self.phones[index].board, &mut self.random);
        match board.stage() {
            _ if board.trouble().is_some() => {}
            Stage::Inviting => {
                if let Some(claimant) = board.claimants().choose(random) {
                    board.approve(claimant).unwrap();
                }
            }
            Stage::Choosing => {
                let seat = *board.free_seats().choose(random).unwrap();
                board.claim([(seat, Player::named(format!("Guest {index}")))].into()).unwrap();
            }
            _ if board.question_here().is_some() => {
                board.apply(own_seat(board), Command::Answer(random.random_bool(0.8))).unwrap();
            }
            _ if board.questions().is_empty() || random.random_bool(0.1) => drop(act(board, random)),
            _ => {}
        }
    }

    fn ask(&mut self, index: usize) {
        let wishes = [
            (Command::AskTakeBack, 60),
            (Command::TakeHint, 5),
            (Command::PlayOn, 30),
            (Command::OfferDraw, 2),
            (Command::Resign, 1),
        ];
        let (command, _) = wishes.choose_weighted(&mut self.random, |wish| wish.1).unwrap().clone();
        let board = &mut self.phones[index].board;
        if board.is_playable() {
            // Like a person, it may ask for what cannot be had.
            let _ = board.apply(own_seat(board), command);
        }
    }

    fn publish(&mut self, index: usize) {
        let phone = &mut self.phones[index];
        let sealed = phone.board.seal(self.now.saturating_add_signed(phone.skew));
        phone.disk = phone.board.to_json();
        let Some(event) = sealed else { return };
        phone.board.release(event.clone());
        phone.published = Some(event.clone());
        self.history.push(event.clone());
        self.in_flight.extend((0..self.phones.len()).map(|to| (to, event.clone())));
    }

    fn deliver_one(&mut self) {
        if self.in_flight.is_empty() {
            return;
        }
        let (to, event) = self.in_flight.swap_remove(self.random.random_range(0..self.in_flight.len()));
        if !self.chance(0.25) {
            self.phones[to].board.receive(event);
        }
    }

    /// As on connecting to a relay: the newest note of every phone.
    fn fetch(&mut self, index: usize) {
        for event in self.phones.iter().filter_map(|phone| phone.published.clone()).collect::<Vec<_>>() {
            self.phones[index].board.receive(event);
        }
        if self.phones[index].board.can_play_here() {
            self.phones[index].board.play_here().unwrap();
        }
    }

    fn step(&mut self) {
        let index = self.random.random_range(0..self.phones.len());
        self.now += self.random.random_range(0..3);
        match self.random.random_range(0..100) {
            0..28 => self.go_on(index),
            28..31 => self.ask(index),
            31..50 => self.publish(index),
            50..80 => self.deliver_one(),
            80..84 => {
                self.in_flight.extend(self.history.choose(&mut self.random).map(|old| (index, old.clone())))
            }
            84..95 => self.fetch(index),
            95 | 96 => self.phones[index].board = Board::from_json(&self.phones[index].disk).unwrap(),
            97 => self.phones[index].skew = self.random.random_range(-400_000..400_000),
            98 => {
                let phone = &mut self.phones[index];
                phone.backup = phone.published.as_ref().map(|_| phone.disk.clone());
            }
            _ => {
                let phone = &mut self.phones[index];
                if let Some(backup) = &phone.backup {
                    phone.board = Board::restored_from(backup).unwrap();
                    phone.disk = phone.board.to_json();
                }
            }
        }
    }

    /// The weather clears, and everybody catches up.
    fn calm_down(&mut self) {
        for _ in 0..8 {
            for index in 0..self.phones.len() {
                self.fetch(index);
                if self.phones[index].board.stage() != Stage::Playing {
                    self.go_on(index);
                }
                self.publish(index);
            }
        }
    }
}

fn own_seat(board: &Board) -> Seat {
    board.game().unwrap().people_here().iter().next().unwrap()
}

#[test]
fn every_phone_ends_with_the_same_game() {
    let seeds = std::env::var("THINNAI_SEEDS").map_or(6, |seeds| seeds.parse().unwrap());
    let (mut actions, mut take_backs) = (0, 0);
    for seed in 0..seeds {
        let mut world = World::new(seed);
        for step in 0..STEPS {
            world.step();
            for (index, phone) in world.phones.iter().enumerate() {
                let trouble = phone.board.trouble();
                assert!(
                    matches!(trouble, None | Some(Trouble::ReadOnly)),
                    "seed {seed}, step {step}, phone {index}: {trouble:?}"
                );
            }
        }
        world.calm_down();
        let mut boards: Vec<Board> = world.phones.into_iter().map(|phone| phone.board).collect();
        assert!(boards.iter().all(|board| board.trouble().is_none()), "seed {seed}");
        assert_same_game(&boards);
        actions += session(&boards[0]).cursor();
        take_backs += usize::from(
            session(&boards[0]).notes().iter().any(|noted| noted.note == thinnai_core::Note::TakeBack),
        );

        play(&mut boards, 10, &mut world.random);
        assert_same_game(&boards);
    }
    assert!(
        actions as u64 > 15 * seeds && take_backs > 0,
        "only {actions} actions and {take_backs} take-backs"
    );
}
