//! Where a scene says what is on the table now.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use kurbo::{Affine, Point, Rect, Size};
use thinnai_text::{msg, say};
use thinnai_view::{Art, Caption, Face, Pose, Spot};

use crate::chrome::Slot;
use crate::drawing::{Colour, bounds};
use crate::{Drawing, Look, Motion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArtId(u32);

/// The art made for the present layout.
#[derive(Default)]
pub(crate) struct ArtStore {
    ids: HashMap<u64, u32>,
    pub unsent: Vec<Art>,
}

/// How a target answers a finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    /// Pressed when a finger that came down on it lifts there.
    Button,
    /// Pressed as the finger comes down, whatever other fingers are doing.
    Instant,
    /// Offered to [`Scene::grab`](crate::Scene::grab), to be dragged or tapped.
    Handle,
}

#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub tag: String,
    pub rect: Rect,
    pub grip: Grip,
}

/// How to write a caption.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    /// Before the font scale. Text shrinks to fit its box.
    pub size: f64,
    pub colour: Colour,
    pub bold: bool,
}

impl Lettering {
    pub fn plain(size: f64, colour: Colour) -> Lettering {
        Lettering { size, colour, bold: false }
    }

    pub fn bold(size: f64, colour: Colour) -> Lettering {
        Lettering { size, colour, bold: true }
    }
}

/// Quarter turns clockwise about the origin, for a board that lies another way than the window.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn(u8);

impl Turn {
    pub fn quarters(count: u8) -> Turn {
        Turn(count % 4)
    }

    pub fn degrees(self) -> f64 {
        90.0 * f64::from(self.0)
    }

    pub fn point(self, at: Point) -> Point {
        self.affine() * at
    }

    pub fn undo(self, at: Point) -> Point {
        self.affine().inverse() * at
    }

    pub fn undo_rect(self, rect: Rect) -> Rect {
        self.affine().inverse().transform_rect_bbox(rect)
    }

    fn affine(self) -> Affine {
        let (cos, sin) = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)][usize::from(self.0)];
        Affine::new([cos, sin, -sin, cos, 0.0, 0.0])
    }
}

/// A sprite where it should come to rest.
#[derive(Clone, Debug)]
pub struct Item {
    pub(crate) key: u64,
    pub(crate) face: Face,
    pub(crate) layer: i32,
    pub(crate) pose: Pose,
    pub(crate) motion: Motion,
    pub(crate) delay_ms: u64,
    pub(crate) entrance: Option<Pose>,
    pub(crate) take: u64,
    pub(crate) fades: bool,
    /// From its own coordinates to the canvas's.
    pub(crate) turn: Affine,
}

impl Item {
    pub fn turned(&mut self, degrees: f64) -> &mut Self {
        self.pose.degrees = degrees as f32;
        self
    }

    pub fn scaled(&mut self, scale: f64) -> &mut Self {
        self.pose.scale = scale as f32;
        self
    }

    pub fn faded(&mut self, alpha: f64) -> &mut Self {
        self.pose.alpha = alpha as f32;
        self
    }

    /// How it gets here from where it was.
    pub fn moving(&mut self, motion: Motion) -> &mut Self {
        self.motion = motion;
        self
    }

    /// Waits this long before it moves or appears.
    pub fn after(&mut self, ms: u64) -> &mut Self {
        self.delay_ms = ms;
        self
    }

    /// If it is new, it comes from this point and scale instead of fading in.
    pub fn entering(&mut self, from: Point, scale: f64) -> &mut Self {
        self.entrance = Some(Pose { x: from.x as f32, y: from.y as f32, scale: scale as f32, ..self.pose });
        self
    }

    /// Plays its motion again whenever this number changes, even to end where it already is.
    pub fn take(&mut self, take: u64) -> &mut Self {
        self.take = take;
        self
    }

    /// Appears, moves and goes at once.
    pub(crate) fn fixed(&mut self) -> &mut Self {
        self.moving(Motion::Snap).abrupt()
    }

    /// Appears and goes at once, with no fade.
    pub fn abrupt(&mut self) -> &mut Self {
        self.fades = false;
        self
    }
}

/// One whole drawing of a scene.
#[derive(Default)]
pub(crate) struct Frame {
    pub items: Vec<Item>,
    pub targets: Vec<Target>,
    pub spots: Vec<Spot>,
    /// From the canvas's coordinates to the window's.
    pub turn: Affine,
    pub area: Rect,
}

pub struct Canvas<'a> {
    pub look: &'a Look,
    /// The room to lay things out in, clear of the phone's edges.
    pub area: Rect,
    /// The whole window, for backdrops.
    pub window: Rect,
    store: &'a mut ArtStore,
    frame: Frame,
    /// From the coordinates being drawn in to the canvas's.
    turn: Affine,
    arrangement: u64,
}

fn hashed(key: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    hasher.finish()
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(look: &'a Look, store: &'a mut ArtStore) -> Self {
        Canvas {
            look,
            area: look.safe_area(),
            window: look.window(),
            store,
            frame: Frame::default(),
            turn: Affine::IDENTITY,
            arrangement: 0,
        }
    }

    pub(crate) fn finish(self) -> Frame {
        Frame { area: self.area, ..self.frame }
    }

    /// Makes the canvas wider than tall, by a quarter turn if the window is upright. Call it before drawing.
    pub fn lie_along_long_side(&mut self) {
        if self.window.height() > self.window.width() {
            self.frame.turn = Affine::new([0.0, 1.0, -1.0, 0.0, self.window.width(), 0.0]);
            let back = self.frame.turn.inverse();
            self.area = back.transform_rect_bbox(self.area);
            self.window = back.transform_rect_bbox(self.window);
        }
    }

    /// Draws a part of the scene in turned coordinates. Touches on it come back in the canvas's own.
    pub(crate) fn turned(&mut self, turn: Turn, draw: impl FnOnce(&mut Canvas)) {
        let before = (self.turn, self.area, self.window);
        self.turn *= turn.affine();
        (self.area, self.window) = (turn.undo_rect(self.area), turn.undo_rect(self.window));
        draw(self);
        (self.turn, self.area, self.window) = before;
    }

    /// Names whatever the layout depends on besides the area, so that art for another is not used again.
    pub(crate) fn arrange_for(&mut self, key: impl Hash) {
        self.arrangement = hashed(key);
    }

    /// Art is made once for each key and layout, so the key must hold all else that the drawing depends on.
    pub fn art(&mut self, key: impl Hash, draw: impl FnOnce() -> Drawing) -> ArtId {
        let room = [self.area.x0, self.area.y0, self.area.x1, self.area.y1].map(f64::to_bits);
        let unused = self.store.ids.len() as u32;
        let id = *self.store.ids.entry(hashed((key, room, self.arrangement))).or_insert(unused);
        if id == unused {
            self.store.unsent.push(draw().into_art(id));
        }
        ArtId(id)
    }

    /// Places art. A sprite with the same key as in the drawing before glides here from there.
    /// Sprites on one layer are in no set order.
    pub fn put(&mut self, key: impl Hash, art: ArtId, at: Point, layer: i32) -> &mut Item {
        self.add(hashed(key), Face::Drawn { art: art.0 }, at, layer, Motion::Glide(180))
    }

    /// Makes art and places it, under one key.
    pub fn paint(
        &mut self,
        key: impl Hash,
        at: Point,
        layer: i32,
        draw: impl FnOnce() -> Drawing,
    ) -> &mut Item {
        let art = self.art(&key, draw);
        self.put(key, art, at, layer)
    }

    /// Writes text centred on a point, within a box of its own reading direction.
    pub fn write(
        &mut self,
        key: impl Hash,
        text: impl Into<String>,
        (at, room): (Point, Size),
        lettering: Lettering,
        layer: i32,
    ) -> &mut Item {
        let caption = Caption {
            text: text.into(),
            size: self.size_of(lettering, room) as f32,
            colour: lettering.colour,
            bold: lettering.bold,
            width: room.width.max(1.0) as f32,
            height: room.height.max(1.0) as f32,
        };
        self.add(hashed(key), Face::Written { caption }, at, layer, Motion::Snap).abrupt()
    }

    /// The size at which one line is written in a box.
    pub(crate) fn size_of(&self, lettering: Lettering, room: Size) -> f64 {
        let size = lettering.size * f64::from(self.look.device.font_scale).clamp(0.5, 4.0);
        size.min(room.height / 1.15).max(1.0)
    }

    /// Writes text in a slot, facing the slot's reader.
    pub(crate) fn label(
        &mut self,
        key: impl Hash,
        text: impl Into<String>,
        slot: Slot,
        lettering: Lettering,
        layer: i32,
    ) -> &mut Item {
        self.write(key, text, (slot.centre, slot.size), lettering, layer).turned(slot.degrees)
    }

    /// Something to press, for fingers and screen readers alike.
    pub(crate) fn button(&mut self, tag: &str, rect: Rect, label: String, enabled: bool) {
        if enabled {
            self.target(tag, rect, Grip::Button);
        }
        self.spot(tag, rect, label, enabled.then(|| say!(self.look.words, msg::TABLE_PRESS)));
    }

    /// A place for fingers. Where targets overlap, the later one wins.
    pub fn target(&mut self, tag: impl Into<String>, rect: Rect, grip: Grip) {
        self.frame.targets.push(Target { tag: tag.into(), rect: self.turn.transform_rect_bbox(rect), grip });
    }

    /// An element for screen readers. Activating it calls [`Scene::press`](crate::Scene::press).
    pub fn spot(&mut self, tag: impl Into<String>, rect: Rect, label: String, action: Option<String>) {
        let bounds = bounds((self.frame.turn * self.turn).transform_rect_bbox(rect));
        self.frame.spots.push(Spot { tag: tag.into(), bounds, label, action });
    }

    /// Takes away every target and spot so far, for something drawn over them.
    pub fn cover(&mut self) {
        self.frame.targets.clear();
        self.frame.spots.clear();
    }

    fn add(&mut self, key: u64, face: Face, at: Point, layer: i32, motion: Motion) -> &mut Item {
        let pose = Pose { x: at.x as f32, y: at.y as f32, scale: 1.0, degrees: 0.0, alpha: 1.0 };
        let index = self.frame.items.len();
        let item = Item {
            key,
            face,
            layer,
            pose,
            motion,
            delay_ms: 0,
            entrance: None,
            take: 0,
            fades: true,
            turn: self.turn,
        };
        self.frame.items.push(item);
        &mut self.frame.items[index]
    }
}
