//! The sixteen digits that invite somebody to a board.

use std::fmt;

use serde::{Deserialize, Serialize};
use thinnai_core::MAX_MESSAGE_BYTES;
use thiserror::Error;

const LENGTH: usize = 16;

/// Damm's table. Its check digit catches every wrong digit, and every two neighbours that are swapped.
const DAMM: [[u8; 10]; 10] = [
    [0, 3, 1, 7, 5, 9, 8, 6, 4, 2],
    [7, 0, 9, 2, 1, 5, 4, 8, 6, 3],
    [4, 2, 0, 6, 8, 7, 1, 3, 5, 9],
    [1, 7, 5, 0, 9, 8, 3, 4, 2, 6],
    [6, 1, 2, 3, 0, 4, 5, 9, 7, 8],
    [3, 6, 7, 4, 2, 0, 9, 5, 8, 1],
    [5, 8, 6, 9, 7, 2, 0, 1, 3, 4],
    [8, 9, 4, 5, 3, 6, 2, 0, 1, 7],
    [9, 4, 3, 8, 6, 1, 7, 2, 0, 5],
    [2, 5, 8, 1, 4, 3, 6, 7, 9, 0],
];

/// Latin, Arabic, Urdu, the nine Indian scripts from Devanagari to Malayalam, and full-width.
const ZEROS: [char; 13] = ['0', '٠', '۰', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '０'];

/// Fifteen random digits and a check digit. It is shown as `1234 5678 9012 3456`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Error)]
pub enum CodeError {
    #[error("there is no code in that text: a code has sixteen digits")]
    NotFound,
    #[error("the code has {0} digits, and should have sixteen")]
    WrongLength(usize),
    #[error("the code is mistyped: its last digit does not match the others")]
    Mistyped,
    #[error("the text is too long to hold a code: the limit is {MAX_MESSAGE_BYTES} bytes")]
    TooLong,
}

fn check(digits: &[u8]) -> u8 {
    digits.iter().fold(0, |sum, &digit| DAMM[usize::from(sum)][usize::from(digit)])
}

fn digit(letter: char) -> Option<u8> {
    let value = |zero: &char| u32::from(letter).checked_sub(u32::from(*zero)).filter(|&value| value < 10);
    ZEROS.iter().find_map(value).map(|value| value as u8)
}

/// What people and chat apps put between a code's groups.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '-' | '.' | ',' | '_' | '*' | '\u{200B}'..='\u{2015}' | '\u{202A}'..='\u{202E}')
        || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

impl Code {
    pub fn from_random(mut random: u128) -> Code {
        let mut digits = [0; LENGTH];
        for digit in &mut digits[..LENGTH - 1] {
            (*digit, random) = ((random % 10) as u8, random / 10);
        }
        digits[LENGTH - 1] = check(&digits[..LENGTH - 1]);
        Code(digits)
    }

    /// With no spaces.
    pub fn digits(&self) -> String {
        self.0.iter().map(|digit| char::from(b'0' + digit)).collect()
    }

    /// Finds the first sound code in a message, in any script's digits and however it is spaced.
    pub fn find(message: &str) -> Result<Code, CodeError> {
        if message.len() > MAX_MESSAGE_BYTES {
            return Err(CodeError::TooLong);
        }
        let mut error = CodeError::NotFound;
        for run in message.split(|letter| digit(letter).is_none() && !is_gap(letter)) {
            let groups = run.split(is_gap).filter(|group| !group.is_empty());
            let groups: Vec<Vec<u8>> =
                groups.map(|group| group.chars().filter_map(digit).collect()).collect();
            match Code::among(&groups) {
                Ok(code) => return Ok(code),
                Err(why) => error = error.max(why),
            }
        }
        Err(error)
    }

    /// A number of the sentence may stand right beside the code, so the code's usual shapes come first.
    fn among(groups: &[Vec<u8>]) -> Result<Code, CodeError> {
        let fours = groups.windows(4).filter(|four| four.iter().all(|group| group.len() == 4));
        let shaped = fours.chain(groups.windows(1)).chain([groups]).map(<[_]>::concat);
        let mut candidates = shaped.filter_map(|digits| <[u8; LENGTH]>::try_from(digits).ok()).peekable();
        if candidates.peek().is_some() {
            return candidates.find(|digits| check(digits) == 0).map(Code).ok_or(CodeError::Mistyped);
        }
        match groups.iter().map(Vec::len).sum() {
            count @ 12..=20 => Err(CodeError::WrongLength(count)),
            _ => Err(CodeError::NotFound),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.digits();
        write!(f, "{} {} {} {}", &digits[..4], &digits[4..8], &digits[8..12], &digits[12..])
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.digits()
    }
}

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Code, CodeError> {
        Code::find(&text)
    }
}
