use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Command, Driver, Level, Player, Seat, SetUp};
use thinnai_link::{Board, BoardSecret, Code, Denied, Knock, Stage, Trouble};

use crate::support::*;

fn one(seat: u8, name: &str) -> thinnai_link::Players {
    [(Seat(seat), Player::named(name))].into()
}

#[test]
fn a_guest_sees_the_rules_before_sitting_and_nobody_moves_before_the_roster() {
    let mut boards = [host(rules("pallanguzhi", &[("seeds", "6")]), &[1]), guest(1)];
    assert_eq!(boards[1].stage(), Stage::Looking);
    exchange(&mut boards);
    let set_up = boards[1].set_up().unwrap();
    assert_eq!((set_up.rules.get("seeds"), set_up.players[0].name.as_str()), (Some("6"), "Paati"));
    assert!(seal(&mut boards[1]).is_none(), "looking writes nothing");

    boards[1].claim(one(1, "Anu")).unwrap();
    exchange(&mut boards);
    assert_eq!(boards.each_ref().map(Board::stage), [Stage::Inviting, Stage::Claimed]);
    assert_eq!(boards[0].apply(Seat(0), Command::Play("a1".into())), Err(Denied::NotBegun));

    boards[0].approve(&boards[0].claimants()[0]).unwrap();
    exchange(&mut boards);
    let drivers = |board: &Board| [0, 1].map(|seat| board.game().unwrap().driver(Seat(seat)));
    assert_eq!(
        boards.each_ref().map(drivers),
        [[Driver::Here, Driver::Remote], [Driver::Remote, Driver::Here]]
    );
}

#[test]
fn a_wrong_code_finds_nothing_and_is_not_heard() {
    let other = Code::from_random(5);
    let mut boards = [
        host(rules("pallanguzhi", &[]), &[1]),
        Board::join(BoardSecret::stretch(other), key(1), "", other.into()),
    ];
    exchange(&mut boards);
    assert_ne!(boards[0].topic(), boards[1].topic());
    assert_eq!((boards[1].stage(), boards[1].claim(one(1, "Anu"))), (Stage::Looking, Err(Denied::SeatTaken)));
}

#[test]
fn of_two_claims_on_one_seat_the_other_may_take_another_or_is_shut_out() {
    let mut boards = [host(rules("thayam", &[("players", "3")]), &[1, 2]), guest(1), guest(2), guest(3)];
    exchange(&mut boards);
    for (guest, name) in [(1, "Anu"), (2, "Ravi"), (3, "Mala")] {
        boards[guest].claim(one(1, name)).unwrap();
    }
    exchange(&mut boards);
    let claimants = boards[0].claimants();
    boards[0].approve(&claimants[0]).unwrap();
    assert_eq!(boards[0].approve(&claimants[1]), Err(Denied::SeatTaken));
    exchange(&mut boards);
    assert_eq!(
        [1, 2, 3].map(|guest| boards[guest].stage()),
        [Stage::Seated, Stage::Choosing, Stage::Choosing]
    );

    boards[2].claim(one(2, "Ravi")).unwrap();
    exchange(&mut boards);
    boards[0].approve(&boards[0].claimants()[0]).unwrap();
    exchange(&mut boards);
    assert_eq!(
        [1, 2, 3].map(|guest| boards[guest].stage()),
        [Stage::Playing, Stage::Playing, Stage::ShutOut]
    );
    let names: Vec<_> = session(&boards[1]).set_up().players.iter().map(|player| &player.name).collect();
    assert_eq!(names, ["Paati", "Anu", "Ravi"]);
}

#[test]
fn a_declined_guest_is_told_and_one_who_leaves_frees_the_seat() {
    let mut boards = [host(rules("thayam", &[("players", "3")]), &[1, 2]), guest(1), guest(2)];
    exchange(&mut boards);
    boards[1].claim(one(1, "Anu")).unwrap();
    boards[2].claim(one(2, "Ravi")).unwrap();
    exchange(&mut boards);
    let claimants = boards[0].claimants();
    boards[0].approve(&claimants[0]).unwrap();
    boards[0].decline(claimants[1].phone).unwrap();
    boards[1].leave();
    exchange(&mut boards);
    assert_eq!((boards[2].stage(), boards[0].free_seats()), (Stage::Declined, vec![Seat(1), Seat(2)]));

    boards[0].leave();
    exchange(&mut boards);
    assert_eq!(boards[2].trouble(), Some(Trouble::Left(None)));
}

#[test]
fn one_phone_holds_two_seats_and_the_host_runs_the_computer() {
    let mut set_up = SetUp::new(rules("thayam", &[("players", "4"), ("pawns", "2")]), 0);
    set_up.players[2] = Player::computer(Level::Easy);
    let mut boards =
        [Board::host(SECRET.clone(), key(0), "", set_up, &[Seat(1), Seat(3)], Vec::new()).unwrap(), guest(1)];
    exchange(&mut boards);
    boards[1].claim(one(1, "Anu").into_iter().chain(one(3, "Ravi")).collect()).unwrap();
    exchange(&mut boards);
    boards[0].approve(&boards[0].claimants()[0]).unwrap();
    exchange(&mut boards);
    assert_eq!(
        boards.each_ref().map(|board| board.game().unwrap().driver(Seat(2))),
        [Driver::Computer, Driver::Remote]
    );
    play(&mut boards, 200, &mut ChaCha8Rng::seed_from_u64(1));
    assert_same_game(&boards);
}

#[test]
fn a_nearby_guest_gets_the_code_only_when_approved_and_only_for_its_own_key() {
    let mut host = host(rules("pallanguzhi", &[]), &[1]);
    let poster = host.poster().unwrap();
    let advertised = serde_json::to_string(&poster).unwrap();
    assert!(
        advertised.contains("Paati")
            && !advertised.contains(&code().digits())
            && !advertised.contains("person")
    );

    let answer = host.admit(&Knock::new(&poster, key(1).phone(), one(1, "Anu"))).unwrap();
    assert!(Board::admitted(key(2), "", poster.host, &answer, one(1, "Anu")).is_none());
    let mut boards = [host, Board::admitted(key(1), "", poster.host, &answer, one(1, "Anu")).unwrap()];
    exchange(&mut boards);
    assert_eq!((boards[1].stage(), boards[1].code(), boards[0].poster()), (Stage::Playing, code(), None));
}

#[test]
fn a_rematch_needs_no_code_or_approval_and_the_other_side_begins() {
    for (game, first_mover) in [("pallanguzhi", Seat(1)), ("aadu-puli", Seat(0))] {
        let mut boards = table(rules(game, &[]));
        apply(&mut boards, 1, 1, Command::Resign);
        let guests_next = boards[1].rematch().unwrap();
        exchange(&mut boards);
        assert_eq!(boards[0].rematch_asker(), Some(Seat(1)));

        let mut next = [boards[0].rematch().unwrap(), guests_next];
        exchange(&mut next);
        assert_eq!((mover(&next[0]), mover(&next[1])), (None, Some(first_mover)), "{game}");
        assert_eq!(next[1].game().unwrap().player(first_mover).name, "Guest 1");
        assert_ne!((next[0].topic(), next[0].id()), (boards[0].topic(), boards[0].id()));
        let people = |board: &Board| {
            let mut ids: Vec<_> =
                session(board).set_up().players.iter().map(|own| own.person.clone()).collect();
            ids.sort();
            ids
        };
        assert_eq!(next.each_ref().map(people), [people(&boards[0]), people(&boards[1])]);
    }
}
