//! Who sits in a seat, and how they play: the same controls at set-up and in mid-game.

use kurbo::{Affine, Circle, Point};
use thinnai_core::{GameInfo, Level, MAX_NAME_LENGTH, Player, RuleSet, Seat, check_name};
use thinnai_table::Drawing;
use thinnai_table::icons::Icon;
use thinnai_table::theme::seat_token;
use thinnai_view::Tile;

use crate::frame::OnPress;
use crate::people::{self, People, Person};
use crate::prelude::*;
use crate::{names, online};

/// The seat that is offered first, since whoever holds the phone usually keeps their own.
pub const OPPONENT: Seat = Seat(1);

/// A screen with seats to fill.
pub trait Seating: Screen {
    const TAKES_COMPUTER: bool = true;

    fn info(&self) -> &'static GameInfo;
    fn players(&self) -> &[Player];
    fn seat(&mut self, seat: Seat, player: Player, cx: &mut Context);

    /// Whether this phone has a say in who sits there.
    fn is_open(&self, _seat: Seat) -> bool {
        true
    }

    /// Whether a seat is for another phone. None where it cannot be.
    fn is_elsewhere(&self, _seat: Seat) -> Option<bool> {
        None
    }

    fn leave_to_another_phone(&mut self, _seat: Seat) {}
}

pub fn name_too_long(words: Words) -> String {
    say!(words, msg::SEAT_NAME_TOO_LONG, most = MAX_NAME_LENGTH)
}

/// Seats somebody. A person who was in another seat changes places with whoever was here.
fn sit<S: Seating>(screen: &mut S, seat: Seat, mut player: Player, cx: &mut Context) {
    player.suit(screen.info());
    let players = screen.players();
    let is_theirs = |other: &Seat| *other != seat && players[other.index()].person == player.person;
    if player.person.is_some()
        && let Some(other) = Seat::all(players.len()).find(is_theirs)
    {
        match screen.is_elsewhere(seat) {
            Some(true) => screen.leave_to_another_phone(other),
            _ => screen.seat(other, players[seat.index()].clone(), cx),
        }
    }
    screen.seat(seat, player, cx);
}

/// Every seat, tagged `seat-N`, and below them the choices for one. Only what is below the faces comes
/// and goes, so that nothing moves under a finger.
pub fn table<S: Seating>(
    screen: &S,
    page: &Page<S>,
    rules: &RuleSet,
    chosen: Seat,
    choose: fn(&mut S, Seat, &mut Context),
) {
    let (words, game) = (page.words, rules.begin());
    let tile = |seat: Seat| {
        let side = game.side(seat);
        let team = side.iter().next().filter(|_| side.len() > 1);
        let part = team.map_or_else(
            || part_of(words, rules.info(), seat),
            |first| say!(words, msg::SEAT_TEAM, number = first.0 + 1),
        );
        let (name, face) = sitter(screen, page, seat);
        let choose = move |screen: &mut S, cx: &mut Context| choose(screen, seat, cx);
        let tile = match screen.is_open(seat) {
            true => page.tile(format!("seat-{seat}"), on_one_line(&name), choose),
            false => shown_tile(on_one_line(&name)),
        };
        tile.picture(face.seated(page, seat)).detail(part).selected(seat == chosen)
    };
    page.tiles(TileLayout::Badges, Seat::all(rules.seats()).map(tile));
    page.text(say!(words, msg::SEAT_HOW));
    choices(screen, page, chosen);
}

/// A name that wrapped would push the faces down, under the finger that had just chosen it.
fn on_one_line(name: &str) -> String {
    const MOST_LETTERS: usize = 12;
    let kept = if name.chars().count() > MOST_LETTERS { 1 } else { usize::MAX };
    name.split_whitespace().take(kept).collect::<Vec<_>>().join("\u{A0}")
}

fn part_of(words: Words, game: &GameInfo, seat: Seat) -> String {
    names::side(words, game, seat).unwrap_or_else(|| say!(words, msg::TABLE_PLAYER, number = seat.0 + 1))
}

#[derive(Hash)]
enum Face {
    Portrait(String),
    Sign(Icon),
}

impl Face {
    /// With the shape and colour that the seat's pieces have on the board.
    fn seated<S: Screen>(&self, page: &Page<S>, seat: Seat) -> u32 {
        page.emblem(("seated", self, seat), || {
            let (palette, mut drawing) = (page.state.palette(), Drawing::new());
            match self {
                Face::Portrait(id) => drawing.place(&people::portrait(id), Affine::scale(50.0)),
                Face::Sign(icon) => drawing
                    .fill(Circle::new(Point::ZERO, 50.0), palette.outline)
                    .place(&icon.drawing(54.0, palette.ink), Affine::IDENTITY),
            };
            drawing.place(&seat_token(seat, 14.0), Affine::translate((32.0, 32.0))).scaled(1.0 / 50.0)
        })
    }
}

fn sitter<S: Seating>(screen: &S, page: &Page<S>, seat: Seat) -> (String, Face) {
    let (words, player) = (page.words, &screen.players()[seat.index()]);
    if screen.is_elsewhere(seat) == Some(true) {
        (say!(words, msg::LINK_INVITED), Face::Sign(online::PHONES))
    } else if player.computer.is_some() {
        (say!(words, msg::TABLE_COMPUTER), Face::Sign(icons::COMPUTER))
    } else if let Some(person) = page.state.read::<People>().of(player) {
        (person.name.clone(), Face::Portrait(person.picture.clone()))
    } else if player.name.trim().is_empty() || check_name(&player.name).is_err() {
        (say!(words, msg::SEAT_GUEST), Face::Sign(icons::PERSON))
    } else {
        (player.name.clone(), Face::Sign(icons::PERSON))
    }
}

/// Tagged `seat-N-…`.
fn choices<S: Seating>(screen: &S, page: &Page<S>, seat: Seat) {
    let (words, player) = (page.words, &screen.players()[seat.index()]);
    faces(screen, page, seat);
    if screen.is_elsewhere(seat) == Some(true) {
        return;
    }
    if player.computer.is_some() {
        if screen.info().has_choices() {
            levels(page, seat, player);
        }
        return;
    }
    if player.person.is_none() {
        let (label, placeholder) =
            (say!(words, msg::SEAT_NAME), say!(words, msg::TABLE_PLAYER, number = seat.0 + 1));
        name_field(page, format!("seat-{seat}-name"), [label, placeholder], seat, player.clone());
    }
    ways(page, screen.info(), seat, player, true);
}

fn name_field<S: Seating>(
    page: &Page<S>,
    tag: String,
    [label, placeholder]: [String; 2],
    seat: Seat,
    player: Player,
) {
    let error = check_name(&player.name).is_err().then(|| name_too_long(page.words));
    let field = Field { label, value: player.name.clone(), placeholder, error };
    page.field(tag, field, move |screen, name, cx| screen.seat(seat, Player { name, ..player }, cx));
}

/// Before a game across phones. On a small phone the seat's own field is out of sight.
pub fn ask_for_name<S: Seating>(seat: Seat, cx: &mut Context, go_on: fn(&mut S, &mut Context)) {
    cx.sheet(move |screen: &S, page| {
        let (words, player) = (page.words, screen.players()[seat.index()].clone());
        page.title(say!(words, msg::LINK_GIVE_NAME));
        let is_ready = has_name(&player);
        let label = format!("{} · {}", say!(words, msg::SEAT_NAME), part_of(words, screen.info(), seat));
        name_field(page, "name".into(), [label, String::new()], seat, player);
        page.footer(page.button("cancel", msg::APP_BACK, |_, cx| cx.close_sheet()));
        let done = page.button("named", msg::APP_OK, move |screen, cx| {
            cx.close_sheet();
            go_on(screen, cx);
        });
        page.footer(done.primary().enabled(is_ready));
    });
}

pub fn has_name(player: &Player) -> bool {
    !player.name.trim().is_empty() && check_name(&player.name).is_ok()
}

/// Those of a seat's switches that are nothing to the other players.
pub fn habits<S: Seating>(screen: &S, page: &Page<S>, seat: Seat) {
    ways(page, screen.info(), seat, &screen.players()[seat.index()], false);
}

/// Pressing what is chosen already must not undo its switches.
fn seating<S: Seating>(seat: Seat, is_chosen: bool, player: Player) -> impl OnPress<S> {
    move |screen: &mut S, cx: &mut Context| {
        if !is_chosen {
            sit(screen, seat, player, cx);
        }
    }
}

fn faces<S: Seating>(screen: &S, page: &Page<S>, seat: Seat) {
    let (words, people, players) = (page.words, page.state.read::<People>(), screen.players());
    let face = |end: &str, name: String, picture: u32, is_chosen: bool, player: Player| -> Tile {
        let tile = page.tile(format!("seat-{seat}-{end}"), name, seating(seat, is_chosen, player));
        tile.picture(picture).selected(is_chosen)
    };
    let family = people.all().iter().enumerate().map(|(index, person)| {
        let is_theirs = |own: &Seat| people.of(&players[own.index()]).is_some_and(|own| own.id == person.id);
        let own = Seat::all(players.len()).find(is_theirs);
        let picture = match own {
            Some(own) => Face::Portrait(person.picture.clone()).seated(page, own),
            None => people::picture(page, person),
        };
        face(&format!("person-{index}"), person.name.clone(), picture, own == Some(seat), person.player())
    });
    let (player, is_elsewhere) = (&players[seat.index()], screen.is_elsewhere(seat));
    let is_computer = player.computer.is_some();
    let is_guest = !is_computer && player.person.is_none() && is_elsewhere != Some(true);
    let guest =
        face("guest", say!(words, msg::SEAT_GUEST), page.badge(icons::PERSON), is_guest, Player::default());
    let computer = S::TAKES_COMPUTER.then(|| {
        let (name, easy) = (say!(words, msg::TABLE_COMPUTER), Player::computer(Level::Easy));
        face("computer", name, page.badge(icons::COMPUTER), is_computer, easy)
    });
    let elsewhere = is_elsewhere.map(|is_chosen| {
        let leave = move |screen: &mut S, _: &mut Context| screen.leave_to_another_phone(seat);
        page.tile(format!("seat-{seat}-remote"), say!(words, msg::LINK_ELSEWHERE), leave)
            .picture(page.badge(online::PHONES))
            .selected(is_chosen)
    });
    let add = people::add_tile(page, format!("seat-{seat}-add"), move |screen, player, cx| {
        sit(screen, seat, player, cx)
    });
    let others = [computer, Some(guest), elsewhere, Some(add)];
    page.tiles(TileLayout::Badges, family.chain(others.into_iter().flatten()));
}

fn levels<S: Seating>(page: &Page<S>, seat: Seat, player: &Player) {
    let chip = |end: &str, label: String, is_chosen: bool, player: Player| {
        page.chip(format!("seat-{seat}-level-{end}"), label, is_chosen, seating(seat, is_chosen, player))
    };
    let fixed = Level::ALL.map(|level| {
        let is_chosen = player.computer == Some(level) && !player.adaptive;
        chip(&level.to_string(), names::level(page.words, level), is_chosen, Player::computer(level))
    });
    let following = Player { adaptive: true, ..Player::computer(Level::Easy) };
    let following = chip("adaptive", say!(page.words, msg::SEAT_ADAPTIVE), player.adaptive, following);
    page.choice(say!(page.words, msg::SEAT_LEVEL), None, fixed.into_iter().chain([following]));
}

/// A habit that is changed here is the person's from now on, in every game.
fn ways<S: Seating>(page: &Page<S>, game: &'static GameInfo, seat: Seat, player: &Player, with_dice: bool) {
    let switch = |end: &str,
                  label: &str,
                  field: fn(&mut Player) -> &mut bool,
                  keep: fn(&mut Person, bool)| {
        let (mut player, label) = (player.clone(), say!(page.words, label));
        page.switch(format!("seat-{seat}-{end}"), label, None, *field(&mut player), move |screen, on, cx| {
            *field(&mut player) = on;
            if let Some(mut person) = cx.read::<People>().of(&player).cloned() {
                keep(&mut person, on);
                cx.edit(|people: &mut People| people.put(person));
            }
            screen.seat(seat, player, cx);
        });
    };
    if game.is_sown() {
        switch("sow-for-me", msg::SEAT_SOW_FOR_ME, |own| &mut own.sow_for_me, |own, on| own.sow_for_me = on);
    }
    if game.has_throws() && with_dice {
        // Whether there are shells at hand is a matter of the day.
        switch("real-dice", msg::SEAT_REAL_DICE, |own| &mut own.real_dice, |_, _| {});
    }
    if game.has_counting() {
        let keep = |own: &mut Person, on| own.count_aloud = Some(on);
        switch("count-aloud", msg::SEAT_COUNT_ALOUD, |own| &mut own.count_aloud, keep);
    }
}
