//! A guest sees the game and chooses its seats. In the room, with no code, it then knocks.

use thinnai_core::{GameInfo, Player, Seat, SetUp};
use thinnai_link::{Arrival, Board, Knock, PhoneSecret, Players, Poster};
use thinnai_table::player_name;

use super::settings::Online;
use super::{Lobby, new_key};
use crate::frame::OnPress;
use crate::prelude::*;
use crate::set_up::{self, Seating, seats};
use crate::{house_rules, names, pictures};

pub struct Picker {
    pub set_up: SetUp,
    free: Vec<Seat>,
    chosen: Vec<Seat>,
    /// None while the guest has shown no wish for one seat over another.
    tapped: Option<Seat>,
}

impl Picker {
    /// Whoever played last on this phone is in the first free seat.
    pub fn new(mut set_up: SetUp, free: Vec<Seat>, state: Snapshot) -> Picker {
        let is_somebody = |player: &Player| player.computer.is_none() && !player.name.is_empty();
        let last = set_up::latest(state).players.into_iter().find(is_somebody);
        let mut player = last
            .or_else(|| Some(state.read::<crate::people::People>().all().first()?.player()))
            .unwrap_or_default();
        player.suit(set_up.rules.info());
        let chosen: Vec<Seat> = free.iter().copied().take(1).collect();
        if let Some(seat) = chosen.first() {
            set_up.players[seat.index()] = player;
        }
        Picker { set_up, free, chosen, tapped: None }
    }

    /// After the free seats have changed. Whoever has lost a seat is offered the next.
    pub fn with_earlier(mut self, earlier: Players) -> Picker {
        if !earlier.is_empty() {
            self.free.clone().into_iter().for_each(|seat| self.leave(seat));
        }
        let (kept, lost): (Players, Players) = earlier.into_iter().partition(|(seat, _)| self.is_free(*seat));
        let spare: Vec<Seat> = self.free.iter().copied().filter(|seat| !kept.contains_key(seat)).collect();
        for (seat, player) in kept.into_iter().chain(spare.into_iter().zip(lost.into_values())) {
            self.seat(seat, player);
        }
        self
    }

    /// Whether to ask for another seat unprompted, should this one go to somebody else.
    pub fn takes_any_seat(&self) -> bool {
        self.tapped.is_none()
    }

    pub fn tap(&mut self, seat: Seat) {
        self.tapped = Some(seat);
    }

    pub fn is_free(&self, seat: Seat) -> bool {
        self.free.contains(&seat)
    }

    pub fn is_for(&self, free: &[Seat]) -> bool {
        self.free == free
    }

    pub fn seat(&mut self, seat: Seat, player: Player) {
        self.set_up.players[seat.index()] = player;
        self.chosen.retain(|&other| other != seat);
        self.chosen.push(seat);
    }

    pub fn leave(&mut self, seat: Seat) {
        self.set_up.players[seat.index()] = Player::default();
        self.chosen.retain(|&other| other != seat);
    }

    /// The only free seat cannot be left to another phone.
    pub fn is_left(&self, seat: Seat) -> Option<bool> {
        (self.free.len() > 1 && self.is_free(seat)).then(|| !self.chosen.contains(&seat))
    }

    pub fn players(&self) -> Players {
        self.chosen.iter().map(|&seat| (seat, self.set_up.players[seat.index()].clone())).collect()
    }

    pub fn show<S: Seating>(
        &self,
        screen: &S,
        page: &Page<S>,
        tap: fn(&mut S, Seat, &mut Context),
        ask: impl OnPress<S>,
    ) {
        describe(page, &self.set_up, &self.free);
        if let Some(seat) = self.tapped.or(self.chosen.first().copied()).or(self.free.first().copied()) {
            seats::table(screen, page, &self.set_up.rules, seat, tap);
        }
        let label = if self.nameless().is_some() { msg::LINK_GIVE_NAME } else { msg::LINK_ASK_TO_SIT };
        page.footer(page.main_button("sit", label, icons::PLAY, ask).enabled(!self.chosen.is_empty()));
    }

    /// The host has to know who is asking.
    pub fn nameless(&self) -> Option<Seat> {
        self.chosen.iter().copied().find(|seat| !seats::has_name(&self.set_up.players[seat.index()]))
    }
}

/// The game, its rules, and who sits at it so far.
pub fn describe<S: Screen>(page: &Page<S>, set_up: &SetUp, free: &[Seat]) {
    let (words, rules) = (page.words, &set_up.rules);
    let game = names::game(words, rules.game());
    page.title(&game);
    page.plate(pictures::opening(page, rules), game, 130.0);
    let rules = rules.first().map_or(rules.clone(), |_| rules.starting(Seat(0)));
    page.tiles(
        TileLayout::Rows,
        [shown_tile(seated(words, set_up, free)).detail(house_rules::differences(words, &rules))],
    );
}

pub fn seated(words: Words, set_up: &SetUp, free: &[Seat]) -> String {
    let taken = Seat::all(set_up.players.len()).filter(|seat| !free.contains(seat));
    let names = taken.map(|seat| sitter(words, set_up.rules.info(), seat, &set_up.players[seat.index()]));
    names.collect::<Vec<_>>().join(", ")
}

/// With their side where the sides differ, and a mark if their throws are on trust.
pub fn sitter(words: Words, game: &GameInfo, seat: Seat, player: &Player) -> String {
    let on_trust = player.real_dice.then(|| say!(words, msg::LINK_ON_TRUST));
    let remarks: Vec<String> = names::side(words, game, seat).into_iter().chain(on_trust).collect();
    let name = player_name(words, player, seat);
    if remarks.is_empty() { name } else { format!("{name} ({})", remarks.join(", ")) }
}

pub struct Knocking {
    poster: Poster,
    picker: Picker,
    key: PhoneSecret,
    has_knocked: bool,
}

impl Knocking {
    pub fn new(poster: Poster, set_up: SetUp, cx: &Context) -> Knocking {
        let picker = Picker::new(set_up, poster.free.clone(), cx.snapshot());
        Knocking { poster, picker, key: new_key(cx), has_knocked: false }
    }

    fn knock(&mut self, cx: &mut Context) {
        if let Some(seat) = self.picker.nameless() {
            return seats::ask_for_name(seat, cx, Knocking::knock);
        }
        cx.links.network.knock(Some(Knock::new(&self.poster, self.key.phone(), self.picker.players())));
        (self.has_knocked, cx.links.is_due) = (true, true);
    }

    fn enter(&mut self, admission: Option<String>, cx: &mut Context) {
        let (phone_id, players) = (cx.read::<Online>().phone_id.clone(), self.picker.players());
        let admitted =
            |answer: String| Board::admitted(self.key.clone(), &phone_id, self.poster.host, &answer, players);
        cx.links.network.knock(None);
        match admission.and_then(admitted) {
            Some(board) => {
                let id = cx.add_board(board);
                cx.links.bring_to_front(Some(id));
                cx.go_home();
                cx.open(Lobby::admitted(id, self.picker.takes_any_seat()));
            }
            None => {
                cx.notice(say!(cx.words(), msg::LINK_DECLINED));
                cx.dismiss();
            }
        }
    }
}

impl Seating for Knocking {
    const TAKES_COMPUTER: bool = false;

    fn info(&self) -> &'static GameInfo {
        self.picker.set_up.rules.info()
    }

    fn players(&self) -> &[Player] {
        &self.picker.set_up.players
    }

    fn seat(&mut self, seat: Seat, player: Player, _: &mut Context) {
        self.picker.seat(seat, player);
    }

    fn is_open(&self, seat: Seat) -> bool {
        self.picker.is_free(seat)
    }

    fn is_elsewhere(&self, seat: Seat) -> Option<bool> {
        self.picker.is_left(seat)
    }

    fn leave_to_another_phone(&mut self, seat: Seat) {
        self.picker.leave(seat);
    }
}

impl Screen for Knocking {
    const KEY: &'static str = "knocking";

    fn settle(&mut self, cx: &mut Context) {
        match cx.links.answer.take() {
            Some(Arrival::Answer(host, admission)) if host == self.poster.host && self.has_knocked => {
                return self.enter(admission, cx);
            }
            _ => {}
        }
        // Another guest may have taken a seat meanwhile.
        let latest =
            cx.links.network.posters().into_iter().find(|poster| poster.host == self.poster.host).cloned();
        let is_outdated = |poster: &Poster| self.picker.chosen.iter().any(|seat| !poster.free.contains(seat));
        if let Some((Ok(set_up), poster)) = latest.filter(is_outdated).map(|poster| (poster.set_up(), poster))
        {
            let picker =
                Picker::new(set_up, poster.free.clone(), cx.snapshot()).with_earlier(self.picker.players());
            let asks_again = self.has_knocked && self.picker.takes_any_seat() && !picker.chosen.is_empty();
            (self.poster, self.picker, self.has_knocked) = (poster, picker, false);
            cx.links.network.knock(None);
            cx.close_sheet();
            if asks_again { self.knock(cx) } else { cx.notice(say!(cx.words(), msg::LINK_SEAT_TAKEN)) }
        }
    }

    fn page(&self, page: &Page<Self>) {
        let is_there =
            page.state.links().network.posters().iter().any(|poster| poster.host == self.poster.host);
        if is_there && !self.has_knocked {
            return self.picker.show(self, page, |screen, seat, _| screen.picker.tap(seat), Knocking::knock);
        }
        describe(page, &self.picker.set_up, &self.poster.free);
        match is_there {
            true => page.paragraph(Tone::Loud, say!(page.words, msg::LINK_WAITING_HOST)),
            false => page.paragraph(Tone::Warning, say!(page.words, msg::LINK_NEARBY_GONE)),
        }
    }
}
