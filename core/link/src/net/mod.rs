//! Carrying events between phones, over byte pipes that a shell opens.

mod nearby;
mod pace;
mod pipes;
mod relay;
mod relays;
mod websocket;

use std::net::SocketAddr;
use std::sync::Arc;

use nearby::Nearby;
pub use nearby::{Knock, NEARBY_PORT, Poster};
use pipes::Pipes;
pub use pipes::{FIRST_ACCEPTED, News, Order};
pub use relay::Complaint;
use relays::Relays;

use crate::hex::{Phone, Topic};
use crate::{Event, RelayUrl};

/// What one board wants fetched and published.
#[derive(Clone, Debug)]
pub struct Feed {
    pub(crate) topic: Topic,
    /// Anybody, if it is empty.
    pub(crate) authors: Vec<Phone>,
    pub(crate) own: Option<Arc<Event>>,
    pub(crate) others: Vec<Arc<Event>>,
    /// Another phone is waiting for `own`. A note from the middle of a turn can be left out.
    pub(crate) is_urgent: bool,
    pub(crate) relays: Vec<RelayUrl>,
    pub(crate) room: Room,
}

impl Feed {
    fn events(&self) -> impl Iterator<Item = &Arc<Event>> {
        self.own.iter().chain(&self.others)
    }
}

/// A board's part on the local network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Room {
    Off,
    /// With a poster while its invitation is open.
    Host(Option<Poster>),
    /// With an address to try, besides those that are discovered.
    Guest(Option<SocketAddr>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// For [`Board::receive`](crate::Board::receive). It has not been checked.
    Event(Topic, Arc<Event>),
    /// A nearby host's answer to a knock: for [`Board::admitted`](crate::Board::admitted), or none for no.
    Answer(Phone, Option<String>),
}

/// How a board stands with the network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// Nothing has answered or failed yet.
    Connecting,
    /// A relay that takes notes has been read, or a phone in the room.
    Open { is_nearby: bool },
    /// With the most telling complaint, unless there is no relay at all.
    Closed(Option<(RelayUrl, Complaint)>),
}

/// Tell it the [`News`], hand its arrivals to the boards, and only then [`Network::poll`], so that nothing
/// is published by a phone that has not read. Times are milliseconds on a monotonic clock.
pub struct Network {
    pipes: Pipes,
    relays: Relays,
    nearby: Nearby,
    probe: Option<Feed>,
}

impl Network {
    /// Pipes are numbered from a random start, so that news of an earlier network's is not mistaken.
    pub fn new(random: u64) -> Network {
        Network {
            pipes: Pipes::new(random),
            relays: Relays::default(),
            nearby: Nearby::default(),
            probe: None,
        }
    }

    pub fn hear(&mut self, news: News, now: u64) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        match news.pipe().and_then(|pipe| self.relays.on_pipe(pipe)) {
            Some(relay) => relay.hear(news, now, &mut self.pipes, &mut arrivals),
            None => self.nearby.hear(news, now, &mut self.pipes, &mut arrivals),
        }
        arrivals
    }

    /// Does all that is due for these boards, and says when to come again. With no boards, and
    /// nobody [looking](Network::look), everything is closed.
    pub fn poll(&mut self, feeds: &[Feed], now: u64) -> Option<u64> {
        let nearby = self.nearby.poll(feeds, now, &mut self.pipes);
        let feeds = [feeds, if self.nearby.rests { &[] } else { self.probe.as_slice() }].concat();
        self.relays.poll(&feeds, now, &mut self.pipes).into_iter().chain(nearby).min()
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        self.pipes.take_orders()
    }

    /// For a phone that is about to go quiet: every note goes to every relay at once.
    pub fn hurry(&mut self, hurries: bool) {
        self.relays.hurries = hurries;
    }

    /// Ends the waits after failures, for when a person comes back or asks.
    pub fn try_again(&mut self) {
        self.relays.try_again();
        self.nearby.try_again();
    }

    pub fn route(&self, topic: Topic) -> Route {
        if self.nearby.carries(topic) { Route::Open { is_nearby: true } } else { self.relays.route(topic) }
    }

    /// Whether something has been read of a topic, and every relay has answered or failed.
    pub fn has_read(&self, topic: Topic) -> bool {
        let (read, awaited) = self.relays.reading(topic);
        awaited == 0 && (read > 0 || self.nearby.carries(topic))
    }

    /// Whether every relay has answered or failed, whatever came of it.
    pub fn has_tried(&self, topic: Topic) -> bool {
        self.relays.reading(topic).1 == 0
    }

    /// Whether this phone's note is on every relay that could take it now.
    pub fn has_spread(&self, topic: Topic) -> bool {
        self.relays.has_spread(topic)
    }

    /// Asks these relays for a topic that no board has, to see whether they answer. With none it stops.
    /// True if that is a change.
    pub fn probe(&mut self, relays: Vec<RelayUrl>) -> bool {
        let (topic, authors, own, others, is_urgent) = Default::default();
        let probe = Feed { topic, authors, own, others, is_urgent, relays, room: Room::Off };
        let was_probing = self.probe.is_some();
        self.probe = Some(probe).filter(|probe| !probe.relays.is_empty());
        was_probing || self.probe.is_some()
    }

    /// How many of the probed relays have answered.
    pub fn probe_answers(&self) -> usize {
        self.relays.reading(Topic::default()).0
    }

    /// Looks for open invitations in the room, or stops. True if that is a change.
    pub fn look(&mut self, looks: bool) -> bool {
        std::mem::replace(&mut self.nearby.looks, looks) != looks
    }

    /// While it rests, it does not look, whatever it was told.
    pub fn rest(&mut self, rests: bool) {
        self.nearby.rests = rests;
    }

    pub fn posters(&self) -> Vec<&Poster> {
        self.nearby.posters()
    }

    /// Asks a poster's host for seats, again after any break, until it answers or this is withdrawn.
    pub fn knock(&mut self, knock: Option<Knock>) {
        self.nearby.knock = knock;
    }

    /// Those in the room who wait for an answer.
    pub fn knocks(&self) -> Vec<&Knock> {
        self.nearby.knocks()
    }

    pub fn answer(&mut self, knock: &Knock, admission: Option<String>) {
        self.nearby.answer(knock, admission, &mut self.pipes);
    }

    /// Where this phone can be reached in the room, while it hosts.
    pub fn address(&self) -> Option<SocketAddr> {
        self.nearby.address
    }
}
