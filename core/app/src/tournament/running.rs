//! A tournament under way: who plays next, the results so far, and at last the champion.

use std::cmp::Reverse;

use thinnai_core::{Player, Seat, Session, SetUp};

use super::draw::{Ahead, Entrant, Format, Game, Outcome, Pair, Tournament};
use super::{CUP, Tournaments, champion, change, current, names_of, note_result, player};
use crate::people::{self, People, Person};
use crate::prelude::*;
use crate::{names, set_up};

pub struct Running;

impl Screen for Running {
    const KEY: &'static str = "tournament";

    fn settle(&mut self, cx: &mut Context) {
        note_result(cx);
    }

    fn page(&self, page: &Page<Self>) {
        let (words, Some(tournament)) = (page.words, current(page.state)) else { return };
        let (game, ahead) = (names::game(words, tournament.rules.game()), tournament.ahead());
        page.title([say!(words, msg::TOURNAMENT_TITLE), game].join(" · "));
        if let Some(champion) = ahead.champion {
            champion::show(page, &tournament.rules, player(page.state, &tournament, champion));
        }
        coming(page, &tournament, &ahead);
        if tournament.format == Format::League {
            table(page, &tournament);
        }
        results(page, &tournament);
        page.controls([
            page.icon_button("who", msg::GATHERING_WHO, icons::PERSON, |_, cx| cx.sheet(who_is_here)),
            page.icon_button("end", msg::TOURNAMENT_END, CUP, |_, cx| end(cx)),
        ]);
    }
}

fn picture(page: &Page<Running>, player: &Player) -> u32 {
    page.state
        .read::<People>()
        .of(player)
        .map_or_else(|| page.badge(icons::PERSON), |own| people::picture(page, own))
}

fn coming(page: &Page<Running>, tournament: &Tournament, ahead: &Ahead) {
    let (state, words) = (page.state, page.words);
    let Some((&next, later)) = ahead.pairs.split_first() else { return };
    if ahead.is_play_off {
        page.text(say!(words, msg::TOURNAMENT_PLAY_OFF));
    }
    let is_knockout = tournament.format == Format::Knockout || ahead.is_play_off;
    let is_final = is_knockout && later.is_empty() && ahead.bye.is_none();
    page.heading(say!(words, if is_final { msg::TOURNAMENT_FINAL } else { msg::GATHERING_NEXT }));
    let was_drawn = |last: &Game| last.pair == next && last.result == Some(Outcome::Drawn);
    if is_knockout && tournament.finished().next_back().is_some_and(was_drawn) {
        page.text(say!(words, msg::TOURNAMENT_AGAIN));
    }
    let face = |(seat, entrant): (Seat, usize)| {
        let own = player(state, tournament, entrant);
        let tile = shown_tile(&own.name).picture(picture(page, &own));
        match names::side(words, tournament.rules.info(), seat) {
            Some(side) => tile.detail(side),
            None => tile,
        }
    };
    page.tiles(TileLayout::Rows, Seat::all(2).zip(next).map(face));

    let bye =
        ahead.bye.map(|own| say!(words, msg::TOURNAMENT_BYE, name = player(state, tournament, own).name));
    let later: Vec<_> = later.iter().map(|&pair| names_of(state, tournament, pair)).chain(bye).collect();
    if !later.is_empty() {
        page.heading(say!(words, msg::TOURNAMENT_LATER));
        page.text(later.join("\n"));
    }

    let begun =
        tournament.unfinished().filter(|game| game.pair == next && state.summary(game.save).is_some());
    page.footer(match begun.map(|game| game.save) {
        Some(id) => page.main_button("resume", msg::HOME_UNFINISHED, icons::PLAY, move |_, cx| {
            cx.play_game(id, Opening::Resumed)
        }),
        None => page.main_button("play-next", msg::GATHERING_PLAY, icons::PLAY, move |_, cx| start(cx, next)),
    });
}

/// It is tossed for who starts, in a game where either may.
fn start(cx: &mut Context, pair: Pair) {
    let Some(tournament) = current(cx.snapshot()) else { return };
    let mut set_up = SetUp::new(tournament.rules.starting(Seat((cx.random() % 2) as u8)), cx.random());
    set_up.players = pair.map(|entrant| player(cx.snapshot(), &tournament, entrant)).into();
    set_up.players.iter_mut().for_each(|own| own.suit(tournament.rules.info()));
    let Ok(session) = Session::new(set_up) else { return cx.notice(set_up::name_too_long(cx.words())) };
    let save = cx.new_save(session);
    change(cx, |own| {
        own.games.retain(|game| game.result.is_some());
        own.games.push(Game { save: save.id, pair, result: None });
    });
    cx.start_save(save);
}

fn table(page: &Page<Running>, tournament: &Tournament) {
    let mut standings: Vec<_> = tournament.standings().into_iter().enumerate().collect();
    standings.sort_by_key(|(_, own)| Reverse(own.points));
    let rows = standings.into_iter().map(|(entrant, own)| {
        let figures = [own.played, own.won, own.points].map(|figure| page.words.number(figure));
        [player(page.state, tournament, entrant).name].into_iter().chain(figures).collect()
    });
    let header = [msg::STATS_PLAYED, msg::STATS_WON, msg::TOURNAMENT_POINTS].map(|own| say!(page.words, own));
    page.figures([String::new()].into_iter().chain(header).collect(), rows.collect());
}

/// The latest first.
fn results(page: &Page<Running>, tournament: &Tournament) {
    let (state, words) = (page.state, page.words);
    let row = |game: &Game| {
        let winner = match game.result {
            Some(Outcome::Won(own)) => player(state, tournament, own).name,
            _ => say!(words, msg::TOURNAMENT_DRAWN),
        };
        vec![names_of(state, tournament, game.pair), winner]
    };
    let rows: Vec<_> = tournament.finished().rev().map(row).collect();
    if !rows.is_empty() {
        page.heading(say!(words, msg::TOURNAMENT_RESULTS));
        page.figures(vec![String::new(), say!(words, msg::STATS_WON)], rows);
    }
}

/// A latecomer is ticked, and whoever goes home is unticked.
fn who_is_here(_: &Running, page: &Page<Running>) {
    let (people, Some(tournament)) = (page.state.read::<People>(), current(page.state)) else { return };
    page.title(say!(page.words, msg::GATHERING_WHO));
    let enter = |cx: &mut Context, player: Player| {
        change(cx, |own| own.entrants.push(Entrant { player, has_left: false }))
    };
    let face = |tag: String, own: Player, entrant: Option<usize>| {
        let is_here = entrant.is_some_and(|entrant| !tournament.entrants[entrant].has_left);
        let (name, picture) = (own.name.clone(), picture(page, &own));
        let tick = move |_: &mut Running, cx: &mut Context| match entrant {
            Some(entrant) => change(cx, |own| own.entrants[entrant].has_left = is_here),
            None => enter(cx, own),
        };
        page.tile(tag, name, tick).picture(picture).selected(is_here)
    };
    let place_of = |person: &Person| {
        let is_them = |own: &Entrant| people.of(&own.player).is_some_and(|own| own.id == person.id);
        tournament.entrants.iter().position(is_them)
    };
    let places: Vec<_> = people.all().iter().map(place_of).collect();
    let family = people.all().iter().zip(&places).enumerate();
    let family =
        family.map(|(index, (person, &place))| face(format!("here-{index}"), person.player(), place));
    // Their profiles have been removed, or joined to another entrant's.
    let others = (0..tournament.entrants.len()).filter(|&entrant| !places.contains(&Some(entrant)));
    let others =
        others.map(|own| face(format!("entrant-{own}"), player(page.state, &tournament, own), Some(own)));
    let add = people::add_tile(page, "add-person", move |_, player, cx| enter(cx, player));
    page.tiles(TileLayout::Badges, family.chain(others).chain([add]));
    page.footer(page.button("cancel", msg::APP_OK, |_, cx| cx.close_sheet()).primary());
}

fn end(cx: &mut Context) {
    let (words, Some(ended)) = (cx.words(), current(cx.snapshot())) else { return };
    cx.edit(|all: &mut Tournaments| all.tournaments.retain(|own| own.id != ended.id));
    cx.close();
    cx.offer(say!(words, msg::TOURNAMENT_ENDED), say!(words, msg::APP_UNDO), |cx| {
        cx.edit(|all: &mut Tournaments| all.tournaments.push(ended))
    });
}
