//! The glass between a shell and one scene.

use thinnai_view::{Cue, Input, TouchPhase};

use crate::canvas::Frame;
use crate::fingers::Fingers;
use crate::stage::Stage;
use crate::{Look, Moment, Output, Scene};

/// Use a new surface for each scene. After [`Surface::input`] or [`Surface::act`], call [`Surface::flush`].
pub struct Surface {
    look: Look,
    stage: Stage,
    fingers: Fingers,
    frame: Frame,
    /// Whether the scene may have changed since `frame` was drawn.
    stale: bool,
    output: Output,
    quiet_until: u64,
    landings: Vec<(u64, usize)>,
}

impl Surface {
    pub fn new(look: Look) -> Surface {
        Surface {
            frame: Frame { area: look.safe_area(), ..Frame::default() },
            look,
            stage: Stage::default(),
            fingers: Fingers::default(),
            stale: true,
            output: Output::default(),
            quiet_until: 0,
            landings: Vec::new(),
        }
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    /// A second tap on the same place within this time counts for nothing. At first there is no such time.
    pub fn set_bounce_ms(&mut self, ms: u64) {
        self.fingers.bounce_ms = ms;
    }

    /// A button that takes another's place ignores fingers for this long. At first there is no such time.
    pub fn set_deaf_ms(&mut self, ms: u64) {
        self.fingers.deaf_ms = ms;
    }

    /// Lays the scene out afresh if the look differs.
    pub fn set_look(&mut self, look: Look, scene: &mut dyn Scene, now: u64) {
        if look != self.look {
            self.look = look;
            self.resend(scene, now);
        }
    }

    /// Makes the next flush hold the whole scene, for a shell that has lost it.
    pub fn resend(&mut self, scene: &mut dyn Scene, now: u64) {
        self.cancel_touches(scene, now);
        self.stage = Stage::default();
    }

    pub fn cancel_touches(&mut self, scene: &mut dyn Scene, now: u64) {
        self.with_moment(now, |fingers, _, moment| fingers.cancel_all(scene, moment));
    }

    /// Takes `Touched` and `Press`. Any other input, `Wake` included, needs only the flush.
    pub fn input(&mut self, scene: &mut dyn Scene, input: &Input, now: u64) {
        match input {
            Input::Touched { touches } => {
                for &touch in touches {
                    if touch.phase != TouchPhase::Move {
                        self.redraw(scene, now);
                    }
                    let is_live = touch.phase == TouchPhase::Down && self.stage.offers_at(touch.x, touch.y);
                    self.with_moment(now, |fingers, frame, moment| {
                        fingers.touch(touch, is_live, frame, scene, moment)
                    });
                }
            }
            Input::Press { tag } => {
                self.redraw(scene, now);
                if self.stage.offers(tag) {
                    self.act(now, |moment| scene.press(tag, moment));
                }
            }
            _ => {}
        }
    }

    /// Lends a moment, for calling a scene's own methods.
    pub fn act<T>(&mut self, now: u64, act: impl FnOnce(&mut Moment) -> T) -> T {
        self.with_moment(now, |_, _, moment| act(moment))
    }

    /// Ticks the scene, draws it, and hands over all that has come of it.
    pub fn flush(&mut self, scene: &mut dyn Scene, now: u64) -> Output {
        self.tick(scene, now);
        self.flush_still(scene, now)
    }

    /// Lets the scene do what is due.
    pub fn tick(&mut self, scene: &mut dyn Scene, now: u64) {
        if self.frame.targets.is_empty() {
            // The tick needs the area that the scene is drawn in.
            self.redraw(scene, now);
        }
        self.output.wake_at = self.act(now, |moment| scene.tick(moment));
    }

    /// A flush with no tick. A scene that is never ticked stands still.
    pub fn flush_still(&mut self, scene: &dyn Scene, now: u64) -> Output {
        self.redraw(scene, now);
        self.landings.retain(|&(at_ms, _)| at_ms >= now);
        Output { scene: self.stage.take_change(), ..std::mem::take(&mut self.output) }
    }

    /// How many seeds lie where a cue of the last flush drops one.
    #[doc(hidden)]
    pub fn seeds_under(&self, cue: Cue) -> usize {
        self.landings.iter().rfind(|&&(at_ms, _)| at_ms == cue.at_ms).map_or(0, |&(_, among)| among)
    }

    fn redraw(&mut self, scene: &dyn Scene, now: u64) {
        if std::mem::take(&mut self.stale) {
            let frame = self.stage.show(&self.look, now, |canvas| scene.draw(canvas));
            self.fingers.note_replaced_buttons(&self.frame, &frame, now);
            self.frame = frame;
        }
    }

    fn with_moment<T>(&mut self, now: u64, act: impl FnOnce(&mut Fingers, &Frame, &mut Moment) -> T) -> T {
        self.stale = true;
        let mut moment = Moment {
            now,
            look: &self.look,
            area: self.frame.area,
            output: &mut self.output,
            quiet_until: &mut self.quiet_until,
            landings: &mut self.landings,
            lets_go: false,
        };
        let result = act(&mut self.fingers, &self.frame, &mut moment);
        self.fingers.obey(&mut moment);
        result
    }
}
