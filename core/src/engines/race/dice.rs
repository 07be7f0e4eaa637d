use std::fmt;
use std::str::FromStr;

use self::Throw::{One, Two};
use super::Action;
use crate::NotAnAction;
use crate::word::number;

/// What one throw gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Throw {
    /// `t5`; Taabla's blank is `t0`.
    One(u8),
    /// `t3-6`: Pagade's two dice, smaller first, or the two halves of a Taabla throw.
    Two(u8, u8),
}

impl Throw {
    #[inline]
    pub const fn total(self) -> u8 {
        match self {
            One(number) => number,
            Two(first, second) => first + second,
        }
    }

    pub fn numbers(self) -> Vec<u8> {
        match self {
            One(number) => vec![number],
            Two(first, second) => vec![first, second],
        }
    }

    /// The other number, if `number` is one of two.
    #[inline]
    pub fn without(self, number: u8) -> Option<Throw> {
        match self {
            Two(spent, other) | Two(other, spent) if spent == number => Some(One(other)),
            _ => None,
        }
    }

    /// Reads a position's `unspent` field.
    pub(in crate::engines) fn from_numbers(text: &str) -> Option<Throw> {
        format!("t{}", text.replace(',', "-")).parse().ok()
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            One(number) => write!(f, "t{number}"),
            Two(first, second) => write!(f, "t{first}-{second}"),
        }
    }
}

impl FromStr for Throw {
    type Err = NotAnAction;

    fn from_str(text: &str) -> Result<Throw, NotAnAction> {
        let read = |text| number::<u8>(text).filter(|&number| number <= 12).ok_or(NotAnAction);
        let numbers = text.strip_prefix('t').ok_or(NotAnAction)?;
        match numbers.split_once('-') {
            Some((first, second)) => Ok(Two(read(first)?, read(second)?)),
            None => read(numbers).map(One),
        }
    }
}

words! {
    /// What a game throws.
    pub enum Dice {
        /// Two long dice with faces 0, 1, 2 and 3. Two blanks count 12.
        ThayamLong = "thayam-long",
        /// Mouths up are counted; none is 12.
        SixCowries = "six-cowries",
        /// Mouths up are counted; none is 8.
        FourCowries = "four-cowries",
        /// Two long dice with faces 1, 3, 4 and 6.
        PagadeLong = "pagade-long",
        /// Four sticks. Flat sides up: 0 is `t6-6`, 1 is `t1-1`, 2 is `t2`, 3 is `t3` and 4 is `t4-4`.
        Sticks = "sticks",
        /// The same, but two or three flat sides up is the blank `t0`.
        SticksWithBlank = "sticks-with-blank",
    }
}

impl Dice {
    /// Every throw with its weight. The order is part of the save format: a seed picks a throw by it.
    pub const fn falls(self) -> &'static [(Throw, u32)] {
        match self {
            Dice::ThayamLong => {
                &[(One(1), 2), (One(2), 3), (One(3), 4), (One(4), 3), (One(5), 2), (One(6), 1), (One(12), 1)]
            }
            Dice::SixCowries => &[
                (One(1), 6),
                (One(2), 15),
                (One(3), 20),
                (One(4), 15),
                (One(5), 6),
                (One(6), 1),
                (One(12), 1),
            ],
            Dice::FourCowries => &[(One(1), 4), (One(2), 6), (One(3), 4), (One(4), 1), (One(8), 1)],
            Dice::PagadeLong => &[
                (Two(1, 1), 1),
                (Two(1, 3), 2),
                (Two(1, 4), 2),
                (Two(1, 6), 2),
                (Two(3, 3), 1),
                (Two(3, 4), 2),
                (Two(3, 6), 2),
                (Two(4, 4), 1),
                (Two(4, 6), 2),
                (Two(6, 6), 1),
            ],
            Dice::Sticks => &[(Two(1, 1), 4), (Two(4, 4), 1), (Two(6, 6), 1), (One(2), 6), (One(3), 4)],
            Dice::SticksWithBlank => &[(Two(1, 1), 4), (Two(4, 4), 1), (Two(6, 6), 1), (One(0), 10)],
        }
    }

    /// The weight of a throw of these dice: 0 if they cannot fall so, and 1 for any other action.
    #[inline]
    pub fn weight(self, action: Action) -> u32 {
        let Action::Throw(throw) = action else { return 1 };
        self.falls().iter().find(|(fall, _)| *fall == throw).map_or(0, |&(_, weight)| weight)
    }

    pub fn can_fall(self, throw: Throw) -> bool {
        self.weight(Action::Throw(throw)) > 0
    }
}
