//! What the mover has picked, and so which moves are on offer.

use kurbo::Point;
use thinnai_core::engines::race::{Action, Square};
use thinnai_text::{Words, msg, say};
use thinnai_view::CueKind;

use super::board::RaceBoard;
use super::course::Move;
use super::pieces::Stack;
use crate::View;
use crate::board::{BoardContext, Intent};

/// One pawn of a stack, or two together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub stack: Stack,
    pub pawns: u8,
}

/// A finger on the board: over a piece that it could lift, a move's mark, or both.
pub struct Contact {
    pub piece: Option<usize>,
    pub aim: Option<String>,
    pub carried_to: Option<Point>,
}

#[derive(Default)]
pub struct Hand {
    pub pick: Option<Pick>,
    /// The chip that was tapped, by its place in the row.
    pub chip: Option<usize>,
    pub finger: Option<Contact>,
    /// The move that is being chosen was dragged to its square.
    pub dropped: bool,
}

impl Hand {
    pub fn carried_to(&self) -> Option<Point> {
        self.finger.as_ref()?.carried_to
    }

    pub fn is_carrying(&self) -> bool {
        self.carried_to().is_some()
    }
}

/// The most chips in a row. More numbers than this are gathered into piles.
const CHIPS: usize = 3;

impl RaceBoard {
    /// The unspent numbers, each with how many of it the chip stands for.
    pub(super) fn chips(&self) -> Vec<(u8, usize)> {
        let unspent = &self.position.unspent;
        let piles = unspent.chunk_by(|one, other| one == other && unspent.len() > CHIPS);
        piles.map(|pile| (pile[0], pile.len())).collect()
    }

    pub(super) fn choose(&mut self, action: &str) -> Intent {
        self.hand.dropped = self.hand.is_carrying();
        Intent::Choose(action.to_owned())
    }

    pub(super) fn moves_from(&self, stack: Stack) -> impl Iterator<Item = &Move> {
        self.position.moves.iter().filter(move |legal| self.pieces.source(legal) == stack)
    }

    /// The moves of the stack or the chip that is picked, or else all.
    pub(super) fn on_offer(&self, view: &View) -> Vec<&Move> {
        let number = self.hand.chip.and_then(|chip| self.chips().get(chip).map(|&(number, _)| number));
        let fits = |legal: &&Move| {
            view.allows(&legal.text)
                && view.game.obeys_touch(&legal.text)
                && number.is_none_or(|number| legal.number == number)
                && self.hand.pick.is_none_or(|pick| self.pieces.source(legal) == pick.stack)
        };
        self.position.moves.iter().filter(fits).collect()
    }

    /// What is picked. Where only one stack can move, or a hint names one, it need not be.
    pub(super) fn held(&self, view: &View) -> Option<Pick> {
        if self.hand.pick.is_some() || self.hand.chip.is_some() {
            return self.hand.pick;
        }
        let mut moves = self.on_offer(view);
        if let Some(&hinted) = moves.iter().find(|legal| view.hint == Some(&legal.text)) {
            moves = vec![hinted];
        }
        let stack = self.pieces.source(moves.first()?);
        let pawns = moves.iter().map(|legal| legal.pawns_lifted()).min()?;
        moves.iter().all(|legal| self.pieces.source(legal) == stack).then_some(Pick { stack, pawns })
    }

    /// The moves whose squares are marked on the board.
    pub(super) fn in_reach(&self, view: &View) -> Vec<&Move> {
        let (mut moves, pick) = (self.on_offer(view), self.held(view));
        moves.retain(|legal| match pick {
            Some(pick) => self.pieces.source(legal) == pick.stack && legal.pawns_lifted() == pick.pawns,
            None => self.hand.chip.is_some(),
        });
        moves
    }

    /// Two pawns in place of the one in hand, or one in place of two, if they too have a move.
    pub(super) fn other_pick(&self, view: &View) -> Option<Pick> {
        let other = self.held(view).map(|pick| Pick { pawns: 3 - pick.pawns, ..pick })?;
        let suits = |legal: &Move| legal.pawns_lifted() == other.pawns && view.allows(&legal.text);
        self.moves_from(other.stack).any(suits).then_some(other)
    }

    pub(super) fn pick_one_or_both(&mut self, cx: &mut BoardContext) -> Option<Intent> {
        (self.hand.pick, self.hand.chip, self.news) = (Some(self.other_pick(&cx.view)?), None, None);
        cx.moment.cue(CueKind::Lift);
        None
    }

    /// Whether another tap would lift two pawns in place of one.
    pub(super) fn can_pick_both(&self) -> bool {
        let has_pair_move = |pick: Pick| self.moves_from(pick.stack).any(|legal| legal.pawns_lifted() == 2);
        self.hand.pick.is_some_and(|pick| pick.pawns == 1 && has_pair_move(pick))
    }

    pub(super) fn tap_chip(&mut self, chip: usize, cx: &mut BoardContext) -> Option<Intent> {
        let (number, _) = *self.chips().get(chip)?;
        let is_usable = self.position.moves.iter().any(|legal| legal.number == number);
        if !is_usable {
            let words = self.words(&cx.view, cx.moment.look);
            return Some(Intent::Refuse(say!(words, msg::RACE_NUMBER_UNUSABLE, number = number)));
        }
        let chip = Some(chip).filter(|&chip| self.hand.chip != Some(chip));
        (self.hand, self.news) = (Hand { chip, ..Hand::default() }, None);
        cx.moment.cue(CueKind::Lift);
        None
    }

    /// Lifts a pawn; again, lifts two if they can go together; again, plays its only move or puts it down.
    pub(super) fn tap_piece(&mut self, index: usize, cx: &mut BoardContext) -> Option<Intent> {
        let stack = self.shown.0.get(index)?.stack;
        if self.hand.pick.is_none_or(|pick| pick.stack != stack) {
            return self.lift(stack, cx);
        } else if self.can_pick_both() {
            (self.hand.pick, self.hand.chip) = (Some(Pick { stack, pawns: 2 }), None);
            cx.moment.cue(CueKind::Lift);
        } else if let [only] = self.on_offer(&cx.view)[..] {
            return Some(self.choose(&only.text.clone()));
        } else {
            self.hand.pick = None;
            cx.moment.cue(CueKind::Drop);
        }
        None
    }

    /// Picks a stack, or says why it cannot move.
    pub(super) fn lift(&mut self, stack: Stack, cx: &mut BoardContext) -> Option<Intent> {
        let view = cx.view;
        let words = self.words(&view, cx.moment.look);
        let pawns =
            self.moves_from(stack).filter(|legal| view.allows(&legal.text)).map(Move::pawns_lifted).min();
        let refusal = match pawns {
            _ if Some(stack.seat) != self.position.owner => {
                say!(words, msg::RACE_NOT_YOURS, name = view.name(stack.seat, words))
            }
            _ if self.moves_from(stack).any(|legal| !view.game.obeys_touch(&legal.text)) => {
                say!(words, msg::RACE_BOUND)
            }
            None if self.moves_from(stack).next().is_some() => say!(words, msg::TABLE_NOT_THAT_ONE),
            None => self.why_stuck(stack, words),
            Some(pawns) => {
                self.hand.pick = Some(Pick { stack, pawns });
                if self.in_reach(&view).is_empty() {
                    self.hand.chip = None;
                }
                self.news = None;
                cx.moment.cue(CueKind::Lift);
                return None;
            }
        };
        Some(Intent::Refuse(refusal))
    }

    fn attempt(stack: Stack, pawns: u8, by: u8) -> Action {
        match stack.step {
            None => Action::Enter,
            Some(from) if pawns == 2 => Action::Pair { from, by },
            Some(from) => Action::Move { from, by },
        }
    }

    fn why_stuck(&self, stack: Stack, words: Words) -> String {
        let numbers = if self.position.unspent.is_empty() { &[0][..] } else { &self.position.unspent };
        let attempts = numbers.iter().map(|&by| Self::attempt(stack, 1 + u8::from(stack.bonded), by));
        let why = attempts.filter_map(|attempt| self.course.why_not(attempt)).min();
        let why = if self.position.unspent.is_empty() { self.position.must_pass.or(why) } else { why };
        why.map_or_else(|| say!(words, msg::TABLE_NOT_THAT_ONE), |why| self.why(why, words))
    }

    /// Why the picked pawns cannot go to a square, if the rules give a reason beyond its being the wrong
    /// distance away.
    pub(super) fn why_not_there(&self, pick: Pick, square: Square, words: Words) -> Option<String> {
        let (seat, from) = (pick.stack.seat, pick.stack.step?);
        let ahead = self.course.ahead(seat, from);
        let Some(distance) = ahead.iter().position(|&step| self.plan.square(seat, step) == square) else {
            let (_, inside) = self.plan.split_at_inward(seat)?;
            let is_barred = self.position.badges[seat.index()].is_none() && inside.contains(&square);
            return is_barred.then(|| say!(words, msg::RACE_CUT_FIRST));
        };
        let distance = distance as u8 + 1;
        // A pair may spend twice as much as it moves; the rules know which.
        let spendings = [distance, distance.saturating_mul(pick.pawns)];
        let refusals = spendings.map(|by| self.course.why_not(Self::attempt(pick.stack, pick.pawns, by)));
        let is_thrown = |by: &u8| {
            self.position.unspent.contains(by) || self.position.moves.iter().any(|legal| legal.number == *by)
        };
        let why = refusals.into_iter().min()??;
        spendings.iter().any(is_thrown).then(|| self.why(why, words))
    }
}
