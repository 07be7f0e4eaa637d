//! A grandparent's voice: recording it in one go, or a clip at a time. The microphone is asked for only here.

use thinnai_counting::{Clip, number_picture};
use thinnai_sound::Flaw;
use thinnai_table::Scene;
use thinnai_table::icons::Icon;
use thinnai_text::Language;
use thinnai_view::{Chip, Control, ShellInput, ShellRequest};

use super::prompter::{Prompter, meter_share};
use super::{files, play, sending};
use crate::frame::Recording;
use crate::prelude::*;

pub const MICROPHONE: Icon =
    Icon("M9 6.5A3 3 0 0 1 15 6.5V11.5A3 3 0 0 1 9 11.5ZM6 11.5A6 6 0 0 0 18 11.5M12 17.5V21");

/// Time to draw breath and say one word, or one sentence.
const WORD_MS: u32 = 2500;
const SENTENCE_MS: u32 = 4500;

pub fn listen(cx: &mut Context) {
    listen_for(cx, WORD_MS);
}

fn listen_for(cx: &mut Context, ms: u32) {
    cx.effect(Effect::Hush);
    cx.effect(Effect::Record { ms });
}

/// What the microphone is open for.
enum Listening {
    One(Clip),
    Many(Prompter),
}

pub struct Recorder {
    language: Language,
    clip: Clip,
    listening: Option<Listening>,
    level: f32,
    /// The id of the message for what went wrong with the last try.
    trouble: Option<&'static str>,
    /// Of the last try in one go: how many were kept, and those that were not.
    last_run: Option<(usize, Vec<(Clip, Flaw)>)>,
}

fn explain(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::CutOff => msg::VOICE_CUT_OFF,
        Flaw::Clipped => msg::VOICE_CLIPPED,
        Flaw::Background => msg::VOICE_BACKGROUND,
        _ => msg::VOICE_NOTHING_HEARD,
    }
}

impl Recorder {
    /// At the first clip that is still to do.
    pub fn new(state: Snapshot, language: Language) -> Recorder {
        let clip = files::script()
            .find(|&clip| !files::is_recorded(state, language, clip))
            .unwrap_or(Clip::Number(1));
        Recorder { language, clip, listening: None, level: 0.0, trouble: None, last_run: None }
    }

    fn text(&self, clip: Clip) -> String {
        clip.text(Words::new(self.language))
    }

    fn record(&mut self, cx: &mut Context) {
        (self.listening, self.level, self.trouble) = (Some(Listening::One(self.clip)), 0.0, None);
        listen_for(cx, if matches!(self.clip, Clip::Number(_)) { WORD_MS } else { SENTENCE_MS });
    }

    fn record_many(&mut self, clips: Vec<Clip>, cx: &mut Context) {
        let mut prompter = Prompter::new(clips, self.language);
        listen_for(cx, prompter.length_ms() as u32);
        if !cx.facts.follows_microphone {
            prompter.hear(0.0, cx.now);
        }
        (self.listening, self.trouble, self.last_run) = (Some(Listening::Many(prompter)), None, None);
    }

    /// What has been said so far is still kept, when the shell answers. A second call gives up on that.
    fn stop(&mut self, cx: &mut Context) {
        cx.shell.requests.push(ShellRequest::stop_recording());
        match &mut self.listening {
            Some(Listening::Many(prompter))
                if cx.facts.follows_microphone && prompter.has_begun() && !prompter.is_stopped =>
            {
                prompter.is_stopped = true;
            }
            _ => self.listening = None,
        }
    }

    fn turn_to(&mut self, clip: Clip) {
        (self.clip, self.trouble) = (clip, None);
    }

    fn keep(&self, takes: Vec<(Clip, Vec<u8>)>, cx: &mut Context) {
        let (language, Some(&(first, _))) = (self.language, takes.first()) else { return };
        files::change(cx, language, msg::VOICE_REPLACED, |cx| files::keep(cx, language, takes));
        play(cx, &files::recorded(language, first));
    }

    fn keep_many(
        &mut self,
        prompter: &Prompter,
        Recording { pcm, sample_rate }: Recording,
        cx: &mut Context,
    ) {
        let heard_ms = (pcm.len() as u64 * 500).checked_div(sample_rate.into()).unwrap_or(0);
        let (clips, spans): (Vec<Clip>, Vec<_>) =
            prompter.spans().filter(|(_, span)| span.start < heard_ms).unzip();
        if clips.is_empty() {
            self.trouble = Some(msg::VOICE_NOTHING_HEARD);
            return;
        }
        let (mut takes, mut flawed) = (Vec::new(), Vec::new());
        for (clip, take) in clips.into_iter().zip(thinnai_sound::takes(&pcm, sample_rate, &spans)) {
            match take {
                Ok(wav) => takes.push((clip, wav)),
                Err(flaw) => flawed.push((clip, flaw)),
            }
        }
        let kept = takes.len();
        self.keep(takes, cx);
        self.clip =
            flawed.first().map_or(Recorder::new(cx.snapshot(), self.language).clip, |&(clip, _)| clip);
        self.last_run = Some((kept, flawed));
    }

    /// Records whichever of these are lacking or have just gone wrong, or else all of them again.
    fn in_one_go(&self, page: &Page<Self>, tag: &str, label: &str, all: Vec<Clip>) -> (Control, bool) {
        let went_wrong =
            |clip: Clip| self.last_run.iter().flat_map(|run| &run.1).any(|&(flawed, _)| flawed == clip);
        let to_do = |&clip: &Clip| went_wrong(clip) || !files::is_recorded(page.state, self.language, clip);
        let rest: Vec<Clip> = all.iter().copied().filter(to_do).collect();
        let (mut label, is_done) = (say!(page.words, label), rest.is_empty());
        if !is_done && rest.len() < all.len() {
            label = say!(page.words, msg::VOICE_THE_REST, what = label, count = rest.len());
        }
        let clips = if is_done { all } else { rest };
        let control = page.control(tag, label, move |recorder, cx| recorder.record_many(clips, cx));
        (control.icon(page.icon(MICROPHONE)).enabled(self.listening.is_none()), is_done)
    }

    fn show_runs(&self, page: &Page<Self>) {
        let words = page.words;
        match &self.last_run {
            None => page.text(say!(words, msg::VOICE_HOW)),
            Some((kept, flawed)) => {
                page.text(say!(words, msg::VOICE_RECORDED, count = *kept, all = kept + flawed.len()));
                for flaw in [Flaw::Silence, Flaw::CutOff, Flaw::Clipped, Flaw::Background] {
                    let clips: Vec<String> =
                        flawed.iter().filter(|own| own.1 == flaw).map(|own| self.text(own.0)).collect();
                    if !clips.is_empty() {
                        page.paragraph(
                            Tone::Warning,
                            format!("{}\n{}", clips.join(" · "), say!(words, explain(flaw))),
                        );
                    }
                }
            }
        }
        let mut runs = [
            self.in_one_go(page, "record-all", msg::VOICE_RECORD_ALL, Clip::numbers().collect()),
            self.in_one_go(page, "record-prompts", msg::VOICE_RECORD_PROMPTS, Clip::prompts().collect()),
        ];
        if let Some((next, _)) = runs.iter_mut().find(|(_, is_done)| !is_done) {
            *next = next.clone().primary().icon(page.primary_icon(MICROPHONE));
        }
        runs.into_iter().for_each(|(control, _)| page.controls([control]));
    }

    fn show_clip(&self, page: &Page<Self>) {
        let (words, clip, language) = (page.words, self.clip, self.language);
        page.heading(say!(words, msg::VOICE_ONE_AT_A_TIME));
        if let Clip::Number(number) = clip {
            let picture =
                page.picture(("number", number), || number_picture(number as u8, &page.state.look()));
            page.plate(picture, words.number(number), 96.0);
        }
        if matches!(self.listening, Some(Listening::One(open)) if open == clip) {
            page.paragraph(Tone::Loud, say!(words, msg::VOICE_SAY_NOW, word = self.text(clip)));
            page.meter(say!(words, msg::VOICE_LEVEL), meter_share(self.level));
        } else {
            page.paragraph(Tone::Loud, self.text(clip));
        }
        let (is_recorded, idle) = (files::is_recorded(page.state, language, clip), self.listening.is_none());
        let label = if is_recorded { msg::VOICE_AGAIN } else { msg::VOICE_RECORD };
        let record = page.icon_button("record", label, MICROPHONE, Self::record).enabled(idle);
        if !is_recorded {
            return page.controls([record]);
        }
        let hear = move |_: &mut Self, cx: &mut Context| play(cx, &files::recorded(language, clip));
        let onward = match files::script().skip_while(|&other| other != clip).nth(1) {
            Some(next) => page.button("next", msg::VOICE_NEXT, move |recorder, _| recorder.turn_to(next)),
            None => page.button("done", msg::VOICE_DONE, |_, cx| cx.close()),
        };
        page.controls([
            page.icon_button("listen", msg::VOICE_LISTEN, icons::SPEAKER, hear).enabled(idle),
            record,
            onward,
        ]);
    }

    fn progress(&self, page: &Page<Self>, clips: impl Iterator<Item = Clip> + Clone) -> String {
        let count = clips.clone().filter(|&clip| files::is_recorded(page.state, self.language, clip)).count();
        say!(page.words, msg::VOICE_RECORDED, count = count, all = clips.count())
    }

    fn show_numbers(&self, page: &Page<Self>) {
        let chip = |clip: Clip| {
            let turn_to = move |recorder: &mut Self, _: &mut Context| recorder.turn_to(clip);
            let chip = page.chip(
                format!("number-{}", clip.name()),
                page.words.number(clip.name()),
                clip == self.clip,
                turn_to,
            );
            Chip {
                icon: files::is_recorded(page.state, self.language, clip).then(|| page.icon(icons::CHECK)),
                ..chip
            }
        };
        page.choice(self.progress(page, Clip::numbers()), None, Clip::numbers().map(chip));
    }

    /// The list is long, so each row has its own buttons and says how its own try went.
    fn show_prompts(&self, page: &Page<Self>) {
        let (words, language, idle) = (page.words, self.language, self.listening.is_none());
        let row = |clip: Clip| {
            let mut row = shown_tile(self.text(clip)).selected(clip == self.clip);
            match (&self.listening, self.trouble) {
                (Some(Listening::One(open)), _) if *open == clip => {
                    row = row.detail(say!(words, msg::VOICE_SAY_THIS))
                }
                (None, Some(trouble)) if clip == self.clip => row = row.detail(say!(words, trouble)),
                _ => {}
            }
            if files::is_recorded(page.state, language, clip) {
                let hear = move |_: &mut Self, cx: &mut Context| play(cx, &files::recorded(language, clip));
                let tag = format!("listen-{}", clip.name());
                row = row.tool(page.icon_button(&tag, msg::VOICE_LISTEN, icons::SPEAKER, hear).enabled(idle));
            }
            let record = page.icon_button(
                &format!("say-{}", clip.name()),
                msg::VOICE_RECORD,
                MICROPHONE,
                move |recorder, cx| {
                    recorder.turn_to(clip);
                    recorder.record(cx);
                },
            );
            row.tool(record.enabled(idle))
        };
        page.heading(say!(words, msg::VOICE_RECORD_PROMPTS));
        page.paragraph(Tone::Quiet, self.progress(page, Clip::prompts()));
        page.tiles(TileLayout::Rows, Clip::prompts().map(row));
    }

    fn confirm_deleting(&self, page: &Page<Self>) {
        let language = self.language;
        page.title(say!(page.words, msg::VOICE_DELETE));
        page.text(say!(page.words, msg::VOICE_DELETE_WARNING, language = language.own_name()));
        page.footer(page.button("keep", msg::VOICE_KEEP, |_, cx| cx.close_sheet()).primary());
        page.footer(page.button("really-delete", msg::VOICE_DELETE, move |recorder, cx| {
            let all = files::all_recorded(cx.snapshot(), language);
            files::change(cx, language, msg::VOICE_DELETED, |cx| files::delete(cx, language, &all));
            *recorder = Recorder::new(cx.snapshot(), language);
            cx.close_sheet();
        }));
    }
}

impl Screen for Recorder {
    const KEY: &'static str = "recorder";

    fn scene(&mut self) -> Option<&mut dyn Scene> {
        if let Some(Listening::Many(prompter)) = &mut self.listening { Some(prompter) } else { None }
    }

    fn page(&self, page: &Page<Self>) {
        let (words, language, idle) = (page.words, self.language, self.listening.is_none());
        page.title(say!(words, msg::VOICE_RECORD_NUMBERS));
        self.show_runs(page);
        if let count @ 1.. = files::undoable(page.state, language) {
            let label = say!(words, msg::VOICE_BRING_BACK, count = count);
            let undo = page.control("bring-back", label, move |_, cx| files::undo_and_tell(cx, language));
            page.controls([undo.icon(page.icon(icons::TAKE_BACK)).enabled(idle)]);
        }
        if let Some(trouble) = self.trouble {
            page.paragraph(Tone::Warning, say!(words, trouble));
        }
        self.show_clip(page);
        self.show_numbers(page);
        self.show_prompts(page);
        page.paragraph(Tone::Quiet, say!(words, msg::VOICE_PRIVATE));
        if !files::all_recorded(page.state, language).is_empty() {
            page.footer(page.icon_button("send", msg::VOICE_SEND, icons::SHARE, move |_, cx| {
                sending::send(cx, language)
            }));
            let delete = page.icon_button("delete", msg::VOICE_DELETE, icons::DELETE, |_, cx| {
                cx.sheet(Self::confirm_deleting)
            });
            page.tool(delete.enabled(idle));
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        if let Some(Listening::Many(prompter)) = &mut self.listening
            && prompter.take_wish_to_stop()
        {
            self.stop(cx);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if !matches!(self.listening, Some(Listening::Many(_))) {
            cx.close();
        }
        if self.listening.is_some() {
            self.stop(cx);
        }
    }

    /// The phone's question about the microphone interrupts the app too, but comes before it opens.
    fn interrupted(&mut self, cx: &mut Context) {
        if matches!(&self.listening, Some(Listening::Many(run)) if run.has_begun() && !run.is_stopped)
            && cx.facts.follows_microphone
        {
            self.stop(cx);
        }
    }

    fn overhear(&mut self, input: &ShellInput, cx: &mut Context) {
        if input.microphone_failed {
            self.trouble = Some(msg::VOICE_MICROPHONE_FAILED);
        }
        if let Some(level) = input.microphone_level {
            self.level = level;
            if let Some(Listening::Many(prompter)) = &mut self.listening {
                prompter.hear(level, cx.now);
            }
        }
    }

    /// A try that fails leaves an earlier recording as it was.
    fn recorded(&mut self, recording: Option<Recording>, cx: &mut Context) {
        match (self.listening.take(), recording) {
            (None, _) => {}
            (_, None) => self.trouble = self.trouble.or(Some(msg::VOICE_NO_MICROPHONE)),
            (Some(Listening::Many(prompter)), Some(recording)) => self.keep_many(&prompter, recording, cx),
            (Some(Listening::One(clip)), Some(Recording { pcm, sample_rate })) => {
                match thinnai_sound::take(&pcm, sample_rate) {
                    Ok(wav) => {
                        self.last_run
                            .iter_mut()
                            .for_each(|(_, flawed)| flawed.retain(|&(other, _)| other != clip));
                        self.keep(vec![(clip, wav)], cx);
                    }
                    Err(flaw) => self.trouble = Some(explain(flaw)),
                }
            }
        }
    }
}
