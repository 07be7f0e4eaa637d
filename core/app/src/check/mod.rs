//! "Check this phone": the steps that a person is taken through, and the report at their end.

mod pages;

use std::io;
use std::sync::Arc;

use thinnai_check::{Report, readings, trials};
use thinnai_core::{Session, SetUp, all_games};
use thinnai_table::{Event, Guide, Request, Scene, Table};
use thinnai_text::number_word;
use thinnai_view::{Cue, CueKind, Input, ShellInput, ShellRequest, TouchPhase};

use crate::prelude::*;
use crate::store::Storage;
use crate::voice;

const SOWING_MS: u64 = 8000;

/// For the shell to answer in. One that cannot count frames never does.
const GRACE_MS: u64 = 1500;

#[derive(Default)]
enum Step {
    #[default]
    Start,
    Trials(Job),
    Sowing {
        until: u64,
    },
    /// The sizes that the phone gave for each contact.
    Touch(Vec<Vec<f32>>),
    /// One of `CueKind::ALL`, by its place.
    Cue(usize),
    Voice,
    Microphone {
        listening: bool,
    },
    Report,
}

#[derive(Default)]
pub struct PhoneCheck {
    step: Step,
    table: Option<Table>,
    /// The input that is being settled is a touch.
    was_touched: bool,
    unheard: Vec<CueKind>,
    unfelt: Vec<CueKind>,
    report: Report,
}

struct DataFolder(Arc<dyn Storage>);

impl trials::Files for DataFolder {
    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.0.read(path, limit)
    }

    fn replace(&self, path: &str, bytes: Option<Vec<u8>>) -> io::Result<()> {
        match bytes {
            Some(bytes) => self.0.write(path, bytes),
            None => self.0.remove(path),
        }
        self.0.confirm(path)
    }
}

impl PhoneCheck {
    fn start(&mut self, cx: &mut Context) {
        let (files, now) = (DataFolder(cx.storage.clone()), cx.calendar_ms());
        self.report.add(readings::phone(&cx.facts, &cx.device));
        crate::online::probe_relays(cx);
        self.step = Step::Trials(cx.job(
            move |progress| trials::run(&files, now, progress.stop_flag()),
            |check: &mut Self, findings, cx| {
                findings.into_iter().for_each(|finding| check.report.add(finding));
                check.sow(cx);
            },
        ));
    }

    fn sow(&mut self, cx: &mut Context) {
        let sown = all_games().iter().find(|game| game.is_sown()).expect("there is a sowing game");
        self.table = Session::new(SetUp::new(sown.usual_rules(), 0)).ok().map(Table::new);
        self.step = Step::Sowing { until: cx.now + SOWING_MS + GRACE_MS };
        self.guide(say!(cx.words(), msg::CHECK_WATCH), Vec::new());
        cx.shell.requests.push(ShellRequest::count_frames(SOWING_MS));
    }

    fn have_sown(&mut self, frames_ms: &[f32], cx: &mut Context) {
        self.report.add(readings::frames(frames_ms));
        self.step = Step::Touch(Vec::new());
        self.ask_for_touches(0, cx);
    }

    /// Each of the two that are asked for earns a tick.
    fn ask_for_touches(&mut self, given: usize, cx: &Context) {
        let banner = say!(cx.words(), msg::CHECK_TOUCH) + &" ✓".repeat(given.min(2));
        self.guide(banner, vec![("next".into(), say!(cx.words(), msg::CHECK_NEXT))]);
    }

    fn guide(&mut self, banner: String, buttons: Vec<(String, String)>) {
        if let Some(table) = &mut self.table {
            table.set_guide(Guide {
                banner: Some(banner),
                buttons,
                locked: true,
                plain: true,
                ..Guide::default()
            });
        }
    }

    /// It is played whatever the app's own settings say, since it is the phone that is being tried.
    fn play_cue(&mut self, place: usize, cx: &mut Context) {
        if let Some(&kind) = CueKind::ALL.get(place) {
            self.step = Step::Cue(place);
            return cx.shell.cues.push(Cue { at_ms: cx.now + 400, kind, sound: true, haptic: true });
        }
        self.report.add(readings::sounds(&self.unheard));
        self.report.add(readings::haptics(&self.unfelt, &cx.facts));
        match voice::phone_speaks(cx.snapshot()) {
            Some(true) => self.speak(cx),
            _ => self.have_spoken(None, cx),
        }
    }

    fn speak(&mut self, cx: &mut Context) {
        let language = voice::language(cx.snapshot());
        let text = [1, 2, 3].map(|number| number_word(language, number)).join(", ");
        self.step = Step::Voice;
        cx.effect(Effect::Speak { language: language.tag().into(), text });
    }

    fn have_spoken(&mut self, heard: Option<bool>, cx: &mut Context) {
        self.report.add(readings::voices(cx.voices.as_deref(), voice::language(cx.snapshot()), heard));
        self.report.add(readings::microphone_skipped());
        self.report.add(readings::network(crate::online::relays_that_answered(cx)));
        self.step = Step::Microphone { listening: false };
    }
}

impl Screen for PhoneCheck {
    fn key(&self) -> String {
        if matches!(self.step, Step::Report) { "check-report" } else { "check" }.into()
    }

    fn page(&self, page: &Page<Self>) {
        self.show_step(page);
    }

    fn scene(&mut self) -> Option<&mut dyn Scene> {
        Some(self.table.as_mut()?)
    }

    fn overhear(&mut self, heard: &ShellInput, cx: &mut Context) {
        match (&mut self.step, &heard.input, &heard.frames_ms) {
            (Step::Sowing { .. }, _, Some(frames_ms)) => self.have_sown(frames_ms, cx),
            (Step::Touch(contacts), Input::Touched { touches }, _) => {
                for touch in touches {
                    match (touch.phase, contacts.last_mut()) {
                        (TouchPhase::Down, _) => contacts.push(vec![touch.size]),
                        (TouchPhase::Move | TouchPhase::Up, Some(sizes)) => sizes.push(touch.size),
                        _ => {}
                    }
                }
                self.was_touched = true;
            }
            (Step::Microphone { .. }, Input::Recorded { .. } | Input::MicrophoneRefused, _) => {
                self.report.add(match &heard.input {
                    Input::Recorded { pcm, sample_rate } => readings::recording(pcm, *sample_rate),
                    _ if heard.microphone_failed => readings::microphone_failed(),
                    _ => readings::microphone_refused(),
                });
                self.step = Step::Report;
            }
            _ => {}
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        let Some(table) = &mut self.table else { return };
        let (events, was_touched) = (table.take_events(), std::mem::take(&mut self.was_touched));
        match &self.step {
            _ if events.contains(&Event::Requested(Request::Menu)) => cx.close(),
            Step::Sowing { until } if cx.now >= *until => self.have_sown(&[], cx),
            Step::Sowing { until } => {
                cx.wake_at(*until);
                if let (true, Some(action)) = (table.is_settled(), table.session().legal().first()) {
                    table.play(action.clone());
                }
            }
            Step::Touch(contacts) if events.contains(&Event::Requested(Request::Pressed("next".into()))) => {
                // The tap on Next is not one of them.
                let on_the_board = contacts.len().saturating_sub(usize::from(was_touched));
                self.report.add(readings::touches(&contacts[..on_the_board].concat()));
                self.table = None;
                self.play_cue(0, cx);
            }
            Step::Touch(contacts) if was_touched => {
                let moved_or_lifted = contacts.iter().filter(|sizes| sizes.len() > 1).count();
                self.ask_for_touches(moved_or_lifted, cx);
            }
            _ => {}
        }
    }
}
