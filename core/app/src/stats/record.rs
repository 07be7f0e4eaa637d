//! One person's record, and the other names that count as theirs.

use thinnai_core::GameInfo;

use super::ledger::{Ledger, Record, Who};
use super::{name_of, picture_of, wins_of};
use crate::names;
use crate::people::{self, People, Person};
use crate::prelude::*;

pub struct OwnRecord(pub Who);

impl OwnRecord {
    fn record(&self, state: Snapshot) -> Record {
        Ledger::of(&state.games(), &state.read()).records.remove(&self.0).unwrap_or_default()
    }

    /// What there is to join to somebody else. Guests with no name may be anybody.
    fn as_other(&self, people: &People) -> Option<Person> {
        match &self.0 {
            Who::Person(id) => people.find(id).cloned(),
            Who::Guest(name) if !name.is_empty() => Some(Person { name: name.clone(), ..Person::default() }),
            Who::Far(id, name) => Some(Person { id: id.clone(), name: name.clone(), ..Person::default() }),
            Who::Guest(_) | Who::Computer(_) => None,
        }
    }

    /// Two who have played each other are not one person.
    fn may_be(&self, record: &Record, person: &Person) -> bool {
        let who = Who::Person(person.id.clone());
        who != self.0 && !record.against.contains_key(&who)
    }

    fn choose_whom(&self, page: &Page<Self>) {
        let (words, people, record) = (page.words, page.state.read::<People>(), self.record(page.state));
        let Some(other) = self.as_other(&people) else { return };
        page.title(say!(words, msg::PEOPLE_JOIN));
        page.text(say!(words, msg::PEOPLE_JOIN_ABOUT, name = other.name.as_str()));
        let face = |(index, person): (usize, &Person)| {
            let (id, other) = (person.id.clone(), other.clone());
            let join = move |screen: &mut Self, cx: &mut Context| {
                cx.edit(|people: &mut People| people.join(other, &id));
                screen.0 = Who::Person(id);
                cx.close_sheet();
            };
            page.tile(format!("join-{index}"), &person.name, join).picture(people::picture(page, person))
        };
        let family = people.all().iter().enumerate().filter(|(_, person)| self.may_be(&record, person));
        page.tiles(TileLayout::Badges, family.map(face));
        page.footer(page.button("cancel", msg::APP_BACK, |_, cx| cx.close_sheet()));
    }

    fn other_names(&self, page: &Page<Self>, record: &Record) {
        let (words, people) = (page.words, page.state.read::<People>());
        let Some(own) = self.as_other(&people) else { return };
        if !own.also.is_empty() {
            page.heading(say!(words, msg::PEOPLE_ALSO));
        }
        page.controls(own.also.iter().enumerate().map(|(place, other)| {
            let (id, label) = (own.id.clone(), say!(words, msg::PEOPLE_SEPARATE, name = other.name.as_str()));
            page.control(format!("separate-{place}"), label, move |_, cx| {
                cx.edit(|people: &mut People| people.separate(&id, place))
            })
        }));
        if people.all().iter().any(|person| self.may_be(record, person)) {
            page.footer(page.button("join", msg::PEOPLE_JOIN, |_, cx| cx.sheet(OwnRecord::choose_whom)));
        }
    }
}

impl Screen for OwnRecord {
    const KEY: &'static str = "record";

    fn page(&self, page: &Page<Self>) {
        let (words, record, name) = (page.words, self.record(page.state), name_of(page.state, &self.0));
        page.title(&name);
        page.plate(picture_of(page, &self.0), name, 96.0);
        page.paragraph(Tone::Loud, wins_of(words, record.total));
        self.other_names(page, &record);
        if record.total.games == 0 {
            return;
        }
        let row = |name: String, figures: &[u32]| {
            [name].into_iter().chain(figures.iter().map(|n| words.number(n))).collect()
        };
        let (played, won) = (say!(words, msg::STATS_PLAYED), say!(words, msg::STATS_WON));

        page.heading(say!(words, msg::STATS_BY_GAME));
        let games = record.by_game.iter().map(|(&(game, seat), counts)| {
            let side =
                GameInfo::by_id(game).zip(seat).and_then(|(game, seat)| names::side(words, game, seat));
            let name: Vec<_> = [names::game(words, game)].into_iter().chain(side).collect();
            row(name.join(" · "), &[counts.games, counts.wins, counts.helped])
        });
        page.figures(
            vec![String::new(), played.clone(), won.clone(), say!(words, msg::STATS_HELPED)],
            games.collect(),
        );

        if !record.against.is_empty() {
            page.heading(say!(words, msg::STATS_HEAD_TO_HEAD));
            let rivals = (record.against.iter()).map(|(who, counts)| {
                row(name_of(page.state, who), &[counts.games, counts.wins, counts.losses])
            });
            page.figures(vec![String::new(), played, won, say!(words, msg::STATS_LOST)], rivals.collect());
        }
    }
}
