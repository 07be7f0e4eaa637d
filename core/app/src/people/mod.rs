//! The family: each person's name, picture, language and habits.

mod joining;
mod portraits;
mod screens;

use portraits::Portrait;
pub use screens::{EditPerson, add_tile};
use serde::{Deserialize, Serialize};
use thinnai_core::Player;
use thinnai_table::{Drawing, SeatLook};
use thinnai_text::Language;

use crate::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub id: String,
    pub name: String,
    /// A portrait's id. One that this version lacks is kept, and shown as the first.
    pub picture: String,
    /// None for the app's language.
    pub language: Option<Language>,
    pub sow_for_me: bool,
    /// None until they have said, so that a remembered seat keeps its switch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count_aloud: Option<bool>,
    /// The profiles and names that were joined to this one. They are stored beside it.
    #[serde(skip)]
    pub also: Vec<Person>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "joining::Stored", into = "joining::Stored")]
pub struct People {
    people: Vec<Person>,
}

impl Document for People {
    const NAME: &'static str = "people";

    fn merge(&mut self, restored: Self) {
        self.take_in(restored.people);
    }
}

impl People {
    pub fn all(&self) -> &[Person] {
        &self.people
    }

    /// By their own id, or that of a profile joined to theirs.
    pub fn find(&self, id: &str) -> Option<&Person> {
        self.people.iter().find(|person| person.ids().any(|own| own == id))
    }

    fn remove(&mut self, id: &str) -> Option<Person> {
        let place = self.people.iter().position(|person| person.id == id)?;
        Some(self.people.remove(place))
    }

    /// The profile of whoever sits in a seat, if they have one.
    pub fn of(&self, player: &Player) -> Option<&Person> {
        self.find(player.person.as_deref()?)
    }

    /// Adds a person, or replaces the one with the same id.
    pub fn put(&mut self, person: Person) {
        match self.people.iter_mut().find(|known| known.id == person.id) {
            Some(known) => *known = person,
            None => self.people.push(person),
        }
    }

    /// Brings a remembered seat up to date with its profile, which may have gone.
    pub fn refresh(&self, player: &mut Player) {
        match self.of(player) {
            Some(person) => {
                let count_aloud = person.count_aloud.unwrap_or(player.count_aloud);
                *player = Player { count_aloud, real_dice: player.real_dice, ..person.player() };
            }
            None if player.person.is_some() => *player = Player::default(),
            None => {}
        }
    }
}

impl Person {
    pub fn player(&self) -> Player {
        Player {
            person: Some(self.id.clone()),
            sow_for_me: self.sow_for_me,
            count_aloud: self.count_aloud == Some(true),
            ..Player::named(&self.name)
        }
    }

    /// Their own first.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        let joined = self.also.iter().map(|other| other.id.as_str()).filter(|id| !id.is_empty());
        [self.id.as_str()].into_iter().chain(joined)
    }

    pub fn seat_look(&self, state: Snapshot) -> SeatLook {
        SeatLook {
            words: self.language.map(|language| state.settings().words_in(language)),
            portrait: Some(portrait(&self.picture)),
        }
    }
}

pub fn picture<S: Screen>(page: &Page<S>, person: &Person) -> u32 {
    Portrait::find(&person.picture).on(page)
}

/// Within a circle of radius 1.
pub fn portrait(id: &str) -> Drawing {
    Portrait::find(id).drawing()
}
