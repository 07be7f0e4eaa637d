//! The scene of one game. It shows a match, and turns touches into commands for it.

mod compat;
mod guide;
mod pace;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod touches;
#[cfg(test)]
mod viewpoint_tests;

pub use guide::Guide;
use pace::Phase;
use state::{Remark, TableState};
use thinnai_core::{Change, Command, Driver, Match, Next, Playback, Seat, Seats, Session};
use thinnai_view::CueKind;

use crate::board::{BoardContext, GameBoard, Origin};
use crate::{Look, Moment, SeatLook, StatusLine, boards};

/// Taabla's last side can play on alone for hundreds of actions.
const MOST_SHOWN_AGAIN: usize = 12;

/// What the table leaves to the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Menu,
    /// Take back was pressed.
    TakeBack,
    /// Answer with [`Table::show_hint`].
    Hint,
    /// Show each seat's throws.
    Tally,
    /// The game is over and its last move has been shown.
    Finished,
    /// One of the guide's buttons.
    Pressed(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The table's copy of the match has taken this command. Whoever owns the match gives it the same.
    Applied(Seat, Command),
    Requested(Request),
    /// The board has shown all that it was given.
    Settled,
}

pub struct Table {
    state: TableState,
    board: Box<dyn GameBoard>,
    /// When the finger that the board follows came down.
    finger_since: u64,
    was_far_menu: bool,
    events: Vec<Event>,
}

impl Table {
    /// A table with a match of its own.
    pub fn new(session: Session) -> Table {
        Table::following(&Match::new(session))
    }

    /// A table for a match that somebody else owns: see [`Event::Applied`] and [`Table::follow`].
    pub fn following(game: &Match) -> Table {
        let playback = game.session().playback();
        let state = TableState {
            game: game.clone(),
            shown: game.session().cursor() - playback.unseen,
            guide: Guide::default(),
            status: None,
            seats: Vec::new(),
            at_turn: Vec::new(),
            side_by_side: false,
            recorded_ms: Vec::new(),
            pointed_out: None,
            hint: None,
            remark: None,
            replay_until: None,
            phase: Phase::Showing,
            offered: None,
        };
        let board = boards::open(game, playback);
        let mut table = Table { state, board, finger_since: 0, was_far_menu: false, events: Vec::new() };
        table.state.seat_sharers(table.state.shown);
        if table.is_over() {
            table.state.phase = Phase::Admiring { until: 0 };
        }
        table
    }

    pub fn game(&self) -> &Match {
        &self.state.game
    }

    pub fn session(&self) -> &Session {
        self.game().session()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The events that matter to a table with a match of its own.
    pub fn take_requests(&mut self) -> Vec<Request> {
        let request = |event| if let Event::Requested(request) = event { Some(request) } else { None };
        self.take_events().into_iter().filter_map(request).collect()
    }

    /// Whether everything that is logged has been shown.
    pub fn is_settled(&self) -> bool {
        self.board.is_settled() && !self.state.view().catching_up
    }

    /// Whether the game is over, and has been seen to be.
    pub fn is_over(&self) -> bool {
        self.session().next().is_over() && self.is_settled()
    }

    pub fn set_seats(&mut self, seats: Vec<SeatLook>) {
        self.state.seats = seats;
    }

    /// Whether several people read the table from one side. Otherwise each seat's words face that seat.
    pub fn set_side_by_side(&mut self, side_by_side: bool) {
        self.state.side_by_side = side_by_side;
    }

    /// How far clockwise words are turned to face a seat.
    pub fn reading_angle(&self, seat: Seat, look: &Look) -> f64 {
        self.board.angle_for(&self.state.view(), seat, look)
    }

    /// Whether the table calls that seat "You".
    #[doc(hidden)]
    pub fn is_you(&self, seat: Seat) -> bool {
        self.state.view().is_you(seat)
    }

    /// The people on the side of the table whose menu button was pressed last.
    pub fn people_at_menu(&self, look: &Look) -> Seats {
        let near = self.reading_angle(self.state.view().near_seat(), look);
        let is_there = |&seat: &Seat| (self.reading_angle(seat, look) != near) == self.was_far_menu;
        self.game().people_here().iter().filter(is_there).collect()
    }

    /// Tells how long the recording of each number lasts, from 1, so that a slow voice is not cut short.
    pub fn allow_for_recordings(&mut self, ms: Vec<u64>) {
        self.state.recorded_ms = ms;
    }

    #[doc(hidden)]
    pub fn set_status(&mut self, status: Option<StatusLine>) {
        self.state.status = status;
    }

    /// Marks one action, where a guide allows several.
    pub fn point_out(&mut self, action: Option<String>) {
        self.state.pointed_out = action;
    }

    pub fn set_guide(&mut self, guide: Guide) {
        self.state.guide = guide;
    }

    /// The seat whose action the computer should be working out. It may think while a move is being shown,
    /// but never gets further ahead than that, and leaves people their time to call.
    pub fn wants_computer(&self) -> Option<Seat> {
        let Next::Choose(seat) = self.session().next() else { return None };
        let may_think = !self.state.view().catching_up && (self.is_settled() || !self.game().awaits_call());
        let wanted = self.is_automatic(seat) && may_think && !self.is_paused();
        (wanted && self.session().legal().len() > 1).then_some(seat)
    }

    /// Logs a script's action for the seat to move. It is shown when its turn comes.
    pub fn play(&mut self, action: String) {
        self.log_for_mover(self.game().command_for(action));
    }

    /// Gives the match a command, and sets the board to what comes of it.
    pub fn apply(&mut self, seat: Seat, command: Command, moment: &mut Moment) {
        let before = self.game().clone();
        let changes = self.log(seat, command);
        self.catch_up(&before, moment);
        if changes.contains(&Change::TookBack) || changes.contains(&Change::Redone) {
            moment.cue(CueKind::Lift);
        }
    }

    /// Catches up with the owner's match, whatever has happened to it.
    pub fn follow(&mut self, game: &Match, moment: &mut Moment) {
        if self.game() != game {
            let before = std::mem::replace(&mut self.state.game, game.clone());
            self.catch_up(&before, moment);
        }
    }

    /// Shows another position at once, with a match of its own.
    pub fn reset(&mut self, session: Session, moment: &mut Moment) {
        self.state.game = Match::new(session);
        self.reopen(moment);
    }

    /// Shows the same game after its first `count` actions.
    pub fn rewind_to(&mut self, count: usize, moment: &mut Moment) {
        let mut session = self.session().clone();
        session.rewind_to(count);
        self.reset(session, moment);
    }

    pub fn show_hint(&mut self, action: String, reason: String, moment: &mut Moment) {
        self.log_for_mover(Command::TakeHint);
        let named = self.board.describe(&action, moment.look.words);
        moment.announce(named.map_or(reason.clone(), |named| format!("{named} {reason}")));
        self.state.hint = Some((action, reason));
        self.state.remark = None;
    }

    /// Shows the last seat's turn once more. It does nothing while a move is under way.
    pub fn show_again(&mut self) {
        let session = self.session();
        if session.cursor() == 0 || !self.is_settled() {
            return;
        }
        let mover = |index: usize| session.mover_of(index).seat();
        let is_last_turn = |&index: &usize| mover(index) == mover(session.cursor() - 1);
        let unseen = (0..session.cursor()).rev().take(MOST_SHOWN_AGAIN).take_while(is_last_turn).count();
        self.open_board(&Playback::new(unseen, None, None));
        self.state.replay_until = Some(self.session().cursor());
    }

    pub(crate) fn board(&self) -> &dyn GameBoard {
        self.board.as_ref()
    }

    fn is_automatic(&self, seat: Seat) -> bool {
        !self.state.guide.locked && self.game().driver(seat) == Driver::Computer
    }

    /// Nothing comes of a command that is refused.
    fn log(&mut self, seat: Seat, command: Command) -> Vec<Change> {
        let applied = self.state.game.apply(seat, command.clone());
        match &applied {
            Ok(_) => self.events.push(Event::Applied(seat, command)),
            Err(refusal) => tracing::warn!(%refusal, "a command was refused"),
        }
        applied.unwrap_or_default()
    }

    fn log_for_mover(&mut self, command: Command) {
        self.log(self.session().next().seat().unwrap_or_default(), command);
    }

    /// Actions that were added wait their turn. Any other change of position or players is shown at once.
    fn catch_up(&mut self, before: &Match, moment: &mut Moment) {
        let (old, new) = (before.session(), self.session());
        let agreed = |session: &Session| session.next().outcome().filter(|end| end.reason.is_agreed());
        let goes_on = new.actions().starts_with(old.actions())
            && agreed(old) == agreed(new)
            && old.played_on() == new.played_on();
        if !goes_on || new.cursor() - new.playback().unseen > old.cursor() || old.set_up() != new.set_up() {
            self.reopen(moment);
        }
    }

    fn reopen(&mut self, moment: &mut Moment) {
        self.open_board(&self.session().playback().clone());
        (self.state.hint, self.state.offered) = (None, None);
        moment.hush();
        moment.let_go();
    }

    fn open_board(&mut self, playback: &Playback) {
        self.board = boards::open(self.game(), playback);
        self.state.shown = self.session().cursor() - playback.unseen;
        self.state.seat_sharers(self.state.shown);
        (self.state.remark, self.state.replay_until) = (None, None);
        if !self.is_paused() {
            self.state.phase = Phase::Showing;
        }
    }

    /// Gives the board the next logged action.
    fn show_next(&mut self, origin: Origin, moment: &mut Moment) {
        let Some(action) = self.session().actions().get(self.state.shown).cloned() else { return };
        self.state.seat_sharers(self.state.shown);
        self.state.shown += 1;
        (self.state.hint, self.state.remark, self.state.offered) = (None, None, None);
        self.state.phase = Phase::Showing;
        self.with_board(moment, |board, cx| board.show(&action, origin, cx));
    }

    fn with_board<T>(
        &mut self,
        moment: &mut Moment,
        act: impl FnOnce(&mut dyn GameBoard, &mut BoardContext) -> T,
    ) -> T {
        let (view, recorded_ms) = (self.state.view(), &self.state.recorded_ms);
        act(self.board.as_mut(), &mut BoardContext { view, moment, recorded_ms })
    }

    /// Playback only moves forward, so showing a turn again leaves it as it was.
    fn record_playback(&mut self) {
        let (progress, held) = self.board.in_hand();
        let playback = Playback::new(self.session().cursor() - self.state.shown, progress, held);
        if !playback.is_behind(self.session().playback()) {
            self.state.game.set_playback(playback);
        }
    }
}
