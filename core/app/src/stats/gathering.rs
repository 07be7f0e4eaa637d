//! Today's wins for everyone present, and who plays next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_core::Player;

use super::ledger::{Ledger, Record, Who};
use super::{name_of, picture_of, wins_of};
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

fn mark(cx: &mut Context, id: String, is_here: bool) {
    let mut gathering = Gathering { marked_at: cx.calendar_ms(), here: marks(cx.snapshot()) };
    gathering.here.insert(id, is_here);
    cx.edit(|stored| *stored = gathering);
}

/// Whoever has played today or is marked as here, with their day's record.
fn present(state: Snapshot) -> Vec<(Who, Record)> {
    let people = state.read::<People>();
    let mut records = Ledger::of(&today(state).0, &people).records;
    records.retain(|who, _| {
        !matches!(who, Who::Computer(_) | Who::Far(..)) && *who != Who::Guest(String::new())
    });
    for (id, is_here) in marks(state).into_iter().filter(|(id, _)| people.find(id).is_some()) {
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

pub struct Scoreboard;

impl Scoreboard {
    /// Those who have waited longest sit down next, to the game that was set up last.
    fn next_up(page: &Page<Self>, mut present: Vec<(Who, Record)>) {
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
        page.footer(page.main_button("play-next", msg::GATHERING_PLAY, icons::PLAY, move |_, cx| {
            cx.go_home();
            cx.go(Route::SetUp(plan.rules.info(), Some(players)));
        }));
    }
}

impl Screen for Scoreboard {
    const KEY: &'static str = "scoreboard";

    fn page(&self, page: &Page<Self>) {
        let (state, words) = (page.state, page.words);
        page.title(say!(words, msg::GATHERING_TITLE));
        let mut present = present(state);
        present.sort_by_key(|(_, record)| std::cmp::Reverse(record.total.wins));
        let most = present.first().map_or(0, |(_, record)| record.total.wins).max(1);
        let row = |(who, record): &(Who, Record)| {
            let tile = shown_tile(name_of(state, who)).picture(picture_of(page, who));
            tile.detail(wins_of(words, record.total)).selected(record.total.wins == most)
        };
        page.tiles(TileLayout::Rows, present.iter().map(row));
        Scoreboard::next_up(page, present.clone());

        page.heading(say!(words, msg::GATHERING_WHO));
        let badge = |(index, person): (usize, &Person)| {
            let id = person.id.clone();
            let is_here = present.iter().any(|(who, _)| *who == Who::Person(id.clone()));
            page.tile(format!("here-{index}"), &person.name, move |_, cx| mark(cx, id, !is_here))
                .picture(people::picture(page, person))
                .selected(is_here)
        };
        let add = page.tile("add-person", say!(words, msg::PEOPLE_ADD), |_, cx| {
            cx.ask(Route::NewPerson, |_: &mut Self, reply, cx| {
                if let Reply::Person(Player { person: Some(id), .. }) = reply {
                    mark(cx, id, true);
                }
            });
        });
        let people = state.read::<People>();
        page.tiles(
            TileLayout::Badges,
            people.all().iter().enumerate().map(badge).chain([add.picture(page.badge(icons::PLUS))]),
        );
    }
}
