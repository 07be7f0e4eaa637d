//! Kasis and their claims, and the other rules that change what a hand does.

use thinnai_view::Device;

use super::*;
use crate::theme::layer;

fn at(position: &str) -> Session {
    let rules = RuleSet::usual("kasi").unwrap();
    Session::new(SetUp { position: Some(position.to_owned()), ..SetUp::new(rules, 1) }).unwrap()
}

fn label<'a>(phone: &'a Phone, tag: &str) -> &'a str {
    &phone.glass.spot(tag).unwrap().label
}

/// How many claim marks lie on the rim of a pit.
fn marks_on(phone: &Phone, name: &str) -> usize {
    let reach = pit(phone, "a1").distance(pit(phone, "a2"));
    let marks = phone.glass.sprites.values().filter(|sprite| sprite.layer == layer::PIECES + 2);
    let poses = marks.map(|sprite| sprite.pose_at(u64::MAX)).filter(|pose| pose.alpha > 0.0);
    poses
        .filter(|pose| Point::new(pose.x.into(), pose.y.into()).distance(pit(phone, name)) < 0.7 * reach)
        .count()
}

#[test]
fn a_kasi_cannot_be_picked_up() {
    let mut phone = table("kasi", &[], "");
    taps(&mut phone, "a4");
    assert!(says(&phone, "That is a Kasi") && phone.scene.session().actions().is_empty());
    assert_eq!(label(&phone, "pit:a4"), "Kasi on Player 1’s side: 1 seed.");
}

#[test]
fn patting_the_empty_pit_claims_the_kasi_and_marks_it_while_its_seeds_stay() {
    let position = "pits=1,0,0,21,3,0,2/2,0,5,9,0,1,2 stores=50,50 turn=0";
    let mut phone = Rig::new(Table::new(at(position)), Look::default());
    taps(&mut phone, "a1 a2");
    assert!(says(&phone, "claim the Kasi"));
    assert_eq!(marks_on(&phone, "a4"), 0);
    taps(&mut phone, "a3");
    phone.settle();
    assert_eq!(label(&phone, "pit:a4"), "Kasi on Player 1’s side: 21 seeds. Claimed by Player 1.");
    assert_eq!((marks_on(&phone, "a4"), marks_on(&phone, "b4")), (1, 0));
    assert!(phone.announcements[0].contains("Claimed a Kasi"));

    let reopened = Rig::new(Table::new(phone.scene.session().clone()), Look::default());
    assert_eq!(marks_on(&reopened, "a4"), 1);
}

#[test]
fn whole_games_under_the_new_rules_are_sown_by_hand_and_lose_no_seed() {
    let houses: [(&str, &[(&str, &str)]); 4] = [
        ("kasi", &[("seeds", "4"), ("pasu", "3"), ("rounds", "2"), ("capture", "both-always")]),
        ("pallanguzhi", &[("seeds", "3"), ("again", "sow-on"), ("end", "all-taken")]),
        ("ali-guli-mane", &[("seeds", "3"), ("rounds", "3"), ("refill", "equal"), ("starter", "winner")]),
        ("pallanguzhi", &[("seeds", "4"), ("middle", "2"), ("rounds", "2"), ("refill", "from-right")]),
    ];
    for (game, rules) in houses {
        let mut phone = table(game, rules, "");
        let all = on_board(&phone);
        while let Some(action) = phone.scene.session().legal().last().cloned() {
            taps(&mut phone, &action);
            while let Some(tag) = glowing(&phone) {
                phone.tap(&tag);
            }
            phone.settle();
            assert_eq!(phone.scene.session().actions().last(), Some(&action));
            assert_eq!(on_board(&phone), all, "{game} {rules:?}");
        }
        assert_shows_the_session(&phone);
    }
}

/// `cargo test -p thinnai-table kasi_gallery -- --ignored` writes them to `target/screenshots/sowing/`.
#[test]
#[ignore = "it only writes pictures"]
fn kasi_gallery() {
    let game = at("pits=1,0,7,21,3,0,12/2,0,5,9,0,1,2 stores=43,40 turn=0 claims=0,1/1");
    for (name, width, height) in
        [("phone", 360.0, 640.0), ("sideways", 640.0, 360.0), ("tablet", 1280.0, 800.0)]
    {
        let look = Look { device: Device { width, height, ..Device::default() }, ..Look::default() };
        let file = format!("{}/../../target/screenshots/sowing/kasi-{name}.png", env!("CARGO_MANIFEST_DIR"));
        Rig::new(Table::new(game.clone()), look).screenshot(file).unwrap();
    }
}
