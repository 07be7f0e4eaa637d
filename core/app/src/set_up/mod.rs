//! Setting a game up: who sits where, and by which rules.

pub mod families;
mod plan;
mod rules;
pub mod seats;
pub mod sharing;

pub use plan::{LastPlans, Plan, against_the_computer, latest};
pub use seats::{Seating, name_too_long};
use thinnai_core::{GameInfo, OptionSpec, Player, RuleSet, Seat, check_name};

use crate::prelude::*;
use crate::{names, online, pictures};

/// In dp.
const TALL: f32 = 760.0;

pub struct SetUpScreen {
    plan: Plan,
    /// The seat that was tapped last. A change of rules may have taken it away.
    tapped: Seat,
    shows_rules: bool,
}

impl SetUpScreen {
    /// By the rules that the game last had, with these players or else whoever played last.
    pub fn new(state: Snapshot, game: &'static GameInfo, players: Option<Vec<Player>>) -> SetUpScreen {
        let mut plan = Plan::last_of(state, game);
        if let Some(players) = players {
            plan.seat_all(players);
        }
        SetUpScreen { plan, tapped: seats::OPPONENT, shows_rules: false }
    }

    pub fn with_rules(state: Snapshot, rules: RuleSet) -> SetUpScreen {
        let mut screen = SetUpScreen::new(state, rules.info(), None);
        screen.plan.set_rules(rules);
        screen
    }

    /// Guests have to know who is inviting them, and names cannot be changed afterwards.
    fn start(&mut self, cx: &mut Context) {
        let plan = &self.plan;
        let is_nameless = |seat: &Seat| {
            let player = &plan.players[seat.index()];
            !plan.remote.contains(seat) && player.computer.is_none() && !seats::has_name(player)
        };
        match Seat::all(plan.players.len()).find(is_nameless).filter(|_| !plan.remote.is_empty()) {
            Some(seat) => seats::ask_for_name(seat, cx, Self::start),
            None => plan.clone().start(cx),
        }
    }

    /// The other games on the same card. Whoever has sat down stays.
    fn boards(&self, page: &Page<Self>) {
        let family = families::of(self.info());
        let chip = |&game: &&'static GameInfo| {
            let (name, is_chosen) = (names::game(page.words, game.id), game == self.info());
            page.chip(format!("game-{}", game.id), name, is_chosen, move |screen, cx| {
                if !is_chosen {
                    screen.plan.change_game(cx.snapshot(), game);
                }
            })
        };
        if family.len() > 1 {
            page.choice("", None, family.iter().map(chip));
        }
    }

    fn table(&self, page: &Page<Self>) {
        let (words, rules) = (page.words, &self.plan.rules);
        let device = page.state.look().device;
        // On a small phone the seats and faces need the whole first screen.
        let (is_short, height) = (device.height < TALL, if device.width < TALL { 110.0 } else { 300.0 });
        let picture = || page.plate(pictures::opening(page, rules), names::game(words, rules.game()), height);
        if !is_short {
            picture();
        }
        self.boards(page);
        self.option_controls(page, OptionSpec::shapes_the_table);
        self.to_the_end(page);
        page.end_lead();
        let seat = if self.tapped.index() < rules.seats() { self.tapped } else { seats::OPPONENT };
        seats::table(self, page, rules, seat, |screen, seat, _| screen.tapped = seat);
        sharing::controls(&self.plan, page, seat);
        if is_short {
            picture();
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
    fn key(&self) -> String {
        if self.shows_rules { "set-up-rules" } else { "set-up" }.into()
    }

    fn back(&mut self, cx: &mut Context) {
        if self.shows_rules { self.shows_rules = false } else { cx.close() }
    }

    fn page(&self, page: &Page<Self>) {
        page.title(names::game(page.words, self.info().id));
        if self.shows_rules {
            self.every_rule(page);
        } else {
            self.table(page);
            self.first_questions(page);
        }

        page.footer(page.icon_button("how-to-play", msg::SET_UP_HOW_TO_PLAY, icons::BOOK, |screen, cx| {
            cx.go(Route::HowToPlay(screen.plan.rules_in_play()));
        }));
        let names_fit = self.plan.players.iter().all(|player| check_name(&player.name).is_ok());
        let (label, icon) = match self.plan.remote.is_empty() {
            true => (msg::SET_UP_START, icons::PLAY),
            false => (msg::LINK_INVITE, online::PHONES),
        };
        page.footer(page.main_button("start", label, icon, Self::start).enabled(names_fit));
    }
}
