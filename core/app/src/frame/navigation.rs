//! Opening and closing screens and sheets.

use std::any::Any;
use std::cell::RefCell;

use thinnai_text::Language;

use super::page::Draft;
use super::{AnyScreen, Context, Gallery, Page, Reply, Route, Screen, downcast};

pub(crate) type Sheet = Box<dyn Fn(&dyn Any, &Context, &RefCell<Gallery>) -> Draft + Send>;
pub(super) type OnReply = Box<dyn FnOnce(&mut dyn Any, Reply, &mut Context) + Send>;
type Visit = Box<dyn FnOnce(&mut dyn Any, &mut Context) + Send>;

/// A change to the stack, made once the handler that asked for it has returned.
pub(crate) enum Move {
    Open(Box<dyn AnyScreen>),
    Go(Route, Option<OnReply>),
    Reply(Reply),
    Close,
    Dismiss,
    Home,
    Sheet(Option<Sheet>),
    /// Only for [`Context::reach`].
    Reach(fn(&dyn Any) -> bool, Visit),
}

#[derive(Default)]
pub(crate) struct Navigation {
    /// The serial number of the screen that is acting, and whether a sheet covers it.
    pub acting: u64,
    pub covered: bool,
    pub moves: Vec<(u64, Move)>,
}

impl Navigation {
    pub fn make(&mut self, change: Move) {
        self.moves.push((self.acting, change));
    }
}

impl Context {
    pub(crate) fn go(&mut self, route: Route) {
        self.navigation.make(Move::Go(route, None));
    }

    /// Opens a screen, and has `replied` called with the acting screen if that one replies.
    pub(crate) fn ask<S: Screen>(
        &mut self,
        route: Route,
        replied: impl FnOnce(&mut S, Reply, &mut Context) + Send + 'static,
    ) {
        let on_reply: OnReply = Box::new(|screen, reply, cx| replied(downcast(screen), reply, cx));
        self.navigation.make(Move::Go(route, Some(on_reply)));
    }

    /// Closes the acting screen, and hands this to the one that asked for it, if one did.
    pub(crate) fn reply(&mut self, reply: Reply) {
        self.navigation.make(Move::Reply(reply));
    }

    /// Opens a screen of the acting screen's own feature. The others have routes.
    pub fn open(&mut self, screen: impl Screen) {
        self.navigation.make(Move::Open(Box::new(screen)));
    }

    /// Closes the top screen.
    pub fn close(&mut self) {
        self.navigation.make(Move::Close);
    }

    /// Closes the acting screen, even if another has opened above it.
    pub fn dismiss(&mut self) {
        self.navigation.make(Move::Dismiss);
    }

    pub fn replace(&mut self, screen: impl Screen) {
        self.close();
        self.open(screen);
    }

    /// Closes every screen above home.
    pub fn go_home(&mut self) {
        self.navigation.make(Move::Home);
    }

    /// Shows a sheet over the acting screen, in place of any other, until Back or [`Context::close_sheet`].
    pub fn sheet<S: Screen>(&mut self, build: impl Fn(&S, &Page<S>) + Send + 'static) {
        self.sheet_in(None, build);
    }

    /// A sheet in one person's language, if they have one of their own.
    pub(crate) fn sheet_in<S: Screen>(
        &mut self,
        language: Option<Language>,
        build: impl Fn(&S, &Page<S>) + Send + 'static,
    ) {
        self.navigation.make(Move::Sheet(Some(Box::new(move |screen, cx, gallery| {
            let screen = screen.downcast_ref().expect("a sheet belongs to the screen that opened it");
            let words = language.map_or(cx.words(), |own| cx.settings().words_in(own));
            Page::draft_in(words, cx, gallery, |page| build(screen, page))
        }))));
    }

    pub fn close_sheet(&mut self) {
        self.navigation.make(Move::Sheet(None));
    }

    /// Whether a sheet covers the acting screen.
    pub fn is_covered(&self) -> bool {
        self.navigation.covered
    }
}
