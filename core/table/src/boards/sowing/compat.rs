//! The released methods of [`Seeds`] and [`Walk`], which speak of the released engine, and one piece of
//! released art. Nothing of ours calls them.
#![expect(deprecated, reason = "these are the deprecated items")]

use thinnai_core::engines::sowing as live;
use thinnai_core::games::sowing::{Action, Event, Pit, Sowing, State, Stop};
use thinnai_core::{AnyGame, Game, LiveGame};

use super::seeds::Seeds;
use super::walk::Walk;
use crate::{Drawing, theme};

#[deprecated = "the board underlines its own numerals"]
pub fn underline(length: f64) -> Drawing {
    super::art::rule(length, 0.13 * length, theme::IVORY)
}

impl Seeds {
    #[deprecated = "use `Seeds::of`"]
    pub fn new(state: &State) -> Seeds {
        Seeds::counted(&state.pits, state.stores)
    }

    #[deprecated = "use `Seeds::track`"]
    pub fn follow(&mut self, event: Event) {
        if let Some(event) = moving_seeds(event) {
            self.track(event);
        }
    }
}

impl Walk {
    #[deprecated = "use `Walk::of`"]
    pub fn new(game: &Game<Sowing>, action: Action) -> Walk {
        let LiveGame::Sowing(game) = LiveGame::from(&AnyGame::Sowing(game.clone())) else {
            unreachable!("a sowing game stays one")
        };
        Walk::of(&game, action)
    }

    #[deprecated = "use `Walk::upcoming`"]
    pub fn peek(&self) -> Option<Event> {
        released(self.upcoming()?)
    }

    #[deprecated = "use `Walk::take_next`"]
    pub fn advance(&mut self) -> Option<Event> {
        released(self.take_next()?)
    }

    #[deprecated = "use `Walk::touches`"]
    pub fn steps(&self) -> impl Iterator<Item = (Pit, Event)> {
        self.touches().filter_map(|(pit, event)| Some((pit, released(event)?)))
    }
}

/// The live event, if this one moves seeds.
fn moving_seeds(event: Event) -> Option<live::Event> {
    Some(match event {
        Event::Lifted { pit, seeds } => live::Event::Lifted { pit, seeds },
        Event::Dropped { pit } => live::Event::Dropped { pit },
        Event::Pasu { pit, seeds, to } => live::Event::Pasu { pit, seeds, to },
        Event::Captured { pit, seeds, by, patted } => live::Event::Captured { pit, seeds, by, patted },
        Event::Swept { pit, seeds, to } => live::Event::Swept { pit, seeds, to },
        Event::Filled { pit, seeds, from } => live::Event::Filled { pit, seeds, from },
        _ => return None,
    })
}

/// A released game has only the events that this knows.
fn released(event: live::Event) -> Option<Event> {
    Some(match event {
        live::Event::Lifted { pit, seeds } => Event::Lifted { pit, seeds },
        live::Event::Dropped { pit } => Event::Dropped { pit },
        live::Event::Pasu { pit, seeds, to } => Event::Pasu { pit, seeds, to },
        live::Event::Captured { pit, seeds, by, patted } => Event::Captured { pit, seeds, by, patted },
        live::Event::Stopped { pit, why } => {
            Event::Stopped { pit, why: Stop::ALL.into_iter().find(|stop| stop.id() == why.id())? }
        }
        live::Event::Again { seat } => Event::Again { seat },
        live::Event::RoundEnded { why } => Event::RoundEnded { why },
        live::Event::Swept { pit, seeds, to } => Event::Swept { pit, seeds, to },
        live::Event::Filled { pit, seeds, from } => Event::Filled { pit, seeds, from },
        live::Event::RoundBegan { round } => Event::RoundBegan { round },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use thinnai_core::RuleSet;

    use super::*;

    #[test]
    fn a_released_walk_tells_the_released_engines_events_and_its_seeds_follow_them() {
        let rules = RuleSet::new("ali-guli-mane", [("rounds", "2"), ("pasu", "4")]).unwrap();
        let AnyGame::Sowing(mut game) = rules.start() else { panic!("this is no sowing game") };
        let mut seeds = Seeds::new(&game.state);
        while let Some(&action) = game.legal().first() {
            let mut walk = Walk::new(&game, action);
            assert_eq!(walk.steps().next().map(|(_, event)| event), walk.peek());
            let events: Vec<Event> = std::iter::from_fn(|| walk.advance()).collect();
            assert_eq!(events, game.preview(action));
            events.into_iter().for_each(|event| seeds.follow(event));
            game.apply(action, &mut ());
            assert_eq!(seeds.stores.each_ref().map(|store| store.len() as u8), game.state.stores);
        }
    }
}
