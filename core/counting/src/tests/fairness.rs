//! No tap is lost or blamed, whatever its speed, and fingers work as they do on the ordinary table.

use kurbo::{Point, Vec2};
use rand::{Rng, SeedableRng};
use thinnai_text::number_word;
use thinnai_view::{CueKind, Input, Touch, TouchPhase};

use super::*;
use crate::Voice;

fn tap_every(table: &mut Table, ms: u64, tags: impl IntoIterator<Item = impl AsRef<str>>) {
    for tag in tags {
        table.tap(tag.as_ref());
        table.wait(ms - 8);
    }
}

fn times(tag: &str, count: u8) -> Vec<String> {
    vec![tag.to_owned(); count.into()]
}

fn words_up_to(count: u8) -> Vec<String> {
    (1..=count.into()).map(|number| number_word(Default::default(), number)).collect()
}

fn last_attempt(table: &Table) -> &Attempt {
    table.scene.learner.child.record.attempts.last().unwrap()
}

fn assert_first_task_went_well(table: &mut Table) {
    wanted(table);
    assert_eq!((practice(&table.scene).unwrap().done, &last_attempt(table).mistakes[..]), (1, &[][..]));
}

#[test]
fn exact_taps_400_ms_apart_are_all_counted_even_while_the_parrot_is_asking() {
    for (level, seed) in (0..3).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let mut table = Rig::new(scene(Activity::Give, level, seed), Look::default());
        let asked = goal(&table);
        tap_every(&mut table, 400, [times("bowl", asked), times("done", 1)].concat());
        assert_first_task_went_well(&mut table);

        let mut table = Rig::new(scene(Activity::Fill, level, seed), Look::default());
        let (asked, pits) = (goal(&table), &["pit:a1", "pit:a2", "pit:a3"][..2 + usize::from(level == 2)]);
        tap_every(&mut table, 400, pits.iter().flat_map(|pit| times(pit, asked)).chain(times("done", 1)));
        assert_first_task_went_well(&mut table);
    }
}

#[test]
fn the_phones_voice_keeps_up_with_a_word_for_each_tap() {
    let mut table = begun(Activity::Give, 0, 1);
    for count in 1..=6 {
        tap_every(&mut table, 400, ["bowl"]);
        assert_eq!(label(&table, "plate"), format!("On the parrot’s plate: {count}"));
    }
    assert_eq!((heard(&mut table.scene), table.cues), (words_up_to(6), vec![CueKind::Drop; 6]));
}

#[test]
fn taps_are_seen_to_wait_for_a_slow_grandfather_and_none_is_lost() {
    let mut table = begun(Activity::Give, 0, 1);
    let recorded = Clip::numbers().map(|clip| (clip, 1500)).collect();
    table.scene.speak_with(Voice { recorded, ..Voice::default() });
    table.tap("bowl");
    table.wait(392);
    let sprites = table.glass.sprites.len();
    tap_every(&mut table, 400, times("bowl", 2));
    assert!(label(&table, "plate").ends_with('1'));
    assert_eq!(table.glass.sprites.len(), sprites + 2, "a bead for each tap that waits");
    wanted(&mut table);
    assert_eq!(heard(&mut table.scene), words_up_to(3));
}

#[test]
fn a_bounce_is_one_tap_in_every_step() {
    for step in short_steps() {
        let mut table = begun(step, 1, 2);
        while practice(&table.scene).unwrap().done == 0 {
            let Some(tag) = awaited(&table.scene, table.now) else {
                table.wait(400);
                continue;
            };
            let at = table.centre(&tag);
            for gap in [30, 110, 130] {
                table.stroke(&[at]);
                table.wait(gap);
            }
        }
        assert_eq!(last_attempt(&table).mistakes, [], "{step:?}");
    }
}

#[test]
fn a_shaky_tap_is_a_tap() {
    let mut table = begun(Activity::Fill, 0, 1);
    let at = table.centre("pit:a1");
    table.stroke(&[at, at + Vec2::new(12.0, 9.0), at + Vec2::new(-10.0, 14.0)]);
    assert_eq!(label(&table, "pit:a1"), "Near pit 1: 1 seed");
}

#[test]
fn a_resting_hand_gives_way_and_drops_no_seed() {
    let mut table = begun(Activity::Fill, 0, 1);
    let at = table.centre("pit:a1");
    let palm = |phase| Touch { finger: 9, phase, x: at.x as f32, y: at.y as f32, size: 220.0 };
    table.send(&Input::Touched { touches: vec![palm(TouchPhase::Down)] });
    table.wait(600);
    table.tap("pit:a2");
    table.send(&Input::Touched { touches: vec![palm(TouchPhase::Up)] });
    assert_eq!(
        [label(&table, "pit:a1"), label(&table, "pit:a2")],
        ["Near pit 1: 0 seeds", "Near pit 2: 1 seed"]
    );
}

#[test]
fn a_hand_that_is_lifted_after_a_long_rest_answers_nothing() {
    let mut table = begun(Activity::More, 0, 1);
    for tag in ["left", "right"] {
        table.touch(0, TouchPhase::Down, table.centre(tag));
        table.wait(3000);
        table.touch(0, TouchPhase::Up, table.centre(tag));
        table.wait(200);
    }
    assert!(mistakes(&table).is_empty() && !practice(&table.scene).unwrap().talk.finished);
}

#[test]
fn drumming_on_the_empty_plate_brings_the_instruction_once() {
    let mut table = begun(Activity::Give, 0, 1);
    tap_every(&mut table, 400, [times("plate", 5), times("bowl", 1)].concat());
    wanted(&mut table);
    assert_eq!(heard(&mut table.scene), [format!("Give me {}, please.", goal(&table)), "one".into()]);
}

#[test]
fn an_eager_finger_does_not_cut_the_instruction_off() {
    let mut table = Rig::new(scene(Activity::Give, 0, 3), Look::default());
    let instruction = format!("Give me {}, please.", goal(&table));
    tap_every(&mut table, 400, times("bowl", 3));
    assert_eq!(heard(&mut table.scene), [instruction]);
    wanted(&mut table);
    assert_eq!(heard(&mut table.scene), words_up_to(3));
}

#[test]
fn the_instruction_is_repeated_after_a_wait_and_the_hand_gives_no_answer_away() {
    let mut table = begun(Activity::More, 0, 3);
    table.wait(9000);
    assert_eq!(heard(&mut table.scene), ["Which pit has more?"]);
    table.settle();
    assert_eq!(heard(&mut table.scene).len(), 2, "and then it rests");
    assert_eq!(practice(&table.scene).unwrap().hand, None);
}

#[test]
fn a_tap_during_the_cheer_does_not_answer_the_next_question() {
    let mut table = begun(Activity::More, 0, 1);
    tap_right(&mut table);
    table.wait(300);
    tap_every(&mut table, 400, ["left", "right"]);
    assert_first_task_went_well(&mut table);
    assert_eq!(mistakes(&table), []);
}

#[test]
fn an_extra_seed_is_counted_over_and_the_child_takes_it_back() {
    let mut table = begun(Activity::Give, 0, 7);
    let asked = goal(&table);
    tap_every(&mut table, 400, [times("bowl", asked + 1), times("done", 1)].concat());
    assert_eq!(wanted(&mut table).unwrap(), "plate");
    let said = heard(&mut table.scene).join(" ");
    assert!(
        said.ends_with(&format!("That’s {}. We need {asked}. Take the extra back.", asked + 1)),
        "{said}"
    );
    tap_every(&mut table, 400, ["plate", "done"]);
    wanted(&mut table);
    assert_eq!(last_attempt(&table).mistakes, [Mistake { kind: MistakeKind::TooMany, number: asked }]);
    let said = heard(&mut table.scene);
    assert!(
        said.iter().any(|line| ["Now you’ve got it!", "You kept trying!"].contains(&line.as_str())),
        "{said:?}"
    );
}

#[test]
fn seeds_are_dragged_there_and_back_and_one_that_the_child_notices_is_no_slip() {
    let mut table = begun(Activity::Give, 0, 7);
    let (bowl, plate) = (table.centre("bowl"), table.centre("plate"));
    for _ in 0..goal(&table) + 2 {
        table.stroke(&[bowl, bowl.midpoint(plate), plate]);
        table.wait(400);
    }
    tap_every(&mut table, 400, ["take-back"]);
    table.stroke(&[plate, bowl.midpoint(plate), bowl]);
    table.wait(400);
    table.tap("done");
    assert_first_task_went_well(&mut table);
}

#[test]
fn a_slide_along_the_row_shares_one_to_each_pit_and_a_drag_out_of_it_takes_one_back() {
    let mut table = begun(Activity::Share, 1, 1);
    let [first, second, third] = ["pit:a1", "pit:a2", "pit:a3"].map(|pit| table.centre(pit));
    table.stroke(&[first, second, third]);
    table.wait(400);
    table.stroke(&[second, table.centre("pit:b3"), table.centre("store")]);
    let seeds = ["pit:a1", "pit:a2", "pit:a3"].map(|pit| label(&table, pit)[12..13].to_owned());
    assert_eq!(seeds, ["1", "0", "1"]);
}

fn small_game() -> Table {
    let mut table = begun(Activity::Sow, 0, 1);
    table.tap("with-grown-up");
    wanted(&mut table);
    table.scene.take_events();
    table
}

fn pits(table: &Table) -> Vec<String> {
    table
        .glass
        .spots
        .iter()
        .filter(|spot| spot.tag.starts_with("pit"))
        .map(|spot| spot.label.clone())
        .collect()
}

#[test]
fn one_fast_swipe_sows_a_handful_with_a_word_for_each_seed() {
    let mut table = small_game();
    let swipe: Vec<Point> = ["pit:a1", "pit:a3"].map(|pit| table.centre(pit)).into();
    table.stroke(&swipe);
    wanted(&mut table);
    assert_eq!(heard(&mut table.scene)[..3], ["2 seeds", "one", "two"]);
    assert_eq!(label(&table, "pit:a3"), "Near pit 3: 3 seeds");
}

#[test]
fn lifted_seeds_are_put_back_by_a_tap_and_a_move_by_the_button() {
    let mut table = small_game();
    let start = pits(&table);
    tap_every(&mut table, 2000, ["pit:a1", "pit:a1"]);
    assert_eq!(pits(&table), start);
    tap_every(&mut table, 3000, ["pit:a2", "pit:a3"]);
    assert_ne!(pits(&table), start);
    tap_every(&mut table, 3000, ["take-back"]);
    assert_eq!((pits(&table), mistakes(&table)), (start, Vec::new()));
}

#[test]
fn a_call_pauses_in_silence_and_the_instruction_is_given_again() {
    let mut table = begun(Activity::Give, 1, 1);
    table.act(|scene, moment| scene.interrupted(moment));
    table.wait(60_000);
    assert_eq!(heard(&mut table.scene), [""; 0]);
    table.tap("resume");
    table.wait(3000);
    assert_eq!(heard(&mut table.scene), [format!("Give me {}, please.", goal(&table))]);
}

#[test]
fn wild_fingers_break_nothing_and_every_activity_can_still_be_finished() {
    for (&activity, seed) in Activity::ALL.iter().zip(0..) {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let mut table = Rig::new(scene(activity, (seed % 3) as u8, seed), Look::default());
        for _ in 0..60 {
            // Clear of the strip, which lies along the right of an upright phone.
            let points = [(); 3]
                .map(|()| Point::new(random.random_range(0.0..285.0), random.random_range(0.0..640.0)));
            table.stroke(&points[..random.random_range(1..=3)]);
            table.wait(random.random_range(50..1500));
        }
        let mut child = Unseen { now: table.now, ..Unseen::new(table.scene) };
        while let Some(tag) = child.wanted().filter(|_| activity != Activity::Free) {
            child.press(&tag);
        }
        assert_eq!(child.attempts().is_empty(), activity == Activity::Free);
    }
}
