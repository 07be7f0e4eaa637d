//! Beginning a tournament: who came, how they meet, and at which game.

use thinnai_core::{GameInfo, Player};

use super::Tournaments;
use super::draw::{Entrant, Format, Tournament};
use super::running::Running;
use crate::people::{self, People, Person};
use crate::prelude::*;
use crate::set_up::{self, Plan, families};
use crate::{names, stats};

pub struct Entering {
    /// Their ids.
    came: Vec<String>,
    format: Format,
    game: &'static GameInfo,
}

impl Entering {
    pub fn new(state: Snapshot) -> Entering {
        let game = set_up::latest(state).rules.info();
        Entering { came: stats::people_here(state), format: Format::Knockout, game }
    }

    /// By the rules that the game last had, for two.
    fn begin(&mut self, cx: &mut Context) {
        let (mut plan, people) = (Plan::last_of(cx.snapshot(), self.game), cx.read::<People>());
        plan.seat_all(vec![Player::default(); 2]);
        let rules = if plan.rules.seats() == 2 { plan.rules } else { self.game.usual_rules() };
        let came = self.came.iter().filter_map(|id| people.find(id));
        let mut entrants: Vec<_> =
            came.map(|own| Entrant { player: own.player(), has_left: false }).collect();
        entrants.sort_by_cached_key(|_| cx.random());
        let tournament =
            Tournament { id: cx.new_id(), rules, format: self.format, entrants, games: Vec::new() };
        cx.edit(|all: &mut Tournaments| all.tournaments.push(tournament));
        self.came.iter().for_each(|id| stats::mark_here(cx, id.clone(), true));
        cx.replace(Running);
    }
}

impl Screen for Entering {
    const KEY: &'static str = "new-tournament";

    fn page(&self, page: &Page<Self>) {
        let (words, people) = (page.words, page.state.read::<People>());
        page.title([say!(words, msg::TOURNAMENT_TITLE), names::game(words, self.game.id)].join(" · "));
        page.heading(say!(words, msg::GATHERING_WHO));
        let face = |(index, person): (usize, &Person)| {
            let (id, came) = (person.id.clone(), self.came.contains(&person.id));
            let tick = move |screen: &mut Self, _: &mut Context| {
                if came { screen.came.retain(|other| *other != id) } else { screen.came.push(id) }
            };
            let tile = page.tile(format!("here-{index}"), &person.name, tick);
            tile.picture(people::picture(page, person)).selected(came)
        };
        let add = people::add_tile(page, "add-person", |screen, player, _| screen.came.extend(player.person));
        page.tiles(TileLayout::Badges, people.all().iter().enumerate().map(face).chain([add]));

        let is_enough = self.came.len() >= 2;
        let format = |tag: &str, label: &str, format: Format| {
            let length = match is_enough {
                true => say!(words, msg::TOURNAMENT_LENGTH, count = format.games_for(self.came.len())),
                false => say!(words, msg::TOURNAMENT_TOO_FEW),
            };
            let tile = page.tile(tag, say!(words, label), move |screen, _| screen.format = format);
            tile.detail(length).selected(self.format == format)
        };
        let knockout = format("knockout", msg::TOURNAMENT_KNOCKOUT, Format::Knockout);
        page.tiles(TileLayout::Rows, [knockout, format("league", msg::TOURNAMENT_LEAGUE, Format::League)]);

        let chip = |game: &'static GameInfo| {
            let (tag, name) = (format!("game-{}", game.id), names::game(words, game.id));
            page.chip(tag, name, game == self.game, move |screen, _| screen.game = game)
        };
        let games = families::ALL.concat().into_iter().filter_map(GameInfo::by_id);
        page.choice(say!(words, msg::TOURNAMENT_GAME), None, games.map(chip));
        page.footer(
            page.main_button("start", msg::SET_UP_START, icons::PLAY, Self::begin).enabled(is_enough),
        );
    }
}
