//! Recording a voice, undoing that, and sending it to another phone.

use thinnai_tests::Phone;
use thinnai_view::{Effect, Input, ShellRequest};

use crate::voice::{counted, with_voices};

const RATE: u32 = 8000;
const VOICE: f32 = 4000.0;
const SENT: &[u8] = include_bytes!("../../fixtures/voice-1.json");

/// Loudnesses, each for so many milliseconds.
type Sound = Vec<(f32, u32)>;

/// A tone over a humming room.
fn pcm(parts: &[(f32, u32)]) -> Vec<u8> {
    let levels =
        parts.iter().flat_map(|&(level, ms)| std::iter::repeat_n(level, (ms * RATE / 1000) as usize));
    let sample = |(index, level): (usize, f32)| {
        (level * (index as f32 * 0.2).sin() + 90.0 * (index as f32 * 1.3).sin()) as i16
    };
    levels.enumerate().map(sample).flat_map(i16::to_le_bytes).collect()
}

fn heard(parts: &[(f32, u32)]) -> Input {
    Input::Recorded { pcm: pcm(parts), sample_rate: RATE }
}

/// A file as a phone's voice would make it.
pub fn wav(ms: u32) -> Vec<u8> {
    let sound = pcm(&[(VOICE, ms)]);
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let (length, format) = (sound.len() as u32, words(&[16, 0x1_0001, RATE, 2 * RATE, 0x10_0002]));
    [b"RIFF", &words(&[36 + length])[..], b"WAVEfmt ", &format, b"data", &words(&[length]), &sound].concat()
}

fn length_ms(phone: &Phone, name: &str) -> Option<u32> {
    Some((phone.disk.file(&format!("voice/en/{name}.wav"))?.len() as u32 - 44) / 2 * 1000 / RATE)
}

pub fn record(phone: &mut Phone, ms: u32) {
    phone.press("record");
    phone.send(heard(&[(0.0, 600), (VOICE, ms), (0.0, 1900 - ms)]));
}

/// Somebody who watches the screen, and answers each new word with what `speak` gives for it.
fn read_along(phone: &mut Phone, words: usize, speak: impl Fn(usize) -> Sound) -> Sound {
    let Some(&Effect::Record { ms }) = phone.effects.last() else { panic!("the microphone is shut") };
    let (mut sound, mut shown, mut seen): (Sound, String, usize) = (Vec::new(), String::new(), 0);
    for now in (0..ms).step_by(100) {
        let word = phone.glass.spot("word").unwrap().label.clone();
        if word.starts_with("Say this") && std::mem::replace(&mut shown, word.clone()) != word {
            if seen == words {
                break;
            }
            sound.push((0.0, now.saturating_sub(sound.iter().map(|part| part.1).sum())));
            sound.extend(speak(seen));
            seen += 1;
        }
        phone.wait(100);
    }
    [sound, vec![(0.0, 900)]].concat()
}

fn clearly(_: usize) -> Sound {
    vec![(0.0, 600), (VOICE, 400)]
}

pub fn record_many(phone: &mut Phone, tag: &str) {
    phone.press(tag);
    let sound = read_along(phone, usize::MAX, clearly);
    phone.send(heard(&sound));
}

pub fn record_everything(phone: &mut Phone) {
    ["record-all", "record-prompts"].into_iter().for_each(|tag| record_many(phone, tag));
}

fn recorder() -> Phone {
    let mut phone = with_voices(&["en"]);
    phone.press_all(&["settings", "record-voice"]);
    phone
}

#[test]
fn one_to_twenty_are_recorded_in_one_go_each_under_its_own_number() {
    let mut phone = recorder();
    phone.press("record-all");
    phone.assert_shows("Get ready");
    let sound = read_along(&mut phone, 20, |index| vec![(0.0, 500), (VOICE, 300 + 40 * index as u32)]);
    phone.send(heard(&sound));
    phone.assert_shows("20 of 20 recorded");
    for number in 1..=20 {
        let margin = length_ms(&phone, &number.to_string()).unwrap() - (260 + 40 * number);
        assert!((100..=130).contains(&margin), "{number} has {margin} ms round it");
    }
}

#[test]
fn takes_that_are_cut_off_clipped_or_only_talk_are_named_and_asked_for_again() {
    let mut phone = recorder();
    phone.press("record-all");
    let sound = read_along(&mut phone, 20, |index| match index + 1 {
        3 => vec![(0.0, 600), (90_000.0, 400)],
        7 => vec![(0.0, 400), (900.0, 300), (0.0, 500), (800.0, 400)],
        9 => vec![(0.0, 600), (650.0, 400)],
        12 => Vec::new(),
        20 => vec![(0.0, 2000), (VOICE, 600)],
        _ => clearly(index),
    });
    phone.send(heard(&sound));
    for told in [
        "three\nThat was too loud",
        "seven · nine\nOther talk",
        "twelve\nNothing was heard",
        "twenty\nThe start or the end",
    ] {
        phone.assert_shows(told);
    }
    phone.assert_shows("Record 1 to 20 (5 to go)");
    record_many(&mut phone, "record-all");
    phone.assert_shows("20 of 20 recorded");
}

#[test]
fn the_countdown_waits_for_the_microphone_the_meter_follows_it_and_stopping_keeps_what_was_said() {
    let mut phone = recorder();
    phone.describe(|facts| facts.follows_microphone = true);
    phone.press("record-all");
    phone.send(Input::Interrupted);
    phone.wait(20_000);
    phone.send(Input::Returned);
    phone.assert_shows("Get ready");

    let mut lamps_lit_by = |level: f32| {
        phone.answer(|answer| answer.microphone_level = Some(level));
        phone.glass.sprites.values().filter(|sprite| sprite.pose_at(u64::MAX).alpha == 1.0).count()
    };
    let [silent, loud] = [0.0, 1.0].map(&mut lamps_lit_by);
    assert_eq!(loud - silent, 12);

    phone.effects.retain(|effect| matches!(effect, Effect::Record { .. }));
    let sound = read_along(&mut phone, 4, clearly);
    phone.press("stop");
    assert_eq!(phone.requests, [ShellRequest::stop_recording()]);
    phone.send(heard(&sound));
    phone.assert_shows("4 of 20 recorded");
}

#[test]
fn a_prompt_is_recorded_from_its_own_row() {
    let mut phone = recorder();
    phone.press("say-word-give");
    phone.assert_shows("Give me this many:\nSay this now");
    phone.send(heard(&[(0.0, 600), (VOICE, 700), (0.0, 300), (VOICE, 700), (0.0, 2200)]));
    assert!(length_ms(&phone, "word-give").unwrap() > 1700 && phone.offers("listen-word-give"));
}

#[test]
fn silence_and_the_buttons_knock_are_cut_but_not_a_stop_inside_the_word() {
    let mut phone = recorder();
    phone.press("record");
    phone.send(heard(&[(20_000.0, 30), (0.0, 800), (3000.0, 200), (0.0, 150), (3000.0, 150), (0.0, 1170)]));
    assert!((500..=650).contains(&length_ms(&phone, "1").unwrap()));
    assert!(matches!(phone.effects.last(), Some(Effect::PlayVoice { .. })));
}

#[test]
fn a_failed_try_or_a_refused_microphone_loses_nothing() {
    let mut phone = recorder();
    assert!(!phone.effects.iter().any(|effect| matches!(effect, Effect::Record { .. })));
    record(&mut phone, 500);
    let kept = phone.disk.file("voice/en/1.wav");
    let chatter: Sound = (0..10).flat_map(|_| [(1500.0, 170), (100.0, 80)]).collect();
    for (answer, told) in [
        (heard(&[(0.0, 2500)]), "Nothing was heard"),
        (heard(&[(VOICE, 300), (0.0, 2200)]), "cut off"),
        (heard(&[(0.0, 2200), (VOICE, 300)]), "cut off"),
        (heard(&[(0.0, 900), (70_000.0, 400), (0.0, 1200)]), "too loud"),
        (heard(&chatter), "Other talk"),
        (heard(&[(2000.0, 2500)]), "Other talk"),
        (Input::Recorded { pcm: vec![1], sample_rate: 0 }, "Nothing was heard"),
        (Input::Recorded { pcm: Vec::new(), sample_rate: RATE }, "Nothing was heard"),
        (Input::MicrophoneRefused, "Everything else still works"),
    ] {
        phone.press("record");
        phone.send(answer);
        phone.assert_shows(told);
        assert_eq!(phone.disk.file("voice/en/1.wav"), kept);
    }
}

#[test]
fn deleting_and_replacing_are_undone_even_after_the_app_has_ended() {
    let mut phone = recorder();
    record(&mut phone, 400);
    let first = length_ms(&phone, "1");
    record(&mut phone, 900);
    let second = length_ms(&phone, "1");
    phone.press("notice");
    assert!(length_ms(&phone, "1") == first && first != second);
    phone.press("bring-back");
    assert_eq!(length_ms(&phone, "1"), second, "undoing loses nothing either");

    record_many(&mut phone, "record-all");
    phone.press_all(&["delete", "keep", "delete", "really-delete"]);
    phone.assert_shows("0 of 20 recorded");
    phone.kill();
    phone.press_all(&["settings", "record-voice"]);
    phone.assert_shows("Bring back earlier recordings (20)");
    phone.press("bring-back");
    phone.assert_shows("20 of 20 recorded");
    phone.press("bring-back");
    assert_eq!(length_ms(&phone, "1"), first);
}

#[test]
fn a_voice_sent_from_far_away_counts_on_the_childs_phone() {
    let mut far = with_voices(&["en"]);
    far.press_all(&["settings", "count-in-ta", "record-voice"]);
    record_everything(&mut far);
    far.press("send");

    let mut phone = with_voices(&["en"]);
    phone.receive(far.shared_file());
    phone.assert_shows("It counts in தமிழ். Recordings: 45.");
    assert_eq!(phone.disk.file("voice/ta/1.wav"), None, "nothing is kept unasked");
    phone.press_all(&["keep", "counting"]);
    assert_eq!(counted(&mut phone), ["voice/ta/1.wav", "voice/ta/2.wav"]);
}

#[test]
fn a_voice_file_of_the_first_format_replaces_a_recording_and_that_can_be_undone() {
    let mut phone = recorder();
    record(&mut phone, 900);
    let own = length_ms(&phone, "1");
    phone.receive(SENT);
    phone.assert_shows("It will replace");
    phone.press("keep");
    assert_eq!(length_ms(&phone, "1"), Some(100));
    phone.press("notice");
    assert_eq!(length_ms(&phone, "1"), own);
}

#[test]
fn a_bad_voice_file_says_what_is_wrong_and_changes_nothing() {
    let sent = std::str::from_utf8(SENT).unwrap();
    for (file, told) in [
        (sent.replacen("UklGR", "AAAAA", 1), "damaged or over 1 MB"),
        (sent.replace("voice/en/1.wav", "voice/en/../../games/1.wav"), "damaged or over 1 MB"),
        (sent.replacen("UklGR", &format!("{}UklGR", "A".repeat(1_400_000)), 1), "damaged or over 1 MB"),
        (sent[..sent.len() - 500].to_owned(), "cut off"),
    ] {
        let mut phone = Phone::at_home();
        phone.receive(file);
        phone.assert_shows(told);
        phone.assert_shows("Recordings: 1.");
        phone.back();
        assert!(phone.key() == "home" && !phone.shows("unfinished") && length_ms(&phone, "1").is_none());
    }
}
