//! Setting a game up: who sits where, and by which rules.

mod plan;
pub mod seats;
pub mod sharing;

pub use plan::{LastPlans, Plan, latest};
pub use seats::{Seating, name_too_long};
use thinnai_core::{GameInfo, OptionSpec, Player, RuleSet, Seat, check_name};

use crate::prelude::*;
use crate::{house_rules, names, option_controls, pictures};

pub struct SetUpScreen {
    plan: Plan,
    shows_options: bool,
}

impl SetUpScreen {
    /// As the game was last set up, or with these players in the first seats and guests in any others.
    pub fn new(state: Snapshot, game: &'static GameInfo, players: Option<Vec<Player>>) -> SetUpScreen {
        let mut plan = Plan::last_of(state, game);
        if let Some(players) = players {
            (plan.players, plan.remote) = (players, Vec::new());
        }
        plan.set_rules(plan.rules.clone());
        SetUpScreen { plan, shows_options: false }
    }

    pub fn with_rules(state: Snapshot, rules: RuleSet) -> SetUpScreen {
        let mut screen = SetUpScreen::new(state, rules.info(), None);
        screen.plan.set_rules(rules);
        screen
    }

    /// While table calls are on, the rule that they decide is not asked about.
    fn options(&self) -> Vec<OptionSpec> {
        let mut options = self.plan.rules.specs();
        options.retain(|option| !(self.plan.table_calls && option.is_decided_by_calls()));
        options
    }

    fn option_controls(&self, page: &Page<Self>, wanted: fn(&OptionSpec) -> bool) {
        for option in self.options().iter().filter(|option| wanted(option)) {
            option_controls::control(page, &self.plan.rules, option, |screen, rules, _| {
                screen.plan.set_rules(rules)
            });
        }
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
        page.choice(names::option(page.words, self.info(), "first"), None, seats.chain([random]));
    }

    fn rule_controls(&self, page: &Page<Self>) {
        let words = page.words;
        page.heading(say!(words, msg::SET_UP_RULES));
        self.starter(page);
        if self.info().has_table_calls() && self.plan.remote.is_empty() {
            let (label, help) = (say!(words, msg::RACE_CALLS), Some(say!(words, msg::RACE_CALLS_ABOUT)));
            page.switch("table-calls", label, help, self.plan.table_calls, |screen, on, _| {
                screen.plan.table_calls = on;
            });
        }
        house_rules::tools(page, &self.plan.rules, |screen, rules| screen.plan.set_rules(rules));
        let house_rules: Vec<_> = self.options().into_iter().filter(OptionSpec::is_house_rule).collect();
        if self.shows_options {
            self.option_controls(page, OptionSpec::is_house_rule);
        } else if !house_rules.is_empty() {
            let changed = house_rules.iter().filter(|option| option.is_changed_rule());
            let row = |option: &OptionSpec| {
                vec![
                    names::option(words, self.info(), option.key),
                    names::value(words, option.key, &option.value),
                ]
            };
            let rows: Vec<_> = changed.map(row).collect();
            if !rows.is_empty() {
                page.figures(Vec::new(), rows);
            }
            let show =
                page.icon_button("change-rules", msg::SET_UP_CHANGE_RULES, icons::EDIT, |screen, _| {
                    screen.shows_options = true
                });
            page.controls([show]);
        }
    }
}

impl Seating for SetUpScreen {
    fn info(&self) -> &'static GameInfo {
        self.plan.rules.info()
    }

    fn players(&self) -> &[Player] {
        &self.plan.players
    }

    fn seat(&mut self, seat: Seat, player: Player, _: &mut Context) {
        self.plan.players[seat.index()] = player;
        self.plan.remote.retain(|&other| other != seat);
    }

    fn is_elsewhere(&self, seat: Seat) -> Option<bool> {
        Some(self.plan.remote.contains(&seat))
    }

    fn leave_to_another_phone(&mut self, seat: Seat) {
        self.plan.players[seat.index()] = Player::default();
        self.plan.remote.retain(|&other| other != seat);
        self.plan.remote.push(seat);
        self.plan.table_calls = false;
    }
}

impl Screen for SetUpScreen {
    const KEY: &'static str = "set-up";

    fn page(&self, page: &Page<Self>) {
        let (words, rules) = (page.words, &self.plan.rules);
        let name = names::game(words, rules.game());
        page.title(&name);
        page.plate(pictures::opening(page, rules), name, 150.0);
        let learn = page.icon_button("how-to-play", msg::SET_UP_HOW_TO_PLAY, icons::BOOK, |screen, cx| {
            cx.go(Route::HowToPlay(screen.plan.rules_in_play()));
        });
        page.controls([learn]);

        self.option_controls(page, OptionSpec::shapes_the_table);
        house_rules::picker(page, rules, |screen, rules| screen.plan.set_rules(rules));
        for seat in Seat::all(rules.seats()) {
            seats::controls(self, page, seat);
            sharing::controls(&self.plan, page, seat);
        }
        self.rule_controls(page);

        let names_fit = self.plan.players.iter().all(|player| check_name(&player.name).is_ok());
        let start = page
            .main_button("start", msg::SET_UP_START, icons::PLAY, |screen, cx| screen.plan.clone().start(cx));
        page.footer(start.enabled(names_fit));
    }
}
