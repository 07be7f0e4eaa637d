//! Showing a move's events one after another, with their sounds and words.

use thinnai_core::Seat;
use thinnai_core::engines::sowing::Event;
use thinnai_text::{msg, say};
use thinnai_view::CueKind;

use super::SowingBoard;
use super::news::News;
use super::rounds::RoundResult;
use super::walk::Walk;
use crate::Speech;
use crate::board::BoardContext;

/// Time to say how many seeds were lifted.
const TOTAL_MS: u64 = 1100;

/// Time to read that a relay never ends.
const ENDLESS_MS: u64 = 2200;

/// Time to read how a round came out, before its seeds go back into the pits.
const RESULT_MS: u64 = 3000;

impl SowingBoard {
    /// The move is now part of the game, so the marks of the one before go.
    pub(super) fn mark_logged(&mut self) {
        if let Some(walk) = &mut self.stepper.walk {
            walk.logged = true;
            self.news = News { from: Some(self.stepper.game.rules.pit_of(walk.action)), ..News::default() };
        }
    }

    fn advance(&mut self) -> Option<Event> {
        let event = self.stepper.advance()?;
        self.news.follow(event);
        if let Some(walk) = &self.stepper.walk
            && matches!(walk.upcoming(), Some(Event::Filled { .. }))
            && !self.news.round_counted
        {
            self.last_round = RoundResult::of(&self.stepper.game, walk.action);
            self.news.round_counted = true;
        }
        self.tap_waiting &= self.stepper.walk.is_some();
        Some(event)
    }

    /// Goes through events with no sound or pause.
    pub(super) fn fast_forward(&mut self, events: usize) {
        std::iter::from_fn(|| self.advance()).take(events).for_each(drop);
    }

    pub(super) fn counts_aloud(&self, cx: &BoardContext) -> bool {
        self.stepper.walk.as_ref().is_some_and(|walk| cx.view.player(walk.mover()).count_aloud)
    }

    /// Shows one event, and sets when the next may follow.
    pub(super) fn show_next(&mut self, cx: &mut BoardContext) {
        let Some(walk) = &self.stepper.walk else { return };
        let (mover, counted, shown, aloud) =
            (walk.mover(), walk.counted, walk.shown(), self.counts_aloud(cx));
        let Some(event) = self.advance() else { return };

        // A long relay gathers speed.
        let hurry = 1 + (shown as u64 / 40).min(3);
        let (cue, ms) = match event {
            Event::Lifted { .. } => (Some(CueKind::Lift), 420 / hurry),
            Event::Dropped { .. } => (None, 240 / hurry),
            Event::Pasu { .. } | Event::Captured { .. } | Event::Claimed { .. } => {
                (Some(CueKind::Capture), 480)
            }
            Event::KasiShared { .. } => (Some(CueKind::Capture), 900),
            Event::RoundEnded { .. } => (None, 1100),
            Event::Swept { .. } | Event::Filled { .. } => (Some(CueKind::Drop), 150),
            _ => (None, 400),
        };
        match (event, cue) {
            (Event::Dropped { pit }, _) => cx.moment.cue_drop(self.stepper.seeds.in_pit(pit) - 1),
            (_, Some(cue)) => cx.moment.cue(cue),
            _ => {}
        }
        let mut ms = cx.moment.look.pace(ms);
        match event {
            Event::Lifted { seeds, .. } if aloud => {
                let total = say!(cx.moment.look.counting_words, msg::SOWING_SEEDS, count = seeds);
                cx.moment.speak(Speech::Phrase(total));
                ms = ms.max(TOTAL_MS);
            }
            Event::Dropped { .. } if aloud => ms = ms.max(cx.moment.count(counted + 1, cx.recorded_ms)),
            _ => {}
        }
        if self.stepper.walk.as_ref().is_some_and(Walk::goes_on_for_ever) {
            ms = ENDLESS_MS;
            self.sow_automatically(cx);
        }
        if self.news.round_counted && !matches!(event, Event::Filled { .. }) {
            ms = RESULT_MS;
        }
        self.ready_at = cx.moment.now + ms;
        self.report(mover, cx);
    }

    /// Sums the move up if it is done, or else tells a screen reader the next step.
    fn report(&mut self, mover: Seat, cx: &mut BoardContext) {
        if self.stepper.walk.is_none() {
            cx.moment.announce(self.summary(mover, &cx.view, cx.moment.look.words));
        }
        if cx.moment.look.device.screen_reader
            && let Some(step) = self.next_step(&cx.view, cx.moment.look.words)
        {
            cx.moment.announce(step);
        }
        if self.stepper.sowing().is_none() {
            self.dismiss_finger(cx);
        }
    }

    pub(super) fn dismiss_finger(&mut self, cx: &mut BoardContext) {
        if self.stroke.take().is_some() {
            cx.moment.let_go();
        }
    }

    pub(super) fn sow_automatically(&mut self, cx: &mut BoardContext) {
        if let Some(walk) = &mut self.stepper.walk {
            walk.automatic = true;
        }
        self.dismiss_finger(cx);
    }

    /// Shows at once whatever needs no finger, since animation must not hold a finger up.
    pub(super) fn catch_up(&mut self, cx: &mut BoardContext) {
        while self.stepper.walk.as_ref().is_some_and(|walk| !walk.awaits_touch()) {
            self.show_next(cx);
        }
    }

    pub(super) fn skip(&mut self, cx: &mut BoardContext) {
        let Some(mover) = self.stepper.walk.as_ref().filter(|walk| walk.logged).map(Walk::mover) else {
            return;
        };
        self.fast_forward(usize::MAX);
        cx.moment.hush();
        cx.moment.cue(if self.news.takings.is_empty() { CueKind::Drop } else { CueKind::Capture });
        self.report(mover, cx);
    }

    fn goes_on_by_itself(&self) -> bool {
        self.stepper.walk.as_ref().is_some_and(|walk| {
            // A finger resting on the pit it has just sown cannot enter it again to lift it.
            let lifts_under_finger = matches!(walk.upcoming(), Some(Event::Lifted { pit, .. })
                if pit == walk.anchor && self.stroke.is_some_and(|stroke| stroke.pit == pit.index()));
            walk.automatic || !walk.awaits_touch() || self.tap_waiting || lifts_under_finger
        })
    }

    pub(super) fn show_what_is_due(&mut self, cx: &mut BoardContext) -> Option<u64> {
        if self.goes_on_by_itself() && cx.moment.now >= self.ready_at {
            match &self.stepper.walk {
                Some(walk) if walk.goes_on_for_ever() => self.skip(cx),
                Some(walk) if walk.awaits_touch() && self.tap_waiting => {
                    self.tap_waiting = false;
                    self.step(cx);
                }
                _ => self.show_next(cx),
            }
        }
        self.goes_on_by_itself().then_some(self.ready_at)
    }
}
