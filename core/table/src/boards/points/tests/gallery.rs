//! Pictures to look at: `cargo test -p thinnai-table points::tests::gallery -- --ignored` writes contact
//! sheets to `target/screenshots/points/`.

use kurbo::Size;
use thinnai_core::{Level, Player, Session};
use thinnai_view::{Illustration, TouchPhase};

use super::{GAMES, from_position, played, seated, set_up, sized, tags, taps};
use crate::rig::Rig;
use crate::{Guide, Look, Table, picture, png};

fn sheet(name: &str, scale: f32, pictures: impl IntoIterator<Item = Illustration>) {
    let (mut body, mut width, mut height) = (String::new(), 0.0, 0f32);
    for (id, picture) in (0..).zip(pictures) {
        let picture = Illustration { id, ..picture };
        body += &format!(r#"<g transform="translate({width} 0)">{}</g>"#, png::svg(&picture, u64::MAX));
        (width, height) = (width + picture.width + 8.0, height.max(picture.height));
    }
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>"#);
    png::write_svg(
        &svg,
        scale,
        format!("{}/../../target/screenshots/points/{name}.png", env!("CARGO_MANIFEST_DIR")),
    )
    .unwrap();
}

fn shot(session: Session, look: Look, then: impl FnOnce(&mut Rig<Table>)) -> Illustration {
    let (width, height) = (look.device.width, look.device.height);
    let mut rig = Rig::new(Table::new(session), look);
    then(&mut rig);
    rig.glass.illustration(width, height)
}

fn lift(rig: &mut Rig<Table>) {
    if let [from, _] = &tags(&rig.scene.session().legal()[0])[..] {
        rig.tap(from);
    }
}

const ENGINES: [&str; 3] = ["aadu-puli", "navakankari", "sholo-gutti"];

#[test]
#[ignore = "writes pictures"]
fn phones() {
    for game in ENGINES {
        let phone = || sized(360.0, 640.0);
        let start = shot(played(set_up(game), 0, 1), phone(), |_| {});
        let middle = shot(played(set_up(game), 23, 1), phone(), lift);
        let end = shot(played(set_up(game), 5000, 2), Look { dark: true, ..phone() }, |_| {});
        sheet(game, 1.7, [start, middle, end]);
    }
    let boards = [("three-in-a-row", 0), ("three-in-a-row", 99), ("navakankari diagonals=on pieces=12", 9)];
    sheet(
        "diagonals",
        1.7,
        boards.map(|(game, actions)| shot(played(set_up(game), actions, 1), sized(360.0, 640.0), |_| {})),
    );
    let games = ["aadu-puli", "navakankari", "three-in-a-row", "sholo-gutti", "kasi"];
    sheet(
        "sketches",
        0.9,
        games.map(|game| crate::sketch_with_steps(&played(set_up(game), 0, 1), &Look::default(), game)),
    );
    let levels = ["tigers-1", "tigers-2", "tigers-4"];
    sheet("levels", 1.5, levels.map(|game| shot(played(set_up(game), 5, 3), sized(360.0, 760.0), |_| {})));
}

#[test]
#[ignore = "writes pictures"]
fn tablets() {
    for (name, actions, dark) in [("tablet-start", 0, false), ("tablet-end", usize::MAX, true)] {
        let on_tablet =
            |game| shot(played(set_up(game), actions, 7), Look { dark, ..sized(800.0, 1280.0) }, |_| {});
        sheet(name, 0.4, GAMES.into_iter().filter(|&game| game != "tigers-3").map(on_tablet));
    }

    for (name, width, height, scale) in
        [("upright", 800.0, 1280.0, 0.8), ("wide", 1280.0, 800.0, 0.52), ("wide-phone", 640.0, 360.0, 1.0)]
    {
        sheet(name, scale, ENGINES.map(|game| shot(played(set_up(game), 15, 4), sized(width, height), lift)));
    }
}

#[test]
#[ignore = "writes pictures"]
fn lessons_and_large_text() {
    let lesson = |game| {
        let session = played(set_up(game), 21, 5);
        let guide = Guide {
            banner: Some("Pieces move along the lines. Try the move that is marked.".into()),
            buttons: vec![("next".into(), "Next".into())],
            only: vec![session.legal()[0].clone()],
            points_it_out: true,
            plain: true,
            ..Guide::default()
        };
        shot(session, sized(360.0, 640.0), |rig| rig.act(|table, _| table.set_guide(guide)))
    };
    let large = |game| {
        let mut look = sized(360.0, 640.0);
        look.device.font_scale = 2.0;
        shot(played(set_up(game), 9, 6), look, |rig| {
            rig.tap(if game == "aadu-puli" { "point:9" } else { "point:c3" })
        })
    };
    sheet("lessons", 1.0, ENGINES.map(lesson).into_iter().chain(ENGINES.map(large)));
}

#[test]
#[ignore = "writes pictures"]
fn moments() {
    let mut alone = from_position("sholo-gutti chain=on", "pieces=c6,c4,a3,e1/c7,a9,e7,b6 turn=1");
    alone.players = vec![Player::computer(Level::Easy), Player::named("Paati")];
    let mut moments = [
        (from_position("navakankari", "pieces=a1,d1,g4,c5/b2,d2,f2,d5,a7 hand=0,0 turn=0"), "g4 g1"),
        (alone, "c7 c5"),
        (from_position("sholo-gutti", "pieces=c8,c3/a7,e7,e6 turn=0"), "c8 c9"),
        (from_position("aadu-puli", "pieces=3,10,12/1,4,5 hand=11 taken=1 turn=1"), "4"),
    ]
    .map(|(set_up, names)| {
        let mut rig = seated(set_up, sized(360.0, 640.0));
        taps(&mut rig, names);
        rig
    });
    let dragging = &mut moments[3];
    dragging.touch(0, TouchPhase::Down, dragging.centre("point:4"));
    dragging.touch(0, TouchPhase::Move, dragging.centre("point:16"));
    sheet("moments", 1.35, moments.map(|rig| rig.glass.illustration(360.0, 640.0)));
}

#[test]
#[ignore = "writes pictures"]
fn small_pictures() {
    let small = |(game, actions)| {
        picture(&played(set_up(game), actions, 1), &Look::default(), Size::new(160.0, 120.0))
    };
    sheet(
        "small",
        2.2,
        [("aadu-puli", 0), ("tigers-1", 1), ("navakankari", 8), ("sholo-gutti", 0)].map(small),
    );
}
