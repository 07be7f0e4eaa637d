use kurbo::Rect;
use thinnai_core::{Level, Seat};
use thinnai_text::{Language, Words};
use thinnai_view::{Face, Spot};

use super::{GAMES, seated, set_up, sized, table};
use crate::{Guide, SeatLook};

fn rect(spot: &Spot) -> Rect {
    let (at, size) =
        ((spot.bounds.x.into(), spot.bounds.y.into()), (spot.bounds.width.into(), spot.bounds.height.into()));
    Rect::from_origin_size(kurbo::Point::new(at.0, at.1), kurbo::Size::new(size.0, size.1))
}

#[test]
fn nothing_is_clipped_or_overlaps_on_any_screen() {
    let screens =
        [(360.0, 640.0), (412.0, 915.0), (640.0, 360.0), (700.0, 720.0), (800.0, 1280.0), (1280.0, 800.0)];
    for (game, (width, height)) in GAMES.into_iter().flat_map(|game| screens.map(|screen| (game, screen))) {
        for (font_scale, banner) in [(1.0, None), (2.0, None), (2.0, Some("A lesson".to_owned()))] {
            let mut look = sized(width, height);
            look.device.font_scale = font_scale;
            let mut rig = seated(set_up(game), look.clone());
            rig.act(|table, _| table.set_guide(Guide { banner, ..Guide::default() }));
            for (index, spot) in rig.glass.spots.iter().enumerate() {
                let (inner, place) =
                    (rect(spot).inset(-0.1), format!("{} of {game} at {width}×{height}", spot.tag));
                assert!(look.window().contains_rect(inner), "{place}");
                let clash = rig.glass.spots[..index].iter().find(|other| rect(other).overlaps(inner));
                assert_eq!(clash, None, "{place}");
                if ["menu", "take-back", "hint", "show-again"].contains(&spot.tag.as_str()) {
                    assert!(rect(spot).size().min_side() > 47.9, "{place}");
                }
            }
        }
    }
}

#[test]
fn every_point_is_a_fingertip_wide_on_a_small_phone() {
    for (game, computer) in GAMES.into_iter().flat_map(|game| [(game, None), (game, Some(Level::Easy))]) {
        let mut set_up = set_up(game);
        set_up.players[1].computer = computer;
        let rig = seated(set_up, sized(360.0, 640.0));
        for spot in rig.glass.spots.iter().filter(|spot| spot.tag.starts_with("point:")) {
            assert!(rect(spot).size().min_side() > 47.9, "{game}: {spot:?}");
        }
    }
}

#[test]
fn every_line_is_drawn_straight() {
    for game in GAMES {
        // On a tablet every spot is centred on its point.
        let rig = seated(set_up(game), sized(800.0, 1280.0));
        let lattice = match rig.scene.session().live() {
            thinnai_core::LiveGame::Hunt(game) => game.rules.lattice,
            thinnai_core::LiveGame::Soldiers(game) => game.rules.lattice,
            thinnai_core::LiveGame::Mills(game) => game.rules.lattice(),
            thinnai_core::LiveGame::ThreeInARow(game) => game.rules.lattice(),
            _ => panic!("{game} has no points"),
        };
        for three in lattice.lines().iter().flat_map(|line| line.windows(3)) {
            let [a, b, c] = [0, 1, 2].map(|index| super::dot(&rig, lattice.name(three[index])));
            assert!((b - a).normalize().cross((c - b).normalize()).abs() < 1e-3, "{game}: {three:?}");
        }
    }
}

#[test]
fn each_plate_faces_its_owner_in_their_own_language() {
    let mut rig = table("navakankari", None);
    let kannada = Words { language: Language::Kannada, native_digits: true };
    rig.act(|table, _| {
        table.set_seats(vec![SeatLook::default(), SeatLook { words: Some(kannada), portrait: None }])
    });
    for (seat, digit, degrees) in [(Seat(0), "1", 0.0), (Seat(1), "೯", 180.0)] {
        let plate = rect(rig.glass.spot(&format!("seat:{seat}")).unwrap());
        let mut written =
            rig.glass.sprites.values().filter_map(|sprite| match (&sprite.face, sprite.pose_at(u64::MAX)) {
                (Face::Written { caption }, pose)
                    if plate.contains((f64::from(pose.x), f64::from(pose.y))) =>
                {
                    Some((caption, pose))
                }
                _ => None,
            });
        assert!(written.clone().all(|(_, pose)| pose.degrees == degrees));
        assert!(written.any(|(caption, _)| caption.text.contains(digit)));
    }
}
