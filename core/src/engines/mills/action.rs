use std::fmt;
use std::str::FromStr;

use super::Board;
use crate::NotAnAction;
use crate::engines::lattice::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// `d2`
    Place(Point),
    /// `d2-d3`: a slide, or a flight.
    Move { from: Point, to: Point },
    /// `xd2`
    Remove(Point),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |point| Board::PLAIN.lattice().name(point);
        match *self {
            Action::Place(at) => f.write_str(name(at)),
            Action::Move { from, to } => write!(f, "{}-{}", name(from), name(to)),
            Action::Remove(at) => write!(f, "x{}", name(at)),
        }
    }
}

impl FromStr for Action {
    type Err = NotAnAction;

    fn from_str(text: &str) -> Result<Action, NotAnAction> {
        let point = |name| Board::PLAIN.lattice().point(name).ok_or(NotAnAction);
        Ok(if let Some((from, to)) = text.split_once('-') {
            Action::Move { from: point(from)?, to: point(to)? }
        } else if let Some(at) = text.strip_prefix('x') {
            Action::Remove(point(at)?)
        } else {
            Action::Place(point(text)?)
        })
    }
}
