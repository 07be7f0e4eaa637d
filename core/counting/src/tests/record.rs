//! The step on offer, the mix and the kolam follow the child.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::art::kolam::Kolam;
use crate::plan::Plan;
use crate::record::DAY;

const SLIP: Mistake = Mistake { kind: MistakeKind::TooMany, number: 4 };

fn practise(record: &mut Record, activity: Activity, day: u64, results: &[bool]) {
    for &well in results {
        let (at, level) = (day * DAY + record.attempts.len() as u64, Some(record.standing(activity).level));
        record.add(Attempt { at, activity, level, mistakes: if well { Vec::new() } else { vec![SLIP] } });
    }
}

fn secure(record: &mut Record, activity: Activity, day: u64) {
    while !record.is_secure(activity) {
        practise(record, activity, day, &[true]);
    }
}

fn planned(plan: Plan, record: &mut Record, day: u64) -> Vec<Activity> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let task = |done| {
        let (activity, _) = plan.task(done, record, day * DAY + 1000, &mut random);
        practise(record, activity, day, &[true]);
        activity
    };
    (0..plan.tasks()).map(task).collect()
}

#[test]
fn a_good_result_high_on_the_ladder_does_not_move_the_offer() {
    let mut record = Record::default();
    [Activity::Relay, Activity::Game, Activity::Touch]
        .into_iter()
        .for_each(|step| secure(&mut record, step, 0));
    assert_eq!(record.offered(Ladder::First), Activity::Fill);
    assert_eq!(record.of(Activity::Touch).count(), 4 + 4 + 5);
}

#[test]
fn numbers_grow_and_shrink_and_a_step_that_is_forgotten_is_offered_again() {
    let mut record = Record::default();
    practise(&mut record, Activity::Touch, 0, &[true, false, true, true, true]);
    assert_eq!(record.standing(Activity::Touch).level, 1);
    practise(&mut record, Activity::Touch, 0, &[false, false]);
    assert_eq!(record.standing(Activity::Touch).level, 0);
    secure(&mut record, Activity::Touch, 0);
    practise(&mut record, Activity::Touch, 9, &[false, false, true]);
    assert_eq!(record.offered(Ladder::First), Activity::Fill);
    practise(&mut record, Activity::Touch, 9, &[false]);
    assert_eq!(record.offered(Ladder::First), Activity::Touch);
}

#[test]
fn earlier_steps_are_mixed_into_the_one_on_offer() {
    let mut record = Record::default();
    secure(&mut record, Activity::Touch, 0);
    let tasks = planned(Plan::of(Activity::Fill, &record), &mut record, 0);
    assert_eq!(tasks.iter().filter(|&&task| task == Activity::Touch).count(), 2);
    assert_eq!(tasks.iter().filter(|&&task| task == Activity::Fill).count(), 4);
}

#[test]
fn the_days_mix_begins_with_what_has_waited_longest() {
    let mut record = Record::default();
    for (step, day) in
        [(Activity::Give, 0), (Activity::Touch, 1), (Activity::Fill, 2), (Activity::HowMany, 5)]
    {
        secure(&mut record, step, day);
    }
    let tasks = planned(Plan::Mix, &mut record, 5);
    assert_eq!(tasks[..4], [Activity::Give, Activity::Touch, Activity::Fill, Activity::More]);
    assert_eq!(
        planned(Plan::Mix, &mut record, 6)[..2],
        [Activity::HowMany, Activity::More],
        "the others wait longer now"
    );
}

#[test]
fn a_backup_restored_twice_adds_its_tasks_and_its_time_once() {
    let mut backup = at_level(Activity::Fill, 1).record;
    let mut phone = backup.clone();
    practise(&mut backup, Activity::Give, 0, &[false]);
    backup.add_time(0, 90);
    practise(&mut phone, Activity::More, 0, &[true]);
    (0..2).for_each(|_| phone.merge(backup.clone()));
    assert_eq!((phone.week(0, 0).tasks, phone.week(0, 0).seconds), (3, 90));
}

#[test]
fn each_week_has_its_own_time_slips_and_secure_steps() {
    let mut record = Record::default();
    secure(&mut record, Activity::Touch, 2);
    record.add_time(2 * DAY, 300);
    practise(&mut record, Activity::Give, 10, &[false, true, false]);
    let [this, last] = [0, 1].map(|weeks_ago| record.week(11 * DAY, weeks_ago));
    assert_eq!((this.tasks, this.went_well, this.mistakes), (3, 1, vec![(Activity::Give, SLIP, 2)]));
    assert_eq!((last.seconds, last.secured, this.secured), (300, vec![Activity::Touch], Vec::new()));
    assert_eq!([11, 30].map(|day| record.worth_trying(day * DAY)), [Activity::Give, Activity::Fill]);
}

#[test]
fn the_kolam_gains_a_stroke_for_each_task_and_a_finished_one_is_seen_whole() {
    assert_eq!([0, 11, 12, 13].map(|tasks| Kolam::after(tasks).drawn), [0, 11, 12, 1]);
    assert_eq!((Kolam::after_practice(14, 6).drawn, Kolam::after_practice(18, 6).drawn), (12, 6));
    assert!((0..999).all(|tasks| Kolam::after(tasks).finished() <= Kolam::after(tasks + 1).finished()));
}
