use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::{Level, Save, Uuid};
use thinnai_view::{Input, Touch, TouchPhase};

use super::*;
use crate::table::tests::take_back;

/// The seeds in the hand, as the hand shows them.
fn in_hand(phone: &Phone) -> u32 {
    let badge = phone.glass.sprites.values().find(|sprite| sprite.layer == crate::theme::layer::HAND + 3);
    match badge.map(|sprite| &sprite.face) {
        Some(thinnai_view::Face::Written { caption }) => caption.text.parse().unwrap(),
        _ => 0,
    }
}

fn wild_touch(random: &mut ChaCha8Rng) -> Touch {
    let phases = [
        TouchPhase::Down,
        TouchPhase::Down,
        TouchPhase::Move,
        TouchPhase::Move,
        TouchPhase::Up,
        TouchPhase::Cancel,
    ];
    let stray = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -700.0, 700.0, 1e30, f32::NAN][random.random_range(0..10)];
    Touch {
        finger: random.random_range(0..3),
        phase: phases[random.random_range(0..phases.len())],
        x: random.random_range(0.0..360.0) + stray,
        y: random.random_range(0.0..640.0) - stray * random.random_range(-1.0..1.0),
        size: if random.random_ratio(1, 12) { 300.0 } else { 50.0 },
    }
}

#[test]
fn no_touch_loses_a_seed() {
    let mut moves = 0;
    for seed in 0..18 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let game = ["pallanguzhi", "vamana-guntalu", "ali-guli-mane"][seed as usize % 3];
        let first = Player { sow_for_me: seed % 5 == 0, count_aloud: seed % 7 == 0, ..Player::default() };
        let second = if seed % 2 == 0 { Player::computer(Level::Easy) } else { Player::default() };
        let rules = [("pits", "5"), ("seeds", "3"), ("rounds", "2")];
        let mut phone = Rig::new(Table::new(session(game, &rules, [first, second], "")), Look::default());
        for _ in 0..500 {
            let before = phone.scene.session().cursor();
            match random.random_range(0..100) {
                0 => phone.act(take_back),
                1 => {
                    phone.act(|table, moment| table.pause(moment));
                    phone.activate("resume");
                }
                2 => {
                    let save = Save {
                        id: Uuid::nil(),
                        created: 0,
                        updated: 0,
                        session: phone.scene.session().clone(),
                    };
                    let session = Save::open(save.to_json().as_bytes()).unwrap().session;
                    phone = Rig::new(Table::new(session), Look::default());
                }
                3..15 => phone.activate(["finish", "skip", "show-again"][random.random_range(0..3)]),
                15..30 => phone.wait(random.random_range(0..900)),
                _ => {
                    phone.send(&Input::Touched { touches: (0..3).map(|_| wild_touch(&mut random)).collect() })
                }
            }
            moves += phone.scene.session().cursor().saturating_sub(before);
            if phone.scene.wants_computer().is_some() {
                phone.act(|table, _| table.play(table.session().legal().remove(0)));
            }
            assert_eq!(on_board(&phone) + in_hand(&phone), 30, "seed {seed}");
            if phone.scene.is_settled() && in_hand(&phone) == 0 {
                assert_eq!(
                    phone.scene.session().live().score(),
                    [count(&phone, "store:0"), count(&phone, "store:1")]
                );
            }
        }
    }
    assert!(moves > 50, "the touches reached the game only {moves} times");
}
