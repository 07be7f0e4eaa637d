//! A voice as one file, so that a grandparent far away can count on the child's phone.
//!
//! The file is a backup that holds only recordings, and a mark that says whose language they are.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use thinnai_core::backup::Writer;
use thinnai_core::document::{from_json, to_json};
use thinnai_counting::{Clip, number_picture};
use thinnai_text::Language;

use super::{Listener, files, language, play};
use crate::prelude::*;
use crate::store::Fault;

/// Five seconds at 96 kHz.
pub const MAX_CLIP_BYTES: usize = 1_000_000;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Mark {
    language: Language,
}

pub fn send(cx: &mut Context, language: Language) {
    let (storage, clips) = (&cx.storage, files::all_recorded(cx.snapshot(), language));
    let fill = &mut |out: &mut dyn Write| -> io::Result<()> {
        let mut file = Writer::new(out)?;
        file.document(SentVoice::MARK, &to_json(FORMAT, &Mark { language }))?;
        for path in clips.iter().map(|&clip| files::recorded(language, clip)) {
            file.recording(&path, &storage.read(&path, MAX_CLIP_BYTES)?)?;
        }
        file.finish()
    };
    match storage.stream_to_share(&format!("thinnai-voice-{}.json", language.tag()), fill) {
        Ok(path) => cx.effect(Effect::ShareFile { path, mime_type: "application/json".into() }),
        Err(_) => cx.notice(say!(cx.words(), msg::SHELF_CANNOT_SHARE)),
    }
}

/// One that has arrived, and is not yet kept.
pub struct SentVoice {
    pub language: Language,
    clips: BTreeMap<Clip, Vec<u8>>,
    /// What was wrong with the file, if only part of it could be read.
    trouble: Option<String>,
}

impl SentVoice {
    /// The name of the document that begins such a file.
    pub const MARK: &str = "sent-voice";

    pub fn marked(json: &[u8]) -> Result<SentVoice, Fault> {
        let Mark { language } = from_json(FORMAT, json)?;
        Ok(SentVoice { language, clips: BTreeMap::new(), trouble: None })
    }

    pub fn add(&mut self, path: &str, wav: Vec<u8>) -> Result<(), Fault> {
        let clip = files::script().find(|&clip| files::recorded(self.language, clip) == path);
        let clip = clip.ok_or_else(|| Fault::damaged(format!("a voice has no {path}")))?;
        if wav.len() > MAX_CLIP_BYTES {
            return Err(Fault::TooLarge);
        }
        thinnai_sound::playable_ms(&wav).ok_or_else(|| Fault::damaged(format!("{path} is not a sound")))?;
        self.clips.insert(clip, wav);
        Ok(())
    }

    pub fn offer(self, trouble: Option<String>, cx: &mut Context) {
        cx.open(SentVoice { trouble, ..self });
    }

    fn keep(&mut self, cx: &mut Context) {
        let (own, clips) = (self.language, Vec::from_iter(self.clips.clone()));
        let first = clips.first().map(|&(clip, _)| clip);
        let mut is_kept = false;
        cx.notice(say!(cx.words(), msg::VOICE_KEPT));
        files::change(cx, own, msg::VOICE_REPLACED, |cx| {
            files::keep(cx, own, clips).inspect(|()| is_kept = true)
        });
        if let Some(first) = first.filter(|_| is_kept) {
            if language(cx.snapshot()) != own {
                (Listener::EVERYONE.choose)(cx, Some(own));
            }
            play(cx, &files::recorded(own, first));
            cx.close();
        }
    }
}

impl Screen for SentVoice {
    const KEY: &'static str = "sent-voice";

    fn page(&self, page: &Page<Self>) {
        let (words, name) = (page.words, self.language.own_name());
        page.title(say!(words, msg::VOICE_ARRIVED));
        page.plate(
            page.picture(("number", 1), || number_picture(1, &page.state.look())),
            words.number(1),
            130.0,
        );
        page.text(say!(words, msg::VOICE_ARRIVED_ABOUT, language = name, count = self.clips.len()));
        if let Some(trouble) = &self.trouble {
            page.paragraph(Tone::Warning, trouble);
        }
        if self.clips.keys().any(|&clip| files::is_recorded(page.state, self.language, clip)) {
            page.text(say!(words, msg::VOICE_WILL_REPLACE));
        }
        let keep = page.main_button("keep", msg::VOICE_USE_THIS, icons::CHECK, Self::keep);
        page.footer(keep.enabled(!self.clips.is_empty()));
    }
}
