//! My Stats, and the scoreboard of a gathering.

mod gathering;
mod ledger;

pub use gathering::Scoreboard;
use ledger::{Counts, Ledger, Record, Who};
use thinnai_core::GameInfo;

use crate::names;
use crate::people::{self, People};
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

/// Everybody, the best rated first.
pub struct Stats(Ledger);

impl Stats {
    pub fn new(state: Snapshot) -> Stats {
        Stats(Ledger::of(&state.games(), &state.read()))
    }
}

impl Screen for Stats {
    const KEY: &'static str = "stats";

    fn page(&self, page: &Page<Self>) {
        let words = page.words;
        page.title(say!(words, msg::STATS_TITLE));
        page.paragraph(Tone::Loud, say!(words, msg::STATS_FINISHED, count = self.0.finished));
        let mut people: Vec<_> =
            self.0.records.iter().filter(|(who, _)| !matches!(who, Who::Computer(_))).collect();
        people.sort_by_key(|(_, record)| std::cmp::Reverse((record.rating(), record.total.wins)));
        let tile = |(place, (who, record)): (usize, &(&Who, &Record))| {
            let own = OwnStats { who: Who::clone(who), record: Record::clone(record) };
            let rating = record.rating().map(|rating| say!(words, msg::STATS_RATING, rating = rating));
            let detail: Vec<_> = [wins_of(words, record.total)].into_iter().chain(rating).collect();
            page.tile(format!("record-{place}"), name_of(page.state, who), |_, cx| cx.open(own))
                .picture(picture_of(page, who))
                .detail(detail.join("\n"))
        };
        page.tiles(TileLayout::Rows, people.iter().enumerate().map(tile));
        let footnote = if people.is_empty() {
            say!(words, msg::STATS_NONE)
        } else {
            say!(words, msg::STATS_ABOUT_RATING)
        };
        page.paragraph(Tone::Quiet, footnote);
    }
}

struct OwnStats {
    who: Who,
    record: Record,
}

impl Screen for OwnStats {
    const KEY: &'static str = "record";

    fn page(&self, page: &Page<Self>) {
        let (words, record, name) = (page.words, &self.record, name_of(page.state, &self.who));
        page.title(&name);
        page.plate(picture_of(page, &self.who), name, 96.0);
        page.paragraph(Tone::Loud, wins_of(words, record.total));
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
