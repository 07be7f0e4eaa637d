use std::fmt;
use std::str::FromStr;

use super::lattice;
use crate::NotAnAction;
use crate::engines::lattice::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// `c4-c5`
    Step { from: Point, to: Point },
    /// `c4xc6`
    Jump { from: Point, to: Point },
    /// `+c5`
    Revive(Point),
    /// `pass`: stops a chain, or declines to revive.
    Pass,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |point| lattice().name(point);
        match *self {
            Action::Step { from, to } => write!(f, "{}-{}", name(from), name(to)),
            Action::Jump { from, to } => write!(f, "{}x{}", name(from), name(to)),
            Action::Revive(at) => write!(f, "+{}", name(at)),
            Action::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Action {
    type Err = NotAnAction;

    fn from_str(text: &str) -> Result<Action, NotAnAction> {
        let point = |name| lattice().point(name).ok_or(NotAnAction);
        if let Some((from, to)) = text.split_once('-') {
            Ok(Action::Step { from: point(from)?, to: point(to)? })
        } else if let Some((from, to)) = text.split_once('x') {
            Ok(Action::Jump { from: point(from)?, to: point(to)? })
        } else if let Some(at) = text.strip_prefix('+') {
            point(at).map(Action::Revive)
        } else {
            (text == "pass").then_some(Action::Pass).ok_or(NotAnAction)
        }
    }
}
