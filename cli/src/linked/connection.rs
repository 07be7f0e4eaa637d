//! The network with its sockets and its clock, and one queue for all that is waited for.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use anyhow::Result;
use thinnai_link::{Arrival, Board, Feed, Network, News};
use thinnai_pipes::Sockets;

use crate::files;
use crate::lines::BadLine;

/// How long relays are given to answer.
pub const PATIENCE_MS: u64 = 20_000;

/// A relay that floods is read no faster than it is dealt with.
const QUEUE: usize = 64;

pub enum Heard {
    News(News),
    /// None at the end of the input.
    Line(Option<Result<String, BadLine>>),
}

pub struct Connection {
    pub network: Network,
    pub sender: SyncSender<Heard>,
    heard: Receiver<Heard>,
    sockets: Sockets,
    start: Instant,
    wake_at: Option<u64>,
}

impl Connection {
    pub fn new() -> Result<Connection> {
        let (sender, heard) = sync_channel(QUEUE);
        let news = sender.clone();
        // Once nobody listens, the program is ending.
        let sockets = Sockets::new(move |told| drop(news.send(Heard::News(told))));
        let network = Network::new(files::seed(None)?);
        Ok(Connection { network, sender, heard, sockets, start: Instant::now(), wake_at: None })
    }

    pub fn now(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    pub fn poll(&mut self, feeds: &[Feed]) {
        self.wake_at = self.network.poll(feeds, self.now());
        self.network.take_orders().into_iter().for_each(|order| self.sockets.carry_out(order));
    }

    /// Waits for one thing, or until it is time to poll. Events go to their board, and a line is given back.
    pub fn wait(
        &mut self,
        boards: &mut [&mut Board],
        until: Option<u64>,
    ) -> Option<Option<Result<String, BadLine>>> {
        let until = self.wake_at.into_iter().chain(until).min().unwrap_or(self.now() + PATIENCE_MS);
        match self.heard.recv_timeout(Duration::from_millis(until.saturating_sub(self.now()) + 1)).ok()? {
            Heard::Line(line) => Some(line),
            Heard::News(news) => {
                for arrival in self.network.hear(news, self.now()) {
                    if let Arrival::Event(_, event) = arrival {
                        boards.iter_mut().for_each(|board| board.receive(event.clone()));
                    }
                }
                None
            }
        }
    }
}
