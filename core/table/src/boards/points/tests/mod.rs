//! Stories from the table, told through a stand-in shell.

mod gallery;
mod layouts;
mod moving;
mod settings;
mod whole_games;
mod wild;

use std::ops::Range;

use kurbo::Point;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{RuleSet, Session, SetUp};
use thinnai_view::Device;

use crate::rig::Rig;
use crate::theme::layer;
use crate::{Look, Table};

const GAMES: [&str; 8] = [
    "aadu-puli",
    "tigers-1",
    "tigers-2",
    "tigers-3",
    "tigers-4",
    "navakankari",
    "three-in-a-row",
    "sholo-gutti",
];

/// From a game's id and its options, as in `sholo-gutti chain=on`.
fn set_up(game: &str) -> SetUp {
    let mut words = game.split(' ');
    let id = words.next().unwrap();
    SetUp::new(RuleSet::of(id, words.map(|option| option.split_once('=').unwrap())).unwrap(), 0)
}

fn seated(set_up: SetUp, look: Look) -> Rig<Table> {
    Rig::new(Table::new(Session::new(set_up).unwrap()), look)
}

/// A game after this many random actions, or at its end.
fn played(set_up: SetUp, actions: usize, seed: u64) -> Session {
    let (mut session, mut rng) = (Session::new(set_up).unwrap(), ChaCha8Rng::seed_from_u64(seed));
    for _ in 0..actions {
        let Some(action) = session.legal().choose(&mut rng).cloned() else { break };
        session.play(&action).unwrap();
    }
    session
}

/// The tags of the spots that make an action, in order.
fn tags(action: &str) -> Vec<String> {
    if action == "pass" {
        return vec![action.to_owned()];
    }
    action
        .split(['-', 'x', '+'])
        .filter(|name| !name.is_empty())
        .map(|name| format!("point:{name}"))
        .collect()
}

fn from_position(game: &str, position: &str) -> SetUp {
    SetUp { position: Some(position.to_owned()), ..set_up(game) }
}

/// Two people at a small phone, in the opening position or a given one.
fn table(game: &str, position: Option<&str>) -> Rig<Table> {
    seated(position.map_or_else(|| set_up(game), |position| from_position(game, position)), Look::default())
}

fn dot(rig: &Rig<Table>, name: &str) -> Point {
    rig.centre(&format!("point:{name}"))
}

fn taps(rig: &mut Rig<Table>, names: &str) {
    names.split(' ').for_each(|name| rig.tap(&format!("point:{name}")));
}

fn log(rig: &Rig<Table>) -> String {
    rig.scene.session().actions().join(" ")
}

fn label<'a>(rig: &'a Rig<Table>, tag: &str) -> &'a str {
    &rig.glass.spot(tag).unwrap().label
}

/// The points whose spots offer this action, in reading order.
fn offering(rig: &Rig<Table>, action: &str) -> String {
    let spots = rig.glass.spots.iter().filter(|spot| spot.action.as_deref() == Some(action));
    spots.filter_map(|spot| spot.tag.strip_prefix("point:")).collect::<Vec<_>>().join(" ")
}

/// Where every sprite on these layers comes to rest.
fn resting(rig: &Rig<Table>, layers: Range<i32>) -> Vec<Point> {
    let poses = rig.glass.sprites.values().filter(|sprite| layers.contains(&sprite.layer));
    let shown = poses.map(|sprite| sprite.pose_at(u64::MAX)).filter(|pose| pose.alpha > 0.0);
    shown.map(|pose| Point::new(pose.x.into(), pose.y.into())).collect()
}

/// Whether something is marked on a point, under the pieces.
fn is_marked(rig: &Rig<Table>, name: &str) -> bool {
    resting(rig, layer::MARKS..layer::PIECES).iter().any(|at| at.distance(dot(rig, name)) < 0.1)
}

fn sized(width: f32, height: f32) -> Look {
    Look { device: Device { width, height, ..Device::default() }, play_forced: false, ..Look::default() }
}
