//! The conversation with one relay (NIP-01).

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde_json::{Value, json};
use thinnai_core::excerpt;
use thiserror::Error;

use super::pace::{Pace, back_off};
use super::pipes::Pipes;
use super::websocket::{Break, WebSocket};
use super::{Arrival, Feed, News, Order};
use crate::event::KIND;
use crate::hex::{EventId, Topic};
use crate::{Event, RelayUrl};

/// For connecting, and for each answer that is awaited.
const PATIENCE_MS: u64 = 10_000;

const PING_MS: u64 = 30_000;

/// A relay that took a note and has not shown it by then is asked for it.
const ECHO_MS: u64 = 2000;

const LONGEST_RETRY_MS: u64 = 60_000;

/// What is wrong with a relay, the least telling first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Error)]
pub enum Complaint {
    #[error("cannot be reached: {0}")]
    Unreachable(String),
    #[error("does not answer")]
    Silent,
    #[error("sent something garbled: {0}")]
    Garbled(String),
    #[error("sent a message over 64 KB")]
    Oversized,
    #[error("has a certificate that cannot be trusted: {0}")]
    Distrusted(String),
    #[error("takes notes, but does not give them back")]
    Forgetful,
    #[error("refused: {0}")]
    Refused(String),
    #[error("is limiting how often it is written to")]
    Busy,
}

impl From<Break> for Complaint {
    fn from(broken: Break) -> Complaint {
        match broken {
            Break::Closed => Complaint::Unreachable("it closed the connection".into()),
            Break::Oversized => Complaint::Oversized,
            Break::Garbled(why) => Complaint::Garbled(excerpt(&why)),
        }
    }
}

pub struct Relay {
    pub url: RelayUrl,
    pub pace: Pace,
    /// Why the last connection ended, until one is read again.
    pub failure: Option<Complaint>,
    /// Why this phone's last note was not kept.
    pub refusal: Option<Complaint>,
    connection: Option<Connection>,
    failures: u32,
    retry_at: u64,
}

#[derive(Default)]
struct Connection {
    pipe: u32,
    socket: Option<WebSocket>,
    heard_at: u64,
    has_pinged: bool,
    filters: Vec<Value>,
    subscription: u32,
    /// The topics of a subscription whose stored events are still coming, and since when.
    reading: Option<(HashSet<Topic>, u64)>,
    read: HashSet<Topic>,
    holds: HashSet<EventId>,
    offered: HashMap<EventId, Offered>,
    /// Other phones' events that it will not take.
    unwanted: HashSet<EventId>,
}

struct Offered {
    at: u64,
    is_own: bool,
    was_taken: bool,
    was_asked_for: bool,
}

impl Relay {
    pub fn new(url: RelayUrl) -> Relay {
        Relay {
            url,
            pace: Pace::default(),
            failure: None,
            refusal: None,
            connection: None,
            failures: 0,
            retry_at: 0,
        }
    }

    pub fn pipe(&self) -> Option<u32> {
        Some(self.connection.as_ref()?.pipe)
    }

    pub fn has_read(&self, topic: Topic) -> bool {
        self.connection.as_ref().is_some_and(|open| open.read.contains(&topic))
    }

    pub fn holds(&self, event: &Event) -> bool {
        self.connection.as_ref().is_some_and(|open| open.holds.contains(&event.id))
    }

    pub fn offered_at(&self, event: &Event) -> Option<u64> {
        Some(self.connection.as_ref()?.offered.get(&event.id)?.at)
    }

    pub fn has_offers(&self) -> bool {
        self.connection.as_ref().is_some_and(|open| !open.offered.is_empty())
    }

    /// Whether it has been read, and an event is still to be offered to it.
    pub fn lacks(&self, topic: Topic, event: &Event) -> bool {
        let is_unwanted = self.connection.as_ref().is_some_and(|open| open.unwanted.contains(&event.id));
        self.has_read(topic) && !self.holds(event) && self.offered_at(event).is_none() && !is_unwanted
    }

    pub fn offer(&mut self, event: &Event, is_own: bool, now: u64, pipes: &mut Pipes) {
        let Some(open) = &mut self.connection else { return };
        self.pace.wrote(now);
        open.offered.insert(event.id, Offered { at: now, is_own, was_taken: false, was_asked_for: false });
        open.send(json!(["EVENT", event]), pipes);
    }

    pub fn try_again(&mut self) {
        self.retry_at = 0;
        self.pace.forgive();
    }

    pub fn close(&mut self, pipes: &mut Pipes) {
        if let Some(open) = self.connection.take() {
            pipes.order(Order::Close { pipe: open.pipe });
        }
    }

    fn fail(&mut self, complaint: Complaint, now: u64, pipes: &mut Pipes) {
        self.close(pipes);
        self.failures += 1;
        (self.failure, self.retry_at) = (Some(complaint), now + back_off(self.failures, LONGEST_RETRY_MS));
    }

    pub fn hear(&mut self, news: News, now: u64, pipes: &mut Pipes, arrivals: &mut Vec<Arrival>) {
        let heard = match news {
            News::Closed { why, .. } => Err(Complaint::Unreachable(excerpt(&why))),
            News::Distrusted { why, .. } => Err(Complaint::Distrusted(excerpt(&why))),
            News::Opened { .. } => self.greet(),
            News::Read { bytes, .. } => self.read(&bytes, now, arrivals),
            _ => Ok(()),
        };
        match (heard, &mut self.connection) {
            (Err(complaint), _) => self.fail(complaint, now, pipes),
            (Ok(()), Some(open)) => open.flush(pipes),
            _ => {}
        }
    }

    fn greet(&mut self) -> Result<(), Complaint> {
        if let Some(open) = &mut self.connection {
            open.socket = Some(WebSocket::greet(&self.url)?);
        }
        Ok(())
    }

    /// What came whole before a break is still taken.
    fn read(&mut self, bytes: &[u8], now: u64, arrivals: &mut Vec<Arrival>) -> Result<(), Complaint> {
        let Some(Connection { socket: Some(socket), heard_at, has_pinged, .. }) = &mut self.connection else {
            return Ok(());
        };
        let mut messages = Vec::new();
        let read = socket.read(bytes, |text| {
            (*heard_at, *has_pinged) = (now, false);
            messages.extend(text.map(serde_json::from_str::<Vec<Value>>));
        });
        for message in messages {
            let message = message.map_err(|error| Complaint::Garbled(excerpt(&error.to_string())))?;
            self.take(message, now, arrivals)?;
        }
        Ok(read?)
    }

    /// Relays add messages of their own, so any that is not known is passed over.
    fn take(
        &mut self,
        mut message: Vec<Value>,
        now: u64,
        arrivals: &mut Vec<Arrival>,
    ) -> Result<(), Complaint> {
        let Some(open) = &mut self.connection else { return Ok(()) };
        message.resize(4, Value::Null);
        let is_current = message[1] == open.subscription_id();
        let text = |index: usize| message[index].as_str().unwrap_or_default();
        match text(0) {
            "EVENT" => {
                if let Ok(event) = serde_json::from_value::<Event>(message[2].take())
                    && let Some(topic) = event.topic()
                {
                    open.holds.insert(event.id);
                    if open.offered.remove(&event.id).is_some_and(|offered| offered.is_own) {
                        self.pace.was_taken();
                        self.refusal = None;
                    }
                    arrivals.push(Arrival::Event(topic, Arc::new(event)));
                }
            }
            "EOSE" if is_current => self.have_read(now),
            "CLOSED" if is_current => return Err(Complaint::Refused(excerpt(text(2)))),
            "OK" => {
                if let Ok(id) = text(1).to_owned().try_into() {
                    self.answered(id, message[2] == true, text(3), now);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn have_read(&mut self, now: u64) {
        let Some(open) = &mut self.connection else { return };
        let Some((topics, _)) = open.reading.take() else { return };
        (open.read, self.failure, self.failures) = (topics, None, 0);
        let forgotten = open.offered.iter().filter(|(_, offered)| offered.was_asked_for);
        for id in forgotten.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.not_kept(id, Complaint::Forgetful, now);
        }
    }

    fn answered(&mut self, id: EventId, is_taken: bool, why: &str, now: u64) {
        let Some(open) = &mut self.connection else { return };
        let Some(offered) = open.offered.get_mut(&id) else { return };
        if is_taken || why.starts_with("duplicate:") {
            offered.was_taken = true;
        } else if why.starts_with("rate-limited:") {
            open.offered.remove(&id);
            self.pace.was_limited(now);
        } else {
            self.not_kept(id, Complaint::Refused(excerpt(why)), now);
        }
    }

    fn not_kept(&mut self, id: EventId, complaint: Complaint, now: u64) {
        let Some(open) = &mut self.connection else { return };
        if open.offered.remove(&id).is_some_and(|offered| offered.is_own) {
            self.pace.was_refused(now);
            self.refusal = Some(complaint);
        } else {
            open.unwanted.insert(id);
        }
    }

    /// Connects, subscribes and keeps watch. Returns when to come again.
    pub fn poll(&mut self, feeds: &[&Feed], now: u64, pipes: &mut Pipes) -> u64 {
        if self.connection.as_ref().is_some_and(|open| open.deadline() <= now) {
            self.fail(Complaint::Silent, now, pipes);
        }
        if self.connection.is_none() && self.retry_at <= now {
            let RelayUrl { host, port, has_tls, .. } = self.url.clone();
            let pipe = pipes.open(|pipe| Order::Open { pipe, host, port, has_tls });
            self.connection = Some(Connection { pipe, heard_at: now, ..Connection::default() });
        }
        self.connection.as_mut().map_or(self.retry_at, |open| open.poll(feeds, now, pipes))
    }
}

impl Connection {
    fn is_open(&self) -> bool {
        self.socket.as_ref().is_some_and(WebSocket::is_open)
    }

    fn subscription_id(&self) -> Value {
        format!("t{}", self.subscription).into()
    }

    /// When it is given up, unless it answers first.
    fn deadline(&self) -> u64 {
        let quiet = self.heard_at + if self.is_open() { PING_MS } else { 0 };
        let unanswered = self.offered.values().filter(|offered| !offered.was_taken).map(|offered| offered.at);
        unanswered.chain(self.reading.as_ref().map(|(_, since)| *since)).fold(quiet, u64::min) + PATIENCE_MS
    }

    fn poll(&mut self, feeds: &[&Feed], now: u64, pipes: &mut Pipes) -> u64 {
        if !self.is_open() {
            return self.deadline();
        }
        let current: HashSet<EventId> =
            feeds.iter().flat_map(|feed| feed.events()).map(|event| event.id).collect();
        self.holds.retain(|id| current.contains(id));
        self.unwanted.retain(|id| current.contains(id));
        self.offered.retain(|id, _| current.contains(id));

        let filters = filters(feeds);
        let echo_due =
            |offered: &Offered| (offered.was_taken && !offered.was_asked_for).then_some(offered.at + ECHO_MS);
        let is_overdue = self.offered.values().filter_map(echo_due).any(|due| due <= now);
        if self.reading.is_none() && (filters != self.filters || is_overdue) {
            self.offered.values_mut().for_each(|offered| offered.was_asked_for = offered.was_taken);
            self.subscribe(filters, feeds.iter().map(|feed| feed.topic).collect(), now, pipes);
        }
        let ping_at = self.heard_at + PING_MS;
        if ping_at <= now && !std::mem::replace(&mut self.has_pinged, true) {
            self.socket.iter_mut().for_each(WebSocket::ping);
            self.flush(pipes);
        }
        let times = self.offered.values().filter_map(echo_due).chain([ping_at]);
        times.filter(|&time| time > now).fold(self.deadline(), u64::min)
    }

    /// One subscription serves every board, since a relay allows only a few.
    fn subscribe(&mut self, filters: Vec<Value>, topics: HashSet<Topic>, now: u64, pipes: &mut Pipes) {
        if self.subscription > 0 {
            self.send(json!(["CLOSE", self.subscription_id()]), pipes);
        }
        self.subscription += 1;
        let request = ["REQ".into(), self.subscription_id()].into_iter().chain(filters.clone());
        self.send(request.collect(), pipes);
        self.read.retain(|topic| topics.contains(topic));
        (self.filters, self.reading) = (filters, Some((topics, now)));
    }

    fn send(&mut self, message: Value, pipes: &mut Pipes) {
        if let Some(socket) = &mut self.socket {
            socket.send(message.to_string());
        }
        self.flush(pipes);
    }

    fn flush(&mut self, pipes: &mut Pipes) {
        if let Some(socket) = &mut self.socket {
            pipes.write(self.pipe, socket.take_outgoing());
        }
    }
}

/// One for the boards that are still seating, and one for the rest, whose authors are known.
fn filters(feeds: &[&Feed]) -> Vec<Value> {
    let (seating, playing): (Vec<&Feed>, Vec<&Feed>) = feeds.iter().partition(|feed| feed.authors.is_empty());
    let filter = |feeds: Vec<&Feed>| {
        let mut filter =
            json!({"kinds": [KIND], "#d": feeds.iter().map(|feed| feed.topic).collect::<Vec<_>>()});
        let authors: Vec<_> = feeds.iter().flat_map(|feed| &feed.authors).collect();
        if !authors.is_empty() {
            filter["authors"] = json!(authors);
        }
        filter
    };
    [seating, playing].into_iter().filter(|feeds| !feeds.is_empty()).map(filter).collect()
}
