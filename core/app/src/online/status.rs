//! How a board stands, in one plain line.

use thinnai_core::{Driver, Match, Seat};
use thinnai_link::{Board, Complaint, Decision, Fault, Happening, Question, Reaction, Route, Stage, Trouble};
use thinnai_table::{player_name, winners_line};

use super::settings::Online;
use crate::names;
use crate::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub text: String,
    /// More than fits in the line: the cause, or what to do.
    pub detail: Option<String>,
    pub is_warning: bool,
}

impl Status {
    fn plain(text: String) -> Status {
        Status { text, detail: None, is_warning: false }
    }

    fn warning(text: String, detail: Option<String>) -> Status {
        Status { text, detail, is_warning: true }
    }
}

/// Why somebody at this phone is wanted at a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// After so many actions.
    Turn(usize),
    Answer(Question),
    Claim,
    Result,
    Rematch,
    Trouble,
}

pub fn call_for(board: &Board) -> Option<Call> {
    let session = board.game().map(Match::session);
    let mover = board.game().and_then(|game| Some(game.driver(game.session().next().seat()?)));
    match (board.trouble(), board.stage()) {
        (None, _) if board.rematch_asker().is_some() && !board.wants_rematch() => Some(Call::Rematch),
        _ if board.is_over() => Some(board.question_here().map_or(Call::Result, Call::Answer)),
        (Some(_), _) | (_, Stage::Declined | Stage::ShutOut | Stage::Choosing) => Some(Call::Trouble),
        (_, Stage::Inviting) => (!board.claimants().is_empty()).then_some(Call::Claim),
        _ => board.question_here().map(Call::Answer).or_else(|| {
            (board.is_playable() && mover == Some(Driver::Here)).then_some(Call::Turn(session?.cursor()))
        }),
    }
}

pub fn name(words: Words, board: &Board, seat: Seat) -> String {
    let player =
        board.set_up().and_then(|set_up| set_up.players.get(seat.index())).cloned().unwrap_or_default();
    player_name(words, &player, seat)
}

pub fn of_board(state: Snapshot, board: &Board) -> Status {
    let words = state.words();
    let route = state.links().network.route(board.topic());
    if let Some(trouble) = board.trouble().filter(|_| !board.is_over()) {
        return of_trouble(words, board, trouble);
    }
    if !state.read::<Online>().is_on {
        return Status::warning(say!(words, msg::LINK_IS_OFF), None);
    }
    let (awaited, is_called) = (awaited(words, board), call_for(board).is_some());
    match route {
        _ if !board.is_sent() && state.cannot_save() => {
            Status::warning(say!(words, msg::LINK_NOT_SAVED), None)
        }
        Route::Closed(why) => {
            let text = match (board.is_sent(), is_called) {
                (false, false) if board.game().is_some() => say!(words, msg::LINK_QUEUED),
                _ => say!(words, msg::LINK_OFFLINE, state = awaited),
            };
            let is_busy = matches!(why, Some((_, Complaint::Busy)));
            let text = if is_busy { say!(words, msg::LINK_SENDING) } else { text };
            Status { text, detail: Some(blockage(words, why)), is_warning: !is_busy }
        }
        _ if is_called || board.stage() == Stage::Looking => Status::plain(awaited),
        _ if !board.is_sent() => Status::plain(say!(words, msg::LINK_SENDING)),
        _ if board.game().is_some_and(has_just_moved) || !board.questions().is_empty() => {
            Status::plain(say!(words, msg::LINK_SENT, state = awaited))
        }
        _ => Status::plain(awaited),
    }
}

fn has_just_moved(game: &Match) -> bool {
    let last = game.session().cursor().checked_sub(1).and_then(|last| game.session().mover_of(last).seat());
    last.is_some_and(|seat| game.driver(seat) != Driver::Remote)
}

/// The line over a table. It speaks of the move being shown, though the board may be further on.
pub fn at_table(state: Snapshot, board: &Board, shown: &Match) -> Status {
    let (status, session) = (of_board(state, board), shown.session());
    let behind = session.playback().unseen + usize::from(session.progress().is_some());
    let mover = session.mover_of(session.cursor().saturating_sub(behind)).seat();
    match mover.filter(|_| behind > 0 && !status.is_warning && board.questions().is_empty()) {
        Some(seat) => Status::plain(turn_of(state.words(), board, shown, seat)),
        None => status,
    }
}

fn turn_of(words: Words, board: &Board, game: &Match, seat: Seat) -> String {
    if game.people_here().len() == 1 && game.driver(seat) == Driver::Here {
        say!(words, msg::LINK_YOUR_TURN)
    } else {
        say!(words, msg::TABLE_TURN_OF, name = name(words, board, seat))
    }
}

fn awaited(words: Words, board: &Board) -> String {
    let name = |seat: Seat| name(words, board, seat);
    let Some(game) = board.game() else { return seating(words, board) };
    let mover = game.session().next().seat();
    let waited_for = board.questions().first().and_then(|question| question.asked.iter().next());
    match (call_for(board), game.session().next().outcome()) {
        (Some(Call::Rematch), _) => {
            say!(words, msg::LINK_WANTS_REMATCH, name = board.rematch_asker().map(name).unwrap_or_default())
        }
        (Some(Call::Answer(question)), _) => asking(words, board, question),
        _ if waited_for.is_some() => {
            say!(words, msg::LINK_WAITING_ANSWER, name = waited_for.map(name).unwrap_or_default())
        }
        (_, Some(outcome)) => winners_line(words, outcome.winners.iter().map(name)),
        _ => match mover {
            Some(seat) if game.driver(seat) != Driver::Remote => turn_of(words, board, game, seat),
            _ => {
                let seat = mover.and_then(|seat| board.answers_for(seat)).unwrap_or_default();
                say!(words, msg::LINK_WAITING_FOR, name = name(seat))
            }
        },
    }
}

fn seating(words: Words, board: &Board) -> String {
    let claimant = board.claimants().into_iter().find_map(|claimant| claimant.players.into_iter().next());
    match (board.stage(), claimant) {
        (Stage::Inviting, Some((seat, player))) => {
            say!(words, msg::LINK_WANTS_SEAT, name = player_name(words, &player, seat))
        }
        (Stage::Looking, _) if board.number() == 0 => say!(words, msg::LINK_LOOKING),
        (Stage::Looking | Stage::Claimed, _) => say!(words, msg::LINK_WAITING_HOST),
        (Stage::Choosing, _) => say!(words, msg::LINK_SEAT_TAKEN),
        (Stage::Declined, _) => say!(words, msg::LINK_DECLINED),
        (Stage::ShutOut, _) => say!(words, msg::LINK_FULL),
        _ => say!(words, msg::LINK_WAITING_SEATS),
    }
}

pub fn asking(words: Words, board: &Board, question: Question) -> String {
    let message = match question.decision {
        Decision::TakeBack => msg::LINK_ASKS_TAKE_BACK,
        Decision::Draw => msg::LINK_ASKS_DRAW,
        Decision::Count => msg::LINK_ASKS_COUNT,
        Decision::PlayOn => msg::LINK_ASKS_PLAY_ON,
        Decision::Resign => msg::PLAY_RESIGN,
    };
    say!(words, message, name = name(words, board, question.asker))
}

fn of_trouble(words: Words, board: &Board, trouble: Trouble) -> Status {
    let name = |seat: Option<Seat>| {
        name(words, board, seat.and_then(|own| board.answers_for(own)).unwrap_or_default())
    };
    let stopped = |why: String| Status::warning(say!(words, msg::LINK_STOPPED), Some(why));
    match trouble {
        Trouble::Newer => Status::warning(say!(words, msg::LINK_NEWER), None),
        Trouble::ReadOnly => {
            Status::warning(say!(words, msg::LINK_READ_ONLY), Some(say!(words, msg::LINK_READ_ONLY_WHY)))
        }
        Trouble::Left(None) | Trouble::LeftHere => Status::warning(say!(words, msg::LINK_CANCELLED), None),
        Trouble::Left(seat) => Status::warning(say!(words, msg::LINK_LEFT, name = name(seat)), None),
        Trouble::TooLong => stopped(say!(words, msg::LINK_TOO_LONG)),
        Trouble::Fork(fork) => {
            let message = match fork.fault {
                Fault::IllegalMove(_) => msg::LINK_FORK_ILLEGAL,
                Fault::FalseThrow => msg::LINK_FORK_THROW,
                Fault::Rewritten => msg::LINK_FORK_REWRITTEN,
                Fault::DifferentGame | Fault::NotAgreed | Fault::Garbled => msg::LINK_FORK_DIFFERENT,
            };
            stopped(say!(words, message, name = name(fork.seat)))
        }
    }
}

/// A relay's own words are in English, for whoever looks after it.
fn blockage(words: Words, why: Option<(thinnai_link::RelayUrl, Complaint)>) -> String {
    let Some((relay, complaint)) = why else { return say!(words, msg::LINK_NO_RELAYS) };
    let advice = match &complaint {
        Complaint::Unreachable(_) | Complaint::Silent => return say!(words, msg::LINK_UNREACHABLE),
        Complaint::Busy => return say!(words, msg::LINK_BUSY),
        Complaint::Distrusted(_) | Complaint::Refused(_) => msg::LINK_CHECK_CLOCK,
        Complaint::Garbled(_) | Complaint::Oversized | Complaint::Forgetful => msg::LINK_RELAY_BROKEN,
    };
    format!("{}\n{} {complaint}", say!(words, advice), relay.short())
}

pub fn reaction(words: Words, reaction: Reaction) -> String {
    let (face, message) = match reaction {
        Reaction::WellPlayed => ("👏", msg::LINK_WELL_PLAYED),
        Reaction::OhNo => ("😮", msg::LINK_OH_NO),
        Reaction::HaHa => ("😄", msg::LINK_HA_HA),
        Reaction::OneMoment => ("✋", msg::LINK_ONE_MOMENT),
        Reaction::GoodGame => ("🙏", msg::LINK_GOOD_GAME),
    };
    format!("{face} {}", say!(words, message))
}

pub fn happening(words: Words, game: &Match, happening: Happening) -> String {
    let name = |seat| names::seated(words, game.session(), seat);
    match happening {
        Happening::TookBack => say!(words, msg::LINK_TOOK_BACK),
        Happening::Declined(seat, _) => say!(words, msg::LINK_SAID_NO, name = name(seat)),
        Happening::Reacted(seat, sent) => format!("{}: {}", name(seat), reaction(words, sent)),
    }
}

/// The line and its detail on a page, with whatever can be done about them. Tagged `link-…`.
pub fn show<S: Screen>(page: &Page<S>, id: thinnai_core::Uuid, board: &Board) {
    let (words, state) = (page.words, page.state);
    let Status { text, detail, is_warning } = of_board(state, board);
    page.paragraph(if is_warning { Tone::Warning } else { Tone::Loud }, text);
    if let Some(detail) = detail {
        page.text(detail);
    }
    let (network, missed) = (&state.links().network, super::settings::missed_relays(state, board));
    if !state.read::<Online>().is_on {
        let switch_on = page.button("link-switch-on", msg::LINK_SWITCH_ON, |_, cx| {
            cx.go(crate::frame::Route::Consent(Vec::new()))
        });
        return page.controls([switch_on.primary()]);
    }
    let retry = matches!(network.route(board.topic()), Route::Closed(_)).then(|| {
        page.button("link-try-again", msg::STORAGE_TRY_AGAIN, |_, cx| {
            cx.links.network.try_again();
            cx.links.is_due = true;
        })
    });
    let allow = (!missed.is_empty()).then(|| {
        page.button("link-allow", msg::LINK_ALLOW_HOSTS, |_, cx| cx.go(crate::frame::Route::Consent(missed)))
    });
    let is_read_only = board.trouble() == Some(Trouble::ReadOnly);
    let has_read = board.can_play_here() && network.has_read(board.topic());
    if is_read_only && !has_read {
        page.paragraph(Tone::Quiet, say!(words, msg::LINK_READING_FIRST));
    }
    let take_over = is_read_only.then(|| {
        let take_over = move |_: &mut S, cx: &mut Context| {
            cx.change_board(id, Board::play_here);
            cx.close_sheet();
        };
        page.button("link-play-here", msg::LINK_PLAY_HERE, take_over).primary().enabled(has_read)
    });
    page.controls([take_over, allow, retry].into_iter().flatten());
}
