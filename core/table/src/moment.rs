//! What a scene can know and do while it answers a touch or a tick.

use kurbo::Rect;
use thinnai_view::{Cue, CueKind, SceneChange};

use crate::Look;

/// Closer than this, two clacks are heard as one.
const CUE_GAP_MS: u64 = 40;

/// Cues that would trail this far behind the finger are left out.
const CUE_LAG_MS: u64 = 320;

/// Time to say a number: up to ten, up to twenty, and beyond.
const NUMBER_MS: [u64; 3] = [650, 850, 1100];

/// Something to say aloud, in the counting language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Speech {
    Number(u32),
    Phrase(String),
}

/// Everything that came of the inputs since the last flush.
#[derive(Debug, Default)]
pub struct Output {
    pub scene: Option<SceneChange>,
    pub cues: Vec<Cue>,
    pub speech: Vec<Speech>,
    /// For the screen reader.
    pub announcements: Vec<String>,
    /// Silence what was sent earlier.
    pub hush: bool,
    pub wake_at: Option<u64>,
}

pub struct Moment<'a> {
    pub now: u64,
    pub look: &'a Look,
    /// The canvas's `area` as it was last drawn. Points are in the same coordinates.
    pub area: Rect,
    pub(crate) output: &'a mut Output,
    pub(crate) quiet_until: &'a mut u64,
    /// When a seed is heard to land, and how many it lands among.
    pub(crate) landings: &'a mut Vec<(u64, usize)>,
    pub(crate) lets_go: bool,
}

impl Moment<'_> {
    /// Sounds now, or just after the cue before, so that a fast swipe is heard seed by seed.
    pub fn cue(&mut self, kind: CueKind) {
        let at = self.now.max(*self.quiet_until);
        if at - self.now <= CUE_LAG_MS || kind != CueKind::Drop {
            *self.quiet_until = at + CUE_GAP_MS;
            self.cue_after(at - self.now, kind);
        }
    }

    /// The cue for a seed that lands among so many others.
    #[doc(hidden)]
    pub fn cue_drop(&mut self, among: usize) {
        self.landings.push((self.now.max(*self.quiet_until), among));
        self.cue(CueKind::Drop);
    }

    pub fn cue_after(&mut self, ms: u64, kind: CueKind) {
        let Look { sound, haptics: haptic, .. } = *self.look;
        if sound || haptic {
            self.output.cues.push(Cue { at_ms: self.now + ms, kind, sound, haptic });
        }
    }

    pub fn speak(&mut self, speech: Speech) {
        self.output.speech.push(speech);
    }

    /// Says a number and returns the time to allow for it, given how long each recording lasts, from 1.
    pub fn count(&mut self, number: u32, recorded_ms: &[u64]) -> u64 {
        self.speak(Speech::Number(number));
        let recorded = recorded_ms.get((number as usize).wrapping_sub(1)).copied().unwrap_or(0);
        NUMBER_MS[usize::from(number > 10) + usize::from(number > 20)].max(recorded)
    }

    pub fn announce(&mut self, text: String) {
        self.output.announcements.push(text);
    }

    pub fn hush(&mut self) {
        self.output.cues.clear();
        self.output.speech.clear();
        self.output.hush = true;
    }

    /// Ignores the dragging finger until it lifts, and lets another take over. No release follows.
    pub fn let_go(&mut self) {
        self.lets_go = true;
    }
}
