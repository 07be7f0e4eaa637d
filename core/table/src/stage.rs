//! Turns one drawing after another into the changes that a shell needs.

use std::collections::{BTreeMap, HashMap};

use kurbo::Affine;
use thinnai_view::{Bounds, Ease, Keyframe, Pose, SceneChange, Spot, Sprite};

use crate::canvas::{ArtStore, Frame};
use crate::drawing::bounds;
use crate::motion::in_window;
use crate::{Canvas, Grip, Item, Look, Motion};

const FADE_MS: u64 = 140;

struct Actor {
    sprite: Sprite,
    rest: Pose,
    take: u64,
    fades: bool,
    /// The last drawing that it was in.
    seen: u64,
    leaving: bool,
}

#[derive(Default)]
pub(crate) struct Stage {
    art: ArtStore,
    actors: HashMap<u64, Actor>,
    drawings: u64,
    next_id: u32,
    spots: Vec<Spot>,
    drag_areas: Vec<Bounds>,
    unsent: SceneChange,
    /// `None` for a sprite that has gone.
    unsent_sprites: BTreeMap<u32, Option<Sprite>>,
}

impl Stage {
    /// Draws the scene, and keeps what differs for [`Stage::take_change`].
    pub fn show(&mut self, look: &Look, now: u64, draw: impl FnOnce(&mut Canvas)) -> Frame {
        let mut canvas = Canvas::new(look, &mut self.art);
        draw(&mut canvas);
        let mut frame = canvas.finish();

        let opening = self.drawings == 0;
        self.unsent.clear |= opening;
        self.drawings += 1;
        for mut item in std::mem::take(&mut frame.items) {
            if opening || look.reduced_motion {
                item.motion = Motion::Snap;
                item.entrance = None;
            }
            if opening {
                item.delay_ms = 0;
            }
            self.cast(item, frame.turn, now, opening);
        }
        self.dismiss_the_rest(now);
        self.note_places(&mut frame);
        frame
    }

    /// Whether a screen reader can activate this tag now.
    pub fn offers(&self, tag: &str) -> bool {
        self.spots.iter().any(|spot| spot.tag == tag && spot.action.is_some())
    }

    pub fn offers_at(&self, x: f32, y: f32) -> bool {
        let covers =
            |at: Bounds| (0.0..at.width).contains(&(x - at.x)) && (0.0..at.height).contains(&(y - at.y));
        self.spots.iter().any(|spot| spot.action.is_some() && covers(spot.bounds))
    }

    pub fn take_change(&mut self) -> Option<SceneChange> {
        let mut change = std::mem::take(&mut self.unsent);
        change.art = std::mem::take(&mut self.art.unsent);
        for (id, sprite) in std::mem::take(&mut self.unsent_sprites) {
            match sprite {
                Some(sprite) => change.sprites.push(sprite),
                None => change.removed.push(id),
            }
        }
        (change != SceneChange::default()).then_some(change)
    }

    fn cast(&mut self, item: Item, turn: Affine, now: u64, opening: bool) {
        let turn = turn * item.turn;
        let rest = in_window(item.pose, turn);
        let start = |pose: Pose| Keyframe { at_ms: now + item.delay_ms, pose, ease: Ease::Steady };
        let (id, keyframes) = match self.actors.get_mut(&item.key) {
            Some(actor) => {
                debug_assert!(actor.seen != self.drawings, "two sprites share a key: {item:?}");
                actor.seen = self.drawings;
                let old = &actor.sprite;
                if actor.leaving || actor.rest != rest || actor.take != item.take {
                    (old.id, item.motion.keyframes(start(old.pose_at(now)), rest, turn, old.rests_at_ms()))
                } else if old.face != item.face || old.layer != item.layer {
                    (old.id, old.keyframes.clone())
                } else {
                    return;
                }
            }
            None => {
                self.next_id += 1;
                let unseen = start(Pose { alpha: 0.0, ..rest });
                let keyframes = match item.entrance {
                    Some(from) => item.motion.keyframes(start(in_window(from, turn)), rest, turn, 0),
                    None if item.fades && !opening => Motion::Glide(FADE_MS).keyframes(unseen, rest, turn, 0),
                    None => Motion::Snap.keyframes(unseen, rest, turn, 0),
                };
                (self.next_id, keyframes)
            }
        };
        let mut sprite = Sprite { id, layer: item.layer, face: item.face, keyframes };
        if sprite.rests_at_ms() <= now {
            sprite.keyframes = vec![Keyframe { at_ms: 0, pose: rest, ease: Ease::Steady }];
        }
        self.unsent_sprites.insert(id, Some(sprite.clone()));
        let actor =
            Actor { sprite, rest, take: item.take, fades: item.fades, seen: self.drawings, leaving: false };
        self.actors.insert(item.key, actor);
    }

    /// Fades out what was not drawn, and forgets what has faded.
    fn dismiss_the_rest(&mut self, now: u64) {
        self.actors.retain(|_, actor| {
            if actor.seen == self.drawings {
                return true;
            }
            let gone = !actor.fades || actor.leaving && actor.sprite.rests_at_ms() <= now;
            if gone {
                self.unsent_sprites.insert(actor.sprite.id, None);
            } else if !actor.leaving {
                actor.leaving = true;
                let pose = actor.sprite.pose_at(now);
                let start = Keyframe { at_ms: now, pose, ease: Ease::Steady };
                let end = Keyframe { at_ms: now + FADE_MS, pose: Pose { alpha: 0.0, ..pose }, ..start };
                actor.sprite.keyframes = vec![start, end];
                self.unsent_sprites.insert(actor.sprite.id, Some(actor.sprite.clone()));
            }
            !gone
        });
    }

    fn note_places(&mut self, frame: &mut Frame) {
        if frame.spots != self.spots {
            self.spots = std::mem::take(&mut frame.spots);
            self.unsent.spots = Some(self.spots.clone());
        }
        let handles = frame.targets.iter().filter(|target| target.grip == Grip::Handle);
        let all = handles.map(|target| target.rect).reduce(|all, one| all.union(one));
        let drag_areas: Vec<Bounds> =
            all.map(|all| bounds(frame.turn.transform_rect_bbox(all))).into_iter().collect();
        if drag_areas != self.drag_areas {
            self.drag_areas.clone_from(&drag_areas);
            self.unsent.drag_areas = Some(drag_areas);
        }
    }
}
