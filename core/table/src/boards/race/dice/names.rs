//! What players call their dice and their throws.

use thinnai_core::engines::race::{Dice, Throw};
use thinnai_text::{Words, msg, say};

use crate::boards::race::engines::Style;

pub fn dice_name(dice: Dice, words: Words) -> String {
    let message = match dice {
        Dice::FourCowries => msg::RACE_DICE_FOUR_COWRIES,
        Dice::SixCowries => msg::RACE_DICE_SIX_COWRIES,
        Dice::ThayamLong => msg::RACE_DICE_THAYAM,
        Dice::PagadeLong => msg::RACE_DICE_PAGADE,
        Dice::Sticks | Dice::SticksWithBlank => msg::RACE_DICE_STICKS,
    };
    say!(words, message)
}

/// A throw's traditional name, if it has one. Three games share six cowries, each with its own words.
pub fn nickname(dice: Dice, throw: Throw, style: Option<Style>, words: Words) -> Option<String> {
    let message = match (dice, throw, style) {
        (Dice::ThayamLong, Throw::One(1), _) | (_, Throw::One(1), Some(Style::Floor | Style::Cotton)) => {
            msg::RACE_DAYAM
        }
        (_, _, Some(Style::Floor | Style::Cotton | Style::Sheet)) => return None,
        (Dice::FourCowries, Throw::One(4), _) | (_, Throw::One(6), Some(Style::Inlay)) => msg::RACE_CHOWKA,
        (Dice::FourCowries, Throw::One(8), _) | (Dice::SixCowries, Throw::One(12), _) => msg::RACE_BAARA,
        (Dice::PagadeLong, Throw::Two(1, 1), _) => msg::RACE_DUGA,
        (Dice::PagadeLong, Throw::Two(3, 3), _) => msg::RACE_ITTHIGE,
        (Dice::PagadeLong, Throw::Two(4, 4), _) => msg::RACE_ENTU,
        (Dice::PagadeLong, Throw::Two(6, 6), _) => msg::RACE_HANNERADU,
        (Dice::Sticks | Dice::SticksWithBlank, Throw::Two(1, 1), _) => msg::RACE_TABL,
        (Dice::Sticks, Throw::One(2), _) => msg::RACE_DOGAM,
        (Dice::Sticks, Throw::One(3), _) => msg::RACE_TIGAM,
        (_, Throw::One(0), _) => msg::RACE_BLANK,
        _ => return None,
    };
    Some(say!(words, message))
}

/// "5", or "3+6".
pub fn numerals(throw: Throw, words: Words) -> String {
    match throw {
        Throw::One(number) => words.number(number),
        Throw::Two(first, second) => words.number(format_args!("{first}+{second}")),
    }
}

/// A throw's numbers, after its traditional name if it has one.
pub fn throw_name(dice: Dice, throw: Throw, words: Words) -> String {
    named_throw(dice, throw, None, words)
}

pub fn named_throw(dice: Dice, throw: Throw, style: Option<Style>, words: Words) -> String {
    match nickname(dice, throw, style, words) {
        Some(name) => say!(words, msg::RACE_NAMED_THROW, name = name, number = numerals(throw, words)),
        None => numerals(throw, words),
    }
}
