//! One game out of every phone's note: the next entry always comes from the phone that holds the turn.

use serde::{Deserialize, Serialize};
use thinnai_core::{Change, Command, Match, Next, Seat, Seats, Session, SetUp, SetUpError, excerpt};
use thiserror::Error;

use crate::dice::{Revealed, fall};
use crate::hex::{Hex32, Phone, Topic, sha256};
use crate::note::{Decision, Note, Proposal};
use crate::roster::Offer;

/// The host's place among the phones.
pub const HOST: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    #[error("sent '{}', which the rules do not allow", excerpt(.0))]
    IllegalMove(String),
    #[error("sent a throw that the dice did not give")]
    FalseThrow,
    #[error("changed what it had already played")]
    Rewritten,
    #[error("has a different game from this one")]
    DifferentGame,
    #[error("took a decision that was not agreed")]
    NotAgreed,
    #[error("sent a note that makes no sense")]
    Garbled,
}

/// Why a board has stopped for good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fork {
    /// The first seat of the phone at fault, once there are seats.
    pub seat: Option<Seat>,
    pub fault: Fault,
}

#[derive(Clone)]
pub struct Member {
    pub phone: Phone,
    pub seats: Seats,
    /// How many bytes of its log are in the game.
    taken: usize,
    dice: Option<Revealed>,
}

/// Where an action comes among the turns. A turn here is one phone's unbroken run of seats.
#[derive(Clone, Copy)]
struct Place {
    turn: usize,
    holder: usize,
    previous: usize,
    throws: u32,
}

#[derive(Clone)]
pub struct Replay {
    pub game: Match,
    /// The host first.
    pub members: Vec<Member>,
    pub own: usize,
    topic: Topic,
    /// Of the log before each entry, and after the last.
    hashes: Vec<Hex32>,
    /// Of each action that stands, and of the next. A take-back cuts it back, and so brings the same throws.
    places: Vec<Place>,
}

/// Each member's note, if it has come.
pub type Notes<'a> = [Option<&'a Note>];

enum Halt {
    /// Another phone's note has yet to come.
    Wait,
    Fault(Fault),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Halt {
        Halt::Fault(fault)
    }
}

impl Replay {
    /// The offer must be full, and must seat `own` unless that is the host.
    pub fn new(
        topic: Topic,
        host: Phone,
        offer: &Offer,
        set_up: SetUp,
        own: Phone,
    ) -> Result<Replay, SetUpError> {
        let all = Seat::all(set_up.players.len());
        let member = |phone, seats, dice: Option<Hex32>| Member {
            phone,
            seats,
            taken: 0,
            dice: dice.map(Revealed::new),
        };
        let mut members =
            vec![member(host, all.clone().filter(|seat| !offer.open.contains(seat)).collect(), offer.dice)];
        for (phone, claim) in &offer.seated {
            members.push(member(*phone, claim.players.keys().copied().collect(), claim.dice));
        }
        let own = members.iter().position(|member| member.phone == own).unwrap_or(HOST);
        let remote = all.filter(|&seat| !members[own].seats.contains(seat)).collect();
        let game = Match::with_remote(Session::new(set_up)?, remote);
        let hashes = vec![sha256(&[&topic.0, &offer.hash().0])];
        let mut replay = Replay { game, members, own, topic, hashes, places: Vec::new() };
        let holder = replay.holder();
        replay.places.push(Place { turn: 0, holder, previous: usize::from(holder == HOST), throws: 0 });
        Ok(replay)
    }

    pub fn session(&self) -> &Session {
        self.game.session()
    }

    pub fn member_in(&self, seat: Seat) -> Option<usize> {
        self.members.iter().position(|member| member.seats.contains(seat))
    }

    /// Whose entry comes next. After the end it is the host's.
    pub fn holder(&self) -> usize {
        self.session().next().seat().and_then(|seat| self.member_in(seat)).unwrap_or(HOST)
    }

    /// How many entries there are, and their hash.
    pub fn seen(&self) -> (usize, Hex32) {
        (self.hashes.len() - 1, self.hashes[self.hashes.len() - 1])
    }

    fn place(&self) -> Place {
        self.places[self.places.len() - 1]
    }

    /// The turn that is being played. Its holder's link is due with a throw, and the previous holder's at once.
    pub fn turn(&self) -> usize {
        self.place().turn
    }

    pub fn is_previous(&self, member: usize) -> bool {
        self.place().previous == member
    }

    /// The people at a member's phone.
    pub fn people(&self, member: usize) -> Seats {
        self.members[member].seats.iter().filter(|&seat| self.game.player(seat).computer.is_none()).collect()
    }

    /// The members who have people, and have not agreed to a proposal at this point of the game.
    pub fn yet_to_agree(&self, proposal: Proposal, notes: &Notes) -> Vec<usize> {
        let name = proposal.name(self.seen().1);
        let has_agreed = |member: usize| notes[member].is_some_and(|note| note.agreed.contains(&name));
        (0..self.members.len())
            .filter(|&member| !self.people(member).is_empty() && !has_agreed(member))
            .collect()
    }

    /// Whether an on-screen throw is next.
    pub fn awaits_throw(&self) -> bool {
        matches!(self.session().next(), Next::Throw(seat) if !self.game.player(seat).real_dice)
    }

    /// The throw that is next, given the holder's link. None until the previous holder's link has come.
    pub fn throw(&self, holders_link: Hex32) -> Option<String> {
        let Place { turn, previous, throws, .. } = self.place();
        let links = [self.link(previous, turn)?, holders_link];
        fall(self.topic, links, throws, self.session().live().weights())
    }

    fn link(&self, member: usize, turn: usize) -> Option<Hex32> {
        self.members[member].dice.as_ref()?.link(turn)
    }

    /// Whether some phone has seen entries that this one has not.
    pub fn lags(&self, notes: &Notes) -> bool {
        notes.iter().flatten().any(|note| note.seen.is_some_and(|(count, _)| count > self.seen().0))
    }

    /// Whether this phone once wrote more than it now knows, or more than fits the game so far.
    pub fn is_behind(&self, notes: &Notes) -> bool {
        notes[self.own].is_some_and(|own| own.log.len() > self.members[self.own].taken)
            || self.holder() == self.own && self.lags(notes)
    }

    pub fn fork(&self, member: usize, fault: Fault) -> Fork {
        Fork { seat: self.members[member].seats.iter().next(), fault }
    }

    /// Takes in a note's dice link. False if it is not of the chain that its phone committed to.
    pub fn reveal(&mut self, phone: Phone, note: &Note) -> bool {
        let dice =
            self.members.iter_mut().find(|member| member.phone == phone).and_then(|own| own.dice.as_mut());
        note.link.is_none_or(|(turn, link)| dice.is_some_and(|dice| dice.reveal(turn, link)))
    }

    /// Takes in every entry that can be taken. What was sound before a fork stays in the game.
    pub fn advance(&mut self, notes: &Notes, changes: &mut Vec<Change>) -> Result<(), Fork> {
        for (member, note) in notes.iter().enumerate() {
            if note.is_some_and(|note| !self.reveal(self.members[member].phone, note)) {
                return Err(self.fork(member, Fault::FalseThrow));
            }
        }
        loop {
            let holder = self.holder();
            let unread = notes[holder].and_then(|note| note.log.get(self.members[holder].taken..));
            let Some((entry, _)) = unread.and_then(|log| log.split_once(' ')) else { break };
            match self.enter(entry, notes) {
                Ok(new) => changes.extend(new),
                Err(Halt::Wait) => break,
                Err(Halt::Fault(fault)) => return Err(self.fork(holder, fault)),
            }
            self.members[holder].taken += entry.len() + 1;
            self.hashes.push(sha256(&[&self.seen().1.0, entry.as_bytes()]));
        }
        (0..notes.len()).try_for_each(|member| self.check(member, notes[member]))
    }

    fn check(&self, member: usize, note: Option<&Note>) -> Result<(), Fork> {
        let Some(note) = note else { return Ok(()) };
        if note.seen.is_some_and(|(count, hash)| self.hashes.get(count).is_some_and(|own| *own != hash)) {
            return Err(self.fork(member, Fault::DifferentGame));
        }
        let Place { turn, previous, .. } = self.place();
        let withholds = member == previous && turn > 0 && self.link(member, turn).is_none();
        if withholds && member != self.own && self.members[member].dice.is_some() {
            return Err(self.fork(member, Fault::FalseThrow));
        }
        Ok(())
    }

    fn enter(&mut self, entry: &str, notes: &Notes) -> Result<Vec<Change>, Halt> {
        let illegal = || Fault::IllegalMove(excerpt(entry));
        if let Some(proposal) = Proposal::from_entry(entry) {
            self.game.can(proposal.seat, &proposal.decision.command()).map_err(|_| illegal())?;
            if !proposal.decision.fits(self.session().next().is_over()) {
                return Err(illegal().into());
            }
            self.check_agreed(proposal, notes)?;
            return self.decide(proposal).ok_or_else(|| illegal().into());
        }
        let (place, seat) = (self.place(), self.session().next().seat().ok_or_else(illegal)?);
        let is_throw = self.awaits_throw();
        let command = if is_throw {
            let link = self.link(place.holder, place.turn).ok_or(Fault::FalseThrow)?;
            if self.throw(link).ok_or(Halt::Wait)? != entry {
                return Err(Fault::FalseThrow.into());
            }
            self.game.set_due_throw(Some(entry.to_owned()));
            Command::Throw
        } else {
            Command::Play(entry.to_owned())
        };
        let changes = self.game.apply(seat, command).map_err(|_| illegal())?;
        // The end of the game ends a turn, in case it is played on for places.
        self.places.push(if self.holder() != place.holder || self.session().next().is_over() {
            Place { turn: place.turn + 1, holder: self.holder(), previous: place.holder, throws: 0 }
        } else {
            Place { throws: place.throws + u32::from(is_throw), ..place }
        });
        Ok(changes)
    }

    /// Only this phone knows for sure that it did not agree. Another's note may be on its way.
    fn check_agreed(&self, proposal: Proposal, notes: &Notes) -> Result<(), Halt> {
        let missing = match (proposal.decision, self.member_in(proposal.seat)) {
            (Decision::Resign, Some(member)) => {
                let has_resigned = notes[member].is_some_and(|note| note.resigns == Some(proposal.seat));
                if has_resigned { Vec::new() } else { vec![member] }
            }
            _ => self.yet_to_agree(proposal, notes),
        };
        match missing[..] {
            [] => Ok(()),
            _ if missing.contains(&self.own) || missing.contains(&self.holder()) => {
                Err(Fault::NotAgreed.into())
            }
            _ => Err(Halt::Wait),
        }
    }

    fn decide(&mut self, Proposal { decision, seat }: Proposal) -> Option<Vec<Change>> {
        let mut changes = self.game.apply(seat, decision.command()).ok()?;
        while let Some(asked) = self.game.question().and_then(|question| question.asked.iter().next()) {
            changes = self.game.apply(asked, Command::Answer(true)).ok()?;
        }
        self.places.truncate(self.session().cursor() + 1);
        let holder = self.holder();
        self.places.last_mut()?.holder = holder;
        Some(changes)
    }
}
