//! Linked games between two terminals, through a real relay on loopback.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};
use thinnai_link::Code;
use xtask::relay::{Options, Relay};

use crate::{Ran, program, run};

struct Terminals {
    relay: Relay,
    folder: TempDir,
}

impl Terminals {
    fn new(options: Options) -> Terminals {
        Terminals { relay: Relay::start(options).unwrap(), folder: tempdir().unwrap() }
    }

    /// The seats of `host.json` and `guest.json` are taken, and the host is to move.
    fn at(game: &str) -> Terminals {
        let terminals = Terminals::new(Options::default());
        let code = terminals.host(game);
        terminals.ok(&format!("join {code} --save guest.json --name Anu"), "");
        terminals.ok(&format!("play {game} --save host.json"), "");
        terminals
    }

    fn run(&self, arguments: &str, input: &str) -> Ran {
        let mut command = program();
        command
            .current_dir(&self.folder)
            .env("THINNAI_RELAYS", &self.relay.url)
            .env("SSL_CERT_FILE", self.relay.authority());
        run(command.args(arguments.split(' ')), input)
    }

    #[track_caller]
    fn ok(&self, arguments: &str, input: &str) -> String {
        let ran = self.run(arguments, input);
        assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
        ran.out
    }

    fn host(&self, game: &str) -> Code {
        let out = self.ok(&format!("play {game} --remote 1 --save host.json --name 0=Paati"), "");
        let code = Code::find(&out).unwrap();
        assert!(out.contains(&code.to_string()));
        code
    }

    fn actions(&self, file: &str) -> Vec<String> {
        let save = thinnai_core::Save::open(&fs::read(self.path(file)).unwrap()).unwrap();
        save.session.actions().to_vec()
    }

    fn path(&self, file: &str) -> std::path::PathBuf {
        Path::new(self.folder.path()).join(file)
    }
}

const HOST: &str = "play three-in-a-row --save host.json";
const GUEST: &str = "play three-in-a-row --save guest.json";

#[test]
fn a_whole_game_a_move_a_run_and_then_a_rematch() {
    let terminals = Terminals::at("three-in-a-row");
    for (side, action) in [(HOST, "a1"), (GUEST, "b1"), (HOST, "A2\r\n"), (GUEST, "2. b2"), (HOST, "a3")] {
        terminals.ok(side, action);
    }
    let out = terminals.ok(GUEST, "");
    assert!(out.contains("Seat 0 (Paati) played a3") && out.contains("Seat 0 (Paati) wins"), "{out}");
    assert!(terminals.ok("replay guest.json", "").contains("wins"));

    terminals.ok(HOST, "rematch");
    terminals.ok(GUEST, "rematch");
    terminals.ok(HOST, "");
    terminals.ok(GUEST, "c3");
    assert_eq!((terminals.actions("guest.json").len(), terminals.actions("guest.2.json").len()), (1, 5));
}

#[test]
fn lines_left_over_and_refused_moves_exit_1_and_what_was_played_is_sent() {
    let terminals = Terminals::at("three-in-a-row");
    terminals.run(HOST, "a1\n\na2\na3\n").fails(1, "it is not this side's turn. 2 lines are left over");
    terminals.run(GUEST, "a1\nb1\n").fails(1, "'a1' is not legal here. Choose from:");
    assert_eq!(terminals.actions("guest.json"), ["a1"]);
    terminals.run("play pallanguzhi --save host.json", "").fails(1, "a game of three-in-a-row");
}

#[test]
fn with_no_relay_a_move_stays_queued() {
    let mut terminals = Terminals::at("three-in-a-row");
    terminals.relay.stop();
    let ran = terminals.run(HOST, "a1");
    ran.fails(1, "no relay answered within 20 seconds");
    ran.fails(1, "stays queued");
    terminals.relay.wipe().unwrap();
    terminals.ok(HOST, "");
    terminals.ok(GUEST, "b1");
    assert_eq!(terminals.actions("guest.json"), ["a1", "b1"]);
}

#[test]
fn a_wrong_code_and_a_taken_seat_are_named_and_leave_no_file() {
    let terminals = Terminals::new(Options::default());
    let code = terminals.host("pallanguzhi");
    terminals.run(&format!("join {} --save a.json", &code.digits()[1..]), "").fails(1, "has 15 digits");
    terminals
        .run(&format!("join {} --save a.json", Code::from_random(7)), "")
        .fails(1, "no board has the code");
    terminals.run(&format!("join {code} --save host.json.link"), "").fails(1, "holds a game already");
    assert!(!terminals.path("a.json").exists() && !terminals.path("a.json.link").exists());

    terminals.ok(&format!("join {code} --save a.json"), "");
    terminals.ok(&format!("join {code} --save b.json"), "");
    terminals.ok("play pallanguzhi --save host.json", "");
    let mut codes = ["a", "b"].map(|file| terminals.run(&format!("play pallanguzhi --save {file}.json"), ""));
    codes.sort_by_key(|ran| ran.code);
    assert_eq!(codes[0].code, 0);
    codes[1].fails(1, "every seat at this board has been taken");
}

#[test]
fn questions_are_answered_in_a_later_run_and_finishing_leaves_an_ordinary_save() {
    let terminals = Terminals::at("three-in-a-row");
    terminals.ok(HOST, "a1\nundo");
    assert!(terminals.ok(GUEST, "").contains("wants to take back a move. Say `yes` or `no`."));
    terminals.ok(GUEST, "yes");
    terminals.ok(HOST, "c1\nfinish");
    assert!(!terminals.path("host.json.link").exists());
    terminals.ok(HOST, "b1");
    assert_eq!(terminals.actions("host.json"), ["c1", "b1"]);
    terminals.run(GUEST, "b1").fails(1, "the phone of seat 0 has left the board");
}

#[test]
fn a_copied_board_is_read_only_once_the_other_has_played() {
    let terminals = Terminals::at("three-in-a-row");
    fs::copy(terminals.path("host.json.link"), terminals.path("copy.json.link")).unwrap();
    terminals.ok(HOST, "a1");
    terminals.ok(GUEST, "b1");
    let copy = "play three-in-a-row --save copy.json";
    terminals.run(copy, "a2").fails(1, "read-only");
    terminals.ok(copy, "here\na2");
    terminals.ok(GUEST, "b2");
    terminals.run(HOST, "a3").fails(1, "read-only");
}

#[test]
fn the_host_plays_the_computer_and_the_dice_cannot_be_chosen() {
    let terminals = Terminals::new(Options::default());
    let rules = "play thayam --rule players=3 --save host.json";
    let code = Code::find(&terminals.ok(&format!("{rules} --remote 1 --computer 0=easy"), "")).unwrap();
    terminals.ok(&format!("join {code} --save guest.json"), "");
    assert!(terminals.ok(rules, "").contains("Seat 0 (computer, easy) played t"));
    terminals.run("play thayam --save guest.json", "t1").fails(1, "Choose from: throw");
    assert!(terminals.ok("play thayam --save guest.json", "throw").contains("Seat 1 played t"));
}

#[test]
fn tls_works_with_a_trusted_certificate_and_a_wrong_host_name_is_refused() {
    let terminals = Terminals::new(Options { tls: true, ..Options::default() });
    let secure = &terminals.relay.secure_url;
    assert!(terminals.ok(&format!("check-relay {secure}"), "").contains("will serve"));
    let wrong_name = secure.replace("localhost", "127.0.0.1");
    terminals.run(&format!("check-relay {wrong_name}"), "").fails(1, "certificate not valid for name");
    terminals
        .run(&format!("play pallanguzhi --remote 1 --save a.json --relay {wrong_name}"), "")
        .fails(1, "cannot be trusted");
}
