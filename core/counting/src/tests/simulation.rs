//! Children who learn at different rates, playing the real scene for ten minutes a day.
//! `cargo test -p thinnai-counting simulation -- --nocapture` prints the figures, and `THINNAI_CHILDREN`
//! sets how many of each kind there are.

use std::collections::{BTreeMap, BTreeSet};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::record::DAY;

const SITTING_MS: u64 = 600_000;

/// The chance of a right first try is `logistic(skill - level)`, less a few slips of attention.
#[derive(Clone, Copy)]
struct Learner {
    /// At an activity that is new.
    skill: f64,
    /// Added by each task of that activity.
    gain: f64,
    /// The share of what was gained that is lost each day.
    forgetting: f64,
    tap_ms: u64,
    thought_ms: u64,
}

const QUICK: Learner = Learner { skill: 3.0, gain: 0.3, forgetting: 0.01, tap_ms: 450, thought_ms: 1500 };
const MIDDLING: Learner = Learner { skill: 1.6, gain: 0.15, forgetting: 0.02, tap_ms: 700, thought_ms: 2500 };
const SLOW: Learner = Learner { skill: 0.6, gain: 0.07, forgetting: 0.03, tap_ms: 1000, thought_ms: 4000 };

const ATTENTIVE: f64 = 0.97;

/// Begins each sitting with the day's mix, and then takes whatever is on offer.
fn sit(
    learner: Learner,
    gained: &mut BTreeMap<Activity, f64>,
    child: Child,
    day: u64,
    random: &mut ChaCha8Rng,
) -> Child {
    let mut table = Unseen::new(CountingMode::new(child, day * DAY, random.random()));
    if day > 0 {
        (0..2).for_each(|_| table.press("mix"));
    }
    let (mut task, mut will_slip) = (None, false);
    while table.now < SITTING_MS {
        let Some(right) = table.wanted() else {
            let record = &table.scene.learner.child.record;
            let offered = format!("step:{}", record.offered(record.ladder()).key());
            table.now += 4000;
            table.press(&offered);
            continue;
        };
        let activity = table.practice().activity;
        if task.replace(table.attempts().len()) != Some(table.attempts().len()) {
            let gained = gained.entry(activity).or_default();
            let ease = learner.skill + *gained - f64::from(table.practice().level);
            will_slip = !random.random_bool(ATTENTIVE / (1.0 + (-ease).exp()));
            *gained += learner.gain;
            table.now += learner.thought_ms;
        }
        table.now += learner.tap_ms;
        if will_slip && table.slip(&right) {
            will_slip = false;
        } else {
            table.press(&right);
        }
        table.scene.take_events();
    }
    table.scene.learner.child
}

struct Outcome {
    tasks: usize,
    share_right: f64,
    met: usize,
    secure: usize,
    new_in_the_eleventh: usize,
}

fn ten_sittings_and_one_more(learner: Learner, seed: u64) -> Outcome {
    let (mut random, mut gained) = (ChaCha8Rng::seed_from_u64(seed), BTreeMap::new());
    let mut child = Child::default();
    for day in 0..10 {
        child = sit(learner, &mut gained, child, day, &mut random);
        gained.values_mut().for_each(|gained| *gained *= 1.0 - learner.forgetting);
    }
    let (record, met) = (child.record.clone(), BTreeSet::from_iter(gained.keys().copied()));
    sit(learner, &mut gained, child, 10, &mut random);
    let tasks = record.attempts.len();
    Outcome {
        tasks,
        share_right: record.attempts.iter().filter(|attempt| attempt.went_well()).count() as f64
            / tasks as f64,
        met: met.len(),
        secure: steps().filter(|&step| record.is_secure(step)).count(),
        new_in_the_eleventh: gained.len() - met.len(),
    }
}

fn children(name: &str, learner: Learner) -> Vec<Outcome> {
    let count = std::env::var("THINNAI_CHILDREN").map_or(3, |count| count.parse().unwrap());
    let outcomes: Vec<Outcome> = (0..count).map(|seed| ten_sittings_and_one_more(learner, seed)).collect();
    let spread = |figure: fn(&Outcome) -> f64| {
        let mut figures: Vec<f64> = outcomes.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        format!("{:.0} ({:.0}–{:.0})", figures[figures.len() / 2], figures[0], figures[figures.len() - 1])
    };
    println!(
        "{name}: tasks {}, % right {}, steps met {}, secure {}, new in the eleventh sitting {}",
        spread(|child| child.tasks as f64),
        spread(|child| 100.0 * child.share_right),
        spread(|child| child.met as f64),
        spread(|child| child.secure as f64),
        spread(|child| child.new_in_the_eleventh as f64),
    );
    outcomes
}

#[test]
fn a_quick_child_still_meets_something_new_after_ten_sittings() {
    assert!(children("quick", QUICK).iter().all(|child| child.new_in_the_eleventh > 0));
}

#[test]
fn a_middling_child_climbs_most_of_the_first_ladder() {
    assert!(children("middling", MIDDLING).iter().all(|child| child.secure >= 8 && child.share_right > 0.78));
}

#[test]
fn a_slow_child_gets_about_four_tasks_in_five_right_and_still_climbs() {
    for child in children("slow", SLOW) {
        assert!((0.72..=0.88).contains(&child.share_right) && child.secure >= 2, "{}", child.share_right);
    }
}
