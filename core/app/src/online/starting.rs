//! From a set-up or an invitation to a board: an adult's word if need be, and then the keys.

use thinnai_core::{Seat, SetUp};
use thinnai_link::{Board, BoardSecret, Code, Invitation};

use super::settings::{Online, own_relays, unfamiliar};
use super::{Lobby, new_key};
use crate::prelude::*;

enum Purpose {
    Host(SetUp, Vec<Seat>),
    Join(Invitation),
}

pub struct Starting {
    purpose: Purpose,
    has_asked: bool,
    stretching: Option<Job>,
}

impl Starting {
    pub fn hosting(set_up: SetUp, open: Vec<Seat>) -> Starting {
        Starting { purpose: Purpose::Host(set_up, open), has_asked: false, stretching: None }
    }

    pub fn joining(invitation: Invitation) -> Starting {
        Starting { purpose: Purpose::Join(invitation), has_asked: false, stretching: None }
    }

    fn stretch(&mut self, cx: &mut Context) {
        let code = match &self.purpose {
            Purpose::Host(..) => Code::from_random(u128::from(cx.random()) << 64 | u128::from(cx.random())),
            Purpose::Join(invitation) => invitation.code,
        };
        self.stretching = Some(cx.job(move |_| BoardSecret::stretch(code), Starting::make_board));
    }

    fn make_board(&mut self, secret: BoardSecret, cx: &mut Context) {
        let (key, phone_id) = (new_key(cx), cx.read::<Online>().phone_id.clone());
        let board = match &self.purpose {
            Purpose::Join(invitation) => Ok(Board::join(secret, key, &phone_id, invitation.clone())),
            Purpose::Host(set_up, open) => {
                Board::host(secret, key, &phone_id, set_up.clone(), open, own_relays(cx.snapshot()))
            }
        };
        cx.dismiss();
        match board {
            Ok(board) => {
                let id = cx.add_board(board);
                cx.links.bring_to_front(Some(id));
                if matches!(self.purpose, Purpose::Host(..)) {
                    cx.go_home();
                }
                cx.open(Lobby::new(id));
            }
            Err(_) => cx.notice(say!(cx.words(), msg::LINK_NEEDS_SEAT_HERE)),
        }
    }
}

impl Screen for Starting {
    const KEY: &'static str = "starting";

    /// It is shown a second time when the adult has answered, or has gone back.
    fn shown(&mut self, cx: &mut Context) {
        let relays = match &self.purpose {
            Purpose::Join(invitation) => unfamiliar(cx.snapshot(), &invitation.relays),
            Purpose::Host(..) => Vec::new(),
        };
        match (self.stretching.is_some(), std::mem::replace(&mut self.has_asked, true)) {
            (true, _) => {}
            (_, true) => cx.dismiss(),
            _ if relays.is_empty() && cx.read::<Online>().is_on => self.stretch(cx),
            _ => cx.ask(Route::Consent(relays), |starting: &mut Starting, _, cx| starting.stretch(cx)),
        }
    }

    fn page(&self, page: &Page<Self>) {
        page.title(say!(page.words, msg::LINK_TITLE));
        page.paragraph(Tone::Loud, say!(page.words, msg::BACKUP_WORKING));
    }
}
