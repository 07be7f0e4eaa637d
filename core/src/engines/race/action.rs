use std::fmt;
use std::str::FromStr;

use super::Throw;
use crate::NotAnAction;
use crate::word::number;

/// A place along a seat's own path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(pub u8);

impl Step {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// `t5`, `t3-6`
    Throw(Throw),
    /// `in`: brings a waiting pawn to the first step.
    Enter,
    /// `12+5`
    Move { from: Step, by: u8 },
    /// `26++4`: two pawns together. `by` is the number spent, which in Chowka Bara and Chausar is twice
    /// the distance.
    Pair { from: Step, by: u8 },
    /// `26&2`: Chowka Bara bonds two pawns with a 2, and they move one step.
    Bond { from: Step },
    /// `keep`: the call that saves three top throws.
    Keep,
    /// `void`: the call that strikes them.
    Void,
    /// `pass`
    Pass,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Throw(throw) => throw.fmt(f),
            Action::Enter => f.write_str("in"),
            Action::Move { from, by } => write!(f, "{from}+{by}"),
            Action::Pair { from, by } => write!(f, "{from}++{by}"),
            Action::Bond { from } => write!(f, "{from}&2"),
            Action::Keep => f.write_str("keep"),
            Action::Void => f.write_str("void"),
            Action::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Action {
    type Err = NotAnAction;

    fn from_str(text: &str) -> Result<Action, NotAnAction> {
        let read = |text| number::<u8>(text).ok_or(NotAnAction);
        Ok(match text {
            "in" => Action::Enter,
            "keep" => Action::Keep,
            "void" => Action::Void,
            "pass" => Action::Pass,
            _ => {
                if let Some((from, by)) = text.split_once("++") {
                    Action::Pair { from: Step(read(from)?), by: read(by)? }
                } else if let Some((from, by)) = text.split_once('+') {
                    Action::Move { from: Step(read(from)?), by: read(by)? }
                } else if let Some(from) = text.strip_suffix("&2") {
                    Action::Bond { from: Step(read(from)?) }
                } else {
                    Action::Throw(text.parse()?)
                }
            }
        })
    }
}
