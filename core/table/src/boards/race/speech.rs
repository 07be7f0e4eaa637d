//! The race boards' sentences.

use thinnai_core::engines::race::{Action, Event, Throw, WhyNot};
use thinnai_core::{EndReason, Next, Seat};
use thinnai_text::{Words, msg, say};

use super::board::{Effects, RaceBoard};
use super::course::{Gain, Move};
use super::dice::named_throw;
use super::engines::{Posture, Style};
use super::pieces::Piece;
use crate::{Look, View};

pub struct Report {
    /// For the screen reader.
    pub summary: String,
    /// The last thing in it that is worth a line on the table.
    pub news: Option<String>,
}

pub fn gain_label(gain: Gain, words: Words) -> Option<String> {
    let message = match gain {
        Gain::Cut => msg::RACE_GAIN_CUT,
        Gain::Finish => msg::RACE_GAIN_FINISH,
        Gain::Bond => msg::RACE_GAIN_BOND,
        Gain::Enter => msg::RACE_GAIN_ENTER,
        Gain::Safety => msg::RACE_GAIN_SAFE,
        Gain::Ladder => msg::RACE_GAIN_LADDER,
        Gain::Snake => msg::RACE_GAIN_SNAKE,
        Gain::Ground => return None,
    };
    Some(say!(words, message))
}

impl RaceBoard {
    /// What the pieces are called, for messages to choose by.
    fn noun(&self) -> &'static str {
        if self.plan.style == Style::Plank { "bird" } else { "pawn" }
    }

    pub(super) fn why(&self, why: WhyNot, words: Words) -> String {
        say!(words, &format!("race-why-{why}"), piece = self.noun())
    }

    pub(super) fn throw_label(&self, throw: Throw, words: Words) -> String {
        named_throw(self.plan.kit.dice, throw, Some(self.plan.style), words)
    }

    pub(super) fn report(&self, effects: &Effects, mover: Seat, view: &View, words: Words) -> Report {
        let (name, piece) = (|seat| view.name(seat, words), self.noun());
        let (mut sentences, mut news) = (Vec::new(), None);
        let (is_sheet, entering) = (self.plan.style == Style::Sheet, effects.movers.len());
        for &event in &effects.events {
            let sentence = match event {
                Event::Thrown { seat, throw } => {
                    say!(words, msg::RACE_THREW, name = name(seat), throw = self.throw_label(throw, words))
                }
                Event::ThrowAgain { seat } => say!(
                    words,
                    view.about(seat, msg::RACE_THROWS_AGAIN, msg::RACE_THROWS_AGAIN_YOU),
                    name = name(seat)
                ),
                Event::Passed { seat, why } => {
                    say!(
                        words,
                        view.about(seat, msg::RACE_PASSED, msg::RACE_PASSED_YOU),
                        name = name(seat),
                        why = self.why(why, words)
                    )
                }
                Event::Entered { seat } if entering > 1 => {
                    say!(words, msg::RACE_ENTERED_SEVERAL, name = name(seat), count = entering)
                }
                Event::Moved { seat, to, .. } if is_sheet => {
                    say!(words, msg::RACE_WENT_TO_SQUARE, name = name(seat), to = to.0)
                }
                Event::Finished { seat, .. } | Event::AllFinished { seat } if is_sheet => {
                    say!(
                        words,
                        view.about(seat, msg::RACE_REACHED_THE_TOP, msg::RACE_REACHED_THE_TOP_YOU),
                        name = name(seat)
                    )
                }
                Event::Entered { seat } => say!(words, msg::RACE_ENTERED, name = name(seat)),
                Event::Moved { from, to, pawns, .. } => {
                    let piece = if pawns > 1 { "pair" } else { piece };
                    say!(words, msg::RACE_MOVED, name = name(mover), piece = piece, from = from.0, to = to.0)
                }
                Event::Cut { seat, by, .. } if view.is_you(seat) => {
                    say!(words, msg::RACE_CUT_YOURS, name = name(by), piece = piece)
                }
                Event::Cut { seat, by, .. } => {
                    say!(
                        words,
                        view.about(by, msg::RACE_CUT, msg::RACE_CUT_YOU),
                        name = name(by),
                        other = name(seat),
                        piece = piece
                    )
                }
                Event::FirstCut { seat } => say!(
                    words,
                    view.about(seat, msg::RACE_FIRST_CUT, msg::RACE_FIRST_CUT_YOU),
                    name = name(seat)
                ),
                Event::Finished { seat, pawns } => {
                    say!(
                        words,
                        view.about(seat, msg::RACE_FINISHED, msg::RACE_FINISHED_YOU),
                        name = name(seat),
                        count = pawns
                    )
                }
                Event::AllFinished { seat } => say!(
                    words,
                    view.about(seat, msg::RACE_ALL_FINISHED, msg::RACE_ALL_FINISHED_YOU),
                    name = name(seat)
                ),
                Event::Bonded { seat, .. } => {
                    say!(words, view.about(seat, msg::RACE_BONDED, msg::RACE_BONDED_YOU), name = name(seat))
                }
                Event::CallDue { number, .. } => say!(words, &format!("race-shyam-{number}")),
                Event::Kept { seat, number } => {
                    say!(
                        words,
                        view.about(seat, msg::RACE_KEPT, msg::RACE_KEPT_YOU),
                        name = name(seat),
                        number = number
                    )
                }
                Event::Struck { number, .. } => say!(words, msg::RACE_STRUCK, number = number),
                Event::Juda { seat } => {
                    say!(words, view.about(seat, msg::RACE_JUDA, msg::RACE_JUDA_YOU), name = name(seat))
                }
                Event::Locked { seat, .. } => {
                    say!(words, view.about(seat, msg::RACE_LOCKED, msg::RACE_LOCKED_YOU), name = name(seat))
                }
                Event::Skipped { seat } => {
                    say!(words, view.about(seat, msg::RACE_SKIPPED, msg::RACE_SKIPPED_YOU), name = name(seat))
                }
                Event::TurnLost { seat, number } => {
                    say!(
                        words,
                        view.about(seat, msg::RACE_TURN_LOST, msg::RACE_TURN_LOST_YOU),
                        name = name(seat),
                        number = number
                    )
                }
                Event::Climbed { seat, from, to } => {
                    say!(
                        words,
                        view.about(seat, msg::RACE_CLIMBED, msg::RACE_CLIMBED_YOU),
                        name = name(seat),
                        from = from.0,
                        to = to.0
                    )
                }
                Event::Slid { seat, from, to } => {
                    say!(
                        words,
                        view.about(seat, msg::RACE_SLID, msg::RACE_SLID_YOU),
                        name = name(seat),
                        from = from.0,
                        to = to.0
                    )
                }
                _ => continue,
            };
            let is_plain_to_see = matches!(
                event,
                Event::Thrown { .. } | Event::ThrowAgain { .. } | Event::Entered { .. } | Event::Moved { .. }
            );
            if !is_plain_to_see {
                news = Some(sentence.clone());
            }
            sentences.push(sentence);
        }
        sentences.dedup();
        Report { summary: sentences.join(" "), news }
    }

    /// The line under the board, and the seat that it is about.
    pub(super) fn prompt(&self, view: &View, look: &Look) -> (Option<Seat>, String) {
        let mover = self.position.next.seat().filter(|_| self.outcome(view).is_none());
        let has_own_line = view.message.is_some()
            || self.position.must_pass.is_some()
            || self.move_on_a_sheet(view).is_some();
        match &self.news {
            Some((seat, news)) if mover.is_some() && !has_own_line => (Some(*seat), news.clone()),
            _ => (mover, self.line_for_mover(view, look)),
        }
    }

    /// The move that a person is to make on a sheet, where there is never a choice.
    fn move_on_a_sheet(&self, view: &View) -> Option<&Move> {
        self.position.moves.first().filter(|_| self.plan.style == Style::Sheet && self.actor(view).is_some())
    }

    fn line_for_mover(&self, view: &View, look: &Look) -> String {
        let words = self.words(view, look);
        if let (Some(_), Some(reason)) = (self.outcome(view), view.session.end_reason()) {
            return match reason {
                _ if reason.is_agreed() => say!(words, msg::RACE_END_AGREED),
                _ if !self.position.places.is_empty() => self.order_of_finishing(view, words),
                EndReason::AllFinished => say!(words, msg::RACE_END_ALL_FINISHED),
                EndReason::BothDone => say!(words, msg::RACE_END_BOTH_DONE),
                _ => say!(words, &format!("ending-{}", reason.id())),
            };
        }
        if let Some(line) = view.message {
            return line.to_owned();
        }
        let Some(seat) = self.position.next.seat() else { return String::new() };
        match (self.move_on_a_sheet(view), self.position.must_pass) {
            (Some(only), _) => view.addressed(seat, self.move_label(only, words), words),
            (_, Some(why)) => {
                view.addressed(seat, say!(words, msg::RACE_NO_MOVE, why = self.why(why, words)), words)
            }
            _ if self.actor(view).is_none() => view.turn_of(seat, words),
            _ if view.has_forced_move(look) => view.addressed(seat, say!(words, msg::RACE_ONLY_MOVE), words),
            _ => self.instruction(view, seat, words),
        }
    }

    fn order_of_finishing(&self, view: &View, words: Words) -> String {
        let placed = |(place, &seat)| format!("{}. {}", words.number(place), view.title(seat, words));
        (1_u8..).zip(&self.position.places).map(placed).collect::<Vec<_>>().join(" · ")
    }

    /// Where a seat came, once it has finished a game that is played for places.
    pub(super) fn place_of(&self, seat: Seat, words: Words) -> Option<String> {
        let before = self.position.places.iter().position(|&placed| placed == seat)?;
        Some(say!(words, msg::TABLE_PLACE, place = before + 1))
    }

    /// Where a seat's one pawn is, on a board whose squares are numbered.
    pub(super) fn square_of(&self, seat: Seat, words: Words) -> Option<String> {
        (self.plan.style == Style::Sheet).then(|| match self.position.score[seat.index()] {
            0 => say!(words, msg::RACE_NOT_STARTED),
            square => say!(words, msg::RACE_ON_SQUARE, square = square),
        })
    }

    fn instruction(&self, view: &View, seat: Seat, words: Words) -> String {
        let name = view.name(seat, words);
        match (self.position.next, self.position.called) {
            (_, Some(number)) => say!(words, &format!("race-shyam-{number}")),
            (Next::Throw(_), _) if self.throws_again => {
                say!(words, view.about(seat, msg::RACE_THROWS_AGAIN, msg::RACE_THROWS_AGAIN_YOU), name = name)
            }
            (Next::Throw(_), _) if self.enters_real_throws(view, seat) => {
                say!(words, view.about(seat, msg::RACE_WHAT_FELL, msg::RACE_WHAT_FELL_YOU), name = name)
            }
            (Next::Throw(_), _) => view.turn_of(seat, words),
            _ if !self.in_reach(view).is_empty() => {
                view.addressed(seat, say!(words, msg::RACE_PICK_SQUARE), words)
            }
            _ if self.position.owner != Some(seat) => say!(
                words,
                view.about(seat, msg::RACE_PICK_PARTNERS, msg::RACE_PICK_PARTNERS_YOU),
                name = name
            ),
            _ => say!(
                words,
                view.about(seat, msg::RACE_PICK, msg::RACE_PICK_YOU),
                name = name,
                piece = self.noun()
            ),
        }
    }

    pub(super) fn move_label(&self, of: &Move, words: Words) -> String {
        let Some(from) = of.from else { return say!(words, msg::RACE_GAIN_ENTER) };
        let piece = if matches!(of.action, Action::Move { .. }) { self.noun() } else { "pair" };
        let label = match self.plan.style {
            Style::Sheet => say!(words, msg::RACE_MOVE_TO_SQUARE, to = of.to().0, number = of.number),
            _ => {
                say!(words, msg::RACE_MOVE, piece = piece, from = from.0, to = of.to().0, number = of.number)
            }
        };
        gain_label(of.gain, words).map_or(label.clone(), |gain| format!("{label} {gain}"))
    }

    pub(super) fn piece_label(&self, piece: Piece, view: &View, words: Words) -> String {
        let (seat, noun) = (piece.stack.seat, self.noun());
        let name = view.title(seat, words);
        if let Some(square) = self.square_of(seat, words) {
            return format!("{name}: {square}.");
        }
        let Some(step) = piece.stack.step else {
            return say!(
                words,
                view.about(seat, msg::RACE_PIECE_OFF, msg::RACE_PIECE_OFF_YOU),
                name = name,
                piece = noun
            );
        };
        let state = match piece.posture {
            Posture::Locked => "finished",
            Posture::Nesting => "unmoved",
            _ if step == self.plan.last => "finished",
            _ if piece.stack.bonded => "bonded",
            _ if self.plan.safe.contains(&self.plan.square(seat, step)) => "safe",
            _ => "open",
        };
        let place = say!(
            words,
            view.about(seat, msg::RACE_PIECE, msg::RACE_PIECE_YOU),
            name = name,
            piece = noun,
            step = step.0
        );
        let is_tollu = self.course.can_bond_on(step) && self.shown.top(piece.stack, 2).len() == 2;
        if state == "open" && is_tollu {
            format!("{place} {}", say!(words, msg::RACE_TOLLU))
        } else if state == "open" {
            place
        } else {
            format!("{place} {}", say!(words, msg::RACE_PIECE_STATE, state = state))
        }
    }
}
