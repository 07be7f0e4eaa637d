//! Which relay each note goes to, and when.
//!
//! A new note goes to one relay, the least used, since every phone reads them all. It spreads to the rest
//! if it stays the newest. So five relays that each allow six writes a minute carry thirty.

use std::collections::HashMap;

use super::pipes::Pipes;
use super::relay::Relay;
use super::{Complaint, Feed, Route};
use crate::Event;
use crate::hex::{EventId, Topic};

/// A relay that has not given a note back by then is not waited for.
const NEXT_RELAY_MS: u64 = 700;

/// How old a note is when it is copied to further relays. Its author does that first.
const SPREAD_OWN_MS: u64 = 2000;
const SPREAD_OTHERS_MS: u64 = 20_000;

/// Another phone's note that came across the room is published for it, if it has not done so itself.
const FORWARD_MS: u64 = 1000;

/// How soon to look again, at a note that no relay has and at one that only some have.
const WAITING_MS: u64 = 250;
const SPREADING_MS: u64 = 2000;

/// With this many relays they are taken for public ones, and are spared before they complain.
const SEVERAL: usize = 3;

#[derive(Default)]
pub struct Relays {
    pub hurries: bool,
    has_hurried: bool,
    relays: Vec<Relay>,
    /// The relays of each topic, by their place in `relays`, and whether its own note is on none of them.
    topics: HashMap<Topic, (Vec<usize>, bool)>,
    first_seen: HashMap<EventId, u64>,
}

impl Relays {
    pub fn on_pipe(&mut self, pipe: u32) -> Option<&mut Relay> {
        self.relays.iter_mut().find(|relay| relay.pipe() == Some(pipe))
    }

    pub fn try_again(&mut self) {
        self.relays.iter_mut().for_each(Relay::try_again);
    }

    pub fn poll(&mut self, feeds: &[Feed], now: u64, pipes: &mut Pipes) -> Option<u64> {
        self.has_hurried = self.hurries;
        self.topics = feeds.iter().map(|feed| (feed.topic, (self.places_of(feed), false))).collect();
        let seen = |event: &Event| (event.id, self.first_seen.get(&event.id).copied().unwrap_or(now));
        self.first_seen = feeds.iter().flat_map(Feed::events).map(|event| seen(event)).collect();

        // A relay that is no longer used is kept, so that its pace is remembered.
        let mut wakes = Vec::new();
        for relay in &mut self.relays {
            let feeds: Vec<&Feed> = feeds.iter().filter(|feed| feed.relays.contains(&relay.url)).collect();
            if feeds.is_empty() {
                relay.close(pipes);
                relay.failure = None;
            } else {
                wakes.push(relay.poll(&feeds, now, pipes));
            }
        }
        for (is_own, feed) in
            [true, false].into_iter().flat_map(|own| feeds.iter().map(move |feed| (own, feed)))
        {
            for event in if is_own { feed.own.as_slice() } else { &feed.others } {
                wakes.extend(self.publish(feed, event, is_own, now, pipes));
            }
        }
        wakes.into_iter().min()
    }

    fn places_of(&mut self, feed: &Feed) -> Vec<usize> {
        let place = |url| {
            self.relays.iter().position(|relay| relay.url == url).unwrap_or_else(|| {
                self.relays.push(Relay::new(url));
                self.relays.len() - 1
            })
        };
        feed.relays.iter().cloned().map(place).collect()
    }

    /// Offers an event to each relay that is due to get it, and says when to look at it again.
    fn publish(
        &mut self,
        feed: &Feed,
        event: &Event,
        is_own: bool,
        now: u64,
        pipes: &mut Pipes,
    ) -> Option<u64> {
        let (places, is_unsent) = self.topics.get_mut(&feed.topic)?;
        let relays = || places.iter().map(|&place| &self.relays[place]);
        let age = now.saturating_sub(self.first_seen[&event.id]);
        let is_held = relays().any(|relay| relay.holds(event));
        let is_on_its_way =
            relays().filter_map(|relay| relay.offered_at(event)).any(|at| now < at + NEXT_RELAY_MS);
        *is_unsent |= is_own && !is_held;

        let lacking: Vec<usize> =
            places.iter().copied().filter(|&at| self.relays[at].lacks(feed.topic, event)).collect();
        let spreads = age >= if is_own { SPREAD_OWN_MS } else { SPREAD_OTHERS_MS };
        let is_due = |relay: &Relay| {
            let is_spared = relay.pace.has_limit() || places.len() >= SEVERAL;
            let can_wait = is_own && !feed.is_urgent && is_spared;
            match (self.hurries, is_held || is_on_its_way) {
                (true, _) => relay.pace.allows(now),
                (_, true) => spreads && relay.pace.has_to_spare(now),
                _ if can_wait => relay.pace.has_to_spare(now),
                _ => (is_own || age >= FORWARD_MS) && relay.pace.allows(now),
            }
        };
        let mut due: Vec<usize> =
            lacking.iter().copied().filter(|&place| is_due(&self.relays[place])).collect();
        due.sort_by_key(|&place| self.relays[place].pace.recent(now));
        if !is_held && !self.hurries {
            due.truncate(1);
        }
        for place in due {
            self.relays[place].offer(event, is_own, now, pipes);
        }
        (!lacking.is_empty()).then_some(now + if is_held { SPREADING_MS } else { WAITING_MS })
    }

    fn of(&self, topic: Topic) -> impl Iterator<Item = &Relay> + Clone {
        self.topics.get(&topic).into_iter().flat_map(|(places, _)| places).map(|&place| &self.relays[place])
    }

    /// How many of a topic's relays have been read, and how many have neither answered nor failed.
    pub fn reading(&self, topic: Topic) -> (usize, usize) {
        let awaited =
            self.of(topic).filter(|relay| !relay.has_read(topic) && relay.failure.is_none()).count();
        let is_new = !self.topics.contains_key(&topic);
        (self.of(topic).filter(|relay| relay.has_read(topic)).count(), awaited + usize::from(is_new))
    }

    pub fn has_spread(&self, topic: Topic) -> bool {
        self.of(topic).all(|relay| !relay.has_offers()) && self.has_hurried
    }

    pub fn route(&self, topic: Topic) -> Route {
        let is_unsent = self.topics.get(&topic).is_some_and(|(_, is_unsent)| *is_unsent);
        let complaint = |relay: &Relay| {
            let is_busy = relay.pace.has_limit() && !relay.has_offers();
            let refusal = relay.refusal.clone().or(is_busy.then_some(Complaint::Busy)).filter(|_| is_unsent);
            relay.failure.clone().or(refusal)
        };
        if self.of(topic).any(|relay| relay.has_read(topic) && complaint(relay).is_none()) {
            Route::Open { is_nearby: false }
        } else if self.reading(topic).1 > 0 {
            Route::Connecting
        } else {
            let complaints = self.of(topic).filter_map(|relay| Some((relay.url.clone(), complaint(relay)?)));
            Route::Closed(complaints.max_by(|a, b| a.1.cmp(&b.1)))
        }
    }
}
