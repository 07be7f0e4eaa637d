//! What a board may know of the table.

use thinnai_core::{Command, Driver, Match, Outcome, Player, Seat, Session};
use thinnai_text::{Words, msg, say};

use crate::{Drawing, Guide, Look};

/// What a person brings to a seat, beyond what a save holds.
#[derive(Clone, Debug, Default)]
pub struct SeatLook {
    /// Their own language.
    pub words: Option<Words>,
    /// A picture within a circle of radius 1.
    pub portrait: Option<Drawing>,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    /// It may be ahead of what the board has shown.
    pub session: &'a Session,
    /// The action to point out, from a hint or a lesson.
    pub hint: Option<&'a str>,
    /// A line to show in place of the usual prompt.
    pub message: Option<&'a str>,
    pub guide: &'a Guide,
    pub(crate) game: &'a Match,
    pub(crate) seats: &'a [SeatLook],
    pub(crate) at_turn: &'a [Player],
    /// Everybody reads the table from the same side.
    pub(crate) side_by_side: bool,
    /// Logged actions are still to be shown.
    pub(crate) catching_up: bool,
    /// The last turn is being shown once more.
    pub(crate) is_replay: bool,
    /// The message says why the last try failed.
    pub(crate) is_refusal: bool,
    /// The action that waits for its second tap.
    pub(crate) unconfirmed: Option<&'a str>,
}

impl View<'_> {
    pub fn player(&self, seat: Seat) -> &Player {
        self.game.player(seat)
    }

    /// Whether a person at this phone sits there, for things to face and to be within reach of.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.game.people_here().contains(seat)
    }

    /// Several languages word the computer's "Thinking…" in a way that would be rude of a person.
    pub(crate) fn awaiting(&self, seat: Seat, words: Words) -> String {
        match self.game.driver(seat) {
            Driver::Remote => self.turn_of(seat, words),
            _ => say!(words, msg::TABLE_THINKING),
        }
    }

    /// The seat whose side of the board is at the bottom.
    pub(crate) fn near_seat(&self) -> Seat {
        near_seat(self.game)
    }

    /// Whether people read the table from opposite sides. A lesson or a review has one reader.
    pub(crate) fn is_face_to_face(&self) -> bool {
        self.game.people_here().len() > 1 && !self.side_by_side && self.guide.banner.is_none()
    }

    /// Whether the only person at this phone sits there. Whoever watches a replay of somebody with a name
    /// may be somebody else.
    pub(crate) fn is_you(&self, seat: Seat) -> bool {
        let is_watching =
            self.guide.locked && self.guide.banner.is_some() && !self.player(seat).name.is_empty();
        let is_alone = self.game.people_here().len() == 1 && self.session.sharers(seat).is_empty();
        is_alone && self.is_person(seat) && !is_watching
    }

    /// One of two messages about a seat: in the third person, or as "you".
    pub(crate) fn about(&self, seat: Seat, named: &'static str, you: &'static str) -> &'static str {
        if self.is_you(seat) { you } else { named }
    }

    /// Whether a seat's plate gives the result. On the computer's, "You win!" would be the wrong way round.
    pub(crate) fn plate_tells(&self, outcome: Outcome, seat: Seat) -> bool {
        self.is_person(seat) || !outcome.winners.iter().any(|winner| self.is_you(winner))
    }

    /// What a seat's plate is headed.
    pub(crate) fn title(&self, seat: Seat, words: Words) -> String {
        if self.is_you(seat) { say!(words, msg::TABLE_YOU) } else { self.name(seat, words) }
    }

    /// A line with the name of whoever it is for, unless nobody else is here.
    pub(crate) fn addressed(&self, seat: Seat, line: String, words: Words) -> String {
        if self.is_you(seat) { line } else { format!("{}: {line}", self.name(seat, words)) }
    }

    /// A spot's label, which says so if a hint or a lesson has marked it.
    pub(crate) fn marked(label: String, is_marked: bool, words: Words) -> String {
        if is_marked {
            format!("{}. {}", label.trim_end_matches(['.', '।']), say!(words, msg::TABLE_SUGGESTED))
        } else {
            label
        }
    }

    pub(crate) fn turn_of(&self, seat: Seat, words: Words) -> String {
        say!(
            words,
            self.about(seat, msg::TABLE_TURN_OF, msg::TABLE_TURN_OF_YOU),
            name = self.name(seat, words)
        )
    }

    /// The seat whose person may choose or throw, once the board has shown what is logged.
    pub fn acting_person(&self) -> Option<Seat> {
        let seat = self.session.next().seat()?;
        (self.game.driver(seat) == Driver::Here && !self.catching_up && !self.guide.locked).then_some(seat)
    }

    /// Whether the lesson, if there is one, lets this action be chosen.
    pub fn allows(&self, action: &str) -> bool {
        self.guide.only.is_empty() || self.guide.only.iter().any(|allowed| allowed == action)
    }

    /// How the game ended, agreed endings included. None while moves are still to be shown.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.catching_up { None } else { self.session.next().outcome() }
    }

    /// The language for what faces this seat.
    pub fn words(&self, seat: Seat, look: &Look) -> Words {
        self.seat_look(seat).and_then(|own| own.words).unwrap_or(look.words)
    }

    pub fn portrait(&self, seat: Seat) -> Option<&Drawing> {
        self.seat_look(seat)?.portrait.as_ref()
    }

    pub fn name(&self, seat: Seat, words: Words) -> String {
        player_name(words, self.at_turn(seat), seat)
    }

    /// Where people share a side, whoever has its turn.
    fn at_turn(&self, seat: Seat) -> &Player {
        self.at_turn.get(seat.index()).unwrap_or(self.player(seat))
    }

    /// It belongs to the seat's own player, and not to those who share the side.
    fn seat_look(&self, seat: Seat) -> Option<&SeatLook> {
        if self.at_turn(seat) == self.player(seat) { self.seats.get(seat.index()) } else { None }
    }

    /// Who won, in a line.
    pub fn result(&self, outcome: Outcome, words: Words) -> String {
        match outcome.winners.iter().collect::<Vec<_>>()[..] {
            [seat] if self.is_you(seat) => say!(words, msg::TABLE_WINS_YOU),
            [seat] => {
                let side = [self.player(seat)].into_iter().chain(self.session.sharers(seat));
                winning_side_line(words, side.map(|player| player_name(words, player, seat)))
            }
            _ => winners_line(words, outcome.winners.iter().map(|seat| self.name(seat, words))),
        }
    }

    pub(crate) fn only_move(&self) -> Option<Command> {
        let [only] = self.session.legal().try_into().ok()?;
        Some(Command::Play(only))
    }

    /// Whether a person's only move will play itself. Sowing is worth doing by hand, a lesson leaves each
    /// move to its pupil, and a move that was taken back must not come straight back.
    pub(crate) fn has_forced_move(&self, look: &Look) -> bool {
        let is_guided = self.guide.banner.is_some() || !self.guide.only.is_empty();
        let was_taken_back = self.session.cursor() < self.session.log().len();
        let is_left_alone = self.session.set_up().rules.info().is_sown() || is_guided || was_taken_back;
        look.play_forced
            && !is_left_alone
            && self.only_move().is_some_and(|only| self.can(self.acting_person(), &only))
    }

    pub(crate) fn can(&self, seat: Option<Seat>, command: &Command) -> bool {
        seat.is_some_and(|seat| self.game.can(seat, command).is_ok())
    }
}

pub(crate) fn near_seat(game: &Match) -> Seat {
    game.people_here().iter().next().unwrap_or_default()
}

/// What whoever sits in a seat is called.
#[doc(hidden)]
pub fn player_name(words: Words, player: &Player, seat: Seat) -> String {
    match player.name.trim() {
        "" if player.computer.is_some() => say!(words, msg::TABLE_COMPUTER),
        "" => say!(words, msg::TABLE_PLAYER, number = seat.0 + 1),
        name => name.to_owned(),
    }
}

#[doc(hidden)]
pub fn winners_line(words: Words, names: impl Iterator<Item = String>) -> String {
    // Three sides that are level have drawn.
    let names: Vec<String> = names.collect();
    if names.len() > 2 { say!(words, msg::TABLE_DRAW) } else { winning_side_line(words, names.into_iter()) }
}

/// However many people there are on the side that won.
#[doc(hidden)]
pub fn winning_side_line(words: Words, names: impl Iterator<Item = String>) -> String {
    match &names.collect::<Vec<_>>()[..] {
        [] => say!(words, msg::TABLE_DRAW),
        [name] => say!(words, msg::TABLE_WINS, name = name),
        [others @ .., last] => say!(words, msg::TABLE_WIN_TOGETHER, first = others.join(", "), second = last),
    }
}
