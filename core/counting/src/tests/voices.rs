//! With no voice on the phone, a grandmother's recordings are enough.

use thinnai_text::msg;

use super::*;
use crate::Voice;

fn only(clips: impl Iterator<Item = Clip>) -> Voice {
    Voice { is_missing: true, recorded: clips.map(|clip| (clip, 500)).collect(), ..Voice::default() }
}

fn grandmother() -> Voice {
    only(Clip::numbers().chain(Clip::prompts()))
}

fn clips(scene: &mut CountingMode) -> Vec<Clip> {
    let clip = |event| match event {
        Event::Say(Said::Clip(clip)) => Some(clip),
        Event::Say(sentence) => panic!("there is no voice to say {sentence:?}"),
        _ => None,
    };
    scene.take_events().into_iter().filter_map(clip).collect()
}

fn tells(said: &[Clip], number: u32) -> bool {
    let spoken: Vec<Said> = grandmother().number(number).into_iter().map(|(said, _)| said).collect();
    let said: Vec<Said> = said.iter().copied().map(Said::Clip).collect();
    !spoken.is_empty() && said.windows(spoken.len()).any(|run| run == spoken)
}

#[test]
fn recordings_alone_ask_every_task_with_its_number_and_tell_its_answer() {
    let is_a_prompt = |clip: &Clip| matches!(clip, Clip::Phrase(id) if *id != msg::COUNTING_WORD_SEEDS);
    for (&activity, level) in Activity::ALL.iter().flat_map(|activity| [(activity, 0), (activity, 2)]) {
        let mut child = Unseen::new(scene(activity, level, 6));
        child.scene.speak_with(grandmother());
        let mut right = child.wanted().unwrap();
        let (asked, mut goal) = (clips(&mut child.scene), child.practice().task.prompt().goal);
        assert!(asked.iter().any(is_a_prompt), "{activity:?} asks only {asked:?}");
        assert!(goal.is_none_or(|goal| tells(&asked, goal.into())), "{activity:?}: {asked:?}");
        if activity == Activity::Free {
            continue;
        }
        let (before, mut told) = (child.attempts().len(), Vec::new());
        while child.attempts().len() == before {
            let answer = right.strip_prefix("answer:").map(|answer| answer.parse().unwrap());
            child.press(&right);
            right = child.wanted().unwrap_or_default();
            told = clips(&mut child.scene);
            assert!(answer.is_none_or(|answer| tells(&told, answer)), "{activity:?} tells only {told:?}");
            goal = goal.filter(|_| answer.is_none());
            assert!(told.iter().all(|clip| grandmother().recorded.contains_key(clip)), "{told:?}");
        }
        assert!(goal.is_none_or(|answer| tells(&told, answer.into())), "{activity:?} ends with {told:?}");
        assert!(!told.is_empty(), "{activity:?} ends in silence");
    }
}

#[test]
fn every_number_in_a_question_is_told() {
    for step in [
        Activity::CountOn,
        Activity::MakeTen,
        Activity::HowManyMore,
        Activity::HowManyLeft,
        Activity::CountBack,
    ] {
        let mut child = Unseen::new(scene(step, 2, 8));
        child.scene.speak_with(grandmother());
        child.wanted();
        let (question, said) =
            (child.practice().task.prompt().text(Words::default()), clips(&mut child.scene));
        let numbers: Vec<u32> =
            question.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect();
        assert!(
            !numbers.is_empty() && numbers.iter().all(|&number| tells(&said, number)),
            "{question}: {said:?}"
        );
    }
}

#[test]
fn a_handfuls_total_is_never_a_bare_number() {
    let sown_with = |voice: Voice| {
        let mut child = Unseen::new(scene(Activity::Sow, 0, 1));
        child.wanted();
        child.scene.speak_with(voice);
        for tag in ["with-grown-up", "pit:a1", "pit:a2", "pit:a3"] {
            child.scene.take_events().into_iter().for_each(drop);
            child.press(tag);
            if tag == "with-grown-up" {
                child.wanted();
            }
        }
        child.wanted();
        heard(&mut child.scene)
    };
    assert_eq!(sown_with(grandmother()), ["two", "seeds", "one", "two"]);
    assert_eq!(sown_with(only(Clip::numbers())), ["one", "two"]);
}

#[test]
fn numbers_past_twenty_are_said_in_tens() {
    let said = |number| {
        Vec::from_iter(grandmother().number(number).iter().map(|(said, _)| said.text(Words::default())))
    };
    assert_eq!(
        [said(20), said(47), said(100)],
        [vec!["twenty"], vec!["four", "tens", "seven"], vec!["ten", "tens"]]
    );
}

#[test]
fn every_clip_has_a_name_of_its_own_that_a_backup_accepts() {
    let names: std::collections::HashSet<String> = Clip::all().map(Clip::name).collect();
    assert_eq!(names.len(), Clip::all().count());
    assert!(
        names
            .iter()
            .all(|name| name.len() <= 40 && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'))
    );
}
