//! Who the table faces. `cargo test -p thinnai-table seats_gallery -- --ignored` writes pictures of it to
//! `target/seats/`.

use kurbo::Point;
use thinnai_core::{GameInfo, Level, LiveGame, Match, Player, Seat, Seats, Session, SetUp, all_games};
use thinnai_view::{Device, Face, Illustration, Spot};

use crate::rig::Rig;
use crate::theme::layer;
use crate::{Look, StatusLine, Table, png};

const WINDOWS: [(f32, f32); 3] = [(360.0, 640.0), (640.0, 360.0), (800.0, 1280.0)];

fn look((width, height): (f32, f32)) -> Look {
    Look { device: Device { width, height, ..Device::default() }, play_forced: false, ..Look::default() }
}

/// A game some way in, with `seat` to move.
fn under_way(set_up: SetUp, seat: Seat) -> Session {
    let mut session = Session::new(set_up).unwrap();
    while session.cursor() < 2 || session.next().seat() != Some(seat) {
        session.play(&session.due_throw().or_else(|| session.legal().pop()).unwrap()).unwrap();
    }
    session
}

/// One person in `seat`, and every other seat on another phone.
fn linked(game: &GameInfo, seat: Seat, window: (f32, f32)) -> Rig<Table> {
    let session = under_way(SetUp::new(game.usual_rules(), 1), seat);
    let others: Seats = Seat::all(session.live().seats()).filter(|&other| other != seat).collect();
    let mut table = Table::following(&Match::with_remote(session, others));
    table.set_status(Some(StatusLine::new("Connected".into(), false)));
    Rig::new(table, look(window))
}

fn against_the_computer(game: &GameInfo, seat: Seat, window: (f32, f32)) -> Rig<Table> {
    let mut set_up = SetUp::new(game.usual_rules(), 1);
    set_up.players.fill(Player::computer(Level::ALL[0]));
    set_up.players[seat.index()] = Player::named("Meena");
    Rig::new(Table::new(under_way(set_up, seat)), look(window))
}

fn seats(game: &GameInfo) -> impl Iterator<Item = Seat> + use<> {
    Seat::all(SetUp::new(game.usual_rules(), 1).players.len())
}

/// The words and numerals that are not upright.
fn askew(rig: &Rig<Table>) -> Vec<&str> {
    let captions = rig.glass.sprites.values().filter_map(|sprite| match &sprite.face {
        Face::Written { caption } => Some((caption.text.as_str(), sprite.pose_at(u64::MAX).degrees)),
        Face::Drawn { .. } => None,
    });
    captions.filter(|(_, degrees)| degrees % 360.0 != 0.0).map(|(text, _)| text).collect()
}

#[test]
fn one_person_reads_everything_upright_and_sits_nearest_in_any_seat_of_any_game() {
    for game in all_games() {
        for (seat, window) in seats(game).flat_map(|seat| WINDOWS.map(|window| (seat, window))) {
            for table in [linked, against_the_computer] {
                let (mut rig, case) = (table(game, seat, window), format!("{} {seat} {window:?}", game.id));
                assert_eq!(askew(&rig), [""; 0], "{case}");
                assert!(rig.glass.captions().contains(&"You"), "{case}");
                let height = |seat: Seat| rig.centre(&format!("seat:{seat}")).y;
                assert!(seats(game).all(|other| height(other) <= height(seat) + 0.5), "{case}");
                rig.act(|table, moment| table.pause(moment));
                assert_eq!(askew(&rig), [""; 0], "{case}");
            }
        }
    }
}

#[test]
fn the_second_seat_finds_its_pits_and_pawns_where_the_first_seat_does() {
    for window in WINDOWS {
        let sown = [0, 1].map(|seat| linked(GameInfo::by_id("pallanguzhi").unwrap(), Seat(seat), window));
        for (first, second) in [("pit:a1", "pit:b1"), ("pit:a7", "pit:b7"), ("store:0", "store:1")] {
            assert!(sown[0].centre(first).distance(sown[1].centre(second)) < 0.01, "{first} {window:?}");
        }
        for game in all_games().iter().filter(|game| game.has_throws()) {
            let pawns = |seat: Seat| {
                let session = Session::new(SetUp::new(game.usual_rules(), 1)).unwrap();
                let others = seats(game).filter(|&other| other != seat).collect();
                let rig = Rig::new(Table::following(&Match::with_remote(session, others)), look(window));
                let is_own = |spot: &&Spot| spot.tag.starts_with("pawn:") && spot.label.starts_with("You");
                rig.glass.spots.iter().filter(is_own).map(|spot| rig.centre(&spot.tag)).collect::<Vec<_>>()
            };
            // Paramapadam's pawns all wait side by side on one doorstep.
            let slack = if game.has_choices() { 0.01 } else { f64::from(window.0) / 3.0 };
            let first = pawns(Seat(0));
            for seat in seats(game) {
                let is_matched = |pawn: &&Point| first.iter().any(|other| other.distance(**pawn) < slack);
                assert_eq!(
                    pawns(seat).iter().filter(is_matched).count(),
                    first.len().max(1),
                    "{} {seat}",
                    game.id
                );
            }
        }
    }
}

#[test]
fn the_second_seat_sows_by_dragging_on_a_turned_board() {
    for window in WINDOWS {
        let session =
            under_way(SetUp::new(GameInfo::by_id("pallanguzhi").unwrap().usual_rules(), 1), Seat(1));
        let from = session.legal().remove(0);
        let next = format!("pit:b{}", from[1..].parse::<u8>().unwrap() + 1);
        let mut rig =
            Rig::new(Table::following(&Match::with_remote(session, Seats::only(Seat(0)))), look(window));
        rig.stroke(&[rig.centre(&format!("pit:{from}")), rig.centre(&next)]);
        assert_eq!(rig.scene.session().actions().last(), Some(&from));
        assert_eq!(askew(&rig), [""; 0]);
    }
}

fn side_by_side(game: &GameInfo, window: (f32, f32)) -> Rig<Table> {
    let mut table = Table::new(under_way(SetUp::new(game.usual_rules(), 1), Seat(1)));
    table.set_side_by_side(true);
    Rig::new(table, look(window))
}

#[test]
fn people_side_by_side_read_everything_upright_and_face_to_face_do_not() {
    for (game, window) in all_games().iter().flat_map(|game| WINDOWS.map(|window| (game, window))) {
        let mut rig = side_by_side(game, window);
        assert_eq!(askew(&rig), [""; 0], "{} {window:?}", game.id);
        assert!(!rig.glass.captions().contains(&"You"), "{}", game.id);
        rig.act(|table, _| table.set_side_by_side(false));
        assert!(!askew(&rig).is_empty(), "{} {window:?}", game.id);
    }
}

/// Meena has just won at Pallanguzhi, or lost.
fn just_finished(look: Look, meena_wins: bool) -> Rig<Table> {
    let set_up = SetUp::new(GameInfo::by_id("pallanguzhi").unwrap().usual_rules(), 1);
    let mut played = Session::new(set_up.clone()).unwrap();
    while let Some(action) = played.legal().pop() {
        played.play(&action).unwrap();
    }
    let winner = played.next().outcome().unwrap().winners.iter().next().unwrap();
    let mut players = vec![Player::computer(Level::ALL[0]); 2];
    players[if meena_wins { winner } else { winner.other() }.index()] = Player::named("Meena");
    let mut game = Session::new(SetUp { players, ..set_up }).unwrap();
    let (last, before) = played.actions().split_last().unwrap();
    before.iter().for_each(|action| game.play(action).unwrap());
    let mut rig = Rig::new(Table::new(game), look);
    rig.act(|table, _| table.play(last.clone()));
    while !rig.scene.is_over() {
        let helper = ["finish", "skip"].into_iter().find(|tag| rig.glass.spot(tag).is_some());
        rig.activate(helper.unwrap_or_default());
        rig.wait(100);
    }
    rig
}

#[test]
fn a_win_shows_its_score_and_throws_petals_only_for_a_person_who_allows_motion() {
    let petals = |reduced_motion, meena_wins| {
        let rig = just_finished(Look { reduced_motion, ..Look::default() }, meena_wins);
        let scores = rig.scene.session().live().score();
        let score = format!("{} – {}", scores[0].max(scores[1]), scores[0].min(scores[1]));
        let is_score = |face: &Face| matches!(face, Face::Written { caption } if caption.text == score);
        let written = rig.glass.sprites.values().find(|sprite| is_score(&sprite.face)).unwrap();
        assert_eq!([0, 1000].map(|later| written.pose_at(rig.now + later).alpha), [0.0, 1.0]);
        let is_said =
            |seat: Seat| rig.glass.spot(&format!("seat:{seat}")).unwrap().label.contains("You win!");
        assert_eq!(Seat::all(2).filter(|&seat| is_said(seat)).count(), usize::from(meena_wins));
        assert_eq!(rig.glass.captions().contains(&"You win!"), meena_wins);
        rig.glass.sprites.values().filter(|sprite| sprite.layer == layer::VEIL - 4).count()
    };
    assert_eq!([petals(false, true), petals(true, true), petals(false, false)], [48, 0, 0]);
}

fn sheet(name: &str, pictures: impl IntoIterator<Item = (Rig<Table>, (f32, f32))>) {
    let (mut body, mut width, mut height) = (String::new(), 0.0, 0.0_f32);
    for (id, (rig, window)) in (0..).zip(pictures) {
        let svg = png::svg(&Illustration { id, ..rig.glass.illustration(window.0, window.1) }, u64::MAX);
        let scale = (640.0 / window.1).min(1.0);
        body += &format!(r#"<g transform="translate({width} 0) scale({scale})">{svg}</g>"#);
        (width, height) = (width + window.0 * scale + 8.0, height.max(window.1 * scale));
    }
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>"#);
    png::write_svg(&svg, 1.0, format!("{}/../../target/seats/{name}.png", env!("CARGO_MANIFEST_DIR")))
        .unwrap();
}

#[test]
#[ignore = "it only writes pictures"]
fn seats_gallery() {
    let rules = GameInfo::by_id("pallanguzhi").unwrap().usual_rules().changing("rounds", "3").unwrap();
    let mut played = Session::new(SetUp::new(rules, 1)).unwrap();
    while matches!(played.live(), LiveGame::Sowing(game) if game.state.round == 1) {
        played.play(&played.legal().remove(0)).unwrap();
    }
    let second_round = |look: Look, replay_ms: Option<u64>| {
        let mut table = Table::new(played.clone());
        table.set_side_by_side(true);
        let window = (look.device.width, look.device.height);
        let mut rig = Rig::new(table, look);
        if let Some(ms) = replay_ms {
            rig.tap("show-again");
            rig.wait(ms);
        }
        (rig, window)
    };
    let large = |window| Look { device: Device { font_scale: 2.0, ..look(window).device }, ..look(window) };
    sheet(
        "rounds",
        WINDOWS
            .map(|window| second_round(look(window), None))
            .into_iter()
            .chain([second_round(look(WINDOWS[0]), Some(4000))]),
    );
    sheet("win", WINDOWS.map(|window| (just_finished(look(window), true), window)));
    sheet("large-print", WINDOWS.map(|window| second_round(large(window), None)));
    let wanted = std::env::var("SHEET").unwrap_or_default();
    for game in all_games().iter().filter(|game| wanted.split(',').any(|part| game.id.contains(part))) {
        let last = seats(game).last().unwrap();
        let first = (against_the_computer(game, Seat(0), WINDOWS[0]), WINDOWS[0]);
        let pair = (side_by_side(game, WINDOWS[0]), WINDOWS[0]);
        sheet(
            game.id,
            [first, pair].into_iter().chain(WINDOWS.map(|window| (linked(game, last, window), window))),
        );
    }
}
