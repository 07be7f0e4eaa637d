//! The bottom and the top of the hunts' levels.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_computer::live::think;
use thinnai_computer::taught::book::Book;
use thinnai_computer::taught::network::LIKELY_WIN;
use thinnai_computer::taught::{BOOK, NETWORK};
use thinnai_computer::{Options, Strength, Verdict, twins};
use thinnai_core::engines::hunt::{Action, Board, GOATS, Hunt, State};
use thinnai_core::engines::lattice::Points;
use thinnai_core::{Game, Level, LiveGame, RuleSet};

use crate::{NEVER, expert, position, random_game, start};

/// Of so many games, how many random goats win, and how many goats the tigers take in all.
fn against_random_goats(game: &str, strength: Strength, games: u32) -> (u32, u32) {
    let (mut rng, mut wins, mut taken) = (ChaCha8Rng::seed_from_u64(0), 0, 0);
    for _ in 0..games {
        let mut game = start(game);
        while let Some(seat) = game.next().seat() {
            let action = match seat {
                GOATS => game.legal().choose(&mut rng).unwrap().clone(),
                _ => think(&game, strength, &Options::seeded(rng.random()), &NEVER).unwrap().best,
            };
            game.play(&action).unwrap();
        }
        wins += u32::from(game.next().outcome().unwrap().winners.contains(GOATS));
        taken += game.score()[1];
    }
    (wins, taken)
}

fn hunt(game: LiveGame) -> Game<Hunt> {
    let LiveGame::Hunt(game) = game else { panic!() };
    game
}

fn mirrored(state: &State) -> State {
    let twins = twins(Board::TwentyThree);
    let mirror = |points: Points| points.iter().map(|point| twins[point.index()]).collect();
    State { goats: mirror(state.goats), tigers: mirror(state.tigers), ..*state }
}

/// `thinnai bench strength` measures this more closely.
#[test]
fn random_goats_win_fifteen_in_a_hundred_against_beginners_that_still_hunt() {
    for game in ["aadu-puli", "tigers-1", "tigers-2", "tigers-3", "tigers-4"] {
        let (wins, taken) = against_random_goats(game, Level::Beginner.into(), 100);
        assert!(wins >= 15 && taken >= 200, "{game}: {wins} wins, {taken} goats");
    }
}

#[test]
fn the_following_level_gets_as_easy_to_corner() {
    let (wins, _) = against_random_goats("aadu-puli", Strength::following([Verdict::Lost; 9]), 100);
    assert!(wins >= 15, "{wins}");
}

#[test]
fn the_beginners_tigers_doze_and_then_wake() {
    let jumps = |quiet: u32| {
        let game = position(
            "aadu-puli",
            &format!("pieces=3,6,7,8,9,12,13,14,17,18,19,20,21,22/1,4,5 taken=1 turn=1 quiet={quiet}"),
        );
        think(&game, Level::Beginner, &Options::default(), &NEVER).unwrap().best.contains('x')
    };
    assert_eq!([jumps(1), jumps(61)], [false, true]);
}

#[test]
fn the_network_judges_mirror_images_alike_and_the_opening_a_draw() {
    let opening = hunt(start("aadu-puli"));
    assert!(NETWORK.for_tigers(&opening.rules, &opening.state).abs() < LIKELY_WIN);
    for Game { rules, state, .. } in
        random_game(&RuleSet::usual("aadu-puli").unwrap(), 1).into_iter().map(hunt)
    {
        assert_eq!(NETWORK.for_tigers(&rules, &state), NETWORK.for_tigers(&rules, &mirrored(&state)));
    }
}

#[test]
fn a_books_entry_serves_the_mirror_image_and_no_other_position() {
    let game = hunt(position("aadu-puli", "pieces=2,9/1,4,5 hand=13 turn=1"));
    let sound: Action = game.parse("4-3").unwrap();
    let entry = Book::entry(&game.rules, &game.state, |action| action == sound).unwrap();
    let narrowed = |state: State| {
        let game = Game { state, ..game.clone() };
        Book(&entry)
            .narrow(&game.rules, &state, &game.legal())
            .iter()
            .map(Action::to_string)
            .collect::<Vec<_>>()
    };
    assert_eq!(narrowed(game.state), ["4-3"]);
    assert_eq!(narrowed(mirrored(&game.state)), ["5-6"]);
    assert_eq!(narrowed(State { in_hand: 12, taken: 1, ..game.state }).len(), game.legal().len());
}

#[test]
fn the_book_is_in_order_and_what_was_learnt_is_under_a_megabyte() {
    assert!(!BOOK.0.is_empty() && BOOK.0.as_chunks::<8>().0.is_sorted());
    assert!(BOOK.0.len() + NETWORK.0.len() < 1_000_000);
}

/// By `thinnai bench solve`, every other move loses.
#[test]
fn the_experts_tigers_find_the_one_move_that_holds() {
    for (text, only) in [
        ("pieces=1,2,4,5,14,15,21/11,13,16 hand=8 turn=1", "13-19"),
        ("pieces=8,10,16/1,4,7 hand=12 turn=1", "1-5"),
    ] {
        assert_eq!(expert(&position("aadu-puli", text), 400_000).best, only);
    }
}
