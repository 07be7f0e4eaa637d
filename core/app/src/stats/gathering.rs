//! Who is here today, and who plays next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_core::Player;

use super::ledger::{Ledger, Record, Who};
use super::{Family, name_of};
use crate::people::{self, People, Person};
use crate::prelude::*;
use crate::set_up;
use crate::store::Summary;

const HOUR_MS: u64 = 3_600_000;

/// A day's play ends with a night's sleep, not at midnight: a gathering may go on past that.
const NIGHT_MS: u64 = 7 * HOUR_MS;

/// Who has been marked as here, or as gone.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Gathering {
    marked_at: u64,
    here: BTreeMap<String, bool>,
}

impl Document for Gathering {
    const NAME: &'static str = "gathering";

    fn merge(&mut self, _: Self) {}
}

/// The games since the last night's sleep, and how long ago that began.
fn today(state: Snapshot<'_>) -> (Vec<&Summary>, u64) {
    let (mut games, mut oldest) = (Vec::new(), 0);
    for game in state.games() {
        match state.age_ms(game.updated) {
            Some(age) if age < oldest + NIGHT_MS && age < 24 * HOUR_MS => oldest = age,
            _ => break,
        }
        games.push(game);
    }
    (games, oldest + NIGHT_MS)
}

fn marks(state: Snapshot) -> BTreeMap<String, bool> {
    let gathering = state.read::<Gathering>();
    let is_fresh = state.age_ms(gathering.marked_at).is_some_and(|age| age <= today(state).1);
    if is_fresh { gathering.here.clone() } else { BTreeMap::new() }
}

pub fn mark(cx: &mut Context, id: String, is_here: bool) {
    let mut gathering = Gathering { marked_at: cx.calendar_ms(), here: marks(cx.snapshot()) };
    gathering.here.insert(id, is_here);
    cx.edit(|stored| *stored = gathering);
}

pub fn todays_records(state: Snapshot) -> BTreeMap<Who, Record> {
    Ledger::of(&today(state).0, &state.read()).records
}

/// Whoever has played today or is marked as here, with their day's record.
pub fn present(state: Snapshot) -> Vec<(Who, Record)> {
    let (people, mut records) = (state.read::<People>(), todays_records(state));
    records.retain(|who, _| {
        !matches!(who, Who::Computer(_) | Who::Far(..)) && *who != Who::Guest(String::new())
    });
    let is_known = |id: &String| people.all().iter().any(|person| person.id == *id);
    for (id, is_here) in marks(state).into_iter().filter(|(id, _)| is_known(id)) {
        if is_here {
            records.entry(Who::Person(id)).or_default();
        } else {
            records.remove(&Who::Person(id));
        }
    }
    let mut present: Vec<_> = records.into_iter().collect();
    present.sort_by_cached_key(|(who, _)| name_of(state, who));
    present
}

/// The faces to tick, and below them whoever is next.
pub fn show(page: &Page<Family>) {
    let (present, people) = (present(page.state), page.state.read::<People>());
    page.heading(say!(page.words, msg::GATHERING_WHO));
    let badge = |(index, person): (usize, &Person)| {
        let id = person.id.clone();
        let is_here = present.iter().any(|(who, _)| *who == Who::Person(id.clone()));
        page.tile(format!("here-{index}"), &person.name, move |_, cx| mark(cx, id, !is_here))
            .picture(people::picture(page, person))
            .selected(is_here)
    };
    let add = people::add_tile(page, "add-person", |_, player, cx| {
        if let Some(id) = player.person {
            mark(cx, id, true);
        }
    });
    page.tiles(TileLayout::Badges, people.all().iter().enumerate().map(badge).chain([add]));
    next_up(page, present);
}

/// Those who have waited longest sit down next, to the game that was set up last.
fn next_up(page: &Page<Family>, mut present: Vec<(Who, Record)>) {
    let (state, people) = (page.state, page.state.read::<People>());
    let plan = set_up::latest(state);
    present.sort_by_key(|(_, record)| (record.last_played, record.total.games, record.total.losses));
    present.truncate(plan.rules.seats());
    if present.len() < 2 {
        return;
    }
    let player = |(who, _): &(Who, Record)| match who {
        Who::Person(id) => people.find(id).map(Person::player).unwrap_or_default(),
        _ => Player::named(name_of(state, who)),
    };
    let players: Vec<Player> = present.iter().map(player).collect();
    page.heading(say!(page.words, msg::GATHERING_NEXT));
    let names: Vec<_> = players.iter().map(|player| player.name.as_str()).collect();
    page.paragraph(Tone::Loud, names.join(" · "));
    page.controls([page.main_button("play-next", msg::GATHERING_PLAY, icons::PLAY, move |_, cx| {
        cx.go_home();
        cx.go(Route::SetUp(plan.rules.info(), Some(players)));
    })]);
}
