//! A rule set as bytes: the version and the length of its changes in pairs of bytes (four bits each), the
//! game, its changes from the game's defaults, and a CRC-32 of all that.
//!
//! Version 1 gives each change two bytes: six bits of option and ten of value. That has room for 15, so
//! version 2 is written for more: eight bytes with a bit for each changed option, lowest first, then their
//! values in that order, a byte each, and a zero if that is needed to fill the last pair. A value over 254 is
//! written as 255 and then in two bytes.

use crc::{CRC_32_ISCSI, Crc};

use super::CodeError;
use super::numbers::{GAMES, OPTIONS};
use crate::{RuleError, RuleSet};

const MOST_PAIRS: usize = 15;
const VALUE_BITS: u32 = 10;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);

/// The length of the payload that begins with this byte. Every version keeps this and the checksum as
/// they are, so that a newer code is never taken for a mistyped one.
pub(super) fn length(first: u8) -> usize {
    2 + 2 * usize::from(first & 0xF) + 4
}

/// An option's number, and its value's.
type Change = (u16, u16);

pub(super) fn write(rules: &RuleSet) -> Vec<u8> {
    const NUMBERED: &str = "every game, option and word has a number in code/numbers.rs";
    let game = GAMES.iter().position(|&game| game == rules.game()).expect(NUMBERED);
    let changes: Option<Vec<_>> = rules.changes().into_iter().map(number_change).collect();
    let changes = changes.expect(NUMBERED);
    let (version, body) =
        if changes.len() <= MOST_PAIRS { (1, write_few(changes)) } else { (2, write_many(changes)) };
    assert!(body.len() / 2 <= MOST_PAIRS, "no game has so many options");
    let mut bytes = [vec![version << 4 | (body.len() / 2) as u8, game as u8], body].concat();
    // Low byte first, which is what lets this CRC catch every short burst of errors.
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    bytes
}

fn number_change((key, value): (&str, &str)) -> Option<Change> {
    let option = OPTIONS.iter().position(|&(name, _)| name == key)?;
    let value = match OPTIONS[option].1 {
        [] => value.parse().ok()?,
        words => words.iter().position(|&word| word == value)?,
    };
    Some((option as u16, value as u16))
}

fn write_few(changes: Vec<Change>) -> Vec<u8> {
    changes.into_iter().flat_map(|(option, value)| (option << VALUE_BITS | value).to_be_bytes()).collect()
}

fn write_many(mut changes: Vec<Change>) -> Vec<u8> {
    changes.sort_unstable();
    let changed: u64 = changes.iter().map(|&(option, _)| 1 << option).sum();
    let mut bytes = changed.to_le_bytes().to_vec();
    for (_, value) in changes {
        bytes.push(value.min(u8::MAX.into()) as u8);
        if value >= u8::MAX.into() {
            bytes.extend(value.to_be_bytes());
        }
    }
    bytes.resize(bytes.len().next_multiple_of(2), 0);
    bytes
}

/// The inner error is for rules that are all known, but cannot be played as they are written.
pub(super) fn read(bytes: &[u8]) -> Result<Result<RuleSet, RuleError>, CodeError> {
    match bytes.split_last_chunk() {
        Some((body, &checksum)) if CHECKSUM.checksum(body) == u32::from_le_bytes(checksum) => {
            // The code is as its maker wrote it, so whatever is not understood is from a later version.
            read_body(body).ok_or(CodeError::Newer)
        }
        _ => Err(CodeError::Mistyped),
    }
}

fn read_body(body: &[u8]) -> Option<Result<RuleSet, RuleError>> {
    let (&[first, game], changes) = body.split_first_chunk()?;
    let changes = match first >> 4 {
        1 => read_few(changes),
        2 => read_many(changes)?,
        _ => return None,
    };
    let changes: Option<Vec<_>> = changes.into_iter().map(name_change).collect();
    Some(RuleSet::of(GAMES.get(usize::from(game))?, changes?))
}

fn read_few(bytes: &[u8]) -> Vec<Change> {
    let pairs = bytes.as_chunks().0.iter().copied().map(u16::from_be_bytes);
    pairs.map(|pair| (pair >> VALUE_BITS, pair % (1 << VALUE_BITS))).collect()
}

fn read_many(bytes: &[u8]) -> Option<Vec<Change>> {
    let (&changed, values) = bytes.split_first_chunk()?;
    let mut values = values.iter().copied();
    let mut next_value = || match values.next()? {
        u8::MAX => Some(u16::from_be_bytes([values.next()?, values.next()?])),
        value => Some(value.into()),
    };
    let options = (0..64).filter(|option| u64::from_le_bytes(changed) >> option & 1 == 1);
    options.map(|option| Some((option, next_value()?))).collect()
}

fn name_change((option, value): Change) -> Option<(&'static str, String)> {
    let &(key, words) = OPTIONS.get(usize::from(option))?;
    let value = usize::from(value);
    Some((key, if words.is_empty() { value.to_string() } else { (*words.get(value)?).to_owned() }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_code_with_an_unknown_version_game_or_option_is_newer_not_mistyped() {
        for body in [&[0x30, 0][..], &[0x20, 0], &[0x10, 200], &[0x11, 0, 0xFC, 0]] {
            let bytes = [body, &CHECKSUM.checksum(body).to_le_bytes()].concat();
            assert_eq!(read(&bytes), Err(CodeError::Newer));
        }
    }

    #[test]
    fn version_2_holds_values_of_any_size() {
        let changes = vec![(0, 1), (1, 1000), (11, 255), (45, 254), (63, 0)];
        assert_eq!(read_many(&write_many(changes.clone())), Some(changes));
    }
}
