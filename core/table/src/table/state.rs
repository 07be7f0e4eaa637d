//! The table's own state, apart from its board.

use thinnai_core::{Match, Player};

use super::{Guide, Phase};
use crate::{SeatLook, StatusLine, View};

/// What the table has to say about the last touch.
pub enum Remark {
    Refusal(String),
    Unconfirmed {
        action: String,
        prompt: String,
    },
    /// Who made a call at the table.
    Call(String),
}

/// All that a board is told.
pub struct TableState {
    /// A copy of the owner's match, so that a finger is answered at once.
    pub game: Match,
    /// How many of its actions the board has been given.
    pub shown: usize,
    pub guide: Guide,
    pub status: Option<StatusLine>,
    pub seats: Vec<SeatLook>,
    /// By seat, whose turn it is as the board stands. Empty unless people share a side.
    pub at_turn: Vec<Player>,
    pub side_by_side: bool,
    pub recorded_ms: Vec<u64>,
    /// An action and its reason.
    pub hint: Option<(String, String)>,
    pub remark: Option<Remark>,
    /// While a turn is shown again: the number of actions after which that ends.
    pub replay_until: Option<usize>,
    pub phase: Phase,
    /// Only for [`Table::offer`].
    pub offered: Option<String>,
}

impl TableState {
    /// Finds who has each side's turn after `count` actions, since the match may be further on.
    pub fn seat_sharers(&mut self, count: usize) {
        let session = self.game.session();
        self.at_turn.clear();
        if self.game.seats().any(|seat| !session.sharers(seat).is_empty()) {
            let mut earlier = session.clone();
            earlier.rewind_to(count);
            self.at_turn.extend(self.game.seats().map(|seat| earlier.player_at_turn(seat).clone()));
        }
    }

    pub fn view(&self) -> View<'_> {
        let pointed_out = match &self.guide.only[..] {
            [only] if self.guide.points_it_out => Some(only.as_str()),
            _ => None,
        };
        let (hint, reason) = self.hint.as_ref().map(|(action, why)| (action.as_str(), why.as_str())).unzip();
        let (unconfirmed, message) = match &self.remark {
            Some(Remark::Refusal(line) | Remark::Call(line)) => (None, Some(line.as_str())),
            Some(Remark::Unconfirmed { action, prompt }) => (Some(action.as_str()), Some(prompt.as_str())),
            None => (None, reason),
        };
        View {
            session: self.game.session(),
            hint: hint.or(pointed_out),
            message,
            guide: &self.guide,
            game: &self.game,
            seats: &self.seats,
            at_turn: &self.at_turn,
            side_by_side: self.side_by_side,
            catching_up: self.shown < self.game.session().cursor() || self.offered.is_some(),
            is_replay: self.replay_until.is_some(),
            is_refusal: matches!(self.remark, Some(Remark::Refusal(_))),
            unconfirmed,
        }
    }
}
