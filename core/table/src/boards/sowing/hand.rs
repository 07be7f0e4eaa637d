//! Sowing by hand: what a finger on a pit means.

use kurbo::Point;
use thinnai_core::engines::sowing::{Action, Event, Pit, WhyNot};
use thinnai_text::{msg, say};
use thinnai_view::CueKind;

use super::SowingBoard;
use super::layout::Layout;
use super::stroke::{self, Stroke};
use crate::Release;
use crate::board::{BoardContext, Intent};

impl SowingBoard {
    pub(super) fn finger_down(&mut self, pit: Pit, at: Point, cx: &mut BoardContext) {
        if self.stepper.sowing().is_some_and(|walk| walk.automatic) {
            return;
        }
        self.catch_up(cx);
        let by_hand = !cx.view.player(self.stepper.game.state.mover).sow_for_me;
        let mut stroke = Stroke { at, pit: pit.index(), on_lifted_pit: false, dragging: false };
        let owns = match &self.stepper.walk {
            None => self.lift(pit, cx),
            Some(walk) if !walk.logged && walk.anchor == pit => {
                stroke.on_lifted_pit = true;
                true
            }
            Some(walk) if (by_hand || walk.logged) && is_step(walk.touches().next(), pit) => {
                self.step_in_time(cx);
                self.stepper.sowing().is_some_and(|walk| walk.logged && !walk.automatic)
            }
            Some(walk) if !walk.logged => self.lift(pit, cx),
            Some(walk) if walk.anchor == pit => true,
            Some(_) => self.refuse(msg::SOWING_FOLLOW_THE_GLOW, cx),
        };
        self.stroke = owns.then_some(stroke);
    }

    pub(super) fn finger_moved(&mut self, from: Point, to: Point, layout: &Layout, cx: &mut BoardContext) {
        let Some(start) = self.stroke else { return };
        self.stroke = Some(Stroke { at: to, dragging: true, ..start });
        for entry in stroke::entered(layout, start.pit, from, to) {
            let (Some(walk), Some(stroke)) = (&self.stepper.walk, &mut self.stroke) else { return };
            stroke.pit = entry.1;
            let steps = stroke::steps_taken(walk, entry, layout, self.stepper.game.rules.options.direction);
            if steps > 0 && !walk.logged && cx.view.player(walk.mover()).sow_for_me {
                return self.finish_for_me(cx);
            }
            for _ in 0..steps {
                if self.stroke.is_some() {
                    self.step_in_time(cx);
                }
            }
        }
    }

    pub(super) fn finger_up(&mut self, how: Release, cx: &mut BoardContext) {
        let (Some(stroke), Some(walk)) = (self.stroke.take(), self.stepper.lifted()) else { return };
        if cx.view.player(walk.mover()).sow_for_me {
            if stroke.pit == walk.anchor.index() && how != Release::Cancel {
                self.intent = Some(Intent::Choose(walk.action.to_string()));
            }
        } else if stroke.on_lifted_pit && how == Release::Tap {
            self.stepper.put_back();
            cx.moment.cue(CueKind::Drop);
        }
    }

    pub(super) fn finish_for_me(&mut self, cx: &mut BoardContext) {
        self.commit();
        self.sow_automatically(cx);
    }

    /// Lifts one of the mover's pits, in place of any that is lifted.
    fn lift(&mut self, pit: Pit, cx: &mut BoardContext) -> bool {
        if cx.view.acting_person().is_none() {
            return false;
        }
        let refusal = match self.stepper.game.rules.why_not(&self.stepper.game.state, pit) {
            Some(WhyNot::NotYours) => msg::SOWING_NOT_YOURS,
            Some(WhyNot::Closed) => msg::SOWING_CLOSED,
            Some(WhyNot::Empty) => msg::SOWING_EMPTY,
            Some(WhyNot::Kasi) => msg::SOWING_IS_KASI,
            Some(_) => msg::TABLE_NOT_THAT_ONE,
            None if !cx.view.allows(&pit.to_string()) => msg::TABLE_NOT_THAT_ONE,
            None => {
                self.stepper.begin(Action::from(pit));
                self.show_next(cx);
                return true;
            }
        };
        self.refuse(refusal, cx)
    }

    fn refuse(&mut self, message: &str, cx: &BoardContext) -> bool {
        let words = cx.view.words(self.stepper.game.state.mover, cx.moment.look);
        self.intent = Some(Intent::Refuse(say!(words, message)));
        false
    }

    /// The lifted seeds can no longer be put back.
    fn commit(&mut self) {
        if let Some(walk) = self.stepper.lifted() {
            self.intent = Some(Intent::Begin(walk.action.to_string()));
            self.mark_logged();
        }
    }

    /// The first seed cannot be picked up again, so it is the one that may need confirming.
    /// While counting aloud, one early step waits for its word and any more are ignored.
    fn step_in_time(&mut self, cx: &mut BoardContext) {
        let action = self.stepper.lifted().map(|walk| walk.action.to_string());
        if cx.moment.look.confirm_moves && action.is_some() && cx.view.unconfirmed != action.as_deref() {
            self.intent = action.map(Intent::Choose);
            return self.dismiss_finger(cx);
        }
        self.commit();
        if self.counts_aloud(cx) && cx.moment.now < self.ready_at {
            self.tap_waiting = true;
        } else {
            self.step(cx);
        }
    }

    pub(super) fn step(&mut self, cx: &mut BoardContext) {
        self.catch_up(cx);
        self.show_next(cx);
    }
}

/// A capture or a claim is made by patting the empty pit, or by reaching for the seeds themselves.
fn is_step(step: Option<(Pit, Event)>, touched: Pit) -> bool {
    step.is_some_and(|(pit, event)| {
        pit == touched
            || matches!(event, Event::Captured { pit, .. } | Event::Claimed { pit, .. } if pit == touched)
    })
}
