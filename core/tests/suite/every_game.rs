//! What every game in the catalogue must do, under its defaults and under random options. `events` and
//! `refusals` ask more of every game.

use std::collections::HashSet;

use rand::Rng;
use thinnai_core::{Game, Rules, Session, SetUp, with_live_game};

use crate::support::{after, house_rules, play_any, reopened, walk};

#[test]
fn action_text_and_positions_read_back_as_they_were_written() {
    fn check<R: Rules>(game: &Game<R>, chosen: R::Action) {
        let legal = game.legal();
        assert!(legal.contains(&chosen));
        assert_eq!(legal.iter().collect::<HashSet<_>>().len(), legal.len(), "listed twice: {legal:?}");
        for action in legal {
            assert!(action.to_string().is_ascii());
            assert_eq!(action.to_string().parse(), Ok(action));
        }
        let text = game.rules.position_text(&game.state);
        assert_eq!(game.rules.parse_position(&text), Ok(game.state), "{text}");
    }
    for (rules, mut rng) in house_rules(6) {
        with_live_game!(rules.begin(), game => walk(game, &mut rng, check));
    }
}

#[test]
fn listening_to_events_changes_nothing() {
    for (rules, mut rng) in house_rules(4) {
        with_live_game!(rules.begin(), game => walk(game, &mut rng, |game, action| {
            let mut unheard = game.clone();
            unheard.apply(action, &mut ());
            let (heard, events) = after(game, action);
            assert_eq!(heard, unheard.state);
            assert!(!events.is_empty());
        }));
    }
}

#[test]
fn a_random_choice_can_be_any_legal_action_and_each_as_often() {
    for (rules, mut rng) in house_rules(3) {
        with_live_game!(rules.begin(), game => walk(game, &mut rng, |game, _| {
            let (legal, mut buffer) = (game.legal(), Vec::new());
            let share = u32::MAX / legal.len() as u32;
            for (place, action) in (0..).zip(legal) {
                assert_eq!(game.rules.any_choice(&game.state, place * share + share / 2, &mut buffer), action);
            }
        }));
    }
}

#[test]
fn undo_restores_and_a_save_replays() {
    for (rules, mut rng) in house_rules(4) {
        let mut session = Session::new(SetUp::new(rules, rng.random())).unwrap();
        let view = |session: &Session| {
            (session.live().position_text(), session.next(), session.due_throw(), session.actions().len())
        };
        loop {
            let before = view(&session);
            if !play_any(&mut session, &mut rng) {
                break;
            }
            if rng.random_ratio(3, 10 + session.cursor() as u32) {
                let played = view(&session);
                assert!(session.undo());
                session = reopened(&session);
                assert_eq!(view(&session), before);
                assert!(session.redo());
                assert_eq!(view(&session), played);
            }
        }
        assert_eq!(view(&reopened(&session)), view(&session));
    }
}

#[test]
fn a_mangled_position_is_refused_or_can_be_played_to_the_end() {
    const SYMBOLS: &[u8] = b"0123456789,/= abcuwx";
    let mut accepted = 0;
    for (rules, mut rng) in house_rules(4) {
        let mut texts = Vec::new();
        with_live_game!(rules.begin(), game => walk(game, &mut rng, |game, _| {
            texts.push(game.rules.position_text(&game.state));
        }));
        for _ in 0..100 {
            let mut text = texts[rng.random_range(..texts.len())].clone().into_bytes();
            let place = rng.random_range(..text.len());
            text[place] = SYMBOLS[rng.random_range(..SYMBOLS.len())];
            let mut any = rules.begin();
            if any.set_position(std::str::from_utf8(&text).unwrap()).is_ok() {
                accepted += 1;
                assert!(with_live_game!(&any, game => game.playouts(1, &mut rng)) > 0);
            }
        }
    }
    assert!(accepted > 100);
}
