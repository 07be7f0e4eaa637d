//! A board until every seat is taken: the host's invitation, and a guest's wait.

use thinnai_core::{GameInfo, Player, Seat, SetUp, Uuid, all_games};
use thinnai_link::{Board, Invitation, Players, Stage};

use super::picker::{self, Picker};
use super::settings::relays_for;
use super::status;
use crate::frame::OnPress;
use crate::prelude::*;
use crate::set_up::{Seating, seats};
use crate::{names, qr};

pub struct Lobby {
    id: Uuid,
    /// While a guest is choosing.
    picker: Option<Picker>,
    takes_any_seat: bool,
}

impl Lobby {
    pub fn new(id: Uuid) -> Lobby {
        Lobby { id, picker: None, takes_any_seat: false }
    }

    /// A host may let two in for one seat.
    pub fn admitted(id: Uuid, takes_any_seat: bool) -> Lobby {
        Lobby { takes_any_seat, ..Lobby::new(id) }
    }

    fn claim(&mut self, cx: &mut Context) {
        if let Some(seat) = self.picker.as_ref().and_then(Picker::nameless) {
            return seats::ask_for_name(seat, cx, Lobby::claim);
        }
        let players = self.picker.as_ref().map(Picker::players).unwrap_or_default();
        let is_claimed = cx.change_board(self.id, |board| board.claim(players).is_ok()) == Some(true);
        self.takes_any_seat = is_claimed && self.picker.take().is_some_and(|picker| picker.takes_any_seat());
    }

    fn tap(&mut self, seat: Seat, _: &mut Context) {
        if let Some(picker) = &mut self.picker {
            picker.tap(seat);
        }
    }

    fn give_up(&mut self, cx: &mut Context) {
        cx.leave_board(self.id);
        cx.go_home();
    }

    fn invite(&self, page: &Page<Self>, board: &Board) {
        let (words, state) = (page.words, page.state);
        let (code, near) = (board.code(), state.links().network.address());
        let link =
            Invitation { code, relays: relays_for(state, board), near }.link(state.facts().site.as_deref());
        page.paragraph(Tone::Code, words.number(code));
        page.plate(page.picture(("qr", &link), || qr::picture(&link)), say!(words, msg::LINK_QR), 220.0);
        page.paragraph(Tone::Quiet, say!(words, msg::LINK_HOW_TO_JOIN));
        let game = board.set_up().map(|set_up| names::game(words, set_up.rules.game())).unwrap_or_default();
        let text = say!(words, msg::LINK_INVITATION, game = game, link = link, code = code.to_string());
        page.footer(page.main_button("send", msg::LINK_SEND, icons::SHARE, |_, cx| {
            cx.effect(Effect::ShareText { text })
        }));
    }

    /// The first who waits, from afar or in the room. False if nobody does.
    fn show_request(&self, page: &Page<Self>, board: &Board) -> bool {
        let id = self.id;
        let knock = page.state.links().network.knocks().into_iter().find(|knock| board.could_admit(knock));
        if let Some(claimant) = board.claimants().into_iter().next() {
            let (players, phone) = (claimant.players.clone(), claimant.phone);
            let approve = move |_: &mut Lobby, cx: &mut Context| {
                drop(cx.change_board(id, |own| own.approve(&claimant)))
            };
            let decline =
                move |_: &mut Lobby, cx: &mut Context| drop(cx.change_board(id, |own| own.decline(phone)));
            request(page, board, &players, decline, approve);
        } else if let Some(knock) = knock.cloned() {
            let answer = |admits: bool| {
                let knock = knock.clone();
                move |_: &mut Lobby, cx: &mut Context| {
                    let admit = |board: &mut Board| if admits { board.admit(&knock).ok() } else { None };
                    let admission = cx.change_board(id, admit).flatten();
                    cx.links.network.answer(&knock, admission);
                }
            };
            request(page, board, &knock.players, answer(false), answer(true));
        } else {
            return false;
        }
        true
    }
}

fn request(
    page: &Page<Lobby>,
    board: &Board,
    players: &Players,
    no: impl OnPress<Lobby>,
    yes: impl OnPress<Lobby>,
) {
    let (words, Some(set_up)) = (page.words, board.set_up()) else { return };
    let names: Vec<_> = players
        .iter()
        .map(|(&seat, player)| picker::sitter(words, set_up.rules.info(), seat, player))
        .collect();
    picker::describe(page, set_up, &board.free_seats());
    page.paragraph(Tone::Loud, say!(words, msg::LINK_WANTS_SEAT, name = names.join(" · ")));
    // In the body, where the buttons that it replaces were not.
    page.controls([
        page.button("approve", msg::LINK_LET_IN, yes).primary(),
        page.button("decline", msg::PLAY_REFUSE, no),
    ]);
}

/// A rematch is of the same game, which can be shown before the host has answered.
fn earlier_set_up<'a>(state: Snapshot<'a>, board: &Board) -> Option<&'a SetUp> {
    state
        .links()
        .all()
        .filter(|(_, other)| other.code() == board.code())
        .find_map(|(_, other)| other.set_up())
}

impl Seating for Lobby {
    const TAKES_COMPUTER: bool = false;

    fn info(&self) -> &'static GameInfo {
        self.picker.as_ref().map_or(&all_games()[0], |picker| picker.set_up.rules.info())
    }

    fn players(&self) -> &[Player] {
        self.picker.as_ref().map_or(&[], |picker| &picker.set_up.players)
    }

    fn seat(&mut self, seat: Seat, player: Player, _: &mut Context) {
        if let Some(picker) = &mut self.picker {
            picker.seat(seat, player);
        }
    }

    fn is_open(&self, seat: Seat) -> bool {
        self.picker.as_ref().is_some_and(|picker| picker.is_free(seat))
    }

    fn is_elsewhere(&self, seat: Seat) -> Option<bool> {
        self.picker.as_ref()?.is_left(seat)
    }

    fn leave_to_another_phone(&mut self, seat: Seat) {
        if let Some(picker) = &mut self.picker {
            picker.leave(seat);
        }
    }
}

impl Screen for Lobby {
    const KEY: &'static str = "lobby";

    fn settle(&mut self, cx: &mut Context) {
        cx.links.bring_to_front(Some(self.id));
        cx.links.network.look(false);
        let Some(board) = cx.links.board(self.id) else { return cx.dismiss() };
        let free = board.free_seats();
        match (board.stage(), board.set_up()) {
            (Stage::Playing, _) => cx.play_game(self.id, Opening::Resumed),
            (Stage::Choosing, Some(set_up)) if board.trouble().is_none() => {
                if !self.picker.as_ref().is_some_and(|picker| picker.is_for(&free)) {
                    let earlier =
                        self.picker.as_ref().map_or_else(|| board.own_players().clone(), Picker::players);
                    self.picker =
                        Some(Picker::new(set_up.clone(), free, cx.snapshot()).with_earlier(earlier));
                    // It may be asking the name for a seat that has gone.
                    cx.close_sheet();
                    if self.takes_any_seat {
                        self.claim(cx);
                    }
                }
            }
            _ => {
                self.picker = None;
                cx.close_sheet();
            }
        }
    }

    fn page(&self, page: &Page<Self>) {
        let (words, Some(board)) = (page.words, page.state.links().board(self.id)) else { return };
        if let Some(picker) = &self.picker {
            if !board.own_players().is_empty() {
                page.paragraph(Tone::Warning, say!(words, msg::LINK_SEAT_TAKEN));
            }
            return picker.show(self, page, Lobby::tap, Lobby::claim);
        }
        let is_inviting = board.stage() == Stage::Inviting && board.trouble().is_none();
        if is_inviting && self.show_request(page, board) {
            return;
        }
        let give_up =
            if board.stage() == Stage::Inviting { msg::LINK_GIVE_UP } else { msg::LINK_DO_NOT_JOIN };
        page.footer(page.button("give-up", give_up, Lobby::give_up));
        match board.set_up() {
            Some(set_up) if is_inviting && board.number() == 0 => {
                page.title(names::game(words, set_up.rules.game()));
                self.invite(page, board);
            }
            Some(set_up) => picker::describe(page, set_up, &board.free_seats()),
            None => match earlier_set_up(page.state, board) {
                Some(set_up) => picker::describe(page, set_up, &[]),
                None => page.title(say!(words, msg::LINK_JOIN)),
            },
        }
        let is_missing = board.stage() == Stage::Looking && board.number() == 0 && board.trouble().is_none();
        if is_missing && page.state.links().network.has_read(board.topic()) {
            page.paragraph(Tone::Code, words.number(board.code()));
            return page.paragraph(Tone::Warning, say!(words, msg::LINK_NO_SUCH_BOARD));
        }
        status::show(page, self.id, board);
        if let Some(set_up) = board.set_up().filter(|_| is_inviting && board.number() == 0) {
            let free = board.free_seats();
            let count = say!(words, msg::LINK_SEATS_FREE, count = free.len());
            page.tiles(TileLayout::Rows, [shown_tile(picker::seated(words, set_up, &free)).detail(count)]);
        }
        if is_inviting && board.has_newer_guest() {
            page.paragraph(Tone::Warning, say!(words, msg::LINK_NEWER));
        }
    }
}
