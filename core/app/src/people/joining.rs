//! One record for a person who was added twice, or who played under another name.
//!
//! Whatever is joined is kept whole in [`Person::also`], so that it can be separated again. A guest's
//! name is kept there with no id, and a player on another phone with no picture.

use serde::{Deserialize, Serialize};

use super::{People, Person};

/// Every profile is in the one list, so that a version which cannot join people loses none of them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    people: Vec<Person>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    joined: Vec<Joined>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Joined {
    id: String,
    name: String,
    to: String,
}

impl From<People> for Stored {
    fn from(family: People) -> Stored {
        let (mut people, mut joined) = (family.people.clone(), Vec::new());
        for person in family.people {
            for other in person.also {
                joined.push(Joined { id: other.id.clone(), name: other.name.clone(), to: person.id.clone() });
                people.extend(other.has_profile().then_some(other));
            }
        }
        Stored { people, joined }
    }
}

impl From<Stored> for People {
    fn from(stored: Stored) -> People {
        let mut family = People { people: stored.people };
        for Joined { id, name, to } in stored.joined {
            family.join(Person { id, name, ..Person::default() }, &to);
        }
        family
    }
}

/// Capitals and spaces do not make another name.
fn is_same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|letter| !letter.is_whitespace()).flat_map(char::to_lowercase)
    }
    letters(one).next().is_some() && letters(one).eq(letters(other))
}

impl Person {
    fn has_profile(&self) -> bool {
        !self.picture.is_empty()
    }

    fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name) || self.also.iter().any(|other| is_same_name(&other.name, name))
    }
}

impl People {
    /// Whoever was joined to a guest of this name, or else the only one who goes by it.
    pub fn called(&self, name: &str) -> Option<&Person> {
        let is_guest = |other: &Person| other.id.is_empty() && is_same_name(&other.name, name);
        let joined = self.people.iter().find(|person| person.also.iter().any(is_guest));
        let mut called = self.people.iter().filter(|person| person.is_called(name));
        joined.or_else(|| called.next().filter(|_| called.next().is_none()))
    }

    /// From now on `other` counts as the person with the id `to`.
    pub fn join(&mut self, other: Person, to: &str) {
        if other.id == to || !self.people.iter().any(|person| person.id == to) {
            return;
        }
        let mut other = self.remove(&other.id).unwrap_or(other);
        let theirs = std::mem::take(&mut other.also);
        if let Some(person) = self.people.iter_mut().find(|person| person.id == to) {
            person.also.extend([other].into_iter().chain(theirs));
        }
    }

    /// Undoes the joining at this place in a person's [`Person::also`].
    pub fn separate(&mut self, id: &str, place: usize) {
        let Some(person) = self.people.iter_mut().find(|person| person.id == id) else { return };
        let other = person.also.remove(place);
        self.people.extend(other.has_profile().then_some(other));
    }

    /// Takes in a backup's people. A name that one person has on each phone is one person, unless the
    /// backup knows the two apart.
    pub(super) fn take_in(&mut self, restored: Vec<Person>) {
        let (here, there) = (self.clone(), People { people: restored });
        for person in &there.people {
            let known = person.ids().find_map(|id| here.find(id));
            let namesake = || {
                let own = here.called(&person.name)?;
                let is_only_one = there.called(&person.name).is_some_and(|only| only.id == person.id);
                (is_only_one && own.ids().all(|id| there.find(id).is_none())).then_some(own)
            };
            let Some(own) = known.or_else(namesake) else {
                if self.find(&person.id).is_none() {
                    self.people.push(person.clone());
                }
                continue;
            };
            let alone = Person { also: Vec::new(), ..person.clone() };
            for other in [&alone].into_iter().chain(&person.also) {
                let is_known =
                    if other.id.is_empty() { self.called(&other.name) } else { self.find(&other.id) }
                        .is_some();
                if !is_known {
                    self.join(other.clone(), &own.id);
                }
            }
        }
    }
}
