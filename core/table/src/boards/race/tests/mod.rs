mod calls;
mod families;
mod gallery;
mod ladders;
mod moving;
mod throwing;
mod whole_games;

use kurbo::Point;
use thinnai_core::engines::race::Step;
use thinnai_core::{LiveGame, Next, Player, RuleSet, Seat, Session, SetUp};

use super::course::{self, Plan};
use super::layout::Layout;
use crate::rig::Rig;
use crate::{Look, Table};

const GAMES: [&str; 6] = ["thayam", "chowka-bara-5", "chowka-bara-7", "pagade", "chausar", "taabla"];

const NAMES: [&str; 4] = ["Paati", "Amma", "Thatha", "Appa"];

/// A game given as its id and options, such as `"thayam players=4"`, with a named person in each seat.
fn set_up(rules: &str) -> SetUp {
    let mut words = rules.split(' ');
    let game = words.next().unwrap();
    let mut set_up = SetUp::new(RuleSet::of(game, words.map(|it| it.split_once('=').unwrap())).unwrap(), 7);
    set_up.players.iter_mut().zip(NAMES).for_each(|(player, name)| *player = Player::named(name));
    set_up
}

fn from_position(rules: &str, position: &str) -> SetUp {
    SetUp { position: Some(position.to_owned()), ..set_up(rules) }
}

fn seated(set_up: SetUp, look: Look) -> Rig<Table> {
    Rig::new(Table::new(Session::new(set_up).unwrap()), look)
}

/// Plays on without a table until `enough` says so, or the game is over.
fn played(set_up: SetUp, enough: impl Fn(&Session) -> bool) -> Session {
    let mut session = Session::new(set_up).unwrap();
    while !matches!(session.next(), Next::Over(_)) && !enough(&session) {
        let legal = session.legal();
        let action =
            session.due_throw().unwrap_or_else(|| legal[session.cursor() * 7 / 3 % legal.len()].clone());
        session.play(&action).unwrap();
    }
    session
}

/// On a small phone, with nothing that plays itself.
fn at(rules: &str, position: &str) -> Rig<Table> {
    seated(from_position(rules, position), Look { play_forced: false, ..Look::default() })
}

fn actions(rig: &Rig<Table>) -> &[String] {
    rig.scene.session().actions()
}

fn prompt(rig: &Rig<Table>) -> &str {
    &rig.glass.spot("prompt").unwrap().label
}

fn can_press(rig: &Rig<Table>, tag: &str) -> bool {
    rig.glass.spot(tag).is_some_and(|spot| spot.action.is_some())
}

fn layout(rig: &Rig<Table>) -> (Plan, Layout) {
    let plan = course_of(rig.scene.session().live().clone()).plan().for_people_of(rig.scene.game());
    let look = Look::default();
    let layout = Layout::new(&plan, look.safe_area(), &look, rig.scene.game().people_here().len() > 1);
    (plan, layout)
}

/// Where a seat's step is on a small phone.
fn square(rig: &Rig<Table>, seat: u8, step: u8) -> Point {
    let (plan, layout) = layout(rig);
    layout.grid.centre(plan.square(Seat(seat), Step(step)))
}

fn tap_square(rig: &mut Rig<Table>, seat: u8, step: u8) {
    rig.stroke(&[square(rig, seat, step)]);
}

/// Picks a move's pawn, or its pair, and taps the mark where it lands.
fn make(rig: &mut Rig<Table>, action: &str) {
    let made = course_of(rig.scene.session().live().clone()).as_move(action.parse().unwrap()).unwrap();
    if let Some(from) = made.from {
        let is_it = |label: &str| {
            label.contains(&format!("step {}.", from.0)) && (made.pawns == 2 || !label.contains("In a gatti"))
        };
        let mut own =
            rig.glass.spots.iter().filter(|spot| spot.tag.starts_with("pawn:") && spot.action.is_some());
        let pawn = own.rfind(|spot| is_it(&spot.label)).unwrap().tag.clone();
        rig.tap(&pawn);
        if made.pawns == 2 && rig.glass.spot("both").is_some_and(|both| both.label == "Move both together") {
            rig.tap("both");
        }
    }
    rig.tap(&format!("move:{action}"));
}

fn course_of(game: LiveGame) -> Box<dyn course::Course> {
    match game {
        LiveGame::SquareRace(game) => Box::new(game),
        LiveGame::CrossRace(game) => Box::new(game),
        LiveGame::Birds(game) => Box::new(game),
        LiveGame::Ladders(game) => Box::new(game),
        _ => panic!("this is no race"),
    }
}
