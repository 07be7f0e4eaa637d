use std::fmt;
use std::str::FromStr;

use super::LATTICES;
use crate::NotAnAction;
use crate::engines::lattice::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `b2`
    Place(Point),
    /// `b2-c3`: a slide, or a flight.
    Move { from: Point, to: Point },
}

impl Action {
    /// The point that is left, if any, and the one that is taken up.
    #[inline]
    pub fn ends(self) -> (Option<Point>, Point) {
        match self {
            Action::Place(to) => (None, to),
            Action::Move { from, to } => (Some(from), to),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |point| LATTICES[0].name(point);
        match *self {
            Action::Place(at) => f.write_str(name(at)),
            Action::Move { from, to } => write!(f, "{}-{}", name(from), name(to)),
        }
    }
}

impl FromStr for Action {
    type Err = NotAnAction;

    fn from_str(text: &str) -> Result<Action, NotAnAction> {
        let point = |name| LATTICES[0].point(name).ok_or(NotAnAction);
        match text.split_once('-') {
            Some((from, to)) => Ok(Action::Move { from: point(from)?, to: point(to)? }),
            None => point(text).map(Action::Place),
        }
    }
}
