//! "Check this phone", as the first person to hold the app would go through it.

use thinnai_app::Storage;
use thinnai_check::Crash;
use thinnai_tests::Phone;
use thinnai_view::{CueKind, Effect, Input, ShellFacts, ShellRequest, Touch, TouchPhase};

fn at_the_table(phone: &mut Phone) {
    phone.press_all(&["settings", "check", "start"]);
    phone.run_jobs();
    assert!(phone.screen().page.is_none());
}

fn touch_and_go_on(phone: &mut Phone, sizes: &[f32]) {
    for &size in sizes {
        let touch = |phase| Touch { finger: 0, phase, x: 200.0, y: 300.0, size };
        phone.send(Input::Touched { touches: vec![touch(TouchPhase::Down), touch(TouchPhase::Up)] });
    }
    phone.press("next");
}

fn shared(phone: &mut Phone) -> String {
    assert!(!phone.effects.iter().any(|effect| matches!(effect, Effect::ShareText { .. })));
    phone.press("share");
    let Some(Effect::ShareText { text }) = phone.effects.pop() else { panic!("nothing was shared") };
    text
}

/// With a shell that measures nothing, and a person who notices everything and skips the microphone.
fn quickly(phone: &mut Phone) -> String {
    at_the_table(phone);
    phone.wait(10_000);
    touch_and_go_on(phone, &[]);
    phone.press_all(&["both"; 6]);
    phone.press("skip");
    let report = shared(phone);
    phone.back();
    phone.back();
    report
}

fn spoken_word() -> Input {
    let sample = |step: i32| if (8000..16_000).contains(&step) { (step % 40 - 20) * 400 } else { 0 };
    let pcm = (0..40_000).flat_map(|step| (sample(step) as i16).to_le_bytes()).collect();
    Input::Recorded { pcm, sample_rate: 16_000 }
}

#[test]
fn a_sound_phone_passes_every_part_and_its_report_names_nobody() {
    let mut phone = Phone::at_home();
    phone.describe(|facts: &mut ShellFacts| facts.model = "samsung SM-A107F, Android 11".into());
    phone.send(Input::Voices { languages: vec!["en".into(), "ta".into()] });
    phone.add_person("Meenakshi");
    phone.press_all(&["settings", "sound", "haptics"]);
    phone.back();
    let before = phone.disk.contents();

    at_the_table(&mut phone);
    assert_eq!(phone.requests, [ShellRequest::count_frames(8000)]);
    let opening = phone.glass.spot("pit:a1").unwrap().label.clone();
    phone.wait(8000);
    assert_ne!(phone.glass.spot("pit:a1").unwrap().label, opening, "the board sows itself");
    phone.answer(|answer| answer.frames_ms = Some(vec![16.7; 400]));
    touch_and_go_on(&mut phone, &[38.0, 210.0]);
    phone.cues.retain(|cue| cue.sound && cue.haptic);
    phone.press_all(&["both"; 6]);
    let played: Vec<_> = phone.cues.iter().map(|cue| cue.kind).collect();
    assert_eq!(played, CueKind::ALL, "although the app's own sound and vibration are off");
    assert!(phone.effects.contains(&Effect::Speak { language: "en".into(), text: "one, two, three".into() }));
    phone.press_all(&["yes", "record"]);
    phone.send(spoken_word());

    // The verdicts on saving and on the expert depend on how busy this machine is.
    let report = shared(&mut phone);
    for line in [
        "samsung SM-A107F, Android 11. 360 × 640 dp",
        "All 20 games play and replay.",
        "Recovering from an error: fine",
        "bytes were written and read back",
        "Smooth motion: fine",
        "Sound: fine",
        "Vibration: fine",
        "Counting aloud: fine",
        "Microphone: fine",
        "Crashes: fine",
        "sholo-gutti: ",
        "400 frames while sowing: median 16.7 ms",
        "38 to 210 dp.",
        "Offline voices: English, தமிழ்.",
        "2.5 s at 16000 Hz",
        "Network: not tried",
    ] {
        assert!(report.contains(line), "{line} is not in {report}");
    }
    assert!(!report.contains("Meenakshi"));
    assert_eq!(phone.disk.contents(), before, "the check leaves nothing behind");
}

#[test]
fn each_trouble_is_named() {
    let mut phone = Phone::at_home();
    phone.describe(|facts| facts.touch_feedback_off = true);
    phone.disk.set_full(true);
    at_the_table(&mut phone);
    phone.answer(|answer| answer.frames_ms = Some([16.0, 16.0, 90.0].repeat(50)));
    touch_and_go_on(&mut phone, &[]);
    phone.press_all(&["heard", "neither", "heard", "heard", "heard", "heard", "record"]);
    phone.answer(|answer| (answer.input, answer.microphone_failed) = (Input::MicrophoneRefused, true));

    for advice in
        ["Free some space", "Turn the media volume up", "switch on touch feedback", "Record a voice"]
    {
        phone.assert_shows(advice);
    }
    let report = shared(&mut phone);
    for line in [
        "Saving a game: needs a look\nThe disk answered: no storage space.",
        "Smooth motion: needs a look",
        "Sound: needs a look\nNot heard: drop.",
        "None was felt. The phone's touch feedback is off.",
        "The speech engine has not answered.",
        "It is allowed, but gave no sound.",
    ] {
        assert!(report.contains(line), "{line} is not in {report}");
    }
    phone.disk.mend();
    phone.disk.flush();
    assert!(phone.disk.file(Crash::PATH).is_none() && phone.disk.file("trial-save.json").is_none());
}

#[test]
fn a_crash_kept_in_format_1_is_in_every_report() {
    let mut phone = Phone::at_home();
    phone.disk.write(Crash::PATH, include_bytes!("../../fixtures/crash-1.json").to_vec());
    for _ in 0..2 {
        let report = quickly(&mut phone);
        assert!(
            report.contains("3 days ago, in version 0.1.0, at a panic in table/src/stage.rs:91"),
            "{report}"
        );
        assert!(report.contains("Smooth motion: not tried"));
    }
}

#[test]
fn a_phone_that_the_trial_panic_ended_gets_its_report_the_next_time() {
    let mut phone = Phone::at_home();
    phone.press_all(&["settings", "check", "start"]);
    phone.disk.die_after(1);
    phone.run_jobs();
    phone.kill();
    assert!(quickly(&mut phone).contains("Recovering from an error: needs a look"));
    assert!(quickly(&mut phone).contains("Recovering from an error: fine"), "and it is then tried afresh");
}

#[test]
fn a_touch_on_the_board_is_ticked_and_the_tap_on_next_is_not_one() {
    for (is_touched, verdict) in [(false, "Touch: not tried"), (true, "Touch: fine")] {
        let mut phone = Phone::at_home();
        at_the_table(&mut phone);
        phone.wait(10_000);
        if is_touched {
            phone.tap("pit:a1");
        }
        assert_eq!(phone.shows("your palm. ✓"), is_touched);
        phone.tap("next");
        phone.press_all(&["both"; 6]);
        phone.press("skip");
        assert!(shared(&mut phone).contains(verdict));
    }
}
