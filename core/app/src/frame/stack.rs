//! The open screens, home first.

use std::any::Any;

use super::navigation::{OnReply, Sheet};
use super::{AnyScreen, Context, Event, Move, Route};

pub const HOME: u64 = 1;

/// Makes the screen for a route, or says why there is none.
type Router = fn(Route, &mut Context) -> Option<Box<dyn AnyScreen>>;

pub struct Entry {
    pub serial: u64,
    pub screen: Box<dyn AnyScreen>,
    pub sheet: Option<Sheet>,
    /// The screen that waits for this one's reply.
    asker: Option<(u64, OnReply)>,
}

pub struct Stack {
    entries: Vec<Entry>,
    last_serial: u64,
    router: Router,
}

impl Stack {
    pub fn new(home: Box<dyn AnyScreen>, router: Router) -> Stack {
        let mut stack = Stack { entries: Vec::new(), last_serial: HOME - 1, router };
        stack.push(home, None);
        stack
    }

    pub fn top(&mut self) -> &mut Entry {
        self.entries.last_mut().expect("home is never closed")
    }

    pub fn depth(&self) -> u32 {
        self.entries.len() as u32 - 1
    }

    /// Lets a screen act, if it is still open, and makes the moves it asks for.
    pub fn visit(
        &mut self,
        serial: u64,
        cx: &mut Context,
        act: impl FnOnce(&mut dyn AnyScreen, &mut Context),
    ) {
        if let Some(entry) = self.find(serial) {
            cx.navigation.acting = serial;
            cx.navigation.covered = entry.sheet.is_some();
            act(entry.screen.as_mut(), cx);
        }
        self.make_moves(cx);
    }

    pub fn tell_top(&mut self, event: Event, cx: &mut Context) {
        let serial = self.top().serial;
        self.visit(serial, cx, |screen, cx| screen.hear(event, cx));
    }

    pub fn make_moves(&mut self, cx: &mut Context) {
        for (actor, change) in std::mem::take(&mut cx.navigation.moves) {
            match change {
                Move::Open(screen) => self.push(screen, None),
                Move::Go(route, on_reply) => {
                    if let Some(screen) = (self.router)(route, cx) {
                        self.push(screen, on_reply.map(|on_reply| (actor, on_reply)));
                    }
                }
                Move::Reply(reply) => {
                    if let Some((asker, on_reply)) = self.remove(actor).and_then(|entry| entry.asker) {
                        self.visit(asker, cx, |screen, cx| on_reply(screen, reply, cx));
                    }
                }
                Move::Close => self.entries.truncate((self.entries.len() - 1).max(1)),
                Move::Dismiss => drop(self.remove(actor)),
                Move::Home => {
                    self.entries.truncate(1);
                    self.top().sheet = None;
                }
                Move::Sheet(sheet) => {
                    if let Some(entry) = self.find(actor) {
                        entry.sheet = sheet;
                    }
                }
                Move::Reach(wanted, act) => {
                    let nearest =
                        self.entries.iter().rfind(|entry| wanted(entry.screen.as_ref() as &dyn Any));
                    self.visit(nearest.map_or(0, |entry| entry.serial), cx, |screen, cx| act(screen, cx));
                }
            }
        }
    }

    fn find(&mut self, serial: u64) -> Option<&mut Entry> {
        self.entries.iter_mut().find(|entry| entry.serial == serial)
    }

    fn push(&mut self, screen: Box<dyn AnyScreen>, asker: Option<(u64, OnReply)>) {
        self.last_serial += 1;
        self.entries.push(Entry { serial: self.last_serial, screen, sheet: None, asker });
    }

    fn remove(&mut self, serial: u64) -> Option<Entry> {
        self.entries.extract_if(1.., |entry| entry.serial == serial).next()
    }
}
