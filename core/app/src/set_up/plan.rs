//! The choices that start a game, and the memory of the last ones.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_core::{GameInfo, Level, Player, RuleSet, Seat, Session, SetUp, WellKnown, all_games};
use thinnai_table::player_name;

use crate::people::People;
use crate::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    #[serde(with = "thinnai_core::any_rules")]
    pub rules: RuleSet,
    pub players: Vec<Player>,
    #[serde(default)]
    pub random_starter: bool,
    #[serde(default)]
    pub table_calls: bool,
    /// The seats that are for other phones.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remote: Vec<Seat>,
    /// Read it through [`Plan::sharers_of`].
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sharers: BTreeMap<Seat, Vec<Player>>,
}

/// The last plan for each game, the latest last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LastPlans {
    plans: Vec<Plan>,
}

impl Document for LastPlans {
    const NAME: &'static str = "set-ups";

    fn merge(&mut self, mut restored: Self) {
        restored.plans.retain(|plan| self.of(plan.rules.info()).is_none());
        self.plans.splice(..0, restored.plans);
    }
}

impl LastPlans {
    fn of(&self, game: &GameInfo) -> Option<&Plan> {
        self.plans.iter().find(|plan| plan.rules.info() == game)
    }

    /// The latest last.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &'static GameInfo> {
        self.plans.iter().map(|plan| plan.rules.info())
    }

    /// A change of players at the table holds for the next game too.
    pub fn reseat(&mut self, game: &GameInfo, players: Vec<Player>) {
        let fits = |plan: &&mut Plan| plan.rules.info() == game && plan.players.len() == players.len();
        if let Some(plan) = self.plans.iter_mut().find(fits) {
            plan.players = players;
        }
    }
}

/// The last game that was set up, or else the first in the catalogue.
pub fn latest(state: Snapshot) -> Plan {
    let game = state.read::<LastPlans>().plans.last().map_or(&all_games()[0], |plan| plan.rules.info());
    Plan::last_of(state, game)
}

/// The first person of the last game, against the computer at the level that it last had.
pub fn against_the_computer(state: Snapshot) -> Vec<Player> {
    let person = latest(state).players.into_iter().find(|player| player.computer.is_none());
    let last = state.read::<LastPlans>();
    let computer = last.plans.iter().flat_map(|plan| &plan.players).rfind(|player| player.computer.is_some());
    vec![person.unwrap_or_default(), computer.cloned().unwrap_or(Player::computer(Level::Easy))]
}

impl Plan {
    /// The rules that the game last had, or those for a newcomer, and whoever played last at any game.
    pub fn last_of(state: Snapshot, game: &'static GameInfo) -> Plan {
        let last = state.read::<LastPlans>();
        let mut plan = last.of(game).cloned().unwrap_or_else(|| Plan {
            rules: game.newcomers_set().map_or_else(|| game.usual_rules(), WellKnown::rules),
            players: Vec::new(),
            random_starter: game.tosses_to_start(),
            table_calls: false,
            remote: Vec::new(),
            sharers: BTreeMap::new(),
        });
        if let Some(latest) = last.plans.last().filter(|latest| latest.rules.info() != game) {
            plan.seat_all(latest.players.clone());
        }
        let people = state.read::<People>();
        plan.players
            .iter_mut()
            .chain(plan.sharers.values_mut().flatten())
            .for_each(|player| people.refresh(player));
        // Two profiles may have been joined since they sat here.
        for seat in 1..plan.players.len() {
            let person = &plan.players[seat].person;
            if person.is_some() && plan.players[..seat].iter().any(|other| other.person == *person) {
                plan.players[seat] = Player::default();
            }
        }
        plan.set_rules(plan.rules.clone());
        plan
    }

    /// Lays the table for as many of them as the game takes, all on this phone. Whoever has the seat
    /// that they had before keeps its switches, which another game may have had no use for.
    pub fn seat_all(&mut self, mut players: Vec<Player>) {
        for (player, before) in players.iter_mut().zip(&self.players) {
            let who = |own: &Player| (own.person.clone(), own.name.clone(), own.computer, own.adaptive);
            if who(player) == who(before) {
                player.clone_from(before);
            }
        }
        let rules = self.rules.changing("players", &players.len().to_string());
        (self.players, self.remote) = (players, Vec::new());
        self.set_rules(rules.unwrap_or_else(|_| self.rules.clone()));
    }

    pub fn change_game(&mut self, state: Snapshot, game: &'static GameInfo) {
        let before = std::mem::replace(self, Plan::last_of(state, game));
        self.players.clear();
        self.seat_all(before.players);
        self.remote = before.remote;
        self.table_calls &= self.remote.is_empty();
        self.set_rules(self.rules.clone());
    }

    pub fn set_rules(&mut self, rules: RuleSet) {
        self.players.resize(rules.seats(), Player::default());
        self.players.iter_mut().for_each(|player| player.suit(rules.info()));
        self.remote.retain(|seat| seat.index() < rules.seats());
        self.rules = rules;
    }

    /// Table calls decide a rule of their own while they are on, and leave the family's choice as it was.
    pub fn rules_in_play(&self) -> RuleSet {
        if self.table_calls { self.rules.with_table_calls() } else { self.rules.clone() }
    }

    pub fn names(&self, words: Words) -> Vec<String> {
        let seats = Seat::all(self.players.len()).zip(&self.players);
        let name = |(seat, player)| match self.remote.contains(&seat) {
            true => say!(words, msg::LINK_ELSEWHERE),
            false => player_name(words, player, seat),
        };
        seats.map(name).collect()
    }

    pub fn start(self, cx: &mut Context) {
        let (rules, tossed) = (self.rules_in_play(), Seat((cx.random() % self.rules.seats() as u64) as u8));
        let mut set_up =
            SetUp::new(if self.random_starter { rules.starting(tossed) } else { rules }, cx.random());
        set_up.players.clone_from(&self.players);
        set_up.table_calls = self.table_calls && self.rules.info().has_table_calls();
        let is_here =
            |seat: Seat| !self.remote.contains(&seat) && self.players[seat.index()].computer.is_none();
        if !self.remote.is_empty() && !Seat::all(self.players.len()).any(is_here) {
            return cx.notice(say!(cx.words(), msg::LINK_NEEDS_SEAT_HERE));
        }
        let shared = |mut session: Session| {
            let mut seats = Seat::all(self.players.len());
            seats.try_for_each(|seat| session.share_seat(seat, self.sharers_of(seat))).ok().map(|()| session)
        };
        match Session::new(set_up.clone()).ok().and_then(shared) {
            Some(_) if !self.remote.is_empty() => cx.go(Route::Host(Box::new(set_up), self.remote.clone())),
            Some(session) => cx.start_game(session),
            None => return cx.notice(super::name_too_long(cx.words())),
        }
        cx.edit(|last: &mut LastPlans| {
            last.plans.retain(|plan| plan.rules.info() != self.rules.info());
            last.plans.push(self);
        });
    }
}
