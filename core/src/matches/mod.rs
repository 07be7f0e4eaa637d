//! A game in progress, and all that may be done to it.

mod calls;
mod command;
mod credit;
mod take_back;

pub use command::{Call, Change, Command, Question, Refusal};

use crate::{Next, Note, Playback, Player, Seat, Seats, Session, SetUpError};

/// Where a seat's choices come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Driver {
    /// A person at this phone or terminal.
    Here,
    Computer,
    /// Another phone.
    Remote,
}

/// The one owner of a game in progress. Every change is a [`Command`] from a seat, so it can be checked
/// beforehand, refused with a reason, or sent to another phone.
///
/// ```
/// use thinnai_core::{Change, Command, Match, Refusal, RuleSet, Seat, Session, SetUp};
///
/// let mut game = Match::new(Session::new(SetUp::new(RuleSet::usual("navakankari")?, 7))?);
/// game.apply(Seat(0), Command::Play("d2".into()))?;
/// assert_eq!(game.can(Seat(0), &Command::Play("d6".into())), Err(Refusal::NotYourTurn));
///
/// assert_eq!(game.apply(Seat(0), Command::AskTakeBack)?, [Change::Asked]);
/// assert_eq!(game.apply(Seat(1), Command::Answer(true))?, [Change::TookBack]);
/// assert!(game.session().actions().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    session: Session,
    /// This phone's viewpoint: the seats that are played elsewhere.
    remote: Seats,
    question: Option<Question>,
    handed_over: bool,
    /// The throw that is due while there are other phones, whose dice are not this session's.
    linked_throw: Option<String>,
}

/// Two matches are equal however much of them has been shown.
impl PartialEq for Match {
    fn eq(&self, other: &Match) -> bool {
        (self.remote, &self.question, self.handed_over) == (other.remote, &other.question, other.handed_over)
            && self.linked_throw == other.linked_throw
            && self.session.has_same_record(&other.session)
    }
}

impl Match {
    /// A match with every seat at this phone.
    pub fn new(session: Session) -> Match {
        Match::with_remote(session, Seats::NONE)
    }

    pub fn with_remote(session: Session, remote: Seats) -> Match {
        Match { session, remote, question: None, handed_over: false, linked_throw: None }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Records how far this phone has shown the game. No command depends on it.
    pub fn set_playback(&mut self, playback: Playback) {
        self.session.set_playback(playback);
    }

    /// Records that everything has been shown, for an owner with no board to watch.
    pub fn mark_seen(&mut self) {
        self.set_playback(Playback::default());
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.session.set_up().players.len())
    }

    /// # Panics
    /// If there is no such seat.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.session.set_up().players[seat.index()]
    }

    pub fn driver(&self, seat: Seat) -> Driver {
        if self.remote.contains(seat) {
            Driver::Remote
        } else if self.handed_over || !self.is_person(seat) {
            Driver::Computer
        } else {
            Driver::Here
        }
    }

    /// The people who are looking at this phone.
    pub fn people_here(&self) -> Seats {
        self.seats().filter(|&seat| self.is_person(seat) && !self.remote.contains(seat)).collect()
    }

    pub fn is_handed_over(&self) -> bool {
        self.handed_over
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// What [`Command::Throw`] would play. With seats on other phones there is none until the link gives it.
    pub fn due_throw(&self) -> Option<String> {
        if self.remote.is_empty() { self.session.due_throw() } else { self.linked_throw.clone() }
    }

    #[doc(hidden)]
    pub fn set_due_throw(&mut self, throw: Option<String>) {
        self.linked_throw = throw;
    }

    /// Somebody took a hint on another phone.
    #[doc(hidden)]
    pub fn mark_helped(&mut self) {
        self.session.note(Note::Hint);
    }

    /// The command that plays an action's text: [`Command::Throw`] if that is the throw which is due.
    pub fn command_for(&self, action: String) -> Command {
        if self.due_throw().as_ref() == Some(&action) { Command::Throw } else { Command::Play(action) }
    }

    /// Whether [`Match::apply`] would succeed.
    pub fn can(&self, seat: Seat, command: &Command) -> Result<(), Refusal> {
        if seat.index() >= self.session.set_up().players.len() {
            return Err(SetUpError::NoSuchSeat(seat).into());
        }
        let next = self.session.next();
        match command {
            Command::Play(action) => {
                self.session.check(action)?;
                require(next.seat() == Some(seat), Refusal::NotYourTurn)?;
                require(self.obeys_touch(action), Refusal::MustMoveTouched)
            }
            Command::Throw => {
                self.session.check(&self.due_throw().ok_or(Refusal::NoThrowDue)?)?;
                require(next.seat() == Some(seat), Refusal::NotYourTurn)
            }
            Command::Reseat(player) => Ok(player.check().map_err(SetUpError::from)?),
            // Whoever watches the computer play itself may stop it, and let it play on.
            Command::Count => require(!next.is_over(), Refusal::Over),
            Command::AskTakeBack if self.has_agreed_ending() => Ok(()),
            Command::PlayOn => require(self.session.can_play_on(), Refusal::NoPlacesLeft),
            _ if !self.is_person(seat) => Err(Refusal::NotAPerson),
            Command::AskTakeBack => self.can_take_back(seat),
            Command::Redo => {
                require(self.remote.is_empty(), Refusal::NotAllHere)?;
                require(self.session.cursor() < self.session.log().len(), Refusal::NothingToRedo)
            }
            Command::Answer(_) => require(
                self.question.as_ref().is_some_and(|open| open.asked.contains(seat)),
                Refusal::NotAsked,
            ),
            _ if next.is_over() => Err(Refusal::Over),
            Command::OfferDraw | Command::Resign => Ok(()),
            Command::Call(call) => require(self.can_call(seat, call), Refusal::NoCall),
            Command::TakeHint => require(next == Next::Choose(seat), Refusal::NothingToChoose),
            Command::HandOver => require(self.remote.is_empty(), Refusal::NotAllHere),
        }
    }

    /// Carries a command out, or puts it to those who must agree. A refusal changes nothing.
    pub fn apply(&mut self, seat: Seat, command: Command) -> Result<Vec<Change>, Refusal> {
        self.can(seat, &command)?;
        let asked = self.must_agree(seat, &command);
        if !asked.is_empty() {
            self.question = Some(Question { asker: seat, command, asked });
            return Ok(vec![Change::Asked]);
        }
        let was_over = self.session.next().is_over();
        let change = self.carry_out(seat, command)?;
        let ended = if was_over { None } else { self.session.next().outcome() };
        // An answer is only good for the game as it stood when it was asked for.
        if ended.is_some() || change.as_ref().is_some_and(|change| self.outdates_question(change)) {
            self.question = None;
        }
        Ok(change.into_iter().chain(ended.map(Change::Ended)).collect())
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.player(seat).computer.is_none()
    }

    /// People round one phone agree on an ending aloud, so only a take-back is put to them.
    fn must_agree(&self, asker: Seat, command: &Command) -> Seats {
        let others = self.seats().filter(|&seat| seat != asker && self.is_person(seat));
        match command {
            Command::AskTakeBack if !self.has_agreed_ending() => {
                others.filter(|&seat| !self.session.live().side(asker).contains(seat)).collect()
            }
            Command::AskTakeBack | Command::OfferDraw | Command::Count | Command::PlayOn => {
                others.filter(|&seat| self.remote.contains(seat) || self.remote.contains(asker)).collect()
            }
            _ => Seats::NONE,
        }
    }

    fn outdates_question(&self, change: &Change) -> bool {
        match change {
            Change::Played { seat, .. } => self.is_person(*seat),
            Change::Asked | Change::Helped => false,
            _ => true,
        }
    }

    fn carry_out(&mut self, seat: Seat, command: Command) -> Result<Option<Change>, Refusal> {
        match command {
            Command::Play(action) => {
                let is_real_throw = matches!(self.session.next(), Next::Throw(_));
                let played = self.play(seat, action)?;
                if is_real_throw {
                    self.session.note(Note::RealThrow);
                }
                return Ok(Some(played));
            }
            Command::Throw => {
                let throw = self.due_throw().ok_or(Refusal::NoThrowDue)?;
                return self.play(seat, throw).map(Some);
            }
            Command::AskTakeBack => return Ok(Some(self.take_back(seat))),
            Command::Redo => return Ok(Some(self.redo())),
            Command::Answer(agrees) => return self.answer(seat, agrees),
            Command::Call(call) => return self.call(seat, call).map(Some),
            Command::Reseat(player) => {
                self.session.reseat(seat, player);
                return Ok(Some(Change::Reseated(seat)));
            }
            Command::TakeHint | Command::HandOver => {
                self.handed_over |= command == Command::HandOver;
                self.session.note(Note::Hint);
                return Ok(Some(Change::Helped));
            }
            Command::PlayOn => {
                self.session.play_on();
                self.handed_over = false;
                return Ok(Some(Change::PlayedOn));
            }
            Command::OfferDraw => self.session.agree_draw(),
            Command::Resign => self.session.resign(seat),
            Command::Count => self.session.stop_and_count(),
        }
        Ok(None)
    }

    /// The action is logged at once. It waits its turn to be shown.
    fn play(&mut self, seat: Seat, action: String) -> Result<Change, Refusal> {
        let Playback { unseen, progress, .. } = *self.session.playback();
        self.session.play(&action)?;
        self.linked_throw = None;
        self.session.set_playback(Playback { unseen: unseen + 1, progress, held: None });
        Ok(Change::Played { seat, action })
    }

    /// One answer speaks for everybody round this phone.
    fn answer(&mut self, seat: Seat, agrees: bool) -> Result<Option<Change>, Refusal> {
        let question = self.question.take().ok_or(Refusal::NotAsked)?;
        if !agrees {
            return Ok(Some(Change::Declined));
        }
        let answered = if self.remote.contains(seat) { Seats::only(seat) } else { self.people_here() };
        let asked: Seats = question.asked.iter().filter(|&other| !answered.contains(other)).collect();
        if asked.is_empty() {
            return self.carry_out(question.asker, question.command);
        }
        self.question = Some(Question { asked, ..question });
        Ok(Some(Change::Asked))
    }
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
