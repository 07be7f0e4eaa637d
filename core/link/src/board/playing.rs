//! Commands from this phone's seats, and what the turn's holder owes the others.

use thinnai_core::{Change, Command, Next, Player, Refusal, Seat, Seats, Session};

use super::{Board, Denied, Happening};
use crate::hex::Phone;
use crate::note::{Note, Proposal};
use crate::replay::Replay;
use crate::{Decision, Fault, Reaction};

/// Each phone has at most one question open.
const MOST_DECLINED: usize = 4;

/// A decision that waits for other phones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub asker: Seat,
    pub decision: Decision,
    /// The people who have yet to agree. With none, it waits for the phone that holds the turn.
    pub asked: Seats,
}

impl Board {
    pub(super) fn notes(&self, replay: &Replay) -> Vec<Option<&Note>> {
        replay.members.iter().map(|member| self.note_of(member.phone)).collect()
    }

    /// The first person at a phone, or else its first seat.
    pub(super) fn speaker_of(&self, phone: Phone) -> Option<Seat> {
        let replay = self.replay.as_ref()?;
        let member = replay.members.iter().position(|member| member.phone == phone)?;
        replay.people(member).iter().next().or(self.first_seat_of(phone))
    }

    /// The person who answers for the phone that plays a seat, which may be the computer's.
    pub fn answers_for(&self, seat: Seat) -> Option<Seat> {
        let replay = self.replay.as_ref()?;
        let is_person = replay.game.player(seat).computer.is_none();
        if is_person { Some(seat) } else { self.speaker_of(replay.members[replay.member_in(seat)?].phone) }
    }

    /// Whether this phone's seats may act, when it is their turn.
    pub fn is_playable(&self) -> bool {
        self.playable().is_ok() && self.stored.note.resigns.is_none()
    }

    fn playable(&self) -> Result<&Replay, Denied> {
        self.check_writable()?;
        let replay = self.replay.as_ref().ok_or(Denied::NotBegun)?;
        if replay.is_behind(&self.notes(replay)) { Err(Denied::Behind) } else { Ok(replay) }
    }

    /// The game as an ordinary one, with every seat at this phone. The other phones' seats count as having
    /// changed hands, so it is not rated.
    pub fn finished_here(&self) -> Option<Session> {
        let replay = self.replay.as_ref()?;
        let mut session = replay.session().clone();
        for seat in replay.game.seats().filter(|&seat| !replay.members[replay.own].seats.contains(seat)) {
            if !self.is_over() {
                session.note(thinnai_core::Note::SeatChange(seat));
            }
        }
        Some(session)
    }

    /// Carries out a command of one of this phone's seats, or puts it to the other phones.
    pub fn apply(&mut self, seat: Seat, command: Command) -> Result<(), Denied> {
        let replay = self.playable()?;
        if !replay.members[replay.own].seats.contains(seat) {
            return Err(Denied::NotYourSeat);
        }
        if let Command::Answer(agrees) = command {
            return self.answer(agrees);
        }
        replay.game.can(seat, &command)?;
        match (Decision::of(&command), command) {
            (_, Command::Reseat(player)) => self.change_habits(seat, player)?,
            (Some(decision), _) if self.is_over() && decision.fits(true) => {
                self.propose(Proposal { decision, seat })
            }
            _ if self.is_over() || self.stored.note.resigns.is_some() => return Err(Refusal::Over.into()),
            (Some(Decision::Resign), _) => self.edit().resigns = Some(seat),
            (Some(decision), _) => self.propose(Proposal { decision, seat }),
            (_, Command::Play(_)) if replay.awaits_throw() => return Err(Denied::NoRealDice),
            (_, Command::Play(action)) => self.append(&action),
            (_, Command::Throw) => {
                let throw = replay.game.due_throw().ok_or(Refusal::NoThrowDue)?;
                self.reveal_link();
                self.append(&throw);
            }
            (_, Command::TakeHint) => self.edit_quietly().helped = true,
            _ => return Err(Denied::NotLinked),
        }
        self.settle();
        self.is_urgent |=
            self.replay.as_ref().is_some_and(|replay| replay.holder() != replay.own) || self.is_over();
        Ok(())
    }

    /// Names freeze with the roster, and so does who throws real shells.
    fn change_habits(&mut self, seat: Seat, player: Player) -> Result<(), Denied> {
        let game = &mut self.replay.as_mut().ok_or(Denied::NotBegun)?.game;
        let Player { sow_for_me, count_aloud, .. } = player;
        if player != (Player { sow_for_me, count_aloud, ..game.player(seat).clone() }) {
            return Err(Denied::NotLinked);
        }
        game.apply(seat, Command::Reseat(player.clone()))?;
        self.stored.players.insert(seat, player);
        self.has_changed = true;
        Ok(())
    }

    fn append(&mut self, entry: &str) {
        self.edit_quietly().log.extend([entry, " "]);
    }

    fn propose(&mut self, proposal: Proposal) {
        let Some((_, hash)) = self.replay.as_ref().map(Replay::seen) else { return };
        let name = proposal.name(hash);
        let refuses = |phone: &Phone| self.note_of(*phone).is_some_and(|note| note.declined.contains(&name));
        if let Some(seat) =
            self.players_phones().into_iter().find(refuses).and_then(|phone| self.speaker_of(phone))
        {
            return self.happenings.push(Happening::Declined(seat, proposal.decision));
        }
        let note = self.edit();
        note.asks = Some((hash, proposal));
        if !note.agreed.contains(&name) {
            note.agreed.push(name);
        }
    }

    fn answer(&mut self, agrees: bool) -> Result<(), Denied> {
        let (question, replay) = self.question_here().zip(self.replay.as_ref()).ok_or(Refusal::NotAsked)?;
        let name = Proposal { decision: question.decision, seat: question.asker }.name(replay.seen().1);
        let note = self.edit();
        if agrees {
            note.agreed.push(name);
        } else {
            note.declined.insert(0, name);
            note.declined.truncate(MOST_DECLINED);
        }
        self.settle();
        Ok(())
    }

    /// Every resignation and request that stands, resignations first.
    pub fn questions(&self) -> Vec<Question> {
        let Some(replay) = &self.replay else { return Vec::new() };
        let (notes, (_, hash)) = (self.notes(replay), replay.seen());
        let (mut questions, mut requests) = (Vec::new(), Vec::new());
        for (member, note) in replay.members.iter().zip(&notes) {
            let Some(note) = note else { continue };
            let stands = |Proposal { decision, seat }: &Proposal| {
                member.seats.contains(*seat)
                    && decision.fits(self.is_over())
                    && replay.game.can(*seat, &decision.command()).is_ok()
            };
            let resignation = note.resigns.map(|seat| Proposal { decision: Decision::Resign, seat });
            if let Some(Proposal { decision, seat }) = resignation.filter(stands) {
                questions.push(Question { asker: seat, decision, asked: Seats::NONE });
            }
            if let Some((_, proposal)) = note.asks.filter(|(at, proposal)| *at == hash && stands(proposal))
                && proposal.decision != Decision::Resign
                && !notes.iter().flatten().any(|note| note.declined.contains(&proposal.name(hash)))
            {
                let waiting = replay.yet_to_agree(proposal, &notes).into_iter();
                let asked = waiting.flat_map(|member| replay.people(member).iter()).collect();
                requests.push(Question { asker: proposal.seat, decision: proposal.decision, asked });
            }
        }
        questions.extend(requests);
        questions
    }

    /// The question that somebody at this phone is to answer.
    pub fn question_here(&self) -> Option<Question> {
        let here = self.game().filter(|_| self.is_playable())?.people_here();
        self.questions().into_iter().find(|question| question.asked.iter().any(|seat| here.contains(seat)))
    }

    pub fn react(&mut self, reaction: Reaction) -> Result<(), Denied> {
        self.playable()?;
        let note = self.edit();
        note.reaction = Some((note.reaction.map_or(0, |(number, _)| number.wrapping_add(1)), reaction));
        Ok(())
    }

    pub(super) fn advance(&mut self) {
        let Some(mut replay) = self.replay.take() else { return };
        let (notes, mut changes) = (self.notes(&replay), Vec::new());
        let fork = self.fork.clone().or_else(|| replay.advance(&notes, &mut changes).err());
        // A restored board may have agreed in a note that it has yet to read.
        let fork = fork.filter(|fork| !self.stored.is_read_only || fork.fault != Fault::NotAgreed);
        if notes.iter().flatten().any(|note| note.helped) && !replay.session().was_helped() {
            replay.game.mark_helped();
        }
        self.happenings.extend(changes.contains(&Change::TookBack).then_some(Happening::TookBack));
        (self.fork, self.replay) = (fork, Some(replay));
    }

    /// Reveals the link that the next phone needs, or appends a decision that all have agreed to. False
    /// if nothing is due.
    pub(super) fn do_next_duty(&mut self) -> bool {
        let Some(replay) = self.replay.as_ref().filter(|replay| !replay.is_behind(&self.notes(replay)))
        else {
            return false;
        };
        let (holds_turn, is_previous) = (replay.holder() == replay.own, replay.is_previous(replay.own));
        if is_previous && self.reveal_link() {
            return true;
        }
        let agreed = self.questions().into_iter().find(|question| holds_turn && question.asked.is_empty());
        let Some(Question { asker, decision, .. }) = agreed else { return false };
        self.append(&Proposal { decision, seat: asker }.to_string());
        self.is_urgent = true;
        true
    }

    /// For the turn that is being played. False if that is nothing new.
    fn reveal_link(&mut self) -> bool {
        let has_dice = self.offer().is_some_and(|offer| offer.dice.is_some());
        let Some(turn) = self.replay.as_ref().map(Replay::turn).filter(|_| has_dice) else { return false };
        let is_new = self.stored.note.link.is_none_or(|(revealed, _)| revealed < turn);
        if is_new {
            self.edit_quietly().link = Some((turn, self.chain().link(turn)));
        }
        is_new
    }

    /// The match is told only the throw that is due now, and only at the thrower's phone.
    pub(super) fn set_due_throw(&mut self) {
        let Some(replay) = &self.replay else { return };
        let is_own = matches!(replay.session().next(), Next::Throw(_)) && replay.holder() == replay.own;
        let is_due = is_own && replay.awaits_throw() && self.is_playable();
        let throw = if is_due { replay.throw(self.chain().link(replay.turn())) } else { None };
        if let Some(replay) = &mut self.replay {
            replay.game.set_due_throw(throw);
        }
    }
}
