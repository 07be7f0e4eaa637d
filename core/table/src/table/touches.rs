//! From a touch to a command: what every board has in common.

use kurbo::Point;
use thinnai_core::{Call, Change, Command, Refusal, Seat};
use thinnai_text::{msg, say};
use thinnai_view::CueKind;

use super::pace::Phase;
use super::{Event, Remark, Request, Table};
use crate::board::{Finger, Intent, Origin};
use crate::{Canvas, Moment, Release, Scene, cheer, chrome, status_line};

/// A finger that holds nothing for longer than this is only resting on the board.
const RESTING_MS: u64 = 2000;

impl Table {
    /// What was said of the last try goes once a gesture has come to something else.
    fn answer(&mut self, intent: Option<Intent>, moment: &mut Moment) {
        match intent {
            Some(Intent::Choose(action)) => self.choose(action, moment.look.confirm_moves, moment),
            Some(Intent::Begin(action)) => {
                let shown = self.state.shown;
                self.choose(action, false, moment);
                // The hand has run ahead of a match that said no.
                if self.state.shown == shown {
                    self.reopen(moment);
                }
            }
            Some(Intent::Command(seat, Command::Throw)) => self.command(seat, self.throw(), moment),
            Some(Intent::Command(seat, command)) => self.command(seat, command, moment),
            Some(Intent::Refuse(why)) => self.refuse(why, moment),
            Some(Intent::Request(request)) => self.events.push(Event::Requested(request)),
            None if self.board.finger().is_none() || self.state.view().is_refusal => self.state.remark = None,
            None => {}
        }
        self.record_playback();
    }

    fn choose(&mut self, action: String, needs_confirming: bool, moment: &mut Moment) {
        let view = self.state.view();
        let Some(seat) = view.acting_person() else { return };
        let (words, command) = (view.words(seat, moment.look), Command::Play(action.clone()));
        match self.game().can(seat, &command) {
            Err(Refusal::MustMoveTouched) => self.refuse(say!(words, msg::RACE_BOUND), moment),
            Err(_) => {}
            Ok(()) if !view.allows(&action) => self.refuse(say!(words, msg::TABLE_NOT_THAT_ONE), moment),
            Ok(()) if needs_confirming && view.unconfirmed != Some(&action) => {
                let prompt = say!(words, msg::TABLE_TAP_AGAIN);
                moment.cue(CueKind::Lift);
                moment.announce(prompt.clone());
                self.state.remark = Some(Remark::Unconfirmed { action, prompt });
            }
            Ok(()) => self.command(seat, command, moment),
        }
    }

    fn command(&mut self, seat: Seat, command: Command, moment: &mut Moment) {
        for change in self.log(seat, command) {
            match change {
                Change::Played { .. } => self.show_next(Origin::Touch, moment),
                Change::Called(call) => {
                    let view = self.state.view();
                    let words = view.words(seat, moment.look);
                    let id =
                        if call == Call::Placed { msg::RACE_CALLED_PLACED } else { msg::RACE_CALLED_TOUCHED };
                    let news = say!(words, id, name = view.name(seat, words));
                    moment.announce(news.clone());
                    self.state.remark = Some(Remark::Call(news));
                }
                _ => {}
            }
        }
    }

    fn refuse(&mut self, why: String, moment: &mut Moment) {
        moment.cue(CueKind::Refusal);
        moment.announce(why.clone());
        self.state.remark = Some(Remark::Refusal(why));
    }

    /// Frees the board from a resting finger, and says when to look again.
    fn shed_resting_finger(&mut self, moment: &mut Moment) -> Option<u64> {
        let due = (self.board.finger()? == Finger::Idle).then_some(self.finger_since + RESTING_MS)?;
        if moment.now < due {
            return Some(due);
        }
        self.release(Point::ZERO, Release::Cancel, moment);
        moment.let_go();
        None
    }
}

impl Scene for Table {
    fn draw(&self, canvas: &mut Canvas) {
        let view = self.state.view();
        canvas.arrange_for((view.near_seat(), view.is_face_to_face()));
        if let Some(status) = &self.state.status {
            status.draw(canvas);
        }
        chrome::banner(canvas, &self.state.guide);
        self.board.draw(&view, canvas);
        // A lesson, puzzle or review has its own praise.
        if let (Phase::Admiring { until: 1.. }, Some(outcome), None) =
            (self.state.phase, view.outcome(), &view.guide.banner)
        {
            cheer::draw(canvas, &view, outcome);
        }
        if self.is_paused() {
            chrome::pause_veil(canvas, &view);
        }
    }

    fn press(&mut self, tag: &str, moment: &mut Moment) {
        let request = match (tag, self.game().last_mover_here()) {
            (chrome::RESUME, _) => return self.state.phase = Phase::Showing,
            (chrome::SHOW_AGAIN, _) => return self.show_again(),
            (chrome::SKIP, _) if self.state.replay_until.is_some() => return self.reopen(moment),
            (chrome::REDO, Some(seat)) => return self.apply(seat, Command::Redo, moment),
            (chrome::MENU | chrome::FAR_MENU, _) => {
                self.was_far_menu = tag == chrome::FAR_MENU;
                Request::Menu
            }
            (chrome::TAKE_BACK, _) => Request::TakeBack,
            (chrome::HINT, _) => Request::Hint,
            (status_line::TAG, _) => Request::Pressed(tag.to_owned()),
            _ if self.state.guide.buttons.iter().any(|(own, _)| own == tag) => {
                Request::Pressed(tag.to_owned())
            }
            _ => {
                let intent = self.with_board(moment, |board, turn| board.press(tag, turn));
                return self.answer(intent, moment);
            }
        };
        self.events.push(Event::Requested(request));
    }

    fn grab(&mut self, tag: &str, at: Point, moment: &mut Moment) -> bool {
        if self.is_stopped() {
            return false;
        }
        self.finger_since = moment.now;
        let intent = self.with_board(moment, |board, turn| board.grab(tag, at, turn));
        self.answer(intent, moment);
        self.board.finger().is_some()
    }

    fn drag(&mut self, from: Point, to: Point, moment: &mut Moment) {
        if !self.is_stopped() {
            let intent = self.with_board(moment, |board, turn| board.drag(from, to, turn));
            self.answer(intent, moment);
        }
    }

    fn release(&mut self, at: Point, how: Release, moment: &mut Moment) {
        let how = if self.is_stopped() { Release::Cancel } else { how };
        let intent = self.with_board(moment, |board, turn| board.release(at, how, turn));
        self.answer(intent, moment);
    }

    fn tick(&mut self, moment: &mut Moment) -> Option<u64> {
        if self.is_stopped() {
            return None;
        }
        let due = [self.shed_resting_finger(moment), self.advance(moment)];
        self.record_playback();
        due.into_iter().flatten().min()
    }

    fn interrupted(&mut self, moment: &mut Moment) {
        self.pause(moment);
    }

    fn has_events(&self) -> bool {
        !self.events.is_empty()
    }
}
