//! Whose voice counts, and in which language.

use thinnai_counting::Clip;
use thinnai_tests::Phone;
use thinnai_view::{Effect, Input};

use crate::counting::{begin, grown_ups};
use crate::recording::{record, record_everything, record_many, wav};

pub fn with_voices(languages: &[&str]) -> Phone {
    let mut phone = Phone::at_home();
    phone.send(Input::Voices { languages: languages.iter().map(|&tag| tag.to_owned()).collect() });
    phone
}

/// Each as its language and text, or as its file.
pub fn sounds(phone: &Phone) -> Vec<String> {
    let sound = |effect: &Effect| match effect {
        Effect::Speak { language, text } => Some(format!("{language} {text}")),
        Effect::PlayVoice { path } => Some(path[path.find("voice/")?..].to_owned()),
        _ => None,
    };
    phone.effects.iter().filter_map(sound).collect()
}

/// What is heard when the parrot is given two seeds.
pub fn counted(phone: &mut Phone) -> Vec<String> {
    begin(phone, "give");
    phone.effects.clear();
    for _ in 0..2 {
        phone.tap("bowl");
        phone.wait(1000);
    }
    sounds(phone)
}

fn with_only_an_online_voice() -> Phone {
    let mut phone = with_voices(&["hi"]);
    phone.answer(|answer| answer.online_voices = Some(vec!["en".into()]));
    phone.press("counting");
    phone
}

#[test]
fn english_menus_can_count_in_tamil_with_the_words_made_beforehand() {
    let mut phone = with_voices(&["en", "ta"]);
    phone.press_all(&["settings", "count-in-ta"]);
    phone.back();
    phone.press("counting");
    assert!(phone.effects.iter().any(|effect| matches!(effect,
        Effect::PrepareSpeech { language, phrases } if language == "ta" && phrases.contains(&"இரண்டு".to_owned()))));
    assert_eq!(counted(&mut phone), ["ta ஒன்று", "ta இரண்டு"]);
    phone.assert_shows("Give me");
}

#[test]
fn with_no_voice_a_grown_up_is_offered_recording_then_fetching_then_another_language() {
    let mut phone = with_only_an_online_voice();
    assert_eq!(phone.tags(), ["record-voice", "fetch-voice", "borrow-hi", "install-voice", "captions"]);
    phone.press("borrow-hi");
    phone.pass_gate();
    assert_eq!(counted(&mut phone), ["hi एक", "hi दो"]);
}

#[test]
fn captions_carry_on_if_a_grown_up_says_that_they_will_do() {
    let mut phone = with_voices(&[]);
    phone.press_all(&["counting", "install-voice"]);
    phone.pass_gate();
    assert!(phone.effects.contains(&Effect::InstallVoice));
    phone.back();
    phone.pass_gate();

    phone.press_all(&["counting", "captions"]);
    phone.pass_gate();
    assert_eq!(counted(&mut phone), [""; 0]);
    assert!(phone.glass.captions().contains(&"two"));
    (0..2).for_each(|_| phone.back());
    phone.pass_gate();
    phone.press("counting");
    assert!(phone.screen().sheet.is_none(), "once is enough");
}

#[test]
fn fetched_words_are_kept_and_a_fetch_that_fails_goes_on_from_where_it_stopped() {
    let mut phone = with_only_an_online_voice();
    phone.press("fetch-voice");
    phone.pass_gate();
    phone.press("fetch");
    for answer in [wav(400), wav(400), b"RIFF but no sound".to_vec()] {
        phone.answer(|input| input.fetched_speech = Some(answer));
    }
    phone.assert_shows("did not answer");
    phone.press("fetch");
    phone.wait(31_000);
    phone.press("fetch");
    let asked: Vec<String> = phone.requests.drain(..).map(|request| request.argument).collect();
    assert_eq!(asked, ["en one", "en two", "en three", "en three", "en three"]);
    (2..Clip::all().count()).for_each(|_| phone.answer(|input| input.fetched_speech = Some(wav(400))));
    assert!(phone.offers("done"));
    phone.kill();

    phone.send(Input::Voices { languages: Vec::new() });
    phone.press("counting");
    assert!(phone.screen().sheet.is_none());
    assert_eq!(counted(&mut phone), ["voice/fetched/en/1.wav", "voice/fetched/en/2.wav"]);
}

#[test]
fn with_recordings_alone_the_number_asked_for_and_the_answer_are_heard() {
    let mut phone = with_voices(&[]);
    phone.press_all(&["counting", "record-voice"]);
    phone.pass_gate();
    record_everything(&mut phone);
    phone.back();
    begin(&mut phone, "give");
    let prompt = phone.glass.spot("parrot").unwrap().label.clone();
    let asked: usize = prompt.matches(char::is_numeric).collect::<String>().parse().unwrap();
    assert!(sounds(&phone).ends_with(&["voice/en/word-give.wav".into(), format!("voice/en/{asked}.wav")]));
    (0..asked).for_each(|_| phone.press("bowl"));
    phone.wait(4000);
    phone.effects.clear();
    phone.press("done");
    phone.wait(2000);
    let said = sounds(&phone);
    assert_eq!(said[..2], [format!("voice/en/{asked}.wav"), "voice/en/word-seeds.wav".into()]);
    assert!(said[2].starts_with("voice/en/praise-"), "{said:?}");
}

#[test]
fn a_grandmother_counts_as_far_as_she_has_recorded_and_only_in_her_language() {
    let mut phone = with_voices(&["en", "kn"]);
    phone.press("counting");
    grown_ups(&mut phone);
    phone.press_all(&["count-in-kn", "record-voice"]);
    record(&mut phone, 500);
    (0..2).for_each(|_| phone.back());
    assert_eq!(counted(&mut phone), ["voice/kn/1.wav", "kn ಎರಡು"]);

    for (choice, first) in
        [("count-in-en", "en one"), ("count-in-kn", "voice/kn/1.wav"), ("use-recordings", "kn ಒಂದು")]
    {
        grown_ups(&mut phone);
        phone.press(choice);
        phone.back();
        assert_eq!(counted(&mut phone)[0], first);
    }
}

/// What is heard when a seat that counts aloud lifts five seeds and drops the first.
fn at_an_ordinary_table(phone: &mut Phone) -> Vec<String> {
    phone.press_all(&["quick-start", "menu", "seats", "seat-0", "seat-0-count-aloud"]);
    phone.back();
    phone.effects.clear();
    for pit in ["pit:a1", "pit:a2"] {
        phone.tap(pit);
        phone.wait(1000);
    }
    sounds(phone)
}

#[test]
fn a_seat_that_counts_aloud_in_an_ordinary_game_says_the_total_and_then_the_word() {
    assert_eq!(at_an_ordinary_table(&mut with_voices(&["en"])), ["en 5 seeds", "en one"]);
}

#[test]
fn a_recorded_total_is_never_a_bare_number() {
    for (has_prompts, heard) in [(true, &["5", "word-seeds", "1"][..]), (false, &["1"])] {
        let mut phone = with_voices(&[]);
        phone.press_all(&["settings", "record-voice"]);
        record_many(&mut phone, "record-all");
        if has_prompts {
            record_many(&mut phone, "record-prompts");
        }
        (0..2).for_each(|_| phone.back());
        assert_eq!(
            at_an_ordinary_table(&mut phone),
            Vec::from_iter(heard.iter().map(|name| format!("voice/en/{name}.wav")))
        );
    }
}
