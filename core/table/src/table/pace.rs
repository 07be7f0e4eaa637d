//! What happens at the table with no touch: logged and forced actions, and the end of the game.

use thinnai_core::Command;
use thinnai_core::engines::race;
use thinnai_view::CueKind;

use super::{Event, Request, Table};
use crate::board::Origin;
use crate::{Look, Moment};

/// The breath before an action that no finger made, so that the one before can be taken in.
const BREATH_MS: u64 = 550;

/// How long the reason for a forced move is shown before it plays itself, and the longest at any speed.
const FORCED_MS: u64 = 650;
const SLOWEST_FORCED_MS: u64 = 950;

/// The wait before a throw that moves nothing is passed. Its reason stays up afterwards.
const PASS_MS: u64 = 250;

/// How long the final position is shown before the result covers it.
const ADMIRE_MS: u64 = 1500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The board is showing an action.
    Showing,
    /// The board is at rest, and the next action is awaited.
    Waiting { since: u64 },
    /// The game is over and has been cheered.
    Admiring { until: u64 },
    /// The result has been asked for.
    Finished,
    /// Until the table is tapped.
    Paused,
    /// Only for [`Table::hold`].
    Held,
}

impl Table {
    /// Stops everything, in silence, until the table is tapped.
    pub fn pause(&mut self, moment: &mut Moment) {
        self.state.phase = Phase::Paused;
        moment.hush();
    }

    pub fn is_paused(&self) -> bool {
        self.state.phase == Phase::Paused
    }

    pub(super) fn is_stopped(&self) -> bool {
        matches!(self.state.phase, Phase::Paused | Phase::Held)
    }

    /// Does all that is due, and says when there is more.
    pub(super) fn advance(&mut self, moment: &mut Moment) -> Option<u64> {
        loop {
            let board_due = self.with_board(moment, |board, turn| board.tick(turn));
            if !self.board.is_settled() {
                self.state.phase = Phase::Showing;
                return board_due;
            }
            if self.state.phase == Phase::Showing {
                self.come_to_rest(moment);
            }
            match self.next_due(moment.look) {
                Some(due) if due <= moment.now => self.do_next(moment),
                due => return due.into_iter().chain(board_due).min(),
            }
        }
    }

    fn come_to_rest(&mut self, moment: &mut Moment) {
        self.events.push(Event::Settled);
        self.state.replay_until.take_if(|until| *until <= self.state.shown);
        self.state.seat_sharers(self.state.shown);
        let view = self.state.view();
        let Some(outcome) = view.outcome() else {
            return self.state.phase = Phase::Waiting { since: moment.now };
        };
        moment.cue_after(300, CueKind::Win);
        moment.announce(view.result(outcome, moment.look.words));
        let ms = if outcome.reason.is_agreed() { 0 } else { ADMIRE_MS };
        self.state.phase = Phase::Admiring { until: moment.now + ms };
    }

    /// With the board at rest: when something next happens by itself.
    fn next_due(&self, look: &Look) -> Option<u64> {
        let view = self.state.view();
        let pause = |ms: u64| look.pace(if self.passes_next() { PASS_MS } else { ms });
        match self.state.phase {
            Phase::Admiring { until } => Some(until),
            Phase::Waiting { since } if view.catching_up || self.automatic_command().is_some() => {
                Some(since + if self.game().is_handed_over() { 0 } else { pause(BREATH_MS) })
            }
            Phase::Waiting { since } if view.has_forced_move(look) && self.board.finger().is_none() => {
                Some(since + pause(FORCED_MS).min(SLOWEST_FORCED_MS))
            }
            _ => None,
        }
    }

    /// Whether the next thing to be shown is a throw's having no move.
    fn passes_next(&self) -> bool {
        let (session, pass) = (self.session(), race::Action::Pass.to_string());
        let logged = session.actions().get(self.state.shown);
        session.set_up().rules.info().has_throws()
            && logged.map_or_else(|| session.legal() == [pass.as_str()], |action| *action == pass)
    }

    fn do_next(&mut self, moment: &mut Moment) {
        if let Phase::Admiring { .. } = self.state.phase {
            self.state.phase = Phase::Finished;
            return self.events.push(Event::Requested(Request::Finished));
        }
        let view = self.state.view();
        let forced = view.acting_person().and(view.only_move());
        let origin = if forced.is_some() { Origin::Forced } else { Origin::Log };
        if self.state.shown == self.session().cursor() {
            let offered = self.state.offered.take().map(|action| self.game().command_for(action));
            if let Some(command) = offered.or(forced).or_else(|| self.automatic_command()) {
                self.log_for_mover(command);
            }
        }
        self.show_next(origin, moment);
    }

    /// The computer's action, where it has nothing to think about.
    fn automatic_command(&self) -> Option<Command> {
        let seat = self.session().next().seat().filter(|&seat| self.is_automatic(seat))?;
        let commands = [Some(self.throw()), self.state.view().only_move()];
        commands.into_iter().flatten().find(|command| self.game().can(seat, command).is_ok())
    }

    /// A lesson may say what falls.
    pub(super) fn throw(&self) -> Command {
        let scripted = self.state.guide.throw.clone().filter(|throw| self.session().legal().contains(throw));
        scripted.map_or(Command::Throw, Command::Play)
    }
}
