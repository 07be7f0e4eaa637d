//! What a screen can know and do.

use std::collections::HashMap;
use std::sync::Arc;

use thinnai_core::{Save, Session, Uuid};
use thinnai_table::{Look, Moment, Surface};
use thinnai_text::{Language, Words};
use thinnai_view::{Cue, Device, Effect, Palette, ShellFacts, ShellRequest};

use super::jobs::Jobs;
use super::linked_games::Links;
use super::navigation::Navigation;
use super::open_games::OpenGames;
use super::settings::Settings;
use super::{Snapshot, Workshop};
use crate::store::{Document, Documents, Host, Library, Storage};

const NOTICE_MS: u64 = 5000;

/// A notice with a button stays long enough to be read and reached.
const OFFER_MS: u64 = 10_000;

type Offer = Box<dyn FnOnce(&mut Context) + Send>;

pub(crate) struct PassingNotice {
    pub text: String,
    pub offer: Option<(String, Offer)>,
    pub until: u64,
}

pub struct Context {
    /// On the shell's monotonic clock.
    pub now: u64,
    pub device: Device,
    pub(crate) facts: ShellFacts,
    /// The languages for which the phone has an offline voice. None until the shell has said.
    pub voices: Option<Vec<Language>>,
    /// Those for which it has a voice that needs the network.
    pub(crate) online_voices: Vec<Language>,
    pub library: Library,
    pub storage: Arc<dyn Storage>,
    pub(crate) documents: Documents,
    pub(super) games: OpenGames,
    pub(crate) links: Links,
    /// The length in milliseconds of each kept clip of a voice, by its path.
    pub(crate) recordings: HashMap<String, u64>,
    host: Arc<dyn Host>,
    pub(crate) navigation: Navigation,
    pub(crate) jobs: Jobs,
    pub(crate) shell: ForShell,
}

/// What is gathered for the next update.
pub(crate) struct ForShell {
    pub surface: Surface,
    pub effects: Vec<Effect>,
    pub requests: Vec<ShellRequest>,
    pub cues: Vec<Cue>,
    pub notice: Option<PassingNotice>,
    pub wake_at: Option<u64>,
}

/// Gives a session an identity of its own.
pub fn new_save(host: &dyn Host, session: Session) -> Save {
    let now = host.calendar_ms();
    Save { id: new_id(host), created: now, updated: now, session }
}

fn new_id(host: &dyn Host) -> Uuid {
    let bits = u128::from(host.random()) << 64 | u128::from(host.random());
    thinnai_core::random_id(bits.to_be_bytes())
}

impl Context {
    pub(crate) fn new(storage: Arc<dyn Storage>, host: Arc<dyn Host>, workshop: Workshop) -> Context {
        Context {
            now: 0,
            device: Device::default(),
            facts: ShellFacts::default(),
            voices: None,
            online_voices: Vec::new(),
            library: Library::open(storage.clone()),
            documents: Documents::new(storage.clone()),
            links: Links::new(host.random()),
            storage,
            host,
            games: OpenGames::new(),
            recordings: HashMap::new(),
            navigation: Navigation::default(),
            jobs: Jobs::new(workshop),
            shell: ForShell {
                surface: Surface::new(Look::default()),
                effects: Vec::new(),
                requests: Vec::new(),
                cues: Vec::new(),
                notice: None,
                wake_at: None,
            },
        }
    }

    pub(crate) fn snapshot(&self) -> Snapshot<'_> {
        Snapshot(self)
    }

    pub fn read<D: Document>(&self) -> Arc<D> {
        self.documents.read()
    }

    /// Changes a document and saves it.
    pub fn edit<D: Document, R>(&mut self, change: impl FnOnce(&mut D) -> R) -> R {
        self.documents.edit(change)
    }

    pub fn settings(&self) -> Arc<Settings> {
        self.read()
    }

    pub fn words(&self) -> Words {
        self.settings().words()
    }

    pub fn look(&self) -> Look {
        self.settings().look(&self.device)
    }

    pub fn is_dark(&self) -> bool {
        self.settings().is_dark(&self.device)
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings().reduced_motion || self.device.reduced_motion
    }

    pub fn palette(&self) -> Palette {
        if self.is_dark() { Palette::DARK } else { Palette::LIGHT }
    }

    /// Milliseconds since 1970.
    pub fn calendar_ms(&self) -> u64 {
        self.host.calendar_ms()
    }

    pub fn random(&self) -> u64 {
        self.host.random()
    }

    pub fn new_id(&self) -> Uuid {
        new_id(&*self.host)
    }

    pub fn new_save(&self, session: Session) -> Save {
        new_save(&*self.host, session)
    }

    pub fn notice(&mut self, text: String) {
        self.shell.notice = Some(PassingNotice { text, offer: None, until: self.now + NOTICE_MS });
    }

    /// Takes this notice away, if it is still shown.
    pub fn withdraw(&mut self, text: &str) {
        self.shell.notice.take_if(|notice| notice.text == text);
    }

    /// A notice with one button, which is tagged `notice`.
    pub fn offer(&mut self, text: String, label: String, on: impl FnOnce(&mut Context) + Send + 'static) {
        let stay = if self.device.screen_reader { 3 * OFFER_MS } else { OFFER_MS };
        self.shell.notice =
            Some(PassingNotice { text, offer: Some((label, Box::new(on))), until: self.now + stay });
    }

    pub fn effect(&mut self, effect: Effect) {
        self.shell.effects.push(effect);
    }

    /// Has [`Screen::settle`](super::Screen::settle) run again by this time. Ask again in each settle until the time has come.
    pub fn wake_at(&mut self, ms: u64) {
        self.shell.wake_at = Some(self.shell.wake_at.map_or(ms, |earlier| earlier.min(ms)));
    }

    /// Lends a moment, for calling the methods of the top screen's scene.
    pub fn act<T>(&mut self, act: impl FnOnce(&mut Moment) -> T) -> T {
        self.shell.surface.act(self.now, act)
    }
}
