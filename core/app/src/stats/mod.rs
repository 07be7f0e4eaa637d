//! The Family page: who is here, who plays next, and everybody's record.

mod gathering;
mod ledger;
mod record;

use std::cmp::Reverse;

use ledger::{Counts, Ledger, Record, Who};
use record::OwnRecord;

use crate::names;
use crate::people::{self, EditPerson, People};
use crate::prelude::*;

fn name_of(state: Snapshot, who: &Who) -> String {
    let words = state.words();
    match who {
        Who::Person(id) => {
            state.read::<People>().find(id).map(|person| person.name.clone()).unwrap_or_default()
        }
        Who::Guest(name) | Who::Far(_, name) if name.is_empty() => say!(words, msg::SEAT_GUEST),
        Who::Guest(name) | Who::Far(_, name) => name.clone(),
        Who::Computer(level) => say!(words, msg::STATS_COMPUTER, level = names::level(words, *level)),
    }
}

fn picture_of<S: Screen>(page: &Page<S>, who: &Who) -> u32 {
    let people = page.state.read::<People>();
    let person = if let Who::Person(id) = who { people.find(id) } else { None };
    let stand_in = if matches!(who, Who::Far(..)) { crate::online::PHONES } else { icons::PERSON };
    person.map_or_else(|| page.badge(stand_in), |person| people::picture(page, person))
}

fn wins_of(words: Words, counts: Counts) -> String {
    say!(words, msg::STATS_WINS_OF, wins = counts.wins, games = counts.games)
}

pub use gathering::mark as mark_here;

/// The ids of the family's people who are here today.
pub fn people_here(state: Snapshot) -> Vec<String> {
    let id = |(who, _)| if let Who::Person(id) = who { Some(id) } else { None };
    gathering::present(state).into_iter().filter_map(id).collect()
}

pub struct Family;

impl Screen for Family {
    const KEY: &'static str = "family";

    fn page(&self, page: &Page<Self>) {
        let (state, words, people) = (page.state, page.words, page.state.read::<People>());
        page.title(say!(words, msg::PEOPLE_TITLE));
        gathering::show(page);

        let Ledger { finished, mut records } = Ledger::of(&state.games(), &people);
        records.retain(|who, _| !matches!(who, Who::Computer(_)));
        for person in people.all() {
            records.entry(Who::Person(person.id.clone())).or_default();
        }
        let todays = gathering::todays_records(state);
        let today = |who: &Who| todays.get(who).map(|record| record.total);
        let mut records: Vec<(Who, Record)> = records.into_iter().collect();
        records.sort_by_cached_key(|(who, record)| {
            let standing = (today(who).map(|counts| counts.wins), record.rating(), record.total.wins);
            (Reverse(standing), name_of(state, who))
        });

        let row = |(place, (who, record)): (usize, &(Who, Record))| {
            let today =
                today(who).map(|own| say!(words, msg::STATS_TODAY, wins = own.wins, games = own.games));
            let rating = record.rating().map(|rating| say!(words, msg::STATS_RATING, rating = rating));
            let detail: Vec<_> =
                [wins_of(words, record.total)].into_iter().chain(today).chain(rating).collect();
            let own = OwnRecord(who.clone());
            let tile = page.tile(format!("record-{place}"), name_of(state, who), |_, cx| cx.open(own));
            let tile = tile.picture(picture_of(page, who)).detail(detail.join("\n"));
            let Some(index) = people.all().iter().position(|own| *who == Who::Person(own.id.clone())) else {
                return tile;
            };
            let editor = EditPerson::of(people.all()[index].clone());
            let edit = |_: &mut Family, cx: &mut Context| cx.open(editor);
            tile.tool(page.icon_button(&format!("person-{index}"), msg::PEOPLE_EDIT, icons::EDIT, edit))
        };
        page.heading(say!(words, msg::STATS_FINISHED, count = finished));
        page.tiles(TileLayout::Rows, records.iter().enumerate().map(row));
        let footnote = if finished == 0 { msg::STATS_NONE } else { msg::STATS_ABOUT_RATING };
        page.paragraph(Tone::Quiet, say!(words, footnote));
    }
}
