//! The first screen: games to go on with, and a card for each family of games.

mod find;

use thinnai_core::{GameInfo, OptionSpec};
use thinnai_table::icons::Icon;
use thinnai_view::Tile;

use crate::prelude::*;
use crate::set_up::{self, families};
use crate::store::Summary;
use crate::{counting, house_rules, names, online, pictures, play, puzzles, saved_games, tournament};

const MOST_UNFINISHED: usize = 4;

/// In dp. From this height, all that is not a game's card fits in a pane of its own.
const TABLET_HEIGHT: f32 = 700.0;

const COWRIE: Icon = Icon(
    "M12 3C17 3 18.5 10 18.5 13.5C18.5 18 15.5 21 12 21C8.5 21 5.5 18 5.5 13.5C5.5 10 7 3 12 3ZM12 7V17.5M10 10H14M10 14H14",
);
const BOARD: Icon = Icon(
    "M6 6.5H18Q21 6.5 21 9.5V14.5Q21 17.5 18 17.5H6Q3 17.5 3 14.5V9.5Q3 6.5 6 6.5ZM7.5 10H7.6M12 10H12.1M16.5 10H16.6M7.5 14H7.6M12 14H12.1M16.5 14H16.6",
);
const LENS: Icon = Icon("M4 10.5A6.5 6.5 0 0 1 17 10.5A6.5 6.5 0 0 1 4 10.5ZM15.2 15.2L20.5 20.5");

pub struct Home;

impl Screen for Home {
    const KEY: &'static str = "home";

    fn settle(&mut self, cx: &mut Context) {
        play::set_on_table(cx, None);
        online::at_home(cx);
        tournament::note_result(cx);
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
        page.tool(page.icon_button("find", msg::FIND_TITLE, LENS, |_, cx| cx.open(find::Find::new(cx))));
        let open = |_: &mut Home, cx: &mut Context| cx.go(Route::Settings);
        page.tool(page.icon_button("settings", msg::SETTINGS_TITLE, icons::SETTINGS, open));

        saved_games::warn_of_unreadable_files(page);
        online::linked_games(page);
        page.tiles(TileLayout::Rows, tournament::under_way(page));
        ways_to_play(page);
        page.tiles(TileLayout::Rows, [online::join_door(page)]);
        doors(page);
        if page.state.look().device.height >= TABLET_HEIGHT {
            page.end_lead();
        }
        page.tiles(TileLayout::Grid, families::ALL.iter().map(|family| card(page, family)));
        page.tiles(TileLayout::Grid, [counting::door(page), puzzles::door(page)]);
        let dice = page.tile("just-the-dice", say!(words, msg::DICE_TITLE), |_, cx| cx.go(Route::Dice));
        let dice = dice.picture(page.badge(COWRIE)).detail(say!(words, msg::DICE_ABOUT));
        page.tiles(TileLayout::Rows, [dice, house_rules::door(page)]);
    }
}

/// The big card starts a new game only when there is none to carry on.
fn ways_to_play(page: &Page<Home>) {
    let is_here =
        |game: &&Summary| play::can_carry_on(page.state, game) && page.state.links().board(game.id).is_none();
    let unfinished = page.state.games().into_iter().filter(is_here).take(MOST_UNFINISHED);
    let mut tiles: Vec<Tile> = unfinished.map(|game| carry_on(page, game)).collect();
    tiles.push(quick_start(page, if tiles.is_empty() { msg::HOME_PLAY } else { msg::HOME_NEW_GAME }));
    page.tiles(TileLayout::Banner, [tiles.remove(0)]);
    page.tiles(TileLayout::Rows, [play_the_computer(page)].into_iter().chain(tiles));
}

fn carry_on(page: &Page<Home>, game: &Summary) -> Tile {
    let id = game.id;
    let title = say!(page.words, msg::HOME_CARRY_ON, game = names::game(page.words, &game.game));
    page.tile(format!("resume-{id}"), title, move |_, cx| cx.play_game(id, Opening::Resumed))
        .picture(pictures::saved(page, game))
        .detail(names::sitters(page.words, game))
}

/// The last game that was set up, again, with no set-up screen on the way.
fn quick_start(page: &Page<Home>, message: &str) -> Tile {
    let plan = set_up::latest(page.state);
    let title = say!(page.words, message, game = names::game(page.words, plan.rules.game()));
    let picture = pictures::opening(page, &plan.rules);
    let mut detail = vec![plan.names(page.words).join(" · ")];
    if plan.rules.specs().iter().any(OptionSpec::is_changed_rule) {
        detail.extend(house_rules::name_of(page.state, &plan.rules));
    }
    page.tile("quick-start", title, move |_, cx| plan.start(cx)).picture(picture).detail(detail.join("\n"))
}

fn play_the_computer(page: &Page<Home>) -> Tile {
    let game = set_up::latest(page.state).rules.info();
    let open = move |_: &mut Home, cx: &mut Context| {
        cx.go(Route::SetUp(game, Some(set_up::against_the_computer(cx.snapshot()))))
    };
    page.tile("play-computer", say!(page.words, msg::HOME_COMPUTER), open)
        .picture(page.badge(icons::COMPUTER))
        .detail(names::game(page.words, game.id))
}

/// It shows whichever of the family's games was played last, and names the others.
fn card(page: &Page<Home>, family: &[&str]) -> Tile {
    let (words, shown) = (page.words, families::favourite(page.state, family));
    let mut names: Vec<_> =
        family.iter().filter(|&&id| id != shown.id).map(|id| names::game(words, id)).collect();
    // A large family goes by its best-known game, and a small one leaves room for other names too.
    if names.len() > 3 {
        names.truncate(usize::from(shown.id != family[0]));
        names.push(names::other_names(words, family[0]));
    } else if names.len() < 2 {
        names.push(names::other_names(words, shown.id));
    }
    game_tile(page, shown).detail(names.join(", "))
}

fn game_tile<S: Screen>(page: &Page<S>, game: &'static GameInfo) -> Tile {
    let open = move |_: &mut S, cx: &mut Context| cx.go(Route::SetUp(game, None));
    page.tile(format!("game-{}", game.id), names::game(page.words, game.id), open)
        .picture(pictures::emblematic(page, game))
        .detail(names::other_names(page.words, game.id))
}

fn doors(page: &Page<Home>) {
    let door = |tag: &str, title: &str, icon: Icon, route: Route| {
        page.tile(tag, say!(page.words, title), |_, cx| cx.go(route)).picture(page.badge(icon))
    };
    let doors = [
        door("people", msg::PEOPLE_TITLE, icons::PERSON, Route::Family),
        door("tournament", msg::TOURNAMENT_TITLE, tournament::CUP, Route::Tournament),
        door("shelf", msg::SHELF_TITLE, BOARD, Route::SavedGames),
    ];
    page.tiles(TileLayout::Badges, doors);
}
