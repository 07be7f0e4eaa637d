use proptest::prelude::*;
use thinnai_link::{BadRelay, Code, CodeError, Invitation, RelayUrl};

use crate::support::code;

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

#[test]
fn a_code_is_found_as_people_type_and_paste_it() {
    let (spaced, plain) = (code().to_string(), code().digits());
    let in_script = |zero: char| -> String {
        let shift = |letter: char| letter.to_digit(10).and_then(|digit| char::from_u32(zero as u32 + digit));
        spaced.chars().map(|letter| shift(letter).unwrap_or(letter)).collect()
    };
    let mut messages = vec![
        plain.clone(),
        spaced.replace(' ', "-"),
        spaced.replace(' ', "\u{A0}"),
        spaced.replace(' ', "\r\n"),
        plain.chars().flat_map(|digit| [digit, ' ']).collect(),
        format!("\u{FEFF}Paati says: come at 5, the code is *{spaced}*. Call 98400 12345!"),
        format!("[29/12, 10:41] 2026 {spaced} 7"),
        format!("குறியீடு{plain}."),
    ];
    messages.extend(['௦', '೦', '౦', '൦', '०', '０'].map(in_script));
    for message in messages {
        assert_eq!(Code::find(&message), Ok(code()), "{message}");
    }
}

#[test]
fn every_wrong_digit_and_every_swap_is_caught() {
    for code in (0..200).map(|number| Code::from_random(number * 4_999_999_999_937)) {
        for place in 0..16 {
            let digits = code.digits().into_bytes();
            let mut swapped = digits.clone();
            swapped.swap(place, place.saturating_sub(1));
            let wrong =
                (b'0'..=b'9').map(|digit| [&digits[..place], &[digit], &digits[place + 1..]].concat());
            for typo in wrong.chain([swapped]).filter(|typo| *typo != digits) {
                assert_eq!(Code::find(str::from_utf8(&typo).unwrap()), Err(CodeError::Mistyped));
            }
        }
    }
    assert_eq!(Code::find(&code().digits()[1..]), Err(CodeError::WrongLength(15)));
    assert_eq!(Code::find("see you at 5"), Err(CodeError::NotFound));
    assert_eq!(Code::find(&"1".repeat(100_001)), Err(CodeError::TooLong));
}

#[test]
fn a_link_carries_the_relays_and_the_hosts_address_in_a_sentence() {
    let relays = RelayUrl::list("relay.example.org/nostr, ws://192.168.1.9:7447").unwrap();
    let invitation = Invitation { code: code(), relays, near: "192.168.43.1:38446".parse().ok() };
    for site in [None, Some("thinnai.example")] {
        let message = format!("Come and play ({}).\nOr type {}", invitation.link(site), code());
        assert_eq!(Invitation::find(&message).as_ref(), Ok(&invitation));
    }
    assert!(invitation.link(Some("thinnai.example")).starts_with("https://thinnai.example/join/#"));
}

#[test]
fn a_link_cannot_point_the_phone_outside_the_house_without_tls() {
    for outside in ["n=203.0.113.5%3A80", "n=example.org%3A80", "r=ws%3A%2F%2Fexample.org"] {
        let link = format!("thinnai://join/{}?{outside}", code().digits());
        assert_eq!(Invitation::find(&link), Ok(code().into()));
    }
}

#[test]
fn a_relay_is_read_however_it_is_written_or_refused_by_name() {
    let same =
        RelayUrl::list("Relay.Example.org wss://relay.example.org/;HTTPS://relay.example.org:443\n").unwrap();
    assert_eq!(same.iter().map(RelayUrl::to_string).collect::<Vec<_>>(), ["wss://relay.example.org"]);
    assert_eq!("ws://[::1]:7447".parse::<RelayUrl>().unwrap().to_string(), "ws://[::1]:7447");
    for bad in
        ["relay", "ftp://a.org", "wss://", "wss://me@a.org", "wss://a.org:99999", "wss://a..org", "a.org?x"]
    {
        assert_eq!(bad.parse::<RelayUrl>(), Err(BadRelay::NotAnAddress(bad.into())));
    }
    assert_eq!("ws://a.org".parse::<RelayUrl>(), Err(BadRelay::NoTls("ws://a.org".into())));
    assert_eq!(
        RelayUrl::list(&(1..10).map(|n| format!("r{n}.org ")).collect::<String>()),
        Err(BadRelay::TooMany)
    );
    assert!(!RelayUrl::defaults().is_empty());
}

#[test]
fn whatever_is_found_in_any_text_survives_being_written_again() {
    let piece = prop_oneof![
        Just(code().digits()),
        "\\PC{0,6}",
        "[0-9௦-௯ ]{0,18}",
        "(\\?|&|r=|n=|%3A|%2F|%ff|ws://|wss://|10\\.0\\.0\\.1|a\\.org|:|[0-9]{1,5}|\\[|\\]|/|@){0,8}",
    ];
    proptest!(seeded(), |(pieces in prop::collection::vec(piece, 0..6))| {
        let text = pieces.concat();
        if let Ok(found) = Invitation::find(&text) {
            prop_assert_eq!(Invitation::find(&found.link(None)), Ok(found));
        }
        for relay in pieces.iter().filter_map(|piece| piece.parse::<RelayUrl>().ok()) {
            prop_assert_eq!(relay.short().parse(), Ok(relay));
        }
    });
}
