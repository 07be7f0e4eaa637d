use thinnai_app::Storage;
use thinnai_view::Device;

use super::*;

fn back_up(phone: &mut Phone) -> Vec<u8> {
    go_home(phone);
    phone.press_all(&["settings", "backup", "make-backup"]);
    phone.run_jobs();
    phone.back();
    phone.back();
    phone.shared_file()
}

#[test]
fn a_move_is_not_sent_until_it_is_on_the_disk() {
    let relay = relay();
    let mut phones = at_morris(&relay.url);
    phones.until_shown(0, "Your turn");
    phones[0].disk.set_full(true);
    phones[0].tap("point:d2");
    phones.until_shown(0, "Not sent: the phone cannot save");
    phones.wait(8000);
    assert!(actions(&phones[1]).is_empty());

    phones[0].disk.set_full(false);
    assert_both_reach(&mut phones, &["d2"]);
}

#[test]
fn a_restored_game_is_read_only_until_played_here_and_then_the_old_phone_stops() {
    let relay = relay();
    let mut phones = at_morris(&relay.url);
    let backup = back_up(&mut phones[0]);
    open_first_linked(&mut phones[0]);
    place(&mut phones, 0, "d2");
    place(&mut phones, 1, "d6");

    let new = phones.add(Device::default());
    phones[new].receive(backup);
    phones.wait(1000);
    assert_eq!(phones.bytes_written(new), 0, "a backup does not switch online play on");
    open_first_linked(&mut phones[new]);
    phones[new].press("cancel");
    phones[new].tap("point:a1");
    phones[new].press_all(&["link", "link-switch-on"]);
    phones[new].allow_online();
    phones.press(new, "link-play-here");
    assert_eq!(actions(&phones[new]), ["d2", "d6"]);

    phones.until_shown(0, "You can only watch on this phone");
    place(&mut phones, new, "f4");
    assert_both_reach(&mut phones, &["d2", "d6", "f4"]);
    assert_eq!(phones[new].saves().len(), 1);
}

#[test]
fn an_old_backup_does_not_undo_a_game_that_was_finished_here() {
    let relay = relay();
    let mut phones = at_morris(&relay.url);
    let backup = back_up(&mut phones[0]);
    open_first_linked(&mut phones[0]);
    phones[0].press_all(&["link", "finish-here", "confirm"]);
    for point in ["d2", "d6", "f4"] {
        phones.wait(2000);
        phones[0].tap(&format!("point:{point}"));
    }
    phones.until("its keys are gone", |phones| phones[0].disk.list("links").is_empty());
    phones[0].receive(backup);
    phones.wait(1000);
    assert!(phones[0].tags_starting("linked-").is_empty());
    assert_eq!((phones[0].saves().len(), actions(&phones[0]).len()), (1, 3));
}

#[test]
fn a_board_that_cannot_be_read_is_told_of_and_moves_made_meanwhile_are_kept_apart() {
    let relay = relay();
    let mut phones = at_morris(&relay.url);
    let id = phones[0].save().id;
    let path = format!("links/{id}.json");
    go_home(&mut phones[0]);
    phones[0].disk.make_unreadable(&path);
    phones.switch_on(0);
    phones[0].assert_shows(&path);
    phones[0].press(&format!("resume-{id}"));
    for point in ["d2", "d6"] {
        phones.wait(2000);
        phones[0].tap(&format!("point:{point}"));
    }
    go_home(&mut phones[0]);
    phones[0].disk.mend();
    phones[0].press("try-again");
    let mut lengths: Vec<_> = phones[0].saves().iter().map(|save| save.session.cursor()).collect();
    lengths.sort_unstable();
    assert_eq!((lengths, phones[0].tags_starting("linked-").len()), (vec![0, 2], 1));
}

#[test]
fn a_game_that_others_are_playing_cannot_be_deleted_by_a_slip() {
    let relay = relay();
    let mut phones = at_morris(&relay.url);
    go_home(&mut phones[0]);
    phones[0].press("shelf");
    let game = phones[0].tags_starting("saved-").remove(0);
    phones[0].press_all(&[&game, "delete"]);
    phones[0].assert_shows("Others are playing this game");
    assert_eq!(phones[0].saves().len(), 1);
}
