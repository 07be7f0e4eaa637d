//! A sentence about a game that holds only under some values of its options.

use thinnai_computer::study::Deed;
use thinnai_core::LiveGame;
use thinnai_core::RuleSet;
use thinnai_text::{Value, Words};

#[derive(Clone, Copy, Debug)]
struct Condition {
    key: &'static str,
    value: &'static str,
    /// Whether the option must have that value, or must not.
    is_needed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Rule {
    message: &'static str,
    pub deed: Option<Deed>,
    pub is_in_lesson: bool,
    conditions: [Option<Condition>; 3],
}

/// For the page alone.
pub const fn told(message: &'static str) -> Rule {
    Rule { message, deed: None, is_in_lesson: false, conditions: [None; 3] }
}

/// The learner reads it in the lesson too.
pub const fn read(message: &'static str) -> Rule {
    Rule { is_in_lesson: true, ..told(message) }
}

/// The learner plays it.
pub const fn played(message: &'static str, deed: Deed) -> Rule {
    Rule { deed: Some(deed), ..read(message) }
}

/// Those of some lists that hold under these rules, in order.
pub fn in_force(lists: &[&[Rule]], rules: &RuleSet) -> Vec<Rule> {
    let is_met =
        |condition: &Condition| (rules.get(condition.key) == Some(condition.value)) == condition.is_needed;
    lists.concat().into_iter().filter(|rule| rule.conditions.iter().flatten().all(is_met)).collect()
}

impl Rule {
    pub const fn when(self, key: &'static str, value: &'static str) -> Rule {
        self.and(Condition { key, value, is_needed: true })
    }

    pub const fn unless(self, key: &'static str, value: &'static str) -> Rule {
        self.and(Condition { key, value, is_needed: false })
    }

    const fn and(self, condition: Condition) -> Rule {
        let [first, second, None] = self.conditions else { panic!("a rule has at most three conditions") };
        Rule { conditions: [Some(condition), first, second], ..self }
    }

    /// Whether the rule stands or falls by this option.
    pub fn turns_on(&self, key: &str) -> bool {
        self.conditions.iter().flatten().any(|condition| condition.key == key)
    }

    /// A message may use any of the game's numbers, by its option's key. A square race adds its two big
    /// throws, `low` and `high`, and a `goal` adds `both`, for partners.
    pub fn text(&self, rules: &RuleSet, words: Words) -> String {
        let number = |key: &str| rules.get(key)?.parse::<u32>().ok();
        let options = rules.values().filter(|&(key, _)| key != "goal");
        let mut numbers: Vec<_> = options.filter_map(|(key, _)| Some((key, number(key)?))).collect();
        if let Some(goal) = number("goal").min(number("pawns")) {
            numbers.extend([("goal", goal), ("both", 2 * goal)]);
        }
        if let LiveGame::SquareRace(game) = rules.begin() {
            numbers.extend(["low", "high"].into_iter().zip(game.rules.top_throws().map(u32::from)));
        }
        words.format(
            self.message,
            numbers.into_iter().map(|(key, number)| (key, Value::from(number))).collect(),
        )
    }
}
