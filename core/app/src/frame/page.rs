//! Building a page: each control is declared together with what it does.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use kurbo::{Affine, Circle, Point, Size};
use thinnai_table::icons::Icon;
use thinnai_table::{Drawing, Look, illustrate};
use thinnai_text::{Words, msg, say};
use thinnai_view::{Block, Chip, Control, Emphasis, Illustration, Tile, TileLayout, Tone};

use super::gallery::Gallery;
use super::{Context, ControlStyle, Job, Snapshot, shown_tile};

/// Takes the screen, what was typed (empty for a press) and the context.
pub(crate) type Handler = Box<dyn FnOnce(&mut dyn Any, String, &mut Context) + Send>;

/// What pressing a control of screen `S` does.
pub trait OnPress<S>: FnOnce(&mut S, &mut Context) + Send + 'static {}

impl<S, F: FnOnce(&mut S, &mut Context) + Send + 'static> OnPress<S> for F {}

/// A built page.
#[derive(Default)]
pub(crate) struct Draft {
    pub page: thinnai_view::Page,
    pub handlers: HashMap<String, Handler>,
    /// It shows a job's progress, so it goes stale by itself.
    pub live: bool,
    pub degrees: u32,
    pub lead: Option<usize>,
}

/// A page or sheet of screen `S`, being built. It is built afresh after every input.
pub struct Page<'a, S> {
    #[deprecated = "a page should only read, and never from the disk"]
    pub cx: &'a Context,
    pub(crate) state: Snapshot<'a>,
    pub words: Words,
    gallery: &'a RefCell<Gallery>,
    page: RefCell<thinnai_view::Page>,
    handlers: RefCell<HashMap<String, Handler>>,
    live: Cell<bool>,
    degrees: Cell<u32>,
    lead: Cell<Option<usize>>,
    screen: PhantomData<fn(&mut S)>,
}

impl<'a, S: Any> Page<'a, S> {
    pub(crate) fn draft(cx: &'a Context, gallery: &'a RefCell<Gallery>, build: impl FnOnce(&Self)) -> Draft {
        Page::draft_in(cx.words(), cx, gallery, build)
    }

    pub(crate) fn draft_in(
        words: Words,
        cx: &'a Context,
        gallery: &'a RefCell<Gallery>,
        build: impl FnOnce(&Self),
    ) -> Draft {
        #[expect(deprecated, reason = "the released field needs its value")]
        let page = Page {
            cx,
            state: cx.snapshot(),
            words,
            gallery,
            page: RefCell::default(),
            handlers: RefCell::default(),
            live: Cell::new(false),
            degrees: Cell::new(0),
            lead: Cell::new(None),
            screen: PhantomData,
        };
        build(&page);
        Draft {
            page: page.page.take(),
            handlers: page.handlers.take(),
            live: page.live.get(),
            degrees: page.degrees.get(),
            lead: page.lead.get(),
        }
    }

    /// In a wide window, the blocks so far stand in a pane beside the rest.
    pub(crate) fn end_lead(&self) {
        self.lead.set(Some(self.page.borrow().blocks.len()));
    }

    /// Turns a sheet clockwise to face its reader. It is not for one with a field, since the keyboard stays upright.
    pub(crate) fn turn(&self, degrees: f64) {
        self.degrees.set(degrees.rem_euclid(360.0).round() as u32);
    }

    pub fn title(&self, title: impl Into<String>) {
        self.page.borrow_mut().title = title.into();
    }

    pub fn heading(&self, text: impl Into<String>) {
        self.block(Block::Heading { text: text.into() });
    }

    pub fn paragraph(&self, tone: Tone, text: impl Into<String>) {
        self.block(Block::Paragraph { text: text.into(), tone });
    }

    pub fn text(&self, text: impl Into<String>) {
        self.paragraph(Tone::Plain, text);
    }

    /// The id of an illustration, which is drawn only if none is kept under `key`. The key must name
    /// everything the drawing depends on, except the language, digits, theme and reduced motion.
    pub fn picture(&self, key: impl Hash, draw: impl FnOnce() -> Illustration) -> u32 {
        let (look, mut hasher) = (self.state.look(), DefaultHasher::new());
        (key, self.words, look.dark, look.reduced_motion).hash(&mut hasher);
        let key = hasher.finish();
        let kept = self.gallery.borrow_mut().find(key);
        kept.unwrap_or_else(|| {
            let illustration = draw();
            self.gallery.borrow_mut().hang(key, illustration)
        })
    }

    /// An icon in the accent colour, for outlined and quiet buttons, tools, chips and tiles.
    pub fn icon(&self, icon: Icon) -> u32 {
        self.picture(icon, || thinnai_table::icon(icon, self.state.palette().accent))
    }

    /// An icon for a primary button.
    pub fn primary_icon(&self, icon: Icon) -> u32 {
        self.picture(("primary", icon), || thinnai_table::icon(icon, self.state.palette().on_accent))
    }

    /// A drawing that fits a circle of radius 1 about the origin, as a square picture.
    pub fn emblem(&self, key: impl Hash, draw: impl FnOnce() -> Drawing) -> u32 {
        self.picture(("emblem", key), || {
            illustrate(&Look::default(), Size::new(64.0, 64.0), |canvas| {
                canvas.paint("emblem", Point::new(32.0, 32.0), 0, || draw().scaled(31.0));
            })
        })
    }

    /// An icon on a disc, to stand among portraits.
    pub fn badge(&self, icon: Icon) -> u32 {
        self.emblem(icon, || {
            let (palette, mut badge) = (self.state.palette(), Drawing::new());
            badge.fill(Circle::new(Point::ZERO, 50.0), palette.tint);
            badge.place(&icon.drawing(54.0, palette.accent), Affine::IDENTITY).scaled(1.0 / 50.0)
        })
    }

    /// A large picture across the page.
    pub fn plate(&self, illustration: u32, description: impl Into<String>, max_height: f32) {
        self.block(Block::Plate { illustration, description: description.into(), max_height });
    }

    /// An outlined button, to be placed by [`Page::controls`], [`Page::footer`] or [`Page::tool`].
    pub fn control(&self, tag: impl Into<String>, label: impl Into<String>, on: impl OnPress<S>) -> Control {
        let tag = self.on_press(tag, on);
        Control { tag, label: label.into(), icon: None, emphasis: Emphasis::Secondary, enabled: true }
    }

    /// A [`Page::control`] that says a message.
    pub(crate) fn button(&self, tag: &str, message: &str, on: impl OnPress<S>) -> Control {
        self.control(tag, say!(self.words, message), on)
    }

    pub(crate) fn icon_button(&self, tag: &str, message: &str, icon: Icon, on: impl OnPress<S>) -> Control {
        self.button(tag, message, on).icon(self.icon(icon))
    }

    /// The page's way on.
    pub(crate) fn main_button(&self, tag: &str, message: &str, icon: Icon, on: impl OnPress<S>) -> Control {
        self.button(tag, message, on).primary().icon(self.primary_icon(icon))
    }

    pub fn controls(&self, controls: impl IntoIterator<Item = Control>) {
        let controls: Vec<_> = controls.into_iter().map(|control| self.placed(control)).collect();
        if !controls.is_empty() {
            self.block(Block::Controls { controls });
        }
    }

    pub fn footer(&self, control: Control) {
        let control = self.placed(control);
        self.page.borrow_mut().footer.push(control);
    }

    /// An icon button beside the title.
    pub fn tool(&self, control: Control) {
        let control = self.placed(control);
        self.page.borrow_mut().tools.push(control);
    }

    /// A tile to press, to be placed by [`Page::tiles`]. [`shown_tile`] makes one that is only shown.
    pub fn tile(&self, tag: impl Into<String>, title: impl Into<String>, on: impl OnPress<S>) -> Tile {
        Tile { tag: Some(self.on_press(tag, on)), ..shown_tile(title) }
    }

    pub fn tiles(&self, layout: TileLayout, tiles: impl IntoIterator<Item = Tile>) {
        let tiles: Vec<_> = tiles.into_iter().collect();
        tiles.iter().flat_map(|tile| &tile.tools).for_each(|tool| drop(self.placed(tool.clone())));
        if !tiles.is_empty() {
            self.block(Block::Tiles { layout, tiles });
        }
    }

    /// One answer, to be placed by [`Page::choice`].
    pub fn chip(
        &self,
        tag: impl Into<String>,
        label: impl Into<String>,
        selected: bool,
        on: impl OnPress<S>,
    ) -> Chip {
        Chip { tag: self.on_press(tag, on), label: label.into(), icon: None, selected }
    }

    pub fn choice(
        &self,
        label: impl Into<String>,
        help: Option<String>,
        chips: impl IntoIterator<Item = Chip>,
    ) {
        let chips = chips.into_iter().collect();
        self.block(Block::Choice { label: label.into(), help, chips });
    }

    /// `set` gets the new state.
    pub fn switch(
        &self,
        tag: impl Into<String>,
        label: impl Into<String>,
        help: Option<String>,
        on: bool,
        set: impl FnOnce(&mut S, bool, &mut Context) + Send + 'static,
    ) {
        let tag = self.on_press(tag, move |screen: &mut S, cx: &mut Context| set(screen, !on, cx));
        self.block(Block::Switch { tag, label: label.into(), help, on });
    }

    /// A number between buttons tagged `{tag}-less` and `{tag}-more`. A wide range moves in tens.
    pub fn counter(
        &self,
        tag: &str,
        label: impl Into<String>,
        help: Option<String>,
        value: u32,
        range: RangeInclusive<u32>,
        set: impl FnOnce(&mut S, u32, &mut Context) + Clone + Send + 'static,
    ) {
        let label = label.into();
        let step = |from: u32| if *range.end() >= 100 && from >= 10 { 10 } else { 1 };
        let button = |end: &str, spoken: String, to: u32| {
            let (set, to) = (set.clone(), to.clamp(*range.start(), *range.end()));
            let on = move |screen: &mut S, cx: &mut Context| set(screen, to, cx);
            self.placed(self.control(format!("{tag}-{end}"), spoken, on).enabled(to != value))
        };
        let below = value.saturating_sub(step(value.saturating_sub(1)));
        let less = button("less", say!(self.words, msg::APP_LESS, what = label.as_str()), below);
        let more =
            button("more", say!(self.words, msg::APP_MORE, what = label.as_str()), value + step(value));
        self.block(Block::Counter { label, help, value: self.words.number(value), less, more });
    }

    pub fn field(
        &self,
        tag: impl Into<String>,
        field: Field,
        typed: impl FnOnce(&mut S, String, &mut Context) + Send + 'static,
    ) {
        let Field { label, value, placeholder, error } = field;
        self.block(Block::Field { tag: self.on_input(tag.into(), typed), label, value, placeholder, error });
    }

    pub fn meter(&self, label: impl Into<String>, share: f32) {
        self.block(Block::Meter { label: label.into(), share: share.clamp(0.0, 1.0) });
    }

    /// A meter that keeps up with a job.
    pub fn progress(&self, label: impl Into<String>, job: &Job) {
        self.live.set(true);
        self.meter(label, job.share());
    }

    pub fn figures(&self, header: Vec<String>, rows: Vec<Vec<String>>) {
        self.block(Block::Figures { header, rows });
    }

    fn block(&self, block: Block) {
        self.page.borrow_mut().blocks.push(block);
    }

    fn placed(&self, control: Control) -> Control {
        if !control.enabled {
            self.handlers.borrow_mut().remove(&control.tag);
        }
        control
    }

    fn on_press(&self, tag: impl Into<String>, on: impl OnPress<S>) -> String {
        self.on_input(tag.into(), |screen, _, cx| on(screen, cx))
    }

    fn on_input(
        &self,
        tag: String,
        on: impl FnOnce(&mut S, String, &mut Context) + Send + 'static,
    ) -> String {
        let handler: Handler = Box::new(|screen, text, cx| on(super::screen::downcast(screen), text, cx));
        let earlier = self.handlers.borrow_mut().insert(tag.clone(), handler);
        debug_assert!(earlier.is_none(), "two controls are tagged {tag}");
        tag
    }
}

/// What a text field shows.
#[derive(Clone, Debug, Default)]
pub struct Field {
    pub label: String,
    pub value: String,
    pub placeholder: String,
    pub error: Option<String>,
}
