//! A code with the ways to reach its board, as a link.

use std::net::SocketAddr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::relay_url::is_local;
use crate::{Code, CodeError, MAX_RELAYS, RelayUrl};

const PATH: &str = "/join/";

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: Code,
    pub relays: Vec<RelayUrl>,
    /// The host's address on the local network.
    pub near: Option<SocketAddr>,
}

impl From<Code> for Invitation {
    fn from(code: Code) -> Invitation {
        Invitation { code, relays: Vec::new(), near: None }
    }
}

impl Invitation {
    /// On the publisher's site if there is one, and then in the fragment, which no server is sent.
    pub fn link(&self, site: Option<&str>) -> String {
        let start = site.map_or(format!("thinnai:/{PATH}"), |host| format!("https://{host}{PATH}#"));
        let relays = self.relays.iter().map(|relay| ("r", relay.short()));
        let fields = relays.chain(self.near.map(|address| ("n", address.to_string())));
        let fields: Vec<_> =
            fields.map(|(key, value)| format!("{key}={}", utf8_percent_encode(&value, ESCAPED))).collect();
        let mark = if fields.is_empty() { "" } else { "?" };
        format!("{start}{}{mark}{}", self.code.digits(), fields.join("&"))
    }

    /// Finds a code in a message, with whatever a link to it adds. A link cannot send the phone to an
    /// address outside the house.
    pub fn find(message: &str) -> Result<Invitation, CodeError> {
        let mut invitation = Invitation::from(Code::find(message)?);
        let query = message.split_once(&format!("{}?", invitation.code.digits())).unwrap_or_default().1;
        let query = query.split(char::is_whitespace).next().unwrap_or_default();
        // A value's own punctuation is encoded, so any that ends the link belongs to the sentence.
        for field in query.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric()).split('&') {
            let (key, value) = field.split_once('=').unwrap_or_default();
            let value = percent_decode_str(value).decode_utf8_lossy();
            match key {
                "r" if invitation.relays.len() < MAX_RELAYS => invitation.relays.extend(value.parse()),
                "n" => invitation.near = value.parse().ok().filter(|near: &SocketAddr| is_local(near.ip())),
                _ => {}
            }
        }
        Ok(invitation)
    }
}
