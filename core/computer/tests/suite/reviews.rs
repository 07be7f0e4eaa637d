use std::sync::atomic::AtomicBool;

use thinnai_computer::ReviewError;
use thinnai_computer::live::{Review, review};
use thinnai_core::{LiveGame, Seat, Seats};

use crate::{NEVER, after, expert, start};

fn reviewed(opening: &LiveGame, actions: &str) -> Review {
    let actions: Vec<String> = actions.split_whitespace().map(String::from).collect();
    review(opening, &actions, Seats::only(Seat(0)), &NEVER, &drop).unwrap()
}

#[test]
fn a_poor_opening_is_the_one_turning_point_and_the_rest_is_perfect() {
    let (mut game, mut actions) = (after(&start("pallanguzhi"), "a2"), String::from("a2"));
    while !game.next().is_over() {
        let best = expert(&game, 2_000_000).best;
        game.play(&best).unwrap();
        actions += &format!(" {best}");
    }
    let Review { moments, turning_points, .. } = reviewed(&start("pallanguzhi"), &actions);
    let [point] = &turning_points[..] else { panic!("{turning_points:?}") };
    assert_eq!((point.at, point.better.action.as_str(), point.seeds_lost), (0, "a5", Some(14)));
    assert!(point.better.perfect && !moments[1].perfect && moments[2].perfect);
    assert!(moments[0].outlook[0] > 0.5 && moments[0].outlook[1] < -0.5);
    assert!(moments[1..].iter().all(|moment| moment.outlook[0] == 0.0));
}

#[test]
fn an_unblocked_mill_is_a_turning_point_but_nothing_unproved_is_perfect() {
    let Review { moments, turning_points, .. } = reviewed(&start("navakankari"), "a1 d2 g7 b2 d7 f2");
    assert!(turning_points.iter().any(|point| (point.at, point.seat) == (4, Seat(0))), "{turning_points:?}");
    assert!(moments.iter().all(|moment| !moment.perfect));
}

#[test]
fn a_race_for_four_has_an_outlook_for_each_seat_and_partners_share_one() {
    let Review { moments, .. } = reviewed(&start("chausar"), "t12 12+12 t1 4+1");
    let outlook = &moments[4].outlook;
    assert!(outlook[0] > 0.0 && outlook[0] == outlook[2] && outlook[1] < 0.0 && outlook[1] == outlook[3]);
}

#[test]
fn a_stopped_review_says_so() {
    let stopped = review(&start("pallanguzhi"), &["a1".into()], Seats::NONE, &AtomicBool::new(true), &drop);
    assert_eq!(stopped, Err(ReviewError::Stopped));
}

#[test]
fn a_game_with_no_choices_has_an_outlook_but_no_turning_point() {
    let Review { moments, turning_points, .. } = reviewed(&start("paramapadam enter=any"), "t4 0+4 t2 0+2");
    assert!(moments[4].outlook[0] > 0.0 && moments[4].outlook[1] < 0.0 && turning_points.is_empty());
}

#[test]
fn the_move_that_loses_a_drawn_game_is_the_turning_point_of_three_in_a_row() {
    let Review { turning_points, .. } = reviewed(&start("three-in-a-row"), "a1 b2 c3 c2");
    assert!(turning_points.iter().any(|point| (point.at, point.seat) == (2, Seat(0))));
}
