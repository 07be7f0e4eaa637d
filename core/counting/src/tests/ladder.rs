//! Every activity, played through.

use std::collections::HashSet;

use thinnai_view::{CueKind, Face};

use super::*;
use crate::practice::MY_TURN;

fn play_right(child: &mut Unseen) {
    while let Some(tag) = child.wanted() {
        assert!(
            child.live().iter().any(|target| target.tag == tag && !target.label.is_empty()),
            "a screen reader cannot tap {tag}"
        );
        child.press(&tag);
    }
}

#[test]
fn a_child_who_knows_finishes_every_activity_with_a_screen_readers_actions_and_no_slip() {
    for activity in steps().chain([Activity::Snakes]) {
        for level in 0..=activity.top_level() {
            let mut child = Unseen::new(scene(activity, level, level.into()));
            play_right(&mut child);
            assert_eq!(child.attempts().len(), if activity.is_long() { 1 } else { 7 }, "{activity:?}");
            assert!(child.attempts().iter().all(|attempt| attempt.mistakes.is_empty()), "{activity:?}");
        }
    }
}

#[test]
fn a_child_who_slips_is_led_to_the_answer_and_never_told_that_they_were_right() {
    for (step, level) in short_steps().flat_map(|step| [(step, 0), (step, 2)]) {
        let mut child = Unseen::new(scene(step, level, 5));
        let mut has_slipped = false;
        while let Some(right) = child.wanted().filter(|_| child.attempts().len() == 1) {
            if has_slipped || !child.slip(&right) {
                child.press(&right);
            } else {
                has_slipped = true;
            }
        }
        assert!(!child.attempts()[1].went_well(), "{step:?}");
        let said = heard(&mut child.scene);
        for praise in ["Yes!", "Well done!", "That’s right!", "You did it yourself!", "Right on the flower!"]
        {
            assert!(!said.contains(&praise.into()), "{step:?}: {said:?}");
        }
    }
}

#[test]
fn praise_varies() {
    let mut child = Unseen::new(scene(Activity::More, 0, 1));
    play_right(&mut child);
    let said = heard(&mut child.scene);
    let praise: Vec<&String> = said.iter().skip(2).step_by(3).collect();
    assert!(praise.len() == 6 && praise.windows(2).all(|pair| pair[0] != pair[1]), "{said:?}");
}

#[test]
fn the_voice_fades_as_the_child_grows_sure_and_comes_back_after_a_slip() {
    let numbers_heard = |level: u8, slips: bool| {
        let mut child = Unseen::new(scene(Activity::Give, level, 4));
        let taps = if slips { ["bowl", "done", "bowl"] } else { ["bowl"; 3] };
        for tag in taps {
            child.wanted();
            child.press(tag);
        }
        child.wanted();
        heard(&mut child.scene).into_iter().filter(|said| !said.contains(' ')).collect::<Vec<_>>()
    };
    assert_eq!(numbers_heard(0, false), ["one", "two", "three"]);
    assert_eq!(numbers_heard(1, false), ["one"]);
    assert_eq!(numbers_heard(2, false), [""; 0]);
    assert_eq!(numbers_heard(2, true), ["one", "two"]);
}

#[test]
fn the_hand_shows_each_new_step_and_that_is_no_attempt() {
    for step in steps() {
        let mut scene = CountingMode::new(Child::default(), 0, 4);
        scene.begin(step);
        let mut child = Unseen::new(scene);
        child.wanted();
        assert!(child.now < 35_000, "the demonstration of {step:?} takes {} ms", child.now);
        assert!(heard(&mut child.scene).contains(&"Now you try!".into()), "{step:?}");
        assert_eq!(child.attempts(), []);
    }
}

#[test]
fn a_picture_says_its_name_and_a_second_tap_begins_it() {
    let mut table = Rig::new(CountingMode::new(Child::default(), 0, 1), Look::default());
    for tag in ["page:first", "step:pasu"] {
        table.tap(tag);
        table.tap(tag);
        table.wait(300);
    }
    assert!(heard(&mut table.scene).contains(&"Spot the pasu".into()) && table.scene.activity().is_none());
    table.tap("step:pasu");
    table.wait(300);
    table.tap(MY_TURN);
    table.wait(4000);
    assert!(practice(&table.scene).unwrap().talk.is_demonstration, "a second tap skips nothing");
    table.tap(MY_TURN);
    table.wait(3000);
    assert!(!practice(&table.scene).unwrap().talk.is_demonstration);
}

#[test]
fn numerals_face_one_way_and_targets_are_large() {
    for &activity in Activity::ALL {
        let mut table = begun(activity, 2, 5);
        if activity.is_long() {
            tap_right(&mut table);
        }
        let written =
            table.glass.sprites.values().filter(|sprite| matches!(sprite.face, Face::Written { .. }));
        let turns: HashSet<i32> = written.map(|sprite| sprite.pose_at(u64::MAX).degrees as i32).collect();
        assert_eq!(turns.len(), 1, "{activity:?}");
        for spot in table.glass.spots.iter().filter(|spot| spot.action.is_some()) {
            assert!(spot.bounds.width.min(spot.bounds.height) >= 54.0, "{activity:?}: {spot:?}");
        }
    }
}

#[test]
fn counting_on_is_answered_first_and_checked_from_what_is_stored() {
    let mut child = Unseen::new(scene(Activity::CountOn, 2, 9));
    let right = child.wanted().unwrap();
    let total: u32 = right["answer:".len()..].parse().unwrap();
    assert!(child.slip(&right));
    child.wanted();
    heard(&mut child.scene);
    let mut touches = 0;
    while let Some(pit) = child.wanted().filter(|tag| tag.starts_with("pit")) {
        child.press(&pit);
        touches += 1;
    }
    let counted = (total - touches + 1..=total).map(|number| Clip::Number(number).text(Words::default()));
    assert!(touches >= 2 && heard(&mut child.scene).starts_with(&counted.collect::<Vec<_>>()));
}

#[test]
fn a_pasu_waits_to_be_claimed_and_a_pit_that_is_none_is_not_given() {
    let mut table = begun(Activity::Pasu, 1, 10);
    let holds_four = |table: &Table, tag: &str| label(table, tag).ends_with(" 4 seeds");
    tap_right(&mut table);
    let pasu = loop {
        let tag = wanted(&mut table).unwrap();
        if holds_four(&table, &tag) {
            break tag;
        }
        table.tap(&tag);
    };
    table.tap(if pasu == "pit:a1" { "pit:b2" } else { "pit:a1" });
    assert_eq!(
        (wanted(&mut table), mistakes(&table)),
        (Some(pasu.clone()), vec![Mistake { kind: MistakeKind::Pasu, number: 4 }])
    );
    table.tap(&pasu);
    assert!(heard(&mut table.scene).contains(&"Pasu!".into()) && !holds_four(&table, &pasu));
    assert!(!table.cues.contains(&CueKind::Refusal));
}

#[test]
fn the_big_games_winnings_are_counted_in_tens_and_fives() {
    let mut child = Unseen::new(scene(Activity::Game, 0, 11));
    let mut totals = [0, 0];
    while let Some(tag) = child.wanted() {
        child.scene.take_events();
        child.press(&tag);
        child.surface.act(child.now, |moment| child.scene.tick(moment));
        let said = child.scene.take_events().into_iter().find_map(|event| match event {
            Event::Say(Said::Clip(Clip::Number(number))) => Some(number),
            _ => None,
        });
        if let Some(side) = tag.strip_prefix("winnings:") {
            let (total, now) = (&mut totals[usize::from(side == "1")], said.unwrap());
            assert!([10, 5, 1].contains(&(now - *total)));
            *total = now;
        }
    }
    assert_eq!(totals[0] + totals[1], 70);
}

#[test]
fn each_square_of_paramapadam_is_tapped_and_its_own_number_is_heard() {
    let mut child = Unseen::new(scene(Activity::Snakes, 0, 3));
    let mut squares = 0;
    while let Some(tag) = child.wanted() {
        child.scene.take_events();
        child.press(&tag);
        child.surface.act(child.now, |moment| child.scene.tick(moment));
        if let Some(square) = tag.strip_prefix("square:") {
            assert_eq!(
                heard(&mut child.scene),
                [Clip::Number(square.parse().unwrap()).text(Words::default())]
            );
            squares += 1;
        }
    }
    assert!(squares >= 8 && child.scene.learner.child.games.is_empty());
}

#[test]
fn the_free_board_counts_each_pit_and_judges_nothing() {
    let mut table = begun(Activity::Free, 0, 1);
    for tag in ["pit:b2", "pit:b2", "pit:a5"] {
        table.tap(tag);
        table.wait(700);
    }
    assert_eq!(heard(&mut table.scene), ["one", "two", "one"]);
    table.tap("done");
    assert_eq!(label(&table, "store"), "Your store: 50");
    assert!(table.scene.learner.child.record.is_empty());
}
