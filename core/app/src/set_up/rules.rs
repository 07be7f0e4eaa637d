//! The rules of a game that is being set up: the first questions, and a page with all the rest.

use thinnai_core::{OptionSpec, Seat};

use super::SetUpScreen;
use crate::prelude::*;
use crate::{house_rules, names, option_controls};

impl SetUpScreen {
    /// While table calls are on, the rule that they decide is not asked about.
    fn options(&self) -> Vec<OptionSpec> {
        let mut options = self.plan.rules.specs();
        options.retain(|option| !(self.plan.table_calls && option.is_decided_by_calls()));
        options
    }

    pub(super) fn option_controls(&self, page: &Page<Self>, wanted: fn(&OptionSpec) -> bool) {
        for option in self.options().iter().filter(|option| wanted(option)) {
            option_controls::control(page, &self.plan.rules, option, |screen, rules, _| {
                screen.plan.set_rules(rules)
            });
        }
    }

    /// The named sets come last, since their labels and their warning change with every other answer.
    pub(super) fn first_questions(&self, page: &Page<Self>) {
        let (words, rules) = (page.words, &self.plan.rules);
        page.heading(say!(words, msg::SET_UP_RULES));
        self.starter(page);
        if rules.info().has_table_calls() && self.plan.remote.is_empty() {
            let (label, help) = (say!(words, msg::RACE_CALLS), Some(say!(words, msg::RACE_CALLS_ABOUT)));
            page.switch("table-calls", label, help, self.plan.table_calls, |screen, on, _| {
                screen.plan.table_calls = on;
            });
        }
        house_rules::picker(page, rules, |screen, rules| screen.plan.set_rules(rules));

        let change = |option: &OptionSpec| {
            let rule = names::option(words, rules.info(), option.key);
            say!(
                words,
                msg::HOUSE_CHANGE,
                rule = rule,
                value = names::value(words, option.key, &option.value)
            )
        };
        let changes: Vec<_> = self.options().iter().filter(|own| own.is_changed_rule()).map(change).collect();
        let detail = if changes.is_empty() { say!(words, msg::HOUSE_ASK) } else { changes.join("\n") };
        let open = |screen: &mut Self, _: &mut Context| screen.shows_rules = true;
        let row = page.tile("change-rules", say!(words, msg::SET_UP_CHANGE_RULES), open);
        page.tiles(TileLayout::Rows, [row.picture(page.icon(icons::EDIT)).detail(detail)]);
    }

    /// One round, or round after round until someone cannot fill a pit.
    pub(super) fn to_the_end(&self, page: &Page<Self>) {
        const KEY: &str = "rounds";
        const ENDLESS: &str = "99";
        let rules = &self.plan.rules;
        let Some(is_on) = rules.get(KEY).map(|rounds| rounds == ENDLESS) else { return };
        let Ok(switched) = rules.changing(KEY, if is_on { "1" } else { ENDLESS }) else { return };
        let (rule, value) =
            (names::option(page.words, rules.info(), KEY), names::value(page.words, KEY, ENDLESS));
        let label = say!(page.words, msg::HOUSE_CHANGE, rule = rule, value = value);
        page.switch(format!("rule-{KEY}-{ENDLESS}"), label, None, is_on, |screen, _, _| {
            screen.plan.set_rules(switched)
        });
    }

    fn starter(&self, page: &Page<Self>) {
        let Some(first) = self.plan.rules.first() else { return };
        let seats = (0..).map(Seat).zip(self.plan.names(page.words)).map(|(seat, name)| {
            let is_chosen = seat == first && !self.plan.random_starter;
            page.chip(format!("first-{seat}"), name, is_chosen, move |screen, _| {
                screen.plan.random_starter = false;
                screen.plan.rules = screen.plan.rules.starting(seat);
            })
        });
        let (label, is_random) = (say!(page.words, msg::SET_UP_RANDOM), self.plan.random_starter);
        let random =
            page.chip("first-random", label, is_random, |screen, _| screen.plan.random_starter = true);
        page.choice(names::option(page.words, self.plan.rules.info(), "first"), None, seats.chain([random]));
    }

    pub(super) fn every_rule(&self, page: &Page<Self>) {
        page.heading(say!(page.words, msg::SET_UP_RULES));
        house_rules::tools(page, &self.plan.rules, |screen, rules| {
            screen.plan.set_rules(rules);
            screen.shows_rules = false;
        });
        self.option_controls(page, OptionSpec::is_house_rule);
    }
}
