//! The deprecated entry points answer as their successors do.
#![expect(deprecated, reason = "these tests stand in for released programs")]

use thinnai_computer::{Grade, Options, Puzzle, Reason, Theme, hint, live, review, think};
use thinnai_core::{Level, Seats, catalogue};

use crate::{NEVER, rules};

#[test]
fn the_same_seed_gives_the_same_move_through_either_door() {
    for rules in catalogue().iter().map(|info| info.usual_rules()) {
        let (mut old, mut new) = (rules.start(), rules.begin());
        for _ in 0..20 {
            let thought = think(&old, Level::Easy, &Options::seeded(1), &NEVER);
            assert_eq!(thought, live::think(&new, Level::Easy, &Options::seeded(1), &NEVER));
            let Some(action) = thought.ok().map(|thought| thought.best).or(old.legal().pop()) else { break };
            old.play(&action).and(new.play(&action)).unwrap();
        }
    }
}

#[test]
fn hints_reviews_and_puzzles_keep_their_released_shapes() {
    let opening = rules("pallanguzhi").start();
    assert!(matches!(
        hint(&opening, &NEVER).unwrap().reason,
        Reason::TakesBeyond { .. } | Reason::MakesPasu { .. }
    ));
    let reviewed = review(&opening, &["a2".into()], Seats::NONE, &NEVER, &drop).unwrap();
    assert_eq!(reviewed.turning_points[0].better.action, "a5");
    let puzzle = Puzzle::generate(Theme::Seeds, Grade::Easy, 1, &NEVER).unwrap();
    assert_eq!(puzzle.answers(&puzzle.start(), 1).len(), 1);
}
