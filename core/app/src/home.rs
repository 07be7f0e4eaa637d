//! The first screen: games to go on with, and the catalogue.

use thinnai_core::{GameInfo, Kind, OptionSpec, all_games};
use thinnai_table::icons::Icon;
use thinnai_view::Tile;

use crate::prelude::*;
use crate::store::Summary;
use crate::{counting, house_rules, names, online, pictures, play, puzzles, saved_games, set_up};

const MOST_UNFINISHED: usize = 4;

const CUP: Icon = Icon(
    "M7.5 4H16.5V10A4.5 4.5 0 0 1 7.5 10ZM7.5 6H4.5Q4.5 11 7.8 11.5M16.5 6H19.5Q19.5 11 16.2 11.5M12 14.5V20M8.5 20H15.5",
);
const COWRIE: Icon = Icon(
    "M12 3C17 3 18.5 10 18.5 13.5C18.5 18 15.5 21 12 21C8.5 21 5.5 18 5.5 13.5C5.5 10 7 3 12 3ZM12 7V17.5M10 10H14M10 14H14",
);
const BOARD: Icon = Icon(
    "M6 6.5H18Q21 6.5 21 9.5V14.5Q21 17.5 18 17.5H6Q3 17.5 3 14.5V9.5Q3 6.5 6 6.5ZM7.5 10H7.6M12 10H12.1M16.5 10H16.6M7.5 14H7.6M12 14H12.1M16.5 14H16.6",
);

pub struct Home;

impl Screen for Home {
    const KEY: &'static str = "home";

    fn settle(&mut self, cx: &mut Context) {
        play::set_on_table(cx, None);
        online::at_home(cx);
        // The latest games may have been left with their last seeds in the hand.
        let games = cx.snapshot().games();
        let unfinished = games
            .iter()
            .filter(|game| game.finish.is_none() && cx.links.board(game.id).is_none())
            .take(MOST_UNFINISHED);
        cx.open_only(
            &games.iter().take(MOST_UNFINISHED).chain(unfinished).map(|game| game.id).collect::<Vec<_>>(),
        );
        if cx.settings().language.is_none() {
            cx.go(Route::ChooseLanguage);
        }
    }

    fn page(&self, page: &Page<Self>) {
        let words = page.words;
        page.title(say!(words, msg::APP_NAME));
        let open = |_: &mut Home, cx: &mut Context| cx.go(Route::Settings);
        page.tool(page.icon_button("settings", msg::SETTINGS_TITLE, icons::SETTINGS, open));

        saved_games::warn_of_unreadable_files(page);
        online::linked_games(page);
        page.tiles(TileLayout::Banner, [quick_start(page)]);
        unfinished(page);
        page.tiles(TileLayout::Rows, [online::join_door(page)]);
        page.tiles(TileLayout::Grid, [counting::door(page), puzzles::door(page)]);
        family(page);
        for kind in Kind::ALL {
            page.heading(names::kind(words, kind));
            let games = all_games().iter().filter(|game| game.kind == kind);
            page.tiles(TileLayout::Grid, games.map(|game| game_tile(page, game)));
        }
        let dice = page.tile("just-the-dice", say!(words, msg::DICE_TITLE), |_, cx| cx.go(Route::Dice));
        let dice = dice.picture(page.badge(COWRIE)).detail(say!(words, msg::DICE_ABOUT));
        page.tiles(TileLayout::Rows, [dice, house_rules::door(page)]);
    }
}

/// The last game that was set up, again, with no set-up screen on the way.
fn quick_start(page: &Page<Home>) -> Tile {
    let plan = set_up::latest(page.state);
    let title = say!(page.words, msg::HOME_PLAY, game = names::game(page.words, plan.rules.game()));
    let picture = pictures::opening(page, &plan.rules);
    let mut detail = vec![plan.names(page.words).join(" · ")];
    if plan.rules.specs().iter().any(OptionSpec::is_changed_rule) {
        detail.extend(house_rules::name_of(page.state, &plan.rules));
    }
    page.tile("quick-start", title, move |_, cx| plan.start(cx)).picture(picture).detail(detail.join("\n"))
}

fn unfinished(page: &Page<Home>) {
    let is_here =
        |game: &&Summary| play::can_carry_on(page.state, game) && page.state.links().board(game.id).is_none();
    let games = page.state.games().into_iter().filter(is_here);
    let tile = |game: &Summary| {
        let id = game.id;
        page.tile(format!("resume-{id}"), names::game(page.words, &game.game), move |_, cx| {
            cx.play_game(id, Opening::Resumed)
        })
        .picture(pictures::saved(page, game))
        .detail(names::sitters(page.words, game))
    };
    let tiles: Vec<_> = games.take(MOST_UNFINISHED).map(tile).collect();
    if !tiles.is_empty() {
        page.heading(say!(page.words, msg::HOME_UNFINISHED));
        page.tiles(TileLayout::Rows, tiles);
    }
}

fn family(page: &Page<Home>) {
    let words = page.words;
    let door = |tag: &str, title: String, icon: Icon, route: Route| {
        page.tile(tag, title, |_, cx| cx.go(route)).picture(page.badge(icon))
    };
    let doors = [
        door("shelf", say!(words, msg::SHELF_TITLE), BOARD, Route::SavedGames),
        door("people", say!(words, msg::PEOPLE_TITLE), icons::PERSON, Route::People),
        door("stats", say!(words, msg::STATS_TITLE), icons::CHART, Route::Stats),
        door("scoreboard", say!(words, msg::GATHERING_TITLE), CUP, Route::Scoreboard),
    ];
    page.tiles(TileLayout::Badges, doors);
}

fn game_tile(page: &Page<Home>, game: &'static GameInfo) -> Tile {
    let open = move |_: &mut Home, cx: &mut Context| cx.go(Route::SetUp(game, None));
    page.tile(format!("game-{}", game.id), names::game(page.words, game.id), open)
        .picture(pictures::emblematic(page, game))
        .detail(names::other_names(page.words, game.id))
}
