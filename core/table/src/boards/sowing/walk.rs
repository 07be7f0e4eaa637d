//! One move, as the steps that a finger walks through.

use thinnai_core::engines::sowing::{Action, Event, Pit, Sowing, Stop};
use thinnai_core::{Game, Seat};

/// How much of a relay that never ends is shown before skipping ahead.
const ENDLESS_SAMPLE: usize = 30;

#[derive(Clone, Debug)]
pub struct Walk {
    pub action: Action,
    /// Whether it is in the session's log. A lifted pit is not, until its first seed falls.
    pub logged: bool,
    /// It goes on with no finger.
    pub automatic: bool,
    /// The pit that was last sown, lifted or patted.
    pub anchor: Pit,
    /// Seeds dropped from this handful.
    pub counted: u32,
    events: Vec<Event>,
    shown: usize,
    endless: bool,
}

impl Walk {
    pub fn of(game: &Game<Sowing>, action: Action) -> Walk {
        let events = game.preview(action);
        Walk {
            action,
            logged: false,
            automatic: false,
            anchor: game.rules.pit_of(action),
            counted: 0,
            endless: events.iter().any(|event| matches!(event, Event::Stopped { why: Stop::Endless, .. })),
            events,
            shown: 0,
        }
    }

    pub fn mover(&self) -> Seat {
        self.action.owner
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn upcoming(&self) -> Option<Event> {
        self.events.get(self.shown).copied()
    }

    pub fn take_next(&mut self) -> Option<Event> {
        let event = self.upcoming()?;
        self.anchor = self.touched_at(self.shown).unwrap_or(self.anchor);
        match event {
            Event::Lifted { .. } => self.counted = 0,
            Event::Dropped { .. } => self.counted += 1,
            _ => {}
        }
        self.shown += 1;
        Some(event)
    }

    /// Whether the next event is a step for a finger. The others follow by themselves.
    pub fn awaits_touch(&self) -> bool {
        self.touched_at(self.shown).is_some()
    }

    /// The steps still to come, each with the pit to touch for it.
    pub fn touches(&self) -> impl Iterator<Item = (Pit, Event)> {
        (self.shown..self.events.len())
            .filter_map(|index| Some((self.touched_at(index)?, self.events[index])))
    }

    /// Whether enough of a relay that never ends has been shown, and more of it is to come.
    pub fn goes_on_for_ever(&self) -> bool {
        self.endless && self.shown >= ENDLESS_SAMPLE && self.touches().next().is_some()
    }

    fn touched_at(&self, index: usize) -> Option<Pit> {
        match *self.events.get(index)? {
            Event::Lifted { pit, .. } | Event::Dropped { pit } => Some(pit),
            // One pat takes both pits.
            Event::Captured { .. } if matches!(self.events[index - 1], Event::Captured { .. }) => None,
            Event::Captured { patted, .. } => patted,
            Event::Claimed { patted, .. } => Some(patted),
            _ => None,
        }
    }
}
