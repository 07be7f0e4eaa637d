use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use thinnai_computer::Grade;
use thinnai_computer::live::{Puzzle, Theme};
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
    let solver = puzzle.theme.solver();
    match game.next().seat() {
        _ if puzzle.theme == Theme::Goat && game.score()[1] > puzzle.begin().score()[1] => true,
        None => game.next().outcome().unwrap().winners.contains(solver),
        Some(seat) if seat != solver => {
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
fn puzzles_on_points_have_one_first_move_that_works_against_every_defence() {
    for puzzle in [Theme::Tigers, Theme::Goat, Theme::Mill].into_iter().flat_map(puzzles) {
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
        let stored = |action: &String| after(&game, action).score()[puzzle.theme.solver().index()];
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

#[test]
fn twelve_days_have_every_theme_at_every_grade() {
    let kinds = (20_000..20_012).map(Puzzle::of_day).map(|(theme, grade, _)| (theme, grade));
    assert_eq!(kinds.collect::<HashSet<_>>().len(), Theme::ALL.len() * Grade::ALL.len());
}

/// If this fails, phones with different versions would set different puzzles on one day.
#[test]
fn a_days_puzzle_is_the_same_wherever_it_is_made() {
    let position = |day| {
        let (theme, grade, number) = Puzzle::of_day(day);
        Puzzle::generate(theme, grade, number, &NEVER).unwrap().position
    };
    assert_eq!(
        [20_820, 20_821, 20_822, 20_823].map(position),
        [
            "pits=2,0,1,3,0,1,0/0,0,0,0,0,0,1 stores=38,24 turn=0",
            "pieces=d2,b4/d1,f4 hand=7,7 turn=0",
            "pieces=1,2,3,4,5,6,8,13,14,15,17,18,20,22,23/10,11,12 hand=0 taken=0 turn=0 quiet=9",
            "pieces=1,2,14,16,20,22,23/9,10,12 hand=8 taken=0 turn=1"
        ]
    );
}
