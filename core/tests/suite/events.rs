use thinnai_core::engines::lattice::Points;
use thinnai_core::engines::race::{self, Race, Step};
use thinnai_core::engines::{hunt, mills, soldiers, sowing, three_in_a_row};
use thinnai_core::{Game, LiveGame, Next, Rules, Seat};

use crate::support::{after, house_rules, walk};

/// A board that only follows the events always shows the true position, so no piece appears or vanishes.
#[test]
fn events_account_for_every_piece() {
    for (rules, mut rng) in house_rules(8) {
        match rules.begin() {
            LiveGame::Sowing(game) => walk(game, &mut rng, follow_seeds),
            LiveGame::Hunt(game) => walk(game, &mut rng, follow_goats),
            LiveGame::Mills(game) => walk(game, &mut rng, follow_mills),
            LiveGame::Soldiers(game) => walk(game, &mut rng, follow_soldiers),
            LiveGame::SquareRace(game) => {
                walk(game, &mut rng, |game, action| follow_pawns(game, action, true))
            }
            LiveGame::CrossRace(game) => {
                walk(game, &mut rng, |game, action| follow_pawns(game, action, true))
            }
            LiveGame::Birds(game) => walk(game, &mut rng, |game, action| follow_pawns(game, action, false)),
            LiveGame::Ladders(game) => walk(game, &mut rng, |game, action| follow_pawns(game, action, true)),
            LiveGame::ThreeInARow(game) => walk(game, &mut rng, follow_three),
            _ => panic!("nothing follows the events of {rules}"),
        }
    }
}

fn follow_seeds(game: &Game<sowing::Sowing>, action: sowing::Action) {
    use sowing::Event::*;
    let (state, events) = after(game, action);
    let (mut pits, mut stores, mut hand) = (game.state.pits, game.state.stores, 0);
    for event in events {
        match event {
            Lifted { pit, seeds } => {
                assert_eq!((hand, std::mem::take(&mut pits[pit.index()])), (0, seeds));
                hand = seeds;
            }
            Dropped { pit } => (hand, pits[pit.index()]) = (hand - 1, pits[pit.index()] + 1),
            Pasu { pit, seeds, to } | Swept { pit, seeds, to } | Captured { pit, seeds, by: to, .. } => {
                assert_eq!(std::mem::take(&mut pits[pit.index()]), seeds);
                stores[to.index()] += seeds;
            }
            Filled { pit, seeds, from } => {
                stores[from.index()] -= seeds;
                pits[pit.index()] += seeds;
            }
            KasiShared { pit, seeds, to } => {
                pits[pit.index()] -= seeds;
                stores[to.index()] += seeds;
            }
            _ => assert_eq!(hand, 0),
        }
    }
    assert_eq!((pits, stores, hand), (state.pits, state.stores, 0));
    assert_eq!(pits.iter().chain(&stores).sum::<u8>(), game.rules.start().pits.iter().sum::<u8>());
}

fn follow_goats(game: &Game<hunt::Hunt>, action: hunt::Action) {
    let (state, events) = after(game, action);
    let mut pieces = [game.state.goats, game.state.tigers];
    match events[..] {
        [hunt::Event::Placed { at }] => pieces[0].insert(at),
        [hunt::Event::Stepped { seat, from, to }] => pieces[seat.index()].shift(from, to),
        [hunt::Event::Jumped { from, over, to }] => {
            pieces[1].shift(from, to);
            pieces[0].remove(over);
        }
        _ => panic!("one action is one event: {events:?}"),
    }
    assert_eq!(pieces, [state.goats, state.tigers]);
    assert_eq!(state.goats.len() as u8 + state.in_hand + state.taken, game.rules.options.goats);
    assert_eq!((state.tigers - state.goats).len(), game.rules.board.lairs().len());
}

fn follow_mills(game: &Game<mills::Mills>, action: mills::Action) {
    let (state, events) = after(game, action);
    let (mut pieces, mut counts) = (game.state.pieces, game.score());
    let made_mill = events.iter().any(|event| matches!(event, mills::Event::Mill { .. }));
    for event in events {
        match event {
            mills::Event::Placed { seat, at } => pieces[seat.index()].insert(at),
            mills::Event::Moved { seat, from, to, .. } => pieces[seat.index()].shift(from, to),
            mills::Event::Mill { seat, line } => {
                assert!(line.iter().all(|&at| pieces[seat.index()].contains(at)))
            }
            mills::Event::Removed { at, by } => {
                pieces[by.other().index()].remove(at);
                counts[by.other().index()] -= 1;
            }
        }
    }
    assert_eq!((pieces, counts, made_mill), (state.pieces, game.rules.score(&state), state.removing));
    assert!((pieces[0] & pieces[1]).is_empty());

    // The shifts that find mills agree with the lines that a board draws.
    let own = pieces[0];
    let holding = |count| {
        let lines = game.rules.lattice().lines().iter().map(|line| line.iter().copied().collect::<Points>());
        lines.filter(|&line| (line & own).len() == count).fold(Points::NONE, |all, line| all | line)
    };
    assert_eq!((game.rules.in_mills(own), game.rules.completing(own)), (holding(3), holding(2) - own));
}

fn follow_three(game: &Game<three_in_a_row::ThreeInARow>, action: three_in_a_row::Action) {
    let (state, events) = after(game, action);
    let (mut pieces, mut winning_line) = (game.state.pieces, Points::NONE);
    for event in events {
        match event {
            mills::Event::Placed { seat, at } => pieces[seat.index()].insert(at),
            mills::Event::Moved { seat, from, to, .. } => pieces[seat.index()].shift(from, to),
            mills::Event::Mill { line, .. } => winning_line = line.into_iter().collect(),
            mills::Event::Removed { .. } => panic!("nothing is ever removed"),
        }
    }
    assert_eq!((pieces, winning_line), (state.pieces, game.rules.lines_of(state.pieces(game.state.mover))));
}

fn follow_soldiers(game: &Game<soldiers::Soldiers>, action: soldiers::Action) {
    let (state, events) = after(game, action);
    let mut pieces = game.state.pieces;
    for event in events {
        match event {
            soldiers::Event::Stepped { seat, from, to } => pieces[seat.index()].shift(from, to),
            soldiers::Event::Jumped { seat, from, over, to } => {
                pieces[seat.index()].shift(from, to);
                pieces[seat.other().index()].remove(over);
            }
            soldiers::Event::Revived { seat, at } => pieces[seat.index()].insert(at),
            _ => {}
        }
    }
    assert_eq!(pieces, state.pieces);
    assert!((pieces[0] & pieces[1]).is_empty() && pieces.iter().all(|army| army.len() <= soldiers::SOLDIERS));
}

fn follow_pawns<R: Race>(game: &Game<R>, action: race::Action, cut_pawns_return: bool) {
    let rules = &game.rules;
    let steps = |state| -> Vec<Vec<Option<Step>>> {
        Seat::all(rules.seats())
            .map(|seat| rules.pawns(state, seat).iter().map(|pawn| pawn.step).collect())
            .collect()
    };
    let (state, events) = after(game, action);
    let (mut shown, mut landing) = (steps(&game.state), None);
    let mut shift = |seat: Seat, from, to: Option<Step>| {
        let pawns = &mut shown[seat.index()];
        pawns.remove(pawns.iter().position(|&step| step == from).expect("a pawn is there"));
        pawns.extend((cut_pawns_return || to.is_some()).then_some(to));
        pawns.sort();
    };
    for event in events {
        match event {
            race::Event::Entered { seat } => shift(seat, None, Some(rules.ends().0)),
            race::Event::Climbed { seat, from, to } | race::Event::Slid { seat, from, to } => {
                assert!(rules.jumps().contains(&(from, to)));
                shift(seat, Some(from), Some(to));
            }
            race::Event::Moved { seat, from, to, pawns } => {
                let walked =
                    std::iter::successors(Some(from), |&step| rules.step_after(&game.state, seat, step));
                let route = rules.route(from, to);
                assert_eq!(route.last(), Some(&to));
                assert_eq!(walked.skip(1).take(route.len()).collect::<Vec<_>>(), route);
                (0..pawns).for_each(|_| shift(seat, Some(from), Some(to)));
                landing = Some(rules.square(seat, to));
            }
            race::Event::Cut { seat, at, back_to, by } => {
                assert_eq!(landing, Some(rules.square(seat, at)));
                assert!(!rules.is_safe(rules.square(seat, at)) && !rules.side(by).contains(seat));
                shift(seat, Some(at), back_to);
            }
            race::Event::ThrowAgain { seat } => assert_eq!(rules.next(&state), Next::Throw(seat)),
            _ => {}
        }
    }
    assert_eq!(shown, steps(&state));
}
