//! The link's orders and news, in the forms that cross to a shell.

use std::net::SocketAddr;

use thinnai_link::{NEARBY_PORT, News, Order};
use thinnai_view::{SocketNews, SocketOrder};

pub fn for_shell(order: Order) -> SocketOrder {
    let to = |kind, pipe, host, port| SocketOrder::new(kind, pipe, host, port, Vec::new());
    match order {
        Order::Open { pipe, host, port, has_tls } => {
            to(if has_tls { "open-tls" } else { "open" }, pipe, host, port)
        }
        Order::OpenNearby { pipe, address } => {
            to("open-nearby", pipe, address.ip().to_string(), address.port())
        }
        Order::Write { pipe, bytes } => SocketOrder::new("write", pipe, String::new(), 0, bytes),
        Order::Close { pipe } => to("close", pipe, String::new(), 0),
        Order::Listen => to("listen", 0, String::new(), NEARBY_PORT),
        Order::StopListening => to("stop-listening", 0, String::new(), 0),
        Order::Browse => to("browse", 0, String::new(), NEARBY_PORT),
        Order::StopBrowsing => to("stop-browsing", 0, String::new(), 0),
    }
}

pub fn from_shell(news: SocketNews) -> Option<News> {
    let SocketNews { kind, pipe, text, port, bytes, .. } = news;
    let address = || Some(SocketAddr::new(text.parse().ok()?, port));
    Some(match kind.as_str() {
        "opened" => News::Opened { pipe },
        "accepted" => News::Accepted { pipe },
        "read" => News::Read { pipe, bytes: bytes? },
        "listening" => News::Listening(address()?),
        "found" => News::Found(address()?),
        "closed" => News::Closed { pipe, why: text },
        "distrusted" => News::Distrusted { pipe, why: text },
        _ => return None,
    })
}
