//! Keys, hashes and ids, which are all 32 bytes and all written in hex.

use std::fmt;

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hex32(pub [u8; 32]);

/// A phone's public key on one board.
pub type Phone = Hex32;
/// What relays know a game by.
pub type Topic = Hex32;
pub type EventId = Hex32;

pub fn sha256(parts: &[&[u8]]) -> Hex32 {
    Hex32(parts.iter().fold(Sha256::new(), |hasher, part| hasher.chain_update(part)).finalize().into())
}

impl Hex32 {
    /// Enough of a hash to name something among a few thousand.
    pub(crate) fn short(&self) -> String {
        HEXLOWER.encode(&self.0[..8])
    }
}

impl fmt::Display for Hex32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        HEXLOWER.encode_display(&self.0).fmt(f)
    }
}

impl fmt::Debug for Hex32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.short())
    }
}

impl From<Hex32> for String {
    fn from(bytes: Hex32) -> String {
        HEXLOWER.encode(&bytes.0)
    }
}

impl TryFrom<String> for Hex32 {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Hex32, &'static str> {
        let bytes = HEXLOWER.decode(text.as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Hex32).ok_or("expected 64 hex digits")
    }
}
