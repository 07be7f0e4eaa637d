//! Pictures to look at: `cargo test -p thinnai-table race_gallery -- --ignored` writes them to
//! `target/race/`. `SHEET` narrows it to the sheets whose names hold that text.

use kurbo::Size;
use thinnai_core::engines::race::Dice;
use thinnai_view::{Device, Illustration, Keyframe};

use super::*;
use crate::boards::race::DiceTray;
use crate::{Guide, Scene, picture, png};

fn look(width: f32, height: f32) -> Look {
    Look { device: Device { width, height, ..Device::default() }, play_forced: false, ..Look::default() }
}

fn phone() -> Look {
    look(360.0, 640.0)
}

fn shot<S: Scene>(mut rig: Rig<S>, look: &Look, taps: &[&str]) -> Illustration {
    for tag in taps {
        rig.tap(tag);
        rig.settle();
    }
    rig.glass.illustration(look.device.width, look.device.height)
}

fn table(session: Session, look: &Look, taps: &[&str]) -> Illustration {
    shot(Rig::new(Table::new(session), look.clone()), look, taps)
}

fn mid_game(rules: &str, actions: usize) -> Session {
    let is_choice =
        |session: &Session| matches!(session.next(), Next::Choose(_)) && session.legal().len() > 2;
    played(set_up(rules), |session| session.cursor() > actions && is_choice(session))
}

fn sheet(name: &str, scale: f32, pictures: impl FnOnce() -> Vec<Illustration>) {
    if !name.contains(&std::env::var("SHEET").unwrap_or_default()) {
        return;
    }
    let (mut body, mut width, mut height) = (String::new(), 0.0, 0.0_f32);
    for (id, picture) in (0..).zip(pictures()) {
        let svg = png::svg(&Illustration { id, ..picture.clone() }, u64::MAX);
        body += &format!(r#"<g transform="translate({width} 0)">{svg}</g>"#);
        (width, height) = (width + picture.width + 8.0, height.max(picture.height));
    }
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>"#);
    png::write_svg(&svg, scale, format!("{}/../../target/race/{name}.png", env!("CARGO_MANIFEST_DIR")))
        .unwrap();
}

#[test]
#[ignore = "it only writes pictures"]
fn race_gallery() {
    let picked = |look: &Look| {
        table(
            Session::new(from_position("pagade", "pawns=4,4,12,13/4,4,12,50 turn=0 unspent=3,4")).unwrap(),
            look,
            &["pawn:3"],
        )
    };
    sheet("landings-phone", 1.2, || {
        let start = |rules, position| Session::new(from_position(rules, position)).unwrap();
        let calls = SetUp {
            table_calls: true,
            ..from_position(
                "chowka-bara-5 players=4",
                "pawns=0,0,18,18/0,0,0,0/0,0,0,3/0,0,0,0 cut=0 turn=0 unspent=2",
            )
        };
        vec![
            picked(&phone()),
            table(start("chausar", "turn=3 unspent=6"), &phone(), &[]),
            table(start("thayam", "pawns=w,w,3,9/w,w,w,0 turn=0 unspent=1"), &phone(), &[]),
            table(Session::new(calls).unwrap(), &phone(), &["pawn:3"]),
            table(start("taabla", "birds=13,16,19/1u turn=0 unspent=1,1"), &phone(), &["pawn:1"]),
        ]
    });
    sheet("landings-wide", 1.0, || vec![picked(&look(640.0, 360.0)), picked(&look(800.0, 1280.0))]);
    for game in GAMES {
        let four = if game == "taabla" { game.to_owned() } else { format!("{game} players=4") };
        sheet(&format!("phone-{game}"), 1.8, || {
            let end = table(played(set_up(&four), |_| false), &Look { dark: true, ..phone() }, &[]);
            let start = table(played(set_up(game), |_| true), &phone(), &[]);
            vec![start, table(mid_game(&four, 160), &phone(), &[]), end]
        });
    }
    sheet("phone-dayakattai", 1.8, || {
        let start = table(played(set_up("dayakattai"), |_| true), &phone(), &[]);
        let piled = table(
            mid_game("dayakattai players=4 pawns=12 enter=home", 900),
            &Look { dark: true, ..phone() },
            &[],
        );
        vec![start, table(mid_game("dayakattai players=4 pawns=12", 700), &phone(), &[]), piled]
    });
    sheet("phone-paramapadam", 1.8, || {
        let after = |rules: &str, actions: usize| {
            played(set_up(rules), |it| it.cursor() > actions && it.legal()[0].contains('+'))
        };
        let start = table(played(set_up("paramapadam players=4"), |_| true), &phone(), &[]);
        let small = table(after("paramapadam players=3 squares=30 dice=cowries enter=any", 8), &phone(), &[]);
        vec![start, table(after("paramapadam players=4", 120), &Look { dark: true, ..phone() }, &[]), small]
    });
    sheet("phone-aims", 1.35, || {
        let places = played(set_up("chowka-bara-5 players=4 pawns=2 places=on"), |_| false);
        let quick = mid_game("thayam players=4 pawns=3 goal=2 enter=home inside=free", 40);
        let shells = mid_game("taabla dice=cowries", 30);
        [places, quick, mid_game("pagade pawns=2 goal=1", 9), shells]
            .map(|it| table(it, &phone(), &[]))
            .into()
    });
    sheet("wide", 0.8, || {
        let sheet = || played(set_up("paramapadam players=4"), |it| it.cursor() > 150);
        let cross = || mid_game("dayakattai players=4", 400);
        let (sideways, tablet) = (look(640.0, 360.0), look(800.0, 1280.0));
        vec![
            table(sheet(), &sideways, &[]),
            table(cross(), &sideways, &[]),
            table(sheet(), &tablet, &[]),
            table(cross(), &tablet, &[]),
        ]
    });
    sheet("sketches", 0.9, || {
        let games = ["chowka-bara-5", "dayakattai", "pagade", "taabla", "paramapadam"];
        games.map(|game| crate::sketch_with_steps(&played(set_up(game), |_| true), &phone(), game)).into()
    });
    sheet("small", 2.0, || {
        GAMES.map(|game| picture(&mid_game(game, 90), &phone(), Size::new(160.0, 120.0))).into()
    });
    sheet("tablet", 0.9, || {
        let side = table(mid_game("chausar", 200), &look(1280.0, 800.0), &[]);
        vec![table(mid_game("thayam players=4 teams=on", 300), &look(800.0, 1280.0), &[]), side]
    });
    sheet("sideways", 1.0, || {
        let games = [("chowka-bara-5 players=3", 640.0, 360.0), ("taabla", 1280.0, 800.0)];
        games.map(|(game, width, height)| table(mid_game(game, 60), &look(width, height), &[])).into()
    });
    sheet("helps", 1.35, || {
        let large = Look { device: Device { font_scale: 2.0, ..Device::default() }, ..phone() };
        let mut lesson = Table::new(mid_game("pagade", 20));
        let only = vec![lesson.session().legal()[1].clone()];
        let banner =
            Some("Each die moves a different pawn, or both move one. Try the marked move.".to_owned());
        lesson.set_guide(Guide { banner, only, points_it_out: true, plain: true, ..Guide::default() });
        let mut real = set_up("pagade");
        real.players[0].real_dice = true;
        let gatti = "pawns=0,18,18,20/0,5,17b,17b cut=0,1 turn=0 unspent=2,4,4,4,8";
        let calls = SetUp { table_calls: true, ..from_position("chowka-bara-5", gatti) };
        vec![
            table(mid_game("thayam players=4", 200), &large, &[]),
            shot(Rig::new(lesson, phone()), &phone(), &[]),
            table(played(real, |_| true), &phone(), &[]),
            table(played(calls, |_| true), &phone(), &["pawn:1"]),
        ]
    });
    sheet("motion", 1.35, || {
        let caught = |set_up: SetUp, tag: &str, ms: u64| {
            let mut rig = seated(set_up, phone());
            rig.tap(tag);
            rig.wait(ms);
            let mut picture = rig.glass.illustration(360.0, 640.0);
            for sprite in &mut picture.sprites {
                sprite.keyframes = vec![Keyframe { pose: sprite.pose_at(rig.now), ..sprite.keyframes[0] }];
            }
            picture
        };
        let cut = from_position(
            "thayam pawns=6 players=3",
            "pawns=w,w,w,0,0,10/w,w,w,w,w,19/w,w,w,w,12,12 turn=0 unspent=3",
        );
        let triple =
            from_position("chowka-bara-7 triple=call players=4", "turn=0 unspent=6,6,6 run=6,6,6 phase=call");
        let gatti = from_position("chowka-bara-5", "pawns=0,3,18b,18b/0,5,17,20 cut=0,1 turn=0 unspent=4");
        vec![
            caught(set_up("chausar"), "throw", 260),
            caught(cut, "move:10+3", 700),
            caught(SetUp { table_calls: true, ..triple }, "prompt", 0),
            caught(SetUp { table_calls: true, ..gatti }, "pawn:3", 400),
        ]
    });
    sheet("dice", 1.0, || {
        let tray = |dice: Dice| shot(Rig::new(DiceTray::new(dice, 3), phone()), &phone(), &["throw"; 3]);
        crate::boards::race::DICE.map(tray).into()
    });
    sheet("tall", 1.3, || {
        let tall = look(390.0, 844.0);
        let again = from_position("chowka-bara-7", "turn=0");
        let again =
            Session::new(again).map(|mut session| session.play("t6").map(|()| session)).unwrap().unwrap();
        let alone = played(from_position("taabla", "birds=14,20,40/38,44 turn=0"), |_| true);
        let mut real = set_up("chausar");
        real.players[0].real_dice = true;
        [again, alone, played(real, |_| true), mid_game("pagade", 50)].map(|it| table(it, &tall, &[])).into()
    });
}
