//! A sowing game and its seeds, taken through each move one event at a time.

use thinnai_core::Game;
use thinnai_core::engines::sowing::{Action, Event, Sowing};

use super::seeds::Seeds;
use super::walk::Walk;

pub struct Stepper {
    /// As it was before the move under way.
    pub game: Game<Sowing>,
    pub seeds: Seeds,
    pub walk: Option<Walk>,
}

impl Stepper {
    pub fn new(game: Game<Sowing>) -> Stepper {
        Stepper { seeds: Seeds::of(&game.state), game, walk: None }
    }

    /// Begins a legal move, in place of one whose seeds were only lifted.
    pub fn begin(&mut self, action: Action) {
        self.put_back();
        self.walk = Some(Walk::of(&self.game, action));
    }

    pub fn put_back(&mut self) {
        if let Some(walk) = self.walk.take_if(|walk| !walk.logged) {
            self.seeds.put_back(walk.anchor);
        }
    }

    /// The move under way, while it has steps left for a finger.
    pub fn sowing(&self) -> Option<&Walk> {
        self.walk.as_ref().filter(|walk| walk.touches().next().is_some())
    }

    /// The move whose seeds are lifted, but none dropped.
    pub fn lifted(&self) -> Option<&Walk> {
        self.walk.as_ref().filter(|walk| !walk.logged)
    }

    /// Moves the seeds for one event, and ends the move if that was its last.
    pub fn advance(&mut self) -> Option<Event> {
        let walk = self.walk.as_mut()?;
        let event = walk.take_next()?;
        self.seeds.track(event);
        if walk.upcoming().is_none() {
            self.game.apply(walk.action, &mut ());
            self.walk = None;
        }
        Some(event)
    }
}
