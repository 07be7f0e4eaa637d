//! Boards with a network and sockets each, and no app.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Command, Driver, Player, RuleSet, Seat, SetUp};
use thinnai_link::{Arrival, Board, BoardSecret, Code, Network, News, PhoneSecret, RelayUrl, Room, Stage};
use thinnai_pipes::Sockets;
use xtask::relay::{Options, Relay};

use crate::spread;

struct Side {
    board: Board,
    network: Network,
    sockets: Sockets,
    wake_at: Option<u64>,
}

/// Every side runs on one thread.
struct Sides {
    all: Vec<Side>,
    relays: Vec<RelayUrl>,
    sender: Sender<(usize, News)>,
    news: Receiver<(usize, News)>,
    random: ChaCha8Rng,
    start: Instant,
}

impl Sides {
    fn new(relays: &[Relay]) -> Sides {
        let (sender, news) = channel();
        let relays = relays.iter().map(|relay| relay.url.parse().unwrap()).collect();
        Sides {
            all: Vec::new(),
            relays,
            sender,
            news,
            random: ChaCha8Rng::seed_from_u64(1),
            start: Instant::now(),
        }
    }

    fn add_table(&mut self, rules: RuleSet) {
        let code = Code::from_random(self.random.random());
        let (secret, open) =
            (BoardSecret::stretch(code), Seat::all(rules.seats()).skip(1).collect::<Vec<_>>());
        let mut key = || PhoneSecret::from_random(self.random.random());
        let host = Board::host(secret.clone(), key(), "", SetUp::new(rules, 0), &open, Vec::new()).unwrap();
        let guests: Vec<_> =
            open.iter().map(|_| Board::join(secret.clone(), key(), "", code.into())).collect();
        for board in [host].into_iter().chain(guests) {
            let (index, sender) = (self.all.len(), self.sender.clone());
            let sockets = Sockets::new(move |news| drop(sender.send((index, news))));
            self.all.push(Side { board, network: Network::new(0), sockets, wake_at: Some(0) });
        }
    }

    fn now(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    fn publish(&mut self, index: usize) {
        let (now, side) = (self.now(), &mut self.all[index]);
        if let Some(event) = side.board.seal(SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs())
        {
            side.board.release(event);
        }
        side.wake_at = side.network.poll(&[side.board.feed(self.relays.clone(), Room::Off)], now);
        side.network.take_orders().into_iter().for_each(|order| side.sockets.carry_out(order));
    }

    /// Deals with what arrives within a few milliseconds, and gives the sides that were stirred.
    fn turn(&mut self) -> Vec<usize> {
        let arrived =
            self.news.recv_timeout(Duration::from_millis(5)).into_iter().chain(self.news.try_iter());
        let (arrived, now) = (arrived.collect::<Vec<_>>(), self.now());
        let mut stirred: Vec<usize> =
            (0..self.all.len()).filter(|&at| self.all[at].wake_at <= Some(now)).collect();
        for (index, news) in arrived {
            let side = &mut self.all[index];
            for arrival in side.network.hear(news, now) {
                let Arrival::Event(_, event) = arrival else { continue };
                side.board.receive(event);
            }
            stirred.push(index);
        }
        stirred.iter().for_each(|&index| self.publish(index));
        stirred
    }

    fn seat_everybody(&mut self, seats: usize) {
        while self.all.iter().any(|side| side.board.game().is_none()) {
            for index in self.turn() {
                let board = &mut self.all[index].board;
                match board.stage() {
                    Stage::Choosing => {
                        board.claim([(Seat((index % seats) as u8), Player::default())].into()).unwrap()
                    }
                    Stage::Inviting => {
                        board.claimants().iter().for_each(|guest| board.approve(guest).unwrap())
                    }
                    _ => {}
                }
                self.publish(index);
            }
        }
    }

    fn cursor(&self, index: usize) -> usize {
        self.all[index].board.game().unwrap().session().cursor()
    }

    /// What this side would play now, if it has the turn.
    fn command(&mut self, index: usize) -> Option<(Seat, Command)> {
        let game = self.all[index].board.game()?;
        let seat = game.session().next().seat().filter(|&seat| game.driver(seat) == Driver::Here)?;
        let chosen = game.session().legal().choose(&mut self.random)?.clone();
        Some((seat, if game.due_throw().is_some() { Command::Throw } else { Command::Play(chosen) }))
    }

    fn play(&mut self, index: usize, (seat, command): (Seat, Command)) {
        self.all[index].board.apply(seat, command).unwrap();
        self.publish(index);
    }
}

/// Four phones play briskly for three minutes: 1 s a throw, 0.65 s a forced move and 1.5 s a choice.
pub fn pacing() {
    let start = |_| Relay::start(Options { writes_a_minute: Some(6), ..Options::default() }).unwrap();
    let relays: Vec<Relay> = (0..5).map(start).collect();
    let mut sides = Sides::new(&relays);
    sides.add_table(RuleSet::of("chowka-bara-5", [("players", "4")]).unwrap());
    sides.seat_everybody(4);

    let (mut delays, end) = (Vec::new(), sides.now() + 180_000);
    while let Some((mover, command)) = (0..4).find_map(|index| Some((index, sides.command(index)?))) {
        let is_forced = sides.all[mover].board.game().unwrap().session().legal().len() == 1;
        let due = sides.now()
            + if command.1 == Command::Throw {
                1000
            } else if is_forced {
                650
            } else {
                1500
            };
        if due > end {
            break;
        }
        while sides.now() < due {
            sides.turn();
        }
        let played = Instant::now();
        sides.play(mover, command);
        if sides.command(mover).is_none() {
            while (0..4).any(|other| sides.cursor(other) < sides.cursor(mover)) {
                sides.turn();
            }
            delays.push(played.elapsed());
        }
    }
    println!(
        "A turn reaches the last of three phones, by five relays at six writes a minute: {}",
        spread(delays)
    );
}

pub fn crowd() {
    const TABLES: usize = 200;
    let relay = [Relay::start(Options::default()).unwrap()];
    let mut sides = Sides::new(&relay);
    (0..TABLES).for_each(|_| sides.add_table(RuleSet::usual("pallanguzhi").unwrap()));
    sides.seat_everybody(2);

    let (start, mut stirred) = (Instant::now(), (0..2 * TABLES).collect::<Vec<_>>());
    while !sides.all.iter().all(|side| side.board.is_over()) {
        for index in stirred {
            while let Some(command) = sides.command(index) {
                sides.play(index, command);
            }
        }
        stirred = sides.turn();
    }
    let actions = |side: &Side| side.board.game().unwrap().session().actions().to_vec();
    let alike = sides.all.chunks(2).filter(|table| actions(&table[0]) == actions(&table[1])).count();
    let moves: usize = (0..TABLES).map(|table| sides.cursor(2 * table)).sum();
    println!(
        "{alike} of {TABLES} boards ended alike on both sides: {moves} moves in {:.1?}",
        start.elapsed()
    );
}
