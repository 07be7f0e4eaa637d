//! What to make of the shell's measurements and the person's answers.

use thinnai_text::Language;
use thinnai_view::{CueKind, Device, ShellFacts};

use crate::{Finding, Part, Verdict};

/// Two frames of a 60 Hz screen. Motion that waits longer than this is seen to stutter.
const SLOW_FRAME_MS: f32 = 35.0;

/// Fewer frames than this say nothing, as when motion is switched off.
const FEWEST_FRAMES: usize = 20;

pub fn phone(facts: &ShellFacts, device: &Device) -> Finding {
    let Device { width, height, font_scale, .. } = device;
    let model = if facts.model.is_empty() { "An unknown model" } else { &facts.model };
    let mut detail =
        format!("{model}. {width:.0} × {height:.0} dp, with text at {:.0}%.", font_scale * 100.0);
    if device.screen_reader {
        detail += " A screen reader is on.";
    }
    Finding::new(Part::Phone, Verdict::Fine, detail)
}

/// From how many relays answered, of how many. Their addresses are left out, since one may be a family's own.
pub fn network(relays: Option<(usize, usize)>) -> Finding {
    let Some((answered, all)) = relays else {
        return Finding::new(Part::Network, Verdict::NotTried, "Play across phones is off.");
    };
    let verdict = if answered > 0 || all == 0 { Verdict::Fine } else { Verdict::Trouble };
    Finding::new(Part::Network, verdict, format!("{answered} of {all} relays answered."))
}

/// Takes the milliseconds from each frame to the next.
pub fn frames(frames_ms: &[f32]) -> Finding {
    if frames_ms.len() < FEWEST_FRAMES {
        return Finding::new(Part::Frames, Verdict::NotTried, "Too little moved to be timed.");
    }
    let mut sorted = frames_ms.to_vec();
    sorted.sort_by(f32::total_cmp);
    let [median, high, longest] = [50, 95, 100].map(|percent| sorted[(sorted.len() - 1) * percent / 100]);
    let detail = format!(
        "{} frames while sowing: median {median:.1} ms, 95th percentile {high:.1} ms, longest {longest:.0} ms.",
        sorted.len()
    );
    Finding::new(Part::Frames, Verdict::of(high <= SLOW_FRAME_MS), detail)
}

/// Takes the size that the phone gave for each contact, in dp.
pub fn touches(sizes: &[f32]) -> Finding {
    if sizes.is_empty() {
        return Finding::new(Part::Touch, Verdict::NotTried, "Nothing touched the board.");
    }
    let (least, most) =
        sizes.iter().fold((f32::MAX, 0.0), |(least, most), size| (size.min(least), size.max(most)));
    let detail = if most <= 0.0 {
        "The phone gives no size for a touch.".into()
    } else if most - least < 0.5 {
        format!("Every contact was given as {most:.0} dp.")
    } else {
        format!("Contacts were given as {least:.0} to {most:.0} dp.")
    };
    Finding::new(Part::Touch, Verdict::Fine, detail)
}

/// `missed` are the cues that the person did not hear.
pub fn sounds(missed: &[CueKind]) -> Finding {
    Finding::new(Part::Sounds, Verdict::of(missed.is_empty()), noticed("heard", missed))
}

/// `missed` are the cues that the person did not feel.
pub fn haptics(missed: &[CueKind], facts: &ShellFacts) -> Finding {
    let switch = if facts.touch_feedback_off { " The phone's touch feedback is off." } else { "" };
    Finding::new(Part::Haptics, Verdict::of(missed.is_empty()), noticed("felt", missed) + switch)
}

fn noticed(how: &str, missed: &[CueKind]) -> String {
    match missed.len() {
        0 => format!("All were {how}."),
        count if count == CueKind::ALL.len() => format!("None was {how}."),
        _ => {
            format!("Not {how}: {}.", missed.iter().map(|&kind| cue_id(kind)).collect::<Vec<_>>().join(", "))
        }
    }
}

pub fn cue_id(kind: CueKind) -> &'static str {
    match kind {
        CueKind::Lift => "lift",
        CueKind::Drop => "drop",
        CueKind::Capture => "capture",
        CueKind::Refusal => "refusal",
        CueKind::Throw => "throw",
        CueKind::Win => "win",
    }
}

/// `heard` is the person's answer about the voice for the language that is counted in, if there is one.
pub fn voices(offline: Option<&[Language]>, counted_in: Language, heard: Option<bool>) -> Finding {
    let list = match offline {
        None => "The speech engine has not answered.".to_owned(),
        Some([]) => "There is no offline voice.".to_owned(),
        Some(all) => {
            format!(
                "Offline voices: {}.",
                all.iter().map(|one| one.own_name()).collect::<Vec<_>>().join(", ")
            )
        }
    };
    let outcome = match heard {
        Some(true) => "was heard",
        Some(false) => "was not heard",
        None => "has no voice",
    };
    let detail = format!("{list} Counting in {} {outcome}.", counted_in.own_name());
    Finding::new(Part::Voices, Verdict::of(heard == Some(true)), detail)
}

pub fn recording(pcm: &[u8], sample_rate: u32) -> Finding {
    let peak = thinnai_sound::samples(pcm).map(i16::unsigned_abs).max().unwrap_or_default();
    let seconds = (pcm.len() / 2) as f32 / sample_rate.max(1) as f32;
    let has_word = thinnai_sound::word(pcm, sample_rate).is_some();
    let detail = format!(
        "{seconds:.1} s at {sample_rate} Hz, peaking at {}% of the range. {} was found.",
        u32::from(peak) * 100 / 32_768,
        if has_word { "A word" } else { "No word" }
    );
    Finding::new(Part::Microphone, Verdict::of(has_word), detail)
}

pub fn microphone_failed() -> Finding {
    Finding::new(Part::Microphone, Verdict::Trouble, "It is allowed, but gave no sound.")
}

pub fn microphone_refused() -> Finding {
    Finding::new(Part::Microphone, Verdict::NotTried, "It is not allowed, or there is none.")
}

pub fn microphone_skipped() -> Finding {
    Finding::new(Part::Microphone, Verdict::NotTried, "It was skipped.")
}
