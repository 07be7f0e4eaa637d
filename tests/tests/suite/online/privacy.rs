use thinnai_link::{Code, Invitation};
use thinnai_tests::{Phone, Phones};
use thinnai_view::Input;

use super::*;

#[test]
fn one_phone_play_opens_no_socket_even_with_online_play_on() {
    let mut phone = Phone::at_home();
    for is_on in [false, true] {
        if is_on {
            phone.press_all(&["settings", "online"]);
            phone.pass_gate();
            phone.press("online");
            phone.back();
            phone.back();
        }
        phone.press_all(&["game-pallanguzhi", "seat-1-computer", "start"]);
        phone.sow_to_the_end();
        phone.press("home");
        phone.send(Input::Interrupted);
        phone.answer(|input| input.checks_links = true);
        phone.send(Input::Returned);
        phone.settle();
        assert_eq!(phone.sockets, []);
    }
    phone.kill();
    phone.settle();
    assert_eq!(phone.sockets, []);
}

#[test]
fn nothing_is_opened_until_an_adult_has_read_what_relays_see() {
    let ways: [&dyn Fn(&mut Phone); 3] = [
        &|phone| phone.press("join"),
        &|phone| {
            phone.press_all(&["game-navakankari", "seat-1-remote", "start"]);
            phone.assert_shows("Give your name first");
            assert!(!phone.offers("named"));
            phone.type_in("name", "Paati");
            phone.press("named");
        },
        &|phone| phone.send(Input::ReceivedText { text: Code::from_random(1).to_string() }),
    ];
    for way in ways {
        let mut phone = Phone::at_home();
        way(&mut phone);
        assert_eq!(phone.tags(), ["grown-up"]);
        phone.press("grown-up");
        phone.back();
        assert_eq!(phone.tags(), ["grown-up"]);
        phone.press("grown-up");
        phone.pass_gate();
        phone.assert_shows("A relay sees this phone’s internet address");
        phone.back();
        phone.settle();
        assert!(phone.sockets.is_empty() && matches!(phone.key(), "home" | "set-up"), "{}", phone.key());
    }
}

#[test]
fn an_unfamiliar_relay_in_a_link_is_used_only_if_an_adult_allows_it() {
    let opened = |allows: bool| {
        let mut phone = Phone::at_home();
        phone.describe(|facts| facts.relays = Some("ws://127.0.0.1:1".into()));
        phone.press("join");
        phone.allow_online();
        let relays = vec!["ws://127.0.0.1:2".parse().unwrap()];
        phone.send(Input::ReceivedText {
            text: Invitation { relays, ..Code::from_random(1).into() }.link(None),
        });
        phone.assert_shows("a relay that this phone does not know");
        if allows {
            phone.allow_online()
        } else {
            phone.press("without")
        }
        phone.run_jobs();
        phone.wait(100);
        phone.sockets.iter().filter(|order| order.kind == "open").map(|order| order.port).collect::<Vec<_>>()
    };
    assert_eq!((opened(false), opened(true)), (vec![1], vec![1, 2]));
}

#[test]
fn an_adult_edits_the_relays_and_is_told_what_is_wrong_with_an_address() {
    let mut phone = Phone::at_home();
    phone.press_all(&["settings", "online"]);
    phone.pass_gate();
    while phone.offers("remove-relay-0") {
        phone.press("remove-relay-0");
    }
    phone.assert_shows("only phones on the same Wi-Fi can play");
    for (typed, shown) in [
        ("my relay", "not a relay’s address"),
        ("ws://example.org", "not protected"),
        (" Relay.Example.org/ ", "relay.example.org"),
    ] {
        phone.type_in("relay", typed);
        phone.press("add-relay");
        phone.assert_shows(shown);
    }
    assert_eq!(phone.tags_starting("remove-relay-").len(), 1);
}

#[test]
fn switching_online_play_off_closes_everything_and_says_so_at_the_table() {
    let relay = relay();
    let mut phones = at_morris(&relay.url);
    phones[0].press_all(&["menu", "settings", "online"]);
    phones[0].pass_gate();
    phones[0].press("online");
    phones.wait(1000);
    let written = phones.bytes_written(0);
    (0..3).for_each(|_| phones[0].back());
    phones[0].assert_shows("Play across phones is off");
    phones[0].tap("point:d2");
    phones.wait(40_000);
    assert_eq!((phones.bytes_written(0), actions(&phones[1]).len()), (written, 0));
}

#[test]
fn a_shared_game_file_holds_no_key_and_opens_as_an_ordinary_game() {
    let relay = relay();
    let mut phones = Phones::new(&["Paati", "Anu"], &relay.url);
    phones.begin("thayam", &["rule-players-2", "first-0"]);
    phones.press(0, "throw");
    go_home(&mut phones[0]);
    phones[0].press("shelf");
    let game = phones[0].tags_starting("saved-").remove(0);
    phones[0].press_all(&[&game, "share-file"]);
    let shared = String::from_utf8(phones[0].shared_file()).unwrap();
    let board = phones[0].disk.contents().into_iter().find(|(path, _)| path.starts_with("links/")).unwrap().1;
    let secrets = str::from_utf8(&board)
        .unwrap()
        .split('"')
        .filter(|text| matches!(text.len(), 16 | 64) && text.contains(['1', '2', '3']));
    assert!(
        secrets.clone().count() > 4 && secrets.clone().all(|secret| !shared.contains(&secret[..16])),
        "{shared}"
    );

    let mut other = Phone::at_home();
    other.receive(shared);
    other.press("resume");
    assert!(!other.offers("link") && other.sockets.is_empty());
}
