//! Rules that random games seldom meet, one at a time.

use thinnai_core::engines::race::{Race, Side, Square, Step, WhyNot};
use thinnai_core::engines::sowing::{self, Event, Stop};
use thinnai_core::{EndReason, Ending, LiveGame, Next, Outcome, Seat, Seats};

use crate::support::game;

fn sown(game: &LiveGame, action: &str) -> Vec<Event> {
    let LiveGame::Sowing(game) = game else { panic!("not a sowing game") };
    game.preview(game.parse(action).unwrap())
}

fn why_not(game: &LiveGame, action: &str) -> Option<WhyNot> {
    let action = action.parse().unwrap();
    match game {
        LiveGame::SquareRace(game) => game.rules.why_not(&game.state, action),
        LiveGame::CrossRace(game) => game.rules.why_not(&game.state, action),
        LiveGame::Birds(game) => game.rules.why_not(&game.state, action),
        _ => panic!("not a race"),
    }
}

#[test]
fn fourth_seed_goes_to_the_rows_owner_unless_the_house_gives_it_to_the_sower() {
    let position = "pits=1,0,1/3,0,0";
    assert_eq!(game("pallanguzhi pits=3 relay=none", "pits=0,1,1/3,1,0", "a3").score(), [0, 4]);
    let events = sown(&game("pallanguzhi pits=3 pasu-to=sower", position, ""), "a3");
    assert!(matches!(events[2], Event::Pasu { seeds: 4, to: Seat(0), .. }));
}

#[test]
fn a_capture_names_the_empty_pit_that_is_patted() {
    let events = sown(&game("ali-guli-mane pits=3", "pits=1,0,0/2,1,0", ""), "a1");
    let Event::Captured { pit, seeds: 2, by: Seat(0), patted: Some(patted) } = events[2] else { panic!() };
    assert_eq!((pit.to_string(), patted.to_string()), ("b1".into(), "a3".into()));
    assert_eq!(events[3], Event::Again { seat: Seat(0) });
}

#[test]
fn an_endless_relay_stops_after_a_thousand_liftings() {
    let events = sown(&game("vamana-guntalu", "", "a5 b5 a1 b4"), "a1");
    let liftings = events.iter().filter(|event| matches!(event, Event::Lifted { .. })).count();
    assert_eq!(liftings, sowing::MAX_LIFTINGS as usize);
    assert!(events.iter().any(|event| matches!(event, Event::Stopped { why: Stop::Endless, .. })));
}

#[test]
fn the_poorer_seat_closes_pits_and_the_other_starts_the_next_round() {
    let game = game("pallanguzhi pits=3 rounds=2", "pits=1,0,0/0,0,0 stores=10,19", "a1");
    assert_eq!(game.position_text(), "pits=5,5,x/5,5,5 stores=1,4 turn=1 round=2");
}

#[test]
fn the_opening_position_counts_towards_a_repetition() {
    let there_and_back = "a1-a4 g7-g4 a4-a1 g4-g7 ";
    let pieces = "pieces=a1,b2,c3,d2/g7,f6,e5,d6";
    assert!(!game("navakankari", pieces, there_and_back).next().is_over());
    let drawn = game("navakankari", pieces, &there_and_back.repeat(2));
    assert_eq!(drawn.next(), Next::Over(Outcome::draw(Ending::Repetition)));
}

#[test]
fn a_seventh_step_back_and_forth_is_barred_unless_there_is_no_other() {
    let shuffled = game("tigers-1", "pieces=8,10/1", &"8-9 1-2 9-8 2-1 ".repeat(3));
    assert_eq!(shuffled.legal(), ["8-5", "10-7", "10-9"]);
    let cornered = game("tigers-1", "pieces=2,3,5,6/1 turn=1 shuffle=/4-1*6", "");
    assert_eq!(cornered.legal(), ["1-4"]);
}

#[test]
fn a_blocked_seat_loses_or_draws_as_the_house_has_it() {
    let pieces = "pieces=d1,a4,g4,d6/a1,g1,a7,g7";
    assert_eq!(
        game("navakankari", pieces, "d6-d7").next(),
        Next::Over(Outcome::win(Seat(0), Ending::Blocked))
    );
    assert_eq!(
        game("navakankari blocked=draws", pieces, "d6-d7").next(),
        Next::Over(Outcome::draw(Ending::Blocked))
    );
}

#[test]
fn a_soldier_that_stops_its_chain_on_the_far_row_revives_one() {
    let rules = "sholo-gutti chain=on";
    let chain = game(rules, "pieces=c7/b8,c9,a3", "c7xa9");
    assert_eq!(chain.legal(), ["a9xe9", "pass"]);
    assert_eq!(game(rules, "pieces=c7/b8,c9,a3", "c7xa9 pass +c5").score(), [2, 2]);
}

#[test]
fn striking_three_top_throws_can_bring_an_earlier_two_together_with_the_next() {
    let struck_twice = game("chowka-bara-5 triple=void", "", "t4 t4 t8 t8 t8 t4 t1");
    assert_eq!(struck_twice.legal(), ["0+1"]);
}

#[test]
fn throws_kept_by_a_call_do_not_count_towards_the_next_call() {
    let rules = "chowka-bara-5 triple=call";
    assert_eq!(game(rules, "", "t4 t4 t4").legal(), ["keep", "void"]);
    assert_eq!(game(rules, "", "t4 t4 t4 keep t4 t4").next(), Next::Throw(Seat(0)));
    assert_eq!(game(rules, "", "t4 t4 t4 keep t4 t4 t4").legal(), ["keep", "void"]);
}

#[test]
fn a_gatti_bars_a_single_pawn_but_not_a_pair() {
    // North's step 22 is South's step 18.
    let game = game("chowka-bara-5", "pawns=0,16b,16b,17/0,0,22b,22b cut=0,1 unspent=2,4", "");
    assert_eq!(why_not(&game, "17+2"), Some(WhyNot::Gatti));
    assert_eq!(why_not(&game, "16+2"), Some(WhyNot::Bonded));
    assert_eq!(why_not(&game, "16++4"), None);
}

#[test]
fn pawns_circle_until_their_own_seat_has_cut() {
    let moved =
        |cut| game("thayam pawns=1 players=4 teams=on", &format!("pawns=22/w/w/w cut={cut}"), "t3 22+3");
    assert_eq!(moved(2).position_text(), "pawns=1/w/w/w cut=2 turn=1");
    assert_eq!(moved(0).position_text(), "pawns=25/w/w/w cut=0 turn=1");
}

#[test]
fn thayam_turns_go_clockwise_and_the_other_races_anticlockwise() {
    let LiveGame::SquareRace(thayam) = game("thayam players=3", "", "") else { panic!() };
    assert_eq!(
        (thayam.rules.side_of(Seat(1)), thayam.rules.square(Seat(1), Step(0))),
        (Side::West, Square::new(3, 0))
    );
    let LiveGame::CrossRace(chausar) = game("chausar", "", "") else { panic!() };
    let south =
        [1, 8, 9, 17, 25, 34, 42, 51, 68, 75, 76, 83].map(|step| chausar.rules.square(Seat(0), Step(step)));
    let printed = [
        (11, 9),
        (18, 9),
        (18, 10),
        (10, 11),
        (9, 18),
        (7, 10),
        (0, 9),
        (8, 7),
        (11, 8),
        (18, 8),
        (18, 9),
        (11, 9),
    ];
    assert_eq!(south, printed.map(|(row, column)| Square::new(row, column)));
    assert_eq!(chausar.rules.square(Seat(1), Step(8)), Square::new(9, 18));
}

#[test]
fn pagades_second_number_moves_a_different_pawn() {
    let game = game("pagade", "pawns=30,84,84,84/4,4,12,12", "t1-3 30+1");
    assert_eq!((why_not(&game, "31+3"), game.legal()), (Some(WhyNot::SamePawn), vec!["pass".to_owned()]));
}

#[test]
fn a_finished_chausar_partner_rests_four_turns_and_then_helps() {
    let mut game = game("chausar", "pawns=83,84,84,84/4,4,12,12/83,84,84,84/4,4,12,12", "t1 83+1");
    for turn in 0..=4 {
        // The other three throw 3s, which the partner on step 83 cannot use.
        for _ in 0..3 {
            game.play("t3").unwrap();
            game.play(&game.legal()[0]).unwrap();
        }
        if turn < 4 {
            assert_eq!(game.next(), Next::Choose(Seat(0)));
            game.play("pass").unwrap();
        }
    }
    game.play("t1").unwrap();
    game.play("83+1").unwrap();
    assert_eq!(game.next().outcome().unwrap().winners, Seats::only(Seat(0)).with(Seat(2)));
}

#[test]
fn half_a_taabla_throw_may_not_waste_the_other_half() {
    let game = game("taabla", "birds=30,36,38/20 unspent=4,4", "");
    assert_eq!(game.legal(), ["30+4", "36+4", "36+8"]);
    let alone = crate::support::game("taabla", "birds=36/20 unspent=4,4", "");
    assert_eq!(why_not(&alone, "36+4"), Some(WhyNot::WholeThrow));
}

#[test]
fn when_a_done_seat_is_due_the_other_throws() {
    assert_eq!(game("taabla", "birds=20/40", "t2 20+2").next(), Next::Throw(Seat(0)));
}

#[test]
fn two_claimants_share_a_kasi_and_one_seed_always_stays() {
    let events = sown(&game("kasi pits=3", "pits=2,1,0/0,3,1", ""), "a1");
    assert!(matches!(events[3], Event::Claimed { by: Seat(0), is_new: true, .. }));

    let ended = game("kasi pits=3", "pits=1,8,0/0,5,0 claims=0,1/0", "a1");
    assert_eq!((ended.score(), ended.next().is_over()), (vec![4 + 4, 4], true));
}

#[test]
fn a_move_that_runs_into_a_kasi_ends_there() {
    let events = sown(&game("kasi pits=3", "pits=1,1,1/1,1,1", ""), "a3");
    assert!(matches!(events[2], Event::Stopped { why: Stop::Kasi, .. }));
}

#[test]
fn equal_refilling_leaves_open_pits_facing_and_the_winner_starts() {
    let rules = "pallanguzhi pits=3 rounds=2 refill=equal starter=winner";
    let game = game(rules, "pits=1,0,0/0,0,0 stores=18,11", "a1");
    assert_eq!(game.position_text(), "pits=5,5,x/x,5,5 stores=9,1 turn=0 round=2 starter=0");
}

#[test]
fn with_all_taken_an_empty_row_is_skipped() {
    let events = sown(&game("pallanguzhi pits=3 end=all-taken", "pits=1,0,0/0,0,0", ""), "a1");
    assert_eq!(events.last(), Some(&Event::Skipped { seat: Seat(1) }));
}

#[test]
fn a_full_board_is_a_draw_though_the_mover_is_blocked() {
    let position =
        "pieces=a1,g1,g7,a7,d2,f4,d6,b4,c3,e3,e5,c5/d1,g4,d7,a4,b2,f2,f6,b6,d3,e4,d5 hand=0,1 turn=1";
    let game = game("navakankari pieces=12", position, "c4");
    assert_eq!(game.next(), Next::Over(Outcome::draw(Ending::Blocked)));
    assert_eq!(game.end_reason(), Some(EndReason::FullBoard));
}

#[test]
fn the_higher_top_throw_brings_in_four_pawns_and_a_third_loses_the_turn() {
    let ashta_chamma = "chowka-bara-5 enter=top triple=lose-turn";
    assert_eq!(why_not(&game(ashta_chamma, "", "t2"), "in"), Some(WhyNot::NeedsTop));
    assert!(game(ashta_chamma, "", "t4 t2 in").position_text().starts_with("pawns=w,w,0,0/"));
    assert!(game(ashta_chamma, "", "t8 t2 in").position_text().starts_with("pawns=0,0,0,0/"));
    assert_eq!(game(ashta_chamma, "", "t8 t4 t4 t4").position_text(), "pawns=w,w,w,w/w,w,w,w cut= turn=1");
}

#[test]
fn a_dayakattai_pawn_circles_until_its_seat_has_cut() {
    let after = |cut| game("dayakattai pawns=1", &format!("pawns=60/w cut={cut}"), "t4 60+4").position_text();
    assert!(after("").starts_with("pawns=8/") && after("0").starts_with("pawns=64/"));

    let LiveGame::SquareRace(game) = game("dayakattai players=4", "", "") else { unreachable!() };
    let square = |seat, step| game.rules.square(Seat(seat), Step(step));
    assert_eq!(
        [1, 13, 34, 68].map(|step| square(0, step)),
        [(9, 7), (9, 9), (0, 7), (7, 7)].map(|(r, c)| Square::new(r, c))
    );
    assert!((6..48).all(|step| square(1, step) == square(0, step + 14)));
    assert!((6..62).all(|step| game.rules.is_safe(square(0, step)) == (step % 7 == 6)));
}

#[test]
fn a_team_reaches_its_goal_between_them_even_in_mid_throw() {
    let position = "pawns=4,12,81,84/4,4,12,12/4,4,12,12/4,4,12,12";
    let game = game("pagade players=4 teams=on goal=1", position, "t3-4 81+3");
    assert_eq!(game.next().outcome().unwrap().winners, Seats::only(Seat(0)).with(Seat(2)));
    assert_eq!(game.end_reason(), Some(EndReason::GoalReached));
}

#[test]
fn the_great_snake_goes_back_to_the_first_square() {
    assert_eq!(game("paramapadam", "pawns=104/0", "t2 104+2").score(), [1, 0]);
    assert_eq!(game("paramapadam", "pawns=130/0", "t6 pass").next(), Next::Throw(Seat(0)));
}
