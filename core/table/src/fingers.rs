//! Which finger means what. Only one that comes down on a live target counts, and one that lies still gives
//! way to the next, so a resting hand blocks nobody. Phones disagree about sizes, so none is looked at.

use kurbo::{Point, Rect};
use thinnai_view::{Touch, TouchPhase};

use crate::canvas::{Frame, Target};
use crate::{Grip, Moment, Release, Scene};

/// How long a finger must lie still to give way to one on a live target, and to any other.
const STILL_MS: (u64, u64) = (500, 2000);

/// A finger that stays on a button for longer is resting there.
const LONGEST_PRESS_MS: u64 = 2500;

/// How far a finger that bounces may come down from where it lifted.
const BOUNCE_REACH: f64 = 20.0;

struct Dragger {
    finger: u64,
    at: Point,
    moved: bool,
    /// Where and when it last did more than wobble.
    stirred: (Point, u64),
}

struct Presser {
    finger: u64,
    tag: String,
    rect: Rect,
    since: u64,
}

#[derive(Default)]
pub(crate) struct Fingers {
    dragger: Option<Dragger>,
    pressers: Vec<Presser>,
    /// A finger that comes down again within this time has only bounced.
    pub bounce_ms: u64,
    /// Where and when the last one that counted was lifted.
    lifted: Option<(Point, u64)>,
    bouncer: Option<u64>,
    /// How long a button that has taken another's place ignores fingers.
    pub deaf_ms: u64,
    /// Those buttons, and when each begins to listen.
    deaf: Vec<(String, u64)>,
}

fn buttons(frame: &Frame) -> impl Iterator<Item = &Target> {
    frame.targets.iter().filter(|target| target.grip == Grip::Button)
}

impl Fingers {
    /// A finger that was on its way to a button must not press the one that has replaced it.
    pub fn note_replaced_buttons(&mut self, before: &Frame, after: &Frame, now: u64) {
        self.deaf.retain(|&(_, until)| now < until);
        let lacks = |frame: &Frame, button: &Target| buttons(frame).all(|other| other.tag != button.tag);
        for new in buttons(after).filter(|new| lacks(before, new)) {
            if buttons(before).any(|old| old.rect == new.rect && lacks(after, old)) {
                self.deaf.push((new.tag.clone(), now + self.deaf_ms));
            }
        }
    }

    /// `is_live` says whether something could be done where a new finger has come down.
    pub fn touch(
        &mut self,
        touch: Touch,
        is_live: bool,
        frame: &Frame,
        scene: &mut dyn Scene,
        moment: &mut Moment,
    ) {
        let at = frame.turn.inverse() * Point::new(touch.x.into(), touch.y.into());
        if !at.is_finite() || touch.phase == TouchPhase::Cancel {
            return self.cancel(touch.finger, scene, moment);
        }
        match touch.phase {
            TouchPhase::Down => {
                // Its lifting may never have been reported.
                self.cancel(touch.finger, scene, moment);
                self.come_down(touch.finger, at, is_live, frame, scene, moment);
            }
            TouchPhase::Up => {
                if self.bouncer.take_if(|bouncer| *bouncer == touch.finger).is_none() {
                    self.lifted = Some((at, moment.now));
                }
                self.slide(touch.finger, at, scene, moment);
                self.lift(touch.finger, at, frame, scene, moment);
            }
            _ => self.slide(touch.finger, at, scene, moment),
        }
        self.obey(moment);
    }

    /// Drops the dragging finger if the scene asked for that.
    pub fn obey(&mut self, moment: &mut Moment) {
        if std::mem::take(&mut moment.lets_go) {
            self.dragger = None;
        }
    }

    pub fn cancel_all(&mut self, scene: &mut dyn Scene, moment: &mut Moment) {
        self.pressers.clear();
        if let Some(dragger) = self.dragger.take() {
            scene.release(dragger.at, Release::Cancel, moment);
        }
    }

    fn cancel(&mut self, finger: u64, scene: &mut dyn Scene, moment: &mut Moment) {
        self.bouncer.take_if(|bouncer| *bouncer == finger);
        self.pressers.retain(|presser| presser.finger != finger);
        if let Some(dragger) = self.dragger.take_if(|dragger| dragger.finger == finger) {
            scene.release(dragger.at, Release::Cancel, moment);
        }
    }

    fn come_down(
        &mut self,
        finger: u64,
        at: Point,
        is_live: bool,
        frame: &Frame,
        scene: &mut dyn Scene,
        moment: &mut Moment,
    ) {
        let Some(target) = frame.targets.iter().rev().find(|target| target.rect.contains(at)) else { return };
        // No finger is back within the millisecond: only a script is.
        let bounces = |(from, when): (Point, u64)| {
            (1..=self.bounce_ms).contains(&moment.now.saturating_sub(when))
                && target.rect.contains(from)
                && from.distance(at) <= BOUNCE_REACH
        };
        if self.lifted.is_some_and(bounces) {
            return self.bouncer = Some(finger);
        }
        match target.grip {
            Grip::Instant => scene.press(&target.tag, moment),
            Grip::Button
                if self.deaf.iter().any(|(tag, until)| *tag == target.tag && moment.now < *until) => {}
            Grip::Button => {
                self.pressers.push(Presser {
                    finger,
                    tag: target.tag.clone(),
                    rect: target.rect,
                    since: moment.now,
                });
            }
            Grip::Handle => {
                let patience = if is_live { STILL_MS.0 } else { STILL_MS.1 };
                if let Some(still) = self.dragger.take_if(|old| moment.now >= old.stirred.1 + patience) {
                    scene.release(still.at, Release::Cancel, moment);
                }
                if self.dragger.is_none() && scene.grab(&target.tag, at, moment) {
                    self.dragger = Some(Dragger { finger, at, moved: false, stirred: (at, moment.now) });
                }
            }
        }
    }

    fn slide(&mut self, finger: u64, to: Point, scene: &mut dyn Scene, moment: &mut Moment) {
        let Some(dragger) = self.dragger.as_mut().filter(|dragger| dragger.finger == finger) else { return };
        if dragger.stirred.0.distance(to) > moment.look.device.touch_slop.into() {
            (dragger.moved, dragger.stirred) = (true, (to, moment.now));
        }
        if dragger.moved && dragger.at != to {
            scene.drag(std::mem::replace(&mut dragger.at, to), to, moment);
            self.obey(moment);
        }
    }

    fn lift(&mut self, finger: u64, at: Point, frame: &Frame, scene: &mut dyn Scene, moment: &mut Moment) {
        if let Some(dragger) = self.dragger.take_if(|dragger| dragger.finger == finger) {
            scene.release(dragger.at, if dragger.moved { Release::Drop } else { Release::Tap }, moment);
        }
        if let Some(index) = self.pressers.iter().position(|presser| presser.finger == finger) {
            let presser = self.pressers.swap_remove(index);
            let stayed = presser.rect.inset(f64::from(moment.look.device.touch_slop)).contains(at);
            let brief = moment.now.saturating_sub(presser.since) <= LONGEST_PRESS_MS;
            if stayed && brief && frame.targets.iter().any(|target| target.tag == presser.tag) {
                scene.press(&presser.tag, moment);
            }
        }
    }
}
