use thinnai_tests::Phones;
use thinnai_view::{CueKind, Input};

use super::*;

#[test]
fn the_other_sides_move_is_sown_seed_by_seed() {
    let relay = relay();
    let mut phones = Phones::new(&["Paati", "Anu"], &relay.url);
    phones.begin("pallanguzhi", &["first-0"]);
    let line = |phone: &Phone| phone.glass.spot("link").unwrap().label.clone();
    phones.until("the guest waits", |phones| line(&phones[1]) == "Waiting for Paati");
    assert!(!phones[1].shows("Thinking"));
    phones[1].tap("pit:a1");
    phones[1].tap("pit:b1");
    assert!(actions(&phones[1]).is_empty());

    phones[0].cues.clear();
    phones[0].sow("a1");
    phones.until_shown(0, "Sent. Waiting for Anu");
    let drops = |phone: &Phone| phone.cues.iter().filter(|cue| cue.kind == CueKind::Drop).count();
    phones.until("a seed falls", |phones| drops(&phones[1]) > 0);
    assert!(phones[1].save().session.progress().is_some());
    assert_eq!(line(&phones[1]), "Paati to play");
    phones.until("all have fallen", |phones| *phones[1].save().session.playback() == Default::default());
    assert!(drops(&phones[1]) >= drops(&phones[0]).max(5));
    assert_eq!(line(&phones[1]), "Your turn");
}

#[test]
fn take_backs_and_draws_are_asked_and_answered() {
    let relay = relay();
    let mut phones = at_morris(&relay.url);
    place(&mut phones, 0, "d2");
    phones[0].press("take-back");
    phones.until_shown(0, "Waiting for Anu to answer");
    phones.until_shown(1, "May Paati take a move back?");
    phones[1].press("refuse");
    phones.until_shown(0, "Anu said no");

    place(&mut phones, 1, "d6");
    phones[1].press("take-back");
    phones.press(0, "allow");
    assert_both_reach(&mut phones, &["d2"]);
    assert!(!phones[1].offers("redo"));

    phones[1].press_all(&["menu", "end", "agree-draw"]);
    phones.until_shown(0, "Anu offers a draw");
    phones[0].press("allow");
    phones.until("both see the result", |phones| phones[0].offers("rematch") && phones[1].offers("rematch"));
    assert!(!phones[0].offers("play-on"));
}

#[test]
fn a_rematch_needs_no_code_and_both_games_count_against_the_same_person() {
    let relay = relay();
    let mut phones = at_morris(&relay.url);
    place(&mut phones, 0, "d2");
    assert_both_reach(&mut phones, &["d2"]);
    phones[1].press_all(&["menu", "end", "resign-1"]);
    phones.press(1, "rematch");
    phones.until_shown(0, "Anu wants to play again");
    phones[0].press("rematch");
    phones.until("the next game begins", |phones| (0..2).all(|index| phones[index].saves().len() == 2));
    place(&mut phones, 1, "a1");
    phones.until_shown(0, "Your turn");
    phones[0].press_all(&["menu", "end", "resign-0"]);

    for (index, rival) in [(0, "Anu"), (1, "Paati")] {
        phones.press(index, "home");
        phones[index].press("people");
        assert_eq!(phones[index].tags_starting("record-").len(), 2);
        phones[index].press("record-0");
        if !phones[index].shows(&format!("{rival} | 2 | 1 | 1")) {
            phones[index].back();
            phones[index].press("record-1");
            phones[index].assert_shows(&format!("{rival} | 2 | 1 | 1"));
        }
    }
    assert_eq!((phones[0].rated_games("Paati"), phones[1].rated_games("Anu")), (2, 2));
}

#[test]
fn there_are_reactions_and_a_nudge_and_no_chat() {
    let relay = relay();
    let mut phones = at_morris(&relay.url);
    phones[1].press("link");
    assert!(
        phones[1]
            .screen()
            .sheet
            .iter()
            .flat_map(|sheet| &sheet.blocks)
            .all(|block| !matches!(block, thinnai_view::Block::Field { .. }))
    );
    phones[1].press("nudge");
    assert!(phones[1].shared_text().starts_with("Paati, it is your turn in our game of Navakankari"));
    phones[1].press("react-0");
    phones.until_shown(0, "Anu: 👏 Well played!");
}

#[test]
fn a_move_a_day_with_a_notification_and_your_turn_first_at_home() {
    let relay = relay();
    let mut phones = at_morris(&relay.url);
    go_home(&mut phones[1]);
    phones.invite(1, "pallanguzhi", &[]);
    phones[1].back();
    assert!(
        phones[1]
            .requests
            .iter()
            .any(|request| (&*request.kind, &*request.argument) == ("watch-links", "true"))
    );
    phones.switch_off(1);

    place(&mut phones, 0, "d2");
    phones[0].send(Input::Interrupted);
    phones.until("the last move is seen off", |phones| phones[0].wake_at.is_none());
    phones.switch_off(0);

    phones.switch_on(1);
    phones[1].send(Input::Interrupted);
    phones[1].answer(|input| input.checks_links = true);
    phones.until("the check is done", |phones| {
        phones[1].requests.iter().any(|request| request.kind == "links-checked")
    });
    let notified: Vec<_> = phones[1].requests.iter().filter(|request| request.kind == "notify").collect();
    assert_eq!((notified.len(), notified[0].argument.lines().nth(1)), (1, Some("Navakankari: Your turn")));
    assert_eq!(phones[1].wake_at, None, "nothing runs after a check");

    phones[1].send(Input::Returned);
    let text = phones[1].text();
    assert!(text.find("Your turn").unwrap() < text.find("Waiting for the others").unwrap(), "{text}");
    open_first_linked(&mut phones[1]);
    place(&mut phones, 1, "d6");
    phones.until_shown(1, "Sent.");
    phones.switch_off(1);
    phones.switch_on(0);
    assert_both_reach(&mut phones, &["d2", "d6"]);
}

#[test]
fn the_hosts_phone_plays_the_computer_while_its_owner_is_elsewhere() {
    let relay = relay();
    let mut phones = Phones::new(&["Paati", "Anu"], &relay.url);
    phones.begin("chowka-bara-5", &["rule-players-3", "seat-1-computer", "first-1"]);
    go_home(&mut phones[0]);
    phones.until_shown(1, "Your turn");
    assert!(actions(&phones[1]).len() >= 2);
}

#[test]
fn finishing_here_gives_an_ordinary_unrated_game_and_strands_nobody() {
    let relay = relay();
    let mut phones = at_morris(&relay.url);
    place(&mut phones, 0, "d2");
    assert_both_reach(&mut phones, &["d2"]);
    phones[0].press_all(&["link", "finish-here", "confirm"]);
    phones.until_shown(1, "Paati has left this game");
    phones[1].press_all(&["link", "finish-here", "confirm"]);

    for index in 0..2 {
        phones.wait(4000);
        assert!(!phones[index].offers("link"));
        phones[index].tap("point:d6");
        phones[index].press_all(&["menu", "end", "resign-0"]);
        phones.press(index, "home");
        assert_eq!(actions(&phones[index]), ["d2", "d6"]);
        phones.until("its keys are gone", |phones| {
            phones[index].disk.contents().keys().all(|path| !path.starts_with("links/"))
        });
    }
    assert_eq!((phones[0].rated_games("Anu"), phones[1].rated_games("Anu")), (0, 0));
}
