use kurbo::Vec2;

use super::{GAMES, played, seated, set_up, tags};
use crate::rig::Rig;
use crate::{Look, Request, Table};

const VARIANTS: [&str; 8] = [
    "navakankari diagonals=on pieces=12",
    "navakankari diagonals=on pieces=10",
    "three-in-a-row diagonals=off flying=on centre=free",
    "sholo-gutti backward=all revive=off chain=on",
    "sholo-gutti backward=none chain=on forced=on first=1",
    "navakankari flying=off blocked=draws first=1",
    "tigers-4 goats=20 captures=20",
    "aadu-puli goats=6 captures=1",
];

/// Plays every game to its end, making each action by way of the spots that `make` is given.
fn play_every_game(seed: u64, make: impl Fn(&mut Rig<Table>, &[String])) {
    for game in GAMES.into_iter().chain(VARIANTS) {
        let set_up = set_up(&format!("{game} quiet=12"));
        let script = played(set_up.clone(), usize::MAX, seed);
        let mut rig = seated(set_up, Look { play_forced: false, ..Look::default() });
        for (index, action) in script.actions().iter().enumerate() {
            make(&mut rig, &tags(action));
            assert_eq!(rig.scene.session().actions(), &script.actions()[..=index], "{game}");
            assert_eq!(rig.announcements.len(), index + 1, "{game}: one summary a move");
        }
        rig.settle();
        assert_eq!(rig.scene.take_requests(), [Request::Finished], "{game}");
    }
}

#[test]
fn every_game_can_be_played_by_taps() {
    play_every_game(1, |rig, tags| tags.iter().for_each(|tag| rig.tap(tag)));
}

#[test]
fn every_game_can_be_played_by_drags_that_miss_a_little() {
    let miss = Vec2::new(11.0, -9.0);
    play_every_game(2, |rig, tags| {
        let session = rig.scene.session();
        let (mover, action) = (session.next().seat().unwrap(), &session.legal()[0]);
        let (own, other) = (format!("tray:{mover}"), format!("tray:{}", mover.other()));
        let (from, to) = match tags {
            [pass] if pass == "pass" => return rig.tap(pass),
            [prey] if action.starts_with('x') => (prey, &own),
            [to] if action.starts_with('+') => (&other, to),
            [to] => (&own, to),
            _ => (&tags[0], &tags[1]),
        };
        let (from, to) = (rig.centre(from) - miss / 2.0, rig.centre(to) + miss);
        rig.stroke(&[from, from.midpoint(to), to]);
    });
}

#[test]
fn every_game_can_be_played_by_spots_alone() {
    play_every_game(3, |rig, tags| {
        let points = rig.glass.spots.iter().filter(|spot| spot.tag.starts_with("point:"));
        let fewest = if rig.scene.session().set_up().rules.game() == "three-in-a-row" { 9 } else { 10 };
        assert!(points.clone().count() >= fewest);
        assert!(points.clone().all(|spot| !spot.label.is_empty() && spot.action.is_some()));
        tags.iter().for_each(|tag| rig.activate(tag));
    });
}
