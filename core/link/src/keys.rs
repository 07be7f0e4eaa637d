//! The secret that a board's phones share, and the one that each keeps to itself.

use argon2::{Algorithm, Argon2, Params, Version};
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use data_encoding::BASE64;
use hkdf::Hkdf;
use k256::schnorr::{SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use crate::Code;
use crate::hex::{Hex32, Phone, Topic};

const SALT: &[u8] = b"thinnai-link-1";

const STRETCH_KIB: u32 = 32 * 1024;
const STRETCH_PASSES: u32 = 3;

const NONCE_BYTES: usize = 24;

fn derive(secret: &[u8], purpose: &[&[u8]]) -> Hex32 {
    let mut derived = Hex32::default();
    let expanded = Hkdf::<Sha256>::new(Some(SALT), secret).expand_multi_info(purpose, &mut derived.0);
    expanded.expect("32 bytes are within HKDF's limit");
    derived
}

/// A code, with what it stretches to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardSecret {
    pub(crate) code: Code,
    root: Hex32,
}

impl BoardSecret {
    /// Slow on purpose, so that codes cannot be guessed from collected notes. Run it in a job.
    pub fn stretch(code: Code) -> BoardSecret {
        let params = Params::new(STRETCH_KIB, STRETCH_PASSES, 1, None).expect("these are within its limits");
        let mut root = Hex32::default();
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into(code.digits().as_bytes(), SALT, &mut root.0)
            .expect("the code and the salt are within its limits");
        BoardSecret { code, root }
    }

    /// Games are numbered from 0, and each rematch is the next.
    pub(crate) fn topic(&self, game: u32) -> Topic {
        derive(&self.root.0, &[b"topic", &game.to_be_bytes()])
    }

    pub(crate) fn cipher(&self, game: u32) -> Cipher {
        Cipher(derive(&self.root.0, &[b"key", &game.to_be_bytes()]))
    }
}

/// A phone's key for one board and its rematches.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Hex32", into = "Hex32")]
pub struct PhoneSecret(pub(crate) SigningKey);

impl PhoneSecret {
    pub fn from_random(random: [u8; 32]) -> PhoneSecret {
        let attempt = |number: u8| PhoneSecret::try_from(derive(&random, &[b"phone", &[number]])).ok();
        (0..=u8::MAX).find_map(attempt).expect("almost any 32 bytes are a key")
    }

    pub fn phone(&self) -> Phone {
        Hex32(self.0.verifying_key().to_bytes().into())
    }

    pub(crate) fn derive(&self, purpose: &[&[u8]]) -> Hex32 {
        derive(&self.0.to_bytes(), purpose)
    }

    /// A cipher that only this phone and the other can make.
    pub(crate) fn cipher_with(&self, other: Phone) -> Option<Cipher> {
        let other = VerifyingKey::from_slice(&other.0).ok()?;
        let shared = k256::ecdh::diffie_hellman(self.0.as_nonzero_scalar(), other.as_affine());
        Some(Cipher(derive(shared.raw_secret_bytes(), &[b"admission"])))
    }
}

impl From<PhoneSecret> for Hex32 {
    fn from(secret: PhoneSecret) -> Hex32 {
        Hex32(secret.0.to_bytes().into())
    }
}

impl TryFrom<Hex32> for PhoneSecret {
    type Error = &'static str;

    fn try_from(bytes: Hex32) -> Result<PhoneSecret, &'static str> {
        SigningKey::from_slice(&bytes.0).map(PhoneSecret).map_err(|_| "that is not a key")
    }
}

/// XChaCha20-Poly1305, as base 64 of the nonce and the ciphertext. The author is bound in, so that
/// nobody can pass off another's note as their own.
#[derive(Clone)]
pub(crate) struct Cipher(Hex32);

impl Cipher {
    /// The nonce comes from the author's secret and the text, so it repeats only if they do.
    pub fn seal(&self, author: &PhoneSecret, text: &[u8]) -> String {
        let nonce = author.derive(&[b"nonce", &self.0.0, text]).0;
        let nonce: [u8; NONCE_BYTES] = std::array::from_fn(|index| nonce[index]);
        let payload = Payload { msg: text, aad: &author.phone().0 };
        let sealed = XChaCha20Poly1305::new(&self.0.0.into()).encrypt(&nonce.into(), payload);
        BASE64.encode(&[&nonce[..], &sealed.expect("a note is within the cipher's limit")].concat())
    }

    pub fn open(&self, author: Phone, sealed: &str) -> Option<Vec<u8>> {
        let bytes = BASE64.decode(sealed.as_bytes()).ok()?;
        let (nonce, msg) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        XChaCha20Poly1305::new(&self.0.0.into())
            .decrypt(&(*nonce).into(), Payload { msg, aad: &author.0 })
            .ok()
    }
}
