//! Playing on for places, and sharing a seat.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{
    Change, Command, Ending, Level, Match, Next, Outcome, Player, Refusal, Save, Seat, Seats, Session, SetUp,
    ShareError, Uuid, copies,
};

use crate::support::{play_any, reopened, rules, session};

fn played_out(mut session: Session) -> Session {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    while play_any(&mut session, &mut rng) {}
    session
}

fn won(text: &str) -> Match {
    Match::new(played_out(session(text, "")))
}

fn winner(game: &Match) -> Seat {
    game.session().standing_result().unwrap().winners.iter().next().unwrap()
}

#[test]
fn the_others_play_on_and_the_first_result_stands() {
    for text in ["chowka-bara-5 players=4 pawns=2", "chausar players=3 pawns=2", "paramapadam players=3"] {
        let mut game = won(text);
        let (first, length) = (winner(&game), game.session().cursor());
        assert_eq!(game.apply(Seat(1), Command::PlayOn).unwrap(), [Change::PlayedOn]);
        let session = reopened(game.session());
        assert!(matches!(session.next(), Next::Throw(seat) if seat != first));
        assert_eq!((session.played_on(), session.places()), (Some(length), vec![first]));
        assert_eq!(session.standing_result(), Some(Outcome::win(first, Ending::AllFinished)));
        assert!(session.credited(first).is_some());

        let ended = Match::new(reopened(&played_out(session)));
        let places = ended.session().places();
        assert_eq!((places[0], places.iter().copied().collect()), (first, ended.seats().collect::<Seats>()));
        assert_eq!(ended.session().next().outcome().unwrap().winners, Seats::only(first));
        assert_eq!(ended.session().set_up().rules, rules(text));
        assert_eq!(ended.can(Seat(0), &Command::PlayOn), Err(Refusal::NoPlacesLeft));
    }
}

#[test]
fn only_a_race_that_could_have_had_places_is_played_on() {
    let mut counted = Match::new(session("thayam players=3", "t2 pass"));
    let unfinished = counted.clone();
    counted.apply(Seat(0), Command::Count).unwrap();
    let others = ["paramapadam", "pagade players=3 goal=1", "chausar pawns=2", "pallanguzhi"].map(won);
    for game in others.into_iter().chain([counted, unfinished]) {
        assert_eq!(game.can(Seat(0), &Command::PlayOn), Err(Refusal::NoPlacesLeft));
    }
}

#[test]
fn nothing_done_while_playing_on_touches_the_win_or_its_credit() {
    let mut game = won("paramapadam players=4 squares=30");
    let first = winner(&game);
    game.apply(first, Command::PlayOn).unwrap();
    assert_eq!(game.can(first, &Command::AskTakeBack), Err(Refusal::NothingToTakeBack));
    assert!(!game.undo_one());

    let mover = game.session().next().seat().unwrap();
    game.apply(mover, Command::Reseat(Player::computer(Level::Easy))).unwrap();
    game.apply(mover, Command::Throw).unwrap();
    game.apply(first, Command::HandOver).unwrap();
    game.apply(first, Command::Resign).unwrap();
    let session = reopened(game.session());
    assert_eq!(session.next(), Next::Over(Outcome::win(first, Ending::Resigned)));
    assert_eq!(session.standing_result(), Some(Outcome::win(first, Ending::AllFinished)));
    assert_eq!((session.credited(mover), session.was_helped()), (Some(&Player::default()), false));
}

#[test]
fn people_on_other_phones_are_asked_before_playing_on() {
    let mut game = Match::with_remote(won("paramapadam players=3").session().clone(), Seats::only(Seat(2)));
    assert_eq!(game.apply(Seat(0), Command::PlayOn).unwrap(), [Change::Asked]);
    assert_eq!(game.apply(Seat(2), Command::Answer(true)).unwrap(), [Change::PlayedOn]);
}

#[test]
fn a_session_that_is_played_another_way_from_before_the_win_forgets_playing_on() {
    let mut game = won("paramapadam players=3");
    game.apply(Seat(0), Command::PlayOn).unwrap();
    let mut session = game.session().clone();
    session.rewind_to(4);
    assert!(session.play("99+1").is_err() && session.played_on().is_some());
    let session = played_out(session);
    assert_eq!((session.played_on(), session.places()), (None, vec![]));
}

#[test]
fn a_copy_that_was_played_on_replaces_the_one_that_stopped_at_the_win() {
    let save =
        |game: &Match| Save { id: Uuid::nil(), created: 0, updated: 0, session: game.session().clone() };
    let mut game = won("paramapadam players=3");
    let stopped = save(&game);
    game.apply(Seat(0), Command::PlayOn).unwrap();
    let merge = |arrival: &Save, kept: &Save| {
        let merge = copies::merge(arrival, std::slice::from_ref(kept));
        (merge.id, merge.is_news)
    };
    for later in [save(&game), save(&Match::new(played_out(game.session().clone())))] {
        assert_eq!(
            (merge(&later, &stopped), merge(&stopped, &later)),
            ((Uuid::nil(), true), (Uuid::nil(), false))
        );
    }
}

#[test]
fn people_who_share_a_side_take_its_turns_in_rotation_and_share_its_result() {
    let players = vec![Player::named("Meena"), Player::named("Paati")];
    let mut session = Session::new(SetUp { players, ..SetUp::new(rules("taabla"), 7) }).unwrap();
    session.share_seat(Seat(0), vec![Player::named("Ravi"), Player::named("Anu")]).unwrap();
    let mut throwers = Vec::new();
    for turn in ["t2 pass", "t2 pass", "t1-1 12+2", "t2 14+2", "t3 pass", "t3 16+3", "t3 pass", "t2 19+2"] {
        throwers.push(session.player_at_turn(session.next().seat().unwrap()).name.clone());
        turn.split(' ').for_each(|action| session.play(action).unwrap());
    }
    assert_eq!(throwers, ["Meena", "Paati", "Ravi", "Ravi", "Paati", "Anu", "Paati", "Meena"]);
    assert_eq!(session.share_seat(Seat(1), vec![Player::default()]), Err(ShareError::Begun));
    assert_eq!(reopened(&played_out(session)).all_credited(Seat(0)).len(), 3);
}

#[test]
fn only_a_few_people_share_and_only_in_taabla() {
    let share = |game, others| session(game, "").share_seat(Seat(0), others);
    assert_eq!(share("thayam", vec![Player::default()]), Err(ShareError::NotInThisGame));
    assert_eq!(share("taabla", vec![Player::computer(Level::Easy)]), Err(ShareError::NotPeople));
    assert_eq!(share("taabla", vec![Player::default(); 6]), Err(ShareError::TooMany));
}
