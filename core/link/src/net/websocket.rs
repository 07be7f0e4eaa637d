//! A WebSocket client over buffers.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};

use tungstenite::handshake::{HandshakeError, MidHandshake};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{ClientHandshake, Error, Message};

use crate::RelayUrl;
use crate::event::MAX_CONTENT_BYTES;

/// A note with its event around it, and room to spare.
pub const MAX_MESSAGE_BYTES: usize = 2 * MAX_CONTENT_BYTES;

#[derive(Default)]
struct Buffers {
    incoming: VecDeque<u8>,
    outgoing: Vec<u8>,
}

impl Read for Buffers {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.incoming.is_empty() { Err(ErrorKind::WouldBlock.into()) } else { self.incoming.read(into) }
    }
}

impl Write for Buffers {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.outgoing.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

enum State {
    Greeting(MidHandshake<ClientHandshake<Buffers>>),
    Open(tungstenite::WebSocket<Buffers>),
    Broken,
}

pub struct WebSocket(Box<State>);

/// Why a socket is of no more use.
pub enum Break {
    Closed,
    Oversized,
    Garbled(String),
}

impl From<Error> for Break {
    fn from(error: Error) -> Break {
        match error {
            Error::ConnectionClosed | Error::AlreadyClosed => Break::Closed,
            Error::Capacity(_) | Error::AttackAttempt => Break::Oversized,
            error => Break::Garbled(error.to_string()),
        }
    }
}

type Greeted<T> = Result<(tungstenite::WebSocket<Buffers>, T), HandshakeError<ClientHandshake<Buffers>>>;

fn state_after<T>(greeted: Greeted<T>) -> Result<State, Break> {
    match greeted {
        Ok((socket, _)) => Ok(State::Open(socket)),
        Err(HandshakeError::Interrupted(greeting)) => Ok(State::Greeting(greeting)),
        Err(HandshakeError::Failure(error)) => Err(error.into()),
    }
}

impl WebSocket {
    pub fn greet(relay: &RelayUrl) -> Result<WebSocket, Break> {
        let limit = Some(MAX_MESSAGE_BYTES);
        let config =
            WebSocketConfig::default().read_buffer_size(8192).max_message_size(limit).max_frame_size(limit);
        let greeted =
            tungstenite::client::client_with_config(relay.to_string(), Buffers::default(), Some(config));
        state_after(greeted).map(Box::new).map(WebSocket)
    }

    pub fn is_open(&self) -> bool {
        matches!(*self.0, State::Open(_))
    }

    fn buffers(&mut self) -> Option<&mut Buffers> {
        match &mut *self.0 {
            State::Greeting(greeting) => Some(greeting.get_mut().get_mut()),
            State::Open(socket) => Some(socket.get_mut()),
            State::Broken => None,
        }
    }

    /// Gives each message that these bytes complete: its text, or none for a sign of life.
    pub fn read(&mut self, bytes: &[u8], mut take: impl FnMut(Option<&str>)) -> Result<(), Break> {
        self.buffers().ok_or(Break::Closed)?.incoming.extend(bytes);
        *self.0 = match std::mem::replace(&mut *self.0, State::Broken) {
            State::Greeting(greeting) => state_after(greeting.handshake())?,
            state => state,
        };
        let State::Open(socket) = &mut *self.0 else { return Ok(()) };
        loop {
            match socket.read() {
                Ok(Message::Text(text)) => take(Some(&text)),
                Ok(Message::Close(_)) => return Err(Break::Closed),
                Ok(_) => take(None),
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
                Err(error) => return Err(error.into()),
            }
        }
    }

    pub fn send(&mut self, text: String) {
        self.send_message(Message::text(text));
    }

    pub fn ping(&mut self) {
        self.send_message(Message::Ping(Vec::new().into()));
    }

    /// Buffers take every write, so only a closed socket fails, and reading has told of that.
    fn send_message(&mut self, message: Message) {
        if let State::Open(socket) = &mut *self.0 {
            let _ = socket.send(message);
        }
    }

    pub fn take_outgoing(&mut self) -> Vec<u8> {
        self.buffers().map(|buffers| std::mem::take(&mut buffers.outgoing)).unwrap_or_default()
    }
}
