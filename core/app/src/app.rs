//! From an input to an update.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use thinnai_table::Surface;
use thinnai_text::{Language, msg, say};
use thinnai_view::{
    Control, Cue, CueKind, Effect, Emphasis, Input, Notice, Panes, SceneChange, ShellInput, ShellUpdate,
    Update,
};

use crate::frame::{Context, Event, Gallery, Handler, Recording, Screen, Stack, Workshop};
use crate::home::Home;
use crate::newcomers::{DEAF_MS, Front, Newcomers};
use crate::saved_games::Upkeep;
use crate::store::{Host, Storage};
use crate::{house_rules, online, panes, play, routes, settings, voice};

const NOTICE_TAG: &str = "notice";

/// How often a job's progress is shown afresh.
const PROGRESS_MS: u64 = 250;

/// How an app comes to be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Launch {
    Ordinary,
    AfterPanic,
    /// Coming back to the game panicked too.
    AtHomeAfterPanic,
}

impl Launch {
    fn arrive(self, cx: &mut Context) {
        if self != Launch::AtHomeAfterPanic {
            play::come_back(cx);
        }
        if self != Launch::Ordinary {
            cx.notice(say!(cx.words(), msg::APP_RECOVERED));
        }
    }
}

pub struct App {
    cx: Context,
    stack: Stack,
    gallery: RefCell<Gallery>,
    handlers: HashMap<String, Handler>,
    /// Until the first input.
    launch: Option<Launch>,
    newcomers: Newcomers,
    /// What the shell has.
    shown: Option<(thinnai_view::Screen, Panes)>,
    /// The screen that was last told it is shown.
    on_top: Option<u64>,
    /// The screen whose scene is on the surface.
    staged: Option<u64>,
    in_front: bool,
    upkeep: Upkeep,
    online: online::Service,
    mouth: voice::Mouth,
    /// Which take of its sound the last throw had.
    last_throw: u32,
}

impl App {
    pub fn new(storage: Arc<dyn Storage>, host: Arc<dyn Host>, workshop: Workshop, launch: Launch) -> App {
        App {
            gallery: RefCell::new(Gallery::new(host.random())),
            cx: Context::new(storage, host, workshop),
            stack: Stack::new(Box::new(Home), routes::screen_for),
            handlers: HashMap::new(),
            launch: Some(launch),
            newcomers: Newcomers::default(),
            shown: None,
            on_top: None,
            staged: None,
            in_front: true,
            upkeep: Upkeep::default(),
            online: online::Service::default(),
            mouth: voice::Mouth::default(),
            last_throw: 0,
        }
    }

    pub fn send(&mut self, input: Input, now_ms: u64) -> Update {
        self.exchange(input.into(), now_ms).update
    }

    pub fn exchange(&mut self, mut heard: ShellInput, now_ms: u64) -> ShellUpdate {
        self.cx.now = now_ms;
        self.cx.shell.wake_at = None;
        self.cx.navigation.acting = self.stack.top().serial;
        self.cx.shell.notice.take_if(|notice| notice.until <= now_ms);
        let interrupted = heard.input == Input::Interrupted;
        if let Some(facts) = heard.facts.take() {
            self.cx.facts = facts;
        }
        if let Some(tags) = heard.online_voices.take() {
            self.cx.online_voices = tags.iter().filter_map(|tag| Language::from_tag(tag)).collect();
        }
        if let Input::Attached { device } | Input::Changed { device } = &heard.input {
            self.cx.device = device.clone();
            settings::follow_system_language(&mut self.cx);
        }
        if let Some(launch) = self.launch.take() {
            // A process that is started for a check has no window.
            if heard.checks_links {
                heard.input = Input::Interrupted;
            }
            self.upkeep.on_launch(&mut self.cx);
            launch.arrive(&mut self.cx);
            self.stack.make_moves(&mut self.cx);
        }
        if let Some(saved) = heard.file_saved {
            self.cx.notice(say!(self.cx.words(), if saved { msg::FILE_SAVED } else { msg::FILE_NOT_SAVED }));
        }
        if self.cx.facts.guards_presses && !self.cx.device.screen_reader {
            self.newcomers.screen_out(&mut heard.input, now_ms);
        }
        self.online.hear(&mut heard, &mut self.cx);
        self.stack.tell_top(Event::Input(&heard), &mut self.cx);
        self.take(heard.input);
        self.stack.make_moves(&mut self.cx);

        let mut update = Update::default();
        self.settle(&mut update);
        let (sockets, network_due) = self.online.work(&mut self.cx);
        // The screens have yet to hear what came of that.
        if self.online.has_worked() {
            self.settle(&mut update);
        }
        self.draw_scene(&mut update);
        update.cues.append(&mut self.cx.shell.cues);
        if interrupted {
            self.upkeep.on_leaving(&mut self.cx);
            self.cx.shell.effects = vec![Effect::Hush];
            update.cues.clear();
        }
        if self.in_front {
            self.upkeep.after_input(&mut self.cx);
        }
        self.present(&mut update);
        update.effects = std::mem::take(&mut self.cx.shell.effects);
        update.jobs = std::mem::take(&mut self.cx.jobs.new);
        let screen_due = self.cx.shell.wake_at.filter(|_| self.in_front);
        let at_once = self.cx.links.is_due.then_some(now_ms);
        update.wake_at_ms = [screen_due, network_due, at_once].into_iter().flatten().min();
        let mut reply = ShellUpdate::new(update, std::mem::take(&mut self.cx.shell.requests));
        reply.sockets = sockets;
        reply.panes = reply.update.screen.as_ref().and(self.shown.as_ref()).map(|&(_, panes)| panes);
        reply.takes = reply.update.cues.iter().map(|&cue| self.take_of(cue)).collect();
        reply
    }

    fn take_of(&mut self, cue: Cue) -> u32 {
        match cue.kind {
            CueKind::Drop => thinnai_sound::take_of_drop(self.cx.shell.surface.seeds_under(cue)),
            CueKind::Throw => {
                self.last_throw = thinnai_sound::take_of_throw(self.last_throw, cue.at_ms);
                self.last_throw
            }
            _ => 0,
        }
    }

    fn take(&mut self, input: Input) {
        let cx = &mut self.cx;
        match input {
            Input::Attached { .. } => {
                self.shown = None;
                self.gallery.get_mut().forget_what_was_sent();
                if let Some(scene) = self.stack.top().screen.scene() {
                    cx.shell.surface.resend(scene, cx.now);
                }
                self.in_front = true;
            }
            Input::Press { tag } if tag == NOTICE_TAG => {
                if let Some((_, accept)) = cx.shell.notice.take().and_then(|notice| notice.offer) {
                    accept(cx);
                }
            }
            Input::Press { tag } if self.handlers.contains_key(&tag) => self.handle(&tag, String::new()),
            Input::Typed { tag, text } => self.handle(&tag, text),
            Input::Press { .. } | Input::Touched { .. } => {
                let top = self.stack.top();
                if let (Some(scene), None) = (top.screen.scene(), &top.sheet) {
                    cx.shell.surface.input(scene, &input, cx.now);
                }
            }
            Input::Back => {
                if self.stack.top().sheet.take().is_none() {
                    self.stack.tell_top(Event::Back, cx);
                }
            }
            Input::JobDone { job } => cx.finish_job(job, &mut self.stack),
            Input::Interrupted => {
                self.in_front = false;
                if let Some(scene) = self.stack.top().screen.scene() {
                    cx.shell.surface.cancel_touches(scene, cx.now);
                }
                self.stack.tell_top(Event::Interrupted, cx);
            }
            Input::Returned => {
                self.in_front = true;
                self.upkeep.on_return(cx);
            }
            Input::ReceivedText { text } => {
                if !online::received(cx, &text, self.stack.top().screen.key() == online::Join::KEY) {
                    house_rules::received(cx, &text);
                }
            }
            Input::ReceivedFile { path } => self.upkeep.on_file(cx, path),
            Input::Voices { languages } => {
                cx.voices = Some(languages.iter().filter_map(|tag| Language::from_tag(tag)).collect());
            }
            Input::Recorded { pcm, sample_rate } => {
                self.stack.tell_top(Event::Recorded(Some(Recording { pcm, sample_rate })), cx);
            }
            Input::MicrophoneRefused => self.stack.tell_top(Event::Recorded(None), cx),
            Input::Changed { .. } | Input::Wake => {}
        }
    }

    fn handle(&mut self, tag: &str, text: String) {
        if let Some(handler) = self.handlers.remove(tag) {
            let top = self.stack.top().serial;
            self.stack.visit(top, &mut self.cx, |screen, cx| handler(screen, text, cx));
        }
    }

    /// Lets the top screen and its scene answer each other, until neither has more to say.
    fn settle(&mut self, update: &mut Update) {
        self.tick(update);
        loop {
            let serial = self.stack.top().serial;
            if self.on_top.replace(serial) == Some(serial) {
                self.stack.tell_top(Event::Settle, &mut self.cx);
            } else {
                self.stack.tell_top(Event::Shown, &mut self.cx);
                continue;
            }
            self.tick(update);
            let top = self.stack.top();
            if top.serial == serial && !top.screen.scene().is_some_and(|scene| scene.has_events()) {
                return;
            }
        }
    }

    /// Puts the top screen's scene on the surface, and lets it do what is due unless it is out of sight.
    fn tick(&mut self, update: &mut Update) {
        let (top, cx) = (self.stack.top(), &mut self.cx);
        let (look, staged) = (cx.look(), top.screen.scene().map(|_| top.serial));
        if std::mem::replace(&mut self.staged, staged) != staged {
            cx.shell.surface = Surface::new(look);
            update.scene = Some(SceneChange { clear: true, ..SceneChange::default() });
            cx.shell.effects.insert(0, Effect::Hush);
        } else if let Some(scene) = top.screen.scene() {
            cx.shell.surface.set_look(look, scene, cx.now);
        }
        cx.shell.surface.set_bounce_ms(cx.read::<crate::frame::settings::TableSettings>().bounce_ms());
        cx.shell.surface.set_deaf_ms(if cx.facts.guards_presses { DEAF_MS } else { 0 });
        match top.screen.scene() {
            Some(scene) if top.sheet.is_some() => cx.shell.surface.cancel_touches(scene, cx.now),
            // A screen prepares its scene before that first moves.
            Some(scene) if self.in_front && self.on_top == staged => cx.shell.surface.tick(scene, cx.now),
            _ => {}
        }
    }

    fn draw_scene(&mut self, update: &mut Update) {
        let cx = &mut self.cx;
        let Some(scene) = self.stack.top().screen.scene() else { return };
        let output = cx.shell.surface.flush_still(scene, cx.now);
        update.scene = output.scene.or(update.scene.take());
        update.cues = output.cues;
        if output.hush {
            cx.shell.effects.insert(0, Effect::Hush);
        }
        self.mouth.speak(cx, output.speech);
        cx.shell.effects.extend(output.announcements.into_iter().map(|text| Effect::Announce { text }));
        if let Some(time) = output.wake_at {
            cx.wake_at(time);
        }
    }

    fn present(&mut self, update: &mut Update) {
        let depth = self.stack.depth();
        let (top, cx) = (self.stack.top(), &mut self.cx);
        let mut page = self.staged.is_none().then(|| top.screen.draft(cx, &self.gallery));
        let mut sheet = top.sheet.as_ref().map(|build| build(top.screen.as_ref(), cx, &self.gallery));
        if page.iter().chain(&sheet).any(|draft| draft.live) {
            cx.wake_at(cx.now + PROGRESS_MS);
        }
        if let Some(until) = cx.shell.notice.as_ref().map(|notice| notice.until) {
            cx.wake_at(until);
        }
        let front = sheet.as_mut().or(page.as_mut());
        self.handlers = front.map(|draft| std::mem::take(&mut draft.handlers)).unwrap_or_default();
        let offer = cx.shell.notice.as_ref().and_then(|notice| notice.offer.as_ref()).map(|_| NOTICE_TAG);
        let front = Front(top.serial, top.screen.key(), sheet.as_ref().map(|draft| draft.page.title.clone()));
        self.newcomers.note(front, self.handlers.keys().map(String::as_str).chain(offer), cx.now);
        let panes = panes::of(&cx.device, page.as_ref(), sheet.as_ref());

        let (illustrations, new) = self.gallery.get_mut().deliver();
        let can_leave = depth > 0 && top.screen.key() != settings::ChooseLanguage::KEY;
        let back = can_leave.then(|| say!(cx.words(), msg::APP_BACK));
        let screen = thinnai_view::Screen {
            key: top.screen.key(),
            depth,
            handles_back: can_leave || sheet.is_some(),
            page: page.map(|draft| thinnai_view::Page { back, ..draft.page }),
            sheet: sheet.map(|draft| draft.page),
            notice: cx.shell.notice.as_ref().map(|notice| Notice {
                text: notice.text.clone(),
                action: notice.offer.as_ref().map(|(label, _)| Control {
                    tag: NOTICE_TAG.into(),
                    label: label.clone(),
                    icon: None,
                    emphasis: Emphasis::Quiet,
                    enabled: true,
                }),
            }),
            palette: cx.palette(),
            language: cx.words().language.tag().into(),
            illustrations,
        };
        let shown = (screen, panes);
        if self.shown.as_ref() != Some(&shown) {
            update.illustrations = new;
            update.screen = Some(shown.0.clone());
            self.shown = Some(shown);
        }
    }
}
