//! Playing on the table as people do.

use thinnai_core::LiveGame;
use thinnai_core::engines::sowing::{Action, Event};

use crate::Phone;

impl Phone {
    /// The spots that a hand passes through in a sowing move of the game played last.
    pub fn route(&self, action: &str) -> Vec<String> {
        let LiveGame::Sowing(game) = self.save().session.live().clone() else {
            panic!("this is no sowing game")
        };
        let events = game.preview(game.parse(action).expect("the move is legal"));
        let pits = events.into_iter().filter_map(|event| match event {
            Event::Lifted { pit, .. } | Event::Dropped { pit, .. } => Some(pit),
            Event::Captured { patted, .. } => patted,
            Event::Claimed { patted, .. } => Some(patted),
            _ => None,
        });
        pits.map(|pit| format!("pit:{}", Action::from(pit))).collect()
    }

    /// A whole sowing move in one stroke.
    pub fn sow(&mut self, action: &str) {
        let points: Vec<_> = self.route(action).iter().map(|tag| self.centre(tag)).collect();
        self.stroke(&points);
        self.wait(1500);
    }

    /// Sows each person's first legal pit until the result is shown.
    pub fn sow_to_the_end(&mut self) {
        self.settle();
        while let Some(action) = self.save().session.legal().first() {
            self.sow(action);
            self.settle();
        }
    }
}
