use std::collections::HashSet;

use thinnai_core::engines::lattice::{Lattice, Point};
use thinnai_core::engines::race::{self, Race, Step};
use thinnai_core::{Game, LiveGame, Rules};

use crate::support::{house_rules, walk};

#[test]
fn a_try_has_a_reason_against_it_exactly_when_it_is_illegal() {
    for (rules, mut rng) in house_rules(3) {
        match rules.begin() {
            LiveGame::Sowing(game) => walk(game, &mut rng, |game, _| {
                for pit in game.rules.pits() {
                    assert_eq!(
                        game.rules.why_not(&game.state, pit).is_none(),
                        game.legal().contains(&pit.into())
                    );
                }
            }),
            LiveGame::Hunt(game) => walk(game, &mut rng, |game @ Game { rules, state, .. }, _| {
                let lattice = rules.lattice;
                same_points(game, lattice, "", |at| rules.why_not_place(state, at));
                same_moves(
                    game,
                    lattice,
                    |at| rules.why_not_lift(state, at),
                    |from, to| rules.why_not(state, from, to),
                );
            }),
            LiveGame::Mills(game) => walk(game, &mut rng, |game @ Game { rules, state, .. }, _| {
                let lattice = rules.lattice();
                same_points(game, lattice, "", |at| rules.why_not_place(state, at));
                same_points(game, lattice, "x", |at| rules.why_not_remove(state, at));
                same_moves(
                    game,
                    lattice,
                    |at| rules.why_not_lift(state, at),
                    |from, to| rules.why_not(state, from, to),
                );
            }),
            LiveGame::Soldiers(game) => walk(game, &mut rng, |game @ Game { rules, state, .. }, _| {
                let lattice = rules.lattice;
                same_points(game, lattice, "+", |at| rules.why_not_place(state, at));
                same_moves(
                    game,
                    lattice,
                    |at| rules.why_not_lift(state, at),
                    |from, to| rules.why_not(state, from, to),
                );
            }),
            LiveGame::ThreeInARow(game) => walk(game, &mut rng, |game @ Game { rules, state, .. }, _| {
                same_points(game, rules.lattice(), "", |at| rules.why_not_place(state, at));
                same_moves(
                    game,
                    rules.lattice(),
                    |at| rules.why_not_lift(state, at),
                    |from, to| rules.why_not(state, from, to),
                );
            }),
            LiveGame::Ladders(game) => walk(game, &mut rng, same_pawn_moves),
            LiveGame::SquareRace(game) => walk(game, &mut rng, same_pawn_moves),
            LiveGame::CrossRace(game) => walk(game, &mut rng, same_pawn_moves),
            LiveGame::Birds(game) => walk(game, &mut rng, same_pawn_moves),
            _ => panic!("nothing checks the refusals of {rules}"),
        }
    }
}

fn legal_text<R: Rules>(game: &Game<R>) -> HashSet<String> {
    game.legal().iter().map(ToString::to_string).collect()
}

fn same_points<R: Rules, W>(
    game: &Game<R>,
    lattice: &Lattice,
    sign: &str,
    why_not: impl Fn(Point) -> Option<W>,
) {
    let legal = legal_text(game);
    for at in lattice.points() {
        assert_eq!(why_not(at).is_none(), legal.contains(&format!("{sign}{}", lattice.name(at))));
    }
}

fn same_moves<R: Rules, W>(
    game: &Game<R>,
    lattice: &Lattice,
    why_not_lift: impl Fn(Point) -> Option<W>,
    why_not: impl Fn(Point, Point) -> Option<W>,
) {
    let ends = |text: &String| {
        let (from, to) = text.split_once(['-', 'x'])?;
        lattice.point(from).zip(lattice.point(to))
    };
    let legal: Vec<_> = legal_text(game).iter().filter_map(ends).collect();
    for from in lattice.points() {
        assert_eq!(why_not_lift(from).is_none(), legal.iter().any(|&(start, _)| start == from));
        for to in lattice.points() {
            assert_eq!(why_not(from, to).is_none(), legal.contains(&(from, to)));
        }
    }
}

fn same_pawn_moves<R: Race>(game: &Game<R>, _: race::Action) {
    use race::Action::*;
    let (legal, seat) = (game.legal(), game.rules.playing_for(&game.state).unwrap());
    let occupied = game.rules.pawns(&game.state, seat).into_iter().filter_map(|pawn| pawn.step);
    for from in occupied.chain([Step(1), Step(255)]) {
        let moves = (0..=12).chain([255]).flat_map(|by| [Move { from, by }, Pair { from, by }]);
        for action in moves.chain([Enter, Bond { from }]) {
            assert_eq!(
                game.rules.why_not(&game.state, action).is_none(),
                legal.contains(&action),
                "{action}"
            );
        }
    }
}
