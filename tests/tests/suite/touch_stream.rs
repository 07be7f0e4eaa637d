use std::fs;

use thinnai_tests::TouchStream;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/touches/pallanguzhi.json");

#[test]
fn the_recorded_touches_play_the_recorded_game() {
    let stream: TouchStream = serde_json::from_slice(&fs::read(FIXTURE).unwrap()).unwrap();
    let mut phone = stream.replay();
    phone.settle();
    let session = phone.save().session;
    assert_eq!((session.actions(), session.live().score()), (&stream.actions[..], stream.score));
    assert!(phone.offers("rematch"));
}

#[test]
#[ignore = "rewrites the fixture: run it when the pits have moved"]
fn record_the_touches_again() {
    let stream = TouchStream::record();
    assert_eq!(stream.score.iter().sum::<u32>(), 70);
    fs::write(FIXTURE, serde_json::to_string(&stream).unwrap().replace("{\"at\"", "\n{\"at\"") + "\n")
        .unwrap();
}
