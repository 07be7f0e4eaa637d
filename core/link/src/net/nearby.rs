//! The same events across one room: lines of JSON over plain TCP, between the host and each guest.

use std::collections::{BTreeMap, HashSet};
use std::net::SocketAddr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thinnai_core::{SaveError, Seat, SetUp};

use super::pace::back_off;
use super::pipes::Pipes;
use super::websocket::MAX_MESSAGE_BYTES;
use super::{Arrival, Feed, News, Order, Room};
use crate::hex::{EventId, Phone, Topic};
use crate::relay_url::is_local;
use crate::roster::read_start;
use crate::{Event, Players};

/// A host listens here if it can, so that a guest on its hotspot can try the gateway.
pub const NEARBY_PORT: u16 = 38446;

const MOST_PEERS: usize = 16;

const PING_MS: u64 = 10_000;

/// A peer that has sent no whole line for this long has gone.
const SILENCE_MS: u64 = 25_000;

const LONGEST_RETRY_MS: u64 = 5000;

/// An open invitation, as phones in the room see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poster {
    pub host: Phone,
    pub(crate) start: String,
    pub free: Vec<Seat>,
}

impl Poster {
    pub fn set_up(&self) -> Result<SetUp, SaveError> {
        let set_up = read_start(&self.start)?;
        let has_seats = self.free.iter().all(|seat| seat.index() < set_up.players.len());
        if has_seats { Ok(set_up) } else { Err(SaveError::Damaged("its seats do not add up".into())) }
    }
}

/// A request for seats, from a phone that has no code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knock {
    pub(crate) host: Phone,
    pub phone: Phone,
    pub players: Players,
}

impl Knock {
    /// It crosses the room unencrypted, so it has no lasting id.
    pub fn new(poster: &Poster, phone: Phone, mut players: Players) -> Knock {
        players.values_mut().for_each(|player| player.person = None);
        Knock { host: poster.host, phone, players }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", tag = "say", content = "data")]
enum Line {
    /// A guest names its topics.
    Want(Vec<Topic>),
    /// The host has sent all that it has of these.
    Have(Vec<Topic>),
    Event(Arc<Event>),
    Got(EventId),
    Posters(Vec<Poster>),
    Knock(Option<Knock>),
    Answer(Phone, Option<String>),
    Ping,
}

#[derive(Default)]
struct Peer {
    /// Where it was dialled. None for a guest that was accepted.
    address: Option<SocketAddr>,
    is_open: bool,
    partial_line: Vec<u8>,
    heard_at: u64,
    said_at: u64,
    /// These three are as the guest last said, or as the host did, whichever end this is.
    wanted: Vec<Topic>,
    had: Vec<Topic>,
    posters: Vec<Poster>,
    knock: Option<Knock>,
    has: HashSet<EventId>,
    /// This phone's own events, until the peer says that it got them.
    unconfirmed: Vec<(Topic, Arc<Event>)>,
}

#[derive(Default)]
struct Dialling {
    failures: u32,
    retry_at: u64,
}

#[derive(Default)]
pub struct Nearby {
    pub looks: bool,
    pub rests: bool,
    pub knock: Option<Knock>,
    pub address: Option<SocketAddr>,
    listens: bool,
    browses: bool,
    hosts: BTreeMap<SocketAddr, Dialling>,
    peers: BTreeMap<u32, Peer>,
}

impl Nearby {
    pub fn carries(&self, topic: Topic) -> bool {
        self.peers.values().any(|peer| peer.had.contains(&topic))
    }

    pub fn posters(&self) -> Vec<&Poster> {
        let hosts = self.peers.values().filter(|peer| peer.address.is_some());
        let by_host: BTreeMap<_, _> =
            hosts.flat_map(|peer| &peer.posters).map(|poster| (poster.host, poster)).collect();
        by_host.into_values().collect()
    }

    pub fn knocks(&self) -> Vec<&Knock> {
        let guests = self.peers.values().filter(|peer| peer.address.is_none());
        let by_phone: BTreeMap<_, _> =
            guests.flat_map(|peer| &peer.knock).map(|knock| (knock.phone, knock)).collect();
        by_phone.into_values().collect()
    }

    pub fn answer(&mut self, knock: &Knock, admission: Option<String>, pipes: &mut Pipes) {
        for (&pipe, peer) in &mut self.peers {
            if peer.knock.take_if(|own| own == knock).is_some() {
                say(pipe, &Line::Answer(knock.host, admission.clone()), pipes);
            }
        }
    }

    pub fn try_again(&mut self) {
        self.hosts.values_mut().for_each(|host| *host = Dialling::default());
    }

    pub fn hear(&mut self, news: News, now: u64, pipes: &mut Pipes, arrivals: &mut Vec<Arrival>) {
        match news {
            News::Listening(address) => {
                self.address = Some(address).filter(|own| self.listens && is_local(own.ip()))
            }
            News::Found(address)
                if self.browses && is_local(address.ip()) && self.hosts.len() < MOST_PEERS =>
            {
                self.hosts.insert(address, Dialling::default());
            }
            News::Found(_) => {}
            News::Accepted { pipe } if self.listens && self.peers.len() < MOST_PEERS => {
                self.peers
                    .insert(pipe, Peer { is_open: true, heard_at: now, said_at: now, ..Peer::default() });
            }
            News::Opened { pipe } if self.peers.contains_key(&pipe) => {
                self.peers.entry(pipe).or_default().is_open = true;
            }
            News::Read { pipe, bytes } if self.peers.contains_key(&pipe) => {
                if self.peers.entry(pipe).or_default().read(pipe, &bytes, now, pipes, arrivals).is_none() {
                    self.close(pipe, now, pipes);
                }
            }
            News::Accepted { pipe } | News::Opened { pipe } | News::Read { pipe, .. } => {
                self.close(pipe, now, pipes)
            }
            News::Closed { pipe, .. } | News::Distrusted { pipe, .. } => self.close(pipe, now, pipes),
        }
    }

    fn close(&mut self, pipe: u32, now: u64, pipes: &mut Pipes) {
        pipes.order(Order::Close { pipe });
        let dialled = self.peers.remove(&pipe).and_then(|peer| peer.address);
        if let Some(host) = dialled.and_then(|address| self.hosts.get_mut(&address)) {
            host.failures += 1;
            host.retry_at = now + back_off(host.failures, LONGEST_RETRY_MS);
        }
    }

    pub fn poll(&mut self, feeds: &[Feed], now: u64, pipes: &mut Pipes) -> Option<u64> {
        let hosted: Vec<&Feed> = feeds.iter().filter(|feed| matches!(feed.room, Room::Host(_))).collect();
        let joined: Vec<&Feed> = feeds.iter().filter(|feed| matches!(feed.room, Room::Guest(_))).collect();
        self.switch(!hosted.is_empty(), self.looks && !self.rests || !joined.is_empty(), pipes);
        for feed in &joined {
            if let Room::Guest(Some(address)) = feed.room {
                self.hosts.entry(address).or_default();
            }
        }
        let is_wanted = |peer: &Peer| if peer.address.is_some() { self.browses } else { self.listens };
        let gone =
            self.peers.iter().filter(|(_, peer)| !is_wanted(peer) || peer.heard_at + SILENCE_MS <= now);
        for pipe in gone.map(|(&pipe, _)| pipe).collect::<Vec<_>>() {
            self.close(pipe, now, pipes);
        }
        let mut wakes = self.dial(now, pipes);
        for (&pipe, peer) in &mut self.peers {
            let lines = match peer.address {
                _ if !peer.is_open => Vec::new(),
                Some(_) => peer.for_host(&joined, &self.knock),
                None => peer.for_guest(&hosted),
            };
            let ping =
                (peer.is_open && lines.is_empty() && peer.said_at + PING_MS <= now).then_some(Line::Ping);
            for line in lines.into_iter().chain(ping) {
                peer.said_at = now;
                say(pipe, &line, pipes);
            }
            wakes.extend(peer.is_open.then_some(peer.said_at + PING_MS));
            wakes.push(peer.heard_at + SILENCE_MS);
        }
        wakes.into_iter().min()
    }

    fn switch(&mut self, listens: bool, browses: bool, pipes: &mut Pipes) {
        if std::mem::replace(&mut self.listens, listens) != listens {
            self.address = None;
            pipes.order(if listens { Order::Listen } else { Order::StopListening });
        }
        if std::mem::replace(&mut self.browses, browses) != browses {
            self.hosts.clear();
            pipes.order(if browses { Order::Browse } else { Order::StopBrowsing });
        }
    }

    /// Gives the times at which the others are to be tried again.
    fn dial(&mut self, now: u64, pipes: &mut Pipes) -> Vec<u64> {
        let mut later = Vec::new();
        for (&address, host) in &self.hosts {
            if self.peers.values().any(|peer| peer.address == Some(address)) {
                continue;
            }
            if host.retry_at > now {
                later.push(host.retry_at);
                continue;
            }
            let pipe = pipes.open(|pipe| Order::OpenNearby { pipe, address });
            self.peers.insert(
                pipe,
                Peer { address: Some(address), heard_at: now, said_at: now, ..Peer::default() },
            );
        }
        later
    }
}

fn say(pipe: u32, line: &Line, pipes: &mut Pipes) {
    let mut bytes = serde_json::to_vec(line).expect("a line is plain data");
    bytes.push(b'\n');
    pipes.write(pipe, bytes);
}

/// Keeps a value, and says whether it differs from the last.
fn renew<T: PartialEq + Clone>(kept: &mut T, value: &T) -> bool {
    std::mem::replace(kept, value.clone()) != *value
}

impl Peer {
    /// None if it sent what no phone would: a line that is too long, or is not JSON.
    fn read(
        &mut self,
        pipe: u32,
        bytes: &[u8],
        now: u64,
        pipes: &mut Pipes,
        arrivals: &mut Vec<Arrival>,
    ) -> Option<()> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.partial_line.len() + piece.len() > MAX_MESSAGE_BYTES {
                return None;
            }
            self.partial_line.extend(piece);
            if piece.ends_with(b"\n") {
                let json: serde_json::Value =
                    serde_json::from_slice(&std::mem::take(&mut self.partial_line)).ok()?;
                self.heard_at = now;
                // A later version may have more to say.
                if let Ok(line) = serde_json::from_value(json) {
                    self.take(pipe, line, pipes, arrivals);
                }
            }
        }
        Some(())
    }

    fn take(&mut self, pipe: u32, line: Line, pipes: &mut Pipes, arrivals: &mut Vec<Arrival>) {
        match (line, self.address.is_some()) {
            (Line::Want(topics), false) => self.wanted = topics,
            (Line::Knock(knock), false) => self.knock = knock,
            (Line::Have(topics), true) => self.had = topics,
            (Line::Posters(posters), true) => self.posters = posters,
            (Line::Answer(host, admission), true) => arrivals.push(Arrival::Answer(host, admission)),
            (Line::Event(event), _) => {
                if let Some(topic) = event.topic().filter(|topic| self.wanted.contains(topic)) {
                    self.has.insert(event.id);
                    say(pipe, &Line::Got(event.id), pipes);
                    arrivals.push(Arrival::Event(topic, event));
                }
            }
            (Line::Got(id), _) => {
                let confirmed = self.unconfirmed.extract_if(.., |(_, event)| event.id == id);
                arrivals.extend(confirmed.map(|(topic, event)| Arrival::Event(topic, event)));
            }
            _ => {}
        }
    }

    /// A guest sends nothing of a topic until it has read it.
    fn for_host(&mut self, feeds: &[&Feed], knock: &Option<Knock>) -> Vec<Line> {
        let wanted = feeds.iter().map(|feed| feed.topic).collect();
        let knock = knock.clone().filter(|knock| self.posters.iter().any(|poster| poster.host == knock.host));
        let mut lines = Vec::new();
        lines.extend(renew(&mut self.wanted, &wanted).then_some(Line::Want(wanted)));
        lines.extend(renew(&mut self.knock, &knock).then_some(Line::Knock(knock)));
        lines.extend(self.events(feeds, self.had.clone()));
        lines
    }

    fn for_guest(&mut self, feeds: &[&Feed]) -> Vec<Line> {
        let had: Vec<Topic> =
            feeds.iter().map(|feed| feed.topic).filter(|topic| self.wanted.contains(topic)).collect();
        let poster = |feed: &&Feed| if let Room::Host(poster) = &feed.room { poster.clone() } else { None };
        let posters = feeds.iter().filter_map(poster).collect();
        let mut lines = self.events(feeds, had.clone());
        lines.extend(renew(&mut self.had, &had).then_some(Line::Have(had)));
        lines.extend(renew(&mut self.posters, &posters).then_some(Line::Posters(posters)));
        lines
    }

    fn events(&mut self, feeds: &[&Feed], topics: Vec<Topic>) -> Vec<Line> {
        let feeds = || feeds.iter().filter(|feed| topics.contains(&feed.topic));
        let current: HashSet<EventId> =
            feeds().flat_map(|feed| feed.events()).map(|event| event.id).collect();
        self.has.retain(|id| current.contains(id));
        self.unconfirmed.retain(|(_, event)| current.contains(&event.id));
        let mut lines = Vec::new();
        for feed in feeds() {
            for event in feed.events().filter(|event| self.has.insert(event.id)) {
                if feed.own.as_ref() == Some(event) {
                    self.unconfirmed.push((feed.topic, event.clone()));
                }
                lines.push(Line::Event(event.clone()));
            }
        }
        lines
    }
}
