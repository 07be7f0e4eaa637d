use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Command, Note, Player, Seat, SetUp};
use thinnai_link::{Board, Denied};

use crate::support::*;

fn due(board: &Board) -> Option<String> {
    board.game().unwrap().due_throw()
}

#[test]
fn only_the_throwers_phone_knows_a_throw_and_no_link_is_given_early() {
    let mut boards = table(rules("thayam", &[("players", "3")]));
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let (mut turn, mut holder) = (0, 0);
    for _ in 0..150 {
        let now = boards.iter().position(|board| mover(board).is_some()).unwrap();
        turn += u64::from(std::mem::replace(&mut holder, now) != now);
        for (phone, board) in boards.iter().enumerate() {
            assert!(phone == holder || due(board).is_none());
            let revealed = stored_note(board)["link"][0].as_u64();
            assert!(revealed <= Some(turn), "phone {phone} gave {revealed:?} in turn {turn}");
        }
        play(&mut boards, 1, random);
    }
}

#[test]
fn a_guest_who_throws_first_keeps_its_link_from_the_host() {
    let boards = table(rules("thayam", &[("players", "2"), ("first", "1")]));
    assert!(stored_note(&boards[1])["link"].is_null() && due(&boards[1]).is_some());
}

#[test]
fn neither_a_take_back_nor_a_restart_rerolls() {
    let mut boards = table(rules("chowka-bara-5", &[("players", "2")]));
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    for _ in 0..12 {
        play(&mut boards, 7, random);
        let before = session(&boards[0]).actions().to_vec();
        apply(&mut boards, 0, 0, Command::AskTakeBack);
        apply(&mut boards, 1, 1, Command::Answer(true));
        boards = boards.iter().map(|board| Board::from_json(&board.to_json()).unwrap()).collect();
        for action in &before[session(&boards[0]).cursor()..] {
            let board = boards.iter_mut().find(|board| mover(board).is_some()).unwrap();
            let command = due(board).map_or(Command::Play(action.clone()), |_| Command::Throw);
            board.apply(mover(board).unwrap(), command).unwrap();
            exchange(&mut boards);
        }
        assert_eq!(session(&boards[1]).actions(), before);
    }
}

#[test]
fn throws_depend_on_both_phones_and_a_rematch_has_new_ones() {
    let throws = |boards: &mut [Board]| {
        play(boards, 40, &mut ChaCha8Rng::seed_from_u64(1));
        session(&boards[0]).actions().to_vec()
    };
    let two = || rules("paramapadam", &[]);
    let mut boards = table(two());
    let first = throws(&mut boards);

    let mut others = vec![host(two(), &[1]), guest(9)];
    exchange(&mut others);
    others[1].claim([(Seat(1), Player::default())].into()).unwrap();
    exchange(&mut others);
    let claimant = others[0].claimants().remove(0);
    others[0].approve(&claimant).unwrap();
    exchange(&mut others);
    assert_ne!(throws(&mut others), first);

    apply(&mut boards, 0, 0, Command::Resign);
    let mut next: Vec<_> = boards.iter_mut().map(|board| board.rematch().unwrap()).collect();
    exchange(&mut next);
    assert_ne!(throws(&mut next), first);
}

#[test]
fn real_shells_are_on_trust_only_if_the_roster_says_so_and_are_marked() {
    let mut set_up = SetUp::new(rules("thayam", &[("players", "2")]), 0);
    set_up.players[0].real_dice = true;
    let mut boards =
        seat(Board::host(SECRET.clone(), key(0), "", set_up, &[Seat(1)], Vec::new()).unwrap(), &[1]);
    play_text(&mut boards, 0, "t2");
    play_text(&mut boards, 0, "pass");
    assert_eq!(session(&boards[1]).notes()[0].note, Note::RealThrow);
    assert_eq!(boards[1].apply(Seat(1), Command::Play("t1".into())), Err(Denied::NoRealDice));
}
