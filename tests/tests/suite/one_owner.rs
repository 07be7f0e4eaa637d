//! Watching, taking back and changing seats never cost a game its moves or its result.

use thinnai_app::Storage;
use thinnai_core::{Level, Player, RuleSet, Save, Session, SetUp};
use thinnai_tests::{Phone, played};
use thinnai_view::Input;

fn resumed(session: Session) -> Phone {
    let mut phone = Phone::at_home();
    let id = phone.plant(session).id;
    phone.kill();
    phone.press(&format!("resume-{id}"));
    phone
}

fn session(game: &str, players: [Player; 2], actions: &str) -> Session {
    let mut session = played(game, &players, 1, 0);
    actions.split_whitespace().for_each(|action| session.play(action).unwrap());
    session
}

fn against_the_computer() -> Phone {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-navakankari", "seat-1-computer", "start", "point:d2"]);
    phone
}

/// The shell says that the work is done, but it panicked.
fn fail_the_job(phone: &mut Phone) {
    let job = phone.jobs.pop().unwrap();
    phone.send(Input::JobDone { job });
}

#[test]
fn going_home_while_the_winning_move_is_shown_again_keeps_the_win() {
    let mut phone = Phone::at_home();
    phone.press("quick-start");
    phone.sow_to_the_end();
    let finished = phone.disk.contents();
    phone.back();
    phone.press("show-again");
    phone.wait(1000);
    assert!(phone.offers("skip"));
    assert_eq!(phone.disk.contents(), finished);
    phone.press("menu");
    assert!(!phone.offers("end"));
    phone.press("home");
    assert!(phone.tags_starting("resume-").is_empty());
    phone.press("people");
    phone.assert_shows("1 game finished");
}

#[test]
fn a_win_counts_while_its_last_seeds_are_in_the_hand_and_they_can_still_be_sown() {
    let mut won = played("pallanguzhi", &[], 1, usize::MAX);
    won.set_progress(Some(1));
    let mut phone = resumed(won);
    phone.press_all(&["menu", "home", "people"]);
    phone.assert_shows("1 game finished");
    phone.back();
    phone.press(&phone.tags_starting("resume-")[0]);
    phone.press("finish");
    phone.settle();
    phone.press("home");
    assert!(phone.tags_starting("resume-").is_empty());
}

#[test]
fn leaving_during_a_resumed_games_replay_leaves_nothing_to_sow_again() {
    let mut phone = resumed(session("pallanguzhi", Default::default(), "a1"));
    let before = phone.save().to_json();
    phone.wait(1500);
    assert!(phone.offers("skip"));
    phone.press_all(&["menu", "home"]);
    assert_eq!(phone.save().to_json(), before);
}

#[test]
fn after_only_forced_moves_take_back_undoes_one_turn_and_redo_brings_it_back() {
    let mut phone = resumed(session("thayam", Default::default(), &"t2 pass ".repeat(9)));
    phone.settle();
    phone.press_all(&["take-back", "allow"]);
    phone.settle();
    assert_eq!(phone.save().session.cursor(), 16);
    phone.kill();
    phone.press_all(&["resume", "redo"]);
    assert_eq!(phone.save().session.cursor(), 18);
}

#[test]
fn after_itta_mane_chith_take_back_is_not_lit() {
    let rules = RuleSet::usual("chowka-bara-5").unwrap().with_table_calls();
    let mut game = Session::new(SetUp { table_calls: true, ..SetUp::new(rules, 1) }).unwrap();
    ["t2", "0+2"].iter().for_each(|action| game.play(action).unwrap());
    let mut phone = resumed(game);
    phone.settle();
    let is_lit = |phone: &Phone| phone.glass.spot("take-back").unwrap().action.is_some();
    assert!(is_lit(&phone));
    phone.tap("call:1");
    assert!(!is_lit(&phone));
}

#[test]
fn stopping_a_game_after_a_change_of_level_is_no_rated_win() {
    let players = [Player::named("Meena"), Player::computer(Level::Beginner)];
    let mut phone = resumed(session("navakankari", players, "a1 b2 d1 d2 g1 xb2 d6"));
    phone.press_all(&["menu", "seats", "seat-1-level-expert", "cancel", "menu", "end", "stop-and-count"]);
    phone.settle();
    phone.assert_shows("You win!");
    phone.press_all(&["home", "people"]);
    phone.press("record-0");
    assert!(!phone.shows("Expert"));
    assert_eq!(phone.rated_games("Meena"), 0);
}

#[test]
fn a_letter_typed_into_a_guests_name_and_deleted_costs_them_nothing() {
    let mut phone = resumed(session("navakankari", ["Meena", "Ravi"].map(Player::named), "d2 d6"));
    phone.settle();
    phone.press_all(&["menu", "seats", "seat-0"]);
    phone.type_in("seat-0-name", "Meenax");
    phone.type_in("seat-0-name", "Meena");
    phone.press_all(&["cancel", "point:f4", "menu", "end", "resign-1"]);
    phone.settle();
    phone.press_all(&["home", "people"]);
    phone.assert_shows("Meena\nWon 1 of 1");
    assert_eq!(phone.rated_games("Meena"), 1);
}

#[test]
fn the_computers_move_is_saved_behind_a_menu_and_shown_when_that_closes() {
    let mut phone = against_the_computer();
    phone.press_all(&["menu", "settings"]);
    phone.run_jobs();
    let reply = format!("point:{}", phone.save().session.actions()[1]);
    phone.back();
    phone.settle();
    assert!(phone.glass.spot(&reply).unwrap().label.ends_with("empty"));
    phone.press("cancel");
    phone.settle();
    assert!(phone.glass.spot(&reply).unwrap().label.contains("Computer"));
}

#[test]
fn my_seeds_come_back_in_my_hand_though_the_computer_has_replied() {
    let mut phone = Phone::at_home();
    phone.press_all(&["game-pallanguzhi", "seat-1-computer", "start", "pit:a1", "pit:a2", "pit:a3"]);
    phone.settle();
    let before = phone.glass.spots.clone();
    assert_eq!(phone.save().session.cursor(), 2);
    phone.kill();
    phone.press("resume");
    phone.settle();
    assert_eq!(phone.glass.spots, before);
}

#[test]
fn a_failed_job_is_reported_to_its_own_screen_whatever_is_in_front() {
    let mut phone = against_the_computer();
    phone.press_all(&["menu", "settings"]);
    fail_the_job(&mut phone);
    assert_eq!(phone.key(), "settings");
    phone.back();
    phone.press_all(&["cancel", "resume"]);
    phone.settle();
    assert_eq!(phone.save().session.cursor(), 2);
}

#[test]
fn no_progress_bar_waits_for_a_job_that_has_failed() {
    for way in [
        &["game-pallanguzhi", "change-rules", "fair"][..],
        &["puzzles", "puzzle-mill"],
        &["game-thayam", "how-to-play", "lesson"],
    ] {
        let mut phone = Phone::at_home();
        phone.press_all(way);
        let waiting = phone.key().to_owned();
        fail_the_job(&mut phone);
        assert_ne!(phone.key(), waiting);
        phone.assert_shows("Something went wrong");
    }
}

#[test]
fn a_received_game_with_no_moves_is_kept_after_a_look() {
    for position in [Some("pieces=a1,d1,g4/b2,d2,f4".to_owned()), None] {
        let set_up = SetUp { position, ..SetUp::new(RuleSet::usual("navakankari").unwrap(), 1) };
        let mut phone = Phone::at_home();
        phone.receive(Phone::at_home().plant(Session::new(set_up).unwrap()).to_json());
        phone.press_all(&["resume", "menu", "home"]);
        assert_eq!(phone.saves().len(), 1);
    }
}

#[test]
fn a_game_from_a_clock_that_ran_ahead_is_not_just_now_nor_first_nor_todays() {
    let mut phone = Phone::at_home();
    let mut ahead = phone.plant(session("navakankari", ["Meena", "Ravi"].map(Player::named), "d2 d6"));
    ahead = Save { updated: ahead.updated + 365 * 24 * 3_600_000, ..ahead };
    phone.disk.write(&format!("games/{}.json", ahead.id), ahead.to_json().into_bytes());
    let later = phone.plant(played("thayam", &[], 1, 2));
    phone.calendar.advance(3 * 3_600_000);
    phone.kill();
    assert_eq!(phone.tags_starting("resume-"), [later.id, ahead.id].map(|id| format!("resume-{id}")));
    phone.press("shelf");
    assert!(!phone.shows("Just now"));

    phone.press_all(&[&format!("saved-{}", ahead.id), "resume"]);
    phone.settle();
    phone.press_all(&["point:f4", "menu", "home", "shelf"]);
    phone.assert_shows("Just now");
}
