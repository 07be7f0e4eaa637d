use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::{
    Call, Change, Command, Driver, Level, Match, Next, Playback, Player, Refusal, Seat, Seats, Session,
    SetUp, all_games,
};

use crate::support::{reopened, rules, save, session};

const SOUTH: Seat = Seat(0);
const NORTH: Seat = Seat(1);

fn between(game: &str, players: [Player; 2], actions: &str) -> Match {
    let mut game =
        Match::new(Session::new(SetUp { players: players.into(), ..SetUp::new(rules(game), 7) }).unwrap());
    play(&mut game, actions);
    game
}

fn against(level: Level, game: &str, actions: &str) -> Match {
    between(game, [Player::named("Meena"), Player::computer(level)], actions)
}

fn play(game: &mut Match, actions: &str) {
    for action in actions.split_whitespace() {
        game.apply(game.session().next().seat().unwrap(), Command::Play(action.into())).unwrap();
    }
}

/// Asks for whoever moved last, and is allowed.
fn take_back(game: &mut Match) -> usize {
    game.apply(game.last_mover_here().unwrap(), Command::AskTakeBack).unwrap();
    if let Some(asked) = game.question().and_then(|question| question.asked.iter().next()) {
        game.apply(asked, Command::Answer(true)).unwrap();
    }
    game.session().cursor()
}

fn redo(game: &mut Match) -> usize {
    game.apply(SOUTH, Command::Redo).unwrap();
    game.session().cursor()
}

fn with_calls(position: &str) -> Match {
    let set_up = SetUp::new(rules("chowka-bara-5 triple=call"), 7);
    Match::new(Session::new(SetUp { table_calls: true, position: Some(position.into()), ..set_up }).unwrap())
}

fn credited(game: &Match) -> [Option<Player>; 2] {
    let session = reopened(game.session());
    [SOUTH, NORTH].map(|seat| session.credited(seat).cloned())
}

#[test]
fn after_only_forced_moves_one_turn_is_taken_back_and_can_be_redone() {
    let mut game = Match::new(session("thayam", &"t2 pass ".repeat(9)));
    assert_eq!([take_back(&mut game), take_back(&mut game)], [16, 14]);
    assert_eq!([redo(&mut game), redo(&mut game)], [16, 18]);
    assert_eq!(game.can(SOUTH, &Command::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn against_the_computer_my_last_choice_comes_back_with_no_question() {
    let mut game = against(Level::Easy, "navakankari", "d2 d6 f4 b4");
    assert_eq!(game.apply(SOUTH, Command::AskTakeBack), Ok(vec![Change::TookBack]));
    assert_eq!(game.session().actions(), ["d2", "d6"]);
    assert_eq!(game.can(NORTH, &Command::AskTakeBack), Err(Refusal::NotAPerson));
}

#[test]
fn a_take_back_that_is_refused_or_overtaken_does_not_happen() {
    let mut game = Match::new(session("navakankari", "d2"));
    game.apply(SOUTH, Command::AskTakeBack).unwrap();
    assert_eq!(game.can(SOUTH, &Command::Answer(true)), Err(Refusal::NotAsked));
    assert_eq!(game.apply(NORTH, Command::Answer(false)), Ok(vec![Change::Declined]));
    game.apply(SOUTH, Command::AskTakeBack).unwrap();
    play(&mut game, "d6");
    assert_eq!(game.apply(NORTH, Command::Answer(true)), Err(Refusal::NotAsked));
    assert!(!game.session().was_helped());
}

#[test]
fn after_itta_mane_chith_the_move_stands() {
    let mut game = with_calls("pawns=0,0,0,1/0,0,0,0 turn=0 unspent=2");
    play(&mut game, "1+2");
    assert_eq!(game.can(SOUTH, &Command::Call(Call::Placed)), Err(Refusal::NoCall));
    game.apply(NORTH, Command::Call(Call::Placed)).unwrap();
    game.apply(NORTH, Command::Throw).unwrap();
    assert_eq!(take_back(&mut game), 1);
    let mut game = Match::new(reopened(game.session()));
    assert!(!game.undo_one());
    assert_eq!(game.can(game.last_mover_here().unwrap(), &Command::AskTakeBack), Err(Refusal::Sealed));
}

#[test]
fn after_muttidd_kai_chith_only_the_touched_pawn_moves() {
    let mut game = with_calls("pawns=0,0,0,1/0,0,0,0 turn=0 unspent=2");
    game.apply(NORTH, Command::Call(Call::Touched("1+2".into()))).unwrap();
    let game = Match::new(reopened(game.session()));
    assert_eq!(game.can(SOUTH, &Command::Play("0+2".into())), Err(Refusal::MustMoveTouched));
    assert_eq!(game.can(SOUTH, &Command::Play("1+2".into())), Ok(()));
}

#[test]
fn another_phone_is_asked_before_a_draw_and_its_seat_is_not_ours() {
    let mut game = Match::with_remote(session("navakankari", "d2"), Seats::only(NORTH));
    assert_eq!([game.driver(SOUTH), game.driver(NORTH)], [Driver::Here, Driver::Remote]);
    assert_eq!(game.can(SOUTH, &Command::HandOver), Err(Refusal::NotAllHere));
    assert_eq!(game.apply(SOUTH, Command::OfferDraw), Ok(vec![Change::Asked]));
    assert!(matches!(game.apply(NORTH, Command::Answer(true)).unwrap()[..], [Change::Ended(_)]));
}

#[test]
fn a_lead_against_the_beginner_is_no_win_over_the_expert() {
    let mut game = against(Level::Beginner, "navakankari", "d2 d6");
    game.apply(NORTH, Command::Reseat(Player::computer(Level::Expert))).unwrap();
    game.apply(SOUTH, Command::Resign).unwrap();
    assert_eq!(credited(&game), [Some(Player::named("Meena")), None]);
}

#[test]
fn the_computer_does_not_lose_a_game_that_people_stop_but_it_can_win_one() {
    let mut game = against(Level::Expert, "navakankari", "a1 b2 d1 d2 g1 xb2");
    game.apply(SOUTH, Command::Count).unwrap();
    let winners = game.session().next().outcome().unwrap().winners;
    assert_eq!((winners, &credited(&game)[1]), (Seats::only(SOUTH), &None));

    let mut game =
        between("navakankari", [Player::computer(Level::Expert), Player::default()], "a1 b2 d1 d2 g1 xb2");
    game.apply(NORTH, Command::Count).unwrap();
    assert_eq!(credited(&game)[0], Some(Player::computer(Level::Expert)));
}

#[test]
fn a_slip_in_a_name_costs_nothing_even_across_a_restart_and_the_other_seats_move() {
    let mut game = between("navakankari", ["Meena", "Ravi"].map(Player::named), "d2");
    game.apply(SOUTH, Command::Reseat(Player::named("Meenax"))).unwrap();
    play(&mut game, "d6");
    let mut game = Match::new(reopened(game.session()));
    game.apply(SOUTH, Command::Reseat(Player::named("Meena "))).unwrap();
    play(&mut game, "f4");
    game.apply(NORTH, Command::Resign).unwrap();
    assert!(credited(&game).iter().all(Option::is_some));
}

#[test]
fn naming_a_guest_keeps_their_game_but_handing_it_on_does_not() {
    let mut game = between("navakankari", [Player::default(), Player::named("Ravi")], "d2 d6");
    for name in ["M", "Me", "Meena"] {
        game.apply(SOUTH, Command::Reseat(Player::named(name))).unwrap();
    }
    game.apply(NORTH, Command::Reseat(Player::named("Arun"))).unwrap();
    play(&mut game, "f4 b4");
    game.apply(NORTH, Command::Reseat(Player::named("Ravi"))).unwrap();
    game.apply(NORTH, Command::Resign).unwrap();
    assert_eq!(credited(&game), [Some(Player::named("Meena")), None]);
}

#[test]
fn sitting_down_after_the_end_takes_no_result() {
    let mut game = between("navakankari", ["Meena", "Ravi"].map(Player::named), "d2 d6");
    game.apply(NORTH, Command::Resign).unwrap();
    game.apply(SOUTH, Command::Reseat(Player::named("Arun"))).unwrap();
    assert_eq!(credited(&game)[0], Some(Player::named("Meena")));
}

#[test]
fn nobody_is_credited_for_a_game_that_was_not_played_from_its_start() {
    let mut set = with_calls("pawns=0,0,0,1/0,0,0,0 turn=0 unspent=2");
    play(&mut set, "1+2");
    for mut game in [set, Match::new(session("navakankari", ""))] {
        game.apply(NORTH, Command::Resign).unwrap();
        assert_eq!(credited(&game), [None, None]);
    }
}

#[test]
fn a_reply_is_logged_while_my_seeds_are_still_in_my_hand() {
    let mut game = against(Level::Easy, "pallanguzhi", "a1");
    game.set_playback(Playback::new(0, Some(3), None));
    play(&mut game, "b1");
    let session = reopened(game.session());
    assert_eq!((session.cursor(), session.playback()), (2, &Playback::new(1, Some(3), None)));
}

#[test]
fn in_every_game_a_command_works_exactly_when_it_can_and_redo_undoes_a_take_back() {
    for (seed, info) in (0..).zip(all_games()) {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let set_up = SetUp::new(rules(info.id).with_table_calls(), seed);
        let mut game =
            Match::new(Session::new(SetUp { table_calls: info.has_table_calls(), ..set_up }).unwrap());
        for _ in 0..500 {
            let action = game.session().legal().choose(&mut chance).cloned().unwrap_or_default();
            let rare = [
                Command::AskTakeBack,
                Command::Answer(chance.random()),
                Command::Redo,
                Command::Resign,
                Command::TakeHint,
                Command::Call(Call::Triple),
                Command::Call(Call::Placed),
                Command::Call(Call::Touched(action.clone())),
                Command::Reseat(Player::named(chance.random_range(0..2).to_string())),
            ];
            let command = match game.session().next() {
                Next::Choose(_) if chance.random_bool(0.8) => Command::Play(action),
                Next::Throw(_) if chance.random_bool(0.8) => Command::Throw,
                _ => rare.choose(&mut chance).unwrap().clone(),
            };
            let (seat, before) = (Seat(chance.random_range(0..3)), game.clone());
            let foreseen = game.can(seat, &command);
            assert_eq!(game.apply(seat, command).map(drop), foreseen);
            assert!(foreseen.is_ok() || game == before && save(game.session()) == save(before.session()));

            let (mut trial, length) = (Match::new(game.session().clone()), game.session().log().len());
            let is_at_the_end = game.session().cursor() == length && !game.session().next().is_over();
            if is_at_the_end && trial.can(trial.last_mover_here().unwrap(), &Command::AskTakeBack).is_ok() {
                assert!(take_back(&mut trial) < length, "{}", info.id);
                assert_eq!(redo(&mut trial), length, "{}", info.id);
            }
        }
        assert_eq!(save(&reopened(game.session())), save(game.session()));
    }
}
