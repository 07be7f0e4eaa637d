//! Having the phone's online voice say each fixed phrase once, and keeping what it says.

use thinnai_counting::Clip;
use thinnai_text::Language;
use thinnai_view::{ShellInput, ShellRequest};

use super::sending::MAX_CLIP_BYTES;
use super::{files, play};
use crate::prelude::*;

/// Longer than the shell waits for its engine.
const PATIENCE_MS: u64 = 30_000;

pub struct Fetching {
    language: Language,
    /// What the shell has been asked for, and when to give up on it.
    asked: Option<(Clip, u64)>,
    has_failed: bool,
}

impl Fetching {
    pub fn new(language: Language) -> Fetching {
        Fetching { language, asked: None, has_failed: false }
    }

    fn lacking(&self, state: Snapshot) -> Vec<Clip> {
        Clip::all()
            .filter(|&clip| !state.recordings().contains_key(&files::fetched(self.language, clip)))
            .collect()
    }

    fn ask_for_the_next(&mut self, cx: &mut Context) {
        self.has_failed = false;
        self.asked = self.lacking(cx.snapshot()).first().map(|&clip| (clip, cx.now + PATIENCE_MS));
        if let Some((clip, _)) = self.asked {
            let text = clip.text(Words::new(self.language));
            cx.shell.requests.push(ShellRequest::fetch_speech(self.language.tag(), &text));
        } else {
            // The shell plays it from the disk.
            cx.storage.flush();
            play(cx, &files::fetched(self.language, Clip::Phrase(msg::COUNTING_HELLO)));
        }
    }

    fn fail(&mut self) {
        (self.asked, self.has_failed) = (None, true);
    }
}

impl Screen for Fetching {
    const KEY: &'static str = "fetch-voice";

    fn page(&self, page: &Page<Self>) {
        let (words, all) = (page.words, Clip::all().count());
        let kept = all - self.lacking(page.state).len();
        page.title(say!(words, msg::VOICE_FETCH));
        page.text(say!(words, msg::VOICE_FETCH_HOW));
        page.meter(say!(words, msg::VOICE_FETCHED, count = kept, all = all), kept as f32 / all as f32);
        if self.has_failed {
            page.paragraph(Tone::Warning, say!(words, msg::VOICE_FETCH_FAILED));
        }
        if kept == all {
            page.footer(page.button("done", msg::VOICE_DONE, |_, cx| cx.close()).primary());
        } else {
            let fetch =
                page.main_button("fetch", msg::VOICE_FETCH_NOW, icons::SPEAKER, Self::ask_for_the_next);
            page.footer(fetch.enabled(self.asked.is_none()));
        }
    }

    fn overhear(&mut self, input: &ShellInput, cx: &mut Context) {
        let (Some(wav), Some((clip, _))) = (&input.fetched_speech, self.asked) else { return };
        if wav.len() > MAX_CLIP_BYTES || thinnai_sound::playable_ms(wav).is_none() {
            return self.fail();
        }
        files::write(cx, files::fetched(self.language, clip), wav.clone());
        self.ask_for_the_next(cx);
    }

    fn settle(&mut self, cx: &mut Context) {
        match self.asked {
            Some((_, until)) if cx.now >= until => self.fail(),
            Some((_, until)) => cx.wake_at(until),
            None => {}
        }
    }
}
