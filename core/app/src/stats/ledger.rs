//! Everybody's record, derived afresh from the saved games.

use std::collections::BTreeMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use thinnai_core::{GameInfo, Level, Seat};
use thinnai_link::FAR_PREFIX;

use crate::people::People;
use crate::store::{Sitter, Summary};

/// Turns the library's scale, which starts at 25, into one that starts at 1000.
const RATING_SCALE: f64 = 40.0;

/// Before so many rated games, a rating says more about luck than about the player.
const GAMES_FOR_A_RATING: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    /// By the id of their profile.
    Person(String),
    /// By name, which may be empty.
    Guest(String),
    /// Somebody on another phone: their lasting id, and the name that they last played under.
    Far(String, String),
    Computer(Level),
}

/// The last name of each far player, by their lasting id.
type FarNames<'a> = BTreeMap<&'a str, &'a str>;

fn far_id(sitter: &Sitter) -> Option<&str> {
    sitter.person.as_deref()?.strip_prefix(FAR_PREFIX)
}

impl Who {
    /// Somebody whose profile has gone is a guest under the name they played with.
    fn of(sitter: &Sitter, people: &People, far_names: &FarNames) -> Who {
        let person = far_id(sitter).or(sitter.person.as_deref()).and_then(|id| people.find(id));
        match (sitter.computer, person, far_id(sitter)) {
            (Some(level), ..) => Who::Computer(level),
            (_, Some(person), _) => Who::Person(person.id.clone()),
            (.., Some(id)) => Who::Far(id.to_owned(), far_names[id].to_owned()),
            _ => Who::Guest(sitter.name.trim().to_owned()),
        }
    }

    /// A guest with the name of somebody in the family is that person, unless both are at the table.
    fn all_of(game: &Summary, people: &People, far_names: &FarNames) -> Vec<Who> {
        let mut all: Vec<Who> = game.seats.iter().map(|sitter| Who::of(sitter, people, far_names)).collect();
        for place in 0..all.len() {
            if let Who::Guest(name) = &all[place]
                && let Some(person) = people.called(name).map(|person| Who::Person(person.id.clone()))
                && !all.contains(&person)
            {
                all[place] = person;
            }
        }
        all
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub games: u32,
    pub wins: u32,
    pub losses: u32,
    /// Games with a hint or a take-back.
    pub helped: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub total: Counts,
    /// By game and, where the sides differ, by seat.
    pub by_game: BTreeMap<(&'static str, Option<Seat>), Counts>,
    pub against: BTreeMap<Who, Counts>,
    pub last_played: u64,
    skill: Option<WengLinRating>,
    rated_games: u32,
}

impl Record {
    pub fn rating(&self) -> Option<u32> {
        let rating = (self.skill?.rating * RATING_SCALE).round().max(0.0) as u32;
        (self.rated_games >= GAMES_FOR_A_RATING).then_some(rating)
    }
}

#[derive(Debug, Default)]
pub struct Ledger {
    pub finished: u32,
    pub records: BTreeMap<Who, Record>,
}

/// A seat that one known player held from start to end.
struct Credited {
    seat: Seat,
    who: Who,
    side: u8,
    won: bool,
}

impl Counts {
    fn add(&mut self, won: bool, lost: bool, helped: bool) {
        self.games += 1;
        self.wins += u32::from(won);
        self.losses += u32::from(lost);
        self.helped += u32::from(helped);
    }
}

impl Ledger {
    /// `games` are the last played first, as the library lists them.
    pub fn of(games: &[&Summary], people: &People) -> Ledger {
        let mut ledger = Ledger::default();
        let sitters = games.iter().rev().flat_map(|game| &game.seats);
        let far_names: FarNames = sitters.filter_map(|own| Some((far_id(own)?, own.name.trim()))).collect();
        games.iter().rev().for_each(|game| ledger.enter(game, people, &far_names));
        ledger
    }

    fn enter(&mut self, game: &Summary, people: &People, far_names: &FarNames) {
        let (Some(finish), Some(info)) = (&game.finish, GameInfo::by_id(&game.game)) else { return };
        self.finished += 1;
        let all = Who::all_of(game, people, far_names);
        let alone = |who: &Who| all.iter().filter(|other| *other == who).count() == 1;
        let credited: Vec<Credited> = (Seat::all(all.len()).zip(&game.seats).zip(&all))
            .filter(|((_, sitter), who)| !sitter.took_over && (alone(who) || sitter.computer.is_some()))
            .map(|((seat, sitter), who)| Credited {
                seat,
                who: who.clone(),
                side: sitter.side,
                won: finish.winners.contains(&seat),
            })
            .collect();

        for own in &credited {
            let record = self.records.entry(own.who.clone()).or_default();
            let lost = !own.won && !finish.winners.is_empty();
            let side = info.sides_differ().then_some(own.seat);
            record.last_played = game.updated;
            record.total.add(own.won, lost, game.helped);
            record.by_game.entry((info.id, side)).or_default().add(own.won, lost, game.helped);
            for other in credited.iter().filter(|other| other.side != own.side) {
                let counts = record.against.entry(other.who.clone()).or_default();
                counts.add(own.won && !other.won, other.won && !own.won, game.helped);
            }
        }
        let level_moved = game.seats.iter().any(|sitter| sitter.adaptive);
        if credited.len() == all.len() && !game.helped && !level_moved {
            self.rate(&credited);
        }
    }

    fn rate(&mut self, seats: &[Credited]) {
        let mut sides: BTreeMap<u8, Vec<&Credited>> = BTreeMap::new();
        seats.iter().for_each(|own| sides.entry(own.side).or_default().push(own));
        let skill = |own: &&Credited| self.records[&own.who].skill.unwrap_or_default();
        let before: Vec<Vec<WengLinRating>> =
            sides.values().map(|side| side.iter().map(skill).collect()).collect();
        let ranks = sides.values().map(|side| MultiTeamOutcome::new(if side[0].won { 1 } else { 2 }));
        let ranked: Vec<_> = before.iter().map(Vec::as_slice).zip(ranks).collect();
        let after = weng_lin_multi_team(&ranked, &WengLinConfig::new());
        for (own, mut skill) in sides.into_values().flatten().zip(after.into_iter().flatten()) {
            // Children improve, so a rating never grows so sure that it stops moving.
            skill.uncertainty = skill.uncertainty.max(2.5);
            let record = self.records.entry(own.who.clone()).or_default();
            record.skill = Some(skill);
            record.rated_games += 1;
        }
    }
}
