//! A program written for the first release.

use thinnai_table::rig::Rig;
use thinnai_table::{Look, Speech};

use super::*;

#[test]
fn the_released_offer_is_the_step_after_the_highest_that_is_secure() {
    let mut progress = Progress::default();
    assert_eq!(progress.offered(), Step::Fill);
    let slip = Slip { kind: SlipKind::AfterHandful, number: 4 };
    (0..3).for_each(|at| progress.add(Round { at, step: Step::Relay, slips: vec![slip] }));
    assert_eq!((progress.offered(), progress.slips(Step::Relay)), (Step::Game, vec![(slip, 3)]));
    assert_eq!((Step::HowMany.key(), slip.kind.message()), ("how-many", "counting-slip-after-handful"));
}

#[test]
fn the_released_scene_speaks_and_reports_its_rounds() {
    let mut table = Rig::new(Counting::new(Progress::default(), 1), Look::default());
    table.tap("step:fill");
    assert_eq!(table.scene.step(), Some(Step::Fill));

    table.act(|scene, _| scene.begin(Step::Give));
    table.wait(30_000);
    let asked = table.glass.spot("parrot").unwrap().label.matches(char::is_numeric).collect::<String>();
    let asked: u8 = asked.parse().unwrap();
    table.speech.clear();
    let taps = std::iter::repeat_n("bowl", usize::from(asked) + 1).chain(["done", "plate", "done"]);
    for tag in taps {
        table.tap(tag);
        table.wait(if tag == "done" { 14_000 } else { 700 });
    }
    assert_eq!(table.speech[..2], [Speech::Number(1), Speech::Number(2)]);
    (0..2).for_each(|_| table.act(|scene, moment| scene.back(moment)));
    let round =
        Round { at: 0, step: Step::Give, slips: vec![Slip { kind: SlipKind::TooMany, number: asked }] };
    assert_eq!(table.scene.take_requests(), [Request::Practised(round), Request::Leave]);
}
