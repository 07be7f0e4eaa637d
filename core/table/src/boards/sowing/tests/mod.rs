//! Stories from the table, told through fingers and the screen reader's spots.

mod by_drag;
mod by_tap;
mod for_everyone;
mod kasi;
mod rounds;
mod watching;
mod wild;

use kurbo::Point;
use thinnai_core::{Player, RuleSet, Session, SetUp};

use crate::rig::Rig;
use crate::{Look, Table};

type Phone = Rig<Table>;

fn session(game: &str, rules: &[(&str, &str)], players: [Player; 2], actions: &str) -> Session {
    let rules = RuleSet::of(game, rules.iter().copied()).unwrap();
    let mut session = Session::new(SetUp { players: players.into(), ..SetUp::new(rules, 1) }).unwrap();
    actions.split_whitespace().for_each(|action| session.play(action).unwrap());
    session
}

fn table(game: &str, rules: &[(&str, &str)], actions: &str) -> Phone {
    Rig::new(Table::new(session(game, rules, Default::default(), actions)), Look::default())
}

fn pallanguzhi() -> Phone {
    table("pallanguzhi", &[], "")
}

fn with_players(players: [Player; 2]) -> Phone {
    Rig::new(Table::new(session("pallanguzhi", &[], players, "")), Look::default())
}

fn pit(phone: &Phone, name: &str) -> Point {
    phone.centre(&format!("pit:{name}"))
}

fn taps(phone: &mut Phone, pits: &str) {
    pits.split(' ').for_each(|name| phone.tap(&format!("pit:{name}")));
}

fn drag(phone: &mut Phone, pits: &str) {
    let points: Vec<Point> = pits.split(' ').map(|name| pit(phone, name)).collect();
    phone.stroke(&points);
}

/// The number of seeds that a screen reader is told of.
fn count(phone: &Phone, tag: &str) -> u32 {
    let label = &phone.glass.spot(tag).unwrap().label;
    label.rsplit(": ").next().unwrap().split(' ').next().unwrap().parse().unwrap_or(0)
}

fn row(phone: &Phone, letter: char) -> Vec<u32> {
    let tags = (1..=7).map(|number| format!("pit:{letter}{number}"));
    tags.filter(|tag| phone.glass.spot(tag).is_some()).map(|tag| count(phone, &tag)).collect()
}

/// Every seed that is not in the hand.
fn on_board(phone: &Phone) -> u32 {
    row(phone, 'a').iter().chain(&row(phone, 'b')).sum::<u32>()
        + count(phone, "store:0")
        + count(phone, "store:1")
}

fn says(phone: &Phone, text: &str) -> bool {
    phone.glass.captions().iter().any(|caption| caption.contains(text))
}

/// The tag of the pit to touch next, in a move that is under way.
fn glowing(phone: &Phone) -> Option<String> {
    phone.glass.spot("finish")?;
    let offering =
        |action: &str| phone.glass.spots.iter().find(|spot| spot.action.as_deref() == Some(action));
    let next = offering("drop a seed")
        .or(offering("win the seeds after this pit"))
        .or(offering("claim the Kasi after this pit"))
        .or(offering("pick up the seeds"));
    next.map(|spot| spot.tag.clone())
}

fn assert_shows_the_session(phone: &Phone) {
    let reopened = Rig::new(Table::new(phone.scene.session().clone()), Look::default());
    assert_eq!([row(phone, 'a'), row(phone, 'b')], [row(&reopened, 'a'), row(&reopened, 'b')]);
    assert_eq!(phone.scene.session().live().score(), [count(phone, "store:0"), count(phone, "store:1")]);
}
