//! The grown-up's gate, and that counting mode has no other way out.

use kurbo::Point;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_tests::Phone;
use thinnai_text::Language;
use thinnai_view::{Device, Effect, Input};

fn at_the_gate(device: Device, language: Language) -> Phone {
    let mut phone = Phone::new(device);
    phone.press_all(&[&format!("language-{}", language.tag()), "counting"]);
    phone.back();
    phone
}

#[test]
fn a_grown_up_reads_the_gate_in_any_language_and_it_says_nothing_aloud() {
    for language in Language::ALL {
        let mut phone = at_the_gate(Device::default(), language);
        phone.effects.clear();
        phone.pass_gate();
        assert_eq!(phone.key(), "home");
        assert!(!phone.effects.iter().any(|effect| matches!(effect, Effect::Speak { .. })));
    }
}

#[test]
fn counting_along_the_keys_or_drumming_on_one_never_fits() {
    let mut phone = at_the_gate(Device::default(), Language::English);
    for _ in 0..200 {
        let digits = phone.gate_digits();
        assert!(digits.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1), "{digits:?}");
        (0..2).for_each(|_| phone.back());
    }
}

#[test]
fn three_wrong_answers_or_a_wait_take_a_child_back_but_a_screen_reader_is_not_hurried() {
    let mut phone = at_the_gate(Device::default(), Language::English);
    for _ in 0..3 {
        assert_eq!(phone.key(), "gate");
        phone.press_all(&["digit-1", "digit-2", "digit-3", "digit-4", "go-on"]);
    }
    assert_eq!(phone.key(), "counting");
    phone.back();
    phone.wait(31_000);
    assert_eq!(phone.key(), "counting");

    let mut phone = at_the_gate(Device { screen_reader: true, ..Device::default() }, Language::Tamil);
    phone.wait(600_000);
    phone.pass_gate();
    assert_eq!(phone.key(), "home");
}

#[test]
fn random_tapping_and_the_back_button_never_leave_counting_mode() {
    let mut gates = 0;
    for seed in 0..25 {
        let (mut phone, mut chance) = (Phone::at_home(), ChaCha8Rng::seed_from_u64(seed));
        if seed % 5 == 0 {
            phone.send(Input::Voices { languages: vec!["hi".into()] });
        }
        phone.press("counting");
        for _ in 0..200 {
            let is_a_page = phone.screen().page.is_some() || phone.screen().sheet.is_some();
            match chance.random_range(0..20) {
                0 => phone.back(),
                _ if is_a_page => phone.press(&phone.tags().choose(&mut chance).unwrap().clone()),
                _ => phone
                    .stroke(&[Point::new(chance.random_range(0.0..360.0), chance.random_range(0.0..640.0))]),
            }
            phone.wait(chance.random_range(130..500));
            assert!(["counting", "gate"].contains(&phone.key()), "seed {seed} reached {}", phone.key());
            gates += usize::from(phone.key() == "gate");
        }
        assert!(!phone.effects.contains(&Effect::InstallVoice));
    }
    assert!(gates > 500, "only {gates} taps were at the gate");
}
