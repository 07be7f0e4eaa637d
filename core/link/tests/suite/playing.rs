use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Command, Ending, Player, Refusal, Seat, all_games};
use thinnai_link::{Decision, Denied, Happening, Reaction, Trouble};

use crate::support::*;

fn mills() -> Vec<thinnai_link::Board> {
    let mut boards = table(rules("navakankari", &[]));
    play_text(&mut boards, 0, "d2");
    boards
}

#[test]
fn every_game_is_the_same_on_every_phone() {
    for game in all_games() {
        let mut boards = table(game.usual_rules());
        play(&mut boards, 60, &mut ChaCha8Rng::seed_from_u64(3));
        assert_same_game(&boards);
        assert!(boards.iter().all(|board| board.trouble().is_none()), "{}", game.id);
        assert!(session(&boards[1]).notes().is_empty(), "{}", game.id);
    }
}

#[test]
fn a_phone_plays_only_its_own_seats_in_their_turn() {
    let mut boards = mills();
    assert_eq!(boards[0].apply(Seat(1), Command::Play("d6".into())), Err(Denied::NotYourSeat));
    assert_eq!(boards[0].apply(Seat(0), Command::Play("d6".into())), Err(Refusal::NotYourTurn.into()));
    assert_eq!(boards[0].apply(Seat(0), Command::Reseat(Player::named("Somebody"))), Err(Denied::NotLinked));
    assert!(seal(&mut boards[0]).is_none());
}

#[test]
fn a_take_back_is_asked_and_answered_and_cannot_be_redone_alone() {
    let mut boards = mills();
    apply(&mut boards, 0, 0, Command::AskTakeBack);
    assert_eq!(boards[1].question_here().map(|asked| asked.decision), Some(Decision::TakeBack));
    assert_eq!((boards[0].question_here(), session(&boards[0]).cursor()), (None, 1));
    apply(&mut boards, 1, 1, Command::Answer(true));
    assert_same_game(&boards);
    assert_eq!((session(&boards[0]).cursor(), boards[0].take_happenings()), (0, vec![Happening::TookBack]));
    assert_eq!(boards[0].apply(Seat(0), Command::Redo), Err(Refusal::NotAllHere.into()));
    play_text(&mut boards, 0, "d6");
    assert_eq!(session(&boards[1]).actions(), ["d6"]);
}

#[test]
fn no_is_heard_and_stays_no_until_the_next_move() {
    let mut boards = mills();
    apply(&mut boards, 0, 0, Command::OfferDraw);
    apply(&mut boards, 1, 1, Command::Answer(false));
    apply(&mut boards, 0, 0, Command::OfferDraw);
    assert_eq!(boards[0].take_happenings(), [Happening::Declined(Seat(1), Decision::Draw); 2]);
    assert_eq!(boards[1].question_here(), None);

    play_text(&mut boards, 1, "d6");
    apply(&mut boards, 0, 0, Command::OfferDraw);
    apply(&mut boards, 1, 1, Command::Answer(true));
    assert_eq!(session(&boards[1]).next().outcome().unwrap().reason, Ending::AgreedDraw);
    assert_eq!(boards[0].apply(Seat(0), Command::AskTakeBack), Err(Refusal::Over.into()));
}

#[test]
fn a_request_lapses_if_a_move_crosses_it() {
    let mut boards = mills();
    boards[0].apply(Seat(0), Command::AskTakeBack).unwrap();
    play_text(&mut boards, 1, "d6");
    assert!(boards.iter().all(|board| board.questions().is_empty()));
    assert_eq!(session(&boards[0]).actions(), ["d2", "d6"]);
}

#[test]
fn with_four_phones_a_draw_waits_for_them_all() {
    let mut boards = table(rules("thayam", &[("players", "4")]));
    apply(&mut boards, 2, 2, Command::OfferDraw);
    for phone in [0, 3] {
        apply(&mut boards, phone, phone as u8, Command::Answer(true));
    }
    assert_eq!(boards[2].questions()[0].asked, [Seat(1)].into_iter().collect());
    apply(&mut boards, 1, 1, Command::Answer(true));
    assert!(boards.iter().all(|board| board.is_over()));
}

#[test]
fn a_resignation_waits_for_the_turns_holder_and_an_earlier_ending_wins() {
    let mut boards = mills();
    boards[0].apply(Seat(0), Command::Resign).unwrap();
    assert!(!boards[0].is_over() && !boards[0].is_playable());
    exchange(&mut boards);
    assert_eq!(session(&boards[0]).next().outcome().unwrap().winners, [Seat(1)].into_iter().collect());

    let mut boards = table(rules("three-in-a-row", &[]));
    for (turn, action) in ["a1", "b1", "a2", "b2"].into_iter().enumerate() {
        play_text(&mut boards, turn % 2, action);
    }
    boards[1].apply(Seat(1), Command::Resign).unwrap();
    play_text(&mut boards, 0, "a3");
    assert_same_game(&boards);
    assert_ne!(session(&boards[1]).next().outcome().unwrap().reason, Ending::Resigned);
}

#[test]
fn playing_on_for_places_is_asked_and_the_dice_go_on() {
    for seed in 0..3 {
        let mut boards = table(rules("paramapadam", &[("players", "3"), ("squares", "30")]));
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        play(&mut boards, usize::MAX, random);
        let asker = seed as usize;
        apply(&mut boards, asker, asker as u8, Command::PlayOn);
        for phone in (0..3).filter(|&phone| phone != asker) {
            apply(&mut boards, phone, phone as u8, Command::Answer(true));
        }
        assert!(!boards[0].is_over());
        play(&mut boards, usize::MAX, random);
        assert_same_game(&boards);
        assert_eq!(session(&boards[2]).places().len(), 3);
    }
}

#[test]
fn a_hint_on_one_phone_marks_the_game_on_both_and_a_reaction_is_heard_once() {
    let mut boards = mills();
    apply(&mut boards, 1, 1, Command::TakeHint);
    for _ in 0..2 {
        boards[1].react(Reaction::OhNo).unwrap();
        exchange(&mut boards);
    }
    play_text(&mut boards, 1, "d6");
    assert!(session(&boards[0]).was_helped() && session(&boards[1]).was_helped());
    assert_eq!(boards[0].take_happenings(), [Happening::Reacted(Seat(1), Reaction::OhNo); 2]);
}

#[test]
fn finishing_here_leaves_an_unrated_game_and_tells_the_others() {
    let mut boards = mills();
    let mut ordinary = boards[1].finished_here().unwrap();
    boards[1].leave();
    exchange(&mut boards);
    assert_eq!(boards[0].trouble(), Some(Trouble::Left(Some(Seat(1)))));
    ordinary.play("d6").unwrap();
    ordinary.resign(Seat(0));
    assert!(ordinary.credited(Seat(0)).is_none() && ordinary.credited(Seat(1)).is_some());
}

#[test]
fn a_game_that_outgrows_its_note_stops_and_can_be_finished_here() {
    let mut boards = table(rules("pallanguzhi", &[]));
    let mut stored: serde_json::Value = serde_json::from_slice(&boards[0].to_json()).unwrap();
    stored["data"]["note"]["agreed"] = vec!["0123456789abcdef"; 1215].into();
    boards[0] = thinnai_link::Board::from_json(stored.to_string().as_bytes()).unwrap();
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    while boards[0].trouble().is_none() {
        boards[0].apply(Seat(0), Command::OfferDraw).unwrap();
        exchange(&mut boards);
        if boards[0].trouble().is_none() {
            play(&mut boards, 1, random);
        }
    }
    assert_eq!(
        [0, 1].map(|phone| boards[phone].trouble()),
        [Some(Trouble::TooLong), Some(Trouble::Left(Some(Seat(0))))]
    );
    assert_same_game(&boards);
    assert!(boards[0].finished_here().is_some_and(|session| !session.next().is_over()));
}
