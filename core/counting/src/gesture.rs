//! Reading one finger as taps, slides along the pits, and seeds carried from place to place.

use kurbo::{Point, Rect};
use thinnai_table::Release;
use thinnai_table::boards::sowing::{layout::Layout, stroke};

/// A finger that comes down again within this long of leaving the glass has only bounced.
const BOUNCE_MS: u64 = 120;

/// A finger that stays where it is for longer was resting there, and its leaving is no tap.
const LONGEST_TAP_MS: u64 = 2500;

/// A shaky finger may wander this far, in dp, and still have tapped.
const WOBBLE: f64 = 36.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    Tap(String),
    /// A finger came down on a pit that is being sown. A tap on one is a landing and a leaving.
    Land(String),
    /// It left again without sliding.
    Leave,
    /// It went from one pit into another, by their indices.
    Slide(usize, usize),
    /// It took a seed from one place and let it go over another.
    Carry(String, String),
}

/// What a finger can do with something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Press,
    /// The pit with this index, which answers as the finger lands, as it does on the ordinary table.
    Pit(usize, Layout),
    /// A seed can be carried away from it.
    Seed,
    /// A slide along the row taps each pit, and one that leaves the row carries a seed away.
    PitOrSeed(usize, Layout),
}

#[derive(Debug)]
struct Finger {
    tag: String,
    hold: Hold,
    start: Point,
    since: u64,
    at: Point,
    has_slid: bool,
}

#[derive(Debug, Default)]
pub struct Gestures {
    /// None while a bounce is on the glass.
    finger: Option<Finger>,
    left_at: Option<u64>,
}

impl Gestures {
    pub fn grab(&mut self, tag: &str, hold: Hold, at: Point, now: u64) -> Option<Act> {
        if self.left_at.is_some_and(|left| now < left + BOUNCE_MS) {
            return None;
        }
        self.finger = Some(Finger { tag: tag.to_owned(), hold, start: at, since: now, at, has_slid: false });
        matches!(hold, Hold::Pit(..)).then(|| Act::Land(tag.to_owned()))
    }

    pub fn drag(&mut self, from: Point, to: Point) -> Vec<Act> {
        let Some(finger) = &mut self.finger else { return Vec::new() };
        finger.at = to;
        let (Hold::Pit(pit, layout) | Hold::PitOrSeed(pit, layout)) = finger.hold else { return Vec::new() };
        // A tap near a pit's edge may wobble over it.
        if !finger.has_slid && finger.start.distance(to) < WOBBLE / 2.0 {
            return Vec::new();
        }
        let entered = stroke::entered(&layout, pit, if finger.has_slid { from } else { finger.start }, to);
        let (Some(&(_, first)), Some(&(_, last))) = (entered.first(), entered.last()) else {
            return Vec::new();
        };
        let mut acts = Vec::new();
        if let Hold::PitOrSeed(..) = finger.hold {
            let row = |pit: usize| pit / usize::from(layout.per_side);
            if row(first) != row(pit) {
                finger.hold = Hold::Seed;
                return acts;
            }
            acts.push(Act::Tap(finger.tag.clone()));
        }
        (finger.hold, finger.has_slid) = (Hold::Pit(last, layout), true);
        acts.extend(entered.into_iter().map(|(from, into)| Act::Slide(from, into)));
        acts
    }

    /// `places` is everything that the finger might have been let go over.
    pub fn release(&mut self, at: Point, how: Release, places: &[(String, Rect)], now: u64) -> Option<Act> {
        let finger = self.finger.take();
        if how == Release::Cancel {
            return None;
        }
        self.left_at = Some(now);
        let Finger { tag, hold, start, since, has_slid, .. } = finger?;
        let over = places.iter().rev().find(|(_, rect)| rect.contains(at)).map(|(tag, _)| tag);
        let has_stayed = over == Some(&tag) || start.distance(at) < WOBBLE;
        match hold {
            _ if has_stayed && now > since + LONGEST_TAP_MS => None,
            Hold::Pit(..) => (!has_slid).then_some(Act::Leave),
            _ if has_stayed => Some(Act::Tap(tag)),
            Hold::Press => None,
            Hold::Seed | Hold::PitOrSeed(..) => Some(Act::Carry(tag, over?.clone())),
        }
    }

    /// Where a seed has been taken from, and where the finger has it now.
    pub fn carried(&self) -> Option<(&str, Point)> {
        let finger = self.finger.as_ref()?;
        let carries = matches!(finger.hold, Hold::Seed | Hold::PitOrSeed(..));
        (carries && finger.start.distance(finger.at) >= WOBBLE / 2.0).then_some((&finger.tag, finger.at))
    }

    /// What the finger was holding has gone from under it.
    pub fn forget(&mut self) {
        self.finger = None;
    }
}
