//! Who sits in a seat, and how they play: the same controls at set-up and in mid-game.

use thinnai_core::{GameInfo, Level, MAX_NAME_LENGTH, Player, Seat, check_name};
use thinnai_table::theme::seat_token;
use thinnai_view::Chip;

use crate::people::{self, People, Person};
use crate::prelude::*;
use crate::{names, online};

/// A screen with seats to fill.
pub trait Seating: Screen {
    const TAKES_COMPUTER: bool = true;

    fn info(&self) -> &'static GameInfo;
    fn players(&self) -> &[Player];
    fn seat(&mut self, seat: Seat, player: Player, cx: &mut Context);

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
        screen.seat(other, players[seat.index()].clone(), cx);
    }
    screen.seat(seat, player, cx);
}

/// Tagged `seat-N-…`.
pub fn controls<S: Seating>(screen: &S, page: &Page<S>, seat: Seat) {
    let (words, player) = (page.words, &screen.players()[seat.index()]);
    let numbered = say!(words, msg::TABLE_PLAYER, number = seat.0 + 1);
    page.heading(names::side(words, screen.info(), seat).unwrap_or_else(|| numbered.clone()));
    who(page, seat, player, screen.is_elsewhere(seat));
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
        let field = Field {
            label: say!(words, msg::SEAT_NAME),
            value: player.name.clone(),
            placeholder: numbered,
            error: check_name(&player.name).is_err().then(|| name_too_long(words)),
        };
        let player = player.clone();
        page.field(format!("seat-{seat}-name"), field, move |screen, name, cx| {
            screen.seat(seat, Player { name, ..player }, cx);
        });
    }
    ways(page, screen.info(), seat, player, true);
}

/// Those of a seat's switches that are nothing to the other players.
pub fn habits<S: Seating>(screen: &S, page: &Page<S>, seat: Seat) {
    ways(page, screen.info(), seat, &screen.players()[seat.index()], false);
}

fn chip<S: Seating>(
    page: &Page<S>,
    seat: Seat,
    end: &str,
    label: String,
    chosen: bool,
    player: Player,
) -> Chip {
    page.chip(format!("seat-{seat}-{end}"), label, chosen, move |screen, cx| {
        if !chosen {
            sit(screen, seat, player, cx);
        }
    })
}

fn who<S: Seating>(page: &Page<S>, seat: Seat, player: &Player, is_elsewhere: Option<bool>) {
    let (words, people) = (page.words, page.state.read::<People>());
    let pictured = |chip: Chip, icon| Chip { icon: Some(icon), ..chip };
    let family = people.all().iter().enumerate().map(|(index, person)| {
        let chosen = player.person.as_ref() == Some(&person.id);
        let chip = chip(page, seat, &format!("person-{index}"), person.name.clone(), chosen, person.player());
        pictured(chip, people::picture(page, person))
    });
    let is_computer = player.computer.is_some();
    let is_guest = !is_computer && player.person.is_none() && is_elsewhere != Some(true);
    let guest = chip(page, seat, "guest", say!(words, msg::SEAT_GUEST), is_guest, Player::default());
    let easy = Player::computer(Level::Easy);
    let computer = S::TAKES_COMPUTER
        .then(|| chip(page, seat, "computer", say!(words, msg::TABLE_COMPUTER), is_computer, easy));
    let elsewhere = is_elsewhere.map(|chosen| {
        let leave = move |screen: &mut S, _: &mut Context| screen.leave_to_another_phone(seat);
        page.chip(format!("seat-{seat}-remote"), say!(words, msg::LINK_ELSEWHERE), chosen, leave)
    });
    let add = page.chip(format!("seat-{seat}-add"), say!(words, msg::PEOPLE_ADD), false, move |_, cx| {
        cx.ask(Route::NewPerson, move |screen: &mut S, reply, cx| {
            if let Reply::Person(player) = reply {
                sit(screen, seat, player, cx);
            }
        });
    });
    let others = [
        Some(pictured(guest, page.emblem(("seat", seat), || seat_token(seat, 0.72)))),
        computer.map(|chip| pictured(chip, page.icon(icons::COMPUTER))),
        elsewhere.map(|chip| pictured(chip, page.icon(online::PHONES))),
        Some(pictured(add, page.icon(icons::PLUS))),
    ];
    page.choice("", None, family.chain(others.into_iter().flatten()));
}

fn levels<S: Seating>(page: &Page<S>, seat: Seat, player: &Player) {
    let fixed = Level::ALL.map(|level| {
        let chosen = player.computer == Some(level) && !player.adaptive;
        let (end, label) = (format!("level-{level}"), names::level(page.words, level));
        chip(page, seat, &end, label, chosen, Player::computer(level))
    });
    let following = Player { adaptive: true, ..Player::computer(Level::Easy) };
    let following =
        chip(page, seat, "level-adaptive", say!(page.words, msg::SEAT_ADAPTIVE), player.adaptive, following);
    page.choice(say!(page.words, msg::SEAT_LEVEL), None, fixed.into_iter().chain([following]));
}

fn ways<S: Seating>(page: &Page<S>, game: &'static GameInfo, seat: Seat, player: &Player, with_dice: bool) {
    let words = page.words;
    let switch = |end: &str, label: String, field: fn(&mut Player) -> &mut bool| {
        let mut player = player.clone();
        page.switch(format!("seat-{seat}-{end}"), label, None, *field(&mut player), move |screen, on, cx| {
            *field(&mut player) = on;
            if game.is_sown()
                && let Some(person) = cx.read::<People>().of(&player).cloned()
            {
                cx.edit(|people: &mut People| people.put(Person { sow_for_me: player.sow_for_me, ..person }));
            }
            screen.seat(seat, player, cx);
        });
    };
    if game.is_sown() {
        switch("sow-for-me", say!(words, msg::SEAT_SOW_FOR_ME), |player| &mut player.sow_for_me);
    }
    if game.has_throws() && with_dice {
        switch("real-dice", say!(words, msg::SEAT_REAL_DICE), |player| &mut player.real_dice);
    }
    if game.has_counting() {
        switch("count-aloud", say!(words, msg::SEAT_COUNT_ALOUD), |player| &mut player.count_aloud);
    }
}
