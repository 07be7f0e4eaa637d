//! Sealing this phone's note, and taking in the others'.

use std::sync::Arc;

use thinnai_core::Playback;

use super::{Board, Denied, Happening, Heard, Trouble};
use crate::hex::Phone;
use crate::keys::Cipher;
use crate::note::{Note, Unreadable};
use crate::{Event, Fault, Feed, Fork, RelayUrl, Room};

/// Before the roster is fixed, anybody with the code can write.
const MOST_STRANGERS: usize = 16;

/// Relays refuse a date that is much further ahead.
const FAR_AHEAD_SECS: u64 = 600;

/// A note is dated afresh long before it expires.
const STALE_SECS: u64 = 30 * 86_400;

/// Puts a phone that takes over well ahead of anything that the old one sealed and never sent.
const TAKE_OVER_STEP: u64 = 1000;

/// None unless its author had the board's key.
pub(super) fn open(cipher: &Cipher, event: &Event) -> Option<Result<Note, Unreadable>> {
    Some(Note::from_json(&cipher.open(event.pubkey, &event.content)?))
}

impl Board {
    /// Seals the note, if it has changed or must be dated afresh. Store the board, and once that is on
    /// the disk, [`Board::release`] the event. `now` is in seconds since 1970.
    pub fn seal(&mut self, now: u64) -> Option<Arc<Event>> {
        let returned = self.latest_returned.unwrap_or(0);
        let previous = self.stored.sealed.as_ref().map(|event| event.created_at);
        // The clock was fast when it was sealed, and has been put right.
        let is_misdated =
            previous.is_some_and(|date| date > (now + FAR_AHEAD_SECS).max(returned.saturating_add(1)));
        let is_stale = !self.is_over() && previous.is_some_and(|date| date.saturating_add(STALE_SECS) < now);
        let is_due = self.stored.is_edited || is_stale || is_misdated && !self.stored.is_sent;
        if !is_due || self.stored.is_read_only || self.needs_update() {
            return None;
        }
        let previous = previous.filter(|_| !is_misdated).unwrap_or(0).max(returned);
        let stored = &mut self.stored;
        stored.note.counter = stored.note.counter.saturating_add(1);
        stored.note.seen = self.replay.as_ref().map(|replay| replay.seen()).or(stored.note.seen);
        let content = self.cipher.seal(&stored.key, &stored.note.to_json());
        let event = Event::sign(&stored.key, self.topic, now.max(previous.saturating_add(1)), content);
        (stored.is_edited, stored.is_sent, self.has_changed) = (false, false, true);
        Some(stored.sealed.insert(Arc::new(event)).clone())
    }

    /// Lets a sealed event be sent, now that no crash can make this phone forget it.
    pub fn release(&mut self, event: Arc<Event>) {
        if self.stored.sealed.as_ref() == Some(&event) {
            self.released = Some(event);
        }
    }

    pub fn has_released(&self, event: &Arc<Event>) -> bool {
        self.released.as_ref() == Some(event) || self.stored.sealed.as_ref() != Some(event)
    }

    /// Whether all that this phone has to say has been given back by a relay or by another phone.
    pub fn is_sent(&self) -> bool {
        !self.stored.is_edited && (self.stored.is_sent || self.stored.sealed.is_none())
    }

    /// What the network should fetch and publish.
    pub fn feed(&self, relays: Vec<RelayUrl>, room: Room) -> Feed {
        let writes = !self.stored.is_read_only && !self.needs_update();
        let others = self.others.iter().filter(|_| writes).map(|heard| heard.event.clone());
        Feed {
            topic: self.topic,
            authors: if self.replay.is_some() { self.players_phones() } else { Vec::new() },
            own: self.released.clone().filter(|_| writes),
            others: others.collect(),
            is_urgent: self.is_urgent,
            relays,
            room,
        }
    }

    /// Takes in an event from anywhere. One that is not of this game, or not newer, changes nothing.
    pub fn receive(&mut self, event: Arc<Event>) {
        if self.stored.sealed.as_ref() == Some(&event) {
            return self.take_back_own(&event);
        }
        let author = event.pubkey;
        let is_known = self.others.iter().any(|heard| heard.event == event);
        let is_stranger = !self.players_phones().contains(&author) && author != self.own;
        if event.topic() != Some(self.topic) || is_known || is_stranger && self.replay.is_some() {
            return;
        }
        match open(&self.cipher, &event).filter(|_| event.is_signed()) {
            Some(Ok(note)) if author == self.own => self.take_own(event, note),
            Some(Ok(note)) if is_stranger => self.take_strangers(Heard { event, note }),
            Some(Ok(note)) => self.take_players(Heard { event, note }),
            Some(Err(Unreadable::Newer)) => self.keep_for_later(event),
            Some(Err(Unreadable::Garbled)) if !is_stranger => self.stop_for(author, Fault::Garbled),
            _ => return,
        }
        self.settle();
    }

    fn take_back_own(&mut self, event: &Event) {
        self.latest_returned = self.latest_returned.max(Some(event.created_at));
        self.is_urgent &= self.stored.is_edited;
        self.has_changed |= !std::mem::replace(&mut self.stored.is_sent, true);
    }

    /// A note under this phone's key that is not its newest: an old one, or another phone's that has
    /// taken over.
    fn take_own(&mut self, event: Arc<Event>, note: Note) {
        self.latest_returned = self.latest_returned.max(Some(event.created_at));
        let Some(sealed) = self.stored.sealed.as_ref().filter(|_| note.counter < self.stored.note.counter)
        else {
            return self.give_way(event, note);
        };
        // A relay keeps whichever is dated later, so ours would never replace it.
        if event.created_at >= sealed.created_at && !self.stored.is_read_only {
            self.edit();
        }
    }

    fn give_way(&mut self, event: Arc<Event>, note: Note) {
        let shown = self.game().map(|game| game.session().cursor() - game.session().playback().unseen);
        let stored = &mut self.stored;
        (stored.note, stored.sealed) = (note, Some(event.clone()));
        (stored.is_edited, stored.is_sent, stored.is_read_only) = (false, true, true);
        (self.released, self.replay, self.fork, self.has_changed) = (Some(event), None, None, true);
        let told = self.happenings.len();
        self.settle();
        self.happenings.truncate(told);
        if let Some((shown, game)) = shown.zip(self.game()) {
            self.set_playback(Playback::new(game.session().cursor().saturating_sub(shown), None, None));
        }
    }

    fn take_strangers(&mut self, heard: Heard) {
        let author = heard.event.pubkey;
        if heard.note.offer.is_some() && self.stored.host.is_none() {
            self.stored.host = Some(author);
            return self.hold(heard);
        }
        let is_seated = self.offer().is_some_and(|offer| offer.claim_of(author).is_some());
        let has_room = self.others.len() < MOST_STRANGERS || is_seated;
        if self.note_of(author).map_or(has_room, |earlier| heard.note.counter > earlier.counter) {
            self.hold(heard);
        }
    }

    /// A note that would take away what the game rests on is not kept, so the game outlasts a restart.
    fn take_players(&mut self, heard: Heard) {
        let (author, note) = (heard.event.pubkey, &heard.note);
        let Some(earlier) = self.note_of(author) else { return self.hold(heard) };
        if note.counter < earlier.counter || note.counter == earlier.counter && earlier.extends(note) {
            return;
        }
        if !note.extends(earlier) {
            return self.stop_for(author, Fault::Rewritten);
        }
        let happenings = self.what_is_new(author, earlier, note);
        if self.replay.as_mut().is_some_and(|replay| !replay.reveal(author, note)) {
            return self.stop_for(author, Fault::FalseThrow);
        }
        self.happenings.extend(happenings);
        self.hold(heard);
    }

    fn stop_for(&mut self, author: Phone, fault: Fault) {
        let seat = self.first_seat_of(author);
        self.has_changed |= self.stored.fork.is_none();
        self.stored.fork.get_or_insert(Fork { seat, fault });
    }

    fn keep_for_later(&mut self, event: Arc<Event>) {
        let newer = &mut self.stored.newer;
        let has_room = newer.len() < MOST_STRANGERS || self.replay.is_some();
        if has_room && newer.iter().all(|kept| kept.pubkey != event.pubkey) {
            newer.push(event);
            self.has_changed = true;
        }
    }

    fn what_is_new(&self, author: Phone, earlier: &Note, note: &Note) -> Vec<Happening> {
        let Some(seat) = self.speaker_of(author) else { return Vec::new() };
        let reaction = note.reaction.filter(|_| note.reaction != earlier.reaction);
        let declined = self.stored.note.asks.filter(|&(hash, proposal)| {
            note.declined.contains(&proposal.name(hash)) && !earlier.declined.contains(&proposal.name(hash))
        });
        let reacted = reaction.map(|(_, reaction)| Happening::Reacted(seat, reaction));
        reacted.into_iter().chain(declined.map(|(_, own)| Happening::Declined(seat, own.decision))).collect()
    }

    fn hold(&mut self, heard: Heard) {
        match self.others.iter_mut().find(|held| held.event.pubkey == heard.event.pubkey) {
            Some(held) => *held = heard,
            None => self.others.push(heard),
        }
        self.has_changed = true;
        self.keep_only(|_| true);
    }

    pub(super) fn keep_only(&mut self, is_wanted: impl Fn(Phone) -> bool) {
        self.others.retain(|heard| is_wanted(heard.event.pubkey));
        self.stored.others = self.others.iter().map(|heard| heard.event.clone()).collect();
    }

    /// Whether a read-only board has read back a note of its own, and none that it lacks is spoken of.
    /// Ask only once the network has read all that it can.
    pub fn can_play_here(&self) -> bool {
        let is_behind = self.replay.as_ref().is_some_and(|replay| replay.lags(&self.notes(replay)));
        self.trouble() == Some(Trouble::ReadOnly) && self.latest_returned.is_some() && !is_behind
    }

    /// Takes a read-only board over. The phone that had it stops when it reads the next note.
    pub fn play_here(&mut self) -> Result<(), Denied> {
        if !self.can_play_here() {
            return Err(Denied::Behind);
        }
        self.stored.is_read_only = false;
        let note = self.edit();
        note.counter = note.counter.saturating_add(TAKE_OVER_STEP);
        self.settle();
        Ok(())
    }

    /// Tells the others that this phone plays no more. A read-only board has nothing to tell.
    pub fn leave(&mut self) {
        let says_nothing = self.stored.is_read_only || self.stored.sealed.is_none() || self.needs_update();
        (self.stored.has_left, self.has_changed) = (true, true);
        if says_nothing {
            (self.stored.is_edited, self.stored.is_sent) = (false, true);
        } else if !self.stored.note.left {
            self.edit().left = true;
        }
    }
}
