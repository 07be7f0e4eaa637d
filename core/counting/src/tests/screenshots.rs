//! `cargo test -p thinnai-counting -- --ignored` paints every activity into target/screenshots/counting.
//! `LOOK=dark` paints only the looks whose names end so.

use thinnai_text::Language;
use thinnai_view::Device;

use super::*;
use crate::Face;
use crate::art::friends;

fn looks() -> [(&'static str, Look); 4] {
    let look = |width, height, dark| Look {
        dark,
        device: Device { width, height, ..Device::default() },
        ..Look::default()
    };
    let mut large_text = look(640.0, 360.0, false);
    large_text.device.font_scale = 2.0;
    (large_text.words, large_text.counting_words) =
        (Words::new(Language::Malayalam), Words::new(Language::Tamil));
    [
        ("large-text", large_text),
        ("upright", look(360.0, 640.0, false)),
        ("sideways", look(640.0, 360.0, false)),
        ("tablet-dark", look(1280.0, 800.0, true)),
    ]
}

fn paint_menus(look: &Look, paint: impl Fn(&Table, &str)) {
    let mut child = Child::default();
    for (at, &activity) in (0..).zip(Ladder::First.steps()[..4].iter().cycle().take(58)) {
        let level = Some(child.record.standing(activity).level);
        child.record.add(Attempt { at, activity, level, mistakes: Vec::new() });
    }
    let mut scene = CountingMode::new(child, 0, 1);
    scene.show_family(
        vec![Face::new(friends::calf(1.8), "Meena".into()), Face::anyone("Arun".into())],
        Some(0),
    );
    let mut table = Rig::new(scene, look.clone());
    for tags in
        [&["page:first"][..], &["page:second"], &["page:today"], &["kolam", "kolam"], &["home", "child"]]
    {
        tags.iter().for_each(|tag| table.activate(tag));
        paint(&table, &format!("menu-{}", tags[0].replace(':', "-")));
    }
}

#[test]
#[ignore = "it paints pictures to be looked at"]
fn paint_every_activity() {
    let only = std::env::var("LOOK").unwrap_or_default();
    for (name, look) in looks().into_iter().filter(|(name, _)| name.ends_with(&only)) {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/screenshots/counting");
        let paint =
            |table: &Table, what: &str| table.screenshot(format!("{folder}/{name}/{what}.png")).unwrap();
        paint_menus(&look, paint);
        for &activity in Activity::ALL {
            use Activity::*;
            let (level, taps) = match activity {
                Touch | Scattered | Twos => (0, 2),
                Give | Predict | Pasu | Free => (0, 3),
                Fill | Share | TensAndOnes => (1, 4),
                Sow | Game | Snakes => (0, 3),
                HowMany | MakeFive => (2, 0),
                _ => (1, 0),
            };
            let mut table = Rig::new(scene(activity, level, 3), look.clone());
            (0..taps).for_each(|_| tap_right(&mut table));
            wanted(&mut table);
            if activity == Sow {
                paint(&table, "small-game");
            }
            while activity == Relay && wanted(&mut table).unwrap().starts_with("pit") {
                tap_right(&mut table);
            }
            while activity == Sow && !wanted(&mut table).unwrap().starts_with("answer") {
                tap_right(&mut table);
            }
            if activity == Give {
                for _ in 0..4 {
                    table.activate("bowl");
                }
            }
            paint(&table, &format!("{:02}-{}", activity as usize, activity.key()));
        }
    }
}
