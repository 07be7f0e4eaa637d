use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use thinnai_computer::live::think;
use thinnai_computer::{Options, Strength, ThinkError, Verdict};
use thinnai_core::{Ending, Level, LiveGame, RuleSet, Seat, Seats, all_games};

use crate::{NEVER, after, expert, position, random_game, start};

fn brief(seed: u64) -> Options {
    Options { nodes: Some(400), ..Options::seeded(seed) }
}

fn play_out(mut game: LiveGame, levels: [Level; 2], options: &Options) -> (LiveGame, Vec<String>) {
    let mut actions = Vec::new();
    while let Some(seat) = game.next().seat() {
        let best = think(&game, levels[seat.index()], options, &NEVER).unwrap().best;
        game.play(&best).unwrap();
        actions.push(best);
    }
    (game, actions)
}

#[test]
fn every_level_plays_legally_in_every_game_under_each_house_rule() {
    let giving_way = Strength::following([Verdict::Lost; 9]);
    let strengths: Vec<_> = Level::ALL.map(Strength::from).into_iter().chain([giving_way]).collect();
    for info in all_games() {
        let usual = RuleSet::usual(info.id).unwrap();
        let changed = usual.specs().into_iter().flat_map(|option| {
            let values = option.values.all();
            [0, values.len() - 1].map(|end| usual.changing(option.key, &values[end]))
        });
        for (seed, rules) in changed.flatten().enumerate() {
            let positions = random_game(&rules, seed as u64);
            let spread = positions.iter().rev().step_by(positions.len().div_ceil(6));
            for (game, &strength) in spread.zip(strengths.iter().cycle().skip(seed)) {
                let best = think(game, strength, &brief(0), &NEVER).unwrap().best;
                assert!(game.legal().contains(&best), "{best} in {} at {}", info.id, game.position_text());
            }
        }
    }
}

#[test]
fn the_computer_neither_throws_nor_plays_on_after_the_end() {
    assert_eq!(think(&start("thayam"), Level::Easy, &brief(0), &NEVER), Err(ThinkError::ThrowDue));
    let (finished, _) = play_out(start("pallanguzhi"), [Level::Easy; 2], &brief(0));
    assert_eq!(think(&finished, Level::Easy, &brief(0), &NEVER), Err(ThinkError::Over));
}

#[test]
fn a_stopped_search_visits_nothing_more_and_still_gives_a_legal_move() {
    for info in all_games() {
        let game = &random_game(&RuleSet::usual(info.id).unwrap(), 1)[2];
        let thought = think(game, Level::Expert, &Options::default(), &AtomicBool::new(true)).unwrap();
        assert!(game.legal().contains(&thought.best) && thought.nodes == 0 && !thought.exact, "{}", info.id);
    }
}

#[test]
fn searching_longer_allocates_no_more_and_stays_under_32_megabytes() {
    for info in all_games().iter().filter(|info| info.has_choices() && info.id != "tigers-1") {
        let positions = random_game(&RuleSet::usual(info.id).unwrap(), 1);
        let game = positions.iter().find(|game| game.legal().len() > 2).unwrap();
        let allocations = |nodes| allocation_counter::measure(|| drop(expert(game, nodes))).count_total;
        assert_eq!(allocations(100), allocations(30_000), "{}", info.id);
    }
    // However large the budget, and with the solver's graph.
    for game in ["pallanguzhi", "tigers-1"] {
        let used = allocation_counter::measure(|| drop(expert(&start(game), 1 << 40)));
        assert!(used.bytes_max < 30_000_000 && used.count_total < 60, "{game}: {used:?}");
    }
}

#[test]
fn one_seed_repeats_a_game_and_others_vary_it() {
    for level in Level::ALL {
        let game = |seed| play_out(start("ali-guli-mane"), [level; 2], &brief(seed)).1;
        assert_eq!(game(0), game(0));
        assert!((0..8).map(game).collect::<HashSet<_>>().len() > 1, "{level}");
    }
}

#[test]
fn normal_beats_beginner_from_either_seat() {
    for game in ["navakankari", "sholo-gutti", "tigers-4"] {
        for (seat, levels) in [(0, [Level::Normal, Level::Beginner]), (1, [Level::Beginner, Level::Normal])] {
            let (end, _) = play_out(start(game), levels, &Options::seeded(1));
            assert_eq!(end.next().outcome().unwrap().winners, Seats::only(Seat(seat)), "{game}");
        }
    }
}

#[test]
fn a_side_far_ahead_finishes_the_game() {
    let options = Options { nodes: Some(20_000), ..Options::default() };
    let seven_against_four = position("navakankari", "pieces=a1,d1,g1,b2,f2,d3,e4/a7,d6,g7,c5 turn=0");
    let (end, _) = play_out(seven_against_four, [Level::Expert, Level::Normal], &options);
    let outcome = end.next().outcome().unwrap();
    assert_eq!(outcome.winners, Seats::only(Seat(0)));
    assert!(matches!(outcome.reason, Ending::TwoPieces | Ending::Blocked));
}

#[test]
fn even_a_beginner_sees_the_winning_jump() {
    let game = position("tigers-1", "pieces=3,8,10/1 taken=2 turn=1");
    for seed in 0..20 {
        assert_eq!(think(&game, Level::Beginner, &Options::seeded(seed), &NEVER).unwrap().best, "1x6");
    }
}

#[test]
fn the_expert_makes_the_first_cut_when_it_can() {
    let game = after(&position("chowka-bara-5", "pawns=0,0,7,13/0,0,0,2 turn=0"), "t3");
    assert_eq!(expert(&game, 20_000).best, "7+3");
}

#[test]
fn the_following_level_rises_with_wins_falls_with_losses_and_ignores_draws() {
    let start = Strength::following([]);
    assert!(Strength::following([Verdict::Won]) > start);
    assert!(Strength::following([Verdict::Lost]) < Strength::from(Level::Beginner));
    assert_eq!(Strength::following([Verdict::Drew; 5]), start);
    assert_eq!(Strength::following([Verdict::Won; 50]).level(), Level::Expert);
    assert_eq!(Strength::following([Verdict::Lost; 50]).level(), Level::Beginner);
}

#[test]
fn with_a_goal_of_one_the_expert_runs_its_leading_pawn() {
    let game = position("thayam enter=home inside=free goal=1 pawns=2", "pawns=2,40/0,0 unspent=4");
    assert_eq!(expert(&game, 20_000).best, "40+4");
}

#[test]
fn playing_for_places_the_computer_takes_second_rather_than_put_it_off() {
    let text = "pawns=24/21/16 cut=0,1,2 turn=1 unspent=3,4";
    let game = position("chowka-bara-5 players=3 pawns=1 places=on", text);
    assert_eq!(expert(&game, 20_000).best, "21+3");
    let game =
        position("chowka-bara-5 players=3 pawns=1 places=on", "pawns=24/20/23 cut=0,1,2 turn=1 unspent=1,4");
    assert_eq!(expert(&game, 20_000).best, "20+4");
}

#[test]
fn a_dayakattai_side_of_twelve_takes_its_win() {
    let text = format!("pawns=62{}/w{} cut=0 unspent=2,6", ",68".repeat(11), ",w".repeat(11));
    assert_eq!(expert(&position("dayakattai pawns=12", &text), 20_000).best, "62+6");
}
