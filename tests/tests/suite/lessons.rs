//! A newcomer reads how to play, and plays every lesson through by what the table shows.

mod drawing;

use thinnai_core::{RuleSet, all_games, named_sets};
use thinnai_tests::Phone;
use thinnai_text::Language;
use thinnai_view::{Device, Input, Spot};

type Options<'a> = &'a [(&'a str, &'a str)];

const PRAISE: &str = "Well done!";

/// Somebody sends these rules, and their how-to-play page is opened.
fn reading(game: &str, options: Options) -> Phone {
    let mut phone = Phone::at_home();
    let text = RuleSet::of(game, options.iter().copied()).unwrap().code();
    phone.send(Input::ReceivedText { text });
    phone.press_all(&["keep", "how-to-play"]);
    phone
}

fn banner(phone: &Phone) -> String {
    phone.glass.spot("banner").expect("a lesson always has a banner").label.clone()
}

/// The places that the table invites a touch on: those that carry a move on, or else those that begin one.
fn invitations(phone: &Phone) -> Vec<String> {
    let carry_on = [
        "drop a seed",
        "win the seeds after this pit",
        "claim the Kasi after this pit",
        "play here",
        "jump here",
        "take",
    ];
    let live = || phone.glass.spots.iter().filter_map(|spot| Some((&spot.tag, spot.action.as_deref()?)));
    let mut tags: Vec<_> = live()
        .filter(|(tag, action)| carry_on.contains(action) || tag.starts_with("move:") || *tag == "throw")
        .collect();
    if tags.is_empty() {
        tags.extend(live().filter(|(_, action)| ["pick up the seeds", "pick up"].contains(action)));
    }
    let is_marked = |tag: &str| phone.glass.spot(tag).unwrap().label.contains("suggested move");
    let any_is_marked = tags.iter().any(|(tag, _)| is_marked(tag));
    tags.into_iter().map(|(tag, _)| tag.clone()).filter(|tag| !any_is_marked || is_marked(tag)).collect()
}

/// Plays a lesson to its end. Returns each rule that was played and not just read.
fn learn(phone: &mut Phone, name: &str) -> Vec<String> {
    let mut played = Vec::new();
    phone.press("lesson");
    phone.settle();
    let mut all_touches = 0;
    while phone.screen().sheet.is_none() {
        let (rule, mut touches) = (banner(phone), 0);
        while !phone.offers("lesson-next") {
            let tags = invitations(phone);
            assert!(!tags.is_empty() && touches < 60, "{name} is stuck at {rule:?}:\n{}", phone.text());
            phone.press(&tags[touches % tags.len()]);
            phone.settle();
            touches += 1;
        }
        if touches > 0 {
            phone.assert_shows(PRAISE);
            played.push(rule.clone());
        }
        all_touches += touches + 1;
        phone.tap("lesson-next");
        phone.settle();
    }
    phone.assert_shows("Now you know");
    assert!(all_touches <= 100, "{name} takes {all_touches} touches");
    assert!(phone.saves().is_empty(), "a lesson is not a game");
    played
}

#[test]
fn every_lesson_plays_through_under_the_usual_rules() {
    let steps = [5, 4, 5, 6, 6, 6, 6, 6, 5, 5, 7, 8, 8, 6, 6, 5, 6, 3, 7, 4];
    assert_eq!(steps.len(), all_games().len());
    for (game, steps) in all_games().iter().zip(steps) {
        let played = learn(&mut reading(game.id, &[]), game.id);
        assert_eq!(played.len(), steps, "{}: {played:#?}", game.id);
    }
}

#[test]
fn every_lesson_follows_changed_rules() {
    let houses: [(&str, Options, &str); 16] = [
        (
            "pallanguzhi",
            &[("direction", "clockwise"), ("pasu", "6"), ("pasu-to", "sower"), ("first", "1")],
            "exactly 6",
        ),
        (
            "vamana-guntalu",
            &[("seeds", "5"), ("again", "always"), ("rounds", "3")],
            "Every time you win seeds",
        ),
        (
            "ali-guli-mane",
            &[("pits", "4"), ("seeds", "3"), ("relay", "last")],
            "on your side, you win the seeds opposite",
        ),
        ("aadu-puli", &[("goats", "18"), ("captures", "2")], "taking 2 goats"),
        ("tigers-1", &[("goats", "6"), ("captures", "1")], "taking 1 goat,"),
        ("tigers-2", &[("goats", "14"), ("repeat", "draw")], "no tiger can move"),
        ("tigers-3", &[("captures", "8")], "taking 8 goats"),
        ("tigers-4", &[("goats", "18"), ("captures", "7")], "taking 7 goats"),
        ("navakankari", &[("flying", "off"), ("blocked", "draws")], "only two pieces left"),
        (
            "sholo-gutti",
            &[("backward", "all"), ("revive", "off"), ("chain", "on"), ("forced", "on")],
            "jump again",
        ),
        (
            "thayam",
            &[("dice", "cowries"), ("enter", "1-or-5"), ("players", "4"), ("teams", "on")],
            "a 1 or a 5",
        ),
        ("chowka-bara-5", &[("pawns", "2"), ("triple", "call"), ("players", "3")], "a pair, called a gatti"),
        (
            "chowka-bara-7",
            &[("gatti", "off"), ("safe", "all-corners"), ("triple", "void")],
            "turn towards the centre",
        ),
        ("pagade", &[("players", "4"), ("teams", "on")], "jodi"),
        ("chausar", &[("players", "2")], "This is called juda"),
        ("taabla", &[("track", "parallel"), ("dogam", "off")], "the same way"),
    ];
    for (game, options, rule) in houses {
        let played = learn(&mut reading(game, options), &format!("x-{game}"));
        assert!(played.len() >= 4 && played.iter().any(|own| own.contains(rule)), "{game}: {played:#?}");
    }
}

#[test]
fn every_named_set_has_a_lesson_that_plays_through() {
    for set in named_sets() {
        let played = learn(&mut reading(set.game, set.changes), &format!("{} {}", set.game, set.id));
        assert!(played.len() >= 4, "{} {}: {played:#?}", set.game, set.id);
    }
}

#[test]
fn the_rules_that_only_some_families_have_are_played_in_their_lessons() {
    let houses: [(&str, Options, &str); 8] = [
        ("kasi", &[], "claim the Kasi"),
        ("pallanguzhi", &[("again", "sow-on")], "your move goes on"),
        ("pallanguzhi", &[("capture", "both-always")], "even if one of the two is empty"),
        ("three-in-a-row", &[("flying", "on")], "move one to any empty point"),
        ("chowka-bara-5", &[("enter", "top")], "A throw of 4 brings two of them in, and a throw of 8"),
        ("dayakattai", &[("inside", "free")], "do not need to cut"),
        ("paramapadam", &[], "climb to its top"),
        ("paramapadam", &[("squares", "30")], "slide down to its tail"),
    ];
    for (game, options, rule) in houses {
        let played = learn(&mut reading(game, options), game);
        assert!(played.iter().any(|own| own.contains(rule)), "{game}: {played:#?}");
    }
}

#[test]
fn every_named_set_is_set_up_and_explained_in_every_language() {
    for language in Language::ALL {
        let mut phone = Phone::new(Device { reduced_motion: true, ..Device::default() });
        phone.press_all(&[&format!("language-{}", language.tag()), "house-rules"]);
        for set in named_sets() {
            phone.press(&format!("known-{}-{}", set.game, set.id));
            for tag in ["change-rules", "how-to-play"] {
                phone.press(tag);
                assert!(!phone.text().contains(['{', '$']), "{}", phone.text());
            }
            (0..3).for_each(|_| phone.back());
        }
    }
}

#[test]
fn the_tips_cover_the_tactics_of_the_rules_in_force() {
    reading("pallanguzhi", &[]).assert_shows("one seed short of a pasu");
    reading("aadu-puli", &[]).assert_shows("Never leave the point behind a goat empty");
    reading("chowka-bara-5", &[]).assert_shows("are called a tollu");
    assert!(!reading("chowka-bara-5", &[("gatti", "off")]).shows("tollu"));
    assert!(!reading("thayam", &[("inside", "free")]).shows("Cut a pawn as early"));
}

#[test]
fn a_goal_is_told_as_the_pawns_that_are_really_needed() {
    reading("thayam", &[("pawns", "2"), ("goal", "3")]).assert_shows("to have 2 in the centre");
    reading("chausar", &[("goal", "1")]).assert_shows("with 2 pawns in the centre between them");
}

#[test]
fn lessons_hold_at_the_far_ends_of_every_option() {
    for game in
        ["pallanguzhi", "tigers-1", "sholo-gutti", "thayam", "chowka-bara-5", "dayakattai", "paramapadam"]
    {
        for end in [<[String]>::first, <[String]>::last] {
            let mut rules = RuleSet::usual(game).unwrap();
            for place in 0..rules.specs().len() {
                let option = &rules.specs()[place];
                rules = rules.changing(option.key, end(&option.values.all()).unwrap()).unwrap();
            }
            let played = learn(&mut reading(game, &rules.changes()), &rules.to_string());
            assert!(played.len() >= 3, "{rules}: {played:#?}");
        }
    }
}

#[test]
fn any_empty_point_will_do_but_a_wrong_move_is_refused_and_a_step_can_be_played_again_or_skipped() {
    let mut phone = reading("navakankari", &[]);
    phone.press("lesson");
    phone.settle();
    phone.tap("lesson-next");
    phone.settle();
    let (rule, wanted) = (banner(&phone), invitations(&phone).remove(0));
    phone.tap(if wanted == "point:d2" { "point:d6" } else { "point:d2" });
    phone.settle();
    phone.assert_shows("That was step 1 of 5");
    phone.tap("lesson-again");
    phone.settle();
    assert_eq!((banner(&phone), invitations(&phone)), (rule, vec![wanted]));

    phone.back();
    phone.press("skip-step");
    phone.assert_shows("Three in a line is called a mill");
    let (rule, makes_a_mill) = (banner(&phone), invitations(&phone));
    let is_idle = |spot: &&Spot| spot.label.contains("empty") && !makes_a_mill.contains(&spot.tag);
    let elsewhere = phone.glass.spots.iter().find(is_idle).unwrap().tag.clone();
    phone.tap(&elsewhere);
    phone.assert_shows("Try the move that is marked");
    assert_eq!((banner(&phone), invitations(&phone)), (rule, makes_a_mill));
    phone.back();
    phone.press("leave");
    assert_eq!(phone.key(), "how-to-play");
}

#[test]
fn a_first_step_takes_every_move_that_its_words_allow() {
    let first_step = |game| {
        let mut phone = reading(game, &[]);
        phone.press("lesson");
        phone.settle();
        phone.tap("lesson-next");
        phone.settle();
        phone
    };
    for (game, action, count) in [("aadu-puli", "play here", 20), ("navakankari", "play here", 24)] {
        let phone = first_step(game);
        let open = phone.glass.spots.iter().filter(|spot| spot.action.as_deref() == Some(action));
        assert_eq!(open.count(), count, "{game}");
    }
    let phone = first_step("pallanguzhi");
    for pit in phone.glass.spots.iter().filter(|spot| spot.tag.starts_with("pit:a")) {
        assert_eq!(pit.action.is_some(), !pit.label.contains(": 0 seeds"), "{pit:?}");
    }
}

#[test]
fn the_lesson_ends_at_the_table_that_was_being_set_up() {
    let mut phone = reading("ali-guli-mane", &[("seeds", "4")]);
    learn(&mut phone, "ali-guli-mane");
    phone.press_all(&["play", "start"]);
    assert_eq!(phone.save().session.set_up().rules.get("seeds"), Some("4"));
}

#[test]
fn every_page_has_its_origin_names_tips_and_questions() {
    for game in all_games() {
        let phone = reading(game.id, &[]);
        for part in ["Where it comes from", "Also called", "Tips", "Talk it over with a child"] {
            phone.assert_shows(part);
        }
        assert_eq!(phone.shows("Where the rules differ"), game.id != "pallanguzhi", "{}", game.id);
    }
}

#[test]
fn the_page_tells_only_the_rules_in_force() {
    let usual = reading("pallanguzhi", &[]);
    usual.assert_shows("exactly 4 in a pit, that is called a pasu");
    let ours = reading("pallanguzhi", &[("pasu", "off"), ("relay", "last"), ("seeds", "6")]);
    ours.assert_shows("The 7 nearest you are yours, and each starts with 6");
    ours.assert_shows("If your last seed falls in a pit that has seeds");
    assert!(!ours.shows("pasu") && !ours.shows("tap it"), "{}", ours.text());
}
