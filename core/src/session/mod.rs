mod notes;
mod places;
mod playback;
mod seating;
mod set_up;
mod sharing;
mod throws;

pub use notes::{Note, Noted};
pub(crate) use notes::{Notes, StoredNotes};
pub(crate) use places::PlayedOn;
pub use playback::Playback;
pub use set_up::{SetUp, SetUpError};
pub use sharing::{MAX_SHARERS, ShareError};

use std::collections::BTreeMap;

use crate::compat::ReleasedGame;
use crate::{EndReason, Ending, LiveGame, Next, Outcome, PlayError, Player, Seat, Seats, with_live_game};

/// The most actions in one game.
pub const MAX_ACTIONS: usize = 50_000;

/// One game at the table: its set-up, its action log and a cursor. Every position comes from replay.
#[derive(Clone, Debug)]
pub struct Session {
    set_up: SetUp,
    opening: LiveGame,
    /// The position at the cursor.
    game: LiveGame,
    /// Runs past the cursor after an undo.
    log: Vec<String>,
    /// Who made each logged action, and whether it was a throw.
    movers: Vec<Next>,
    /// Whether each logged action was the only legal one.
    forced: Vec<bool>,
    cursor: usize,
    playback: Playback,
    /// A move of the pawn that has to move, after *muttidd-kai-chith*.
    touched: Option<String>,
    /// Who played a seat until somebody else, who has not acted yet, sat down in it.
    pub(crate) earlier: BTreeMap<Seat, Player>,
    notes: Notes,
    /// An ending that the players made. It stands after the last logged action.
    agreed: Option<Outcome>,
    pub(crate) played_on: Option<PlayedOn>,
    /// The people who take a seat's turns in rotation with its player.
    pub(crate) sharers: BTreeMap<Seat, Vec<Player>>,
    pub(crate) released_game: ReleasedGame,
}

impl Session {
    pub fn new(set_up: SetUp) -> Result<Session, SetUpError> {
        let opening = set_up.opening()?;
        Ok(Session {
            set_up,
            game: opening.clone(),
            opening,
            log: Vec::new(),
            movers: Vec::new(),
            forced: Vec::new(),
            cursor: 0,
            playback: Playback::default(),
            touched: None,
            earlier: BTreeMap::new(),
            notes: Notes::default(),
            agreed: None,
            played_on: None,
            sharers: BTreeMap::new(),
            released_game: ReleasedGame::default(),
        })
    }

    pub fn set_up(&self) -> &SetUp {
        &self.set_up
    }

    /// The position at the cursor.
    pub fn live(&self) -> &LiveGame {
        &self.game
    }

    /// The position after the first `count` logged actions, or after all of them if there are fewer.
    pub fn live_at(&self, count: usize) -> LiveGame {
        let count = count.min(self.log.len());
        let (from, game) = if count >= self.cursor { (self.cursor, &self.game) } else { (0, &self.opening) };
        let mut game = game.clone();
        for action in &self.log[from..count] {
            game.play(action).expect("an action is logged only after it was played");
        }
        game
    }

    /// What the table is waiting for. Unlike the game itself, this knows of agreed endings.
    pub fn next(&self) -> Next {
        match self.agreed {
            Some(outcome) if self.cursor == self.log.len() => Next::Over(outcome),
            _ => self.game.next(),
        }
    }

    /// Why the game ended, if it has.
    pub fn end_reason(&self) -> Option<EndReason> {
        self.next().outcome().map(|outcome| self.reason_for(outcome))
    }

    pub(crate) fn reason_for(&self, outcome: Outcome) -> EndReason {
        self.game.end_reason().filter(|_| !outcome.reason.is_agreed()).unwrap_or(outcome.reason.into())
    }

    pub fn legal(&self) -> Vec<String> {
        if self.next().is_over() { Vec::new() } else { self.game.legal() }
    }

    /// The actions played, up to the cursor.
    pub fn actions(&self) -> &[String] {
        &self.log[..self.cursor]
    }

    /// Every logged action, with those that were undone and can be redone.
    pub fn log(&self) -> &[String] {
        &self.log
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Who made the logged action at `index`, counting from 0. Past the log, this is [`Session::next`].
    pub fn mover_of(&self, index: usize) -> Next {
        self.movers.get(index).copied().unwrap_or_else(|| self.next())
    }

    pub(crate) fn was_forced(&self, index: usize) -> bool {
        self.forced[index]
    }

    /// Plays and logs an action, in place of any that were undone.
    pub fn play(&mut self, action: &str) -> Result<(), PlayError> {
        let mover = self.next();
        self.check_room(action)?;
        if self.is_before_playing_on() {
            self.check(action)?;
            self.forget_undone();
        }
        let choices = with_live_game!(&mut self.game, game => game.play_counting(action))?;
        self.released_game = ReleasedGame::default();
        self.forget_undone();
        if self.game.next().is_over() {
            self.settle_seats();
        } else if let Some(seat) = mover.seat() {
            self.settle_seat(seat);
        }
        self.log.push(action.to_owned());
        self.movers.push(mover);
        self.forced.push(choices == 1);
        self.cursor += 1;
        Ok(())
    }

    /// Whether [`Session::play`] would take an action.
    pub(crate) fn check(&self, action: &str) -> Result<(), PlayError> {
        self.check_room(action)?;
        with_live_game!(&self.game, game => game.parse(action).map(drop))
    }

    fn check_room(&self, action: &str) -> Result<(), PlayError> {
        if self.next().is_over() {
            return Err(PlayError::Over(action.to_owned()));
        }
        if self.cursor >= MAX_ACTIONS { Err(PlayError::TooLong) } else { Ok(()) }
    }

    /// The on-screen throw that is due, if one is. It depends only on the seed and on how many throws
    /// came before, so neither undo nor a restart rerolls it.
    pub fn due_throw(&self) -> Option<String> {
        let is_throw = |next: &Next| matches!(next, Next::Throw(_));
        if !is_throw(&self.next()) {
            return None;
        }
        let earlier = self.movers[..self.cursor].iter().copied().filter(is_throw).count();
        throws::fall(self.set_up.seed, earlier as u64, self.game.weights())
    }

    /// Takes back an agreed ending, or else one action. Returns whether there was anything to take back.
    pub fn undo(&mut self) -> bool {
        if self.cursor == self.log.len() && self.agreed.take().is_some() {
            return true;
        }
        let possible = self.cursor > 0;
        if possible {
            self.rewind_to(self.cursor - 1);
        }
        possible
    }

    /// Plays the last undone action again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let possible = self.cursor < self.log.len();
        if possible {
            self.rewind_to(self.cursor + 1);
        }
        possible
    }

    /// Moves the cursor, either way, to just after the first `count` logged actions.
    pub fn rewind_to(&mut self, count: usize) {
        self.game = self.live_at(count);
        self.cursor = count.min(self.log.len());
        (self.playback, self.touched, self.released_game) = Default::default();
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// Keeps as much of a playback as fits the game.
    pub(crate) fn set_playback(&mut self, Playback { unseen, progress, held }: Playback) {
        let unseen = unseen.min(self.cursor);
        self.playback = Playback {
            unseen,
            progress: if unseen < self.cursor { progress } else { None },
            held: held.filter(|action| self.check(action).is_ok()),
        };
    }

    /// How many steps have been shown of the action that is being sown.
    pub fn progress(&self) -> Option<u32> {
        self.playback.progress
    }

    pub fn set_progress(&mut self, steps: Option<u32>) {
        self.set_playback(Playback { progress: steps, ..self.playback.clone() });
    }

    /// The action that a person has picked up but not yet played: seeds lifted and none dropped, or a pawn
    /// that was touched and called.
    pub fn held(&self) -> Option<&str> {
        self.touched().or(self.playback.held.as_deref())
    }

    /// Holds an action until the position changes. One that is not legal is not held.
    pub fn set_held(&mut self, action: Option<String>) {
        let action = action.filter(|action| self.check(action).is_ok());
        if self.set_up.table_calls && self.set_up.rules.info().has_table_calls() {
            self.touched = action;
        } else {
            self.playback.held = action;
        }
    }

    pub(crate) fn touched(&self) -> Option<&str> {
        self.touched.as_deref()
    }

    /// Whether the two are alike in everything but their playback.
    pub(crate) fn has_same_record(&self, other: &Session) -> bool {
        (self.cursor, self.agreed, &self.touched) == (other.cursor, other.agreed, &other.touched)
            && (&self.set_up, &self.earlier) == (&other.set_up, &other.earlier)
            && (&self.played_on, &self.sharers) == (&other.played_on, &other.sharers)
            && (self.notes(), &self.log) == (other.notes(), &other.log)
    }

    /// Makes a note at the cursor. Note a real throw after playing it.
    pub fn note(&mut self, note: Note) {
        self.notes.add(Noted { at: self.cursor, note });
    }

    pub fn notes(&self) -> &[Noted] {
        self.notes.all()
    }

    /// A seat gives up, and its partner with it. Of the others, whoever is ahead wins.
    pub fn resign(&mut self, seat: Seat) {
        if seat.index() < self.game.seats() {
            self.end(self.leaders(self.game.side(seat)), Ending::Resigned);
        }
    }

    pub fn agree_draw(&mut self) {
        self.end(Seats::NONE, Ending::AgreedDraw);
    }

    /// Ends the game by its [`standing`](LiveGame::standing). If all are level it is a draw.
    pub fn stop_and_count(&mut self) {
        let leaders = self.leaders(Seats::NONE);
        let all_level = leaders.len() == self.game.seats();
        self.end(if all_level { Seats::NONE } else { leaders }, Ending::Counted);
    }

    /// The seats, other than `except`, whose sides stand best.
    fn leaders(&self, except: Seats) -> Seats {
        let standing = self.game.standing();
        let total = |seat| self.game.side(seat).iter().map(|seat| standing[seat.index()]).sum::<u32>();
        let seats = Seat::all(self.game.seats()).filter(|&seat| !except.contains(seat));
        let best = seats.clone().map(total).max();
        seats.filter(|&seat| Some(total(seat)) == best).collect()
    }

    /// Ends the game by agreement, unless it is over already. A seat that has finished first stays the winner.
    pub(crate) fn end(&mut self, winners: Seats, reason: Ending) {
        if !self.next().is_over() {
            self.forget_undone();
            self.settle_seats();
            let winners = self.places().first().map_or(winners, |&first| Seats::only(first));
            self.agreed = Some(Outcome { winners, reason });
        }
    }

    /// How the game ended: by agreement, wherever the cursor is, or else at the cursor.
    pub(crate) fn result(&self) -> Option<Outcome> {
        self.agreed.or(self.game.next().outcome())
    }

    pub(crate) fn restore_notes(&mut self, notes: Notes) {
        self.notes = notes;
    }

    fn forget_undone(&mut self) {
        if self.is_before_playing_on() {
            self.forget_playing_on();
        }
        if self.cursor < self.log.len() {
            self.log.truncate(self.cursor);
            self.movers.truncate(self.cursor);
            self.forced.truncate(self.cursor);
            self.notes.cut_back_to(self.cursor);
        }
        self.agreed = None;
        (self.playback, self.touched) = Default::default();
    }
}
