//! The family's named rule sets, as they are stored.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use thinnai_core::{MAX_NAME_LENGTH, OptionSpec, RuleSet, Seat, check_name};

use crate::names;
use crate::prelude::*;

/// A set has no id: two with the same name and rules are one, on whichever phones they were made.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Named {
    pub name: String,
    #[serde(with = "thinnai_core::any_rules")]
    pub rules: RuleSet,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RuleSets {
    sets: Vec<Named>,
}

impl Document for RuleSets {
    const NAME: &'static str = "house-rules";

    fn merge(&mut self, restored: Self) {
        let mut known: HashSet<Named> = self.sets.iter().cloned().collect();
        self.sets.extend(restored.sets.into_iter().filter(|set| known.insert(set.clone())));
    }
}

impl RuleSets {
    pub fn all(&self) -> &[Named] {
        &self.sets
    }

    /// Adds a set, at `place` or else last, unless it is here already.
    fn add(&mut self, set: Named, place: Option<usize>) {
        if !self.sets.contains(&set) {
            self.sets.insert(place.unwrap_or(usize::MAX).min(self.sets.len()), set);
        }
    }

    /// Returns where the set was.
    fn remove(&mut self, set: &Named) -> Option<usize> {
        let place = self.sets.iter().position(|own| own == set)?;
        self.sets.remove(place);
        Some(place)
    }
}

impl Named {
    /// Stores the set in place of `old`, under a plain name if it has none.
    pub fn keep(mut self, old: Option<&Named>, cx: &mut Context) {
        self.name = match self.name.trim() {
            "" => plain_name(cx.words(), &self.rules),
            name => name.to_owned(),
        };
        cx.notice(say!(cx.words(), msg::HOUSE_KEPT, name = self.name.as_str()));
        cx.edit(|sets: &mut RuleSets| {
            let place = old.and_then(|old| sets.remove(old));
            sets.add(self, place);
        });
    }

    pub fn delete(self, cx: &mut Context) {
        let (place, words) = (cx.edit(|sets: &mut RuleSets| sets.remove(&self)), cx.words());
        let deleted = say!(words, msg::HOUSE_DELETED, name = self.name.as_str());
        cx.offer(deleted, say!(words, msg::HOUSE_UNDO), move |cx| {
            cx.edit(|sets: &mut RuleSets| sets.add(self, place));
        });
    }

    pub fn name_fits(&self) -> bool {
        check_name(self.name.trim()).is_ok()
    }

    pub fn name_field(&self, words: Words) -> Field {
        Field {
            label: say!(words, msg::HOUSE_NAME),
            value: self.name.clone(),
            placeholder: plain_name(words, &self.rules),
            error: (!self.name_fits()).then(|| say!(words, msg::HOUSE_NAME_LONG, limit = MAX_NAME_LENGTH)),
        }
    }
}

pub fn plain_name(words: Words, rules: &RuleSet) -> String {
    say!(words, msg::HOUSE_OUR, game = names::game(words, rules.game()))
}

/// The options that a set settles.
pub fn settled(rules: &RuleSet) -> Vec<OptionSpec> {
    rules.specs().into_iter().filter(OptionSpec::is_house_rule).collect()
}

/// The options that belong to one sitting.
fn seating(rules: &RuleSet) -> impl Iterator<Item = OptionSpec> {
    rules.specs().into_iter().filter(|option| !option.is_house_rule())
}

/// Whether these rules are a set's, and seat as many as the set does if it says how many.
pub fn play_alike(set: &RuleSet, rules: &RuleSet) -> bool {
    let is_settled = |option: &OptionSpec| {
        option.is_house_rule() || option.shapes_the_table() && option.value != option.default
    };
    let agrees = |option: OptionSpec| rules.get(option.key) == Some(&option.value);
    set.game() == rules.game() && set.specs().into_iter().filter(is_settled).all(agrees)
}

pub fn without_seating(rules: &RuleSet) -> RuleSet {
    let options = settled(rules).into_iter().map(|option| (option.key, option.value));
    RuleSet::of(rules.game(), options).unwrap_or_else(|_| rules.clone())
}

/// A set's rules for the players at `table`, except where the set itself says who plays.
pub fn seated_as(set: &RuleSet, table: &RuleSet) -> RuleSet {
    let open = seating(table).filter(|option| set.changes().iter().all(|&(key, _)| key != option.key));
    open.fold(set.clone(), |rules, option| rules.changing(option.key, &option.value).unwrap_or(rules))
}

/// Each way in which the rules differ from the usual ones, a line each.
pub fn differences(words: Words, rules: &RuleSet) -> String {
    let line = |(key, value): (&str, &str)| {
        // Seats are numbered from 0 only in codes.
        let value = match rules.first() {
            Some(Seat(seat)) if key == "first" => say!(words, msg::TABLE_PLAYER, number = seat + 1),
            _ => names::value(words, key, value),
        };
        say!(words, msg::HOUSE_CHANGE, rule = names::option(words, rules.info(), key), value = value)
    };
    let lines: Vec<String> = rules.changes().into_iter().map(line).collect();
    if lines.is_empty() { say!(words, msg::HOUSE_USUAL) } else { lines.join("\n") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sets(sets: &[(&str, &str)]) -> RuleSets {
        let named = |&(name, seeds): &(&str, &str)| Named {
            name: name.into(),
            rules: RuleSet::of("pallanguzhi", [("seeds", seeds)]).unwrap(),
        };
        RuleSets { sets: sets.iter().map(named).collect() }
    }

    #[test]
    fn restoring_twice_loses_nothing_and_doubles_nothing() {
        let mut phone = sets(&[("Paati", "6"), ("Amma", "4")]);
        for _ in 0..2 {
            phone.merge(sets(&[("Amma", "4"), ("Paati", "12")]));
            assert_eq!(phone.sets, sets(&[("Paati", "6"), ("Amma", "4"), ("Paati", "12")]).sets);
        }
    }
}
