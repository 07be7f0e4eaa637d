//! What a shell and Rust exchange. [`Input`] and [`Update`] can gain nothing without breaking a caller, so
//! these wrap them. They grow by fields with defaults, and by new kinds of request.

use crate::{Illustration, Input, SocketNews, SocketOrder, Update};

#[derive(Clone, Debug, PartialEq, uniffi::Record)]
#[non_exhaustive]
pub struct ShellInput {
    /// `Input::Wake` if there is only news for the other fields.
    pub input: Input,
    /// With `Input::Attached`, and whenever they change.
    #[uniffi(default = None)]
    pub facts: Option<ShellFacts>,
    /// The answer to a `count-frames` request: the milliseconds from each frame to the next, while
    /// something on the table was moving.
    #[uniffi(default = None)]
    pub frames_ms: Option<Vec<f32>>,
    /// With `Input::MicrophoneRefused`: it was allowed, but gave no sound.
    #[uniffi(default = false)]
    pub microphone_failed: bool,
    /// The answer to a `save-file` request, unless the person cancelled: whether it was written.
    #[uniffi(default = None)]
    pub file_saved: Option<bool>,
    #[uniffi(default = [])]
    pub sockets: Vec<SocketNews>,
    /// The system has given the app time to check its linked games. It needs no window, and is answered
    /// with a `links-checked` request.
    #[uniffi(default = false)]
    pub checks_links: bool,
    /// The loudest sample lately heard, from 0 to 1. Send it as the microphone opens, and then about ten
    /// times a second until it closes.
    #[uniffi(default = None)]
    pub microphone_level: Option<f32>,
    /// With `Input::Voices`: the languages for which the phone has a voice that needs the network.
    #[uniffi(default = None)]
    pub online_voices: Option<Vec<String>>,
    /// The answer to a `fetch-speech` request: a 16-bit WAV file, or nothing at all if it failed.
    #[uniffi(default = None)]
    pub fetched_speech: Option<Vec<u8>>,
}

impl From<Input> for ShellInput {
    fn from(input: Input) -> ShellInput {
        ShellInput {
            input,
            facts: None,
            frames_ms: None,
            microphone_failed: false,
            file_saved: None,
            sockets: Vec::new(),
            checks_links: false,
            microphone_level: None,
            online_voices: None,
            fetched_speech: None,
        }
    }
}

/// What sets one phone and one build of the app apart from another, besides its [`Device`](crate::Device).
#[derive(Clone, Debug, Default, PartialEq, Eq, uniffi::Record)]
#[non_exhaustive]
pub struct ShellFacts {
    /// Its maker, model and system. Never the name that its owner gave it.
    #[uniffi(default = "")]
    pub model: String,
    /// It carries out `save-file` requests, because its share sheet cannot keep a file.
    #[uniffi(default = false)]
    pub saves_files: bool,
    /// The system's own switch stops every haptic.
    #[uniffi(default = false)]
    pub touch_feedback_off: bool,
    /// It has no page for `Effect::InstallVoice` to open, so the way there is told in words.
    #[uniffi(default = false)]
    pub lacks_voices_page: bool,
    /// The host of the publisher's web site, whose `https` links open the app.
    #[uniffi(default = None)]
    pub site: Option<String>,
    /// Addresses that replace the list of relays.
    #[uniffi(default = None)]
    pub relays: Option<String>,
    /// It sends `microphone_level` while it records, and carries out `stop-recording` requests.
    #[uniffi(default = false)]
    pub follows_microphone: bool,
    /// Its screen cannot be laid flat between two people, so they start side by side.
    #[uniffi(default = false)]
    pub stands_upright: bool,
    /// Its presses come from fingers, so those on a control that has only just appeared are to be ignored.
    #[uniffi(default = false)]
    pub guards_presses: bool,
}

#[derive(Clone, Debug, PartialEq, uniffi::Record)]
#[non_exhaustive]
pub struct ShellUpdate {
    /// Through the bindings, its `illustrations` are only the small ones.
    pub update: Update,
    /// The rest of them.
    #[uniffi(default = [])]
    pub pictures: Vec<PictureOutline>,
    /// Carry these out after the effects, and pass over any of an unknown kind.
    #[uniffi(default = [])]
    pub requests: Vec<ShellRequest>,
    /// Carry these out in order, with or without a window.
    #[uniffi(default = [])]
    pub sockets: Vec<SocketOrder>,
    /// For each of the update's cues, which take of its sound to play. The bindings' `sound_takes` gives
    /// them. A cue with no entry gets the first.
    #[uniffi(default = [])]
    pub takes: Vec<u32>,
    /// It comes with each new screen. A shell that ignores it shows one upright column.
    #[uniffi(default = None)]
    pub panes: Option<Panes>,
}

/// How a screen's page and sheet lie in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, uniffi::Record)]
#[non_exhaustive]
pub struct Panes {
    /// So many of the page's first blocks stand under its title, in a pane beside the rest.
    #[uniffi(default = 0)]
    pub page_lead: u32,
    #[uniffi(default = 0)]
    pub sheet_lead: u32,
    /// How far clockwise the sheet is turned to face its reader: 0, 90, 180 or 270.
    #[uniffi(default = 0)]
    pub sheet_degrees: u32,
}

impl Panes {
    pub fn new(page_lead: u32, sheet_lead: u32, sheet_degrees: u32) -> Panes {
        Panes { page_lead, sheet_lead, sheet_degrees }
    }
}

impl ShellUpdate {
    pub fn new(update: Update, requests: Vec<ShellRequest>) -> ShellUpdate {
        ShellUpdate {
            update,
            pictures: Vec::new(),
            requests,
            sockets: Vec::new(),
            takes: Vec::new(),
            panes: None,
        }
    }
}

/// Enough of an illustration to lay out its page. The bindings' `picture` gives it whole.
#[derive(Clone, Copy, Debug, PartialEq, uniffi::Record)]
#[non_exhaustive]
pub struct PictureOutline {
    pub id: u32,
    pub width: f32,
    pub height: f32,
    pub moves: bool,
}

impl From<&Illustration> for PictureOutline {
    fn from(whole: &Illustration) -> PictureOutline {
        let (id, width, height) = (whole.id, whole.width, whole.height);
        PictureOutline { id, width, height, moves: whole.loop_ms.is_some() }
    }
}

/// An effect that [`Effect`](crate::Effect) has no room for.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
#[non_exhaustive]
pub struct ShellRequest {
    pub kind: String,
    pub argument: String,
}

impl ShellRequest {
    /// Ask where to keep the JSON file at this path, and copy it there. Answer with `file_saved`.
    pub fn save_file(path: String) -> ShellRequest {
        ShellRequest { kind: "save-file".into(), argument: path }
    }

    /// Ask the system for leave to notify, if that is needed.
    pub fn ask_to_notify() -> ShellRequest {
        ShellRequest { kind: "ask-to-notify".into(), argument: String::new() }
    }

    /// Show a notification, in place of the last. The first line of the argument is its title.
    pub fn notify(title: &str, text: &str) -> ShellRequest {
        ShellRequest { kind: "notify".into(), argument: format!("{title}\n{text}") }
    }

    /// Have the system check linked games from time to time, or stop that.
    pub fn watch_links(watches: bool) -> ShellRequest {
        ShellRequest { kind: "watch-links".into(), argument: watches.to_string() }
    }

    /// The check that `checks_links` began is done.
    pub fn links_checked() -> ShellRequest {
        ShellRequest { kind: "links-checked".into(), argument: String::new() }
    }

    /// Close the microphone now, and answer `Effect::Record` with what it has heard.
    pub fn stop_recording() -> ShellRequest {
        ShellRequest { kind: "stop-recording".into(), argument: String::new() }
    }

    /// Have the phone's online voice say this, and answer with `fetched_speech`. The argument is the
    /// language's tag, a space and the text.
    pub fn fetch_speech(language: &str, text: &str) -> ShellRequest {
        ShellRequest { kind: "fetch-speech".into(), argument: format!("{language} {text}") }
    }

    /// Time the table's frames for this many milliseconds, and answer with `frames_ms`.
    pub fn count_frames(ms: u64) -> ShellRequest {
        ShellRequest { kind: "count-frames".into(), argument: ms.to_string() }
    }
}
