//! The carved sowing board.
//!
//! Choosing a pit is the one action, logged when its first seed falls. Tapping, dragging and watching then
//! all walk through that action's events.

mod arrangement;
pub mod art;
mod compat;
mod draw;
mod hand;
mod kasi;
pub mod layout;
mod news;
pub mod patterns;
mod seats;
pub mod seeds;
mod showing;
mod sketch;
#[doc(hidden)]
pub mod stepper;
pub mod stroke;
#[cfg(test)]
mod tests;
pub mod walk;

use kurbo::Point;
use thinnai_core::engines::sowing::{Action, Pit, Sowing};
use thinnai_core::{Driver, Game, Match, Playback, Seat};
use thinnai_text::Words;

use crate::board::{BoardContext, Finger, GameBoard, Intent, Origin};
use crate::chrome::SKIP;
use crate::{Canvas, Look, Release, View};
use arrangement::Arrangement;
use news::News;
use stepper::Stepper;
use stroke::Stroke;

const FINISH: &str = "finish";

/// Up to this many moves are followed seed by seed on opening, so that a take-back moves only the seeds
/// that it should.
const FOLLOWED_MOVES: usize = 120;

#[doc(hidden)]
pub fn pit_tag(pit: Pit) -> String {
    format!("pit:{pit}")
}

pub(super) struct SowingBoard {
    stepper: Stepper,
    stroke: Option<Stroke>,
    news: News,
    /// What the touch being answered has come to.
    intent: Option<Intent>,
    /// When the step before has had its time.
    ready_at: u64,
    /// While counting aloud: a tap came before the last word was out.
    tap_waiting: bool,
}

impl SowingBoard {
    pub fn open(mut start: Game<Sowing>, shown: &[String], playback: &Playback, game: &Match) -> SowingBoard {
        let actions: Vec<Action> = shown.iter().filter_map(|action| action.parse().ok()).collect();
        let skipped = if actions.len() <= FOLLOWED_MOVES { 0 } else { actions.len() - 1 };
        actions[..skipped].iter().for_each(|&action| start.apply(action, &mut ()));
        let mut board = SowingBoard {
            stepper: Stepper::new(start),
            stroke: None,
            news: News::default(),
            intent: None,
            ready_at: 0,
            tap_waiting: false,
        };
        let was_stopped = game.session().next().outcome().is_some_and(|end| end.reason.is_agreed());
        for (number, &action) in (1..).zip(&actions).skip(skipped) {
            board.stepper.begin(action);
            board.mark_logged();
            board.fast_forward(match playback.progress {
                Some(steps) if number == actions.len() && !was_stopped => steps.max(1) as usize,
                _ => usize::MAX,
            });
        }
        if let Some(walk) = &mut board.stepper.walk {
            walk.automatic =
                game.driver(walk.mover()) != Driver::Here || game.player(walk.mover()).sow_for_me;
        } else if let Some(held) =
            playback.held.as_deref().and_then(|held| board.stepper.game.parse(held).ok())
        {
            board.stepper.begin(held);
            board.fast_forward(1);
        }
        board
    }

    fn arranged(&self, cx: &BoardContext) -> Arrangement {
        Arrangement::new(cx.moment.area, self.stepper.game.rules.options.pits, cx.moment.look, &cx.view)
    }

    fn tagged(&self, tag: &str) -> Option<Pit> {
        self.stepper.game.rules.pits().find(|pit| pit_tag(*pit) == tag)
    }
}

impl GameBoard for SowingBoard {
    fn draw(&self, view: &View, canvas: &mut Canvas) {
        self.draw_table(view, canvas);
    }

    fn draw_bare(&self, canvas: &mut Canvas) {
        self.draw_picture(canvas);
    }

    fn angle_for(&self, view: &View, seat: Seat, look: &Look) -> f64 {
        let places = Arrangement::new(look.safe_area(), self.stepper.game.rules.options.pits, look, view);
        places.plates[seat.index()].degrees
    }

    fn sketch(&self, canvas: &mut Canvas) {
        self.draw_sketch(canvas);
    }

    fn sketch_steps(&self, words: Words) -> String {
        self.steps_to_draw(words)
    }

    fn press(&mut self, tag: &str, cx: &mut BoardContext) -> Option<Intent> {
        match (tag, self.tagged(tag)) {
            (FINISH, _) => self.finish_for_me(cx),
            (SKIP, _) => self.skip(cx),
            (_, Some(pit)) if self.stroke.is_none() => {
                self.finger_down(pit, self.arranged(cx).board.pit(pit), cx);
                self.finger_up(Release::Tap, cx);
            }
            _ => {}
        }
        self.intent.take()
    }

    fn grab(&mut self, tag: &str, at: Point, cx: &mut BoardContext) -> Option<Intent> {
        self.finger_down(self.tagged(tag)?, self.arranged(cx).turn.undo(at), cx);
        self.intent.take()
    }

    fn drag(&mut self, from: Point, to: Point, cx: &mut BoardContext) -> Option<Intent> {
        let Arrangement { turn, board, .. } = self.arranged(cx);
        self.finger_moved(turn.undo(from), turn.undo(to), &board, cx);
        self.intent.take()
    }

    fn release(&mut self, _: Point, how: Release, cx: &mut BoardContext) -> Option<Intent> {
        self.finger_up(how, cx);
        self.intent.take()
    }

    fn finger(&self) -> Option<Finger> {
        self.stroke.map(|_| Finger::Holding)
    }

    fn show(&mut self, action: &str, origin: Origin, cx: &mut BoardContext) {
        if origin == Origin::Log {
            let Ok(action) = self.stepper.game.parse(action) else { return };
            self.stepper.begin(action);
        } else if self.stepper.walk.as_ref().is_none_or(|walk| walk.logged) {
            // The hand is sowing it already.
            return;
        }
        self.mark_logged();
        self.sow_automatically(cx);
        if origin == Origin::Log {
            self.show_next(cx);
        }
    }

    fn tick(&mut self, cx: &mut BoardContext) -> Option<u64> {
        self.show_what_is_due(cx)
    }

    fn is_settled(&self) -> bool {
        !self.stepper.walk.as_ref().is_some_and(|walk| walk.logged)
    }

    fn in_hand(&self) -> (Option<u32>, Option<String>) {
        match &self.stepper.walk {
            Some(walk) if walk.logged => (Some(walk.shown() as u32), None),
            lifted => (None, lifted.as_ref().map(|walk| walk.action.to_string())),
        }
    }
}
