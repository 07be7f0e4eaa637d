//! The page of each step.

use thinnai_check::{Finding, Part, Verdict, readings};
use thinnai_table::icons::Icon;
use thinnai_view::{CueKind, ShellFacts};

use super::{PhoneCheck, Step};
use crate::prelude::*;
use crate::voice;

const WARNING: Icon = Icon("M12 4L21 19.5H3ZM12 10V14M12 16.8V16.9");

impl PhoneCheck {
    pub(super) fn show_step(&self, page: &Page<Self>) {
        let words = page.words;
        page.title(say!(words, msg::CHECK_TITLE));
        match &self.step {
            Step::Start => {
                page.text(say!(words, msg::CHECK_ABOUT));
                page.footer(page.main_button("start", msg::SET_UP_START, icons::PLAY, Self::start));
            }
            Step::Trials(job) => page.progress(say!(words, msg::BACKUP_WORKING), job),
            Step::Sowing { .. } | Step::Touch(_) => {}
            Step::Cue(place) => ask_about_cue(page, *place),
            Step::Voice => {
                page.paragraph(Tone::Loud, say!(words, msg::CHECK_VOICE));
                page.controls([page.icon_button("again", msg::CHECK_AGAIN, icons::SPEAKER, Self::speak)]);
                page.footer(page.button("no", msg::CHECK_NO, |check, cx| check.have_spoken(Some(false), cx)));
                page.footer(
                    page.button("yes", msg::CHECK_YES, |check, cx| check.have_spoken(Some(true), cx)),
                );
            }
            Step::Microphone { listening } => {
                page.paragraph(
                    Tone::Loud,
                    say!(words, if *listening { msg::CHECK_SPEAK } else { msg::CHECK_RECORD }),
                );
                page.footer(page.button("skip", msg::CHECK_SKIP, |check, _| check.step = Step::Report));
                let record = page.main_button("record", msg::VOICE_RECORD, voice::MICROPHONE, |check, cx| {
                    check.step = Step::Microphone { listening: true };
                    voice::listen(cx);
                });
                page.footer(record.enabled(!listening));
            }
            Step::Report => self.show_report(page),
        }
    }

    fn show_report(&self, page: &Page<Self>) {
        let (words, text) = (page.words, self.report.to_string());
        page.paragraph(Tone::Loud, say!(words, msg::CHECK_TROUBLES, count = self.report.troubles()));
        page.text(say!(words, msg::CHECK_PRIVATE));
        let row = |Finding { part, verdict, detail, .. }: &Finding| {
            let icon = match verdict {
                Verdict::Fine => icons::CHECK,
                Verdict::Trouble => WARNING,
                _ => icons::MINUS,
            };
            let title = format!("{}: {}", part.name(words), verdict.name(words));
            let detail = match verdict {
                Verdict::Trouble => format!("{detail}\n{}", say!(words, advice(*part, page.state.facts()))),
                _ => detail.clone(),
            };
            shown_tile(title).detail(detail).picture(page.icon(icon))
        };
        let (troubles, others): (Vec<_>, _) =
            self.report.findings().partition(|one| one.verdict == Verdict::Trouble);
        page.tiles(TileLayout::Rows, troubles.into_iter().chain(others).map(row));
        page.footer(page.main_button("share", msg::CHECK_SHARE, icons::SHARE, |_, cx| {
            cx.effect(Effect::ShareText { text })
        }));
    }
}

/// What the person can do about a part that needs a look.
fn advice(part: Part, facts: &ShellFacts) -> &'static str {
    match part {
        Part::Saving => msg::CHECK_ADVICE_SAVING,
        Part::Sounds => msg::CHECK_ADVICE_SOUND,
        Part::Haptics if facts.touch_feedback_off => msg::SETTINGS_HAPTICS_OFF,
        Part::Voices => msg::CHECK_ADVICE_VOICE,
        Part::Network => msg::LINK_UNREACHABLE,
        Part::Microphone => msg::CHECK_ADVICE_MICROPHONE,
        _ => msg::CHECK_ADVICE_SHARE,
    }
}

fn ask_about_cue(page: &Page<PhoneCheck>, place: usize) {
    let (words, kind) = (page.words, CueKind::ALL[place]);
    let count = say!(words, msg::CHECK_CUE_COUNT, number = place + 1, all = CueKind::ALL.len());
    page.meter(count, (place + 1) as f32 / CueKind::ALL.len() as f32);
    page.paragraph(Tone::Loud, say!(words, &format!("check-cue-{}", readings::cue_id(kind))));
    let answers = [
        ("both", msg::CHECK_BOTH, true, true),
        ("heard", msg::CHECK_HEARD, true, false),
        ("felt", msg::CHECK_FELT, false, true),
        ("neither", msg::CHECK_NEITHER, false, false),
    ];
    let tile = |(tag, label, heard, felt): (&str, &str, bool, bool)| {
        page.tile(tag, say!(words, label), move |check, cx| {
            check.unheard.extend((!heard).then_some(kind));
            check.unfelt.extend((!felt).then_some(kind));
            check.play_cue(place + 1, cx);
        })
    };
    page.tiles(TileLayout::Rows, answers.map(tile));
    page.footer(
        page.icon_button("again", msg::CHECK_AGAIN, icons::SPEAKER, move |check, cx| {
            check.play_cue(place, cx)
        }),
    );
}
