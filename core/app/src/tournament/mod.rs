//! A knockout or a league among the people who came.

mod champion;
mod draw;
mod entering;
mod running;

use draw::{Outcome, Pair, Tournament};
use serde::{Deserialize, Serialize};
use thinnai_core::{Player, Uuid};
use thinnai_table::icons::Icon;
use thinnai_view::Tile;

use crate::frame::AnyScreen;
use crate::names;
use crate::people::People;
use crate::prelude::*;

pub const CUP: Icon = Icon(
    "M7.5 4H16.5V10A4.5 4.5 0 0 1 7.5 10ZM7.5 6H4.5Q4.5 11 7.8 11.5M16.5 6H19.5Q19.5 11 16.2 11.5M12 14.5V20M8.5 20H15.5",
);

/// The last is the one under way. Any before it came in a backup, and wait for it to end.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tournaments {
    tournaments: Vec<Tournament>,
}

impl Document for Tournaments {
    const NAME: &'static str = "tournaments";

    fn merge(&mut self, restored: Self) {
        for other in restored.tournaments.into_iter().rev() {
            match self.tournaments.iter_mut().find(|own| own.id == other.id) {
                Some(own) if other.is_sound() && other.extends(own) => *own = other,
                Some(_) => {}
                None => self.tournaments.insert(0, other),
            }
        }
    }
}

fn current(state: Snapshot) -> Option<Tournament> {
    state.read::<Tournaments>().tournaments.iter().rfind(|own| own.is_sound()).cloned()
}

fn change(cx: &mut Context, change: impl FnOnce(&mut Tournament)) {
    cx.edit(|all: &mut Tournaments| {
        if let Some(current) = all.tournaments.iter_mut().rfind(|own| own.is_sound()) {
            change(current);
        }
    });
}

pub fn screen(state: Snapshot) -> Box<dyn AnyScreen> {
    match current(state) {
        Some(_) => Box::new(running::Running),
        None => Box::new(entering::Entering::new(state)),
    }
}

/// Whether a save is the latest game of the tournament under way.
pub fn is_its_game(state: Snapshot, save: Uuid) -> bool {
    current(state).is_some_and(|own| own.games.last().is_some_and(|game| game.save == save))
}

/// Copies the latest game's result from its save, which may then be deleted. Until the next game
/// begins, playing on takes the result back.
pub fn note_result(cx: &mut Context) {
    let Some(game) = current(cx.snapshot()).and_then(|mut own| own.games.pop()) else { return };
    let Some(summary) = cx.snapshot().summary(game.save) else { return };
    let result = summary.finish.as_ref().map(|finish| {
        let won = |seat: usize| finish.winners.iter().any(|winner| winner.index() == seat);
        if won(0) == won(1) { Outcome::Drawn } else { Outcome::Won(game.pair[usize::from(won(1))]) }
    });
    if result != game.result {
        change(cx, |own| {
            own.games.pop();
            own.games.push(draw::Game { result, ..game });
        });
    }
}

/// As their profile now has them. Somebody whose profile has gone plays on by name.
fn player(state: Snapshot, tournament: &Tournament, entrant: usize) -> Player {
    let entered = &tournament.entrants[entrant].player;
    state.read::<People>().of(entered).map_or_else(|| Player::named(&entered.name), |own| own.player())
}

fn names_of(state: Snapshot, tournament: &Tournament, pair: Pair) -> String {
    pair.map(|entrant| player(state, tournament, entrant).name).join(" · ")
}

/// The row on the home screen that says who is next.
pub fn under_way<S: Screen>(page: &Page<S>) -> Option<Tile> {
    let (state, words, tournament) = (page.state, page.words, current(page.state)?);
    let ahead = tournament.ahead();
    let news = match ahead.champion {
        Some(own) => say!(words, msg::TOURNAMENT_CHAMPION, name = player(state, &tournament, own).name),
        None => names_of(state, &tournament, *ahead.pairs.first()?),
    };
    let title = [say!(words, msg::TOURNAMENT_TITLE), names::game(words, tournament.rules.game())].join(" · ");
    let tile = page.tile("tournament-next", title, |_, cx| cx.go(Route::Tournament));
    Some(tile.picture(page.badge(CUP)).detail(news))
}
