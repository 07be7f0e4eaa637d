//! Several people on one side, who take its turns one after another.

use thinnai_core::{MAX_SHARERS, Player, Seat, Session, SetUp, check_name};
use thinnai_view::Chip;

use super::{Plan, SetUpScreen, name_too_long};
use crate::people::{self, People, Person};
use crate::prelude::*;

/// A new game with an earlier one's people on each side.
pub fn again(earlier: &Session, set_up: SetUp) -> Session {
    let mut session = Session::new(set_up).expect("it was a good set-up before");
    for seat in Seat::all(session.live().seats()) {
        session.share_seat(seat, earlier.sharers(seat).to_vec()).expect("they shared a seat before");
    }
    session
}

impl Plan {
    /// A linked game's roster has one player to a seat.
    fn shares_seats(&self) -> bool {
        self.rules.info().seats_can_be_shared() && self.remote.is_empty()
    }

    /// Those who share a seat, less anybody who has since been given a seat of their own.
    pub fn sharers_of(&self, seat: Seat) -> Vec<Player> {
        let is_shared = self.shares_seats() && self.players[seat.index()].computer.is_none();
        let has_seat = |other: &Player| {
            other.person.is_some() && self.players.iter().any(|own| own.person == other.person)
        };
        let listed = self.sharers.get(&seat).into_iter().flatten();
        listed.filter(|other| is_shared && !has_seat(other)).cloned().collect()
    }

    /// A person is on one side only.
    fn join(&mut self, seat: Seat, player: Player) {
        if player.person.is_some() {
            self.leave(&player);
        }
        let mut sharers = self.sharers_of(seat);
        sharers.push(player);
        self.sharers.insert(seat, sharers);
    }

    fn leave(&mut self, person: &Player) {
        self.sharers.values_mut().for_each(|sharers| sharers.retain(|other| other.person != person.person));
    }

    /// Gives a guest who shares a seat a name, or with none takes them off the side.
    fn rename(&mut self, seat: Seat, place: usize, name: Option<String>) {
        let mut sharers = self.sharers_of(seat);
        match name {
            Some(name) => sharers[place].name = name,
            None => drop(sharers.remove(place)),
        }
        self.sharers.insert(seat, sharers);
    }
}

/// Tagged `share-N-…`.
pub fn controls(plan: &Plan, page: &Page<SetUpScreen>, seat: Seat) {
    if !plan.shares_seats() || plan.players[seat.index()].computer.is_some() {
        return;
    }
    let (words, people, sharers) = (page.words, page.state.read::<People>(), plan.sharers_of(seat));
    let has_room = sharers.len() < MAX_SHARERS;
    let person_chip = |(index, person): (usize, &Person)| {
        let player = person.player();
        let is_among = |players: &[Player]| players.iter().any(|other| other.person == player.person);
        let is_sharing = is_among(&sharers);
        if is_among(&plan.players) || !is_sharing && !has_room {
            return None;
        }
        let chip =
            page.chip(format!("share-{seat}-person-{index}"), &person.name, is_sharing, move |screen, _| {
                if is_sharing { screen.plan.leave(&player) } else { screen.plan.join(seat, player) }
            });
        Some(Chip { icon: Some(people::picture(page, person)), ..chip })
    };
    let guests = || sharers.iter().enumerate().filter(|(_, other)| other.person.is_none());
    let guest_chip = |(place, guest): (usize, &Player)| {
        let name =
            if guest.name.trim().is_empty() { say!(words, msg::SEAT_GUEST) } else { guest.name.clone() };
        page.chip(format!("share-{seat}-guest-{place}"), name, true, move |screen, _| {
            screen.plan.rename(seat, place, None)
        })
    };
    let add = has_room.then(|| {
        let join = move |screen: &mut SetUpScreen, cx: &mut Context| {
            screen.plan.join(seat, Player::named(say!(cx.words(), msg::SEAT_GUEST)));
        };
        let chip = page.chip(format!("share-{seat}-guest"), say!(words, msg::SEAT_GUEST), false, join);
        Chip { icon: Some(page.icon(icons::PLUS)), ..chip }
    });
    let family = people.all().iter().enumerate().filter_map(person_chip);
    let help = (!sharers.is_empty()).then(|| say!(words, msg::SEAT_SHARERS_HELP));
    page.choice(say!(words, msg::SEAT_SHARERS), help, family.chain(guests().map(guest_chip)).chain(add));
    for (place, guest) in guests() {
        let field = Field {
            label: say!(words, msg::SEAT_NAME),
            value: guest.name.clone(),
            placeholder: String::new(),
            error: check_name(&guest.name).is_err().then(|| name_too_long(words)),
        };
        page.field(format!("share-{seat}-name-{place}"), field, move |screen, name, _| {
            screen.plan.rename(seat, place, Some(name));
        });
    }
}
