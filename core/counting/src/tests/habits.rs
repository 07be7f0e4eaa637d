//! Children who do not count, but tap by habit. None of them does better than chance.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const TASKS: u64 = 120;

/// Chooses among so many things, knowing which tap of the task this is.
type Habit = fn(choices: usize, tap: usize, random: &mut ChaCha8Rng) -> usize;

const HABITS: [(&str, Habit); 6] = [
    ("the first", |_, _, _| 0),
    ("the second", |choices, _, _| 1 % choices),
    ("the third", |choices, _, _| 2 % choices),
    ("the last", |choices, _, _| choices - 1),
    ("each in turn", |choices, tap, _| tap % choices),
    ("any", |choices, _, random| random.random_range(0..choices)),
];

/// How often a blind guess is right.
fn chance(step: Activity) -> f64 {
    match step {
        Activity::More | Activity::Fewer => 1.0 / 2.0,
        Activity::Same => 1.0 / 3.0,
        _ => 1.0 / 4.0,
    }
}

/// Whether the first task goes well. The child is given every tap that takes no thought, and so is judged
/// only on the choices.
fn passes(step: Activity, level: u8, seed: u64, habit: Habit) -> bool {
    let (mut child, mut random) =
        (Unseen::new(scene(step, level, seed)), ChaCha8Rng::seed_from_u64(seed + 999));
    let how_many = 1 + habit(4, seed as usize, &mut random) + 2 * usize::from(level);
    for tap in 0..60 {
        let Some(right) = child.wanted().filter(|_| child.attempts().len() == 1) else { break };
        if !child.practice().talk.mistakes.is_empty() {
            return false;
        }
        let live: Vec<String> = child.live().into_iter().map(|target| target.tag).collect();
        let answers: Vec<&String> = live.iter().filter(|tag| tag.starts_with("answer")).collect();
        let tag = match step {
            _ if !answers.is_empty() => answers[habit(answers.len(), tap, &mut random)],
            Activity::Give => {
                if tap < how_many {
                    "bowl"
                } else {
                    "done"
                }
            }
            Activity::Fill => {
                if tap < how_many * (2 + usize::from(level == 2)) {
                    &live[tap / how_many]
                } else {
                    "done"
                }
            }
            Activity::TensAndOnes => {
                if tap <= how_many {
                    &live[usize::from(tap > 0)]
                } else {
                    "done"
                }
            }
            Activity::Share | Activity::Pasu => &right,
            _ if child.practice().task.is_question() => &live[habit(live.len(), tap, &mut random)],
            _ => &right,
        };
        child.press(tag);
    }
    child.attempts().get(1).is_some_and(Attempt::went_well)
}

#[test]
fn no_habit_of_tapping_beats_chance() {
    for step in short_steps() {
        for (name, habit) in HABITS {
            let passed = (0..TASKS).filter(|&seed| passes(step, (seed % 3) as u8, seed, habit)).count();
            let (share, chance) = (passed as f64 / TASKS as f64, chance(step));
            // Three and a half standard errors, since 144 shares are tested.
            let luck = 3.5 * (chance * (1.0 - chance) / TASKS as f64).sqrt();
            assert!(share <= chance + luck, "{name} passes {share:.2} of {step:?}");
        }
    }
}

#[test]
fn the_answer_is_in_each_of_the_four_places_equally_often() {
    let mut places = [0; 4];
    for (step, seed) in
        short_steps().flat_map(|step| (0..100).map(move |seed| (step, 100 * step as u64 + seed)))
    {
        let mut child = Unseen::new(scene(step, 1 + (seed % 2) as u8, seed));
        let right = child.wanted().unwrap();
        let mut answers = child.live().into_iter().filter(|target| target.tag.starts_with("answer"));
        if let Some(place) = answers.position(|target| target.tag == right) {
            places[place] += 1;
        }
    }
    let all: u32 = places.iter().sum();
    assert!(all > 1000 && places.iter().all(|&count| count * 100 / all >= 22), "{places:?}");
}

#[test]
fn tapping_round_the_board_passes_a_whole_game_no_more_often_than_chance() {
    let passes = |&seed: &u64| {
        let mut child = Unseen::new(scene(Activity::Sow, 0, seed));
        let mut has_guessed = false;
        for pit in ["a1", "a2", "a3", "a4", "b1", "b2", "b3", "b4"].into_iter().cycle() {
            let Some(right) = child.wanted().filter(|_| child.practice().talk.mistakes.len() < 4) else {
                break;
            };
            let first_answer =
                child.live().into_iter().map(|target| target.tag).find(|tag| tag.starts_with("answer"));
            let guess = first_answer.filter(|_| !std::mem::replace(&mut has_guessed, true));
            child.press(&guess.unwrap_or(if right.starts_with("pit") {
                format!("pit:{pit}")
            } else {
                right
            }));
        }
        child.attempts().first().is_some_and(Attempt::went_well)
    };
    let passed = (0..40).filter(passes).count();
    assert!((1..=17).contains(&passed), "{passed} of 40");
}
