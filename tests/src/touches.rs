//! A recorded game, which the Rust, Kotlin and Swift tests all replay.

use kurbo::{Point, Vec2};
use serde::{Deserialize, Serialize};
use thinnai_view::{Device, TouchPhase};

use crate::Phone;

/// On a fresh phone of this size, `presses` lead to a table, where one finger makes `touches`.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct TouchStream {
    pub width: f32,
    pub height: f32,
    pub presses: Vec<String>,
    /// What the save should then hold.
    pub actions: Vec<String>,
    pub score: Vec<u32>,
    pub touches: Vec<TimedTouch>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedTouch {
    /// Milliseconds since the last press.
    pub at: u64,
    /// `down`, `move` or `up`.
    pub phase: String,
    pub x: f64,
    pub y: f64,
}

impl TouchStream {
    /// A whole game of Pallanguzhi with each move in one slightly wobbly stroke.
    pub fn record() -> TouchStream {
        let Device { width, height, .. } = Device::default();
        let presses = vec!["language-en".to_owned(), "quick-start".to_owned()];
        let mut stream =
            TouchStream { width, height, presses, actions: vec![], score: vec![], touches: vec![] };
        let mut phone = stream.table();
        let start = phone.now;
        while let Some(action) = phone.save().session.legal().last() {
            let mut points: Vec<Point> = phone.route(action).iter().map(|tag| phone.centre(tag)).collect();
            points.extend(points.last().copied());
            for (index, &point) in points.iter().enumerate() {
                let (phase, pause) = match index {
                    0 => ("down", 2000),
                    _ if index + 1 == points.len() => ("up", 40),
                    _ => ("move", 120),
                };
                let Point { x, y } = (point + 5.0 * Vec2::from_angle(index as f64 * 2.4)).round();
                let touch = TimedTouch { at: phone.now - start + pause, phase: phase.into(), x, y };
                touch.send(&mut phone, start);
                stream.touches.push(touch);
            }
        }
        let session = phone.save().session;
        TouchStream { actions: session.actions().to_vec(), score: session.live().score(), ..stream }
    }

    /// A fresh phone after the presses.
    pub fn table(&self) -> Phone {
        let mut phone = Phone::new(Device { width: self.width, height: self.height, ..Device::default() });
        self.presses.iter().for_each(|tag| phone.press(tag));
        phone
    }

    pub fn replay(&self) -> Phone {
        let mut phone = self.table();
        let start = phone.now;
        self.touches.iter().for_each(|touch| touch.send(&mut phone, start));
        phone
    }
}

impl TimedTouch {
    pub fn phase(&self) -> TouchPhase {
        match self.phase.as_str() {
            "down" => TouchPhase::Down,
            "up" => TouchPhase::Up,
            _ => TouchPhase::Move,
        }
    }

    fn send(&self, phone: &mut Phone, start: u64) {
        phone.wait(start + self.at - phone.now);
        phone.touch(0, self.phase(), Point::new(self.x, self.y));
    }
}
