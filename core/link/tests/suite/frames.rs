//! The network alone, with the test as the shell and as the other end.

use proptest::prelude::*;
use serde_json::{Value, json};
use thinnai_link::{Board, Complaint, FIRST_ACCEPTED, Network, News, Order, RelayUrl, Room, Route};

use crate::support::*;

struct Wire {
    network: Network,
    board: Board,
    room: Room,
    pipe: u32,
    now: u64,
}

fn frame(first_byte: u8, payload: &[u8]) -> Vec<u8> {
    let length = match payload.len() {
        short @ 0..126 => vec![short as u8],
        long => [&[126][..], &(long as u16).to_be_bytes()].concat(),
    };
    [&[first_byte][..], &length, payload].concat()
}

/// The texts of a client's masked frames.
fn unframe(mut bytes: &[u8]) -> Vec<Value> {
    let mut messages = Vec::new();
    while let [first, second, rest @ ..] = bytes {
        let (length, rest) = match second & 0x7F {
            126 => (usize::from(u16::from_be_bytes([rest[0], rest[1]])), &rest[2..]),
            short => (usize::from(short), rest),
        };
        let text: Vec<u8> = rest[4..4 + length]
            .iter()
            .zip(rest[..4].iter().cycle())
            .map(|(byte, mask)| byte ^ mask)
            .collect();
        messages.extend((*first == 0x81).then(|| serde_json::from_slice::<Value>(&text).unwrap()));
        bytes = &rest[4 + length..];
    }
    messages
}

impl Wire {
    fn new(room: Room) -> Wire {
        let mut board = host(rules("pallanguzhi", &[]), &[1]);
        seal(&mut board);
        Wire { network: Network::new(0), board, room, pipe: 0, now: 0 }
    }

    /// With the subscription asked for, and not yet answered.
    fn to_relay() -> Wire {
        let mut wire = Wire::new(Room::Off);
        let [Order::Open { pipe, .. }] = wire.poll()[..] else { panic!("it opens one pipe") };
        wire.pipe = pipe;
        wire.network.hear(News::Opened { pipe }, 0);
        let request = String::from_utf8(wire.written()).unwrap();
        let key = request.lines().find_map(|line| line.strip_prefix("Sec-WebSocket-Key: ")).unwrap();
        let accept = tungstenite::handshake::derive_accept_key(key.as_bytes());
        wire.read(format!("HTTP/1.1 101 OK\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: {accept}\r\n\r\n"));
        assert_eq!(unframe(&wire.written())[0][0], "REQ");
        wire
    }

    fn to_guest() -> Wire {
        let mut wire = Wire::new(Room::Host(None));
        assert_eq!(wire.poll(), [Order::Listen]);
        wire.pipe = FIRST_ACCEPTED;
        wire.network.hear(News::Accepted { pipe: wire.pipe }, 0);
        wire
    }

    fn poll(&mut self) -> Vec<Order> {
        let relays =
            if self.room == Room::Off { RelayUrl::list("ws://127.0.0.1:1").unwrap() } else { Vec::new() };
        self.network.poll(&[self.board.feed(relays, self.room.clone())], self.now);
        self.network.take_orders()
    }

    fn written(&mut self) -> Vec<u8> {
        let bytes = |order| if let Order::Write { bytes, .. } = order { bytes } else { Vec::new() };
        self.poll().into_iter().flat_map(bytes).collect()
    }

    fn read(&mut self, bytes: impl Into<Vec<u8>>) {
        for arrival in self.network.hear(News::Read { pipe: self.pipe, bytes: bytes.into() }, self.now) {
            if let thinnai_link::Arrival::Event(_, event) = arrival {
                self.board.receive(event);
            }
        }
    }

    fn tell(&mut self, message: Value) -> Vec<Value> {
        self.read(frame(0x81, message.to_string().as_bytes()));
        unframe(&self.written())
    }

    fn after(&mut self, ms: u64) -> Vec<Value> {
        self.now += ms;
        unframe(&self.written())
    }

    fn is_hung_up(&mut self) -> bool {
        self.poll().contains(&Order::Close { pipe: self.pipe })
    }

    fn complaint(&self) -> Option<Complaint> {
        let Route::Closed(why) = self.network.route(self.board.topic()) else { return None };
        why.map(|(_, complaint)| complaint)
    }
}

#[test]
fn nothing_is_published_before_reading_and_a_note_is_sent_only_once_it_comes_back() {
    let mut wire = Wire::to_relay();
    assert!(wire.after(500).is_empty());
    let event = wire.tell(json!(["EOSE", "t1"]))[0][1].take();
    assert_eq!(
        (&event["kind"], &event["tags"][1]),
        (&json!(38446), &json!(["expiration", (NOW + 90 * 86_400).to_string()]))
    );
    assert!(!event.to_string().contains("Paati"));

    wire.tell(json!(["OK", event["id"], true, ""]));
    assert!(!wire.board.is_sent());
    wire.tell(json!(["EVENT", "t1", event]));
    assert!(wire.board.is_sent());
}

#[test]
fn a_relay_that_takes_a_note_and_never_shows_it_is_found_out() {
    let mut wire = Wire::to_relay();
    let event = wire.tell(json!(["EOSE", "t1"]))[0][1].take();
    wire.tell(json!(["OK", event["id"], true, ""]));
    assert_eq!(wire.after(2000)[1][0], "REQ");
    wire.tell(json!(["EOSE", "t2"]));
    assert_eq!((wire.complaint(), wire.board.is_sent()), (Some(Complaint::Forgetful), false));
}

#[test]
fn a_relay_that_refuses_is_left_alone_for_longer_each_time() {
    let mut wire = Wire::to_relay();
    let event = wire.tell(json!(["EOSE", "t1"]))[0][1].take();
    let mut waits = Vec::new();
    for _ in 0..3 {
        wire.tell(json!(["OK", event["id"], false, "blocked: pay first"]));
        assert_eq!(wire.complaint(), Some(Complaint::Refused("blocked: pay first".into())));
        let is_offered = |_: &u64| {
            wire.read(frame(0x8A, b""));
            !wire.after(1000).is_empty()
        };
        waits.push((1..).find(is_offered).unwrap());
    }
    assert_eq!(waits, [32, 64, 128]);
}

#[test]
fn an_oversized_endless_or_garbled_frame_ends_the_connection_and_is_named() {
    let huge = [&[0x81, 127][..], &(1_u64 << 40).to_be_bytes()].concat();
    let endless = [frame(0x01, b"["), frame(0x00, &[b' '; 60_000]).repeat(2)].concat();
    let garbled = [frame(0x81, b"[\"EVENT\","), frame(0x81, &[0xFF, 0xFE]), frame(0xF3, b"")];
    for (bytes, is_oversized) in
        [(huge, true), (endless, true)].into_iter().chain(garbled.map(|bytes| (bytes, false)))
    {
        let mut wire = Wire::to_relay();
        let before = wire.board.to_json();
        wire.read(bytes);
        assert!(wire.is_hung_up() && wire.board.to_json() == before);
        let complaint = wire.complaint().unwrap();
        assert!(if is_oversized {
            complaint == Complaint::Oversized
        } else {
            matches!(complaint, Complaint::Garbled(_))
        });
        wire.now += 1000;
        assert!(matches!(wire.poll()[..], [Order::Open { .. }]), "it is tried again");
    }
}

#[test]
fn a_frame_that_trickles_for_ever_is_given_up() {
    let mut wire = Wire::to_relay();
    wire.read(frame(0x01, b"["));
    let gives_up = |_: &u64| {
        wire.now += 1000;
        wire.read(frame(0x00, b""));
        wire.is_hung_up()
    };
    assert_eq!((1..100).find(gives_up), Some(10));
    assert_eq!(wire.complaint(), Some(Complaint::Silent));
}

#[test]
fn in_the_room_an_endless_or_garbled_line_ends_the_connection_and_a_stranger_is_told_nothing() {
    for bytes in [vec![b'x'; 70_000], b"GET / HTTP/1.1\r\n".to_vec()] {
        let mut wire = Wire::to_guest();
        wire.read(bytes);
        assert!(wire.is_hung_up());
    }
    let mut wire = Wire::to_guest();
    wire.read(format!(
        "{}\n{}\n",
        json!({"say": "something-newer"}),
        json!({"say": "want", "data": ["00".repeat(32)]})
    ));
    assert_eq!(wire.poll(), []);
}

#[test]
fn no_bytes_make_the_network_panic_or_change_the_board() {
    let word = "(\\[|\\]|,|\\{|\\}|:|\"(EVENT|OK|EOSE|CLOSED|t1|say|data|event|want|got|knock|ab{64})\"|true|null|-?[0-9]{1,20}|\n){0,14}";
    let piece = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..40),
        word.prop_map(String::into_bytes),
        (any::<u8>(), word).prop_map(|(first, text)| frame(first, text.as_bytes())),
        word.prop_map(|text| frame(0x81, format!("[{text}]").as_bytes())),
    ];
    let config = ProptestConfig {
        cases: 200,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    proptest!(config, |(pieces in prop::collection::vec(piece, 1..6))| {
        for mut wire in [Wire::to_relay(), Wire::to_guest()] {
            let before = wire.board.to_json();
            for piece in &pieces {
                wire.read(piece.clone());
                wire.poll();
            }
            prop_assert_eq!(wire.board.to_json(), before);
        }
    });
}
