use thinnai_view::{Device, Face};

use super::*;

fn on(device: Device, rules: &[(&str, &str)]) -> Phone {
    Rig::new(
        Table::new(session("pallanguzhi", rules, Default::default(), "")),
        Look { device, ..Look::default() },
    )
}

fn screen_reader() -> Device {
    Device { screen_reader: true, ..Device::default() }
}

#[test]
fn large_text_nearly_doubles_the_numerals() {
    let size = |font_scale| {
        let phone = on(Device { font_scale, ..Device::default() }, &[]);
        let five = |face: &Face| match face {
            Face::Written { caption } if caption.text == "5" => Some(caption.size),
            _ => None,
        };
        phone.glass.sprites.values().find_map(|sprite| five(&sprite.face)).unwrap()
    };
    assert!(size(2.0) >= 1.9 * size(1.0), "{} {}", size(1.0), size(2.0));
}

#[test]
fn the_first_seed_by_hand_needs_confirming_and_the_rest_do_not() {
    let touches: [fn(&mut Phone, &str); 2] = [taps, drag];
    for touch in touches {
        let look = Look { confirm_moves: true, ..Look::default() };
        let mut phone = Rig::new(Table::new(session("pallanguzhi", &[], Default::default(), "")), look);
        touch(&mut phone, "a1 a2");
        assert!(phone.scene.session().actions().is_empty() && says(&phone, "Tap again to confirm"));
        taps(&mut phone, "a2 a3");
        assert_eq!(phone.scene.session().actions(), ["a1"]);
        assert_eq!(row(&phone, 'a'), [0, 6, 6, 5, 5, 5, 5]);
    }
}

#[test]
fn a_screen_reader_is_led_from_pit_to_pit() {
    let mut phone = on(screen_reader(), &[]);
    phone.activate("pit:a1");
    phone.activate("pit:a2");
    assert_eq!(
        phone.announcements,
        [
            "5 in hand. Next, Player 1’s pit 2: 5 seeds: drop a seed.",
            "4 in hand. Next, Player 1’s pit 3: 5 seeds: drop a seed."
        ]
    );
}

#[test]
fn a_summary_tells_of_each_pasu() {
    let mut phone = on(screen_reader(), &[("seeds", "3")]);
    phone.act(|table, _| table.play("a1".into()));
    phone.settle();
    assert!(
        phone.announcements[0].contains("A pasu in Player 1’s pit 2: 4 for Player 1."),
        "{:?}",
        phone.announcements
    );
}

#[test]
fn a_hint_names_its_pit() {
    let mut phone = on(screen_reader(), &[]);
    phone.act(|table, moment| table.show_hint("a3".into(), "It wins seeds.".into(), moment));
    assert_eq!(phone.announcements, ["Pick up the seeds from your pit 3. It wins seeds."]);
    assert!(phone.glass.spot("pit:a3").unwrap().label.ends_with("This is the suggested move."));
}
