//! The device and the settings that a scene is drawn for.

use kurbo::Rect;
use serde::{Deserialize, Serialize};
use thinnai_text::Words;
use thinnai_view::Device;

/// How fast things move by themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub device: Device,
    pub words: Words,
    /// The language that numbers are said in.
    pub counting_words: Words,
    pub dark: bool,
    pub reduced_motion: bool,
    pub speed: Speed,
    pub sound: bool,
    pub haptics: bool,
    /// A move needs a second tap, for unsteady hands.
    pub confirm_moves: bool,
    /// A forced move or pass plays itself.
    pub play_forced: bool,
}

impl Default for Look {
    fn default() -> Self {
        Look {
            device: Device::default(),
            words: Words::default(),
            counting_words: Words::default(),
            dark: false,
            reduced_motion: false,
            speed: Speed::Normal,
            sound: true,
            haptics: true,
            confirm_moves: false,
            play_forced: true,
        }
    }
}

impl Look {
    /// A duration at the chosen speed, given the one at normal speed.
    pub fn pace(&self, ms: u64) -> u64 {
        match self.speed {
            Speed::Slow => ms * 2,
            Speed::Normal => ms,
            Speed::Fast => ms * 2 / 5,
        }
    }

    pub fn window(&self) -> Rect {
        // A window that is not measured yet still needs a layout.
        let side =
            |length: f32| if length.is_finite() { f64::from(length).clamp(16.0, 8000.0) } else { 16.0 };
        Rect::new(0.0, 0.0, side(self.device.width), side(self.device.height))
    }

    /// The window less its cutouts and gesture areas.
    pub fn safe_area(&self) -> Rect {
        let (window, margins) = (self.window(), self.device.margins);
        let across = |margin: f32| f64::from(margin).max(0.0).min(window.width() / 4.0);
        let down = |margin: f32| f64::from(margin).max(0.0).min(window.height() / 4.0);
        Rect::new(
            across(margins.left),
            down(margins.top),
            window.x1 - across(margins.right),
            window.y1 - down(margins.bottom),
        )
    }

    /// Whether text is so large that a board should give up some beauty for its numerals.
    pub(crate) fn is_large_print(&self) -> bool {
        self.device.font_scale >= 1.3
    }

    /// How much larger than on a small phone to draw buttons and text.
    pub fn unit(&self) -> f64 {
        (self.window().size().min_side() / 400.0).clamp(1.0, 1.6)
    }
}
