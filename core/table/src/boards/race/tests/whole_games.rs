use kurbo::Size;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use thinnai_core::engines::race::Action;
use thinnai_view::{Device, Input, Touch, TouchPhase};

use super::*;
use crate::boards::race::pieces::Pieces;
use crate::table::tests::take_back;
use crate::{Request, Speed, film};

fn brisk() -> Look {
    Look { speed: Speed::Fast, reduced_motion: true, ..Look::default() }
}

/// Lets what is under way finish, drawing only now and then, as a slow phone would.
fn hurry(rig: &mut Rig<Table>) {
    rig.now += 60_000;
    rig.send(&Input::Wake);
    rig.settle();
}

fn finish(mut rig: Rig<Table>, mut act: impl FnMut(&mut Rig<Table>, &str)) -> Rig<Table> {
    while !rig.scene.session().next().is_over() {
        let (before, legal) = (actions(&rig).len(), rig.scene.session().legal());
        let throws = rig.scene.session().due_throw().is_some();
        let choice = &legal[legal.len() - 1 - before % legal.len().min(2)];
        act(&mut rig, if throws { "throw" } else { choice });
        assert!(actions(&rig).len() > before && (throws || actions(&rig)[before] == *choice), "{choice}");
        hurry(&mut rig);
    }
    assert_eq!(rig.scene.take_requests(), [Request::Finished]);
    assert_board_matches_the_rules(&rig);
    rig
}

/// Every pawn is on the table once, and where the rules have it.
fn assert_board_matches_the_rules(rig: &Rig<Table>) {
    let session = rig.scene.session();
    let of = |game: &thinnai_core::LiveGame| {
        let course = course_of(game.clone());
        Pieces::new(course.as_ref(), &course.plan()).0
    };
    let labels = rig.glass.spots.iter().filter(|spot| spot.tag.starts_with("pawn:")).map(|spot| &spot.label);
    assert_eq!(labels.clone().count(), of(&session.live_at(0)).len());
    let place = |label: &String| {
        let label = label.replace("Square ", "step ").replace("Not started", "step 0");
        let step = label.split_once("step ")?.1.split('.').next()?.parse().ok()?;
        Some((NAMES.iter().position(|name| label.starts_with(name))?, step))
    };
    let mut shown: Vec<(usize, u8)> = labels.filter_map(place).collect();
    shown.sort_unstable();
    let pieces = of(session.live()).into_iter();
    assert!(pieces.filter_map(|it| Some((it.stack.seat.index(), it.stack.step?.0))).eq(shown));
}

#[test]
fn every_game_is_played_to_its_end_by_dragging_pawns() {
    for game in GAMES.into_iter().chain(["dayakattai pawns=2"]) {
        finish(seated(set_up(game), brisk()), |rig, choice| {
            let course = course_of(rig.scene.session().live().clone());
            let Some(made) = choice.parse::<Action>().ok().and_then(|action| course.as_move(action)) else {
                return rig.tap(choice);
            };
            if made.pawns == 2 {
                return make(rig, choice);
            }
            let place = made.from.map_or("waiting".to_owned(), |step| format!("step {step}."));
            let is_it = |label: &str| label.contains(&place) && !label.contains("In a gatti");
            let mut own =
                rig.glass.spots.iter().filter(|spot| spot.tag.starts_with("pawn:") && spot.action.is_some());
            let tag = own.rfind(|spot| is_it(&spot.label)).unwrap().tag.clone();
            let (plan, layout) = layout(rig);
            rig.stroke(&[
                rig.centre(&tag),
                layout.grid.outer.origin(),
                layout.grid.centre(plan.square(made.seat, made.to())),
            ]);
        });
    }
}

#[test]
fn every_game_is_played_to_its_end_by_spots_alone_with_one_summary_an_action() {
    let house_rules = [
        "thayam pawns=1 players=3 dice=cowries enter=1-or-5 cut-again=on safe=all-corners",
        "chowka-bara-5 pawns=2 players=4 teams=on triple=call",
        "chowka-bara-7 pawns=2 gatti=off triple=void",
        "pagade first=1",
        "chausar players=2",
        "taabla track=parallel dogam=off",
        "taabla dice=cowries",
        "dayakattai pawns=2 players=3 places=on",
        "dayakattai pawns=12 goal=1 enter=home inside=free",
        "chowka-bara-5 pawns=3 enter=top cut-again=on triple=lose-turn stack=safe gatti=off",
        "thayam pawns=3 goal=1 enter=first-1 spend=pooled stack=anywhere gatti=on inside=free",
        "pagade pawns=2 goal=1 players=4 teams=on",
    ];
    for rules in house_rules {
        let rig = finish(seated(set_up(rules), brisk()), |rig, choice| match choice {
            "throw" => rig.activate(choice),
            _ => rig.activate(&format!("move:{choice}")),
        });
        // The last announcement names the winner.
        assert_eq!(rig.announcements.len(), actions(&rig).len() + 1);
    }
}

#[test]
fn a_film_shows_a_throw_and_its_move() {
    let session = Session::new(set_up("pagade")).unwrap();
    let film = film(&session, &["t3-6".into(), "12+9".into()], &Look::default(), Size::new(160.0, 120.0));
    let longest_walk = film.sprites.iter().map(|sprite| sprite.keyframes.len()).max().unwrap();
    assert!(longest_walk > 2 * 9 && film.loop_ms.unwrap() < 8000);
}

#[derive(Clone, Debug)]
enum Mischief {
    Touch(Touch),
    TapSpot(usize),
    Wait(u64),
    TakeBack,
}

fn mischief() -> impl Strategy<Value = Mischief> {
    let phases = [TouchPhase::Down, TouchPhase::Down, TouchPhase::Move, TouchPhase::Up, TouchPhase::Cancel];
    let size = prop_oneof![8 => Just(40.0), 1 => Just(400.0)];
    let x = prop_oneof![30 => -60.0f32..420.0, 1 => Just(f32::NAN), 1 => Just(1e30)];
    let touch = (0..3u64, 0..phases.len(), x, -60.0f32..700.0, size)
        .prop_map(move |(finger, phase, x, y, size)| Touch { finger, phase: phases[phase], x, y, size });
    prop_oneof![
        20 => touch.prop_map(Mischief::Touch),
        14 => (0..64usize).prop_map(Mischief::TapSpot),
        8 => (0..1500u64).prop_map(Mischief::Wait),
        1 => Just(Mischief::TakeBack),
    ]
}

#[test]
fn wild_touches_crash_nothing_and_lose_no_pawn() {
    let config = Config { cases: 60, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let windows = [(360.0, 640.0), (360.0, 640.0), (640.0, 360.0), (200.0, 150.0), (0.0, 0.0)];
    let games = [
        &GAMES[..],
        &[
            "dayakattai pawns=12",
            "dayakattai enter=home",
            "chowka-bara-5 enter=top",
            "paramapadam",
            "paramapadam squares=30 players=4 enter=any",
        ],
    ]
    .concat();
    let tables = (0..games.len(), 0..300usize, 0..windows.len(), any::<[bool; 3]>());
    let wild = (tables, prop::collection::vec(mischief(), 100));
    let outcome = runner.run(&wild, |((game, opening, window, [confirm_moves, real_dice, calls]), deeds)| {
        let mut set_up = set_up(games[game]);
        set_up.table_calls = calls && set_up.rules.info().has_table_calls();
        set_up.players[1].real_dice = real_dice;
        let (width, height) = windows[window];
        let look =
            Look { device: Device { width, height, ..Device::default() }, confirm_moves, ..Look::default() };
        let mut rig = Rig::new(Table::new(played(set_up, |session| session.cursor() >= opening)), look);
        for effects in deeds {
            match effects {
                Mischief::Touch(touch) => rig.send(&Input::Touched { touches: vec![touch] }),
                Mischief::TapSpot(index) => {
                    let live: Vec<_> = rig.glass.spots.iter().filter(|spot| spot.action.is_some()).collect();
                    rig.tap(&live[index % live.len()].tag.clone());
                }
                Mischief::Wait(ms) => rig.wait(ms),
                Mischief::TakeBack => rig.act(take_back),
            }
        }
        rig.settle();
        assert_board_matches_the_rules(&rig);
        Ok(())
    });
    outcome.unwrap();
}
