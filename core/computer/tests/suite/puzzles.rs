use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use thinnai_computer::{Grade, Puzzle, Theme};
use thinnai_core::LiveGame;

use crate::{NEVER, after};

fn puzzles(theme: Theme) -> impl Iterator<Item = Puzzle> {
    let numbered =
        move |grade| (0..3).map(move |number| Puzzle::generate(theme, grade, number, &NEVER).unwrap());
    Grade::ALL.into_iter().flat_map(numbered)
}

/// Follows the puzzle's answers against every defence, and checks that each line reaches the aim in time.
fn holds(puzzle: &Puzzle, game: &LiveGame, moves: u8) -> bool {
    let has_milled = game.legal().first().is_some_and(|action| action.starts_with('x'));
    match game.next().seat() {
        None => game.next().outcome().unwrap().winners.contains(Puzzle::SOLVER),
        Some(seat) if seat != Puzzle::SOLVER => {
            game.legal().iter().all(|reply| holds(puzzle, &after(game, reply), moves))
        }
        Some(_) if has_milled => true,
        Some(_) => puzzle
            .solutions(game, moves)
            .first()
            .is_some_and(|answer| holds(puzzle, &after(game, answer), moves - 1)),
    }
}

#[test]
fn tigers_and_mills_have_one_first_move_that_works_against_every_defence() {
    for puzzle in puzzles(Theme::Tigers).chain(puzzles(Theme::Mill)) {
        assert_eq!(puzzle.moves, puzzle.grade as u8);
        assert_eq!(puzzle.solutions(&puzzle.begin(), puzzle.moves).len(), 1, "{puzzle:?}");
        assert!(holds(&puzzle, &puzzle.begin(), puzzle.moves), "{puzzle:?}");
        assert!(!holds(&puzzle, &puzzle.begin(), puzzle.moves - 1), "{puzzle:?}");
    }
}

#[test]
fn the_answer_to_a_seed_puzzle_stores_more_than_any_other_pit() {
    for puzzle in puzzles(Theme::Seeds) {
        let game = puzzle.begin();
        let stored = |action: &String| after(&game, action).score()[Puzzle::SOLVER.index()];
        let [answer] = &puzzle.solutions(&game, 1)[..] else { panic!("{puzzle:?}") };
        assert!(game.legal().iter().all(|other| other == answer || stored(other) < stored(answer)));
    }
}

#[test]
fn a_number_always_gives_the_same_puzzle_and_another_gives_another() {
    assert!(puzzles(Theme::Mill).eq(puzzles(Theme::Mill)));
    assert_eq!(puzzles(Theme::Mill).map(|puzzle| puzzle.position).collect::<HashSet<_>>().len(), 9);
    assert_eq!(Puzzle::generate(Theme::Mill, Grade::Hard, 0, &AtomicBool::new(true)), None);
}
