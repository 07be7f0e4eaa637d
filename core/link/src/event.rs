//! The Nostr event (NIP-01) that carries a note.

use data_encoding::HEXLOWER;
use k256::schnorr::{Signature, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::PhoneSecret;
use crate::hex::{EventId, Hex32, Phone, Topic, sha256};

/// Addressable, so a relay keeps only the newest of each author and topic.
pub const KIND: u32 = 38446;

pub const MAX_CONTENT_BYTES: usize = 32 * 1024;

const LIFETIME_SECS: u64 = 90 * 86_400;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub(crate) id: EventId,
    pub(crate) pubkey: Phone,
    pub(crate) created_at: u64,
    kind: u32,
    tags: Vec<Vec<String>>,
    pub(crate) content: String,
    sig: String,
}

impl Event {
    pub(crate) fn sign(author: &PhoneSecret, topic: Topic, created_at: u64, content: String) -> Event {
        let expiration = created_at.saturating_add(LIFETIME_SECS);
        let tags = vec![vec!["d".into(), topic.into()], vec!["expiration".into(), expiration.to_string()]];
        let (id, pubkey, sig) = (Hex32::default(), author.phone(), String::new());
        let mut event = Event { id, pubkey, created_at, kind: KIND, tags, content, sig };
        event.id = event.hash();
        let signature = author.0.sign_raw(&event.id.0, &[0; 32]).expect("it fails once in 2^256 times");
        event.sig = HEXLOWER.encode(&signature.to_bytes());
        event
    }

    fn hash(&self) -> EventId {
        let fields = (0, self.pubkey, self.created_at, self.kind, &self.tags, &self.content);
        sha256(&[&serde_json::to_vec(&fields).expect("these are plain data")])
    }

    pub(crate) fn is_signed(&self) -> bool {
        let verify = || {
            let signature = Signature::from_slice(&HEXLOWER.decode(self.sig.as_bytes()).ok()?).ok()?;
            VerifyingKey::from_slice(&self.pubkey.0).ok()?.verify_raw(&self.id.0, &signature).ok()
        };
        self.hash() == self.id && verify().is_some()
    }

    /// None unless it has the kind, size and tags of a note.
    pub fn topic(&self) -> Option<Topic> {
        let is_note = self.kind == KIND && self.content.len() <= MAX_CONTENT_BYTES;
        match self.tags.first()?.as_slice() {
            [name, topic] if is_note && name == "d" => topic.clone().try_into().ok(),
            _ => None,
        }
    }
}
