//! The ways a sprite can get from one pose to another.

use kurbo::{Affine, Point};
use thinnai_view::{Ease, Keyframe, Pose};

/// Durations are in milliseconds. With reduced motion, every one of these is a [`Motion::Snap`].
#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    Snap,
    /// For what a finger holds: a journey under way is redirected, and otherwise it snaps.
    Follow,
    Glide(u64),
    /// Grows and shrinks on the way, as if lifted over the board.
    Fly(u64),
    /// Hops by way of these points, taking `ms_each` to each of them and as long again to its place.
    Walk {
        through: Vec<Point>,
        ms_each: u64,
    },
    /// Passes through poses at these times from the start, and is at rest after `ms`.
    Tumble {
        through: Vec<(u64, Pose)>,
        ms: u64,
    },
}

/// Takes a pose from a canvas's coordinates to the window's.
pub(crate) fn in_window(pose: Pose, turn: Affine) -> Pose {
    let at = turn * Point::new(pose.x.into(), pose.y.into());
    let [cos, sin, ..] = turn.as_coeffs();
    let turned = sin.atan2(cos).to_degrees().round().rem_euclid(360.0) as f32;
    Pose { x: at.x as f32, y: at.y as f32, degrees: pose.degrees + turned, ..pose }
}

impl Motion {
    /// The way from `start` to `to`, both in the window's coordinates. `busy_until` is when the journey
    /// under way would have ended.
    pub(crate) fn keyframes(
        &self,
        start: Keyframe,
        to: Pose,
        turn: Affine,
        busy_until: u64,
    ) -> Vec<Keyframe> {
        let frame = |ms: u64, pose: Pose, ease: Ease| Keyframe { at_ms: start.at_ms + ms, pose, ease };
        let hop = |from: Pose, to: Pose, begin: u64, ms: u64, rise: f32| {
            let halfway = from.towards(to, 0.5);
            let top = Pose { scale: halfway.scale * rise, ..halfway };
            [frame(begin + ms / 2, top, Ease::Quicken), frame(begin + ms, to, Ease::Slow)]
        };
        let mut frames = vec![start];
        match self {
            Motion::Follow if busy_until > start.at_ms => {
                frames.push(frame(busy_until - start.at_ms, to, Ease::Slow));
            }
            Motion::Snap | Motion::Follow => frames.push(frame(0, to, Ease::Steady)),
            Motion::Glide(ms) => frames.push(frame(*ms, to, Ease::Slow)),
            Motion::Fly(ms) => frames.extend(hop(start.pose, to, 0, *ms, 1.45)),
            Motion::Walk { through, ms_each } => {
                let stop = |point: &Point| {
                    let at = turn * *point;
                    Pose { x: at.x as f32, y: at.y as f32, ..to }
                };
                let mut from = start.pose;
                for (index, next) in through.iter().map(stop).chain([to]).enumerate() {
                    frames.extend(hop(from, next, index as u64 * ms_each, *ms_each, 1.2));
                    from = next;
                }
            }
            Motion::Tumble { through, ms } => {
                frames
                    .extend(through.iter().map(|&(at, pose)| frame(at, in_window(pose, turn), Ease::Steady)));
                frames.push(frame(*ms, to, Ease::Slow));
            }
        }
        frames
    }
}
