use std::fmt;
use std::str::FromStr;

use super::SLOTS;
use crate::{NotAnAction, Seat};

/// A pit on a board of a known size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit {
    index: u8,
    per_side: u8,
}

impl Pit {
    #[inline]
    pub(super) fn new(index: u8, per_side: u8) -> Pit {
        Pit { index, per_side }
    }

    /// Its place in anticlockwise order: a1 is 0, and b1 follows the last of row a.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.index) % SLOTS
    }

    #[inline]
    pub fn owner(self) -> Seat {
        Seat((self.index >= self.per_side).into())
    }

    /// Counted from 1 at its owner's left.
    #[inline]
    pub fn number(self) -> u8 {
        self.index - self.owner().0 * self.per_side + 1
    }

    #[inline]
    pub fn opposite(self) -> Pit {
        Pit { index: 2 * self.per_side - 1 - self.index, ..self }
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Action::from(*self).fmt(f)
    }
}

impl fmt::Debug for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The choice of a pit to lift, by its name: `a3`. [`Sowing::pit_of`](super::Sowing::pit_of) finds the pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    pub owner: Seat,
    pub number: u8,
}

impl From<Pit> for Action {
    #[inline]
    fn from(pit: Pit) -> Action {
        Action { owner: pit.owner(), number: pit.number() }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.owner.0), self.number)
    }
}

impl FromStr for Action {
    type Err = NotAnAction;

    fn from_str(text: &str) -> Result<Action, NotAnAction> {
        match *text.as_bytes() {
            [row @ b'a'..=b'b', digit @ b'1'..=b'7'] => {
                Ok(Action { owner: Seat(row - b'a'), number: digit - b'0' })
            }
            _ => Err(NotAnAction),
        }
    }
}
