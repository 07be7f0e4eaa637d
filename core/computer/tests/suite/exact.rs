use std::collections::BTreeMap;

use thinnai_core::{LiveGame, RuleSet};

use crate::{after, expert, position, random_game, start};

const PLENTY: u64 = 2_000_000;

#[test]
fn every_pallanguzhi_opening_has_its_known_margin() {
    let margins = ["a1", "a2", "a3", "a4", "a5", "a6", "a7"].map(|opening| {
        let reply = expert(&after(&start("pallanguzhi"), opening), PLENTY);
        assert!(reply.exact);
        -reply.value
    });
    assert_eq!(margins, [6, 0, 8, 10, 14, 12, 2]);
}

/// The mover's final margin, by trying every line to its end.
fn margin_by_brute_force(game: &LiveGame) -> i32 {
    let seat = game.next().seat().unwrap();
    let margin = |action: &String| {
        let next = after(game, action);
        match next.next().seat() {
            None => next.score()[seat.index()] as i32 - next.score()[seat.other().index()] as i32,
            Some(mover) if mover == seat => margin_by_brute_force(&next),
            Some(_) => -margin_by_brute_force(&next),
        }
    };
    game.legal().iter().map(margin).max().unwrap()
}

#[test]
fn exact_margins_agree_with_brute_force_under_house_rules() {
    for house in
        [("again", "always"), ("again", "once"), ("relay", "last"), ("pasu-to", "sower"), ("capture", "both")]
    {
        let rules =
            RuleSet::of("pallanguzhi", [("pits", "3"), ("seeds", "3"), ("quiet", "4"), house]).unwrap();
        for game in (0..4).flat_map(|seed| random_game(&rules, seed)) {
            let thought = expert(&game, PLENTY);
            assert_eq!((thought.value, thought.exact), (margin_by_brute_force(&game), true), "{house:?}");
        }
    }
}

#[test]
fn nothing_is_called_exact_while_rounds_remain_or_the_search_falls_short() {
    let two_rounds = RuleSet::of("pallanguzhi", [("pits", "3"), ("rounds", "2")]).unwrap();
    assert!(!expert(&two_rounds.begin(), PLENTY).exact);
    assert!(!expert(&start("pallanguzhi"), 5_000).exact);
}

#[test]
fn the_goats_win_level_one_from_the_start() {
    let thought = expert(&start("tigers-1"), PLENTY);
    assert_eq!((thought.value, thought.exact), (1, true));
}

/// The values come from a plain backward search of all two million positions.
#[test]
fn level_one_is_exact_where_shuffles_and_quiet_turns_decide_it() {
    for (text, value) in [
        ("pieces=2,4,6/8 taken=2 turn=1 shuffle=7-6*2/5-8*5", 1),
        ("pieces=2,3,10/4 taken=2 turn=1 shuffle=9-10*4/1-4*6", 0),
        ("pieces=3,6,7,9/8 taken=1 turn=1 shuffle=10-7*5/5-8*5", 0),
        ("pieces=2,4,7,9,10/3 turn=1 shuffle=5-2*1/1-3*6", -1),
        ("pieces=2,4,7,9,10/3 turn=1 shuffle=5-2*1/1-3*6 quiet=99", 0),
    ] {
        let thought = expert(&position("tigers-1", text), PLENTY);
        assert_eq!((thought.value, thought.exact), (value, true), "{text}");
    }
}

/// By position: what best play gives its mover (1, 0 or -1), and each action with the position it leads to.
type Solved = BTreeMap<String, (i32, Vec<(String, String)>)>;

fn solve_three_in_a_row(opening: &LiveGame) -> Solved {
    let key = |game: &LiveGame| game.position_text().split(" quiet").next().unwrap().to_owned();
    let (mut solved, mut waiting) = (Solved::new(), vec![opening.clone()]);
    while let Some(mut game) = waiting.pop() {
        let text = key(&game);
        if solved.contains_key(&text) {
            continue;
        }
        let value = -i32::from(game.set_position(&text).is_err());
        let children: Vec<_> =
            game.legal().into_iter().map(|action| (after(&game, &action), action)).collect();
        solved.insert(
            text,
            (value, children.iter().map(|(child, action)| (action.clone(), key(child))).collect()),
        );
        waiting.extend(children.into_iter().map(|(child, _)| child));
    }
    loop {
        let best = |moves: &[(String, String)]| moves.iter().map(|(_, child)| -solved[child].0).max();
        let changed = solved.iter().filter_map(|(text, (value, moves))| {
            best(moves).filter(|best| best != value).map(|best| (text.clone(), best))
        });
        let changed: Vec<_> = changed.collect();
        if changed.is_empty() {
            return solved;
        }
        changed.into_iter().for_each(|(text, value)| solved.get_mut(&text).unwrap().0 = value);
    }
}

#[test]
fn three_in_a_row_is_a_draw_unless_the_centre_is_free_and_the_expert_throws_nothing_away() {
    for (rules, value) in [("three-in-a-row", 0), ("three-in-a-row centre=free", 1)] {
        let solved = solve_three_in_a_row(&start(rules));
        assert_eq!(solved[&start(rules).position_text()].0, value);
        for (text, (value, moves)) in solved.iter().filter(|(_, (_, moves))| moves.len() > 1).step_by(60) {
            let best = expert(&position(rules, text), 60_000).best;
            let (_, child) = moves.iter().find(|(action, _)| *action == best).unwrap();
            assert_eq!(-solved[child].0, *value, "{best} at {text}");
        }
    }
}
