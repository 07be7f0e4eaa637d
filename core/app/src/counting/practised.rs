//! What each child has practised.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_core::Uuid;
use thinnai_counting::{Activity, Record};
use thinnai_text::Language;

use crate::people::Person;
use crate::prelude::*;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Practised {
    /// The id of the person who is counting.
    pub child: Option<String>,
    /// Of whoever counts with no profile.
    anyone: Practice,
    /// By person's id.
    children: BTreeMap<String, Practice>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Practice {
    #[serde(flatten)]
    pub record: Record,
    /// None for their profile's language, or else the phone's counting language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// The save of each game that is unfinished.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub games: BTreeMap<Activity, Uuid>,
}

impl Practice {
    fn merge(&mut self, restored: Practice) {
        self.record.merge(restored.record);
        self.language = self.language.or(restored.language);
        for (activity, id) in restored.games {
            self.games.entry(activity).or_insert(id);
        }
    }
}

impl Document for Practised {
    const NAME: &'static str = "counting";
    const FORMAT: u32 = 2;

    fn merge(&mut self, restored: Self) {
        self.anyone.merge(restored.anyone);
        for (id, practice) in restored.children {
            self.children.entry(id).or_default().merge(practice);
        }
    }
}

impl Practised {
    /// None for a person who has never been chosen to count.
    pub fn of(&self, child: Option<&Person>) -> Option<&Practice> {
        child.map_or(Some(&self.anyone), |child| child.ids().find_map(|id| self.children.get(id)))
    }

    pub fn of_mut(&mut self, child: Option<&Person>) -> &mut Practice {
        match child {
            Some(child) => {
                let id = child.ids().find(|&id| self.children.contains_key(id)).unwrap_or(&child.id);
                self.children.entry(id.to_owned()).or_default()
            }
            None => &mut self.anyone,
        }
    }

    /// A child who was added twice, and then joined, has practised under both ids.
    pub fn record(&self, child: Option<&Person>) -> Record {
        let mut whole = self.of(child).map(|practice| practice.record.clone()).unwrap_or_default();
        let unfinished = whole.unfinished.clone();
        for other in child.into_iter().flat_map(Person::ids).filter_map(|id| self.children.get(id)).skip(1) {
            whole.merge(other.record.clone());
        }
        // Only their own can be carried on or given up.
        whole.unfinished = unfinished;
        whole
    }

    /// From now on their picture is among those that the children pick from.
    pub fn choose(&mut self, id: Option<String>) {
        if let Some(id) = &id {
            self.children.entry(id.clone()).or_default();
        }
        self.child = id;
    }
}
