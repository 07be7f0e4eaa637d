//! A shell's sockets, which reach nothing but loopback.

use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc::Sender;

use thinnai_link::{News, Order};
use thinnai_pipes::Sockets;
use thinnai_view::{SocketNews, SocketOrder};

pub struct ShellSockets {
    sockets: Sockets,
    pub is_browsing: bool,
    pub bytes_written: usize,
}

pub fn found(address: SocketAddr) -> SocketNews {
    for_app(News::Found(address))
}

fn for_app(news: News) -> SocketNews {
    let at =
        |kind, address: SocketAddr| SocketNews::new(kind, 0, address.ip().to_string(), address.port(), None);
    match news {
        News::Opened { pipe } => SocketNews::new("opened", pipe, String::new(), 0, None),
        News::Accepted { pipe } => SocketNews::new("accepted", pipe, String::new(), 0, None),
        News::Read { pipe, bytes } => SocketNews::new("read", pipe, String::new(), 0, Some(bytes)),
        News::Closed { pipe, why } => SocketNews::new("closed", pipe, why, 0, None),
        News::Distrusted { pipe, why } => SocketNews::new("distrusted", pipe, why, 0, None),
        News::Listening(address) => at("listening", address),
        News::Found(address) => at("found", address),
    }
}

impl ShellSockets {
    pub fn new<T: From<SocketNews> + Send + 'static>(news: Sender<T>) -> ShellSockets {
        let sockets = Sockets::new(move |told| drop(news.send(for_app(told).into())));
        ShellSockets { sockets, is_browsing: false, bytes_written: 0 }
    }

    /// # Panics
    /// If it is told to connect to anything but loopback.
    pub fn carry_out(&mut self, order: SocketOrder) {
        let SocketOrder { kind, pipe, host, port, bytes, .. } = order;
        let loopback = || {
            host.parse().ok().filter(IpAddr::is_loopback).unwrap_or_else(|| panic!("{host} is not loopback"))
        };
        self.bytes_written += bytes.len();
        self.sockets.carry_out(match kind.as_str() {
            "open" | "open-tls" | "open-nearby" => {
                Order::OpenNearby { pipe, address: SocketAddr::new(loopback(), port) }
            }
            "write" => Order::Write { pipe, bytes },
            "close" => Order::Close { pipe },
            "listen" => Order::Listen,
            "stop-listening" => Order::StopListening,
            "browse" | "stop-browsing" => return self.is_browsing = kind == "browse",
            _ => panic!("no order is of the kind {kind}"),
        });
    }
}
