//! Only the two small boards are solved here. `thinnai bench solve` makes the same checks on the large one.

use std::fs::File;
use std::sync::atomic::AtomicBool;

use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use thinnai_computer::Options;
use thinnai_computer::live::think;
use thinnai_core::engines::hunt::{GOATS, Hunt, State, TIGERS};
use thinnai_core::{Game, Level, LiveGame, RuleSet};
use thinnai_teacher::{Exam, Tables, Value};

fn hunt(game: &str, rules: &[(&str, &str)]) -> Game<Hunt> {
    let LiveGame::Hunt(game) = RuleSet::of(game, rules.iter().copied()).unwrap().begin() else { panic!() };
    game
}

fn solve(game: &Game<Hunt>) -> Tables {
    Tables::solve(&game.rules, &ProgressBar::hidden()).unwrap()
}

#[test]
fn the_ten_point_board_agrees_with_the_computers_own_solver() {
    let opening = hunt("tigers-1", &[]);
    let (tables, mut rng, mut seen) = (solve(&opening), ChaCha8Rng::seed_from_u64(1), Vec::new());
    assert_eq!(tables.value(&opening.state, GOATS), Value::Won);
    while seen.len() < 12 || [Value::Lost, Value::Drawn, Value::Won].iter().any(|value| !seen.contains(value))
    {
        let (mut game, mut states) = (opening.clone(), Vec::new());
        while let Some(&action) = game.legal().choose(&mut rng) {
            states.push(State { quiet: 0, shuffles: Default::default(), ..game.state });
            game.apply(action, &mut ());
        }
        let state = *states.choose(&mut rng).unwrap();
        let game = LiveGame::Hunt(Game { state, ..opening.clone() });
        let options = Options { nodes: Some(2_000_000), ..Options::default() };
        let thought = think(&game, Level::Expert, &options, &AtomicBool::new(false)).unwrap();
        let value = tables.value(&state, state.mover);
        assert_eq!((thought.value, thought.exact), (value as i32 - 1, true), "{}", game.position_text());
        seen.push(value);
    }
}

#[test]
fn the_rules_and_a_forward_search_bear_the_tables_out() {
    for game in [
        hunt("tigers-1", &[]),
        hunt("tigers-1", &[("captures", "1")]),
        hunt("tigers-2", &[("captures", "2")]),
    ] {
        let proved = solve(&game).check(40).unwrap();
        assert!(proved > 0, "{:?}", game.rules.options);
    }
}

#[test]
fn the_census_counts_each_position_once_though_half_are_mirrored() {
    let tables = solve(&hunt("tigers-1", &[]));
    for (taken, herds) in [(0, 126), (1, 126), (2, 84)] {
        for mover in [GOATS, TIGERS] {
            assert_eq!(tables.census(taken, mover).iter().sum::<u64>(), 10 * herds);
        }
    }
}

#[test]
fn saved_tables_are_read_back_only_whole_and_for_their_own_rules() {
    let (game, folder) = (hunt("tigers-1", &[]), tempfile::tempdir().unwrap());
    let (tables, path) = (solve(&game), folder.path().join("tables"));
    tables.write(&mut File::create(&path).unwrap()).unwrap();
    let read = Tables::read(&game.rules, &path).unwrap();
    assert_eq!((read.census(1, GOATS), read.longest_wins), (tables.census(1, GOATS), tables.longest_wins));

    let refusal = |game: &Game<Hunt>| Tables::read(&game.rules, &path).err().unwrap().to_string();
    assert!(
        refusal(&hunt("tigers-1", &[("captures", "2")])).contains("does not hold the tables of these rules")
    );
    File::options().write(true).open(&path).unwrap().set_len(500).unwrap();
    assert!(refusal(&game).contains("cut short"));
}

#[test]
fn an_exam_marks_a_weak_level_down() {
    let tables = &solve(&hunt("tigers-1", &[("repeat", "draw")]));
    let marks = |level| Exam { tables, level, seed: 0 }.positions(GOATS, 30, &ProgressBar::hidden());
    let [beginner, hard] = [Level::Beginner, Level::Hard].map(marks);
    assert_eq!(hard.choices.iter().sum::<u32>(), 30);
    assert!(hard.thrown.iter().sum::<u32>() < beginner.thrown.iter().sum());
}
