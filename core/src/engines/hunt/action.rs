use std::fmt;
use std::str::FromStr;

use crate::NotAnAction;
use crate::engines::lattice::Point;
use crate::word::number;

/// In text, points are numbered from 1: `Point(0)` is `1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// `12`
    Place(Point),
    /// `12-13`
    Step { from: Point, to: Point },
    /// `1x10`
    Jump { from: Point, to: Point },
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Action::Place(at) => write!(f, "{}", at.0 + 1),
            Action::Step { from, to } => write!(f, "{}-{}", from.0 + 1, to.0 + 1),
            Action::Jump { from, to } => write!(f, "{}x{}", from.0 + 1, to.0 + 1),
        }
    }
}

impl FromStr for Action {
    type Err = NotAnAction;

    fn from_str(text: &str) -> Result<Action, NotAnAction> {
        let point = |text| match number(text) {
            Some(number @ 1..=25u8) => Ok(Point(number - 1)),
            _ => Err(NotAnAction),
        };
        Ok(if let Some((from, to)) = text.split_once('-') {
            Action::Step { from: point(from)?, to: point(to)? }
        } else if let Some((from, to)) = text.split_once('x') {
            Action::Jump { from: point(from)?, to: point(to)? }
        } else {
            Action::Place(point(text)?)
        })
    }
}
