//! Keeps every board in step with the network, whatever screen is in front.

use std::collections::HashMap;
use std::sync::Arc;

use thinnai_computer::Options;
use thinnai_computer::live::think;
use thinnai_core::{Command, Driver, Next, Uuid};
use thinnai_link::{Arrival, Board, Event, Feed, Happening, Room, Trouble};
use thinnai_view::{Input, ShellInput, SocketOrder};

use super::background::Background;
use super::settings::{Online, relays_for};
use super::{sockets, status};
use crate::play;
use crate::prelude::*;
use crate::store::boards;

const DAY_MS: u64 = 86_400_000;

/// After its game has ended, a board is read for so long, in case of a rematch, and kept for so long.
const LISTENING_MS: u64 = 3 * DAY_MS;
const KEEPING_MS: u64 = 30 * DAY_MS;

/// How soon a note that the disk would not take is tried again.
const DISK_RETRY_MS: u64 = 3000;

#[derive(Default)]
pub struct Service {
    background: Background,
    /// Sealed notes that wait for the disk, with the job that watches it and when to start another.
    unreleased: HashMap<Uuid, (Arc<Event>, Option<Job>, u64)>,
    thinking: HashMap<Uuid, (usize, Job)>,
    is_touch: bool,
    has_worked: bool,
    wake_at: Option<u64>,
}

impl Service {
    /// Before the screens hear of an input.
    pub fn hear(&mut self, input: &mut ShellInput, cx: &mut Context) {
        self.is_touch = matches!(input.input, Input::Touched { .. } | Input::Press { .. });
        cx.links.watched = None;
        self.background.hear(input, cx);
        for news in std::mem::take(&mut input.sockets).into_iter().filter_map(sockets::from_shell) {
            cx.links.is_due = true;
            for arrival in cx.links.network.hear(news, cx.now) {
                self.take(arrival, cx);
            }
        }
    }

    fn take(&mut self, arrival: Arrival, cx: &mut Context) {
        let Arrival::Event(topic, event) = arrival else { return cx.links.answer = Some(arrival) };
        let Some((&id, linked)) = cx.links.boards.iter().find(|(_, linked)| linked.board.topic() == topic)
        else {
            return;
        };
        let before = status::call_for(&linked.board);
        cx.change_board(id, |board| board.receive(event));
        if cx.links.board(id).is_some_and(|board| status::call_for(board) != before) {
            self.background.has_news_of(id);
        }
    }

    /// After the screens have settled. A finger never waits for the network: that is left to a wake-up.
    pub fn work(&mut self, cx: &mut Context) -> (Vec<SocketOrder>, Option<u64>) {
        let is_due = cx.links.is_due || self.wake_at.is_some_and(|time| time <= cx.now);
        self.has_worked = is_due && !self.is_touch;
        if self.has_worked {
            self.wake_at = self.do_what_is_due(cx);
            cx.links.is_due = false;
        }
        (cx.links.network.take_orders().into_iter().map(sockets::for_shell).collect(), self.wake_at)
    }

    pub fn has_worked(&self) -> bool {
        self.has_worked
    }

    fn do_what_is_due(&mut self, cx: &mut Context) -> Option<u64> {
        self.tidy(cx);
        let is_on = cx.read::<Online>().is_on;
        let is_live = |id: &Uuid| is_on && is_live(cx, *id);
        let live: Vec<Uuid> = cx.links.boards.keys().copied().filter(is_live).collect();
        for &id in &live {
            self.let_the_computer_play(id, cx);
            self.seal(id, cx);
            tell_happenings(id, cx);
        }
        let is_busy = !self.thinking.is_empty();
        let is_awake = self.background.is_awake(&live, is_busy, cx);
        let feeds: Vec<Feed> = live.iter().filter(|_| is_awake).map(|&id| self.feed(id, cx)).collect();
        cx.links.network.hurry(!self.background.is_in_front());
        cx.links.network.rest(!is_on || !self.background.is_in_front());
        let retries = self.unreleased.values().filter(|(_, job, _)| job.is_none()).map(|(.., at)| *at);
        let wakes = cx.links.network.poll(&feeds, cx.now).into_iter().chain(self.background.deadline());
        wakes.chain(retries.filter(|_| is_awake)).min()
    }

    fn feed(&self, id: Uuid, cx: &Context) -> Feed {
        let board = &cx.links.boards[&id].board;
        // A game stays in the room while its rematch is being arranged.
        let is_in_front = cx.links.front.and_then(|front| cx.links.boards.get(&front));
        let room = match is_in_front.is_some_and(|front| front.board.code() == board.code()) {
            false => Room::Off,
            true if board.is_host() => Room::Host(board.poster().filter(|_| board.number() == 0)),
            true => Room::Guest(board.near()),
        };
        board.feed(relays_for(cx.snapshot(), board), room)
    }

    fn tidy(&mut self, cx: &mut Context) {
        let is_spent = |id: Uuid, board: &Board| match board.trouble() {
            _ if board.own_players().is_empty() => cx.links.front != Some(id),
            Some(Trouble::LeftHere) => board.is_sent(),
            _ => has_ended(cx, id, KEEPING_MS) && cx.links.front != Some(id),
        };
        let boards = cx.links.boards.iter();
        let spent: Vec<Uuid> =
            boards.filter(|(id, linked)| is_spent(**id, &linked.board)).map(|(id, _)| *id).collect();
        spent.into_iter().for_each(|id| cx.forget_board(id));
        self.unreleased.retain(|id, _| cx.links.boards.contains_key(id));
        let is_current = |id: &Uuid, at: usize| {
            let board = cx.links.board(*id).filter(|board| board.is_playable());
            board.and_then(Board::game).is_some_and(|game| game.session().cursor() == at)
        };
        self.thinking.retain(|id, (at, job)| is_current(id, *at) && !job.is_done());
    }

    /// A note leaves only once it is on the disk, so that no crash can make this phone contradict it.
    fn seal(&mut self, id: Uuid, cx: &mut Context) {
        let is_confirming = |job: &Option<Job>| job.as_ref().is_some_and(|job| !job.is_done());
        if self.unreleased.get(&id).is_some_and(|(_, job, _)| is_confirming(job)) {
            return;
        }
        let now = cx.calendar_ms() / 1000;
        if let Some(event) = cx.change_board(id, |board| board.seal(now)).flatten() {
            self.unreleased.insert(id, (event, None, cx.now));
        }
        let Some((event, job, retry_at)) = self.unreleased.get_mut(&id) else { return };
        if cx.links.boards[&id].board.has_released(event) {
            self.unreleased.remove(&id);
        } else if job.take().is_some() {
            *retry_at = cx.now + DISK_RETRY_MS;
        } else if *retry_at <= cx.now {
            let (storage, event) = (cx.storage.clone(), event.clone());
            *job = Some(cx.app_job(
                move |_| storage.confirm(&boards::path_of(id)),
                move |confirmed, cx| {
                    drop(cx.change_board(id, |board| confirmed.map(|()| board.release(event))))
                },
            ));
        }
    }

    /// The others must not wait for the host to be looking at the table.
    fn let_the_computer_play(&mut self, id: Uuid, cx: &mut Context) {
        while cx.links.watched != Some(id)
            && !self.thinking.contains_key(&id)
            && let Some(game) = cx.links.board(id).filter(|board| board.is_playable()).and_then(Board::game)
            && let Some(seat) =
                game.session().next().seat().filter(|&seat| game.driver(seat) == Driver::Computer)
        {
            if let Next::Throw(_) = game.session().next() {
                if !matches!(cx.change_board(id, |board| board.apply(seat, Command::Throw)), Some(Ok(()))) {
                    return;
                }
                continue;
            }
            let (before, options) = (game.clone(), Options::seeded(cx.random()));
            let (position, at) = (game.session().live().clone(), game.session().cursor());
            let strength = play::strength_of_seat(cx.snapshot(), game.session(), seat);
            let job = cx.app_job(
                move |progress| think(&position, strength, &options, progress.stop_flag()),
                move |thought, cx| {
                    cx.links.is_due = true;
                    if let (Ok(thought), true) = (thought, cx.game(id) == Some(&before)) {
                        cx.command(id, seat, Command::Play(thought.best));
                    }
                },
            );
            self.thinking.insert(id, (at, job));
        }
    }
}

fn has_ended(cx: &Context, id: Uuid, ago_ms: u64) -> bool {
    let ended = cx.library.summary(id).filter(|_| cx.links.board(id).is_some_and(Board::is_over));
    ended.and_then(|game| cx.snapshot().age_ms(game.updated)).is_some_and(|age| age > ago_ms)
}

fn is_live(cx: &Context, id: Uuid) -> bool {
    cx.links.front == Some(id) || !cx.links.boards[&id].board.is_sent() || !has_ended(cx, id, LISTENING_MS)
}

/// Those of another board are not worth interrupting for.
fn tell_happenings(id: Uuid, cx: &mut Context) {
    let words = cx.words();
    let Some(board) = cx.links.boards.get_mut(&id).map(|linked| &mut linked.board) else { return };
    let happenings: Vec<Happening> = board.take_happenings();
    let told = happenings.last().zip(board.game()).map(|(&last, game)| status::happening(words, game, last));
    if let Some(text) = told.filter(|_| cx.links.front == Some(id)) {
        cx.notice(text);
    }
}
