//! What a shell is told to do with its sockets, and what it tells back.

use std::net::SocketAddr;

/// A shell numbers the pipes that it accepts from here up.
pub const FIRST_ACCEPTED: u32 = 1 << 31;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// With TLS, the host name must be checked.
    Open {
        pipe: u32,
        host: String,
        port: u16,
        has_tls: bool,
    },
    /// Over the local network, even if that has no internet.
    OpenNearby {
        pipe: u32,
        address: SocketAddr,
    },
    Write {
        pipe: u32,
        bytes: Vec<u8>,
    },
    /// After what has been written. No news of it follows.
    Close {
        pipe: u32,
    },
    /// Accept pipes, on [`NEARBY_PORT`](super::NEARBY_PORT) if that is free, and advertise.
    Listen,
    StopListening,
    /// Look for hosts that advertise, and for the gateway.
    Browse,
    StopBrowsing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Opened {
        pipe: u32,
    },
    Accepted {
        pipe: u32,
    },
    Read {
        pipe: u32,
        bytes: Vec<u8>,
    },
    /// It could not be opened, or has ended.
    Closed {
        pipe: u32,
        why: String,
    },
    /// The other end's certificate was refused.
    Distrusted {
        pipe: u32,
        why: String,
    },
    Listening(SocketAddr),
    Found(SocketAddr),
}

impl News {
    pub(super) fn pipe(&self) -> Option<u32> {
        match *self {
            News::Opened { pipe } | News::Accepted { pipe } | News::Read { pipe, .. } => Some(pipe),
            News::Closed { pipe, .. } | News::Distrusted { pipe, .. } => Some(pipe),
            News::Listening(_) | News::Found(_) => None,
        }
    }
}

pub struct Pipes {
    last: u32,
    orders: Vec<Order>,
}

impl Pipes {
    pub fn new(random: u64) -> Pipes {
        Pipes { last: random as u32, orders: Vec::new() }
    }

    pub fn open(&mut self, order: impl FnOnce(u32) -> Order) -> u32 {
        self.last = self.last.wrapping_add(1) % FIRST_ACCEPTED;
        self.orders.push(order(self.last));
        self.last
    }

    pub fn write(&mut self, pipe: u32, bytes: Vec<u8>) {
        if !bytes.is_empty() {
            self.orders.push(Order::Write { pipe, bytes });
        }
    }

    pub fn order(&mut self, order: Order) {
        self.orders.push(order);
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }
}
