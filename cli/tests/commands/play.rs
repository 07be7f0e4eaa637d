use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};
use tempfile::TempDir;
use thinnai_core::{Save, Session, SetUp, Uuid, all_games};

use crate::{Ran, program, run, thinnai};

/// A folder with one save in it.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    fn run(&self, arguments: &str, input: &str) -> Ran {
        run(program().current_dir(&self.0).args(arguments.split(' ')), input)
    }

    fn play(&self, arguments: &str, input: &str) -> Ran {
        self.run(&format!("play {arguments} --save game.json"), input)
    }

    fn replay(&self) -> Value {
        self.run("replay game.json --json", "").json()
    }

    fn file(&self) -> std::path::PathBuf {
        self.0.path().join("game.json")
    }
}

#[test]
fn a_game_left_at_the_end_of_input_is_resumed_with_its_rules() {
    let desk = Desk::new();
    assert_eq!(desk.play("pallanguzhi --rule pasu=off", "A1\r\n").code, 0);
    let ran = desk.play("pallanguzhi", "\nb1\n");
    assert!(ran.code == 0 && ran.out.starts_with("pallanguzhi pasu=off"));
    assert_eq!(desk.replay()["actions"], json!(["a1", "b1"]));
}

#[test]
fn every_game_is_drawn_at_its_opening_and_played_to_its_end() {
    for game in all_games() {
        let desk = Desk::new();
        let seats = thinnai_core::RuleSet::usual(game.id).unwrap().seats();
        let computers: String = (0..seats).map(|seat| format!(" --computer {seat}=beginner")).collect();
        let opening = thinnai(&format!("play {}", game.id), "").out;
        let ending = desk.run(&format!("play {}{computers}", game.id), "");
        assert!(opening.is_ascii() && opening.lines().count() > 8 && opening.contains("Seat 0 to "));
        assert!(ending.out.contains("Game over: "), "{}: {}", game.id, ending.err);
    }
}

#[test]
fn one_undo_against_the_computer_returns_to_my_own_choice() {
    let desk = Desk::new();
    desk.play("navakankari --computer 1=beginner", "d2\n");
    assert_eq!(desk.replay()["actions"].as_array().unwrap().len(), 2);
    desk.play("navakankari", "undo\n");
    assert_eq!(desk.replay()["actions"], json!([]));
    desk.play("navakankari", "redo\nresign\n");
    assert_eq!((&desk.replay()["winners"], &desk.replay()["reason"]), (&json!([1]), &json!("resigned")));
}

#[test]
fn a_throw_is_typed_in_or_comes_from_the_seed_and_is_never_rerolled() {
    let desk = Desk::new();
    desk.play("pagade", "t3-4\n4+7\nthrow\n");
    let thrown = desk.replay()["actions"].clone();
    assert_eq!((&thrown[0], thrown.as_array().unwrap().len()), (&json!("t3-4"), 3));
    for _ in 0..5 {
        desk.play("pagade", "undo\nthrow\n");
        assert_eq!(desk.replay()["actions"], thrown);
    }
}

#[test]
fn a_file_that_cannot_be_resumed_is_left_untouched() {
    let desk = Desk::new();
    desk.play("pallanguzhi", "a1\n");
    let sound = fs::read_to_string(desk.file()).unwrap();
    for (contents, arguments, cause) in [
        (sound.clone(), "thayam", "a game of pallanguzhi, not thayam"),
        (sound.clone(), "pallanguzhi --rule seeds=6", "has seeds=5, not seeds=6"),
        (sound.clone(), "pallanguzhi --computer 2=easy", "no seat 2"),
        (sound[..99].into(), "pallanguzhi", "cut off"),
        (sound.replace("\"format\":1", "\"format\":3"), "pallanguzhi", "newer"),
        (sound.replace("a1", "b1"), "pallanguzhi", "damaged: action 1"),
        (sound.clone() + &" ".repeat(1_000_000), "pallanguzhi", "too large"),
    ] {
        fs::write(desk.file(), &contents).unwrap();
        desk.play(arguments, "b1\n").fails(1, cause);
        assert_eq!(fs::read_to_string(desk.file()).unwrap(), contents);
    }
    desk.run("play pallanguzhi --save no/such/folder.json", "").fails(1, "cannot save");
    desk.run("replay missing.json", "").fails(1, "cannot read missing.json");
}

#[test]
fn when_saving_fails_in_mid_game_it_is_reported_and_play_goes_on() {
    let desk = Desk::new();
    let mut child = program().args(["play", "pallanguzhi", "--save"]).arg(desk.file()).spawn().unwrap();
    let mut shown = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(shown.any(|line| line.contains("to play")));
    desk.0.close().unwrap();

    child.stdin.take().unwrap().write_all(b"a1\nb6\n").unwrap();
    assert_eq!(shown.filter(|line| line.contains(" played ")).count(), 2);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Play goes on"));
}

#[test]
fn a_name_or_a_bad_line_cannot_steer_the_terminal() {
    let ran = thinnai("play pallanguzhi --name 0=பாட்டி\u{1b}[2J", "\u{1b}[2J\n");
    assert!(ran.out.contains("பாட்டி") && ran.err.contains("not an action"));
    assert!(!(ran.out + &ran.err).contains('\u{1b}'));
}

#[test]
fn wrong_usage_exits_with_2_and_other_failures_with_1() {
    thinnai("play", "").fails(2, "<GAME>");
    thinnai("play thayam --rule players", "").fails(2, "KEY=VALUE");
    thinnai("play thayam --computer 1=clever", "").fails(2, "'clever' is not one of beginner");
    thinnai("play chess", "").fails(1, "unknown game 'chess'");
    thinnai("play thayam --rule teams=on", "").fails(1, "teams=on cannot be played with players=2");
}

#[test]
fn a_move_that_was_called_at_the_table_cannot_be_undone_here_either() {
    let desk = Desk::new();
    desk.play("chowka-bara-5", "t2\n0+2\n");
    let mut save: Value = serde_json::from_slice(&fs::read(desk.file()).unwrap()).unwrap();
    (save["table_calls"], save["notes"]) = (json!(true), json!({ "sealed": [2] }));
    fs::write(desk.file(), save.to_string()).unwrap();
    desk.play("chowka-bara-5", "undo\n").fails(0, "itta-mane-chith was called");
    assert_eq!(desk.replay()["actions"], json!(["t2", "0+2"]));
}

#[test]
fn two_terminals_on_one_save_each_keep_their_moves() {
    let desk = Desk::new();
    desk.play("navakankari", "d2\n");
    let mut slower = program().args(["play", "navakankari", "--save"]).arg(desk.file()).spawn().unwrap();
    let mut shown = BufReader::new(slower.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(shown.any(|line| line.contains("to play")));
    desk.play("navakankari", "d6\n");

    slower.stdin.take().unwrap().write_all(b"a1\nf4\n").unwrap();
    assert_eq!(shown.filter(|line| line.contains(" played ")).count(), 2);
    let output = slower.wait_with_output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("game.2.json"));
    assert_eq!(desk.replay()["actions"], json!(["d2", "d6"]));
    assert_eq!(desk.run("replay game.2.json --json", "").json()["actions"], json!(["d2", "a1", "f4"]));
}

#[test]
fn piped_input_stops_at_a_refused_move_and_keeps_what_came_before() {
    let desk = Desk::new();
    let ran = desk.play("navakankari", "1. d6 f4\n2. d2 d6 b4\n3. a1\n");
    ran.fails(1, "line 2: 'd6' is not legal here. Choose from: a1 d1");
    assert_eq!(desk.replay()["actions"], json!(["d6", "f4", "d2"]));
}

#[test]
fn a_move_with_its_removal_is_played_whole_or_not_at_all() {
    let desk = Desk::new();
    desk.play("navakankari", "1. a1 b6 2. d1 d6 3. g1xf6")
        .fails(1, "'xf6' is not legal here. Choose from: xd6 xb6");
    desk.play("navakankari", "3. g4xb6").fails(1, "'g4' ends the turn");
    assert_eq!(desk.play("navakankari", "3. g1xb6 f4").code, 0);
    assert_eq!(
        desk.run("replay game.json --record", "").out,
        "# navakankari\n1. a1 b6\n2. d1 d6\n3. g1xb6 f4\n"
    );
}

#[test]
fn every_games_record_plays_the_same_game_again() {
    for game in all_games() {
        let (first, second) = (Desk::new(), Desk::new());
        let mut session = Session::new(SetUp::new(game.usual_rules(), 1)).unwrap();
        for turn in 0..40 {
            let legal = session.legal();
            let Some(action) = legal.get(turn * 7 % legal.len().max(1)) else { break };
            session.play(action).unwrap();
        }
        let actions = json!(session.actions());
        fs::write(first.file(), Save { id: Uuid::nil(), created: 0, updated: 0, session }.to_json()).unwrap();
        let ran = second.play(game.id, &first.run("replay game.json --record", "").out);
        assert_eq!((ran.code, &second.replay()["actions"]), (0, &actions), "{}: {}", game.id, ran.err);
    }
}

#[test]
fn a_won_race_is_played_on_for_places() {
    let desk = Desk::new();
    let game = "paramapadam --rule players=3 --position pawns=131/130/5";
    let ran = desk.play(game, "t1 131+1 play-on t2 130+2");
    assert!(ran.out.contains("In order of finishing: Seat 0, Seat 1, Seat 2"), "{}", ran.out);
    assert_eq!((&desk.replay()["places"], &desk.replay()["winners"]), (&json!([0, 1, 2]), &json!([0])));
    assert!(
        desk.run("replay game.json --record", "").out.contains("1. t1 131+1 play-on, t2 130+2\n# Game over")
    );
}

#[test]
fn people_who_share_a_side_are_asked_in_turn() {
    let ran = thinnai("play taabla --name 0=Meena --share 0=Ravi", "t2 pass t2 pass");
    assert!(ran.out.contains("Seat 0 (Meena) played t2") && ran.out.contains("Seat 0 (Ravi) to throw"));
    thinnai("play thayam --share 0=Ravi", "").fails(1, "cannot be shared");
}
