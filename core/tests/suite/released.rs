//! The deprecated types and entry points play as they did, and offer nothing that they cannot hold.
#![expect(deprecated, reason = "these tests stand in for released programs")]

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use thinnai_core::games::race::{Race, WhyNot};
use thinnai_core::games::sowing::{Again, Event};
use thinnai_core::{
    AnyGame, CodeError, GameInfo, LiveGame, RuleError, RuleSet, Save, SaveError, Seat, SharedRules,
    catalogue, well_known, with_game, with_live_game,
};

use crate::support::{rules, save, session};

#[test]
fn every_choice_that_a_released_program_is_offered_plays_as_the_live_engine_does() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for info in catalogue().iter().flat_map(|info| [info; 4]) {
        let mut rules = RuleSet::standard(info.id).unwrap();
        for place in 0..rules.options().len() {
            let option = &rules.options()[place];
            rules = rules.with(option.key, option.values.all().choose(&mut rng).unwrap()).unwrap();
        }
        let (mut old, mut live) = (rules.start(), rules.begin());
        for _ in 0..400 {
            assert_eq!(
                (old.next(), old.legal(), old.standing()),
                (live.next(), live.legal(), live.standing())
            );
            assert_eq!(LiveGame::from(&old).position_text(), live.position_text());
            let Some(action) = live.legal().choose(&mut rng).cloned() else { break };
            assert_eq!(
                with_game!(&old, game => format!("{:?}", game.preview(game.parse(&action).unwrap()))),
                with_live_game!(&live, game => format!("{:?}", game.preview(game.parse(&action).unwrap()))),
            );
            old.play(&action).unwrap();
            live.play(&action).unwrap();
        }
    }
}

/// The fixture spells out every option that its release had.
#[test]
fn released_rule_sets_list_the_options_that_they_did() {
    for line in include_str!("../fixtures/codes.txt").lines() {
        let rules = SharedRules::find(line).unwrap().rules;
        let listed: Vec<_> = line.split(' ').filter_map(|word| word.split_once('=')).collect();
        assert_eq!(rules.iter().collect::<Vec<_>>(), listed);
        assert!(rules.options().iter().map(|option| (option.key, option.value.as_str())).eq(listed));
    }
    assert_eq!((catalogue().len(), well_known().len(), GameInfo::find("kasi")), (16, 4, None));
}

#[test]
fn released_entry_points_refuse_whatever_is_new() {
    for text in
        ["kasi", "pallanguzhi seeds=13", "thayam enter=home", "chowka-bara-5 cut-again=on", "pagade pawns=2"]
    {
        let new = rules(text);
        assert!(RuleSet::new(new.game(), new.changes()).is_err(), "{text}");
        assert!(serde_json::from_value::<RuleSet>(serde_json::to_value(&new).unwrap()).is_err());
        assert_eq!(SharedRules::find(&new.code()), Err(CodeError::Newer));
        assert!(matches!(Save::from_json(save(&session(text, "")).as_bytes()), Err(SaveError::Newer(_))));
    }
    for text in [
        "kasi",
        "navakankari pieces=10",
        "thayam enter=home",
        "dayakattai",
        "pagade goal=1",
        "taabla dice=cowries",
    ] {
        assert!(AnyGame::try_from(&rules(text).begin()).is_err(), "{text}");
    }
    assert!(matches!(rules("thayam").with("gatti", "off"), Err(RuleError::UnknownKey { .. })));
}

#[test]
fn a_sessions_released_game_follows_its_moves() {
    let mut session = session("pallanguzhi pasu=off", "");
    assert_eq!(session.game().score(), [0, 0]);
    session.play("a1").unwrap();
    assert_eq!((session.game().score(), session.game_at(0).score()), (vec![7, 0], vec![0, 0]));
    session.undo();
    assert_eq!(session.game().score(), [0, 0]);
}

#[test]
fn public_options_can_still_be_changed_in_place() {
    let AnyGame::Sowing(mut game) = rules("pallanguzhi pasu=off").start() else { unreachable!() };
    game.rules.options.again = Again::Always;
    assert_eq!(game.preview(game.parse("a1").unwrap()).last(), Some(&Event::Again { seat: Seat(0) }));

    let AnyGame::SquareRace(mut game) = rules("thayam").start() else { unreachable!() };
    game.play("t3").unwrap();
    assert_eq!(game.rules.why_pass(&game.state), WhyNot::NeedsOne);
}
