//! The byte pipes that a shell opens for linked games. `docs/reference/bindings.md` lists the kinds.

/// Pass over any of an unknown kind. Fields that a kind has no use for are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, uniffi::Record)]
#[non_exhaustive]
pub struct SocketOrder {
    pub kind: String,
    pub pipe: u32,
    pub host: String,
    pub port: u16,
    pub bytes: Vec<u8>,
}

impl SocketOrder {
    pub fn new(kind: &str, pipe: u32, host: String, port: u16, bytes: Vec<u8>) -> SocketOrder {
        SocketOrder { kind: kind.into(), pipe, host, port, bytes }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, uniffi::Record)]
#[non_exhaustive]
pub struct SocketNews {
    pub kind: String,
    #[uniffi(default = 0)]
    pub pipe: u32,
    /// An IP address, or why a pipe has ended.
    #[uniffi(default = "")]
    pub text: String,
    #[uniffi(default = 0)]
    pub port: u16,
    #[uniffi(default = None)]
    pub bytes: Option<Vec<u8>>,
}

impl SocketNews {
    pub fn new(kind: &str, pipe: u32, text: String, port: u16, bytes: Option<Vec<u8>>) -> SocketNews {
        SocketNews { kind: kind.into(), pipe, text, port, bytes }
    }
}
