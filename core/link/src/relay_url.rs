//! Where a relay is.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thinnai_core::excerpt;
use thiserror::Error;
use tungstenite::http::Uri;

/// The most relays in a phone's list, or in an invitation.
pub const MAX_RELAYS: usize = 8;

const LONGEST: usize = 200;

const PUBLIC_RELAYS: &str = "nos.lol nostr.mom nostr.data.haus relay.primal.net nostr.oxtr.dev";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RelayUrl {
    pub(crate) has_tls: bool,
    pub(crate) host: String,
    pub(crate) port: u16,
    path: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadRelay {
    #[error("'{}' is not a relay's address, such as wss://relay.example.org", excerpt(.0))]
    NotAnAddress(String),
    #[error("'{}' has no TLS: use wss://, or keep ws:// for a relay on your own network", excerpt(.0))]
    NoTls(String),
    #[error("there are more than {MAX_RELAYS} relays")]
    TooMany,
}

/// On this machine, or on the network of the house.
pub(crate) fn is_local(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    }
}

impl RelayUrl {
    /// The publisher's, from `THINNAI_DEFAULT_RELAYS` at build time, or else some public ones.
    pub fn defaults() -> Vec<RelayUrl> {
        let list = option_env!("THINNAI_DEFAULT_RELAYS").unwrap_or(PUBLIC_RELAYS);
        RelayUrl::list(list).expect("the tests read THINNAI_DEFAULT_RELAYS")
    }

    /// Addresses between spaces, commas or line breaks. Each is kept once.
    pub fn list(text: &str) -> Result<Vec<RelayUrl>, BadRelay> {
        let mut relays = Vec::new();
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';');
        for address in text.split(is_gap).filter(|address| !address.is_empty()) {
            let relay = address.parse()?;
            if !relays.contains(&relay) {
                relays.push(relay);
            }
            if relays.len() > MAX_RELAYS {
                return Err(BadRelay::TooMany);
            }
        }
        Ok(relays)
    }

    /// Without `wss://`, which goes without saying.
    pub fn short(&self) -> String {
        let whole = self.to_string();
        whole.strip_prefix("wss://").unwrap_or(&whole).to_owned()
    }

    fn is_local(&self) -> bool {
        let host = if self.host == "localhost" { Ok(Ipv4Addr::LOCALHOST.into()) } else { self.host.parse() };
        host.is_ok_and(is_local)
    }
}

impl FromStr for RelayUrl {
    type Err = BadRelay;

    fn from_str(text: &str) -> Result<RelayUrl, BadRelay> {
        let bad = || BadRelay::NotAnAddress(text.to_owned());
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("wss", text.trim()));
        let has_tls = match scheme.to_ascii_lowercase().as_str() {
            "wss" | "https" => true,
            "ws" | "http" => false,
            _ => return Err(bad()),
        };
        let uri: Uri = format!("ws://{rest}").parse().map_err(|_| bad())?;
        let (authority, host) = uri.authority().zip(uri.host()).ok_or_else(bad)?;
        let port = match authority.as_str().strip_prefix(host).ok_or_else(bad)? {
            "" if has_tls => 443,
            "" => 80,
            _ => uri.port_u16().ok_or_else(bad)?,
        };
        let host = host.trim_matches(['[', ']']).to_ascii_lowercase();
        let is_name = (host.contains('.') || host == "localhost")
            && host.split('.').all(|label| !label.is_empty())
            && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
        if rest.len() > LONGEST || uri.query().is_some() || !(is_name || host.parse::<IpAddr>().is_ok()) {
            return Err(bad());
        }
        let relay = RelayUrl { has_tls, host, port, path: uri.path().trim_end_matches('/').to_owned() };
        if has_tls || relay.is_local() { Ok(relay) } else { Err(BadRelay::NoTls(text.to_owned())) }
    }
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (scheme, usual_port) = if self.has_tls { ("wss", 443) } else { ("ws", 80) };
        let host = if self.host.contains(':') { format!("[{}]", self.host) } else { self.host.clone() };
        let port = if self.port == usual_port { String::new() } else { format!(":{}", self.port) };
        write!(f, "{scheme}://{host}{port}{}", self.path)
    }
}

impl From<RelayUrl> for String {
    fn from(relay: RelayUrl) -> String {
        relay.to_string()
    }
}

impl TryFrom<String> for RelayUrl {
    type Error = BadRelay;

    fn try_from(text: String) -> Result<RelayUrl, BadRelay> {
        text.parse()
    }
}
