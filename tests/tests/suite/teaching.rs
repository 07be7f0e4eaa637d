use std::sync::atomic::AtomicBool;

use thinnai_app::Host;
use thinnai_computer::Grade;
use thinnai_computer::live::{Puzzle, Theme};
use thinnai_core::{Note, RuleSet, Session, SetUp, all_games};
use thinnai_tests::Phone;

/// Taps the pit, or each point, that an action names.
fn play(phone: &mut Phone, action: &str) {
    for name in action.split(['-', 'x']).filter(|name| !name.is_empty()) {
        let pit = format!("pit:{name}");
        phone.tap(&if phone.offers(&pit) { pit } else { format!("point:{name}") });
    }
    phone.settle();
}

fn end_by_counting(phone: &mut Phone) {
    phone.press_all(&["menu", "end", "stop-and-count"]);
    phone.settle();
}

fn open_puzzle(theme: Theme, tag: &str, grade: Grade) -> (Phone, Puzzle) {
    let mut phone = Phone::at_home();
    phone.press_all(&["puzzles", &format!("grade-{}", grade as u8), tag]);
    phone.settle();
    (phone, Puzzle::generate(theme, grade, 0, &AtomicBool::new(false)).unwrap())
}

#[test]
fn a_hint_says_what_the_move_takes_and_is_noted_in_the_save() {
    let mut phone = Phone::at_home();
    phone.press_all(&["quick-start", "hint"]);
    phone.settle();
    phone.assert_shows("You stop just before an empty pit, and win 7.");
    assert_eq!(phone.save().session.notes()[0].note, Note::Hint);
}

#[test]
fn a_hint_speaks_of_a_kasi_to_claim_and_a_line_to_block() {
    let moments = [
        ("kasi", "pits=1,0,0,61,0,0,1/1,0,0,1,0,0,1 stores=40,40 turn=0", "claim the Kasi after it"),
        ("three-in-a-row", "pieces=a3,c2/a1,b1 turn=0", "Blocks their line of three"),
    ];
    for (game, position, reason) in moments {
        let mut phone = Phone::at_home();
        let set_up =
            SetUp { position: Some(position.into()), ..SetUp::new(RuleSet::usual(game).unwrap(), 1) };
        let save = phone.plant(Session::new(set_up).unwrap());
        phone.kill();
        phone.press_all(&[&format!("resume-{}", save.id), "hint"]);
        phone.settle();
        phone.assert_shows(reason);
    }
}

#[test]
fn looking_back_finds_the_poor_opening_and_tries_again_from_it() {
    let mut phone = Phone::at_home();
    phone.press("quick-start");
    phone.sow("a2");
    phone.sow_to_the_end();
    let finished = phone.save();
    phone.press("review");
    phone.assert_shows("Going over the game");
    phone.run_jobs();
    phone.assert_shows("Nobody is ahead.");
    phone.assert_shows("The move played cost 14 seeds.");
    assert!(!phone.shows("A perfect move.") && !phone.offers("earlier"));

    phone.press("later");
    phone.assert_shows("Move 2 of");
    phone.press("turning-point-1");
    let why = "This was the perfect move. You stop just before an empty pit, and win 7.";
    phone.assert_shows(&format!("The move played\nThe move played cost 14 seeds.\n{why}"));
    phone.press("better-move");
    phone.assert_shows(why);
    phone.press("watch");
    phone.settle();
    phone.press("try-again");
    assert_eq!(phone.key(), "play");
    let saves = phone.saves();
    assert!(saves[0].session.actions().is_empty() && saves[0].id != finished.id);
    assert_eq!(saves[1].session.actions(), finished.session.actions());
}

#[test]
fn every_game_can_be_stepped_through_and_tried_again_with_fresh_throws() {
    for game in all_games().iter().filter(|game| game.has_choices()) {
        let mut phone = Phone::at_home();
        phone.press_all(&[
            "find",
            &format!("game-{}", game.id),
            "seat-0",
            "seat-0-computer",
            "seat-0-level-beginner",
        ]);
        for seat in 1..game.usual_rules().seats() {
            phone.seat(seat, "computer");
        }
        phone.press("start");
        let moves = |phone: &Phone| {
            phone.save().session.actions().iter().filter(|a| !a.starts_with(['t', 'p'])).count()
        };
        while moves(&phone) < 2 {
            phone.run_jobs();
            phone.wait(700);
        }
        end_by_counting(&mut phone);
        let ended = phone.save().session;
        phone.press_all(&["review", "later"]);
        phone.assert_shows("Move 2 of");
        phone.wait(1000);
        phone.press("try-again");
        let again = phone.save().session;
        assert!(!again.actions().is_empty() && ended.actions().starts_with(again.actions()), "{}", game.id);
        assert_ne!(again.set_up().seed, ended.set_up().seed);
    }
}

#[test]
fn a_wrong_pit_can_be_tried_again_and_the_right_one_is_remembered() {
    let (mut phone, puzzle) = open_puzzle(Theme::Seeds, "puzzle-seeds", Grade::Easy);
    let answer = puzzle.solutions(&puzzle.begin(), 1).remove(0);
    play(&mut phone, puzzle.begin().legal().iter().find(|&pit| *pit != answer).unwrap());
    phone.assert_shows("Not quite.");
    phone.press("again");
    play(&mut phone, &answer);
    phone.assert_shows("Well done!");
    phone.press("next");
    phone.settle();
    phone.assert_shows("Which pit should you play to win the most seeds?");
    assert!(phone.saves().is_empty());

    phone.kill();
    phone.press("puzzles");
    phone.assert_shows("Solved: 1");
}

#[test]
fn the_computer_defends_until_the_tigers_are_cornered_the_goat_is_caught_or_the_mill_is_made() {
    for (theme, tag) in
        [(Theme::Tigers, "puzzle-tigers"), (Theme::Goat, "puzzle-goat"), (Theme::Mill, "puzzle-mill")]
    {
        let (mut phone, puzzle) = open_puzzle(theme, tag, Grade::Medium);
        phone.assert_shows("in 2 moves.");
        let mut game = puzzle.begin();
        for moves in [2, 1] {
            let answer = puzzle.solutions(&game, moves).remove(0);
            play(&mut phone, &answer);
            game.play(&answer).unwrap();
            while moves > 1 && game.next().seat() == Some(theme.solver().other()) {
                game.play(&puzzle.best_defence(&game, moves - 1).unwrap()).unwrap();
            }
        }
        phone.assert_shows("Well done!");
    }
}

#[test]
fn a_puzzle_that_was_shown_is_not_counted_as_solved() {
    let (mut phone, puzzle) = open_puzzle(Theme::Mill, "puzzle-mill", Grade::Easy);
    phone.press("show");
    play(&mut phone, &puzzle.solutions(&puzzle.begin(), 1)[0]);
    phone.assert_shows("Well done!");
    phone.back();
    assert!(phone.key() == "puzzles" && !phone.shows("Solved"));
}

#[test]
fn the_following_level_gives_way_to_a_child_who_keeps_losing() {
    // The tiger's reply to a goat put down right in front of it.
    let jumps = |phone: &mut Phone| {
        play(phone, "3");
        let has_jumped = phone.save().session.actions()[1] == "1x6";
        phone.press_all(&["menu", "end", "resign-0"]);
        phone.settle();
        phone.press("rematch");
        has_jumped
    };
    let mut phone = Phone::at_home();
    phone.press_all(&["find", "game-tigers-1", "seat-1-computer", "seat-1-level-adaptive", "start"]);
    (0..4).for_each(|_| _ = jumps(&mut phone));
    // Even a tiger that moved at random would jump one time in three.
    assert!((0..16).all(|_| !jumps(&mut phone)));
}

#[test]
fn the_days_puzzle_is_the_same_on_two_phones_counts_once_and_changes_overnight() {
    const DAY_MS: u64 = 24 * 3_600_000;
    let solve = |phone: &mut Phone| {
        let day = (phone.calendar.calendar_ms() + 11 * DAY_MS / 48) / DAY_MS;
        let (theme, grade, number) = Puzzle::of_day(day as u32);
        let puzzle = Puzzle::generate(theme, grade, number, &AtomicBool::new(false)).unwrap();
        let mut game = puzzle.begin();
        phone.press("puzzle-daily");
        phone.settle();
        for moves in (1..=puzzle.moves).rev() {
            let answer = puzzle.solutions(&game, moves).remove(0);
            play(phone, &answer);
            game.play(&answer).unwrap();
            while moves > 1 && game.next().seat() == Some(theme.solver().other()) {
                game.play(&puzzle.best_defence(&game, moves - 1).unwrap()).unwrap();
            }
        }
        phone.assert_shows("Well done!");
        phone.press("more");
        phone.assert_shows("There is a new one tomorrow.");
        puzzle
    };
    let mut phones = [Phone::at_home(), Phone::at_home()];
    phones[1].press_all(&["puzzles", "grade-3"]);
    phones[0].press("puzzles");
    let [one, other] = &mut phones;
    let first = solve(one);
    assert!(first == solve(other) && first == solve(one));
    one.assert_shows("Solved: 1");

    one.wait(DAY_MS);
    one.kill();
    one.press("puzzles");
    assert!(!one.shows("tomorrow"));
    assert_ne!(solve(one), first);
    one.assert_shows("Solved: 2");
}
