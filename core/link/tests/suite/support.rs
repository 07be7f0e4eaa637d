use std::sync::{Arc, LazyLock};

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use thinnai_core::{Command, Driver, Player, RuleSet, Seat, Session, SetUp};
use thinnai_link::{Board, BoardSecret, Code, Event, PhoneSecret};

pub const NOW: u64 = 1_800_000_000;

pub static SECRET: LazyLock<BoardSecret> = LazyLock::new(|| BoardSecret::stretch(code()));

pub fn code() -> Code {
    Code::from_random(123_456_789_012_345)
}

pub fn key(number: u64) -> PhoneSecret {
    PhoneSecret::from_random(std::array::from_fn(|index| number.to_le_bytes()[index % 8]))
}

pub fn rules(game: &str, changes: &[(&str, &str)]) -> RuleSet {
    RuleSet::of(game, changes.iter().copied()).unwrap()
}

pub fn host(rules: RuleSet, open: &[u8]) -> Board {
    let mut set_up = SetUp::new(rules, 7);
    set_up.players[0] = Player::named("Paati");
    let open: Vec<_> = open.iter().copied().map(Seat).collect();
    Board::host(SECRET.clone(), key(0), "host", set_up, &open, Vec::new()).unwrap()
}

pub fn guest(number: u64) -> Board {
    Board::join(SECRET.clone(), key(number), "guest", code().into())
}

pub fn seal(board: &mut Board) -> Option<Arc<Event>> {
    let event = board.seal(NOW)?;
    board.release(event.clone());
    Some(event)
}

/// Everybody hears everybody, until nobody has more to say.
pub fn exchange(boards: &mut [Board]) {
    loop {
        let events: Vec<_> = boards.iter_mut().filter_map(seal).collect();
        if events.is_empty() {
            return;
        }
        for board in boards.iter_mut() {
            events.iter().for_each(|event| board.receive(event.clone()));
        }
    }
}

/// The host has seat 0, and each guest one of the others.
pub fn table(rules: RuleSet) -> Vec<Board> {
    let open: Vec<u8> = (1..rules.seats() as u8).collect();
    seat(host(rules, &open), &open)
}

pub fn seat(host: Board, open: &[u8]) -> Vec<Board> {
    let mut boards: Vec<_> = [host].into_iter().chain(open.iter().map(|&seat| guest(seat.into()))).collect();
    exchange(&mut boards);
    for (guest, &seat) in (1..).zip(open) {
        boards[guest].claim([(Seat(seat), Player::named(format!("Guest {seat}")))].into()).unwrap();
        exchange(&mut boards);
        let claimant = boards[0].claimants().remove(0);
        boards[0].approve(&claimant).unwrap();
        exchange(&mut boards);
    }
    boards
}

pub fn session(board: &Board) -> &Session {
    board.game().expect("the game has begun").session()
}

/// The seat to move, if this phone can play it.
pub fn mover(board: &Board) -> Option<Seat> {
    let game = board.game().filter(|_| board.is_playable())?;
    let seat = game.session().next().seat().filter(|&seat| game.driver(seat) != Driver::Remote)?;
    (game.session().due_throw().is_none() || game.due_throw().is_some()).then_some(seat)
}

pub fn act(board: &mut Board, random: &mut ChaCha8Rng) -> bool {
    let Some(seat) = mover(board) else { return false };
    let command = match board.game().unwrap().due_throw() {
        Some(_) => Command::Throw,
        None => Command::Play(session(board).legal().choose(random).unwrap().clone()),
    };
    board.apply(seat, command).unwrap();
    true
}

/// Whoever has the turn acts at random, so many times or until the end.
pub fn play(boards: &mut [Board], actions: usize, random: &mut ChaCha8Rng) {
    let end = session(&boards[0]).cursor().saturating_add(actions);
    while !boards[0].is_over() && session(&boards[0]).cursor() < end {
        let board = boards.iter_mut().find(|board| mover(board).is_some()).expect("somebody can move");
        while session(board).cursor() < end && act(board, random) {}
        exchange(boards);
    }
}

pub fn apply(boards: &mut [Board], phone: usize, seat: u8, command: Command) {
    boards[phone].apply(Seat(seat), command).unwrap();
    exchange(boards);
}

pub fn play_text(boards: &mut [Board], phone: usize, action: &str) {
    apply(boards, phone, phone as u8, Command::Play(action.into()));
}

/// What a modified app would send: this phone's note with any change, properly sealed and signed.
pub fn forged(board: &Board, change: impl FnOnce(&mut Value)) -> Arc<Event> {
    let mut stored: Value = serde_json::from_slice(&board.to_json()).unwrap();
    // With no host, the forger's own board has no game to object with.
    stored["data"]["host"] = Value::Null;
    stored["data"]["is_edited"] = true.into();
    change(&mut stored["data"]["note"]);
    seal(&mut Board::from_json(stored.to_string().as_bytes()).unwrap()).unwrap()
}

pub fn stored_note(board: &Board) -> Value {
    serde_json::from_slice::<Value>(&board.to_json()).unwrap()["data"]["note"].take()
}

#[track_caller]
pub fn assert_same_game(boards: &[Board]) {
    for board in boards {
        assert_eq!(session(board).actions(), session(&boards[0]).actions());
        assert_eq!(session(board).next(), session(&boards[0]).next());
    }
}
